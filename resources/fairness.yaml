# The shares of ground that the fairness report compares, in the order in which it measures them.
#   weight: in the verdict; negative where less is better
#   least: the smallest difference that matters
#   has: what a side with the edge has
#   share: what the figure is a share of

seen:
  title: Zone in enemy sight
  weight: -1
  least: 0.05
  has: the better hidden zone
  share: of its zone is in sight of the enemy's

view:
  title: Table in sight of the zone
  weight: 1
  least: 0.05
  has: the wider view
  share: of the table is in sight of its zone

shot:
  title: Zone under fire on turn one
  weight: -1
  least: 0.05
  has: the safer first turn
  share: of its zone can be shot at

cover:
  title: Cover near the zone
  weight: 2
  least: 0.02
  has: more cover
  share: of the ground near its zone gives cover

high ground:
  title: High ground near the zone
  weight: 4
  least: 0.02
  has: more high ground
  share: of the ground near its zone is high
