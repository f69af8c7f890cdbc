"""A playtest as data: the set-up, the seed, and for each round how it began and what was done."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Generic, NamedTuple, Self, TypeVar

from pydantic import Field

from ..model.lengths import Inches, Phrase
from ..model.scalars import WHOLE
from ..model.scenario import Unit
from ..model.value import Value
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


class RoundState(Value, Generic[U]):
    """All that a round takes over from those before it."""

    points: tuple[Count, ...]  # by side
    throws: Count = 0  # how many there have been, which is where the seeded dice have got to
    fates: dict[str, str] = {}  # of the units that are gone: DESTROYED, or the zone that each left by
    units: tuple[U, ...]  # the rest


class Round(NamedTuple):
    start: RoundState
    actions: tuple[Action, ...] = ()
    log: tuple[Entry, ...] = ()

    @property
    def chosen(self) -> list[int]:
        """The indexes of the actions that a player took. Each is one step of undo."""
        return [n for n, each in enumerate(self.actions) if not (isinstance(each, Throw) and each.automatic)]
