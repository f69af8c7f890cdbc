"""A Universal VTT map as a table: a cell is an inch, walls are pieces, and the picture is the backdrop."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import shapely
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from ...geometry.table.shapes import Point
from ..files.json_file import parse_json
from ..files.reading import Source
from ..files.text import excerpt
from ..files.tree import line_of
from ..maps.table.map import Table
from ..maps.table.terrain import MAX_PIECES, Piece, PieceKind
from ..model.errors import Notice, ScenarioError
from ..model.lengths import MAX_LENGTH
from ..model.picture import pixels_of
from ..model.plan import Tracing
from ..model.reason import counted
from ..model.scalars import NUMBER, Flag
from ..model.scenario import AnyScenario
from ..model.value import explain, validate
from ..registry import scenario_on

FORMAT = 0.3
_MOST_READ = 100_000  # corners, doors and lights


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {str(key).strip().lower(): value for key, value in data.items() if value is not None}


_Cells = Annotated[float, Field(ge=-1e6, le=1e6), NUMBER]
_Side = Annotated[float, Field(ge=1, le=MAX_LENGTH), NUMBER]


class UvttPoint(_Part):
    x: _Cells
    y: _Cells


class _Size(_Part):
    x: _Side
    y: _Side


class _Resolution(_Part):
    map_origin: UvttPoint | None = None
    map_size: _Size


class _Portal(_Part):
    bounds: tuple[UvttPoint, UvttPoint]
    closed: Flag = True


class UvttMap(_Part):
    format: Annotated[float, NUMBER] = FORMAT
    resolution: _Resolution
    line_of_sight: tuple[tuple[UvttPoint, ...], ...] = ()
    objects_line_of_sight: tuple[tuple[UvttPoint, ...], ...] = ()
    portals: tuple[_Portal, ...] = ()
    lights: tuple[object, ...] = ()
    environment: dict[str, object] = {}
    image: Annotated[str, BeforeValidator(lambda text: text or "")] = ""


def parse_uvtt(text: str) -> UvttMap:
    if (points := text.count("{")) > _MOST_READ:
        message = f"the map has {points:,} corners, doors and lights, and the limit is {_MOST_READ:,}"
        raise ScenarioError(f"{message}; export less of it")
    data = parse_json(text, _MOST_READ)
    if not isinstance(data, dict):
        raise ScenarioError("this is not a Universal VTT map, which starts with { and has a 'resolution'")
    try:
        return UvttMap.model_validate(data)
    except ValidationError as error:
        path, message = explain(error)
        within = f"in '{path[0]}', " if len(path) > 1 else ""
        raise ScenarioError(within + message, line=line_of(data, path)) from None


DOOR, WINDOW, OBJECT = "door", "window", "object"  # the names of the pieces that stand for them
_WIDTH = 0.12  # inches; thin, so that the picture shows
_HEIGHT = 6  # inches; in the file a wall stops all sight, so it is as tall as the largest models
_SHORTEST = 0.02
_SLACK = 0.1  # inches by which the picture may miss the table's depth
_MOST_KEPT = 8000  # corners
_LONGEST_RUN = 100  # corners of one piece; a longer line that crosses itself is slow to widen
_TOLERANCES = (0.01, 0.05, 0.1, 0.25)  # inches by which walls may be straightened, to fit


class _Wall(NamedTuple):
    name: str
    line: shapely.LineString


def read_uvtt(text: str, source: Source) -> tuple[AnyScenario, Sequence[Notice]]:
    read, warnings = parse_uvtt(text), list[str]()
    size = read.resolution.map_size.x, read.resolution.map_size.y
    empty = validate(Table, {"size": size})
    walls = _fitted(_on_table(read, size, warnings), warnings)
    pieces = [_piece(wall) for wall in walls]
    table = validate(Table, {"size": size, "pieces": [p for p in pieces if p and empty.holds(p)]})
    warnings += _assumptions(table)
    scenario = scenario_on(table, source.stem).replace(tracing=_backdrop(read, size, warnings))
    return scenario, [Notice(warning) for warning in (*warnings, *_not_understood(read))]


def _assumptions(table: Table) -> Iterator[str]:
    names = [piece.name for piece in table.pieces]
    if names:
        yield f'the file gives no heights or scale: a cell is read as 1", and walls as {_HEIGHT}" high'
    if doors := names.count(DOOR):
        yield f"read as impassable high walls named '{DOOR}', to be deleted when opened: {counted(doors, 'door')}"
    if windows := names.count(WINDOW):
        yield f"read as low walls named '{WINDOW}': {counted(windows, 'window or open door', 'windows or open doors')}"


def _on_table(read: UvttMap, size: Point, warnings: list[str]) -> list[_Wall]:
    """A file that is cut from a larger map still holds all of that map's walls."""
    named = [
        *(("", points) for points in read.line_of_sight),
        *((OBJECT, points) for points in read.objects_line_of_sight),
        *((DOOR if portal.closed else WINDOW, portal.bounds) for portal in read.portals),
    ]
    origin = read.resolution.map_origin or UvttPoint(x=0, y=0)
    reach = _WIDTH / 4  # a wall along the very edge is kept
    bounds = -reach, -reach, size[0] + reach, size[1] + reach
    walls, outside, points_only = [], 0, 0
    for name, points in named:
        spots = [(point.x - origin.x, point.y - origin.y) for point in points]
        if len(set(spots)) < 2:
            points_only += 1
            continue
        parts = list(shapely.get_parts(shapely.clip_by_rect(shapely.LineString(spots), *bounds)))
        walls += [_Wall(name, part) for part in parts]
        outside += not parts
    joined = _joined(walls)
    walls = [wall for wall in joined if wall.line.length >= _SHORTEST]
    points_only += len(joined) - len(walls)
    for count, cause in ((outside, "beyond the map's edges"), (points_only, "of no length")):
        if count:
            warnings.append(f"left out: {counted(count, 'wall')} {cause}")
    return walls


