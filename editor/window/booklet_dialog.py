"""Chooses an event's rounds and puts them in order, shows the booklet, and writes it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget, QMenu, QPushButton, QWidget

from ...scenarios.analysis.progress import Progress
from ...scenarios.files.export_files import write_and_log
from ...scenarios.model.errors import ScenarioError, about
from ...scenarios.model.lengths import LengthUnit
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ..drawing.paper import plain
from ..drawing.renderer import Renderer
from ..export.booklet.book import plan
from ..export.booklet.event import MAX_TABLES, Event, Round
from ..export.request import PAPERS, Export
from ..playtest.document import PlayDocument
from ..registry import ui_of
from ..widgets.controls import (
    action,
    button,
    column,
    holding,
    label,
    menu_text,
    plain_tip,
    push_button,
    row,
    scrolling,
    spin,
)
from ..widgets.fields import choice, flag
from ..widgets.messages import tell_of_list
from ..widgets.rows import note
from ..widgets.waiting import wait_for
from ..widgets.worker_process import Cancelled
from ..workbench.document import Document
from .export_fields import on_change, recall_fields, remember_fields, usual_paper
from .file_actions import FileActions, as_file_name, ask_files, ask_path, usual_place
from .preview_dialog import Plan, PreviewDialog, report_rows

_SETTING = "export/booklet"
_NO_ROUNDS = "Add a scenario on a table for each round."


class _Entry(NamedTuple):
    title: str
    whole: AnyScenario  # for its errors
    round: Round

    @classmethod
    def of(cls, scenario: AnyScenario, source: Path | None) -> "_Entry":
        with about(source):
            made = Round.of(scenario, source)
        return cls(plain(scenario.name) or (source.name if source else "Untitled"), scenario, made)


def _renderer(scenario: AnyScenario) -> Renderer[AnyScenario]:
    return ui_of(scenario).renderer(scenario)


def _export(event: Event, entries: Sequence[_Entry], path: Path, progress: Progress) -> Export:
    for number, entry in enumerate(entries, 1):
        if errors := entry.round.errors(entry.whole):
            count = counted(len(errors), "error")
            raise ScenarioError(f"round {number} has {count}; open it, and see Problems. {errors[0].text}")
    return plan(event, path, _renderer, progress)


def _plan(event: Event, entries: Sequence[_Entry], progress: Progress) -> Plan:
    export = _export(event, entries, Path(), progress)
    return Plan(export.pages, export.raster, report_rows(export.output, with_files=False))


class RoundList(QListWidget):
    """Its rows follow `entries`."""

    def __init__(self) -> None:
        super().__init__()
        self.entries = list[_Entry]()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_entries(self, entries: Sequence[_Entry], current: int) -> None:
        self.entries = list(entries)
        self.clear()
        for number, entry in enumerate(entries):
            self.addItem(f"Round {number + 1}: {entry.title}")
            self.item(number).setToolTip(plain_tip(str(entry.round.source or "")))
        self.setCurrentRow(min(current, len(entries) - 1))


class BookletDialog(PreviewDialog[Path]):
    """It starts with a round from each tab that holds a table, and stays open until the booklet is written."""

    def __init__(
        self, parent: QWidget, files: FileActions, documents: Sequence[Document], current: Document
    ) -> None:
        super().__init__(parent, "Event Booklet", "Save…")
        self._files, self._current = files, current
        wholes, tabs = [each.for_saving() for each in documents if not isinstance(each, PlayDocument)], []
        for document in wholes:
            with suppress(ScenarioError):  # such as a hex map
                tabs.append(_Entry.of(document.committed, document.source))
        self.rounds = RoundList()
        self.rounds.setFixedHeight(120)
        self.add_tab = QPushButton("Add Tab", self, autoDefault=False)
        self.add_tab.setMenu(menu := QMenu(self))
        self.add_tab.setEnabled(bool(tabs))
        for entry in tabs:
            menu.addAction(menu_text(entry.title), partial(self._add, [entry]))
        self.earlier = action(self, "Earlier", partial(self._move, -1), "Alt+Up", "arrow-up")
        self.later = action(self, "Later", partial(self._move, 1), "Alt+Down", "arrow-down")
        self.remove = action(self, "Remove", self._remove, glyph="close")
        edits = map(button, (self.earlier, self.later, self.remove))
        buttons = row(self.add_tab, push_button("Add Files…", self._ask_files), None, *edits)

        self.title, self.subtitle = QLineEdit(), QLineEdit()
        self.tables, self.paper = spin(1, MAX_TABLES, 1), choice(PAPERS, usual_paper())
        self.centimetres, self.low_ink = flag(False, "Centimetres"), flag(False, "Low ink")
        self._fields: dict[str, QWidget] = {
            "Title": self.title,
            "Date and place": self.subtitle,
            "Tables": self.tables,
            "Paper": self.paper,
        }
        form = QFormLayout()
        for title, field in self._fields.items():
            form.addRow(title, field)
        form.addRow("", row(self.centimetres, self.low_ink, None))
        self._fields |= {"centimetres": self.centimetres, "low_ink": self.low_ink}
        recall_fields(_SETTING, self._fields)
        for field in self._fields.values():
            on_change(field, self._later.start)

        rounds = column(label("Rounds", "heading"), self.rounds, buttons)
        choices = holding(column(form, rounds, scrolling(self.report), spacing=10))
        choices.setMinimumWidth(390)
        self.body.insertLayout(0, row(choices, self.pager, spacing=14))
        self.rounds.currentRowChanged.connect(self._offer_edits)
        self._show_rounds(tabs, 0)

    def _offer_edits(self) -> None:
        number, count = self.rounds.currentRow(), self.rounds.count()
        self.earlier.setEnabled(number > 0)
        self.later.setEnabled(0 <= number < count - 1)
        self.remove.setEnabled(number >= 0)

    def _show_rounds(self, entries: Sequence[_Entry], current: int) -> None:
        self.rounds.show_entries(entries, current)
        self._offer_edits()
        self.plan()

    def _add(self, entries: Sequence[_Entry]) -> None:
        self._show_rounds([*self.rounds.entries, *entries], len(self.rounds.entries))

    def _move(self, by: int) -> None:
        entries, number = list(self.rounds.entries), self.rounds.currentRow()
        entries.insert(number + by, entries.pop(number))
        self._show_rounds(entries, number + by)

    def _remove(self) -> None:
        entries, number = self.rounds.entries, self.rounds.currentRow()
        self._show_rounds(entries[:number] + entries[number + 1 :], number)

    def _ask_files(self) -> None:
        self.add_files(ask_files(self))

    def add_files(self, paths: Sequence[Path]) -> None:
        self.job.cancel()  # reading would wait for it
        entries, faults = [], []
        for path in paths:
            try:
                opened = self._files.read(path)
                entries.append(_Entry.of(opened.scenario, path))
                faults += map(str, opened.notices)
            except ScenarioError as error:
                faults.append(str(error))
            except Cancelled:
                break
        self._add(entries)
        if faults:
            tell_of_list(self, "There are problems in those files.", faults)

    def _event(self) -> Event:
        unit = LengthUnit.CENTIMETRES if self.centimetres.isChecked() else LengthUnit.INCHES
        return Event(
            [entry.round for entry in self.rounds.entries],
            self.title.text(),
            self.subtitle.text(),
            self.tables.value(),
            self.paper.currentText(),
            unit,
            self.low_ink.isChecked(),
        )

    def plan(self) -> None:
        self._later.stop()
        self.error.hide()
        self.job.cancel()
        if not self.rounds.entries:
            self._show_plan(Plan((), False, []))
            self.preview.say(_NO_ROUNDS)
            return
        try:
            self.job.start(partial(_plan, self._event(), self.rounds.entries))
            self.report.show_rows([note("Laying it out…")])
        except ScenarioError as error:
            self._refuse(str(error))

    def value(self) -> Path:
        self.tables.interpretText()
        event = self._event()
        near = next((each.source for each in event.rounds if each.source), None) or usual_place(self._current)
        usual = near.with_name(as_file_name(event.title) or "Booklet")
        path = ask_path(self, "Save Booklet", self._current, {"PDF": (".pdf",)}, usual)
        if path is None:
            raise Cancelled
        self.write(path)
        return path

    def write(self, path: Path) -> None:
        event = self._event()
        event.check_path(path)

        def make(progress: Progress) -> dict[Path, bytes]:
            return _export(event, self.rounds.entries, path, progress).output.make()

        made = wait_for(self, f"Making {path.name}…", make)
        wait_for(
            self,
            "Writing to the disk…",
            lambda progress: write_and_log(made, event.origin(path)),
            can_cancel=False,
        )

    def done(self, result: int) -> None:
        remember_fields(_SETTING, self._fields)
        super().done(result)
