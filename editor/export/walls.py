"""A table's pieces as a virtual tabletop's walls. Those have no height, so they stand for what a usual unit sees."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import shapely

from ...geometry.table.shapes import Point, Shape, polygons_of, union
from ...scenarios.formats.uvtt import DOOR, OBJECT, WINDOW
from ...scenarios.maps.table.bridges import areas_in_play
from ...scenarios.maps.table.scenario import TableScenario
from ...scenarios.maps.table.terrain import WALL_KINDS, Piece, PieceKind
from ...scenarios.model.reason import counted
from ..drawing.canvas import Canvas, Picture, polygon
from ..drawing.lettering import INK
from ..drawing.scene import INCH

_TOLERANCE = 0.05  # inches; every corner slows a tabletop's sight
_COLOURS = {"": "#ff4d4d", DOOR: "#4d8dff", WINDOW: "#7de8ff", OBJECT: "#ff9f40"}
_LIMITED = "#5dff7a"


class Wall(NamedTuple):
    points: list[Point]  # in inches
    role: str  # door, window or object
    hides: bool
    bars: bool  # movement
    is_limited: bool  # it is the outline of a piece that can be seen into and out of, but not through


def role_of(piece: Piece) -> str:
    name = piece.name.strip().casefold()
    is_opening = name in (DOOR, WINDOW) and len(piece.line or ()) == 2
    return name if piece.kind in WALL_KINDS and piece.line and (is_opening or name == OBJECT) else ""


def is_sight_barrier(scenario: TableScenario, piece: Piece) -> bool:
    """Whether it is tall enough to hide one such unit from another, or is a door or a window."""
    return scenario.blocks_sight(piece) or role_of(piece) in (DOOR, WINDOW)


def is_limited(scenario: TableScenario, piece: Piece) -> bool:
    return not (scenario.is_opaque(piece) or role_of(piece))


def walls_of(scenario: TableScenario, pieces: Sequence[Piece]) -> list[Wall]:
    """A wall is its centre line. Other pieces of a kind are merged, so that no wall runs inside them."""
    areas = dict(zip(scenario.map.pieces, areas_in_play(scenario.map.pieces), strict=True))
    shapes, alike = list[tuple[Shape, Wall]](), dict[tuple[PieceKind, bool, bool, bool], list[Shape]]()
    for piece in pieces:
        role, bars = role_of(piece), scenario.blocks_movement(piece)
        hides = is_sight_barrier(scenario, piece) and role != WINDOW
        limited = is_limited(scenario, piece)
        if piece.kind in WALL_KINDS and piece.line and not limited:
            shapes.append((shapely.LineString(piece.line), Wall([], role, hides, bars, limited)))
        else:
            alike.setdefault((piece.kind, hides, bars, limited), []).append(areas[piece])
    for (_, hides, bars, limited), parts in alike.items():
        outlines = (part.simplify(_TOLERANCE).boundary for part in polygons_of(union(parts)))
        shapes += [(outline, Wall([], "", hides, bars, limited)) for outline in outlines]
    (width, depth), hair = scenario.map.size, 1e-6  # or a wall along the very edge would go
    return [
        wall._replace(points=[(x, y) for x, y in shapely.get_coordinates(line).tolist()])
        for shape, wall in shapes
        for line in shapely.get_parts(shapely.clip_by_rect(shape, -hair, -hair, width + hair, depth + hair))
    ]


def count_pieces(pieces: Iterable[Piece]) -> str:
    """Such as `2 buildings, 1 high wall`."""
    counts = Counter(role_of(piece) or piece.kind_name for piece in pieces)
    return ", ".join(counted(n, word, word if word.endswith("s") else "") for word, n in counts.items())


def with_walls(picture: Picture, walls: Sequence[Wall], limited: bool = True) -> Picture:
    """For a preview. Without `limited`, every wall blocks."""

    def paint(canvas: Canvas) -> None:
        picture.paint(canvas)
        for wall in walls:
            path = polygon(((x * INCH, y * INCH) for x, y in wall.points), closed=False)
            canvas.shape(path, edge=INK, pixels=4)
            canvas.shape(path, edge=_LIMITED if limited and wall.is_limited else _COLOURS[wall.role])

    return picture._replace(paint=paint)
