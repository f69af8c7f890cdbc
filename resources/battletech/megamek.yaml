# What MegaMek's files call the parts of a unit.

# A unit's locations, in the order in which a force list numbers them.
# Those that a scenario has armour for go by their keys, and the others are in words.
numbering:
  mech: [HD, CT, RT, LT, RA, LA, RL, LL, centre leg]
  tank: [body, front, right, left, back, turret, second turret]
  vtol: [body, front, right, left, back, rotor, turret, second turret]
  # The forward flanks stand for the whole.
  six-sided: [body, front, right, left, rear flanks, rear flanks, back, turret, second turret]
  any vehicle: [body, front, right, left]
  infantry: [troopers, field guns]
  battle_armor: [squad, trooper 1, trooper 2, trooper 3, trooper 4, trooper 5, trooper 6]
  gun_emplacement: [guns]

# The headings of a .mtf, without spaces. A quad's front legs stand in for the arms.
mtf_locations:
  head: HD
  centertorso: CT
  lefttorso: LT
  righttorso: RT
  leftarm: LA
  rightarm: RA
  leftleg: LL
  rightleg: RL
  centerleg: CL
  frontleftleg: LA
  frontrightleg: RA
  rearleftleg: LL
  rearrightleg: RL

# The codes of a .mtf's armour that differ from ours.
mtf_armour: {RTC: CTR, RTL: LTR, RTR: RTR, FLL: LA, FRL: RA, RLL: LL, RRL: RL}

# What a .mtf calls the parts that every 'Mech has, in letters only, with our names for them.
mtf_systems:
  empty: "-"
  engine: Engine
  fusionengine: Engine
  gyro: Gyro
  cockpit: Cockpit
  sensors: Sensors
  lifesupport: Life Support
  shoulder: Shoulder
  upperarmactuator: Upper Arm
  lowerarmactuator: Lower Arm
  handactuator: Hand
  hip: Hip
  upperlegactuator: Upper Leg
  lowerlegactuator: Lower Leg
  footactuator: Foot
  avionics: Avionics
  landinggear: Landing Gear
  conversiongear: Conversion Gear

# The unit types of a .blk that can be imported, with the kind of design that each is.
blk_kinds:
  tank: vehicle
  naval: vehicle
  superheavytank: vehicle
  vtol: vtol
  supporttank: support-vehicle
  largesupporttank: support-vehicle
  supportvtol: support-vehicle
  infantry: infantry
  battlearmor: battle-armour
  gunemplacement: gun-emplacement

# Some of those that cannot, in words.
blk_others:
  aerospace units:
    [aero, aerospacefighter, convfighter, fixedwingsupport, smallcraft, dropship, jumpship, warship, spacestation]
  ProtoMechs: [protomech, protomek]

# By battle armour's <armor_type>.
battle_armour_stealth: {31: basic, 32: standard, 33: improved, 34: basic, 36: mimetic}

# The lists of equipment in a .blk that make up each mount.
blk_mounts:
  turret: [turret, front turret, rear turret]
  front: [front, body, rotor]
  left: [left, front left, rear left]
  right: [right, front right, rear right]
  back: [rear]

# The lists of equipment in a .blk that its numbers of armour belong to, for each layout of `numbering`.
blk_armour:
  tank: [front, right, left, rear, turret, front turret]
  vtol: [front, right, left, rear, rotor, turret, front turret]
  six-sided: [front, front right, front left, rear right, rear left, rear, turret, front turret]

# The codes for damage in a .mms that differ from ours.
# A four-legged 'Mech has its own, and MegaMek passes over those that a unit lacks.
mms_locations:
  LA: [LA, FLL]
  RA: [RA, FRL]
  LL: [LL, RLL]
  RL: [RL, RRL]
  body: [BD]
  front: [FR]
  left: [LS]
  right: [RS]
  back: [RR]
  turret: [TU]
  rotor: [RO]
  troopers: [MEN, TPRS]  # the older code, and the newer
  trooper: [Trooper 1, Trooper 2, Trooper 3, Trooper 4, Trooper 5, Trooper 6]

# The words of a .mms of version 2 for our conditions, where they are not ours with blanks.
mms_conditions: {day: none, clear: none, calm: none, pitch_black: pitchblack}

# What the numbers of a .mms of version 1 mean, from 0, as MegaMek's example scenario explains them.
mms_condition_numbers:
  light: [none, dusk, full moon, moonless, pitchblack, solar flare, pitchblack]
  weather:
    [none, light rain, moderate rain, heavy rain, gusting rain, downpour, light snow, moderate snow,
     snow flurries, heavy snow, sleet, blizzard, ice storm, heavy hail, lightning storm]
  wind: [none, light gale, moderate gale, strong gale, storm, tornado, tornado f4]
  fog: [none, light, heavy]

# The numbers that newer versions of MegaMek read in another way.
mms_renumbered:
  light: {3: glare, 4: moonless}
  weather: {11: ice storm, 12: light hail}
