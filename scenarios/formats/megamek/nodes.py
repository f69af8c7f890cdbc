"""The values of a `.mms`, which know their place and note which of their keys were never asked for."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import EllipsisType
from typing import Any, TypeVar

from ....geometry.hex.lattice import Hex
from ...files.reading import NoticeLog
from ...files.text import excerpt
from ...files.tree import MAX_DEPTH, TOO_DEEP, LocatedDict, LocatedList
from ...model.errors import Notice, ScenarioError, suggestion
from ...model.scalars import read_whole

MAX_WORK = 100_000_000  # hexes looked at, in all
FAR = 99_999  # beyond any map
_LEAST_WORK = 2_000  # what a step costs on the smallest map

T = TypeVar("T", str, int, None)


@dataclass
class Log:
    warnings: list[tuple["Node", str, str | None]] = field(default_factory=list)
    asked: dict[int, tuple["Node", set[str]]] = field(default_factory=dict)  # by the identity of a mapping
    work: int = 0

    def notices(self, known: Collection[str] = ()) -> list[Notice]:
        """All but those whose message is `known`."""
        by_file: dict[Path | None, NoticeLog] = defaultdict(NoticeLog)
        for node, message, kind in (*self.warnings, *self._unasked()):
            if message not in known:
                by_file[node.file].add(message, node.line, kind)
        return [replace(each, file=file) for file, warnings in by_file.items() for each in warnings.notices()]

    def _unasked(self) -> list[tuple["Node", str, None]]:
        return [
            (replace(node, line=node.value.lines[key]), f"{excerpt(key)} is left out", None)
            for node, asked in self.asked.values()
            for key in node.value
            if key not in asked
        ]


@dataclass(frozen=True)
class Node:
    """False where the file has nothing. A reader with a default warns of a bad value; one without refuses it."""

    value: Any
    log: Log
    key: str = "the scenario"
    line: int | None = None
    file: Path | None = None  # an included one
    reports_unread_keys: bool = True  # whether keys that nobody asks for are reported
    depth: int = 0  # aliases can nest deeper than the text does
    under: "Node | None" = None  # the mapping that includes this one, and gives the keys that it lacks

    def __bool__(self) -> bool:
        return self.value is not None

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, LocatedDict)

    def __contains__(self, key: str) -> bool:
        if self.is_mapping and self._typed(key) is not None:
            return True
        return self.under is not None and key in self.under

    def _typed(self, key: str) -> str | None:
        typed = (each for each in self.value if each.casefold() == key.casefold())
        return key if key in self.value else next(typed, None)

    def __getitem__(self, key: str) -> "Node":
        if self and not self.is_mapping:
            raise self.error(f"{self.key} should be a mapping of keys and values, such as '{key}'")
        if self.depth >= MAX_DEPTH:
            raise self.error(TOO_DEEP)
        typed = self._typed(key) if self else None
        if self and self.reports_unread_keys:
            self.log.asked.setdefault(id(self.value), (self, set()))[1].add(typed or key)
        if typed is None and self.under is not None and key in self.under:
            return replace(self.under, reports_unread_keys=self.reports_unread_keys)[key]
        value, line = (None, self.line) if typed is None else (self.value[typed], self.value.lines[typed])
        return Node(value, self.log, f"'{key}'", line, self.file, self.reports_unread_keys, self.depth + 1)

    def pass_over(self, *keys: str) -> None:
        """Keeps keys from being reported as left out."""
        for key in keys:
            self[key]

    def items(self) -> list["Node"]:
        """A lone value counts as a list of one."""
        if not isinstance(self.value, LocatedList):
            return [self] if self else []
        pairs = zip(self.value, self.value.lines, strict=True)
        return [replace(self, value=value, line=line) for value, line in pairs if value is not None]

    @property
    def as_a_whole(self) -> "Node":
        """For a value that is either understood or reported as a whole."""
        return replace(self, reports_unread_keys=False)

    def error(self, message: str) -> ScenarioError:
        return ScenarioError(message, self.file, self.line)

    def warn(self, message: str, kind: str | None = None) -> None:
        self.log.warnings.append((self, message, kind))

    def spend(self, hexes: int) -> None:
        self.log.work += max(hexes, _LEAST_WORK)
        if self.log.work > MAX_WORK:
            raise self.error("the scenario has too many boards, areas or changes to the map to work out")

    def _unfit(self, expected: str, default: T | EllipsisType) -> T:
        found = f", not {excerpt(self.value)}" if isinstance(self.value, str) else ""
        message = f"{self.key} should be {expected}{found}" if self else f"{self.key} is missing"
        if default is ...:
            raise self.error(message)
        if self:
            self.warn(f"{message}; it is left out", f"{self.key} {expected}")
        return default

    def text(self, default: T | EllipsisType = ...) -> str | T:
        is_fit = isinstance(self.value, str) and (default is not ... or self.value.strip())
        return self.value if is_fit else self._unfit("text", default)

    def word(self, choices: Collection[str], default: T | EllipsisType = ...) -> str | T:
        word = self.value.strip().casefold() if isinstance(self.value, str) else ""
        if word in choices:
            return word
        if word and default is ...:
            raise self.error(f"{self.key} cannot be {excerpt(word)}; {suggestion(word[:60], choices)}")
        return self._unfit(f"one of {', '.join(choices)}", default)

    def words(self) -> list[str]:
        """Of a list, or of one text with commas."""
        texts = (item.text("").casefold() for item in self.items())
        return [word.strip() for text in texts for word in text.split(",") if word.strip()]

    def whole(self, low: int = -FAR, high: int = FAR, default: T | EllipsisType = ...) -> int | T:
        with suppress(ValueError):
            if isinstance(self.value, str) and low <= (number := read_whole(self.value)) <= high:
                return number
        expected = f"a whole number from {low} to {high}" if high < FAR else "a whole number"
        return self._unfit(expected, default)

    def hex(self, first: int = 1) -> Hex:
        """From `[column, row]`, which count from `first`."""
        parts = [self["x"], self["y"]] if self.is_mapping else self.items()
        if len(parts) != 2:
            self._unfit("a column and a row, as in [7, 15]", ...)
        return Hex(parts[0].whole() - first, parts[1].whole() - first)


def given(**values: object) -> dict[str, object]:
    """A mapping to write, without the keys that have nothing to say."""
    return {key: value for key, value in values.items() if value not in (None, "", [])}
