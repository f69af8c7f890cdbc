"""The live preview on a table."""

from functools import partial

from ....geometry.table.shapes import Shape
from ....scenarios.games.alpha_strike.table.sight import TableSight
from ...drawing.canvas import Canvas
from ...drawing.overlay import Shade
from ...drawing.sprites import Placed
from ...maps.table.area_work import AreaWork
from ...maps.table.kept import paint_cached
from ...workbench.layers import CachedLayer
from ...workbench.workbench import Workbench
from .live import LivePreview
from .overlays import band_shades
from .preview import Preview
from .table_areas import Areas
from .table_overlays import TableOverlays, paint_areas, paint_heights
from .table_side_view import TableSideView


class TableLivePreview(LivePreview):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._work, self._pixels = AreaWork[Areas, Preview](self, Areas()), CachedLayer()
        self._trouble = ""  # as the Verdict shows it
        self._work.advanced.connect(self._show_areas)
        self.side_view = TableSideView(bench.highlight)
        self._add_side_view(self.side_view, self.focus.value.in_play)
        bench.selection.changed.connect(self._drop_ghost)

    def _drop_ghost(self) -> None:
        """One that only follows the pointer would stay where a piece was picked up."""
        if self.bench.selection.pieces and not self.focus.value.pinned:
            self.focus.update(goal=None)

    @property
    def areas(self) -> dict[Shade, Shape]:
        """As they are drawn."""
        return self._work.areas.shown_for(self.preview)

    @property
    def is_settled(self) -> bool:
        return super().is_settled and self._work.is_settled

    def _legend(self) -> list[Shade]:
        return [*self.areas, *band_shades(self.preview).values()]

    def _show(self) -> None:
        line, length_unit = self.preview.line, self.bench.length_unit
        self._show_rows()
        self.side_view.show_sight(
            self.bench.scenario, line if isinstance(line, TableSight) else None, length_unit
        )
        self._unfold_side_view(line is not None)
        self._work.follow(self.preview, self.is_moving)

    def _show_rows(self) -> None:
        self._trouble = self._present_trouble()
        self.report.show_rows(self._rows(self._trouble), self._legend(), self.bench.length_unit)

    def _show_areas(self) -> None:
        if self._present_trouble() != self._trouble:
            self._show_rows()
        self.report.legend.show_shades(self._legend()[::-1])
        self.bench.view.viewport().update()

    def _paint(self, canvas: Canvas) -> list[Placed]:
        if areas := self.areas:
            paint_cached(
                canvas, self._pixels, areas, self.bench.scenario.map.area, partial(paint_areas, areas=areas)
            )
        paint_heights(canvas, self.preview)
        room = self.bench.view.tag_room.placer(canvas)
        return TableOverlays(canvas, self.preview, room, self.bench.length_unit).paint()

    def close(self) -> None:
        super().close()
        self._work.close()

    def _present_trouble(self) -> str:
        """Why one of the areas is not shown."""
        return self._work.failure_for(self.preview) or self._work.areas.refusal_for(self.preview)