def _joined(walls: list[_Wall]) -> list[_Wall]:
    """Some programs write each stretch of a wall by itself, and those of a curve are very short."""
    if len(walls) <= MAX_PIECES // 4 and all(wall.line.length >= _SHORTEST for wall in walls):
        return walls
    joined = []
    for name in ("", OBJECT):
        lines = shapely.MultiLineString([wall.line for wall in walls if wall.name == name])
        joined += [_Wall(name, line) for line in shapely.get_parts(shapely.line_merge(lines))]
    return joined + [wall for wall in walls if wall.name in (DOOR, WINDOW)]


def _fitted(walls: list[_Wall], warnings: list[str]) -> list[_Wall]:
    """Few enough, and plain enough, for a table."""
    for tolerance in _TOLERANCES:
        runs = [_Wall(name, run) for name, line in walls for run in _runs(line, tolerance)]
        if len(runs) <= MAX_PIECES and sum(len(run.line.coords) for run in runs) <= _MOST_KEPT:
            if tolerance > _TOLERANCES[0]:
                change = f'they were straightened by up to {tolerance}"'
                warnings.append(f"the walls have very many corners, so {change}")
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


def _piece(wall: _Wall) -> Piece | None:
    """None for a scrap that covers nothing."""
    line = shapely.get_coordinates(wall.line).round(3).tolist()
    high = {"kind": PieceKind.HIGH_WALL, "height": _HEIGHT, "impassable": True}
    kind = {"kind": PieceKind.LOW_WALL} if wall.name == WINDOW else high
    try:
        return Piece.model_validate({**kind, "name": wall.name, "line": line, "width": _WIDTH})
    except ValidationError:
        return None


def _backdrop(read: UvttMap, size: Point, warnings: list[str]) -> Tracing | None:
    picture = re.sub(r"^data:[^,]{0,60},", "", read.image.strip())
    try:
        if not picture:
            raise ScenarioError("the file holds none")
        placing = {"at": (size[0] / 2, size[1] / 2), "width": size[0], "opacity": 1}
        tracing = validate(Tracing, {**placing, "locked": True, "backdrop": True, "picture": picture})
    except ScenarioError as error:
        warnings.append(f"the table has no picture: {error.message.removeprefix('picture: ')}")
        return None
    width, height = pixels_of(tracing.picture)
    if abs(height * size[0] - width * size[1]) > width * _SLACK:
        warnings.append(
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
        more = ", ..." if len(unknown) > 8 else ""
        yield f"left out, as not understood: {', '.join(map(excerpt, unknown[:8]))}{more}"
