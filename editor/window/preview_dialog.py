"""The base of dialogs that lay a file out in the background, and show its pages and its report."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ...scenarios.files.export_files import ExportFiles
from ...scenarios.model.reason import capital, listed
from ..drawing.canvas import Picture
from ..widgets.background import BackgroundJob
from ..widgets.controls import action, button, column, label, row
from ..widgets.form import FormDialog, PicturePreview
from ..widgets.report import RowsView
from ..widgets.rows import Row, RowStyle, heading, note

T = TypeVar("T")
_TYPING_MS = 200


def report_rows(output: ExportFiles, with_files: bool, on_request: Sequence[str] = ()) -> list[Row]:
    """The files come first, and in one row, so that neither they nor the rest are out of sight."""
    rows = []
    if with_files:
        rows += [heading("Files"), note(", ".join(path.name for path in output.files))]
    offer = [f"{listed(on_request)}: tick what you need under Parts"] if on_request else []
    for title, lines, style in (
        ("Kept", output.kept, RowStyle.NOTE),
        ("On request", offer, RowStyle.NOTE),
        ("Approximated", output.approximated, RowStyle.WARNING),
        ("Lost", output.lost, RowStyle.WARNING),
        ("Next", output.advice, RowStyle.NOTE),
    ):
        if lines:
            rows += [heading(title), *(Row(capital(line), style=style) for line in lines)]
    return rows


class Plan(NamedTuple):
    pages: Sequence[Picture]
    raster: bool
    rows: list[Row]


class PreviewDialog(FormDialog[T]):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self._pages: Sequence[Picture] = ()
        self._page, self._raster = 0, True
        self.job = BackgroundJob(self, draws=True)
        self.job.finished.connect(self._show_plan)
        self.job.failed.connect(self._refuse)
        self._later = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._later.timeout.connect(self.plan)
        self.preview, self.caption = PicturePreview(470, 470), label(style="faint")
        back = action(self, "Previous Page", lambda: self.show_page(self._page - 1), "PgUp", "chevron-left")
        on = action(self, "Next Page", lambda: self.show_page(self._page + 1), "PgDown", "chevron-right")
        self._back, self._on = button(back), button(on)
        self.report = RowsView(lambda _: None)
        self.pager = column(self.preview, row(None, self._back, self.caption, self._on, None))

    def plan(self) -> None:
        """Starts the `job`, which gives a `Plan`."""
        raise NotImplementedError

    def done(self, result: int) -> None:
        self._later.stop()
        self.job.close()
        super().done(result)

    def _refuse(self, why: str) -> None:
        self._show_plan(Plan((), True, [Row(capital(why), style=RowStyle.BAD)]))

    def _show_plan(self, plan: Plan) -> None:
        self._pages, self._raster = plan.pages, plan.raster
        self.report.show_rows(plan.rows)
        self.show_page(self._page)

    def show_page(self, number: int) -> None:
        pages = self._pages
        self._page = number = max(0, min(number, len(pages) - 1))
        for page_button, possible in ((self._back, number > 0), (self._on, number < len(pages) - 1)):
            page_button.setVisible(len(pages) > 1)
            page_button.defaultAction().setEnabled(possible)
        if pages:
            self.preview.show_picture(pages[number], raster=self._raster)
        else:
            self.preview.say("")
        title = " ".join(pages[number].title.split())[:40] if pages else ""
        self.caption.setText(f"{number + 1} of {len(pages)}: {title}" if len(pages) > 1 else "")
