name: Ford
turns: 8
briefing: Cross.
game_master: The bridge is mined.
map: {size: [16, 17], hexes: {"0505": "medium building height 3"}}
sides:
- name: Blue
  colour: teal
  briefing: Hurry.
  units:
  - {name: Ada, design: wolverine wvr-6r, at: "0715", facing: SE, pilot: Ada Voss, gunnery: 3, piloting: 9}
  - {name: Home brew, walk: 7, tons: 33, at: "0505", kind: prone, hidden: true, weapons: [{name: PPC, mount: RA}]}
- name: Red
  units:
  - {name: Late, design: Locust LCT-1V, at: "0101", arrives: 3}
  - {name: Tank, design: Odd Tank Mk 2, walk: 3, motive: hover}
zones:
- {name: South, side: Blue, edge: south, depth: 2}
- {name: Farm, side: Red, hexes: 0102 0304}
- {name: Away, kind: exit, edge: north, depth: 1}
objectives: [{letter: A, name: Mill, at: "0304", radius: 3, points: 2}, {letter: B, at: "0909"}]
victory:
- {side: Blue, goal: hold, count: 1}
- {side: Blue, goal: exit, zone: Away, count: 1, turn: 2}
- {side: Red, goal: destroy, units: [Ada]}
- {side: Red, goal: survive, count: 1, turn: 6}
labels: [{text: Here, at: "0202"}]
