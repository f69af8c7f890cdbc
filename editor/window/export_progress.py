"""Writes an export behind a progress dialog."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QLabel, QProgressDialog, QWidget

from ...scenarios.files.export_files import ExportFiles
from ..export.progress import Cancelled, aside, pause, watched

QUIET_MS = 600  # a quicker export shows no dialog
_FRAME_MS = 30


@contextmanager
def _progress(window: QWidget, may_cancel: bool) -> Iterator[QLabel]:
    """Keeps the window alive while its work pauses. It gives the label that says what is being done."""
    dialog, text = QProgressDialog("", "Cancel", 0, 0, window), QLabel(textFormat=Qt.TextFormat.PlainText)
    dialog.reset()  # or it would show itself
    dialog.setLabel(text)
    dialog.setWindowTitle("Export")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumWidth(340)
    if not may_cancel:
        dialog.setCancelButton(None)  # pyright: ignore[reportArgumentType]
    clock, due, shown = QElapsedTimer(), 0, False
    clock.start()

    def attend() -> None:
        nonlocal due, shown
        if clock.elapsed() < due:
            return
        if not shown and clock.elapsed() >= QUIET_MS:
            shown = True
            dialog.show()
        # Until the dialog bars the window, clicks and keys must wait.
        flags = QEventLoop.ProcessEventsFlag
        QApplication.processEvents(flags.AllEvents if shown else flags.ExcludeUserInputEvents)
        due = clock.elapsed() + _FRAME_MS
        if may_cancel and shown and not dialog.isVisible():
            raise Cancelled

    try:
        with watched(attend):
            yield text
    finally:
        dialog.hide()
        dialog.deleteLater()


def make_with_progress(window: QWidget, bundle: ExportFiles) -> dict[Path, bytes] | None:
    """None if it was cancelled."""
    files, count = {}, len(bundle.files)
    try:
        with _progress(window, may_cancel=True) as text:
            for number, (path, make) in enumerate(bundle.files.items(), 1):
                text.setText(
                    f"Making {path.name} ({number} of {count})…" if count > 1 else f"Making {path.name}…"
                )
                files[path] = make()
                pause()
    except Cancelled:
        return None
    return files


def write_with_progress(window: QWidget, write: Callable[[], None]) -> None:
    with _progress(window, may_cancel=False) as text:
        text.setText("Writing to the disk…")
        aside(write)
