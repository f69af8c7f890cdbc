"""Profiles in CSV: a row for each weapon, with the unit's figures on any of its rows."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from ....files.disk import read_bytes, write_atomically
from ....files.spreadsheet import Row, column_letters, read_table, unguarded, write_table
from ....files.text import check_bytes, decode, excerpt
from ....model.errors import ScenarioError, about
from ....model.lengths import MAX_LENGTH
from ....model.reason import listed
from ....model.value import Data, Value, explain, normalise
from ..unit import BLANKS, WarpathUnit, WarpathWeapon
from ..unplayed import near_misses
from .columns import COLUMNS, MELEE, UNIT_COLUMNS, WEAPON_COLUMNS
from .profiles import MOST_PROFILES, as_profile, key_of

V = TypeVar("V", bound=Value)

_MEGABYTES, _MOST_ROWS, _MOST_FAULTS, _LONGEST_CELL = 5, 50_000, 50, 11_000
_NEEDED = ("name", "bases", "shoot", "armour")
_TOTALS = ("total", "totals", "grand total", "sum")
_WEAPON_KEYS = {column.key for column in WEAPON_COLUMNS}
# For the cells that a value cannot do without, so that the others can be checked when one of those is at fault.
_STAND_INS: dict[type[Value], Data] = {
    WarpathUnit: {"name": "?", "bases": 1},
    WarpathWeapon: {"name": "?", "range": MAX_LENGTH},
}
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


class _Fault(NamedTuple):
    row: int
    column: int
    text: str


class _Cell(NamedTuple):
    value: Any  # None if it is at fault
    row: int
    key: str


Cells = dict[str, _Cell]


class _Header:
    """It reads the rows below it, and keeps all their faults, so that the user can mend them at once."""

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
        self.unused, self.faults = set[int](), list[_Fault]()

    def _place(self, row: int, index: int) -> str:
        heading = self._row.cells[index][:30] if index < len(self._row.cells) else ""
        return f"row {row}, column {column_letters(index)}" + (f" ({heading})" if heading else "")

    def blame(self, row: int, key: str, cause: str) -> None:
        column = self._columns.get(key)
        place = f"row {row}" if column is None else self._place(row, column)
        self.faults.append(_Fault(row, self._width if column is None else column, f"{place}: {cause}"))

    def name_in(self, row: Row) -> str:
        cell = "".join(row.cells[self._columns["name"] :][:1])
        return "" if cell.casefold() in BLANKS else unguarded(cell)

    def is_title(self, row: Row) -> bool:
        """Whether it has only a first cell, which can belong to no unit. A lone name may yet get figures."""
        keys = (key for key in ("name", "keywords", *_WEAPON_KEYS) if self._columns.get(key) == 0)
        return not any(row.cells[1:]) and not any(keys)

    def cells(self, row: Row) -> Cells | None:
        """Those that are not empty. None if they have slipped from their columns."""
        filled = {index for index, cell in enumerate(row.cells) if cell}
        if (last := max(filled)) >= self._width:
            cause = "this is beyond the last heading; put quotes round any cell that holds a comma"
            self.faults.append(_Fault(row.number, last, f"{self._place(row.number, last)}: {cause}"))
            return None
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
                self.blame(row.number, key, str(error))
                found[key] = _Cell(None, row.number, key)
        return found

    def notes(self) -> Iterator[str]:
        free = {_letters(each.headings[0]): each for key, each in COLUMNS.items() if key not in self._columns}
        for index in sorted(self.unused)[:_MOST_FAULTS]:
            near = difflib.get_close_matches(_letters(self._row.cells[index]), free, 1, 0.7)
            advice = f"; did you mean '{free[near[0]].headings[0]}'?" if near else ""
            yield f"{self._place(self._row.number, index)}: the column is not read{advice}"
        if "type" not in self._columns:
            yield f"row {self._row.number}: there is no Type column, so every unit is infantry"


class _Note(NamedTuple):
    row: int
    text: str


def _title_note(row: int, title: str) -> _Note:
    return _Note(row, f"{excerpt(title)} has no figures, so it is taken for a title and left out")


class _Unit:
    """The rows of one name."""

    def __init__(self, header: _Header, row: int, name: str) -> None:
        self._header, self.row, self.name = header, row, name
        self._figures: Cells = {}
        self._weapons: list[Cells] = []
        self._melee: list[int] = []  # the rows of its weapons that have no range

    @property
    def is_title(self) -> bool:
        """Of a section of the list."""
        return set(self._figures) == {"name"} and not self._weapons and not self._melee

    def add(self, cells: Cells) -> None:
        for key, cell in cells.items():
            if key in _WEAPON_KEYS:
                continue
            first = self._figures.setdefault(key, cell)
            is_sound = first.value is not None and cell.value is not None
            if key != "name" and is_sound and normalise(first.value) != normalise(cell.value):
                name = excerpt(self.name)
                cause = f"this differs from row {first.row}, which is also of {name}; give another unit its own name"
                self._header.blame(cell.row, key, cause)
        if "range" in cells and cells["range"].value == MELEE:
            self._melee.append(cells["range"].row)
        elif weapon := {key: cell for key, cell in cells.items() if key in _WEAPON_KEYS}:
            self._weapons.append(weapon)

    def _need(self, cells: Cells, row: int, *keys: str) -> None:
        for key in keys:
            if key not in cells:
                self._header.blame(row, key, f"'{COLUMNS[key].headings[0]}' is missing")

    def _made(self, kind: type[V], cells: Cells, row: int, **more: object) -> V:
        """`cells` are by the names of the fields that they give. Each that is at fault is blamed, and left out."""
        given = {key: cell.value for key, cell in cells.items() if cell.value is not None} | more
        while True:
            try:
                return kind.model_validate(_STAND_INS[kind] | given)
            except ValidationError as error:
                path, cause = explain(error)
                field = str(path[0]) if path else ""
                cell = cells.get(field, _Cell(None, row, ""))
                self._header.blame(cell.row, cell.key, cause.removeprefix(f"{cell.key}: "))
                given = {key: value for key, value in given.items() if key != field} if field in given else {}

    def _weapon(self, cells: Cells) -> WarpathWeapon:
        row = next(iter(cells.values())).row
        self._need(cells, row, "weapon", "range")
        fields = {
            {"weapon": "name", "weapon_keywords": "keywords"}.get(key, key): cell
            for key, cell in cells.items()
        }
        if (reach := cells.get("range")) and reach.value:
            *least, most = reach.value
            fields["range"] = reach._replace(value=most)
            if least and fields.setdefault("min_range", reach._replace(value=least[0])).value not in (
                *least,
                None,
            ):
                self._header.blame(row, "min_range", "the range gives another minimum; keep one")
        return self._made(WarpathWeapon, fields, row)

    def _join_speed(self, fields: Cells) -> None:
        self._need(fields, self.row, "advance", "sprint")
        advance, sprint = fields.pop("advance", None), fields.pop("sprint", None)
        if advance and sprint and None not in (both := [advance.value, sprint.value]):
            speed = fields.setdefault("speed", sprint._replace(value=both))
            if speed.value not in (both, None):
                self._header.blame(speed.row, "speed", "this differs from Advance and Sprint")

    def profile(self) -> WarpathUnit | None:
        """It is of use only if the header has no faults."""
        fields = dict(self._figures)
        if key_of(self.name).rstrip(":") in _TOTALS and "type" not in fields:
            self._header.blame(self.row, "name", "this is a row of totals, and not a unit; delete it")
            return None
        shoot = ["shoot"] if self._weapons or "assault" not in fields else []
        self._need(fields, self.row, "name", "bases", "armour", *shoot)
        if "advance" in fields or "sprint" in fields:
            self._join_speed(fields)
        weapons = [self._weapon(cells) for cells in self._weapons]
        return as_profile(self._made(WarpathUnit, fields, self.row, weapons=weapons))

    def notes(self, profile: WarpathUnit) -> Iterator[_Note]:
        row = self._figures["keywords"].row if "keywords" in self._figures else self.row
        yield from (_Note(row, slip) for slip in near_misses(profile, ()))
        for number, (weapon, cells) in enumerate(zip(profile.weapons, self._weapons, strict=True)):
            row = cells["weapon"].row
            yield from (_Note(row, slip) for slip in near_misses(profile.replace(keywords=()), [weapon]))
            if weapon in profile.weapons[:number]:
                yield _Note(row, f"{profile.name} has {weapon.name} already, so this is another")
        for row in self._melee:
            yield _Note(row, f"the melee weapon is left out; {profile.name} fights with its Assault figure")


def _units(header: _Header, rows: Iterable[Row]) -> tuple[list[_Unit], list[_Note]]:
    """A row without a name belongs to the unit above, as under a merged cell. The notes are of titles."""
    units, slipped, name, titles = dict[str, _Unit](), set[str](), "", list[_Note]()
    for number, row in enumerate(rows, 1):
        name = header.name_in(row) or name
        if header.is_title(row):
            titles.append(_title_note(row.number, row.cells[0]))
        elif (cells := header.cells(row)) is None:
            slipped.add(key_of(name))
        elif cells:
            units.setdefault(key_of(name), _Unit(header, row.number, name)).add(cells)
        if number > _MOST_ROWS or len(units) > MOST_PROFILES:
            raise ScenarioError(f"the limit is {MOST_PROFILES:,} profiles, in {_MOST_ROWS:,} rows")
    titles += [_title_note(unit.row, unit.name) for unit in units.values() if unit.is_title]
    return [unit for key, unit in units.items() if key not in slipped and not unit.is_title], titles


def _table(path: Path | str) -> tuple[_Header, Iterator[Row]]:
    data = read_bytes(path)
    check_bytes(len(data), _MEGABYTES, "a list of profiles")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ScenarioError("this is a spreadsheet's own kind of file; save it as CSV")
    rows = read_table(decode(data), lambda cell: _meaning(cell)[0])
    return _Header(next(rows)), rows


def read_csv(path: Path | str) -> Sheet:
    """All of the file, or an error."""
    with about(path):
        header, rows = _table(path)
        units, notes = _units(header, rows)
        profiles = {unit: profile for unit in units if (profile := unit.profile())}
        if header.faults:
            raise BadRows([fault.text for fault in sorted(header.faults)[:_MOST_FAULTS]])
        if not profiles:
            raise ScenarioError("there is no unit under the headings")
        notes += [note for unit, profile in profiles.items() for note in unit.notes(profile)]
        of_rows = (f"row {row}: {text}" for row, text in sorted(notes, key=lambda note: note.row))
        return Sheet(list(profiles.values()), [*header.notes(), *of_rows])


def _rows_of(profile: WarpathUnit) -> Iterator[Data]:
    """The name is on each row, so that they can be sorted. The figures are on the first, to be edited once."""
    figures = profile.model_dump(mode="json")
    figures["advance"], figures["sprint"] = figures["speed"] or (None, None)
    figures["shoot"] = profile.shown_shoot and figures["shoot"]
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
