"""A side's orders, judged together on what that side knows. A game's `Staff` judges each one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from ...geometry.table.shapes import Point
from ..model.lengths import Phrase
from ..model.order import Order
from ..model.reason import listed
from ..model.scenario import AnyScenario, U
from ..model.unit import Unit
from ..model.view import view
from .problems import Problem

S = TypeVar("S", bound=AnyScenario)


@dataclass(frozen=True)
class OrderedMove(Generic[U]):
    """A move that is refused leaves the unit where it starts. Points are in the map's own unit."""

    end: U
    words: str  # such as "Runs to 0807, facing N"
    brief: str = ""  # for a tag on the map, such as "run +2"
    cost: str = ""  # such as "6 MP"
    earned: str = ""  # what it adds to shots at the unit, such as "+2"
    path: Sequence[Point] = ()
    is_leap: bool = False  # it passes over the ground
    risks: Sequence[str] = ()
    refusal: str = ""  # a sentence
    where: tuple = ()  # the places to light
    fight: Callable[[], "Volley"] | None = None  # gives the odds of a move that is itself the attack


class Volley(NamedTuple):
    """What one unit can do to another."""

    who: str  # the other unit
    odds: str  # of its best weapon, such as "8+"; or why it has no shot
    harm: float = 0  # to expect, in the game's measure
    weapons: Sequence[tuple[str, str]] = ()  # each with its odds
    outcome: str = ""  # the harm in words
    at: Point = (0, 0)  # where the other unit is
    where: tuple = ()
    is_possible: bool = True
    costs: Sequence[str] = ()  # to the unit that fires, such as heat


class Staff(ABC, Generic[S, U]):
    """What a game says of one order. The scenarios that it is given hold only what the unit's side knows."""

    @abstractmethod
    def move(self, scenario: S, unit: U) -> OrderedMove[U]: ...

    @abstractmethod
    def middle(self, scenario: S, unit: U) -> Point: ...

    @abstractmethod
    def clash(self, scenario: S, unit: U) -> str:
        """A sentence on why other units leave it no room where it is. Empty if they do."""

    @abstractmethod
    def shots(self, scenario: S, unit: U) -> Volley | None:
        """At the target of its order, which is on the map. None if it has none."""

    @abstractmethod
    def return_fire(self, scenario: S, unit: U) -> list[Volley]:
        """Of each enemy that can hit it from where that enemy stands."""


def is_in_play(unit: Unit) -> bool:
    return unit.is_placed and unit.arrives == 1


def cleared_for(scenario: S, name: str) -> S:
    """Without the units of a unit's side that are ordered elsewhere, since those may well move first."""
    side = scenario.side_of(name) or 0
    units = scenario.sides[side].units
    staying = tuple(u for u in units if u.name == name or not (u.given_order and u.given_order.moves))
    return scenario if len(staying) == len(units) else scenario.with_side(side, units=staying)


