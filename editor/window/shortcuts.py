"""Lists the keys, as the menus have them now, and what the mouse does."""

from collections.abc import Iterator
from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QTextBrowser

from ..widgets.controls import column

_MOUSE = (
    ("Wheel or pinch", "Zoom at the pointer"),
    ("Middle button, or Space and drag", "Pan"),
    ("Two fingers on a trackpad", "Pan"),
    ("Shift + wheel", "Turn"),
    ("Right button", "The menu for what is under the pointer"),
    ("Arrow keys", "Move the pointer on hexes; nudge the selection on a table"),
    ("Enter", "Click"),
)


def _keys(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield key, action.text().replace("&", "").rstrip("…")


def keys_by_menu(window: QMainWindow) -> dict[str, list[tuple[str, str]]]:
    return {menu.title().replace("&", ""): list(_keys(menu)) for menu in window.menuBar().findChildren(QMenu)}


def show_shortcuts(window: QMainWindow) -> None:
    rows = []
    for title, keys in {"Mouse": _MOUSE, **keys_by_menu(window)}.items():
        if keys:
            rows.append(f"<tr><td colspan=2><h3><br>{title}</h3></td></tr>")
        for key, text in keys:
            rows.append(f"<tr><td><b>{escape(key)}</b>&nbsp;&nbsp;&nbsp;</td><td>{escape(text)}</td></tr>")
    page = QTextBrowser()
    page.setHtml(f"<table cellspacing=3>{''.join(rows)}</table>")
    dialog = QDialog(window)
    dialog.setWindowTitle("Keys and Mouse")
    dialog.setLayout(column(page))
    dialog.resize(600, 620)
    dialog.exec()
    dialog.deleteLater()
