"""The comments of a YAML file: finds the key or item that each describes, and fits them to it again on saving."""

import math
import textwrap
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from operator import attrgetter
from typing import Any

from ...geometry.hex.lattice import Hex
from ..files.tree import MERGE, Located, LocatedDict, LocatedList
from ..files.yaml_reader import Comment
from ..maps.hex.map import HexMap, WrittenMap, write_sheets
from ..maps.hex.places import hex_label, read_hex
from ..maps.hex.scenario import NOWHERE
from ..maps.hex.terrain import Terrain
from ..maps.hex.terrain_words import write_terrain
from ..maps.table.terrain import Piece
from ..model.comments import NO_COMMENTS, Comments, Step, field_names, name_of, part_of
from ..model.mission import Condition
from ..model.plan import Label, Objective
from ..model.rule_set import RuleSet
from ..model.scenario import AnyScenario
from ..model.value import Data, Value, as_data, file_keys, normalise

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
                own = _attach_within(within, held, (*path, _step(key, path)))
        beside = tuple(comment.text for comment in others if not comment.is_alone)
        if key is MERGE:
            of_merge = (*above, *beside)
        elif above or beside or own is not NO_COMMENTS:
            inside[_step(key, path)] = Comments((*above, *own.above), beside, own.closing, own.inside)
        above = _lines(comment for comment in others if comment.is_alone)
    return Comments(above=of_merge, closing=above, inside=inside)


def _attach_within(found: Sequence[Comment], data: Located, path: tuple[Step, ...]) -> Comments:
    """The hexes may have thousands of comments, which are sorted out only when they are wanted."""
    if path != _HEXES or MERGE in data.lines or data.closing_line:
        return _attach(found, data, path)
    after = found[bisect_left(found, _last_line(data), key=_LINE) :]
    closing = _attach(after, data, path).closing if any(each.is_alone for each in after) else ()
    return Comments(closing=closing, inside=_Deferred(lambda: _attach(found, data, path).inside))


class _Deferred(Mapping[Step, Comments]):
    def __init__(self, make: Callable[[], Mapping[Step, Comments]]) -> None:
        self._made = cache(make)

    def __getitem__(self, step: Step) -> Comments:
        return self._made()[step]

    def __iter__(self) -> Iterator[Step]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (self._made(),)


def _step(key: object, path: tuple[Step, ...]) -> Step:
    if isinstance(key, int):
        return key
    return read_hex(key) if path == _HEXES else normalise(key)


def fit_comments(scenario: AnyScenario, data: Data) -> tuple[Data, Comments]:
    """The data with each default that has a comment, and the comments under its own keys."""
    data, comments = _fit(scenario, data, scenario.comments._replace(above=()))
    data = scenario.in_order(data)
    # What has been removed from the top level goes to the foot, and leaves the header as it was.
    closing = (*comments.closing, *comments.above)
    return data, comments._replace(above=scenario.comments.above, closing=closing)


def _fit(value: object, data: Any, comments: Comments) -> tuple[Any, Comments]:
    """`data` is how `value` is written."""
    if isinstance(value, RuleSet) and isinstance(data, str) and (comments.inside or comments.closing):
        data = {"based_on": data}
    data = copy(data)
    above, inside = list(comments.above), {}
    keys, is_container = _Keys(value, data), isinstance(data, dict | list)
    for step, own in comments.inside.items():
        if not is_container:  # typed at length, and written as one word or phrase
            above += _flattened(own)
            continue
        part, key = keys.part(step), keys.key(step, own)
        if key is None:
            above += _orphaned(_title(step, part), part, own)
        else:
            data[key], own = _fit(part, data[key], own)
            inside[key] = _hoisted(data[key], own) if isinstance(key, int) else own
    for item, own in comments.removed:
        above += _orphaned(_title_of_item(item), item, own)
    data = keys.in_order()

    closing = comments.closing
    if not (isinstance(data, dict | list) and data):
        above, closing = [*above, *closing], ()
    return data, Comments(tuple(above), comments.beside, closing, inside)


def _hoisted(item: object, comments: Comments) -> Comments:
    """An item's first key shares the line of its dash, so what stands above the one stands above the other."""
    if not comments.inside:
        return comments
    first = next(iter(item)) if isinstance(item, dict) else 0
    own = comments.at(first)
    return comments._replace(above=(*comments.above, *own.above)).with_at([first], own._replace(above=()))


