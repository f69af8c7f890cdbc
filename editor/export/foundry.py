"""A Foundry VTT scene: its data, the map's picture and the tokens' art."""

import json
import math
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from PySide6.QtCore import QRectF, QSize

from ...geometry.hex.lattice import Facing
from ...geometry.hex.plane import HEIGHT, RADIUS, centre
from ...geometry.table.shapes import Shape
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.files.reading import Source
from ...scenarios.files.text import encode
from ...scenarios.formats.uvtt import DOOR
from ...scenarios.maps.hex.scenario import HexMarker, HexScenario
from ...scenarios.maps.table.scenario import TableScenario
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.unit import Unit
from ..drawing.canvas import Layer, Picture, Point
from ..drawing.plan import GOLD, zone_colour
from ..drawing.renderer import Renderer, picture_size
from ..drawing.scene import INCH, outline_of, scene_point
from ..drawing.sprites import Drawing
from .pictures import png_bytes
from .report import phrases_if
from .request import Export, ExportRequest
from .tabletops import count_phrase, ground_picture, picture_phrase, plan_words, rings, whole_scale
from .walls import Wall, count_pieces, is_limited, is_sight_barrier, walls_of, with_walls

FOLDER = "defilade"  # in Foundry's data folder
_VERSION = "12.331"  # later versions convert a file by this
_NONE, _LIMITED, _BLOCKS = 0, 10, 20
_ON_HOVER, _ALWAYS = 30, 50
_FRIENDLY, _HOSTILE = 1, -1
_FOR_THE_GAME_MASTER, _FOR_EVERYONE = 1, 2
_ART_PIXELS = 256
_SMALLEST_CELL = 20  # pixels
_COUNTER = 122  # scene units across, with its point and its edge

Data = dict[str, object]


class Grid(NamedTuple):
    type: int
    units: str
    in_words: str


GRIDLESS = Grid(0, "in", "gridless and measured in inches")
HEX_GRID = Grid(5, "hex", "with Foundry's hex grid lined up on it")  # its "even" columns leave hex 0101 whole


class Art(NamedTuple):
    """Tokens that look alike share one picture."""

    name: str
    look: tuple[object, ...]  # what tells it from others of that name


class Token(NamedTuple):
    unit: Unit
    side: int
    at: Point  # its centre, in scene units
    box: Point  # likewise
    cells: float  # across
    rotation: float  # degrees clockwise from south
    art: Art
    drawing: Drawing
    across: float  # the width of the art, in the drawing's units
    elevation: float = 0
    named: bool = True  # one base speaks for a unit

    def png(self) -> bytes:
        bounds = QRectF(-self.across / 2, -self.across / 2, self.across, self.across)
        art = Picture("", bounds, self.across, "", _ART_PIXELS, lambda on: self.drawing.paint(on.painter))
        return png_bytes(art, _ART_PIXELS)


def counter_tokens(scenario: HexScenario, renderer: Renderer[AnyScenario]) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in scenario.on_map(side.units):
            kind, drawing, has_facing, elevation = renderer.marker(unit.name)
            art = Art(f"{side.name} {kind}", (number,))
            rotation = 60 * (unit.facing - Facing.S) % 360 if has_facing else 0
            at, box = centre(unit.at), (2 * RADIUS, HEIGHT)
            yield Token(unit, number, at, box, 1, rotation, art, drawing, _COUNTER, elevation)


def base_tokens(scenario: TableScenario, renderer: Renderer[AnyScenario]) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in side.units:
            footprint = scenario.footprint_of(unit)
            kind, drawing, has_facing, elevation = renderer.marker(unit.name)
            # Foundry sizes tokens in half cells. The art is true to size within that square.
            cells = math.ceil(2 * max(footprint.size) - 1e-6) / 2
            across, art = cells * INCH, Art(f"{side.name} {kind}", (number, footprint))
            for base, (x, y, angle) in enumerate(unit.bases):
                at, box, rotation = (x * INCH, y * INCH), (across, across), (angle - 90) % 360 * has_facing
                yield Token(unit, number, at, box, cells, rotation, art, drawing, across, elevation, not base)


def _name(text: str) -> str:
    return " ".join(text.replace("\ufeff", "").split()) or "Unnamed"


def _address(path: Path) -> str:
    return f"{FOLDER}/{quote(os.fsencode(path.name), safe='')}"


