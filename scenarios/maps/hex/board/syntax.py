"""The parts of a `.board` line, both ways: words, quoted text, labels and terrain items."""

import re
from collections.abc import Iterator

from .....geometry.hex.lattice import Hex
from ..terrain import Feature
from ..terrain_words import known_name

COMMENT_MARKS = ("#", "/")

# Quoted text also ends with the line.
_TOKEN = re.compile(r"""[#/].*|"((?:[^"\\]++|\\.?)*+)"?|'([^']*+)'|[^\s"#/]+""")
_ESCAPE = re.compile(r"\\([0-3][0-7]{2}|[0-7]{1,2}|.?)")
_ESCAPED = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_ESCAPES = {code: f"\\{code:03o}" for code in range(32)}
_ESCAPES |= str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\n"})
_ITEM = re.compile(r"([^:]+):\s*([+-]?[0-9]{1,10})\s*(?::\s*([+-]?[0-9]{1,10}))?")


class Quoted(str):
    """Text that stood in quotes, and so is never a keyword."""


class Comment(str):
    pass


def tokens(line: str) -> Iterator[str]:
    for match in _TOKEN.finditer(line):
        if match.lastindex:
            yield Quoted(_ESCAPE.sub(_unescaped, match[match.lastindex]))
        else:
            yield Comment(match[0]) if match[0].startswith(COMMENT_MARKS) else match[0]


def _unescaped(match: re.Match[str]) -> str:
    escape = match[1]
    return chr(int(escape, 8)) if "0" <= escape[:1] <= "7" else _ESCAPED.get(escape, escape)


def quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def board_label(at: Hex) -> str:
    """Past 99 it simply grows, and so cannot be split into column and row again."""
    return f"{at.x + 1:02}{at.y + 1:02}"


def read_item(item: str) -> Feature | None:
    """From `name:level` or `name:level:exits`. A known name may be in any case."""
    match = _ITEM.fullmatch(item.strip())
    if match is None:
        return None
    name = match[1].strip()
    return Feature(known_name(name) or name, int(match[2]), None if match[3] is None else int(match[3]))


def write_item(feature: Feature) -> str:
    return ":".join(str(part) for part in feature if part is not None)
