"""A table as a Universal VTT map: one picture, with walls that stop both sight and movement."""

import base64
import json
import math
from collections.abc import Sequence
from functools import partial

from ...geometry.table.shapes import Point
from ...scenarios.analysis.progress import Progress
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.formats.uvtt import DOOR, FORMAT, OBJECT, WINDOW
from ...scenarios.maps.table.scenario import TableScenario
from ...scenarios.maps.table.terrain import PieceKind
from ..drawing.canvas import Layer, Picture
from .pictures import png_bytes
from .report import phrases_if
from .request import Export, ExportRequest
from .tabletops import count_marks, count_phrase, ground_picture, picture_phrase, plan_words, whole_scale
from .walls import Wall, count_pieces, is_limited, is_sight_barrier, walls_of, with_walls

# A wall round woods, ruins or a hill would keep out the units that are meant to stand there.


def plan(request: ExportRequest[TableScenario]) -> Export:
    scenario = request.scenario
    picture = ground_picture(request.renderer(scenario), drawn=(Layer.ZONES, Layer.OBJECTIVES, Layer.LABELS))
    pixels = whole_scale(picture, request.options.scale)
    screens = (piece for piece in scenario.map.pieces if is_sight_barrier(scenario, piece))
    solid = [
        piece
        for piece in screens
        if piece.kind is PieceKind.BUILDING
        or not is_limited(scenario, piece)
        or scenario.blocks_movement(piece)
    ]
    walled, walls = set(solid), walls_of(scenario, solid)
    open_pieces = [piece for piece in scenario.map.pieces if piece not in walled]
    marks, units = count_marks(scenario), count_phrase(unit=len(list(scenario.units())))
    kept = phrases_if((True, picture_phrase(picture, pixels)), (solid, f"as walls: {count_pieces(solid)}"))
    approximated = phrases_if(
        (solid, "walls have no height, and stop every unit's sight and movement"),
        (open_pieces, f"in the picture only, with no walls: {count_pieces(open_pieces)}"),
        (marks, f"in the picture only: {marks}"),
        (any(side % 1 for side in scenario.map.size), "the table is padded to whole inches"),
    )
    lost = phrases_if((units, units), (True, ", ".join(plan_words(scenario))))
    advice = [
        "open it with your tabletop's Universal VTT importer; Foundry's is the module Universal Battlemap Importer",
        "set one cell to 1 inch there",
    ]
    files = {request.path: partial(_file, picture, pixels, walls, request.progress)}
    output = ExportFiles(files, kept, approximated, lost, advice)
    return Export(output, [with_walls(picture, walls, limited=False)])


def _point(point: Point) -> dict[str, float]:
    return {"x": round(point[0], 4) + 0, "y": round(point[1], 4) + 0}


def _portal(wall: Wall) -> dict[str, object]:
    (x0, y0), (x1, y1) = ends = wall.points[0], wall.points[-1]
    return {
        "position": _point(((x0 + x1) / 2, (y0 + y1) / 2)),
        "bounds": [_point(end) for end in ends],
        "rotation": round(math.atan2(y1 - y0, x1 - x0) % math.tau, 6),
        "closed": wall.role == DOOR,
        "freestanding": False,
    }


def _file(picture: Picture, pixels: int, walls: Sequence[Wall], progress: Progress) -> bytes:
    def lines(role: str) -> list[list[dict[str, float]]]:
        return [[_point(point) for point in wall.points] for wall in walls if wall.role == role]

    across, down = (round(side / picture.unit) for side in (picture.bounds.width(), picture.bounds.height()))
    grid = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": across, "y": down}, "pixels_per_grid": pixels}
    written = {
        "format": FORMAT,
        "resolution": grid,
        "line_of_sight": lines(""),
        "objects_line_of_sight": lines(OBJECT),
        "portals": [_portal(wall) for wall in walls if wall.role in (DOOR, WINDOW)],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "image": base64.b64encode(png_bytes(picture, pixels, progress=progress)).decode(),
    }
    return (json.dumps(written, indent=1) + "\n").encode()