class _Keys:
    """Finds where each step of a path is written, and adds it to the data if it was left out as a default."""

    def __init__(self, value: object, data: Any) -> None:
        self._value, self._data = value, data
        self._has_grown = False

    def part(self, step: Step) -> object:
        value = self._value
        if not isinstance(value, HexMap):
            return part_of(value, step)
        if isinstance(step, Hex):
            return value.get(step)
        name = field_names(WrittenMap).get(step, "")
        if name == "paper":
            return write_sheets(value).get(name, {})
        return {"hexes": value, "theme": value.usual_theme}.get(name, getattr(value, name, None))

    def key(self, step: Step, comments: Comments) -> str | int | None:
        """None for a thing that is no longer there."""
        if isinstance(self._data, list):
            return step if isinstance(step, int) and step < len(self._data) else None
        key = self._spelling(step)
        if key is None or key in self._data:
            return key
        part = self.part(step)
        if part == NOWHERE or (part is None and (isinstance(step, Hex) or comments.inside)):
            return None
        self._data[key], self._has_grown = self._default(part, key, comments), True
        return key

    def in_order(self) -> Any:
        """Each key that was added stands after those that come before it."""
        if not self._has_grown or not isinstance(self._value, Value | HexMap):
            return self._data
        if isinstance(self._value, HexMap) and "size" not in self._data:  # its hexes
            return dict(sorted(self._data.items(), key=lambda entry: read_hex(entry[0])))
        order = file_keys(WrittenMap if isinstance(self._value, HexMap) else type(self._value))
        return {key: self._data[key] for key in order if key in self._data} | self._data

    def _spelling(self, step: Step) -> str | None:
        value = self._value
        if isinstance(value, HexMap):
            return value.label(step) if isinstance(step, Hex) else field_names(WrittenMap).get(step)
        keys = [*self._data, *(file_keys(type(value)) if isinstance(value, Value) else ())]
        if isinstance(value, Mapping):
            keys += map(str, value)
        return next((key for key in keys if normalise(key) == step), None)

    def _default(self, part: object, key: str, comments: Comments) -> object:
        if isinstance(part, Terrain):
            return write_terrain(part, part.theme)
        if isinstance(part, Value) and not comments.inside:  # the comment is about its figures
            figures = {key: figure for key, figure in as_data(part).items() if figure is not None}
            if not any(isinstance(figure, dict) for figure in figures.values()):
                return figures
        if isinstance(part, Value | HexMap | Mapping):
            return {}
        if isinstance(self._value, Value) and not isinstance(self._value, RuleSet):
            return self._value.model_dump(mode="json", include={key}).get(key)
        return as_data(part)


def _flattened(comments: Comments) -> Iterator[str]:
    yield from (*comments.above, *comments.beside)
    for own in (*comments.inside.values(), *(each.comments for each in comments.removed)):
        yield from _flattened(own)
    yield from comments.closing


def _orphaned(title: str, value: object, comments: Comments) -> Iterator[str]:
    """The comments of a thing that is gone, and of all that it held, each saying what it was about."""
    if lines := [line for line in (*comments.above, *comments.beside, *comments.closing) if line]:
        yield f"# About {title} (removed): {lines[0].removeprefix('#').strip()}".rstrip()
        yield from lines[1:]
    for step, own in comments.inside.items():
        part = part_of(value, step)
        yield from _orphaned(f"{title}, {_title(step, part)}", part, own)
    for item, own in comments.removed:
        yield from _orphaned(f"{title}, {_title_of_item(item)}", item, own)


def _title(step: Step, part: object) -> str:
    if isinstance(step, str):
        return step
    if isinstance(step, Hex):
        return _title_of_item(step)
    return f"item {step + 1}" if part is None else _title_of_item(part)


def _title_of_item(item: object) -> str:
    if isinstance(item, Hex):
        return f"hex {hex_label(item)}"
    if isinstance(item, Objective):
        title = f"objective {item.title}"
    elif isinstance(item, Piece):
        title = f"the {item.title}"
    elif isinstance(item, Condition):
        title = f"the goal of {item.side} to {item.goal}"
    elif isinstance(item, Label):
        title = f"the label '{item.text}'" if item.text else "an arrow"
    else:
        title = name_of(item) or str(as_data(item))
    printable = "".join(char if char.isprintable() else " " for char in title)
    return textwrap.shorten(printable, 80, placeholder="...")
