"""True bearings between hex centres."""

import math

import numpy as np
from numpy.typing import NDArray

from .lattice import Ints


def bearings(dq: Ints | int, dr: Ints | int, facing: float = 0) -> NDArray[np.float64]:
    """Degrees clockwise from a facing (in hex sides), from 0 up to 360.

    Rounded, so that a hex exactly on the edge of an arc compares equal to that edge.
    """
    degrees = np.degrees(np.arctan2(dq * math.sqrt(3), -(2 * dr + dq)))
    return np.round(degrees - 60 * facing, 7) % 360


def within(bearing: NDArray[np.float64], start: float, stop: float) -> NDArray[np.bool_]:
    """Whether bearings lie in the arc clockwise from `start` to `stop`, edges included."""
    return (bearing - start) % 360 <= (stop - start) % 360


def heading(degrees: float) -> tuple[float, float]:
    """One step on a bearing from north, with y running down."""
    return math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
