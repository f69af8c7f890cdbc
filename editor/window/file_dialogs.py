"""Asks for the names of files, and remembers where the user works."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from ...scenarios.formats import FORMATS
from ..widgets.messages import Answer, choose
from ..workbench.document import Document

_MOST_RECENT = 10


def recent_files() -> list[Path]:
    return [Path(name) for name in cast(list[str], QSettings().value("recent", [], list))]


def remember(path: Path) -> None:
    recent = [str(each) for each in dict.fromkeys([path, *recent_files()])]
    QSettings().setValue("recent", recent[:_MOST_RECENT])


def _folder() -> Path:
    return next((path.parent for path in recent_files() if path.parent.is_dir()), Path.cwd())


def _filter(title: str, endings: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{ending}' for ending in endings)})"


def usual_place(document: Document) -> Path:
    """Where a file made from a document would go, without its ending."""
    if document.source:
        return document.source.with_suffix("")
    return _folder() / (as_file_name(document.for_saving().title) or "Untitled")


def as_file_name(text: str) -> str:
    return re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", text)[:60].strip(" .")


def ask_files(window: QWidget) -> list[Path]:
    filters = [
        _filter("Scenarios and maps", (ending for format in FORMATS for ending in format.endings)),
        *(_filter(format.title, format.endings) for format in FORMATS),
        "All files (*)",
    ]
    names, _ = QFileDialog.getOpenFileNames(window, "Open", str(_folder()), ";;".join(filters))
    return [Path(name) for name in names]


def ask_path(
    window: QWidget,
    title: str,
    document: Document,
    kinds: dict[str, tuple[str, ...]],
    place: Path | None = None,
) -> Path | None:
    """`kinds` gives the endings of each kind of file, by its title. `place` is the name to suggest, without one."""
    filters = {_filter(name, endings): endings for name, endings in kinds.items()}
    usual = next(iter(kinds.values()))[0]
    suggested = f"{place or usual_place(document)}{usual}"
    name, chosen = QFileDialog.getSaveFileName(window, title, suggested, ";;".join(filters))
    if not name:
        return None
    if any(name.lower().endswith(endings) for endings in kinds.values()):
        return Path(name)
    # The file dialog has asked only about the name as it was typed.
    path = Path(name + filters.get(chosen, (usual,))[0])
    if not path.exists():
        return path
    answer = choose(window, f"{path.name} already exists.", "", "Keep It", "Replace It")
    return path if answer is Answer.UNSAFE else None
