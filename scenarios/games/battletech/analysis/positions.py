"""The places that a unit can reach, ranked by the damage that it deals and takes there."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats, Ints
from .....geometry.hex.lattice import Facing, Hex, distances, offsets_to
from ....analysis.progress import Progress, no_progress, tracked
from ....analysis.ranking import merit
from ....designs.machine import MoveMode
from ....designs.unit_types import HitSide
from ....model.errors import ScenarioError
from ..rules.arcs import HIT_SIDES, sides_hit
from ..rules.attacks import Attacks, Units
from ..rules.buildings import building_around, building_target, is_sheltered
from ..rules.hits import Victim, mean_damage
from ..rules.movement import reach
from ..rules.placement import overloads
from ..rules.route import stood_still
from ..rules.shots import Engagement
from ..rules.sight import hidden_target
from ..rules.sightlines import Seen, Sightlines
from ..rules.spotters import best_of, spotters_for, spotting
from ..rules.stance import Figure
from ..rules.viewshed import viewshed
from ..rules.volleys import Occupant, volleys
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .moves import distinct_ends

_SAFEST = (HitSide.FRONT, HitSide.LEFT, HitSide.RIGHT, HitSide.REAR)


class Position(NamedTuple):
    at: Hex
    facing: Facing
    mode: MoveMode
    mp: int
    hexes_moved: int
    dealt: float
    taken: float
    side_hit: HitSide  # the unit's side that the target's fire strikes
    elevation: int
    heat: int  # of the weapons that deal that damage


def _moves(scenario: BattleTechScenario, unit: BattleTechUnit) -> Iterator[tuple[BattleTechUnit, int]]:
    """The unit after each move, by the cheapest route, and its MP."""
    yield stood_still(unit), 0
    for mode in unit.modes:
        within = reach(scenario, unit, mode, wary=True)
        moves = ((within.after(end), end.mp) for end in distinct_ends(within))
        yield from (move for move in moves if not overloads(scenario, move[0]))


def _seen(scenario: BattleTechScenario, moves: Units, other: BattleTechUnit, dealt: bool) -> Seen:
    """Between the unit after each move and another: as the attacker, or else as the target."""
    count, start = len(moves.which), moves.machine
    seen = Seen(np.zeros(count, np.int64), np.zeros(count, bool), np.zeros(count, bool))
    hexes, away = moves.x * scenario.map.size[1] + moves.y, distances(other.at, moves.x, moves.y)
    # A viewshed knows nothing of its own hex, nor of a unit that is still prone where it started.
    special = (away == 0) | (distances(start.at, moves.x, moves.y) == 0)
    for elevation in np.unique(moves.elevation[~special]).tolist():
        rows = ~special & (moves.elevation == elevation)
        view = viewshed(scenario, other, Figure.like(start, elevation), int(away[rows].max()), inward=dealt)
        for column, values in zip(seen, view.seen, strict=True):
            column[rows] = values[hexes[rows]]
    units = [moves.unit(row) for row in np.flatnonzero(special).tolist()]
    lines = Sightlines(scenario, [(unit, other) if dealt else (other, unit) for unit in units])
    for column, values in zip(seen, lines.seen, strict=True):
        column[special] = values
    return seen


def _dealt(
    scenario: BattleTechScenario,
    moves: Units,
    target: BattleTechUnit,
    mind_heat: bool,
    occupant: Occupant | None = None,
) -> Floats:
    """The damage and the heat of the unit's best volley after each move."""
    spotters = spotters_for(scenario, moves.machine)
    spotted = (lambda: spotting(scenario, spotters, [target]).adds) if spotters else None
    seen = partial(_seen, scenario, moves, target, True)
    found = volleys(
        Attacks(scenario, moves, Units.of(scenario, [target]), seen, spotted), mind_heat, occupant
    )
    best = np.array([found.damage, found.heat])[:, moves.each(lambda unit: unit.facing), moves.which]
    if is_sheltered(scenario, target):
        terrain = scenario.map[target.at]
        building, inside = building_target(scenario, target.at), (Victim.of(target, terrain), terrain)
        through_walls = _dealt(scenario, moves, building, mind_heat, inside)
        return np.where(through_walls[0] > best[0], through_walls, best)
    return best


