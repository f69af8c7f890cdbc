"""A scene's data, as Foundry 12 keeps it."""

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from PySide6.QtCore import QRectF, QSize

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import HEIGHT, RADIUS, centre
from ....geometry.table.shapes import Shape
from ....scenarios.formats.uvtt import DOOR
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario, Unit
from ...drawing.canvas import Picture, Point
from ...drawing.plan import GOLD, zone_colour
from ...drawing.renderer import Renderer
from ...drawing.scene import INCH, outline_of, scene_point
from ...drawing.sprites import Drawing
from ..pictures import png_bytes
from ..tabletops import rings
from ..walls import Wall

FOLDER = "defilade"  # in Foundry's data folder
_VERSION = "12.331"  # later versions convert a file by this
_NONE, _LIMITED, _BLOCKS = 0, 10, 20
_ON_HOVER, _ALWAYS = 30, 50
_FRIENDLY, _HOSTILE = 1, -1
_FOR_EVERYONE = 2
_ART_PIXELS = 256
_COUNTER = 108  # scene units across, with its point and its edge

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
    elevation: int = 0
    named: bool = True  # one base speaks for a unit

    def png(self) -> bytes:
        bounds = QRectF(-self.across / 2, -self.across / 2, self.across, self.across)
        art = Picture("", bounds, self.across, "", _ART_PIXELS, lambda on: self.drawing.paint(on.painter))
        return png_bytes(art, _ART_PIXELS)


def counter_tokens(scenario: HexScenario, renderer: Renderer[AnyScenario]) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in scenario.on_map(side.units):
            kind, drawing = renderer.marker(unit.name)
            art, rotation = Art(f"{side.name} {kind}", (number,)), 60 * (unit.facing - Facing.S) % 360
            at, box = centre(unit.at), (2 * RADIUS, HEIGHT)
            yield Token(unit, number, at, box, 1, rotation, art, drawing, _COUNTER, unit.elevation or 0)


def base_tokens(scenario: TableScenario, renderer: Renderer[AnyScenario]) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in side.units:
            footprint, (kind, drawing) = scenario.footprint_of(unit), renderer.marker(unit.name)
            # Foundry sizes tokens in half cells. The art is true to size within that square.
            cells = math.ceil(2 * max(footprint.size) - 1e-6) / 2
            across, art = cells * INCH, Art(f"{side.name} {kind}", (number, footprint))
            for base, (x, y, angle) in enumerate(unit.bases):
                at, box, rotation = (x * INCH, y * INCH), (across, across), (angle - 90) % 360
                yield Token(unit, number, at, box, cells, rotation, art, drawing, across, named=not base)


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

    def _region(self, name: str, colour: str, area: Shape) -> Data:
        shapes = [
            {"type": "polygon", "points": [self._pixel(figure) for figure in corners.flat], "hole": hole}
            for corners, hole in rings(area, self.scenario.map.SCALE)
        ]
        return {"name": _name(name), "color": colour, "visibility": _FOR_EVERYONE, "shapes": shapes}

    def _regions(self) -> Iterator[Data]:
        scenario = self.scenario
        for zone in scenario.zones:
            name = f"{zone.name} ({' '.join(filter(None, (zone.side, zone.kind)))})"
            yield self._region(name, zone_colour(scenario, zone.side), outline_of(scenario.map, zone))
        for objective in scenario.objectives:
            if not (area := outline_of(scenario.map, objective)).is_empty:
                yield self._region(f"Objective {objective.title}", GOLD, area)

    def _note(self, place: object, text: str, icon: str) -> Data:
        x, y = map(self._pixel, scene_point(self.scenario.map, place))
        return {"x": x, "y": y, "text": text, "global": True, "texture": {"src": f"icons/svg/{icon}.svg"}}

    def _notes(self) -> Iterator[Data]:
        for each in self.scenario.objectives:
            yield self._note(each.at, f"Objective {each.title}: {counted(each.points, 'point')}", "target")
        for label in self.scenario.labels:
            if label.text.strip():
                yield self._note(label.at, label.text.strip(), "book")
