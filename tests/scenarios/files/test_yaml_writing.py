import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios.files.yaml_writer import to_yaml
from defilade.scenarios.formats import save
from support import hex_scenario, unit


def test_a_file_reads_as_if_a_person_had_typed_it(tmp_path):
    sentry = unit(
        "0510", "S", name="No", tons=55, armour={"CT": 20}, weapons=[{"name": "ppc", "mount": "RA"}]
    )
    hexes = {"1104": "water 1", "0809": "light woods, level 2"}
    scenario = hex_scenario(hexes, rules="primer", Garrison=[sentry, unit("0101", name="Scout")])
    save(scenario.replace(name="Ford", description="Hold the ford.\n\nThen leave."), tmp_path / "ford.yaml")
    assert (tmp_path / "ford.yaml").read_bytes().decode().split("\n") == [
        "defilade: 1",
        "name: Ford",
        "description: |-",
        "  Hold the ford.",
        "",
        "  Then leave.",
        "rules: primer",
        "map:",
        "  size: [16, 17]",
        "  hexes:",
        '    "0809": level 2, light woods',
        '    "1104": water 1',
        "sides:",
        "  - name: Garrison",
        "    units:",
        '      - name: "No"',
        '        at: "0510"',
        "        facing: S",
        "        tons: 55",
        "        armour: {CT: 20}",
        "        weapons:",
        "          - {name: PPC, mount: RA}",
        '      - {name: Scout, at: "0101"}',
        "",
    ]


def test_a_large_map_has_commas_in_every_label():
    text = to_yaml(hex_scenario({"0304": "rough"}, size=(4, 100), Blue=[unit("0101")]).to_data())
    assert '"3,4": rough\n' in text
    assert 'at: "1,1"' in text


@pytest.mark.parametrize(
    "text", ["0809", "1104", "3,4", "No", "N", "y", "ON", "1e3", "0o7", "1:30", "~", "<<"]
)
def test_what_some_loader_would_misread_is_quoted(text):
    assert to_yaml({"name": text}) == f'name: "{text}"\n'


TEXT = st.text() | st.text(" \n\t#:-,?'\"\\[]{}|aN1é\x85\u2028\ufeff😀")
DATA = st.recursive(
    TEXT | st.integers() | st.booleans() | st.none() | st.floats(-1e9, 1e9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200)
@given(TEXT, DATA)
def test_another_loader_reads_the_same_data(text, value):
    data = {"text": text, "list": [text, {"inner": [{"flow": text}]}], "value": value}
    assert yaml.safe_load(to_yaml(data)) == data
