"""The fairness report's measurements on an open table: those of sight."""

from collections.abc import Iterable

from ....geometry.table.shapes import Shape
from ...analysis.progress import Progress
from ...analysis.table_survey import Exposure, TableSurvey
from ...maps.table.terrain import PieceKind
from .scenario import OpenScenario, OpenUnit
from .view import exposure


class OpenSurvey(TableSurvey[OpenUnit]):
    MEASURES = "seen", "view", "cover", "high ground"
    NOTE = (
        f"{TableSurvey.NOTE} Sight is between models of the usual height, and cover is any piece with a height that is "
        "not a hill. An open table has no rules for fire or for turns, so those are not compared."
    )

    _scenario: OpenScenario

    def _exposure(self, radius: float, watching: Shape, most_watchers: int, progress: Progress) -> Exposure:
        return exposure(self._scenario, radius, watching, None, most_watchers, progress)

    def _covering(self) -> Iterable[Shape]:
        raised = (piece for piece in self._table.pieces if self._scenario.height_of(piece))
        return (piece.area for piece in raised if piece.kind is not PieceKind.HILL)
