# The 2026 Core Rules, as far as they are known to differ. Not checked against the book.
based_on: total-warfare
sight:
  surface_blocks: false
movement:
  backward_climb: 1
  paved_climb_discount: 1
  mech:
    runs_into_water: true
    costs:
      water: [1, 2]
    rolls_walking: [rubble]
