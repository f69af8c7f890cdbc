"""Drags blast templates. They stay on the table while other tools are in use."""

import cmath

from ....scenarios.games.warpath.formations import middle_of
from ....scenarios.games.warpath.unit import Keyword
from ....scenarios.maps.table.pieces import tidy
from ...maps.table.tools.table_tool import TableTool, spot_of
from ...workbench.tool import Pointer


class BlastTool(TableTool):
    name, glyph, key = "Blast template", "bullseye", "B"

    _held = 0  # which template
    _grip = 0j  # where on it

    def hint(self) -> str:
        if self.bench.preview.blast_weapon is None:
            return "Click a unit that has a blast weapon"
        several = "; the others go round it" * bool((blast := self.bench.preview.blast) and blast.count > 1)
        switch = "  ·  I switches direct and indirect fire" * bool(
            self.bench.preview.blast_weapon.has(Keyword.INDIRECT)
        )
        return f"Drag the template{several}{switch}  ·  Esc takes it away"

    def activate(self) -> None:
        preview = self.bench.preview
        if preview.blast_weapon and preview.focus.aim is None and preview.target:
            self.bench.look(aim=tidy(middle_of(preview.target)), goal=None)

    def press(self, pointer: Pointer) -> None:
        preview, spot, base = self.bench.preview, spot_of(pointer), self.base_under(pointer)
        self._held, self._grip = 0, 0j
        if preview.blast_weapon is None:
            if base and base.unit:
                self.bench.select(base.unit.name)
                self.activate()
            self._held = -1
            return
        centres = [complex(*centre) for centre in preview.blast.templates] if preview.blast else []
        for number, centre in enumerate(centres):
            if preview.blast and abs(spot - centre) <= preview.blast.radius:
                self._held, self._grip = number, centre - spot
                return
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        focus, spot = self.bench.focus, spot_of(pointer) + self._grip
        if self._held == 0:
            self.bench.look(aim=tidy(spot), placed=(), goal=None)
        elif self._held > 0 and focus.aim:
            bearings = dict(focus.placed) | {self._held: cmath.phase(spot - complex(*focus.aim))}
            self.bench.look(placed=tuple(bearings.items()))

    def escape(self) -> bool:
        self.bench.look(aim=None, fire=None, placed=())
        return False
