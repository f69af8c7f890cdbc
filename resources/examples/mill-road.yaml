defilade: 1
name: Mill road
description: >-
  A column must force the one bridge that will carry its tanks.
  The levy holds the mill and the walled field before it, with heavier help coming up the road.
rules: warpath
turns: 5
briefing: |
  # Mill road
  The river is closed to vehicles everywhere but at the **bridge**. The column wins by holding the bridge and the mill at the
  end of round 5, or by getting its tanks off the east edge. The levy wins by destroying the tanks.
game_master: |
  The forces start where the approach march left them, and keep their tokens for the first round.
table:
  size: [72, 48]
  pieces:
    - kind: road
      name: Mill road
      line:
        [[-1, 33], [5.2, 32.4], [8.6, 31.8], [11.4, 30.8], [14.1, 29.6], [16.9, 27.9], [19.8, 26.6],
         [22.8, 25.6], [25.9, 24.9], [29.1, 24.6], [33.1, 24.3], [37.7, 24.1], [43, 24], [49, 24],
         [54, 23.6], [58, 22.9], [61, 21.8], [63, 20.2], [64.9, 19.1], [66.8, 18.2], [69.1, 17.6], [73, 17]]
      width: 3
    - kind: road
      name: Farm lane
      line:
        [[20.5, 26.5], [20.8, 30.7], [21.3, 33], [22.1, 34.8], [23.2, 36.6], [24.8, 38.4], [25.9, 40.2],
         [26.6, 42.1], [27, 44.5], [27, 49]]
      width: 2
    - kind: river
      name: Upper race
      line:
        [[55, -1], [54.4, 2.9], [53.8, 5], [52.8, 6.5], [51.4, 7.9], [49.6, 9.1], [48.4, 10.5], [47.6, 12],
         [47.4, 13.6], [47.6, 15.4], [47.8, 17], [47.9, 18.4], [48, 20], [48, 22.5]]
      width: 3
    - kind: river
      name: Lower race
      line:
        [[48, 25.5], [48, 28.6], [48.3, 30.3], [48.9, 31.8], [49.9, 33.2], [51.1, 34.8], [51.9, 36.3],
         [52.3, 37.9], [52.2, 39.6], [51.8, 41.4], [51.5, 43], [51.5, 44.5], [51.9, 46.2], [53, 49]]
      width: 3
    - {kind: low-wall, name: North parapet, line: [[45.5, 22.3], [50.5, 22.3]], width: 0.4}
    - {kind: low-wall, name: South parapet, line: [[45.5, 25.7], [50.5, 25.7]], width: 0.4}
    - kind: marsh
      name: Water meadow
      outline:
        [[47.1, 36.3], [47.4, 35.2], [48, 34.6], [48.8, 34.6], [49.9, 35.2], [51.1, 36.3], [52, 37.7],
         [52.5, 39.4], [52.6, 41.4], [52.4, 43.6], [51.8, 45.3], [50.9, 46.3], [49.8, 46.8], [48.2, 46.7],
         [47.1, 46.4], [46.4, 45.9], [46, 45.2], [46, 44.3], [45.8, 43.5], [45.3, 42.7], [44.7, 41.9],
         [43.8, 41.1], [43.4, 40.4], [43.5, 39.8], [44, 39.2], [45, 38.8], [45.8, 38.1], [46.5, 37.3]]
    - {kind: building, name: The mill, height: 6, shape: rectangle, at: [51.8, 18.4], size: [6, 4], angle: 90}
    - {kind: building, name: Toll house, shape: rectangle, at: [33.5, 28.6], size: [4.5, 3], angle: -3}
    - {kind: building, name: Farmhouse, shape: rectangle, at: [15, 37.5], size: [3.5, 5.5], angle: -20}
    - {kind: building, name: Silo, height: 8, shape: ellipse, at: [57.5, 15], size: [3, 3]}
    - {kind: ruins, name: Old granary, shape: rectangle, at: [57, 30.5], size: [6, 4.5], angle: 8}
    - {kind: ruins, name: Chapel, shape: rectangle, at: [24, 14], size: [5, 4], angle: -18}
    - kind: hill
      name: Gallows hill
      outline:
        [[5.6, 5.7], [7.4, 4.8], [8.9, 4.4], [10.3, 4.4], [11.5, 4.8], [12.5, 5.7], [13.5, 6.5], [14.6, 7.2],
         [15.7, 7.8], [16.8, 8.2], [17.5, 9], [17.8, 10], [17.6, 11.2], [16.9, 12.8], [16.1, 13.8],
         [15.1, 14.3], [13.9, 14.4], [12.6, 14.1], [11.3, 14.1], [10.2, 14.5], [9.2, 15.4], [8.3, 16.6],
         [7.4, 17.3], [6.4, 17.5], [5.3, 17.2], [4.2, 16.3], [3.4, 15.2], [2.9, 13.7], [2.7, 12], [2.8, 10],
         [3.3, 8.3], [4.3, 6.8]]
    - kind: hill
      name: Beacon knoll
      outline:
        [[59.9, 41.2], [61.1, 40.8], [62.2, 40.1], [63.1, 39.2], [63.8, 38.1], [64.2, 36.9], [65, 36.1],
         [66, 35.7], [67.2, 35.8], [68.8, 36.2], [69.8, 36.9], [70.3, 37.6], [70.4, 38.5], [70.1, 39.5],
         [69.8, 40.6], [69.8, 41.7], [69.9, 42.9], [70.1, 44.1], [69.7, 45.1], [68.7, 45.8], [66.9, 46.2],
         [64.6, 46.3], [62.6, 46.1], [61, 45.6], [59.9, 44.8], [59.1, 43.7], [58.9, 42.7], [59.1, 41.9]]
    - kind: woods
      name: Miller's copse
      outline:
        [[33.9, 5.6], [35.1, 5.4], [36.1, 5.4], [36.8, 5.7], [37.2, 6.3], [37.3, 7.2], [37.6, 8], [38, 8.8],
         [38.6, 9.4], [39.4, 10.1], [39.7, 10.8], [39.7, 11.5], [39.2, 12.3], [38.3, 13.2], [37.5, 13.7],
         [36.8, 13.8], [36.1, 13.6], [35.4, 12.9], [34.7, 12.5], [33.9, 12.2], [33, 12.2], [32, 12.3],
         [31.3, 12], [31, 11.2], [31.1, 10.1], [31.4, 8.4], [32, 7.2], [32.8, 6.2]]
    - kind: woods
      name: Alder wood
      outline:
        [[32.2, 37.2], [33.3, 37.3], [34.3, 37.2], [35.3, 36.9], [36.1, 36.4], [36.9, 35.6], [37.6, 35.3],
         [38.3, 35.3], [38.9, 35.8], [39.6, 36.7], [39.8, 37.5], [39.7, 38.2], [39.2, 38.9], [38.3, 39.6],
         [37.6, 40.3], [37, 41.2], [36.6, 42.2], [36.4, 43.3], [35.9, 44], [35.2, 44.3], [34.3, 44.2],
         [33.2, 43.8], [32.3, 43], [31.6, 42], [31.1, 40.8], [30.9, 39.2], [31, 38.2], [31.4, 37.5]]
    - kind: woods
      name: Far wood
      outline:
        [[61.9, 3.4], [63.1, 3.1], [64.4, 2.9], [65.6, 2.9], [66.9, 3.1], [68.1, 3.4], [69, 4.1],
         [69.5, 5.1], [69.6, 6.4], [69.4, 8.1], [69, 9.2], [68.4, 10], [67.7, 10.3], [66.8, 10.2],
         [66.1, 9.9], [65.5, 9.5], [65.1, 8.9], [64.9, 8.1], [64.4, 7.6], [63.8, 7.4], [63, 7.4], [62, 7.6],
         [61.2, 7.6], [60.7, 7.2], [60.3, 6.5], [60.2, 5.5], [60.4, 4.7], [61, 4]]
    - {kind: woods, name: Hilltop pines, shape: ellipse, at: [8, 9], size: [5, 3.6], angle: -25}
    - {kind: low-wall, name: Field wall, line: [[44, 14.2], [40.3, 15.6], [40.1, 18.2]], width: 0.3}
    - {kind: high-wall, name: Farm wall, line: [[11, 35.5], [7, 37], [9, 42.5], [14.5, 42.5]], width: 0.5}
    - {kind: crater, shape: ellipse, at: [40.5, 30], size: [4, 4]}
    - kind: rubble
      outline:
        [[18, 17.8], [20, 17.2], [20.9, 17.5], [20.9, 18.5], [21.5, 19.5], [22.8, 20.5], [22.4, 21.4],
         [20.1, 22.1], [18.2, 22.1], [16.8, 21.4], [16.2, 20.2], [16.8, 18.8]]
