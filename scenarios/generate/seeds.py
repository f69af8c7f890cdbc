"""Seeds for those who bring none."""

import random


def fresh_seed() -> int:
    """Short enough to read out to someone."""
    return random.randrange(1_000_000)
