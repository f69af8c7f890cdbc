defilade: 1
name: The last redoubt
description: >-
  A shelled town, and one blockhouse still holding out.
  The garrison has pushed a platoon into the square to meet the assault among the craters.
rules: warpath-preview
turns: 5
briefing: |
  # The last redoubt
  The besiegers win by holding any two objectives at the end of round 5. The garrison wins if the Redoubt Guard is still
  standing by then.
game_master: |
  Under the preview rules a template hits without a roll, so warn both players to spread out.
table:
  size: [48, 36]
  pieces:
    - kind: road
      name: High street
      line:
        [[-1, 25], [7.4, 24.2], [12.2, 23.8], [16.1, 23.7], [20, 23.7], [24, 23.8], [28.2, 23.7],
         [32.6, 23.2], [38.3, 22.2], [49, 20]]
      width: 2.5
    - kind: road
      name: North street
      line: [[29.5, 23], [29.2, 16.8], [29.2, 13.2], [29.4, 10.2], [29.9, 6.3], [31, -1]]
      width: 2
    - kind: building
      name: The redoubt
      height: 6
      outline: [[6, 12], [10, 12], [11.5, 13.5], [11.5, 17], [10, 18.5], [6, 18.5]]
    - {kind: high-wall, name: North curtain, line: [[3, 8.5], [11, 8.5], [14, 11.5]], width: 0.5}
    - {kind: low-wall, name: Barricade, line: [[14.5, 20], [14.8, 26.5]], width: 0.35}
    - {kind: low-wall, name: Yard wall, line: [[21, 8.8], [25.5, 8.8], [25.5, 11.5]], width: 0.3}
    - {kind: ruins, name: School, shape: rectangle, at: [20.5, 4.5], size: [6, 4], angle: 4}
    - {kind: ruins, name: Town hall, outline: [[33, 6], [41, 6], [41, 10], [36.5, 10], [36.5, 13], [33, 13]]}
    - {kind: ruins, name: Market, shape: rectangle, at: [25, 28.7], size: [6, 4], angle: 2}
    - {kind: ruins, name: Foundry, shape: rectangle, at: [38.5, 28], size: [5, 5], angle: -12}
    - {kind: ruins, name: Barracks, shape: rectangle, at: [8, 30], size: [6, 4], angle: -6}
    - {kind: building, name: Pump house, shape: rectangle, at: [26, 20.3], size: [3, 2.4]}
    - {kind: crater, shape: ellipse, at: [20.3, 15.6], size: [5.4, 5]}
    - {kind: crater, shape: ellipse, at: [33.2, 17.2], size: [4.4, 4.2], angle: 40}
    - {kind: crater, shape: ellipse, at: [17.5, 31.5], size: [3, 3], angle: 70}
    - {kind: crater, shape: ellipse, at: [43.5, 15], size: [3.4, 3.2], angle: 15}
    - {kind: crater, shape: ellipse, at: [32, 32.5], size: [2.4, 2.4]}
    - {kind: crater, shape: ellipse, at: [13.5, 4], size: [2.6, 2.6], angle: 110}
    - kind: rubble
      outline:
        [[30, 25.1], [32, 24.4], [33.6, 24.8], [34.9, 26.2], [34.9, 27.6], [33.6, 28.9], [32.1, 29.4],
         [30.4, 29.1], [29.4, 28.1], [29.1, 26.4]]
    - kind: rubble
      outline:
        [[25.4, 1.9], [27.1, 1.6], [28.1, 2.6], [28.4, 4.9], [27.6, 6.2], [25.9, 6.8], [24.9, 5.8],
         [24.6, 3.2]]
    - kind: hill
      name: Slag heap
      outline:
        [[45, -2], [47, -2], [48.5, -1.2], [49.5, 0.2], [50, 2.5], [50, 5.5], [49.7, 7.7], [49.1, 9.1],
         [48.1, 9.6], [46.9, 9.4], [45.8, 8.9], [44.8, 8.1], [44.1, 7.1], [43.4, 5.9], [42.9, 4.6],
         [42.6, 3.2], [42.3, 1.8], [42.2, 0.2], [42.6, -0.9], [43.5, -1.6]]
