"""Reads JSON with every scalar as text, and with its lines."""

import json
import re

from ..model.errors import ScenarioError
from .text import excerpt, line_at
from .tree import MAX_ENTRIES, MAX_VALUES, LocatedDict, LocatedList, TreeBuilder, check_count, uncollected

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_TOKEN = re.compile(_STRING.pattern + r'|[\[\]{}\n]|[^\s\[\]{},:"]+')
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


@uncollected()
def parse_json(text: str, most_entries: int = MAX_ENTRIES) -> object:
    """`json` judges the syntax, but it gives no lines and lets a key repeat, so the tokens are read again."""
    # A rough count ahead of `json`, which has no limits of its own. Commas within text do not count.
    marks, strings = _STRING.subn("", text, MAX_VALUES)
    check_count(max(strings + 1, sum(map(marks.count, ",[{"))))
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except RecursionError:
        pass  # the builder says on which line
    tree, line = TreeBuilder(most_entries), 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            tree.open(LocatedDict() if token == "{" else LocatedList(), line)
        elif token in ("}", "]"):
            tree.close()
        elif token.startswith('"'):
            tree.add(_string(token, line), line)
            line += token.count("\n")
        else:
            tree.add(None if token == "null" else token, line)
    return tree.documents[0]


def _string(token: str, line: int) -> str:
    if "\\" not in token:
        return token[1:-1]
    text = json.loads(token, strict=False)
    if half := _HALF_A_CHARACTER.search(text):
        message = f"\\u{ord(half[0]):04x} is half of a character; add the other half, or delete it"
        raise ScenarioError(message, line=line)
    return text


def _syntax_error(error: json.JSONDecodeError) -> ScenarioError:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    line = error.lineno
    if not rest:
        message, line = "the file ends too soon; close every { and [", line_at(before, len(before))
    elif re.match(r",\s*[]}]", before[-1:] + rest) or "trailing comma" in error.msg:
        message, line = "JSON takes no comma after the last item; delete it", line_at(before, len(before))
    elif rest.startswith(("//", "/*", "#")):
        message = "JSON takes no comments; delete it"
    else:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        found = excerpt(rest.partition("\n")[0])
        message = f"this is not valid JSON at {found} ({cause}); check the commas, brackets and double quotes"
    return ScenarioError(message, line=line)
