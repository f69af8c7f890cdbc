"""A table on paper: where each piece and zone goes, in words that can be measured out; and bases."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from ....geometry.table.shapes import Point, Shape, area_of, polygons_of
from ....scenarios.maps.table.bases import OnBases
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.map import TableObjective, TableZone
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.terrain import (
    USUAL_WIDTHS,
    Kind,
    Piece,
    PieceKind,
    like_of,
    name_of_kind,
    usual_shape,
)
from ....scenarios.model.lengths import Inches, Phrase, coordinates, inches
from ....scenarios.model.plan import Objective, Zone
from ....scenarios.model.reason import capital
from ...drawing.canvas import Canvas, disc, polygon
from ...drawing.colours import faint, mix
from ...drawing.handouts import Graphic, Handouts, Scale, Section, TerrainSetUp, Text, TextTable
from ...drawing.lettering import INK, PAPER, LabelPlacer, tag
from ...drawing.paper import NOTE, RULE, Style, draw, plain, scene_canvas, width_of, write, write_wrapped
from ...drawing.paths import box, scaled
from ...drawing.scene import INCH, path_of, scene_extent
from .art.low_ink import paint_outlines
from .art.painting import TableArt, style_of
from .base_art import front_edge

S = TypeVar("S", bound=TableScenario, covariant=True)
_MOST_LISTED = 12  # corners of a shape, or areas of a zone
_ROUGHLY = 0.5  # inches by which a shape of many corners may be straightened
_GRID = 6  # inches
_SWATCH = 10  # millimetres high
_PIECE_COLUMNS = {"No.": 9, "Piece": 38, "Size": 23, "Height": 13, "Angle": 12}
_PLACE_COLUMNS = {"From west": 17, "From north": 18, "Shape, or course": 72}


class TableHandouts(Handouts[S], Generic[S]):
    PLACES_NOTE = "A place is given in inches from the west edge, and then from the north edge."

    def size_in_words(self) -> str:
        width, depth = self.scenario.map.size
        return Phrase(Inches(width), " × ", Inches(depth), " table")

    def where(self, area: Zone | Objective) -> str:
        if isinstance(area, TableObjective):
            return f"Within {inches(area.radius)} of {coordinates(area.at)}"
        assert isinstance(area, TableZone)
        if area.edge:
            return f"Within {inches(area.depth)} of the {area.edge} edge"
        parts = [part for outline in area.outlines for part in _corners_on(self.scenario.map.area, outline)]
        if len(parts) > _MOST_LISTED:
            return f"{len(parts)} areas, as drawn"
        return ". ".join(parts) or "Off the table"

    def scales(self) -> tuple[Scale, Scale]:
        def along(side: float) -> Scale:
            return Scale([(n * INCH, f'{n}"') for n in range(int(side) + 1)], (6, 12, 24, 60, 120))

        return along(self.scenario.map.size[0]), along(self.scenario.map.size[1])

    def paint_ground(self, canvas: Canvas, small: bool = False) -> None:
        width, depth = scene_extent(self.scenario.map)
        if self.low_ink and small:
            step = int(_GRID * INCH)
            lines = [((x, 0), (x, depth)) for x in range(step, int(width), step)]
            canvas.lines(lines + [((0, y), (width, y)) for y in range(step, int(depth), step)], RULE, 0.5)
        self._paint_pieces(canvas, self.scenario, _GRID if small else 0)
        canvas.shape(box(0, 0, width, depth), edge=INK)

    def _paint_pieces(self, canvas: Canvas, scenario: TableScenario, grid: float) -> None:
        if self.low_ink:
            paint_outlines(canvas, scenario.map.pieces)
        else:
            TableArt(scenario).paint(canvas, grid)

    def plan_colour(self, piece: Piece) -> str:
        """Flat and pale, so that figures read on it."""
        colour = style_of(piece.own_kind).colour
        return PAPER if self.low_ink else mix(colour, PAPER, 0.3)

    def paint_plan(self, canvas: Canvas, pieces: Sequence[Piece], pale: bool = False) -> None:
        """Bare outlines to measure to, each over those before it."""
        table = self.scenario.map.area
        for piece in pieces:
            path, fill = (
                path_of(piece.area.intersection(table) if piece.line else piece.area),
                self.plan_colour(piece),
            )
            if pale:
                canvas.shape(path, mix(fill, PAPER, 0.7), RULE, 0.8)
            else:
                canvas.shape(path, fill, INK, 1.1)

    def paint_terrain_names(self, canvas: Canvas, bottom: float) -> None:
        table, style, widest = self.scenario.map, Style(6.5, True), 170
        for number, piece in enumerate(table.pieces, 1):
            shown = piece.area.intersection(table.area)
            x, y = (figure * INCH for figure in shown.representative_point().coords[0])
            if canvas.area.adjusted(-widest, -10, widest, 10).contains(x, y):
                height, depth = self.scenario.height_of(piece), self.scenario.depth_of(piece)
                figure = f"{inches(depth)} deep" if depth else f"{inches(height)} high" if height else ""
                words = piece.name, piece.kind_name, figure
                text = f"{number} {', '.join(filter(None, words))}"
                width = min(widest, width_of(plain(text), style))
                canvas.shape(box(x - width / 2 - 4, y - 5.5, width + 8, 11, 5.5), faint(PAPER, 0.88))
                write(canvas.painter, text, (x, y), style, 0.5, widest)

    def terrain_set_up(self) -> TerrainSetUp | None:
        pieces, table = self.scenario.map.pieces, self.scenario.map.area
        if not pieces:
            return None
        note = "Measure to the middle of each piece. At 0° its first length runs west to east; angles turn clockwise."
        if any(piece.outline for piece in pieces):
            note += " The size and middle of a drawn piece are those of the box round it."
        if decks := [each.deck.centroid for each in bridges_among(pieces) if each.deck.intersects(table)]:
            crossings = _places(shapely.get_coordinates(decks).round(1).tolist(), ", ")
            note += f" Put a bridge where a road crosses a river, at {crossings}."
        rows, middles = [], []
        for number, piece in enumerate(pieces, 1):
            size, angle, middle, more = piece_measures(piece, table)
            depth = self.scenario.depth_of(piece)
            height = f"{inches(depth)} deep" if depth else inches(self.scenario.height_of(piece))
            place = (inches(round(each, 1)) for each in middle)
            rows.append((str(number), piece_title(piece), size, height, angle, *place, more))
            middles.append(middle)
        section = Section("", [Text(note, NOTE), TextTable(_PIECE_COLUMNS | _PLACE_COLUMNS, rows)])
        return TerrainSetUp(partial(_paint_numbers, middles), section)

    def silhouette(self, name: str) -> QPainterPath:
        """For a unit's cut-outs, within a circle of radius 30."""
        return QPainterPath()

    def has_front(self, name: str) -> bool:
        """Whether the unit's round base has one. A hull always has."""
        return False

    def counters(self, name: str, colour: str) -> list[Graphic]:
        unit, (fill, ink) = self.scenario.unit(name), self.unit_colours(name, colour)
        footprint = self.scenario.footprint_of(unit)
        length, width = (side * self.unit_size for side in footprint.size)
        bar = min(length, width) / 14

        def paint(number: str, painter: QPainter) -> None:
            if footprint.is_round:
                draw(painter, disc(width / 2), fill, colour, 0.3)
                if self.has_front(name):
                    draw(painter, front_edge(0.96 * width / 2, 0, has_point=False), ink)
            elif footprint.is_oval:
                draw(painter, scaled(disc(1), length / 2, width / 2), fill, colour, 0.3)
                draw(painter, _arrow(length / 2 - bar / 2, bar), ink)
            else:
                draw(painter, box(-length / 2, -width / 2, length, width, 1), fill, colour, 0.3)
                x = length / 2 - 1.6 * bar
                draw(painter, box(x, 0.6 * bar - width / 2, bar, width - 1.2 * bar), ink)
                draw(painter, _arrow(x - bar / 2, bar), ink)
            scale = min(length, width) / 25
            painter.scale(scale, scale)
            across = 0.74 * length / scale
            draw(painter, scaled(self.silhouette(name), 0.22).translated(0, -4.8), ink)
            write_wrapped(painter, name, QRectF(-across / 2, 1.6, across, 6.6), Style(2.5, True, ink))
            write(painter, number, (0, 9.9), Style(2.8, colour=ink), 0.5)

        numbers = [str(n + 1) for n in range(unit.base_count)] if isinstance(unit, OnBases) else [""]
        return [Graphic((length, width), partial(paint, number), name) for number in numbers]

    def samples(self) -> dict[str, tuple[Piece, ...]]:
        """For a legend: the pieces that show each kind on the table, and a bridge. The last is the one that counts."""
        pieces = self.scenario.map.pieces
        used = [kind for kind in self.scenario.kinds if any(piece.own_kind == kind for piece in pieces)]
        samples = {name_of_kind(kind): (sample_piece(kind),) for kind in used}
        river = Piece(kind=PieceKind.RIVER, line=((3, -1), (3, 5)))
        return samples | ({"bridge": (river, sample_piece(PieceKind.ROAD))} if bridges_among(pieces) else {})

    def swatch(self, pieces: tuple[Piece, ...], depth: float = 4) -> Graphic:
        """For a legend: pieces on a table that is half as wide again as its `depth`."""
        table = self.scenario.map.replace(size=(1.5 * depth, depth), pieces=pieces)
        sample = self.scenario.replace(map=table, tracing=None)

        def paint(painter: QPainter) -> None:
            painter.translate(-0.75 * _SWATCH, -_SWATCH / 2)
            with scene_canvas(painter, QRectF(0, 0, *scene_extent(table)), _SWATCH / depth / INCH) as canvas:
                self._paint_pieces(canvas, sample, 0)

        return Graphic((1.5 * _SWATCH, _SWATCH), paint)


