"""Generates a table from the user's own pieces."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from ....scenarios.api import table_from
from ....scenarios.maps.table.generate.collection import MOST_OWNED
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.value import validate
from ....scenarios.registry import rules_like, scenario_on
from ...drawing.lettering import shortened
from ...widgets.controls import holding, label, row, scrolling, spin
from .art.painting import piece_picture
from .my_pieces import library_pieces
from .new_table import USUAL_SIZES, TableGenerator

_NONE_YET = (
    "you have no pieces of your own yet. Draw each one on any table at its true size, select it, "
    "and choose Map > Keep in My Pieces."
)


def _key(piece: Piece) -> str:
    """By which its number is remembered. Two pieces may share a name."""
    return f"{piece.title} {piece.area.area:.1f}"


class MyTerrainDialog(TableGenerator):
    def __init__(self, parent: QWidget, current: AnyScenario) -> None:
        """It starts from the size and the rules of the `current` scenario, if that is on a table."""
        super().__init__(parent, "Use My Terrain", ())
        is_table = isinstance(current, TableScenario)
        self._model = current if is_table else scenario_on(validate(Table, {"size": USUAL_SIZES[0]}))
        self.table_size.setCurrentText(" x ".join(f"{side:g}" for side in self._model.map.extent))
        self.rules.setCurrentText(self._model.rules.based_on)
        for field in (self.land_style, self.density, self.symmetric):
            self.form.setRowVisible(field, False)
        try:
            pieces, self._fault = library_pieces(), _NONE_YET
        except ScenarioError as error:
            pieces, self._fault = [], str(error)
        listed, owned = QFormLayout(), QSettings().value("table/owned") or {}
        listed.setContentsMargins(0, 0, 0, 0)
        self.counts = {}
        for piece in pieces:
            self.counts[piece] = count = spin(0, MOST_OWNED, int(owned.get(_key(piece), 1)), self._changed)
            picture = QLabel(pixmap=piece_picture(piece, 26, self.devicePixelRatioF()))
            listed.addRow(holding(row(picture, label(shortened(capital(piece.title), 22)))), count)
        self.form.addRow(label("How many you have", "heading"))
        self.form.addRow(scrolling(holding(listed)))
        self.accepted.connect(self._remember)

    def _remember(self) -> None:
        QSettings().setValue(
            "table/owned", {_key(piece): count.value() for piece, count in self.counts.items()}
        )

    def _maker(self) -> Callable[[int], AnyScenario]:
        if not self.counts:
            raise ScenarioError(self._fault)
        pieces = [piece for piece, count in self.counts.items() for _ in range(count.value())]
        rules = rules_like(self._model, self.rules.currentText())
        return partial(table_from, pieces, rules, self._size(), gap=self._gap())
