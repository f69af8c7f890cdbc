"""What a map and a game give the players' page: its tools, and the answers that they look up."""

import zlib
from base64 import b64encode
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from PySide6.QtGui import QColor, QPainterPath

from ...scenarios.analysis.progress import Progress
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import Data
from .scene import elements_of
from .sprites import Drawing

S = TypeVar("S", bound=AnyScenario, covariant=True)
_COMMANDS = "MLC "  # by Qt's types of element: a move, a line, a curve, and a further point of that curve


@dataclass(frozen=True)
class PageTools(Generic[S]):
    """These have none, so the map can only be looked at. The files are in `resources/page`."""

    CONTROLS: ClassVar[str | None] = None  # a file of HTML
    SCRIPTS: ClassVar[tuple[str, ...]] = ()
    MOVES_UNITS: ClassVar[bool] = False  # then it draws them, and the map's picture has none

    scenario: S

    def abilities(self) -> list[str]:
        """For the export's report."""
        return []

    def limits(self) -> list[str]:
        """What this map is too large for, in phrases for the report and the page."""
        return []

    def unknowns(self) -> list[str]:
        """What its answers leave out, in sentences for the page."""
        return []

    def data(self, progress: Progress) -> Data:
        """For its scripts. Lengths and places are in scene units."""
        return {}


def packed(numbers: ArrayLike, kind: DTypeLike) -> str:
    """As `unpack` in the page's script reads it."""
    return b64encode(
        zlib.compress(np.asarray(numbers).astype(np.dtype(kind).newbyteorder("<")).tobytes())
    ).decode()


def css_colour(colour: str) -> str:
    """Qt writes the opacity first, and CSS last."""
    shade = QColor(colour)
    return f"{shade.name()}{shade.alpha():02x}"


def path_data(path: QPainterPath, decimals: int = 1) -> str:
    """As SVG writes a path."""
    kinds, places = elements_of(path)
    points = places.round(decimals).tolist()
    return "".join(
        f"{_COMMANDS[kind]}{x:g} {y:g}" for kind, (x, y) in zip(kinds.tolist(), points, strict=True)
    )


def drawing_data(drawing: Drawing) -> list[tuple[str, str, float]]:
    """Each mark's path, colour and width, which is 0 for a fill."""
    return [(path_data(path), css_colour(ink.colour), round(ink.width, 2)) for ink, path in drawing.marks]