def _arrow(tip: float, size: float) -> QPainterPath:
    """It points along x, to a counter's front."""
    return polygon([(tip, 0), (tip - 1.5 * size, -1.5 * size), (tip - 1.5 * size, 1.5 * size)])


def sample_piece(kind: Kind) -> Piece:
    """For a swatch."""
    if form := usual_shape(kind):
        shape = {"shape": form, "at": (3, 2), "size": (4.6, 3.1)}
    else:
        shape = {"line": ((-1, 2), (7, 2)), "width": min(2.4, 1.5 * USUAL_WIDTHS[like_of(kind)])}
    return Piece.model_validate({"kind": kind, **shape})


def _paint_numbers(middles: Sequence[Point], canvas: Canvas) -> None:
    room, step, tags = LabelPlacer(canvas), canvas.px(17), []
    for number, (x, y) in enumerate(middles, 1):
        steps = (0, 0), (0, -1), (0, 1), (1, 0), (-1, 0)
        spots = [(x * INCH + dx * step, y * INCH + dy * step) for dx, dy in steps]
        tags.append(room.place(tag(str(number), canvas.px(10), INK, PAPER), spots))
    canvas.stack(tags)


def _places(points: Iterable[Sequence[float]], between: str) -> str:
    def figure(length: float) -> str:
        return f"{round(length, 2) + 0:g}"

    return between.join(f"({figure(x)},\N{NO-BREAK SPACE}{figure(y)})" for x, y in points)


