"""What a player does to deploy and move a unit, and whether it is legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .....geometry.table.shapes import Shape
from ....maps.hex.places import Direction, Place
from ....maps.table.bases import Bearing
from ....model.lengths import Length, Phrase, Spot
from ....model.plan import Edge
from ....model.reason import capital
from ....model.view import known_to_side_of
from ....playtest.prompts import Acting, Action, Pass, Prompt
from ..battlefields import battlefield
from ..rules.battlefield import Battlefield, Reach, Route
from ..rules.charges import route_into
from ..rules.condition import condition, must_withdraw
from ..scenario import AlphaStrikeOnTable, AlphaStrikeScenario
from ..unit import AlphaStrikeUnit, Levels, Mode
from .ground import gap_to, holds, is_on_map, places_in, way_home

MOVING = (Mode.GROUND, Mode.JUMP, Mode.SPRINT)


@dataclass(frozen=True)
class Deploy(Action):
    """Each map has a class of its own, so that a saved game can write its places. `Deploying.deploy` makes one."""

    at: Any
    facing: Any = None  # by default toward the middle of the map


@dataclass(frozen=True)
class Move(Action):
    """With no place, the unit stands still and may turn. `Moving.move` makes one of the map's own class."""

    unit: str
    mode: Mode = Mode.STANDSTILL
    to: Any = None
    facing: Any = None  # by default the way that it goes
    end_elevation: Any = None  # of a flier; 0 lands it


@dataclass(frozen=True)
class TableDeploy(Deploy):
    at: Spot
    facing: Bearing | None = None


@dataclass(frozen=True)
class HexDeploy(Deploy):
    at: Place
    facing: Direction | None = None


@dataclass(frozen=True)
class TableMove(Move):
    to: Spot | None = None
    facing: Bearing | None = None
    end_elevation: Length | None = None


@dataclass(frozen=True)
class HexMove(Move):
    to: Place | None = None
    facing: Direction | None = None
    end_elevation: Levels | None = None


def _turned(unit: Any, facing: Any) -> AlphaStrikeUnit:
    return unit if facing is None else unit.replace(facing=facing)


@dataclass(frozen=True)
class Deploying(Prompt):
    position: AlphaStrikeScenario
    unit: str
    area: Shape  # in the map's points, which must hold the unit's centre

    def deploy(self, at: Any, facing: Any = None) -> Deploy:
        return (TableDeploy if isinstance(self.position, AlphaStrikeOnTable) else HexDeploy)(at, facing)

    def placed(self, action: Deploy) -> AlphaStrikeUnit:
        field, board = battlefield(self.position), self.position.map
        unit = field.put(self.position.unit(self.unit).replace(arrives=1), action.at)
        middle = board.place_at((board.extent[0] / 2, board.extent[1] / 2))
        return _turned(unit if middle in (None, action.at) else field.facing(unit, middle), action.facing)

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Deploy) or action != self.deploy(action.at, action.facing):
            return super().refusal(action)
        if not (is_on_map(self.position, action.at) and holds(self.position, self.area, action.at)):
            return f"{self.unit} must come on in the marked area."
        why = battlefield(self.position).misplaced(self.placed(action))
        return Phrase(why.text, ".") if why else ""

    def options(self) -> Iterator[Action]:
        """From the middle of the area outwards. Any facing is legal, so each has the usual one."""
        tries = map(self.deploy, places_in(self.position, self.area))
        return (action for action in tries if not self.refusal(action))


