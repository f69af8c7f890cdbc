"""The manual in a window of its own: contents or search results on the left, and a page on the right."""

import re
from html import escape
from pathlib import Path
from string import Template

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QImage, QImageReader, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QTextEdit, QWidget

from ...scenarios.model.reason import counted
from ..widgets.controls import action, button, column, holding, row
from ..widgets.theme import theme
from .manual import Manual, Section

_TEXT_WIDTH, _LIST_WIDTH, _MARGIN = 720, 280, 22
_MOST_FOUND = 60
_STYLE = Template("""
    body { font-size: 14px; }
    p, li { line-height: 125%; }
    a { color: $figure; text-decoration: none; }
    h2, h3 { margin-top: 22px; }
    pre { background: $panel; white-space: pre-wrap; font-size: 12px; }
    code { font-size: 13px; }
    table { border-collapse: collapse; margin: 8px 0; }
    td, th { border: 1px solid $line; padding: 4px 8px; }
    th { background: $panel; text-align: left; }
""")
_LIST_STYLE = Template("""
    p { margin: 0; } a { color: $text; text-decoration: none; }
    .faint { color: $faint; font-size: 11px; } .here { background: $chosen; }
""")


class _Reader(QTextBrowser):
    """Qt keeps the history of pages, and asks this class for each page and picture."""

    def __init__(self, manual: Manual) -> None:
        super().__init__(openLinks=False)
        self._manual = manual
        self.document().setDocumentMargin(_MARGIN)
        self.setMinimumWidth(_TEXT_WIDTH + 2 * _MARGIN + 16)

    def loadResource(self, type: int, name: QUrl | str) -> object:
        path = Path(QUrl(name).toLocalFile()).resolve()
        if type == QTextDocument.ResourceType.ImageResource.value:
            return self._picture(path)
        if path in self._manual.titles:
            page = self._manual.page(path)
            return "<body>" + re.sub(
                r'<img src="([^"]*)"', lambda found: self._img(path, found[1]), page.html
            )
        try:
            return f"<h1>{escape(path.name)}</h1><pre>{escape(path.read_text(encoding='utf-8'))}</pre>"
        except (OSError, UnicodeError):
            return f"<h1>{escape(path.name)}</h1><p>This is in Defilade's source, and not in the manual.</p>"

    def _shown_size(self, path: Path) -> QSize:
        size = QImageReader(str(path)).size()
        return size.scaled(size.boundedTo(QSize(_TEXT_WIDTH, 560)), Qt.AspectRatioMode.KeepAspectRatio)

    def _img(self, page: Path, source: str) -> str:
        path = page.parent / source
        size = self._shown_size(path)
        return f'<img src="{escape(path.as_uri())}" width="{size.width()}" height="{size.height()}"'

    def _picture(self, path: Path) -> QImage:
        """Scaled here, because Qt's own scaling of a picture in text is rough."""
        image, size = QImage(str(path)), self._shown_size(path) * self.devicePixelRatioF()
        return (
            image if image.isNull() else image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        )

    def mark(self, words: list[str]) -> None:
        marks = []
        for word in (word for word in words if len(word) > 1):
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(word, cursor)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(QColor("#70ffc83c"))
                marks.append(mark)
        self.setExtraSelections(marks)


