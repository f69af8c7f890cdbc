"""The part of the referee that keeps the position and the log."""

from typing import Any, Generic

from ..model.scenario import U
from ..model.victory import DESTROYED
from .prompts import S
from .record import Entry, RoundState


class Bookkeeper(Generic[S, U]):
    def __init__(self, setup: S, round: int, start: RoundState[U]) -> None:
        self.setup, self.round, self.fates = setup, round, start.fates
        self.carriers = start.mission.carriers
        self.log: list[Entry] = []
        left, sides = {unit.name: unit for unit in start.units}, []
        for side, points in zip(setup.sides, start.points, strict=True):
            units = tuple(left[unit.name] for unit in side.units if unit.name in left)
            sides.append(side.replace(units=units, points=points))
        self.position = setup.replace(sides=tuple(sides))
        for letter, point in start.mission.moved.items():
            self._move_objective(letter, setup.map.place_at(point))
        for letter in self.carried_by(*self.fates):
            self._move_objective(letter, None)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.points for side in self.position.sides)

    def in_play(self) -> list[U]:
        return [unit for unit in self.position.present() if unit.is_placed]

    def carried_by(self, *units: str) -> list[str]:
        """The letters of objectives."""
        return [letter for letter, carrier in self.carriers.items() if carrier in units]

    def _say(self, text: str, by: str = "", depth: int = 2) -> None:
        """`by` is the unit whose side the line belongs to."""
        self.log.append(Entry.of(text, depth, self.setup.side_of(by)))

    def _name(self, side: int) -> str:
        return self.setup.sides[side].name

    def _in_play_for(self, side: int) -> list[U]:
        return [unit for unit in self.in_play() if self.setup.side_of(unit.name) == side]

    def _put(self, unit: U) -> None:
        self.position = self.position.with_unit(unit.name, unit)
        for letter in self.carried_by(unit.name):
            self._move_objective(letter, unit.place)

    def _remove(self, name: str, fate: str = DESTROYED) -> None:
        self.position, self.fates = self.position.with_unit(name, None), self.fates | {name: fate}
        self._say(f"{name} is destroyed." if fate == DESTROYED else f"{name} leaves by {fate}.", name)
        for letter in self.carried_by(name):
            if fate == DESTROYED:
                self.carriers = {each: unit for each, unit in self.carriers.items() if each != letter}
                self._say(f"Objective {letter} is left where it fell.", name, depth=3)
            else:
                self._move_objective(letter, None)
                self._say(f"It carries objective {letter} off.", name, depth=3)

    def _move_objective(self, letter: str, place: Any) -> None:
        """To no place takes it off the map."""
        for number, objective in enumerate(self.position.objectives):
            if objective.letter == letter:
                moved = None if place is None else objective.replace(at=place)
                self.position = self.position.with_item("objectives", number, moved)
