"""Why a verdict is what it is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Reason:
    text: str  # a `Phrase`, if it has lengths
    value: int | None = None  # what it adds to a total, where it adds anything
    where: tuple[Any, ...] = ()  # the hexes or pieces behind it, for lighting them on the map
    code: Enum | None = None  # for logic to compare, in place of the text

    def __str__(self) -> str:
        return self.text if self.value is None else f"{self.text}: {self.value:+}"


def total(reasons: Iterable[Reason]) -> int:
    return sum(reason.value or 0 for reason in reasons)


def sentences(reasons: Iterable[Reason]) -> list[str]:
    return [f"{reason}." for reason in reasons]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def counted(number: int, noun: str, plural: str = "", *, commas: bool = False) -> str:
    figure = f"{number:,}" if commas else number
    return f"{figure} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """What is possible never reads as 0%, nor what is uncertain as 100%."""
    chance = round(chance, 12)  # sums of chances are seldom exact
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class LazyReasons(Sequence[Reason]):
    """Reasons that are put into words only when something reads them."""

    def __init__(self, explain: Callable[[], Iterable[Reason]]) -> None:
        self._explain = explain

    @cached_property
    def _reasons(self) -> tuple[Reason, ...]:
        return tuple(self._explain())

    def __getitem__(self, index: Any) -> Any:
        return self._reasons[index]

    def __iter__(self) -> Iterator[Reason]:
        return iter(self._reasons)

    def __len__(self) -> int:
        return len(self._reasons)
