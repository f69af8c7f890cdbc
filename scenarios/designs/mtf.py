"""Reads a 'Mech from a `.mtf` file."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..model.errors import ScenarioError
from .design import Design, DesignKind, Line, from_lines, full_name, lines_of
from .equipment import (
    Carried,
    Item,
    cooling,
    count_weapons,
    electronics,
    letters,
    listed_weapons,
    mech_speeds,
    mounted,
    read_item,
)
from .machine import Machine
from .technology import read_rules_level, read_tech_base, read_year
from .unit_types import MECH, MEGAMEK_WORDS, NUMBERING
from .weapons import Mount

MAX_SLOTS = 12
HEAVIEST_STANDARD = 100  # tons

_LOCATIONS: dict[str, str] = MEGAMEK_WORDS["mtf_locations"]
_ARMOUR: dict[str, str] = MEGAMEK_WORDS["mtf_armour"] | {location: location for location in MECH.locations}
_SHAPES = {"quadvee": "QuadVee", "quad": "Quad", "lam": "Land-Air", "tripod": "Tripod"}
_LISTED = re.compile(r"(?:(\d{1,2}) )?(.+?), ?([a-z ]+?)( ?\(r\))?(?:, ?ammo.*)?", re.IGNORECASE)
_HEADER = ("chassis", "clanname", "model", "config")


@dataclass
class _Sheet:
    values: dict[str, Line] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)  # under a location, or under "weapons"

    def text(self, key: str) -> str:
        return self.values[key].text if key in self.values else ""

    def needed(self, key: str) -> Line:
        if letters(key) not in self.values:
            raise ScenarioError(f"there is no '{key}:' line, which a 'Mech's file must have")
        return self.values[letters(key)]


def read_mtf(text: str) -> Design:
    sheet = _read_sheet(lines_of(text))
    chassis, model = sheet.needed("chassis"), sheet.text("model")
    if not chassis.text:
        raise ScenarioError("the chassis has no name", line=chassis.number)
    names = f"{chassis.text} ({sheet.text('clanname')})" if sheet.text("clanname") else chassis.text
    figures = {
        "design": full_name(names, model),
        "tons": sheet.needed("mass"),
        "walk": sheet.needed("walk mp"),
        "jump": sheet.values.get("jumpmp", 0),
        "armour": _armour(sheet),
    }
    machine = from_lines(Machine, figures)  # without equipment, since the size of a slot depends on the tons
    config, tech_base = sheet.text("config").casefold(), read_tech_base(sheet.text("techbase"))
    shape = next((words for key, words in _SHAPES.items() if key in config), "")
    clan = tech_base is not None and tech_base.is_clan

    slots, listed = _slots(sheet), _listed(sheet)
    superheavy = machine.tons > HEAVIEST_STANDARD
    carried = count_weapons(slots, listed, clan, superheavy) if slots else listed_weapons(listed, clan)
    legs = {"CL": "LL", **({"LA": "LL", "RA": "RL"} if "quad" in config else {})}
    weapons = [mounted(item, Mount(legs.get(location, location)), clan=False) for item, location in carried]
    speeds = mech_speeds(machine, slots, "quad" in config, _has_hardened_legs(sheet))
    sinks, not_kept = _heat_sinks(sheet, slots, superheavy)
    fitted = electronics({item for there in (slots or listed).values() for item in there})
    machine = from_lines(Machine, {**figures, **speeds, **sinks, **fitted, "weapons": weapons})
    if "clarmor" in sheet.values:
        not_kept.append("the armour of the centre leg")
    return Design(
        chassis=names,
        model=model,
        type=full_name(shape, "OmniMech" if "omni" in config else "'Mech"),
        machine=machine,
        tons=machine.tons,
        kind=DesignKind.MECH,
        locations=NUMBERING["mech"],
        year=read_year(sheet.text("era")),
        tech_base=tech_base,
        rules_level=read_rules_level(sheet.text("ruleslevel")),
        not_kept=tuple(not_kept),
    )


def _read_sheet(lines: list[Line]) -> _Sheet:
    sheet, under = _Sheet(), None
    for index, line in enumerate(lines):
        if not _has_key(line.text):
            if under is not None and line.text:
                under.append(line.text)
            continue
        key, _, value = line.text.partition(":")
        key, under = letters(key), None
        if key in _LOCATIONS or key == "weapons":
            under = sheet.lists[_LOCATIONS.get(key, key)] = []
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


def _armour(sheet: _Sheet) -> dict[str, Line]:
    # Patchwork armour names its type before the points.
    return {
        location: line._replace(text=line.text.rpartition(":")[2])
        for code, location in _ARMOUR.items()
        if (line := sheet.values.get(f"{code.lower()}armor"))
    }


def _heat_sinks(sheet: _Sheet, slots: Carried, superheavy: bool) -> tuple[dict[str, object], list[str]]:
    """The figures, and in words what they do not keep."""
    if not sheet.text("heatsinks"):
        return {}, []
    line = sheet.values["heatsinks"]
    number, kind = re.split(r"(?=[^\W\d])|$", line.text, maxsplit=1)
    count = from_lines(Machine, {"heat_sinks": line._replace(text=number or kind)}).heat_sinks or 0
    each = 2 if re.search("(?i)double|laser", kind) else 1
    shed = cooling(count, each, slots, superheavy)
    if shed == count * each:
        return {"heat_sinks": count, "double_heat_sinks": each == 2}, []
    mixture = f"how it sheds its {shed} heat, which counts as that many single heat sinks"
    return {"heat_sinks": line._replace(text=str(shed))}, [mixture]


def _has_hardened_legs(sheet: _Sheet) -> bool:
    keys = ("armor", *(f"{leg}armor" for leg in ("ll", "rl", "cl", "fll", "frl", "rll", "rrl")))
    return any("hardened" in sheet.text(key).casefold() for key in keys)


def _slots(sheet: _Sheet) -> dict[str, Counter[Item]]:
    slots = {
        location: Counter(read_item(part) for line in lines[:MAX_SLOTS] for part in line.split("|"))
        for location, lines in sheet.lists.items()
        if location != "weapons"
    }
    if slots and (missing := [location for location in MECH.locations if location not in slots]):
        raise ScenarioError(f"the {Mount(missing[0]).in_words} has no list of slots; is the file cut short?")
    return slots


def _listed(sheet: _Sheet) -> dict[str, Counter[Item]]:
    listed: defaultdict[str, Counter[Item]] = defaultdict(Counter)
    for line in sheet.lists.get("weapons", ()):
        match = _LISTED.fullmatch(" ".join(line[:200].split()))
        if match and (location := _LOCATIONS.get(letters(match[3]))):
            listed[location][read_item(match[2] + (match[4] or ""))] += int(match[1] or 1)
    return dict(listed)
