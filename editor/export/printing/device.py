"""Puts pages on a printer or into a PDF."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, QUuid
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPagedPaintDevice,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from ....scenarios.analysis.progress import Progress, no_progress
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import Canvas, Picture
from ...drawing.lettering import PAPER
from ...drawing.paper import plain
from ...drawing.sprites import local
from ..request import MM
from .flow import Page


def pictures_of(pages: Sequence[Page]) -> list[Picture]:
    """In millimetres, with a scale that is in dots an inch."""

    def paint(page: Page, number: int, canvas: Canvas) -> None:
        with local(canvas.painter):
            canvas.painter.fillRect(QRectF(0, 0, *page.size), QColor(PAPER))
            page.paint(canvas.painter, f"{number} of {len(pages)}")

    return [
        Picture(plain(page.title), QRectF(0, 0, *page.size), MM, "inch", 96, partial(paint, page, number))
        for number, page in enumerate(pages, 1)
    ]


_DATES = re.compile(rb'/(?:Creation|Mod)Date \(D:[^)]*\)|xmp:(?:Create|Modify|Metadata)Date="[^"]*"')


def pdf_bytes(pages: Sequence[Picture], title: str, progress: Progress = no_progress) -> bytes:
    """The same pages give the same bytes."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, size = QPdfWriter(buffer), pages[0].bounds.size()
    writer.setTitle(title)
    writer.setCreator("Defilade")
    writer.setDocumentId(QUuid.createUuidV5(QUuid(), title.encode(errors="replace")))
    upright = QSizeF(min(size.width(), size.height()), max(size.width(), size.height()))
    writer.setPageSize(QPageSize(upright, QPageSize.Unit.Millimeter))
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages, turn_paper=True, progress=progress)
    # Qt cannot leave the time out. Blanks in its place keep every offset in the file true.
    return _DATES.sub(lambda date: b" " * len(date[0]), bytes(buffer.data().data()))


def paint_pages(
    device: QPagedPaintDevice, pages: Sequence[Picture], turn_paper: bool, progress: Progress
) -> None:
    """A page that lies the other way from the paper is turned, unless the paper can be.

    Qt takes long to compress a map's page. `newPage` would hold Python's lock meanwhile, and so stall the
    window. A text document's `print_` lets go of it, so the pages pose as such a document.
    """
    document = QTextDocument()
    document.setPageSize(QSizeF(1, 1))  # with no size, Qt would lay out a copy of it instead
    layout = _Pages(document, device, pages, turn_paper, progress)
    document.setDocumentLayout(layout)
    device.setPageRanges(QPageRanges())  # the pages have been chosen already
    progress(0)
    layout.turn_paper()
    document.print_(device)
    if layout.error:
        raise layout.error
    if layout.painted < len(pages):
        raise ScenarioError("the pages could not be printed; check the printer, or the file's folder")


class _Pages(QAbstractTextDocumentLayout):
    def __init__(
        self,
        document: QTextDocument,
        device: QPagedPaintDevice,
        pages: Sequence[Picture],
        turns_paper: bool,
        progress: Progress,
    ) -> None:
        super().__init__(document)
        self._device, self._pages, self._turns_paper, self._progress = device, pages, turns_paper, progress
        self.painted = 0
        self.error: Exception | None = None

    def pageCount(self) -> int:
        return len(self._pages)

    def documentChanged(self, start: int, removed: int, added: int, /) -> None:
        """It has no text."""

    def turn_paper(self) -> None:
        """For the page that comes next."""
        if self._turns_paper and self.painted < len(self._pages):
            ways, is_wide = QPageLayout.Orientation, _is_wide(self._pages[self.painted])
            self._device.setPageOrientation(ways.Landscape if is_wide else ways.Portrait)

    def draw(self, painter: QPainter, context: QAbstractTextDocumentLayout.PaintContext, /) -> None:
        try:
            self._paint(painter, self._pages[self.painted])
            self.painted += 1
            self._progress(self.painted / len(self._pages))
            self.turn_paper()
        except Exception as error:  # it cannot pass through Qt
            self.error = error
            painter.end()  # so that no blank pages follow

    def _paint(self, painter: QPainter, page: Picture) -> None:
        with local(painter):
            painter.resetTransform()
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._device.logicalDpiX() / MM, self._device.logicalDpiY() / MM)
            paper = self._device.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
            if _is_wide(page) != (paper.width() > paper.height()):
                painter.translate(page.bounds.height(), 0)
                painter.rotate(90)
            page.paint(Canvas(painter, page.bounds, 1, False))


def _is_wide(page: Picture) -> bool:
    return page.bounds.width() > page.bounds.height()
