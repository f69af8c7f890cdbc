"""The briefings. Their Markdown may come from anyone, so it gives no HTML, picture or link."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextOption,
    QTextTable,
)

from ...drawing.lettering import INK
from ...drawing.markdown import SealedDocument
from .flow import Block, Flow, gap
from .pen import GREY, RULE, Style, font, legible, rule, write

_FINE = 4  # the document's pixels to a millimetre
_SIZES = {0: 13, 1: 16, 2: 15}  # by level of heading


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _restyle(block: QTextBlock) -> None:
    cursor, form = QTextCursor(block), block.blockFormat()
    level = form.headingLevel()
    form.setNonBreakableLines(False)
    form.setLineHeight(125, form.LineHeightTypes.ProportionalHeight.value)
    is_code = form.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    form.setTopMargin(8 if level else 0)
    form.setBottomMargin(0 if is_code or cursor.currentTable() else 3 if block.textList() else 7)
    cursor.setBlockFormat(form)
    runs = [(run.start, run.length, run.format.toCharFormat()) for run in block.textFormats()]
    for start, length, look in reversed(runs):
        cursor.setPosition(block.position() + start)
        cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
        if look.isImageFormat():
            words = look.stringProperty(QTextFormat.Property.ImageAltText)
            cursor.insertText(f"[{words or 'picture'}]", block.charFormat())
            continue
        if look.isAnchor() or look.anchorHref():
            look.setFontUnderline(False)
        for key in ("IsAnchor", "AnchorHref", "ForegroundBrush", "FontSizeAdjustment", "FontPointSize"):
            look.clearProperty(QTextFormat.Property[key])
        look.setProperty(QTextFormat.Property.FontPixelSize, _SIZES.get(level, 14))
        cursor.setCharFormat(look)


def _breaks(document: QTextDocument) -> list[float]:
    """Above each line that has no other beside it, unless a heading comes before."""
    lines = []
    for block in _blocks(document):
        top, layout = document.documentLayout().blockBoundingRect(block).top(), block.layout()
        for line in map(layout.lineAt, range(layout.lineCount())):
            lines.append((top + line.y(), line.height(), block.blockFormat().headingLevel()))
    breaks, reached, held = [], 0.0, True
    for top, height, heading in sorted(lines):
        if top >= reached - 0.5 and not held:
            breaks.append((top - 1) / _FINE)
        reached, held = max(reached, top + height), heading
    return breaks


def markdown(text: str, width: float) -> Block:
    document, option = SealedDocument(), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    document.setUndoRedoEnabled(False)
    document.setLayoutEnabled(False)
    document.setDefaultTextOption(option)
    document.setDefaultFont(font(_SIZES[0]))
    document.setDocumentMargin(0)
    document.setIndentWidth(24)
    document.set_markdown(text)
    for block in _blocks(document):
        _restyle(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            form = frame.format()
            form.setBorderCollapse(False)
            form.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            form.setBorderBrush(QColor(RULE))
            form.setBorder(0.5)
            form.setCellSpacing(0)
            form.setCellPadding(4)
            form.setBottomMargin(8)
            frame.setFormat(form)
    document.setLayoutEnabled(True)
    document.setTextWidth(width * _FINE)

    def paint(painter: QPainter) -> None:
        painter.scale(1 / _FINE, 1 / _FINE)
        context: Any = QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette(QColor("white"))  # whatever the window's theme
        palette.setColor(QPalette.ColorRole.Text, QColor(INK))
        context.palette = palette
        context.clip = painter.clipBoundingRect() if painter.hasClipping() else QRectF()
        document.documentLayout().draw(painter, context)

    return Block(document.size().height() / _FINE, paint, _breaks(document))


def _cut_line(width: float) -> Block:
    def paint(painter: QPainter) -> None:
        write(painter, "Cut here", (0, 5), Style(2.3, colour=GREY))
        for x in range(11, int(width) - 1, 3):
            rule(painter, (x, 5), (x + 1.8, 5), GREY)

    return Block(6, paint)


def briefings(flow: Flow) -> None:
    """In the game master's copy each secret is a slip, to cut off and hand out."""
    scenario = flow.job.scenario
    texts = [("For everyone", scenario.briefing, INK, False)]
    texts += [
        (f"For {side.name}", side.briefing, legible(scenario.colour(number)), flow.job.view.side is None)
        for number, side in enumerate(scenario.sides)
    ]
    texts.append(("For the game master alone", scenario.game_master, INK, True))
    slips = [
        [*[_cut_line(flow.width)] * secret, flow.heading(title, colour), gap(1), markdown(text, flow.width)]
        for title, text, colour, secret in texts
        if text.strip()
    ]
    if slips:
        flow.start("Briefings", needs=min(flow.height / 2, sum(block.height for block in slips[0])))
    for slip in slips:
        flow.add(*slip)
