"""A layer that is slow to paint, and so is kept as tiles of device pixels at the view's present scale."""

import math
import time
from collections.abc import Callable

from cachetools import LRUCache
from PySide6.QtCore import QMarginsF, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget
from shiboken6 import isValid

from ..drawing.sprites import blank_image, device_pixels, pixels_of, scene_area

TILE = 256  # device pixels
MAX_TILES = 320  # 80 MB; a view that needs more keeps what it needs
_LARGEST_PATCH = 4 * TILE**2  # pixels that are repainted within one frame
_BLEED = -2, -2, 2, 2  # pixels, for antialiasing and snapping
_RAGGED = QMarginsF(80, 80, 80, 80)  # scene units at the edge of a map

# Seconds that one frame may spend on missing tiles.
FIRST_FRAME = 0.0  # which has every other layer to draw from nothing
SHOWING = 0.025  # a map, or a large edit of it
PANNING = 0.03
AFTER_ZOOM = 0.012

# Paints an area of the scene, at a scale in logical pixels per scene unit.
Render = Callable[[QPainter, QRectF, float], None]
# Does some of the slow work for an area, until a time by `perf_counter`. Says whether it can now be painted.
Prepare = Callable[[QRectF, float], bool]
Cell = tuple[int, int]
_Part = tuple[QPoint, QImage, QRect]  # where it goes, its tile, and which pixels of that


def _square(cell: Cell) -> QRect:
    return QRect(cell[0] * TILE, cell[1] * TILE, TILE, TILE)