sides:
  - name: Garrison
    home: west
    briefing: |
      You need only time. Trade the square for it.
    units:
      - name: Sally Platoon
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: advance
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[20.7, 14.1], [20.7, 15.3], [20.7, 16.5], [19.6, 14.6], [19.6, 15.8], [19.6, 17]]
      - name: Redoubt Guard
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: overwatch
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[7.8, 13.6], [9.6, 13.6], [7.8, 15.2], [9.6, 15.2], [7.8, 16.8], [9.6, 16.8]]
      - name: Mortar Team
        type: infantry
        points: 60
        shoot: 5+
        armour: 5+
        token: overwatch
        weapons:
          - {name: Mortar, range: 30, min_range: 6, keywords: [blast, indirect]}
        bases: [[3.4, 14.5], [3.4, 16]]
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
        bases: [[26.6, 27.8], [26.6, 29], [25.5, 28.3], [25.5, 29.5]]
      - name: Stiltwalkers
        type: walker
        points: 120
        shoot: 5+
        armour: 6+
        keywords: [strider]
        token: advance
        weapons:
          - {name: Chain cannon, range: 18, dice: 3, keywords: [sustained]}
        bases: [[17, 8.6], [18.9, 9.4], [16.6, 10.7]]
      - name: Mastiff Tanks
        type: vehicle
        points: 140
        shoot: 5+
        armour: 7+
        keywords: [heavy-armour]
        token: overwatch
        weapons:
          - {name: Battle cannon, range: 30, dice: 2, keywords: [ap 2, primary]}
          - {name: Hull gun, range: 15, dice: 2, keywords: [secondary]}
        bases: [[12.3, 23.6, -3], [9.6, 23.9, -5]]
  - name: Besiegers
    home: east
    briefing: |
      The howitzer needs its overwatch token for anything that it cannot see.
    units:
      - name: Storm Company
        type: infantry
        points: 90
        shoot: 5+
        armour: 5+
        token: advance
        weapons:
          - {name: Rifles, range: 15, dice: 2}
        bases: [[32.4, 16.4], [32.3, 17.7], [33.6, 17], [33.5, 18.3], [31.9, 14.8], [33.2, 14.3]]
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
        bases: [[31.5, 26.3], [31.3, 27.7], [32.8, 26.6], [32.6, 28]]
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
          [[34, 7], [35.2, 7], [36.4, 7], [34.4, 8.1], [35.6, 8.1], [36.8, 8.1], [34, 9.2], [35.2, 9.2],
           [36.4, 9.2]]
      - name: Outriders
        type: bike
        points: 100
        shoot: 5+
        armour: 5+
        save: 7+
        token: sprint
        weapons:
          - {name: Carbines, range: 12, dice: 2}
        bases: [[35.9, 33.6], [36.1, 32.4], [37.2, 33.2], [37.3, 31.9]]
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
        bases: [[41, 21.6, 168]]
      - name: Bellringer Howitzer
        type: vehicle
        points: 115
        shoot: 5+
        armour: 6+
        speed: [5, 8]
        token: overwatch
        weapons:
          - {name: Howitzer, range: 48, min_range: 12, keywords: [blast 3, ap 1, indirect-only, targeting]}
        bases: [[45.5, 29.5, 195]]
zones:
  - {name: The west quarter, side: Garrison, edge: west, depth: 28.5}
  - {name: The siege lines, side: Besiegers, edge: east, depth: 18}
objectives:
  - {letter: A, name: The redoubt, at: [13, 16], points: 3}
  - {letter: B, name: The barricade, at: [16, 23]}
  - {letter: C, name: The school, at: [20.5, 4.5]}
victory:
  - {side: Besiegers, goal: hold, count: 2}
  - {side: Garrison, goal: survive, units: [Redoubt Guard]}
