# The missions of Scenario > Start From. Their conditions have the keys of a scenario file, with "attacker" and
# "defender" for the sides. A side leaves by its own exit zone, and a role as a `zone` is that side's deployment zone.
# `per_worth` is for armies of 1,000, and is scaled to the real ones.
#
#   trips, spare   The turn limit is the time that the attacker needs to cross the map so many times, plus spare turns.
#   depth          Of the defender's deployment zone, as a share of the map. Without it, the zone has the usual depth.
#   manned         Whether a unit of the defender starts on each site.
#   exits          The edge that each side can leave by: its own, or the far one.
#   sites          The objectives. "along" runs from 0 at the attacker's edge to 1 at the defender's, and "across" from
#                  0 to 1 between the other two edges. A radius is in hexes, and three times as many inches.

Raid:
  summary: Strike deep, wreck the depots, and get home before the garrison closes in.
  briefings:
    attacker: Three depots keep the enemy in the field. Bring them down, and then bring your people home.
    defender: Raiders are coming for the depots. Keep them standing, and make the enemy pay for the visit.
  trips: 1.2
  spare: 4
  exits: {attacker: own}
  sites:
    - {name: Fuel depot, along: 0.62, across: 0.22, building: true}
    - {name: Magazine, along: 0.72, across: 0.5, building: true}
    - {name: Workshop, along: 0.62, across: 0.78, building: true}
  scoring:
    - {side: attacker, goal: demolish, points: 3, each: true}
    - side: attacker
      goal: all
      points: 3
      of: [{goal: demolish, count: 1}, {goal: exit, zone: exit, count: half}]
    - {side: attacker, goal: destroy, each: true}
    - {side: defender, goal: protect, points: 2, each: true}
    - {side: defender, goal: destroy, points: 2, each: true}
  results: [{name: Narrow victory, lead: 1}, {name: Decisive victory, lead: 6}]
  events:
    - {side: defender, goal: destroy, count: half, withdraw: attacker}

Breakthrough:
  summary: Force a way through the enemy, and off the far edge.
  briefings:
    attacker: The only way out is through them. Every unit that reaches the far edge counts, so do not stop to fight.
    defender: They mean to pass, not to fight. Stand in their way, and let none of them by.
  trips: 1.2
  spare: 3
  depth: 0.35
  exits: {attacker: far}
  scoring:
    - {side: attacker, goal: exit, zone: exit, points: 3, each: true}
    - {side: attacker, goal: destroy, each: true}
    - {side: defender, goal: destroy, points: 2, each: true}
    - {side: defender, goal: survive, count: 1, points: 2}
  results: [{name: Narrow victory, lead: 1}, {name: Decisive victory, lead: 6}]

Escort:
  summary: One unit carries an envoy across the map, and the rest keep it alive.
  briefings:
    attacker: Put the envoy aboard one of your units, and see it off the far edge. If it falls, another can take over.
    defender: One of them carries an envoy who must not get through. Find it, and stop it.
  trips: 1.3
  spare: 4
  exits: {attacker: far}
  sites:
    - {name: The envoy, along: 0.08, across: 0.5, radius: 2}
  victory:
    - {side: attacker, goal: carry, objectives: A, zone: exit}
  scoring:
    - {side: attacker, goal: destroy, each: true}
    - {side: defender, goal: survive, count: 1, points: 4}
    - {side: defender, goal: destroy, each: true}
  results: [{name: Narrow victory, lead: 1}, {name: Decisive victory, lead: 6}]

Hold the line:
  summary: The defender starts on three strongpoints, and scores for every turn that it keeps them.
  briefings:
    attacker: Each turn that they hold the line costs you. Take the strongpoints, and stay on them.
    defender: Hold the three strongpoints for as long as you can. Break half of their force, and they must fall back.
  trips: 0.6
  spare: 6
  depth: 0.45
  manned: true
  exits: {attacker: own}
  sites:
    - {name: Left flank, along: 0.62, across: 0.2, radius: 1}
    - {name: Centre, along: 0.62, across: 0.5, radius: 1}
    - {name: Right flank, along: 0.62, across: 0.8, radius: 1}
  scoring:
    - {side: attacker, goal: hold, points: 3, each: true, when: each turn}
    - {side: defender, goal: hold, each: true, when: each turn}
  results: [{name: Narrow victory, lead: 3}, {name: Decisive victory, lead: 12}]
  events:
    - {side: defender, goal: destroy, count: half, withdraw: attacker}

