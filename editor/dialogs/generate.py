"""Generates a hex map or a table, and shows it while the options change."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLayout, QPushButton, QWidget

from ...scenarios.analysis.fairness import MOST_SEEDS
from ...scenarios.api import fairest
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.games.warpath.scenario import WarpathScenario
from ...scenarios.maps.hex.generate.maps import SMALLEST, generate_map
from ...scenarios.maps.hex.generate.styles import MapStyle
from ...scenarios.maps.hex.places import MAX_SIDE
from ...scenarios.maps.table.generate.styles import RECIPES, SCATTERED, TableStyle
from ...scenarios.maps.table.generate.tables import USUAL_GAP, generate_table
from ...scenarios.maps.table.map import Table
from ...scenarios.model.generation import MOST_DENSITY, fresh_seed
from ...scenarios.model.lengths import LengthUnit
from ...scenarios.model.reason import capital
from ...scenarios.model.value import normalise, validate
from ...scenarios.registry import generated_scenario
from ..drawing.canvas import Picture
from ..games.battletech import preview as hex
from ..games.battletech.picture import hex_picture
from ..games.warpath import preview as table
from ..games.warpath.picture import table_picture
from ..maps.table.new_table import USUAL_SIZES
from ..widgets.background import BackgroundJob
from ..widgets.controls import column, configured, label, row, spin
from ..widgets.fields import LengthField, choice
from ..widgets.form import FormDialog
from ..widgets.picture_preview import PicturePreview

S = TypeVar("S", BattleTechScenario, WarpathScenario)

_FIND = "Find"
_PAUSE = 120  # ms; a held arrow key then makes one map, and not one for each step
_MOST_PREVIEWED = 10_000  # hexes; more would stall the dialog for seconds at each change


class _GenerateDialog(FormDialog[S]):
    def __init__(self, parent: QWidget, title: str, styles: Iterable[str]) -> None:
        super().__init__(parent, title, "Create")
        self._shown: S | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._refresh)
        self.preview, self._caption = PicturePreview(600, 480), label(style="faint")
        self.land_style = choice((capital(normalise(style)) for style in styles), None)
        self.land_style.currentIndexChanged.connect(self._changed)
        self.seed = spin(0, 2**31 - 1, fresh_seed(), self._changed)
        another = configured(QPushButton("Another", autoDefault=False), toolTip="Try a new seed")
        another.clicked.connect(lambda: self.seed.setValue(fresh_seed()))
        self.density = configured(spin(0, 100 * MOST_DENSITY, 100, self._changed), suffix="%", singleStep=10)
        self.symmetric = QCheckBox("The same after a half turn")
        self.symmetric.toggled.connect(self._changed)
        self.form.addRow("Style", self.land_style)
        self.form.addRow("Seed", row(self.seed, another))
        self.tries, self.fairest = (
            configured(spin(2, MOST_SEEDS, 20), suffix=" seeds"),
            QPushButton(_FIND, autoDefault=False),
        )
        self.fairest.setToolTip(
            "Try this seed and those after it, and keep the one whose two edges are most alike"
        )
        self.fairest.clicked.connect(self._find_fairest)
        self._job = BackgroundJob(self, in_process=True)
        self._job.progressed.connect(lambda share: self.fairest.setText(f"Cancel, {share:.0%}"))
        self._job.finished.connect(self._use_fairest)
        self._job.failed.connect(self._give_up)
        self.finished.connect(self._job.close)
        self.form.addRow("Fairest of", row(self.tries, self.fairest))
        self.form.addRow("Density", self.density)
        self.form.addRow("Symmetric", self.symmetric)
        self.body.removeItem(self.form)
        self.body.addLayout(row(self.form, column(self.preview, self._caption), spacing=16))
        if layout := self.layout():  # or a narrow screen would cut off the preview
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._changed()

    def _maker(self) -> Callable[..., S]:
        """It takes the seed by name, and can be pickled."""
        raise NotImplementedError

    def _generate(self) -> S:
        return generated_scenario(self._maker(), self.seed.value())

    def _find_fairest(self) -> None:
        if self._job.busy:
            self._stop()
            return
        first = min(self.seed.value(), self.seed.maximum() - self.tries.value())
        try:
            make = partial(generated_scenario, self._maker())
            self._job.start(partial(fairest, make, range(first, first + self.tries.value())))
        except ValueError as error:
            self._give_up(str(error))

    def _stop(self) -> None:
        self._job.cancel()
        self.fairest.setText(_FIND)

    def _use_fairest(self, best: tuple[int, float]) -> None:
        self._stop()
        self.seed.setValue(best[0])

    def _give_up(self, why: str) -> None:
        self._stop()
        self._say(why)

    def _picture(self, scenario: S) -> Picture:
        raise NotImplementedError

    def value(self) -> S:
        return self._shown or self._generate()

    def _changed(self, *_: object) -> None:
        self._shown = None
        self._stop()
        self._pause.start()

    def _refresh(self) -> None:
        self.error.hide()
        try:
            self._shown = self._generate()
        except ValueError as error:
            self._say(str(error))
        else:
            self.preview.show_picture(self._picture(self._shown))
            self._caption.setText(self._shown.name)

    def _say(self, sentence: str) -> None:
        self.preview.setText(capital(sentence))
        self._caption.clear()


class GenerateMapDialog(_GenerateDialog[BattleTechScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Generate Hex Map", MapStyle)
        self.columns, self.rows = (spin(SMALLEST, MAX_SIDE, side, self._changed) for side in (32, 34))
        self.form.insertRow(1, "Hexes", row(self.columns, label("columns by"), self.rows, label("rows")))

    def _refresh(self) -> None:
        if self.columns.value() * self.rows.value() > _MOST_PREVIEWED:
            self._say(f"maps of more than {_MOST_PREVIEWED:,} hexes have no preview")
        else:
            super()._refresh()

    def _maker(self) -> Callable[..., BattleTechScenario]:
        return partial(
            generate_map,
            (self.columns.value(), self.rows.value()),
            style=MapStyle.read(self.land_style.currentText()),
            symmetric=self.symmetric.isChecked(),
            density=self.density.value() / 100,
        )

    def _picture(self, scenario: BattleTechScenario) -> Picture:
        return hex_picture(hex.Preview(scenario, hex.Focus()), with_units=False, numbers=False)


class GenerateTableDialog(_GenerateDialog[WarpathScenario]):
    def __init__(self, parent: QWidget, length_unit: LengthUnit = LengthUnit.INCHES) -> None:
        super().__init__(parent, "Generate Table", TableStyle)
        self._length_unit = length_unit
        self.table_size = configured(choice(USUAL_SIZES, None), editable=True)
        self.table_size.currentTextChanged.connect(self._changed)
        self.gap = LengthField(USUAL_GAP, length_unit, USUAL_GAP)
        self.gap.textChanged.connect(self._changed)
        self.form.insertRow(1, "Size", self.table_size)
        self.form.addRow("Least gap", row(self.gap, label(length_unit.value)))
        self.form.addRow(label("Mix, in shares", "heading"))
        self.shares = {kind: spin(0, 99, 0, self._changed) for kind in SCATTERED}
        for kind, share in self.shares.items():
            self.form.addRow(capital(kind), share)
        self.land_style.currentIndexChanged.connect(self._use_usual_mix)
        self._use_usual_mix()

    def _use_usual_mix(self) -> None:
        mix = RECIPES[TableStyle.read(self.land_style.currentText())].mix
        for kind, share in self.shares.items():
            share.setValue(round(mix.get(kind, 0)))

    def _maker(self) -> Callable[..., WarpathScenario]:
        gap = self.gap.value()
        return partial(
            generate_table,
            validate(Table, {"size": self.table_size.currentText()}).size,
            style=TableStyle.read(self.land_style.currentText()),
            symmetric=self.symmetric.isChecked(),
            density=self.density.value() / 100,
            gap=USUAL_GAP if gap is None else gap,
            mix={kind: share.value() for kind, share in self.shares.items()},
        )

    def _picture(self, scenario: WarpathScenario) -> Picture:
        return table_picture(
            table.Preview(scenario, table.Focus()), with_units=False, length_unit=self._length_unit
        )
