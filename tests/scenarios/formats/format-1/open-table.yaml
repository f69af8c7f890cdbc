# Format 1, with every key that an open table has. Add new keys; never change what is here.
defilade: 1
name: Every key
description: Of an open table.
turns: 4
briefing: Race.
game_master: The ford is mined.
rules:
  based_on: open-table
  terrain:
    ruins: {height: 5, solid: true, closed: true}
    crates: {like: low-wall, height: 1.5, colour: "#c08040", motif: blocks}
  usual: {base: 32mm, height: 1.5, move: 5}
  models_block_sight: false
  enemy_gap: 1
  templates:
    - {name: Torrent, shape: teardrop, length: 9, width: 3}
table:
  size: [60, 44]
  symmetry: left-right
  pieces:
    - {kind: crates, at: [30, 22], size: [5, 3]}
    - {kind: river, line: [[0, 10], [60, 10]]}
    - {kind: ford, at: [30, 10], size: [4, 4]}
sides:
  - name: Riders
    colour: teal
    team: 1
    home: west
    points: 1
    limit: 300
    briefing: Ride.
    units:
      - name: Outriders
        arrives: 2
        hidden: true
        points: 110
        base: [60mm, 35mm]
        height: 2.25
        elevation: 3
        move: 12
        flies: true
        ranges: [12, 18]
        notes: Fast.
        bases: [[10, 20, 30], [10, 23, 30]]
      - {name: Wagon, hull: [4, 2], bases: [[10, 30]]}
zones:
  - {name: West, side: Riders, edge: west, depth: 12}
objectives:
  - {letter: A, at: [30, 22]}
victory:
  - {side: Riders, goal: hold}
scoring:
  - {side: Riders, goal: scan, points: 2}
results:
  - {name: Won, lead: 2}
events:
  - {side: Riders, goal: scan, arrive: Outriders}
labels:
  - {text: Ford, at: [30, 6]}
tracing:
  at: [30, 22]
  width: 60
  picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=
