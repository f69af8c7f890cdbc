"""Where some units can shoot after an advance, assault after a sprint, or shoot on overwatch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.arrays import Flags, Floats
from .....geometry.table.grid import Grid
from .....geometry.table.shapes import Body, Numbers, Shape, numbers_of, spread_out, union
from .....geometry.table.sight import Grade
from ....analysis.progress import Progress, no_progress, tracked
from ....analysis.table_survey import MOST_POINTS, STEP
from ..rules import dice
from ..rules.battlefield import Base, Battlefield, battlefield
from ..rules.blast import first_scatter
from ..rules.movement import Mover
from ..rules.shooting import fire_modes, forbidden, rolls_against
from ..rules.view import GridSight, plain_unit, viewpoints
from ..scenario import WarpathScenario, width_of
from ..unit import Fire, Keyword, Token, WarpathUnit, WarpathWeapon
from ..unplayed import not_played_of_all
from .exposure import windows

PLACES = 24  # that a unit looks from after an advance; on overwatch, half as many points of its rims
_SHARED = 320  # places, among all the units, where there are many


class Fired(NamedTuple):
    """Over the grid: the most hits that a unit can expect on an infantry base, and from where."""

    hits: Floats
    source: Numbers


class UnitThreat(NamedTuple):
    unit: WarpathUnit
    advancing: Fired
    overwatch: Fired | None  # if it holds the token
    assault: Shape  # where the centre of an infantry base can be reached


class Threat:
    def __init__(self, grid: Grid, units: list[UnitThreat]) -> None:
        self.grid, self.units, none = grid, units, np.zeros(grid.points.shape)
        self.hits: Floats = sum((each.advancing.hits for each in units), none)  # after an advance
        self.overwatch: Floats = sum((each.overwatch.hits for each in units if each.overwatch), none)
        self.assault = union(each.assault for each in units)
        self.reasons = not_played_of_all(each.unit for each in units)


class _FireMap:
    def __init__(self, field: Battlefield, grid: Grid, only: Flags | None = None) -> None:
        self._field, self._shape, target = field, grid.points.shape, plain_unit()
        self._sight = GridSight(field, grid, target, only)
        self._target = Base(target, 0, Body.disc((0, 0), 0), 0, (), None, None)
        self._radius = width_of(target, field.rules) / 2

    def _hits(self, unit: WarpathUnit, weapon: WarpathWeapon, indoors: bool, grade: Grade) -> float:
        rules, seen = self._field.rules, grade is not Grade.BLOCKED
        fire = fire_modes(weapon, seen)[0]
        if (fire is Fire.DIRECT and not seen) or forbidden(self._field, unit, weapon, fire, seen):
            return 0
        cover = indoors if fire is Fire.INDIRECT else grade is Grade.COVER
        rolls, *_ = rolls_against(rules, unit, weapon, [self._target], fire, cover)
        if not weapon.has(Keyword.BLAST):
            return dice.mean(dice.hits(len(unit.bases) * weapon.dice, rolls))
        # A lone base is covered only once, and only if the first template lands near enough.
        near = rules.blast[fire].template / 2 + self._radius
        chance = sum(odds for miss, odds in first_scatter(rules.blast[fire], weapon).items() if miss < near)
        return chance * dice.mean(dice.hits(weapon.dice, rolls))

    def _table(self, unit: WarpathUnit, weapon: WarpathWeapon) -> Floats:
        """The hits by whether the target is indoors, and by the grade of sight."""
        return np.array([[self._hits(unit, weapon, indoors, g) for g in Grade] for indoors in (False, True)])

    def fired(self, unit: WarpathUnit, looks: Sequence[tuple[Base, complex]], radius: float) -> Fired:
        """Every base counts as firing from the one best point. `radius` is how far a base reaches past it."""
        sight, tables = self._sight, [(weapon, self._table(unit, weapon)) for weapon in unit.weapons]
        most, source = np.zeros(len(sight.points)), np.zeros(len(sight.points), complex)
        for eye, point in looks if any(table.any() for _, table in tables) else ():
            gaps, grades = sight.gaps(point), sight.grades(eye, point)
            gaps = np.maximum(gaps - (0 if eye.building else radius), 0)
            cases = sight.indoors.astype(int), grades
            hits = sum(table[cases] * ((gaps >= w.min_range) & (gaps <= w.range)) for w, table in tables)
            better = hits > most + 1e-9
            most, source = np.where(better, hits, most), np.where(better, point, source)
        return Fired(most.reshape(self._shape), source.reshape(self._shape))

    def both_ways(self, mover: Mover, count: int) -> tuple[Fired, Fired | None]:
        """After an advance; and on overwatch, if it holds that token."""
        unit, watches = mover.unit, mover.unit.token is Token.OVERWATCH
        watch = self.fired(unit, viewpoints(mover.bases, count // 2), 0) if watches else None
        advancing = self.fired(unit.replace(token=Token.ADVANCE), _firing_places(mover, count), mover.radius)
        return advancing, watch


def _firing_places(mover: Mover, count: int) -> list[tuple[Base, complex]]:
    """Where it is; then points of its advance's edge and of hills and buildings, far from each other."""
    field, unit, area = mover.field, mover.unit, mover.area(Token.ADVANCE)
    raised = [g.area.buffer(-0.1).intersection(area) for g in field.grounds_at(area) if g.can_be_stood_in]
    places = numbers_of(shapely.get_coordinates(shapely.segmentize([area, *raised], 0.5)))
    chosen = [complex(*unit.bases[0][:2])]
    chosen += places[spread_out(places, count)].tolist() if len(places) else []
    chosen += [complex(*part.representative_point().coords[0]) for part in raised if part.area]
    eyes = {eye.building or eye: eye for eye in (field.point((at.real, at.imag), unit) for at in chosen)}
    return [(eye, point) for eye in eyes.values() for point in windows(eye)]


