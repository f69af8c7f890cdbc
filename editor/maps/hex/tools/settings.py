"""What is loaded in the tools for hex maps."""

from enum import Enum

from .....geometry.hex.transforms import Symmetry
from .....scenarios.games.battletech.unit import roster
from .....scenarios.maps.hex.editing.paints import Copy, Cover, Lift, Paint
from .....scenarios.maps.hex.terrain import Feature, Terrain
from .....scenarios.maps.hex.terrain_words import summary
from .....scenarios.model.reason import capital
from ....workbench.tool_settings import ToolSettings

RADII = (0, 1, 2, 3)  # of the brushes, which cover 1, 7, 19 and 37 hexes


class Marquee(Enum):
    """A way to select hexes."""

    RECTANGLE = "Rectangle"
    LASSO = "Lasso"
    JOINED = "Same Terrain, Joined"
    EVERYWHERE = "Same Terrain, Everywhere"


class HexToolSettings(ToolSettings):
    def __init__(self) -> None:
        super().__init__(next(iter(roster())))
        self.cover: Paint = Cover.of("Light woods", "light woods")
        self.levelling: Paint = Lift("Raise", 1)
        self.filling = self.cover  # whichever of those two was in use last
        self.way = Feature("road")
        self.radius = 0
        self.straight = False  # a stroke is a line from where it began
        self.symmetry: Symmetry | None = None
        self.marquee = Marquee.RECTANGLE
        self.depth = 1  # of a river
        self.banks: tuple[Feature, ...] = ()

    def resize(self, steps: int) -> None:
        self.load(radius=max(RADII[0], min(RADII[-1], self.radius + steps)))

    def pick(self, terrain: Terrain) -> None:
        paint = Copy(capital(summary(terrain)), terrain)
        self.load(cover=paint, filling=paint)
