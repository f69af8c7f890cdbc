# Format 1, with the keys of combined arms, as Defilade writes them. Add new keys; never change what is here.
defilade: 1
name: Combined arms
rules:
  based_on: total-warfare
  sight: {geyser_height: 4, shelter: {heavy_industrial: [2]}, indoors_blocks_at: 4, indoor_shelter: 2}
  movement:
    foot:
      climbs_backward: false
      discount_off_road: false
      descends_cliffs: true
      changes_floor: false
      road_bonus: 2
      inside: [1, 2]
      held_by: [rough]
      bogs: {mud: [none, 1]}
      footing: {ice: [3]}
      skids: true
      sideslips: true
    tracked_platoon: {climb_cost: 3}
    wheeled_platoon: {climb_cost: 4}
    hover_platoon: {climb_cost: 5}
    lame_runs: true
    highest_flight: 20
    rolls: {stand: 1, water: [2], skid: [0, 3], skid_hexes: [4], wall: [1, 3]}
  shots:
    attacker_prone: 3
    one_arm_props: true
    targeting_computer: -2
    airborne: 2
    immobile: -3
    legless_is_immobile: true
    superheavy: -2
    battle_armor: 2
    single_squad: 2
    dug_in: {rubble: 1}
    stealth: {basic: [1, 2, 3]}
    mimetic: 4
    indirect: 2
    spotter_fired: 2
    under_water_bands_worse: true
    platoon_range: [[0], [1], [2], [3], [4], [5], [6], [7]]
    traits:
      mrm:
        to_hit: 1
        airborne: -1
        cluster_roll: [1, 0, -1]
        halved_inside_minimum: true
        group_damage: 4
        charges: [[1, 2, 3]]
  heat: {moved: {run: 3}, per_mp_lost: 6, to_hit: [9, 18]}
  conditions:
    light: {dusk: {to_hit: 2, when_lit: 0, heat: 20, mp: 1, lights_the_way: true, visual_range: 12}}
    weather: {sleet: {to_hit: 2, platoon_to_hit: 1, visual_range: 9, in_a_gale: 4}}
    fog: {light: {to_hit: {missile: 1}, mp: 0, visual_range: 25}}
    wind:
      light_gale:
        to_hit: {energy: 1}
        no_shot: [missile]
        walk: {mech: 1}
        jump: {mech: 2}
        no_running: true
        grounds: [vehicle]
        bars: [vtol]
    lit_range: 40
    searchlight_range: 20
    battle_armor_searchlight_range: 5
    infantry_sees: [[60, 20]]
  mines: {goes_off: [10, 8], for_infantry: 2, for_hovercraft: 11}
  turn: {extra_units_first: true, walk_on: true, flamers_heat: true, probes: {beagle: 6}}
conditions: {light: full_moon, weather: sleet, wind: light_gale, fog: heavy}
map:
  size: [4, 4]
sides:
  - name: Raiders
    units:
      - name: Hot
        heat: 9
        searchlight: true
        lit: true
        fired: true
        stunned: true
        bv: 1234
        heat_sinks: 12
        double_heat_sinks: true
        targeting_computer: true
        probe: beagle
        weapons:
          - {name: LB 10-X AC, ammo: cluster}
          - {name: Sling, range: [1, 2, 3], heat: 4, class: ballistic, under_water: [1, 1, 2], against_platoon: 2D6}
      - name: Rifles
        can_swarm: false
        kind: infantry
        motive: motorized
        walk: 2
        troopers: 17
        squads: 3
        armour_divisor: 1.5
        weapons:
          - {name: Auto-Rifle, per_trooper: 0.75, own_hex: 1}
      - name: Suits
        kind: battle_armor
        walk: 3
        troopers: 2
        stealth: mimetic
        armour: {trooper: 10}
        suits: [10, 4]
      - name: Rotor
        kind: vehicle
        motive: vtol
        structure: {turret: 2, rotor: 1}
      - {name: Hulk, kind: vehicle, motive: tracked, six_sided: true}
      - name: Worn
        walk: 1
        run: 0
        structure: {LL: 0}
        when_whole: {walk: 4, run: 7, jump: 2, torso_jets: 1, heat_sinks: 11, troopers: 1}
        lost_weapons:
          - {name: AC/5, mount: RT, ammo: flak, number: 1}
          - {name: Sling, rear: true, min_range: 1, range: [1, 2, 3], damage: [3, 2, 1], cluster: 5, number: 2}
          - {name: Bolas, to_hit: [1, 1, 2], group: 2, traits: [streak], heat: 4, class: ballistic, number: 3}
          - {name: Net, under_water: [1, 1, 2], against_platoon: 2D6, per_trooper: 0.5, own_hex: 1, number: 4}
        clan_case: true
        slots:
          HD: Life Support, Sensors, Cockpit, -, Sensors, Life Support
          CT: Engine x3, Gyro x4, Engine x3
          LT: Jump Jet
          RT: AC/5 x4, IS Ammo AC/5 (20 shots) x2
          LA: Shoulder
          RA: Shoulder
          LL: Hip
          RL: Hip
          body: Searchlight
          front: Searchlight
          left: Searchlight
          right: Searchlight
          back: Searchlight
          turret: Searchlight
          rotor: Searchlight
        critical_hits: [RT 2]
        shots_left:
          - {slot: RT 5, shots: 3}
minefields:
  - {side: Raiders, density: 25, known: true, hexes: ["0202", "0203"]}
