"""The far end of a `Worker`: it runs in a process of its own, and knows no Qt."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from typing import Any

_shared: Any = None  # the number of the job that is wanted, and how far it has got


class Cancelled(Exception):
    pass


def begin(shared: Any) -> None:
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def run(number: int, job: Callable[..., Any]) -> Any:
    def progress(share: float) -> None:
        if _shared[0] != number:
            raise Cancelled
        _shared[1] = share

    progress(0)
    return job(progress=progress)
