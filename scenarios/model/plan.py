"""What turns a map with units into a scenario: zones, objectives, victory conditions and notes on the map."""

from typing import Annotated, ClassVar, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from .errors import InvalidAt
from .picture import Picture
from .scalars import NUMBER, WHOLE, Flag, Name, TextEnum
from .value import Value

P = TypeVar("P")  # a place: a hex, or a point on a table

MAX_TURN = 999
Turn = Annotated[int, Field(ge=1, le=MAX_TURN), WHOLE]
_Figure = Annotated[float, Field(ge=-100_000, le=100_000), NUMBER]
Names = Annotated[
    tuple[Name, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
]


class Edge(TextEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        sides = {"top": "north", "right": "east", "bottom": "south", "left": "west"}
        return sides | {edge[0]: edge.value for edge in cls}


class ZoneKind(TextEnum):
    DEPLOYMENT = "deployment"
    EXIT = "exit"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"deploy": "deployment"}


class Zone(Value):
    """A strip along an `edge`, or else the area that each kind of map has its own key for."""

    AREA_KEY: ClassVar[str]

    name: Name
    kind: ZoneKind = ZoneKind.DEPLOYMENT
    side: str = ""  # by name; empty for every side
    edge: Edge | None = None


class Objective(Value, Generic[P]):
    letter: Annotated[Name, Field(max_length=3)]
    name: str = ""
    at: P
    points: Annotated[int, Field(ge=0, le=9999), WHOLE] = 1

    @property
    def title(self) -> str:
        return f"{self.letter} ({self.name})" if self.name else self.letter


class Label(Value, Generic[P]):
    """Text at a place; with `to`, an arrow from there."""

    text: str = ""
    at: P
    to: P | None = None
    side: str = ""  # whose secret it is, by name; empty for a label that all may see

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not self.text.strip() and self.to is None:
            raise InvalidAt("a label needs 'text', or 'to' for an arrow")
        return self


class Goal(TextEnum):
    DESTROY = "destroy"
    HOLD = "hold"
    EXIT = "exit"
    SURVIVE = "survive"


class Condition(Value):
    """A side wins by meeting any one of its conditions. It names things, and a name that is gone is a problem."""

    side: Name
    goal: Goal
    units: Names = ()  # by default all the enemy's, to destroy, or else all its own
    objectives: Names = ()  # to hold, by letter; by default all
    zone: str = ""  # to exit by
    count: Annotated[int, Field(ge=1, le=9999), WHOLE] | None = None  # how many of them; by default all
    turn: Turn | None = None  # by when, or for hold and survive at the end of which; by default the last

    @model_validator(mode="after")
    def _fits_its_goal(self) -> Self:
        if self.goal is Goal.EXIT and not self.zone:
            raise InvalidAt("to exit, a condition needs a 'zone'", "goal")
        holds = self.goal is Goal.HOLD
        for key, fits in (("zone", self.goal is Goal.EXIT), ("objectives", holds), ("units", not holds)):
            if getattr(self, key) and not fits:
                raise InvalidAt(f"'{key}' does not go with the goal '{self.goal}'", key)
        return self


class Tracing(Value):
    """A photo or scan to trace over. Its lengths are inches on a table, and hex heights on a hex map."""

    at: tuple[_Figure, _Figure]  # its centre, from the map's top left
    width: Annotated[float, Field(gt=0, le=100_000), NUMBER]
    angle: _Figure = 0  # degrees, clockwise
    mirrored: Flag = False  # left to right, before it is turned
    opacity: Annotated[float, Field(ge=0, le=1), NUMBER] = 0.5
    locked: Flag = False
    backdrop: Flag = False  # on a table, it lies under the pieces
    picture: Picture
