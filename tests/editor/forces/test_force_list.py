import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu

from defilade.editor.forces.dialogs import SideDialog
from defilade.editor.forces.force_list import ForceListDialog
from defilade.editor.forces.panel import Group
from defilade.editor.forces.units import UnitHandler
from defilade.editor.workbench.workbench import Dock
from support import hex_scenario, squad, table_scenario, unit

LONG = "Demolisher Heavy Tank (Standard Mk. I), of the second platoon of the first company"


def company():
    units = [
        unit(None, name=name, bv=1000, lance=lance)
        for name, lance in zip("ABC", ["X", "Y", "X"], strict=True)
    ]
    return hex_scenario(Blue=units).with_side(0, limit=3100)


@pytest.mark.parametrize(
    "scenario",
    [
        hex_scenario(**{LONG: [unit(None, name=LONG, design=LONG, walk=3, pilot=LONG, lance=LONG)]}),
        table_scenario(**{LONG: [squad(LONG, (2, 2))]}),
    ],
)
def test_every_column_is_in_view_with_long_names(user, scenario):
    dialog = ForceListDialog(user.window, scenario)
    dialog.show()
    QApplication.processEvents()
    port = dialog.area.viewport()
    assert dialog.width() <= 1440
    for cell in (*dialog.fields[LONG].values(), *dialog.values.values()):
        assert cell.mapTo(port, QPoint(cell.width(), 0)).x() <= port.width()
        assert cell.width() >= cell.minimumSizeHint().width()
    assert dialog.value() == scenario
    dialog.reject()


def test_the_totals_follow_the_skills_the_lances_and_the_limit(user):
    dialog = ForceListDialog(user.window, company())
    dialog.fields["A"]["gunnery"].setValue(3)
    assert dialog.totals[0].text() == "3 units, 3,200 of 3,100 BV, which is 100 over"
    dialog.fields["C"]["lance"].setText("Y")
    assert [each.text() for each in dialog.subtotals.values()] == ["1 unit, 1,200 BV", "2 units, 2,000 BV"]
    dialog.limits[0].setValue(0)
    side = dialog.value().sides[0]
    assert (side.limit, [each.lance for each in side.units]) == (None, ["X", "Y", "Y"])


def test_the_form_of_a_side_sets_its_limit(user):
    dialog = SideDialog(user.window, company(), 0)
    dialog.limit.setValue(2500)
    assert dialog.total.text() == "It has 3 units, 3,000 of 2,500 BV, which is 500 over."
    assert dialog.value().sides[0].limit == 2500


def test_the_panel_groups_lances_which_are_renamed_and_joined(user):
    def lines():
        items = map(panel.topLevelItem, range(panel.topLevelItemCount() - 1))
        return [(item.text(0), item.text(1)) for item in items if item.text(1) != "not placed"]

    def rename(dialog):
        dialog.name.setText("Fire")
        dialog.accept()

    user.open(company())
    panel = user.panel(Dock.FORCES)
    assert lines() == [("Blue", "3,000 / 3,100 BV"), ("X", "2,000 BV"), ("Y", "1,000 BV")]
    with user.answering(rename):
        panel.itemDoubleClicked.emit(panel.item_of(Group(0, "X")), 0)
    user.part(UnitHandler).fill_unit_menu(menu := QMenu(), "B")
    next(a for each in menu.findChildren(QMenu) for a in each.actions() if a.text() == "Fire").trigger()
    assert lines()[1:] == [("Fire", "3,000 BV")]
