"""A unit's armour diagram, with a circle for each point, for paper and for the screen. Lengths are in millimetres."""

import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ....resources import FOLDER
from ....scenarios.designs.unit_types import ROTOR
from ....scenarios.games.battletech.rules.record_sheet import place_in_words
from ....scenarios.games.battletech.rules.starting_damage import TROOPERS, Layer, Part, Track, trooper
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital
from ....scenarios.model.rule_set import read_builtin
from ....scenarios.model.value import Data
from ...drawing.canvas import Point
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import GREY, RULE, Style, draw, write
from ...drawing.paths import box, traced

_ART = read_builtin(FOLDER / "art/armour_diagrams.yaml")
_QUAD_LEGS = {"LA": "front left leg", "RA": "front right leg", "LL": "rear left leg", "RL": "rear right leg"}
_QUAD_CODES = {"LA": "FLL", "RA": "FRL", "LL": "RLL", "RL": "RRL"}
_SUITS_A_ROW = 6
_CAPTION, _PITCH, _LEAST_PITCH = 2.9, 2.8, 1.2
_NARROW = 16  # circles stand in the middle of a narrower box, and at the left of a wider one
TINT, _GONE = "#e9ecf0", "#d3d7de"


class Compartment(NamedTuple):
    part: Part
    title: str
    box: QRectF


class Plate(NamedTuple):
    place: str
    name: str
    outline: QPainterPath
    name_at: Point
    compartments: list[Compartment]


class Diagram(NamedTuple):
    size: Point
    plates: list[Plate]
    trim: QPainterPath
    key_at: Point | None = None


def place_name(unit: BattleTechUnit, place: str) -> str:
    if unit.slots.has_four_legs and place in _QUAD_LEGS:
        return capital(_QUAD_LEGS[place])
    return "Rear" if place == "back" else capital(place if place == "body" else place_in_words(place))


def place_code(unit: BattleTechUnit, place: str) -> str:
    """Short enough for a table's cell."""
    if unit.type.is_mech:
        return _QUAD_CODES.get(place, str(place)) if unit.slots.has_four_legs else str(place)
    return place_name(unit, place)


def _plate(place: str, name: str, art: Data, moved: QTransform) -> Plate:
    parts = {
        "armour": (Layer.ARMOUR, place),
        "structure": (Layer.STRUCTURE, place),
        "rear": (Layer.ARMOUR, f"{place}R"),
    }
    boxes = [
        Compartment(part, capital(key), moved.mapRect(QRectF(*art[key])))
        for key, part in parts.items()
        if key in art
    ]
    at = moved.map(QPointF(*art["name"]))
    return Plate(place, name, moved.map(traced(art["outline"])), (at.x(), at.y()), boxes)


@cache
def shapes(kind: str) -> Diagram:
    """One of the drawings, with all the plates that it can have."""
    art, plates = _ART[kind], []
    for place, plate in art["plates"].items():
        flipped = QTransform(-1, 0, 0, 1, art["size"][0], 0) if "mirrors" in plate else QTransform()
        plates.append(_plate(place, "", art["plates"][plate.get("mirrors", place)], flipped))
    return Diagram(tuple(art["size"]), plates, traced(art.get("trim", "")), art.get("key"))


