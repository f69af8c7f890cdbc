"""The Start panel: ways to begin, the examples with their pictures, and recent files."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from ..widgets.controls import column, configured, label, menu_text, plain_tip, push_button, row
from .file_actions import EXAMPLES, example_title, recent_files

_PICTURE, _COLUMNS = QSize(96, 52), 3
_MOST_RECENT = 5
_FIRST_PICTURE_MS, _STEP_MS = 300, 15


class StartPanel(QWidget):
    example_wanted = Signal(Path)
    file_wanted = Signal(Path)

    def __init__(self, beginnings: Mapping[str, Callable[[], object]], tour: Callable[[], object]) -> None:
        super().__init__()
        self.examples = {path: self._example(path) for path in EXAMPLES}
        grid = QGridLayout()
        grid.setSpacing(0)
        for number, button in enumerate(self.examples.values()):
            grid.addWidget(button, *divmod(number, _COLUMNS))
        self._recent, self._recent_heading = column(spacing=0), label("Recent files", "heading")
        self.setLayout(
            column(
                configured(push_button("Take the one-minute tour", tour), main=True),
                row(
                    *(push_button(text.replace("&", "").rstrip("…"), run) for text, run in beginnings.items())
                ),
                self._recent_heading,
                self._recent,
                label("Examples", "heading"),
                grid,
                None,
                margin=10,
            )
        )
        self._steps = self._draw_pictures()
        self._next_step = QTimer(self, singleShot=True)
        self._next_step.timeout.connect(self._step)
        self.list_recent()

    def _example(self, path: Path) -> QToolButton:
        made = configured(QToolButton(), text=example_title(path), swatch=True, iconSize=_PICTURE)
        blank = QPixmap(_PICTURE)
        blank.fill(QColor("#30808896"))
        made.setIcon(QIcon(blank))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.clicked.connect(partial(self._ask_for, path))
        return made

    def _ask_for(self, path: Path, *_: object) -> None:
        self.example_wanted.emit(path)

    def list_recent(self) -> None:
        while item := self._recent.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        paths = recent_files()[:_MOST_RECENT]
        self._recent_heading.setVisible(bool(paths))
        for path in paths:
            link = push_button(
                menu_text(path.name), partial(self.file_wanted.emit, path), plain_tip(str(path))
            )
            link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._recent.addWidget(configured(link, link=True))

    def showEvent(self, event: QShowEvent) -> None:
        self._next_step.start(_FIRST_PICTURE_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self._next_step.stop()

    def _step(self) -> None:
        if next(self._steps, False):
            self._next_step.start(_STEP_MS)

    def _draw_pictures(self) -> Iterator[bool]:
        """In short steps, between which the window answers."""
        from .thumbnails import thumbnail

        for path, button in self.examples.items():
            for picture in thumbnail(path, _PICTURE * 2):
                if picture:
                    button.setIcon(QIcon(QPixmap.fromImage(picture)))
                yield True
