# The figures from which a platoon's .blk file is worked out.

# By <motion_type>. A motive that unit_types.yaml has no figures for gives its own.
# `bv_factor` multiplies its Battle Value, and a type without one has no value.
motion_types:
  Leg: {motive: foot, bv_factor: 1}
  Jump: {motive: jump, bv_factor: 1}
  Motorized: {motive: motorized, bv_factor: 0.8}
  Tracked: {motive: tracked, bv_factor: 0.9, mechanized: true}
  Wheeled: {motive: wheeled, bv_factor: 0.8, mechanized: true}
  Hover: {motive: hover, bv_factor: 0.7, mechanized: true}
  VTOL: &microcopter
    {motive: vtol, walk: 1, fly: 5, bv_factor: 0.7, mechanized: true, trooper_tons: 1.9, not_kept: [its flying MP]}
  Microcopter: *microcopter
  Microlite:
    {motive: vtol, walk: 1, fly: 6, bv_factor: 0.7, mechanized: true, trooper_tons: 1.4, not_kept: [its flying MP]}
  SCUBA: &divers {motive: scuba, walk: 1, swim: 1, bv_factor: 1, trooper_tons: 0.135, not_kept: [its swimming MP]}
  UMU: *divers
  Motorized SCUBA: {motive: scuba, walk: 1, swim: 2, bv_factor: 1, trooper_tons: 0.295, not_kept: [its swimming MP]}
  Submarine:
    {motive: submarine, walk: 0, swim: 3, bv_factor: 0.6, mechanized: true, trooper_tons: 0.9, not_kept: [its swimming MP]}
  Beast: {motive: beast, walk: 0, trooper_tons: 0, not_kept: ["the MP, weight and attacks of its beasts"]}

# What each trooper's tools weigh.
extra_tons:
  anti_mech: 0.015
  specialization: {63: 0.1, 256: 0.05, 512: 0.05}  # by its bits: engineers, paramedics and paratroops
