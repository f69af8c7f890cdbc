import math
import random

import pytest
import shapely

from defilade.scenarios import path
from defilade.scenarios.api import problems
from defilade.scenarios.games.warpath.rules.assault import Assault
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.movement import Mover
from defilade.scenarios.games.warpath.unit import Token
from support import box, rank, squad, table_scenario


def go(to, *pieces, enemies=(), start=(10, 10), **figures):
    mover = squad("Mover", start, **{"speed": [5, 8], **figures})
    return path(table_scenario(*pieces, Blue=[mover], Red=list(enemies)), "Mover", to)


def test_tokens_by_distance():
    assert [go((x, 10)).tokens for x in (15, 15.1, 18, 18.1)] == [
        ["advance", "sprint"],
        ["sprint"],
        ["sprint"],
        [],
    ]
    assert go((40, 10)).length == 30
    assert go((16, 10), pinned=True).tokens == []


def test_the_way_round_an_enemy_is_two_tangents_and_an_arc():
    # Half an inch for each base and an inch between them make a circle of radius 2, passed from 4 away.
    exact = 2 * math.sqrt(4**2 - 2**2) + 2 * math.pi / 3
    assert go((18, 10), enemies=[squad("Enemy", (14, 10))]).length == pytest.approx(exact, abs=0.01)


def test_friends_can_be_crossed():
    scenario = table_scenario(Blue=[squad("Mover", (10, 10)), squad("Friend", (12, 10))])
    assert path(scenario, "Mover", (14, 10)).length == 4


def test_a_hull_passes_a_gap_as_the_circle_around_its_width():
    def through(gap):
        walls = box("high-wall", 13, 0, 13.5, 10 - gap / 2), box("high-wall", 13, 10 + gap / 2, 13.5, 36)
        return go((17, 10), *walls, type="vehicle", hull=[3, 1]).length

    assert (through(1.05), through(0.95)) == (7, None)


def test_difficult_terrain_is_a_cap_and_not_a_cost():
    river = box("river", 12, 0, 13, 36)
    assert go((15, 10), river).tokens == ["advance", "sprint"]
    capped = go((16, 10), river)
    assert (capped.length, capped.tokens) == (6, [])
    assert capped.reasons[0].text == 'The river is difficult, which limits the move to 5"'
    around = go((16, 10), box("marsh", 12, 9, 13, 11))
    assert (around.length, around.tokens) == (6, ["sprint"])
    assert 6.5 < around.by_token[Token.SPRINT].length < 7.2


def test_a_vehicle_that_stays_on_a_road_goes_further():
    road = {"kind": "road", "line": [(0, 10), (48, 10)], "width": 2}
    assert [go((x, 10), road, type="vehicle").tokens for x in (18, 24, 24.1)] == [
        ["advance", "sprint"],
        ["sprint"],
        [],
    ]
    assert go((20, 12), road, type="vehicle").tokens == []
    assert go((20, 10), road).tokens == []


@pytest.mark.parametrize(
    ("keyword", "height", "crosses"),
    [("anti-grav", 4, True), ("anti-grav", 6, False), ("strider", 3, True), ("strider", 4, False)],
)
def test_some_units_cross_terrain_but_cannot_stop_in_it(keyword, height, crosses):
    house = box("building", 12, 5, 15, 15, height=height)
    assert (go((17, 10), house, type="vehicle", keywords=[keyword]).length == 7) == crosses
    assert go((13, 10), house, type="vehicle", keywords=[keyword]).length is None


def test_refusals_name_their_cause():
    assert go((0.4, 10)).reasons[0].text == "The whole base must stay on the table"
    assert (
        go((13, 10), box("marsh", 13.4, 5, 15, 15), type="bike").reasons[0].text
        == "The marsh is closed to bikes"
    )
    assert '1" from Enemy' in go((13, 10), enemies=[squad("Enemy", (14.9, 10))]).reasons[0].text


def test_a_building_is_entered_by_reaching_it_and_left_from_its_outline():
    house = box("building", 15, 5, 25, 15)
    assert go((24, 10), house).length == pytest.approx(4.5)
    assert go((29, 10), house, start=(16, 10)).length == pytest.approx(4.5, abs=0.03)
    held = table_scenario(house, Blue=[squad("Mover", (10, 10)), squad("Holder", (20, 10))])
    assert "occupied" in path(held, "Mover", (16, 10)).reasons[0].text