@dataclass(frozen=True)
class Scene:
    scenario: AnyScenario
    name: str
    grid: Grid
    pixels: int  # a cell
    size: QSize
    image: Path
    tokens: Sequence[Token]
    art: Mapping[Art, Path]
    walls: Sequence[Wall]
    markers: Sequence[HexMarker]

    def data(self) -> Data:
        parts = {
            "tokens": map(self._token, self.tokens),
            "walls": self._walls(),
            "regions": self._regions(),
            "notes": self._notes(),
        }
        grid = {"type": self.grid.type, "size": self.pixels, "distance": 1, "units": self.grid.units}
        return {
            "name": _name(self.name),
            "width": self.size.width(),
            "height": self.size.height(),
            "padding": 0,
            "background": {"src": _address(self.image)},
            "grid": grid | {"alpha": 0.2},
            "tokenVision": False,
            "fog": {"exploration": False},
            "environment": {"globalLight": {"enabled": True}},
            **{
                key: [{"_id": f"{key}{number:0{16 - len(key)}}", **item} for number, item in enumerate(items)]
                for key, items in parts.items()
            },
            "_stats": {"coreVersion": _VERSION},
        }

    def _pixel(self, length: float) -> int:
        return round(length * self.pixels / self.scenario.map.SCALE)

    def _token(self, token: Token) -> Data:
        (x, y), (width, height), scenario = token.at, token.box, self.scenario
        return {
            "name": _name(token.unit.name),
            "x": self._pixel(x - width / 2),
            "y": self._pixel(y - height / 2),
            "width": token.cells,
            "height": token.cells,
            "rotation": round(token.rotation, 2),
            "elevation": token.elevation,
            "hidden": bool(token.unit.entrance),
            "disposition": _FRIENDLY if scenario.team(token.side) == scenario.team(0) else _HOSTILE,
            "displayName": _ALWAYS if token.named else _ON_HOVER,
            "texture": {"src": _address(self.art[token.art])},
            "sight": {"enabled": True},
        }

    def _walls(self) -> Iterator[Data]:
        for wall in self.walls:
            sight = _NONE if not wall.hides else _LIMITED if wall.is_limited else _BLOCKS
            move = _BLOCKS if wall.bars else _NONE
            corners = [[round(figure * self.pixels) for figure in point] for point in wall.points]
            senses = {"move": move, "sight": sight, "light": sight, "sound": _NONE}
            for start, end in pairwise(corners):
                if start != end:
                    yield {"c": start + end, **senses, "door": int(wall.role == DOOR)}

    def _region(self, name: str, colour: str, area: Shape, is_secret: bool = False) -> Data:
        shapes = [
            {"type": "polygon", "points": [self._pixel(figure) for figure in corners.flat], "hole": hole}
            for corners, hole in rings(area, self.scenario.map.SCALE)
        ]
        visibility = _FOR_THE_GAME_MASTER if is_secret else _FOR_EVERYONE
        return {"name": _name(name), "color": colour, "visibility": visibility, "shapes": shapes}

    def _regions(self) -> Iterator[Data]:
        scenario = self.scenario
        for zone in scenario.zones:
            name = f"{zone.name} ({' '.join(filter(None, (zone.side, zone.kind)))})"
            yield self._region(name, zone_colour(scenario, zone.side), outline_of(scenario.map, zone))
        for objective in scenario.objectives:
            if not (area := outline_of(scenario.map, objective)).is_empty:
                yield self._region(f"Objective {objective.title}", GOLD, area)
        for marker in self.markers:
            if not (area := outline_of(scenario.map, marker.area)).is_empty:
                yield self._region(marker.title, zone_colour(scenario, marker.side), area, marker.is_secret)

    def _note(self, place: object, text: str, icon: str) -> Data:
        x, y = map(self._pixel, scene_point(self.scenario.map, place))
        return {"x": x, "y": y, "text": text, "global": True, "texture": {"src": f"icons/svg/{icon}.svg"}}

    def _notes(self) -> Iterator[Data]:
        for each in self.scenario.objectives:
            yield self._note(each.at, f"Objective {each.title}: {counted(each.points, 'point')}", "target")
        for label in self.scenario.labels:
            if label.text.strip():
                yield self._note(label.at, label.text.strip(), "book")


def plan_hexes(request: ExportRequest[HexScenario]) -> Export:
    tokens = list(counter_tokens(request.scenario, request.renderer(request.scenario)))
    lost = "terrain as data, and line of sight: Foundry's walls have no levels"
    output = _files(request, tokens, HEX_GRID, lost, markers=request.scenario.markers())
    return Export(output, [request.picture(request.options)])


