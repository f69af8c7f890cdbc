"""The dialog that builds both forces of a scenario, under any list of units to choose from."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSplitter, QWidget

from ...scenarios.forces.strength import compare_forces
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital
from ...scenarios.model.unit import Unit
from ..widgets.controls import action, column, holding, label, push_button, row
from ..widgets.form import FormDialog
from ..widgets.messages import Answer, choose
from ..widgets.theme import theme
from ..widgets.worker_process import Cancelled
from ..workbench.document import S
from .draft import ForceDraft
from .side_pane import SidePane


class ForceBuilder(FormDialog[S], Generic[S]):
    """A subclass makes its list, and then calls `_lay_out`."""

    LISTED = "designs"  # what the list holds

    def __init__(self, parent: QWidget, scenario: S, side: int) -> None:
        super().__init__(parent, "Build Forces")
        self.draft = ForceDraft(scenario.with_two_sides())
        self._refusal = ""  # why the last step that failed did

        side = max(0, min(side, len(self.draft.scenario.sides) - 1))
        other = (self.draft.scenario.opponents(side) or [0 if side else 1])[0]
        self.panes = [self._pane(number) for number in sorted((side, other))]
        self._use(self.panes[side > other])
        self.verdict = label(wrap=True)
        self._undo = push_button("&Undo", self._take_back)
        self.addAction(action(self, "Undo", self._take_back, "Ctrl+Z"))
        self.draft.changed.connect(self._show)

    # What a game gives, beside `value`

    def _file_buttons(self, pane: SidePane) -> list[QPushButton]:
        """They add units from elsewhere than the list."""
        raise NotImplementedError

    def _notes(self, unit: Unit) -> tuple[list[str], list[str]]:
        """Plain facts, and warnings."""
        raise NotImplementedError

    def _show_unit(self, name: str) -> None:
        raise NotImplementedError

    def _edit_unit(self, name: str) -> None:
        raise NotImplementedError

    def _add_chosen(self, pane: SidePane) -> None:
        raise NotImplementedError

    def _fill(self, pane: SidePane) -> None:
        raise NotImplementedError

    def _balance(self) -> None:
        raise NotImplementedError

    # The dialog

    def _pane(self, side: int) -> SidePane:
        pane = SidePane(self.draft, side, self._notes)
        tip = f"Add the highlighted {self.LISTED}. Enter in the library adds them to the framed side."
        pane.buttons.insertWidget(0, push_button("Add", partial(self._add_chosen, pane), tip))
        for button in self._file_buttons(pane):
            pane.buttons.addWidget(button)
        pane.used.connect(partial(self._use, pane))
        pane.unit_chosen.connect(self._show_unit)
        pane.unit_opened.connect(self._edit_unit)
        pane.fill_asked.connect(lambda: self._attempt(partial(self._fill, pane)))
        return pane

    def _lay_out(self, browser: QWidget, *options: QWidget) -> None:
        changes = "skill or of unit" if self.draft.scenario.UNIT.SKILLS else "unit"
        tip = f"Propose changes of {changes} that bring the two sides to a ratio"
        balance = push_button("&Balance…", lambda: self._attempt(self._balance), tip)
        fill = push_button(
            "&Fill Both", self._fill_both, f"Draw {self.LISTED} for both sides, up to their limits"
        )
        foot = row(self.verdict, *options, self._undo, fill, balance)
        foot.setStretch(0, 1)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        halves.addWidget(browser)
        halves.addWidget(holding(column(row(*self.panes, spacing=10), foot)))
        halves.setSizes([1000, 1150])
        self.body.addWidget(halves, 1)
        self.resize(QSize(1360, 900).boundedTo(self.screen().availableSize() * 0.94))
        self._browser = browser
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._browser.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A stray Escape must not throw two forces away."""
        if event.key() == Qt.Key.Key_Escape and self.draft.can_undo:
            answer = choose(self, "Keep the changes to the forces?", "", "Keep", "Discard")
            if answer:
                self.accept() if answer is Answer.SAFE else self.reject()
        else:
            super().keyPressEvent(event)

    def _use(self, pane: SidePane) -> None:
        self._current = pane
        for each in self.panes:
            each.mark(each is pane)

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Cancelled:
            pass
        except ScenarioError as error:
            self._refusal = f"{capital(str(error))}."
            self._say(self._refusal, theme().bad)

    def _say(self, text: str, colour: str = "") -> None:
        """In a line that is always there, so that nothing moves under the pointer."""
        self.verdict.setText(text)
        self.verdict.setStyleSheet(f"font-weight: bold; color: {colour or theme().text}")

    def _take_back(self) -> None:
        self.draft.undo()

    def _show(self) -> None:
        strength = compare_forces(self.draft.scenario)
        has_both = strength and sum(total.count > 0 for total in strength.totals.values()) > 1
        hint = f"Add {self.LISTED} from the list, or type a limit and click Fill."
        self._say(strength.verdict if strength and has_both else hint)
        self._undo.setEnabled(self.draft.can_undo)
        self.error.hide()

    def _fill_both(self) -> None:
        """A side that cannot be filled does not stop the other, and its reason stays on show."""
        self._refusal = ""
        for pane in self.panes:
            pane.fill.click()
        if self._refusal:
            self._say(self._refusal, theme().bad)