def _corners_on(table: Shape, outline: Sequence[Point]) -> list[str]:
    """A phrase for each part of an outline that lies on a table."""
    drawn = shapely.Polygon(outline)
    if not (drawn.is_valid and table.covers(drawn)):
        drawn = area_of(drawn).intersection(table)
    return [_corners(part) for part in polygons_of(drawn)]


def _corners(part: shapely.Polygon) -> str:
    exact, rough = (shapely.get_coordinates(shape)[:-1] for shape in (part, part.simplify(_ROUGHLY)))
    if part.interiors or len(rough) > _MOST_LISTED:
        return "As drawn"
    if len(exact) <= _MOST_LISTED:
        return f"Corners at {_places(exact.tolist(), ', ')}"
    return f"Roughly through {_places(rough.round(1).tolist(), ', ')}"


def piece_measures(piece: Piece, table: Shape) -> tuple[str, str, Point, str]:
    """Its size, its angle, the point to measure to, and what more is needed to place it."""

    def size(*sides: float) -> str:
        return " × ".join(inches(round(side, 1) or side) for side in sides)

    if piece.at and piece.size:
        return size(*piece.size), f"{round(piece.angle) % 360}°", piece.at, capital(str(piece.shape))
    if piece.line:
        line = shapely.LineString(piece.line)
        # Roads and rivers are drawn past the edge, where no tape reaches.
        if isinstance(on := line.intersection(table), shapely.LineString) and not on.is_empty:
            line = on
        bends = shapely.get_coordinates(line.simplify(_ROUGHLY))
        middle = line.interpolate(0.5, normalized=True)
        more = _places(bends.round(1).tolist(), " to ") if len(bends) <= _MOST_LISTED else "As drawn"
        return size(line.length, piece.breadth), "–", (middle.x, middle.y), more
    more = ". ".join(_corners_on(table, piece.outline or ()))
    left, top, right, bottom = piece.area.intersection(table).bounds
    return size(right - left, bottom - top), "–", ((left + right) / 2, (top + bottom) / 2), more


def piece_title(piece: Piece) -> str:
    kind = f"impassable {piece.kind_name}" if piece.impassable else piece.kind_name
    return f"{piece.name} ({kind})" if piece.name else capital(kind)
