"""Light and dark colours for the window, and its icons."""

from string import Template
from typing import NamedTuple
from weakref import WeakKeyDictionary

import yaml
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from ...resources import FOLDER


class Theme(NamedTuple):
    panel: str
    desk: str  # around the map
    field: str
    line: str
    text: str
    faint: str
    accent: str
    chosen: str  # behind a selected row
    figure: str  # the number that matters most
    bad: str
    warning: str
    on_accent: str = "#ffffff"


_COLOURS = yaml.safe_load((FOLDER / "themes.yaml").read_bytes())
THEMES = {name: Theme(**colours) for name, colours in _COLOURS.items()}
CHOICES = ("system", *THEMES)


_applied: list[Theme] = []
_glyphs: WeakKeyDictionary[QAction, str] = WeakKeyDictionary()


def theme() -> Theme:
    return _applied[-1] if _applied else THEMES["light"]


def chosen_theme() -> str:
    choice = str(QSettings().value("theme"))
    return choice if choice in CHOICES else "system"


def apply_theme(application: QApplication) -> None:
    dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = THEMES.get(chosen_theme()) or THEMES["dark" if dark else "light"]
    if _applied == [colours]:
        return
    _applied[:] = [colours]
    role, palette = QPalette.ColorRole, QPalette(QColor(colours.panel))
    for roles, colour in (
        ((role.Window, role.Button, role.AlternateBase), colours.panel),
        ((role.Base,), colours.field),
        ((role.WindowText, role.Text, role.ButtonText), colours.text),
        ((role.PlaceholderText,), colours.faint),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), "#ffffff"),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    disabled = QColor(colours.faint).darker(130 if colours is THEMES["dark"] else 60)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, disabled)
    application.setStyle("Fusion")
    application.setPalette(palette)
    style = Template((FOLDER / "window.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(style.substitute(colours._asdict()))
    for action, glyph in list(_glyphs.items()):
        if isValid(action):
            set_glyph(action, glyph)


def set_glyph(action: QAction, glyph: str) -> None:
    """An icon that is drawn again when the theme changes."""
    import qtawesome  # slow to import, and an export draws no icon

    colours = theme()
    _glyphs[action] = glyph
    action.setIconVisibleInMenu(not action.isCheckable())
    icon = qtawesome.icon(f"mdi6.{glyph}", color=colours.text, color_on="white", color_disabled=colours.line)
    action.setIcon(icon)
