"""Sampled analyses against the exact single answers, with a bound on the error."""

import random

import numpy as np
import pytest
import shapely

from defilade.scenarios import aim, ask, blast, exposure, los, path, positions, shot, threat
from defilade.scenarios.maps.table.bases import Place
from support import box, rank, squad, table_scenario

RIFLES = {"name": "Rifles", "range": 9, "dice": 2}
KINDS = ("building", "woods", "ruins", "hill", "low-wall", "high-wall", "crater", "woods")


def random_table(seed, **sides):
    dice, pieces = random.Random(seed), []
    for number, kind in enumerate(KINDS):
        at = 9 + 4.5 * (number % 4) + dice.uniform(-1, 1), 6 + 12 * (number // 4) + dice.uniform(-3, 3)
        size = (4, 0.4) if "wall" in kind else (dice.uniform(2, 3.5), dice.uniform(2, 4))
        pieces.append({"kind": kind, "at": at, "size": size, "angle": dice.uniform(0, 180)})
    return table_scenario(*pieces, size=(32, 24), **sides)


def dot(point, base=0.01):
    return {"at": [point.real, point.imag], "base": base}


def some_points(grid, count, seed):
    return random.Random(seed).sample(list(np.ndindex(grid.points.shape)), count)


@pytest.mark.parametrize("seed", [1, 2])
def test_exposure_is_within_a_few_points_of_the_share_that_sees(seed):
    scenario = random_table(seed)
    found, errors = exposure(scenario), []
    watchers = random.Random(seed).sample(found.watchers.tolist(), len(found.watchers))
    for index in some_points(found.grid, 6, seed):
        target = dot(found.grid.points[index])
        share = np.mean([los(scenario, dot(each), target).sight != "blocked" for each in watchers])
        errors.append(abs(share - found.share[index]))
    assert max(errors) < 0.05
    assert found.share.min() < 0.3 < 0.7 < found.share.max()


def test_exposure_from_a_zone_leaves_dead_ground_behind_a_wall():
    zone = {"name": "West", "edge": "west", "depth": 4}
    scenario = table_scenario(box("high-wall", 10, 0, 11, 12), size=(24, 12))
    scenario = type(scenario).model_validate(scenario.to_data() | {"zones": [zone]})
    answer = ask(scenario, {"ask": "exposure", "zone": "West"})
    assert (answer["origin"], answer["step"]) == ([0.5, 0.5], 1)
    assert all(row == [1] * 10 + [0] * 14 for row in answer["share"])


@pytest.mark.parametrize("seed", [1, 2])
def test_move_and_shoot_agrees_with_trying_every_stand(seed):
    scenario = random_table(
        seed, Red=[squad("Gun", (15.5, 12), speed=[3, 5], weapons=[RIFLES | {"dice": 8}])]
    )
    found, gun = threat(scenario, "Red"), scenario.unit("Gun")
    lattice = [(15.5 + dx * 0.75, 12 + dy * 0.75) for dx in range(-4, 5) for dy in range(-4, 5)]
    rim = [(15.5 + 2.99 * np.cos(a), 12 + 2.99 * np.sin(a)) for a in np.arange(16) * np.pi / 8]
    stands = [
        scenario.with_unit("Gun", gun.replace(bases=(Place(*at),)))
        for at in lattice + rim
        if "advance" in path(scenario, gun, at).tokens
    ]
    wrong = threatened = 0
    for index in some_points(found.grid, 60, seed):
        target = dot(point := found.grid.points[index], 1)
        near = sorted(stands, key=lambda each: abs(complex(*each.unit("Gun").bases[0][:2]) - point))
        can = any(shot(each, "Gun", target, "Rifles").allowed for each in near)
        wrong, threatened = wrong + (can != (found.hits[index] > 0)), threatened + can
    assert wrong <= 6
    assert 15 < threatened < 50


def test_threat_in_the_open_is_speed_plus_range():
    red = squad("Gun", (10, 10), token="overwatch", weapons=[RIFLES])
    found = threat(table_scenario(box("crater", 14, 9, 16, 11), Red=[red]), "Red")
    hits, overwatch = (
        {x: grid[found.grid.nearest((x, 10.5))] for x in (15.5, 19.5, 20.5, 24.5, 25.5)}
        for grid in (found.hits, found.overwatch)
    )
    # Two dice hit on 5+, or on 6+ in the crater. The bases' edges add an inch to each distance.
    assert hits == pytest.approx({15.5: 0.75, 19.5: 1, 20.5: 1, 24.5: 1, 25.5: 0})
    assert overwatch == pytest.approx({15.5: 0.75, 19.5: 1, 20.5: 0, 24.5: 0, 25.5: 0})
    assert (
        found.assault.symmetric_difference(shapely.Point(10, 10).buffer(9)).area < 0.02 * found.assault.area
    )


def test_a_mortar_on_overwatch_covers_what_it_cannot_see():
    mortar = {"name": "Mortar", "range": 20, "keywords": ["blast", "indirect"]}
    scenario = table_scenario(
        box("building", 12, 0, 13, 36, height=8),
        Red=[squad("M", (2, 10), token="overwatch", weapons=[mortar])],
    )
    found = threat(scenario, "Red")
    behind = found.grid.nearest((18, 10))
    # It lands on a lone base three times in eight, and one die on 5+ with sustained gives 4/7 of a hit.
    assert (found.overwatch[behind], found.hits[behind]) == (pytest.approx(3 / 8 * 4 / 7), 0)


def test_a_unit_within_a_sprint_stands_in_the_assault_reach():
    scenario = table_scenario(Blue=[squad("Near", (14.5, 12.5))], Red=[squad("Mob", (10.5, 12.5))])
    assert threat(scenario, "Red").assault.contains(shapely.Point(14.5, 12.5))


def test_each_position_has_the_figures_of_a_shot_from_there():
    blue = squad("Me", *rank(12, 11, 2), speed=[3, 5], weapons=[RIFLES])
    scenario = random_table(3, Blue=[blue], Red=[squad("Foe", *rank(22, 11, 3), weapons=[RIFLES])])
    found = positions(scenario, "Me", "Foe")
    for position in found:
        there = scenario.with_unit("Me", position.unit)
        assert position.dealt == pytest.approx(shot(there, "Me", "Foe", "Rifles").mean)
        assert position.taken == pytest.approx(shot(there, "Foe", "Me", "Rifles").mean)
        assert (
            not position.ways
            or position.token == path(scenario, "Me", position.unit.bases[0][:2]).tokens[0]
            or position.token == "sprint"
        )
    gains = [round(p.dealt - p.taken, 6) for p in found]
    assert gains == sorted(gains, reverse=True)
    assert {p.token for p in found} == {"overwatch", "advance", "sprint"}
    assert all(p.dealt == 0 for p in found if p.token == "sprint")
    assert len(found) > 20 and gains[0] > gains[-1]


@pytest.mark.parametrize(
    ("fire", "bases", "bound"), [("direct", 1, 0.05), ("indirect", 1, 0.08), ("indirect", 3, 0.12)]
)
def test_the_heat_of_an_aim_point_is_near_its_exact_losses(fire, bases, bound):
    shell = {"name": "Shell", "range": 30, "keywords": ["blast", "indirect"]}
    blue = [
        squad("Gun", *rank(3, 11, bases), token="overwatch", weapons=[shell]),
        squad("Pal", *rank(17, 9, 3)),
    ]
    red = [squad("Mob", *rank(20, 9, 4), *rank(21.2, 9, 4)), squad("Few", *rank(25, 14, 2), armour=3)]
    scenario = table_scenario(box("building", 9, 14, 12, 18), size=(32, 24), Blue=blue, Red=red)
    found, errors, gains = aim(scenario, "Gun", "Shell", fire=fire), [], []
    near = [
        index for index in some_points(found.grid, 900, 1) if abs(found.grid.points[index] - (21 + 12j)) < 5
    ]
    for index in near[:40]:
        point = found.grid.points[index]
        removed = blast(scenario, "Gun", "Shell", (point.real, point.imag), fire=fire).removed
        enemies, friends = removed.get("Mob", 0) + removed.get("Few", 0), removed.get("Pal", 0)
        errors += [abs(enemies - found.enemies[index]), abs(friends - found.friends[index])]
        gains.append(enemies - friends)
    assert max(errors) < bound * found.enemies.max()
    assert found.best.gain >= max(gains) - 0.03 > 0
    assert found.friends.max() > 0


def test_no_aim_is_best_where_no_enemy_is_in_range():
    shell = {"name": "Shell", "range": 5, "keywords": ["blast"]}
    scenario = table_scenario(Blue=[squad("Gun", (3, 3), weapons=[shell])], Red=[squad("Far", (30, 30))])
    answer = ask(scenario, {"ask": "aim", "from": "Gun", "weapon": "Shell"})
    assert answer["best"] is None and not np.any(answer["enemies"])


def test_aim_fires_indirectly_at_the_points_that_it_cannot_see():
    shell = {"name": "Shell", "range": 30, "keywords": ["blast", "indirect"]}
    scenario = table_scenario(
        box("high-wall", 8, 0, 9, 12),
        size=(32, 24),
        Blue=[squad("Gun", (3, 12), token="overwatch", weapons=[shell])],
        Red=[squad("Behind", *rank(20, 3, 3), armour=2), squad("Open", (20, 21))],
    )
    either, direct, indirect = (aim(scenario, "Gun", "Shell", fire=f) for f in (None, "direct", "indirect"))
    behind, in_the_open = either.grid.nearest((20, 4.2)), either.grid.nearest((20, 21))
    assert direct.enemies[behind] == 0 < either.enemies[behind] == pytest.approx(indirect.enemies[behind])
    assert (
        indirect.enemies[in_the_open]
        != either.enemies[in_the_open]
        == pytest.approx(direct.enemies[in_the_open])
    )
    fired = blast(scenario, "Gun", "Shell", either.best.at)
    assert (fired.fire, fired.removed["Behind"]) == ("indirect", pytest.approx(either.best.enemies))
