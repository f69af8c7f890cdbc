"""Something that a scenario's designer should know about."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Problem:
    text: str
    is_error: bool = False  # the scenario cannot be played as it stands
    where: tuple[Any, ...] = ()
    unit: str | None = None
    keys: tuple[str | int, ...] = ()  # the way to it in the file; a unit's is found from its name
