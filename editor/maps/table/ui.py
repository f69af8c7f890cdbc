"""Tables in the window and in exports."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from shapely import Point, intersects_xy

from ....geometry.table.shapes import Body, Shape, tidy
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.scenario import TableScenario, U
from ....scenarios.maps.table.terrain import Piece, PieceKind
from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas
from ...drawing.colours import HIGHLIGHT
from ...drawing.lettering import INK
from ...drawing.renderer import Renderer
from ...drawing.scene import INCH, path_of
from ...forces.units import UnitHandler
from ...plan.mark_tools import ZoneTool
from ...ui import NewMapAction
from ...widgets.theme import theme
from ...workbench.layers import Height
from ...workbench.tiles import TiledLayer
from ...workbench.view import Pointer
from ...workbench.workbench import Drag, Handler, Parts, Workbench
from .art.lifted import lifted_pieces, paint_lifted
from .art.painting import TableArt, table_area
from .editor import TableEditor, preference
from .my_terrain import MyTerrainDialog
from .new_table import GenerateTableDialog, NewTableDialog
from .renderer import paint_rulers, with_rulers
from .tools.drags import Deselect
from .tools.table_tool import S, piece_under, place_text, spot_of
from .tools.zone import TableZoneTool

_FEW = 64  # changed pieces; after more, all is repainted


class TableLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__(self._render, self._sketch, lambda area, until: self._layout.prepare(area, until))
        self._scenario: TableScenario | None = None
        self._layout: TableArt  # of that scenario
        self._grid = 0.0

    def show_table(self, scenario: TableScenario, grid: float = 0) -> None:
        shown, self._scenario = self._scenario, scenario
        same = shown and shown.map is scenario.map and shown.rules is scenario.rules
        if same and grid == self._grid and self._layout.backdrop is scenario.backdrop:
            return
        if shown is None or (shown.map.size, self._grid) != (scenario.map.size, grid):
            self._layout, self._grid = TableArt(scenario), grid
            self._start_afresh(table_area(scenario.map.size))
            return
        old, self._layout = self._layout, TableArt(scenario)
        before, after = (Counter([*each.pieces, *each.bridges]) for each in (old, self._layout))
        changed = (before - after) + (after - before)
        few = len(changed) <= _FEW and old.backdrop is self._layout.backdrop
        for area in [piece.bounds for piece in changed] if few else [self.boundingRect()]:
            self._repaint(area)

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        self._layout.paint(Canvas(painter, area, scale, raster=True), self._grid)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        self._layout.sketch(painter, area)


class TableMapHandler(Handler[TableScenario]):
    """Shows the table, whether or not it can be edited."""

    def __init__(self, bench: Workbench[TableScenario]) -> None:
        super().__init__(bench)
        self.terrain = TableLayer()
        self.highlighted: list[Shape] = []
        self._lifted: list[Piece] = []
        self._left_behind = bench.scenario  # without those
        self.grid = preference(self, "Show Grid", "G", True, self.refresh)
        self.metric = preference(self, "Show Centimetres", "", False, self._switch_unit)
        self._switch_unit()

    def _switch_unit(self) -> None:
        self.bench.length_unit = LengthUnit.CENTIMETRES if self.metric.isChecked() else LengthUnit.INCHES
        self.document.changed.emit()
        self.document.renamed.emit()  # the list of problems has lengths too

    @property
    def _spacing(self) -> float:
        """Of the grid's lines, in inches."""
        if not self.grid.isChecked():
            return 0
        return 6 if self.bench.length_unit is LengthUnit.INCHES else 10 / 2.54

    def refresh(self) -> None:
        scenario, view = self.bench.scenario, self.bench.view
        scale = view.zoom * view.devicePixelRatioF()
        self._lifted = lifted_pieces(scenario, self.document.committed, scale)
        if self._lifted:
            lifted = set(map(id, self._lifted))
            left = tuple(piece for piece in scenario.map.pieces if id(piece) not in lifted)
            if left != self._left_behind.map.pieces or self._left_behind.map.size != scenario.map.size:
                self._left_behind = scenario.with_pieces(left)
        else:
            self._left_behind = scenario
        self.terrain.show_table(self._left_behind, self._spacing)
        self.bench.view.set_bounds(with_rulers(self.bench.scenario))

    def as_shown(self, renderer: Renderer[TableScenario], with_overlays: bool) -> Renderer[TableScenario]:
        return replace(renderer, grid=self._spacing, length_unit=self.bench.length_unit)

    def highlight(self, places: Sequence[object], reveal: bool) -> None:
        shapes = (place.shape if isinstance(place, Body) else place for place in places)
        self.highlighted = [shape for shape in shapes if isinstance(shape, Shape)]
        if reveal and self.highlighted:
            middle = self.highlighted[0].centroid
            self.bench.view.reveal(middle.x * INCH, middle.y * INCH)

    def paint_lifted(self, canvas: Canvas) -> None:
        if self._lifted:
            paint_lifted(canvas, self.bench.scenario, self._lifted)

    def paint(self, canvas: Canvas) -> None:
        for shape in self.highlighted:
            canvas.shape(path_of(shape), edge=INK, pixels=7)
            canvas.shape(path_of(shape), edge=HIGHLIGHT, pixels=4)
        paint_rulers(canvas, self.bench.scenario, self.bench.length_unit, theme().faint, theme().desk)

    def grab(self, pointer: Pointer) -> Drag:
        return Deselect(self.bench)

    def describe(self, pointer: Pointer | None) -> str:
        if pointer is None:
            return " x ".join(map(self.bench.length_unit.length, self.bench.scenario.map.size))
        return place_text(self.bench, pointer, self._terrain_under(pointer))

    def _terrain_under(self, pointer: Pointer) -> str:
        number, scenario = piece_under(self.bench, pointer), self.bench.scenario
        if number is None:
            return ""
        piece, spot = scenario.map.pieces[number], tidy(spot_of(pointer))
        decks = (bridge.deck for bridge in bridges_among(scenario.map.pieces))
        if piece.kind in (PieceKind.RIVER, PieceKind.ROAD) and any(intersects_xy(d, *spot) for d in decks):
            return "bridge"
        depth = scenario.depth_of(piece)
        figure = f"height {scenario.height_of(piece):g}" if depth is None else f"depth {depth:g}"
        text = f"{piece.title}, {figure}"
        return f"{text}, impassable" if piece.impassable else text


