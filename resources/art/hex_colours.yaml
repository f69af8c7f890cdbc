# The colours of hex terrain. All are fairly light, so that overlays and counters read on top.

# For each theme: the deepest sublevel, level -1, level 0, level 1, the shoulder of a hill, and its peak.
themes:
  grass: ["#8aa596", "#b6c9a0", "#cfdbaa", "#e2dca6", "#bf9668", "#e3d9d0"]
  desert: ["#b0a390", "#dbcba6", "#eee0b8", "#e8cc98", "#bd8462", "#e8d6c6"]
  snow: ["#9fb3c6", "#d8e3ea", "#eff3f4", "#dfe3e8", "#a9aabd", "#e6e2ea"]
  mars: ["#9f8079", "#d0a48c", "#e5bb9e", "#dea887", "#b47762", "#e2cbc0"]
  lunar: ["#868b98", "#b4b6bb", "#c9c9ca", "#dad8d3", "#a9a196", "#e6e4e0"]
  volcano: ["#7c7278", "#a29795", "#b7aca6", "#c8bab0", "#a17f73", "#d5ccc8"]
  tropical: ["#76a294", "#a3c797", "#bcd99f", "#d6df9e", "#b39c62", "#dedacb"]

# Other names for those. Any other theme is grass.
alike:
  sand: desert
  arid: desert
  ice: snow
  arctic: snow
  moon: lunar
  rock: lunar
  volcanic: volcano
  jungle: tropical

# By depth.
water: ["#c3e0e6", "#a2cde4", "#82b7dc", "#6ca3d1", "#5e93c5", "#5586b9"]

# Features that colour the ground, with how much of it they hide. The first that a hex has wins.
covers:
  space: ["#4c5270", 1.0]
  ultra_sublevel: ["#5d5862", 0.9]
  magma: ["#85706c", 0.85]
  hazardous_liquid: ["#c6d96a", 0.85]
  ice: ["#e0f1f5", 0.88]
  rapids: ["#a2cde4", 1.0]
  snow: ["#f8fafc", 0.72]
  pavement: ["#d8d7d5", 0.8]
  swamp: ["#9dbba4", 0.7]
  mud: ["#ae9676", 0.65]
  sand: ["#f3e2b4", 0.55]
  planted_fields: ["#e6d684", 0.6]
  tundra: ["#bcc3b2", 0.65]
  heavy_industrial: ["#bdb9b4", 0.7]
  jungle: ["#6fae7c", 0.36]
  woods: ["#8bb06c", 0.3]
  rubble: ["#b9b2aa", 0.5]
  rough: ["#bfb193", 0.36]

# From far off, what stands on a hex only tints it. Each has how much one level of it hides.
tints:
  woods: ["#3f7d4a", 0.3]
  jungle: ["#2b8460", 0.3]
  road: ["#8f8d8b", 0.7]
  bridge: ["#6d655d", 0.7]
  building: ["#7d7a82", 0.75]
  fuel_tank: ["#cf8a78", 0.7]
  smoke: ["#93949b", 0.35]
  fire: ["#ea6c2e", 0.7]

# By density.
woods: {1: "#86b565", 2: "#54925a", 3: "#3a7356"}
jungle: {1: "#6cbb78", 2: "#3d9c70", 3: "#277a66"}

# By kind: the road's width, its colour, and the colour of its verge.
roads:
  1: [19, "#a9a8a6", "#f0ece0"]  # paved
  2: [11, "#b3b1ad", "#f0ece0"]  # an alley
  3: [16, "#d8c39c", "#ab936b"]  # dirt
  4: [16, "#d9d4c8", "#948e82"]  # gravel

# By strength.
decks: {1: "#cfae80", 2: "#d9d3c5", 3: "#bdbab5", 4: "#9da1a6"}
roofs: {1: "#d99a7c", 2: "#c9b49a", 3: "#a3b0bd", 4: "#878b93", 5: "#b5ada2"}
