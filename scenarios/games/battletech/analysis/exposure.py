"""How many hexes see each hex."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import tee

import numpy as np

from .....geometry.hex.lattice import Hex, Ints, ring
from .....geometry.hex.lines import trace_one
from ....analysis.progress import Progress, no_progress, tracked
from ....designs.unit_types import STANDING_MECH, UnitKind
from ....maps.hex.map import hexes_where, mask_of
from ..rules.sight_table import prepared
from ..scenario import BattleTechScenario

USUAL_RANGE = 30


@dataclass(frozen=True, eq=False)
class Exposure:
    seen: Ints  # by how many other hexes
    watchers: Ints  # how many are within range

    @property
    def seen_from(self) -> dict[Hex, int]:
        return {at: int(self.seen[at]) for at in hexes_where(self.seen >= 0)}

    @cached_property
    def share(self) -> np.ndarray:
        """Of the hexes within range, so that the map's edge does not pass for cover."""
        return self.seen / np.maximum(self.watchers, 1)


def exposure(
    scenario: BattleTechScenario,
    radius: int = USUAL_RANGE,
    watching: Iterable[Hex] | None = None,
    kind: UnitKind = STANDING_MECH,
    only: Iterable[Hex] | None = None,
    progress: Progress = no_progress,
) -> Exposure:
    """Between units of one kind. `watching` are the hexes that count, and `only` those asked about; by default all."""
    hexmap = scenario.map
    (width, height), (x, y) = hexmap.size, np.indices(hexmap.size).reshape(2, -1)
    table, field = prepared(hexmap, scenario.rules.sight)
    counts, asked = (
        np.ones(len(x), bool) if some is None else mask_of(some, hexmap.size).ravel()
        for some in (watching, only)
    )
    seen, watchers, places = np.zeros(len(x), np.int64), np.zeros(len(x), np.int64), field.places(x, y)
    # Sight is mutual, so half of the lines settle all of them.
    offsets = [
        (dq, dr)
        for distance in range(1, min(radius, max(width, height + width // 2)) + 1)
        for dq, dr in ring(distance)
        if (dq, dr) > (0, 0) and dq < width and abs(2 * dr + dq) < 2 * height
    ]

    def ends(dq: int, dr: int) -> tuple[Ints, Ints]:
        row = y + dr + (x + dq) // 2 - x // 2
        near = np.flatnonzero((x + dq < width) & (row >= 0) & (row < height))
        far = (x[near] + dq) * height + row[near]
        wanted = (counts[near] & asked[far]) | (counts[far] & asked[near])
        return near[wanted], far[wanted]

    found = ((offset, *ends(*offset)) for offset in tracked(offsets, progress))
    pairs, again = tee(each for each in found if len(each[1]))
    batches = ((trace_one(*offset), places[near]) for offset, near, _ in again)
    for (_, near, far), sees in zip(pairs, table.sees_along(field, kind, batches), strict=True):
        for one, other in ((near, far), (far, near)):
            watchers[one] += counts[other]
            seen[one] += counts[other] & sees
    return Exposure(seen.reshape(hexmap.size), watchers.reshape(hexmap.size))
