"""How thickly terrain lies, where 1 is usual for the style."""

from .errors import ScenarioError

MOST_DENSITY = 2


def check_density(density: float) -> None:
    if not 0 <= density <= MOST_DENSITY:
        raise ScenarioError(f"the density cannot be {density:g}; use 0 to {MOST_DENSITY}")
