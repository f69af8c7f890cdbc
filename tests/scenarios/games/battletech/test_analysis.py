"""Each analysis against a slow, plain loop over the single answers."""

import heapq
import random
from itertools import product

import pytest

from defilade.scenarios import (
    Facing,
    Hex,
    ScenarioError,
    arcs,
    ask,
    exposure,
    los,
    positions,
    reach,
    shot,
    threat,
    with_rules,
)
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.designs.unit_types import UnitKind
from defilade.scenarios.designs.weapon_table import find_weapon_type
from defilade.scenarios.games.battletech.analysis.covered_route import covered_route
from defilade.scenarios.games.battletech.analysis.rule_sets import compare_rules
from defilade.scenarios.games.battletech.rules.arcs import Twist
from defilade.scenarios.games.battletech.rules.hits import Hit, mean_damage
from defilade.scenarios.games.battletech.rules.shots import Engagement
from defilade.scenarios.games.battletech.rules.weapon_rules import under_rules
from defilade.scenarios.maps.hex.places import HexZone
from support import at, hex_scenario, unit

TERRAIN = (
    *("light woods", "heavy woods", "level 1", "level 1", "level 2", "level 1, light woods", "level 3"),
    *("water 1", "water 2", "rough", "light smoke", "level -1"),
)
GUNS = [
    {"name": "Medium Laser", "mount": "LA", "range": [1, 2, 3]},
    {"name": "LRM 10", "mount": "RT", "min_range": 2, "range": [2, 4, 5]},
    {"name": "Small Laser", "mount": "CT", "rear": True},
    {"name": "SRM 2", "mount": "LL", "range": [1, 2, 3]},
]
TANK = [{"name": "AC/5", "mount": "turret", "range": [1, 3, 4]}, {"name": "Machine Gun", "mount": "left"}]
# From the cluster table, by hand: the missiles on 2 to 12, times the ways to roll each, over 36.
MEAN_HIT = {
    "Medium Laser": 5,
    "LRM 10": 227 / 36,
    "Small Laser": 3,
    "SRM 2": 2 * 51 / 36,
    "AC/5": 5,
    "Machine Gun": 2,
}
MOVERS = (
    {"walk": 2, "jump": 2, "torso_jets": 1, "weapons": GUNS},
    {"walk": 2, "kind": "prone", "run": 4, "weapons": GUNS},
    {"walk": 2, "motive": "hover", "weapons": TANK},
)
CASES = [
    (8, "core"),
    (9, "primer"),
    (1, "total-warfare"),
    (2, "core"),
    (3, "primer"),
    (4, "core"),
    (5, "total-warfare"),
    (6, "total-warfare"),
]


