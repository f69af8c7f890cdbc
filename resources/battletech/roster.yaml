# Game figures of classic designs, by type, under MegaMek's names.
Locust LCT-1V:
  tons: 20
  walk: 8
  heat_sinks: 10
  armour: {HD: 8, CT: 10, LT: 8, RT: 8, LA: 4, RA: 4, LL: 8, RL: 8, CTR: 2, LTR: 2, RTR: 2}
  weapons:
    - {name: Medium Laser, mount: CT}
    - {name: Machine Gun, mount: LA}
    - {name: Machine Gun, mount: RA}
Commando COM-2D:
  tons: 25
  walk: 6
  heat_sinks: 10
  armour: {HD: 6, CT: 8, LT: 6, RT: 6, LA: 6, RA: 6, LL: 8, RL: 8, CTR: 4, LTR: 3, RTR: 3}
  weapons:
    - {name: SRM 6, mount: CT}
    - {name: SRM 4, mount: RA}
    - {name: Medium Laser, mount: LA}
Hunchback HBK-4G:
  tons: 50
  walk: 4
  heat_sinks: 13
  armour: {HD: 9, CT: 26, LT: 20, RT: 20, LA: 16, RA: 16, LL: 20, RL: 20, CTR: 5, LTR: 4, RTR: 4}
  weapons:
    - {name: AC/20, mount: RT}
    - {name: Medium Laser, mount: LA}
    - {name: Medium Laser, mount: RA}
    - {name: Small Laser, mount: HD}
Griffin GRF-1N:
  tons: 55
  walk: 5
  jump: 5
  torso_jets: 5
  heat_sinks: 12
  armour: {HD: 9, CT: 20, LT: 20, RT: 20, LA: 14, RA: 14, LL: 18, RL: 18, CTR: 7, LTR: 6, RTR: 6}
  weapons:
    - {name: PPC, mount: RA}
    - {name: LRM 10, mount: RT}
Shadow Hawk SHD-2H:
  tons: 55
  walk: 5
  jump: 3
  torso_jets: 3
  heat_sinks: 12
  armour: {HD: 9, CT: 23, LT: 18, RT: 18, LA: 16, RA: 16, LL: 16, RL: 16, CTR: 8, LTR: 6, RTR: 6}
  weapons:
    - {name: AC/5, mount: LT}
    - {name: LRM 5, mount: RT}
    - {name: SRM 2, mount: HD}
    - {name: Medium Laser, mount: RA}
Wolverine WVR-6R:
  tons: 55
  walk: 5
  jump: 5
  torso_jets: 1
  heat_sinks: 12
  armour: {HD: 8, CT: 20, LT: 20, RT: 20, LA: 16, RA: 16, LL: 16, RL: 16, CTR: 8, LTR: 6, RTR: 6}
  weapons:
    - {name: AC/5, mount: RA}
    - {name: SRM 6, mount: LT}
    - {name: Medium Laser, mount: HD}
Rifleman RFL-3N:
  tons: 60
  walk: 4
  heat_sinks: 10
  armour: {HD: 6, CT: 22, LT: 15, RT: 15, LA: 15, RA: 15, LL: 12, RL: 12, CTR: 4, LTR: 2, RTR: 2}
  weapons:
    - {name: Large Laser, mount: LA}
    - {name: Large Laser, mount: RA}
    - {name: AC/5, mount: LA}
    - {name: AC/5, mount: RA}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: RT}
Catapult CPLT-C1:
  tons: 65
  walk: 4
  jump: 4
  torso_jets: 4
  heat_sinks: 15
  armour: {HD: 9, CT: 24, LT: 19, RT: 19, LA: 13, RA: 13, LL: 18, RL: 18, CTR: 11, LTR: 8, RTR: 8}
  weapons:
    - {name: LRM 15, mount: LA}
    - {name: LRM 15, mount: RA}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: RT}
    - {name: Medium Laser, mount: CT}
    - {name: Medium Laser, mount: CT}
Thunderbolt TDR-5S:
  tons: 65
  walk: 4
  heat_sinks: 15
  armour: {HD: 9, CT: 30, LT: 24, RT: 24, LA: 20, RA: 20, LL: 29, RL: 29, CTR: 11, LTR: 6, RTR: 6}
  weapons:
    - {name: Large Laser, mount: RA}
    - {name: LRM 15, mount: RT}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: LT}
    - {name: SRM 2, mount: RT}
    - {name: Machine Gun, mount: LA}
    - {name: Machine Gun, mount: LA}
Archer ARC-2R:
  tons: 70
  walk: 4
  heat_sinks: 10
  armour: {HD: 9, CT: 33, LT: 24, RT: 24, LA: 22, RA: 22, LL: 26, RL: 26, CTR: 10, LTR: 6, RTR: 6}
  weapons:
    - {name: LRM 20, mount: LT}
    - {name: LRM 20, mount: RT}
    - {name: Medium Laser, mount: LA}
    - {name: Medium Laser, mount: RA}
    - {name: Medium Laser, mount: CT, rear: true}
    - {name: Medium Laser, mount: CT, rear: true}
