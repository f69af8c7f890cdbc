"""Finds any command of the menus by its name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ..widgets.controls import column, configured, label
from ..widgets.theme import theme

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class MenuItem(NamedTuple):
    name: str
    menu: str  # the way to it, such as "View > Theme"
    key: str
    action: QAction
    is_enabled: bool


def _name(action: QAction) -> str:
    return "&".join(part.replace("&", "") for part in action.text().split("&&")).rstrip("…")


def menu_items(window: QMainWindow) -> list[MenuItem]:
    menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}

    def items(holder: QWidget, way: tuple[str, ...], is_enabled: bool) -> Iterator[MenuItem]:
        for action in holder.actions():
            if menu := menus.get(action):
                menu.aboutToShow.emit()  # some are filled only then
                yield from items(menu, (*way, _name(action)), is_enabled and action.isEnabled())
            elif action.text() and action.isVisible():
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                yield MenuItem(_name(action), " > ".join(way), key, action, is_enabled and action.isEnabled())

    return list(items(window.menuBar(), (), True))


def matching(items: Sequence[MenuItem], typed: str) -> list[MenuItem]:
    """Those with every word in their name, menu, key or tooltip. The closest names come first."""
    words = typed.casefold().split()

    def distance(item: MenuItem) -> tuple[bool, ...]:
        name, whole = item.name.casefold(), " ".join(words)
        starts_words = all(f" {word}" in f" {name}" for word in words)
        in_name = all(word in name for word in words)
        return name != whole, not item.is_enabled, not name.startswith(whole), not starts_words, not in_name

    def has_words(item: MenuItem) -> bool:
        text = f"{item.name} {item.menu} {item.key} {item.action.toolTip()}".casefold()
        return all(word in text for word in words)

    return sorted(filter(has_words, items), key=distance)


class CommandFinder(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("Find a Command")
        self._items = menu_items(window)
        self.found: list[MenuItem] = []
        self.field = QLineEdit(placeholderText="Type part of a command's name")
        self.field.setTextMargins(4, 4, 4, 4)
        self.rows = configured(QTreeWidget(), columnCount=3, headerHidden=True, rootIsDecorated=False)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setObjectName("commands")
        self.rows.header().setStretchLastSection(False)
        self.rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.rows.setColumnWidth(1, 190)
        self.rows.setColumnWidth(2, 110)
        self._note = label(style="faint")
        self.setLayout(column(self.field, self.rows, self._note, margin=10))
        self.resize(620, 420)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 90)))
        self.field.textChanged.connect(self._list)
        self.rows.itemClicked.connect(self._run)
        self._list("")

    @classmethod
    def ask(cls, window: QMainWindow) -> None:
        """The command runs once the finder has gone, since it may open a dialog of its own."""
        finder = cls(window)
        chosen = finder.chosen if finder.exec() else None
        finder.deleteLater()
        if chosen:
            chosen.action.trigger()

    @property
    def chosen(self) -> MenuItem | None:
        number = self.rows.currentIndex().row()
        return self.found[number] if number >= 0 and self.found[number].is_enabled else None

    def _list(self, typed: str) -> None:
        self.found = matching(self._items, typed)
        self.rows.clear()
        for item in self.found:
            tick = "  ✓" if item.action.isChecked() else ""
            line = QTreeWidgetItem(self.rows, [item.name + tick, item.menu, item.key])
            line.setForeground(1, QColor(theme().faint))
            line.setDisabled(not item.is_enabled)
        if self.found and self.found[0].is_enabled:
            self.rows.setCurrentIndex(self.rows.model().index(0, 0))
            self._note.setText("The arrow keys choose a command, and Enter runs it.")
        else:
            self._note.setText("That cannot be done just now." if self.found else "No command has that name.")

    def _run(self, *_: object) -> None:
        if self.chosen:
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self.rows.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run()
        else:
            super().keyPressEvent(event)
