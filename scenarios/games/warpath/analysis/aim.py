"""What a blast can expect to remove, for every aim point.

Losses are worked out for each place where the first template may land, and then blurred by its scatter.
Hidden enemies cannot be aimed at, so their losses are not counted.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.arrays import Flags, Floats, Ints
from .....geometry.table.blast import on_edge, touched
from .....geometry.table.grid import Grid
from .....geometry.table.shapes import Body, Numbers, Point, points_of, spread_out
from ....analysis.progress import Progress, no_progress, shared_out, tracked
from ....model.reason import Reason
from ..rules import dice
from ..rules.battlefield import Battlefield, battlefield
from ..rules.blast import Blast, Templates, first_scatter
from ..rules.shooting import absorbed_by, fire_modes, forbidden, in_cover, locked, rolls_against
from ..rules.sight import Sights
from ..rules.view import GridSight, viewpoints
from ..scenario import WarpathScenario
from ..unit import Fire, Keyword, Token, WarpathUnit, WarpathWeapon
from ..unplayed import not_played

STEP, _MOST_POINTS = 0.5, 20_000
_PLACINGS = 40  # further templates sampled for each landing place
_TILE = 6  # inches
_BEARINGS: Numbers = np.exp(2j * np.pi * (np.arange(96) + 0.5) / 96)
_TRIED = 8  # of the best points, by the exact rule


class Aim(NamedTuple):
    at: Point
    enemies: float  # bases removed
    friends: float

    @property
    def gain(self) -> float:
        return self.enemies - self.friends


@dataclass(frozen=True, eq=False)
class Aims:
    grid: Grid
    allowed: Flags
    enemies: Floats  # bases removed
    friends: Floats
    best: Aim | None  # most enemies less friends
    reasons: list[Reason]  # the keywords that the figures leave out


def _shifts(distance: float) -> Iterator[tuple[int, int, float]]:
    """A ring, in steps of the grid, shared out among the points nearest to it."""
    weights = defaultdict[tuple[int, int], float](float)
    for x, y in points_of(distance * _BEARINGS).tolist():
        for dx, dy in product((int(x // 1), int(x // 1) + 1), (int(y // 1), int(y // 1) + 1)):
            weights[dx, dy] += (1 - abs(x - dx)) * (1 - abs(y - dy)) / len(_BEARINGS)
    return ((dx, dy, weight) for (dx, dy), weight in weights.items())


def _blurred(values: Floats, grid: Grid, distance: float) -> Floats:
    margin, (columns, rows) = int(distance / grid.step) + 2, values.shape[-2:]
    padded = np.pad(values, [(0, 0)] * (values.ndim - 2) + [(margin, margin)] * 2)
    total = np.zeros(values.shape)
    for dx, dy, weight in _shifts(distance / grid.step):
        total += weight * padded[..., margin + dx :, margin + dy :][..., :columns, :rows]
    return total


class _Gunner(NamedTuple):
    field: Battlefield
    grid: Grid
    unit: WarpathUnit
    weapon: WarpathWeapon

    def firing(self, chosen: Fire | None) -> dict[Fire, Ints]:
        """How many bases can fire at each point, under the one way of firing that is used there."""
        field, grid, unit, weapon = self
        sight, bases = GridSight(field, grid, None), field.bases(unit)
        reached, seen = np.zeros((2, len(sight.points)), np.int64)
        for base in bases:
            looks = viewpoints([base], max(2, 24 // len(bases)))
            gaps = np.min([sight.gaps(point) for _, point in viewpoints([base], 16)], axis=0)
            within = (gaps >= weapon.min_range) & (gaps <= weapon.range)
            reached += within
            seen += within & np.logical_or.reduce([sight.grades(*look) > 0 for look in looks])
        fighting = [body for u in field.scenario.present() if field.fighting(u) for body in field.outlines(u)]
        firing: dict[Fire, Ints] = {}
        for sees in (False, True):
            fire = chosen or fire_modes(weapon, sees)[0]
            if not locked(field, unit) and not forbidden(field, unit, weapon, fire, sees):
                clear = ~touched(sight.points, field.rules.blast[fire].template / 2, fighting).any(axis=1)
                counts = np.where(clear & ((seen > 0) == sees), seen if fire is Fire.DIRECT else reached, 0)
                firing[fire] = firing.get(fire, 0) + counts.reshape(grid.points.shape)
        return firing

    def _landings(self, fire: Fire, wanted: Flags, progress: Progress) -> Floats:
        """By firing bases, and for enemies and then friends: the losses if the first template lands at each point."""
        field, grid, unit, weapon = self
        rules, eyes, each = field.rules.blast[fire], field.bases(unit), weapon.has(Keyword.BLAST)
        count, chance = len(eyes) * each, np.random.default_rng(1)
        samples = 1 if count == 1 else max(4, _PLACINGS // (count - 1))
        losses = np.zeros((len(eyes) + 1, 2, *wanted.shape))

        @cache
        def by_covered(name: str) -> Floats:
            target = field.scenario.unit(name)
            bases, absorbed = field.bases(target), absorbed_by(target, field.rules)
            cover = in_cover(Sights(field, eyes, bases), eyes, fire)
            rolls, *_ = rolls_against(field.rules, unit, weapon, bases, fire, cover)
            damage = (dice.damage(covered * weapon.dice, rolls) for covered in range(len(bases) + 1))
            return np.array([dice.mean(dice.removed([(d, n)], absorbed)) for n, d in enumerate(damage)])

        for tile in tracked([tile for tile in grid.tiles(_TILE) if wanted[tile].any()], progress):
            points = grid.points[tile]
            around = Body(shapely.MultiPoint(points_of(points.ravel()[[0, -1]])).envelope)
            near = Templates(field, unit, rules, around, rules.template * (0.5 if count == 1 else 1.5))
            names = np.array([base.unit.name for base in near.bases if base.unit])
            known = dict.fromkeys(names[~near.unknown].tolist())
            landed = near.land(np.repeat(points.ravel(), samples), count, chance) if near.bases else ()
            for number, (_, covered) in enumerate(landed, 1):
                for name in known if number % each == 0 else ():
                    own = names == name
                    lost = by_covered(name)[covered[:, own].sum(axis=1)].reshape(*points.shape, samples)
                    losses[number // each, int(near.friendly[own][0]), *tile] += lost.mean(axis=-1)
        return losses

    def expected(self, fire: Fire, firing: Ints, progress: Progress) -> Floats:
        """For enemies and then friends: the losses from aiming at each point."""
        grid, rules = self.grid, self.field.rules.blast[fire]
        scatter, counts = first_scatter(rules, self.weapon), np.unique(firing)
        landed = [_blurred(firing.astype(np.float64), grid, miss) > 0 for miss in (0, *scatter)]
        losses = self._landings(fire, np.logical_or.reduce(landed), progress)[counts]
        on_table = losses * ~on_edge(grid.points, rules.template / 2, grid.size)
        total = sum(p * (_blurred(on_table, grid, miss) if miss else losses) for miss, p in scatter.items())
        rows = counts.searchsorted(firing)[None, None]
        return np.take_along_axis(np.asarray(total), rows, axis=0)[0]

    def exact(self, at: Point, fire: Fire | None) -> Aim:
        blast = Blast(self.field, self.unit, self.weapon, at, fire, samples=600)
        losses = [each for each in blast.losses if each.friendly or not each.unit.hidden]
        return Aim(at, *(sum(hit.removed for hit in losses if hit.friendly is own) for own in (False, True)))


def best_aim(
    scenario: WarpathScenario,
    unit: WarpathUnit,
    weapon: WarpathWeapon,
    fire: Fire | None,
    progress: Progress = no_progress,
) -> Aims:
    """The unit is given a token that lets it fire. With no `fire`, each point takes the usual way."""
    watches = unit.token is Token.OVERWATCH or Fire.INDIRECT in ([fire] if fire else fire_modes(weapon))
    unit = unit.replace(token=Token.OVERWATCH if watches and not unit.pinned else Token.ADVANCE)
    field = battlefield(scenario.with_unit(unit.name, unit) if scenario.find(unit.name) else scenario)
    grid = Grid.over(scenario.map.size, STEP, _MOST_POINTS)
    allowed, losses = np.zeros(grid.points.shape, bool), np.zeros((2, *grid.points.shape))
    gunner = _Gunner(field, grid, unit, weapon)
    for (mode, firing), part in shared_out(list(gunner.firing(fire).items()), progress):
        allowed |= firing > 0
        losses += gunner.expected(mode, firing, part)
    enemies, friends = losses[0, ...], losses[1, ...]

    # Sampling blurs the peak a little, so the likeliest points are judged again by the rule itself.
    gain = (enemies - friends).ravel()
    near_best = np.argsort(-gain, kind="stable")[: 4 * _TRIED]
    points = grid.points.ravel()[near_best[gain[near_best] > 1e-9]]
    tried = [*points[: _TRIED // 2], *points[spread_out(points, _TRIED // 2)]] if len(points) else []
    aims = [(round(float(at.real), 3), round(float(at.imag), 3)) for at in dict.fromkeys(tried)]
    judged = [gunner.exact(aim, fire) for aim in aims]
    best = max((each for each in judged if each.gain > 0), key=lambda each: each.gain, default=None)
    others = (
        reason for other in scenario.present() if other.name != unit.name for reason in not_played(other)
    )
    return Aims(grid, allowed, enemies, friends, best, [*not_played(unit, [weapon]), *others])