def _address(path: Path, anchor: str = "") -> QUrl:
    url = QUrl.fromLocalFile(str(path))
    if anchor:
        url.setFragment(anchor)
    return url


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget, manual: Manual) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._manual, self.reader = manual, _Reader(manual)
        self.found: list[Section] = []
        self.field = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.listing = QTextBrowser(openLinks=False)
        back = action(self, "Back", self.reader.backward, "Alt+Left", "arrow-left")
        forward = action(self, "Forward", self.reader.forward, "Alt+Right", "arrow-right")
        search = action(self, "Search", self._start_search, "Ctrl+F")
        self.addActions([back, forward, search, action(self, "Close", self.close, "Ctrl+W")])
        left = holding(column(row(button(back), button(forward), self.field, spacing=2), self.listing))
        left.setFixedWidth(_LIST_WIDTH)
        self.setLayout(row(left, self.reader, margin=8, spacing=8))
        self.resize(QSize(1080, 820).boundedTo(self.screen().availableSize() - QSize(20, 60)))
        self.reader.backwardAvailable.connect(back.setEnabled)
        self.reader.forwardAvailable.connect(forward.setEnabled)
        self.reader.sourceChanged.connect(
            self._show_place, Qt.ConnectionType.QueuedConnection
        )  # once it is set
        self.reader.anchorClicked.connect(self.follow)
        self.listing.anchorClicked.connect(self.follow)
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._open_next)
        self._apply_theme()
        self.follow(_address(manual.home))
        self.field.setFocus()
        self._unread = list(manual.titles)
        QTimer.singleShot(200, self, self._read_ahead)

    def _read_ahead(self) -> None:
        """A page at a time, so that neither opening the window nor the first search has to wait for them all."""
        if self._unread:
            self._manual.page(self._unread.pop())
            QTimer.singleShot(10, self, self._read_ahead)

    def _apply_theme(self) -> None:
        self.reader.document().setDefaultStyleSheet(_STYLE.substitute(theme()._asdict()))
        self.listing.document().setDefaultStyleSheet(_LIST_STYLE.substitute(theme()._asdict()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._apply_theme()
            self.reader.reload()
            self._list()
        super().changeEvent(event)

    @property
    def page(self) -> Path:
        return Path(self.reader.source().toLocalFile())

    def follow(self, link: QUrl) -> None:
        """Only a link to the web leaves the manual."""
        url = self.reader.source().resolved(link)
        if url.isLocalFile():
            self.reader.setSource(url, QTextDocument.ResourceType.HtmlResource)
        elif url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)

    def _start_search(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _search(self, typed: str) -> None:
        self.found = self._manual.search(typed)
        self._show_place()
        self.listing.verticalScrollBar().setValue(0)

    def _open_next(self) -> None:
        if addresses := [_address(section.page, section.anchor) for section in self.found]:
            here = self.reader.source()
            self.follow(addresses[(addresses.index(here) + 1) % len(addresses) if here in addresses else 0])

    def _show_place(self, *_: object) -> None:
        self.setWindowTitle(f"{self._manual.titles.get(self.page, self.page.name)} – Manual")
        self.reader.mark(self.field.text().split())
        self._list()

    def _list(self) -> None:
        scrolled = self.listing.verticalScrollBar().value()
        entries = self._results() if self.field.text().strip() else self._contents()
        self.listing.setHtml(
            f'<table width="100%" cellspacing="0" cellpadding="4">{"".join(entries)}</table>'
        )
        self.listing.verticalScrollBar().setValue(scrolled)

    def _contents(self) -> list[str]:
        pages = self._manual.titles.items()
        return [_entry(_address(path), escape(title), path == self.page) for path, title in pages]

    def _results(self) -> list[str]:
        count = (
            f"{counted(len(self.found), 'section')} found"
            if self.found
            else "No section has all those words."
        )
        entries = [f'<tr><td class="faint">{count}</td></tr>']
        for section in self.found[:_MOST_FOUND]:
            name = " > ".join(dict.fromkeys((section.title, section.heading)))
            excerpt = section.excerpt(self.field.text().lower().split()[0])
            text = f'<b>{escape(name)}</b><br><span class="faint">{escape(excerpt)}…</span>'
            address = _address(section.page, section.anchor)
            entries.append(_entry(address, text, address == self.reader.source()))
        return entries


def _entry(address: QUrl, html: str, is_open: bool) -> str:
    return f'<tr><td class="{"here" * is_open}"><a href="{escape(address.toString())}">{html}</a></td></tr>'
