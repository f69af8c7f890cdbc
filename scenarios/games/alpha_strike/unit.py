"""A unit with a card, its state and its order. Its figures are one class, which is joined to each map's unit."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ....geometry.hex.lattice import Facing, Hex
from ...designs.card import SHUTDOWN, USUAL_SKILL, Card, Count, Hits, Structure
from ...designs.point_value import pv_at, pv_of
from ...maps.hex.places import Direction, Place
from ...maps.hex.scenario import OnHex
from ...maps.hex.terrain import MAX_LEVEL
from ...maps.table.bases import Bearing, OnOneBase
from ...model.errors import InvalidAt
from ...model.lengths import Length, Spot
from ...model.order import Order
from ...model.scalars import WHOLE, Flag, TextEnum
from ...model.unit import Unit, callsign_of
from ...model.value import OrderedValue

Levels = Annotated[int, Field(ge=0, le=MAX_LEVEL), WHOLE]


class Mode(TextEnum):
    STANDSTILL = "standstill"
    MINIMUM = "minimum"
    GROUND = "ground"
    JUMP = "jump"
    SPRINT = "sprint"
    IMMOBILE = "immobile"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"stand": "standstill", "walk": "ground", "jumped": "jump", "sprinted": "sprint"}


class AlphaStrikeOrder(Order):
    mode: Mode = Mode.GROUND


class TableOrder(AlphaStrikeOrder):
    FIRST_KEYS: ClassVar = ("to",)

    to: Spot | None = None
    facing: Bearing | None = None  # by default toward its target, or else the way that it goes
    end_elevation: Length | None = None  # of a flier; 0 lands it

    @property
    def moves(self) -> bool:
        return (self.to, self.facing, self.end_elevation) != (None, None, None)


class HexOrder(AlphaStrikeOrder):
    FIRST_KEYS: ClassVar = ("to",)

    to: Place | None = None
    facing: Direction | None = None
    end_elevation: Levels | None = None

    @property
    def moves(self) -> bool:
        return (self.to, self.facing, self.end_elevation) != (None, None, None)


class AlphaStrikeUnit(Unit, OrderedValue):
    WORTH: ClassVar = "PV"
    COSTS_ADD_UP: ClassVar = False
    CREW: ClassVar = ("pilot",)
    SKILLS: ClassVar = ("skill",)
    WORST_SKILL: ClassVar = 8
    LIMIT_STEP: ClassVar = 25
    GROUP: ClassVar = "lance"
    FIRST_KEYS: ClassVar = (*Unit.model_fields, "lance", "at", "facing", "elevation")
    LAST_KEYS: ClassVar = ("card", "order")

    lance: str = ""
    design: str = ""  # the name on its card, where that is not its own
    pilot: str = ""
    skill: Annotated[int, Field(ge=0, le=8), WHOLE] = USUAL_SKILL
    heat: Annotated[int, Field(ge=0, le=SHUTDOWN), WHOLE] = 0
    moved: Mode = Mode.GROUND
    fired: Flag = False  # of a spotter: it also attacks this turn
    spotting: Flag = False  # of an attacker: it also spots this turn
    armour: Count | None = None  # what it has left; by default all that its card has
    structure: Structure | None = None
    hits: Hits = Field(default_factory=Hits)
    card: Card

    @model_validator(mode="after")
    def _fits_its_card(self) -> Self:
        for key in ("armour", "structure"):
            if (getattr(self, key) or 0) > (most := getattr(self.card, key)):
                raise InvalidAt(f"'{key}' is what the unit has left, and its card has only {most}", key)
        if self.heat and not self.card.type.is_mech:
            raise InvalidAt("only a 'Mech has heat", "heat")
        return self

    @property
    def worth(self) -> int | None:
        pv = pv_of(self.card)
        return None if pv is None else pv_at(pv, self.skill)

    @property
    def callsign(self) -> str:
        return callsign_of(self.name, self.design)

    @property
    def armour_left(self) -> int:
        return self.card.armour if self.armour is None else self.armour

    @property
    def structure_left(self) -> int:
        return self.card.structure if self.structure is None else self.structure

    @property
    def is_damaged(self) -> bool:
        whole = self.card.armour + self.card.structure
        return self.armour_left + self.structure_left < whole or any(value for _, value in self.hits)

    @property
    def summary(self) -> str:
        return f"{self.card.type} {self.card.move}, damage {self.card.damage}, skill {self.skill}"

    @property
    def cost(self) -> tuple[float, str]:
        return self.card.size, "size"


class TableUnit(AlphaStrikeUnit, OnOneBase):
    elevation: Length | None = None  # of a unit that flies, above what is beneath it
    order: TableOrder | None = None


class HexUnit(AlphaStrikeUnit, OnHex):
    order: HexOrder | None = None

    @property
    def named_hexes(self) -> tuple[Hex, ...]:
        return (self.order.to,) if self.order and self.order.to else ()

    def carried(self, place: Callable[[Hex], Hex | None], side: Callable[[Facing], Facing]) -> Self:
        unit, order = super().carried(place, side), self.order
        if order is None:
            return unit
        if order.to and not place(order.to):
            return unit.with_order(HexOrder(target=order.target))
        facing = None if order.facing is None else side(order.facing)
        return unit.with_order(order.replace(to=order.to and place(order.to), facing=facing))
