import json

import pytest
from jsonschema import Draft202012Validator

from defilade.scenarios.formats import json_schema, load, save
from defilade.scenarios.model.errors import ScenarioError
from support import at, hex_scenario, unit

MAP = '"map": {"size": [4, 4]}'


def test_json_as_another_program_writes_it(tmp_path):
    data = {
        "name": 'A "smile" 😀',
        "description": None,
        "map": {"size": [4, 4], "roads_join_pavement": False, "hexes": {"0304": "water 2"}},
        "sides": [{"name": "Blue", "units": [{"at": 304, "tons": 5.5e1}]}],
    }
    (tmp_path / "a.json").write_text(json.dumps(data, indent="\t"))
    scenario = load(tmp_path / "a.json")
    assert (scenario.name, scenario.description) == ('A "smile" 😀', "")
    assert (scenario.map[at("0304")].depth, scenario.map.roads_join_pavement) == (2, False)
    assert [(u.at, u.tons) for u in scenario.units()] == [((2, 3), 55)]


FAULTS = [
    ('{\n"map": {\n\t"size": [4,\n"wide"]}}', 4, "expected a whole number"),
    (f'{{"name": "a",\n{MAP},\n"name": "b"}}', 3, "here and on line 1"),
    (f'{{{MAP},\n"name": "\\ud83d"}}', 2, "half of a character"),
    (f"{{\n{MAP},\n}}", 2, "no comma after the last item"),
    (f"{{\n// the map\n{MAP}}}", 2, "no comments"),
    (f"{{\n{MAP}\n\n", 2, "ends too soon"),
    (f'{{\n{MAP}\n"name": "a"}}', 3, "not valid JSON"),
    ('{\n"defilade": 2, "novelty": 1}', 2, "format 2"),
    ("[" * 100_000, 1, "nested too deeply"),
    ("[" + "0," * 2_000_000 + "0]", None, "holds too much"),
    ("42", 1, "not a scenario"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_fault_is_given_with_its_line(tmp_path, text, line, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ScenarioError, match=cause) as caught:
        load(tmp_path / "a.json")
    assert caught.value.line == line


@pytest.fixture(scope="module")
def validator():
    Draft202012Validator.check_schema(json_schema())
    return Draft202012Validator(json_schema())


HOUSE_RULES = {
    "based_on": "core",
    "sight": {"heights": {"vehicle": 2}, "woods": {"points": {"smoke": 1}}},
    "movement": {"hover": {"costs": {"woods": [3, "closed"]}}, "jump_pays_for": ["rough"]},
    "shots": {"attacker_moved": {"jump": 2}, "range": [0, 1, 3]},
}


@pytest.mark.parametrize("rules", ["total-warfare", "primer", HOUSE_RULES])
def test_what_we_write_fits_the_schema(tmp_path, validator, rules):
    units = [
        unit("0101", design="Wolverine WVR-6R"),
        unit("0102", design="Vedette Medium Tank", elevation=1),
        unit("0103", weapons=[{"name": "Catapult", "range": "1/2/3", "to_hit": 1}]),
    ]
    save(hex_scenario({"0304": "rough"}, rules=rules, Blue=units), tmp_path / "a.json")
    assert list(validator.iter_errors(json.loads((tmp_path / "a.json").read_bytes()))) == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"defilade": 2},
        {"rules": "chess"},
        {"rules": {"movement": {"trun": 2}}},
        {"map": {}},
        {"sides": [{"name": "Blue", "units": [{"at": "0101", "walk": -1}]}]},
    ],
)
def test_the_schema_rejects_what_is_wrong(validator, wrong):
    right = {"map": {"size": [4, 4]}}
    assert validator.is_valid(right)
    assert not validator.is_valid(right | wrong)
