"""A section through the table along a line of sight, for a side view."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.table.shapes import Shape, cross, edges, points_of, vertices_of
from ....maps.table.terrain import Piece, PieceKind
from .standing import Standing
from .terrain import SOLID, Block, Terrain

MARGIN = 1.0  # inches beyond each base


class Span(NamedTuple):
    """A rectangle of the section. Distances run from the attacker's centre, and heights are above the table."""

    start: float
    end: float
    bottom: float
    top: float
    piece: Piece | None  # None for a large unit
    title: str


def cuts(terrain: Terrain, start: complex, end: complex) -> list[float]:
    """The distances at which a line meets the edge of a piece, with 0 and its length."""
    line, length = shapely.LineString(points_of(np.array([start, end]))), abs(end - start)
    sides = np.concatenate([np.empty((2, 0)), *(edges(piece.area) for piece in terrain.near(line))], axis=1)
    tails, heads = (sides - start) * (length / (end - start) if length else 1)  # with the line along x
    crossed = (tails.imag > 0) != (heads.imag > 0)
    met = cross(tails[crossed], heads[crossed]) / (heads - tails)[crossed].imag
    return sorted({0.0, round(length, 6), *met[(met > 0) & (met < length)].round(6).tolist()})


def profile(attacker: Standing, target: Standing, large_units: Sequence[Block]) -> list[Span]:
    """In the order in which to draw them: hills, water, woods, what is built, and large units."""
    terrain, rules, step = attacker.terrain, attacker.going.rules, target.centre - attacker.centre
    heading, behind = step / abs(step) if step else 1, attacker.radius + MARGIN
    start, end = attacker.centre - heading * behind, target.centre + heading * (target.radius + MARGIN)
    stretches = list(pairwise(cuts(terrain, start, end)))
    middles = start + heading * np.mean(stretches, axis=1)
    survey, spans = terrain.survey(middles), list[Span]()
    for (near, far), middle, land, water in zip(
        stretches, middles, survey.land.tolist(), survey.water, strict=True
    ):
        for piece in terrain.at(middle):
            if piece.kind is PieceKind.RIVER and water:
                heights = land - rules.depth_of(piece), land
            elif piece.kind in (*SOLID, PieceKind.WOODS):
                bottom = 0 if piece.kind is PieceKind.HILL else land
                heights = bottom, bottom + rules.height_of(piece)
            else:
                continue
            span = Span(near - behind, far - behind, *heights, piece, piece.title)
            joined = next((each for each in spans if each.end == span.start and each[2:] == span[2:]), None)
            if joined:
                spans.remove(joined)
            spans.append(span._replace(start=joined.start) if joined else span)
    order = PieceKind.HILL, PieceKind.RIVER, PieceKind.WOODS, *SOLID
    spans.sort(key=lambda span: (order.index(span.piece.kind) if span.piece else 0, span.start))
    line: Shape = shapely.LineString(points_of(np.array([start, end])))
    for block in large_units:
        if len(met := np.abs(vertices_of(block.shape.intersection(line)) - start) - behind):
            floor = terrain.survey(vertices_of(block.shape.centroid)).top.item()
            spans.append(Span(float(met.min()), float(met.max()), floor, block.top, None, block.title))
    return spans
