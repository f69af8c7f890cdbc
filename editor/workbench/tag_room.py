"""What is written on the map already, so that a layer's tags can keep clear of it."""

from collections.abc import Callable

from ..drawing.canvas import Canvas
from ..drawing.labels import Lettering
from ..drawing.lettering import LabelPlacer
from ..drawing.sprites import Placed


def _no_lettering(canvas: Canvas) -> Lettering:
    return Lettering([], [], [], [], LabelPlacer(canvas))


class TagRoom:
    def __init__(self) -> None:
        self.lettering: Callable[[Canvas], Lettering] = _no_lettering
        self.order_tags: list[Placed] = []

    def placer(self, canvas: Canvas) -> LabelPlacer:
        """It keeps clear of the units, the map's lettering and the orders' tags."""
        placer = LabelPlacer(canvas, self.lettering(canvas).room)
        for placed in self.order_tags:
            placer.take(placed)
        return placer