def _cells(pixels: QRect) -> list[Cell]:
    if pixels.isEmpty():
        return []
    columns = range(pixels.left() // TILE, pixels.right() // TILE + 1)
    return [(x, y) for x in columns for y in range(pixels.top() // TILE, pixels.bottom() // TILE + 1)]


class _Sheet:
    """The tiles of one scale."""

    def __init__(self, scale: float, ratio: float) -> None:
        self.scale = scale  # device pixels per scene unit
        self.ratio = ratio
        self.tiles = LRUCache[Cell, QImage](MAX_TILES)

    def make_room(self, count: int) -> None:
        if count > self.tiles.maxsize:
            old, self.tiles = self.tiles, LRUCache[Cell, QImage](count)
            self.tiles.update(old)

    def parts(self, cells: list[Cell], area: QRectF) -> list[_Part]:
        """Only those within an area of the scene, since an empty part takes as long to paint as any."""
        pixels, parts = pixels_of(area, self.scale).adjusted(*_BLEED), []
        for cell in cells:
            if (tile := self.tiles.get(cell)) is not None:
                part = _square(cell) & pixels
                parts.append((part.topLeft(), tile, part.translated(-_square(cell).topLeft())))
        return parts


class TileCache:
    """`render` must give a pixel the same colour whatever area it is asked for.

    `sketch` is a quick likeness, shown where a tile is not ready and none is left from before a zoom or an edit.
    """

    def __init__(self, render: Render, sketch: Render, prepare: Prepare | None = None) -> None:
        self._render = render
        self._prepare = prepare
        self._sketch = sketch
        self.clear()

    def clear(self) -> None:
        self._sheet: _Sheet | None = None
        self._earlier: _Sheet | None = None
        self._in_view: list[Cell] = []
        self._shown: tuple[_Sheet, QRectF] | None = None  # in the last frame
        self._parts: list[_Part] = []
        self._missing: list[Cell] = []
        self._stale: list[QRect] = []

    def __len__(self) -> int:
        return sum(len(sheet.tiles) for sheet in (self._sheet, self._earlier) if sheet)

    @property
    def pending(self) -> bool:
        """Whether the last frame had stand-ins, so that another should follow."""
        return bool(self._missing)

    @property
    def _is_zooming(self) -> bool:
        return bool(self._sheet and self._earlier and self._earlier.scale != self._sheet.scale)

    def invalidate(self, area: QRectF) -> None:
        """The next frame repaints this area, or begins to if it is large."""
        if self._is_zooming:
            self._earlier = None
        if self._sheet:
            pixels = pixels_of(area, self._sheet.scale).adjusted(*_BLEED)
            while touching := [other for other in self._stale if other.intersects(pixels)]:
                for other in touching:
                    self._stale.remove(other)
                    pixels |= other
            self._stale.append(pixels)

    def paint(self, painter: QPainter, area: QRectF, *, complete: bool = False) -> None:
        """Paints the part of the scene that is in view, with stand-ins for what there was no time for."""
        scale, ratio = painter.deviceTransform().m11(), painter.device().devicePixelRatioF()
        sheet, seconds = self._sheet_for(scale, ratio)
        if self._shown != (sheet, area):
            self._in_view = _cells(pixels_of(area, sheet.scale))
        was_pending = self.pending
        self._repair(sheet)
        if self.pending and not was_pending:
            seconds = FIRST_FRAME  # a large edit has itself taken long
        if self._shown != (sheet, area) or self._missing:
            self._fill(sheet, math.inf if complete else seconds)
            self._shown, self._parts = (sheet, area), sheet.parts(self._in_view, area)
        if self._missing:
            self._paint_stand_ins(painter, sheet, area)
        with device_pixels(painter):
            for part in self._parts:
                painter.drawImage(*part)

    def _sheet_for(self, scale: float, ratio: float) -> tuple[_Sheet, float]:
        """The sheet to paint from, and the time that this frame may spend on it."""
        old = self._sheet
        if old and math.isclose(old.scale, scale, rel_tol=1e-9) and old.ratio == ratio:
            if not self._missing:
                return old, PANNING
            return old, AFTER_ZOOM if self._is_zooming else SHOWING
        # In a run of zoom steps, the last finished sheet stands in for them all.
        if not self._missing and not self._stale:
            self._earlier = old
        self._sheet, self._stale = _Sheet(scale, ratio), []
        return self._sheet, 0 if old else FIRST_FRAME

    def _rendered(self, sheet: _Sheet, pixels: QRect) -> QImage:
        image = blank_image(pixels.width(), pixels.height())
        with QPainter(image) as painter:
            painter.setTransform(QTransform(sheet.scale, 0, 0, sheet.scale, -pixels.x(), -pixels.y()))
            area = scene_area(pixels.adjusted(*_BLEED), sheet.scale)
            self._render(painter, area, sheet.scale / sheet.ratio)
        return image

    def _repair(self, sheet: _Sheet) -> None:
        """Patches the stale parts of tiles in view, and forgets stale tiles elsewhere.

        The tiles of a large part stand in for themselves until they have been rendered again.
        """
        for stale in self._stale:
            shown, pixels = [], QRect()
            for cell in [cell for cell in sheet.tiles if _square(cell).intersects(stale)]:
                if cell in self._in_view:
                    shown.append(cell)
                    pixels |= _square(cell) & stale
                else:
                    del sheet.tiles[cell]
            if pixels.width() * pixels.height() > _LARGEST_PATCH:
                self._earlier = self._earlier or _Sheet(sheet.scale, sheet.ratio)
                for cell in shown:
                    self._earlier.tiles[cell] = sheet.tiles.pop(cell)
                self._missing += shown
            elif shown:
                patch = self._rendered(sheet, pixels)
                for cell in shown:
                    with QPainter(sheet.tiles[cell]) as painter:
                        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                        painter.drawImage(pixels.topLeft() - _square(cell).topLeft(), patch)
        self._stale = []

    def _fill(self, sheet: _Sheet, seconds: float) -> None:
        """Renders missing tiles from the middle of the view outwards, until the time is up."""
        deadline = time.perf_counter() + seconds
        sheet.make_room(len(self._in_view))
        # Getting a tile marks it as used, so that those which follow do not push it out.
        self._missing = [cell for cell in self._in_view if sheet.tiles.get(cell) is None]
        if self._missing:
            (left, top), (right, bottom) = self._in_view[0], self._in_view[-1]
            self._missing.sort(key=lambda cell: -math.dist(cell, ((left + right) / 2, (top + bottom) / 2)))
        while self._missing and time.perf_counter() < deadline:
            if self._prepare and not self._prepare(
                scene_area(_square(self._missing[-1]), sheet.scale), deadline
            ):
                break
            cell = self._missing.pop()
            sheet.tiles[cell] = self._rendered(sheet, _square(cell))
        if not self._missing:
            self._earlier = None

    def _paint_stand_ins(self, painter: QPainter, sheet: _Sheet, area: QRectF) -> None:
        gaps = QRegion()
        for cell in self._missing:
            gaps += _square(cell) & pixels_of(area, sheet.scale)
        old = self._earlier or _Sheet(sheet.scale, sheet.ratio)
        zoom = QTransform.fromScale(sheet.scale / old.scale, sheet.scale / old.scale)
        cells = [cell for cell in old.tiles if scene_area(_square(cell), old.scale).intersects(area)]
        bare = QRegion(gaps)
        for cell in cells:
            bare -= zoom.mapRect(_square(cell)).adjusted(1, 1, -1, -1)  # scaled edges may round either way
        with device_pixels(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.save()
            painter.setClipRegion(bare, Qt.ClipOperation.IntersectClip)
            painter.scale(sheet.scale, sheet.scale)
            self._sketch(painter, scene_area(bare.boundingRect(), sheet.scale), sheet.scale / sheet.ratio)
            painter.restore()
            painter.setClipRegion(gaps, Qt.ClipOperation.IntersectClip)
            painter.setTransform(zoom, combine=True)
            for part in old.parts(cells, area):
                painter.drawImage(*part)


class TiledLayer(QGraphicsItem):
    def __init__(self, render: Render, sketch: Render, prepare: Prepare | None = None) -> None:
        super().__init__()
        self._bounds = QRectF()
        self._tiles = TileCache(render, sketch, prepare)
        self._finishing = False
        self._next_frame = QTimer(singleShot=True, interval=0)
        self._next_frame.timeout.connect(self._catch_up)

    @property
    def pending(self) -> bool:
        """Whether the last frame showed stand-ins for some tiles."""
        return self._tiles.pending

    def finish(self) -> None:
        """Makes the next frame the final one, even if the view has moved since the last."""
        self._finishing = True
        self.update()

    def redraw(self) -> None:
        self._start_afresh(self._bounds)

    def drop_tiles(self) -> None:
        self._tiles.clear()

    def boundingRect(self) -> QRectF:
        return self._bounds

    @property
    def solid(self) -> QRectF:
        """An area that it is sure to cover with opaque pixels."""
        return QRectF() if self.pending else self._bounds.marginsRemoved(_RAGGED)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        in_view = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
        self._tiles.paint(painter, in_view & self._bounds, complete=self._finishing)
        self._finishing = False
        if self.pending:
            self._next_frame.start()

    def _start_afresh(self, bounds: QRectF) -> None:
        if bounds == self._bounds:
            self._repaint(bounds)
            return
        self.prepareGeometryChange()
        self._bounds = bounds
        self._tiles.clear()
        self.update()

    def _repaint(self, area: QRectF) -> None:
        self._tiles.invalidate(area)
        self.update()

    def _catch_up(self) -> None:
        # The scene may have been closed, and this item with it, since the timer was started.
        if isValid(self):
            self.update()
