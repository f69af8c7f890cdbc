"""Long work that leaves the window alive."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

from ...scenarios.analysis.progress import Progress
from .worker_process import Status, run, run_in_process, start_process

T = TypeVar("T")
STOPPED = "The work was stopped, perhaps for lack of memory."
# Laid-out text belongs to the thread that made it, so all such work shares one that lasts.
_DRAWING_THREAD = ThreadPoolExecutor(1, initializer=QEventLoop)  # a loop lets the layout start its timers


class BackgroundJob(QObject):
    """Runs one piece of work at a time; starting another cancels the last. Its owner must `close` it.

    The work takes the keyword `progress`, and once cancelled is stopped at its next call of that. It must not
    touch widgets. Long sums belong `in_process`, where they do not share Python's lock with the painting;
    such work and its result are pickled. Work that `draws` takes its turn with all other work that does.
    """

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, *, in_process: bool = False, draws: bool = False) -> None:
        super().__init__(parent)
        self._in_process, self._draws = in_process, draws
        self._then: Callable[[], object] | None = None
        self._executor: Executor | None = None
        self._status = Status()
        self._future: Future[object] | None = None
        # Polled, so that no other thread ever signals an object that Qt has deleted.
        self._timer = QTimer(self, interval=25 if in_process else 5)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def start(self, work: Callable[..., object], then: Callable[[], object] | None = None) -> Future[object]:
        """`then` is called in place of `finished` and `failed`, for an owner that reads the future itself."""
        self.cancel()
        self._then = then
        self._executor = self._executor or self._new_executor()
        runner = run_in_process if self._in_process else partial(run, self._status)
        if self._draws:
            work = partial(_drawn, work)
        try:
            self._future = self._executor.submit(runner, self._status.wanted, work)
        except BrokenExecutor:  # the process was killed while it had nothing to do
            self.close()
            return self.start(work, then)
        self._timer.start()
        return self._future

    def _new_executor(self) -> Executor:
        if not self._in_process:
            return _DRAWING_THREAD if self._draws else ThreadPoolExecutor(1)
        context = multiprocessing.get_context("spawn")
        self._status = context.RawValue(Status)
        return ProcessPoolExecutor(1, context, start_process, (self._status,))

    def wait(self) -> None:
        """Blocks until the work is done, and signals its result."""
        if self._future:
            wait([self._future])
            self._poll()

    def cancel(self) -> None:
        self._status.wanted += 1
        self._status.share = 0
        if self._future:
            self._future.cancel()
        self._future = None
        self._timer.stop()

    def close(self) -> None:
        self.cancel()
        if self._executor and self._executor is not _DRAWING_THREAD:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None

    def _poll(self) -> None:
        if self._future is None or not self._future.done():
            self.progressed.emit(self._status.share)
            return
        future = self._future
        self.cancel()
        if self._then:
            self._then()
            return
        try:
            result = future.result()
        except (BrokenExecutor, MemoryError):
            self.close()
            self.failed.emit(STOPPED)
        except ValueError as error:
            self.failed.emit(str(error))
        except Exception:
            self.failed.emit("Something went wrong.")
            raise
        else:
            self.finished.emit(result)


def _drawn(work: Callable[..., object], progress: Progress) -> object:
    try:
        return work(progress=progress)
    finally:
        QEventLoop().processEvents()  # runs out this thread's timers, which no other thread could stop


def call_with_progress(call: Callable[[], T], progress: Progress) -> T:
    """Waits for one long call that cannot report for itself. If cancelled it runs on, and its result is dropped."""
    executor = ThreadPoolExecutor(1)
    future = executor.submit(call)
    executor.shutdown(wait=False)
    while not wait([future], 0.02).done:
        progress(0)
    return future.result()


@contextmanager
def worker_processes(count: int) -> Iterator[Executor]:
    """For a job that shares its work out. What they have not begun is dropped when the job ends."""
    context = multiprocessing.get_context("spawn")
    workers = ProcessPoolExecutor(count, context, start_process, (context.RawValue(Status),))
    try:
        yield workers
    finally:
        workers.shutdown(wait=False, cancel_futures=True)