Marauder MAD-3R:
  tons: 75
  walk: 4
  heat_sinks: 16
  armour: {HD: 9, CT: 35, LT: 17, RT: 17, LA: 22, RA: 22, LL: 18, RL: 18, CTR: 10, LTR: 8, RTR: 8}
  weapons:
    - {name: PPC, mount: LA}
    - {name: PPC, mount: RA}
    - {name: AC/5, mount: RT}
    - {name: Medium Laser, mount: LA}
    - {name: Medium Laser, mount: RA}
Awesome AWS-9Q:
  tons: 80
  walk: 3
  heat_sinks: 19
  double_heat_sinks: true
  armour: {HD: 9, CT: 31, LT: 24, RT: 24, LA: 26, RA: 26, LL: 34, RL: 34, CTR: 19, LTR: 10, RTR: 10}
  weapons:
    - {name: PPC, mount: LA}
    - {name: PPC, mount: RA}
    - {name: PPC, mount: LT}
    - {name: PPC, mount: RT}
    - {name: Small Laser, mount: HD}
BattleMaster BLR-1G:
  tons: 85
  walk: 4
  heat_sinks: 18
  armour: {HD: 9, CT: 40, LT: 28, RT: 28, LA: 24, RA: 24, LL: 26, RL: 26, CTR: 11, LTR: 8, RTR: 8}
  weapons:
    - {name: PPC, mount: RA}
    - {name: SRM 6, mount: LT}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: LT}
    - {name: Medium Laser, mount: RT}
    - {name: Medium Laser, mount: RT}
    - {name: Medium Laser, mount: LT, rear: true}
    - {name: Medium Laser, mount: RT, rear: true}
    - {name: Machine Gun, mount: LA}
    - {name: Machine Gun, mount: LA}
Atlas AS7-D:
  tons: 100
  walk: 3
  heat_sinks: 20
  armour: {HD: 9, CT: 47, LT: 32, RT: 32, LA: 34, RA: 34, LL: 41, RL: 41, CTR: 14, LTR: 10, RTR: 10}
  weapons:
    - {name: AC/20, mount: RT}
    - {name: LRM 20, mount: LT}
    - {name: SRM 6, mount: LT}
    - {name: Medium Laser, mount: LA}
    - {name: Medium Laser, mount: RA}
    - {name: Medium Laser, mount: CT, rear: true}
    - {name: Medium Laser, mount: CT, rear: true}
Savannah Master Hovercraft:
  motive: hover
  tons: 5
  walk: 13
  armour: {front: 10, left: 6, right: 6, back: 2}
  weapons:
    - {name: Medium Laser, mount: front}
Vedette Medium Tank:
  motive: tracked
  tons: 50
  walk: 5
  armour: {front: 20, left: 18, right: 18, back: 20, turret: 20}
  weapons:
    - {name: AC/5, mount: turret}
    - {name: Machine Gun, mount: front}
Schrek PPC Carrier:
  motive: tracked
  tons: 80
  walk: 3
  armour: {front: 24, left: 20, right: 20, back: 20, turret: 28}
  weapons:
    - {name: PPC, mount: turret}
    - {name: PPC, mount: turret}
    - {name: PPC, mount: turret}
Ferret Light Scout VTOL:
  motive: vtol
  tons: 5
  walk: 15
  armour: {front: 2, left: 1, right: 1, back: 2, rotor: 2}
  weapons:
    - {name: Machine Gun, mount: front}
Warrior Attack Helicopter H-7:
  motive: vtol
  tons: 21
  walk: 9
  armour: {front: 6, left: 5, right: 5, back: 6, rotor: 2}
  weapons:
    - {name: SRM 4, mount: front}
    - {name: AC/2, mount: front}
Foot Platoon (Rifle):
  motive: foot
  troopers: 28
  squads: 4
  weapons: [Auto-Rifle]
Jump Platoon (MG):
  motive: jump
  jump: 2
  troopers: 21
  squads: 3
  weapons:
    - {name: Machine Gun (Portable), per_trooper: 0.55715}
Motorized Platoon (Rifle):
  motive: motorized
  troopers: 28
  squads: 4
  weapons: [Auto-Rifle]
Mechanized Hover Platoon (Laser):
  kind: infantry
  motive: hover
  troopers: 20
  squads: 4
  weapons: [Laser Rifle]
Elemental Battle Armor [Laser](Sqd5):
  kind: battle_armor
  jump: 3
  troopers: 5
  armour: {trooper: 10}
  weapons: [BA Small Laser, BA SRM 2]
IS Standard Battle Armor [LRR](Sqd5):
  kind: battle_armor
  jump: 3
  troopers: 5
  armour: {trooper: 9}
  weapons: [BA Recoilless Rifle (Light)]
AC/10 Turret (Dual):
  kind: gun_emplacement
  weapons:
    - {name: AC/10, mount: turret}
    - {name: AC/10, mount: turret}
LRM/10 Turret (Dual):
  kind: gun_emplacement
  weapons:
    - {name: Clan LRM 10, mount: turret}
    - {name: Clan LRM 10, mount: turret}
