"""The rule of sight, for many lines at once. The ruler, the shading and every shot read it from here."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....geometry.hex.lattice import Hex, Ints
from .....geometry.hex.lines import Field, Lines, Versions
from ....designs.unit_types import UnitKind
from ....maps.hex.map import HexMap
from ....maps.hex.terrain import Terrain
from ....maps.hex.terrain_words import feature_name
from ....model.cache import by_identity, cached
from ..rule_set import SightRules, on_scale
from .stance import Stance, Water, stance, usual_elevation

# What a hex does to a line is packed into one number, so that one sum along the line counts everything:
# 16 bits for each of the three screens, and solid hexes above them.
_BITS = 16
_SOLID = 1 << 3 * _BITS
_NOWHERE = -(10**12)


class Medium(IntEnum):
    AIR = 0
    SURFACE = 1  # between a submerged unit and a dry one
    WATER = 2


def _medium(one: Ints, other: Ints | int) -> Ints:
    """From how deep in water each end is."""
    submerged = np.maximum(one, other) == Water.SUBMERGED
    return submerged * np.where(np.minimum(one, other) == Water.DRY, Medium.SURFACE, Medium.WATER)


class Obstacle(NamedTuple):
    name: str
    top: int
    hindrance: int  # its place in SightRules.screens
    points: int


@cached(16384)
def obstacles(terrain: Terrain, rules: SightRules) -> tuple[Obstacle, ...]:
    """Whatever in a hex hinders sight without being solid."""
    heights = {
        "woods": terrain.foliage_height,
        "jungle": terrain.foliage_height,
        "planted_fields": rules.fields_height,
        "heavy_industrial": terrain.level_of("heavy_industrial"),
    }
    return tuple(
        Obstacle(feature_name(feature), terrain.level + heights.get(name, rules.smoke_height), number, points)
        for number, hindrance in enumerate(rules.hindrances)
        for name, scale in hindrance.points.items()
        if (feature := terrain.get(name)) and (points := on_scale(scale, feature.level))
    )


def solid_top(terrain: Terrain, medium: int) -> int:
    if terrain.building_height or medium == Medium.AIR:
        return terrain.level + terrain.building_height
    return terrain.floor


def sheltering(terrain: Terrain, rules: SightRules, target: Stance) -> list[Obstacle]:
    """The target's own woods and smoke."""
    return [
        o
        for o in obstacles(terrain, rules)
        if rules.hindrances[o.hindrance].protects_target and o.top >= target.sight_level
    ]


class Judgement(NamedTuple):
    """Arrays with an item for each version of each line, except where noted."""

    blocked: NDArray[np.bool_]
    modifier: Ints
    cover: NDArray[np.bool_]
    medium: Ints
    taken: Ints  # for each line, the version that the defender takes
    needed: Callable[[], Ints]  # for each hex between the ends, the level that it must reach to intervene


