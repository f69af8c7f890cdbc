# The standard BattleTech rules. Any figure here can be changed in a scenario's `rules`.
# A list gives a terrain's levels 1, 2, 3..., and its last figure holds from there on.
sight:
  heights:  # the sight level above the unit's feet
    {mech: 2, prone: 1, vehicle: 1, infantry: 1, battle_armor: 1, gun_emplacement: 1}
  smoke_height: 2
  fields_height: 1
  geyser_height: 3
  woods:
    points: {woods: [1, 2, 3], jungle: [1, 2, 3], smoke: [1, 2, 1, 2, 1], geyser: [0, 3, 0]}
    points_per_modifier: 1
    blocks_at: 3
    protects_target: true  # the points of the target's own hex count too, but never block
  industry: {points: {heavy_industrial: 1}, points_per_modifier: 1, blocks_at: 3, protects_target: false}
  fields: {points: {planted_fields: 1}, points_per_modifier: 2, blocks_at: 6, protects_target: false}
  shelter: {heavy_industrial: 1, geyser: [0, 2, 0]}  # what the target's own hex adds at any height, in place of its points
  indoors_blocks_at: 3  # hexes between and floors apart, within one building
  indoor_shelter: 1
  partial_cover: 1
  surface_blocks: true  # submerged and dry units cannot see each other

movement:
  turn: 1  # MP for one hex side
  stand_up: 2
  backward_climb: 0  # levels that a unit may change going backward, with a piloting roll
  paved_climb_discount: 0
  through_friends: true
  jump_pays_for: []  # terrain whose cost a jump pays where it lands
  lame_runs: false  # a 'Mech that has lost a leg may run, with a roll, and climbs one level at most
  highest_flight: 50  # a VTOL's elevation
  rolls:  # the modifiers of piloting rolls
    stand: 0
    water: [-1, 0, 1]  # by depth
    skid: [-1, 0, 1, 2, 4, 5, 6]
    skid_hexes: [3, 5, 8, 11, 18, 25]  # hexes moved at which a skid's next modifier begins
    wall: [0, 1, 2, 5]  # by the building's type
  mech:
    max_climb: 2  # levels in one move, up or down
    climb_cost: 1  # MP a level
    climbs_backward: true  # whether `backward_climb` holds for it
    discount_off_road: true  # whether `paved_climb_discount` holds on pavement with no road
    climbs_buildings: true
    climbs_cliffs: true
    descends_cliffs: true
    changes_floor: false
    rides_on_water: false
    runs_into_water: false
    road_bonus: 0  # MP for a path that is paved throughout
    # Extra MP to enter a hex, unless the move is paved. Terrain that is not listed has no rule, and is named
    # in the verdict. Water is by depth; depth 0 is free.
    costs: &costs
      woods: [1, 2, closed]
      jungle: [2, 3, closed]
      rough: [1, 2]
      rubble: [1, 1, 1, 1, 1, 2]
      water: [1, 3]
      rapids: [1, 2]
      swamp: 1
      mud: 1
      snow: [0, 1]
      ice: 1
      geyser: [0, 1, 0]
      magma: [0, 1]
      heavy_industrial: 1
      impassable: closed
      planted_fields: 0
      sand: 0
      tundra: 0
      smoke: 0
    inside: [1, 2, 3, 4]  # extra MP to enter a building below its roof, by its type
    held_by: [woods, jungle]  # where these are closed, it also leaves them only by a paved move
    rolls_walking: [rubble, water]  # entering these needs a piloting roll
    rolls_running: [rubble, water]
    bogs: &bogs {swamp: 0, magma: [none, 0], tundra: -1, snow: [none, -1]}  # the modifier of the roll not to stick
    footing: &footing  # what a hex adds to piloting rolls
      ice: 4
      magma: [1, 4]
      jungle: [1, 2, 3]
      rapids: [2, 3]
      swamp: 1
      sand: 1
      tundra: 1
      mud: 1
      snow: [0, 1]
      geyser: [0, 1, 0]
      rubble: [0, 0, 0, 0, 0, 1]
      heavy_industrial: 1
    skids: true
    sideslips: false
  tracked: &vehicle
    max_climb: 1
    climb_cost: 2
    climbs_backward: true
    discount_off_road: true
    climbs_buildings: false
    climbs_cliffs: false
    descends_cliffs: true
    changes_floor: false
    rides_on_water: false
    runs_into_water: true
    road_bonus: 1
    costs: &vehicle_costs
      <<: *costs
      woods: [1, closed]
      jungle: closed
      rough: [1, closed]
      rubble: [1, 1, 1, 1, 1, closed]
      water: closed
      swamp: 2
      magma: [0, closed]
      heavy_industrial: 0
    inside: [1, 2, 3, 4]
    held_by: []
    rolls_walking: []
    rolls_running: []
    bogs: {<<: *bogs, mud: -1}
    footing: &vehicle_footing {<<: *footing, swamp: 2}
    skids: true
    sideslips: false
  wheeled:
    <<: *vehicle
    costs: &wheeled_costs
      <<: *vehicle_costs
      woods: closed
      rough: closed
      rubble: closed
      snow: [1, closed]
      geyser: [0, closed, 0]
      magma: closed
      sand: 1
    footing: {<<: *vehicle_footing, snow: 1}
  hover:
    <<: *vehicle
    rides_on_water: true
    costs: &hover_costs
      <<: *vehicle_costs
      woods: closed
      water: 0
      rapids: 0
      ice: 0
      snow: 0
      mud: 0
      swamp: 0
    bogs: {}
    skids: false
    sideslips: true
  foot: &foot  # foot, jump and motorized platoons, and battle armour
    <<: *vehicle
    descends_cliffs: false
    changes_floor: true
    road_bonus: 0
    costs:
      <<: *costs
      woods: [0, 1, 2]
      water: closed
      swamp: 2
      snow: 1
      sand: 1
      magma: closed
      heavy_industrial: 0
    inside: 0
    held_by: [woods, jungle, rough, rubble, water]
    bogs: {}
    footing: {}
    skids: false
  tracked_platoon: &mechanized
    <<: *foot
    changes_floor: false
    costs: {<<: *vehicle_costs, magma: closed}
    inside: 1
  wheeled_platoon:
    <<: *mechanized
    costs: *wheeled_costs
  hover_platoon:
    <<: *mechanized
    rides_on_water: true
    costs: {<<: *hover_costs, magma: closed}

