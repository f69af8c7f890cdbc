"""Reads a vehicle from a `.blk` file."""

import math
import re

from ..model.errors import ScenarioError
from .design import Design, DesignKind, Line, OtherUnitType, from_lines, full_name, lines_of
from .equipment import Item, letters, mounted, read_item, sounds_like_a_weapon, vehicle_speeds, weapon_type
from .machine import Machine
from .technology import RulesLevel, read_rules_level, read_tech_base, read_year
from .unit_types import MEGAMEK_WORDS, NUMBERING, VEHICLE, Armour, Motive, UnitKind
from .weapons import Mount

_TAG = re.compile(r"<\s*(/?)([^<>]+)>")
_KINDS = {name: DesignKind(kind) for name, kind in MEGAMEK_WORDS["blk_kinds"].items()}
# A combat vehicle of more tons is superheavy, and has six sides.
_HEAVIEST_STANDARD = {"hover": 50, "wheeled": 80, "wige": 80, "tracked": 100, "naval": 300, "submarine": 300}
_MOTIVES_IN_WORDS = {Motive.VTOL: "VTOL", Motive.WIGE: "WiGE"}


class _Blocks:
    def __init__(self, text: str) -> None:
        self._lines = [line for line in lines_of(text) if line.text]
        self._open: dict[str, int] = {}
        self._closed: dict[str, slice] = {}
        for index, line in enumerate(self._lines):
            if tag := _TAG.fullmatch(line.text):
                name = letters(tag[2])
                if not tag[1]:
                    self._open[name] = index
                elif name in self._open:
                    self._closed.setdefault(name, slice(self._open.pop(name) + 1, index))

    def all(self, name: str) -> list[Line]:
        """An unclosed block is a fault only if it is asked for, since the prose in others holds HTML."""
        key = letters(name)
        if key in self._open and key not in self._closed:
            message = f"<{name}> is never closed; end it with </{name}>"
            raise ScenarioError(message, line=self._lines[self._open[key]].number)
        return self._lines[self._closed.get(key, slice(0))]

    def text(self, name: str) -> str:
        return next((line.text for line in self.all(name)), "")

    def optional(self, name: str) -> str:
        """For a fact that a unit can do without, and that some real files leave unclosed."""
        return self.text(name) if letters(name) in self._closed else ""

    def needed(self, name: str) -> Line:
        if not (lines := self.all(name)):
            raise ScenarioError(f"<{name}> is missing or empty, and a vehicle's file must have it")
        return lines[0]


def read_blk(text: str) -> Design:
    blocks = _Blocks(text)
    unit_type = blocks.needed("UnitType")
    if letters(unit_type.text) not in _KINDS:
        raise OtherUnitType(full_name(blocks.text("Name"), blocks.text("Model")), unit_type)
    chassis, model = blocks.needed("Name").text, blocks.text("Model")
    tech_base = read_tech_base(blocks.text("type"))
    clan, items = tech_base is not None and tech_base.is_clan, _items(blocks)
    figures = {
        "design": full_name(chassis, model),
        "kind": UnitKind.of(VEHICLE),
        "motive": blocks.needed("motion_type"),
        "tons": blocks.needed("tonnage"),
        "walk": blocks.needed("cruiseMP"),
        "jump": next(iter(blocks.all("jumpingMP")), 0),
        "weapons": [
            mounted(item, mount, clan)
            for item, mount in items
            if weapon_type(item.name, clan) or sounds_like_a_weapon(item.name)
        ],
    }
    stated, points = from_lines(Machine, figures), blocks.all("armor")
    places = NUMBERING[_layout(letters(unit_type.text), stated, len(points))]
    armour = dict(zip(places[1:], points, strict=False))  # the body has none
    kept = {place: line for place, line in armour.items() if place in Armour.model_fields}
    speeds = vehicle_speeds(stated, [item for item, _ in items])
    machine = from_lines(Machine, {**figures, **speeds, "armour": kept})
    motive = machine.motive or Motive.TRACKED
    return Design(
        chassis=chassis,
        model=model,
        type=_MOTIVES_IN_WORDS.get(motive, f"{motive.title()} vehicle"),
        machine=machine,
        kind=_KINDS[letters(unit_type.text)],
        locations=places,
        year=read_year(blocks.optional("year")),
        tech_base=tech_base,
        rules_level=read_rules_level(blocks.text("type")) or (RulesLevel.STANDARD if tech_base else None),
        not_kept=tuple(f"the armour of the {place}" for place in armour if place not in kept),
    )


def _items(blocks: _Blocks) -> list[tuple[Item, Mount]]:
    return [
        (read_item(line.text), Mount(mount))
        for mount, places in MEGAMEK_WORDS["blk_mounts"].items()
        for place in places
        for line in blocks.all(f"{place.title()} Equipment")
    ]


def _layout(unit_type: str, machine: Machine, armour_values: int) -> str:
    """Its key in `NUMBERING`."""
    if "vtol" in unit_type:
        return "vtol"
    if armour_values != 6:
        return "six-sided" if armour_values > 6 else "tank"
    # Six values are six sides, or four sides and two turrets.
    if unit_type in ("largesupporttank", "superheavytank"):
        return "six-sided"
    heaviest = _HEAVIEST_STANDARD.get(machine.motive or Motive.TRACKED, math.inf)
    return "six-sided" if unit_type != "supporttank" and machine.tons > heaviest else "tank"
