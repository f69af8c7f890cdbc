"""How zones, objectives and labels lie on each kind of map. The tools and painters for them know only this."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath

from ...geometry.hex.lattice import Hex
from ...geometry.hex.plane import HEIGHT, RADIUS, centre, extent, hex_at
from ...geometry.table.shapes import Shape
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.games.warpath.scenario import WarpathScenario
from ...scenarios.maps.hex.map import Mask
from ...scenarios.maps.hex.places import HexLabel, HexObjective, HexZone
from ...scenarios.maps.table.map import Table, TableLabel, TableObjective, TableZone
from ...scenarios.model.cache import cached
from ...scenarios.model.scenario import AnyScenario
from .canvas import Point
from .scene import INCH, path_of


class Surface(ABC):
    ZONE: ClassVar[type[Any]]
    OBJECTIVE: ClassVar[type[Any]]
    LABEL: ClassVar[type[Any]]
    DRAWN: ClassVar[str]  # the key of a zone that is not a strip
    UNIT: ClassVar[float]  # scene units in one of the map's
    UNITS: ClassVar[str]

    @abstractmethod
    def extent(self, scenario: Any) -> Point: ...

    @abstractmethod
    def place(self, scenario: Any, point: Point) -> Any | None:
        """The place at a point of the scene; None off the map."""

    @abstractmethod
    def point(self, place: Any) -> Point: ...

    @abstractmethod
    def zone(self, scenario: Any, zone: Any) -> Shape:
        """In inches of the scene, as `path_of` takes them."""

    @abstractmethod
    def around(self, objective: Any) -> Shape: ...

    @abstractmethod
    def middle(self, region: Any) -> Point:
        """A point well inside some hexes, or a shape."""

    def length(self, span: complex) -> float:
        """As a player would count it."""
        return abs(span)


@lru_cache(maxsize=256)
def _covered(hexes: tuple[Hex, ...]) -> Shape:
    """Merged on the squashed grid, where corners are whole numbers and so meet exactly."""
    x, y = np.array(hexes, int).reshape(-1, 2).T
    corners = np.stack([3 * x, 2 * y + x % 2], axis=1)[:, None] + np.array(
        [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
    )
    merged = shapely.coverage_union_all(shapely.polygons(corners)) if hexes else shapely.Polygon()
    return shapely.transform(
        merged, lambda points: (points + np.array([2, 1])) * (RADIUS / 2, HEIGHT / 2) / INCH
    )


class HexSurface(Surface):
    ZONE, OBJECTIVE, LABEL, DRAWN, UNIT, UNITS = HexZone, HexObjective, HexLabel, "hexes", HEIGHT, "hexes"

    def extent(self, scenario: BattleTechScenario) -> Point:
        return extent(scenario.map.size)

    def place(self, scenario: BattleTechScenario, point: Point) -> Hex | None:
        return at if (at := hex_at(*point)) in scenario.map else None

    def point(self, place: Hex) -> Point:
        return centre(place)

    def zone(self, scenario: BattleTechScenario, zone: HexZone) -> Shape:
        return _covered(tuple(scenario.map.hexes_of(zone)))

    def around(self, objective: HexObjective) -> Shape:
        return _covered(tuple(objective.at.within(objective.radius)))

    def middle(self, region: Mask) -> Point:
        places = np.argwhere(region)
        return centre(Hex(*places[np.argmin(((places - places.mean(axis=0)) ** 2).sum(axis=1))].tolist()))

    def length(self, span: complex) -> float:
        columns = abs(span.real) * HEIGHT / (1.5 * RADIUS)
        return max(columns, abs(span.imag) + columns / 2)


@lru_cache(maxsize=256)
def _disc(at: Point, radius: float) -> Shape:
    return shapely.Point(at).buffer(radius)


_zone_on_table = cached(256)(Table.region)


class TableSurface(Surface):
    ZONE, OBJECTIVE, LABEL = TableZone, TableObjective, TableLabel
    DRAWN, UNIT, UNITS = "outlines", INCH, "inches"

    def extent(self, scenario: WarpathScenario) -> Point:
        return self.point(scenario.map.size)

    def place(self, scenario: WarpathScenario, point: Point) -> Point | None:
        (x, y), (width, depth) = (round(figure / INCH * 4) / 4 for figure in point), scenario.map.size
        return (x, y) if 0 <= x <= width and 0 <= y <= depth else None

    def point(self, place: Point) -> Point:
        return place[0] * INCH, place[1] * INCH

    def zone(self, scenario: WarpathScenario, zone: TableZone) -> Shape:
        return _zone_on_table(scenario.map.replace(pieces=()), zone)

    def around(self, objective: TableObjective) -> Shape:
        return _disc(objective.at, objective.radius)

    def middle(self, region: Shape) -> Point:
        inside = region.representative_point()
        return self.point((inside.x, inside.y))


_SURFACES = {BattleTechScenario: HexSurface(), WarpathScenario: TableSurface()}
kept_path: Callable[[Shape], QPainterPath] = lru_cache(maxsize=512)(path_of)


def surface_of(scenario: AnyScenario) -> Surface:
    return next(surface for kind, surface in _SURFACES.items() if isinstance(scenario, kind))
