"""Profiles in CSV: a row for each weapon, with the unit's figures on any of its rows."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from ....files.disk import read_bytes, write_atomically
from ....files.spreadsheet import Row, column_letters, read_table, unguarded, write_table
from ....files.text import check_bytes, decode, excerpt
from ....model.errors import ScenarioError, about
from ....model.reason import listed
from ....model.value import Data, Value, explain, normalise
from ..unit import BLANKS, WarpathUnit, WarpathWeapon
from ..unplayed import near_misses
from .columns import COLUMNS, UNIT_COLUMNS, WEAPON_COLUMNS
from .profiles import MOST_PROFILES, as_profile, key_of

V = TypeVar("V", bound=Value)

_MEGABYTES, _MOST_ROWS, _MOST_FAULTS, _LONGEST_CELL = 5, 50_000, 50, 11_000
_NEEDED = ("name", "bases", "shoot", "armour")
_TOTALS = ("total", "totals", "grand total", "sum")
_WEAPON_KEYS = {column.key for column in WEAPON_COLUMNS}
_UNIT_IN_HEADING = re.compile(r"""(?i)(.*?) ?[(\[ ](mm|cm|in|inch|inches|")[)\]]?""")


class Sheet(NamedTuple):
    profiles: list[WarpathUnit]
    notes: list[str]  # what was left out, or is not what it may seem


class BadRows(ScenarioError):
    """It reads as the first of them."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__(faults[0])
        self.faults = faults


def _letters(heading: str) -> str:
    return re.sub(r"\W", "", normalise(heading[:100]))


_BY_HEADING = {_letters(heading): key for key, column in COLUMNS.items() for heading in column.headings}


def _meaning(heading: str) -> tuple[str | None, str]:
    """Its column's key, and the unit of length that it names."""
    named = _UNIT_IN_HEADING.fullmatch(heading[:100])
    return _BY_HEADING.get(_letters(named[1] if named else heading)), named[2] if named else ""


class _Cell(NamedTuple):
    value: Any
    row: int
    key: str


Cells = dict[str, _Cell]


class _Header:
    def __init__(self, row: Row) -> None:
        self._row, self._columns = row, dict[str, int]()
        self._units = [_meaning(heading)[1] for heading in row.cells]
        for index, heading in enumerate(row.cells):
            key = _meaning(heading)[0]
            # A list laid out like a card has Keywords twice, and the second follows the weapon.
            if key == "keywords" and self._columns.get(key, index) < self._columns.get("weapon", 0):
                key = "weapon_keywords"
            if key in self._columns:
                first = column_letters(self._columns[key])
                raise ScenarioError(
                    f"{self._place(row.number, index)}: it repeats column {first}; delete one"
                )
            if key:
                self._columns[key] = index
        if len(self._columns) < 2:
            raise ScenarioError("there is no row of headings such as Name, Bases, Shoot and Armour")
        if missing := [COLUMNS[key].headings[0] for key in _NEEDED if key not in self._columns]:
            raise ScenarioError(f"row {row.number}: the headings lack {listed(missing)}")
        self._width = max(index for index, heading in enumerate(row.cells) if heading) + 1
        self.unused = set[int]()

    def _place(self, row: int, index: int) -> str:
        heading = self._row.cells[index][:30] if index < len(self._row.cells) else ""
        return f"row {row}, column {column_letters(index)}" + (f" ({heading})" if heading else "")

    def fault(self, row: int, key: str, cause: str) -> ScenarioError:
        place = self._place(row, self._columns[key]) if key in self._columns else f"row {row}"
        return ScenarioError(f"{place}: {cause}")

    def name_in(self, row: Row) -> str:
        cell = "".join(row.cells[self._columns["name"] :][:1])
        return "" if cell.casefold() in BLANKS else unguarded(cell)

    def cells(self, row: Row) -> Cells:
        """Those that are not empty."""
        filled = {index for index, cell in enumerate(row.cells) if cell}
        if max(filled) >= self._width:
            cause = "this is beyond the last heading; put quotes round any cell that holds a comma"
            raise ScenarioError(f"{self._place(row.number, max(filled))}: {cause}")
        self.unused |= filled - set(self._columns.values())
        found: Cells = {}
        for key, index in self._columns.items():
            cell = row.cells[index] if index in filled else ""
            try:
                if len(cell) > _LONGEST_CELL:
                    raise ValueError(f"a cell has at most {_LONGEST_CELL:,} characters")
                if (value := COLUMNS[key].read(cell, self._units[index])) is not None:
                    found[key] = _Cell(value, row.number, key)
            except ValueError as error:
                raise self.fault(row.number, key, str(error)) from None
        return found

    def notes(self) -> Iterator[str]:
        free = {_letters(each.headings[0]): each for key, each in COLUMNS.items() if key not in self._columns}
        for index in sorted(self.unused)[:_MOST_FAULTS]:
            near = difflib.get_close_matches(_letters(self._row.cells[index]), free, 1, 0.7)
            advice = f"; did you mean '{free[near[0]].headings[0]}'?" if near else ""
            yield f"{self._place(self._row.number, index)}: the column is not read{advice}"
        if "type" not in self._columns:
            yield f"row {self._row.number}: there is no Type column, so every unit is infantry"


class _Unit:
    """The rows of one name."""

    def __init__(self, header: _Header, row: int) -> None:
        self._header, self.row = header, row
        self._figures: Cells = {}
        self._weapons: list[Cells] = []

    def add(self, cells: Cells) -> None:
        self._need(self._figures | cells, self.row, "name")
        for key, cell in cells.items():
            if key in _WEAPON_KEYS:
                continue
            first = self._figures.setdefault(key, cell)
            if key != "name" and normalise(first.value) != normalise(cell.value):
                name = excerpt(self._figures["name"].value)
                cause = f"this differs from row {first.row}, which is also of {name}; give another unit its own name"
                raise self._header.fault(cell.row, key, cause)
        if weapon := {key: cell for key, cell in cells.items() if key in _WEAPON_KEYS}:
            self._weapons.append(weapon)

    def _need(self, cells: Cells, row: int, *keys: str) -> None:
        for key in keys:
            if key not in cells:
                raise self._header.fault(row, key, f"'{COLUMNS[key].headings[0]}' is missing")

    def _made(self, kind: type[V], cells: Cells, row: int, **more: object) -> V:
        """`cells` are by the names of the fields that they give."""
        try:
            return kind.model_validate({key: cell.value for key, cell in cells.items()} | more)
        except ValidationError as error:
            path, cause = explain(error)
            cell = cells.get(str(path[0]), _Cell(None, row, "")) if path else _Cell(None, row, "")
            raise self._header.fault(cell.row, cell.key, cause.removeprefix(f"{cell.key}: ")) from None

    def _weapon(self, cells: Cells) -> WarpathWeapon:
        row = next(iter(cells.values())).row
        self._need(cells, row, "weapon", "range")
        fields = {
            {"weapon": "name", "weapon_keywords": "keywords"}.get(key, key): cell
            for key, cell in cells.items()
        }
        *least, most = (reach := cells["range"]).value
        fields["range"] = reach._replace(value=most)
        if least and fields.setdefault("min_range", reach._replace(value=least[0])).value != least[0]:
            raise self._header.fault(row, "min_range", "the range gives another minimum; keep one")
        return self._made(WarpathWeapon, fields, row)

    def profile(self) -> WarpathUnit:
        fields = dict(self._figures)
        if key_of(fields["name"].value).rstrip(":") in _TOTALS and "type" not in fields:
            raise self._header.fault(self.row, "name", "this is a row of totals, and not a unit; delete it")
        self._need(
            fields,
            self.row,
            "bases",
            "armour",
            *(["shoot"] if self._weapons or "assault" not in fields else []),
        )
        if "advance" in fields or "sprint" in fields:
            self._need(fields, self.row, "advance", "sprint")
            advance, sprint = fields.pop("advance"), fields.pop("sprint")
            speed = sprint._replace(value=[advance.value, sprint.value])
            if fields.setdefault("speed", speed).value != speed.value:
                raise self._header.fault(fields["speed"].row, "speed", "this differs from Advance and Sprint")
        weapons = [self._weapon(cells) for cells in self._weapons]
        return as_profile(self._made(WarpathUnit, fields, self.row, weapons=weapons))

    def notes(self, profile: WarpathUnit) -> Iterator[str]:
        row = self._figures["keywords"].row if "keywords" in self._figures else self.row
        yield from (f"row {row}: {slip}" for slip in near_misses(profile, ()))
        for number, (weapon, cells) in enumerate(zip(profile.weapons, self._weapons, strict=True)):
            row = cells["weapon"].row
            yield from (f"row {row}: {slip}" for slip in near_misses(profile.replace(keywords=()), [weapon]))
            if weapon in profile.weapons[:number]:
                yield f"row {row}: {profile.name} has {weapon.name} already, so this is another"


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    """So that the user can mend many rows at once."""
    try:
        yield
    except ScenarioError as error:
        faults.append(error.message)
        if len(faults) == _MOST_FAULTS:
            raise BadRows(faults) from None


def _sound_units(header: _Header, rows: Iterable[Row], faults: list[str]) -> list[_Unit]:
    """A row without a name belongs to the unit above, as under a merged cell."""
    units, failed, name = dict[str, _Unit](), set[str](), ""
    for number, row in enumerate(rows, 1):
        name, before = key_of(header.name_in(row)) or name, len(faults)
        with _noting(faults):
            if cells := header.cells(row):
                units.setdefault(name, _Unit(header, row.number)).add(cells)
        if len(faults) > before:
            failed.add(name)
        if number > _MOST_ROWS or len(units) > MOST_PROFILES:
            raise ScenarioError(f"the limit is {MOST_PROFILES:,} profiles, in {_MOST_ROWS:,} rows")
    return [unit for name, unit in units.items() if name not in failed]


def read_csv(path: Path | str) -> Sheet:
    """All of the file, or an error."""
    with about(path):
        data = read_bytes(path)
        check_bytes(len(data), _MEGABYTES, "a list of profiles")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise ScenarioError("this is a spreadsheet's own kind of file; save it as CSV")
        rows = read_table(decode(data), lambda cell: _meaning(cell)[0])
        header, sheet, faults = _Header(next(rows)), Sheet([], []), list[str]()
        for unit in _sound_units(header, rows, faults):
            with _noting(faults):
                sheet.profiles.append(unit.profile())
                sheet.notes.extend(unit.notes(sheet.profiles[-1]))
        if faults:
            raise BadRows(faults)
        if not sheet.profiles:
            raise ScenarioError("there is no unit under the headings")
        return Sheet(sheet.profiles, [*header.notes(), *sheet.notes])


def _rows_of(profile: WarpathUnit) -> Iterator[Data]:
    """The name is on each row, so that they can be sorted. The figures are on the first, to be edited once."""
    figures = profile.model_dump(mode="json")
    figures["advance"], figures["sprint"] = figures["speed"] or (None, None)
    for weapon in figures["weapons"]:
        texts = {"weapon": weapon["name"], "weapon_keywords": weapon["keywords"]}
        yield (
            figures
            | texts
            | {"range": weapon["range"], "min_range": weapon["min_range"] or None, "dice": weapon["dice"]}
        )
        figures = {"name": profile.name}
    if not profile.weapons:
        yield figures


def write_csv(profiles: Iterable[WarpathUnit], path: Path | str, delimiter: str = ",") -> None:
    columns = (*UNIT_COLUMNS, *WEAPON_COLUMNS)
    rows = [
        ["" if (value := row.get(column.key)) is None else column.write(value) for column in columns]
        for profile in profiles
        for row in _rows_of(profile)
    ]
    write_atomically(path, write_table([[column.headings[0] for column in columns], *rows], delimiter))
