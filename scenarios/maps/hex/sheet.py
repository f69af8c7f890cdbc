"""A bought mapsheet as it lies in a map, and the numbers that are printed on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from ....geometry.hex.lattice import Hex
from ....geometry.hex.transforms import Motion, Size
from ...model.errors import InvalidAt
from ...model.scalars import WHOLE, Flag, Name
from ...model.value import Value
from .places import MAX_SIDE, Place, hex_label

USUAL_SIZE = 16, 17
MAX_SHEETS = 1000


def read_size(value: object) -> object:
    return value.lower().replace("x", " ").replace(",", " ").split() if isinstance(value, str) else value


_Side = Annotated[int, Field(ge=1, le=MAX_SIDE), WHOLE]


class Mapsheet(Value):
    """A block of the map's columns and rows. It is less than the whole paper once the map has been cut down."""

    name: Name
    at: Place = Field(default=Hex(0, 0), description="The map's hex in the sheet's north-west corner")
    size: Annotated[tuple[_Side, _Side], BeforeValidator(read_size)] = USUAL_SIZE
    turned: Flag = Field(default=False, description="Whether it lies with its top to the south")
    first: Place = Field(default=Hex(0, 0), description="The lowest printed number that is on the map")

    @model_validator(mode="after")
    def _fits_the_grid(self) -> Self:
        """Every second column is half a hex lower, on the paper as on the map."""
        if (self.at.x + self.number(self.at).x) % 2 != self.turned:
            raise InvalidAt(f"the columns of '{self.name}' do not mesh with the map's; move it by one", "at")
        return self

    @property
    def last(self) -> Hex:
        """The map's hex in its south-east corner."""
        return Hex(self.at.x + self.size[0] - 1, self.at.y + self.size[1] - 1)

    @property
    def block(self) -> tuple[slice, slice]:
        """Its part of an array that is indexed [x, y]."""
        return slice(self.at.x, self.last.x + 1), slice(self.at.y, self.last.y + 1)

    def covers(self, at: Hex) -> bool:
        return 0 <= at.x - self.at.x < self.size[0] and 0 <= at.y - self.at.y < self.size[1]

    def overlaps(self, other: "Mapsheet") -> bool:
        return self.covers(corner := Hex(*map(max, self.at, other.at))) and other.covers(corner)

    def number(self, at: Hex) -> Hex:
        """What is printed in one of the map's hexes."""
        x, y = (
            (self.last.x - at.x, self.last.y - at.y) if self.turned else (at.x - self.at.x, at.y - self.at.y)
        )
        return Hex(self.first.x + x, self.first.y + y)

    def moved(self, motion: Motion, size: Size) -> "Mapsheet | None":
        """What is left of it on a map of some size. None if nothing is, or if its rows are no longer rows."""
        if not keeps_sheets(motion):
            return None
        one, other = motion(self.at), motion(self.last)
        corner = Hex(*map(min, one, other))
        at = Hex(max(0, corner.x), max(0, corner.y))
        last = Hex(*(min(side - 1, max(a, b)) for a, b, side in zip(one, other, size, strict=True)))
        if last.x < at.x or last.y < at.y:
            return None
        whole = self.replace(at=corner, turned=self.turned != (motion.turns == 3))
        first = whole.number(last if whole.turned else at)
        return whole.replace(at=at, size=(last.x - at.x + 1, last.y - at.y + 1), first=first)


def keeps_sheets(motion: Motion) -> bool:
    """Paper cannot be mirrored, and it is only kept square to the map."""
    return not motion.mirrored and motion.turns % 3 == 0 and motion(Hex(0, 0)).y == motion(Hex(1, 0)).y


def in_reading_order(sheets: Iterable[Mapsheet]) -> tuple[Mapsheet, ...]:
    return tuple(sorted(sheets, key=lambda sheet: (sheet.at.y, sheet.at.x)))


def titled(sheets: Sequence[Mapsheet]) -> dict[Mapsheet, str]:
    """Their names, with those that are the same told apart."""
    counts, seen, titles = Counter(sheet.name for sheet in sheets), Counter[str](), {}
    for sheet in sheets:
        seen[sheet.name] += 1
        titles[sheet] = f"{sheet.name} (copy {seen[sheet.name]})" if counts[sheet.name] > 1 else sheet.name
    return titles


def check_sheets(sheets: Sequence[Mapsheet], size: Size) -> None:
    for number, sheet in enumerate(sheets):
        if sheet.last.x >= size[0] or sheet.last.y >= size[1]:
            beyond = f"'{sheet.name}' reaches to {hex_label(sheet.last)}, off the {size[0]} x {size[1]} map"
            raise InvalidAt(f"{beyond}; change its 'at' or 'size'", "sheets", number)
        if other := next(filter(sheet.overlaps, sheets[:number]), None):
            raise InvalidAt(f"'{sheet.name}' overlaps '{other.name}'; change its 'at'", "sheets", number)