class Moving(Acting[AlphaStrikeScenario]):
    @cached_property
    def field(self) -> Battlefield:
        """As the side knows it."""
        has_secrets = any(unit.hidden for unit in self.position.units())
        return battlefield(known_to_side_of(self.position, self.units[0]) if has_secrets else self.position)

    @cached_property
    def _reaches(self) -> dict[tuple[str, Mode, float | None], Reach]:
        return {}

    @cached_property
    def withdrawing(self) -> dict[str, Edge]:
        """The units that must end nearer to an edge, since they are crippled and have a way to."""
        found, position = {}, self.position
        for unit in (unit for unit in map(position.unit, self.units) if must_withdraw(unit, position.rules)):
            edge = way_home(position, unit)
            ends = (end for mode in self.modes(unit.name) for end in self.reach(unit.name, mode).ends())
            if any(gap_to(position, edge, end) < gap_to(position, edge, unit) for end in ends):
                found[unit.name] = edge
        return found

    def move(
        self,
        unit: str,
        mode: Mode = Mode.STANDSTILL,
        to: Any = None,
        facing: Any = None,
        end_elevation: Any = None,
    ) -> Move:
        return (TableMove if isinstance(self.position, AlphaStrikeOnTable) else HexMove)(
            unit, mode, to, facing, end_elevation
        )

    def modes(self, name: str) -> list[Mode]:
        """A unit with no ground move left may still make a minimum move, which is part of its ground reach."""
        own = condition(self.position.unit(name), self.position.rules)
        return [mode for mode in MOVING if mode is Mode.GROUND or own.allowance(mode)]

    def reach(self, name: str, mode: Mode, elevation: float | None = None) -> Reach:
        if (name, mode, elevation) not in self._reaches:
            self._reaches[name, mode, elevation] = self.field.reach(
                self.field.scenario.unit(name), mode, elevation
            )
        return self._reaches[name, mode, elevation]

    def route(self, action: Move) -> Route | None:
        """None for a unit that stands still."""
        return (
            None
            if action.to is None
            else self.reach(action.unit, action.mode, action.end_elevation).route(action.to)
        )

    def end(self, action: Move) -> AlphaStrikeUnit:
        """The unit after a legal move."""
        route = self.route(action)
        unit = route.end if route else self.position.unit(action.unit).replace(moved=Mode.STANDSTILL)
        return _turned(unit, action.facing)

    def into_contact(self, name: str, target: str, mode: Mode = Mode.GROUND) -> Move | None:
        """The move for a charge or another physical attack, if there is one."""
        unit, enemy = self.field.scenario.unit(name), self.field.scenario.unit(target)
        route = route_into(self.field, self.reach(name, mode), unit, enemy)
        return route and self.move(name, mode, route.end.place, route.end.facing)

    def refusal(self, action: Action) -> str:
        if isinstance(action, Pass):
            return next((self._must_withdraw(name) for name in self.units if name in self.withdrawing), "")
        if not isinstance(action, Move) or action != self.move(*vars(action).values()):
            return super().refusal(action)
        if refusal := self.unit_refusal(action.unit) or self._of_the_way(action):
            return refusal
        if edge := self.withdrawing.get(action.unit):
            before, after = self.position.unit(action.unit), self.end(action)
            if gap_to(self.position, edge, after) >= gap_to(self.position, edge, before):
                return self._must_withdraw(action.unit)
        return ""

    def _of_the_way(self, action: Move) -> str:
        if why := self.field.elevation_refusal(
            self.position.unit(action.unit), action.mode, action.end_elevation
        ):
            return f"{capital(why)}."
        if action.to is None:
            return "" if action.mode is Mode.STANDSTILL else "A move needs a place to go to."
        if action.mode not in (*MOVING, Mode.MINIMUM):
            return "A unit that stands still stays where it is."
        if not is_on_map(self.position, action.to):
            return f"That is off the {self.position.map.NAME}."
        route = self.route(action)
        assert route is not None
        if route.allowed:
            return ""
        if route.cost is None and route.reasons:
            return Phrase(route.reasons[0].text, ".")
        return f"That is out of the reach of {action.unit}."

    def _must_withdraw(self, name: str) -> str:
        return f"{name} is crippled, and must end nearer to the {self.withdrawing[name]} edge."

    def options(self) -> Iterator[Action]:
        return (each for each in super().options() if not (isinstance(each, Pass) and self.refusal(each)))

    def options_of(self, name: str) -> Iterator[Action]:
        """Standing still; landing there; each move into contact; and each place in reach, of which a table gives samples."""
        return (action for action in self._tries(name) if action and not self.refusal(action))

    def _tries(self, name: str) -> Iterator[Move | None]:
        yield self.move(name)
        modes, known = self.modes(name), self.field.scenario
        if self.field.is_airborne(unit := known.unit(name)):
            yield self.move(name, Mode.GROUND, unit.place, end_elevation=0)
        for enemy in (enemy for enemy in known.enemies_of(name) if enemy.is_placed):
            yield from (
                self.into_contact(name, enemy.name, mode) for mode in modes if mode is not Mode.SPRINT
            )
        for mode in modes:
            yield from (self.move(name, mode, end.place) for end in self.reach(name, mode).ends())
