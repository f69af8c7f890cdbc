# Epic Warpath as it was previewed. The sizes of the templates, and the die for direct fire, are ours.
based_on: warpath
shooting:
  indirect_needs_overwatch: unseen
  secondary_splits: [vehicle, super-heavy]
blast:
  direct: {template: 40mm, scatter: [0, 0, 0, 0, 0, 0, 1, 2], first_scatters: true, rolls_to_hit: false}
  indirect: {template: 75mm, rolls_to_hit: false}
