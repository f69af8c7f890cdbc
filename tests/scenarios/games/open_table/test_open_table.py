import math

import pytest
import shapely

from defilade.resources import FOLDER
from defilade.scenarios import ScenarioError, ask, exposure, fairness, load, los, path
from defilade.scenarios.api import problems, start_playtest
from defilade.scenarios.games.open_table.battlefield import battlefield
from defilade.scenarios.games.open_table.movement import Mover
from defilade.scenarios.games.open_table.scenario import OpenScenario
from defilade.scenarios.games.open_table.view import view


def table(*pieces, units=(), enemies=(), **rules):
    sides = [{"name": "A", "units": units}, {"name": "B", "units": enemies}]
    return OpenScenario.model_validate(
        {"rules": rules, "table": {"size": (60, 40), "pieces": pieces}, "sides": sides}
    )


def wall(x, height, kind="high-wall"):
    """An inch thick, right across the table."""
    return {"kind": kind, "at": (x, 20), "size": (1, 60), "height": height}


def model(x, height, y=20, **keys):
    return {"bases": [(x, y)], "base": 1, "height": height, **keys}


# A model of height 6 at x = 10 looks over a wall of height 4 at 19.5 to 20.5, from its near rim at 10.5.
# Its line falls 1 in 5, so it reaches height 2 at x = 30.5, and the ground at 40.5.
@pytest.mark.parametrize(
    ("x", "sight"), [(25, "blocked"), (29.9, "blocked"), (30.1, "cover"), (40.9, "cover"), (41.2, "clear")]
)
def test_a_tall_model_sees_over_a_wall_only_beyond_its_shadow(x, sight):
    scenario, tall, short = table(wall(20, 4)), model(10, 6), model(x, 2)
    assert los(scenario, tall, short).sight == sight
    assert (los(scenario, short, tall).sight == "blocked") == (sight == "blocked")


def test_the_shading_has_that_shadow_too():
    scenario = table(wall(20, 4), units=[model(10, 6, name="Tall")])
    field = battlefield(scenario)
    found = view(field, field.stands(scenario.unit("Tall")), 2)
    line = shapely.LineString([(21, 20), (60, 20)])
    assert found.blocked.intersection(line).bounds[2] == pytest.approx(30.5, abs=0.25)
    assert found.cover.intersection(line).bounds[::2] == pytest.approx((30.5, 40.5), abs=0.4)


def test_an_area_is_seen_into_and_out_of_but_not_through():
    scenario = table({"kind": "woods", "at": (20, 20), "size": (8, 30)})
    inside, beyond = los(scenario, (10, 20), (23, 20)), los(scenario, (10, 20), (30, 20))
    assert (inside.sight, inside.reasons[0].text) == ("cover", "The target is in the woods")
    assert (beyond.sight, beyond.reasons[0].text) == ("blocked", "The woods, height 4, blocks")
    assert los(scenario, (17, 20), (30, 20)).sight == "clear"
    assert los(scenario, (10, 20), (24.3, 20)).sight == "cover"  # a toe is in


def test_hills_roofs_and_floors_raise_a_model_and_a_hill_raises_a_piece():
    hill = {"kind": "hill", "at": (10, 20), "size": (6, 6), "height": 4}
    assert los(table(wall(20, 4), hill), model(10, 2), model(31, 2)).sight == "cover"
    assert los(table(wall(20, 4), hill | {"kind": "building"}), model(10, 2), model(31, 2)).sight == "cover"
    assert los(table(wall(20, 4)), model(10, 2, elevation=4), model(31, 2)).sight == "cover"
    ridge = {"kind": "hill", "at": (20, 20), "size": (4, 60), "height": 1.5}
    blocked = los(table(ridge, wall(20, 1, "low-wall")), (10, 20), (30, 20))
    assert (blocked.sight, blocked.reasons[0].text) == (
        "blocked",
        "The low wall, height 1, standing 1.5 above the table, blocks",
    )


