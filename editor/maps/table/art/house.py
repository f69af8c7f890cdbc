"""Pieces of the kinds that house rules add: a colour, and a motif that tells them apart in grey too."""

import numpy as np
import shapely

from .....geometry.table.shapes import Numbers, Shape, points_of, union
from .....scenarios.maps.table.terrain import HouseKind, Motif
from ....drawing.colours import faint, mix
from .coats import AWAY, DARK, SUN, Art, crescent, moved, shadow_of
from .plot import Plot, blocks

_WAVE = np.linspace(-1, 1, 9) + 0.28j * np.sin(np.linspace(-np.pi, np.pi, 9))


def _discs(at: Numbers, radius: float) -> Shape:
    return union(np.asarray(shapely.buffer(shapely.points(points_of(at)), radius, quad_segs=5)))


def motif_of(motif: Motif, plot: Plot) -> Shape:
    """Small areas, or lines. A piece too narrow for its motif is striped."""
    fine = plot.fineness
    at = plot.spots(1.1 * fine, 0.55 * fine, loose=0.12).at
    if motif is Motif.RINGS and plot.depth > 0.5:
        step = max(0.5, plot.depth / 5)
        insets = (plot.rounded_inset(by, step / 3) for by in np.arange(step, plot.depth, step).tolist())
        return shapely.GeometryCollection([inset.boundary for inset in insets if not inset.is_empty])
    if motif in (Motif.STRIPES, Motif.RINGS) or not len(at):
        return plot.ruled(0.55 * fine, plot.area)
    if motif is Motif.WAVES:
        return shapely.MultiLineString(points_of(at[:, None] + 0.38 * fine * _WAVE * plot.heading).tolist())
    if motif is Motif.DOTS:
        return _discs(at, 0.36 * fine)
    half = np.full(len(at), 0.36 * fine * plot.heading)
    return blocks(at, half, 1j * half)


def house_art(kind: HouseKind, plot: Plot) -> Art:
    art, ink, motif = Art(), mix(kind.colour, DARK, 0.55), motif_of(kind.motif, plot)
    if plot.height:
        art.cast(plot.plain, shadow_of(plot.height))
    art.fill(plot.area, mix(kind.colour, SUN, 0.55))
    if motif.area:
        art.fill(moved(motif, AWAY * 0.1 * plot.fineness), faint(DARK, 0.25))
        art.fill(motif, mix(kind.colour, SUN, 0.12)).fill(crescent(motif, 0.08), faint(SUN, 0.35))
        art.rim(motif, ink, 0.03)
    else:
        art.stroke(motif, kind.colour, 0.09 * plot.fineness)
    return art.outline(plot.edge, ink, 0.06)
