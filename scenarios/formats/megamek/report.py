"""What an export makes of a scenario, in phrases, and of each unit's name, skills and damage."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ...designs.machine import MoveMode, roster_name
from ...designs.weapons import Ammo
from ...files.export_files import ExportFiles
from ...files.text import excerpt
from ...games.battletech.rules.starting_damage import repaired
from ...games.battletech.unit import BattleTechUnit
from ...model.plan import ON_EVENT
from ...model.value import validate
from .damage import codes_of

MAX_SKILL = 8
EVENT_ROUND = 4  # for a unit that waits for an event, since no event of MegaMek's brings one on
_MOST_NAMED = 6
_SQUAD_SIZE = re.compile(r"\(Sqd([1-6])\)")  # in the names of most battle armour


@dataclass
class ExportReport:
    kept: list[str] = field(default_factory=list)
    approximated: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)

    def with_files(self, files: Mapping[Path, Callable[[], bytes]]) -> ExportFiles:
        lists = (self.kept, self.approximated, self.lost, self.advice)
        return ExportFiles(files, *(list(dict.fromkeys(phrases)) for phrases in lists))

    def of_designs(self, units: list[BattleTechUnit], fate: str, keeps_damage: bool) -> None:
        """MegaMek takes a unit's figures from its own library, by name. `fate` is what a miss does there."""
        unknown = (unit for unit in units if not unit.design)
        self.approximated += about("MegaMek is unlikely to know {}, with no design; " + fate, unknown)
        if others := [unit.design for unit in units if unit.design and not roster_name(unit.design)]:
            self.advice.append(f"check that your MegaMek has {listed(others)}, spelt just so; {fate}")
        altered = (unit for unit in units if _is_altered(unit, keeps_damage))
        self.lost += about("the changed figures of {}; MegaMek uses its own", altered)
        if not keeps_damage:
            self.lost += about("the damage to {}", filter(_is_damaged, units))
        infantry = [unit for unit in units if unit.type.is_infantry and not unit.placeholder]
        counted = [unit for unit in infantry if unit.type.is_platoon or _full_strength(unit)]
        self.kept += about("the number of troopers in {}", counted)
        uncounted = (unit for unit in infantry if unit not in counted)
        self.approximated += about("MegaMek gives {} as many troopers as the design has", uncounted)
        loaded = (unit for unit in units if any(each.ammo is not Ammo.STANDARD for each in unit.weapons))
        self.lost += about("the choice of ammunition of {}", loaded)
        waiting = (unit for unit in units if unit.arrives == ON_EVENT)
        self.approximated += about(f"what waits for an event arrives in round {EVENT_ROUND}: {{}}", waiting)
        unskilled = (unit for unit in units if max(unit.gunnery, unit.piloting) > MAX_SKILL)
        self.approximated += about(f"skills above {MAX_SKILL} become {MAX_SKILL}, for {{}}", unskilled)


