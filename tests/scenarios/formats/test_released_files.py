"""The files that releases saved, and the typed examples, open with every value that they hold."""

import json

import pytest
import yaml

from defilade.scenarios.formats import load, read, save
from support import SHARED, at, needs_shared

pytestmark = needs_shared
NAMES = ["dust-town", "first-patrol", "last-redoubt", "mill-road", "river-crossing"]


def values_in(data, path=()):
    if isinstance(data, dict | list) and data:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from values_in(value, (*path, key))
    else:
        yield path, data


@pytest.mark.parametrize(("ending", "parse"), [("yaml", yaml.safe_load), ("json", json.loads)])
@pytest.mark.parametrize("name", NAMES)
def test_a_saved_file_opens_whole(tmp_path, name, ending, parse):
    path, again = SHARED / f"corpus/format-1/{name}.{ending}", tmp_path / f"again.{ending}"
    opened = read(path)
    assert (opened.notices, save(opened.scenario, again)) == ((), ())
    old, new = (dict(values_in(parse(each.read_text(encoding="utf-8")))) for each in (path, again))
    new = {keys: value for keys, value in new.items() if keys[-1] != "heat_sinks"}  # the roster gives them
    assert len(old) > 100 and new == old


def test_the_typed_hex_example():
    opened = read(SHARED / "examples/hex.yaml")
    scenario = opened.scenario
    assert (opened.notices, scenario.name, scenario.rules.based_on) == ((), "Into the woods", "primer")
    assert scenario.to_data()["map"] == {
        "size": [16, 17],
        "hexes": yaml.load(opened.text, yaml.BaseLoader)["map"]["hexes"],
    }
    wolverine, sentry = scenario.units()
    assert (wolverine.at, wolverine.facing.name, wolverine.tons, wolverine.jump) == (at("0503"), "S", 55, 5)
    assert (sentry.at, sentry.gunnery, sentry.walk) == (at("0510"), 3, 4)
    weapons = [(weapon.name, weapon.mount, weapon.rear) for weapon in sentry.weapons]
    assert weapons == [("PPC", "RA", False), ("Medium Laser", "CT", True)]


def test_the_typed_table_example(tmp_path):
    opened = read(SHARED / "examples/table.yaml")
    assert (opened.notices, save(opened.scenario, tmp_path / "again.yaml")) == ((), ())
    assert load(tmp_path / "again.yaml") == opened.scenario
    typed, saved = (
        dict(values_in(yaml.safe_load(text))) for text in (opened.text, (tmp_path / "again.yaml").read_text())
    )
    assert saved.items() <= typed.items()
    defaults = {("type", "infantry"), ("shoot", "5+"), ("armour", "5+"), ("dice", 1)}
    assert {(path[-1], value) for path, value in typed.items() if path not in saved} == defaults
