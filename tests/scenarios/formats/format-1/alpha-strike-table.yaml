defilade: 1
name: Every key
description: Each key of Alpha Strike, once.
rules:
  based_on: alpha-strike
  terrain:
    silos: {like: building, height: 3, colour: "#909090", motif: rings}
  turn: {extra_units_first: false, deploy_within: 10, found_within: 2, crippled_withdraw: true, leaves_within: 2}
  modes:
    standstill: 1
    minimum: 2
    sprinting: true
    sprint: 1.5
    attacker: {standstill: -1, minimum: 0, ground: 0, jump: 2, sprint: 0, immobile: -1}
    jumped: 1
    immobile: -4
  shots:
    ranges: [8, 20, 40]
    by_range: [0, 2, 4]
    woods: 1
    partial_cover: 1
    fire_control_hit: 2
    spotting: 1
    industrial: 1
    basic_fire_control: 1
    no_fire_control: 2
    shield: 1
    rear_weapons: 1
    battle_armour: 1
    airborne: 1
    large: -1
    stealth: [0, 1, 2]
    battle_armour_stealth: [1, 1, 2]
    mimetic: 3
    light_mimetic: 2
    indirect: 1
    spotter_attacks: 1
    spotter_range: 42
    rear_width: 60
  physical: {reach: 1, melee_reach: 2, blow: 0, charge: 1, from_above: 1, swarm: 1, platoon_swarm: 4, melee: 1,
    tsm: 1, charge_divisor: 8, from_above_damage: 1, heavy_from: 3, recoil: 1, fall: 1, heavy_fall: 2}
  damage:
    rear: 1
    minimal_on: 4
    anti_missile: 1
    shield: 1
    reflective: 1
    flak_within: 2
    critical_on: 12
    resistant: 2
    industrial_rolls: 2
    mech: {2: ammo, 3: engine, 4: fire_control, 5: move, 6: weapon, 7: move, 8: weapon, 9: none, 10: fire_control,
      11: engine, 12: destroyed}
    vehicle: {2: ammo, 3: stunned, 4: fire_control, 5: fire_control, 6: none, 7: none, 8: none, 9: weapon, 10: weapon,
      11: destroyed, 12: engine}
    move_lost: 2
    tmm_lost: 1
    motive:
      modifiers: {t: 0, w: 1, h: 1, v: 2, g: 2}
      armoured: -1
      slowed_on: 9
      halved_on: 11
      stopped_on: 12
      crash: 1
  heat: {to_hit: 1, move: 2, tmm_from: 2, tsm: 2, engine: 1, water: 1, most_inflicted: 2}
  table:
    base: 1.25
    mech_height: 2
    other_height: 1
    heights: {building: 2, ruins: 2, woods: 2, hill: 1.5, crater: 0, rubble: 0, marsh: 0, river: 0, road: 0, low-wall: 0.5,
      high-wall: 1}
    depth: 1
    elevations: {v: 3, g: 1}
    sight: {blocked_under: 0.333333333, cover_up_to: 0.666666667, woods_block: 6, woods_near: 2}
    moves:
      counts_as: {woods: woods, crater: rough, marsh: rough, rubble: rubble, ruins: rubble}
      extra: {woods: 1, rough: 1, rubble: 1}
      free_for_infantry: [woods]
      closed:
        woods: [w, h, g]
        rough: [w]
        rubble: []
      shallow: 1
      shallow_water: 1
      deep_water: 3
      amphibious: 3
      off_road: 1
      road_bonus: 2
      mech_climb: 2
      mech_step: 2
      climb: 4
      step: 1
      mountain_step: 2
      air_climb: 2
      jump_height: 0.5
    arc: 240
turns: 6
briefing: For everyone.
game_master: For no one else.
table: {size: [48, 36]}
sides:
  - name: Lance
    colour: teal
    team: 1
    home: south
    points: 2
    limit: 100
    briefing: For this side.
    units:
      - name: Gunner
        arrives: 2
        hidden: true
        lance: Fire
        design: Gunner GN-1
        at: [24, 30]
        facing: 45
        elevation: 0
        base: 2
        pilot: Ace
        skill: 3
        heat: 2
        moved: jump
        fired: true
        spotting: true
        armour: 1
        structure: 5
        hits: {engine: 1, fire_control: 2, weapon: 1, move: 1, slowed: 1, stopped: true, stunned: true, absorbed: true}
        card: {type: BM, size: 3, move: 8"/6"j, tmm: 2, armour: 7, structure: 6, damage: 2/3/0*, ov: 1, pv: 36, specials: [IF2, ARM]}
        order: {to: [20, 20], facing: S, end_elevation: 1.5, mode: sprint, target: Tank}
  - name: Picket
    units:
      - {name: Tank, at: [10, 5], card: {type: CV, size: 2, move: 10"t, armour: 4, structure: 3, damage: 1/1/1}}
zones:
  - {name: Gate, kind: exit, edge: north}
objectives:
  - {letter: A, at: [12, 12]}
victory:
  - {side: Lance, goal: exit, zone: Gate}
scoring:
  - {side: Picket, goal: scan, points: 2}
  - {side: Picket, goal: destroy, per_worth: 10}
results:
  - {name: Rout, lead: 2}
events:
  - {side: Lance, goal: scan, arrive: [Gunner]}
labels:
  - {text: This way, at: [12, 12]}
tracing:
  at: [3, 3]
  width: 6
  picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=
