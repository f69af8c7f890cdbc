"""What a player does to deploy a unit, and whether it is legal."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from ....maps.table.bases import Place
from ....model.lengths import Inches, Phrase
from ....model.reason import counted
from ....playtest.prompts import Acting, Action, Pass
from ..deployment import is_inside, room_for, zone_of
from ..rules.battlefield import battlefield
from ..rules.placing import enemy_too_near, faults
from ..scenario import WarpathScenario
from ..unit import WarpathUnit


@dataclass(frozen=True)
class Deploy(Action):
    unit: str
    bases: tuple[Place, ...]

    def done(self, position: WarpathScenario) -> WarpathScenario:
        return position.with_unit(self.unit, position.unit(self.unit).replace(bases=self.bases, arrives=1))


@dataclass(frozen=True)
class DeployAll(Action):
    """Several units at once, of any sides. It holds their places, so that a later release replays it alike."""

    units: tuple[Deploy, ...]


@dataclass(frozen=True)
class Wait(Action):
    """A unit that has no room stays off the table until the next round."""

    unit: str


def _side_of(position: WarpathScenario, name: str) -> str:
    return position.sides[position.side_of(name) or 0].name


def deploy_refusal(position: WarpathScenario, deploy: Deploy) -> str:
    name, count = deploy.unit, position.unit(deploy.unit).base_count
    if len(deploy.bases) != count:
        return f"{name} has {counted(count, 'base')}, and each needs a place."
    after, side = deploy.done(position), _side_of(position, name)
    field, unit = battlefield(after), after.unit(name)
    if not is_inside(after, unit, zone_of(after, side)):
        return (
            f"{name} is not wholly within {' or '.join(zone.name for zone in after.deployment_zones(side))}."
        )
    if fault := next(faults(field, unit), None):
        return Phrase(f"{name} ", fault.text, ".")
    if enemy := enemy_too_near(field, unit):
        return Phrase(f"{name} is within ", Inches(field.rules.movement.enemy_gap), f" of {enemy.name}.")
    return ""


def _found_place(position: WarpathScenario, name: str) -> Deploy | None:
    def is_legal(unit: WarpathUnit) -> bool:
        return not deploy_refusal(position, Deploy(name, unit.bases))

    placed = room_for(position, position.unit(name), zone_of(position, _side_of(position, name)), is_legal)
    return placed and Deploy(name, placed.bases)


def _found_places(position: WarpathScenario, names: Iterable[str]) -> Iterator[Deploy]:
    """Those that find no room are left out."""
    for name in names:
        if deploy := _found_place(position, name):
            position = deploy.done(position)
            yield deploy


@dataclass(frozen=True)
class Deploying(Acting[WarpathScenario]):
    waiting: tuple[str, ...]  # the units of every side that are still to be deployed, in turn

    @cached_property
    def _places(self) -> dict[str, Deploy | None]:
        return {}

    def usual(self, name: str) -> Deploy | None:
        """Near the middle of its zone, if there is any room."""
        if name not in self._places:
            self._places[name] = _found_place(self.position, name)
        return self._places[name]

    def all_of(self, names: Container[str]) -> DeployAll:
        """In turn, until it is the turn of a unit that is not named."""
        return DeployAll(tuple(_found_places(self.position, takewhile(names.__contains__, self.waiting))))

    def followed(self, deploy: Deploy, names: Container[str]) -> Deploy | DeployAll:
        """With those of the named units whose turns come straight after it."""
        following = takewhile(names.__contains__, self.waiting[1:])
        rest = tuple(_found_places(deploy.done(self.position), following))
        return DeployAll((deploy, *rest)) if rest else deploy

    def refusal(self, action: Action) -> str:
        match action:
            case Deploy():
                return self.unit_refusal(action.unit) or deploy_refusal(self.position, action)
            case DeployAll():
                return self._of_all(action)
            case Wait():
                has_room = action.unit in self.units and self.usual(action.unit)
                return (
                    f"{action.unit} has room, and must deploy."
                    if has_room
                    else self.unit_refusal(action.unit)
                )
            case Pass():
                return "Each unit that has room must deploy."
        return super().refusal(action)

    def _of_all(self, action: DeployAll) -> str:
        position = self.position
        for deploy in action.units:
            if deploy.unit not in self.waiting or position.unit(deploy.unit).is_placed:
                return f"{deploy.unit} is not waiting to be deployed."
            if refusal := deploy_refusal(position, deploy):
                return refusal
            position = deploy.done(position)
        return "" if action.units else "There is no room for any of them."

    def options(self) -> Iterator[Action]:
        return (each for each in super().options() if not isinstance(each, Pass))

    def options_of(self, name: str) -> Iterator[Action]:
        yield self.usual(name) or Wait(name)
