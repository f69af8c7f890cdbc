"""A game of Alpha Strike, on a table or on hexes."""

from collections.abc import Mapping
from statistics import median
from typing import ClassVar, Self

from ....geometry.table.shapes import Body
from ...maps.hex.scenario import HexScenario
from ...maps.table.bases import Footprint
from ...maps.table.scenario import TableScenario
from ...maps.table.terrain import Piece, PieceKind
from ...model.map import Deployment
from .rule_set import AlphaStrikeRules
from .unit import HexUnit, TableUnit

_SOLID = (PieceKind.BUILDING, PieceKind.HILL, PieceKind.LOW_WALL, PieceKind.HIGH_WALL)
_BUILDING_SCALE = 0.5  # of the heights that the generator gives, which suit larger models


def _size(piece: Piece) -> float:
    """Rounded, so that the twins of a symmetric table have the same."""
    return round(piece.area.area, 2)


class AlphaStrikeOnTable(TableScenario[TableUnit, AlphaStrikeRules]):
    UNIT: ClassVar = TableUnit
    RULES: ClassVar = AlphaStrikeRules
    WALLS_HIDE: ClassVar = "a 'Mech"

    def height_of(self, piece: Piece) -> float:
        return self.rules.table.height_of(piece)

    def depth_of(self, piece: Piece) -> float | None:
        return self.rules.table.depth_of(piece) if piece.kind is PieceKind.RIVER else None

    def bodies_of(self, unit: TableUnit) -> tuple[Body, ...]:
        return (Body.disc(unit.at, (unit.base or self.rules.table.base) / 2),) if unit.at else ()

    def footprint_of(self, unit: TableUnit) -> Footprint:
        across = unit.base or self.rules.table.base
        return Footprint((across, across), True)

    def blocks_sight(self, piece: Piece) -> bool:
        return piece.kind in _SOLID and self.height_of(piece) >= self.rules.table.mech_height

    def blocks_movement(self, piece: Piece) -> bool:
        return piece.impassable

    def deployments(self) -> Mapping[str, Deployment]:
        return self.map.deployments(self.rules.turn.deploy_within)

    def to_scale(self) -> Self:
        """Tall buildings are lowered. The smaller hills are a step for any unit, and the larger only for a 'Mech."""
        moves, pieces = self.rules.table.moves, self.map.pieces
        usual = median([_size(piece) for piece in pieces if piece.kind is PieceKind.HILL] or [0])

        def fitted(piece: Piece) -> Piece:
            if piece.kind is PieceKind.HILL:
                return piece.replace(height=moves.mech_step if _size(piece) >= usual else moves.step)
            return piece.replace(height=piece.height * _BUILDING_SCALE) if piece.height else piece

        return self.with_pieces(map(fitted, pieces))


class AlphaStrikeOnHexes(HexScenario[HexUnit, AlphaStrikeRules]):
    UNIT: ClassVar = HexUnit
    RULES: ClassVar = AlphaStrikeRules


AlphaStrikeScenario = AlphaStrikeOnTable | AlphaStrikeOnHexes
