"""Units that are not deployed, in the window and in exports."""

import pytest
from PySide6.QtWidgets import QMenu

from defilade.editor.drawing.scene import INCH
from defilade.editor.forces.units import UnitHandler
from defilade.scenarios import save
from support import squad, table_scenario

GUN = [{"name": "Gun", "range": 30}]


def battle():
    blue = [
        {"name": "Reserve", "bases": 4, "weapons": GUN, "order": {"to": [3, 3]}},
        {"name": "Tanks", "type": "vehicle", "bases": 2},
    ]
    scenario = table_scenario(size=(24, 16), Blue=blue, Red=[squad("Guard", (20, 8), weapons=GUN)])
    zones = [{"name": "West", "side": "Blue", "edge": "west", "depth": 8}]
    return scenario.model_validate(dict(scenario) | {"zones": zones})


def test_clicks_deploy_one_unit_after_another_and_one_can_be_taken_off(user):
    user.open(battle())
    user.bench.selection.select("Guard")
    assert user.live.preview.target is None
    user.bench.selection.select("Reserve")
    assert "It is not on the table, so it has no reach, sight or odds." in user.verdict()
    user.click((4 * INCH, 4 * INCH))
    user.click((4 * INCH, 12 * INCH))
    reserve, tanks = user.scenario.sides[0].units
    assert len(reserve.bases) == 4 and sum(base.y for base in reserve.bases) / 4 == pytest.approx(4, abs=0.1)
    assert [base.angle for base in tanks.bases] == [0, 0]  # towards the east

    user.part(UnitHandler).fill_unit_menu(menu := QMenu(), "Reserve")
    next(each for each in menu.actions() if each.text() == "Take Off the Table").trigger()
    assert user.scenario.to_data()["sides"][0]["units"][0]["bases"] == 4
    user.choose("Scenario", "Put Waiting Units in Their Zones")
    assert all(unit.is_placed for unit in user.scenario.units())


def test_a_waiting_unit_can_be_edited_and_copied(user):
    user.open(battle())

    def add_a_base(dialog):
        dialog.fields["bases"].setValue(5)
        dialog.accept()

    with user.answering(add_a_base):
        user.part(UnitHandler).edit_unit("Reserve")
    user.key("Ctrl+C", "Ctrl+V")
    assert [(unit.base_count, unit.is_placed) for unit in user.scenario.sides[0].units][::2] == [
        (5, False)
    ] * 2


@pytest.mark.parametrize("format", ["pdf", "html", "png", "svg", "foundry", "uvtt", "tmx"])
def test_every_export_copes(run, qapp, tmp_path, format):
    save(battle(), tmp_path / "battle.yaml")
    out = tmp_path / f"out.{format.replace('foundry', 'json')}"
    finished = run("export", tmp_path / "battle.yaml", out, "--format", format, "--game-master")
    assert finished.status == 0, finished.error
    assert out.stat().st_size
