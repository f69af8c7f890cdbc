"""Paints and erases minefields, and lists them on the Plan page."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from ....geometry.hex.lattice import Hex
from ....geometry.hex.lines import stroke
from ....geometry.hex.plane import hex_at
from ....scenarios.games.battletech.minefield import DENSITIES, MAX_MINEFIELDS, Minefield
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.model.reason import counted
from ...forces.panel import SideChoice
from ...maps.hex.tools.brush import BrushTool
from ...maps.hex.tools.hex_tool import HexTool
from ...widgets.controls import column, holding, row
from ...widgets.fields import narrow_choice
from ...widgets.report import RowsView
from ...widgets.rows import Row, RowStyle
from ...workbench.palette import Page
from ...workbench.view import Pointer
from ...workbench.workbench import Workbench


class MineTool(HexTool[BattleTechScenario]):
    name, glyph, key = "Minefields", "mine", "D"
    page = Page.PLAN

    _hexes: set[Hex]
    _last: Hex
    _erasing = False

    def __init__(self, bench: Workbench[BattleTechScenario]) -> None:
        super().__init__(bench)
        self.section = MinefieldsSection(bench)

    def activate(self) -> None:
        self.section.show_options(True)

    def deactivate(self) -> None:
        self.section.show_options(False)

    def _with_sides(self) -> tuple[BattleTechScenario, str]:
        """The scenario as it was before the stroke, and the side whose mines these are."""
        scenario = self.document.committed
        scenario = scenario if scenario.sides else scenario.with_two_sides()
        return scenario, scenario.sides[min(self.bench.selection.side, len(scenario.sides) - 1)].name

    def hint(self) -> str:
        return (
            f"Drag to lay mines for {self._with_sides()[1]}  ·  Shift erases them  ·  [ and ] change the size"
        )

    def footprint(self, at: Hex) -> list[Hex]:
        radius = self.bench.parts.find(BrushTool).settings.value.radius
        return [covered for covered in at.within(radius) if covered in self.map]

    def press(self, pointer: Pointer) -> None:
        self._hexes, self._erasing, self._last = set(), pointer.shift, hex_at(pointer.x, pointer.y)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        chain = stroke(self._last, hex_at(pointer.x, pointer.y))
        self._last, brushed = chain[-1], {at for middle in chain for at in self.footprint(middle)}
        if brushed <= self._hexes:
            return
        self._hexes |= brushed
        scenario, side = self._with_sides()
        if self._erasing:
            self.document.draft(self.document.committed.without_mines(side, self._hexes))
            return
        density, known = int(self.section.density.currentText()), self.section.known.isChecked()
        laid = scenario.with_mines(
            Minefield(side=side, density=density, known=known, hexes=tuple(sorted(self._hexes)))
        )
        if len(laid.minefields) > MAX_MINEFIELDS:
            self.bench.say(f"A scenario holds at most {MAX_MINEFIELDS} minefields.")
        else:
            self.document.draft(laid)

    def release(self, pointer: Pointer) -> None:
        self.commit("Lift mines" if self._erasing else "Lay mines")


class MinefieldsSection(QWidget):
    def __init__(self, bench: Workbench[BattleTechScenario]) -> None:
        super().__init__()
        self._bench, self._document = bench, bench.document
        self._chosen: Minefield | None = None
        self.side, self.density = SideChoice(bench), narrow_choice(map(str, DENSITIES))
        self.density.setCurrentText(str(Minefield.model_fields["density"].default))
        self.known = QCheckBox("Known")
        self.known.setToolTip("Every side knows of these mines. Otherwise they are their own side's secret.")
        form = QFormLayout()
        form.addRow("Side", self.side)
        form.addRow("Density", row(self.density, self.known))
        form.setContentsMargins(10, 4, 10, 0)
        self._options, self.rows = holding(form), RowsView(bench.highlight)
        self._heading = RowsView(bench.highlight)
        self._heading.show_rows(
            [Row("MINEFIELDS", "+ paint", RowStyle.HEADING, choose=partial(bench.use, MineTool))]
        )
        self._options.hide()
        self.setLayout(column(self._heading, self._options, self.rows, spacing=0))
        self._document.settled.connect(self._show)
        self._show()

    def show_options(self, shown: bool) -> None:
        self._options.setVisible(shown)

    def _show(self) -> None:
        self.rows.show_rows(list(self._list()))
        self.rows.setVisible(bool(self._document.committed.minefields))

    def _list(self) -> Iterator[Row]:
        for number, field in enumerate(self._document.committed.minefields):
            is_chosen, size = field is self._chosen, counted(len(field.hexes), "hex", "hexes")
            text = f"{field.side}, density {field.density}{', known' if field.known else ''}"
            choose = partial(self._choose, None if is_chosen else field)
            yield Row(text, size, where=field.hexes, choose=choose, chosen=is_chosen)
            if is_chosen:
                verb = "Make it secret" if field.known else "Make it known"
                change = partial(self._change, verb, number, field.replace(known=not field.known))
                yield Row(f"    {verb}", style=RowStyle.PART, choose=change)
                delete = partial(self._change, "Delete minefield", number, None)
                yield Row("    Delete", style=RowStyle.PART, choose=delete)

    def _choose(self, field: Minefield | None) -> None:
        self._chosen = field
        self._show()

    def _change(self, text: str, number: int, field: Minefield | None) -> None:
        self._chosen = field
        self._document.edit(text, self._document.committed.with_item("minefields", number, field))
