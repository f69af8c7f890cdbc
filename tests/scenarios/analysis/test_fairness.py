import json
from functools import partial

import pytest

from defilade.scenarios import fairness, load, save
from defilade.scenarios.api import fairest
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.table.generate.tables import generate_table
from defilade.scenarios.registry import generated_scenario
from support import box, hex_scenario, rank, squad, table_scenario, unit

ZONES = [{"name": "S", "side": "Blue", "edge": "south"}, {"name": "N", "side": "Red", "edge": "north"}]
MECH = {"walk": 3, "jump": 2, "weapons": ["Medium Laser"]}
RIFLES = {"weapons": [{"name": "Rifles", "range": 15}]}


def staged(scenario, **keys):
    return type(scenario).model_validate(scenario.to_data() | {"zones": ZONES} | keys)


def lances(hexes=None):
    return hex_scenario(
        hexes, Blue=[unit("0516", name="B", **MECH)], Red=[unit("1202", "S", name="R", **MECH)]
    )


def armies(*pieces):
    blue, red = squad("B", *rank(10, 30, 3), **RIFLES), squad("R", *rank(38, 3.6, 3), **RIFLES)
    return table_scenario(*pieces, Blue=[blue], Red=[red])


def values(report):
    return {measure.name: measure.values for measure in report.measures}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_symmetric_map_is_equal(seed):
    report = fairness(staged(lances().replace(map=generate_map((16, 17), seed, symmetric=True).map)))
    assert (report.verdict, report.edge, report.imbalance) == ("The sides are equal.", None, 0)
    assert any(0 < by_side["Blue"] < 1 for by_side in values(report).values())


def test_a_symmetric_table_is_equal():
    scenario = armies().replace(map=generate_table((48, 36), 3, symmetric=True).map)
    report = fairness(staged(scenario, objectives=[{"letter": "A", "at": [24, 18]}]))
    assert report.verdict == "The sides are equal."
    assert all(
        by_side["Blue"] == pytest.approx(by_side["Red"], abs=0.01) for by_side in values(report).values()
    )


def test_a_hill_in_one_zone_gives_that_side_the_edge():
    hill = dict.fromkeys(("0802", "0902", "0801", "0901", "0803", "0903"), "level 2")
    on_hexes, on_table = fairness(staged(lances(hill))), fairness(staged(armies(box("hill", 20, 29, 28, 35))))
    assert (on_hexes.edge, on_table.edge) == ("Red", "Blue")
    assert values(on_hexes)["high ground"] == {"Blue": 0, "Red": pytest.approx(6 / (16 * 6), abs=1e-4)}
    assert values(on_table)["high ground"] == {"Blue": pytest.approx(48 / (48 * 15), abs=1e-4), "Red": 0}
    assert "Blue has more high ground: 7% of the ground near its zone is high, against 0% for Red." in [
        measure.sentence for measure in on_table.measures
    ]


def test_turns_to_an_objective_count_speed_terrain_and_arrival():
    # Running 5 from 0516 covers ten hexes in two turns; Red must turn, and arrives late.
    scenario = staged(lances(), objectives=[{"letter": "A", "at": "0506"}])
    scenario = scenario.with_unit("R", scenario.unit("R").replace(arrives=3))
    assert values(fairness(scenario))["objective A"] == {"Blue": 2, "Red": 4}
    # 19" to within 3" of it: three sprints of 8", or with marsh all the way four advances of 5".
    goal = {"objectives": [{"letter": "A", "at": [10, 7.5]}]}
    assert values(fairness(staged(armies(), **goal)))["objective A"]["Blue"] == 3
    assert values(fairness(staged(armies(box("marsh", 0, 10, 48, 36)), **goal)))["objective A"]["Blue"] == 4


def test_mirrored_objectives_leave_the_sides_equal():
    report = fairness(
        staged(lances(), objectives=[{"letter": "A", "at": "0512"}, {"letter": "B", "at": "1206"}])
    )
    assert [measure.edge for measure in report.measures[-2:]] == ["Blue", "Red"]
    assert (report.verdict, report.imbalance) == ("The sides are equal.", 0)


def test_a_team_is_one_side_and_late_units_do_not_shoot_on_turn_one():
    scenario = staged(lances()).plus_side("Green")
    scenario = (
        scenario.plus_unit(2, unit("1210", name="G", arrives=3, **MECH))
        .with_side(0, team=1)
        .with_side(2, team=1)
    )
    scenario = scenario.with_unit("B", scenario.unit("B").replace(arrives=2))
    shot = values(fairness(scenario))["shot"]
    assert shot.keys() == {"Blue + Green", "Red"}
    assert shot["Red"] == 0 < shot["Blue + Green"]


def test_the_fairest_seed_is_the_one_with_least_imbalance(run, tmp_path):
    make = partial(generated_scenario, partial(generate_map, (12, 12)))
    scores = {seed: fairness(make(seed=seed)).imbalance for seed in range(5, 9)}
    best = min(scores, key=scores.get)
    assert fairest(make, range(5, 9)) == (best, scores[best])
    assert best != 5
    finished = run("generate", tmp_path / "fair.yaml", "--size", "12x12", "--seed", 5, "--fairest", 4)
    assert f"seed {best}" in finished.out
    assert load(tmp_path / "fair.yaml").map == make(seed=best).map


def test_the_command_gives_the_report_in_words_or_json(run, tmp_path):
    save(staged(armies(box("woods", 20, 29, 28, 35))), file := tmp_path / "woods.yaml")
    assert "Blue has more cover: 7%" in run("analyse", file).out
    answer = json.loads(run("analyse", file, "--json").out)
    assert answer["edge"] == "Blue"
    assert answer["measures"][2]["values"] == {"Blue": pytest.approx(48 / 720, abs=1e-4), "Red": 0}


def test_the_race_to_a_building_to_destroy_ends_beside_it():
    walkers = {"walk": 2, "tons": 80}
    scenario = hex_scenario(
        {"0809": "medium building height 2"},
        Blue=[unit("0813", name="B", **walkers)],
        Red=[unit("0802", "S", name="R", **walkers)],
    )
    raid = staged(
        scenario,
        objectives=[{"letter": "A", "at": "0809", "points": 0}],
        victory=[{"side": "Blue", "goal": "demolish"}],
    )
    assert fairness(raid).measures[-1].values == {"Blue": 1, "Red": 2}  # 3 and 6 hexes, at a run of 3
