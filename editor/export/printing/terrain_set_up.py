"""Where each piece of a table goes."""

import shapely

from ....geometry.table.shapes import Shape
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.map import Piece
from ....scenarios.model.lengths import inches
from ....scenarios.model.reason import capital
from ...drawing.canvas import Canvas, Point
from ...drawing.lettering import INK, PAPER, Room, tag
from ...drawing.scene import INCH
from .corners import MOST_LISTED, ROUGHLY, corners_on, places
from .flow import Flow
from .maps import diagram, paint_ground
from .pen import NOTE


def _measures(piece: Piece, table: Shape) -> tuple[str, str, Point, str]:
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
        bends, middle = (
            shapely.get_coordinates(line.simplify(ROUGHLY)),
            line.interpolate(0.5, normalized=True),
        )
        more = places(bends.round(1).tolist(), " to ") if len(bends) <= MOST_LISTED else "As drawn"
        return size(line.length, piece.breadth), "–", (middle.x, middle.y), more
    more = ". ".join(corners_on(table, piece.outline or ()))
    left, top, right, bottom = piece.area.intersection(table).bounds
    return size(right - left, bottom - top), "–", ((left + right) / 2, (top + bottom) / 2), more


def _title(piece: Piece) -> str:
    kind = f"impassable {piece.kind.in_words}" if piece.impassable else piece.kind.in_words
    return f"{piece.name} ({kind})" if piece.name else capital(kind)


def terrain_set_up(flow: Flow, scenario: WarpathScenario) -> None:
    pieces, table = scenario.map.pieces, scenario.map.area
    measures = [_measures(piece, table) for piece in pieces]

    def paint(canvas: Canvas) -> None:
        paint_ground(canvas, scenario, flow.job.options.low_ink, small=True)
        room, step = Room(canvas), canvas.px(17)
        canvas.stack(
            room.place(
                tag(str(number), canvas.px(10), INK, PAPER),
                [
                    (x * INCH + dx * step, y * INCH + dy * step)
                    for dx, dy in ((0, 0), (0, -1), (0, 1), (1, 0), (-1, 0))
                ],
            )
            for number, (_, _, (x, y), _) in enumerate(measures, 1)
        )

    plan = diagram(flow, flow.height * 0.5, paint)
    flow.start("Terrain set-up", needs=plan.height + 35)
    flow.add(plan)
    note = "Measure to the middle of each piece. At 0° its first length runs west to east; angles turn clockwise."
    if any(piece.outline for piece in pieces):
        note += " The size and middle of a drawn piece are those of the box round it."
    if decks := [bridge.deck.centroid for bridge in bridges_among(pieces) if bridge.deck.intersects(table)]:
        middles = places(shapely.get_coordinates(decks).round(1).tolist(), ", ")
        note += f" Put a bridge where a road crosses a river, at {middles}."
    flow.add(flow.text(note, NOTE))
    flow.table(
        "",
        {
            "No.": 9,
            "Piece": 40,
            "Size": 23,
            "Height": 13,
            "Angle": 12,
            "From west": 16,
            "From north": 17,
            "Shape, or course": 55,
        },
        (
            (
                str(number),
                _title(piece),
                size,
                inches(scenario.height_of(piece)),
                angle,
                *(inches(round(figure, 1)) for figure in middle),
                more,
            )
            for number, (piece, (size, angle, middle, more)) in enumerate(
                zip(pieces, measures, strict=True), 1
            )
        ),
    )
