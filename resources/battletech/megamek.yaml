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

# The unit types of a .blk that can be imported, with the kind of design that each is.
blk_kinds:
  tank: vehicle
  naval: vehicle
  superheavytank: vehicle
  vtol: vtol
  supporttank: support-vehicle
  largesupporttank: support-vehicle
  supportvtol: support-vehicle

# The lists of equipment in a .blk that make up each mount.
blk_mounts:
  turret: [turret, front turret, rear turret]
  front: [front, body, rotor]
  left: [left, front left, rear left]
  right: [right, front right, rear right]
  back: [rear]

# The codes for damage in a .mms that differ from ours.
# A four-legged 'Mech has its own, and MegaMek passes over those that a unit lacks.
mms_locations:
  LA: [LA, FLL]
  RA: [RA, FRL]
  LL: [LL, RLL]
  RL: [RL, RRL]
  front: [FR]
  left: [LS]
  right: [RS]
  back: [RR]
  turret: [TU]
  rotor: [RO]
