# The terrain of a hex, by MegaMek's names.

# Features whose levels have names of their own, from level 1 up.
grades:
  woods: [light woods, heavy woods, ultra-heavy woods]
  jungle: [light jungle, heavy jungle, ultra-heavy jungle]
  rough: [rough, ultra rough]
  rubble: [rubble, medium rubble, heavy rubble, hardened rubble, wall rubble, ultra rubble]
  rapids: [rapids, torrent]
  road: [road, alley, dirt road, gravel road]
  swamp: [swamp, fresh quicksand, quicksand]
  snow: [thin snow, deep snow]
  magma: [magma crust, liquid magma]
  geyser: [dormant geyser, active geyser, magma vent]
  smoke: [light smoke, heavy smoke, light laser-inhibiting smoke, heavy laser-inhibiting smoke, chaff]
  building: [light building, medium building, heavy building, hardened building, wall]
  bridge: [light bridge, medium bridge, heavy bridge, hardened bridge]
  cliff_top: [cliff]

# Features whose level is a measure, and so is always written.
measured: [water, heavy_industrial, hazardous_liquid, elevator, industrial_elevator]

# Features that have no effect on play.
artwork: [fluff, road_fluff, ground_fluff, water_fluff, none, arms, legs, metal_deposit]

# The other features.
plain: [pavement, sand, tundra, ice, black_ice, fortified, mud, planted_fields, fire, fuel_tank,
  impassable, ultra_sublevel, deployment_zone, space, screen]

# Other words that are read, each with the feature and level that it means.
synonyms:
  depth: [water, 1]
  water depth: [water, 1]
  light rubble: [rubble, 1]
  building: [building, 2]
  bridge: [bridge, 2]

# The figures that belong to a feature, by the word that people use for each. They come and go with it.
figures:
  woods: {height: foliage_elev}
  jungle: {height: foliage_elev}
  building:
    height: bldg_elev
    cf: bldg_cf
    class: bldg_class
    armour: bldg_armor
    basement: bldg_basement_type
    collapsed: bldg_base_collapsed
    art: bldg_fluff
  bridge: {height: bridge_elev, cf: bridge_cf}
  fuel_tank: {height: fuel_tank_elev, cf: fuel_tank_cf, explosion: fuel_tank_magn}

# The lowest and highest level that MegaMek accepts.
levels:
  tundra: [1, 1]
  ice: [1, 1]
  black_ice: [1, 1]
  fortified: [1, 1]
  rapids: [1, 2]
  rough: [1, 2]
  mud: [1, 2]
  snow: [1, 2]
  magma: [1, 2]
  woods: [1, 3]
  jungle: [1, 3]
  foliage_elev: [1, 3]
  swamp: [1, 3]
  geyser: [1, 3]
  fire: [1, 4]
  smoke: [1, 5]
  rubble: [1, 6]
  hazardous_liquid: [0, 3]
  water: [0, .inf]
  bridge_elev: [0, .inf]
  pavement: [1, .inf]
  bldg_cf: [1, .inf]
  bldg_elev: [1, .inf]
  bridge: [1, .inf]
  bridge_cf: [1, .inf]
  fuel_tank_cf: [1, .inf]
