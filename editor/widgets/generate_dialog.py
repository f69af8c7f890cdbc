"""The base of the dialogs that generate a map, and show it while the options change."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from ...scenarios.analysis.fairness import MOST_SEEDS
from ...scenarios.api import fairest
from ...scenarios.model.generation import MOST_DENSITY, Generated, fresh_seed
from ...scenarios.model.map import Map
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import normalise
from ...scenarios.registry import generated_scenario, rule_sets_on
from ..drawing.canvas import Picture
from .background import BackgroundJob
from .controls import column, configured, label, push_button, row, spin
from .fields import choice
from .form import FormDialog, PicturePreview
from .waiting import wait_for

_FIND = "Find"
_PAUSE = 120  # ms; a held arrow key then makes one map, and not one for each step


class GenerateDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, title: str, kind: type[Map], styles: Iterable[str]) -> None:
        super().__init__(parent, title, "Create")
        self._shown: AnyScenario | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._refresh)
        self.preview, self._caption = PicturePreview(600, 480), label(style="faint")
        self.land_style = choice((capital(normalise(style)) for style in styles), None)
        self.land_style.currentIndexChanged.connect(self._changed)
        self.seed = spin(0, 2**31 - 1, fresh_seed(), self._changed)
        another = push_button("Another", lambda: self.seed.setValue(fresh_seed()), "Try a new seed")
        self.density = configured(spin(0, 100 * MOST_DENSITY, 100, self._changed), suffix="%", singleStep=10)
        self.symmetric = QCheckBox("The same after a half turn")
        self.symmetric.toggled.connect(self._changed)
        self.tries = configured(spin(2, MOST_SEEDS, 20), suffix=" seeds")
        tip = "Try this seed and those after it, and keep the one whose two edges are most alike"
        self.fairest = push_button(_FIND, self._find_fairest, tip)
        self._job = BackgroundJob(self, in_process=True)
        self._job.progressed.connect(lambda share: self.fairest.setText(f"Cancel, {share:.0%}"))
        self._job.finished.connect(self._use_fairest)
        self._job.failed.connect(self._give_up)
        self.finished.connect(self._job.close)
        self._previewing = BackgroundJob(self)
        self._previewing.finished.connect(self._show)
        self._previewing.failed.connect(self._say)
        self.finished.connect(self._previewing.close)
        self.finished.connect(self._pause.stop)
        self.rules = choice(rule_sets_on(kind), None)
        self.rules.currentIndexChanged.connect(self._changed)
        self.add_rows({"Style": self.land_style, "Seed": row(self.seed, another)})
        self.form.addRow("Fairest of", row(self.tries, self.fairest))
        self.add_rows({"Density": self.density, "Symmetric": self.symmetric, "Rules": self.rules})
        self.body.removeItem(self.form)
        self.body.addLayout(row(self.form, column(self.preview, self._caption), spacing=16))
        if layout := self.layout():  # or a narrow screen would cut off the preview
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._changed()

    def _generator(self) -> Callable[[int], Generated[Map]]:
        """It takes the seed, and can be pickled."""
        raise NotImplementedError

    def _maker(self) -> Callable[[int], AnyScenario]:
        return partial(generated_scenario, self._generator(), rules=self.rules.currentText())

    def _find_fairest(self) -> None:
        if self._job.busy:
            self._stop()
            return
        first = min(self.seed.value(), self.seed.maximum() - self.tries.value())
        try:
            self._job.start(partial(fairest, self._maker(), range(first, first + self.tries.value())))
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

    def _say(self, sentence: str) -> None:
        self.preview.say(capital(sentence))
        self._caption.clear()

    def _picture(self, scenario: AnyScenario) -> Picture:
        raise NotImplementedError

    def value(self) -> AnyScenario:
        return self._shown or self._generate()

    def _generate(self) -> AnyScenario:
        make, seed = self._maker(), self.seed.value()
        return wait_for(self, "Generating…", lambda progress: make(seed))

    def _changed(self, *_: object) -> None:
        self._shown = None
        self._previewing.cancel()
        self._stop()
        self._pause.start()

    def _refresh(self) -> None:
        self.error.hide()
        try:
            make, seed = self._maker(), self.seed.value()
        except ValueError as error:
            self._say(str(error))
        else:
            self._previewing.start(lambda progress: make(seed))

    def _show(self, scenario: AnyScenario) -> None:
        self._shown = scenario
        self.preview.show_picture(self._picture(scenario))
        self._caption.setText(scenario.name)
