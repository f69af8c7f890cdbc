"""The head of a record sheet as plain text, for a phone."""

from collections import Counter
from collections.abc import Iterator

from .....scenarios.games.battletech.rules.record_sheet import RecordSheet, sheet_of
from .....scenarios.games.battletech.scenario import BattleTechScenario
from .....scenarios.games.battletech.unit import BattleTechUnit
from ....drawing.handouts import Section, Statistics, Text, TextTable
from ....drawing.paper import NOTE, dotted
from .armament import weapon_cells
from .heading import about, figures_of, notes_on
from .infantry import platoon_ranges

_COLUMNS: dict[str, float] = dict.fromkeys(("Weapon", "Heat", "Dmg", "Min", "S", "M", "L"), 1.0)


def card(scenario: BattleTechScenario, unit: BattleTechUnit, colour: str) -> Section:
    carried, rows = [], []
    for weapon, count in Counter(unit.weapons).items():
        if (known := weapon.figures) and known.is_for_platoons:
            carried.append(Text(f"{known.name}, by range: {platoon_ranges(scenario, known)}"))
            continue
        *cells, to_hit = weapon_cells(weapon)
        place = "" if unit.type.is_infantry else f" ({weapon.placing})"
        rows.append(
            [
                f"{count} × " * (count > 1) + weapon.title + place + f", {to_hit} to hit" * (to_hit != "–"),
                *cells,
            ]
        )
    texts = _armour(unit), *_losses(unit), dotted(*notes_on(unit, "Starts damaged"))
    notes = [Text(text, NOTE) for text in texts]
    items = [Statistics(figures_of(scenario, unit)), *carried, TextTable(_COLUMNS, rows), *notes]
    return Section(unit.name, items, colour, dotted(about(unit), unit.lance))


def _losses(unit: BattleTechUnit) -> Iterator[str]:
    """What a record sheet would show filled in or struck out, besides its armour."""

    def in_slot(slot: str) -> str:
        fitting = unit.slots.fitting(slot)
        return f"{fitting.name} ({slot})" if fitting else slot

    lists = {
        "Lost weapons": [each.weapon.title for each in unit.lost_weapons],
        "Critical hits": list(map(in_slot, unit.critical_hits)),
        "Shots left": [f"{each.shots} of {in_slot(each.slot)}" for each in unit.shots_left],
        "Armour left on each trooper": list(map(str, unit.suits)),
        "Damage taken": [str(unit.damage_taken)] if unit.damage_taken else [],
    }
    return (f"{title}: {', '.join(items)}" for title, items in lists.items() if items)


def _armour(unit: BattleTechUnit) -> str:
    if not isinstance(sheet := sheet_of(unit), RecordSheet):
        return f"Armour {unit.armour.trooper} on each trooper" if unit.armour.trooper else ""
    armour, structure = sheet.left
    places = (
        f"{place}\N{NO-BREAK SPACE}{points}" + f"/{structure.get(place)}" * (place in structure)
        for place, points in armour.items()
    )
    return f"Armour/structure: {', '.join(places)}" if armour else ""
