"""The chapter of the rule set that holds only on a table."""

from typing import Annotated, Literal

from pydantic import Field

from ...maps.table.terrain import Piece, PieceKind
from ...model.lengths import Breadth, Length
from ...model.rule_set import RulePart
from ...model.scalars import NUMBER, TextEnum

_Share = Annotated[float, Field(ge=0, le=1), NUMBER]
_Extra = Annotated[float, Field(ge=0, le=10), NUMBER]


class Surface(TextEnum):
    WOODS = "woods"
    ROUGH = "rough"
    RUBBLE = "rubble"


class SightRules(RulePart):
    blocked_under: _Share
    cover_up_to: _Share
    woods_block: Breadth
    woods_near: Length


class MoveRules(RulePart):
    counts_as: dict[PieceKind, Surface]
    extra: dict[Surface, _Extra]
    free_for_infantry: tuple[Surface, ...]
    closed: dict[Surface, tuple[Literal["t", "w", "h", "g", "f", "m"], ...]]
    shallow: Length
    shallow_water: _Extra
    deep_water: _Extra
    amphibious: _Extra
    off_road: _Extra
    road_bonus: Length
    mech_climb: _Extra
    mech_step: Length
    climb: _Extra
    step: Length
    mountain_step: Length
    air_climb: _Extra
    jump_height: Annotated[float, Field(ge=0, le=4), NUMBER]


class TableRules(RulePart):
    base: Breadth
    mech_height: Breadth
    other_height: Breadth
    heights: dict[PieceKind, Length]
    depth: Length
    elevations: dict[Literal["v", "g"], Length]
    arc: Annotated[float, Field(gt=0, le=360), NUMBER] | None = None
    sight: SightRules
    moves: MoveRules

    def height_of(self, piece: Piece) -> float:
        if piece.kind is PieceKind.RIVER:  # whose own height is its depth
            return 0
        return self.heights[piece.kind] if piece.given_height is None else piece.given_height

    def depth_of(self, river: Piece) -> float:
        return self.depth if river.given_height is None else river.given_height
