"""What the painters of each kind of terrain hand back: drawings about a hex's centre, each on a layer."""

from enum import IntEnum, auto

from ....drawing.sprites import Drawing

OVERHANG = 20.0  # no drawing reaches further than this beyond its hex's bounding box
VARIANTS = 12  # of a scattered pattern


class Layer(IntEnum):
    """From the bottom up. Each is finished over the whole area before the next begins."""

    GROUND = 0
    CORNERS = auto()
    TEXTURE = auto()
    SLOPES = auto()
    GRID = auto()
    LITTER = auto()
    TREES = auto()
    ROAD_EDGES = auto()
    ROADS = auto()
    ROAD_LINES = auto()
    SHADOWS = auto()
    RAILS = auto()
    DECKS = auto()
    ROOFS = auto()
    TRIM = auto()
    AIR = auto()
    SIGNS = auto()
    LABELS = auto()


Stamp = tuple[Layer, Drawing]


class Grain(IntEnum):
    """The level of detail, as the rough size of a pixel in scene units. Thin lines widen with it."""

    CLOSE = 1
    NEAR = 2
    MIDDLE = 3
    FAR = 5
    DISTANT = 9

    @classmethod
    def at(cls, scale: float) -> "Grain":
        least = ((0.8, cls.CLOSE), (0.34, cls.NEAR), (0.24, cls.MIDDLE), (0.17, cls.FAR))
        return next((grain for limit, grain in least if scale >= limit), cls.DISTANT)
