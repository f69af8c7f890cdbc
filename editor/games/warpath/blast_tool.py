"""Drags blast templates. They stay on the table while other tools are in use."""

import cmath

from ....geometry.table.shapes import tidy
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import Keyword
from ....scenarios.maps.table.marching import middle_of
from ...maps.table.tools.table_tool import nudge_step, spot_of
from ...workbench.view import Pointer
from ...workbench.workbench import Tool
from .live import LivePreview, base_under


class BlastTool(Tool[WarpathScenario]):
    name, glyph, key = "Blast template", "bullseye", "B"

    _held = 0  # which template
    _grip = 0j  # where on it

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench)
        self._live, self._focus = live, live.focus

    def hint(self) -> str:
        weapon, blast = self._live.shown.blast_weapon, self._live.shown.blast
        if weapon is None:
            return "Click a unit that has a blast weapon"
        several = "; the others go round it" if blast and blast.count > 1 else ""
        switch = "  ·  I switches direct and indirect fire" if weapon.has(Keyword.INDIRECT) else ""
        return f"Drag the template{several}{switch}  ·  Esc takes it away"

    def activate(self) -> None:
        preview = self._live.shown
        target = preview.target or next(iter(preview.enemies), None)
        if preview.blast_weapon and preview.focus.aim is None and target:
            self._focus.update(aim=tidy(middle_of(target)), goal=None)

    def press(self, pointer: Pointer) -> None:
        preview, spot, base = self._live.shown, spot_of(pointer), base_under(self.bench, pointer)
        self._held, self._grip = 0, 0j
        if preview.blast_weapon is None:
            if base and base.unit:
                self.bench.selection.select(base.unit.name)
                self.activate()
            self._held = -1
            return
        blast = preview.blast
        for number, centre in enumerate(blast.templates if blast else ()):
            if blast and abs(grip := complex(*centre) - spot) <= blast.radius:
                self._held, self._grip = number, grip
                return
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        focus, spot = self._focus.value, spot_of(pointer) + self._grip
        if self._held == 0:
            self._focus.update(aim=tidy(spot), placed=(), goal=None)
        elif self._held > 0 and focus.aim:
            bearings = dict(focus.placed) | {self._held: cmath.phase(spot - complex(*focus.aim))}
            self._focus.update(placed=tuple(bearings.items()))

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if aim := self._focus.value.aim:
            moved = complex(*aim) + nudge_step(self.bench, dx, dy, shift)
            self._focus.update(aim=(moved.real, moved.imag))
        return aim is not None

    def escape(self) -> bool:
        self._focus.update(aim=None, fire=None, placed=())
        return False
