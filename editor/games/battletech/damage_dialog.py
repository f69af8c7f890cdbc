"""Gives a unit its starting damage, or takes it back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QListWidget, QListWidgetItem, QSpinBox, QTabWidget, QWidget

from ....scenarios.designs.equipment_table import ammunition_name
from ....scenarios.designs.slots import Fitting, place_and_number, weapon_fittings
from ....scenarios.games.battletech.losses import broken_weapons
from ....scenarios.games.battletech.rules import starting_damage as damage
from ....scenarios.games.battletech.rules.hits import GROUP
from ....scenarios.games.battletech.rules.starting_damage import Layer, Part, Track
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital, counted, listed
from ...widgets.controls import column, holding, label, push_button, row, scrolling, spin
from ...widgets.form import FormDialog
from ...workbench.workbench import Workbench
from .armour_diagram import diagram_of, place_code, place_name
from .damage_view import DamageView

DAMAGE_KEY = "Shift+D"
_HINT = (
    "Click to damage, and right-click or Shift-click to repair. The wheel, + and – change one point. "
    "The arrows choose a part, Space clicks it, and a typed number sets what is left."
)


class DamageDialog(FormDialog[BattleTechUnit]):
    def __init__(self, parent: QWidget, unit: BattleTechUnit) -> None:
        super().__init__(parent, f"Starting Damage: {' '.join(unit.name.split())}")
        self.unit, self._tracks = unit, damage.tracks(unit)
        # As they were set, so that a repaired torso has its arm again, and a suit keeps its place.
        self._points = {part: track.left for part, track in self._tracks.items()}
        self.view = DamageView(diagram_of(unit, self._tracks), self._tracks) if self._tracks else None
        self.left, self._part, self._whole = spin(0, 0), label(style="heading"), label()
        self.per_click = spin(1, 99, 1 if unit.type.is_infantry else GROUP)
        self.effects, self.remark = label(wrap=True), label(style="faint", wrap=True)
        self.weapons, self.slots = QListWidget(), QListWidget()
        self.bins = dict[Fitting, QSpinBox]()
        self.repair = push_button("&Repair All", self._repair_all, "Make it whole, and fill its bins")
        side = column(self._lists(), self.effects, self.remark, row(self.repair, None), spacing=8)
        side.setStretch(0, 1)
        both = row(self._diagram(), side, spacing=14)
        both.setStretch(0, 3)
        both.setStretch(1, 2)
        self.body.addLayout(both, 1)
        self._show()
        self.resize(860, 800 if unit.type.is_mech and self.view else 540)

    def _diagram(self) -> QWidget:
        if self.view is None:
            why = "It has no armour figures to damage. Give it some in its form."
            if self.unit.type.is_fixed:
                why = "Its building takes its damage. Lower the CF of that hex."
            return label(why, "faint", wrap=True)
        self.view.chosen.connect(self._show_part)
        self.view.clicked.connect(self._click)
        self.view.stepped.connect(
            lambda points: self._set(self._current, self._points[self._current] + points)
        )
        self.view.typed.connect(self._type)
        self.left.setKeyboardTracking(False)
        self.left.setAccessibleName("Points left")
        self.left.valueChanged.connect(lambda points: self._set(self._current, points))
        figures = row(
            self._part, self.left, self._whole, None, label("A click takes", "faint"), self.per_click
        )
        layout = column(self.view, figures, label(_HINT, "faint", wrap=True))
        layout.setStretch(0, 1)
        return holding(layout)

    def _lists(self) -> QTabWidget:
        unit, tabs, bins = self.unit, QTabWidget(), QFormLayout()
        for weapon, items in zip(
            unit.all_weapons, weapon_fittings(unit.slots, unit.all_weapons), strict=True
        ):
            place = items[0].place if items and unit.type.is_mech else weapon.mount
            where = f", {place_name(unit, place).lower()}" if place in unit.type.mounts else ""
            QListWidgetItem(weapon.title + where + " (rear)" * weapon.rear, self.weapons)
        self._slot_names = list[str]()
        for item in unit.slots.fittings if unit.type.has_sides else ():
            name = item.name if item.shots is None else f"{ammunition_name(item.name)} ammunition"
            for slot in item.slots if item.can_be_hit and unit.type.is_mech else ():
                self._slot_names.append(slot)
                QListWidgetItem(
                    f"{place_code(unit, item.place)} {place_and_number(slot)[1]}:  {name}", self.slots
                )
            if item.shots:
                self.bins[item] = shots = spin(0, item.shots, item.shots)
                shots.setSuffix(f" of {item.shots}")
                shots.valueChanged.connect(partial(self._load, item))
                bins.addRow(
                    label(f"{ammunition_name(item.name)}, {place_name(unit, item.place).lower()}"), shots
                )
        self.weapons.setSpacing(3)
        self.slots.setSpacing(1)
        self.weapons.itemChanged.connect(self._tick_weapon)
        self.slots.itemChanged.connect(self._tick_slot)
        tabs.addTab(self.weapons, "Lost &Weapons")
        if self._slot_names:
            tabs.addTab(self.slots, "&Critical Hits")
        if self.bins:
            tabs.addTab(scrolling(holding(column(bins, None, margin=8))), "&Shots Left")
        return tabs

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        (self.view or self.weapons).setFocus()

    @property
    def _current(self) -> Part:
        assert self.view is not None
        return self.view.current.part

    def _inside(self, part: Part) -> Part:
        """The structure behind some armour, where that is known."""
        backs = {location.rear: place for place, location in self.unit.type.locations.items()}
        inside = Layer.STRUCTURE, backs.get(part[1], part[1])
        return inside if inside in self._tracks else part

    def _is_gone(self, part: Part) -> bool:
        layer, place = self._inside(part)
        return layer is Layer.STRUCTURE and (place in self.unit.lost_parts or not self._points[layer, place])

    def _click(self, repairs: bool) -> None:
        """What the armour does not stop goes into the structure behind it, which is also repaired first."""
        part, points = self._current, self.per_click.value()
        inside = self._inside(part)
        if repairs:
            part = inside if self._points[inside] < self._tracks[inside].whole else part
            self._set(part, self._points[part] + points)
            return
        rest = points - self._points[part]
        self._set(part, -rest)
        if rest > 0 and inside != part:
            self._set(inside, self._points[inside] - rest)

    def _type(self, digit: str) -> None:
        self.left.setFocus()
        self.left.lineEdit().setText(digit)

    def _set(self, part: Part, left: int) -> None:
        track = self._tracks[part]
        points = {**self._points, part: max(track.least, min(track.whole, left))}
        remark = "It would be destroyed at 0, so it keeps 1." if left < track.least and track.least else ""
        if self._is_gone(part) and self._points[self._inside(part)]:
            self._show("It went with its side torso. Repair that first.")
        elif self._change(lambda: damage.with_points(self.unit, points)):
            self._points = points
            self._show(remark)

    def _change(self, changed: Callable[[], BattleTechUnit]) -> bool:
        try:
            self.unit = changed()
        except ValueError as error:
            self._show(f"{capital(str(error))}.")
            return False
        return True

    def _tick_weapon(self, item: QListWidgetItem) -> None:
        is_lost = item.checkState() is Qt.CheckState.Checked
        self.unit = damage.with_weapon_lost(self.unit, self.weapons.row(item), is_lost)
        self._show()

    def _tick_slot(self, item: QListWidgetItem) -> None:
        slot, hits = self._slot_names[self.slots.row(item)], self.unit.critical_hits
        hits = [each for each in hits if each != slot] if slot in hits else [*hits, slot]
        if self._change(lambda: damage.with_hits(self.unit, hits)):
            self._show()

    def _load(self, magazine: Fitting, shots: int) -> None:
        self.unit = damage.with_shots(self.unit, magazine, shots)
        self._show()

    def _repair_all(self) -> None:
        self.unit = damage.repaired(self.unit)
        self._points = {part: track.whole for part, track in self._tracks.items()}
        self._show()
        (self.view or self.weapons).setFocus()

    def _shown_tracks(self) -> dict[Part, Track]:
        return {
            part: track._replace(left=0 if self._is_gone(part) else self._points[part])
            for part, track in self._tracks.items()
        }

    def _show_part(self) -> None:
        if self.view:
            part, track = self._current, self._shown_tracks()[self._current]
            place, title = self._inside(part)[1], self.view.current.title.lower()
            name = capital(place) if self.unit.type.is_infantry else place_name(self.unit, place)
            layer = "rear armour" if title == "rear" else title
            self._part.setText(name if place.startswith(title) else f"{name}, {layer}")
            self._whole.setText(f"left of {track.whole}")
            with QSignalBlocker(self.left):
                self.left.setRange(0, track.whole)
                self.left.setValue(track.left)

    def _show(self, remark: str = "") -> None:
        unit = self.unit
        if self.view:
            self.view.show_tracks(self._shown_tracks())
        self._show_part()
        gone = broken_weapons(unit.slots, unit.all_weapons, unit.lost_parts, ())
        for number in range(self.weapons.count()):
            _show_tick(self.weapons, number, number in unit.lost_numbers, number in gone)
        for number, slot in enumerate(self._slot_names):
            _show_tick(
                self.slots, number, slot in unit.critical_hits, place_and_number(slot)[0] in unit.lost_parts
            )
        for magazine, shots in self.bins.items():
            with QSignalBlocker(shots):
                shots.setValue(damage.shots_in(unit, magazine))
        self.effects.setText(_effects(unit))
        if not remark and (idle := damage.not_played(unit)):
            remark = f"Only its record sheet shows {' and '.join(idle)}. Previews and the playtest do not use them."
        self.remark.setText(remark)
        self.repair.setEnabled(unit.is_damaged or bool(unit.shots_left))

    def value(self) -> BattleTechUnit:
        self.left.interpretText()
        return self.unit


def _show_tick(view: QListWidget, number: int, is_ticked: bool, is_gone: bool) -> None:
    """What has gone with its location cannot be unticked."""
    item, flags = view.item(number), Qt.ItemFlag
    with QSignalBlocker(view):
        item.setCheckState(Qt.CheckState.Checked if is_ticked or is_gone else Qt.CheckState.Unchecked)
        item.setFlags(
            flags.NoItemFlags
            if is_gone
            else flags.ItemIsEnabled | flags.ItemIsSelectable | flags.ItemIsUserCheckable
        )


def _effects(unit: BattleTechUnit) -> str:
    whole, losses = damage.repaired(unit), list[str]()
    if unit.troopers != whole.troopers:
        losses.append(f"has {unit.troopers} of {counted(whole.troopers, 'trooper')}")
    if unit.lost_weapons:
        losses.append(f"has lost {len(unit.lost_weapons)} of {counted(len(whole.weapons), 'weapon')}")
    if unit.speeds != whole.speeds:
        losses.append(f"moves {unit.speeds} instead of {whole.speeds}")
    if unit.cooling != whole.cooling:
        losses.append(f"sheds {unit.cooling} heat instead of {whole.cooling}")
    if losses:
        return f"It {listed(losses)}."
    return "It moves and fires as when it was whole." if unit.is_damaged else "It is whole."


def ask_damage(bench: Workbench[BattleTechScenario], name: str | None) -> None:
    unit = bench.document.committed.find(name)
    if unit is None:
        bench.say("Select a unit first.")
    elif unit.placeholder:
        bench.say(f"{unit.name} is a placeholder, so its armour is not known.")
    elif damaged := DamageDialog.ask(bench.view, unit):
        bench.document.edit(
            f"Change the damage of {unit.name}", bench.document.committed.with_unit(unit.name, damaged)
        )
