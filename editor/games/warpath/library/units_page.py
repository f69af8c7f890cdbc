"""The Units page of the palette: the profiles that can be placed, and the ways to the library."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent

from .....scenarios.games.warpath.unit import WarpathUnit
from .....scenarios.maps.table.marching import Formation
from .....scenarios.model.lengths import inches
from .....scenarios.model.reason import counted
from ....forces.panel import Entry, RosterPage
from ....widgets.controls import label, push_button, row
from ....widgets.fields import choice
from ....widgets.theme import theme
from ....workbench.workbench import Tool
from .store import BUILT_IN, ProfileLibrary


def _entry(unit: WarpathUnit, group: str) -> Entry:
    weapons = (
        ", ".join([f"{w.name} {inches(w.range)}", counted(w.dice, "die", "dice"), *w.keywords])
        for w in unit.weapons
    )
    return Entry(
        unit.name, unit.points_in_words, [", ".join([unit.summary, *unit.keywords]), *weapons], group
    )


def _entries(library: ProfileLibrary) -> list[Entry]:
    groups = library.groups()
    return [_entry(profile, groups[profile.name]) for profile in library.profiles]


class UnitsPage(RosterPage):
    """The library is not read until the page is shown."""

    def __init__(self, tool: Tool, library: ProfileLibrary) -> None:
        super().__init__(tool, _entries(library), "From")
        self._library, self._profiles = library, {profile.name: profile for profile in library.profiles}
        self._formations = choice(Formation, Formation.RANKS)
        self._formations.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.form.addRow("Formation", self._formations)
        self._trouble = label("Your profiles' file cannot be read. See My Profiles.", wrap=True)
        self._trouble.setStyleSheet(f"color: {theme().warning}")
        self._trouble.hide()
        self.column.addWidget(self._trouble)
        library.changed.connect(self._show_library)

    def add_buttons(self, build: Callable[[], object], browse: Callable[[], object]) -> None:
        building = push_button("Build Forces…", build, "Build each side's list against its limit")
        self.column.addLayout(
            row(building, push_button("My Profiles…", browse, "Keep your own units' figures"))
        )

    @property
    def unit(self) -> WarpathUnit:
        return self._profiles[self.design]

    @property
    def formation(self) -> Formation:
        return list(Formation)[self._formations.currentIndex()]

    def _show_library(self) -> None:
        was_empty = all(entry.group == BUILT_IN for entry in self._entries)
        self._profiles = {profile.name: profile for profile in self._library.profiles}
        self._trouble.setVisible(bool(self._library.trouble))
        # Whoever has profiles of their own sees those first.
        first = next(iter(self._profiles))
        self.show_entries(_entries(self._library), first if was_empty else self.design)

    def take_up(self, profile: WarpathUnit) -> None:
        self.show_entries(_entries(self._library), profile.name)
        self._take_up_tool()

    def showEvent(self, event: QShowEvent) -> None:
        self._library.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible() and self.isActiveWindow():
            self._library.refresh()  # another window may have changed it
