# No game's rules: only what can be measured. Any figure here can be changed in a scenario's `rules`.
terrain:
  # `solid`: it is a block, and a model whose centre is on it stands on top. A piece that is not solid is an area,
  #   which is seen into and out of, but not through.
  # `closed`: no move enters it.
  building: {height: 4, solid: true, closed: true}
  ruins: {height: 4, solid: false, closed: false}
  woods: {height: 4, solid: false, closed: false}
  hill: {height: 3, solid: true, closed: false}
  crater: {height: 0, solid: false, closed: false}
  rubble: {height: 0, solid: false, closed: false}
  marsh: {height: 0, solid: false, closed: false}
  river: {height: 0, solid: false, closed: true}
  ford: {height: 0, solid: false, closed: false}
  road: {height: 0, solid: false, closed: false}
  low-wall: {height: 1, solid: true, closed: false}
  high-wall: {height: 2, solid: true, closed: true}

# Of a unit that gives none.
usual: {base: 25mm, height: 2, move: 6}

models_block_sight: true
enemy_gap: 0  # how far a move keeps from enemy bases

templates:
  - {name: Small blast, shape: circle, width: 3}
  - {name: Large blast, shape: circle, width: 5}
  - {name: Flame, shape: teardrop, length: 8, width: 2.75}
  - {name: Cone, shape: cone, length: 8, width: 6}
  - {name: Line, shape: line, length: 12, width: 1}
