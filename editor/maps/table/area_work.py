"""Finds a live preview's reach and sight in a thread, since those take several frames."""

import time
from typing import Any, Generic, Protocol, Self, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ....scenarios.analysis.progress import Progress, checkpoints
from ....scenarios.model.reason import capital
from ...widgets.background import BackgroundJob

# While things move, it pauses after each piece of work for three times as long, to leave the frames the processor.
_PAUSE, _LONGEST_PAUSE = 3, 0.2  # the latter in seconds


class Areas(Protocol):
    """What has been found so far."""

    def serve(self, preview: Any, rough: bool) -> bool: ...

    def renewed(self, preview: Any, rough: bool) -> Self: ...


A = TypeVar("A", bound=Areas)
P = TypeVar("P")  # a game's preview


class AreaWork(QObject, Generic[A, P]):
    """Catches up with the latest preview: roughly first, and finely once that has come to rest."""

    advanced = Signal()

    def __init__(self, parent: QObject, nothing: A) -> None:
        super().__init__(parent)
        self.areas = self._nothing = nothing
        self.job = BackgroundJob(self)
        self._wanted: P | None = None
        self._tried: P | None = None
        self._failure = ""  # of the work for that preview
        self._is_moving = self._is_refining = False
        self._pause = QTimer(self, singleShot=True)
        self._started = 0.0
        self._pause.timeout.connect(self._go_on)
        self.job.finished.connect(self._finish)
        self.job.failed.connect(self._give_up)

    @property
    def is_settled(self) -> bool:
        return self._wanted is None or self._has_failed or self.areas.serve(self._wanted, rough=False)

    @property
    def _has_failed(self) -> bool:
        return bool(self._failure) and self._tried is self._wanted

    def failure_for(self, preview: P) -> str:
        has_failed = self._failure and self._tried is preview
        return f"The shading could not be worked out. {self._failure}" if has_failed else ""

    def follow(self, preview: P, is_moving: bool) -> None:
        self._wanted, self._is_moving = preview, is_moving
        if self._is_refining and not self.areas.serve(preview, rough=True):
            self.job.cancel()
        self._go_on()

    def close(self) -> None:
        self._wanted = None
        self.job.close()

    def _go_on(self) -> None:
        areas, preview = self.areas, self._wanted
        if (
            preview is None
            or self._has_failed
            or self.job.busy
            or self._pause.isActive()
            or areas.serve(preview, self._is_moving)
        ):
            return
        rough = not areas.serve(preview, rough=True)
        self._is_refining, self._started = not rough, time.monotonic()
        self._tried, self._failure = preview, ""

        def work(progress: Progress) -> A:
            with checkpoints(progress):
                return areas.renewed(preview, rough)

        self.job.start(work)

    def _finish(self, areas: A) -> None:
        is_rough = not self._is_refining
        self.areas, self._is_refining = areas, False
        pause = min(_LONGEST_PAUSE, _PAUSE * (time.monotonic() - self._started))
        self._pause.start(round(1000 * pause) if self._is_moving and is_rough else 0)
        self.advanced.emit()

    def _give_up(self, why: str) -> None:
        self.areas, self._failure, self._is_refining = self._nothing, capital(why), False
        self._pause.start(0)  # a later preview may be waiting
        self.advanced.emit()
