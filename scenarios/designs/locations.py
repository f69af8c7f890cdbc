"""A unit's locations, in the order in which MegaMek numbers them.

Those that a scenario has armour for go by their keys, and the others are in words.
"""

from .unit_types import Motive

MECH = ("HD", "CT", "RT", "LT", "RA", "LA", "RL", "LL", "centre leg")
_FORWARD = ("body", "front", "right", "left")
TANK = (*_FORWARD, "back", "turret", "second turret")
VTOL = (*_FORWARD, "back", "rotor", "turret", "second turret")
# The forward flanks stand for the whole.
SIX_SIDED = (*_FORWARD, "rear flanks", "rear flanks", "back", "turret", "second turret")


def of_vehicle(motive: Motive) -> tuple[str, ...]:
    """Without its design, only those that are the same on a vehicle of any size."""
    return VTOL if motive is Motive.VTOL else _FORWARD
