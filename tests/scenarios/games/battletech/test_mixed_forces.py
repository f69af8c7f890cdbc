"""The analyses and the routes of every kind of unit, in small towns, against the plain single answers."""

import heapq
import random
import re
from collections import defaultdict
from functools import cache
from itertools import combinations, count, product

import pytest
from lanes import PLATOON, SUITS, TANK, VTOL, texts

from defilade.resources import FOLDER
from defilade.scenarios import Facing, exposure, fairness, load, los, positions, reach, shot, threat
from defilade.scenarios.games.battletech.analysis.covered_route import covered_route
from defilade.scenarios.games.battletech.rules import movement
from defilade.scenarios.games.battletech.rules.arcs import Twist
from defilade.scenarios.games.battletech.rules.buildings import building_target
from defilade.scenarios.games.battletech.rules.hits import Victim, mean_damage
from defilade.scenarios.games.battletech.rules.placement import elevations_for
from defilade.scenarios.games.battletech.rules.shots import Engagement, best, engagements
from defilade.scenarios.games.battletech.rules.spotters import spotters_for
from defilade.scenarios.games.battletech.rules.stance import Figure, elevation_of
from defilade.scenarios.games.battletech.rules.viewshed import viewshed
from defilade.scenarios.maps.hex.places import HexObjective
from support import at, hex_scenario, unit

FIXED = {
    **{"0202": "medium building height 2 S", "0203": "medium building height 3 N SE"},
    **{"0304": "medium building height 1 NW", "0402": "water 1, bridge height 1 N S"},
}
TERRAIN = ("clear", "clear", "light woods", "level 1", "level 2", "rough", "road", "water 1", "light smoke")
LRM = {"name": "LRM 10", "mount": "RT", "min_range": 1, "range": [1, 3, 5]}
MECH = {"heat_sinks": 4, "tons": 30, "weapons": [LRM, {"name": "Large Laser", "mount": "LA"}]}
TURRET = [{"name": "Machine Gun", "mount": "turret"}]
MOVERS = {
    "platoon": PLATOON | {"at": "0202", "elevation": 1, "walk": 2, "weapons": ["Auto-Rifle"]},
    "carriers": PLATOON | {"at": "0302", "motive": "tracked", "walk": 2, "weapons": ["Auto-Rifle"]},
    "suits": SUITS | {"at": "0302", "jump": 2, "stealth": "mimetic", "weapons": ["BA SRM 2"]},
    "vtol": VTOL
    | {"at": "0302", "elevation": 1, "walk": 2, "weapons": [{"name": "SRM 2", "mount": "front"}]},
    "gun": {"at": "0304", "kind": "gun_emplacement", "weapons": TURRET},
    "prone": MECH | {"at": "0302", "kind": "prone", "walk": 2, "searchlight": True},
    "hot": MECH | {"at": "0401", "walk": 3, "heat": 6, "jump": 1},
    "indoors": TANK | {"at": "0203", "elevation": 0, "walk": 2, "searchlight": True, "weapons": TURRET},
}
ENEMIES = (
    MECH | {"at": "0404", "heat": 21, "searchlight": True},
    PLATOON | {"at": "0203", "elevation": 1, "weapons": ["Auto-Rifle"]},
    VTOL | {"at": "0303", "elevation": 2, "hexes_moved": 3, "moved": "walk", "weapons": TURRET},
)
every_mover = pytest.mark.parametrize("name", MOVERS)


def town(name, variant=0):
    seed = list(MOVERS).index(name) + variant
    dice, mover, enemy = random.Random(seed), MOVERS[name], ENEMIES[seed % 3]
    free = {f"0{x}0{y}" for x, y in product(range(1, 5), repeat=2)} - {
        mover["at"],
        enemy["at"],
        "0101",
        "0104",
    }
    blue = [
        mover | {"name": "Mover", "facing": dice.choice(list(Facing)).name},
        SUITS | {"name": "Eye", "at": "0104"},
    ]
    red = [enemy | {"name": "Enemy"}, TANK | {"name": "Scout", "at": "0101", "moved": "run"}]
    hexes = {label: dice.choice(TERRAIN) for label in sorted(free)} | FIXED
    scenario = hex_scenario(hexes, (4, 4), Blue=blue, Red=red)
    conditions = {"light": "full_moon" if seed % 2 else "dusk"}
    return scenario.replace(conditions=scenario.conditions.model_validate(conditions))


