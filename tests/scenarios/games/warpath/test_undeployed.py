"""A unit whose `bases` is only a count."""

import pickle

import pytest

from defilade.scenarios import api, load, save
from defilade.scenarios.games.warpath.deployment import all_deployed
from defilade.scenarios.games.warpath.unit import WarpathUnit
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.value import validate
from support import box, squad, table_scenario

RIFLES = [{"name": "Rifles", "range": 30}]
ZONES = [{"name": "West", "side": "Blue", "edge": "west", "depth": 9}]


def waiting(name, count=6, **figures):
    return {"name": name, "bases": count, "weapons": RIFLES, **figures}


def battle(*pieces, blue=(), **more):
    red = [squad("Guard", (30, 10), weapons=RIFLES)]
    scenario = table_scenario(*pieces, Blue=list(blue) or [waiting("Reserve")], Red=red)
    return scenario.model_validate(dict(scenario) | more)


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_the_count_is_saved_and_read(tmp_path, ending):
    save(battle(), path := tmp_path / f"battle.{ending}")
    assert "bases: 6" in path.read_text().replace('"', "")
    unit = pickle.loads(pickle.dumps(load(path))).unit("Reserve")
    assert (unit.is_placed, len(unit.bases), unit.base_count) == (False, 0, 6)
    assert unit == validate(WarpathUnit, waiting("Reserve")) != validate(WarpathUnit, waiting("Reserve", 5))


@pytest.mark.parametrize(
    ("bases", "cause"),
    [(0, "1 to 100 bases"), (101, "1 to 100"), ("six", "how many bases"), ([], "at least 1")],
)
def test_a_bad_count_is_named(bases, cause):
    with pytest.raises(ScenarioError, match=cause):
        validate(WarpathUnit, {"bases": bases})


@pytest.mark.parametrize(
    "question",
    [
        {"ask": "los", "from": "Guard", "to": "Reserve"},
        {"ask": "los", "from": {"bases": 3}, "to": "Guard"},
        {"ask": "shot", "from": "Reserve", "to": "Guard", "weapon": "Rifles"},
        {"ask": "path", "from": "Reserve", "to": [3, 3]},
        {"ask": "positions", "from": "Guard", "to": "Reserve"},
        {"ask": "threat", "side": "Blue"},
    ],
)
def test_a_question_about_it_says_why_it_has_no_answer(question):
    with pytest.raises(ScenarioError, match="on the table"):
        api.ask(battle(), question)


def test_it_is_no_problem_unless_its_zone_is_too_small_or_cut_off():
    goal = [{"letter": "A", "at": [24, 18]}]
    assert api.problems(battle(zones=ZONES, objectives=goal)) == []
    wall = box("high-wall", 12, 0, 13, 36, impassable=True)
    assert [each.text for each in api.problems(battle(wall, zones=ZONES, objectives=goal))] == [
        "No unit of Blue can reach objective A"
    ]
    (crowded,) = api.problems(battle(blue=[waiting("Horde", 100, base=2)], zones=ZONES))
    assert "need 400 square inches, and have 324" in crowded.text


def test_it_races_from_the_front_of_its_zone():
    zones = [*ZONES, {"name": "East", "side": "Red", "edge": "east", "depth": 20}]
    turns = []
    for speed in ([2, 5], [10, 20]):
        scenario = battle(
            blue=[waiting("Reserve", speed=speed)], zones=zones, objectives=[{"letter": "A", "at": [24, 18]}]
        )
        turns.append(api.fairness(scenario).measures[-1].values["Blue"])
    assert turns == [3, 1]


def test_orders_that_concern_it_are_refused():
    scenario = battle(blue=[waiting("Reserve", order={"to": [3, 3]})])
    scenario = scenario.with_unit(
        "Guard", validate(WarpathUnit, squad("Guard", (30, 10), order={"target": "Reserve"}))
    )
    assert api.orders(scenario, "Blue")[0].faults == ["It is not on the map yet."]
    assert "is not an enemy that its side can see" in api.orders(scenario, "Red")[0].faults[0]


def test_a_list_is_deployed_legally_within_its_zone():
    army = [waiting(f"Squad {letter}") for letter in "ABCDE"]
    army += [waiting("Tanks", 3, type="vehicle"), waiting("Late", arrives=2)]
    deployed = all_deployed(battle(box("river", 0, 16, 9, 20), blue=army, zones=ZONES))
    assert [len(unit.bases) for unit in deployed.sides[0].units] == [6] * 5 + [3, 6]
    assert all(base.x < 9 for unit in deployed.sides[0].units for base in unit.bases)
    assert api.problems(deployed.with_unit("Late", deployed.unit("Late").replace(arrives=1))) == []
    assert all_deployed(battle()) == battle()
