"""The far end of a `BackgroundJob`. It imports no Qt, so that a process starts quickly."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from ctypes import Structure, c_double, c_int64


class Cancelled(Exception):
    """Raised by a `progress` callback, to stop the work that called it."""


class Status(Structure):
    """What the two ends share: the number of the job that is wanted, and how far it has got."""

    _fields_ = (("wanted", c_int64), ("share", c_double))


_status = Status()  # in a worker process, the one that its parent made


def start_process(status: Status) -> None:
    global _status
    _status = status
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # where cores are few, the window comes first
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def run_in_process(number: int, work: Callable[..., object]) -> object:
    return run(_status, number, work)


def run(status: Status, number: int, work: Callable[..., object]) -> object:
    def progress(share: float) -> None:
        if status.wanted != number:
            raise Cancelled
        status.share = share

    progress(0)
    return work(progress=progress)