class _ReturnFire:
    """What each enemy, as it stands, can do to the unit after each move."""

    def __init__(self, scenario: BattleTechScenario, moves: Units, mind_heat: bool) -> None:
        self._scenario, self._moves, self._mind_heat = scenario, moves, mind_heat
        self._lines: dict[str, Seen] = {}

    def _seen_by(self, enemy: BattleTechUnit) -> Seen:
        if enemy.name not in self._lines:
            self._lines[enemy.name] = _seen(self._scenario, self._moves, enemy, False)
        return self._lines[enemy.name]

    def _spotted_by(self, spotters: Sequence[BattleTechUnit]) -> Ints:
        return best_of(
            self._scenario, spotters, np.array([self._seen_by(each).terrain for each in spotters])
        ).adds

    def of(self, enemy: BattleTechUnit) -> Floats:
        scenario, spotters = self._scenario, spotters_for(self._scenario, enemy)
        spotted = partial(self._spotted_by, spotters) if spotters else None
        attacks = Attacks(
            scenario, Units.of(scenario, [enemy]), self._moves, partial(self._seen_by, enemy), spotted
        )
        damage = volleys(attacks, self._mind_heat).damage[enemy.facing]
        return (
            np.maximum(damage, self._through_walls(enemy, spotters))
            if self._moves.machine.type.is_infantry
            else damage
        )

    def _through_walls(self, enemy: BattleTechUnit, spotters: Sequence[BattleTechUnit]) -> Floats:
        """Infantry inside a building is hurt by fire at its hex."""
        scenario, moves = self._scenario, self._moves

        @cache
        def damage_in(at: Hex) -> float:
            terrain, engagement = (
                scenario.map[at],
                Engagement(scenario, enemy, building_target(scenario, at), spotters),
            )
            shots, inside = engagement.shots(may_twist=True), (Victim.of(moves.machine, terrain), terrain)
            fired = (shots[number] for number in engagement.volley(shots, self._mind_heat))
            return sum(shot.chance * mean_damage(shot.hit, inside) for shot in fired)

        return np.array(
            [damage_in(unit.at) if building_around(scenario.map, unit) else 0 for unit in moves.units]
        )


def _rank(caution: float, position: Position) -> tuple[float, ...]:
    return *merit(position.dealt, position.taken, caution), _SAFEST.index(position.side_hit), position.mp


def positions(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    target: BattleTechUnit,
    all_enemies: bool = False,
    caution: float = 1,
    mind_heat: bool = True,
    progress: Progress = no_progress,
) -> list[Position]:
    """Best first, each in its best mode and elevation. Damage is taken from the target alone, unless `all_enemies`.

    `caution` is the weight of damage taken against damage dealt. By default, a 'Mech whose heat sinks are known
    fires only what brings it no new heat penalty.
    """
    if target.hidden:
        raise ScenarioError(hidden_target(target).text)
    moves = list(_moves(scenario, unit.replace(hidden=False)))  # a unit that acts gives itself away
    ends = Units.of(scenario, [moved for moved, _ in moves])
    others = [e for e in scenario.on_map(scenario.enemies_of(unit.name)) if e.name != target.name]
    dealt, heat = _dealt(scenario, ends, target, mind_heat)
    firing = tracked([target, *others] if all_enemies else [target], progress)
    taken = np.sum(list(map(_ReturnFire(scenario, ends, mind_heat).of, firing)), axis=0)
    sides = sides_hit(
        unit.type, ends.each(lambda moved: moved.facing), *offsets_to(ends.x, ends.y, *target.at)
    )
    columns = (each.tolist() for each in (dealt, taken, sides, ends.elevation, heat.astype(int)))
    found = (
        Position(m.at, m.facing, m.moved, mp, m.hexes_moved, gives, takes, HIT_SIDES[side], elevation, hot)
        for (m, mp), gives, takes, side, elevation, hot in zip(moves, *columns, strict=True)
    )
    best: dict[tuple[Hex, Facing], Position] = {}
    for position in sorted(found, key=partial(_rank, caution)):
        best.setdefault(position[:2], position)
    return list(best.values())
