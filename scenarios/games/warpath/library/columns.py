"""The columns of a CSV of profiles, and how a cell of each is read and written."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ....files.spreadsheet import check_not_date, check_not_failed, guarded, unguarded
from ....files.text import excerpt
from ....model.lengths import names_unit, read_length
from ....model.scalars import read_whole
from ....model.value import normalise
from ..unit import BLANKS

MELEE = "melee"  # the range of a weapon that is used only in an assault
_MELEE_WORDS = (MELEE, "assault", "close combat", "cc")
_WIDEST = 12  # inches; a bare figure beyond this is more likely a base in millimetres
_BETWEEN_LENGTHS = re.compile(r"(?i)\s*(?:[x×/;]|,\s)\s*")
_TO = re.compile(r"(?i)(?<=\S)\s*(?:[-–—]|to)\s*(?=\d)(?<!e-)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,.'’ ]\d{3})+")


def _text(cell: str, _unit: str) -> str:
    return cell


def _whole(cell: str, _unit: str) -> int:
    check_not_date(cell)
    return read_whole(re.sub(r"[.,]00$", "", cell))


def _points(cell: str, _unit: str) -> int:
    cell = re.sub(r"(?i)(?:[.,]00?)? ?(?:pts?\.?|points?)?$", "", cell, count=1)
    if _THOUSANDS.fullmatch(cell):
        return read_whole(re.sub(r"\D", "", cell))
    return read_whole(cell) if cell.isdecimal() else _whole(cell, "")


def _with_unit(figures: list[str], unit: str) -> list[float]:
    """A bare figure has the unit of the last figure, as in 50 x 30 mm, or else that of its column."""
    last = re.sub(r"^[\d\s.,]*", "", figures[-1]) if names_unit(figures[-1]) else unit
    return [read_length(each if names_unit(each) else each + last) for each in figures]


def _length(cell: str, unit: str) -> float:
    check_not_date(cell)
    return _with_unit([cell], unit)[0]


def _range(cell: str, unit: str) -> list[float] | str:
    """With the minimum first, if it is given as in 6-30."""
    if normalise(cell) in _MELEE_WORDS:
        return MELEE
    check_not_date(cell)
    return _with_unit(_TO.split(cell, maxsplit=1), unit)


def _speed(cell: str, unit: str) -> list[float]:
    check_not_date(cell)
    if len(figures := _BETWEEN_LENGTHS.split(_TO.sub("/", cell))) != 2:
        hint = "; a spreadsheet may have worked it out as a fraction" if re.match(r"0[.,]", cell) else ""
        raise ValueError(f"expected the advance and the sprint, such as 5/8, but found {excerpt(cell)}{hint}")
    return _with_unit(figures, unit)


def _size(cell: str, unit: str) -> float | list[float]:
    check_not_date(cell)
    lengths = _with_unit(_BETWEEN_LENGTHS.split(cell), unit)
    if not unit and not names_unit(cell) and max(lengths) > _WIDEST:
        raise ValueError(f"{excerpt(cell)} would be inches; write mm or in after it, or (mm) in the heading")
    return lengths[0] if len(lengths) == 1 else lengths


def _write_text(text: str | list[str]) -> str:
    return guarded(text if isinstance(text, str) else ", ".join(text))


def _write_length(length: float | str) -> str | int:
    """A fraction has its unit, or a spreadsheet with decimal commas would read 2.5 as the second of May."""
    if isinstance(length, str):
        return length
    return int(length) if length == int(length) else f"{length!r}in"


def _write_size(size: float | str | list[float | str]) -> str:
    written = map(_write_length, size if isinstance(size, list) else [size])
    return " x ".join(each if isinstance(each, str) else f"{each}in" for each in written)


class Column(NamedTuple):
    key: str
    headings: tuple[str, ...]  # the first is the one that is written
    reader: Callable[[str, str], Any] = _text  # of a cell, and the unit of length that its heading names
    write: Callable[[Any], str | int] = _write_text  # what a scenario's file would hold

    def read(self, cell: str, unit: str) -> Any:
        """None for an empty cell."""
        if cell.casefold() in BLANKS:
            return None
        check_not_failed(cell)
        return self.reader(unguarded(cell), unit)


UNIT_COLUMNS = (
    Column("name", ("Name", "Unit", "Unit name", "Profile")),
    Column("faction", ("Faction", "Army")),
    Column("type", ("Type", "Unit type")),
    Column("bases", ("Bases", "Number of bases", "Models"), _whole, int),
    Column("points", ("Points", "Pts", "Cost"), _points, int),
    Column("advance", ("Advance",), _length, _write_length),
    Column("sprint", ("Sprint",), _length, _write_length),
    Column("shoot", ("Shoot", "SH"), _whole, str),
    Column("assault", ("Assault", "AS"), _whole, str),
    Column("armour", ("Armour", "AR"), _whole, str),
    Column("save", ("Save", "SV"), _whole, str),
    Column("strength", ("Strength", "Unit strength", "US"), _whole, int),
    Column("height", ("Height", "H", "HT"), _length, _write_length),
    Column("base", ("Base", "Base size"), _size, _write_size),
    Column("hull", ("Hull", "Hull size"), _size, _write_size),
    Column("keywords", ("Keywords", "Unit keywords", "Special rules")),
)
WEAPON_COLUMNS = (
    Column("weapon", ("Weapon", "Weapon name", "Weapons")),
    Column("range", ("Range", "Weapon range", "Max range"), _range, _write_length),
    Column("min_range", ("Min range", "Minimum range"), _length, _write_length),
    Column("dice", ("Dice", "ADice", "Attack dice", "Attacks"), _whole, int),
    Column("weapon_keywords", ("Weapon keywords",)),
)
SPEED = Column(
    "speed", ("Speed", "SP", "Move"), _speed
)  # only read, since 5/8 does not survive a spreadsheet
COLUMNS = {column.key: column for column in (*UNIT_COLUMNS, SPEED, *WEAPON_COLUMNS)}
