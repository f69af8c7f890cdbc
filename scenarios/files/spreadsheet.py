"""Tables of text in CSV, to and from spreadsheets, which take some text for formulas, numbers and dates."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..model.errors import ScenarioError
from .text import encode, excerpt

_DELIMITERS = ",;\t"
_MOST_TITLE_ROWS = 50  # which are searched for the headings
_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[iyg]|mei|ju[nil]|giu|lug|a[ug][go]|ao[uû]|se[pt]|o[ckut]t"
    r"|nov|d[eéi][cz])[^\W\d]{0,6}\.?"
)
_DATE = re.compile(
    rf"(?i)(?:\d{{1,4}}[-./ ]+{_MONTH}(?:[-./ ]+\d{{2,4}})?|{_MONTH}[-./ ]+\d{{1,4}}(?:,? \d{{4}})?"
    r"|\d{1,4}([-./])\d{1,2}\1\d{0,4}|0\d[-/]\d\d|(?:\d+年)?\d+月\d+日)(?:[ T][\d:]+(?: ?[ap]m)?)?"
)
_FAILED_FORMULA = re.compile(r"#[^\W\d][\w/]*[?!]|#N/A|#{3,}|Err:\d+")
_CONVERTED = re.compile(r"(?i)[=+@#-].*|[$€£(.]*\d[-\d\s.,:/%$€£)e+]*(?:[ap]m)?|true|false|none|n/a|[–—]")
_AS_FORMULA = re.compile(r'="(.*)"')


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]  # each on one line, without spare spaces


def column_letters(index: int) -> str:
    rest, last = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Without the blank ones."""
    number = 0
    lines = io.StringIO(text)
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
        ):
            if any(map(str.strip, cells)):
                yield Row(number, [" ".join(cell.split()) for cell in cells])
    except csv.Error:
        cause = "a cell starts with a quotation mark and does not end with one, or is far too long"
        raise ScenarioError(f"row {number + 1}: {cause}") from None


def read_table(text: str, is_heading: Callable[[str], object]) -> Iterator[Row]:
    """The row near the top that has the most known headings, and then the rows below it."""
    candidates = []
    for delimiter in _DELIMITERS:
        with suppress(ScenarioError):  # quotes make sense only with the right delimiter
            for row in islice(_rows(text, delimiter), _MOST_TITLE_ROWS):
                known = len({cell for cell in row.cells[:1000] if is_heading(cell)})
                candidates.append((known, row, delimiter))
    _, header, delimiter = max(candidates, key=lambda each: each[0], default=(0, Row(0, []), ","))
    yield header
    for row in _rows(text, delimiter):
        if row.number > header.number and row.cells != header.cells:
            yield row


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("' ")
    return any(pattern.fullmatch(bare) for pattern in (_CONVERTED, _DATE, _FAILED_FORMULA))


def guarded(text: str) -> str:
    """With an apostrophe before it, if it would otherwise be taken for something else than text."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    """An apostrophe that guards nothing is part of the text, as in 'Ard Boys."""
    if quoted := _AS_FORMULA.fullmatch(cell):
        return quoted[1]
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def check_not_failed(cell: str) -> None:
    if _FAILED_FORMULA.fullmatch(cell):
        raise ValueError(
            f"{excerpt(cell)} is a spreadsheet's error, as when it takes text for a formula; "
            "type the value again, after an apostrophe"
        )


def check_not_date(cell: str) -> None:
    """For a cell of small figures, where one of five digits can only be a date's serial number."""
    if _DATE.fullmatch(cell) or re.fullmatch(r"[34]\d{4}", cell):
        raise ValueError(
            f"{excerpt(cell)} is a date, which a spreadsheet makes of figures such as 5/8 or 2.5; "
            "format the column as text, and type the value again"
        )


def write_table(rows: Iterable[Sequence[str | int]], delimiter: str) -> bytes:
    """Excel needs the byte order mark to read UTF-8. Text is quoted, so that no other delimiter can cut it."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return encode(f"\ufeff{text.getvalue()}")
