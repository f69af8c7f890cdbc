"""Long work in another process. A thread would share Python's lock with the painting, and make it stutter."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from . import worker_process as errand

_POLL_MS = 25


class Worker(QObject):
    """One job at a time; a new one cancels the last. A job can be pickled, and takes `progress`."""

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ProcessPoolExecutor | None = None
        self._shared: Any = [0, 0]
        self._future: Future[Any] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def start(self, job: Callable[..., Any]) -> None:
        self.cancel()
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._shared = context.RawArray("d", 2)
            self._pool = ProcessPoolExecutor(1, context, errand.begin, (self._shared,))
        try:
            self._future = self._pool.submit(errand.run, int(self._shared[0]), job)
        except BrokenProcessPool:  # it was killed while it had nothing to do
            self.close()
            self.start(job)
        self._timer.start()

    def cancel(self) -> None:
        self._shared[:] = self._shared[0] + 1, 0
        if self._future:
            self._future.cancel()
        self._future = None
        self._timer.stop()

    def close(self) -> None:
        self.cancel()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _poll(self) -> None:
        if self._future is None or not self._future.done():
            self.progressed.emit(self._shared[1])
            return
        future = self._future
        self.cancel()
        try:
            result = future.result()
        except (BrokenProcessPool, MemoryError):
            self.close()
            self.failed.emit("The work was stopped, perhaps for lack of memory.")
        except ValueError as error:
            self.failed.emit(str(error))
        except Exception:
            self.failed.emit("Something went wrong.")
            raise
        else:
            self.finished.emit(result)
