"""What an export makes of a scenario, in phrases, and of each unit's name, skills and damage."""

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
from ...model.scenario import Side
from ...model.value import validate

MAX_SKILL = 8
EVENT_ROUND = 4  # for a unit that waits for an event, since no event of MegaMek's brings one on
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

    def of_designs(self, units: list[BattleTechUnit], fate: str) -> None:
        """MegaMek takes a unit's figures from its own library, by name. `fate` is what a miss does there."""
        unknown = (unit for unit in units if not unit.design)
        self.approximated += about("MegaMek is unlikely to know {}, with no design; " + fate, unknown)
        if others := [unit.design for unit in units if unit.design and not roster_name(unit.design)]:
            self.advice.append(f"check that your MegaMek has {listed(others)}, spelt just so; {fate}")
        self.lost += about("the changed figures of {}; MegaMek uses its own", filter(_is_altered, units))
        loaded = (unit for unit in units if any(each.ammo is not Ammo.STANDARD for each in unit.weapons))
        self.lost += about("the choice of ammunition of {}", loaded)
        waiting = (unit for unit in units if unit.arrives == ON_EVENT)
        self.approximated += about(f"what waits for an event arrives in round {EVENT_ROUND}: {{}}", waiting)
        unskilled = (unit for unit in units if max(unit.gunnery, unit.piloting) > MAX_SKILL)
        self.approximated += about(f"skills above {MAX_SKILL} become {MAX_SKILL}, for {{}}", unskilled)

    def of_limits(self, sides: Iterable[Side[BattleTechUnit]]) -> None:
        if names := listed(side.name for side in sides if side.limit):
            self.lost.append(f"the limit of Battle Value of {names}")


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


def is_stock(unit: BattleTechUnit) -> bool:
    """Whether it has the figures of a design of the roster, apart from any damage."""
    stock = stock_of(unit)
    return stock is not None and not _is_altered(unit) and repaired(unit).armour == stock.armour


def _is_altered(unit: BattleTechUnit) -> bool:
    """What it has lost in play is damage, and no change to its design."""
    stock = stock_of(unit)
    if stock is None:
        return False
    for place, usual in stock.armour:
        whole = getattr(unit.full_armour, place) or getattr(unit.armour, place)
        is_thinner = whole is not None and whole < (usual or 0)
        if whole != usual and not is_thinner:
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


def full_name(unit: BattleTechUnit) -> str:
    """As MegaMek looks it up, which is with regard to case."""
    return roster_name(unit.design) or unit.design.strip() or unit.name.strip()


def round_of_arrival(unit: BattleTechUnit) -> int:
    return EVENT_ROUND if unit.arrives == ON_EVENT else unit.arrives


def skills(unit: BattleTechUnit) -> dict[str, int]:
    return {"gunnery": min(unit.gunnery, MAX_SKILL), "piloting": min(unit.piloting, MAX_SKILL)}
