"""Where some units can shoot after an advance, assault after a sprint, or shoot on overwatch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely

from .....geometry.arrays import Floats
from .....geometry.table.grid import Grid
from .....geometry.table.shapes import Numbers, Shape, numbers_of, spread_out, union
from .....geometry.table.sight import Grade
from ....analysis.progress import Progress, no_progress, tracked
from ..rules import dice
from ..rules.battlefield import Base, Battlefield, battlefield
from ..rules.movement import Mover
from ..rules.shooting import forbidden, rolls_against
from ..rules.templates import first_scatter
from ..rules.view import viewpoints
from ..scenario import WarpathScenario, width_of
from ..unit import Fire, Keyword, Token, WarpathUnit
from .exposure import windows
from .grid_sight import MOST_POINTS, STEP, GridSight, plain_unit

STANDS = 24  # that a unit looks from after an advance; on overwatch, half as many points of its rims
_SHARED = 320  # stands, among all the units, where there are many


class Fired(NamedTuple):
    """Over the grid: the most hits that a unit can expect on an infantry base, and from where."""

    hits: Floats
    source: Numbers


class UnitThreat(NamedTuple):
    unit: WarpathUnit
    advancing: Fired
    overwatch: Fired | None  # if it holds the token
    assault: Shape  # where the centre of an infantry base can be reached


@dataclass(frozen=True, eq=False)
class Threat:
    grid: Grid
    units: list[UnitThreat]

    def _sum(self, fired: Sequence[Fired | None]) -> Floats:
        return sum((each.hits for each in fired if each), np.zeros(self.grid.points.shape))

    @cached_property
    def hits(self) -> Floats:
        """After an advance."""
        return self._sum([each.advancing for each in self.units])

    @cached_property
    def overwatch(self) -> Floats:
        return self._sum([each.overwatch for each in self.units])

    @cached_property
    def assault(self) -> Shape:
        return union(each.assault for each in self.units)


class _Gunnery:
    def __init__(self, field: Battlefield, grid: Grid, only: Any = None) -> None:
        self._field, self._shape, target = field, grid.points.shape, plain_unit()
        self._lookout = GridSight(field, grid, target, only)
        self._indoors = self._lookout.indoors
        self._target = Base(target, 0, field.point((0, 0)).body, 0, (), None)

    def _table(self, unit: WarpathUnit) -> list[tuple[Any, Floats]]:
        """For each weapon, its hits by whether the target is indoors, and by the grade of sight."""
        tables = []
        for weapon in unit.weapons:
            hits = np.zeros((2, len(Grade)))
            for indoors, grade in np.ndindex(hits.shape):
                fire = Fire.DIRECT if grade and not weapon.has(Keyword.INDIRECT_ONLY) else Fire.INDIRECT
                if not forbidden(self._field, unit, weapon, fire, grade > 0):
                    cover = bool(indoors) if fire is Fire.INDIRECT else grade == Grade.COVER
                    rolls, *_ = rolls_against(self._field.rules, unit, weapon, [self._target], fire, cover)
                    # A lone base is covered only once, and only if the first template lands near enough.
                    rules = self._field.rules.blast[fire]
                    near = rules.template / 2 + width_of(plain_unit(), self._field.rules) / 2
                    covered = sum(
                        chance for miss, chance in first_scatter(rules, weapon).items() if miss < near
                    )
                    thrown, share = (
                        (weapon.dice, covered)
                        if weapon.has(Keyword.BLAST)
                        else (len(unit.bases) * weapon.dice, 1)
                    )
                    hits[indoors, grade] = share * dice.mean(dice.hits(thrown, rolls))
            tables.append((weapon, hits))
        return tables

    def fired(self, unit: WarpathUnit, looks: Sequence[tuple[Base, complex]], radius: float) -> Fired:
        """Every base counts as firing from the one best point. `radius` is how far a base reaches past it."""
        tables, lookout = self._table(unit), self._lookout
        most, source = np.zeros(len(lookout.points)), np.zeros(len(lookout.points), complex)
        for eye, point in looks if any(table.any() for _, table in tables) else ():
            gaps, grades = lookout.gaps(point), lookout.grades(eye, point)
            gaps = np.maximum(gaps - (0 if eye.building else radius), 0)
            hits = sum(
                table[self._indoors.astype(int), grades]
                * ((gaps >= weapon.min_range) & (gaps <= weapon.range))
                for weapon, table in tables
            )
            better = hits > most + 1e-9
            most, source = np.where(better, hits, most), np.where(better, point, source)
        return Fired(most.reshape(self._shape), source.reshape(self._shape))

    def both_ways(self, mover: Mover, count: int) -> tuple[Fired, Fired | None]:
        """After an advance; and on overwatch, if it holds that token."""
        unit, stands = mover.unit, _stands(self._field, mover.unit, mover.area(Token.ADVANCE), count)
        watch = (
            self.fired(unit, viewpoints(mover.bases, count // 2), 0)
            if unit.token is Token.OVERWATCH
            else None
        )
        return self.fired(unit.replace(token=Token.ADVANCE), stands, mover.radius), watch


def _stands(field: Battlefield, unit: WarpathUnit, area: Shape, count: int) -> list[tuple[Base, complex]]:
    """Where it is; then points of the area's edge and of its hills and buildings, far from each other."""
    raised = [g.area.buffer(-0.1).intersection(area) for g in field.grounds_at(area) if g.can_be_stood_in]
    places = numbers_of(shapely.get_coordinates(shapely.segmentize([area, *raised], 0.5)))
    chosen: list[Any] = [unit.bases[0][:2]]
    chosen += [(at.real, at.imag) for at in places[spread_out(places, count)].tolist()] if len(places) else []
    chosen += [part.representative_point().coords[0] for part in raised if part.area]
    eyes = {eye.building or eye: eye for eye in (field.point(at, unit) for at in chosen)}
    return [(eye, point) for eye in eyes.values() for point in windows(eye)]


