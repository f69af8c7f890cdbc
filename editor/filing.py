"""Opening, saving and exporting from the window."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ..resources import FOLDER
from ..scenarios.errors import ScenarioError
from ..scenarios.formats import FORMATS, format_for, load, losses, read, save
from .dialogs.export_picture import ExportPictureDialog
from .dialogs.messages import choose, tell
from .document import Document
from .export.pictures import save_picture
from .games.workbench import Workbench

EXAMPLES = sorted((FOLDER / "examples").glob("*.yaml"))
FIRST_EXAMPLE = FOLDER / "examples" / "river-crossing.yaml"
_MOST_RECENT = 10


def recent_files() -> list[Path]:
    listed: Any = QSettings().value("recent", [], list)
    return [Path(name) for name in listed]


def _remember(path: Path) -> None:
    QSettings().setValue(
        "recent", [str(each) for each in dict.fromkeys([path, *recent_files()])][:_MOST_RECENT]
    )


def _folder() -> Path:
    return next((path.parent for path in recent_files() if path.parent.is_dir()), Path.cwd())


def _filter(title: str, endings: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{ending}' for ending in endings)})"


def example(path: Path) -> Document[Any]:
    """Without its path, so that saving asks for a place of the user's own."""
    return Document(load(path))


def finish_typing() -> None:
    """A field gives up its value when it loses the focus, which a key or a menu does not take from it."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()


class Filing:
    """Whatever goes wrong is told in a message, and the open documents stay as they are."""

    def __init__(self, window: QWidget) -> None:
        self._window = window

    def ask_files(self) -> list[Path]:
        everything = _filter(
            "Scenarios and boards", (ending for format in FORMATS for ending in format.endings)
        )
        filters = [
            everything,
            *(_filter(format.title, format.endings) for format in FORMATS),
            "All files (*)",
        ]
        return [
            Path(name)
            for name in QFileDialog.getOpenFileNames(
                self._window, "Open", str(_folder()), ";;".join(filters)
            )[0]
        ]

    def open(self, path: Path) -> Document[Any] | None:
        try:
            opened = read(path)
        except ScenarioError as error:
            tell(self._window, f"{path.name} could not be opened.", str(error))
            return None
        _remember(path)
        return Document(opened.scenario, path, opened.notices)

    def save(self, document: Document[Any]) -> bool:
        return self._write(document, document.path) if document.path else self.save_as(document)

    def save_as(self, document: Document[Any]) -> bool:
        formats = {format.title: format.endings for format in FORMATS if format.holds(document.committed)}
        path = self._ask_path("Save As", document, formats)
        return path is not None and self._write(document, path)

    def _write(self, document: Document[Any], path: Path) -> bool:
        finish_typing()
        if path == document.path and document.changed_on_disk():
            text, detail = (
                f"{path.name} has been changed by another program.",
                "Saving over it would lose those changes.",
            )
            answer = choose(self._window, text, detail, "Save As…", "Save Over It")
            if answer != "Save Over It":
                return answer is not None and self.save_as(document)
        try:
            if lost := losses(document.committed, format_for(path), path):
                detail = "\n".join(f"• {notice.message}" for notice in lost[:12])
                answer = choose(
                    self._window,
                    f"{path.name} cannot hold all of this.",
                    detail,
                    "Save as a Scenario…",
                    "Save Anyway",
                )
                if answer != "Save Anyway":
                    return answer is not None and self.save_as(document)
            save(document.committed, path)
        except ScenarioError as error:
            tell(self._window, f"{path.name} could not be saved.", str(error))
            return False
        document.saved_as(path)
        _remember(path)
        return True

    def may_close(self, document: Document[Any]) -> bool:
        if not document.is_modified:
            return True
        answer = choose(self._window, f"Save the changes to {document.title}?", "", "Save", "Discard")
        return answer == "Discard" or (answer == "Save" and self.save(document))

    def export_board(self, document: Document[Any]) -> None:
        if path := self._ask_path("Export", document, {"MegaMek board": (".board",)}):
            try:
                lost = save(document.committed, path)
            except ScenarioError as error:
                tell(self._window, f"{path.name} could not be written.", str(error))
            else:
                if lost:
                    tell(
                        self._window,
                        f"{path.name} is written.",
                        "\n".join(f"• {notice.message}" for notice in lost[:12]),
                    )

    def export_picture(self, bench: Workbench[Any]) -> None:
        order = ExportPictureDialog.ask(self._window, bench)
        if order and (
            path := self._ask_path(
                "Export Picture", bench.document, {order.format.upper(): (f".{order.format}",)}
            )
        ):
            try:
                save_picture(order.picture, path, order.format, order.pixels)
            except ScenarioError as error:
                tell(self._window, f"{path.name} could not be written.", str(error))
            else:
                bench.message.emit(f"Exported {path}")

    def _ask_path(
        self, title: str, document: Document[Any], kinds: dict[str, tuple[str, ...]]
    ) -> Path | None:
        filters = {_filter(name, endings): endings for name, endings in kinds.items()}
        usual = next(iter(kinds.values()))[0]
        stem = (
            document.path.stem
            if document.path
            else re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", document.title).strip(" .")
        )
        folder = document.path.parent if document.path else _folder()
        name, chosen = QFileDialog.getSaveFileName(
            self._window, title, str(folder / f"{stem}{usual}"), ";;".join(filters)
        )
        if not name:
            return None
        if any(name.lower().endswith(endings) for endings in kinds.values()):
            return Path(name)
        # The file dialog has asked only about the name as it was typed.
        path = Path(name + filters.get(chosen, (usual,))[0])
        if (
            path.exists()
            and choose(self._window, f"{path.name} already exists.", "", "Keep It", "Replace It")
            != "Replace It"
        ):
            return None
        return path
