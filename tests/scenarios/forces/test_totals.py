import json

import pytest

from defilade.scenarios import fairness, save
from defilade.scenarios.api import problems
from defilade.scenarios.forces.groups import Formation, grouped, joining, moved_to_side, with_group_renamed
from defilade.scenarios.forces.strength import compare_forces
from defilade.scenarios.forces.totals import side_total
from defilade.scenarios.model.view import Audience, view
from support import hex_scenario, squad, table_scenario, unit


def mech(name, bv, **figures):
    return unit(figures.pop("at", None), name=name, bv=bv, tons=50, **figures)


def blue(*units, limit=None):
    return hex_scenario(Blue=units, Red=[]).with_side(0, limit=limit)


@pytest.mark.parametrize(
    ("units", "limit", "brief", "words"),
    [
        ([], None, "0 units", "0 units"),
        ([], 500, "0 / 500 BV", "0 units, 0 of 500 BV"),
        ([mech("A", 1000, gunnery=3, piloting=4)], None, "1,320 BV", "1 unit, 50 tons, 1,320 BV"),
        ([mech("A", None)], None, "50 tons", "1 unit, 50 tons"),
        ([mech("A", None)], 900, "50 tons", "1 unit, 50 tons, limit 900 BV (leaves out 1 unit with no BV)"),
        (
            [mech("A", 700, armour={"CT": 2}, full_armour={"CT": 9}), mech("B", None)],
            6000,
            "700+ / 6,000 BV",
            "2 units, 100 tons, 700 of 6,000 BV (leaves out 1 unit with no BV; counts 1 damaged unit as whole)",
        ),
    ],
)
def test_a_total_follows_the_skills_and_says_what_it_leaves_out(units, limit, brief, words):
    total = side_total(blue(*units, limit=limit), 0)
    assert (total.brief, str(total)) == (brief, words)


def test_warpath_adds_up_points_on_the_table_and_off_it():
    units = [
        squad("A", (2, 2), (4, 2), points=40),
        {"name": "B", "bases": 6, "points": 90},
        squad("C", (9, 9)),
    ]
    scenario = table_scenario(Blue=units, Red=[squad("D", (20, 2), points=0)]).with_side(0, limit=100)
    assert (
        str(side_total(scenario, 0))
        == "3 units, 9 bases, 130 of 100 points (leaves out 1 unit with no points)"
    )
    assert [each.text for each in problems(scenario)] == ["Blue is at least 30 points over its limit of 100"]
    assert compare_forces(scenario).verdict == "The forces are not compared, because 1 unit has no points."


def test_a_side_over_its_limit_is_a_problem():
    def texts(*units):
        return [each.text for each in problems(blue(*units, limit=1000))]

    assert texts(mech("A", 1000)) == []
    assert texts(mech("A", 1000, gunnery=3)) == ["Blue is 200 BV over its limit of 1,000"]
    assert texts(mech("A", 1001), mech("B", None)) == ["Blue is at least 1 BV over its limit of 1,000"]


@pytest.mark.parametrize("viewer", ["Red", Audience.EVERYONE])
def test_no_total_gives_a_hidden_unit_away(viewer):
    def told(*units):
        known = view(blue(*units, limit=2000).plus_unit(1, mech("R", 900)), viewer).scenario
        return str(side_total(known, 0)), compare_forces(known).verdict, problems(known)

    assert told(mech("A", 900), mech("Lurker", 1500, hidden=True)) == told(mech("A", 900))
    assert told(mech("A", 900))[0] == "1 unit, 50 tons, 900 BV"


def test_only_its_own_side_and_a_program_that_hides_units_learn_its_lances():
    seen = mech("B", 1, lance="Lance 2")
    scenario = blue(mech("A", 1, lance="Lance 1", hidden=True), seen)

    def lances(viewer, **options):
        return [each.lance for each in view(scenario, viewer, **options).scenario.units()]

    assert lances("Red") == lances(Audience.EVERYONE) == [""]
    assert lances("Blue") == lances(Audience.EVERYONE, keep_hidden_units=True) == ["Lance 1", "Lance 2"]
    assert view(scenario, "Red") == view(blue(seen.replace(lance="Lance 1")), "Red")
    assert problems(scenario) == []


@pytest.mark.parametrize(
    ("values", "verdict"),
    [
        ((5000, 6000), "The forces favour B: 6,000 against 5,000 BV."),
        ((5000, 4900), "The forces are even: 5,000 against 4,900 BV."),
        ((5000, 4899), "The forces favour A: 5,000 against 4,899 BV."),
        ((5000, 5000, 900), "No one force is the strongest: 5,000 against 5,000 and 900 BV."),
        ((5000, None), "The forces are not compared, because 1 unit has no BV."),
        ((5000,), "The forces are not compared, because there are no two opposed sides with units."),
    ],
)
def test_the_verdict_on_the_forces(values, verdict):
    sides = {name: [mech(name * 2, bv)] for name, bv in zip("ABC", values, strict=False)}
    assert compare_forces(hex_scenario(**sides)).verdict == verdict


def test_a_team_counts_together():
    scenario = hex_scenario(A=[mech("a", 600)], B=[mech("b", 1000)], C=[mech("c", 600)])
    strength = compare_forces(scenario.with_side(0, team=1).with_side(2, team=1))
    assert (strength.edge, strength.values) == ("A + C", {"A + C": 1200, "B": 1000})


def test_the_report_keeps_the_ground_and_the_forces_apart(tmp_path, run):
    scenario = hex_scenario(size=(9, 9), Blue=[mech("A", 6000, at="0502")], Red=[mech("B", 5000, at="0508")])
    report = fairness(scenario)
    expected = ["The ground favours no side.", "The forces favour Blue: 6,000 against 5,000 BV."]
    assert (report.conclusions, report.edge, report.imbalance) == (expected, None, 0)
    save(scenario.with_side(1, limit=5500), file := tmp_path / "raid.yaml")

    def said(*words):
        return run(*words, file)[1]

    assert said("analyse").splitlines()[:2] == expected
    assert json.loads(said("analyse", "--json"))["forces"]["values"] == {"Blue": 6000, "Red": 5000}
    assert "Red: 1 unit, 50 tons, 5,000 of 5,500 BV" in said("check")


def test_new_units_fill_lances_of_four_and_stars_of_five():
    units = [mech("Lead", 1, lance="Command")]
    for number in range(11):
        units.append(joining(units, mech(f"M{number}", 1), Formation("Star", 5) if number > 4 else None))
    sizes = {name: len(members) for name, members in grouped(units).items()}
    assert sizes == {"Command": 1, "Lance 1": 4, "Lance 2": 1, "Star 1": 5, "Star 2": 1}


def test_a_lance_is_renamed_on_its_own_side_and_is_left_with_the_side():
    scenario = hex_scenario(Blue=[mech("A", 1, lance="Lance 1")], Red=[mech("B", 1, lance="Lance 1")])
    renamed = with_group_renamed(scenario, 0, "Lance 1", "Fire")
    assert [each.lance for each in renamed.units()] == ["Fire", "Lance 1"]
    assert [each.lance for each in moved_to_side(renamed, "A", 1).sides[1].units] == ["Lance 1", "Lance 1"]
