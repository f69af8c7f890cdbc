"""Finds the comments of a YAML file, and the key or item that each describes."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.comments import Comments, Step
from ..model.scalars import read_hex
from ..model.value import fold
from .tree import MERGE, Keyed, Listed

_HEXES = "map", "hexes"
# The parser counts a scalar's anchor, tag and `|` as part of it, and comments may follow each.
_PREAMBLE = re.compile(r"\s*(?:[&!]\S*\s*)*(?P<block>[|>])?")


class Span(NamedTuple):
    """Where a scalar stands. Lines count from 1, and columns from 0."""

    line: int
    column: int
    last_line: int
    end_column: int


class Comment(NamedTuple):
    line: int
    column: int
    text: str
    is_alone: bool  # on a line of its own
    before_blank: bool


def find_comments(lines: Sequence[str], scalars: Iterable[Span]) -> list[Comment]:
    """The parser skips comments, so a comment is any # that is not in one of the scalars."""
    bare = list(lines)
    for span in scalars:
        _blot(bare, span)
    comments = []
    for number, line in enumerate(bare, 1):
        if "#" in line:
            column = line.index("#")
            is_alone = not line[:column].strip(" \t-")
            before_blank = is_alone and number < len(lines) and not lines[number].strip()
            comments.append(Comment(number, column, line[column:].rstrip(), is_alone, before_blank))
    return comments


def _blot(lines: list[str], span: Span) -> None:
    """Overwrites a scalar's text."""
    has_begun = False
    for number in range(span.line, min(span.last_line, len(lines)) + 1):
        line = lines[number - 1]
        start = span.column if number == span.line else 0
        end = span.end_column if number == span.last_line else len(line)
        if not has_begun and (preamble := _PREAMBLE.match(line, start)):
            start = preamble.end()
            has_begun = bool(preamble["block"]) or line[start : start + 1] not in ("", "#")
            if preamble["block"] or not has_begun:
                continue
        lines[number - 1] = line[:start] + line[start:end].replace("#", "x") + line[end:]


def attach_comments(found: Sequence[Comment], data: Keyed) -> Comments:
    """`data` is that of a valid scenario."""
    start = bisect_left(found, _first_line(data), key=lambda comment: comment.line)
    header, rest = found[:start], _continued(found[start:])
    # A paragraph that is set off from the header is about the first key.
    ends = [number + 1 for number, comment in enumerate(header) if comment.before_blank]
    length = max(ends, default=len(header))
    comments = _attach([*header[length:], *rest], data, ())
    return comments._replace(above=(*_lines(header[:length]), *comments.above))


def _continued(comments: Sequence[Comment]) -> list[Comment]:
    """A comment that is aligned under a trailing one joins it, and each of a run counts as no deeper than the last."""
    result: list[Comment] = []
    previous_line = 0
    for comment in comments:
        if comment.is_alone and result:
            last, follows = result[-1], comment.line == previous_line + 1
            if follows and not last.is_alone and comment.column == last.column:
                comment = comment._replace(line=last.line, is_alone=False, before_blank=False)
            elif follows and last.is_alone:
                comment = comment._replace(column=min(comment.column, last.column))
        result.append(comment)
        previous_line = comments[len(result) - 1].line
    return result


def _lines(comments: Iterable[Comment]) -> tuple[str, ...]:
    lines = []
    for comment in comments:
        lines.append(comment.text)
        if comment.before_blank:
            lines.append("")
    return tuple(lines)


def _entries(data: Keyed | Listed) -> tuple[list[object], list[int]]:
    """The keys or item numbers that were typed here, with their lines. Those merged in were typed earlier."""
    if isinstance(data, Listed):
        return list(range(len(data))), data.lines
    return list(data.lines)[: data.typed_keys], list(data.lines.values())[: data.typed_keys]


def _last_line(data: Keyed | Listed) -> int:
    """Where its last value starts, or its closing bracket stands."""
    if data.closing_line:
        return data.closing_line
    keys, lines = _entries(data)
    last = _held(data, keys[-1], lines[-1])
    return lines[-1] if last is None else _last_line(last)


def _held(data: Keyed | Listed, key: object, line: int) -> Keyed | Listed | None:
    """The list or mapping that is typed under a key. An alias is none."""
    value = None if key is MERGE else data[key]
    if isinstance(value, Keyed | Listed) and value and _first_line(value) >= line:
        return value
    return None


def _first_line(data: Keyed | Listed) -> int:
    return data.lines[0] if isinstance(data, Listed) else next(iter(data.lines.values()))


def _is_within(comment: Comment, data: Keyed | Listed, last_line: int, outer_column: int) -> bool:
    """For a comment that comes after the start of a list or mapping, and before whatever follows that."""
    if comment.line < _first_line(data):
        return comment.is_alone
    if data.closing_line:
        return comment.line < data.closing_line
    if not comment.is_alone or comment.line < last_line:
        return True
    return comment.column >= data.column > outer_column


def _attach(found: Sequence[Comment], data: Keyed | Listed, path: tuple[Step, ...]) -> Comments:
    keys, lines = _entries(data)
    above: dict[int, list[Comment]] = defaultdict(list)  # by the number of the entry
    after: dict[int, list[Comment]] = defaultdict(list)
    for comment in found:
        number = bisect_right(lines, comment.line) - 1
        if number < 0:
            above[0].append(comment)
        else:
            after[number].append(comment)

    inside: dict[Step, Comments] = {}
    of_merge: tuple[str, ...] = ()
    numbers = {*above, *after, *(number + 1 for number in after)}
    for number in sorted(numbers - {len(keys)}):
        key, held = keys[number], _held(data, keys[number], lines[number])
        last_line = _last_line(held) if held else 0
        beside, within = [], []
        for comment in after.get(number, ()):
            if held and _is_within(comment, held, last_line, data.column):
                within.append(comment)
            elif comment.is_alone:
                above[number + 1].append(comment)
            else:
                beside.append(comment.text)
        before = _lines(above[number]) if number in above else ()
        if key is MERGE:
            of_merge = (*before, *beside)
        elif held and within:
            step = _step(key, path)
            own = _attach(within, held, (*path, step))
            inside[step] = own._replace(above=(*before, *own.above), beside=tuple(beside))
        elif before or beside:
            inside[_step(key, path)] = Comments(before, tuple(beside))
    return Comments(above=of_merge, closing=_lines(above[len(keys)]), inside=inside)


def _step(key: object, path: tuple[Step, ...]) -> Step:
    if isinstance(key, int):
        return key
    return read_hex(key) if path == _HEXES else fold(key)
