"""The roster of units for tables, and the formation that they are placed in."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from ....scenarios.games.warpath.formations import Formation
from ....scenarios.games.warpath.unit import from_roster, profiles
from ....scenarios.model.lengths import inches
from ....scenarios.model.reason import counted
from ...forces.roster import Entry, RosterPage
from .place_tool import PlaceTool

if TYPE_CHECKING:
    from .bench import TableBench


def _entry(name: str) -> Entry:
    unit = from_roster(name)
    weapons = (
        ", ".join([f"{w.name} {inches(w.range)}", counted(w.dice, "die", "dice"), *w.keywords])
        for w in unit.weapons
    )
    figures = ", ".join([f"Shoot {unit.shoot}+", f"armour {unit.armour}+", *unit.keywords])
    return Entry(
        name,
        f"{len(unit.bases)} {unit.type.split('-')[-1] if 'infantry' in unit.type else unit.type}",
        [figures, *weapons],
    )


def roster_page(bench: "TableBench") -> RosterPage:
    page, formation = RosterPage(bench, map(_entry, profiles()), PlaceTool), QComboBox()
    formation.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    formation.addItems(list(Formation))
    formation.currentTextChanged.connect(lambda name: bench.kit.load(formation=Formation(name)))
    page.form.addRow("Formation", formation)
    return page
