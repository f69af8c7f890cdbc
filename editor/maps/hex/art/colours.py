"""The colour of each hex's surface."""

from dataclasses import dataclass
from functools import lru_cache

from .....resources import FOLDER
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.model.rule_set import read_builtin
from ....drawing.colours import mix

_COLOURS = read_builtin(FOLDER / "art/hex_colours.yaml")
_THEMES, _ALIKE, _WATER, _COVERS = (_COLOURS[key] for key in ("themes", "alike", "water", "covers"))


def theme_of(terrain: Terrain) -> str:
    name = terrain.theme.strip().lower()
    return name if name in _THEMES else _ALIKE.get(name, "grass")


def _there_and_back(steps: int, length: int) -> float:
    """0 to 1 and back, over and over: however high a board goes, a step changes the colour."""
    return 1 - abs(steps % (2 * length) - length) / length


def ground_colour(level: int, theme: str) -> str:
    deep, sunken, flat, raised, shoulder, peak = _THEMES[theme]
    if level < 0:
        return mix(sunken, deep, _there_and_back(-1 - level, 4))
    if level == 0:
        return flat
    if level <= 5:
        return mix(raised, shoulder, ((level - 1) / 4) ** 0.85)
    return mix(shoulder, peak, _there_and_back(level - 5, 6))


@dataclass(frozen=True, eq=False)
class Surface:
    """What a hex shows beneath all that stands on it. Known by identity, which is quick to hash."""

    level: int
    colour: str
    wet: bool
    # Lower ground sorts first, then deeper water. Where three hexes meet, the middle one takes the corner.
    rank: tuple[int, int, str]


@lru_cache(maxsize=8192)
def _surface(level: int, colour: str, depth: int | None) -> Surface:
    return Surface(level, colour, depth is not None, (level, 1 if depth is None else -depth, colour))


@lru_cache(maxsize=8192)
def surface_of(terrain: Terrain) -> Surface:
    depth = min(terrain.depth, len(_WATER) - 1) if "water" in terrain else None
    colour = ground_colour(terrain.level, theme_of(terrain)) if depth is None else _WATER[depth]
    cover = next((name for name in _COVERS if name in terrain), None)
    if cover == "magma" and terrain.level_of("magma") >= 2:
        colour = "#ee9350"
    elif cover:
        tint, share = _COVERS[cover]
        floats = depth is None or cover in ("ice", "hazardous_liquid", "swamp")
        colour = mix(colour, tint, share) if floats else colour
    return _surface(terrain.level, colour, depth)


@lru_cache(maxsize=8192)
def distant_colour(terrain: Terrain) -> bytes:
    """Red, green and blue, with what stands on the hex mixed in."""
    colour = surface_of(terrain).colour
    for name, (tint, share) in _COLOURS["tints"].items():
        if (level := terrain.level_of(name)) > 0:
            colour = mix(colour, tint, min(share * level, 0.8))
    return bytes.fromhex(colour[1:])
