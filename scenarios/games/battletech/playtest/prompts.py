"""What a player does on a hex map, and whether it is legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Annotated

from .....geometry.hex.lattice import Facing, Hex
from ....designs.machine import MOVING, MoveMode
from ....maps.hex.places import Direction, Place
from ....model.value import AtMost
from ....playtest.prompts import Acting, Action, Prompt
from ..rules.arcs import Twist, can_twist
from ..rules.movement import reach
from ..rules.route import Route
from ..rules.shots import Engagement, Shot
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit


@dataclass(frozen=True)
class Deploy(Action):
    at: Place
    facing: Direction


@dataclass(frozen=True)
class Move(Action):
    unit: str
    mode: MoveMode = MoveMode.STAND
    to: Place | None = None
    facing: Direction | None = None
    via: Annotated[tuple[Place, ...], AtMost(1000)] = ()

    def route(self, position: BattleTechScenario) -> Route | None:
        unit = position.unit(self.unit)
        return reach(position, unit, self.mode, self.via).route(self.to or unit.at, self.facing)


@dataclass(frozen=True)
class Declare(Action):
    """With no weapons, the unit holds its fire."""

    unit: str
    target: str = ""
    weapons: tuple[int, ...] = ()
    twist: Twist = Twist.NONE

    def shots(self, position: BattleTechScenario) -> list[Shot]:
        if not self.weapons:
            return []
        engagement = Engagement(position, position.unit(self.unit), position.unit(self.target))
        return [engagement.shot(engagement.attacker.weapons[number], self.twist) for number in self.weapons]


def why_not(shot: Shot) -> str:
    """Empty for a shot that can hit."""
    return shot.refusal or (f"needs {shot.to_hit}+" if not shot.chance else "")


def volleys(position: BattleTechScenario, unit: BattleTechUnit) -> Iterator[Declare]:
    """All the weapons that can hit, for each target and twist that has any."""
    twists = list(Twist) if can_twist(unit, position.rules.shots) else [Twist.NONE]
    for enemy in position.on_map(position.enemies_of(unit.name)):
        engagement = Engagement(position, unit, enemy)
        for twist in twists:
            shots = (engagement.shot(weapon, twist) for weapon in unit.weapons)
            if weapons := tuple(number for number, shot in enumerate(shots) if not why_not(shot)):
                yield Declare(unit.name, enemy.name, weapons, twist)


@dataclass(frozen=True)
class Deploying(Prompt):
    unit: str
    hexes: frozenset[Hex]

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Deploy):
            return super().refusal(action)
        return "" if action.at in self.hexes else f"{self.unit} must come on in one of the marked hexes."

    def options(self) -> Iterator[Action]:
        return (Deploy(at, facing) for at, facing in product(sorted(self.hexes), Facing))


class Moving(Acting[BattleTechScenario]):
    def refusal(self, action: Action) -> str:
        if not isinstance(action, Move):
            return super().refusal(action)
        if (refusal := self.unit_refusal(action.unit)) or action.route(self.position):
            return refusal
        unit = self.position.unit(action.unit)
        within = reach(self.position, unit, action.mode, action.via)
        return f"{within.why_not(action.to or unit.at, action.facing)[0].text}."

    def options_of(self, name: str) -> Iterator[Action]:
        """Each hex and facing, by the cheapest way there."""
        unit = self.position.unit(name)
        yield Move(name)
        for mode in MOVING:
            for at, facing in sorted(
                {(end.at, end.facing) for end in reach(self.position, unit, mode).ends()}
            ):
                yield Move(name, mode, at, facing)


class Declaring(Acting[BattleTechScenario]):
    def refusal(self, action: Action) -> str:
        if not isinstance(action, Declare):
            return super().refusal(action)
        if (refusal := self.unit_refusal(action.unit)) or not action.weapons:
            return refusal
        position, numbers = self.position, set(action.weapons)
        if action.target not in (enemy.name for enemy in position.on_map(position.enemies_of(action.unit))):
            return f"{action.target} is not an enemy on the map."
        own = range(len(position.unit(action.unit).weapons))
        if len(numbers) < len(action.weapons) or not numbers.issubset(own):
            return "Each of its own weapons can fire once."
        return next((f"{s.weapon.name}: {why}." for s in action.shots(position) if (why := why_not(s))), "")

    def options_of(self, name: str) -> Iterator[Action]:
        yield Declare(name)
        for volley in volleys(self.position, self.position.unit(name)):
            for count in range(len(volley.weapons), 0, -1):
                for weapons in combinations(volley.weapons, count):
                    yield Declare(name, volley.target, weapons, volley.twist)
