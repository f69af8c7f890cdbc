"""Hex maps in the window and in exports."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre, extent
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.scenario import HexScenario, U
from ....scenarios.maps.hex.terrain_words import summary
from ...drawing.canvas import Canvas
from ...drawing.colours import HIGHLIGHT
from ...drawing.lettering import INK
from ...drawing.renderer import Renderer
from ...forces.units import UnitHandler
from ...plan.mark_tools import ZoneTool
from ...ui import NewMapAction
from ...widgets.controls import action
from ...workbench.layers import Height
from ...workbench.tiles import TiledLayer
from ...workbench.view import Pointer
from ...workbench.workbench import Handler, Parts, Workbench
from .art.painting import affected_area, map_area, paint_terrain, sketch_terrain
from .composer.dialog import ComposerDialog
from .editor import HexEditor
from .new_map import GenerateMapDialog, NewMapDialog
from .shading import outline
from .tools.hex_tool import S, hex_under
from .tools.zone import HexZoneTool

_FEW = 64  # changed hexes; more are repainted as one rectangle


class TerrainLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__(self._render, self._sketch)
        self._map, self._numbers = HexMap.blank(1, 1), True
        self._settings: object = None  # what changes the look of every hex at once

    def show_map(self, hexmap: HexMap, numbers: bool = True) -> None:
        old, self._map, self._numbers = self._map, hexmap, numbers
        settings = hexmap.size, hexmap.roads_join_pavement, numbers
        if settings != self._settings:
            self._settings = settings
            self._start_afresh(map_area(hexmap))
        elif old is not hexmap and (changed := hexmap.changed_from(old)):
            for group in [[at] for at in changed] if len(changed) <= _FEW else [changed]:
                self._repaint(affected_area(group))

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        paint_terrain(Canvas(painter, area, scale, raster=True), self._map, self._numbers)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        sketch_terrain(painter, self._map, area, scale)


class HexMapHandler(Handler[HexScenario]):
    """Shows the map, whether or not it can be edited."""

    def __init__(self, bench: Workbench[HexScenario]) -> None:
        super().__init__(bench)
        self.terrain = TerrainLayer()
        self.highlighted: list[Hex] = []
        self.numbers = action(self, "Show Hex Numbers", self.refresh, checked=True)

    def refresh(self) -> None:
        hexmap = self.bench.scenario.map
        self.terrain.show_map(hexmap, self.numbers.isChecked())
        self.bench.view.set_bounds(QRectF(0, 0, *extent(hexmap.size)))

    def highlight(self, places: Sequence[object], reveal: bool) -> None:
        self.highlighted = [at for at in places if isinstance(at, Hex) and at in self.bench.scenario.map]
        if reveal and self.highlighted:
            self.bench.view.reveal(*centre(self.highlighted[0]))

    def paint(self, canvas: Canvas) -> None:
        outline(canvas, self.highlighted, INK, 7)
        outline(canvas, self.highlighted, HIGHLIGHT, 4)

    def describe(self, pointer: Pointer | None) -> str:
        scenario, at = self.bench.scenario, hex_under(self.bench, pointer)
        if at is None:
            return "{} x {} hexes".format(*scenario.map.size)
        text, unit = f"{scenario.map.label(at)}  {summary(scenario.map[at])}", scenario.unit_at(at)
        return f"{text}  ·  {unit.name}" if unit else text

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        """The arrow keys move the pointer."""
        bench, (width, height) = self.bench, self.bench.scenario.map.size
        unit = bench.scenario.find(bench.selection.unit)
        start = unit.at if unit and unit.at in bench.scenario.map else Hex(width // 2, height // 2)
        at = hex_under(bench, bench.pointer) or start
        spot = centre(Hex(max(0, min(width - 1, at.x + dx)), max(0, min(height - 1, at.y + dy))))
        bench.view.reveal(*spot)
        bench.view.moved.emit(Pointer(*spot))
        return True


class HexUnitHandler(UnitHandler[S, U]):
    def unit_under(self, pointer: Pointer | None) -> U | None:
        return self.bench.scenario.unit_at(hex_under(self.bench, pointer))

    def near_pointer(self, unit: U) -> U | None:
        scenario, pointed = self.bench.scenario, hex_under(self.bench, self.bench.pointer)
        wanted = pointed or (unit.at if unit.at in scenario.map else Hex(0, 0))
        free = (at for at in wanted.within(6) if at in scenario.map and not scenario.unit_at(at))
        return next((unit.replace(at=at) for at in free), None)


class HexUi:
    zone_tool: type[ZoneTool] = HexZoneTool
    unit_handler: type[UnitHandler] = HexUnitHandler
    new_map_actions: Sequence[NewMapAction] = (
        NewMapAction("&New Hex Map…", "Ctrl+N", NewMapDialog.ask, is_blank=True),
        NewMapAction("Compose &Mapsheets…", "", ComposerDialog.ask),
        NewMapAction("&Generate Hex Map…", "", GenerateMapDialog.ask),
    )

    def install(self, bench: Workbench, renderer: type[Renderer]) -> None:
        if bench.document.is_editable:
            bench.add(HexEditor(bench, renderer).parts())
        shown = HexMapHandler(bench)
        layers = {Height.TERRAIN: shown.terrain, Height.SELECTION: shown.paint}
        bench.add(Parts(handlers=[shown], layers=layers, map_actions=[shown.numbers]))
