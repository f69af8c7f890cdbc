"""Indexes a folder of designs in the background, and hands them over as they come."""

import os
from collections import deque
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ...scenarios.analysis.progress import Progress
from ...scenarios.designs.files import Disk
from ...scenarios.designs.filter import Searchable
from ...scenarios.designs.index import Entry, Index
from ...scenarios.designs.library import Library
from ...scenarios.model.errors import ScenarioError
from ..widgets.background import BackgroundJob, worker_processes

MANY_FILES = 300  # fewer are read in less time than a process takes to start
_MOST_WORKERS = 2  # since each takes about 40 MB
_DELAY_MS, _GROWTH_MS, _MOST_AT_ONCE = 100, 250, 400


def _index(
    folder: Path, disk: Disk, arrived: deque[Entry], progress: Progress
) -> tuple[Library, list[Searchable]]:
    index = Index(folder, disk, lambda: progress(0))
    done = len(index) - len(index.unread())

    def take(entries: list[Entry]) -> None:
        nonlocal done
        done += len(entries)
        arrived.extend(entries)
        progress(done / len(index))

    if len(index.unread()) >= MANY_FILES:
        arrived.extend(index.entries())
        index.read(
            index.unread()[:1], take
        )  # which loads the tables that the window will need to show a design
        # Where processes cannot be started, or are killed, this thread reads what is left.
        count = min(_MOST_WORKERS, os.cpu_count() or 1)
        with suppress(BrokenExecutor, OSError, NotImplementedError), worker_processes(count) as workers:
            index.read(index.unread(), take, workers)
    index.read(index.unread(), take)
    library = Library.indexed(index)
    return library, [Searchable.of(each) for each in library.listings]


class LibraryReader(QObject):
    """`library` grows while the folder is read, and is then replaced by the whole. Its owner must `stop` it."""

    grown = Signal(object)  # by these listings
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.library = Library()
        self.rows: list[Searchable] = []  # of the whole, made in the background too
        self.share = 0.0  # of the files that have been read
        self._arrived: deque[Entry] = deque()
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._note_share)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        self._timer = QTimer(self, interval=_GROWTH_MS)
        self._timer.timeout.connect(self._grow)
        self._folder, self._disk = Path(), Disk()
        # The thread would slow the building and the first painting of the dialog, so it starts after those.
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._start)

    @property
    def is_reading(self) -> bool:
        return self._soon.isActive() or self._job.busy

    def read(self, folder: Path) -> None:
        self.stop()
        self._folder, self._disk = (
            folder,
            Disk(),
        )  # shared, so that the window never waits for an archive to open
        self.library, self.share, self._arrived = Library(disk=self._disk), 0, deque()
        self.rows = []
        self._soon.start()

    def _start(self) -> None:
        self._job.start(partial(_index, self._folder, self._disk, self._arrived))
        self._timer.start()

    def stop(self) -> None:
        self._soon.stop()
        self._job.close()
        self._timer.stop()

    def _note_share(self, share: float) -> None:
        self.share = share

    def _grow(self, most: int = _MOST_AT_ONCE) -> None:
        known = len(self.library)
        count = min(len(self._arrived), most)
        self.library.add_entries([self._arrived.popleft() for _ in range(count)])
        self.grown.emit(self.library.listings[known:])

    def _finish(self, whole: tuple[Library, list[Searchable]]) -> None:
        self._timer.stop()
        self._arrived.clear()
        self.library, self.rows = whole
        self.finished.emit()

    def _fail(self, message: str) -> None:
        self._grow(len(self._arrived))
        self.library.faults.append(ScenarioError(f"The folder could not be read to its end. {message}"))
        self._finish((self.library, []))
