"""Adds the numbers that are printed on mapsheets to the rows of a report."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ....geometry.hex.lattice import Hex
from ....scenarios.maps.hex.map import HexMap
from ...widgets.rows import Row

_MOST_HEXES = 3  # a row about more, such as a whole line, would be unreadable


def with_printed_numbers(rows: Iterable[Row], hexmap: HexMap) -> Iterator[Row]:
    """Wherever a row names a hex that it is about."""
    return (_with_numbers(row, hexmap) for row in rows) if hexmap.has_other_numbers else iter(rows)


def _with_numbers(row: Row, hexmap: HexMap) -> Row:
    text, opens = row.text, row.opens
    labels = {hexmap.label(at): at for at in row.where if isinstance(at, Hex) and hexmap.label(at) in text}
    named = [at for at in labels.values() if hexmap.printed(at)]
    if 0 < len(labels) <= _MOST_HEXES and not any(hexmap.full_label(at) in text for at in named):
        text = re.sub(rf"\b(?:{'|'.join(labels)})\b", lambda label: hexmap.full_label(labels[label[0]]), text)
    return replace(row, text=text, opens=opens and (lambda: with_printed_numbers(opens(), hexmap)))