@dataclass(eq=False)
class JudgedOrder(Generic[U]):
    """The shots are worked out when they are first asked for."""

    staff: Staff
    unit: U  # where it starts
    order: Order
    move: OrderedMove[U]
    after: AnyScenario = field(repr=False)  # with every unit of its side where it is ordered to be
    collision: str = ""
    waits_for: Sequence[str] = ()  # friends that must first leave its place

    @property
    def lost_target(self) -> bool:
        """A hidden target reads as one that is not there."""
        enemies = self.after.enemies_of(self.unit.name)
        target = self.order.target
        return bool(target) and not any(enemy.name == target and enemy.is_placed for enemy in enemies)

    @cached_property
    def shots(self) -> Volley | None:
        if self.lost_target or not is_in_play(self.unit):
            return None
        if self.move.fight:
            return self.move.fight()
        return self.staff.shots(self.after, self.move.end)

    @cached_property
    def return_fire(self) -> list[Volley]:
        """The most harmful first. A hidden unit is taken to have shown itself."""
        volleys = (
            self.staff.return_fire(self.after, self.move.end.replace(hidden=False))
            if is_in_play(self.unit)
            else []
        )
        return sorted(volleys, key=lambda volley: -volley.harm)

    @cached_property
    def end(self) -> Point:
        return self.staff.middle(self.after, self.move.end)

    @property
    def notes(self) -> list[str]:
        waits = [f"It must move after {listed(self.waits_for)}."] if self.waits_for else []
        is_stuck = self.move.refusal and is_in_play(self.unit)
        stuck = ["Its figures are for where it starts."] if is_stuck else []
        return [*waits, *stuck, *self.move.risks]

    @property
    def move_faults(self) -> list[str]:
        return list(filter(None, (self.move.refusal, self.collision)))

    @property
    def faults(self) -> list[str]:
        """Sentences on why it cannot be carried out."""
        faults = self.move_faults
        if self.lost_target:
            faults.append(
                f"Its target, {self.order.target}, is not an enemy that its side can see on the map."
            )
        elif self.shots and not self.shots.is_possible and not self.move.refusal:
            faults.append(Phrase(f"It has no shot at {self.shots.who}: ", self.shots.odds, "."))
        return faults


def judge_orders(staff: Staff, scenario: AnyScenario, side: int) -> list[JudgedOrder]:
    """In the order of the side's units."""
    given = {unit.name: order for unit in scenario.sides[side].units if (order := unit.given_order)}
    if not given:
        return []
    known = after = view(scenario, scenario.sides[side].name).scenario
    moves = {name: _move(staff, known, known.unit(name)) for name in given}
    for name, move in moves.items():
        after = after.with_unit(name, move.end)
    judged = [JudgedOrder(staff, known.unit(name), given[name], moves[name], after) for name in given]
    moving = [each for each in judged if each.order.moves and not each.move.refusal]
    for each in moving:
        each.collision = staff.clash(after, each.move.end)
    _sequence(staff, known, [each for each in moving if not each.collision], moving)
    return judged


def _move(staff: Staff, known: AnyScenario, unit: U) -> OrderedMove[U]:
    if unit.arrives > 1:
        return OrderedMove(unit, "Waits", refusal=f"It does not arrive until {unit.arrival}.")
    if not unit.is_placed:
        return OrderedMove(unit, "Waits", refusal="It is not on the map yet.")
    return staff.move(cleared_for(known, unit.name), unit)


def _sequence(
    staff: Staff, position: AnyScenario, waiting: list[JudgedOrder], moving: list[JudgedOrder]
) -> None:
    """Units move one at a time, so a place must be left before another unit can take it."""

    def is_barred(each: JudgedOrder, scenario: AnyScenario) -> bool:
        return bool(staff.clash(scenario.with_unit(each.unit.name, each.move.end), each.move.end))

    for other in moving:
        if other not in waiting:  # it has a fault of its own
            position = position.with_unit(other.unit.name, None)
    start, barred = position, [each for each in waiting if is_barred(each, position)]
    for each in barred:
        others = (other.unit for other in waiting if other is not each)
        alone = cleared_for(start, each.unit.name)
        side = start.side_of(each.unit.name) or 0
        each.waits_for = [
            u.name for u in others if not alone.find(u.name) and is_barred(each, alone.plus_unit(side, u))
        ]
    while barred and (free := next((each for each in waiting if not is_barred(each, position)), None)):
        position = position.with_unit(free.unit.name, free.move.end)
        waiting.remove(free)
    for each in waiting if barred else ():
        blockers = listed(each.waits_for or ["another unit"])
        each.collision, each.waits_for = f"It cannot move before {blockers}, which cannot move first.", ()


def order_problems(judged: Sequence[JudgedOrder]) -> Iterator[Problem]:
    """They are no errors, since the scenario can be played without its orders."""
    for each in judged:
        for fault in each.faults:
            name = each.unit.name
            yield Problem(Phrase(f"The order of {name} fails. ", fault), False, each.move.where, name)
