"""A playtest as data: the set-up, the seed, and for each round how it began and what was done."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Generic, NamedTuple, Self, TypeVar

from pydantic import Field

from ..model.lengths import Inches, Phrase
from ..model.scalars import WHOLE
from ..model.scenario import AnyScenario
from ..model.unit import Unit
from ..model.value import Value
from ..model.victory import simple_conditions
from .prompts import Action, Throw

U = TypeVar("U", bound=Unit)
Count = Annotated[int, Field(ge=0), WHOLE]


@dataclass(frozen=True)
class Entry:
    """A line of the log."""

    text: str
    depth: Annotated[int, Field(ge=0, le=3)]  # a round, a phase, an action, or a roll and what came of it
    side: Count | None = None
    parts: tuple[str | Inches, ...] = field(default=(), compare=False)  # of the text, if it has lengths

    @classmethod
    def of(cls, text: str, depth: int, side: int | None) -> Self:
        """On one line, whatever the names in it hold."""
        parts = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in Phrase(text).parts]
        has_lengths = any(isinstance(part, Inches) for part in parts)
        return cls(" ".join(text.split()), depth, side, tuple(parts) if has_lengths else ())

    @property
    def phrase(self) -> str:
        return Phrase(*self.parts) if self.parts else self.text


class MissionState(Value):
    """What has been done towards the mission. Objectives go by letter, and sides and events by number."""

    scanners: dict[str, tuple[Count, ...]] = {}
    carriers: dict[str, str] = {}  # the units that have objectives, or have left with them
    moved: dict[str, tuple[float, float]] = {}  # the points that objectives have been carried to
    settled: dict[Count, Count] = {}  # what each of `simple_conditions` had achieved at its turn
    happened: dict[Count, Count] = {}  # the round of each event

    def fault(self, setup: AnyScenario) -> str:
        """What it names that a set-up lacks."""
        letters = {each.letter for each in setup.objectives}
        if not {*self.scanners, *self.carriers, *self.moved} <= letters:
            return "an objective"
        if any(side >= len(setup.sides) for sides in self.scanners.values() for side in sides):
            return "a side"
        if not all(map(setup.find, self.carriers.values())):
            return "a unit"
        if any(setup.map.place_at(point) is None for point in self.moved.values()):
            return "a place"
        if any(number >= len(simple_conditions(setup)) for number in self.settled):
            return "a condition"
        return "an event" if any(number >= len(setup.events) for number in self.happened) else ""


class RoundState(Value, Generic[U]):
    """All that a round takes over from those before it."""

    points: tuple[Count, ...]  # by side
    throws: Count = 0  # how many there have been, which is where the seeded dice have got to
    fates: dict[str, str] = {}  # of the units that are gone: DESTROYED, or the zone that each left by
    mission: MissionState = MissionState()
    units: tuple[U, ...]  # the rest


class Round(NamedTuple):
    start: RoundState
    actions: tuple[Action, ...] = ()
    log: tuple[Entry, ...] = ()

    @property
    def chosen(self) -> list[int]:
        """The indexes of the actions that a player took. Each is one step of undo."""
        return [n for n, each in enumerate(self.actions) if not (isinstance(each, Throw) and each.automatic)]
