# Alpha Strike. Any figure here can be changed in a scenario's `rules`. Lengths are inches unless they name a unit.
# "Ours" marks what the game leaves to the players' eyes, and "unconfirmed" what no source that we could read bears out.
turn:
  extra_units_first: false  # true moves the larger side's extra units early, as Aces does
  deploy_within: 10  # of its home edge, for a side with no deployment zone
  found_within: 2  # an enemy this near reveals a hidden unit; ours
  crippled_withdraw: false  # true makes a crippled unit end each move nearer to its home edge; how is ours
  leaves_within: 2  # it leaves when its centre is this near that edge; ours

modes:
  standstill: 1  # a shorter move than this is one
  minimum: 2  # at any cost, for any unit that can move at all
  sprinting: true  # an optional rule. That it forbids attacks and earns the usual TMM is unconfirmed.
  sprint: 1.5  # times the ground move, rounded up
  attacker: {standstill: -1, minimum: 0, ground: 0, jump: 2, sprint: 0, immobile: -1}  # infantry ignores these
  jumped: 1  # as a target, on top of its TMM
  immobile: -4  # as a target

# What adds to the target number. A list is for short, medium and long range.
shots:
  ranges: [6, 24, 42]
  by_range: [0, 2, 4]
  woods: 1
  partial_cover: 1
  fire_control_hit: 2  # each
  spotting: 1  # the attacker also spots
  industrial: 1  # an IM without AFC
  basic_fire_control: 1  # an SV with BFC
  no_fire_control: 2  # an SV with neither AFC nor BFC
  shield: 1  # the attacker has SHLD
  rear_weapons: 1
  battle_armour: 1
  airborne: 1
  large: -1  # LG, VLG or SLG
  stealth: [0, 1, 2]
  battle_armour_stealth: [1, 1, 2]
  mimetic: 3  # MAS, at a standstill or immobile
  light_mimetic: 2  # LMAS, likewise
  indirect: 1
  spotter_attacks: 1
  spotter_range: 42
  rear_width: 60  # degrees of the target's back. Exactly on a limit the target chooses, so that is no rear hit.

physical:
  reach: 1  # of a blow, on a table
  melee_reach: 2  # with MEL
  # What adds to the target number.
  blow: 0
  charge: 1
  from_above: 1
  swarm: 1
  platoon_swarm: 4
  # Damage.
  melee: 1  # more for a blow with MEL
  tsm: 1  # more for a blow with TSM, when hot
  charge_divisor: 8  # a charge does its inches times its size over this, rounded
  from_above_damage: 1  # more than a charge
  heavy_from: 3  # the size from which a target hurts what charges it, and a jumper falls hard
  recoil: 1  # to a unit that charges such a target
  fall: 1  # to a jumper that misses
  heavy_fall: 2

damage:
  rear: 1
  minimal_on: 4  # 0* does 1 on a D6 of this or more
  anti_missile: 1  # less for AMS
  shield: 1  # less for SHLD
  reflective: 1  # less for RFA, from an attacker without ENE
  flak_within: 2  # FLK hits a unit in the air on a miss by this much
  critical_on: 12  # a hit with this roll has one more critical roll
  resistant: 2  # CR takes this off a critical roll
  industrial_rolls: 2  # an IM rolls so often for each critical hit; unconfirmed
  mech: {2: ammo, 3: engine, 4: fire_control, 5: none, 6: weapon, 7: move, 8: weapon, 9: none, 10: fire_control, 11: engine, 12: destroyed}
  vehicle: {2: ammo, 3: stunned, 4: fire_control, 5: fire_control, 6: none, 7: none, 8: none, 9: weapon, 10: weapon, 11: destroyed, 12: engine}
  move_lost: 2  # when a vehicle is slowed, and at least this for a move hit
  tmm_lost: 1  # likewise
  # A vehicle that loses structure rolls 2D6.
  motive:
    modifiers: {t: 0, w: 1, h: 1, v: 2, g: 2}  # by the letter of its move
    armoured: -1  # ARS
    slowed_on: 9
    halved_on: 11
    stopped_on: 12
    crash: 1  # damage to a flier that is left with no move

