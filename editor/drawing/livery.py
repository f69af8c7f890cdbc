"""How a side's units are painted. Sides differ by more than hue, for grey prints and the colour-blind."""

from functools import lru_cache
from typing import NamedTuple, Self

from PySide6.QtGui import QColor, qGray

from ...scenarios.model.scenario import AnyScenario
from .colours import mix
from .lettering import INK, PAPER

_DARK, _PALE = 95, 170  # the greys, out of 255, that fills keep below or above


class Livery(NamedTuple):
    """Sides are dark and pale by turns, and each pair of them has a mark of its own."""

    colour: str
    side: int = 0

    @classmethod
    def of(cls, scenario: AnyScenario, unit: str) -> Self:
        return cls(scenario.colour_of(unit), scenario.side_of(unit) or 0)

    @property
    def is_pale(self) -> bool:
        return self.side % 2 == 1

    @property
    def pair(self) -> int:
        return self.side // 2

    @property
    def fill(self) -> str:
        return _fill(self.colour, self.is_pale)

    @property
    def ink(self) -> str:
        """For what is drawn on the fill."""
        return INK if self.is_pale else PAPER


@lru_cache(maxsize=64)
def _fill(colour: str, is_pale: bool) -> str:
    grey = qGray(QColor(colour).rgb())
    if is_pale:
        return mix(colour, PAPER, (_PALE - grey) / (255 - grey)) if grey < _PALE else colour
    return mix(colour, "#000000", 1 - _DARK / grey) if grey > _DARK else colour