def routes(scenario, mover, via=()):
    """To every hex, elevation and facing."""
    for mode in mover.modes:
        within = movement.reach(scenario, mover, mode, via)
        for place in within.costs:
            for (elevation, costs), facing in product(within.stops_in(place).items(), Facing):
                if costs[facing] is not None:
                    yield within.route(place, facing, elevation), (place, elevation, facing, costs[facing])


def ends(scenario):
    mover = scenario.unit("Mover")
    moved = [route.end for route, _ in routes(scenario, mover) if route.steps]
    return [mover, *moved]


def penalty(heat):
    return heat // 5, sum(heat >= least for least in (8, 13, 17, 24))


def volley(scenario, attacker, target, occupant=None):
    """The lowest number, and the most damage of any subset of the weapons that brings no new heat penalty."""
    engagement = Engagement(scenario, attacker, target, scenario.friends_of(attacker.name))
    moving = {"stand": 0, "walk": 1, "run": 2, "jump": max(3, attacker.hexes_moved)}[attacker.moved]
    numbers, most = [], 0
    for twist in Twist if engagement.can_twist else [Twist.NONE]:
        shots = [s for weapon in attacker.weapons if (s := engagement.shot(weapon, twist)).to_hit is not None]
        for fired in (each for size in (1, 2) for each in combinations(shots, size)):
            heat = attacker.heat + moving + sum(s.figures.heat for s in fired)
            if attacker.cooling is None or penalty(heat - attacker.cooling) <= penalty(attacker.heat):
                numbers += [s.to_hit for s in fired]
                most = max(most, sum(s.chance * mean_damage(s.hit, occupant) for s in fired))
    return min(numbers, default=None), most


def harm(scenario, attacker, target):
    """Infantry inside a building may be better hurt through its walls."""
    terrain, most = scenario.map[target.at], volley(scenario, attacker, target)[1]
    if target.type.is_infantry and elevation_of(scenario.map, target) < terrain.building_height:
        inside = Victim.of(target, terrain), terrain
        return max(most, volley(scenario, attacker, building_target(scenario, target.at), inside)[1])
    return most


@every_mover
def test_threat_is_the_best_shot_after_any_move(name):
    scenario = town(name, 1)
    found, moved = threat(scenario, "Blue"), ends(scenario)
    moved = [end for end in moved if not end.type.is_infantry or end.facing is moved[0].facing]
    for place in (at("0103"), at("0404"), at("0202")):
        target = unit(place)
        numbers, damages = zip(*(volley(scenario, end, target) for end in moved), strict=True)
        assert found.to_hit.get(place) == min((n for n in numbers if n is not None), default=None)
        assert found.damage.get(place, 0) == pytest.approx(max(damages))
    assert found.to_hit


