"""A hex map's hills, woods, water, roads and buildings as smooth pieces on a table."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely

from ...geometry.hex.lattice import Hex
from ...geometry.hex.outlines import smooth_areas, smooth_lines
from ...geometry.table.shapes import Point, Shape, polygons_of, rectangle
from ..games.alpha_strike.rule_set import AlphaStrikeRules
from ..maps.hex.map import HexMap
from ..maps.hex.terrain import FIGURES, TERRAIN_DATA, Terrain
from ..maps.hex.terrain_words import feature_name
from ..maps.table.map import Table
from ..maps.table.terrain import MAX_CORNERS, MAX_PIECES, Piece, PieceKind
from ..model.errors import ScenarioError
from ..model.lengths import MAX_LENGTH, inches
from ..model.reason import counted

_MOST_HEXES = 10_000  # a table of seventeen feet by seventeen
_FLAT = {  # the piece for each feature that has no height, with its name
    "rough": (PieceKind.CRATER, "rough ground"),
    "rubble": (PieceKind.RUBBLE, ""),
    "swamp": (PieceKind.MARSH, ""),
    "pavement": (PieceKind.ROAD, "pavement"),
}
_CARRIED = {*_FLAT, "woods", "jungle", "water", "road", "bridge", "building", "fuel_tank", "impassable"}
_NO_EFFECT = {
    *TERRAIN_DATA["artwork"],
    *(name for figures in FIGURES.values() for name in figures.values()),
    "deployment_zone",
}
_PITS = 0.01  # of the hexes; fewer than this below the rest do not make a hill of the whole table
_ROAD, _HUT = 0.65, 0.8  # hexes across
_SMOOTH = 0.01  # inches by which an outline may be simplified


class Landscape(NamedTuple):
    table: Table
    lost: list[str]


def landscape(hexmap: HexMap, rules: AlphaStrikeRules) -> Landscape:
    width, depth = (round(side * rules.hexes.hex, 2) for side in hexmap.extent)
    if hexmap.grid.size > _MOST_HEXES or max(width, depth) > MAX_LENGTH:
        size = f"{inches(width)} by {inches(depth)}"
        raise ScenarioError(
            f"this map would make a table of {size}; crop it to {_MOST_HEXES:,} hexes, or keep the map"
        )
    layout = _Layout(hexmap, rules, (width, depth))
    pieces = [*layout.hills(), *layout.ground(), *layout.roads(), *layout.woods(), *layout.buildings()]
    if len(pieces) > MAX_PIECES:
        counts = f"{len(pieces):,} pieces, and a table holds {MAX_PIECES:,}"
        raise ScenarioError(f"this map would make {counts}; crop it, or keep the map")
    return Landscape(Table(size=(width, depth), pieces=tuple(pieces)), list(layout.lost()))


def outlines(area: Shape) -> Iterator[tuple[Point, ...]]:
    """An outline can have no holes and only so many corners, so an area is cut up until its parts will do."""
    for part in polygons_of(area):
        left, top, right, bottom = part.bounds
        if part.interiors or len(part.exterior.coords) > MAX_CORNERS:
            x = (
                shapely.Polygon(part.interiors[0]).representative_point().x
                if part.interiors
                else (left + right) / 2
            )
            for half in (shapely.box(left, top, x, bottom), shapely.box(x, top, right, bottom)):
                yield from outlines(part.intersection(half))
        elif part.area > _SMOOTH:
            yield _points(part.exterior)[:-1]


def _points(line: Shape) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(line).round(2).tolist())


class _Layout:
    def __init__(self, hexmap: HexMap, rules: AlphaStrikeRules, size: Point) -> None:
        self._map, self._table = hexmap, shapely.box(0, 0, *size)
        self._hex, self._level = rules.hexes.hex, rules.hexes.level
        self._overhang = self._table.buffer(self._hex, join_style="mitre")
        self._census = hexmap.census()
        levels = np.array([terrain.level for terrain in hexmap.palette])[hexmap.grid]
        self._floor = int(np.quantile(levels, _PITS, method="lower"))  # the level of the table's top

    def _scaled(self, shape: Shape) -> Shape:
        return shapely.transform(shape, lambda points: points * self._hex).simplify(_SMOOTH)

    def _pieces(self, fits: Callable[[Terrain], bool], **keys: object) -> Iterator[Piece]:
        """What reaches the map's edge runs on over the table's."""
        x, y = np.pad(np.array(list(map(fits, self._map.palette)))[self._map.grid], 2, "edge").nonzero()
        for area in smooth_areas(x - 2, y - 2):
            for outline in outlines(self._scaled(area).intersection(self._overhang)):
                if shapely.Polygon(outline).intersection(self._table).area > _SMOOTH:
                    yield Piece.model_validate({"outline": outline, **keys})

    def hills(self) -> Iterator[Piece]:
        """Each level stands on the table, inside the one below it."""
        below: set[object] = set()
        for level in sorted({each.level for each in self._census if each.level > self._floor}, reverse=True):
            height = (level - self._floor) * self._level
            for piece in self._pieces(
                lambda terrain, least=level: terrain.level >= least, kind="hill", height=height
            ):
                if piece.outline not in below:  # or a cliff would be a pile of like pieces
                    below.add(piece.outline)
                    yield piece

    def ground(self) -> Iterator[Piece]:
        for feature, (kind, name) in _FLAT.items():
            yield from self._pieces(lambda terrain, own=feature: own in terrain, kind=kind, name=name)
        for depth in sorted({terrain.depth for terrain in self._census if "water" in terrain}):
            keys = {"kind": PieceKind.RIVER, "height": depth * self._level}  # a river's height is its depth
            yield from self._pieces(
                lambda terrain, least=depth: "water" in terrain and terrain.depth >= least, **keys
            )
        closed = {"kind": PieceKind.RUBBLE, "name": "impassable ground", "impassable": True}
        yield from self._pieces(lambda terrain: "impassable" in terrain, **closed)

    def woods(self) -> Iterator[Piece]:
        for levels in sorted({terrain.foliage_height for terrain in self._census} - {0}):
            keys = {"kind": PieceKind.WOODS, "height": levels * self._level}
            yield from self._pieces(lambda terrain, own=levels: terrain.foliage_height == own, **keys)

    def roads(self) -> Iterator[Piece]:
        hexes = self._having(lambda terrain: "road" in terrain or "bridge" in terrain)
        exits = {
            (at, side) for at in hexes for name in ("road", "bridge") for side in self._map.exits(at, name)
        }
        # A road that leaves the map runs on over the table's edge.
        beyond = [
            (at.neighbour(side), side.opposite) for at, side in exits if at.neighbour(side) not in self._map
        ]
        for line in smooth_lines(sorted([*exits, *beyond])):
            yield Piece(
                kind=PieceKind.ROAD, line=_points(self._scaled(line))[:MAX_CORNERS], width=_ROAD * self._hex
            )

    def buildings(self) -> Iterator[Piece]:
        """Hexes that are joined, and have one floor and one roof, make one piece."""
        for hexes in self._blocks():
            keys = {"kind": PieceKind.BUILDING, "height": self._map[hexes[0]].building_height * self._level}
            if len(hexes) == 1:
                areas = [rectangle(self._map.point(hexes[0]), (_HUT, _HUT))]
            else:
                areas = smooth_areas(*np.array(hexes).T, rounded=False)
            for outline in (outline for area in areas for outline in outlines(self._scaled(area))):
                yield Piece.model_validate({"outline": outline, **keys})

    def _blocks(self) -> Iterable[list[Hex]]:
        import networkx  # it is slow to import

        hexmap, joined = self._map, networkx.Graph()
        for at in self._having(lambda terrain: terrain.building_height > 0):
            joined.add_node(at)
            for near in (
                at.neighbour(side) for name in ("building", "fuel_tank") for side in hexmap.exits(at, name)
            ):
                own, other = hexmap[at], hexmap.get(near)
                if other and (own.level, own.building_height) == (other.level, other.building_height):
                    joined.add_edge(at, near)
        return map(sorted, networkx.connected_components(joined))

    def _having(self, fits: Callable[[Terrain], bool]) -> list[Hex]:
        return self._map.where(filter(fits, self._census))

    def lost(self) -> Iterator[str]:
        counts, unknown = Counter[str](), Counter[str]()
        for terrain, count in self._census.items():
            for what in self._lost_from(terrain):
                counts[what] += count
            for feature in terrain.features:
                if feature.name not in _CARRIED and feature.name not in _NO_EFFECT:
                    unknown[feature_name(feature)] += count
        for what, count in counts.items():
            yield f"{what} ({counted(count, 'hex', 'hexes')})"
        for name, count in unknown.most_common():
            yield f"{name}, which no piece stands for ({counted(count, 'hex', 'hexes')})"

    def _lost_from(self, terrain: Terrain) -> Iterator[str]:
        if terrain.level < self._floor:
            yield f"hollows below level {self._floor}, which are level with the table"
        if terrain.level_of("bridge_elev"):
            yield "the height of raised bridges, which are roads on the ground"
        if terrain.level_of("building", 2) != 2:
            yield "the class of buildings, which are all alike on a table"
