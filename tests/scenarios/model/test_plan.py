import jsonschema
import pytest

from defilade.resources import FOLDER
from defilade.scenarios import ScenarioError, load, path, save
from defilade.scenarios.api import problems
from defilade.scenarios.formats import json_schema
from defilade.scenarios.games.battletech.deployment import all_deployed
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.model.plan import Edge
from defilade.scenarios.model.sentences import sentence
from defilade.scenarios.model.value import validate
from support import at, box, hex_scenario, rank, squad, table_scenario, unit

EXAMPLES = sorted((FOLDER / "examples").glob("*.yaml"))
NORTH = {"name": "North", "side": "Blue", "edge": "north", "depth": 2}


def staged(scenario, **parts):
    return validate(type(scenario), scenario.to_data() | parts)


def texts(scenario, **parts):
    return [problem.text for problem in problems(staged(scenario, **parts))]


def across(row, terrain):
    return {f"{column},{row}": terrain for column in range(1, 17)}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_is_a_full_scenario_that_survives_saving(example, tmp_path):
    scenario = load(example)
    assert all(
        (
            scenario.briefing,
            scenario.zones,
            scenario.objectives,
            scenario.victory,
            *(s.briefing for s in scenario.sides),
        )
    )
    save(scenario, tmp_path / "again.yaml")
    assert load(tmp_path / "again.yaml") == scenario
    jsonschema.validate(scenario.to_data(), json_schema())


def test_a_unit_outside_its_zone_unless_it_is_a_reinforcement():
    blue = [unit("0502", name="In"), unit("0503", name="Out"), unit("0509", name="Late", arrives=3)]
    assert texts(hex_scenario(Blue=blue), zones=[NORTH]) == ["Out is outside its zone, North"]


def test_a_river_traps_a_tank_but_not_a_mech_and_a_bridge_frees_it():
    blue = [unit("0502", name="Tank", motive="tracked"), unit("0702", name="Mech")]
    assert texts(hex_scenario(across(3, "water 1"), Blue=blue), zones=[NORTH]) == [
        "Tank cannot leave its zone, North"
    ]
    assert (
        texts(hex_scenario(across(3, "water 1") | {"15,3": "water 1, bridge N S"}, Blue=blue), zones=[NORTH])
        == []
    )


@pytest.mark.parametrize(("jump", "found"), [(0, 1), (3, 1), (4, 0)])
def test_an_objective_on_a_mesa_needs_a_jump_that_clears_it(jump, found):
    scenario = hex_scenario({"0812": "level 4"}, Blue=[unit("0101", jump=jump)])
    assert (
        texts(scenario, objectives=[{"letter": "A", "at": "0812"}])
        == ["No unit of Blue can reach objective A"] * found
    )
    assert texts(scenario, objectives=[{"letter": "A", "at": "0812", "radius": 1}]) == []


def test_a_zone_too_small_counts_only_hexes_that_the_units_can_stand_in():
    waiting = [BattleTechUnit.model_validate({"name": name, "motive": "wheeled"}) for name in "ABCDE"]
    zone = {"name": "Yard", "hexes": "0101 0102 0103"}
    assert texts(hex_scenario(Blue=waiting), zones=[zone]) == []
    assert texts(hex_scenario({"0103": "rough"}, Blue=waiting), zones=[zone]) == [
        "The zone Yard is too small for Blue: 5 wheeled vehicles have 2 hexes to stand in"
    ]
    assert texts(hex_scenario({"0101": "rough"}, Blue=waiting[:1]), zones=[zone | {"hexes": "0101"}]) == [
        "The zone Yard is too small for Blue: 1 wheeled vehicle has 0 hexes to stand in"
    ]


def test_the_same_problems_on_a_table():
    river = box("river", 0, 9, 48, 12)
    blue = [
        squad("Bikes", (5, 3), type="bike"),
        squad("Strays", *rank(20, 8, 3), type="bike", keywords=["anti-grav"]),
    ]
    zones, objectives = [NORTH | {"depth": 9}], [{"letter": "A", "at": [30, 30]}]
    found = texts(table_scenario(river, Blue=blue[:1]), zones=zones, objectives=objectives)
    assert found == ["Bikes cannot leave its zone, North", "No unit of Blue can reach objective A"]
    assert texts(table_scenario(Blue=blue), zones=zones, objectives=objectives) == [
        "Strays is outside its zone, North"
    ]
    tiny = [{"name": "Pen", "outlines": [[[0, 0], [1, 0], [1, 2], [0, 2]]]}]
    assert "The zone Pen is too small for Blue: its bases need 4 square inches, and have 2" in texts(
        table_scenario(Blue=blue), zones=tiny
    )


