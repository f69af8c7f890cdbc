"""Pages onto a PDF or a printer, at true size."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, QUuid
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from ....scenarios.analysis.progress import Progress, no_progress, tracked
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import Canvas, Picture
from ..request import MM

_DATES = re.compile(rb'/(?:Creation|Mod)Date \(D:[^)]*\)|xmp:(?:Create|Modify|Metadata)Date="[^"]*"')


def paint_pages(
    device: QPagedPaintDevice, pages: Sequence[Picture], turn_paper: bool, progress: Progress = no_progress
) -> None:
    """A page that lies the other way from the paper is turned, unless the paper can be."""
    painter = QPainter()
    try:
        for number, page in enumerate(tracked(pages, progress)):
            wide, ways = page.bounds.width() > page.bounds.height(), QPageLayout.Orientation
            if turn_paper:
                device.setPageOrientation(ways.Landscape if wide else ways.Portrait)
            if not (device.newPage() if number else painter.begin(device)):
                raise ScenarioError("the pages could not be printed; check the printer, or the file's folder")
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(device.logicalDpiX() / MM, device.logicalDpiY() / MM)
            paper = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
            if wide != (paper.width() > paper.height()):
                painter.translate(page.bounds.height(), 0)
                painter.rotate(90)
            page.paint(Canvas(painter, page.bounds, 1, False))
            painter.restore()
    finally:
        if painter.isActive():
            painter.end()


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
