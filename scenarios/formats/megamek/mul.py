"""Reads a force from a `.mul` file: designs by name or in full, with crews and damage."""

import base64
import gzip
import io
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from ...designs.design import DESIGN_MB, Design, Line, from_lines, full_name
from ...designs.files import FoundFile, parse_design, parse_file
from ...designs.machine import MAX_TROOPERS
from ...designs.unit_types import NUMBERING, PLATOONS_ONLY, Motive
from ...files.reading import NoticeLog
from ...files.text import excerpt, line_at
from ...files.tree import MAX_DEPTH, TOO_DEEP
from ...games.battletech.unit import BattleTechUnit
from ...model.errors import Notice, ScenarioError
from ...model.scenario import MAX_UNITS
from .damage import Damage, ImportedUnit, damaged
from .lances import lance_from

Attributes = dict[str, Line]

FORCE_MB = 4
EMBEDDED_MB = 16  # of all the designs in one list, unpacked
_ROOTS = ("unit", "record", "entity")
_OWN_PARTS = ("unit", "survivors", "entity")  # of a battle's record; the rest are allies, enemies and wrecks
_EJECTED = ("mechwarrior", "mekwarrior", "vehicle crew", "pilot")
_MECH_SHAPES = ("biped", "quad", "tripod")
_CREW = ("pilot", "crew", "crewmember")
_CRITICAL_HITS = ("tcriticals", "stabilizer", "turretlock", "turret2lock")


