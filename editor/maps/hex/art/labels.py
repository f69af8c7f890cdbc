"""Lettering. The few characters are drawn as pen strokes, so a map looks the same whatever fonts there are."""

from functools import lru_cache

from PySide6.QtGui import QPainterPath, QTransform

from .....resources import FOLDER
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.model.rule_set import read_builtin
from ....drawing.paths import together, traced
from ....drawing.sprites import Drawing
from .stamps import Grain

_LETTERS = {letter: traced(strokes) for letter, strokes in read_builtin(FOLDER / "art/letters.yaml").items()}
_ADVANCE, _GAP = 8.1, 2.6
_INKS = {"L": "#43301a", "D": "#17466e", "H": "#33303a", "B": "#33303a"}
_HALO, _SOFT_HALO, _NUMBER = "#f8f5e8", "#dde0cc", "#43463d"


def lettering(text: str, left: float, top: float, height: float) -> QPainterPath:
    path = together(_LETTERS[character].translated(n * _ADVANCE, 0) for n, character in enumerate(text))
    return QTransform(height / 10, 0, 0, height / 10, left, top).map(path)


@lru_cache(maxsize=8192)
def number_part(text: str, start: int, length: int, halo: bool, grain: Grain) -> Drawing:
    """Part of a hex's number. Cut in two, the numbers of a whole map need only a few drawings."""
    height = min(9.0 if grain == Grain.CLOSE else 11.0, 66 / length)
    left = (start * _ADVANCE - (length * _ADVANCE - _GAP) / 2) * height / 10
    path = lettering(text, left, -45, height)
    width = 0.95 if grain == Grain.CLOSE else 1.3
    art = Drawing(joins=True).upright()
    if halo:
        art.stroke(path, _SOFT_HALO, width + 1 + grain)
    return art.stroke(path, _NUMBER, width)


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
    art, width = Drawing().upright(), 0.165 * height
    for row, word in enumerate(words):
        bottom = 35 - row * (height + 5)
        path = lettering(word, -47 + 0.577 * abs(bottom), bottom - height, height)
        art.stroke(path, _HALO, width + 1.2 + grain).stroke(path, _INKS[word[0]], width)
    return art
