"""The shape of a rule set for tables. `resources/warpath/warpath.yaml` explains each figure."""

from typing import Annotated, ClassVar

from pydantic import Field

from ....resources import FOLDER
from ...maps.table.house_kinds import TableRuleSet, TerrainRules
from ...maps.table.terrain import Piece
from ...model.lengths import Breadth, Length, Size
from ...model.rule_set import RulePart
from ...model.scalars import NUMBER, WHOLE, Flag, TextEnum
from ...model.value import AtMost
from .unit import Fire, Roll, Speed, UnitType

_Modifier = Annotated[int, Field(ge=-8, le=8), WHOLE]
Types = tuple[UnitType, ...]


class KindRules(TerrainRules):
    height: Length  # pyright: ignore[reportIncompatibleVariableOverride, reportGeneralTypeIssues]
    difficult: Types
    closed: Types
    covers: Types
    armour: _Modifier


class TypeRules(RulePart):
    base: Breadth
    hull: Size
    uses_hull: Flag
    height: Length
    speed: Speed


class SightRules(RulePart):
    woods_depth: Length
    overlook: Length


class MovementRules(RulePart):
    enemy_gap: Length
    link: Length
    spread: Length
    road_bonus: Speed
    road_users: Types
    anti_grav: Length
    strider: Length
    bases_per_square_inch: Annotated[float, Field(gt=0, le=100), NUMBER]


class TokenNeeded(TextEnum):
    ALWAYS = "always"
    UNSEEN = "unseen"
    NEVER = "never"


class ShootingRules(RulePart):
    cover: _Modifier
    stealthy: _Modifier
    pinned: _Modifier
    absorbed: Annotated[int, Field(ge=1, le=20), WHOLE]
    indirect_hit: Roll
    indirect_needs_overwatch: TokenNeeded
    primary_splits: Types
    secondary_splits: Types


class BlastRules(RulePart):
    template: Annotated[Breadth, Field(le=24)]
    scatter: Annotated[tuple[Length, ...], AtMost(20, least=1)]
    first_scatters: Flag
    rolls_to_hit: Flag


class WarpathRules(TableRuleSet):
    BUILT_IN: ClassVar = ("warpath", "warpath-preview")
    FOLDER: ClassVar = FOLDER / "warpath"

    terrain: dict[str, KindRules]  # pyright: ignore[reportIncompatibleVariableOverride, reportGeneralTypeIssues]
    types: dict[UnitType, TypeRules]
    sight: SightRules
    movement: MovementRules
    shooting: ShootingRules
    blast: dict[Fire, BlastRules]
    nerve: Roll

    def for_piece(self, piece: Piece) -> KindRules:
        usual = self.terrain[piece.kind_key]
        return usual.replace(difficult=(), closed=tuple(UnitType)) if piece.impassable else usual

    def height_of(self, piece: Piece) -> float:
        return self.terrain[piece.kind_key].height if piece.height is None else piece.height