shots:
  attacker_moved: {stand: 0, walk: 1, run: 2, jump: 3}  # a spotter's move adds the same
  attacker_prone: 2
  one_arm_props: false  # a prone 'Mech that has lost an arm may still fire
  target_moved: [3, 5, 7, 10, 18, 25]  # hexes moved that earn +1, +2, +3...
  target_jumped: 1
  range: [0, 2, 4]  # short, medium, long
  prone_adjacent: -2
  prone_distant: 1
  torso_twist: true
  targeting_computer: -1
  airborne: 1
  immobile: -4  # a building or a gun emplacement
  legless_is_immobile: false
  superheavy: -1  # a 'Mech of more than 100 tons
  battle_armor: 1  # unless infantry fires
  single_squad: 1
  dug_in: {planted_fields: 1, fortified: 2}  # against infantry; a flamer ignores a fortified hex
  stealth: {basic: [0, 1, 2], standard: [1, 1, 2], improved: [1, 2, 3]}  # by range, unless a platoon fires
  mimetic: 3  # less the hexes moved
  indirect: 1
  spotter_fired: 1  # to both its own shots and those that it spots for
  under_water_bands_worse: false  # energy weapons keep their ranges, at one band worse, in place of their own
  platoon_range:  # for each `range` of a platoon's weapon from 0: the modifier at each distance from 0
    - [0]
    - [-2, 0, 2, 4]
    - [-2, 0, 0, 2, 2, 4, 4]
    - [-2, 0, 0, 0, 2, 2, 2, 4, 4, 4]
    - [-2, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
    - [-1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4]
    - [-1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 4, 4, 4, 5, 5, 5]
    - [-1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 6, 6, 6, 6]
  traits:  # what a weapon's traits do
    flak: {airborne: -2}
    hag: {airborne: -3, cluster_roll: [2, 0, -2]}
    thunderbolt: {halved_inside_minimum: true}
    extended: {halved_inside_minimum: true}
    mrm: {}
    atm: {}
    bombast: {}

heat:
  moved: {stand: 0, walk: 1, run: 2, jump: 3}  # a jump of more hexes than this makes 1 for each
  per_mp_lost: 5
  to_hit: [8, 13, 17, 24]  # the heat at which a 'Mech's shots add 1, 2, 3...

conditions:
  # `when_lit` replaces `to_hit` against a lit target. Each full `heat` of the target's takes 1 off.
  # A searchlight saves the extra `mp` of a hex if it `lights_the_way`.
  light:
    day: {visual_range: 60}
    dusk: {to_hit: 1, when_lit: 1, heat: 25, visual_range: 15}
    full_moon: {to_hit: 2, heat: 20, mp: 1, lights_the_way: true, visual_range: 10}
    moonless: {to_hit: 3, heat: 15, mp: 2, lights_the_way: true, visual_range: 5}
    pitch_black: {to_hit: 4, when_lit: 1, heat: 10, mp: 3, visual_range: 3}
  weather:
    clear: {visual_range: 60}
    light_rain: {platoon_to_hit: 1, visual_range: 30}
    light_snow: {platoon_to_hit: 1, visual_range: 30}
    moderate_rain: {to_hit: 1, visual_range: 20}
    moderate_snow: {to_hit: 1, visual_range: 20, in_a_gale: 15}
    heavy_rain: {to_hit: 1, visual_range: 15}
    snow_flurries: {to_hit: 1, visual_range: 15}
    gusting_rain: {to_hit: 1, visual_range: 10}
    heavy_snow: {to_hit: 1, visual_range: 10}
    sleet: {to_hit: 1, visual_range: 10}
    downpour: {to_hit: 2, visual_range: 10}
    ice_storm: {visual_range: 10}
  fog:
    none: {visual_range: 60}
    light: {mp: 1, visual_range: 30}
    heavy: {to_hit: {energy: 1}, mp: 2, visual_range: 5}
  # `walk` and `jump` are the MP lost. A unit that the wind `grounds` cannot jump, and one that it `bars` cannot be in play.
  wind:
    calm: {}
    light_gale: {walk: {foot platoon: 1}}
    moderate_gale:
      to_hit: {missile: 1}
      walk: {foot platoon: 1, mounted platoon: 1}
      jump: {foot platoon: 1, mounted platoon: 1}
    strong_gale:
      to_hit: {missile: 2, ballistic: 1}
      walk: {foot platoon: 2, mounted platoon: 2, battle armour: 1}
      grounds: [foot platoon, mounted platoon]
    storm:
      to_hit: {missile: 3, ballistic: 2}
      walk: {battle armour: 1}
      grounds: &infantry [foot platoon, mounted platoon, battle armour]
      bars: [foot platoon, mounted platoon]
    tornado:
      to_hit: {ballistic: 3, energy: 2}
      no_shot: [missile]
      walk: {foot platoon: 2, mounted platoon: 2, battle armour: 2, hovercraft: 2, vtol: 2, vehicle: 2, mech: 2}
      grounds: *infantry
      bars: [foot platoon, mounted platoon, hovercraft, vtol]
    tornado_f4:
      to_hit: {energy: 3}
      no_shot: [missile, ballistic]
      no_running: true
      bars: [foot platoon, mounted platoon, battle armour, hovercraft, vtol, vehicle]
  lit_range: 45  # the visual range to a lit target, when it is not day
  searchlight_range: 30
  battle_armor_searchlight_range: 10
  infantry_sees: [[60, 30], [30, 15], [20, 10], [15, 8], [10, 5], [5, 2], [3, 1]]  # a visual range, and infantry's

mines:
  goes_off: [9, 9, 8, 8, 7, 7]  # on 2D6, for densities of 5, 10... 30
  for_infantry: 1  # more
  for_hovercraft: 12

turn:  # of a playtest
  extra_units_first: false  # the larger side moves its extra units first, and not last
  walk_on: false  # a unit with no hex and no deployment zone comes on from its home edge as it moves
  flamers_heat: false  # a flamer heats a 'Mech by as much as it damages it
  probes: {light: 3, beagle: 4, clan: 5, bloodhound: 8}  # how far away each finds hidden units
