"""Long work that leaves the window alive."""

import gc
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

_SLICE = 0.008  # seconds
_READER = ThreadPoolExecutor(1, "boards")


class Chore(QObject):
    """Runs a generator, a slice of time at each turn of the event loop."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[None]) -> None:
        """Whatever was under way is given up."""
        self._steps = steps
        self._timer.start(0)

    def stop(self) -> None:
        self._steps = iter(())
        self._timer.stop()

    def _work(self) -> None:
        end = perf_counter() + _SLICE
        for _ in self._steps:
            if perf_counter() > end:
                return
        self.stop()


def in_background(work: Callable[[], T]) -> Generator[None, None, T]:
    """For a step of a chore that cannot be cut up, such as reading a file. It must not touch Qt."""
    future = _READER.submit(work)
    while wait([future], _SLICE / 2).not_done:
        yield
    return future.result()


@contextmanager
def full_collections_put_off() -> Iterator[None]:
    """Boards and their art are many small objects that last, and each sweep of them would stall the window."""
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], 1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
