"""An open table, and a unit on it: models with a size, a height and a move."""

from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from ....geometry.table.shapes import Body
from ...maps.table.bases import Footprint, OnBases
from ...maps.table.scenario import TableScenario
from ...maps.table.terrain import Piece, PieceKind
from ...model.lengths import Breadth, Length, split_list
from ...model.reason import counted
from ...model.scalars import WHOLE, Flag
from ...model.scenario import MAX_LIMIT
from ...model.unit import Unit
from ...model.value import AtMost, OrderedValue
from .rule_set import KindRules, OpenRules

MAX_RANGES = 12


def _listed(typed: object) -> object:
    return (
        split_list(typed) if isinstance(typed, str) else [typed] if isinstance(typed, int | float) else typed
    )


Ranges = Annotated[tuple[Breadth, ...], AtMost(MAX_RANGES), BeforeValidator(_listed)]


class OpenUnit(OnBases, OrderedValue):
    """Its base, height and move default to the rule set's."""

    FIRST_KEYS: ClassVar = (*Unit.model_fields, "points")
    LAST_KEYS: ClassVar = ("bases",)
    WORTH: ClassVar[str] = "points"
    LIMIT_STEP: ClassVar[int] = 250

    points: Annotated[int, Field(ge=0, le=MAX_LIMIT), WHOLE] | None = None
    height: Breadth | None = None
    elevation: Length = 0  # above what it stands on, as on an upper floor
    move: Length | None = None
    flies: Flag = False  # over closed terrain and enemies
    ranges: Ranges = ()
    notes: str = ""

    @property
    def worth(self) -> int | None:
        return self.points

    @property
    def summary(self) -> str:
        return counted(len(self.bases), "model")

    @property
    def cost(self) -> tuple[float, str]:
        return len(self.bases), "models"


class OpenScenario(TableScenario[OpenUnit, OpenRules]):
    UNIT: ClassVar = OpenUnit
    RULES: ClassVar = OpenRules
    WALLS_HIDE: ClassVar[str] = "a usual model"

    def rules_for(self, piece: Piece) -> KindRules:
        return self.rules.terrain[piece.kind_key]

    def height_of(self, piece: Piece) -> float:
        return self.rules_for(piece).height if piece.height is None else piece.height

    def unit_height(self, unit: OpenUnit) -> float:
        return unit.height or self.rules.usual.height

    def move_of(self, unit: OpenUnit) -> float:
        return self.rules.usual.move if unit.move is None else unit.move

    def footprint_of(self, unit: OpenUnit) -> Footprint:
        return Footprint.of(unit.base or self.rules.usual.base, unit.hull)

    def bodies_of(self, unit: OpenUnit) -> tuple[Body, ...]:
        return tuple(map(self.footprint_of(unit).body_at, unit.bases))

    def blocks_sight(self, piece: Piece) -> bool:
        return self.height_of(piece) >= self.rules.usual.height

    def is_opaque(self, piece: Piece) -> bool:
        """A hill is solid too, but the models on it must see and be seen."""
        return self.rules_for(piece).solid and piece.kind is not PieceKind.HILL

    def blocks_movement(self, piece: Piece) -> bool:
        return piece.impassable or self.rules_for(piece).closed
