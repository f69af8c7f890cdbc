# What each style of hex map is made of. `Recipe` in scenarios/maps/hex/generate/styles.py explains the keys.

grassland:
  landmarks: [downs, plain, meadows, common]
  levels: [0.27, 0.07]
  hill_span: 11
  cover:
    - {words: light woods, share: 0.13, span: 5.5, core: heavy woods}
    - {words: rough, share: 0.03, span: 4, lie: 0.6}
    - {words: planted fields, share: 0.05, span: 9, lie: -0.8}
  ponds: 0.02
  settled: 1.8
forest:
  landmarks: [forest, wood, chase, wilds]
  levels: [0.3, 0.08]
  hill_span: 13
  cover:
    - {words: light woods, share: 0.42, span: 6.5, core: heavy woods}
    - {words: swamp, share: 0.03, span: 7, lie: -1}
    - {words: rough, share: 0.03, span: 4, lie: 0.6}
  river: 0.35
  ponds: 0.02
hills:
  landmarks: [heights, ridge, fells, pass]
  levels: [0.62, 0.38, 0.19, 0.07]
  hill_span: 13
  cover:
    - {words: light woods, share: 0.14, span: 5.5, lie: -0.3, core: heavy woods}
    - {words: rough, share: 0.07, span: 4, lie: 0.7}
  river: 0.3
  ponds: 0.012
river-valley:
  landmarks: [crossing, vale, bridge, reach]
  levels: [0.52, 0.26, 0.08]
  hill_span: 12
  cover:
    - {words: light woods, share: 0.17, span: 5.5, core: heavy woods}
    - {words: swamp, share: 0.035, span: 6, lie: -1.5}
    - {words: rough, share: 0.03, span: 4, lie: 0.8}
  river: 1
  river_breadth: 0.4
  road_spacing: 17
  settled: 1.8
badlands:
  landmarks: [breaks, mesa, gulch, wastes]
  levels: [0.44, 0.35, 0.17, 0.12]
  hill_span: 9
  cover:
    - {words: rough, share: 0.14, span: 3.5, lie: 0.1}
    - {words: sand, share: 0.13, span: 8, lie: -1}
    - {words: light woods, share: 0.025, span: 3, lie: -0.6}
  steepest: 2
  road: dirt road
  theme: desert
town:
  landmarks: [market, cross, junction, town]
  levels: [0.2, 0.05]
  hill_span: 14
  cover:
    - {words: light woods, share: 0.14, span: 4.5, core: heavy woods}
    - {words: planted fields, share: 0.1, span: 8, lie: -0.5}
  river: 0.4
  road_spacing: 10
  settled: 6
  urban: true
