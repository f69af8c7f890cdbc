"""The switches beside the tools of a table."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ....scenarios.games.warpath.unit import Fire, Keyword
from ...widgets.controls import action
from ...workbench.state import Observable
from ...workbench.workbench import Workbench
from .preview import Focus, Preview

_HEIGHTS = {
    0: "an aim point",
    1: "",
    2: "infantry, bikes",
    3: "walkers, vehicles",
    4: "",
    5: "",
    6: "super-heavies",
    8: "",
}


class Switches:
    def __init__(self, bench: Workbench, focus: Observable[Focus]) -> None:
        self._focus = focus
        self.flags = {
            flag: action(bench, text, partial(self._toggle, flag), key, checked=False, tip=tip)
            for flag, text, key, tip in (
                ("reach", "Move", "W", "Show where the unit can advance and sprint to, and its way"),
                ("stick", "Stick", "T", "Make a dragged unit stop at the limit of its move"),
                ("sight", "Sight", "S", "Shade what the unit cannot see, or sees in cover"),
                ("rings", "Range", "A", "Show the range of each weapon"),
            )
        }
        group = QActionGroup(bench)
        texts: dict[float | None, str] = {None: "Follow the Target"}
        texts |= {height: f"Height {height}{f' ({who})' if who else ''}" for height, who in _HEIGHTS.items()}
        self.heights = {
            height: action(group, text, partial(focus.update, height=height), checked=False)
            for height, text in texts.items()
        }
        self._heights = QMenu("Height of Target", bench.view)
        self._heights.addActions(group.actions())
        self._heights.menuAction().setToolTip("The height of the target imagined in the shading")
        self.indirect = action(
            bench, "Indirect", self._switch_fire, "I", checked=False, tip="Fire the templates indirectly"
        )
        move, stick, sight, rings = self.flags.values()
        self.actions: list[QAction | None] = [
            move,
            stick,
            None,
            sight,
            self._heights.menuAction(),
            None,
            rings,
            self.indirect,
        ]

    def _toggle(self, flag: str) -> None:
        self._focus.update(**{flag: self.flags[flag].isChecked()})

    def _switch_fire(self) -> None:
        self._focus.update(fire=Fire.INDIRECT if self.indirect.isChecked() else Fire.DIRECT)

    def show(self, preview: Preview) -> None:
        for flag, switch in self.flags.items():
            switch.setEnabled(not preview.focus.bare or flag in ("stick", "rings"))
            switch.setChecked(getattr(preview.focus, flag) and switch.isEnabled())
        self.heights[preview.focus.height].setChecked(True)
        self._heights.menuAction().setIconText(f"Height {preview.shaded_for[0]:g} ▾")
        self.indirect.setEnabled(
            preview.blast is not None and bool(preview.blast.weapon.has(Keyword.INDIRECT))
        )
        self.indirect.setChecked(preview.blast is not None and preview.blast.fire is Fire.INDIRECT)
