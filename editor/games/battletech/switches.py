"""The switches beside the tools: how the unit moves, and which overlays are on."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Posture, unit_kinds
from ....scenarios.model.reason import capital
from ...widgets.controls import action
from ...workbench.state import Observable
from ...workbench.workbench import Workbench
from .preview import Focus, Preview, Shading


class Switches:
    def __init__(self, bench: Workbench, focus: Observable[Focus]) -> None:
        self._focus = focus
        modes, kinds = QActionGroup(bench), QActionGroup(bench)
        self.modes = {
            mode: action(modes, capital(mode), partial(self._move, mode), str(key), checked=False)
            for key, mode in enumerate(MoveMode, 1)
        }
        self.shadings = {
            shading: action(bench, text, partial(self._shade, shading), key, checked=False, tip=tip)
            for shading, text, key, tip in (
                (Shading.SEES, "Sight", "S", "Shade what the unit, its ghost or the eye sees"),
                (
                    Shading.SEEN_BY,
                    "Seen by",
                    "Shift+S",
                    "Shade the hexes that see the unit, its ghost or the eye",
                ),
            )
        }
        self.kinds = {
            kind: action(kinds, capital(kind.in_words), partial(focus.update, kind=kind), checked=False)
            for kind in unit_kinds()
        }
        self._kind_menu = QMenu("Kind of Target", bench.view)
        self._kind_menu.addActions(kinds.actions())
        self._kind_menu.menuAction().setToolTip(
            "The kind of unit imagined in each shaded hex, and at the ruler's far end"
        )
        tip = "Show arcs, and the range bands of the chosen weapon"
        self.arcs = action(
            bench, "Arcs", lambda: focus.update(arcs=self.arcs.isChecked()), "A", checked=False, tip=tip
        )
        tip = "Let 'Mechs twist their torsos to bring weapons to bear"
        self.twist = action(
            bench, "Twist", lambda: focus.update(twist=self.twist.isChecked()), "T", checked=False, tip=tip
        )
        self.actions: list[QAction | None] = [
            *self.modes.values(),
            None,
            *self.shadings.values(),
            self._kind_menu.menuAction(),
            None,
            self.arcs,
            self.twist,
        ]

    def _move(self, mode: MoveMode) -> None:
        self._focus.update(
            mode=mode, via=self._focus.value.via if mode in (MoveMode.WALK, MoveMode.RUN) else ()
        )

    def _shade(self, shading: Shading) -> None:
        self._focus.update(shading=Shading.OFF if self._focus.value.shading is shading else shading)

    def show(self, preview: Preview) -> None:
        focus, unit = preview.focus, preview.scenario.find(preview.focus.unit)
        for mode, switch in self.modes.items():
            switch.setIconText(
                f"{capital(mode)} {unit.mp(mode)}" if unit and mode is not MoveMode.STAND else capital(mode)
            )
        self.modes[focus.mode].setChecked(True)
        for shading, switch in self.shadings.items():
            switch.setEnabled(not focus.bare)
            switch.setChecked(shading is focus.shading and not focus.bare)
        self.kinds[focus.kind].setChecked(True)
        short = focus.kind.type.title if focus.kind.posture is Posture.STANDING else focus.kind.posture
        self._kind_menu.menuAction().setIconText(f"{capital(short)} ▾")
        self.twist.setEnabled(preview.scenario.rules.shots.torso_twist)
        self.twist.setChecked(focus.twist and self.twist.isEnabled())
