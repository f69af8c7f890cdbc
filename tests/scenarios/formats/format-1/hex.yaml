# Format 1, with every key that a hex scenario has. Add new keys; never change what is here.
defilade: 1
name: Gué du héron
description: Every key of a hex scenario.
rules:
  based_on: core
  sight:
    heights: {vehicle: 2}
    smoke_height: 3
    fields_height: 2
    woods: {points: {woods: [1, 3]}, points_per_modifier: 2, blocks_at: 4, protects_target: false}
    industry: {blocks_at: 5}
    fields: {blocks_at: 7}
    partial_cover: 2
    surface_blocks: true
  movement:
    mech:
      max_climb: 3
      climb_cost: 2
      climbs_buildings: false
      climbs_cliffs: false
      rides_on_water: true
      runs_into_water: true
      costs: {woods: [1, 3, closed], sand: 1}
      rolls_walking: [mud]
      rolls_running: [ice, sand]
    tracked: {climb_cost: 3}
    wheeled: {climb_cost: 4}
    hover: {climb_cost: 5}
    turn: 2
    stand_up: 3
    backward_climb: 2
    paved_climb_discount: 2
    through_friends: false
    jump_pays_for: [rough]
  shots:
    attacker_moved: {jump: 2}
    target_moved: [2, 4, 6]
    target_jumped: 2
    range: [0, 1, 3]
    prone_adjacent: -1
    prone_distant: 2
    torso_twist: false
turns: 8
briefing: |
  # Orders
  Take the *ford*.
game_master: The bridge is mined.
map:
  size: [6, 5]
  theme: snow
  roads_join_pavement: false
  sheets:
  - {name: Ford, at: "0301", size: [4, 5], turned: true, first: "0302"}
  paper:
    "0401": rough
  board:
    header: "# Drawn for this test"
    tags: [Woods, River]
    descriptions: [A ford.]
    notes:
      - {label: "0101", text: High ground}
    backgrounds: [ford.png]
  hexes:
    0101: level 2, heavy woods height 1
    0102: level -1, water 2, rapids
    0201: road N S, rough
    0202: heavy building height 3 cf 70 class 1 armour 5 basement 2 collapsed 1 art 4 N NE
    0301: light bridge height 1 cf 20 exits 9
    0302: fuel tank height 2 cf 30 explosion 50
    0401: moss:1:3, fire 2, theme "Red planet"
    "6,5": cliff SE, deep snow
sides:
  - name: Raiders
    colour: "#123abc"
    team: 2
    home: west
    points: 3
    limit: 6000
    briefing: Be quick.
    units:
      - name: Heron
        design: Heron HRN-1
        arrives: 2
        hidden: true
        at: 0304
        facing: SE
        elevation: 1
        gunnery: 3
        piloting: 2
        pilot: Ace
        lance: Command
        moved: jump
        hexes_moved: 4
        jumped: true
        kind: prone
        tons: 52.5
        walk: 5
        run: 9
        jump: 4
        torso_jets: 2
        armour: {HD: 1, CT: 2, LT: 3, RT: 4, LA: 5, RA: 6, LL: 7, RL: 8, CTR: 9, LTR: 10, RTR: 11}
        full_armour: {HD: 9}
        structure: {HD: 1, CT: 2, LT: 3, RT: 4, LA: 5, RA: 6, LL: 7, RL: 8}
        damage_taken: 70
        weapons:
          - PPC
          - {name: Sling, mount: LT, rear: true, min_range: 1, range: 3/6/9, damage: [3, 2, 1], cluster: 5, to_hit: -1, group: 2, traits: [streak]}
  - name: Garrison
    colour: red
    units:
      - name: Skimmer
        at: [5, 1]
        motive: hover
        armour: {front: 12, left: 13, right: 14, back: 15, turret: 16, rotor: 17}
        structure: {front: 1, left: 2, right: 3, back: 4}
        order: {to: 0503, mode: run, facing: S, via: 0502, end_elevation: 0, buildings: over, target: Heron}
      - {design: Unknown UNK-1, placeholder: true, order: {building: 0202}}
zones:
  - {name: West bank, side: Raiders, edge: west, depth: 2}
  - {name: East road, kind: exit, hexes: 0601 0602}
objectives:
  - {letter: A, name: The bridge, at: 0301, radius: 1, points: 2}
victory:
  - {side: Garrison, goal: hold, objectives: [A], turn: 6}
  - {side: Raiders, goal: exit, units: [Heron], zone: East road, count: 1}
  - side: Raiders
    goal: any
    count: 2
    of:
      - {goal: carry, objectives: [A], zone: East road, turn: 7}
      - {goal: destroy, units: [Skimmer], count: half}
      - {goal: all, of: [{goal: scan}, {goal: survive}]}
scoring:
  - {side: Garrison, goal: hold, objectives: [A], points: 2, each: true, when: each turn}
  - {side: Raiders, goal: exit, units: [Heron], zone: East road, count: 1, turn: 5}
  - {side: Raiders, goal: any, of: [{goal: scan}]}
results:
  - {name: Rout, lead: 5}
events:
  - {side: Garrison, goal: hold, objectives: [A], count: 1, turn: 1, arrive: [Heron]}
  - {side: Raiders, goal: exit, units: [Heron], zone: East road, withdraw: [Garrison], within: 2}
  - {side: Raiders, goal: any, of: [{goal: scan}], withdraw: Garrison}
labels:
  - {text: The ford, at: 0102, to: 0202, via: [0201]}
  - {text: Mines, at: 0301, side: Garrison}
tracing:
  at: [2.5, 3]
  width: 6
  angle: 15
  mirrored: true
  opacity: 0.25
  locked: true
  picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=
