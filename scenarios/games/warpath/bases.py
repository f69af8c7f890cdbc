"""A unit's `bases`: their places, or only their number while the unit is not deployed."""

from typing import Annotated, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidatorFunctionWrapHandler,
    WrapSerializer,
    WrapValidator,
)

from ...maps.table.bases import MAX_BASES, Place, Places
from ...model.scalars import read_whole, shown


class Undeployed(tuple[Place, ...]):
    """So many bases, with no places. It is empty, so no rule finds them on the table."""

    number: int

    @classmethod
    def of(cls, number: int) -> Self:
        bases = cls()
        bases.number = number
        return bases

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Undeployed) and other.number == self.number

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.number)

    def __repr__(self) -> str:
        return f"Undeployed.of({self.number})"


def _read(value: object, read_places: ValidatorFunctionWrapHandler) -> tuple[Place, ...]:
    if isinstance(value, Undeployed):
        value = value.number
    if not isinstance(value, str | int | float):
        return read_places(value)
    try:
        number = read_whole(value)
    except ValueError:
        raise ValueError(
            f"expected how many bases, or a list of their places, but found {shown(value)}"
        ) from None
    if not 1 <= number <= MAX_BASES:
        raise ValueError(f"a unit has 1 to {MAX_BASES} bases, not {number}")
    return Undeployed.of(number)


def _write(bases: tuple[Place, ...], write_places: SerializerFunctionWrapHandler) -> object:
    return bases.number if isinstance(bases, Undeployed) else write_places(bases)


_Count = Annotated[int, Field(ge=1, le=MAX_BASES, description="How many, for a unit that is not deployed")]
Bases = Annotated[Places, WrapValidator(_read, Places | _Count), WrapSerializer(_write)]
