"""Bridges, impassable pieces, and what a refused move says."""

import json
import math

import pytest
import shapely

from defilade.scenarios import load, path, save
from defilade.scenarios.api import problems
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.movement import Mover
from defilade.scenarios.games.warpath.scenario import WarpathScenario
from defilade.scenarios.games.warpath.unit import Token, UnitType
from defilade.scenarios.maps.table.bridges import bridges_among
from support import box, squad, table_scenario

RIVER = {"kind": "river", "line": [(12, -1), (12, 17)]}
ROAD = {"kind": "road", "line": [(-1, 8), (25, 8)]}
RIVER_IN_THE_WAY = "The river is in the way, and is closed to vehicles"


def valley(*pieces, at=(5, 8), enemies=(), **figures):
    tank = squad("Tank", at, **{"type": "vehicle", **figures})
    return table_scenario(*pieces, size=(24, 16), Blue=[tank], Red=list(enemies))


def texts(route):
    return [reason.text for reason in route.reasons]


def mover(scenario):
    return Mover(battlefield(scenario), scenario.unit("Tank"))


@pytest.mark.parametrize("pieces", [(RIVER, ROAD), (ROAD, RIVER)])
def test_a_vehicle_crosses_a_bridge_with_the_road_bonus(pieces):
    route = path(valley(*pieces), "Tank", (18, 8))
    assert (route.length, route.tokens) == (13, ["sprint"])


def test_a_bridge_does_not_slow_infantry_though_the_river_does():
    assert path(valley(RIVER, ROAD, at=(8, 8), type="infantry"), "Tank", (16, 8)).tokens == ["sprint"]
    assert path(valley(RIVER, ROAD, at=(8, 2), type="infantry"), "Tank", (16, 2)).tokens == []


def test_reach_runs_over_the_bridge_and_not_into_the_water():
    area = mover(valley(RIVER, ROAD)).area(Token.SPRINT)
    inside = [area.contains(shapely.Point(at)) for at in ((12, 8), (15, 10), (12, 10), (12, 9.2))]
    assert inside == [True, True, False, False]


def test_two_roads_that_meet_over_the_water_leave_no_crack():
    halves = [{"kind": "road", "line": line} for line in ([(-1, 3), (12, 8)], [(12, 8), (25, 13)])]
    assert path(valley(RIVER, *halves, at=(5.5, 5.5)), "Tank", (18.5, 10.5)).length == pytest.approx(
        math.hypot(13, 5)
    )


def test_a_river_that_a_road_wholly_covers_is_nothing():
    scenario = valley(box("river", 11, 7, 13, 9, height=3), ROAD, enemies=[squad("Foe", (22, 8))])
    assert path(scenario, "Tank", (18, 8)).length == 13
    assert list(problems(scenario)) == []


def test_a_unit_may_stand_on_a_bridge_but_not_beside_it():
    assert list(problems(valley(RIVER, ROAD, at=(12, 8)))) == []
    (problem,) = problems(valley(RIVER, ROAD, at=(12, 9.4)))
    assert problem.text == "Tank stands in the river, which is closed to vehicles"


def test_an_objective_over_a_bridge_can_be_reached():
    def found(*pieces):
        data = valley(*pieces).to_data() | {"objectives": [{"letter": "A", "at": [22, 8]}]}
        return len(list(problems(WarpathScenario.model_validate(data))))

    assert (found(RIVER), found(RIVER, ROAD)) == (1, 0)


@pytest.mark.parametrize(
    ("line", "bridges"),
    [
        ([(-1, 8), (25, 8)], 1),
        ([(-1, 8), (12, 8)], 0),
        ([(14.5, -1), (14.5, 17)], 0),
        ([(0, 2), (20, 2), (20, 12), (0, 12)], 2),
    ],
)
def test_only_a_road_that_gets_across_is_a_bridge(line, bridges):
    assert len(bridges_among(valley(RIVER, ROAD | {"line": line}).map.pieces)) == bridges


def test_a_road_through_a_marsh_is_no_bridge_and_is_warned_of():
    scenario = valley(RIVER | {"kind": "marsh"}, ROAD)
    assert path(scenario, "Tank", (18, 8)).length is None
    assert [problem.text for problem in problems(scenario)] == [
        "A road crosses the marsh, which is closed to bikes and vehicles even on the road"
    ]


@pytest.mark.parametrize(
    "more",
    [[], [ROAD | {"width": 0.8}], [ROAD | {"line": [(-1, 8), (12, 8)]}], [box("building", 7, 7, 8, 9)]],
)
def test_a_move_with_no_way_names_the_barrier(more):
    route = path(valley(RIVER, *more, enemies=[squad("Foe", (15, 8))]), "Tank", (18, 8))
    assert texts(route) == [RIVER_IN_THE_WAY, "There is no way round"]


def test_no_reason_tells_how_far_the_search_looked():
    near = mover(valley(RIVER))
    assert texts(near.route(near.bases[0], (15, 8))) == [
        RIVER_IN_THE_WAY,
        "There is no way round that is short enough",
    ]
    clear = mover(valley())
    assert texts(clear.route(clear.bases[0], (23, 8))) == ['It is 18" away, and a sprint is 12"']


def test_buildings_that_meet_at_a_corner_are_named_once():
    houses = box("building", 0, 0, 12, 12), box("building", 12, 12, 24, 24)
    scenario = table_scenario(*houses, size=(24, 24), Blue=[squad("Bike", (18, 6), type="bike")])
    route = path(scenario, "Bike", (6, 18))
    assert texts(route) == ["The building is in the way, and is closed to bikes", "There is no way round"]
    assert len(route.reasons[0].where) == 2


def test_enemies_that_bar_a_lane_are_named():
    scenario = table_scenario(size=(24, 3), Blue=[squad("Us", (3, 1.5))], Red=[squad("Foe", (6, 1.5))])
    assert texts(path(scenario, "Us", (9, 1.5)))[0] == 'Foe is in the way, and a move keeps 1" from it'


@pytest.mark.parametrize("kind", UnitType)
def test_an_impassable_piece_stops_even_what_skims(kind):
    wall = box("low-wall", 11, 0, 12, 16)
    figures = {"type": kind, "keywords": ["anti-grav", "strider"]}
    assert path(valley(wall, **figures), "Tank", (18, 8)).length == 13
    assert path(valley(wall | {"impassable": "yes"}, **figures), "Tank", (18, 8)).length is None


@pytest.mark.parametrize(
    ("key", "length"),
    [("line_of_sight", 12.8), ("objects_line_of_sight", 12.8), ("door", 12.8), ("window", 6)],
)
@pytest.mark.parametrize("saved_as", ["crypt.yaml", "crypt.json"])
def test_walls_and_closed_doors_of_universal_vtt_stop_infantry(tmp_path, key, length, saved_as):
    ends = [{"x": 6, "y": 0}, {"x": 6, "y": 7}]
    walls = {key: [ends]} if "sight" in key else {"portals": [{"bounds": ends, "closed": key == "door"}]}
    (tmp_path / "crypt.dd2vtt").write_text(
        json.dumps({"resolution": {"map_size": {"x": 12, "y": 10}}, **walls})
    )
    read = load(tmp_path / "crypt.dd2vtt")
    save(read, tmp_path / saved_as)
    for scenario in (read, load(tmp_path / saved_as)):
        assert path(scenario, (3, 2), (9, 2)).length == pytest.approx(length, abs=0.05)
