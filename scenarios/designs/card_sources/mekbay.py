"""MekBay's CSV of a search or a force, also as a spreadsheet saves it. Columns go by their headings."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...files.text import MAX_TEXT, excerpt
from ...model.errors import Notice, ScenarioError
from ...model.reason import listed
from ...model.value import Data
from ..design import full_name
from ..equipment import letters
from .entry import MOST_CARDS, CardEntry, check_count, check_covered, entry_or_notice, one_line, plain_number

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS, _LONGEST_TOP = 50, 100_000  # which are searched for the headings
_MOST_LINES = 20  # of one row
# MekBay's heading of each column that is read, and the plain words that a typed list may use.
_COLUMNS = {
    "chassis": ("name", "unit"),
    "model": (),
    "TP": ("type",),
    "SZ": ("size",),
    "MV": ("move",),
    "TMM": (),
    "Arm": ("armour", "armor"),
    "Str": ("structure",),
    "dmgS": (),
    "dmgM": (),
    "dmgL": (),
    "damage": (),
    "OV": ("overheat",),
    "PV": (),
    "specials": (),
    "usesArcs": (),
    "group": ("lance",),
    "pilot": (),
    "skill": (),
    "armorDamage": ("armourdamage",),
    "structureDamage": (),
    "destroyed": (),
}
_BY_HEADING = {letters(word): name for name, words in _COLUMNS.items() for word in (name, *words)}
_FIGURES = ("TP", "SZ", "MV", "Arm", "Str")
_RANGES = ("dmgS", "dmgM", "dmgL")
_NAMES = ("chassis", "model", "group", "pilot")
# A spreadsheet saves these in its own language.
_TRUE = {"true", "yes", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"}
_FALSE = {"false", "no", "0", "falsch", "faux", "falso", "onwaar"}
_FORMATION = re.compile(r" [-–—] (?!.* [-–—] ).*")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([\d=+@-].*)""")
_WARPATH = "for a Warpath list, use Scenario > My Profiles"


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _Header(NamedTuple):
    delimiter: str
    line: int
    headings: list[str]
    columns: dict[str, int]


def cards_in_csv(text: str) -> list[CardEntry | Notice]:
    header = _header(text)
    below = (row for row in _rows(text, header.delimiter) if row.line > header.line)
    rows = list(islice((row for row in below if row.cells != header.headings), MOST_CARDS + 1))
    check_count(len(rows))
    found = []
    for row in rows:
        name = full_name(*(_cell(header, row.cells, column) for column in ("chassis", "model")))
        found.append(entry_or_notice(name, row.line, partial(_keys, header, row.cells)))
    return _without_formations(found)


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    """Without the blank ones. A cell may hold line breaks, but a stray quote spoils only its own line."""
    lines, start = text.split("\n"), 0
    while start < len(lines):
        first, start = start, start + 1
        if not lines[first].strip(f'{delimiter}" \t'):
            continue
        if len(lines[first]) > MAX_TEXT:
            raise ScenarioError(f"the line is too long; the limit is {MAX_TEXT:,} characters", line=first + 1)
        cells = next(csv.reader([f"{lines[first]}\n"], delimiter=delimiter, skipinitialspace=True))
        if cells[-1].endswith("\n"):
            with suppress(csv.Error):
                ahead = (f"{line}\n" for line in lines[first : first + _MOST_LINES])
                reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
                joined = [cell.removesuffix("\n") for cell in next(reader)]
                # An inch mark further down may seem to close the quote.
                if all(cell.count(delimiter) <= len(_FIGURES) for cell in joined if "\n" in cell):
                    cells, start = joined, first + reader.line_num
        if any(map(str.strip, cells)):
            yield _Row(first + 1, cells)


def _headers(text: str) -> Iterator[_Header]:
    for delimiter in _DELIMITERS:
        for line, cells in islice(_rows(text[:_LONGEST_TOP], delimiter), _MOST_TITLE_ROWS):
            names = [_BY_HEADING.get(letters(cell[:40])) for cell in cells]
            columns = {name: names.index(name) for name in _COLUMNS if name in names}
            yield _Header(delimiter, line, cells, columns)


