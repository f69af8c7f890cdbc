"""The data of a YAML or JSON file: mappings, lists and text, which remember their lines."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..model.errors import ScenarioError
from ..model.value import Data, normalise
from .text import MAX_TEXT, excerpt

MAX_DEPTH = 32
TOO_DEEP = f"this is nested too deeply; the limit is {MAX_DEPTH} levels"
MAX_VALUES = 800_000  # the largest map takes 500,000, and a zone that covers it 250,000
MAX_ENTRIES = 10_000  # of one list or mapping, so that an overlong one is refused before it is all read
MAX_HEXES = 250_000  # of a map, and so of a list that names hexes
MERGE = object()  # YAML's key `<<`
_NO_KEY = object()
_OF_HEXES = ("hexes", "list")  # ours and MegaMek's, which may name every hex
_PROSE = ("picture", "image", "description", "briefing", "game master", "text", "header")


class LocatedDict(dict):
    __slots__ = ("closing_line", "column", "lines", "typed_keys")

    def __init__(self, column: int = 0) -> None:
        self.lines: dict[object, int] = {}  # also that of a `<<`
        self.column = column  # how far it is indented
        self.closing_line = 0  # of its bracket, if it has one
        self.typed_keys: int | None = None  # how many of `lines` come before those that were merged in


class LocatedList(list):
    __slots__ = ("closing_line", "column", "lines")

    def __init__(self, column: int = 0) -> None:
        self.lines: list[int] = []
        self.column = column
        self.closing_line = 0


Located = LocatedDict | LocatedList


def line_of(data: object, path: Iterable[str | int]) -> int | None:
    """The line of the deepest value along a path, whose keys may be spelt otherwise than they were typed."""
    line = None
    for part in path:
        if isinstance(data, LocatedDict) and (key := typed_key(data, str(part))) is not None:
            line, data = data.lines[key], data[key]
        elif isinstance(data, LocatedList) and isinstance(part, int) and part < len(data):
            line, data = data.lines[part], data[part]
        else:
            break
    return line


def typed_key(data: LocatedDict, key: str) -> str | None:
    folded = normalise(key)
    return key if key in data else next((typed for typed in data if normalise(typed) == folded), None)


@contextmanager
def uncollected() -> Iterator[None]:
    """What is being read holds no garbage, and searching it for some can double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class TreeBuilder:
    """Takes values in the order of the file. It does not recurse, so no file can overflow the stack."""

    def __init__(self, most_entries: int = MAX_ENTRIES) -> None:
        self._checked_at = most_entries, MAX_HEXES
        self.documents = LocatedList()
        self.count = 0
        self._inside: Located = self.documents
        self._key: object = _NO_KEY  # the key that is waiting for its value
        self._outer: list[tuple[Located, object, int]] = []

    @property
    def wants_key(self) -> bool:
        return self._key is _NO_KEY and isinstance(self._inside, LocatedDict)

    def open(self, container: Located, line: int) -> None:
        if len(self._outer) >= MAX_DEPTH:
            raise ScenarioError(TOO_DEEP, line=line)
        self._outer.append((self._inside, self._key, line))
        self._inside, self._key = container, _NO_KEY

    def close(self) -> Located:
        closed = self._inside
        if isinstance(closed, LocatedDict) and MERGE in closed:
            _merge(closed)
        self._inside, self._key, line = self._outer.pop()
        self.add(closed, line)
        return closed

    def add(self, value: object, line: int) -> None:
        self.count += 1
        if self.count > MAX_VALUES:
            check_count(self.count, line)
        if type(value) is str and len(value) > MAX_TEXT and normalise(self._key) not in _PROSE:
            message = f"{excerpt(value)} is too long; the limit is {MAX_TEXT:,} characters"
            raise ScenarioError(message, line=line)
        inside = self._inside
        if self._key is not _NO_KEY and isinstance(inside, dict):
            inside[self._key] = value
            self._key = _NO_KEY
            return
        if len(inside) in self._checked_at:
            self._check_room(line)
        if isinstance(inside, list):
            inside.append(value)
            inside.lines.append(line)
        else:
            self._key = key = value if type(value) is str or value is MERGE else _hex_key(value, line)
            if key in inside:
                name = excerpt(key if isinstance(key, str) else "<<")
                message = f"{name} is given twice, here and on line {inside.lines[key]}; keep one"
                raise ScenarioError(message, line=line)
            inside.lines[key] = line

    def _check_room(self, line: int) -> None:
        key = self._outer[-1][1] if self._outer else None
        if len(self._inside) == MAX_HEXES or normalise(key) not in _OF_HEXES:
            what = excerpt(key) if isinstance(key, str) else "this"
            raise ScenarioError(f"{what} holds too much; it has over {len(self._inside):,} items", line=line)


def check_count(values: int, line: int | None = None) -> None:
    if values > MAX_VALUES:
        raise ScenarioError(f"the file holds too much; the limit is {MAX_VALUES:,} values", line=line)


def readable(data: Data) -> Data:
    """For a writer, which must never make a file that a reader would refuse."""
    count, waiting = 1, list[dict | list]([data])
    while waiting:
        held = waiting.pop()
        count += len(held) * (1 + isinstance(held, dict))
        parts = held.values() if isinstance(held, dict) else held
        waiting += [each for each in parts if isinstance(each, dict | list)]
    if count > MAX_VALUES:
        message = f"the scenario holds over {MAX_VALUES:,} values, and could not be opened again; remove some"
        raise ScenarioError(message)
    return data


def _hex_key(value: object, line: int) -> str:
    if isinstance(value, LocatedList) and all(isinstance(part, str) for part in value):
        return ",".join(value)
    raise ScenarioError("this cannot be a key; write a word, or a hex such as 0304 or [3, 4]", line=line)


def _merge(mapping: LocatedDict) -> None:
    merged, line = mapping.pop(MERGE), mapping.lines[MERGE]
    mapping.typed_keys = len(mapping.lines)
    taken = {normalise(key) for key in mapping}
    for source in merged if isinstance(merged, LocatedList) else [merged]:
        if not isinstance(source, LocatedDict):
            message = "'<<' should be followed by the alias of a mapping, as in '<<: *scout'"
            raise ScenarioError(message, line=line)
        for key, value in source.items():
            if normalise(key) not in taken:
                mapping[key], mapping.lines[key] = value, source.lines[key]
        taken.update(map(normalise, source))
