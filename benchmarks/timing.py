"""What the benchmarks share."""

import os
import platform
import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
SHARED = Path(__file__).resolve().parents[2] / "shared"


def milliseconds(run: Callable[[T], object], cases: Iterable[T]) -> list[float]:
    times = []
    for case in cases:
        start = time.perf_counter()
        run(case)
        times.append(1000 * (time.perf_counter() - start))
    return times


def warm(run: Callable[[T], object], cases: list[T]) -> list[float]:
    """The first fifth of the cases warms the caches, and is not timed or run again."""
    return milliseconds(run, cases)[len(cases) // 5 :]


def report(what: str, times: list[float], budget: float | None = None) -> None:
    median, slow = statistics.median(times), sorted(times)[int(0.9 * len(times))]
    verdict = "" if budget is None else f"budget {budget:4g} ms  {'met' if median <= budget else 'MISSED'}"
    print(f"{what:<58}{median:7.1f} ms  (9 in 10 under {slow:5.1f})  {verdict}", flush=True)


def machine() -> str:
    return f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores; medians"
