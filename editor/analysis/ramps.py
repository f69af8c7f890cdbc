"""Turns figures into bands of colour. Each ramp changes in lightness too, so that it reads in grey."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from ...geometry.table.grid import Grid
from ...geometry.table.shapes import Shape, union
from ..drawing.colours import faint, mix
from ..drawing.overlay import Shade

# These two cover the whole map, so they are thin enough for the terrain to show through.
DANGER = (("#fffbc0", 0.34), ("#ffa000", 0.26), ("#e81c1c", 0.29), ("#6a005c", 0.38))
OPENNESS = (("#0a1470", 0.42), ("#2b62e0", 0.26), ("#ffffff", 0.2), ("#ffc400", 0.3), ("#ff4a00", 0.38))

# Blue against orange, which the colour-blind can tell apart.
GAIN = (("#7cc8ff", 0.5), ("#2f8cf0", 0.52), ("#0a3c9c", 0.6))
LOSS = (("#ffa860", 0.4), ("#f06418", 0.46), ("#8f2000", 0.58))

Ramp = Sequence[tuple[str, float]]
Region = np.ndarray | Shape
# Gives the region where values lie above one figure and up to another.
Cut = Callable[[np.ndarray, float, float], Region]
_TRACE = 1e-9
_FAINTEST = 0.02  # of the greatest value; less is left bare


def in_hexes(values: np.ndarray, low: float, high: float) -> np.ndarray:
    return (values > low + _TRACE) & (values <= high + _TRACE)


def smoothly(grid: Grid) -> Cut:
    def cut(values: np.ndarray, low: float, high: float) -> Shape:
        return grid.area(values, low + 1e-6 if low else _FAINTEST * min(high, values.max()), high + 1e-6)

    return cut


def area_where(grid: Grid, flags: np.ndarray) -> Shape:
    """Without the steps of the grid."""
    return grid.area(flags).simplify(0.6 * grid.step)


def closely(grid: Grid) -> Cut:
    """As `smoothly`, but it leaves nothing bare."""
    return lambda values, low, high: grid.area(values, low, high + _TRACE)


def in_spots(spots: np.ndarray) -> Cut:
    """For values that each have a shape."""
    return lambda values, low, high: union(spots[in_hexes(values, low, high)])


def peaks(values: np.ndarray, are_apart: Callable[[int, int], bool]) -> list[int]:
    """The flat numbers of the five highest places, no two of them close together."""
    found: list[int] = []
    for number in np.argsort(-values, axis=None, kind="stable")[:2000].tolist():
        if len(found) < 5 and all(are_apart(number, other) for other in found):
            found.append(number)
    return found


def _colour(ramp: Ramp, share: float) -> str:
    below = min(int(place := share * (len(ramp) - 1)), len(ramp) - 2)
    (first, thin), (second, thick) = ramp[below : below + 2]
    return faint(mix(first, second, place - below), thin + (thick - thin) * (place - below))


def steps(top: float, most: int) -> list[float]:
    """Round figures from 0 that enclose `top` in at most so many bands."""
    scale = 10 ** math.floor(math.log10(top / most))
    step = next(s for each in (1, 2, 2.5, 5, 10, 20) if top / (s := scale * each) - _TRACE <= most)
    return [round(step * number, 9) for number in range(math.ceil(top / step - _TRACE) + 1)]


def bands(
    values: np.ndarray, edges: Sequence[float], ramp: Ramp, name: Callable[[float, float], str], cut: Cut
) -> Iterator[tuple[Shade, Region]]:
    for number, (low, high) in enumerate(pairwise(edges)):
        share = number / (len(edges) - 2) if len(edges) > 2 else 0.5
        yield Shade(name(low, high), _colour(ramp, share)), cut(values, low, high)


def rising(
    values: np.ndarray, ramp: Ramp, what: str, most: int = 6, cut: Cut = in_hexes
) -> list[tuple[Shade, Region]]:
    """From nothing, which is left bare, up to the greatest. `what` has {} for each band's figures."""
    if (top := float(values.max(initial=0))) <= 1e-3:
        return []
    edges = steps(top, most)
    return list(bands(values, edges, ramp, lambda low, high: what.format(f"{low:g}–{high:g}"), cut))


def openness(share: np.ndarray, cut: Cut = in_hexes) -> list[tuple[Shade, Region]]:
    """Cut where the shares lie thickest, so that an open map shows its differences as well as a close one."""
    percent = 100 * share
    inner = np.percentile(percent, (10, 30, 70, 90)).round().tolist()
    edges = sorted({math.floor(percent.min()), *inner, math.ceil(percent.max())})
    edges = edges if len(edges) > 1 else [edges[0] - 1, edges[0]]

    def name(low: float, high: float) -> str:
        if len(edges) == 2 and percent.min() >= high:
            return f"{high:g}%"
        span = f"{low:g}–{high:g}%"
        if len(edges) >= 4 and low == edges[0]:
            return f"{span}, least seen"
        if len(edges) >= 4 and high == edges[-1]:
            return f"{span}, most seen"
        return span

    return list(bands(np.maximum(percent, edges[0] + 1e-6), edges, OPENNESS, name, cut))