class TableUnitHandler(UnitHandler[S, U]):
    def unit_under(self, pointer: Pointer | None) -> U | None:
        if pointer is None:
            return None
        scenario, point = self.bench.scenario, Point(tidy(spot_of(pointer)))
        under = (u for u in scenario.units() if any(b.shape.contains(point) for b in scenario.bodies_of(u)))
        return next(under, None)

    def describe(self, pointer: Pointer | None) -> str:
        unit = self.unit_under(pointer)
        return place_text(self.bench, pointer, unit.name) if pointer and unit else ""


class TableUi:
    zone_tool: type[ZoneTool] = TableZoneTool
    unit_handler: type[UnitHandler] = TableUnitHandler
    new_map_actions: Sequence[NewMapAction] = (
        NewMapAction("New &Table…", "Ctrl+Shift+N", NewTableDialog.ask, is_blank=True),
        NewMapAction("Ge&nerate Table…", "", GenerateTableDialog.ask),
        NewMapAction("&Use My Terrain…", "", MyTerrainDialog.ask, follows_current=True),
    )

    def install(self, bench: Workbench, renderer: type[Renderer]) -> None:
        shown = TableMapHandler(bench)
        layers = {
            Height.TERRAIN: shown.terrain,
            Height.LIFTED: shown.paint_lifted,
            Height.SELECTION: shown.paint,
        }
        if bench.document.is_editable:
            bench.add(TableEditor(bench).parts(shown.grid, shown.metric))
        else:
            bench.add(Parts(map_actions=[shown.grid, shown.metric]))
        bench.add(Parts(handlers=[shown], layers=layers))