Reconnaissance:
  summary: Scan four places in the enemy's ground, and bring the news back.
  briefings:
    attacker: We need to know what is at four places. Get close to each, and get at least one unit home with the news.
    defender: Scouts are probing your ground. Keep them from the four places, and let none of them get home.
  trips: 1.5
  spare: 3
  exits: {attacker: own}
  sites:
    - {name: Outpost, along: 0.55, across: 0.2, radius: 2}
    - {name: Relay, along: 0.55, across: 0.8, radius: 2}
    - {name: Camp, along: 0.8, across: 0.35, radius: 2}
    - {name: Landing field, along: 0.8, across: 0.7, radius: 2}
  scoring:
    - {side: attacker, goal: scan, points: 2, each: true}
    - side: attacker
      goal: all
      points: 4
      of: [{goal: scan, count: half}, {goal: exit, zone: exit, count: 1}]
    - {side: defender, goal: destroy, points: 3, each: true}
    - {side: defender, goal: survive, count: 1, points: 3}
  results: [{name: Narrow victory, lead: 1}, {name: Decisive victory, lead: 6}]

Salvage:
  summary: Three crates lie between the sides, and each wants to carry them home.
  briefings:
    attacker: A transport has spilled its cargo between the lines. Get to the crates first, and carry them home.
    defender: A transport has spilled its cargo between the lines. Get to the crates first, and carry them home.
  trips: 1.1
  spare: 4
  exits: {attacker: own, defender: own}
  sites:
    - {name: Crate, along: 0.5, across: 0.2, radius: 1}
    - {name: Crate, along: 0.5, across: 0.5, radius: 1}
    - {name: Crate, along: 0.5, across: 0.8, radius: 1}
  scoring:
    - {side: attacker, goal: carry, zone: exit, points: 3, each: true}
    - {side: attacker, goal: destroy, each: true}
    - {side: defender, goal: carry, zone: exit, points: 3, each: true}
    - {side: defender, goal: destroy, each: true}
  results: [{name: Narrow victory, lead: 1}, {name: Decisive victory, lead: 5}]

Pitched battle:
  summary: Equal armies fight over the middle of the field, and every unit that falls counts for what it cost.
  briefings:
    attacker: Hold the middle turn by turn, and destroy more of their army than they do of yours.
    defender: Hold the middle turn by turn, and destroy more of their army than they do of yours.
  trips: 0.4
  spare: 3
  sites:
    - {name: Left, along: 0.5, across: 0.2, radius: 1}
    - {name: Centre, along: 0.5, across: 0.5, radius: 1}
    - {name: Right, along: 0.5, across: 0.8, radius: 1}
  scoring:
    - {side: attacker, goal: hold, each: true, when: each turn}
    - {side: attacker, goal: destroy, per_worth: 100}
    - {side: defender, goal: hold, each: true, when: each turn}
    - {side: defender, goal: destroy, per_worth: 100}
  results: [{name: Narrow victory, lead: 2}, {name: Decisive victory, lead: 8}]

Seize ground:
  summary: Nothing scores until the end. Then objectives count, and so do kills and a foothold in the enemy's zone.
  briefings:
    attacker: Only the last turn counts. Be on the objectives then, with a unit behind their lines.
    defender: Only the last turn counts. Be on the objectives then, with a unit behind their lines.
  trips: 0.7
  spare: 2
  sites:
    - {name: Centre, along: 0.5, across: 0.5, radius: 1}
    - {name: Cache, along: 0.35, across: 0.2, radius: 1}
    - {name: Cache, along: 0.35, across: 0.8, radius: 1}
    - {name: Cache, along: 0.65, across: 0.2, radius: 1}
    - {name: Cache, along: 0.65, across: 0.8, radius: 1}
  scoring:
    - {side: attacker, goal: hold, points: 3, each: true}
    - {side: attacker, goal: destroy, per_worth: 200}
    - {side: attacker, goal: occupy, zone: defender, count: 1, points: 2}
    - {side: defender, goal: hold, points: 3, each: true}
    - {side: defender, goal: destroy, per_worth: 200}
    - {side: defender, goal: occupy, zone: attacker, count: 1, points: 2}
  results: [{name: Narrow victory, lead: 2}, {name: Decisive victory, lead: 8}]
