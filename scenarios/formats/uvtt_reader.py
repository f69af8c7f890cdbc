"""A Universal VTT map as a table: a cell is an inch, walls are pieces, and the picture is the backdrop."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from pydantic import ValidationError

from ...geometry.table.shapes import Point
from ..files.source import Source
from ..files.text import excerpt
from ..games.warpath.scenario import WarpathScenario
from ..maps.table.map import MAX_PIECES, Piece, PieceKind, Table
from ..model.errors import Notice, ScenarioError
from ..model.picture import pixels_of
from ..model.plan import Tracing
from ..model.reason import counted
from ..model.value import validate
from .uvtt_syntax import FORMAT, UvttMap, UvttPoint, parse_uvtt

DOOR, WINDOW, OBJECT = "door", "window", "object"  # the names of the pieces that stand for them
_WIDTH = 0.12  # inches; thin, so that the picture shows
_SHORTEST = 0.02
_SLACK = 0.1  # inches by which the picture may miss the table's depth
_MOST_KEPT = 8000  # corners
_LONGEST_RUN = 100  # corners of one piece; a longer line that crosses itself is slow to widen
_TOLERANCES = (0.01, 0.05, 0.1, 0.25)  # inches by which walls may be straightened, to fit


class _Wall(NamedTuple):
    name: str
    line: shapely.LineString


def read_uvtt(text: str, source: Source) -> tuple[WarpathScenario, Sequence[Notice]]:
    read, remarks = parse_uvtt(text), list[str]()
    size = read.resolution.map_size.x, read.resolution.map_size.y
    empty = validate(WarpathScenario, {"name": source.stem, "table": {"size": size}})
    # In the file a wall stops all sight, and here only that of units no taller than it.
    height = max(each.height for each in empty.rules.types.values())
    walls = _fitted(_on_table(read, size, remarks), remarks)
    pieces = [_piece(wall, height) for wall in walls]
    table = validate(Table, {"size": size, "pieces": [p for p in pieces if p and empty.map.holds(p)]})
    if table.pieces:
        remarks.append(
            f'the file gives no heights or scale: a cell is read as 1", and walls as {height:g}" high'
        )
    doors, windows = (sum(piece.name == name for piece in table.pieces) for name in (DOOR, WINDOW))
    if doors:
        remarks.append(
            f"read as impassable high walls named '{DOOR}', to be deleted when opened: {counted(doors, 'door')}"
        )
    if windows:
        remarks.append(
            f"read as low walls named '{WINDOW}': {counted(windows, 'window')} or open {'doors' if windows > 1 else 'door'}"
        )
    scenario = empty.replace(map=table, tracing=_backdrop(read, size, remarks))
    return scenario, [Notice(remark) for remark in (*remarks, *_not_understood(read))]


def _on_table(read: UvttMap, size: Point, remarks: list[str]) -> list[_Wall]:
    """A file that is cut from a larger map still holds all of that map's walls."""
    named = [
        *(("", points) for points in read.line_of_sight),
        *((OBJECT, points) for points in read.objects_line_of_sight),
        *((DOOR if portal.closed else WINDOW, portal.bounds) for portal in read.portals),
    ]
    origin = read.resolution.map_origin or UvttPoint(x=0, y=0)
    reach = _WIDTH / 4  # a wall along the very edge is kept
    walls, outside, points_only = [], 0, 0
    for name, points in named:
        spots = [(point.x - origin.x, point.y - origin.y) for point in points]
        if len(set(spots)) < 2:
            points_only += 1
            continue
        inside = shapely.clip_by_rect(
            shapely.LineString(spots), -reach, -reach, size[0] + reach, size[1] + reach
        )
        parts = list(shapely.get_parts(inside))
        walls += [_Wall(name, part) for part in parts]
        outside += not parts
    joined = _joined(walls)
    walls = [wall for wall in joined if wall.line.length >= _SHORTEST]
    points_only += len(joined) - len(walls)
    for count, cause in ((outside, "beyond the map's edges"), (points_only, "of no length")):
        if count:
            remarks.append(f"left out: {counted(count, 'wall')} {cause}")
    return walls


