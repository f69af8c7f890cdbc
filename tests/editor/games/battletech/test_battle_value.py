import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu

from defilade.editor.forces.force_list import ForceListDialog
from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from defilade.editor.games.battletech.units import BattleTechUnitHandler
from defilade.scenarios.designs.files import read_design
from support import hex_scenario, unit
from unit_samples import blk


def test_the_form_keeps_a_value_and_takes_another(user):
    scenario = hex_scenario(Blue=[unit("0101", name="A", bv=1000)])
    dialog = BattleTechUnitDialog(user.window, scenario, scenario.unit("A"))
    assert dialog.value().bv == 1000
    dialog.fields["battle_value"].setValue(1200)
    assert dialog.value().bv == 1200


def test_the_force_list_follows_the_skills_and_says_who_has_no_value(user):
    scenario = hex_scenario(Blue=[unit("0101", name="A", bv=1000), unit("0102", name="B")])
    dialog = ForceListDialog(user.window, scenario)
    dialog.fields["A"]["gunnery"].setValue(3)
    assert [shown.text() for shown in dialog.values.values()] == ["1,200", "none"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"gunnery": 3}, "Skills 3/5 (x 1.2)"),
        ({"bv": 7}, "has a value of 7, but your file of its design gives"),
        ({"design": "Otter"}, "Its parts need its design&#x27;s file"),
        ({"design": "Otter", "bv": None}, "None, because no unit file gave it one."),
    ],
)
def test_the_value_of_a_unit_on_the_map_opens_into_its_parts(user, qtbot, tmp_path, changes, words):
    (folder := tmp_path / "units").mkdir()
    (folder / "a.blk").write_text(blk(armor="9\n" * 4))
    QSettings().setValue("megamek/folder", str(folder))
    badger = unit("0101", name="A").replace(**dict(read_design(folder / "a.blk").machine) | changes)
    user.open(hex_scenario(Blue=[badger]))
    user.part(BattleTechUnitHandler).fill_unit_menu(menu := QMenu(), "A")
    shown = []

    def read(dialog):
        qtbot.waitUntil(lambda: "Looking" not in dialog.parts.text())
        shown.append(dialog.parts.text())
        dialog.reject()

    with user.answering(read):
        next(each for each in menu.actions() if each.text() == "Battle Value…").trigger()
    assert words in shown[0]
