defilade: 1
name: Cargo yard
description: An open table for any game. It is symmetric, so a piece's twin follows it.
rules:
  based_on: open-table
  terrain:
    crates: {like: low-wall, height: 1.5, motif: blocks, closed: true}
    barrels: {like: low-wall, colour: "#3f9a94", motif: dots}
turns: 5
briefing: |
  # Cargo yard
  Two crews race for the cargo on both banks of the canal, which can be crossed only at the **bridge** and the two **fords**.

  Play it with your own game's rules.
table:
  size: [60, 44]
  symmetry: half-turn
  pieces:
    - kind: river
      name: Canal
      line: [[30, -1], [28.5, 8], [28.5, 15], [31.5, 29], [31.5, 36], [30, 45]]
      width: 2.5
    - {kind: road, name: Quay road, line: [[-1, 27], [14, 25.5], [46, 18.5], [61, 17]], width: 3}
    - {kind: ford, shape: rectangle, at: [28.5, 10.5], size: [4, 4]}
    - kind: building
      name: Warehouse
      height: 5
      shape: rectangle
      at: [19, 16]
      size: [8, 5]
      angle: -12
    - kind: ruins
      name: Customs house
      outline: [[36, 5], [45, 5], [45, 12], [41, 12], [41, 9], [36, 9]]
    - {kind: crates, shape: rectangle, at: [22.5, 30], size: [5, 3], angle: -12}
    - {kind: crates, shape: rectangle, at: [50, 11.5], size: [3, 4], angle: 20}
    - {kind: barrels, shape: ellipse, at: [26, 18], size: [2.5, 2.5]}
    - {kind: woods, shape: ellipse, at: [9, 8], size: [8, 6], angle: 20}
    - {kind: hill, name: Spoil heap, height: 2, shape: ellipse, at: [53, 27.5], size: [9, 6], angle: -20}
    - {kind: high-wall, line: [[20, 5], [25, 5], [25, 8]]}
    - {kind: low-wall, line: [[11, 21.5], [6, 22]]}
    - {kind: ford, shape: rectangle, at: [31.5, 33.5], size: [4, 4]}
    - kind: building
      name: Warehouse
      height: 5
      shape: rectangle
      at: [41, 28]
      size: [8, 5]
      angle: 168
    - kind: ruins
      name: Customs house
      outline: [[24, 39], [15, 39], [15, 32], [19, 32], [19, 35], [24, 35]]
    - {kind: crates, shape: rectangle, at: [37.5, 14], size: [5, 3], angle: 168}
    - {kind: crates, shape: rectangle, at: [10, 32.5], size: [3, 4], angle: 20}
    - {kind: barrels, shape: ellipse, at: [34, 26], size: [2.5, 2.5]}
    - {kind: woods, shape: ellipse, at: [51, 36], size: [8, 6], angle: 20}
    - {kind: hill, name: Spoil heap, height: 2, shape: ellipse, at: [7, 16.5], size: [9, 6], angle: 160}
    - {kind: high-wall, line: [[40, 39], [35, 39], [35, 36]]}
    - {kind: low-wall, line: [[49, 22.5], [54, 22]]}
sides:
  - name: Dockers
    home: west
    briefing: Get the Loader to the cargo on the bridge. The Outriders can reach either ford early.
    units:
      - name: Stevedores
        points: 90
        base: "32mm"
        height: 1.5
        move: 6
        ranges: [12, 24]
        bases: [[14.18, 24.94], [14.18, 26.5], [14.18, 28.06], [12.62, 25.72], [12.62, 27.28]]
      - name: Outriders
        points: 110
        base: ["60mm", "35mm"]
        height: 2.25
        move: 12
        bases: [[8, 13.322], [8, 15], [8, 16.678]]
      - {name: Loader, points: 140, base: "60mm", height: 3.5, move: 8, ranges: [18], bases: [[7, 28]]}
  - name: Smugglers
    home: east
    briefing: Keep the Lookouts on the hill, and bring the Half-track round to the north cargo.
    units:
      - name: Gunhands
        points: 80
        base: "25mm"
        height: 1.25
        move: 6
        ranges: [18]
        bases:
          - [45.358, 20.926]
          - [45.358, 19.642]
          - [45.358, 18.358]
          - [45.358, 17.074]
          - [46.642, 20.926]
          - [46.642, 19.642]
          - [46.642, 18.358]
          - [46.642, 17.074]
      - name: Lookouts
        points: 100
        base: "40mm"
        height: 2
        move: 5
        ranges: [36]
        bases: [[52, 28.437], [52, 26.563]]
      - name: Half-track
        points: 160
        hull: ["115mm", "75mm"]
        height: 2.5
        move: 10
        ranges: [24]
        bases: [[52, 6.5, 180]]
zones:
  - name: West yard
    side: Dockers
    edge: west
    depth: 16
  - name: East yard
    side: Smugglers
    edge: east
    depth: 16
objectives:
  - letter: A
    name: The bridge
    at: [30, 22]
    points: 2
  - letter: B
    name: North cargo
    at: [34, 11]
  - letter: C
    name: South cargo
    at: [26, 33]
victory:
  - {side: Dockers, goal: hold}
  - {side: Smugglers, goal: hold}
