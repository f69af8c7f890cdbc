"""A scene's data, as Foundry 12 keeps it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PySide6.QtCore import QSize

from ....geometry.table.shapes import Shape
from ....scenarios.formats.uvtt import DOOR
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.plan import GOLD, zone_colour
from ...drawing.scene import outline_of, scene_point
from ..scenery import rings
from ..walls import Wall
from .tokens import Art, Token

FOLDER = "defilade"  # in Foundry's data folder
_VERSION = "12.331"  # later versions convert a file by this
_GRIDLESS, _EVEN_COLUMNS = 0, 5  # Foundry's "even" columns leave hex 0101 whole
_NONE, _LIMITED, _BLOCKS = 0, 10, 20
_ON_HOVER, _ALWAYS = 30, 50
_FRIENDLY, _HOSTILE = 1, -1
_FOR_EVERYONE = 2

Data = dict[str, Any]


def _name(text: str) -> str:
    return " ".join(text.replace("\ufeff", "").split()) or "Unnamed"


def _address(path: Path) -> str:
    return f"{FOLDER}/{quote(os.fsencode(path.name), safe='')}"


@dataclass(frozen=True)
class Scene:
    scenario: AnyScenario
    name: str
    pixels: int  # a cell
    size: QSize
    image: Path
    tokens: Sequence[Token]
    art: Mapping[Art, Path]
    walls: Sequence[Wall]

    def data(self) -> Data:
        is_hexes = isinstance(self.scenario, BattleTechScenario)
        parts = {
            "tokens": map(self._token, self.tokens),
            "walls": self._walls(),
            "regions": self._regions(),
            "notes": self._notes(),
        }
        return {
            "name": _name(self.name),
            "width": self.size.width(),
            "height": self.size.height(),
            "padding": 0,
            "background": {"src": _address(self.image)},
            "grid": {
                "type": _EVEN_COLUMNS if is_hexes else _GRIDLESS,
                "size": self.pixels,
                "distance": 1,
                "units": "hex" if is_hexes else "in",
                "alpha": 0.2,
            },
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

    def _note(self, place: Any, text: str, icon: str) -> Data:
        x, y = map(self._pixel, scene_point(self.scenario.map, place))
        return {
            "x": x,
            "y": y,
            "text": text,
            "global": True,
            "texture": {"src": f"icons/svg/{icon}.svg"},
        }

    def _notes(self) -> Iterator[Data]:
        for each in self.scenario.objectives:
            yield self._note(each.at, f"Objective {each.title}: {counted(each.points, 'point')}", "target")
        for label in self.scenario.labels:
            if label.text.strip():
                yield self._note(label.at, label.text.strip(), "book")
