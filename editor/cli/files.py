"""Commands that check files, list the units in them and describe their format."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.api import problems
from ...scenarios.designs.description import fittings, size_and_speed, unknown_weapons, weapon_in_words
from ...scenarios.forces.totals import side_total
from ...scenarios.formats import json_schema, read
from ...scenarios.formats.megamek.listing import ListedUnit, list_units
from ...scenarios.model.errors import Notice, ScenarioError, placed
from ...scenarios.model.reason import total
from .shared import Library

_PATHS = "Files (.mtf, .blk, .mul or .zip) and folders."
Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help=_PATHS, readable=False)]
Files = Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)]


def check(files: Files, library: Library = None) -> None:
    """List what is wrong with scenarios. Fails on an error, but not on a warning."""
    failed = False
    for file in files:
        try:
            result = read(file, library)
        except ScenarioError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        found = problems(result.scenario)
        lines = [placed(f"warning: {notice.message}", notice.file, notice.line) for notice in result.notices]
        for problem in found:
            level = "error" if problem.is_error else "warning"
            lines.append(placed(f"{level}: {problem.text}", file, result.line_of(problem.keys)))
        print("\n".join(lines) or f"{file}: no problems")
        for number, side in enumerate(result.scenario.sides):
            if (total := side_total(result.scenario, number)).value:
                print(f"  {side.name}: {total}")
        failed |= any(problem.is_error for problem in found)
    raise typer.Exit(int(failed))


def schema() -> None:
    """Print the file format as JSON Schema."""
    print(json.dumps(json_schema(), indent=2))


def units(
    paths: Paths,
    library: Library = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line, for a program.")] = False,
) -> None:
    """List the units in MegaMek's unit files, force lists, folders and .zip files."""
    listed: list[ListedUnit] = []
    failed = False
    for found in list_units(paths, library):
        if isinstance(found, ScenarioError):
            print(found, file=sys.stderr)
            failed = True
        elif isinstance(found, Notice):
            print(f"{found} (warning)", file=sys.stderr)
        else:
            listed.append(found)
            print(json.dumps(_fields(found)) if as_json else _line(found))
    if len(listed) == 1 and not as_json:
        print("\n".join(_details(listed[0])))
    raise typer.Exit(int(failed or not listed))


def _fields(listed: ListedUnit) -> dict[str, object]:
    design, unit = listed.design, listed.unit.model_dump(mode="json", exclude_defaults=True)
    return {
        "file": listed.file,
        "name": design.name,
        "kind": design.kind,
        "tons": design.tons,
        "year": design.year,
        "tech_base": design.tech_base,
        "rules_level": design.rules_level,
        "bv": listed.unit.battle_value,
        "unit": unit,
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
    return lines + _value_in_parts(listed)


def _value_in_parts(listed: ListedUnit) -> list[str]:
    value, unit = listed.design.value, listed.unit
    if unit.battle_value is None:
        return [f"  no Battle Value: {value.why_none}"]
    lines = [f"  Battle Value: {unit.battle_value}"]
    for title, reasons in unit.value_reasons(value).items():
        lines += [f"    {title}: {total(reasons):+}", *(f"      {reason}" for reason in reasons)]
    return lines
