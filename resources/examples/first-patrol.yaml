defilade: 1
name: First patrol
description: >-
  Two 'Mechs a side among woods and two low hills, under the primer's rules.
  Try walking, running and jumping, and see what the trees do to a shot.
rules: primer
turns: 6
briefing: |
  # First patrol
  Two patrols meet on a farm road. Whoever holds the **copse** between the hills at the end of turn 6 wins, as does a side
  that destroys both enemies.

  - Running earns a better defence, but spoils your own aim.
  - Woods protect you, and three points of them block sight.
game_master: |
  This is a teaching game. Let a new player take a move back after seeing the return fire.
map:
  size: [16, 17]
  hexes:
    '0107': light woods
    '0208': level 1
    '0211': light woods
    '0212': heavy woods
    '0304': light woods
    '0305': light woods
    '0308': level 1
    '0309': level 1
    '0311': heavy woods
    '0312': light woods
    '0403': light woods
    '0404': heavy woods
    '0405': heavy woods
    '0407': level 1
    '0408': level 1
    '0409': level 1
    '0412': light woods
    '0504': light woods
    '0506': light woods
    '0508': level 1
    '0509': level 1
    '0510': rough
    '0511': light woods
    '0605': dirt road NE S
    '0606': dirt road N S
    '0607': dirt road N S
    '0608': dirt road N S
    '0609': dirt road N S
    '0610': dirt road N SE
    '0704': dirt road NE S
    '0705': dirt road N SW
    '0708': light woods
    '0711': dirt road SE NW
    '0715': light woods
    '0801': dirt road N S
    '0802': dirt road N S
    '0803': dirt road N SW
    '0808': heavy woods
    '0809': light woods
    '0811': dirt road SE NW
    '0814': light woods
    '0907': light woods
    '0908': heavy woods
    '0909': light woods
    '0912': dirt road SE NW
    '1010': light woods
    '1012': dirt road S NW
    '1013': dirt road N S
    '1014': dirt road N S
    '1015': dirt road N S
    '1016': dirt road N S
    '1017': dirt road N S
    '1103': light woods
    '1107': level 1
    '1108': level 1
    '1109': level 1
    '1113': light woods
    '1203': heavy woods
    '1204': light woods
    '1206': level 1
    '1207': level 1
    '1208': level 1
    '1209': rough
    '1212': light woods
    '1213': heavy woods
    '1304': heavy woods
    '1305': light woods
    '1313': light woods
    '1407': light woods
    '1408': heavy woods
    '1414': light woods
    '1416': water 1
    '1417': water 1
    '1508': light woods
    '1509': light woods
    '1516': water 1
    '1517': water 1
    '1616': water 1
    '1617': water 1
sides:
  - name: Patrol
    home: north
    briefing: |
      The Wolverine can jump into the heavy woods, but under these rules it pays for them on landing.
    units:
      - {name: Wolverine, design: Wolverine WVR-6R, at: '0703', facing: S}
      - {name: Commando, design: Commando COM-2D, at: '1002', facing: S}
  - name: Intruders
    home: south
    briefing: |
      The Griffin shoots best from afar. Let the Locust's speed do the scouting.
    units:
      - {name: Griffin, design: Griffin GRF-1N, at: '1113', facing: N}
      - {name: Locust, design: Locust LCT-1V, at: '0614', facing: N}
zones:
  - {name: North field, side: Patrol, edge: north}
  - {name: South field, side: Intruders, edge: south, depth: 5}
objectives:
  - {letter: A, name: The copse, at: '0909', radius: 1}
victory:
  - {side: Patrol, goal: hold}
  - {side: Patrol, goal: destroy}
  - {side: Intruders, goal: hold}
  - {side: Intruders, goal: destroy}
