"""What MegaMek rejects in a board. One bad hex is enough to keep the whole board from loading there."""

from collections.abc import Iterator
from math import inf

import numpy as np

from .....geometry.hex.lattice import FACINGS, STEPS, Hex
from ..map import HexMap, hexes_where
from ..terrain import FIGURES, Terrain

LEVELS: dict[str, tuple[int, float]] = {
    **dict.fromkeys(("tundra", "ice", "black_ice", "fortified"), (1, 1)),
    **dict.fromkeys(("rapids", "rough", "mud", "snow", "magma"), (1, 2)),
    **dict.fromkeys(("woods", "jungle", "foliage_elev", "swamp", "geyser"), (1, 3)),
    "fire": (1, 4),
    "smoke": (1, 5),
    "rubble": (1, 6),
    "hazardous_liquid": (0, 3),
    **dict.fromkeys(("water", "bridge_elev"), (0, inf)),
    **dict.fromkeys(("pavement", "bldg_cf", "bldg_elev", "bridge", "bridge_cf", "fuel_tank_cf"), (1, inf)),
}
# The figures that each structure cannot do without.
_NEEDED = {
    "building": ("height", "cf"),
    "bridge": ("height", "cf"),
    "fuel_tank": ("height", "cf", "explosion"),
}


def board_faults(hexmap: HexMap) -> list[tuple[Hex, str]]:
    """Each fault with its hex, in the order of the labels."""
    by_entry = [list(_terrain_faults(terrain)) for terrain in hexmap.palette]
    faulty = hexes_where(np.array([bool(faults) for faults in by_entry])[hexmap.grid])
    faults = [(at, fault) for at in faulty for fault in by_entry[hexmap.grid.item(at)]]
    unlike = "the building joins one of another type or class; make them alike, or remove the exit"
    faults += [(at, unlike) for at in joins_unlike_building(hexmap)]
    return sorted(faults, key=lambda fault: fault[0])


def _terrain_faults(terrain: Terrain) -> Iterator[str]:
    for name, level, _ in terrain.features:
        low, high = LEVELS.get(name, (-inf, inf))
        if not low <= level <= high:
            allowed = low if low == high else f"{low} or more" if high == inf else f"{low} to {high}"
            yield f"{name} cannot be {level}; use {allowed}"
    if "rapids" in terrain and terrain.depth < 1:
        yield "the rapids have no water; add water of depth 1 or more"
    for one, other in (("woods", "jungle"), ("building", "fuel_tank")):
        if one in terrain and other in terrain:
            yield f"{one} and {other} share a hex; keep one"
    if "foliage_elev" in terrain:
        yield from _foliage_faults(terrain)
    for structure, needed in _NEEDED.items():
        figures = FIGURES[structure]
        missing = [name for name in (structure, *(figures[word] for word in needed)) if name not in terrain]
        if missing and any(name in terrain for name in (structure, *figures.values())):
            yield f"the {structure.replace('_', ' ')} is incomplete; add {' and '.join(missing)}"


def _foliage_faults(terrain: Terrain) -> Iterator[str]:
    trees = terrain.get("woods") or terrain.get("jungle")
    height = terrain.level_of("foliage_elev")
    if trees is None:
        yield "foliage_elev has no woods or jungle; remove it"
    elif 1 <= trees.level <= 3 and 1 <= height <= 3:  # anything else is a fault already
        tall = 3 if trees.level == 3 else 2
        if height not in (1, tall):
            yield f"{trees.name} {trees.level} cannot be {height} levels high; use 1 or {tall}"


def joins_unlike_building(hexmap: HexMap) -> list[Hex]:
    numbers: dict[tuple[int, int], int] = {}
    sorts, exits = np.full(len(hexmap.palette), -1), np.zeros(len(hexmap.palette), int)
    for entry, terrain in enumerate(hexmap.palette):
        if building := terrain.get("building"):
            sorts[entry] = numbers.setdefault((building.level, terrain.level_of("bldg_class")), len(numbers))
            exits[entry] = (building.exits or 0) & 63
    sorts, exits = sorts[hexmap.grid], exits[hexmap.grid]
    bordered = np.pad(sorts, 1, constant_values=-1)  # no buildings lie off the map
    unlike = np.zeros(hexmap.size, bool)
    for side in FACINGS:
        (x, y), (dq, dr) = np.nonzero(exits >> side & 1), STEPS[side]
        beyond = bordered[x + dq + 1, y + dr + (x + dq) // 2 - x // 2 + 1]
        unlike[x, y] |= (beyond >= 0) & (beyond != sorts[x, y])
    return hexes_where(unlike)
