"""The data of a YAML or JSON file: mappings, lists and text, which remember their lines."""

from collections.abc import Iterable
from typing import Any

from ..errors import ScenarioError
from ..model.value import fold
from .text import excerpt

MAX_DEPTH = 32
MAX_VALUES = 1_200_000  # the largest map, with every hex written as [3, 4], has a million
MERGE = object()  # YAML's key `<<`
_NO_KEY = object()


class Keyed(dict[Any, Any]):
    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


class Listed(list[Any]):
    def __init__(self) -> None:
        self.lines: list[int] = []


def line_of(data: Any, path: Iterable[str | int]) -> int | None:
    """The line of the deepest value along a path, whose keys may be spelt otherwise than they were typed."""
    line = None
    for part in path:
        if isinstance(data, Keyed) and (key := typed_key(data, str(part))) is not None:
            line, data = data.lines[key], data[key]
        elif isinstance(data, Listed) and isinstance(part, int) and part < len(data):
            line, data = data.lines[part], data[part]
        else:
            break
    return line


def typed_key(data: Keyed, key: str) -> str | None:
    folded = fold(key)
    return key if key in data else next((typed for typed in data if fold(typed) == folded), None)


class TreeBuilder:
    """Takes values in the order of the file. It does not recurse, so no file can overflow the stack."""

    def __init__(self) -> None:
        self.documents = Listed()
        self.count = 0
        self._inside: Keyed | Listed = self.documents
        self._key: Any = _NO_KEY  # the key that is waiting for its value
        self._outer: list[tuple[Keyed | Listed, Any, int]] = []

    @property
    def wants_key(self) -> bool:
        return self._key is _NO_KEY and isinstance(self._inside, Keyed)

    def open(self, container: Keyed | Listed, line: int) -> None:
        if len(self._outer) >= MAX_DEPTH:
            raise ScenarioError(f"this is nested too deeply; the limit is {MAX_DEPTH} levels", line=line)
        self._outer.append((self._inside, self._key, line))
        self._inside, self._key = container, _NO_KEY

    def close(self) -> Keyed | Listed:
        closed = self._inside
        if isinstance(closed, Keyed) and MERGE in closed:
            _merge(closed)
        self._inside, self._key, line = self._outer.pop()
        self.add(closed, line)
        return closed

    def add(self, value: Any, line: int) -> None:
        self.count += 1
        if self.count > MAX_VALUES:
            raise ScenarioError(f"the file holds too much; the limit is {MAX_VALUES:,} values", line=line)
        inside = self._inside
        if isinstance(inside, Listed):
            inside.append(value)
            inside.lines.append(line)
        elif self._key is not _NO_KEY:
            inside[self._key] = value
            self._key = _NO_KEY
        else:
            self._key = key = value if type(value) is str or value is MERGE else _hex_key(value, line)
            if key in inside:
                name = excerpt(key if isinstance(key, str) else "<<")
                message = f"{name} is given twice, here and on line {inside.lines[key]}; keep one"
                raise ScenarioError(message, line=line)
            inside.lines[key] = line


def _hex_key(value: Any, line: int) -> str:
    if isinstance(value, Listed) and all(isinstance(part, str) for part in value):
        return ",".join(value)
    raise ScenarioError("this cannot be a key; write a word, or a hex such as 0304 or [3, 4]", line=line)


def _merge(mapping: Keyed) -> None:
    merged, line = mapping.pop(MERGE), mapping.lines.pop(MERGE)
    taken = {fold(key) for key in mapping}
    for source in merged if isinstance(merged, Listed) else [merged]:
        if not isinstance(source, Keyed):
            raise ScenarioError(
                "'<<' should be followed by the alias of a mapping, as in '<<: *scout'", line=line
            )
        for key, value in source.items():
            if fold(key) not in taken:
                mapping[key], mapping.lines[key] = value, source.lines[key]
        taken.update(map(fold, source))
