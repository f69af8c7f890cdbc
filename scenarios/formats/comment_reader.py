"""Finds the key or item that each comment of a YAML file describes."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ..files.tree import MERGE, Located, LocatedDict, LocatedList
from ..files.yaml_reader import Comment
from ..maps.hex.places import read_hex
from ..model.comments import NO_COMMENTS, Comments, Step
from ..model.value import normalise

_HEXES = "map", "hexes"
_LINE = attrgetter("line")


def attach_comments(found: Sequence[Comment], data: LocatedDict) -> Comments:
    """`data` is that of a valid scenario."""
    start = bisect_left(found, _first_line(data), key=_LINE)
    header, rest = found[:start], _continued(found[start:])
    # A paragraph that is set off from the header is about the first key.
    ends = [number + 1 for number, comment in enumerate(header) if comment.before_blank]
    length = max(ends, default=len(header))
    comments = _attach([*header[length:], *rest], data, ())
    return comments._replace(above=(*_lines(header[:length]), *comments.above))


def _continued(comments: Sequence[Comment]) -> list[Comment]:
    """A comment that is aligned under a trailing one joins it, and each of a run counts as no deeper than the last."""
    result = list(comments)
    for number, comment in enumerate(comments):
        if comment.is_alone and number and comment.line == comments[number - 1].line + 1:
            last = result[number - 1]
            if last.is_alone:
                result[number] = comment._replace(column=min(comment.column, last.column))
            elif comment.column == last.column:
                result[number] = comment._replace(line=last.line, is_alone=False, before_blank=False)
    return result


def _lines(comments: Iterable[Comment]) -> tuple[str, ...]:
    lines = []
    for comment in comments:
        lines.append(comment.text)
        if comment.before_blank:
            lines.append("")
    return tuple(lines)


def _entries(data: Located) -> tuple[list[object], list[int]]:
    """The keys or item numbers that were typed here, with their lines. Those merged in were typed earlier."""
    if isinstance(data, LocatedList):
        return list(range(len(data))), data.lines
    return list(data.lines)[: data.typed_keys], list(data.lines.values())[: data.typed_keys]


def _last_line(data: Located) -> int:
    """Where its last value starts, or its closing bracket stands."""
    if data.closing_line:
        return data.closing_line
    keys, lines = _entries(data)
    last = _held(data, keys[-1], lines[-1])
    return lines[-1] if last is None else _last_line(last)


def _held(data: Located, key: object, line: int) -> Located | None:
    """The list or mapping that is typed under a key. An alias is none."""
    value = None if key is MERGE else data[key]  # pyright: ignore
    if isinstance(value, Located) and value and _first_line(value) >= line:
        return value
    return None


def _first_line(data: Located) -> int:
    return data.lines[0] if isinstance(data, LocatedList) else next(iter(data.lines.values()))


def _is_within(comment: Comment, data: Located, outer_column: int) -> bool:
    """For a comment that is not between the first and the last line of a list or mapping."""
    if comment.line < _first_line(data):
        return comment.is_alone
    if data.closing_line:
        return False
    return not comment.is_alone or comment.column >= data.column > outer_column


def _split(found: Sequence[Comment], held: Located, column: int) -> tuple[list[Comment], list[Comment]]:
    """The comments that are within a list or mapping, and the others."""
    first, last = _first_line(held), _last_line(held)
    within, others = [], []
    for comment in found:
        is_within = first <= comment.line < last or _is_within(comment, held, column)
        (within if is_within else others).append(comment)
    return within, others


def _attach(found: Sequence[Comment], data: Located, path: tuple[Step, ...]) -> Comments:
    keys, lines = _entries(data)
    found_lines = list(map(_LINE, found))
    inside: dict[Step, Comments] = {}
    of_merge: tuple[str, ...] = ()
    start = bisect_left(found_lines, lines[0])
    above = _lines(found[:start])
    for key, line, next_line in zip(keys, lines, [*lines[1:], math.inf], strict=True):
        if not above and (start == len(found) or found_lines[start] >= next_line):
            continue
        end = bisect_left(found_lines, next_line, start)
        others, own, start = found[start:end], NO_COMMENTS, end
        if held := _held(data, key, line):
            within, others = _split(others, held, data.column)
            if within:
                own = _attach(within, held, (*path, _step(key, path)))
        beside = tuple(comment.text for comment in others if not comment.is_alone)
        if key is MERGE:
            of_merge = (*above, *beside)
        elif above or beside or own is not NO_COMMENTS:
            inside[_step(key, path)] = Comments((*above, *own.above), beside, own.closing, own.inside)
        above = _lines(comment for comment in others if comment.is_alone)
    return Comments(above=of_merge, closing=above, inside=inside)


def _step(key: object, path: tuple[Step, ...]) -> Step:
    if isinstance(key, int):
        return key
    return read_hex(key) if path == _HEXES else normalise(key)