def test_other_models_block_sight_unless_house_rules_say_not():
    tank = {"name": "Tank", "hull": (3, 6), "height": 3, "bases": [(20, 20)]}
    assert los(table(units=[tank]), (10, 20), (30, 20)).sight == "blocked"
    assert los(table(units=[tank], models_block_sight=False), (10, 20), (30, 20)).sight == "clear"


def test_it_counts_the_models_that_see_and_are_seen():
    screen = {"kind": "high-wall", "at": (29, 15), "size": (1, 10)}  # from y = 10 to 20
    squad = {"bases": [(31, 14), (31, 17), (31, 20), (31, 24)], "base": 1}
    answer = ask(table(screen), {"ask": "los", "from": {"bases": [(10, 20), (27, 15)]}, "to": squad})
    assert [answer[key] for key in ("sight", "seen", "whole", "seeing")] == ["clear", 2, 1, 1]


def test_a_way_goes_round_closed_terrain_and_enemies_unless_it_flies():
    scenario = table({"kind": "building", "shape": "ellipse", "at": (20, 20), "size": (5, 5)})
    round_it = 2 * 4 + 3 * (math.pi - 2 * math.acos(3 / 5))  # two tangents and an arc, of radius 3
    route = path(scenario, model(15, 2), (25, 20))
    assert (route.length, route.allowed) == (pytest.approx(round_it, abs=0.03), False)
    assert [reason.text for reason in route.reasons][1:] == ["The building is in the way"]
    assert path(scenario, model(15, 2), (25, 20), move="12").allowed
    assert path(scenario, model(15, 2, flies=True), (25, 20)).length == 10
    assert path(scenario, model(15, 2, flies=True), (20, 20)).length is None
    foes = table(units=[model(15, 2, name="Us")], enemies=[model(20, 2, name="Them", base=3)], enemy_gap=1)
    assert path(foes, "Us", (25, 20)).length == pytest.approx(round_it, abs=0.03)


def test_reach_in_the_open_is_a_disc():
    scenario = table(units=[model(30, 2, name="Us")])
    mover = Mover(battlefield(scenario), scenario.unit("Us"), 9)
    assert mover.area(mover.stands).area == pytest.approx(81 * math.pi, rel=0.005)


@pytest.mark.parametrize(
    ("question", "touched", "wholly"),
    [
        ({"template": "small blast", "at": (20, 20)}, 2, 1),
        ({"template": "Large Blast", "at": (20, 20)}, 2, 2),
        ({"template": "line", "at": (13.2, 20), "toward": (30, 20)}, 3, 0),
        ({"template": "flame", "at": (15, 20), "toward": (30, 20)}, 2, 2),
        ({"template": {"shape": "cone", "length": 6, "width": 3}, "at": (20, 15), "toward": (20, 30)}, 2, 1),
    ],
)
def test_a_template_counts_the_models_under_it(question, touched, wholly):
    squad = {"name": "Squad", "base": 1.1, "bases": [(20, 20), (21.6, 20), (25.5, 20)]}
    answer = ask(table(enemies=[squad]), {"ask": "template", **question})
    assert answer == {"touched": {"Squad": touched}, "wholly": {"Squad": wholly}}


def test_fairness_compares_sight_and_nothing_that_needs_rules():
    yard = load(FOLDER / "examples/cargo-yard.yaml")
    report = fairness(yard)
    assert [measure.name for measure in report.measures] == ["seen", "view", "cover", "high ground"]
    assert report.verdict == "The sides are equal."
    screened = table({"kind": "building", "at": (30, 30), "size": (50, 1)}).replace(sides=())
    assert fairness(screened).measures[0].edge == "South"


def test_a_wall_halves_the_exposure():
    share = exposure(table(wall(30, 4, "building"))).share
    assert share[:25].mean() == pytest.approx(0.5, abs=0.01)


