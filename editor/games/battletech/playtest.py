"""A playtest of BattleTech: what is offered and marked, and what the mouse does."""

from collections.abc import Iterator, Sequence

import yaml
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre, extent, facing_toward
from ....resources import FOLDER
from ....scenarios.designs.machine import MoveMode
from ....scenarios.games.battletech.playtest.prompts import (
    Declare,
    Declaring,
    Deploy,
    Deploying,
    Move,
    Moving,
    why_not,
)
from ....scenarios.games.battletech.playtest.referee import BattleTechReferee
from ....scenarios.games.battletech.rules.arcs import Twist
from ....scenarios.games.battletech.rules.damage import RecordSheet
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.maps.hex.map import mask_of
from ....scenarios.model.reason import capital
from ....scenarios.playtest.prompts import Acting
from ...drawing.colours import faint, mix
from ...drawing.lettering import INK, PAPER
from ...drawing.overlay import Overlay, Shade, Trail
from ...forces.units import AskUnit
from ...maps.hex.renderer import HexRenderer
from ...maps.hex.tools.hex_tool import hex_under
from ...playtest.panel import CAN_ACT, PlayPanel
from ...widgets.rows import Row, note
from ...widgets.theme import theme
from ...workbench.view import Pointer
from ...workbench.workbench import Drag
from .live import LivePreview
from .preview import NO_PLAN
from .units import BattleTechUnitHandler


