"""Lettering. The few characters are drawn as pen strokes, so a map looks the same whatever fonts there are."""

from functools import lru_cache

from PySide6.QtGui import QPainterPath, QTransform

from .....resources import FOLDER
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.model.rule_set import read_builtin
from ....drawing.colours import faint, mix
from ....drawing.paths import together, traced
from ....drawing.sprites import Drawing
from .stamps import Grain

_LETTERS = {letter: traced(strokes) for letter, strokes in read_builtin(FOLDER / "art/letters.yaml").items()}
_ADVANCE, _GAP = 8.1, 2.6
_INKS = {"L": "#5a4226", "D": "#17466e", "H": "#33303a", "B": "#33303a"}
_HALO = "#fbfaf0"


def lettering(text: str, left: float, top: float, height: float) -> QPainterPath:
    path = together(_LETTERS[character].translated(n * _ADVANCE, 0) for n, character in enumerate(text))
    return QTransform(height / 10, 0, 0, height / 10, left, top).map(path)


@lru_cache(maxsize=8192)
def number_part(text: str, start: int, length: int, halo: str, grain: Grain) -> Drawing:
    """Part of a hex's number. Cut in two, the numbers of a whole map need only a few drawings."""
    height = min(9.0 if grain == Grain.CLOSE else 11.0, 66 / length)
    left = (start * _ADVANCE - (length * _ADVANCE - _GAP) / 2) * height / 10
    path = lettering(text, left, -45, height)
    width = 1.05 if grain == Grain.CLOSE else 1.5
    return Drawing(joins=True).stroke(path, halo, width + 2.4).stroke(path, faint("#39402f", 0.72), width)


@lru_cache(maxsize=8192)
def number_halo(ground: str, busy: bool) -> str:
    """On open ground the halo has the ground's own colour, and shows only where a line passes behind."""
    dark = sum(bytes.fromhex(ground[1:])) < 510
    return faint(mix(ground, _HALO, 0.65), 0.92) if busy or dark else faint(ground, 0.85)


def height_words(terrain: Terrain) -> tuple[str, ...]:
    """From the bottom up: level, depth, and the heights of a bridge and of a building."""
    high = terrain.building_height or terrain.level_of("heavy_industrial")
    deck = terrain.level_of("bridge_elev") if "bridge" in terrain else 0
    words = (
        f"L{terrain.level}" if terrain.level else "",
        f"D{terrain.depth}" if "water" in terrain else "",
        f"B{deck}" if deck else "",
        f"H{high}" if high else "",
    )
    return tuple(word[:6] for word in words if word)


@lru_cache(maxsize=2048)
def heights(words: tuple[str, ...], grain: Grain) -> Drawing:
    """Stacked up the lower left side of the hex."""
    height = {Grain.CLOSE: 10.5, Grain.NEAR: 12.5}.get(grain, 17)
    art, width = Drawing(), 0.165 * height
    for row, word in enumerate(words):
        bottom = 35 - row * (height + 5)
        path = lettering(word, -47 + 0.577 * abs(bottom), bottom - height, height)
        art.stroke(path, faint(_HALO, 0.72), width + 3).stroke(path, _INKS[word[0]], width)
    return art
