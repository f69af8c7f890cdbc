"""A scenario's words: forms for its name and its briefings, and the panel that shows a player theirs."""

import re

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QTabBar, QTextBrowser, QWidget

from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.sentences import mission_in_words
from ...scenarios.model.view import HIDDEN_UNITS_COUNT, names_units
from ..drawing.paper import SealedDocument
from ..widgets.controls import menu_text, row
from ..widgets.form import FormDialog
from ..widgets.messages import Answer, choose
from ..workbench.document import Document

_HINT = "# A heading\n\nText with **bold** and *italics*.\n\n- A list"


def markdown(text: str, parent: QWidget) -> QTextDocument:
    page = SealedDocument(parent)
    page.setDocumentMargin(12)
    page.set_markdown(text)
    return page


class BriefingsDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Briefings")
        self._scenario = scenario
        self._texts = [scenario.briefing, *(side.briefing for side in scenario.sides), scenario.game_master]
        self.readers = QTabBar(expanding=False, drawBase=False)
        for reader in ("Everyone", *(side.name for side in scenario.sides), "Game master"):
            self.readers.addTab(menu_text(reader))
        self.editor, self.preview = QPlainTextEdit(placeholderText=_HINT), QTextBrowser(openLinks=False)
        self.body.addWidget(self.readers)
        self.body.addLayout(row(self.editor, self.preview, spacing=10))
        self._loading = False
        self.readers.currentChanged.connect(self._load)
        self.editor.textChanged.connect(self._typed)
        self._load(0)
        self.resize(940, 560)

    def _load(self, reader: int) -> None:
        self._loading = True  # an editor normalises odd spaces, and looking must not change the text
        self.editor.setPlainText(self._texts[reader])
        self._loading = False
        self.editor.setFocus()

    def _typed(self) -> None:
        if not self._loading:
            self._texts[self.readers.currentIndex()] = self.editor.toPlainText()
        scrolled = self.preview.verticalScrollBar().value()
        self.preview.setDocument(markdown(self.editor.toPlainText(), self.preview))
        self.preview.verticalScrollBar().setValue(scrolled)

    @property
    def is_being_typed_in(self) -> bool:
        return self.isVisible() and self.value() != self._scenario

    def reject(self) -> None:
        if not self.is_being_typed_in:
            super().reject()
            return
        answer = choose(self, "Keep the changes to the briefings?", "", "Keep", "Discard")
        if answer is Answer.SAFE:
            self.accept()
        elif answer:
            super().reject()

    def value(self) -> AnyScenario:
        everyone, *by_side, game_master = self._texts
        pairs = zip(self._scenario.sides, by_side, strict=True)
        sides = tuple(side.replace(briefing=text) for side, text in pairs)
        return self._scenario.replace(briefing=everyone, sides=sides, game_master=game_master)


class DetailsDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Name and Description")
        self._scenario = scenario
        self.name, self.description = QLineEdit(scenario.name), QPlainTextEdit(scenario.description)
        self.description.setTabChangesFocus(True)
        self.add_rows({"Name": self.name, "Description": self.description})

    def value(self) -> AnyScenario:
        name, description = self.name.text().strip(), self.description.toPlainText()
        return self._scenario.replace(name=name, description=description)


def _escaped(text: str) -> str:
    """So that Markdown shows it as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))


class BriefingPanel(QTextBrowser):
    def __init__(self, document: Document) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("background: transparent")
        self._document = document
        document.settled.connect(self._show)
        self._show()

    def _show(self) -> None:
        scenario = self._document.committed
        mission = {
            title: [f"{_escaped(line)}." for line in lines]
            for title, lines in mission_in_words(scenario).items()
        }
        if names_units(scenario):
            list(mission.values())[-1].append(f"*{HIDDEN_UNITS_COUNT}*")
        sections = [
            *((title, "\n\n".join(lines)) for title, lines in mission.items()),
            ("For everyone", scenario.briefing),
            *((f"For {_escaped(side.name)}", side.briefing) for side in scenario.sides),
        ]
        text = "\n\n".join(f"### {title}\n\n{body}" for title, body in sections if body.strip())
        self.setDocument(markdown(text or "There is no briefing.", self))
