"""TMX elements, and pieces, marks and units as Tiled's objects, whose properties are the scenario file's keys."""

import cmath
import json
import math
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PySide6.QtCore import QSize

from ....geometry.arrays import Floats
from ....geometry.table.shapes import Shape
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.value import Data, Value
from ...drawing.canvas import Point
from ...drawing.lettering import INK
from ...drawing.plan import GOLD, NEUTRAL, zone_colour
from ...drawing.scene import INCH, outline_of, scene_point
from ..tabletops import rings

ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # even when escaped
_TYPES = {bool: "bool", int: "int", float: "float"}


def figure(value: float) -> str:
    return f"{round(value, 3) + 0:.10g}"


def child(parent: Element, tag: str, **attributes: object) -> Element:
    """Attributes that are None are left out."""
    element = SubElement(parent, tag)
    for key, value in attributes.items():
        if value is not None:
            element.set(key, figure(value) if isinstance(value, float) else ILLEGAL.sub("\ufffd", str(value)))
    return element


def add_properties(parent: Element, values: Mapping[str, object]) -> None:
    """Tiled has no lists or mappings, so those are JSON."""
    if given := {key: value for key, value in values.items() if value not in (None, "", [], {})}:
        listed = child(parent, "properties")
        for key, value in given.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            child(listed, "property", name=key, type=_TYPES.get(type(value)), value=text)


def source_of(path: Path) -> str:
    if ILLEGAL.search(path.name):
        raise ScenarioError(
            "a Tiled map cannot name a picture with such characters; choose a plainer file name"
        )
    return f"./{path.name}" if ":" in path.name else path.name  # or it would be read as a URL


def add_image(parent: Element, source: str, size: QSize) -> None:
    child(parent, "image", source=source, width=size.width(), height=size.height())


_ARROWHEAD = np.array([(0, -40), (30, 30), (0, 14), (-30, 30)])  # facing north, in scene units
_OFF_THE_MAP = -60.0  # where units wait


def _data(value: Value, *without: str) -> Data:
    return value.model_dump(mode="json", exclude={"name", *without})


class Objects:
    def __init__(self, root: Element, scenario: AnyScenario, scale: Point) -> None:
        """`scale` is in pixels to a scene unit, across and down."""
        self._root, self._scenario, self._scale = root, scenario, np.array(scale)

    def add_for_hexes(self, scenario: HexScenario) -> None:
        self._add_plan()
        self._add_markers(scenario)
        for side in range(len(scenario.sides)):
            self._add_counters(scenario, side)

    def add_for_table(self, scenario: TableScenario) -> None:
        group = self._group("Pieces", NEUTRAL)
        for piece in scenario.map.pieces:
            data: Data = {"kind": piece.kind_key, "height": float(scenario.height_of(piece))}
            data["impassable"] = piece.impassable or None
            self._add_area(group, piece.name, "piece", piece.area, data)
        self._add_plan()
        for side in range(len(scenario.sides)):
            self._add_bases(scenario, side)

    def _side_group(self, number: int) -> Element:
        side = self._scenario.sides[number]
        group = self._group(side.name, self._scenario.colour(number))
        add_properties(group, _data(side, "units", "colour"))
        return group

    def _group(self, name: str, colour: str, opacity: float | None = None) -> Element:
        return child(self._root, "objectgroup", name=name, color=colour, opacity=opacity)

    def _object(
        self, group: Element, name: str, kind: str, at: Point | Floats, data: Data, **more: object
    ) -> Element:
        x, y = (self._scale * at).tolist()
        element = child(group, "object", name=name or None, type=kind, x=x, y=y, **more)
        add_properties(element, data)
        return element

    def _add_points(self, element: Element, tag: str, corners: Floats) -> None:
        points = (f"{figure(x)},{figure(y)}" for x, y in (corners * self._scale).tolist())
        child(element, tag, points=" ".join(points))

    def _add_area(self, group: Element, name: str, kind: str, area: Shape, data: Data) -> None:
        """A polygon has one ring, so each part and each hole is an object."""
        for corners, hole in rings(area, self._scenario.map.SCALE):
            element = self._object(group, name, "hole" if hole else kind, corners[0], {} if hole else data)
            self._add_points(element, "polygon", corners - corners[0])
        if area.is_empty:
            child(self._object(group, name, kind, (0, 0), data, visible=0), "point")

    def _add_plan(self) -> None:
        scenario, point = self._scenario, partial(scene_point, self._scenario.map)
        # Only a layer has a colour, so each side's zones have their own.
        groups = {
            side: self._group(f"Zones: {side}" if side else "Zones", zone_colour(scenario, side), 0.5)
            for side in dict.fromkeys(zone.side for zone in scenario.zones)
        }
        for zone in scenario.zones:
            data = _data(zone, zone.AREA_KEY) if zone.edge else _data(zone, zone.AREA_KEY, "depth")
            self._add_area(groups[zone.side], zone.name, "zone", outline_of(scenario.map, zone), data)
        group = self._group("Objectives", GOLD)
        for each in scenario.objectives:
            element = self._object(group, each.name or each.letter, "objective", point(each.at), _data(each))
            child(element, "point")
        group = self._group("Labels", INK)
        for label in scenario.labels:
            at = point(label.at)
            element = self._object(group, " ".join(label.text.split()), "label", at, _data(label))
            if label.to is None:
                child(element, "point")
            else:
                self._add_points(element, "polyline", np.array([point(each) for each in label.way]) - at)

    def _add_markers(self, scenario: HexScenario) -> None:
        groups: dict[str, Element] = {}
        for marker in scenario.markers():
            name = f"{marker.kind.capitalize()}s: {marker.side}"
            if name not in groups:
                groups[name] = self._group(name, zone_colour(scenario, marker.side), 0.5)
            area = outline_of(scenario.map, marker.area)
            self._add_area(groups[name], marker.title, marker.kind, area, marker.figures)

    def _add_counters(self, scenario: HexScenario, side: int) -> None:
        group = self._side_group(side)
        for number, unit in enumerate(scenario.sides[side].units):
            waiting_at = 50 + 100 * number, _OFF_THE_MAP * (1 + 2 * side)
            at = scene_point(scenario.map, unit.at) if unit.at in scenario.map else waiting_at
            data = _data(unit, "order") if unit.is_placed else _data(unit, "at", "order")
            element = self._object(group, unit.name, "unit", at, data, rotation=60 * unit.facing)
            self._add_points(element, "polygon", _ARROWHEAD)

    def _add_bases(self, scenario: TableScenario, side: int) -> None:
        """Only the first base has the unit's name and figures, since Tiled draws every name on the map."""
        group = self._side_group(side)
        for row, unit in enumerate(scenario.sides[side].units):
            footprint = scenario.footprint_of(unit)
            size = complex(*footprint.size) * INCH
            box = dict(zip(("width", "height"), (self._scale * (size.real, size.imag)).tolist(), strict=True))
            waiting_at = 2 + 3 * row, -2 - 3 * side, 0
            figures = _data(unit, "bases", "order") if unit.is_placed else _data(unit, "order")
            for number, (x, y, angle) in enumerate(unit.bases or [waiting_at]):
                # Tiled turns an object about its top left corner.
                corner = complex(x, y) * INCH - size / 2 * cmath.rect(1, math.radians(angle))
                name, kind = ("", "base") if number else (unit.name, "unit")
                data, at = (
                    {"unit": unit.name} if number else figures,
                    (corner.real, corner.imag),
                )
                element = self._object(group, name, kind, at, data, **box, rotation=angle or None)
                if footprint.is_round:
                    child(element, "ellipse")
