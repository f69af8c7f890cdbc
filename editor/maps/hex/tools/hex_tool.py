"""What the tools for hex maps share."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import hex_at
from .....geometry.hex.transforms import Symmetry
from .....scenarios.maps.hex.editing.paints import Copy, Cover, Lift, Paint
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.scenario import HexScenario
from .....scenarios.maps.hex.terrain import Feature
from .....scenarios.maps.hex.terrain_words import summary
from .....scenarios.model.reason import capital
from ....drawing.canvas import Canvas
from ....drawing.colours import faint
from ....drawing.lettering import INK, PAPER
from ....workbench.palette import Page
from ....workbench.state import Observable
from ....workbench.view import Pointer
from ....workbench.workbench import Tool, Workbench
from ..shading import outline

S = TypeVar("S", bound=HexScenario)
_WOODS, _RAISE, _ROAD = Cover.of("Light woods", "light woods"), Lift("Raise", 1), Feature("road")
RADII = (0, 1, 2, 3)  # of the brushes, which cover 1, 7, 19 and 37 hexes


class Marquee(Enum):
    """A way to select hexes."""

    RECTANGLE = "Rectangle"
    LASSO = "Lasso"
    JOINED = "Same Terrain, Joined"
    EVERYWHERE = "Same Terrain, Everywhere"


@dataclass(frozen=True)
class HexToolSettings:
    cover: Paint = _WOODS
    levelling: Paint = _RAISE
    filling: Paint = _WOODS  # whichever of those two was in use last
    way: Feature = _ROAD
    radius: int = 0
    straight: bool = False  # a stroke is a line from where it began
    symmetry: Symmetry | None = None
    marquee: Marquee = Marquee.RECTANGLE
    depth: int = 1  # of a river
    banks: tuple[Feature, ...] = ()


def hex_under(bench: Workbench[S], pointer: Pointer | None) -> Hex | None:
    at = hex_at(pointer.x, pointer.y) if pointer else None
    return at if at and at in bench.scenario.map else None


class HexTool(Tool[S]):
    @property
    def at(self) -> Hex | None:
        """The hex under the pointer."""
        return hex_under(self.bench, self.bench.pointer)

    @property
    def map(self) -> HexMap:
        """As it was before the gesture."""
        return self.document.committed.map

    def commit(self, text: str) -> None:
        self.document.edit(text, self.document.scenario)

    def footprint(self, at: Hex) -> list[Hex]:
        return [at]

    def paint(self, canvas: Canvas) -> None:
        if at := self.at:
            mark(canvas, self.footprint(at))


class TerrainTool(HexTool[HexScenario]):
    page = Page.TERRAIN

    def __init__(self, bench: Workbench[HexScenario], settings: Observable[HexToolSettings]) -> None:
        super().__init__(bench)
        self.settings = settings

    def draft_map(self, hexmap: HexMap) -> None:
        self.document.draft(self.document.committed.replace(map=hexmap))

    def pick_up(self, at: Hex) -> None:
        """Loads the brush with a hex."""
        paint = Copy(capital(summary(self.map[at])), self.map[at])
        self.settings.update(cover=paint, filling=paint)


def mark(canvas: Canvas, hexes: Collection[Hex], colour: str = PAPER, pixels: float = 1.6) -> None:
    """An outline that shows on any terrain."""
    outline(canvas, hexes, faint(INK, 0.6), pixels + 1.9)
    outline(canvas, hexes, colour, pixels)
