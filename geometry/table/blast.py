"""Which bodies a round template touches, wherever it lands."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from ..arrays import Floats
from .shapes import Body, Numbers, Point, Shape, edges_of, points_of


@lru_cache(maxsize=1024)
def _grown(core: Shape, by: float) -> Shape:
    grown = core.buffer(by, quad_segs=32) if by else core
    shapely.prepare(grown)
    return grown


def touched(centres: Numbers, radius: float, bodies: Sequence[Body]) -> NDArray[np.bool_]:
    """For templates at an array of centres, a further axis with an item for each body."""
    result = np.zeros((*centres.shape, len(bodies)), bool)
    for number, body in enumerate(bodies):
        offsets = centres - body.centre
        near = offsets.real**2 + offsets.imag**2 < (body.extent + radius) ** 2
        if not body.is_round:
            near[near] = shapely.contains_xy(_grown(body.core, radius), points_of(centres[near]))
        result[..., number] = near
    return result


def on_edge(centres: Numbers, radius: float, size: Point) -> NDArray[np.bool_]:
    """Whether templates touch the table's edge, or lie beyond it."""
    x, y = centres.real, centres.imag
    return (np.minimum(x, y) <= radius) | (x >= size[0] - radius) | (y >= size[1] - radius)


def ring_arcs(
    aim: complex, ring: float, radius: float, bodies: Sequence[Body], size: Point
) -> tuple[Numbers, Floats]:
    """Cuts a ring around the aim into arcs, on each of which a template touches the same things.

    Gives the middle of each arc and its share of the ring.
    """
    if not ring:
        return np.array([aim]), np.ones(1)
    cuts: list[NDArray[np.floating]] = [np.zeros(1)]

    def cut(bearings: NDArray[np.floating], cosines: NDArray[np.floating]) -> None:
        meets = np.abs(cosines) < 1
        cuts.extend(bearings[meets] + sign * np.arccos(cosines[meets]) for sign in (-1, 1))

    def cut_by_circles(centres: Numbers, reach: float) -> None:
        apart = np.maximum(np.abs(centres - aim), 1e-12)
        cut(np.angle(centres - aim), (ring**2 + apart**2 - reach**2) / (2 * ring * apart))

    def cut_along_edges(shape: Shape) -> Numbers:
        tails, heads = edges_of(shape)
        normals = 1j * (heads - tails) / np.abs(heads - tails)
        for shift in (-radius, 0, radius):
            cut(np.angle(normals), (((tails - aim) / normals).real + shift) / ring)
        return tails

    cut_along_edges(shapely.box(0, 0, *size))
    for body in bodies:
        corners = np.array([body.centre]) if body.is_round else cut_along_edges(body.core)
        cut_by_circles(corners, radius + body.radius)
    starts = np.unique(np.concatenate(cuts, dtype=np.float64) % (2 * np.pi))
    sweeps = np.diff(starts, append=2 * np.pi)
    return aim + ring * np.exp(1j * (starts + sweeps / 2)), sweeps / (2 * np.pi)
