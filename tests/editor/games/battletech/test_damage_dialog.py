"""Starting damage, by pointer and by keyboard."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from defilade.editor.games.battletech.damage_dialog import DamageDialog
from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from defilade.scenarios.designs.files import parse_design
from defilade.scenarios.games.battletech.rules.starting_damage import Layer, repaired, with_hits, with_points
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.model.value import validate
from support import hex_scenario, unit
from unit_samples import fitted_mtf

ARMOUR, STRUCTURE = Layer
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
HERON = BattleTechUnit.of(parse_design(fitted_mtf().encode(), Path("a.mtf")).machine)


@pytest.fixture
def opened(qapp):
    dialogs = []

    def opened(damaged=HERON):
        dialogs.append(dialog := DamageDialog(None, damaged))
        dialog.show()
        return dialog

    yield opened
    for dialog in dialogs:
        dialog.close()


def click(dialog, part, times=1, button=LEFT):
    for _ in range(times):
        QTest.mouseClick(dialog.view, button, pos=dialog.view.middle_of(part).toPoint())


def test_clicks_go_through_the_armour_and_right_clicks_repair(opened):
    dialog = opened()
    click(dialog, (ARMOUR, "CTR"), 2)
    assert (dialog.unit.armour.CTR, dialog.unit.armour.CT, dialog.unit.structure.CT) == (0, 20, 12)
    click(dialog, (ARMOUR, "CTR"), 5)
    assert (dialog.unit.structure.CT, "keeps 1" in dialog.remark.text()) == (1, True)
    click(dialog, (ARMOUR, "CTR"), 5, RIGHT)
    assert dialog.value() == HERON


def test_a_repaired_torso_has_its_arm_again(opened):
    dialog = opened()
    click(dialog, (STRUCTURE, "LT"), 3)
    assert dialog.effects.text() == "It has lost 3 of 5 weapons and sheds 10 heat instead of 11."
    click(dialog, (STRUCTURE, "LT"), 3, RIGHT)
    assert dialog.value() == HERON


def test_the_wheel_and_the_keys(opened):
    dialog = opened()
    at = dialog.view.middle_of((ARMOUR, "LT"))
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, -240), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(dialog.view, wheel)
    QTest.keyClick(dialog.view, Qt.Key.Key_Left)
    QTest.keyClicks(dialog.view, " -")
    QTest.keyClick(dialog.view, Qt.Key.Key_Down)
    QTest.keyClicks(dialog.view, "3")
    damaged = dialog.value()
    assert (damaged.armour.LT, damaged.armour.LA, damaged.structure.LA) == (12, 6, 3)


def test_a_ticked_weapon_is_hit_and_repair_all_undoes_it(opened):
    dialog = opened()
    (gun,) = dialog.weapons.findItems("AC/5, right torso", Qt.MatchFlag.MatchExactly)
    gun.setCheckState(Qt.CheckState.Checked)
    assert dialog.unit.critical_hits == ("RT 1",)
    dialog.repair.click()
    assert (dialog.value(), gun.checkState()) == (HERON, Qt.CheckState.Unchecked)


def test_a_squad_keeps_its_last_trooper(opened):
    dialog = opened(
        validate(
            BattleTechUnit, {"name": "A", "kind": "battle_armor", "troopers": 2, "armour": {"trooper": 2}}
        )
    )
    click(dialog, (ARMOUR, "trooper 1"), 4)
    assert (dialog.unit.troopers, dialog.unit.suits) == (1, ())
    click(dialog, (ARMOUR, "trooper 2"), 4)
    assert (dialog.unit.troopers, dialog.unit.suits) == (1, (0,))
    assert "needs one trooper" in dialog.remark.text()


def test_the_form_keeps_slots_and_damage_and_can_repair(qapp):
    lame = with_hits(with_points(HERON, {(STRUCTURE, "LL"): 0}), ["RT 1"]).replace(lance="Fire")
    form = BattleTechUnitDialog(None, hex_scenario(Blue=[unit("0101")]), lame)
    assert form.value() == lame
    form.structure["LL"].setValue(4)
    form.fields["heat_sinks"].setValue(14)
    assert (form.value().speeds, len(form.value().weapons)) == ("5/8/2", 4)
    assert repaired(form.value()) == HERON.replace(heat_sinks=14, lance="Fire")
