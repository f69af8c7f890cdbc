"""The command that lists the units in files."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ...scenarios.designs.card import USUAL_SKILL, Card
from ...scenarios.designs.card_files import is_card_file, read_cards
from ...scenarios.designs.card_sources.entry import CardEntry
from ...scenarios.designs.description import fittings, size_and_speed, unknown_weapons, weapon_in_words
from ...scenarios.designs.point_value import card_skill, pv_at, pv_of, pv_reasons
from ...scenarios.formats.megamek.listing import ListedUnit, list_units
from ...scenarios.model.errors import Notice, ScenarioError
from ...scenarios.model.reason import Reason, total
from ...scenarios.model.value import as_data
from .shared import Library

_PATHS = "Files (.mtf, .blk, .mul, .zip, .csv or .json) and folders."
Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help=_PATHS, readable=False)]


class _ListedCard(NamedTuple):
    file: str
    entry: CardEntry


def units(
    paths: Paths,
    library: Library = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line, for a program.")] = False,
) -> None:
    """List the units in MegaMek's unit files, force lists, folders and .zip files, and in lists of cards."""
    listed: list[ListedUnit | _ListedCard] = []
    failed = False
    for found in _found(paths, library):
        if isinstance(found, ScenarioError):
            print(found, file=sys.stderr)
            failed = True
        elif isinstance(found, Notice):
            print(f"{found} (warning)", file=sys.stderr)
        else:
            listed.append(found)
            if isinstance(found, ListedUnit):
                print(json.dumps(_fields(found)) if as_json else _line(found))
            else:
                print(json.dumps(_entry_fields(*found)) if as_json else _entry_line(*found))
    if len(listed) == 1 and not as_json:
        only = listed[0]
        lines = (
            _details(only)
            if isinstance(only, ListedUnit)
            else _card_details(only.entry.card, only.entry.skill)
        )
        print("\n".join(lines))
    raise typer.Exit(int(failed or not listed))


def _found(
    paths: Sequence[Path], library: Path | None
) -> Iterator[ListedUnit | _ListedCard | Notice | ScenarioError]:
    for path in filter(is_card_file, paths):
        try:
            entries, notices = read_cards(path)
        except ScenarioError as error:
            yield error
        else:
            yield from (_ListedCard(path.name, entry) for entry in entries)
            yield from notices
    yield from list_units([path for path in paths if not is_card_file(path)], library)


def _card(listed: ListedUnit) -> tuple[Card | None, int]:
    """With its crew's skill. A force list may give a platoon a size that the card does not have."""
    card, unit = listed.design.card, listed.unit
    if card is None or unit.squads != listed.design.machine.squads:
        return None, USUAL_SKILL
    return card, card_skill(unit.gunnery, unit.piloting, card.type) if listed.in_force else USUAL_SKILL


def _pv(card: Card | None, skill: int) -> int | None:
    pv = pv_of(card) if card else None
    return None if pv is None else pv_at(pv, skill)


def _fields(listed: ListedUnit) -> dict[str, object]:
    design, unit = listed.design, listed.unit.model_dump(mode="json", exclude_defaults=True)
    card, skill = _card(listed)
    return {
        "file": listed.file,
        "name": design.name,
        "kind": design.kind,
        "tons": design.tons,
        "year": design.year,
        "tech_base": design.tech_base,
        "rules_level": design.rules_level,
        "bv": listed.unit.battle_value,
        "pv": _pv(card, skill),
        "unit": unit,
        "card": as_data(card),
    }


def _line(listed: ListedUnit) -> str:
    design, unit = listed.design, listed.unit
    parts = [design.name, design.type, *size_and_speed(unit, design.tons)]
    parts += [str(fact) for fact in (design.year, design.tech_base, design.rules_level) if fact]
    parts.append("no BV" if unit.battle_value is None else f"BV {unit.battle_value}")
    if listed.in_force:
        parts.append(f"{unit.pilot or 'skills'} {unit.gunnery}/{unit.piloting}")
    if unknown := unknown_weapons(unit):
        parts.append(f"unknown weapons: {'; '.join(unknown)}")
    return f"{listed.file}: {', '.join(parts)}"


def _details(listed: ListedUnit) -> list[str]:
    unit, lines = listed.unit, []
    for heading, points in (("armour", unit.armour), ("structure left", unit.structure)):
        if places := ", ".join(f"{place} {each}" for place, each in points if each is not None):
            lines.append(f"  {heading}: {places}")
    if fitted := fittings(unit):
        lines.append(f"  equipment: {', '.join(fitted)}")
    weapons = Counter(unit.weapons)
    lines += [f"  {count} x {weapon_in_words(unit, weapon)}" for weapon, count in weapons.items()]
    lines += _value_in_parts(listed)
    card, skill = _card(listed)
    if card is None:
        why = listed.design.why_no_card or "its file's card is that of a platoon of another size"
        return [*lines, f"  no Alpha Strike card: {why}"]
    return lines + _card_details(card, skill)


def _value_in_parts(listed: ListedUnit) -> list[str]:
    value, unit = listed.design.value, listed.unit
    if unit.battle_value is None:
        return [f"  no Battle Value: {value.why_none}"]
    return [f"  Battle Value: {unit.battle_value}", *_reason_lines(unit.value_reasons(value))]


def _reason_lines(sections: Mapping[str, list[Reason]]) -> Iterator[str]:
    for title, reasons in sections.items():
        yield f"    {title}: {total(reasons):+}"
        yield from (f"      {reason}" for reason in reasons)


def _card_details(card: Card, skill: int) -> list[str]:
    figures = f"{card.type}, size {card.size}, move {card.move}, TMM {card.tmm}, armour {card.armour}"
    lines = [
        f"  Alpha Strike card: {figures}, structure {card.structure}, damage {card.damage}, OV {card.ov}"
    ]
    if card.specials:
        lines.append(f"  specials: {', '.join(card.specials)}")
    if (pv := _pv(card, skill)) is None:
        return [*lines, "  no Point Value: it states none, and the number of a special cannot be read"]
    return [*lines, f"  Point Value: {pv}", *_reason_lines(pv_reasons(card, skill))]


def _entry_fields(file: str, entry: CardEntry) -> dict[str, object]:
    unit = {key: as_data(value) for key, value in entry.unit_keys().items() if value not in (None, "")}
    pv = _pv(entry.card, entry.skill)
    return {"file": file, "name": entry.name, "pv": pv, "unit": unit, "card": as_data(entry.card)}


def _entry_line(file: str, entry: CardEntry) -> str:
    card, pv = entry.card, _pv(entry.card, entry.skill)
    parts = [
        f"{entry.own_name} ({entry.name})" if entry.own_name else entry.name,
        f"{card.type} {card.move}",
        f"damage {card.damage}",
        f"PV {pv}" if pv else "no PV",
        f"{entry.pilot}, skill {entry.skill}" if entry.pilot else f"skill {entry.skill}",
    ]
    if entry.group:
        parts.append(f"in {entry.group}")
    if entry.armour_damage or entry.structure_damage or any(count for _, count in entry.hits):
        parts.append("damaged")
    return f"{file}: {', '.join(parts)}"
