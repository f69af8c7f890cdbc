"""Problems of a scenario, and those of its plan that any game on any map can have."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from ..forces.totals import side_total
from ..model.plan import ZoneKind
from ..model.scenario import AnyScenario, O, Side, U, Z
from ..model.victory import subjects
from .mission_faults import mission_faults, never_arrives


@dataclass(frozen=True)
class Problem:
    text: str
    is_error: bool = False  # the scenario cannot be played as it stands
    where: tuple = ()
    unit: str | None = None
    keys: tuple[str | int, ...] = ()  # the way to it in the file; a unit's is found from its name


def only_targets(scenario: AnyScenario) -> set[str]:
    """The letters of the objectives that mark a building to destroy or protect, and score nothing when held."""
    parts = [part for each in scenario.all_conditions() for part in each.simple_parts()]
    marked = {letter for part in parts if part.goal.concerns_buildings for letter in subjects(scenario, part)}
    return marked - {each.letter for each in scenario.objectives if each.points}


class PlanChecker(ABC, Generic[U, Z, O]):
    """Each kind of map answers the questions about places."""

    def __init__(self, scenario: AnyScenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def places(self, thing: U | Z | O) -> tuple:
        """Where a zone, an objective or a unit is on the map; empty if it is nowhere."""

    @abstractmethod
    def is_inside(self, unit: U, zones: Sequence[Z]) -> bool: ...

    @abstractmethod
    def can_leave(self, unit: U, zones: Sequence[Z]) -> bool: ...

    @abstractmethod
    def shortage(self, units: Sequence[U], zones: Sequence[Z]) -> str:
        """How the zones are too small for the units, if they are."""

    @abstractmethod
    def can_reach(self, unit: U, zones: Sequence[Z], goal: Z | O) -> bool:
        """An objective or a zone; from where the unit stands, or else from its zones."""

    def problems(self) -> Iterator[Problem]:
        scenario, sides = self.scenario, {side.name for side in self.scenario.sides}
        for number, zone in enumerate(scenario.zones):
            where, keys = self.places(zone), ("zones", number)
            if zone.side and zone.side not in sides:
                text = f"The zone {zone.name} is for {zone.side}, which is not a side"
                yield Problem(text, True, where, keys=keys)
            if not where:
                yield Problem(f"The zone {zone.name} covers none of the map", True, keys=keys)
        for number, goal in enumerate(scenario.objectives):
            if not self.places(goal):
                yield Problem(f"Objective {goal.title} is off the map", True, keys=("objectives", number))
        for number, label in enumerate(scenario.labels):
            if label.side and label.side not in sides:
                text = f"A label is for {label.side}, which is not a side"
                yield Problem(text, True, keys=("labels", number))
        for number, side in enumerate(scenario.sides):
            yield from self._side(number, side)
        yield from self._telltale_names()
        yield from (Problem(each.text, each.is_error, keys=each.keys) for each in mission_faults(scenario))

    def _telltale_names(self) -> Iterator[Problem]:
        """Players who see Locust 2 will look for the Locust before it."""
        units = list(self.scenario.units())
        hidden = {unit.stem_and_number: unit for unit in units if unit.hidden}
        for unit in units:
            stem, number = unit.stem_and_number
            if not unit.hidden and (twin := hidden.get((stem, number - 1))):
                text = f"The name {unit.name} hints at {twin.name}, which is hidden; rename one"
                yield Problem(text, False, self.places(unit), unit.name)

    def _side(self, number: int, side: Side[U]) -> Iterator[Problem]:
        scenario = self.scenario
        zones: list[Z] = [zone for zone in scenario.deployment_zones(side.name) if self.places(zone)]
        named = " or ".join(zone.name for zone in zones)
        if (total := side_total(scenario, number)).excess:
            by = f"{'at least ' if total.unvalued else ''}{total.excess:,} {total.word}"
            yield Problem(
                f"{side.name} is {by} over its limit of {side.limit:,}", keys=("sides", number, "limit")
            )
        for unit in side.units:
            where = self.places(unit)
            if fault := never_arrives(scenario, unit):
                yield Problem(f"{unit.name} {fault}", False, where, unit.name)
            # A reinforcement may come on anywhere.
            if zones and where and unit.arrives == 1:
                if not self.is_inside(unit, zones):
                    # Everyone sees a zone, so one that was drawn round an ambush would give it away.
                    is_error = not unit.hidden
                    yield Problem(f"{unit.name} is outside its zone, {named}", is_error, where, unit.name)
                elif not self.can_leave(unit, zones):
                    yield Problem(f"{unit.name} cannot leave its zone, {named}", True, where, unit.name)
        if zones and (shortage := self.shortage([unit for unit in side.units if unit.arrives == 1], zones)):
            where = tuple(place for zone in zones for place in self.places(zone))
            text = f"The zone {named} is too small for {side.name}: {shortage}"
            yield Problem(text, True, where, keys=("sides", number))
        for name, goal, keys in self._goals(side) if side.units else ():
            where = self.places(goal)
            if where and not any(self.can_reach(unit, zones, goal) for unit in side.units):
                yield Problem(f"No unit of {side.name} can reach {name}", True, where, keys=keys)

    def _goals(self, side: Side[U]) -> Iterator[tuple[str, Z | O, tuple[str, int]]]:
        targets = only_targets(self.scenario)
        for number, objective in enumerate(self.scenario.objectives):
            if objective.letter not in targets:  # those can be shot at from afar
                yield f"objective {objective.title}", objective, ("objectives", number)
        for number, zone in enumerate(self.scenario.zones):
            if zone.kind is ZoneKind.EXIT and zone.side in ("", side.name):
                yield f"the exit {zone.name}", zone, ("zones", number)
