"""What is loaded in the tools for tables."""

from .....scenarios.games.warpath.formations import Formation
from .....scenarios.games.warpath.unit import profiles
from .....scenarios.maps.table.map import Piece, PieceKind
from ....workbench.tool_settings import ToolSettings


class TableToolSettings(ToolSettings):
    def __init__(self) -> None:
        super().__init__(next(iter(profiles())))
        self.kind = PieceKind.BUILDING
        self.own: Piece | None = None  # one of the user's pieces, for the stamp
        self.formation = Formation.RANKS
