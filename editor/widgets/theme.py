"""Light and dark colours for the window, and its icons."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid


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


THEMES = {
    "dark": Theme(
        panel="#252932", desk="#1a1d24", field="#1d2028", line="#3a404d", text="#e8eaef", faint="#9ba3b3",
        accent="#3585d6", chosen="#2c4760", figure="#ffd84d", bad="#ff8585", warning="#ffb066",
    ),
    "light": Theme(
        panel="#f4f5f7", desk="#dcdfe5", field="#ffffff", line="#c8cdd6", text="#1d222b", faint="#5b6575",
        accent="#1f74cc", chosen="#d2e4f7", figure="#14559c", bad="#bd2635", warning="#a34d00",
    ),
}  # fmt: skip
CHOICES = ("system", *THEMES)

_STYLE = """
QMainWindow::separator {{ background: {desk}; width: 2px; height: 2px; }}
QToolBar {{ border: none; padding: 4px 6px; spacing: 0; background: {panel}; }}
QToolBar::separator {{ background: {line}; width: 1px; margin: 6px 5px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 6px; padding: 4px 3px; }}
QToolButton#qt_toolbar_ext_button {{ padding: 0; border-radius: 2px; background: {faint}; }}
QToolButton:hover {{ background: {chosen}; }}
QToolButton:checked {{ background: {accent}; color: white; }}
QToolButton::menu-indicator {{ image: none; }}
QToolButton[chip="true"] {{ border-color: {line}; border-radius: 13px; padding: 4px 5px; margin: 0 1px; min-height: 17px; }}
QToolButton[chip="true"]:checked {{ border-color: {accent}; }}
QToolButton[chip="true"]:checked:disabled {{ background: {chosen}; border-color: {line}; color: {faint}; }}
QToolButton[swatch="true"] {{ padding: 2px 0 0 0; font-size: 11px; }}
QToolButton[swatch="true"]:checked {{ background: {chosen}; border-color: {accent}; color: {text}; }}
QLabel[heading="true"] {{ color: {faint}; font-size: 11px; font-weight: bold; }}
QLabel[title="true"] {{ font-size: 17px; font-weight: bold; }}
QProgressBar {{ background: {line}; border: none; border-radius: 4px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QLabel[prompt="true"] {{ color: {figure}; font-size: 14px; font-weight: bold; }}
QLabel[phase] {{ color: {faint}; padding: 0 5px; border-bottom: 2px solid transparent; }}
QLabel[phase="true"] {{ color: {text}; font-weight: bold; border-bottom-color: {accent}; }}
QLabel[faint="true"] {{ color: {faint}; }}
QLabel[error="true"] {{ color: {bad}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ background: transparent; color: {faint}; padding: 6px 9px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:hover {{ color: {text}; }}
QDockWidget QTreeView, QDockWidget QListView[plain="true"] {{ background: {panel}; border: none; outline: none; }}
QDockWidget QTreeView::item {{ padding: 1px 2px; }}
QDockWidget QTreeView::item:selected {{ background: {chosen}; color: {text}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QCheckBox::indicator:unchecked, QListView::indicator:unchecked {{
    border: 1px solid {faint}; border-radius: 2px; background: {field}; width: 12px; height: 12px;
}}
QScrollArea {{ border: none; }}
QScrollBar:vertical {{ background: transparent; width: 9px; margin: 0; }}
QScrollBar::handle:vertical {{ background: {line}; border-radius: 3px; margin: 1px; min-height: 24px; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
QStatusBar {{ border-top: 1px solid {desk}; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""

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
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(
            QPalette.ColorGroup.Disabled,
            each,
            QColor(colours.faint).darker(130 if colours is THEMES["dark"] else 60),
        )
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(_STYLE.format(**colours._asdict()))
    for action, glyph in list(_glyphs.items()):
        if isValid(action):
            set_glyph(action, glyph)


def set_glyph(action: QAction, glyph: str) -> None:
    """An icon that is drawn again when the theme changes."""
    import qtawesome  # slow to import, and an export draws no icon

    colours = theme()
    _glyphs[action] = glyph
    action.setIconVisibleInMenu(not action.isCheckable())
    action.setIcon(
        qtawesome.icon(f"mdi6.{glyph}", color=colours.text, color_on="white", color_disabled=colours.line)
    )
