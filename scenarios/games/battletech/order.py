"""A unit's order on hexes. Its keys are those of a question about a path."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ....geometry.hex.lattice import Facing, Hex
from ...designs.machine import MoveMode
from ...maps.hex.places import Direction, Place
from ...maps.hex.terrain import MAX_LEVEL
from ...model.errors import InvalidAt
from ...model.order import Order
from ...model.scalars import TextEnum, read_whole
from ...model.value import AtMost, normalise

LANDED = "landed"
MAX_WAYPOINTS = 100


class Buildings(TextEnum):
    """What a 'Mech or a vehicle does about them."""

    OVER = "over"
    ENTER = "enter"


def read_height(given: object) -> int | Literal["landed"]:
    try:
        return LANDED if normalise(given) == LANDED else read_whole(given)
    except ValueError:
        raise ValueError(f"should be a whole number or '{LANDED}', not '{given}'") from None


_Elevation = Annotated[int, Field(ge=-MAX_LEVEL, le=MAX_LEVEL)]
_SPLIT = BeforeValidator(lambda hexes: hexes.split() if isinstance(hexes, str) else hexes)


class BattleTechOrder(Order):
    LAST_KEYS: ClassVar = ("target", "building")

    to: Place | None = None  # by default its own hex
    mode: MoveMode = MoveMode.WALK
    facing: Direction | None = None  # by default the cheapest
    via: Annotated[tuple[Place, ...], AtMost(MAX_WAYPOINTS), _SPLIT] = ()
    end_elevation: Annotated[_Elevation | Literal["landed"], BeforeValidator(read_height)] | None = None
    buildings: Buildings | None = None  # by default it enters them only if it starts in one
    building: Place | None = None  # a hex to fire at, in place of a target

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.target and self.building:
            raise InvalidAt("an order has a 'target' or a 'building' to fire at, not both", "building")
        return self

    @property
    def moves(self) -> bool:
        return bool(self.to or self.via) or self.facing is not None or self.end_elevation is not None

    @property
    def enters(self) -> bool | None:
        return None if self.buildings is None else self.buildings is Buildings.ENTER

    @property
    def aim(self) -> str | Hex | None:
        return self.building or self.target or None

    def aimed_at(self, aim: str | Hex | None) -> Self:
        if isinstance(aim, Hex):
            return self.replace(target="", building=aim)
        return self.replace(target=aim or "", building=None)

    def without_target(self) -> Self:
        return self.aimed_at(None)

    def carried(self, place: Callable[[Hex], Hex | None], side: Callable[[Facing], Facing]) -> Self:
        """Onto a map that is resized, turned or mirrored. A move that loses any of its hexes is dropped."""
        to, via = self.to and place(self.to), tuple(filter(None, map(place, self.via)))
        order = self.replace(building=self.building and place(self.building))
        if (self.to and not to) or len(via) < len(self.via):
            return type(self)().aimed_at(order.aim)
        return order.replace(to=to, via=via, facing=None if self.facing is None else side(self.facing))

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """All that it names."""
        return tuple(filter(None, (*self.via, self.to, self.building)))
