"""The turn of the view that is being painted. The map turns with it, and lettering stays upright.

A turned view is painted as if it were upright, and the finished picture is turned. So drawing code counts in the
scene's own directions as always, and only lettering needs to know: it is turned the other way beforehand.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_quarters = ContextVar("quarters", default=0)
view_turn = _quarters.get  # in quarters, clockwise; 0 in every export


@contextmanager
def turned_view(quarters: int) -> Iterator[None]:
    before = _quarters.set(quarters)
    try:
        yield
    finally:
        _quarters.reset(before)


def scene_step(right: float, down: float) -> tuple[float, float]:
    """A step on screen, in the scene's directions."""
    for _ in range(view_turn()):
        right, down = down, -right
    return right, down
