# Format 1, with every key that a table scenario has. Add new keys; never change what is here.
defilade: 1
name: The redoubt
description: Every key of a table scenario.
rules:
  based_on: warpath-preview
  terrain:
    woods: {height: 5, difficult: [bike], closed: [super-heavy], covers: [infantry, walker], armour: 2}
    hedge: {like: low-wall, colour: "#406030", motif: waves}
  types:
    bike: {base: 1.5, hull: [2, 1], uses_hull: true, height: 1.25, speed: [9, 14]}
  sight: {woods_depth: 4, overlook: 2}
  movement:
    enemy_gap: 2
    link: 3
    spread: 7
    road_bonus: [1, 3]
    road_users: [bike]
    anti_grav: 4
    strider: 5
    bases_per_square_inch: 0.75
  shooting:
    cover: -2
    stealthy: -3
    pinned: -4
    absorbed: 7
    indirect_hit: 7+
    indirect_needs_overwatch: never
    primary_splits: [walker]
    secondary_splits: [bike]
  blast:
    indirect: {template: 4, scatter: [1, 2, 5], first_scatters: false, rolls_to_hit: true}
  nerve: 3+
turns: 5
briefing: Hold until dawn.
game_master: Nobody is coming.
table:
  size: [6 ft, 48]
  pieces:
    - {kind: building, name: Keep, height: 6, locked: true, outline: [[30, 30], [36, 30], [36, 42]]}
    - {kind: woods, shape: ellipse, at: [50, 12], size: [6, 4], angle: 20}
    - {kind: low-wall, line: [[40, 20], [46, 20]], width: 0.5, impassable: true}
sides:
  - name: Relief
    colour: teal
    team: 1
    home: north
    points: 2
    limit: 1500
    briefing: Hurry.
    units:
      - name: Mortars
        arrives: 3
        hidden: true
        type: heavy-infantry
        faction: Free Ports
        points: 120
        base: 50.8mm
        height: 0.75
        speed: [4, 7]
        shoot: 4+
        armour: 6+
        save: 7+
        assault: 3+
        strength: 9
        keywords: [stealthy, resilience 2]
        token: overwatch
        pinned: true
        weapons:
          - {name: Shell, range: 30, min_range: 6, dice: 2, keywords: [blast 2, indirect, ap 1]}
        bases: [[22, 36], [22, 38.5]]
        order: {to: [24, 36], token: advance}
      - {name: Tank, type: vehicle, hull: [3, 2], bases: [[10, 10, 45]], order: {bases: [[12, 10, 90]], assault: false, target: Keep guard}}
zones:
  - {name: North, side: Relief, edge: north, depth: 12}
  - {name: Gate, kind: exit, outlines: [[[0, 40], [8, 40], [0, 48]]]}
objectives:
  - {letter: B, name: The keep, at: [34, 34], radius: 4.5, points: 3}
victory:
  - {side: Relief, goal: survive, units: [Tank]}
scoring:
  - {side: Relief, goal: scan, points: 2}
results:
  - {name: Relieved, lead: 2}
events:
  - {side: Relief, goal: scan, arrive: Mortars}
labels:
  - {text: This way, at: [5, 6], to: [7, 8], via: [[5, 8]]}
  - {text: Rally here, at: [9, 9], side: Relief}
tracing:
  at: [36, 24]
  width: 72
  backdrop: true
  picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=