@pytest.mark.parametrize("seed", range(6))
def test_the_area_in_reach_is_where_a_path_is_allowed(seed):
    dice = random.Random(seed)
    kinds = ["building", "high-wall", "woods", "marsh", "ruins"]
    pieces = [
        {
            "kind": dice.choice(kinds),
            "at": (20 + dx + dice.random(), 18 + dy + dice.random()),
            "size": (dice.uniform(1, 4), dice.uniform(0.3, 3)),
            "angle": dice.uniform(0, 180),
        }
        for dx in (-9, -4.5, 4, 8)
        for dy in (-5, 0, 5)
    ]
    scenario = table_scenario(
        *pieces, Blue=[squad("Mover", (20, 18), type="bike", speed=[7, 12])], Red=[squad("Enemy", (20, 23))]
    )
    mover = Mover(battlefield(scenario), scenario.unit("Mover"))
    for token in (Token.ADVANCE, Token.SPRINT):
        area, inside = mover.area(token), 0
        for _ in range(120):
            point = shapely.Point(dice.uniform(8, 32), dice.uniform(6, 30))
            if not area.boundary.dwithin(point, 0.04):
                assert area.contains(point) == (
                    token in mover.route(mover.bases[0], (point.x, point.y)).tokens
                ), point
                inside += area.contains(point)
        assert inside > 5


def assault(gap, *pieces, **figures):
    gun = {"name": "Gun", "range": 12, "dice": 2}
    weapons = [
        gun,
        {"name": "Shell", "range": 30, "keywords": ["blast"]},
        {"name": "Long gun", "range": 30, "min_range": 0.1},
    ]
    scenario = table_scenario(
        *pieces,
        Blue=[squad("Mover", *rank(10, 10, 6))],
        Red=[squad("Enemy", *rank(11 + gap, 10, 6), weapons=weapons, **figures)],
    )
    return Assault(battlefield(scenario), scenario.unit("Mover"), scenario.unit("Enemy"))


def test_a_sprint_reaches_an_assault_by_base_contact():
    assert [assault(gap).reaches for gap in (7.95, 8.05)] == [True, False]
    assert not assault(7, box("river", 13, 0, 14, 36)).reaches


def test_a_unit_on_overwatch_fires_first_but_not_with_blasts_or_minimum_ranges():
    assert assault(7).reaction is None
    reaction = assault(7, token="overwatch").reaction
    assert [volley.weapon.name for volley in reaction.volleys] == ["Gun"]
    assert (reaction.dice, reaction.mean) == (12, pytest.approx(2.982534, abs=1e-6))


def test_what_is_wrong_with_where_units_stand():
    scenario = table_scenario(
        box("building", 20, 20, 22, 22),
        box("marsh", 30, 0, 35, 5),
        {"kind": "woods", "outline": [(0, 30), (4, 34), (4, 30), (0, 34)]},
        Blue=[
            squad("Touching", (5, 5), (6, 5), (8, 5)),
            squad("Piled", (5, 10), (5.5, 10)),
            squad("Stray", (5, 15), (6, 15), (8.1, 15)),
            squad("Long", *rank(12, 2, 7)),
            squad("Crowd", (20.5, 20.5), (21.5, 20.5), (20.5, 21.5), (21.5, 21.5)),
            squad("Bogged", (32, 3), type="bike"),
            squad("Edge", (47.8, 20)),
        ],
    )
    assert [problem.text for problem in problems(scenario)] == [
        "Piled has bases that overlap",
        'Stray is out of coherency: 1 base more than 1" from the rest',
        'Long is out of coherency: two bases are 6.2" apart, and the most is 6"',
        "Crowd has 4 bases in the building, which holds 3",
        "Bogged stands in the marsh, which is closed to bikes",
        "Edge has 1 base not wholly on the table",
        "The outline of the woods crosses itself; all that it encloses counts as inside",
    ]


def test_a_unit_enters_a_building_only_when_every_base_can_reach_it():
    scenario = table_scenario(
        box("building", 15, 5, 25, 15), Blue=[squad("Column", (11, 10), (9.5, 10), (8, 10))]
    )
    assert path(scenario, "Column", (20, 10)).tokens == ["sprint"]


def test_a_unit_on_overwatch_is_told_what_moving_costs_it():
    assert [r.text for r in go((12, 10), token="overwatch").reasons] == [
        "It must give up its overwatch token to move"
    ]
