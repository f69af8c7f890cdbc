"""Hexes and facings as people type them, and the zones and marks that lie on hexes."""

import re
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from ....geometry.hex.lattice import Facing, Hex
from ...files.tree import MAX_HEXES
from ...model.errors import InvalidAt
from ...model.plan import Label, Objective, Zone
from ...model.scalars import WHOLE, shown
from ...model.value import AtMost, normalise

MAX_SIDE = 999  # columns or rows
_HEX = re.compile(r"(\d{1,4})\s*,\s*(\d{1,4})|(\d\d?)(\d\d)")
_INDEXES = {text: n - 1 for n in range(1, MAX_SIDE + 1) for text in (str(n), f"{n:02}")}


def read_hex(value: object) -> Hex:
    """Takes `0304`, `3,4` and `[3, 4]`; also `304`, as a spreadsheet or JSON leaves it."""
    if isinstance(value, Hex):
        return value
    if type(value) is str:  # as a saved file has it, thousands of times
        column, comma, row = value.partition(",")
        x, y = _INDEXES.get(column if comma else value[:-2]), _INDEXES.get(row if comma else value[-2:])
        if x is not None and y is not None and (comma or len(value) == 4):
            return Hex(x, y)
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    match = _HEX.fullmatch(text.strip())
    if match is None:
        raise ValueError(f"{shown(value)} is not a hex; write column and row as 0304 or 3,4")
    column, row = int(match[1] or match[3]), int(match[2] or match[4])
    if not (1 <= column <= MAX_SIDE and 1 <= row <= MAX_SIDE):
        raise ValueError(f"{shown(value)} is not a hex; columns and rows count from 01 to {MAX_SIDE}")
    return Hex(column - 1, row - 1)


def hex_label(at: Hex, comma: bool = False) -> str:
    column, row = at.x + 1, at.y + 1
    return f"{column},{row}" if comma or max(column, row) > 99 else f"{column:02}{row:02}"


def read_facing(value: object) -> Facing:
    if isinstance(value, Facing):
        return value
    letters = normalise(value).replace(" ", "")
    for word in ("north", "south", "east", "west"):
        letters = letters.replace(word, word[0])
    if letters.upper() not in Facing.__members__:
        raise ValueError(f"{shown(value)} is not a facing; use N, NE, SE, S, SW or NW")
    return Facing[letters.upper()]


Place = Annotated[
    Hex,
    PlainValidator(read_hex),
    # The context says whether the map is large enough to need the comma form throughout.
    PlainSerializer(lambda at, info: hex_label(at, bool(info.context and info.context.get("comma")))),
    WithJsonSchema({"type": ["string", "integer", "array"], "description": "A hex: 0304, 3,4 or [3, 4]"}),
]
Direction = Annotated[
    Facing,
    PlainValidator(read_facing),
    PlainSerializer(lambda facing: facing.name),
    WithJsonSchema({"enum": list(Facing.__members__)}),
]
_SPLIT = BeforeValidator(lambda hexes: hexes.split() if isinstance(hexes, str) else hexes)
Hexes = Annotated[tuple[Place, ...], AtMost(MAX_HEXES), _SPLIT]


class HexZone(Zone):
    AREA_KEY: ClassVar = "hexes"

    depth: Annotated[int, Field(ge=1, le=MAX_SIDE), WHOLE] = 3  # of an edge strip, in rows or columns
    hexes: Hexes = ()

    @model_validator(mode="after")
    def _is_a_strip_or_hexes(self) -> Self:
        if self.edge and self.hexes:
            raise InvalidAt("a zone has an 'edge' or 'hexes', not both", "hexes")
        return self


class HexObjective(Objective[Place]):
    radius: Annotated[int, Field(ge=0, le=30), WHOLE] = 0  # hexes around its own


class HexLabel(Label[Place]):
    pass
