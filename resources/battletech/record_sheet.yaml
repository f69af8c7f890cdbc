# Figures of the standard rules that record sheets print and the playtest does not use.

consciousness: [3, 5, 7, 10, 11]  # the roll that keeps a pilot awake after each hit; one more kills
shutdown: {14: 4+, 18: 6+, 22: 8+, 26: 10+, 30: "Off"}  # from this heat, the roll that avoids it
explosion: {19: 4+, 23: 6+, 28: 8+}

# Where a punch lands on 1 to 6, and a kick.
punches: {left: [LT, LT, CT, LA, LA, HD], front: [LA, LT, CT, RT, RA, HD], right: [RT, RT, CT, RA, RA, HD]}
kicks: {left: LL, front: "1–3 RL, 4–6 LL", right: RL}

mech_criticals:
  - [8–9, 1 slot]
  - [10–11, 2 slots]
  - ["12", "3, or a limb or head is lost"]
# The hits that each system can take, and what they do.
systems:
  Engine: [3, +5 heat]
  Gyro: [2, +3 piloting]
  Sensors: [2, +2 to hit]
  Life Support: [1, heat hurts]

not_printed: [Attack Swarmed Mek, Stop Swarm Attack]  # of a unit's equipment, since Swarm Mek says it all

# The cluster rows for a cannon's bursts, by the start of its ammunition's key.
bursts: {ultra-ac: [2], rotary-ac: [2, 3, 4, 5, 6]}

# A ground vehicle's location on 2 to 12. Without a turret, the side that faces the attacker is struck.
vehicle_hits:
  front: [front, front, front, right, front, front, front, left, turret, turret, turret]
  left: [left, left, left, front, left, left, left, back, turret, turret, turret]
  right: [right, right, right, front, right, right, right, back, turret, turret, turret]
  rear: [back, back, back, left, back, back, back, right, turret, turret, turret]
critical_rolls: {front: [2, 12], left: [2, 8, 12], right: [2, 8, 12], rear: [2, 12]}  # a VTOL's too
motive_rolls: [3, 4, 5, 9]
motive_sides: {rear: 1, side: 2}
motive_types: {wheeled: 2, hover: 3, hydrofoil: 3, wige: 4}
motive_damage:
  - [6–7, +1 driving]
  - [8–9, "+2 driving, –1 cruising MP"]
  - [10–11, "+3 driving, half cruising MP"]
  - [12+, It cannot move]

# On 6 to 12.
vehicle_criticals:
  Front: [Driver, Weapon jams, Stabilizer, Sensors, Commander, Weapon lost, Crew killed]
  Side: [Cargo, Weapon jams, Crew stunned, Stabilizer, Weapon lost, Engine, Fuel tank]
  Rear: [Weapon jams, Cargo, Stabilizer, Weapon lost, Engine, Ammunition, Fuel tank]
  Turret: [Stabilizer, Turret jams, Weapon jams, Turret locks, Weapon lost, Ammunition, Turret lost]
vtol_criticals:
  Front: [Co-pilot, Weapon jams, Stabilizer, Sensors, Pilot, Weapon lost, Crew killed]
  Side: [Weapon jams, Cargo, Stabilizer, Weapon lost, Engine, Ammunition, Fuel tank]
  Rear: [Cargo, Weapon jams, Stabilizer, Weapon lost, Sensors, Engine, Fuel tank]
  Rotor: [–1 MP, –1 MP, –1 MP, Flight stabilizer, Flight stabilizer, Rotor lost, Rotor lost]
vehicle_systems:
  Driver: [1, +2 driving]
  Commander: [1, +1 to all rolls]
  Sensors: [4, +1 to hit each]
  Engine: [1, no movement]
vtol_systems:
  Pilot: [1, +2 driving]
  Co-pilot: [1, +1 to hit]
  Sensors: [4, +1 to hit each]
  Engine: [1, it lands or falls]
  Flight stabilizer: [1, "cruise only, +3 driving, +1 to hit"]
