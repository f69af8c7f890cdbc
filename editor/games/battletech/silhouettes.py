"""The figure on a counter, which tells the type of unit and its weight class."""

from functools import cache
from typing import NamedTuple, Self

import shapely
from PySide6.QtGui import QPainterPath
from shapely.affinity import scale, translate

from ....geometry.table.shapes import Point, Shape
from ....resources import FOLDER
from ....scenarios.designs.machine import Machine
from ....scenarios.model.rule_set import read_builtin
from ...drawing.paths import scaled, traced
from ...drawing.scene import path_of

_PARTS = read_builtin(FOLDER / "art/silhouettes.yaml")
_CLASSES = {"assault": 80, "heavy": 60, "medium": 40, "light": 0}  # by their least tons
_FINE = 10  # Qt turns a curve into straight lines, which look smooth only if it is large


class Silhouette(NamedTuple):
    body: str  # the `counter` of a unit type, "quad" or "vtol"
    motive: str = ""
    weight: str = ""

    @classmethod
    def of(cls, unit: Machine) -> Self:
        body, motive = unit.type.counter, str(unit.motive or "")
        weight = (
            next(name for name, least in _CLASSES.items() if unit.tons >= least) if unit.tons else "medium"
        )
        if unit.flies:
            return cls("vtol")
        if unit.type.is_mech:
            return cls("quad" if unit.slots.has_four_legs else body, weight=weight)
        if unit.type.is_infantry or unit.type.is_fixed:
            return cls(body, motive if unit.type.is_platoon else "")
        return cls(body, motive, weight)

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.weight, self.motive, self.body)))


@cache
def outline(silhouette: Silhouette) -> QPainterPath:
    """About the origin, and within 62 by 50."""
    body, motive, weight = silhouette
    if body == "platoon":
        whole = _platoon(motive)
    elif body in ("vehicle", "quad"):
        hull = next(name for name in (body, motive, "tracked") if name in _PARTS)
        whole = _part(hull) | _part(f"{weight} turret")
    else:
        whole = _part(silhouette.name)
    return path_of(whole, 1)


def _platoon(motive: str) -> Shape:
    """Three troopers, or one beside the emblem of what carries them."""
    trooper = _part("trooper")
    if motive not in _PARTS["emblems"]:
        flank = scale(trooper, 0.85, 0.85, origin=(0, 20))
        return trooper | translate(flank, -19) | translate(flank, 19)
    emblem = shapely.MultiLineString(_strokes(_PARTS["emblems"][motive])).buffer(1.9, quad_segs=3)
    return translate(trooper, -19) | translate(scale(emblem, 0.85, 0.85), 11, 7)


def _part(name: str) -> Shape:
    whole, half, holes = (
        shapely.union_all([shapely.Polygon(each) for each in _strokes(_PARTS[name].get(key, ""))])
        for key in ("whole", "half", "holes")
    )
    whole = (whole | half | scale(half, -1, origin=(0, 0))) - holes
    for x, y, radius in _PARTS[name].get("wheels", ()):
        gap, tyre, hub = (
            shapely.Point(x, y).buffer(share * radius, quad_segs=5) for share in (1.22, 1, 0.36)
        )
        whole = (whole - gap) | (tyre - hub)
    return whole


def _strokes(text: str) -> list[list[Point]]:
    lines = scaled(traced(text), _FINE).toSubpathPolygons()
    return [[(point.x() / _FINE, point.y() / _FINE) for point in line.toList()] for line in lines]
