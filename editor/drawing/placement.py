"""Finds room on the map for a label."""

from collections.abc import Iterable, Sequence

import numpy as np

from .canvas import Canvas, Point
from .sprites import Drawing, Placed


class Room:
    """What labels should keep clear of. Each label that is placed becomes one more such thing."""

    def __init__(self, canvas: Canvas) -> None:
        self._area = canvas.area
        self._boxes = np.empty((0, 5))  # centre, half sizes, and how much it matters

    def avoid(self, points: Sequence[Point], half: float, weight: float = 1) -> None:
        boxes = np.array([(x, y, half, half, weight) for x, y in points]).reshape(-1, 5)
        self._boxes = np.concatenate([self._boxes, boxes])

    def take(self, placed: Placed) -> Placed:
        drawing, x, y = placed
        box = x, y, drawing.bounds.width() / 2, drawing.bounds.height() / 2, 20
        self._boxes = np.concatenate([self._boxes, [box]])
        return placed

    def place(self, label: Drawing, choices: Iterable[Point], keep_in_view: bool = True) -> Placed:
        """At the first of the choices that hides least."""
        half, area = np.array([label.bounds.width(), label.bounds.height()]) / 2, self._area
        low, high = half + (area.left(), area.top()), (area.right(), area.bottom()) - half  # noqa: RUF005
        spots = np.array(list(choices))
        spots = np.maximum(low, np.minimum(high, spots)) if keep_in_view else spots
        hides = (np.abs(spots[:, None] - self._boxes[:, :2]) < half + self._boxes[:, 2:4]).all(axis=2)
        x, y = spots[np.argmin(hides @ self._boxes[:, 4])].tolist()
        return self.take((label, x, y))

    def around(self, label: Drawing, point: Point, gap: float) -> Placed:
        (x, y), across, down = point, label.bounds.width() / 2 + gap, label.bounds.height() / 2 + gap
        steps = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
        return self.place(label, ((x + dx * across, y + dy * down) for dx, dy in steps))

    def beside(self, label: Drawing, start: Point, end: Point, gap: float) -> Placed:
        """Clear of a line, and by choice above its middle."""
        along = complex(*end) - complex(*start)
        aside = (-1j if along.real > 0 else 1j) * along / (abs(along) or 1)
        clear = abs(aside.real) * label.bounds.width() / 2 + abs(aside.imag) * label.bounds.height() / 2
        spots = (
            complex(*start) + along * share + aside * (clear + gap + further * label.bounds.height()) * hand
            for further in (0, 1, 2)
            for share in (0.5, 0.65, 0.35, 0.8, 1)
            for hand in (1, -1)
        )
        return self.place(label, ((spot.real, spot.imag) for spot in spots))
