"""What is loaded in the tools for tables."""

from ....scenarios.editing.formations import Formation
from ....scenarios.model.table import Piece, PieceKind
from ....scenarios.model.table_unit import profiles
from ..kit import Kit


class TableKit(Kit):
    def __init__(self) -> None:
        super().__init__(next(iter(profiles())))
        self.kind = PieceKind.BUILDING
        self.own: Piece | None = None  # one of the user's pieces, for the stamp
        self.formation = Formation.RANKS