class BattleTechPlayPanel(PlayPanel[BattleTechScenario, BattleTechUnit]):
    HINTS = {
        Deploying: "Press on a marked hex, and drag to choose the facing",
        Moving: "Click a hex, and again to move there  ·  Q and E turn  ·  2, 3 and 4 walk, run and jump",
        Declaring: "Click an enemy to target it  ·  Enter declares",
    }

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench, HexRenderer.paint_regions)
        self.live, self._focus, self.diagrams = live, live.focus, DamageDiagrams()
        self._layout.addWidget(self.diagrams)
        live.focus.changed.connect(self._stand_to_fire)

    def _stand_to_fire(self) -> None:
        """Attacks are declared from where a unit stands, so there is no ghost then."""
        if isinstance(self.prompt, Declaring):
            self._focus.update(mode=MoveMode.STAND)

    @property
    def _referee(self) -> BattleTechReferee:
        assert isinstance(self.game.referee, BattleTechReferee)
        return self.game.referee

    def _prepare(self) -> None:
        if isinstance(self.prompt, Deploying):
            self.bench.selection.select(None)
        mode = self._focus.value.mode
        if not isinstance(self.prompt, Moving):
            mode = MoveMode.STAND
        elif mode is MoveMode.STAND or (self.actor and not self.actor.mp(mode)):
            mode = MoveMode.WALK
        self._focus.update(mode=mode, twist=True, pointed=None, **NO_PLAN)

    def planned_move(self) -> Move | None:
        preview = self.live.preview
        if preview.unit is None or preview.goal is None:
            return None
        focus = preview.focus
        return Move(preview.unit.name, focus.mode, preview.goal, focus.facing, focus.via)

    def _actions(self) -> Iterator[Row]:
        prompt, unit = self.prompt, self.actor
        if isinstance(prompt, Deploying):
            yield note("Press on a marked hex, and drag to choose the facing.")
        elif isinstance(prompt, Moving):
            if unit:
                move, label = self.planned_move(), self.position.map.label
                text = f"{capital(move.mode)} to {label(move.to)}" if move and move.to else "Move"
                lack = "" if move else "Click a hex within reach."
                yield from self.offer(text, move or Move(unit.name), main=True, refusal=lack)
                yield from self.offer("Stand still", Move(unit.name), main=move is None)
            yield from self.offer_pass("stand still")
        elif isinstance(prompt, Declaring):
            yield from self._declaration(unit) if unit else ()
            yield from self.offer_pass("hold their fire")

    def _declaration(self, unit: BattleTechUnit) -> Iterator[Row]:
        if exchange := self.live.preview.exchange:
            shots, target = exchange.shots, exchange.enemy.name
            for number, shot in enumerate(shots):
                odds = f"{shot.to_hit}+  {shot.chance:.0%}"
                yield self.weapon_row(number, shot.weapon.name, odds, why_not(shot))
            chosen = tuple(n for n, shot in enumerate(shots) if not why_not(shot) and n not in self.held)
            twist = shots[0].twist if shots else Twist.NONE
            lack = "" if chosen else "Tick a weapon that can hit, or click another target."
            declaration = Declare(unit.name, target, chosen, twist)
            yield from self.offer(f"Declare {len(chosen)} at {target}", declaration, True, lack)
            if twist is not Twist.NONE:
                yield note(f"With the torso twisted {twist}.")
        yield from self.offer("Hold fire", Declare(unit.name))

    def _state(self, unit: BattleTechUnit) -> str:
        parts = [] if unit.moved is MoveMode.STAND else [f"{unit.moved} {unit.hexes_moved}"]
        if taken := self._referee.sheets[unit.name].taken:
            parts.append(f"{taken} damage")
        return ", ".join(parts)

    def _where(self, unit: BattleTechUnit) -> tuple[Hex, ...]:
        return (unit.at,)

    def _show(self) -> None:
        super()._show()
        preview = self.live.preview
        shown = filter(None, (preview.unit, preview.exchange and preview.exchange.enemy))
        self.diagrams.show_sheets([(unit.name, self._referee.sheets[unit.name]) for unit in shown])

    def _marks(self) -> Overlay:
        prompt, position, shades, trails = self.prompt, self.position, [], []
        colour, size = position.colour(prompt.side or 0), position.map.size
        if isinstance(prompt, Deploying):
            shades.append((Shade("", faint(colour, 0.3), edge=colour), mask_of(prompt.hexes, size)))
        elif isinstance(prompt, Acting):
            shades.append((CAN_ACT, mask_of((position.unit(name).at for name in prompt.units), size)))
        for declared in self._referee.declared:
            if (attacker := position.find(declared.unit)) and (target := position.find(declared.target)):
                start, end = complex(*centre(attacker.at)), complex(*centre(target.at))
                step = (end - start) / abs(end - start)
                # From rim to rim, and a little to one side, so that return fire has a line of its own.
                rims = start + step * (36 + 12j), end + step * (-42 + 12j)
                tail, head = ((at.real, at.imag) for at in rims)
                trails.append(Trail([tail, head], position.colour_of(attacker.name), stops=[head]))
        return Overlay(shades=shades, trails=trails)


class BattleTechPlayHandler(BattleTechUnitHandler):
    """Units are not dragged: they move by their ghosts."""

    def __init__(self, panel: BattleTechPlayPanel, ask: AskUnit[BattleTechScenario, BattleTechUnit]) -> None:
        super().__init__(panel.live, ask)
        self._panel = panel

    def hover(self, pointer: Pointer | None) -> None:
        """Enter must never declare at whatever the pointer happens to be on."""
        if not isinstance(self._panel.prompt, Declaring):
            super().hover(pointer)

    def grab(self, pointer: Pointer) -> Drag | None:
        panel, unit, actor = self._panel, self.unit_under(pointer), self._panel.actor
        if isinstance(panel.prompt, Deploying):
            at = hex_under(self.bench, pointer)
            return _DeployDrag(panel, panel.prompt.unit, at) if at else None
        declaring = isinstance(panel.prompt, Declaring)
        if declaring and actor and unit and unit in panel.position.enemies_of(actor.name):
            self.focus.update(target=unit.name)
            return Drag()
        return super().grab(pointer)

    def _hold(self, unit: BattleTechUnit) -> Drag:
        return Drag()

    def move_to_ghost(self) -> None:
        if move := self._panel.planned_move():
            self._panel.document.do(f"Move {move.unit}", move)

    def turn(self, steps: int) -> bool:
        """With no ghost, it plans a turn on the spot."""
        if (unit := self.preview.unit) and not self.preview.goal and self._is_planning:
            self.focus.update(goal=unit.at, facing=unit.facing, pinned=True)
        return super().turn(steps)

    def _fill_move_menu(self, menu: QMenu, at: Hex) -> None:
        """Everything in it is an edit."""