def test_it_has_no_dice():
    with pytest.raises(ScenarioError, match="no playtest"):
        start_playtest(table(), 1)
    with pytest.raises(ScenarioError, match="'shot' cannot be asked"):
        ask(table(), {"ask": "shot"})


def test_problems_name_bases_that_cannot_stand_where_they_are():
    units = [model(20.9, 2, name="Stuck"), model(20, 2, y=5, name="On top"), model(0, 2, name="Off")]
    assert [each.text for each in problems(table(wall(20, 2), units=units))] == [
        "Stuck stands in the high wall, which is closed",
        "Off has 1 base not wholly on the table",
    ]


def hill(side, height):
    return {"kind": "hill", "at": (20, 20), "size": (side, side), "height": height}


@pytest.mark.parametrize(("height", "sight"), [(5.9, "blocked"), (6.1, "cover")])
def test_hills_on_hills_add_up_in_any_order(height, sight):
    scenario = table(hill(4, 2), hill(10, 3), hill(2, 1))
    ends = [model(x, height) for x in (10, 30)]
    assert los(scenario, *ends).sight == sight


def test_only_what_stops_sight_is_blamed():
    corner = {"kind": "building", "at": (30, 21.4), "size": (2, 2), "height": 9}  # it clips the view
    found = los(table(hill(10, 3), corner, wall(40, 5)), model(20, 2), model(50, 2))
    assert [reason.text for reason in found.reasons] == ["The high wall, height 5, blocks"]
    halves = [
        {"kind": "building", "name": name, "at": (30, y), "size": (2, 4)}
        for name, y in (("barn", 18.1), ("mill", 21.9))
    ]
    found = los(table(hill(10, 1), *halves), model(20, 3), model(50, 0.5))
    assert [reason.text for reason in found.reasons] == [
        f"The {name}, height 4, blocks" for name in ("barn", "mill")
    ]


@pytest.mark.parametrize("outline", [{"base": (6, 2)}, {"hull": (6, 2)}])
@pytest.mark.parametrize(
    ("near", "far", "why"),
    [
        ((14.9, 20), (15.1, 20), "As it is turned, the base would be in the building, which is closed"),
        ((3.1, 20), (2.9, 20), "The whole base must stay on the table"),
        ((11.4, 26), (11.6, 26), "As it is turned, the base would be too near Foe"),
        ((11.4, 14), (11.6, 14), "As it is turned, the base would be too near Friend"),
    ],
)
def test_a_move_ends_only_where_the_real_base_can_stand(outline, near, far, why):
    units = [{"name": "Long", "move": 12, "bases": [(8, 20)], **outline}, model(15, 2, 14, name="Friend")]
    building = {"kind": "building", "at": (20, 20), "size": (4, 10)}
    scenario = table(building, units=units, enemies=[model(15, 2, 26, name="Foe")])
    assert path(scenario, "Long", near).allowed
    refused = path(scenario, "Long", far)
    assert (refused.allowed, [reason.text for reason in refused.reasons]) == (False, [why])


def test_a_round_base_ends_neither_on_a_friend_nor_half_off_a_roof():
    building = {"kind": "building", "at": (20, 20), "size": (4, 4)}
    scenario = table(building, units=[model(20, 2, name="Up"), model(25, 2, name="Friend")])
    assert [path(scenario, "Up", (x, 20)).allowed for x in (21.9, 22.2, 22.6, 24, 24.5, 26)] == [
        True,
        False,
        True,
        True,
        False,
        True,
    ]


def test_a_move_may_be_a_sum_and_ranges_may_be_parted_by_spaces():
    scenario = table(units=[model(10, 2, name="A", ranges="6 9 12,5")])
    assert scenario.unit("A").ranges == (6, 9, 12.5)
    asked = [ask(scenario, {"ask": "path", "from": "A", "to": [x, 20], "move": "6+3"}) for x in (19, 19.1)]
    assert [answer["allowed"] for answer in asked] == [True, False]
