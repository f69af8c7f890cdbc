# The types of unit. A new one also needs its height in the rule set's `sight.heights`.
mech:
  title: "'Mech"
  plural: "'Mechs"
  synonyms: [standing]
  counter: mech
  twists: true
  takes_partial_cover: true
  can_go_prone: true
  is_mech: true  # it has heat, fills two levels of its hex, and shares them with no other 'Mech
  mounts: [CT, HD, LT, RT, LA, RA, LL, RL]  # a new weapon goes in the first
  # `structure` is for 10, 15... 100 tons, and its last figure holds from there on. Damage beyond it goes `inward`.
  # `rear` is the armour that is struck from behind, and `carries` is lost with the location.
  locations:
    HD: {structure: [3], vital: true}
    CT: {structure: [4, 5, 6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31], vital: true, rear: CTR}
    LT: {structure: &side [3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21], inward: CT, rear: LTR, carries: [LA]}
    RT: {structure: *side, inward: CT, rear: RTR, carries: [RA]}
    LA: {structure: &arm [1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17], inward: LT}
    RA: {structure: *arm, inward: RT}
    LL: {structure: &leg [2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21], inward: LT}
    RL: {structure: *leg, inward: RT}
  hit_table:  # by the side struck: the location on a 2D6 roll of 2 to 12, or one location and no roll
    front: &front [CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD]
    left: [LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD]
    right: [RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD]
    rear: *front

vehicle:
  title: vehicle
  plural: vehicles
  synonyms: [tank]
  counter: vehicle
  motive: tracked  # unless the unit gives another; a type with none goes on foot
  words: {walk: Cruise, run: Flank, piloting: Driving, pilot: Crew}
  mounts: [front, left, right, back, turret]
  locations:
    front: &hull {structure: &tenth [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10], vital: true}
    left: *hull
    right: *hull
    back: *hull
  other_armour: [turret, rotor]  # struck only on a VTOL
  hit_table: {front: [front], left: [left], right: [right], rear: [back]}
  vtol_locations: {rotor: {structure: *tenth}, turret: {structure: *tenth}}  # besides the others
  vtol_hit_table:  # without a turret, the rotor is struck in its place
    front: [front, rotor, turret, right, front, front, front, left, rotor, rotor, rotor]
    left: [left, rotor, turret, front, left, left, left, back, rotor, rotor, rotor]
    right: [right, rotor, turret, front, right, right, right, back, rotor, rotor, rotor]
    rear: [back, rotor, turret, right, back, back, back, left, rotor, rotor, rotor]

infantry:
  title: platoon
  plural: platoons
  synonyms: [platoon, conventional infantry]
  counter: platoon
  motive: foot
  is_infantry: true  # it has no facing and no run, and goes into buildings
  is_platoon: true
  words: {piloting: Anti-'Mech, pilot: Leader}
  troopers: 28  # unless the unit says otherwise
  speeds:  # walk and jump MP by motive, unless the unit gives its own
    {foot: [1, 0], jump: [1, 3], motorized: [3, 0], tracked: [3, 0], wheeled: [4, 0], hover: [5, 0]}
  trooper_tons: {foot: 0.085, jump: 0.165, motorized: 0.195, tracked: 1, wheeled: 1, hover: 1}

battle_armor:
  title: battle armour squad
  plural: battle armour
  counter: suit
  is_infantry: true
  words: {piloting: Anti-'Mech, pilot: Leader}
  troopers: 4
  speeds: {foot: [1, 0]}
  trooper_tons: {foot: 1}
  other_armour: [trooper]

gun_emplacement:
  title: gun emplacement
  plural: gun emplacements
  synonyms: [emplacement]
  counter: bunker
  is_fixed: true  # it never moves, and its building's CF is its strength
  words: {pilot: Crew}
  speeds: {foot: [0, 0]}
  mounts: [turret, front]
