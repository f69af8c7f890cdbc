"""Names for places."""

from collections.abc import Sequence
from random import Random

_STARTS = "Ash Bram Cald Dun Elder Fal Gar Hal Kes Lang Mar Nor Orm Pen Rad Stan Thorn Wex"
_ENDS = "by combe den field ford holt ley low mere stead ton wick"


def place_name(dice: Random, landmarks: Sequence[str]) -> str:
    return f"{dice.choice(_STARTS.split())}{dice.choice(_ENDS.split())} {dice.choice(landmarks)}"
