"""What MegaMek rejects in a board, and the least repair. One bad hex keeps a whole board from loading there."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

import numpy as np

from .....geometry.arrays import Ints
from .....geometry.hex.lattice import FACINGS, STEPS, Hex
from ....model.errors import ScenarioError
from ..map import HexMap, Mask, hexes_where
from ..terrain import FIGURES, TERRAIN_DATA, Feature, Terrain
from ..terrain_words import with_usual_figures

LEVELS: dict[str, tuple[int, float]] = TERRAIN_DATA["levels"]
_STRUCTURES = ("building", "bridge", "fuel_tank")
_LARGEST = 2**31 - 1  # of Java's whole numbers; a larger one stops the load
# MegaMek works these out as it loads a board.
_DERIVED = {"cliff_bottom", "sky", "bridge_repaired"}
_DERIVED |= {f"incline_{part}" for part in ("top", "bottom", "high_top", "high_bottom")}


def board_faults(hexmap: HexMap) -> list[tuple[Hex, str]]:
    """Each fault with its hex, in the order of the labels."""
    by_entry = [list(_terrain_faults(terrain)) for terrain in hexmap.palette]
    faulty = hexes_where(np.array([bool(faults) for faults in by_entry])[hexmap.grid])
    faults = [(at, fault) for at in faulty for fault in by_entry[hexmap.grid.item(at)]]
    unlike = "the building joins one of another type or class; make them alike, or remove the exit"
    faults += [(at, unlike) for at in hexes_where(_unlike_joins(hexmap) > 0)]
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
    for structure in _STRUCTURES:
        if any(name in terrain for name in (structure, *FIGURES[structure].values())):
            needed = with_usual_figures(Feature(structure))
            if missing := [each.name for each in needed if each.name not in terrain]:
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


def _unlike_joins(hexmap: HexMap) -> Ints:
    """For each hex, a bit for each side on which its building joins one of another type or class."""
    numbers: dict[tuple[int, int], int] = {}
    sorts, exits = np.full(len(hexmap.palette), -1), np.zeros(len(hexmap.palette), int)
    for entry, terrain in enumerate(hexmap.palette):
        if building := terrain.get("building"):
            sorts[entry] = numbers.setdefault((building.level, terrain.level_of("bldg_class")), len(numbers))
            exits[entry] = (building.exits or 0) & 63
    sorts, exits = sorts[hexmap.grid], exits[hexmap.grid]
    bordered = np.pad(sorts, 1, constant_values=-1)  # no buildings lie off the map
    unlike = np.zeros(hexmap.size, int)
    for side in FACINGS:
        (x, y), (dq, dr) = np.nonzero(exits >> side & 1), STEPS[side]
        beyond = bordered[x + dq + 1, y + dr + (x + dq) // 2 - x // 2 + 1]
        unlike[x, y] |= np.where((beyond >= 0) & (beyond != sorts[x, y]), 1 << side, 0)
    return unlike


def repaired(hexmap: HexMap) -> tuple[HexMap, list[str]]:
    """The map, and a phrase for each kind of change."""
    changes: dict[str, list[int]] = {}
    sound = [_sound(terrain) for terrain in hexmap.palette]
    for entry, (old, new) in enumerate(zip(hexmap.palette, sound, strict=True)):
        if new != old:
            changes.setdefault(_difference(old, new), []).append(entry)
    masks = {change: np.isin(hexmap.grid, entries) for change, entries in changes.items()}
    if changes:
        hexmap = hexmap.with_terrains(sound, hexmap.grid)
    joins = _unlike_joins(hexmap)
    masks["a building no longer joins one of another type or class"] = joins > 0
    hexmap = hexmap.painted({at: _parted(hexmap[at], joins.item(at)) for at in hexes_where(joins > 0)})
    for at, fault in board_faults(hexmap):
        raise ScenarioError(f"MegaMek would reject hex {hexmap.label(at)}: {fault}")
    return hexmap, [f"{_place(hexmap, mask)}: {change}" for change, mask in masks.items() if mask.any()]


def _place(hexmap: HexMap, mask: Mask) -> str:
    first, more = Hex(*np.argwhere(mask)[0].tolist()), int(mask.sum()) - 1
    return f"hex {hexmap.label(first)}{f' and {more:,} more' if more else ''}, which MegaMek would reject"


def _sound(terrain: Terrain) -> Terrain:
    kept = {
        f.name: _in_range(f)
        for f in terrain.features
        if f.name not in _DERIVED and not (f.name in ("woods", "jungle") and f.level < 1)
    }
    if terrain.depth < 1:
        kept.pop("rapids", None)
    if "woods" in kept and "jungle" in kept:
        del kept["woods" if kept["woods"].level <= kept["jungle"].level else "jungle"]
    if "building" in kept:
        kept.pop("fuel_tank", None)
    height, trees = kept.pop("foliage_elev", None), kept.get("woods") or kept.get("jungle")
    if height and trees:
        kept[height.name] = height._replace(level=1 if height.level == 1 else max(2, trees.level))
    for structure in _STRUCTURES:
        if structure in kept:
            kept = {f.name: f for f in with_usual_figures(kept[structure])} | kept
        else:
            kept = {name: f for name, f in kept.items() if name not in FIGURES[structure].values()}
    return replace(terrain, features=tuple(kept.values()))


def _in_range(feature: Feature) -> Feature:
    low, high = LEVELS.get(feature.name, (-_LARGEST, _LARGEST))
    exits = feature.exits & 63 if feature.exits and abs(feature.exits) > _LARGEST else feature.exits
    return Feature(feature.name, int(max(low, min(feature.level, high, _LARGEST))), exits)


def _difference(old: Terrain, new: Terrain) -> str:
    phrases = [f"{f.name} is removed" for f in old.features if f.name not in new]
    for feature in new.features:
        if feature.name not in old:
            phrases.append(f"{feature.name} {feature.level} is added")
        elif feature != old.get(feature.name):
            phrases.append(f"{feature.name} {old.level_of(feature.name)} becomes {feature.level}")
    return ", ".join(phrases)


def _parted(terrain: Terrain, sides: int) -> Terrain:
    building = next(feature for feature in terrain.features if feature.name == "building")
    return terrain.plus(building._replace(exits=(building.exits or 0) & ~sides))
