"""What a hit does: how many missiles strike, and in what groups."""

from ....designs.weapons import WeaponType

# By the size of the launcher: the missiles that strike on a 2D6 roll of 2 to 12.
_CLUSTERS = {
    1: (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    2: (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2),
    3: (1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3),
    4: (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    5: (1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5),
    6: (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6),
    7: (2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7),
    8: (2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8),
    9: (3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9),
    10: (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10),
    12: (4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12),
    15: (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15),
    20: (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20),
    30: (10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30),
    40: (12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40),
}
_GROUP = 5  # damage


def rolls_for_cluster(figures: WeaponType) -> bool:
    return figures.cluster > 1 and "streak" not in figures.name.casefold()


def missiles(figures: WeaponType, roll: int) -> int:
    """A size that the table lacks takes the row below it, in proportion."""
    if not rolls_for_cluster(figures):
        return max(1, figures.cluster)
    size = max(size for size in _CLUSTERS if size <= figures.cluster)
    return round(_CLUSTERS[size][roll - 2] * figures.cluster / size)


def groups(figures: WeaponType, band: int, struck: int) -> list[int]:
    """The damage of each part of a hit that is located by itself."""
    each = figures.damage[band]
    if figures.cluster <= 1 or "srm" in figures.name.casefold():
        return [each] * struck
    whole, rest = divmod(each * struck, _GROUP)
    return [_GROUP] * whole + [rest] * bool(rest)


def mean_damage(figures: WeaponType, band: int) -> float:
    """Of one hit."""
    return figures.damage[band] * sum((6 - abs(n - 7)) * missiles(figures, n) for n in range(2, 13)) / 36
