"""Unit types and weapon traits are data, which the rules, the forms and the print pack follow."""

import shutil
import subprocess

import pytest

from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from defilade.scenarios import load, los, path, save, shot
from defilade.scenarios.designs.unit_types import UnitType, unit_types
from support import hex_scenario, unit

CRAWLER = {
    "title": "crawler",
    "plural": "crawlers",
    "counter": "vehicle",
    "motive": "wheeled",
    "twists": True,
    "words": {"walk": "Creep", "run": "Scurry"},
    "mounts": ["front"],
    "locations": {"front": {"structure": [4], "vital": True}},
    "hit_table": {side: ["front"] for side in ("front", "left", "right", "rear")},
}


@pytest.fixture
def crawling(monkeypatch):
    monkeypatch.setitem(unit_types(), "crawler", UnitType(name="crawler", **CRAWLER))
    laser = {"name": "Medium Laser", "mount": "front"}
    bug = unit("0505", name="Bug", kind="crawler", walk=3, tons=10, armour={"front": 7}, weapons=[laser])
    return hex_scenario(
        {"0504": "level 1", "0506": "level 2", "0404": "light woods"},
        rules={"sight": {"heights": {"crawler": 3}}},
        Blue=[bug],
        Red=[unit("0706", name="Foe")],
    )


def test_a_new_type_moves_sees_and_shoots_by_its_row(crawling):
    assert path(crawling, "Bug", "0504").mp == 3  # wheels pay 2 a level
    assert path(crawling, "Bug", "0404") is None  # and cannot enter woods
    assert los(crawling, "Bug", "0507").visible is False  # the hill is as high as the 'Mech behind it
    assert los(crawling, "Bug", "0510").visible  # but a crawler is higher still
    assert shot(crawling, "Bug", "Foe", "Medium Laser").refusal == "out of arc"
    assert shot(crawling, "Bug", "Foe", "Medium Laser", twist="right").to_hit == 4


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")
def test_a_new_type_is_saved_and_printed(crawling, run, qapp, tmp_path):
    save(crawling, tmp_path / "in.yaml")
    assert load(tmp_path / "in.yaml") == crawling
    assert run("export", tmp_path / "in.yaml", tmp_path / "pack.pdf").status == 0
    text = subprocess.check_output(["pdftotext", tmp_path / "pack.pdf", "-"]).decode().casefold()
    assert [word for word in ("bug", "creep", "scurry") if word not in text] == []


def test_the_form_and_the_file_keep_a_weapons_group_and_traits(user, tmp_path):
    darts = {"name": "Darts", "range": "3/6/9", "cluster": 4, "group": 2, "traits": ["streak"]}
    armed = unit("0502", name="Armed", weapons=[darts, {"name": "Streak SRM 2", "group": 0, "traits": []}])
    scenario = hex_scenario(Blue=[armed])
    assert BattleTechUnitDialog(user.window, scenario, armed).value() == armed
    save(scenario, tmp_path / "in.yaml")
    assert load(tmp_path / "in.yaml").unit("Armed") == armed
