"""Sections and Markdown as blocks for the page. Qt sets the text, and graphics are painted into gaps in it."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import repeat
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPalette, QTextBlock, QTextCursor, QTextDocument, QTextFormat

from ...drawing.handouts import Graphic, Paint, Section, Statistics, Text, TextTable
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import BODY, FINE, GREY, RULE, SealedDocument, Style, font, plain
from ...drawing.sprites import local

_HEAD_FILL = "#f1f3f6"
_PADDING = 0.8  # millimetres above and below the text of a cell
_LONG_ROW = 12  # lines; a longer row may be cut
_MARKDOWN_SIZES = {0: 3.25, 1: 4, 2: 3.75}  # by level of heading


class Break(NamedTuple):
    """Where a block may be cut."""

    depth: float
    head: tuple[float, float] | None = None  # the top and bottom of a table's head, to repeat after the cut


class Block(NamedTuple):
    height: float
    paint: Paint
    breaks: Sequence[Break] = ()  # from the top down


def _px(millimetres: float) -> str:
    return f"{round(millimetres * FINE)}px"


def _paragraph(text: str, style: Style, css: str = "", leading: float = 1.35) -> str:
    return (
        f'<p style="margin: 0; font-size: {_px(style.size)}; font-weight: {700 if style.bold else 400}; '
        f"color: {style.colour}; line-height: {_px(leading * style.size)}; -qt-line-height-type: fixed; "
        f'{css}">{escape(plain(text)) or "&nbsp;"}</p>'
    )


def _cell(share: float, content: str, css: str) -> str:
    return f'<td width="{100 * share:.2f}%" style="padding: {_px(_PADDING)} {_px(1.2)}; {css}">{content}</td>'


def _row(shares: Iterable[float], contents: Iterable[str], css: str) -> str:
    return f"<tr>{''.join(map(_cell, shares, contents, repeat(css)))}</tr>"


def _table(rows: str, above: float = 0, below: float = 0) -> str:
    margins = f"margin-top: {_px(above)}; margin-bottom: {_px(below)}"
    return f'<table width="100%" cellspacing="0" style="border-collapse: collapse; {margins}">{rows}</table>'


def _border(edge: str, colour: str = RULE, width: float = 0.15) -> str:
    return f"border-{edge}: {_px(width)} solid {colour};"


def section_html(section: Section, low_ink: bool) -> tuple[str, list[Graphic]]:
    """Also gives the graphics. The gap for each is a paragraph whose user state is its number."""
    graphics = list[Graphic]()

    def gap_for(graphic: Graphic) -> str:
        graphics.append(graphic)
        return _paragraph("", Style(1), f"-qt-user-state: {len(graphics) - 1}", leading=graphic.size[1])

    def table_rows(table: TextTable) -> Iterator[str]:
        shares = [share / sum(table.columns.values()) for share in table.columns.values()]
        if table.has_head:
            css = _border("bottom") + ("" if low_ink else f"background-color: {_HEAD_FILL}")
            heads = (_paragraph(head, Style(2.6, True, GREY)) for head in table.columns)
            yield f"<thead>{_row(shares, heads, css)}</thead>"
        for row in table.rows:
            has_icon = isinstance(row[0], Graphic)
            css = _border("bottom") + ("vertical-align: middle" if has_icon else "")
            contents = (
                gap_for(each) if isinstance(each, Graphic) else _paragraph(each, Style(3, column == has_icon))
                for column, each in enumerate(row)
            )
            yield _row(shares, contents, css)

    parts = [_title_html(section, low_ink)]
    for item in section.items:
        is_under_text = parts[-1].endswith("</p>")  # Qt drops a paragraph's margin above a table
        match item:
            case Text(text, style) if text:
                parts.append(_paragraph(text, style, f"margin-bottom: {_px(0.25 * style.size)}"))
            case TextTable(rows=rows) if rows:
                parts.append(_table("".join(table_rows(item)), above=1.2 if is_under_text else 0))
            case Statistics(figures):
                cells = ""
                for name, figure in figures.items():
                    content = _paragraph(name, Style(2.4, colour=GREY), "text-align: center")
                    content += _paragraph(figure, Style(4, True), "text-align: center", leading=1.1)
                    css = "padding-top: 0; padding-bottom: 0;" + (_border("left") if cells else "")
                    cells += _cell(1 / len(figures), content, css)
                parts.append(_table(f"<tr>{cells}</tr>", 1.2, 0.8))
            case Graphic():
                parts.append(gap_for(item))
    return "".join(parts), graphics


def _title_html(section: Section, low_ink: bool) -> str:
    title, colour = section.title, section.colour
    if not title:
        return ""
    if section.subtitle is None:
        css = f"padding: {_px(4)} 0 {_px(0.4)} 0;" + _border("bottom", colour, 0.35)
        cells = _cell(1, _paragraph(title, Style(4.3, True, colour)), css)
        return _table(f"<thead><tr>{cells}</tr></thead>", below=1)
    ink, css = PAPER, f"background-color: {colour}"
    if low_ink:
        ink, css = colour, _border("top", colour, 0.35) + _border("bottom", colour, 0.35)
    left = _paragraph(title, Style(3.9, True, ink))
    right = _paragraph(section.subtitle, Style(3, colour=ink), "text-align: right")
    return _table(f"<thead>{_row((0.55, 0.45), (left, right), f'vertical-align: middle; {css}')}</thead>")


def typeset(section: Section, width: float, low_ink: bool) -> Block:
    document, (html, graphics) = _document(), section_html(section, low_ink)
    document.setHtml(html)
    return _block(document, width, graphics)


def typeset_markdown(text: str, width: float) -> Block:
    """It may come from anyone, so it gives no HTML, picture or link."""
    document = _document()
    document.setIndentWidth(6 * FINE)
    document.set_markdown(text)
    for block in _blocks(document):
        _restyle(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QtGui.QTextTable):
            form = frame.format()
            form.setBorderCollapse(False)
            form.setBorderStyle(form.BorderStyle.BorderStyle_Solid)
            form.setBorderBrush(QColor(RULE))
            form.setBorder(0.125 * FINE)
            form.setCellSpacing(0)
            form.setCellPadding(FINE)
            form.setBottomMargin(2 * FINE)
            frame.setFormat(form)
    return _block(document, width)


def _document() -> SealedDocument:
    document, option = SealedDocument(), QtGui.QTextOption()
    option.setWrapMode(option.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    document.setUndoRedoEnabled(False)
    document.setLayoutEnabled(False)
    document.setDefaultTextOption(option)
    document.setDefaultFont(font(round(BODY.size * FINE)))
    document.setDocumentMargin(0)
    return document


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
    form.setLeftMargin(10 * FINE * form.intProperty(QTextFormat.Property.BlockQuoteLevel))
    form.setTopMargin(2 * FINE if level else 0)
    below = 0 if is_code or cursor.currentTable() else 0.75 if block.textList() else 1.75
    form.setBottomMargin(FINE * below)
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
        look.setProperty(QTextFormat.Property.FontPixelSize, round(FINE * _MARKDOWN_SIZES.get(level, 3.5)))
        cursor.setCharFormat(look)


def _breaks(document: QTextDocument) -> list[Break]:
    """Between lines and between rows, but not after a heading or a table's head.

    Qt's own page breaks would cut through a row, and part it from its graphic.
    """
    breaks, is_held, box_of = list[Break](), True, document.documentLayout().blockBoundingRect

    def lines_of(block: QTextBlock) -> list[float]:
        layout = block.layout()
        return [(box_of(block).top() + layout.lineAt(n).y()) / FINE - 0.1 for n in range(layout.lineCount())]

    for block in _blocks(document):
        if table := QTextCursor(block).currentTable():
            if block.position() != table.firstPosition():
                continue
            rows = [
                [table.cellAt(row, column).firstCursorPosition().block() for column in range(table.columns())]
                for row in range(table.rows())
            ]
            tops = [min(box_of(cell).top() for cell in row) / FINE - _PADDING for row in rows]
            heads = table.format().headerRowCount()
            head = (tops[0], tops[heads]) if 0 < heads < len(rows) else None
            for number, (row, top) in enumerate(zip(rows, tops, strict=True)):
                if not is_held:
                    breaks.append(Break(top, head if number else None))
                breaks += [Break(depth, head) for depth in max(map(lines_of, row), key=len)[_LONG_ROW:]]
                is_held = number < heads
        elif block.text():
            for depth in lines_of(block):
                if not is_held:
                    breaks.append(Break(depth))
                is_held = block.blockFormat().headingLevel() > 0
    return breaks


def _block(document: QTextDocument, width: float, graphics: Sequence[Graphic] = ()) -> Block:
    document.setLayoutEnabled(True)
    document.setTextWidth(width * FINE)
    height, gaps = document.size().height() / FINE, list[tuple[Graphic, float, float]]()
    for block in _blocks(document):
        if graphics and block.userState() >= 0:
            graphic, box = graphics[block.userState()], document.documentLayout().blockBoundingRect(block)
            gaps.append((graphic, box.center().x() / FINE, box.top() / FINE + graphic.size[1] / 2))

    def paint(painter: QPainter) -> None:
        shown = painter.clipBoundingRect() if painter.hasClipping() else QRectF(0, 0, width, height)
        for graphic, x, y in gaps:
            if shown.contains(x, y):
                with local(painter, x, y):
                    graphic.paint(painter)
        palette = QPalette(QColor(PAPER))  # whatever the window's theme
        palette.setColor(QPalette.ColorRole.Text, QColor(INK))
        context = document.documentLayout().PaintContext()
        context.palette, context.clip = palette, QRectF(shown.topLeft() * FINE, shown.size() * FINE)
        painter.scale(1 / FINE, 1 / FINE)
        document.documentLayout().draw(painter, context)

    return Block(height, paint, _breaks(document))