class SightTable:
    """The figures for sight of each terrain in a palette. One more entry, the last, is off the map."""

    def __init__(self, palette: tuple[Terrain, ...], rules: SightRules) -> None:
        self.palette, self.rules = palette, rules
        self.solid = np.array([[*(solid_top(t, medium) for t in palette), _NOWHERE] for medium in Medium])
        self._dry = np.array([*(not terrain.depth for terrain in palette), False])
        found = [
            (i, o.top, o.points << o.hindrance * _BITS)
            for i, t in enumerate(palette)
            for o in obstacles(t, rules)
        ]
        self._owners, self._tops, self._points = np.array(found, np.int64).reshape(-1, 3).T
        self._effects: dict[int, Ints] = {}
        self._stances: dict[tuple[UnitKind, bool], Ints] = {}

    def stances(self, kind: UnitKind, afloat: bool = False) -> Ints:
        """Rows of the fields of a Stance, then of the target's terrain, for that kind of unit in each terrain."""
        if (kind, afloat) not in self._stances:
            stood = [(t, stance(t, self.rules, kind, usual_elevation(t, afloat))) for t in self.palette]
            rows = [(*s, sum(o.points for o in sheltering(t, self.rules, s))) for t, s in stood]
            self._stances[kind, afloat] = np.array(rows, np.int64).T.copy()
        return self._stances[kind, afloat]

    def _effect(self, level: int) -> Ints:
        """What each terrain does, in each medium, where it must reach `level` to intervene."""
        if level not in self._effects:
            effect = np.where(self.solid >= level, _SOLID, 0)
            high = self._tops >= level
            for medium in (Medium.AIR, Medium.SURFACE):
                np.add.at(effect[medium], self._owners[high], self._points[high])
            effect[Medium.WATER, self._dry] = _SOLID
            self._effects[level] = effect
        return self._effects[level]

    def _weigh(self, totals: Ints, medium: Ints) -> tuple[NDArray[np.bool_], Ints]:
        """Whether each line is blocked, and what its screens add."""
        blocked = totals >= _SOLID
        if self.rules.surface_blocks:
            blocked |= medium == Medium.SURFACE
        modifier = np.zeros_like(totals)
        for number, hindrance in enumerate(self.rules.hindrances):
            points = totals >> number * _BITS & (1 << _BITS) - 1
            blocked |= points >= hindrance.blocks_at
            modifier += points // hindrance.points_per_modifier
        return blocked, modifier

    def sees_along(
        self, field: Field, kind: UnitKind, batches: Iterable[tuple[Lines, Ints]]
    ) -> Iterator[NDArray[np.bool_]]:
        """As `judge`, turned about: each batch is one line, and the many places of the field that it starts from."""
        _, level, water, *_ = self.stances(kind)
        levels = np.unique(level)
        table = np.stack([self._effect(each) for each in levels.tolist()])
        width, flat = table.shape[2], table.ravel()
        row = 3 * width * levels.searchsorted(level)
        for line, places in batches:
            near, far = field.cells.take(places), field.cells.take(places + line.ends[0])
            medium = _medium(water[near], water[far])
            near_row, far_row = row[near] + medium * width, row[far] + medium * width
            blocked = np.zeros(len(places), bool)
            for between in np.split(line.between, np.cumsum(line.counts)[:-1]):
                rows = np.repeat(np.maximum(near_row, far_row)[None], len(between), axis=0)
                rows[:1] = near_row
                rows[-1:] = np.minimum(rows[-1:], far_row)
                rows += field.cells.take(between[:, None] + places)
                blocked |= self._weigh(flat.take(rows).sum(axis=0), medium)[0]
            yield ~blocked

    def judge(
        self, field: Field, origin: Hex, near: Stance, lines: Lines, far: Ints, inward: bool
    ) -> Judgement:
        """`far` holds the stances at the lines' far ends, as columns. `inward` makes the origin the target."""
        versions = Versions(lines)
        far_level, far_water, far_upright = (versions.of_lines(row) for row in far[1:4])
        medium = _medium(far_water, near.water)

        # A hex must reach both sight levels, or that of an end that it is next to. Each (level, medium)
        # is a row of one table, and rows rise with the level.
        levels = np.union1d(far_level, [near.sight_level])
        table = np.stack([self._effect(level) for level in levels.tolist()])
        width = table.shape[2]
        far_row, near_row = (
            (3 * levels.searchsorted(end) + medium) * width for end in (far_level, near.sight_level)
        )
        terrain = field.read(origin, lines.between)
        rows = versions.spread(np.maximum(far_row, near_row), near_row, far_row)
        rows += terrain
        blocked, modifier = self._weigh(versions.totals(table.ravel().take(rows)), medium)

        ends = (far_level, far_water, far_upright), near[1:]
        (level, water, upright), (attacker_level, *_) = ends[::-1] if inward else ends
        beside = self.solid[medium, versions.next_to_end(terrain, not inward, len(self.palette))]
        behind = (beside == level - 1) & (attacker_level <= level)
        cover = (behind | (water == Water.WADING)) & (upright == 1)
        modifier += cover * self.rules.partial_cover

        # Where all else is equal the defender would rather have cover, which also stops leg hits.
        defence = np.where(blocked, 1 << _BITS, 2 * modifier + cover)
        taken = np.where(defence[versions.right] > defence[versions.left], versions.right, versions.left)
        return Judgement(blocked, modifier, cover, medium, taken, lambda: levels[rows // (3 * width)])


@cached(8)
def _optics(palette: tuple[Terrain, ...], rules: SightRules) -> SightTable:
    return SightTable(palette, rules)


@by_identity
def prepared(hexmap: HexMap, rules: SightRules) -> tuple[SightTable, Field]:
    return _optics(hexmap.palette, rules), Field(hexmap.grid, len(hexmap.palette))