def _joined(walls: list[_Wall]) -> list[_Wall]:
    """Some programs write each stretch of a wall by itself, and those of a curve are very short."""
    if len(walls) <= MAX_PIECES // 4 and all(wall.line.length >= _SHORTEST for wall in walls):
        return walls
    return [
        _Wall(name, line)
        for name in ("", OBJECT)
        for line in shapely.get_parts(
            shapely.line_merge(shapely.MultiLineString([w.line for w in walls if w.name == name]))
        )
    ] + [wall for wall in walls if wall.name in (DOOR, WINDOW)]


def _fitted(walls: list[_Wall], remarks: list[str]) -> list[_Wall]:
    """Few enough, and plain enough, for a table."""
    for tolerance in _TOLERANCES:
        runs = [_Wall(name, run) for name, line in walls for run in _runs(line, tolerance)]
        if len(runs) <= MAX_PIECES and sum(len(run.line.coords) for run in runs) <= _MOST_KEPT:
            if tolerance > _TOLERANCES[0]:
                remarks.append(
                    f'the walls have very many corners, so they were straightened by up to {tolerance}"'
                )
            return runs
    raise ScenarioError(
        f"the map has too many walls; a table takes {MAX_PIECES:,}, with {_MOST_KEPT:,} corners in all. "
        "Export less of the map, or leave out the walls of objects"
    )


def _runs(line: shapely.LineString, tolerance: float) -> Iterator[shapely.LineString]:
    plain = line.simplify(tolerance, preserve_topology=False)
    corners = shapely.get_coordinates(plain if plain.length >= _SHORTEST else line)
    for start in range(0, len(corners) - 1, _LONGEST_RUN):
        yield shapely.LineString(corners[start : start + _LONGEST_RUN + 1])


def _piece(wall: _Wall, height: float) -> Piece | None:
    """None for a scrap that covers nothing."""
    line = shapely.get_coordinates(wall.line).round(3).tolist()
    kind = (
        {"kind": PieceKind.LOW_WALL}
        if wall.name == WINDOW
        else {"kind": PieceKind.HIGH_WALL, "height": height, "impassable": True}
    )
    try:
        return Piece.model_validate({**kind, "name": wall.name, "line": line, "width": _WIDTH})
    except ValidationError:
        return None


def _backdrop(read: UvttMap, size: Point, remarks: list[str]) -> Tracing | None:
    picture = re.sub(r"^data:[^,]{0,60},", "", read.image.strip())
    try:
        if not picture:
            raise ScenarioError("the file holds none")
        placing = {"at": (size[0] / 2, size[1] / 2), "width": size[0], "opacity": 1}
        tracing = validate(Tracing, {**placing, "locked": True, "backdrop": True, "picture": picture})
    except ScenarioError as error:
        remarks.append(f"the table has no picture: {error.message.removeprefix('picture: ')}")
        return None
    width, height = pixels_of(tracing.picture)
    if abs(height * size[0] - width * size[1]) > width * _SLACK:
        remarks.append(
            f"the picture, of {width} x {height} pixels, is not the shape of the {size[0]:g} x {size[1]:g} map, "
            "so the walls may not line up with it"
        )
    return tracing


def _not_understood(read: UvttMap) -> Iterator[str]:
    if read.format > FORMAT:
        yield f"the file is in format {read.format:g}, and was read as {FORMAT}"
    if read.lights:
        yield f"left out: {counted(len(read.lights), 'light')}"
    if str(read.environment.get("ambient_light") or "").lower().strip("#f "):
        yield "left out: the ambient light"
    if unknown := list(read.model_extra or ()):
        yield f"left out, as not understood: {', '.join(map(excerpt, unknown[:8]))}{', ...' * (len(unknown) > 8)}"