class _DeployDrag(Drag):
    """The unit faces the pointer, or else the middle of the map."""

    def __init__(self, panel: BattleTechPlayPanel, name: str, at: Hex) -> None:
        self._panel, self._name, self._at = panel, name, at

    def drop(self) -> None:
        bench, (width, height) = self._panel.bench, extent(self._panel.position.map.size)
        pointer, toward = bench.pointer, (width / 2, height / 2)
        if pointer and hex_under(bench, pointer) != self._at:
            toward = pointer.x, pointer.y
        self._panel.document.do(f"Deploy {self._name}", Deploy(self._at, facing_toward(self._at, toward)))

    def click(self, pointer: Pointer) -> None:
        self.drop()


_WIDTH = 116
_BOXES = yaml.safe_load((FOLDER / "battletech" / "damage_diagram.yaml").read_bytes())
_CENTRED = Qt.AlignmentFlag.AlignCenter


def _colours(sheet: RecordSheet, place: str) -> tuple[str, str]:
    """The fill, and the ink."""
    if place in sheet.lost or place[:-1] in sheet.lost:
        return INK, "#8b93a3"
    if sheet.left.structure.get(place) != sheet.whole.structure.get(place):
        return "#c8202f", PAPER
    whole, left = sheet.whole.armour[place], sheet.left.armour[place]
    return "#cfe3cf" if left == whole else mix("#ff8c1a", "#ffe98a", left / whole), INK


class DamageDiagrams(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: Sequence[tuple[str, RecordSheet]] = ()
        self.setFixedHeight(136)
        self.setToolTip(
            "Armour over structure. Yellow has lost armour, red has lost structure, and black is gone."
        )
        self.hide()

    def show_sheets(self, sheets: Sequence[tuple[str, RecordSheet]]) -> None:
        if sheets != self.sheets:
            self.sheets = sheets
            self.setVisible(bool(sheets))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, font = QPainter(self), self.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(14, 0, self.width() - 28, 1, QColor(theme().line))
        font.setPixelSize(10)
        painter.setFont(font)
        for number, (name, sheet) in enumerate(self.sheets):
            painter.save()
            painter.translate(self.width() * (2 * number + 1) / 4 - _WIDTH / 2, 3)
            self._paint_sheet(painter, name, sheet)
            painter.restore()

    def _paint_sheet(self, painter: QPainter, name: str, sheet: RecordSheet) -> None:
        painter.setPen(QColor(theme().text))
        short = painter.fontMetrics().elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, _WIDTH)
        painter.drawText(QRectF(0, 0, _WIDTH, 16), _CENTRED, short)
        painter.setPen(QColor(theme().faint))
        if not sheet.whole.armour:
            painter.drawText(QRectF(0, 20, _WIDTH, 60), _CENTRED, f"No locations\n{sheet.taken} damage")
        elif sheet.type.rear_armour:
            painter.drawText(QRectF(6, 114, 26, 14), _CENTRED, "rear")
        for place, armour in sheet.left.armour.items():
            box, (fill, ink) = QRectF(*_BOXES[place]), _colours(sheet, place)
            painter.setPen(QColor(theme().line))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(QColor(ink))
            structure = f"\n{sheet.left.structure[place]}" if place in sheet.left.structure else ""
            painter.drawText(box, _CENTRED, "×" if fill == INK else f"{armour}{structure}")
