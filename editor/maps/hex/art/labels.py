"""Lettering. The few characters are drawn as pen strokes, so a map looks the same whatever fonts there are."""

from functools import cache, lru_cache

from PySide6.QtGui import QPainterPath, QTransform

from .....scenarios.maps.hex.terrain import Terrain
from ....drawing.colours import faint, mix
from ....drawing.paths import together, traced
from ....drawing.sprites import Drawing
from .stamps import Grain

# Each is 5.5 wide and 10 high.
_LETTERS = {
    "0": "M2.75 0 C-.9 0 -.9 10 2.75 10 C6.4 10 6.4 0 2.75 0",
    "1": "M1 2 L3.5 0 L3.5 10",
    "2": "M.2 2.3 C.5 -.9 5.6 -.8 5.2 2.9 Q5 4.6 .1 10 L5.5 10",
    "3": "M.3 1.4 C2 -1.4 7.8 1 2.4 4.6 C7.4 4.6 5.6 12.6 0 9",
    "4": "M4.2 10 L4.2 0 L-.2 7.2 L5.8 7.2",
    "5": "M5 0 L.9 0 L.5 4.4 C7.4 1.8 6.6 13 .1 9.2",
    "6": "M4.2 0 Q0 2 0 7 C0 11 5.5 11 5.5 7 C5.5 3.4 1.2 3.2 .1 6",
    "7": "M0 0 L5.5 0 L1.8 10",
    "8": "M2.75 4.5 C-.4 4.3 -.4 0 2.75 0 C5.9 0 5.9 4.3 2.75 4.5 C-.9 4.7 -.9 10 2.75 10 "
    "C6.4 10 6.4 4.7 2.75 4.5",
    "9": "M1.3 10 Q5.5 8 5.5 3 C5.5 -1 0 -1 0 3 C0 6.6 4.3 6.8 5.4 4",
    "B": "M0 4.7 L2.4 4.7 C6.4 4.7 6.4 10 2.4 10 L0 10 L0 0 L2.2 0 C5.8 0 5.8 4.7 2.2 4.7",
    "D": "M0 0 L0 10 L1.5 10 C6.9 10 6.9 0 1.5 0 Z",
    "H": "M0 0 L0 10 M5.3 0 L5.3 10 M0 4.9 L5.3 4.9",
    "L": "M.5 0 L.5 10 L5.3 10",
    "-": "M.8 5.5 L4.7 5.5",
    ",": "M3.2 9 L2.2 11.6",
    "?": "M.3 2 C.8 -1 5.4 -.6 5.2 2.5 C5 4.6 2.7 4.4 2.7 6.8 M2.7 9.8 L2.7 10",
}
_ADVANCE, _GAP = 8.1, 2.6
_INKS = {"L": "#5a4226", "D": "#17466e", "H": "#33303a", "B": "#33303a"}
_HALO = "#fbfaf0"


@cache
def _letter(character: str) -> QPainterPath:
    return traced(_LETTERS[character])


def lettering(text: str, left: float, top: float, height: float) -> QPainterPath:
    path = together(_letter(character).translated(n * _ADVANCE, 0) for n, character in enumerate(text))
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
