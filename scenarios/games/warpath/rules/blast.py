"""Blast templates: what they cover on target, and on average once they have scattered."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .....geometry.arrays import Flags, Floats
from .....geometry.table.blast import ring_arcs
from .....geometry.table.shapes import Numbers, Point
from .....geometry.table.sight import Grade
from ....model.reason import Reason, counted
from ..unit import Fire, Keyword, WarpathUnit, WarpathWeapon
from . import dice
from .battlefield import Base, Battlefield
from .dice import Rolls
from .shooting import (
    Refusal,
    absorbed_by,
    even_if_revealed,
    forbidden,
    in_cover,
    in_range,
    locked,
    once_revealed,
    out_of_range,
    resilience_reasons,
    rolls_against,
    tokens_stripped,
)
from .sight import Sights
from .templates import Templates, first_scatter

SAMPLES = 2000
_MOST_PLACINGS = 30_000  # samples times templates


@dataclass(frozen=True)
class Losses:
    """What one unit can expect."""

    unit: WarpathUnit
    friendly: bool
    covered: int  # if every template is on target
    expected_covered: float
    error: float  # the standard error of `expected_covered`; 0 where it is exact
    chances: Floats  # of 0, 1, 2... bases removed
    damage: float  # after saves, and before resilience
    stripped: float  # resilience tokens
    pin: float
    dice: int  # if on target
    cover: bool
    rolls: Rolls
    reasons: list[Reason]

    @property
    def removed(self) -> float:
        return dice.mean(self.chances)


class Blast:
    """`placed` gives the bearing in radians of any further template that the player has placed, by its number."""

    def __init__(
        self,
        field: Battlefield,
        unit: WarpathUnit,
        weapon: WarpathWeapon,
        aim: Point,
        fire: Fire,
        placed: Mapping[int, float] | None = None,
        samples: int = SAMPLES,
    ) -> None:
        self.field, self.unit, self.weapon, self.aim, self.fire = field, unit, weapon, complex(*aim), fire
        self.placed, self._rules = placed or {}, field.rules.blast[fire]
        self.radius = self._rules.template / 2
        self.sights = Sights(field, field.bases(unit), (field.point(aim),))
        self.distance = min(self.sights.gaps.values())
        self.firing, refusal = self._who_fires()
        self.refusal, self.why = refusal or ("", [])
        self.count = weapon.has(Keyword.BLAST) * max(1, len(self.firing))
        self.samples = 0 if self.count == 1 else max(200, min(samples, _MOST_PLACINGS // self.count))

        self.scatter = first_scatter(self._rules, weapon)
        reach = max(self.scatter) + self.radius * (1 if self.count == 1 else 3)
        self.spread = Templates(field, unit, self._rules, self.sights.targets[0].body, reach)
        self.bases, self._friendly = self.spread.bases, self.spread.friendly

    @property
    def allowed(self) -> bool:
        return not self.refusal

    def _who_fires(self) -> tuple[list[Base], Refusal | None]:
        sights, x, y = self.sights, self.aim.real, self.aim.imag
        width, depth = self.field.scenario.map.size
        reached = [pair for pair, gap in sights.gaps.items() if in_range(self.weapon, gap)]
        seen = [pair for pair in reached if sights[pair].grade is not Grade.BLOCKED]
        firing = [eye for eye, _ in (seen if self.fire is Fire.DIRECT else reached)]
        if not (0 <= x <= width and 0 <= y <= depth):
            return [], ("off the table", [Reason("The aim point is off the table")])
        if not reached:
            return [], out_of_range(self.weapon, self.distance)
        (aim,) = sights.targets
        near = self.field.units_near(aim.body.core, self.radius)
        under = [
            unit
            for unit in near
            if any(base.outline.gap(aim.body) < self.radius for base in self.field.bases(unit))
        ]
        if refusal := locked(self.field, self.unit, *under) or forbidden(
            self.field, self.unit, self.weapon, self.fire, bool(seen)
        ):
            return firing, refusal
        if not firing:
            return [], (
                "no sight",
                [Reason("Direct fire needs sight of the aim point"), *sights[reached[0]].reasons],
            )
        return firing, None

    def _land(self, first: Numbers, dice: np.random.Generator | None) -> tuple[list[Numbers], Flags]:
        """Every template's centre and all that they cover, for each place of the first. No dice means on target."""
        centres, covered = zip(*self.spread.land(first, self.count, dice, self.placed), strict=True)
        covered[-1][(first != self.aim) & self.spread.on_edge(first)] = False
        return list(centres), covered[-1]

    @cached_property
    def _on_target(self) -> tuple[list[Numbers], Flags]:
        return self._land(np.array([self.aim]), None)

    @property
    def templates(self) -> list[Point]:
        """Where each lies if all are on target."""
        return [(float(centre[0].real), float(centre[0].imag)) for centre in self._on_target[0]]

    @property
    def covered_bases(self) -> list[tuple[Base, bool]]:
        """If all are on target; each with whether it is a friend."""
        return [(self.bases[n], bool(self._friendly[n])) for n in np.flatnonzero(self._on_target[1][0])]

    @cached_property
    def _outcomes(self) -> tuple[Floats, Flags]:
        """The chance of each way that the templates can land, and the bases that it covers."""
        if not self.samples:
            bodies = list(dict.fromkeys(base.outline for base in self.bases))
            size = self.field.scenario.map.size
            rings = [
                (ring_arcs(self.aim, face, self.radius, bodies, size), chance)
                for face, chance in self.scatter.items()
            ]
            first = np.concatenate([centres for (centres, _), _ in rings])
            chances = np.concatenate([shares * chance for (_, shares), chance in rings])
            return chances, self._land(first, None)[1]
        dice = np.random.default_rng(1)
        faces = dice.choice(list(self.scatter), self.samples, p=list(self.scatter.values()))
        first = self.aim + faces * np.exp(2j * np.pi * dice.random(self.samples))
        return np.full(self.samples, 1 / self.samples), self._land(first, dice)[1]

    @property
    def friendly_fire(self) -> float:
        chances, covered = self._outcomes
        return float(chances @ covered[:, self._friendly].any(axis=1)) if self.allowed else 0.0

    @cached_property
    def losses(self) -> list[Losses]:
        """For each unit that may be covered, the likeliest first."""
        units = {base.unit.name: base.unit for base in self.bases if base.unit} if self.allowed else {}
        found = (self._losses(unit) for unit in units.values())
        return sorted((each for each in found if each), key=lambda each: -each.expected_covered)

    def rolls_against(self, target: WarpathUnit) -> tuple[bool, Rolls, list[Reason]]:
        """Whether a unit is in cover, what each die must roll, and why."""
        bases = self.field.bases(target)
        cover = in_cover(Sights(self.field, tuple(self.firing), bases), self.firing, self.fire)
        rolls, to_hit, to_damage = rolls_against(
            self.field.rules, self.unit, self.weapon, bases, self.fire, cover
        )
        return cover, rolls, [*to_hit, *to_damage]

    def _losses(self, target: WarpathUnit) -> Losses | None:
        own = np.array([base.unit is target for base in self.bases])
        chances, counts = self._outcomes[0], self._outcomes[1][:, own].sum(axis=1)
        on_target = int(self._on_target[1][0, own].sum())
        if not on_target and not chances @ counts > 1e-12:
            return None
        rules, bases = self.field.rules, self.field.bases(target)
        cover, rolls, reasons = self.rolls_against(target)
        by_count = np.bincount(counts, chances)
        removed, no_hit, dealt, stripped = np.zeros(len(by_count)), 0.0, 0.0, 0.0
        for count, chance in enumerate(by_count.tolist()):
            thrown = count * self.weapon.dice
            damage = dice.damage(thrown, rolls)
            removed[: count + 1] += chance * dice.removed([(damage, count)], absorbed_by(target, rules))
            dealt += chance * dice.mean(damage)
            stripped += chance * tokens_stripped(target, rules, damage)
            no_hit += chance * dice.hits(thrown, rolls)[0]
        pin = 1 - no_hit if self.weapon.has(Keyword.PINNING) else removed[(len(bases) + 1) // 2 :].sum()
        return Losses(
            unit=target,
            friendly=bool(self._friendly[own].any()),
            covered=on_target,
            expected_covered=float(chances @ counts),
            error=float(counts.std() / self.samples**0.5) if self.samples else 0.0,
            chances=removed,
            damage=dealt,
            stripped=stripped,
            pin=0.0 if target.has(Keyword.UNFLINCHING) else float(pin),
            dice=on_target * self.weapon.dice,
            cover=cover,
            rolls=rolls,
            reasons=[*reasons, *resilience_reasons(target, rules)],
        )

    @property
    def covered(self) -> dict[str, int]:
        return {each.unit.name: each.covered for each in self.losses if each.covered}

    @property
    def expected_covered(self) -> dict[str, float]:
        return {each.unit.name: each.expected_covered for each in self.losses}

    @property
    def removed(self) -> dict[str, float]:
        return {each.unit.name: each.removed for each in self.losses}

    @property
    def reasons(self) -> list[Reason]:
        if self.refusal:
            return self.why
        templates = counted(self.count, "template")
        reasons = [
            Reason(
                f"{templates} of {25.4 * self._rules.template:.0f} mm, from {counted(len(self.firing), 'base')}"
            ),
            Reason(f"The first lands on target {self.scatter.get(0, 0):.0%} of the time"),
        ]
        if self.samples:
            error = max((each.error for each in self.losses), default=0)
            reasons.append(
                Reason(f"From {self.samples} seeded samples; bases covered are ±{error:.2f} (standard error)")
            )
        return reasons


def usual_fire(field: Battlefield, unit: WarpathUnit, weapon: WarpathWeapon, aim: Point) -> Fire:
    """Direct, unless the weapon can fire indirectly and has to."""
    if weapon.has(Keyword.INDIRECT_ONLY) or (
        weapon.has(Keyword.INDIRECT) and Blast(field, unit, weapon, aim, Fire.DIRECT).refusal == "no sight"
    ):
        return Fire.INDIRECT
    return Fire.DIRECT


def blast_at(
    field: Battlefield, unit: WarpathUnit, weapon: WarpathWeapon, target: WarpathUnit, samples: int = SAMPLES
) -> Blast:
    """Aimed at the middlemost base of a unit that it can fire at. It cannot be aimed at a hidden unit."""
    middle = np.mean([place[:2] for place in target.bases], axis=0)
    aims = sorted((place[:2] for place in target.bases), key=lambda aim: float(np.hypot(*(aim - middle))))
    blasts = (
        Blast(field, unit, weapon, aim, usual_fire(field, unit, weapon, aim), samples=samples) for aim in aims
    )
    first = next(blasts)
    aimed = first if first.allowed else next((blast for blast in blasts if blast.allowed), first)
    if target.hidden and aimed.allowed:
        _, rolls, reasons = aimed.rolls_against(target)
        aimed.refusal, aimed.why = once_revealed(target, rolls, reasons)
    elif target.hidden:
        aimed.refusal, aimed.why = even_if_revealed(target, aimed.why)
    return aimed