def _places_each(units: Sequence[WarpathUnit], shared: int) -> int:
    return max(6, min(PLACES, shared // max(1, len(units))))


def threat(
    scenario: WarpathScenario, units: Sequence[WarpathUnit], progress: Progress = no_progress
) -> Threat:
    field, grid = battlefield(scenario), Grid.over(scenario.map.size, STEP, MOST_POINTS)
    fire_map, found, unopposed = _FireMap(field, grid), [], battlefield(scenario.replace(sides=()))
    for unit in tracked([unit for unit in units if not field.fighting(unit)], progress):
        mover = Mover(field, unit)
        advancing, overwatch = fire_map.both_ways(mover, _places_each(units, _SHARED))
        # Its enemies are left out, or the gap that it must keep would cut them out of their own danger.
        sprint = Mover(unopposed, unit).area(Token.SPRINT)
        contact = sprint.buffer(mover.radius + width_of(plain_unit(), field.rules) / 2).simplify(0.02)
        found.append(UnitThreat(unit, advancing, overwatch, contact.intersection(scenario.map.area)))
    return Threat(grid, found)


def under_fire(
    scenario: WarpathScenario, units: Sequence[WarpathUnit], area: Shape, progress: Progress = no_progress
) -> Shape:
    """What can be shot at all. It is looked for only in an area, and from fewer places."""
    field, grid = battlefield(scenario), Grid.over(scenario.map.size, STEP, MOST_POINTS)
    wanted = grid.inside(area.buffer(grid.step))
    fire_map, struck = _FireMap(field, grid, wanted), np.zeros(wanted.shape, bool)
    for unit in tracked([unit for unit in units if not field.fighting(unit)], progress):
        mover = Mover(field, unit)
        furthest = mover.horizon + max((weapon.range for weapon in unit.weapons), default=0)
        in_range = any(area.dwithin(base.outline.core, furthest) for base in mover.bases)
        if in_range and not struck[wanted].all():
            for fired in filter(None, fire_map.both_ways(mover, _places_each(units, _SHARED // 4))):
                struck |= fired.hits > 0
    return grid.area(struck)