def _stands_each(units: Sequence[WarpathUnit], shared: int) -> int:
    return max(6, min(STANDS, shared // max(1, len(units))))


def threat(
    scenario: WarpathScenario, units: Sequence[WarpathUnit], progress: Progress = no_progress
) -> Threat:
    field, grid = battlefield(scenario), Grid.over(scenario.map.size, STEP, MOST_POINTS)
    gunnery, found, unopposed = _Gunnery(field, grid), [], battlefield(scenario.replace(sides=()))
    for unit in tracked([unit for unit in units if not field.fighting(unit)], progress):
        mover = Mover(field, unit)
        advancing, overwatch = gunnery.both_ways(mover, _stands_each(units, _SHARED))
        # Its enemies are left out, or the gap that it must keep would cut them out of their own danger.
        sprint = (
            Mover(unopposed, unit)
            .area(Token.SPRINT)
            .buffer(mover.radius + width_of(plain_unit(), field.rules) / 2)
        )
        found.append(
            UnitThreat(unit, advancing, overwatch, sprint.simplify(0.02).intersection(scenario.map.area))
        )
    return Threat(grid, found)


def under_fire(
    scenario: WarpathScenario, units: Sequence[WarpathUnit], area: Shape, progress: Progress = no_progress
) -> Shape:
    """What can be shot at all. It is looked for only in an area, and from fewer stands."""
    field, grid = battlefield(scenario), Grid.over(scenario.map.size, STEP, MOST_POINTS)
    wanted = grid.inside(area.buffer(grid.step))
    gunnery, struck = _Gunnery(field, grid, wanted), np.zeros(wanted.shape, bool)
    for unit in tracked([unit for unit in units if not field.fighting(unit)], progress):
        mover = Mover(field, unit)
        furthest = mover.horizon + max((weapon.range for weapon in unit.weapons), default=0)
        if (
            any(area.dwithin(base.outline.core, furthest) for base in mover.bases)
            and not struck[wanted].all()
        ):
            for fired in filter(None, gunnery.both_ways(mover, _stands_each(units, _SHARED // 4))):
                struck |= fired.hits > 0
    return grid.area(struck)
