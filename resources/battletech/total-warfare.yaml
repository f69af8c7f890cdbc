# The standard BattleTech rules. Any figure here can be changed in a scenario's `rules`.
# A list gives a terrain's levels 1, 2, 3..., and its last figure holds from there on.
sight:
  heights:  # the sight level above the unit's feet
    {mech: 2, prone: 1, vehicle: 1, infantry: 1, battle_armor: 1, gun_emplacement: 1}
  smoke_height: 2
  fields_height: 1
  woods:
    points: {woods: [1, 2, 3], jungle: [1, 2, 3], smoke: [1, 2, 1, 2, 1]}
    points_per_modifier: 1
    blocks_at: 3
    protects_target: true  # the points of the target's own hex count too, but never block
  industry: {points: {heavy_industrial: 1}, points_per_modifier: 1, blocks_at: 3, protects_target: false}
  fields: {points: {planted_fields: 1}, points_per_modifier: 2, blocks_at: 6, protects_target: false}
  partial_cover: 1
  surface_blocks: true  # submerged and dry units cannot see each other

movement:
  turn: 1  # MP for one hex side
  stand_up: 2
  backward_climb: 0  # levels that a unit may change going backward, with a piloting roll
  paved_climb_discount: 0
  through_friends: true
  jump_pays_for: []  # terrain whose cost a jump pays where it lands
  mech:
    max_climb: 2  # levels in one move, up or down
    climb_cost: 1  # MP a level
    climbs_buildings: true
    climbs_cliffs: true
    rides_on_water: false
    runs_into_water: false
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
    rolls_walking: [rubble, water]  # entering these needs a piloting roll
    rolls_running: [rubble, water]
  tracked: &vehicle
    max_climb: 1
    climb_cost: 2
    climbs_buildings: false
    climbs_cliffs: false
    rides_on_water: false
    runs_into_water: true
    costs: &vehicle_costs
      <<: *costs
      woods: [1, closed]
      jungle: closed
      rough: [1, closed]
      rubble: [1, 1, 1, 1, 1, closed]
      water: closed
      swamp: 2
      magma: [0, closed]
    rolls_walking: []
    rolls_running: []
  wheeled:
    <<: *vehicle
    costs:
      <<: *vehicle_costs
      woods: closed
      rough: closed
      rubble: closed
      snow: [1, closed]
      magma: closed
      sand: 1
  hover:
    <<: *vehicle
    rides_on_water: true
    costs:
      <<: *vehicle_costs
      woods: closed
      water: 0
      rapids: 0
      ice: 0
      snow: 0
      mud: 0
      swamp: 0

shots:
  attacker_moved: {stand: 0, walk: 1, run: 2, jump: 3}
  target_moved: [3, 5, 7, 10, 18, 25]  # hexes moved that earn +1, +2, +3...
  target_jumped: 1
  range: [0, 2, 4]  # short, medium, long
  prone_adjacent: -2
  prone_distant: 1
  torso_twist: true