def listed(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    shown = ", ".join(map(excerpt, names[:_MOST_NAMED]))
    return f"{shown} and {more} more" if more > 0 else shown


def about(phrase: str, units: Iterable[BattleTechUnit]) -> list[str]:
    """The phrase with the units' names in place of its {}, or nothing if there are none."""
    names = listed(unit.name for unit in units)
    return [phrase.format(names)] if names else []


def stock_of(unit: BattleTechUnit) -> BattleTechUnit | None:
    """Its design as the roster has it, which is as MegaMek does."""
    if unit.placeholder or not roster_name(unit.design):
        return None
    return validate(BattleTechUnit, {"design": unit.design})


def _is_damaged(unit: BattleTechUnit) -> bool:
    return any(points is not None for _, points in (*unit.full_armour, *unit.structure))


def is_stock(unit: BattleTechUnit) -> bool:
    """Whether it has the figures of a design of the roster, apart from any damage."""
    return stock_of(unit) is not None and not _is_altered(unit, False)


def _is_altered(unit: BattleTechUnit, keeps_damage: bool) -> bool:
    """What it has lost in play is damage, and no change to its design."""
    stock = stock_of(unit)
    if stock is None:
        return False
    for place, usual in stock.armour:
        whole = getattr(unit.full_armour, place) or getattr(unit.armour, place)
        is_thinner = whole is not None and whole < (usual or 0)
        if whole != usual and not (is_thinner and keeps_damage):
            return True
    # Heat sinks or squads that are not known are no change.
    if unit.troopers > stock.troopers or repaired(unit).cooling not in (None, stock.cooling):
        return True
    if unit.squads not in (None, stock.squads):
        return True
    # Older files do not say what a lost location took, so both are compared without it.
    own, usual = (
        repaired(each).replace(structure=unit.structure).without_lost_parts() for each in (unit, stock)
    )
    return _figures(own) != _figures(usual)


def _figures(unit: BattleTechUnit) -> tuple[object, ...]:
    """However they are typed, and whatever the order of the weapons."""
    weapons = Counter(
        (weapon.name, unit.type.is_infantry or weapon.placing, weapon.replace(ammo=Ammo.STANDARD).figures)
        for weapon in unit.weapons
    )
    fittings = unit.targeting_computer, unit.probe, unit.stealth, unit.armour_divisor
    return unit.type, unit.motive, unit.tons, [unit.mp(mode) for mode in MoveMode], weapons, fittings


def _full_strength(unit: BattleTechUnit) -> int | None:
    """The troopers that its design has, where that can be told."""
    if stock := stock_of(unit):
        return stock.troopers
    size = _SQUAD_SIZE.search(full_name(unit))
    return int(size[1]) if size else None


def trooper_losses(unit: BattleTechUnit) -> dict[int, int]:
    """The structure that is left, by MegaMek's number for each location of infantry that may have lost any."""
    if unit.placeholder or not unit.type.is_infantry:
        return {}
    full = _full_strength(unit)
    if unit.type.is_platoon:
        return {} if full and unit.troopers >= full else {0: unit.troopers}
    return dict.fromkeys(range(unit.troopers + 1, (full or 0) + 1), 0)


def full_name(unit: BattleTechUnit) -> str:
    """As MegaMek looks it up, which is with regard to case."""
    return roster_name(unit.design) or unit.design.strip() or unit.name.strip()


def round_of_arrival(unit: BattleTechUnit) -> int:
    return EVENT_ROUND if unit.arrives == ON_EVENT else unit.arrives


def skills(unit: BattleTechUnit) -> dict[str, int]:
    return {"gunnery": min(unit.gunnery, MAX_SKILL), "piloting": min(unit.piloting, MAX_SKILL)}


def remaining(unit: BattleTechUnit) -> dict[str, dict[str, int]]:
    """The points left where there is damage, or less armour than the design has. Empty for a whole unit."""
    stock = stock_of(unit) or unit
    armour = {
        place: points
        for place, points in unit.armour
        if points is not None
        and points < max(getattr(unit.full_armour, place) or 0, getattr(stock.armour, place) or 0)
    }
    structure = {place: points for place, points in unit.structure if points is not None}
    parts = {"armor": _abbreviated(armour), "internal": _abbreviated(structure)}
    for number, left in trooper_losses(unit).items():
        if unit.type.is_platoon:
            parts["internal"] |= _abbreviated({"troopers": left})
        else:
            suit = codes_of("trooper")[number - 1]
            parts["armor"][suit] = parts["internal"][suit] = 0
    if unit.type.is_infantry:  # without the suits that its design never had
        absent = codes_of("trooper")[_full_strength(unit) or unit.troopers :]
        parts["armor"] = {code: left for code, left in parts["armor"].items() if code not in absent}
    return {key: points for key, points in parts.items() if points}


def _abbreviated(points: dict[str, int]) -> dict[str, int]:
    return {code: left for place, left in points.items() for code in codes_of(place)}
