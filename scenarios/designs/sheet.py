"""The lines of a `.mtf` file, by their keys and their headings."""

from dataclasses import dataclass, field

from ..model.errors import ScenarioError
from .design import Line
from .equipment import letters, read_item
from .unit_types import MECH, MEGAMEK_WORDS

HEAVIEST_STANDARD = 100  # tons
LOCATIONS: dict[str, str] = MEGAMEK_WORDS["mtf_locations"]
ARMOUR_CODES: dict[str, str] = MEGAMEK_WORDS["mtf_armour"] | {
    location: location for location in MECH.locations
}
_HEADER = ("chassis", "clanname", "model", "config")
_MOST_SLOTLESS = 100


@dataclass
class Sheet:
    values: dict[str, Line] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)  # under a location, or under "weapons"
    slotless: list[tuple[str, str]] = field(default_factory=list)  # items, each with its location

    def text(self, key: str) -> str:
        return self.values[key].text if key in self.values else ""

    def needed(self, key: str) -> Line:
        if letters(key) not in self.values:
            raise ScenarioError(f"there is no '{key}:' line, which a 'Mech's file must have")
        return self.values[letters(key)]

    @property
    def slot_lists(self) -> dict[str, list[str]]:
        return {location: lines for location, lines in self.lists.items() if location != "weapons"}

    def armour_points(self, code: str) -> Line | None:
        """Patchwork armour names its type before the points."""
        line = self.values.get(f"{code.lower()}armor")
        return line and line._replace(text=line.text.rpartition(":")[2])

    def armour_type(self, location: str) -> str:
        if "patchwork" not in self.text("armor").casefold():
            return self.text("armor")
        codes = (location, *(code for code, place in ARMOUR_CODES.items() if place == location))
        return next(filter(None, (self.text(f"{code.lower()}armor") for code in codes)), "")

    @property
    def has_hardened_legs(self) -> bool:
        keys = ("armor", *(f"{leg}armor" for leg in ("ll", "rl", "cl", "fll", "frl", "rll", "rrl")))
        return any("hardened" in self.text(key).casefold() for key in keys)


def read_sheet(lines: list[Line]) -> Sheet:
    sheet, under = Sheet(), None
    for index, line in enumerate(lines):
        if ":" not in line.text or not _has_key(line.text):
            if under is not None and line.text:
                under.append(line.text)
            continue
        key, _, value = line.text.partition(":")
        key, under = letters(key), None
        if key in LOCATIONS or key == "weapons":
            under = sheet.lists[LOCATIONS.get(key, key)] = []
        elif key == "nocrit" and len(sheet.slotless) < _MOST_SLOTLESS:
            name, _, place = value.partition(":")
            sheet.slotless.append((name.strip(), LOCATIONS.get(letters(place), place.strip().upper())))
        elif key == "version" and "chassis" not in sheet.values:
            sheet.values |= _old_header(lines[index + 1 : index + 9])
        elif key in ("chassis", "model") or key not in sheet.values:
            sheet.values[key] = Line(value.strip(), line.number)
    return sheet


def _has_key(text: str) -> bool:
    """An item may have a colon too, as in `Cargo:SIZE:1.0`, `Flamer:OMNI` and `SRM 2, Head, Ammo:50`."""
    key, colon, _ = text.partition(":")
    if not colon or "," in key:
        return False
    return letters(key) in _HEADER or ":" in read_item(text[:200]).name


def _old_header(lines: list[Line]) -> dict[str, Line]:
    """Older files give the chassis and the model as bare lines, after the version."""
    names = []
    for line in lines:
        if ":" in line.text and not line.text.casefold().startswith("generator"):
            break
        if line.text and ":" not in line.text:
            names.append(line)
    return dict(zip(("chassis", "model"), names, strict=False))
