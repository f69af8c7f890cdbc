"""What an export makes of a scenario, in phrases, and of each unit's name, skills and damage."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ...designs.machine import MoveMode, roster_name
from ...designs.unit_types import MEGAMEK_WORDS
from ...files.export_files import ExportFiles
from ...files.text import excerpt
from ...games.battletech.unit import BattleTechUnit
from ...model.value import validate

MAX_SKILL = 8
_MOST_NAMED = 6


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
    return _figures(unit) != _figures(stock.replace(structure=unit.structure).without_lost_parts())


def _figures(unit: BattleTechUnit) -> tuple[object, ...]:
    """However they are typed, and whatever the order of the weapons."""
    weapons = Counter((weapon.name, weapon.placing, weapon.figures) for weapon in unit.weapons)
    return unit.motive, unit.tons, [unit.mp(mode) for mode in MoveMode], weapons


def full_name(unit: BattleTechUnit) -> str:
    """As MegaMek looks it up, which is with regard to case."""
    return roster_name(unit.design) or unit.design.strip() or unit.name.strip()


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
    parts = {"armor": armour, "internal": structure}
    return {key: _abbreviated(points) for key, points in parts.items() if points}


def _abbreviated(points: dict[str, int]) -> dict[str, int]:
    codes = MEGAMEK_WORDS["mms_locations"]
    return {code: left for place, left in points.items() for code in codes.get(place, [place])}
