"""A damaged unit's armour and structure, by MegaMek's abbreviations."""

from ...games.battletech.unit import BattleTechUnit
from .report import stock_of

# A four-legged 'Mech has its own, and MegaMek passes over those that a unit lacks.
_ABBREVIATIONS = {
    "LA": ("LA", "FLL"),
    "RA": ("RA", "FRL"),
    "LL": ("LL", "RLL"),
    "RL": ("RL", "RRL"),
    "front": ("FR",),
    "left": ("LS",),
    "right": ("RS",),
    "back": ("RR",),
    "turret": ("TU",),
    "rotor": ("RO",),
}


def remaining(unit: BattleTechUnit) -> dict[str, dict[str, int]]:
    """The points left where there is damage, or less armour than the design has. Empty for a whole unit."""
    stock = stock_of(unit) or unit
    armour = {
        place: points
        for place, points in unit.armour
        if points is not None
        and points < max(getattr(unit.full_armour, place) or 0, getattr(stock.armour, place) or 0)
    }
    structure = {place: points for place, points in unit.structure if points is not None}
    parts = {"armor": armour, "internal": structure}
    return {key: _abbreviated(points) for key, points in parts.items() if points}


def _abbreviated(points: dict[str, int]) -> dict[str, int]:
    return {short: left for place, left in points.items() for short in _ABBREVIATIONS.get(place, (place,))}