heat:
  to_hit: 1  # for each level
  move: 2  # off the ground move, for each level
  tmm_from: 2  # the level from which the ground TMM is 1 lower
  tsm: 2  # more move for a hot 'Mech with TSM, which also loses nothing at level 1
  engine: 1  # in each turn that a 'Mech with an engine hit fires
  water: 1  # less for standing in it
  most_inflicted: 2  # by HT, in a turn

table:
  base: 1.25  # across; ours
  mech_height: 2  # ours
  other_height: 1  # ours
  # Of a piece that gives none; ours.
  heights:
    building: 2
    ruins: 2
    woods: 2
    hill: 1.5
    crater: 0
    rubble: 0
    marsh: 0
    river: 0
    ford: 0
    road: 0
    low-wall: 0.5
    high-wall: 1
  depth: 1  # of a river that gives no height; ours
  elevations: {v: 3, g: 1}  # of a VTOL and a WiGE that give none; ours
  # arc: 240 would give degrees. Without it, the arc is all that lies ahead of the back of the base; unconfirmed.
  sight:
    blocked_under: 0.333333333  # the share of the target that is seen
    cover_up_to: 0.666666667
    woods_block: 6  # this much of them
    woods_near: 2  # those within this of the attacker's base add nothing
  moves:
    counts_as: {woods: woods, crater: rough, marsh: rough, rubble: rubble, ruins: rubble}  # ours
    extra: {woods: 1, rough: 1, rubble: 1}  # for each inch
    free_for_infantry: [woods]
    closed: {woods: [w, h, g], rough: [w], rubble: []}  # by the letter of a unit's move; woods to a WiGE is ours
    shallow: 1  # the depth up to which water is
    shallow_water: 1  # for each inch
    deep_water: 3  # ours
    amphibious: 3  # with AMP, on the surface
    off_road: 1  # for a wheeled SV without ORO
    road_bonus: 2
    # For each inch up or down, and the greatest single step.
    mech_climb: 2
    mech_step: 2
    climb: 4  # of vehicles and infantry; unconfirmed
    step: 1
    mountain_step: 2  # with MTN
    air_climb: 2  # of a VTOL or a WiGE; unconfirmed
    jump_height: 0.5  # as a share of the jump

hexes:
  hex: 2  # across the ground
  level: 1  # of height; unconfirmed
  # What a board's terrain is played as: clear, rough, rubble, woods or impassable. Jungle, swamp and impassable are ours.
  # Roads, pavement, bridges, water and buildings need no line. Any other terrain is not played, and the verdict names it.
  terrain: {woods: woods, jungle: woods, rough: rough, swamp: rough, rubble: rubble, impassable: impassable}
  too_low_for_sight:  # so only a move names it
    [mud, sand, tundra, snow, ice, black_ice, rapids, magma, cliff_top, hazardous_liquid]

  # Sight. Heights are levels.
  mech_height: 2
  other_height: 1
  vtol_elevation: 3  # above the ground, roof or deck, of one that gives none; ours. A WiGE is at 1.
  woods_height: 2  # of other terrain that is played as woods; trees have the height that the map gives them
  woods_block: 3  # hexes that intervene; unconfirmed
  surface_blocks: true  # submerged and dry units cannot see each other; unconfirmed

  # Movement, in MP. A hex costs 1, and the rest is extra.
  extra: {rough: 1, rubble: 1, woods: 1}
  free_for_infantry: [woods]  # as buildings are
  closed: {wheeled: [rough, woods], hover: [woods], wige: [woods], vtol: [woods]}  # to fliers, below the treetops
  shallow_water: 1  # on the bed, at depth 1
  deep_water: 3
  amphibious: 4  # in all, for a hex of water
  buildings: [1, 2, 3, 4]  # light to hardened. Walls and fuel tanks are solid; ours.
  # MP for each level up or down, and the most levels in one step.
  mech_climb: {cost: 1, most: 2}
  ground_climb: {cost: 2, most: 1}  # vehicles, infantry and battle armour
  mountain_climb: {cost: 2, most: 2}  # with MTN
  wige_climb: {cost: 1, most: 1}  # it skims one level above the ground
  vtol_climb: {cost: 1, most: 9999}  # any
  submarine_climb: {cost: 1, most: 9999}
  road_bonus: 1  # tracked or wheeled, on roads throughout
  off_road: 1  # a wheeled SV without ORO
  jump_height: 1  # levels for each MP of a jump
