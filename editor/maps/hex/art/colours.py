"""The colour of each hex's surface. All are fairly light, so that overlays and counters read on top."""

from dataclasses import dataclass
from functools import lru_cache

from .....scenarios.maps.hex.terrain import Terrain
from ....drawing.colours import mix

# For each theme: the deepest sublevel, level -1, level 0, level 1, the shoulder of a hill, and its peak.
_THEMES = {
    "grass": ("#8aa596", "#b6c9a0", "#cfdbaa", "#e2dca6", "#bf9668", "#e3d9d0"),
    "desert": ("#b0a390", "#dbcba6", "#eee0b8", "#e8cc98", "#bd8462", "#e8d6c6"),
    "snow": ("#9fb3c6", "#d8e3ea", "#eff3f4", "#dfe3e8", "#a9aabd", "#e6e2ea"),
    "mars": ("#9f8079", "#d0a48c", "#e5bb9e", "#dea887", "#b47762", "#e2cbc0"),
    "lunar": ("#868b98", "#b4b6bb", "#c9c9ca", "#dad8d3", "#a9a196", "#e6e4e0"),
    "volcano": ("#7c7278", "#a29795", "#b7aca6", "#c8bab0", "#a17f73", "#d5ccc8"),
    "tropical": ("#76a294", "#a3c797", "#bcd99f", "#d6df9e", "#b39c62", "#dedacb"),
}
_ALIKE = {
    "sand": "desert",
    "arid": "desert",
    "ice": "snow",
    "arctic": "snow",
    "moon": "lunar",
    "rock": "lunar",
    "volcanic": "volcano",
    "jungle": "tropical",
}
_WATER = ("#c3e0e6", "#a2cde4", "#82b7dc", "#6ca3d1", "#5e93c5", "#5586b9")  # by depth

# Features that colour the ground, with how much of it they hide. The first that a hex has wins.
_COVERS = {
    "space": ("#4c5270", 1.0),
    "ultra_sublevel": ("#5d5862", 0.9),
    "magma": ("#85706c", 0.85),
    "hazardous_liquid": ("#c6d96a", 0.85),
    "ice": ("#e0f1f5", 0.88),
    "rapids": ("#a2cde4", 1.0),
    "snow": ("#f8fafc", 0.72),
    "pavement": ("#d8d7d5", 0.8),
    "swamp": ("#9dbba4", 0.7),
    "mud": ("#ae9676", 0.65),
    "sand": ("#f3e2b4", 0.55),
    "planted_fields": ("#e6d684", 0.6),
    "tundra": ("#bcc3b2", 0.65),
    "heavy_industrial": ("#bdb9b4", 0.7),
    "jungle": ("#6fae7c", 0.36),
    "woods": ("#8bb06c", 0.3),
    "rubble": ("#b9b2aa", 0.5),
    "rough": ("#bfb193", 0.36),
}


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
