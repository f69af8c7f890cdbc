"""The places that a unit can reach in its formation, ranked by the bases that it would remove and lose there."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from operator import add
from typing import NamedTuple

import numpy as np

from .....geometry.table.paths import Way
from ....analysis.progress import Progress, no_progress, tracked
from ....analysis.ranking import merit
from ....maps.table.marching import middle_of
from ....maps.table.terrain import PieceKind
from ....model.reason import Reason
from ..formations import garrisoned, marched
from ..rule_set import WarpathRules
from ..rules.battlefield import Battlefield, battlefield
from ..rules.blast import blast_at
from ..rules.movement import Mover
from ..rules.placing import faults
from ..rules.shooting import Attack
from ..rules.sight import Sights
from ..scenario import WarpathScenario, speed_of
from ..unit import Keyword, Token, WarpathUnit
from ..unplayed import not_played_of_all

_PLACES = 70  # about, within a sprint
_SAMPLES = 200  # of several templates


class Position(NamedTuple):
    unit: WarpathUnit  # as it would stand, with its token
    ways: list[Way]  # one for each base; none if it stays
    dealt: float  # bases
    taken: float
    reasons: Sequence[Reason] = ()  # the keywords that its figures leave out

    @property
    def at(self) -> tuple[float, float]:
        middle = middle_of(self.unit)
        return round(middle.real, 3), round(middle.imag, 3)

    @property
    def token(self) -> Token | None:
        return self.unit.token


def expected_losses(field: Battlefield, unit: WarpathUnit, target: WarpathUnit) -> float:
    """Of the target, to all of a unit's weapons."""
    guns = [weapon for weapon in unit.weapons if not weapon.has(Keyword.BLAST)]
    lost = Attack(Sights.between(field, unit, target), guns).mean if guns else 0.0
    for weapon in unit.weapons:
        if weapon.has(Keyword.BLAST) and field.gap(unit, target) <= weapon.range:
            lost += blast_at(field, unit, weapon, target, _SAMPLES).removed.get(target.name, 0)
    return min(lost, len(target.bases))


def step_for(unit: WarpathUnit, rules: WarpathRules) -> float:
    """Between the places that are tried: 2" for infantry, and more for what is faster."""
    return max(0.5, math.ceil(2 * speed_of(unit, rules)[not unit.pinned] * math.sqrt(math.pi / _PLACES)) / 2)


def _places(mover: Mover, step: float) -> Iterator[WarpathUnit]:
    unit, field = mover.unit, mover.field
    area = mover.area(mover.tokens[-1])
    for ground in field.grounds_at(area):
        if ground.kind is PieceKind.BUILDING and ground is not mover.bases[0].building:
            yield garrisoned(unit, ground, field.rules)
    shifts = step * np.arange(-(count := int(mover.horizon / step)), count + 1)
    for shift in (shifts[:, None] + 1j * shifts).ravel().tolist():
        if 0 < abs(shift) <= mover.horizon:
            moved = marched(unit, partial(add, shift), field.rules)
            if not any(base.building for base in field.bases(moved)):
                yield moved


def _moves(mover: Mover, step: float) -> Iterator[tuple[WarpathUnit, list[Way]]]:
    """Each with the gentlest token that gets it there."""
    unit, scenario = mover.unit, mover.field.scenario
    yield unit.replace(token=Token.ADVANCE if unit.pinned else Token.OVERWATCH), []
    known = len(list(faults(mover.field, unit)))
    for moved in () if mover.field.fighting(unit) else _places(mover, step):
        routes, tokens = [], list(mover.tokens)
        for base, place in zip(mover.bases, moved.bases, strict=True):
            routes.append(mover.route(base, place[:2]))
            if not (tokens := [token for token in tokens if token in routes[-1].by_token]):
                break
        else:
            if len(list(faults(battlefield(scenario.with_unit(unit.name, moved)), moved))) <= known:
                yield moved.replace(token=tokens[0]), [route.by_token[tokens[0]] for route in routes]


def _rank(caution: float, position: Position) -> tuple[float, ...]:
    _, ways, dealt, taken, _ = position
    return *merit(dealt, taken, caution), ways[0].length if ways else 0


def positions(
    scenario: WarpathScenario,
    unit: WarpathUnit,
    target: WarpathUnit,
    all_enemies: bool = False,
    caution: float = 1,
    progress: Progress = no_progress,
) -> list[Position]:
    """Best first. Losses are taken from the target alone, unless `all_enemies`, and weighed by `caution`."""
    mover = Mover(battlefield(scenario), unit)
    enemies = [target, *(e for e in scenario.enemies_of(unit.name) if all_enemies and e.name != target.name)]
    found, reasons = [], not_played_of_all([unit, *enemies])
    for moved, ways in tracked(list(_moves(mover, step_for(unit, scenario.rules))), progress):
        shown = moved.replace(hidden=False)  # a unit that acts gives itself away
        field = battlefield(scenario.with_unit(unit.name, shown))
        dealt = 0.0 if moved.token is Token.SPRINT else expected_losses(field, shown, target)
        taken = min(len(unit.bases), sum(expected_losses(field, enemy, shown) for enemy in enemies))
        found.append(Position(moved, ways, dealt, taken, reasons))
    return sorted(found, key=partial(_rank, caution))
