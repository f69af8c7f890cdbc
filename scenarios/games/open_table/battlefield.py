"""An open table as prisms and models, which is how sight and movement read it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Body, Shape
from ....geometry.table.true_sight import Model, Prism
from ...maps.table.bases import Place
from ...maps.table.bridges import areas_in_play
from ...maps.table.terrain import Piece, PieceKind
from ...model.cache import IdentityCache, by_identity
from .scenario import OpenScenario, OpenUnit

TOUCHING = 0.02  # inches; an overlap of less is none


@dataclass(frozen=True, eq=False)
class Ground:
    """A piece, with what the rule set says of it."""

    piece: Piece
    area: Shape  # as `areas_in_play` gives it
    top: float  # above the table, with the hill that it stands on
    height: float
    is_solid: bool
    is_closed: bool

    @cached_property
    def body(self) -> Body:
        return Body(self.area)


@dataclass(frozen=True, eq=False)
class Stand:
    """One model where it stands."""

    unit: OpenUnit
    number: int
    model: Model
    on: tuple[Ground, ...]  # the solid pieces under its centre
    within: tuple[Ground, ...]  # the areas that any of its base is in, and that reach above it

    @property
    def body(self) -> Body:
        return self.model.body


class Obstacle(NamedTuple):
    title: str
    prism: Prism
    height: float  # its own, above what it stands on
    ground: Ground | None = None
    unit: str = ""  # whose model it is

    def is_own(self, end: Stand) -> bool:
        """An end's own unit, and the areas that it is in, are no obstacle to it."""
        return self.ground in end.within if self.ground else self.unit == end.unit.name


def _floors(scenario: OpenScenario) -> list[float]:
    """Of each piece: the top of the highest hill under its centre. A hill stands only on a larger one."""
    pieces, hills = scenario.map.pieces, list[Prism]()
    floors = [0.0] * len(pieces)
    for number in sorted(
        range(len(pieces)), key=lambda n: (pieces[n].kind is not PieceKind.HILL, -pieces[n].area.area)
    ):
        piece = pieces[number]
        tops = (hill.top for hill in hills if hill.area.contains(piece.area.centroid))
        floors[number] = floor = max(tops, default=0)
        if piece.kind is PieceKind.HILL:
            hills.append(Prism(piece.area, floor + scenario.height_of(piece)))
    return floors


class Terrain:
    """The pieces alone, which outlast the moves of units."""

    def __init__(self, scenario: OpenScenario) -> None:
        pieces = scenario.map.pieces
        self.grounds = list[Ground]()
        for piece, area, floor in zip(pieces, areas_in_play(pieces), _floors(scenario), strict=True):
            height = scenario.height_of(piece)
            is_solid, is_closed = scenario.rules_for(piece).solid, scenario.blocks_movement(piece)
            self.grounds.append(Ground(piece, area, floor + height, height, is_solid, is_closed))
        self._tree = shapely.STRtree([ground.area for ground in self.grounds])

    def near(self, shape: Shape, distance: float = 0) -> list[Ground]:
        return [self.grounds[n] for n in sorted(self._tree.query(shape, "dwithin", distance).tolist())]


_terrains = IdentityCache[Terrain](4)


class Battlefield:
    def __init__(self, scenario: OpenScenario) -> None:
        self.scenario = scenario
        self.terrain = _terrains.get((scenario.map, scenario.rules), None, lambda: Terrain(scenario))
        self._stands: dict[int, tuple[Stand, ...]] = {}

    def stands(self, unit: OpenUnit) -> tuple[Stand, ...]:
        """The very same ones each time. They keep the unit alive, so its identity cannot be reused."""
        if id(unit) not in self._stands:
            self._stands[id(unit)] = tuple(self.stand_at(unit, *each) for each in enumerate(unit.bases))
        return self._stands[id(unit)]

    def stand_at(self, unit: OpenUnit, number: int, place: Place) -> Stand:
        body = self.scenario.footprint_of(unit).body_at(place)
        near, (x, y, _) = self.terrain.near(body.core, body.radius), place
        on = tuple(g for g in near if g.is_solid and g.height and shapely.intersects_xy(g.area, x, y))
        bottom = max((ground.top for ground in on), default=0) + unit.elevation
        areas = (g for g in near if not g.is_solid and g.height and g.top > bottom)
        within = tuple(ground for ground in areas if body.overlaps(ground.body, TOUCHING))
        return Stand(unit, number, Model(body, bottom, bottom + self.scenario.unit_height(unit)), on, within)

    @cached_property
    def _table(self) -> Shape:
        return self.scenario.map.area.buffer(TOUCHING, join_style="mitre")

    def is_on_table(self, stand: Stand) -> bool:
        return self._table.covers(stand.body.shape)

    def closed_to(self, stand: Stand) -> list[Ground]:
        """The closed pieces that its base is in, and not on top of."""

        def is_above(ground: Ground) -> bool:
            return ground.is_solid and stand.model.bottom >= ground.top and not ground.piece.impassable

        near = self.terrain.near(stand.body.core, stand.body.radius)
        return [g for g in near if g.is_closed and not is_above(g) and stand.body.overlaps(g.body, TOUCHING)]

    def gap(self, unit: OpenUnit, other: OpenUnit) -> float:
        """Between their nearest edges, as seen from above."""
        bodies = self.scenario.bodies_of
        return min(body.gap(each) for body in bodies(unit) for each in bodies(other))

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        """A model that is up on a floor has open air beneath it, and is left out."""
        raised = (ground for ground in self.terrain.grounds if ground.height and not ground.area.is_empty)
        found = [Obstacle(f"the {g.piece.title}", Prism(g.area, g.top), g.height, g) for g in raised]
        for unit in self.scenario.present() if self.scenario.rules.models_block_sight else ():
            for stand in () if unit.elevation else self.stands(unit):
                prism = Prism(stand.body.shape, stand.model.top)
                found.append(Obstacle(unit.name, prism, self.scenario.unit_height(unit), unit=unit.name))
        return found

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([obstacle.prism.area for obstacle in self.obstacles])

    def obstacles_in(self, shape: Shape) -> list[Obstacle]:
        return [self.obstacles[number] for number in sorted(self._tree.query(shape, "intersects").tolist())]


@by_identity
def battlefield(scenario: OpenScenario) -> Battlefield:
    """It reads a shallow copy, so that it can die with the scenario."""
    return Battlefield(scenario.model_copy())
