"""What turns a map with units into a scenario: zones, objectives and notes on the map."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Generic, Self, TypeVar

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from .errors import InvalidAt
from .picture import Picture
from .scalars import NUMBER, WHOLE, Flag, Name, TextEnum, read_whole
from .value import AtMost, Value, normalise

P = TypeVar("P")  # a place: a hex, or a point on a table

MAX_BENDS = 50
MAX_TURN = 999
Turn = Annotated[int, Field(ge=1, le=MAX_TURN), WHOLE]
ON_EVENT = MAX_TURN + 1  # the turn of arrival of a unit that only an event brings on
EVENT = "event"  # as a file says that


def _read_arrival(value: object) -> int:
    if value == ON_EVENT or normalise(value) in (EVENT, "on event", "on an event"):
        return ON_EVENT
    if not 1 <= (turn := read_whole(value)) <= MAX_TURN:
        raise ValueError(f"should be a turn from 1 to {MAX_TURN}, or {EVENT}, not {turn}")
    return turn


Arrival = Annotated[
    int,
    PlainValidator(_read_arrival),
    PlainSerializer(lambda turn: EVENT if turn == ON_EVENT else turn),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1, "maximum": MAX_TURN}, {"const": EVENT}]}),
]
_Figure = Annotated[float, Field(ge=-100_000, le=100_000), NUMBER]


class Edge(TextEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        sides = {"top": "north", "right": "east", "bottom": "south", "left": "west"}
        return sides | {edge[0]: edge.value for edge in cls}

    @property
    def opposite(self) -> "Edge":
        edges = list(Edge)
        return edges[edges.index(self) - 2]


class ZoneKind(TextEnum):
    DEPLOYMENT = "deployment"
    EXIT = "exit"
    SCORING = "scoring"  # it is there only for goals to name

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
    via: Annotated[tuple[P, ...], AtMost(MAX_BENDS)] = ()  # where the arrow bends
    side: str = ""  # whose secret it is, by name; empty for a label that all may see

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not self.text.strip() and self.to is None:
            raise InvalidAt("a label needs 'text', or 'to' for an arrow")
        if self.via and self.to is None:
            raise InvalidAt("only an arrow has bends; give it 'to'", "via")
        return self

    @property
    def way(self) -> tuple[P, ...]:
        """The places that it goes through, from `at`."""
        return (self.at,) if self.to is None else (self.at, *self.via, self.to)

    def along(self, way: Sequence[P]) -> Self:
        return self.replace(at=way[0], via=tuple(way[1:-1]), to=way[-1] if len(way) > 1 else None)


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