sides:
  - name: Relief column
    home: west
    briefing: |
      The crater is on overwatch. Shell it before the Breachers go in.
    units:
      - name: First Rifles
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: advance
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[29.5, 16.9], [29.6, 18.2], [29.7, 19.5], [28.4, 17.6], [28.4, 18.9], [28.5, 20.2]]
      - name: Mortar Team
        type: infantry
        points: 60
        shoot: 5+
        armour: 5+
        token: overwatch
        weapons:
          - {name: Mortar, range: 30, min_range: 6, keywords: [blast, indirect]}
        bases: [[13.8, 20], [13.2, 21.3]]
      - name: Mastiff Tanks
        type: vehicle
        points: 210
        shoot: 5+
        armour: 7+
        keywords: [heavy-armour]
        token: advance
        weapons:
          - {name: Battle cannon, range: 30, dice: 2, keywords: [ap 2, primary]}
          - {name: Hull gun, range: 15, dice: 2, keywords: [secondary]}
        bases: [[23.6, 25.8, -14], [20.9, 26.6, -20], [18.3, 27.6, -24]]
      - name: Breachers
        type: heavy-infantry
        points: 140
        shoot: 4+
        armour: 6+
        speed: [4, 7]
        save: 6+
        token: sprint
        weapons:
          - {name: Scatterguns, range: 9, dice: 3, keywords: [reroll hits]}
          - {name: Torches, range: 5, keywords: [ignores-cover]}
        bases: [[35.2, 31.6], [35.4, 32.8], [34.2, 32.3], [34.4, 33.5]]
      - name: Outriders
        type: bike
        points: 100
        shoot: 5+
        armour: 5+
        save: 7+
        token: sprint
        weapons:
          - {name: Carbines, range: 12, dice: 2}
        bases: [[27.1, 5.4], [26.9, 6.6], [25.8, 5.7], [25.6, 7]]
      - name: Pathfinders
        type: infantry
        points: 85
        shoot: 4+
        armour: 4+
        speed: [6, 9]
        keywords: [stealthy]
        token: overwatch
        weapons:
          - {name: Long rifles, range: 24, keywords: [pinning]}
        bases: [[14.8, 10.4], [14.4, 11.6], [13.5, 10.5], [13.1, 11.8]]
  - name: River levy
    home: east
    briefing: |
      Every round that the field holds brings the Rolling Keep nearer the bridge.
    units:
      - name: Field Guard
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: advance
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[41.3, 16.4], [41.1, 17.7], [41.1, 19.1], [41.5, 20.5], [42.6, 17], [42.5, 18.6]]
      - name: Mill Garrison
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: overwatch
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[51, 16.7], [52.6, 16.7], [51, 18.4], [52.6, 18.4], [51, 20.1], [52.6, 20.1]]
      - name: Crater Picket
        type: infantry
        points: 85
        shoot: 4+
        armour: 4+
        speed: [6, 9]
        keywords: [stealthy]
        token: overwatch
        weapons:
          - {name: Long rifles, range: 24, keywords: [pinning]}
        bases: [[39.9, 29.4], [41.1, 29.4], [39.9, 30.6], [41.1, 30.6]]
      - name: Stiltwalkers
        type: walker
        points: 120
        shoot: 5+
        armour: 6+
        keywords: [strider]
        token: advance
        weapons:
          - {name: Chain cannon, range: 18, dice: 3, keywords: [sustained]}
        bases: [[54.2, 34.9], [56.3, 35.2], [58.3, 34.7]]
      - name: Rolling Keep
        type: super-heavy
        points: 350
        shoot: 4+
        armour: 8+
        save: 6+
        strength: 6
        keywords: [heavy-armour, resilience 3, unflinching]
        token: advance
        weapons:
          - {name: Siege gun, range: 36, dice: 2, keywords: [blast 2, ap 3, primary]}
          - {name: Sponsons, range: 15, dice: 8, keywords: [secondary, reroll damage]}
        bases: [[62, 21.1, 150]]
      - name: Scuttlers
        type: infantry
        points: 75
        shoot: 7+
        armour: 4+
        speed: [6, 11]
        assault: 4+
        keywords: [unflinching]
        token: sprint
        weapons:
          - {name: Spines, range: 6}
        bases:
          [[44.2, 6.7], [44, 5.5], [43.8, 4.3], [45.2, 6], [45, 4.8], [44.8, 3.6], [46.4, 6.3], [46.2, 5.1],
           [46, 3.9]]
zones:
  - {name: The approach, side: Relief column, edge: west, depth: 37.5}
  - {name: The levy's line, side: River levy, edge: east, depth: 33}
  - name: East road
    kind: exit
    side: Relief column
    outlines: [[[69, 12], [72, 12], [72, 22], [69, 22]]]
objectives:
  - {letter: A, name: The bridge, at: [48, 24], points: 2}
  - {letter: B, name: The mill, at: [52, 14]}
victory:
  - {side: Relief column, goal: hold}
  - {side: Relief column, goal: exit, units: [Mastiff Tanks], zone: East road}
  - {side: River levy, goal: destroy, units: [Mastiff Tanks]}
