"""Conventional mines, laid by one side in some hexes."""

from typing import Annotated

from pydantic import AfterValidator

from ...maps.hex.places import Hexes
from ...model.scalars import WHOLE, Flag, Name
from ...model.value import Value

DENSITIES = (5, 10, 15, 20, 25, 30)
MAX_MINEFIELDS = 1000


def _in_fives(density: int) -> int:
    if density not in DENSITIES:
        raise ValueError(f"should be 5 to 30, in fives, not {density}")
    return density


class Minefield(Value):
    """Each of its hexes is rolled for by itself."""

    side: Name
    density: Annotated[int, AfterValidator(_in_fives), WHOLE] = 10
    known: Flag = False  # to every side; otherwise it is its own side's secret
    hexes: Hexes

    @property
    def title(self) -> str:
        return f"Minefield of {self.side} (density {self.density})"
