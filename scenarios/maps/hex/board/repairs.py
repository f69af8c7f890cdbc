"""The least change that makes a map pass MegaMek's validator."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .....geometry.hex.lattice import Hex
from ....model.errors import ScenarioError
from ..map import HexMap
from ..terrain import FIGURES, Feature, Terrain, exits_mask
from ..terrain_words import with_usual_figures
from .faults import LEVELS, board_faults, joins_unlike_building

_LARGEST = 2**31 - 1  # of Java's whole numbers; a larger one stops the load
# MegaMek works these out as it loads a board.
_DERIVED = {"cliff_bottom", "sky", "bridge_repaired"}
_DERIVED |= {f"incline_{part}" for part in ("top", "bottom", "high_top", "high_bottom")}


def repaired(hexmap: HexMap) -> tuple[HexMap, list[str]]:
    """The map, and a phrase for each kind of change."""
    changes: dict[str, list[int]] = {}
    numbers: dict[Terrain, int] = {}
    renumbered = []
    for entry, old in enumerate(hexmap.palette):
        new = _sound(old)
        renumbered.append(numbers.setdefault(new, len(numbers)))
        if new != old:
            changes.setdefault(_difference(old, new), []).append(entry)
    masks = {change: np.isin(hexmap.grid, entries) for change, entries in changes.items()}
    if changes:
        hexmap = replace(hexmap, palette=tuple(numbers), grid=np.array(renumbered, np.int32)[hexmap.grid])
    if joins := joins_unlike_building(hexmap):
        parted = _parted(hexmap, joins)
        masks["a building no longer joins one of another type or class"] = parted.grid != hexmap.grid
        hexmap = parted
    for at, fault in board_faults(hexmap):
        raise ScenarioError(f"MegaMek would reject hex {hexmap.label(at)}: {fault}")
    return hexmap, [f"{_place(hexmap, mask)}: {change}" for change, mask in masks.items() if mask.any()]


def _place(hexmap: HexMap, mask: NDArray[np.bool_]) -> str:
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
    for structure in ("building", "bridge", "fuel_tank"):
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


def _parted(hexmap: HexMap, joins: list[Hex]) -> HexMap:
    def sort(terrain: Terrain) -> tuple[int, int]:
        return terrain.level_of("building"), terrain.level_of("bldg_class")

    def parted(at: Hex) -> Terrain:
        here = hexmap[at]
        building = next(f for f in here.features if f.name == "building")
        unlike = (
            side
            for side in building.sides
            if (beyond := hexmap.get(at.neighbour(side)))
            and "building" in beyond
            and sort(beyond) != sort(here)
        )
        return here.plus(building._replace(exits=(building.exits or 0) & ~exits_mask(unlike)))

    return hexmap.painted({at: parted(at) for at in joins})
