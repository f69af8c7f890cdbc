# What each style of table is made of. `Recipe` in scenarios/maps/table/generate/styles.py explains the keys.
styles:
  farmland:
    landmarks: [farm, fields, grange]
    mix: {woods: 4, building: 3, hill: 2, ruins: 2, marsh: 1}
    pieces: 2.6
    walls: 0.7
  forest:
    landmarks: [forest, wood, chase]
    mix: {woods: 14, hill: 2, marsh: 2, ruins: 1, building: 1}
    pieces: 3.3
    walls: 0.3
  hills:
    landmarks: [heights, ridge, pass]
    mix: {hill: 5, woods: 3, rubble: 2, ruins: 2}
    pieces: 2.6
    walls: 0.5
  river-valley:
    landmarks: [crossing, bridge, mill]
    mix: {woods: 4, building: 3, hill: 2, marsh: 2, ruins: 1}
    pieces: 2.5
    walls: 0.5
    river: true
  ruins:
    landmarks: [ruins, salient, works]
    mix: {ruins: 10, crater: 7, rubble: 3, building: 2, hill: 1}
    pieces: 4
    walls: 0.5
    high_walls: 0.35
    crossroads: true
    winding: 0.5
  town:
    landmarks: [market, cross, junction]
    mix: {building: 8, ruins: 2, woods: 2, rubble: 1}
    pieces: 4
    walls: 0.5
    high_walls: 0.25
    crossroads: true
    winding: 0.4

# The least and greatest length of each kind of piece, in inches.
lengths:
  hill: [8, 12]
  woods: [6, 9]
  marsh: [5, 8]
  rubble: [4, 6]
  crater: [3, 5]
  building: [4, 6]
  ruins: [5, 6]
  low-wall: [4, 7]
  high-wall: [4, 6]