def plan_table(request: ExportRequest[TableScenario]) -> Export:
    scenario, pieces = request.scenario, request.scenario.map.pieces
    screens = [piece for piece in pieces if is_sight_barrier(scenario, piece)]
    solid = [piece for piece in screens if not is_limited(scenario, piece)]
    limited = [piece for piece in screens if is_limited(scenario, piece)]
    barred = [piece for piece in pieces if scenario.blocks_movement(piece)]
    walled = [each for each in pieces if is_sight_barrier(scenario, each) or scenario.blocks_movement(each)]
    kept = phrases_if((solid, f"as walls, which block sight but for windows: {count_pieces(solid)}"))
    approximated = phrases_if(
        (limited, f"as terrain walls, seen into but not through: {count_pieces(limited)}"),
        (walled, f"walls have no height: they give {scenario.WALLS_HIDE}'s sight, and no cover"),
        (barred, f"movement is barred only by {count_pieces(barred)}"),
        (walled and not barred, "no wall bars movement, since some unit may cross each"),
    )
    tokens, walls = list(base_tokens(scenario, request.renderer(scenario))), walls_of(scenario, walled)
    output = _files(request, tokens, GRIDLESS, "terrain as data", walls)
    output = replace(output, kept=[*output.kept, *kept], approximated=[*approximated, *output.approximated])
    return Export(output, [with_walls(request.picture(replace(request.options, markings=False)), walls)])


def _files(
    request: ExportRequest[AnyScenario],
    tokens: list[Token],
    grid: Grid,
    lost_terrain: str,
    walls: Sequence[Wall] = (),
    markers: Sequence[HexMarker] = (),
) -> ExportFiles:
    scenario, companions = request.scenario, request.companions()
    arrows = tuple(label.replace(text="") for label in scenario.labels if label.to is not None)
    renderer = request.renderer(scenario.replace(labels=arrows))
    picture = ground_picture(renderer.without_seams(), request.options.markings, [Layer.LABELS])
    pixels = whole_scale(picture, request.options.scale, _SMALLEST_CELL)
    image, size = companions.named(".png"), picture_size(picture, pixels)
    samples = {token.art: token for token in tokens}
    art = {each: companions.named(".png", each.name) for each in samples}
    name = scenario.name.strip() or Source(request.path).stem
    scene = Scene(scenario, name, grid, pixels, size, image, tokens, art, walls, markers)
    files = {
        request.path: lambda: encode(json.dumps(scene.data(), ensure_ascii=False, indent=2) + "\n"),
        image: partial(png_bytes, picture, pixels, progress=request.progress),
        **{art[each]: token.png for each, token in samples.items()},
    }
    kept = [f"{picture_phrase(picture, pixels)}, {grid.in_words}", *_kept(scenario, tokens, markers)]
    teams = {scenario.team(token.side) for token in tokens}
    approximated = phrases_if(
        (any(token.unit.arrives > 1 for token in tokens), "units that arrive later are hidden tokens"),
        (len(teams) > 2, "the first side's team is friendly, and all others are hostile"),
        (renderer.conditions, f"the conditions only tint the picture: {renderer.conditions}"),
        (arrows, "arrows are part of the picture"),
    )
    waiting = count_phrase(unit=len(list(scenario.units())) - len({token.unit.name for token in tokens}))
    lost = phrases_if(
        (waiting, f"{waiting} not on the map; Scenario > Put Waiting Units in Their Zones places them"),
        (tokens, "units' figures and weapons: tokens have no actors"),
    )
    lost += [lost_terrain, ", ".join(plan_words(scenario))]
    advice = phrases_if(
        (True, f"put the PNG {'files' if art else 'file'} in a folder '{FOLDER}' in Foundry's Data folder"),
        (True, "in Foundry 12 or later, create a scene, right-click it and choose Import Data"),
        (scenario.objectives or scenario.labels, "turn on Toggle Notes Display to see the notes"),
        (walls, "turn on the scene's Token Vision for the walls to hide things"),
    )
    return ExportFiles(files, kept, approximated, lost, advice)


def _kept(scenario: AnyScenario, tokens: list[Token], markers: Sequence[HexMarker]) -> list[str]:
    units = count_phrase(unit=len({token.unit.name for token in tokens}))
    areas = sum(not outline_of(scenario.map, each).is_empty for each in scenario.objectives)
    regions = count_phrase(
        zone=len(scenario.zones), objective=areas, **Counter(each.kind for each in markers)
    )
    texts = sum(bool(each.text.strip()) for each in scenario.labels)
    notes = count_phrase(objective=len(scenario.objectives), label=texts)
    return phrases_if(
        (tokens, f"{units} as {counted(len(tokens), 'token')}, with place, facing and side's colour"),
        (any(token.unit.hidden for token in tokens), "hidden units as hidden tokens"),
        (regions, f"as regions: {regions}"),
        (any(each.is_secret for each in markers), "secret regions, which only the game master sees"),
        (notes, f"as notes: {notes}"),
    )
