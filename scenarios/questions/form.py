"""What every kind of question shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from ..errors import ScenarioError

T = TypeVar("T")
Answer = dict[str, Any]


@dataclass(frozen=True)
class Question:
    """`answer` takes the scenario, the required values in order, and the optional ones by name."""

    answer: Callable[..., Answer]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()


def argument(name: str, read: Callable[[Any], T], value: object) -> T:
    """Reads one argument, and names it if it is wrong."""
    try:
        return read(value)
    except ValueError as error:
        raise ScenarioError(f"{name}: {error}") from None