def random_map(seed, rules="total-warfare", size=(6, 6)):
    dice = random.Random(seed)
    labels = [f"{x:02}{y:02}" for x in range(1, size[0] + 1) for y in range(1, size[1] + 1)]
    dice.shuffle(labels)
    hexes = {label: dice.choice(TERRAIN) for label in labels[2 : len(labels) * 6 // 10]}
    mover = unit(labels[0], dice.choice(list(Facing)).name, name="Mover", gunnery=3, **MOVERS[seed % 3])
    enemy = unit(
        labels[1], dice.choice(list(Facing)).name, name="Enemy", hexes_moved=3, moved="run", weapons=GUNS
    )
    return hex_scenario(hexes, size, rules, Blue=[mover], Red=[enemy])


def moves(scenario, mover):
    for mode in MoveMode:
        within = reach(scenario, mover, mode=mode)
        for place, facing in product(within.costs, Facing):
            if route := within.route(place, facing):
                yield route


def volley(scenario, attacker, target):
    """The lowest to-hit number, and the most damage that one twist gives."""
    engagement = Engagement(scenario, attacker, target)
    by_twist = [[engagement.shot(weapon, twist) for weapon in attacker.weapons] for twist in Twist]
    numbers = [s.to_hit for shots in by_twist for s in shots if s.to_hit is not None]
    return min(numbers, default=None), max(
        sum(s.chance * MEAN_HIT[s.weapon.name] for s in shots) for shots in by_twist
    )


def hit_of(figures):
    return Hit(under_rules(figures, hex_scenario().rules.shots))


def groups(hit, struck):
    return [strike.points for strike in hit.strikes(struck)]


def test_missiles_strike_by_the_cluster_table_and_are_located_in_groups():
    lrm, srm, streak, ppc = (
        hit_of(find_weapon_type(name)) for name in ("LRM 20", "SRM 6", "Streak SRM 4", "PPC")
    )
    assert [lrm.struck(20, roll) for roll in (2, 4, 7, 9, 12)] == [6, 9, 12, 16, 20]
    assert (groups(lrm, 12), groups(srm, 3), groups(ppc, 1)) == ([5, 5, 2], [2, 2, 2], [10])
    assert (mean_damage(srm), mean_damage(streak)) == (8, 8)


@pytest.mark.parametrize(("seed", "rules"), CASES[:4])
def test_exposure_counts_the_hexes_that_see_each(seed, rules):
    scenario = random_map(seed, rules, (7, 6)).replace(zones=(HexZone(name="Top", edge="north", depth=2),))
    sees = {(a, b): los(scenario, a, b).visible for a, b in product(scenario.map, repeat=2) if a != b}
    for options, counts in (
        ({}, lambda a, b: True),
        ({"range": 3}, lambda a, b: a.distance(b) <= 3),
        ({"zone": "top"}, lambda a, b: a.y < 2),
    ):
        expected = {b: sum(sees.get((a, b), 0) and counts(a, b) for a in scenario.map) for b in scenario.map}
        assert exposure(scenario, **options).seen_from == expected
    assert 0.1 < sum(sees.values()) / len(sees) < 0.9


@pytest.mark.parametrize(("seed", "rules"), CASES)
def test_threat_is_the_best_shot_after_any_move(seed, rules):
    scenario = random_map(seed, rules)
    ends, found = [route.end for route in moves(scenario, "Mover")], threat(scenario, "blue")
    to_hit, damage, rear = {}, {}, {}
    for place in random.Random(seed).sample(list(scenario.map), 14):
        for end in ends:
            number, expected = volley(scenario, end, unit(place))
            if number is not None:
                to_hit[place] = min(to_hit.get(place, number), number)
                damage[place] = max(damage.get(place, 0), expected)
            if number is not None and number <= 12:
                rear.setdefault(place, set()).update(
                    f.name for f in Facing if arcs(scenario, unit(place, f.name), end.at).side_hit == "rear"
                )
        assert found.to_hit.get(place) == to_hit.get(place)
        assert found.damage.get(place) == pytest.approx(damage.get(place))
        assert set(found.rear.get(place, ())) == rear.get(place, set())
        for shooter in found.shooters(place):
            assert volley(scenario, shooter.unit, unit(place))[1] == pytest.approx(damage[place])
    assert to_hit


def test_the_threats_of_a_force_add_up():
    laser = {"walk": 0, "weapons": ["Medium Laser"]}
    scenario = hex_scenario(Red=[unit("0502", "S", name="A", **laser), unit("0510", name="B", **laser)])
    answer = ask(scenario, {"ask": "threat", "side": "Red"})
    # Three hexes from A is short range, and five from B is medium: 4+ and 6+.
    assert answer["to_hit"]["0505"] == shot(scenario, "A", "0505", "Medium Laser").to_hit == 4
    assert answer["damage"]["0505"] == pytest.approx(5 * (33 + 26) / 36)
    assert answer["rear"]["0505"] == ["N", "S"]


@pytest.mark.parametrize(("seed", "rules"), CASES)
def test_positions_are_every_place_and_facing_in_its_best_mode(seed, rules):
    scenario, expected = random_map(seed, rules), {}
    enemy = scenario.unit("Enemy")
    for route in moves(scenario, "Mover"):
        end = route.end
        figures = volley(scenario, end, enemy)[1], volley(scenario, enemy, end)[1]
        expected.setdefault((end.at, end.facing), {})[end.moved] = figures
    found = positions(scenario, "Mover", "Enemy")
    assert sorted(p[:2] for p in found) == sorted(expected)
    for position in found:
        by_mode = expected[position[:2]]
        assert (position.dealt, position.taken) == pytest.approx(by_mode[position.mode])
        assert position.dealt - position.taken == pytest.approx(max(a - b for a, b in by_mode.values()))
    gains = [round(p.dealt - p.taken, 6) for p in found]
    assert gains == sorted(gains, reverse=True)


def test_positions_count_the_move_and_if_asked_every_enemy():
    armed = {"weapons": ["Medium Laser"], "walk": 3, "run": 0}
    red = [unit("0508", name="Near", **armed), unit("0509", name="Far", **armed)]
    scenario = hex_scenario(Blue=[unit("0502", "S", name="Me", **armed)], Red=red)
    for everyone, rolls in ((False, 30), (True, 30 + 21)):
        answer = ask(scenario, {"ask": "positions", "from": "Me", "to": "Near", "all_enemies": everyone})
        (ahead,) = (p for p in answer["positions"] if (p["at"], p["facing"]) == ("0505", "S"))
        # Walking three hexes costs its shot +1, and earns +1.
        assert (ahead["mode"], ahead["dealt"], ahead["taken"]) == (
            "walk",
            pytest.approx(5 * 30 / 36),
            pytest.approx(5 * rolls / 36),
        )


def plain_journey(scenario, goal, watched):
    start = scenario.unit("Mover")
    queue, done, order = [((0, 0, 0), 0, start)], set(), 0
    while queue:
        (seen, turns, mp), _, mover = heapq.heappop(queue)
        if (key := (mover.at, mover.facing, mover.kind)) in done:
            continue
        if mover.at == goal:
            return seen, turns, mp
        done.add(key)
        for route in moves(scenario, mover):
            if route.steps:
                order += 1
                heapq.heappush(
                    queue, ((seen + (route.end_at in watched), turns + 1, mp + route.mp), order, route.end)
                )
    return None


@pytest.mark.parametrize(("seed", "rules"), CASES)
def test_a_covered_route_ends_fewest_turns_in_sight(seed, rules):
    scenario = random_map(seed, rules)
    mover = scenario.unit("Mover")
    goal = max(
        (h for h in scenario.map if not scenario.unit_at(h) and not scenario.map[h].features),
        key=mover.at.distance,
    )
    upright = mover.replace(kind=UnitKind.of(mover.type)).model_dump(exclude_defaults=True, mode="json")
    watched = {h for h in scenario.map if los(scenario, "Enemy", upright | {"at": h}).visible}
    found = covered_route(scenario, mover, [goal])
    covered, cheapest = plain_journey(scenario, goal, watched), plain_journey(scenario, goal, ())
    assert covered == (found.covered and (found.covered.seen, len(found.covered.turns), found.covered.mp))
    assert cheapest == (found.cheapest and (0, len(found.cheapest.turns), found.cheapest.mp))


def test_a_covered_route_goes_behind_the_ridge():
    ridge = {f"{x:02}04": "level 3" for x in range(3, 15)}
    scenario = hex_scenario(
        ridge, Blue=[unit("0105", "SE", name="Me", walk=2)], Red=[unit("0815", name="Eye")]
    )
    found = covered_route(scenario, scenario.unit("Me"), [at("1605")])
    assert found.covered.seen < found.cheapest.seen
    assert len(found.covered.turns) > len(found.cheapest.turns)
    assert found.covered.turns[-1].end_at == found.cheapest.turns[-1].end_at == at("1605")


@pytest.mark.parametrize("seed", [3, 6])
def test_rule_sets_differ_just_where_their_answers_do(seed):
    scenario = random_map(seed)
    mover, differences = scenario.unit("Mover"), 0
    for name, mode in (("core", MoveMode.RUN), ("primer", MoveMode.JUMP)):
        other = with_rules(scenario, name)
        found = compare_rules(scenario, mover, mode, other.rules)
        own, theirs = (reach(each, mover, mode=mode).costs for each in (scenario, other))
        for place in scenario.map:
            differs = own.get(place) != theirs.get(place)
            assert (found.only_own[place], found.only_other[place]) == (
                differs and place not in theirs,
                differs and place not in own,
            )
            assert (place in found.moves) == differs
            verdicts = [los(each, mover, place).verdict for each in (scenario, other)]
            assert found.sight[place] == (place != mover.at and verdicts[0] != verdicts[1])
        differences += len(found.moves) + len(found.sights)
    assert differences


def test_a_difference_between_rule_sets_has_its_reason():
    scenario = hex_scenario({"0504": "water 1"}, Blue=[unit("0503", "S", name="Me")])
    found = compare_rules(scenario, scenario.unit("Me"), MoveMode.RUN, with_rules(scenario, "core").rules)
    own, core = found.moves[Hex(4, 3)]
    assert (own.verdict, own.reasons[0].text) == (
        "out of reach",
        "0504 is closed: a 'Mech cannot run into water",
    )
    assert core.verdict == "3 MP"


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"ask": "threat", "side": "Bleu"}, "did you mean 'Blue'"),
        ({"ask": "exposure", "zone": "Top"}, "there is no zone 'Top'"),
        ({"ask": "exposure", "range": -1}, "at least 0"),
        ({"ask": "positions", "from": "Mover", "to": "Mover"}, "its own target"),
        ({"ask": "positions", "from": "Mover", "to": "Enemy", "all_enemies": "maybe"}, "true or false"),
    ],
)
def test_a_bad_question_names_its_fault(question, message):
    with pytest.raises(ScenarioError, match=message):
        ask(random_map(1), question)


@pytest.mark.parametrize(
    ("weapon", "mean", "located"),
    [
        ({"name": "Blue Streak"}, 8, [5, 3]),
        ({"name": "Home-made SRM"}, 8, [5, 3]),
        ({"name": "Darts", "traits": ["streak"], "group": 3}, 12, [6, 2]),
        ({"name": "Streak SRM 6"}, 12, [2, 2, 2, 2]),
        ({"name": "Streak SRM 6", "traits": "none", "group": 0}, 8, [5, 3]),
    ],
)
def test_a_weapons_figures_decide_its_rules_and_its_name_does_not(weapon, mean, located):
    launcher = weapon | {"range": "3/6/9", "damage": 2, "cluster": 6}
    figures = unit("0101", weapons=[launcher]).weapons[0].figures
    assert (mean_damage(hit_of(figures)), groups(hit_of(figures), 4)) == (mean, located)