def duel():
    victory = [
        {"side": "Blue", "goal": "destroy", "units": "Boss", "turn": 4},
        {"side": "Blue", "goal": "hold", "objectives": ["A", "B"], "count": 1},
        {"side": "Red", "goal": "exit", "zone": "Gate"},
        {"side": "Red", "goal": "survive", "count": 1},
    ]
    return staged(
        hex_scenario(Blue=[unit("0101", name="Scout")], Red=[unit("0909", name="Boss")]),
        turns=8,
        zones=[{"name": "Gate", "kind": "exit", "side": "Red", "edge": "top"}],
        objectives=[{"letter": "A", "at": "0505"}, {"letter": "B", "at": "0707"}],
        victory=victory,
    )


def test_conditions_read_as_sentences():
    assert [sentence(duel(), condition) for condition in duel().victory] == [
        "Blue wins if it destroys Boss by turn 4",
        "Blue wins if it holds 1 of A and B at the end of turn 8",
        "Red wins if it gets all of its units off by Gate by turn 8",
        "Red wins if it still has 1 of its units at the end of turn 8",
    ]


def test_conditions_follow_a_new_name_and_report_a_deleted_one():
    renamed = duel().with_unit("Boss", duel().unit("Boss").replace(name="Chief")).with_side(1, name="Crimson")
    assert (problems(renamed), renamed.victory[0].units, renamed.zones[0].side) == ([], ("Chief",), "Crimson")
    bare = (
        duel()
        .with_unit("Boss", unit("0909", name="Boss"))
        .with_item("objectives", 1, None)
        .with_item("zones", 0, None)
    )
    bare = bare.plus_unit(1, unit("1010", name="Other")).with_unit("Boss", None)
    assert [problem.text.split(" names ")[1] for problem in problems(bare)] == [
        "Boss, which is not in the scenario",
        "objective B, which is not in the scenario",
        "Gate, which is not an exit zone of the scenario",
    ]


def test_allies_are_friends_and_a_reinforcement_is_not_yet_in_the_way():
    walls = {f"{column}{row:02}": "impassable" for column in ("04", "06") for row in range(1, 10)}
    scenario = hex_scenario(walls, Blue=[unit("0503", "S", name="Mover")], Green=[unit("0504", name="Other")])
    assert path(scenario, "Mover", "0505") is None
    assert path(scenario.with_side(0, team=1).with_side(1, team=1), "Mover", "0505").mp == 2
    assert (
        path(scenario.with_unit("Other", scenario.unit("Other").replace(arrives=2)), "Mover", "0504").mp == 1
    )


def test_the_usual_table_deployments():
    scenario = table_scenario(size=(72, 48))
    areas = [
        [scenario.map.region(zone).area for zone in scenario.deployed_as(pair).zones]
        for pair in scenario.map.deployments().values()
    ]
    assert areas == [[72 * 9] * 2, [48 * 21] * 2, [648] * 2, [432] * 2]


def test_a_side_that_deploys_in_a_corner_has_its_home_there():
    scenario = table_scenario(Blue=[], Red=[]).with_side(0, home=Edge.NORTH).with_side(1, home=Edge.EAST)
    deployed = scenario.deployed_as(scenario.map.deployments()["Opposite corner triangles"])
    assert [side.home for side in deployed.sides] == ["south", "east"]


def test_waiting_units_go_into_their_zone_on_ground_that_suits_them():
    waiting = [BattleTechUnit.model_validate({"name": name, "motive": "wheeled"}) for name in "AB"]
    scenario = hex_scenario({f"{x},{y}": "rough" for x in range(3, 17) for y in (15, 16, 17)}, Blue=waiting)
    scenario = all_deployed(scenario.deployed_as(next(iter(scenario.map.deployments().values()))))
    assert all(u.at.x < 2 and u.at.y >= at("0115").y for u in scenario.units())
    assert problems(scenario) == []


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"zones": [NORTH, NORTH]}, "two zones are called 'North'"),
        ({"zones": [NORTH | {"hexes": ["0101"]}]}, "not both"),
        ({"victory": [{"side": "Blue", "goal": "exit"}]}, "needs a 'zone'"),
        ({"labels": [{"at": "0101"}]}, "needs 'text'"),
        ({"tracing": {"at": [0, 0], "width": 1, "picture": "R0lGODlh"}}, "not PNG, JPEG or WebP"),
    ],
)
def test_what_cannot_be_is_refused(parts, cause):
    with pytest.raises(ScenarioError, match=cause):
        staged(hex_scenario(), **parts)