@pytest.mark.parametrize("variant", [0, 1])
@every_mover
def test_positions_are_the_best_mode_and_elevation_of_each_place(name, variant):
    scenario, by_place = town(name, variant), defaultdict(list)
    enemy = scenario.unit("Enemy")
    for end in ends(scenario):
        by_place[end.at, end.facing].append(end)
    found = positions(scenario, "Mover", "Enemy")
    assert sorted(position[:2] for position in found) == sorted(by_place)
    for position in found[:: len(found) // 8 + 1]:
        figures = {
            (end.moved, elevation_of(scenario.map, end)): (
                harm(scenario, end, enemy),
                harm(scenario, enemy, end),
            )
            for end in by_place[position[:2]]
        }
        assert (position.dealt, position.taken) == pytest.approx(figures[position.mode, position.elevation])
        assert position.dealt - position.taken == pytest.approx(max(a - b for a, b in figures.values()))


@pytest.mark.parametrize("kind", ["infantry", "prone", "gun_emplacement"])
def test_exposure_of_other_kinds(kind):
    scenario = town("hot")
    units = [unit(place, kind=kind) for place in scenario.map]
    seen_from = dict.fromkeys(scenario.map, 0)
    for one, other in combinations(units, 2):
        if los(scenario, one, other).visible:
            seen_from[one.at] += 1
            seen_from[other.at] += 1
    assert exposure(scenario, kind=kind).seen_from == seen_from


def plain_journey(scenario, start, goal, is_watched):
    """The least (turns ended in sight, turns, MP). Once it has set out, its friends are not in its way."""
    later = scenario.replace(
        sides=tuple(s.replace(units=s.units[:1]) if s.name == "Blue" else s for s in scenario.sides)
    )
    order, best, done = count(1), {}, set()
    queue, enters = [((0, 0, 0), 0, start)], start.elevation == 0
    while queue:
        (seen, turns, mp), _, mover = heapq.heappop(queue)
        state = mover.at, mover.elevation, mover.kind, mover.type.is_infantry or mover.facing
        if mover.at == goal:
            return seen, turns, mp
        if state in done or (mover.elevation or 0) > 4:
            continue
        done.add(state)
        for mode in mover.modes:
            within = movement.reach(later if turns else scenario, mover, mode, enters=enters)
            for end in within.ends():
                cost = seen + is_watched(end.at, end.elevation), turns + 1, mp + end.mp
                if end.rose and cost < best.get(end[:3], (99,)):
                    best[end[:3]] = cost
                    heapq.heappush(queue, (cost, next(order), within.after(end)))
    return None


@every_mover
def test_covered_routes_and_arrivals_take_the_fewest_turns(name):
    scenario, goal = town(name, 2), at("0104" if name == "hot" else "0401")
    mover = scenario.unit("Mover")
    upright = mover.replace(kind=mover.kind.of(mover.type))

    @cache
    def is_watched(place, elevation):
        there = upright.replace(at=place, elevation=elevation)
        return any(
            enemy.at == place or los(scenario, enemy, there).visible for enemy in scenario.enemies_of("Mover")
        )

    covered = covered_route(scenario, mover, [goal]).covered
    assert plain_journey(scenario, mover, goal, is_watched) == (
        covered and (covered.seen, len(covered.turns), covered.mp)
    )
    quickest = plain_journey(scenario.replace(sides=()), mover, goal, lambda *_: 0)
    race = fairness(scenario.replace(objectives=(HexObjective(letter="A", at=goal, radius=0),))).measures[-1]
    assert race.turns_by_unit["Blue"]["Mover"] == (quickest and quickest[1])


def check_step(hexmap, mover, before, step):
    place, elevation, facing = before
    rise = hexmap[step.at].level + step.elevation - hexmap[place].level - elevation
    if step.step in ("forward", "backward"):
        ahead = step.facing if step.step == "forward" else step.facing.opposite
        assert place.distance(step.at) == 1
        assert mover.type.is_infantry or (step.facing, place.side_toward(step.at)) == (facing, ahead)
        assert abs(rise) <= (0 if mover.flies or step.step == "backward" else 2 if mover.type.is_mech else 1)
    elif step.step == "jump":
        assert place.distance(step.at) <= 1
    else:
        assert (step.at, rise) == (place, {"up": 1, "down": -1}.get(step.step, 0))
        if step.step in ("left", "right"):
            assert step.facing is facing.turned(1 if step.step == "right" else -1)


@pytest.mark.parametrize("via", [(), (at("0303"),)])
@every_mover
def test_every_route_is_legal_and_adds_up_to_its_cost(name, via):
    scenario = town(name)
    hexmap, mover = scenario.map, scenario.unit("Mover")
    for route, (place, elevation, facing, mp) in routes(scenario, mover, via):
        before = mover.at, elevation_of(hexmap, mover), mover.facing
        for step in route.steps:
            check_step(hexmap, mover, before, step)
            before = step.at, step.elevation, step.facing
        hovers = [step.step for step in route.steps] == ["hover"]
        assert (before[:2], route.mp - hovers) == ((place, elevation), mp)
        assert before[2] is facing or (mover.type.is_infantry and not mp)
        assert elevation in elevations_for(scenario, mover, place)
        assert not route.steps or route.mode == "jump" or set(via) <= {step.at for step in route.steps}


@every_mover
def test_a_place_out_of_reach_has_a_true_reason(name):
    scenario = town(name)
    mover = scenario.unit("Mover")
    tireless = mover.replace(walk=20, run=20, heat=0)
    for mode, height in product(("stand", "walk", "run", "jump"), (None, "landed", -1, 0, 2, 60)):
        within, far = (reach(scenario, who, mode=mode, end_elevation=height) for who in (mover, tireless))
        for place in scenario.map:
            reasons, costs = texts(within.why_not(place, "S")), far.costs.get(place, [None] * 6)
            assert bool(reasons) == (within.costs.get(place, [None] * 6)[Facing.S] is None)
            first, case = "".join(reasons[:1]), (mode, height, reasons)
            if needs := re.search(r"needs (\d+) MP, and the unit has (\d+)", first):
                assert costs[Facing.S] == int(needs[1]) > int(needs[2]), case
            elif needs := re.search(r"needs more than (\d+) MP", first):
                assert costs[Facing.S] is None or costs[Facing.S] > int(needs[1]), case
                assert height in (None, "landed") or height in elevations_for(scenario, mover, place), case
            elif re.search("is closed|is occupied|A VTOL cannot", first):
                assert place not in far.costs, case


@every_mover
def test_the_parts_of_a_verdict_add_up(name):
    scenario, numbers = town(name, 1), 0
    targets = [
        unit(place, **keys) for place, keys in zip(scenario.map, [{}, SUITS, PLATOON, TANK] * 4, strict=True)
    ]
    targets += [unit(place, elevation=0, kind="prone", heat=25) for place in ("0202", "0203", "0304")]
    for target, weapon, spotter in product(targets, ("LRM 10", "HAG/20"), (None, "Eye")):
        fired = shot(scenario, "Mover", target, weapon, mount="turret", spotter=spotter)
        assert fired.reasons
        if fired.to_hit is not None:
            assert sum(part.value for part in fired.parts) == fired.to_hit
            numbers += 1
    assert numbers


@pytest.mark.parametrize("inward", [False, True])
def test_shading_equals_the_ruler_indoors(inward):
    scenario = town("hot")
    for (place, floor), kind, other_floor in product(
        (("0202", 0), ("0203", 2)), ("mech", "infantry"), (0, 1, 3)
    ):
        viewer = unit(place, kind="infantry", elevation=floor)
        figure = Figure.like(unit(place, kind=kind), other_floor)
        view = viewshed(scenario, viewer, figure, inward=inward)
        for there in {*map(at, FIXED), at("0101"), at("0303")} - {viewer.at}:
            pair = viewer, unit(there, kind=kind, elevation=figure.elevation_in(scenario.map[there]))
            assert view.terrain[there] == los(scenario, *(pair[::-1] if inward else pair)).terrain


def test_many_engagements_at_once_give_the_shots_of_each_alone():
    raid = load(FOLDER / "examples/night-raid.yaml")
    raiders, garrison = (side.units for side in raid.sides)
    found = engagements(raid, garrison, raiders) + engagements(raid, raiders[:1], garrison)
    for batched in found:
        alone = Engagement(
            raid, batched.attacker, batched.target, spotters_for(raid, batched.attacker)
        ).shots()
        assert [each.verdict for each in batched.shots()] == [each.verdict for each in alone]
        assert batched.best_shot().verdict == best(alone).verdict
    assert any(each.is_indirect for batched in found for each in batched.shots())
