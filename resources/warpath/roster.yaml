# Units and points of our own invention. `bases` is how many a unit starts with.
Line Rifles:
  points: 90
  bases: 6
  weapons: [{name: Rifles, range: 15, dice: 2}]
Pathfinders:
  points: 85
  bases: 4
  speed: [6, 9]
  shoot: 4+
  armour: 4+
  keywords: [stealthy]
  weapons: [{name: Long rifles, range: 24, keywords: [pinning]}]
Mortar Team:
  points: 60
  bases: 2
  weapons: [{name: Mortar, range: 30, min_range: 6, keywords: [blast, indirect]}]
Scuttlers:
  points: 75
  bases: 9
  speed: [6, 11]
  shoot: 7+
  armour: 4+
  assault: 4+
  keywords: [unflinching]
  weapons: [{name: Spines, range: 6}]
Breachers:
  points: 140
  type: heavy-infantry
  bases: 4
  speed: [4, 7]
  shoot: 4+
  armour: 6+
  save: 6+
  weapons:
    - {name: Scatterguns, range: 9, dice: 3, keywords: [reroll hits]}
    - {name: Torches, range: 5, keywords: [ignores-cover]}
Stiltwalkers:
  points: 120
  type: walker
  bases: 3
  armour: 6+
  keywords: [strider]
  weapons: [{name: Chain cannon, range: 18, dice: 3, keywords: [sustained]}]
Outriders:
  points: 100
  type: bike
  bases: 4
  save: 7+
  weapons: [{name: Carbines, range: 12, dice: 2}]
Mastiff Tanks:
  points: 210
  type: vehicle
  bases: 3
  armour: 7+
  keywords: [heavy-armour]
  weapons:
    - {name: Battle cannon, range: 30, dice: 2, keywords: [ap 2, primary]}
    - {name: Hull gun, range: 15, dice: 2, keywords: [secondary]}
Kestrel Skimmers:
  points: 130
  type: vehicle
  bases: 2
  speed: [12, 18]
  armour: 6+
  keywords: [anti-grav]
  weapons: [{name: Lance, range: 18, dice: 2, keywords: [ap 1, vicious]}]
Bellringer Howitzer:
  points: 115
  type: vehicle
  bases: 1
  speed: [5, 8]
  armour: 6+
  weapons: [{name: Howitzer, range: 48, min_range: 12, keywords: [blast 3, ap 1, indirect-only, targeting]}]
Rolling Keep:
  points: 350
  type: super-heavy
  bases: 1
  shoot: 4+
  armour: 8+
  save: 6+
  strength: 6
  keywords: [heavy-armour, resilience 3, unflinching]
  weapons:
    - {name: Siege gun, range: 36, dice: 2, keywords: [blast 2, ap 3, primary]}
    - {name: Sponsons, range: 15, dice: 8, keywords: [secondary, reroll damage]}
