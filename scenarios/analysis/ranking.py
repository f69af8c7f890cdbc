"""The order of best positions, in every game."""

_DIGITS = 6  # so that sums which differ only by rounding tie


def merit(dealt: float, taken: float, caution: float) -> tuple[float, float, float]:
    """A sort key, best first. `caution` is how much each point of harm taken counts against one dealt."""
    return round(caution * taken - dealt, _DIGITS), -round(dealt, _DIGITS), round(taken, _DIGITS)
