"""Blast templates: what they cover on target, and on average once they have scattered."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .....geometry.arrays import Flags, Floats
from .....geometry.table.blast import on_edge, ring_arcs, touched
from .....geometry.table.shapes import Body, Numbers, Point
from ....model.reason import Reason, counted
from ..rule_set import BlastRules
from ..unit import Fire, Keyword, WarpathUnit, WarpathWeapon
from ..unplayed import not_played
from . import dice, shooting
from .battlefield import TOUCHING, Base, Battlefield
from .dice import Rolls
from .shooting import Refusal, Refused
from .sight import Pair, Sights

_AROUND = np.exp(2j * np.pi * np.arange(24) / 24)  # the places tried for a further template
Placed = Mapping[int, float]  # the bearing in radians of each further template that is settled, by its number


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
        near = (base for u in field.units_near(around.core, reach + TOUCHING) for base in field.bases(u))
        self.bases = [base for base in near if base.outline.gap(around) < reach]
        teams = (base.unit and scenario.team_of(base.unit.name) for base in self.bases)
        self.friendly = np.array([own is not None and team == own for team in teams], bool)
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
        self, first: Numbers, count: int, rng: "np.random.Generator | None", placed: Placed | None = None
    ) -> Iterator[tuple[Numbers, Flags]]:
        """For many places of the first template: each one's centre in turn, and all that is covered so far.

        No `rng` means on target.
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
            if rng:
                faces = np.array(self._rules.scatter)
                wild = faces[rng.integers(len(faces), size=len(first))] > 0
                heading = np.where(wild, np.exp(2j * np.pi * rng.random(len(first))), heading)
            centres = first + 2 * self.radius * heading
            yield centres, (covered := covered | (self.covers(centres) & ~self.on_edge(centres)[:, None]))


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
    """One weapon's templates, aimed at a point. With no `fire`, it is direct unless it has to be indirect."""

    def __init__(
        self,
        field: Battlefield,
        unit: WarpathUnit,
        weapon: WarpathWeapon,
        aim: Point,
        fire: Fire | None = None,
        placed: Placed | None = None,
        samples: int = SAMPLES,
    ) -> None:
        self.field, self.unit, self.weapon, self.aim = field, unit, weapon, complex(*aim)
        self.sights = sights = Sights(field, field.bases(unit), (field.point(aim),))
        self.distance = min(sights.gaps.values())
        reached = [pair for pair, gap in sights.gaps.items() if shooting.in_range(weapon, gap)]
        seen = [pair for pair in reached if sights[pair].is_seen]
        self.fire = fire or shooting.fire_modes(weapon, bool(seen) or not reached)[0]
        self.placed, self._rules = placed or {}, field.rules.blast[self.fire]
        self.radius = self._rules.template / 2
        self.firing, refusal = self._who_fires(reached, seen)
        self.refusal, self.why = refusal or (None, [])
        self.count = weapon.has(Keyword.BLAST) * max(1, len(self.firing))
        self.samples = 0 if self.count == 1 else max(200, min(samples, _MOST_PLACINGS // self.count))

        self.scatter = first_scatter(self._rules, weapon)
        reach = max(self.scatter) + self.radius * (1 if self.count == 1 else 3)
        self.pattern = Templates(field, unit, self._rules, self.sights.targets[0].body, reach)
        self.bases, self._friendly = self.pattern.bases, self.pattern.friendly

    @property
    def allowed(self) -> bool:
        return not self.refusal

    def _who_fires(self, reached: list[Pair], seen: list[Pair]) -> tuple[list[Base], Refused | None]:
        field, (aim,), (width, depth) = self.field, self.sights.targets, self.field.scenario.map.size
        if not (0 <= self.aim.real <= width and 0 <= self.aim.imag <= depth):
            return [], (Refusal.OFF_THE_TABLE, [Reason("The aim point is off the table")])
        if not reached:
            return [], shooting.out_of_range(self.weapon, self.distance)
        firing = [eye for eye, _ in (seen if self.fire is Fire.DIRECT else reached)]
        near = field.units_near(aim.body.core, self.radius)
        under = [unit for unit in near if any(base.gap(aim) < self.radius for base in field.bases(unit))]
        refusal = shooting.locked(field, self.unit, *under)
        refusal = refusal or shooting.forbidden(field, self.unit, self.weapon, self.fire, bool(seen))
        if not firing and not refusal:
            why = [Reason("Direct fire needs sight of the aim point"), *self.sights[reached[0]].reasons]
            refusal = Refusal.NO_SIGHT, why
        return firing, refusal

    def _land(self, first: Numbers, rng: "np.random.Generator | None") -> tuple[list[Numbers], Flags]:
        """Every template's centre and all that they cover, for each place of the first. No `rng` means on target."""
        centres, covered = zip(*self.pattern.land(first, self.count, rng, self.placed), strict=True)
        covered[-1][(first != self.aim) & self.pattern.on_edge(first)] = False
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
            size, firsts, chances = self.field.scenario.map.size, [], []
            for face, chance in self.scatter.items():
                centres, shares = ring_arcs(self.aim, face, self.radius, bodies, size)
                firsts.append(centres)
                chances.append(shares * chance)
            return np.concatenate(chances), self._land(np.concatenate(firsts), None)[1]
        rng = np.random.default_rng(1)
        faces = rng.choice(list(self.scatter), self.samples, p=list(self.scatter.values()))
        first = self.aim + faces * np.exp(2j * np.pi * rng.random(self.samples))
        return np.full(self.samples, 1 / self.samples), self._land(first, rng)[1]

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
        field, bases, fire = self.field, self.field.bases(target), self.fire
        cover = shooting.in_cover(Sights(field, tuple(self.firing), bases), self.firing, fire)
        rolls, hit, damage = shooting.rolls_against(field.rules, self.unit, self.weapon, bases, fire, cover)
        return cover, rolls, [*hit, *damage]

    def _losses(self, target: WarpathUnit) -> Losses | None:
        own = np.array([base.unit is target for base in self.bases])
        chances, counts = self._outcomes[0], self._outcomes[1][:, own].sum(axis=1)
        on_target = int(self._on_target[1][0, own].sum())
        if not on_target and not chances @ counts > 1e-12:
            return None
        rules, absorbed = self.field.rules, shooting.absorbed_by(target, self.field.rules)
        cover, rolls, reasons = self.rolls_against(target)
        by_count = np.bincount(counts, chances)
        removed, no_hit, dealt, stripped = np.zeros(len(by_count)), 0.0, 0.0, 0.0
        for count, chance in enumerate(by_count.tolist()):
            thrown = count * self.weapon.dice
            damage = dice.damage(thrown, rolls)
            removed[: count + 1] += chance * dice.removed([(damage, count)], absorbed)
            dealt += chance * dice.mean(damage)
            stripped += chance * shooting.tokens_stripped(target, rules, damage)
            no_hit += chance * dice.hits(thrown, rolls)[0]
        pinning = (1 - no_hit, dice.NO_DAMAGE) if self.weapon.has(Keyword.PINNING) else (0, removed)
        return Losses(
            unit=target,
            friendly=bool(self._friendly[own].any()),
            covered=on_target,
            expected_covered=float(chances @ counts),
            error=float(counts.std() / self.samples**0.5) if self.samples else 0.0,
            chances=removed,
            damage=dealt,
            stripped=stripped,
            pin=float(shooting.pin_chance(target, *pinning)),
            dice=on_target * self.weapon.dice,
            cover=cover,
            rolls=rolls,
            reasons=[*reasons, *shooting.resilience_reasons(target, rules)],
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
        others = (each.unit for each in self.losses if each.unit.name != self.unit.name)
        theirs = (reason for unit in others for reason in not_played(unit))
        return [*self.workings, *not_played(self.unit, [self.weapon]), *theirs]

    @property
    def workings(self) -> list[Reason]:
        """Why it is refused, or how its odds come about."""
        if self.refusal:
            return self.why
        templates = f"{counted(self.count, 'template')} of {25.4 * self._rules.template:.0f} mm"
        texts = [f"{templates}, from {counted(len(self.firing), 'base')}"]
        texts.append(f"The first lands on target {self.scatter.get(0, 0):.0%} of the time")
        if self.samples:
            error = max((each.error for each in self.losses), default=0)
            margin = f"bases covered are ±{error:.2f} (standard error)"
            texts.append(f"From {self.samples} seeded samples; {margin}")
        return [Reason(text) for text in texts]


def blast_at(
    field: Battlefield, unit: WarpathUnit, weapon: WarpathWeapon, target: WarpathUnit, samples: int = SAMPLES
) -> Blast:
    """Aimed at the middlemost base of a unit that it can fire at. It cannot be aimed at a hidden unit."""
    middle = np.mean([place[:2] for place in target.bases], axis=0)
    aims = sorted((place[:2] for place in target.bases), key=lambda aim: float(np.hypot(*(aim - middle))))
    blasts = (Blast(field, unit, weapon, aim, samples=samples) for aim in aims)
    first = next(blasts)
    aimed = first if first.allowed else next((blast for blast in blasts if blast.allowed), first)
    if target.hidden and aimed.allowed:
        _, rolls, reasons = aimed.rolls_against(target)
        aimed.refusal, aimed.why = shooting.once_revealed(target, rolls, reasons)
    elif target.hidden:
        aimed.refusal, aimed.why = shooting.even_if_revealed(target, aimed.why)
    return aimed
