# The 2026 Core Rules, as far as they are known to differ. Not checked against the book.
based_on: total-warfare
sight:
  surface_blocks: false
movement:
  backward_climb: 1
  paved_climb_discount: 1
  lame_runs: true
  rolls: {stand: -1, water: 0}
  mech:
    runs_into_water: true
    costs:
      water: [1, 2]
    rolls_walking: [rubble]
    skids: false
  tracked: &vehicle {climbs_backward: false, discount_off_road: false}
  wheeled: *vehicle
  hover: *vehicle
  foot: *vehicle
  tracked_platoon: *vehicle
  wheeled_platoon: *vehicle
  hover_platoon: *vehicle
shots:
  one_arm_props: true
  legless_is_immobile: true
  under_water_bands_worse: true
  traits:
    mrm: {to_hit: -1, cluster_roll: [-1, -1, -1]}
    thunderbolt: {halved_inside_minimum: false}
    extended: {halved_inside_minimum: false}
    atm: {group_damage: 6}
    bombast: {charges: [[8, 0, 6], [12, 1, 9], [16, 2, 12]]}  # its damage, with the modifier and the heat
turn:
  extra_units_first: true
  walk_on: true
  flamers_heat: true
