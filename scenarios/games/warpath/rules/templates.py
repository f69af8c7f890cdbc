"""Where blast templates land, and which bases lie under them."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from .....geometry.arrays import Flags
from .....geometry.table.blast import on_edge, touched
from .....geometry.table.shapes import Body, Numbers
from ..rule_set import BlastRules
from ..unit import Keyword, WarpathUnit, WarpathWeapon
from .battlefield import TOUCHING, Battlefield

_AROUND = np.exp(2j * np.pi * np.arange(24) / 24)  # the places tried for a further template


def first_scatter(rules: BlastRules, weapon: WarpathWeapon) -> dict[float, float]:
    """The chance of each distance by which the first template misses."""
    faces = Counter(rules.scatter if rules.first_scatters else (0,))
    chances = {face: count / faces.total() for face, count in sorted(faces.items())}
    if not weapon.has(Keyword.TARGETING):
        return chances
    miss = 1 - chances.get(0, 0)  # which is always worth rolling again
    return {face: chance * (miss + (face == 0)) for face, chance in chances.items()}


class Templates:
    """Among the bases within `reach` of a body. Flags have a last axis with an item for each of those."""

    def __init__(
        self, field: Battlefield, unit: WarpathUnit, rules: BlastRules, around: Body, reach: float
    ) -> None:
        scenario, self._rules, self.radius = field.scenario, rules, rules.template / 2
        self._size, own = scenario.map.size, scenario.team_of(unit.name)
        near = [
            (base, own is not None and scenario.team_of(other.name) == own)
            for other in field.units_near(around.core, reach + TOUCHING)
            for base in field.bases(other)
            if base.outline.gap(around) < reach
        ]
        self.bases, self.friendly = [base for base, _ in near], np.array([friend for _, friend in near], bool)
        # Hidden enemies are covered like anyone else, but no template is placed with them in mind.
        hidden = np.array([bool(base.unit and base.unit.hidden) for base in self.bases], bool)
        self.unknown = hidden & ~self.friendly

    def on_edge(self, centres: Numbers) -> Flags:
        return on_edge(centres, self.radius, self._size)

    def covers(self, centres: Numbers) -> Flags:
        """A template centred on a building covers all inside, and one that only touches it covers one base."""
        covers = touched(centres, self.radius, [base.outline for base in self.bases])
        first_inside = {}
        for number, base in enumerate(self.bases):
            if base.building and first_inside.setdefault(base.building, number) != number:
                covers[..., number] = touched(centres, 0, [base.outline])[..., 0]
        return covers

    def land(
        self,
        first: Numbers,
        count: int,
        dice: np.random.Generator | None = None,
        placed: Mapping[int, float] | None = None,
    ) -> Iterator[tuple[Numbers, Flags]]:
        """For many places of the first template: each one's centre in turn, and all that is covered so far.

        No dice means on target. `placed` gives the bearings, in radians, of those that are settled already.
        """
        yield first, (covered := self.covers(first))
        if count == 1:
            return
        # The first template often lands in the same place, and its surroundings need working out only once.
        places, which = np.unique(first, return_inverse=True)
        ring = places[:, None] + 2 * self.radius * _AROUND
        lost = self.on_edge(ring)
        choices, edge = (self.covers(ring) & ~lost[..., None])[which].astype(np.float32), 0.005 * lost[which]
        for number in range(1, count):
            if placed and number in placed:
                heading = np.full(len(first), np.exp(1j * placed[number]))
            else:
                # Most new enemy bases; then fewest friends; then away from the edge and from the other templates.
                worth = ((~covered & ~self.unknown) * np.where(self.friendly, -0.01, 1)).astype(np.float32)
                spread = 1e-4 * (_AROUND * np.exp(-2j * np.pi * (number - 1) / (count - 1))).real
                heading = _AROUND[np.argmax((choices @ worth[:, :, None])[..., 0] + spread - edge, axis=1)]
            if dice:
                wild = (
                    np.array(self._rules.scatter)[dice.integers(len(self._rules.scatter), size=len(first))]
                    > 0
                )
                heading = np.where(wild, np.exp(2j * np.pi * dice.random(len(first))), heading)
            centres = first + 2 * self.radius * heading
            yield centres, (covered := covered | (self.covers(centres) & ~self.on_edge(centres)[:, None]))
