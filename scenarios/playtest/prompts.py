"""What a game of either kind can stop and ask for. Each prompt knows which answers are legal, and why not the rest."""

import re
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, with_config

from ..model.errors import ScenarioError
from ..model.reason import counted
from ..model.scenario import AnyScenario

T = TypeVar("T")
S = TypeVar("S", bound=AnyScenario)


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Action:
    """An answer to a prompt. Saved games hold it and its fields by name, so renaming one changes their format."""


@dataclass(frozen=True)
class Continue(Action):
    """Goes on, where there is nothing to choose."""


@dataclass(frozen=True)
class Pass(Action):
    """The side's remaining units do nothing in this phase."""


@dataclass(frozen=True)
class Leave(Action):
    zone: str


@dataclass(frozen=True)
class Stay(Action):
    """A unit in an exit zone does not leave."""


@dataclass(frozen=True)
class Reveal(Action):
    """A hidden unit shows itself, which does not use up its side's turn."""

    unit: str


@dataclass(frozen=True)
class PickUp(Action):
    """A unit takes up an objective, to carry it."""

    unit: str


@dataclass(frozen=True)
class Throw(Action):
    faces: tuple[int, ...] | None = None  # as rolled on a real table; None leaves it to the seeded dice
    automatic: bool = False  # no player was asked


@dataclass(frozen=True)
class Resume(Action):
    """No answer, but a round's first action: it takes the round up where other rules left it. A game adds the fields."""


@dataclass(frozen=True)
class Prompt:
    side: int | None  # whose turn it is
    text: str

    def refusal(self, action: Action) -> str:
        """Empty for a legal action."""
        return f"Not now. {self.text}"

    def options(self) -> Iterator[Action]:
        """Every legal choice, or a sample where the choice is a place on a table. There can be very many."""
        return iter(())


Script = Generator[Prompt, Any, T]  # a part of the turn sequence, which is sent the answer to each prompt


class Over(Prompt):
    def refusal(self, action: Action) -> str:
        return "The game is over."


@dataclass(frozen=True)
class Choosing(Prompt):
    labels: Mapping[Action, str]  # the words for each choice

    def refusal(self, action: Action) -> str:
        return "" if action in self.labels else super().refusal(action)

    def options(self) -> Iterator[Action]:
        return iter(self.labels)


@dataclass(frozen=True)
class Rolling(Prompt):
    count: int
    sides: int
    summed: bool  # only the total matters

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Throw):
            return super().refusal(action)
        if (faces := action.faces) is None:
            return ""
        if self.summed and len(faces) == 1:
            least, most, total = self.count, self.count * self.sides, faces[0]
            return "" if least <= total <= most else f"The total is from {least} to {most}, not {total}."
        if len(faces) != self.count:
            return f"Give {counted(self.count, 'die', 'dice')}, not {len(faces)}."
        wrong = [face for face in faces if not 1 <= face <= self.sides]
        return f"A die shows 1 to {self.sides}, not {wrong[0]}." if wrong else ""

    def options(self) -> Iterator[Action]:
        yield Throw()  # how the dice fall is no choice

    def read(self, text: str) -> Throw:
        """Figures with anything between them; or, where each is one digit, with nothing."""
        if not re.fullmatch(r"[\s,;+]*([0-9]{1,400}([\s,;+]+|$))+", text):
            raise ScenarioError("Type the dice as figures, such as 3 5.")
        figures = re.findall("[0-9]+", text)
        run_together = self.sides < 10 and not self.summed
        return Throw(tuple(map(int, "".join(figures) if run_together else figures)))


@dataclass(frozen=True)
class Acting(Prompt, Generic[S]):
    """A side acts with one of its units. The other units on the map each have their reason."""

    position: S
    units: tuple[str, ...]
    reasons: Mapping[str, str]

    @property
    def hidden(self) -> list[str]:
        """The side's units that could be revealed."""
        assert self.side is not None
        own = self.position.sides[self.side].units
        return [unit.name for unit in own if unit.hidden and unit.arrives == 1 and unit.is_placed]

    def unit_refusal(self, name: str) -> str:
        """Empty for a unit that may act."""
        return "" if name in self.units else self.reasons.get(name, f"{name} is not in play.")

    def refusal(self, action: Action) -> str:
        if isinstance(action, Reveal):
            return "" if action.unit in self.hidden else f"{action.unit} is no hidden unit of this side."
        return "" if isinstance(action, Pass) else super().refusal(action)

    def options(self) -> Iterator[Action]:
        yield Pass()
        yield from map(Reveal, self.hidden)
        for name in self.units:
            yield from self.options_of(name)

    def options_of(self, name: str) -> Iterator[Action]:
        """What one of `units` may do."""
        raise NotImplementedError
