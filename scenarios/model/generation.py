"""What the generators of maps share: seeds, densities and names for places."""

import random
from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from .errors import ScenarioError
from .map import Map

M = TypeVar("M", bound=Map, covariant=True)

MOST_DENSITY = 2


class Generated(NamedTuple, Generic[M]):
    map: M
    name: str


def check_density(density: float) -> None:
    if not 0 <= density <= MOST_DENSITY:
        raise ScenarioError(f"the density cannot be {density:g}; use 0 to {MOST_DENSITY}")


_STARTS = "Ash Bram Cald Dun Elder Fal Gar Hal Kes Lang Mar Nor Orm Pen Rad Stan Thorn Wex"
_ENDS = "by combe den field ford holt ley low mere stead ton wick"


def place_name(dice: Random, landmarks: Sequence[str]) -> str:
    return f"{dice.choice(_STARTS.split())}{dice.choice(_ENDS.split())} {dice.choice(landmarks)}"


def fresh_seed() -> int:
    """Short enough to read out to someone."""
    return random.randrange(1_000_000)
