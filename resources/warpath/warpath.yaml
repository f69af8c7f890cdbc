# Epic Warpath. Any figure here can be changed in a scenario's `rules`. Lengths are inches unless they name a unit.
# "Ours" marks what the published rules leave open.
terrain:
  # `difficult` and `closed` list the types of unit that it is so for; `covers`, those in cover when wholly inside.
  building:
    height: 4
    difficult: []
    closed: [bike, vehicle, super-heavy]
    covers: &all [infantry, heavy-infantry, walker, bike, vehicle, super-heavy]
    armour: 1
  ruins:
    height: 4
    difficult: [bike, vehicle, super-heavy]
    closed: []
    covers: [infantry, heavy-infantry, walker, bike, vehicle]
    armour: 0
  woods: {height: 4, difficult: [walker, bike, vehicle, super-heavy], closed: [], covers: *all, armour: 0}
  hill: {height: 3, difficult: [], closed: [], covers: [], armour: 0}
  crater: &broken
    height: 0
    difficult: [bike, vehicle]
    closed: []
    covers: [infantry, heavy-infantry, walker, bike]
    armour: 0
  rubble: *broken
  marsh: &wet
    height: 0
    difficult: [infantry, heavy-infantry, walker, super-heavy]
    closed: [bike, vehicle]
    covers: []
    armour: 0
  river: *wet
  ford: {height: 0, difficult: [bike, vehicle], closed: [], covers: [], armour: 0}  # ours
  road: {height: 0, difficult: [], closed: [], covers: [], armour: 0}
  low-wall: {height: 1, difficult: [walker, bike, vehicle], closed: [], covers: [], armour: 0}
  high-wall: {height: 2, difficult: [infantry, heavy-infantry, walker], closed: [bike, vehicle], covers: [], armour: 0}

# For a unit that gives no figure of its own. The sizes are ours, and so are the speeds of all but infantry.
types:
  infantry: {base: 25mm, hull: [50mm, 30mm], uses_hull: false, height: 2, speed: [5, 8]}
  heavy-infantry: {base: 25mm, hull: [50mm, 30mm], uses_hull: false, height: 2, speed: [5, 8]}
  walker: {base: 40mm, hull: [50mm, 30mm], uses_hull: false, height: 3, speed: [6, 9]}
  bike: {base: 25mm, hull: [50mm, 30mm], uses_hull: false, height: 2, speed: [10, 16]}
  vehicle: {base: 50mm, hull: [50mm, 30mm], uses_hull: true, height: 3, speed: [8, 12]}
  super-heavy: {base: 100mm, hull: [100mm, 60mm], uses_hull: true, height: 6, speed: [6, 9]}

sight:
  woods_depth: 2  # a line is stopped by more woods than this
  overlook: 3  # an obstacle this much lower than the higher end has no effect

movement:
  enemy_gap: 1
  link: 1  # coherency: bases form one group by links this long...
  spread: 6  # ...and no two are further apart than this
  road_bonus: [3, 6]  # advance, sprint
  road_users: [bike, vehicle]
  anti_grav: 4  # the highest terrain that each keyword crosses
  strider: 3
  bases_per_square_inch: 0.75  # in a building

shooting:
  cover: -1
  stealthy: -1
  pinned: -1
  absorbed: 2  # damage, by each resilience token
  indirect_hit: 5+
  indirect_needs_overwatch: always  # or unseen, or never
  primary_splits: *all  # the types whose weapons with that keyword may take a second target
  secondary_splits: []

blast:
  # `scatter` lists the faces of the die, 0 for on target. Further templates always roll it.
  direct: {template: 60mm, scatter: &die [0, 0, 0, 3, 3, 4, 5, 6], first_scatters: false, rolls_to_hit: true}
  indirect: {template: 60mm, scatter: *die, first_scatters: true, rolls_to_hit: true}

nerve: 5+  # to shake off a pin, or to keep a base after losing an assault