def diagram_of(unit: BattleTechUnit, tracks: Mapping[Part, Track]) -> Diagram:
    """For any unit but a gun emplacement."""
    if unit.type.is_platoon:
        (plate,) = (diagram := shapes("platoon")).plates
        boxes = [plate.compartments[0]._replace(title=capital(TROOPERS))]
        return diagram._replace(plates=[plate._replace(name="Platoon", compartments=boxes)])
    if unit.type.is_infantry:
        return _squad(len(tracks) // len(Layer))
    if unit.type.is_mech:
        diagram = shapes("quad" if unit.slots.has_four_legs else "mech")
    else:
        diagram = shapes("vtol" if unit.flies else "vehicle")
    shown = {*unit.type.locations, ROTOR, *(place for _, place in tracks)}
    plates = [
        each._replace(name=place_name(unit, each.place)) for each in diagram.plates if each.place in shown
    ]
    return diagram._replace(plates=plates)


def _squad(suits: int) -> Diagram:
    (width, height), plates = _ART["suit"]["size"], []
    for number in range(suits):
        row, column = divmod(number, _SUITS_A_ROW)
        moved = QTransform.fromTranslate(column * width, row * height)
        plate = _plate(trooper(number + 1), str(number + 1), _ART["suit"]["plates"]["trooper"], moved)
        armour, inside = plate.compartments
        plates.append(plate._replace(compartments=[armour, inside._replace(title="Trooper")]))
    return Diagram(
        (min(suits, _SUITS_A_ROW) * width, math.ceil(suits / _SUITS_A_ROW) * height), plates, QPainterPath()
    )


def _grid(count: int, room: QRectF, largest: float) -> tuple[int, float]:
    """How many go in a row, and their pitch. Rows of five suit the way that damage comes."""

    def pitch(across: int) -> float:
        return min(largest, room.width() / min(across, count), room.height() / math.ceil(count / across))

    in_fives = max(range(int(room.width() / 2.4) // 5 * 5 or 5, 4, -5), key=pitch)
    best = max(range(1, 61), key=pitch)
    across = in_fives if pitch(in_fives) >= 0.85 * pitch(best) else best
    return across, pitch(across)


def paint_circles(painter: QPainter, track: Track, room: QRectF, largest: float = _PITCH) -> None:
    """Those that are lost are filled in. Too many to draw leave the room blank, to write in."""
    if not track.whole:
        return
    across, pitch = _grid(track.whole, room, largest)
    if pitch < _LEAST_PITCH:
        return
    used = pitch * min(across, track.whole)
    left = room.center().x() - used / 2 if room.width() < _NARROW else room.left() + 0.2
    lost, kept = QPainterPath(), QPainterPath()
    for number in range(track.whole):
        row, column = divmod(number, across)
        middle = QPointF(left + (column + 0.5) * pitch, room.top() + (row + 0.5) * pitch)
        (lost if number < track.whole - track.left else kept).addEllipse(middle, 0.41 * pitch, 0.41 * pitch)
    draw(painter, kept, PAPER, INK, 0.15)
    draw(painter, lost, GREY, INK, 0.15)


def _paint_compartment(
    painter: QPainter, compartment: Compartment, track: Track | None, fill: str, low_ink: bool
) -> None:
    room, is_inside = compartment.box, compartment.part[0] is Layer.STRUCTURE
    frame = box(room.x(), room.y(), room.width(), room.height(), 0.9)
    draw(
        painter,
        frame,
        fill or (TINT if is_inside and not low_ink else ""),
        (GREY if low_ink else RULE) if is_inside else "",
        0.15,
    )
    figure = "" if track is None else str(track.whole)
    if track and track.left < track.whole:
        figure = f"{track.left}/{track.whole}"
    y = room.top() + 1.5
    write(
        painter,
        compartment.title,
        (room.left() + 0.6, y),
        Style(1.9, colour=GREY),
        widest=room.width() - 1.2 - 1.05 * len(figure),
    )
    write(painter, figure, (min(room.right(), room.left() + _NARROW) - 0.6, y), Style(2.1, True), 1)
    if track:
        largest = 7 if compartment.part[1] == TROOPERS else _PITCH
        paint_circles(painter, track, room.adjusted(0.2, _CAPTION, -0.2, -0.2), largest)


def paint_diagram(
    painter: QPainter,
    diagram: Diagram,
    tracks: Mapping[Part, Track],
    low_ink: bool = False,
    fills: Mapping[Part, str] | None = None,
) -> None:
    """A part without a track is left blank."""
    draw(painter, diagram.trim, edge=INK, width=0.5)
    for plate in diagram.plates:
        inside = tracks.get((Layer.STRUCTURE, plate.place))
        is_gone = inside is not None and not inside.left
        draw(painter, plate.outline, _GONE if is_gone and not low_ink else PAPER, INK, 0.35)
        name = f"{plate.name} ×" if is_gone else plate.name
        write(painter, name, plate.name_at, Style(2.3, True), 0.5, plate.outline.boundingRect().width() - 1.6)
        for each in plate.compartments:
            fill = "" if is_gone else (fills or {}).get(each.part, "")
            _paint_compartment(painter, each, tracks.get(each.part), fill, low_ink or is_gone)