def _header(text: str) -> _Header:
    """The row near the top that has the most known headings."""
    header = max(_headers(text), key=lambda each: len(each.columns), default=None)
    if header is None or len(header.columns) < 2:
        raise ScenarioError(
            f"there is no row of headings such as chassis, TP and MV, as MekBay's CSV has; {_WARPATH}"
        )
    needed = ("chassis", *_FIGURES, *(() if "damage" in header.columns else _RANGES))
    headings = Counter(letters(cell[:40]) for cell in header.headings)
    if missing := [name for name in needed if name not in header.columns]:
        message = f"the headings lack {listed(missing)}; {_WARPATH}"
        if "bv" in headings:
            message = "this list is of the hex game, and has no cards; export it as Alpha Strike"
        raise ScenarioError(message, line=header.line)
    if twice := [name for name in header.columns if headings[letters(name)] > 1]:
        raise ScenarioError(f"two columns are headed {twice[0]}; delete one", line=header.line)
    return header


def _cell(header: _Header, cells: list[str], column: str) -> str:
    index = header.columns.get(column, len(cells))
    text = one_line(cells[index]) if index < len(cells) else ""
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        text = kept[1] or kept[2] or ""
    if column in _NAMES:
        return text
    return re.sub('"+', '"', plain_number(text))


def _mended(header: _Header, cells: list[str]) -> list[str]:
    """Specials that have lost their quotes are cut at their commas, and push the later cells to the right."""
    surplus, start = len(cells) - len(header.headings), header.columns.get("specials")
    if surplus <= 0:
        return cells
    if start is not None and header.delimiter == ",":
        end = start + 1 + surplus
        if header.columns.get("usesArcs") == start + 1:
            is_cut = cells[end].strip().casefold() in _TRUE | _FALSE
        else:
            is_cut = end == len(cells)
        if is_cut:
            return [*cells[:start], ", ".join(cells[start:end]), *cells[end:]]
    if any(map(str.strip, cells[-surplus:])):
        raise ScenarioError(f"it has more cells than headings; quote any that holds '{header.delimiter}'")
    return cells


def _keys(header: _Header, cells: list[str]) -> Data:
    if cells[-1].endswith("\n"):
        raise ScenarioError("a quote is never closed")
    cells = _mended(header, cells)
    row = {column: text for column in header.columns if (text := _cell(header, cells, column))}
    check_covered(row.get("TP", ""), row.get("MV", ""))
    if empty := [name for name in (*_FIGURES, *(() if "damage" in row else _RANGES)) if name not in row]:
        raise ScenarioError(f"it has nothing under {listed(empty)}")
    if (destroyed := row.get("destroyed", "false")).casefold() in _TRUE:
        raise ScenarioError("it is destroyed")
    if destroyed.casefold() not in _FALSE:
        raise ScenarioError(f"'destroyed' should be TRUE or FALSE, not {excerpt(destroyed)}")
    card = {
        "type": row["TP"],
        "size": row["SZ"],
        "move": row["MV"],
        "tmm": row.get("TMM"),
        "armour": row["Arm"],
        "structure": row["Str"],
        "damage": row.get("damage") or "/".join(row[name] for name in _RANGES),
        "ov": row.get("OV"),
        "pv": None if row.get("PV") == "0" else row.get("PV"),
        "specials": None if row.get("specials") == "-" else row.get("specials"),
    }
    return {
        "card": card,
        "group": row.get("group"),
        "pilot": row.get("pilot"),
        "skill": row.get("skill"),
        "armour_damage": row.get("armorDamage"),
        "structure_damage": row.get("structureDamage"),
    }


def _without_formations(found: list[CardEntry | Notice]) -> list[CardEntry | Notice]:
    """A group's name may end in its formation, which is dropped unless it tells two groups apart."""
    groups = {each.group for each in found if isinstance(each, CardEntry)}
    short = {group: _FORMATION.sub("", group) for group in groups}
    uses = Counter(short.values())
    return [
        each.replace(group=short[each.group])
        if isinstance(each, CardEntry) and uses[short[each.group]] == 1
        else each
        for each in found
    ]