@dataclass(frozen=True)
class ForceUnit:
    placeholder: BattleTechUnit  # the name of its design, its crew and its orders
    design: Design | None = None  # one that the list itself holds
    damage: Damage = field(default_factory=Damage)
    locations: tuple[str, ...] = ()  # as far as the list's word for its type tells them
    line: int | None = None
    squads: int = 0  # of a platoon, where the list gives them

    def imported(self, found: Design | None) -> ImportedUnit:
        """`found` is the library's design of its name. The list's own design comes before that."""
        design = self.design or found
        if design and self.squads and design.machine.squads and self.squads != design.machine.squads:
            troopers = min(MAX_TROOPERS, design.machine.troopers // design.machine.squads * self.squads)
            # The file's value is that of a platoon of another size.
            resized = design.machine.replace(squads=self.squads, troopers=troopers, bv=None)
            design = replace(design, machine=resized)
        locations = design.locations if design else self.locations
        unit, not_kept = damaged(self.placeholder, design, self.damage, locations)
        return ImportedUnit(unit, [*(design.not_kept if design else ()), *not_kept])


class Force(NamedTuple):
    units: list[ForceUnit]
    notices: list[Notice]


@dataclass
class _Entity:
    attributes: Attributes  # together with those of its pilot
    line: int
    damage: Damage = field(default_factory=Damage)
    location: int = 0  # the one that is being read
    file_name: Line | None = None  # of a design that it holds
    packed: list[str] = field(default_factory=list)

    def add(self, tag: str, parent: str, attributes: Attributes, line: int) -> None:
        """Takes in an element inside it."""
        if tag in _CREW:
            for key in attributes.keys() & {"name", "gunnery", "piloting"}:
                self.attributes.setdefault("pilot" if key == "name" else key, attributes[key])
            if _text(attributes, "hits") not in ("", "0"):
                self.damage.other.append("the crew's wounds")
        elif tag == "construction_data":
            self.file_name = attributes.get("filename", Line("", line))
        elif tag == "location":
            self.location = _number(attributes, "index", line)
            if _text(attributes, "isdestroyed") == "true":
                self._destroy_location()
        elif tag == "blownoff" and parent == "location":
            self._destroy_location()
        elif tag == "armor" and parent == "location":
            self._add_points(attributes, line)
        elif tag == "slot" and parent == "location":
            self._add_slot(attributes, line)
        elif tag == "force" and "force" in attributes:
            self.attributes["lance"] = Line(lance_from(attributes["force"].text), line)
        elif tag == "motive":
            if any(_text(attributes, key) not in ("", "0") for key in ("damage", "penalty")):
                self.damage.other.append("motive damage")
        elif tag in _CRITICAL_HITS:
            self.damage.other.append("hits on a vehicle's crew, engine, turret or stabilizers")
        elif tag == "breached":
            self.damage.other.append("a breach")

    def _destroy_location(self) -> None:
        for points in (self.damage.armour, self.damage.rear_armour, self.damage.structure):
            points[self.location] = 0

    def _add_slot(self, attributes: Attributes, line: int) -> None:
        is_hit = "true" in (_text(attributes, key) for key in ("ishit", "isdestroyed", "ismissing"))
        has_shots = _text(attributes, "shots").isdecimal()
        if not _text(attributes, "index").isdecimal():  # older lists give a vehicle's bins no number
            self.damage.other += ["critical hits"] * is_hit + ["ammunition in no slot"] * has_shots
            return
        slot = self.location, _number(attributes, "index", line)
        if is_hit:
            self.damage.hits.append(slot)
        if has_shots:
            self.damage.shots[slot] = _number(attributes, "shots", line)
        self.damage.items[slot] = _text(attributes, "type")

    def _add_points(self, attributes: Attributes, line: int) -> None:
        damage, kind, points = self.damage, _text(attributes, "type") or "front", _text(attributes, "points")
        layers = {"front": damage.armour, "rear": damage.rear_armour, "internal": damage.structure}
        if kind not in layers:
            message = f"the 'type' of armour is {excerpt(kind)}; use Front, Rear or Internal"
            raise ScenarioError(message, line=line)
        if points == "destroyed":
            layers[kind][self.location] = 0
        elif points != "n/a":
            layers[kind][self.location] = _number(attributes, "points", line)


class _Reader:
    def __init__(self, text: str) -> None:
        self.entities: list[_Entity] = []
        self.left_out = Counter[str]()
        self._entity: _Entity | None = None
        self._inside: list[str] = []
        self._xml = text.lstrip()  # XML allows nothing before its declaration
        self._skipped = line_at(text, len(text) - len(self._xml)) - 1
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        self._parser.EntityDeclHandler = self._refuse

    def read(self) -> None:
        try:
            self._parser.Parse(self._xml, True)
        except expat.ExpatError as error:
            message = f"this is not sound XML: {expat.ErrorString(error.code)}"
            raise ScenarioError(message, line=error.lineno + self._skipped) from None

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped

    def _start(self, tag: str, given: dict[str, str]) -> None:
        tag, line = tag.casefold(), self._line
        if not self._inside and tag not in _ROOTS:
            raise ScenarioError(f"a unit list starts with <unit>, not with {excerpt(tag)}", line=line)
        if len(self._inside) == MAX_DEPTH:
            raise ScenarioError(TOO_DEEP, line=line)
        self._inside.append(tag)
        attributes = {key.casefold(): Line(value.strip(), line) for key, value in given.items()}
        if tag == "entity":
            self._start_entity(attributes, line)
        elif self._entity:
            self._entity.add(tag, self._inside[-2], attributes, line)

    def _start_entity(self, attributes: Attributes, line: int) -> None:
        part = self._inside[1] if self._inside[0] == "record" else "unit"
        if part not in _OWN_PARTS:
            self.left_out[f"under {excerpt(part)}"] += 1
        elif part == "survivors" and _text(attributes, "chassis") in _EJECTED:
            self.left_out["of ejected crew"] += 1
        elif not _text(attributes, "chassis"):
            raise ScenarioError("this entity has no 'chassis', so its design cannot be told", line=line)
        elif len(self.entities) == MAX_UNITS:
            raise ScenarioError(f"the list has too many units; the limit is {MAX_UNITS:,}", line=line)
        else:
            self._entity = _Entity(attributes, line)
            self.entities.append(self._entity)

    def _end(self, _: str) -> None:
        if self._inside.pop() == "entity":
            self._entity = None

    def _characters(self, text: str) -> None:
        if self._entity and self._inside[-1] == "construction_data":
            self._entity.packed.append(text)

    def _refuse(self, *_: object) -> None:
        message = "the file declares an XML entity, which no unit list needs; remove its DOCTYPE"
        raise ScenarioError(message, line=self._line)


def is_force(path: Path | str) -> bool:
    return Path(path).suffix.lower() == ".mul"


def read_force(path: Path | str) -> Force:
    return force_from(FoundFile.on_disk(path))


def force_from(file: FoundFile) -> Force:
    units, notices = parse_file(_read_mul, file.read(FORCE_MB), file.path, FORCE_MB, "a force's")
    return Force(units, [replace(notice, file=file.path) for notice in notices])


def _read_mul(text: str) -> Force:
    reader = _Reader(text)
    reader.read()
    parts = ", ".join(f"{count} {where}" for where, count in reader.left_out.most_common(6))
    left_out = f"a battle's record gives only the units that the force still has, and leaves out {parts}"
    if not reader.entities:
        raise ScenarioError(f"the list holds no units; {left_out}" if parts else "the list holds no units")
    units, warnings = [], NoticeLog()
    for entity, data in zip(reader.entities, list(_unpacked(reader.entities)), strict=True):
        design = None
        if entity.file_name:
            try:
                if data is None:
                    raise ScenarioError("it is not a gzipped file in base64, or it is damaged")
                design = parse_design(data, Path(entity.file_name.text))
            except ScenarioError as error:
                cause = f"{error.message} (its line {error.line})" if error.line else error.message
                name = excerpt(entity.file_name.text)
                message = f"the unit file {name} in this list is not used, so its design is looked up by name"
                warnings.add(f"{message}: {cause}", entity.file_name.number)
        units.append(_unit(entity, design))
    return Force(units, [Notice(left_out), *warnings.notices()] if parts else warnings.notices())


def _unpacked(entities: list[_Entity]) -> Iterator[bytes | None]:
    """Each one's unit file, up to one byte past the limit of such a file; None if it is damaged."""
    total = 0
    for entity in entities:
        try:
            with gzip.open(io.BytesIO(base64.b64decode("".join(entity.packed)))) as file:
                data = file.read((DESIGN_MB << 20) + 1)
        except (ValueError, OSError, EOFError, zlib.error):
            yield None
            continue
        total += len(data)
        if total > EMBEDDED_MB << 20:
            message = f"the unit files in this list are too large; the limit is {EMBEDDED_MB} MB in all"
            raise ScenarioError(message, line=entity.line)
        yield data


def _unit(entity: _Entity, design: Design | None) -> ForceUnit:
    given = {key: line for key, line in entity.attributes.items() if line.text}
    keys = ("pilot", "gunnery", "piloting", "hidden", "elevation", "lance")
    figures: dict[str, object] = {key: given.get(key) for key in keys}
    if "deployment" in given and given["deployment"].text not in ("0", "-1"):  # before the first turn
        figures["arrives"] = given["deployment"]
    known = NUMBERING["mech"] if _text(given, "type") in _MECH_SHAPES else ()
    with suppress(KeyError, ValueError):
        figures["motive"] = motive = Motive.read(given["type"].text)
        if motive not in PLATOONS_ONLY:  # battle armour has those words too, and other locations
            known = NUMBERING["vtol" if motive is Motive.VTOL else "any vehicle"]
    name = full_name(given["chassis"].text, given["model"].text if "model" in given else "")
    # The design is added last, or the roster would lend its figures before the library is asked.
    placeholder = from_lines(BattleTechUnit, figures | {"name": name, "placeholder": True, "walk": 0})
    squads = min(MAX_TROOPERS, _number(given, "squadnum", entity.line)) if "squadnum" in given else 0
    return ForceUnit(placeholder.replace(design=name), design, entity.damage, known, entity.line, squads)


def _text(attributes: Attributes, key: str) -> str:
    return attributes[key].text.casefold() if key in attributes else ""


def _number(attributes: Attributes, key: str, line: int) -> int:
    text = _text(attributes, key)
    if not (text.isdecimal() and len(text) <= 4):
        raise ScenarioError(f"'{key}' should be a whole number up to 9999, not {excerpt(text)}", line=line)
    return int(text)
