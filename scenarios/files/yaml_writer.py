"""Writes YAML as a person would type it, and so that every YAML 1.1 or 1.2 loader reads the same data."""

import re
from collections.abc import Iterator
from decimal import Decimal

from ..model.comments import NO_COMMENTS, Comments
from ..model.value import Data

_FLOW_WIDTH = 100
_FLOW_DEPTH = 3  # mappings nearer the top, such as the hexes, always take a line for each key

# Text that starts with a letter is no number, date or indicator, which leaves only these words.
_RESERVED = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null", "nan", "inf", "infinity"))
_ENDS_PLAIN = re.compile(r": | #|[: ]$")
_ENDS_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}:?]| #| $")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def to_yaml(data: Data, comments: Comments = NO_COMMENTS) -> str:
    return "\n".join([*comments.above, *_block(data, comments, 0)]).rstrip("\n") + "\n"


def _block(data: Data | list[object], comments: Comments, depth: int) -> Iterator[str]:
    """The lines of a mapping or a list, before its own indentation."""
    for key, value in enumerate(data) if isinstance(data, list) else data.items():
        lead = "-" if isinstance(data, list) else f"{_scalar(key)}:"
        own = comments.inside.get(key, NO_COMMENTS)
        yield from own.above
        if isinstance(value, str) and _suits_literal(value):
            yield from own.beside[:-1]  # under the | they would be text
            yield from _commented(f"{lead} |" if value.endswith("\n") else f"{lead} |-", own.beside[-1:])
            yield from map(_indented, value.removesuffix("\n").split("\n"))
        elif not isinstance(value, dict | list):
            yield from _commented(f"{lead} {_scalar(value)}", own.beside)
        elif _suits_flow(value, own, depth + 1, is_item=isinstance(data, list)):
            yield from _commented(f"{lead} {_flow(value)}", own.beside)
        elif isinstance(data, list):
            yield from own.beside  # the item's first line belongs to its first key
            lines = _block(value, own, depth + 1)
            yield f"- {next(lines)}"
            yield from map(_indented, lines)
        else:
            yield from _commented(lead, own.beside)
            yield from map(_indented, _block(value, own, depth + 1))
    yield from comments.closing


def _commented(line: str, beside: tuple[str, ...]) -> list[str]:
    if not beside:
        return [line]
    margin = " " * len(line)
    return [f"{line}  {beside[0]}", *(f"{margin}  {more}" for more in beside[1:])]


def _indented(line: str) -> str:
    return line and f"  {line}"


def _suits_literal(text: str) -> bool:
    """Not where blanks at the edges carry meaning: editors trim them, and the block would need indicators."""
    return (
        "\n" in text
        and not text.startswith((" ", "\n"))
        and not text.endswith("\n\n")
        and all(line.isprintable() and not line.endswith(" ") for line in text.split("\n"))
    )


def _suits_flow(data: Data | list[object], comments: Comments, depth: int, is_item: bool) -> bool:
    if comments.inside or comments.closing:
        return False
    # Only on one line can an item have a comment beside the whole of it.
    if isinstance(data, dict) and data and depth < _FLOW_DEPTH and not (is_item and comments.beside):
        return False
    parts = data.values() if isinstance(data, dict) else data
    return all(map(_is_flat, parts)) and len(_flow(data)) <= _FLOW_WIDTH


def _is_flat(value: object) -> bool:
    if isinstance(value, list):
        return all(map(_is_flat, value))
    return not (isinstance(value, dict) and value) and not (isinstance(value, str) and "\n" in value)


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return _scalar(value, _ENDS_PLAIN_IN_FLOW)


def _scalar(value: object, ends_plain: re.Pattern[str] = _ENDS_PLAIN) -> str:
    if isinstance(value, str):
        plain = value[:1].isalpha() and value.isprintable() and value.lower() not in _RESERVED
        return value if plain and not ends_plain.search(value) else f'"{"".join(map(_escaped, value))}"'
    if isinstance(value, float):
        # YAML 1.1 takes 1e-07 for text.
        return str(int(value)) if value.is_integer() else f"{Decimal(repr(value)):f}"
    return "null" if value is None else str(value).lower()


def _escaped(char: str) -> str:
    if char in _ESCAPES:
        return _ESCAPES[char]
    # Half a surrogate pair has no escape in YAML. It stays, to be refused when the text is encoded.
    if char.isprintable() or "\ud800" <= char <= "\udfff":
        return char
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
