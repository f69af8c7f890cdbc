"""Reads a vehicle from a `.blk` file."""

import re

from ...errors import ScenarioError
from ...model.hex_unit import Kind, Motive
from ...model.weapons import Mount
from ..text import excerpt
from .design import Design, Line, OtherUnitType, full_name, lines_of, unit_from
from .equipment import letters, mounted, read_item, sounds_like_a_weapon, weapon_type

_TAG = re.compile(r"<\s*(/?)([^<>]+)>")
_VEHICLES = ("tank", "vtol", "naval", "supporttank", "largesupporttank", "supportvtol", "superheavytank")
_MOUNTS = {
    Mount.TURRET: ("turret", "front turret", "rear turret"),
    Mount.FRONT: ("front", "body", "rotor"),
    Mount.LEFT: ("left", "front left", "rear left"),
    Mount.RIGHT: ("right", "front right", "rear right"),
    Mount.BACK: ("rear",),
}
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

    def needed(self, name: str) -> Line:
        if not (lines := self.all(name)):
            raise ScenarioError(f"<{name}> is missing or empty, and a vehicle's file must have it")
        return lines[0]

    def __contains__(self, name: str) -> bool:
        return letters(name) in self._closed


def read_blk(text: str) -> Design:
    blocks = _Blocks(text)
    unit_type = blocks.needed("UnitType")
    if letters(unit_type.text) not in _VEHICLES:
        message = f"this unit's type is {excerpt(unit_type.text)}; only 'Mechs and vehicles can be imported"
        raise OtherUnitType(message, line=unit_type.number)
    chassis, model = blocks.needed("Name").text, blocks.text("Model")
    clan = letters(blocks.text("type")).removeprefix("mixed").startswith("clan")
    items = (
        (read_item(line.text), mount)
        for mount, locations in _MOUNTS.items()
        for location in locations
        for line in blocks.all(f"{location.title()} Equipment")
    )
    unit = unit_from(
        {
            "design": full_name(chassis, model),
            "kind": Kind.VEHICLE,
            "motive": blocks.needed("motion_type"),
            "tons": blocks.needed("tonnage"),
            "walk": blocks.needed("cruiseMP"),
            "jump": next(iter(blocks.all("jumpingMP")), 0),
            "torso_jets": 0,
            "armour": _armour(blocks, letters(unit_type.text)),
            "weapons": [
                mounted(item, mount, clan)
                for item, mount in items
                if weapon_type(item.name, clan) or sounds_like_a_weapon(item.name)
            ],
        }
    )
    motive = unit.motive or Motive.TRACKED
    return Design(chassis, model, _MOTIVES_IN_WORDS.get(motive, f"{motive.title()} vehicle"), unit)


def _armour(blocks: _Blocks, unit_type: str) -> dict[str, Line]:
    if "vtol" in unit_type:
        locations = ("front", "right", "left", "back", "rotor", "turret")
    elif unit_type == "largesupporttank" or "Front Right Equipment" in blocks:
        # Six sides, of which the forward flanks stand for the whole.
        locations = ("front", "right", "left", None, None, "back", "turret")
    else:
        locations = ("front", "right", "left", "back", "turret")
    return {
        location: line for location, line in zip(locations, blocks.all("armor"), strict=False) if location
    }
