import json

import jsonschema
import pytest

from defilade.resources import FOLDER
from defilade.scenarios import ScenarioError, load, save
from defilade.scenarios.formats import json_schema
from defilade.scenarios.games.warpath.unit import UnitType, from_roster, profiles
from support import box, squad, table_scenario


def typed(tmp_path, piece="{kind: hill, at: [5, 5], size: [2, 2]}", unit="{bases: [[1, 1]]}"):
    path = tmp_path / "table.yaml"
    path.write_text(
        f"defilade: 1\ntable:\n  size: 48 x 36\n  pieces:\n    - {piece}\nsides:\n  - name: A\n    units:\n      - {unit}\n",
        "utf-8",
    )
    return load(path)


@pytest.mark.parametrize("name", ["table.yaml", "table.json"])
def test_saving_then_loading_changes_nothing(tmp_path, name):
    rules = {
        "based_on": "warpath-preview",
        "terrain": {"hill": {"height": 2}},
        "blast": {"direct": {"template": "50mm"}},
    }
    pieces = (
        box("woods", 1 / 3, 2, 5, 6, locked=True, name="No"),
        {"kind": "road", "line": [(0, 0), (9, "25mm")]},
    )
    odd = table_scenario(
        *pieces,
        rules=rules,
        Blue=[squad("Tank", (3, 3, 45), hull="50 x 30 mm", save="6+", keywords="Resilience 2")],
    )
    for scenario in (
        odd,
        load(FOLDER / "examples" / "mill-road.yaml"),
        load(FOLDER / "examples" / "last-redoubt.yaml"),
    ):
        save(scenario, tmp_path / name)
        assert load(tmp_path / name) == scenario
        jsonschema.validate(json.loads(json.dumps(scenario.to_data())), json_schema())


def test_figures_as_people_type_them(tmp_path):
    unit = """{Type: Heavy Infantry, base: 25.4 MM, speed: 5/8, armor: 6, shoot: 4+, keywords: [Heavy Armor],
        bases: [['2,5', '1"']], weapons: [{name: Gun, range: 30.48cm, keywords: 'AP2, Blast (3), re-roll hits'}]}"""
    (read,) = typed(tmp_path, unit=unit).units()
    assert (read.type, read.base, read.speed, read.armour, read.shoot) == ("heavy-infantry", 1, (5, 8), 6, 4)
    assert (read.keywords, read.bases) == (("heavy-armour",), ((2.5, 1, 0),))
    assert (read.weapons[0].range, read.weapons[0].keywords) == (12, ("ap 2", "blast 3", "reroll hits"))


def test_an_outline_that_crosses_itself_is_repaired(tmp_path):
    (piece,) = typed(tmp_path, "{kind: woods, outline: [[0, 0], [4, 4], [4, 0], [0, 4]]}").map.pieces
    assert (piece.area.is_valid, piece.area.area) == (True, 8)


@pytest.mark.parametrize(
    ("fault", "line", "cause"),
    [
        ({"piece": "{kind: woods, outline: [[0, 0], [1, 1], [2, 2]]}"}, 5, "encloses nothing"),
        ({"piece": "{kind: woods, outline: [[1, 1], [1, 1], [1, 1]]}"}, 5, "encloses nothing"),
        ({"piece": "{kind: woods, outline: [[0, 0], [1, 1]]}"}, 5, "at least 3"),
        ({"piece": "{kind: road, line: [[3, 3], [3, 3]]}"}, 5, "has no length"),
        ({"piece": "{kind: hill, at: [60, 5], size: [2, 2]}"}, 5, "wholly off the 48 x 36 table"),
        ({"piece": "{kind: hill, at: [5, 5], size: [-2, 2]}"}, 5, "at least 0.01"),
        ({"piece": "{kind: hill, at: [nan, 5], size: [2, 2]}"}, 5, "expected a length"),
        ({"piece": "{kind: hill}"}, 5, "exactly one of"),
        ({"piece": "{kind: hil, at: [5, 5], size: [2, 2]}"}, 5, "did you mean 'hill'"),
        ({"unit": "{bases: []}"}, 9, "at least 1"),
        ({"unit": "{bases: [[1]]}"}, 9, "too few"),
        ({"unit": "{bases: [[1, 1]], keywords: [stealthy 2]}"}, 9, "'stealthy' takes no number"),
        ({"unit": "{bases: [[1, 1]], speed: [8, 5]}"}, 9, "no slower"),
    ],
)
def test_what_cannot_be_is_refused_with_its_line_and_cause(tmp_path, fault, line, cause):
    with pytest.raises(ScenarioError) as refused:
        typed(tmp_path, **fault)
    assert refused.value.line == line
    assert cause in refused.value.message


def test_the_roster_has_every_type():
    assert {from_roster(name).type for name in profiles()} == set(UnitType)
