"""A unit that is about to move, and all that was asked of its move."""

from typing import Literal, NamedTuple

from .....geometry.hex.lattice import Hex
from ....designs.machine import MoveMode
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .stacking import Crowd

Height = int | Literal["landed"] | None  # where a move is to end; None for wherever is cheapest


class Mover(NamedTuple):
    scenario: BattleTechScenario
    unit: BattleTechUnit
    mode: MoveMode
    crowd: Crowd
    via: tuple[Hex, ...] = ()
    height: Height = None
    enters: bool = False  # it goes into buildings, and not over or round them
    wary: bool = False  # it keeps off any roof or floor that would collapse under it
