"""A whole table from a seed."""

import math
from collections import Counter
from random import Random

from .....geometry.table.shapes import Point
from ....model.errors import ScenarioError
from ....model.generation import Generated, check_density, place_name
from ....model.lengths import MAX_LENGTH, inches
from ....model.value import validate
from ..map import Symmetry, Table
from ..terrain import MAX_PIECES, PieceKind
from .layout import Layout, lay_ways
from .styles import RECIPES, SCATTERED, Mix, TableStyle

SMALLEST = 18
USUAL_GAP = 2.0


def generate_table(
    size: Point,
    seed: int,
    style: TableStyle = TableStyle.FARMLAND,
    symmetric: bool = False,
    density: float = 1,
    gap: float = USUAL_GAP,
    mix: Mix | None = None,
) -> Generated[Table]:
    """`density` multiplies the style's number of pieces, and `mix` replaces its kinds. `gap` is the least
    distance between pieces, in inches. Raises ScenarioError if no such table can be made.
    """
    recipe, dice = RECIPES[style], Random(f"{style} {seed}")
    mix = recipe.mix if mix is None else mix
    check_room(size, gap)
    check_density(density)
    _check_mix(mix)
    name = place_name(dice, recipe.landmarks)
    layout = Layout(dice, size, lay_ways(dice, size, recipe, symmetric), gap, symmetric)

    copies = 2 if symmetric else 1
    count = size[0] * size[1] / 24**2 * recipe.pieces * density / copies
    walls = {PieceKind.HIGH_WALL: recipe.high_walls, PieceKind.LOW_WALL: 1 - recipe.high_walls}
    kinds = _dealt({kind: mix.get(kind, 0) for kind in SCATTERED}, round(count))
    kinds += _dealt(walls, round(count * recipe.walls))
    wanted = len(kinds) * copies
    if wanted + len(layout.pieces) > MAX_PIECES:
        raise ScenarioError(
            f"that would take {wanted:,} pieces, and a table holds {MAX_PIECES:,}; lower the density or the size"
        )
    # A crowded or a small table takes smaller pieces, or they would not fit.
    scale = min(1, max(1, density) ** -0.6, min(size) / 28)
    for placed, kind in enumerate(kinds):
        if not layout.add(kind, scale):
            raise ScenarioError(
                f"only {placed * copies} of {wanted} pieces fit {inches(gap)} apart; lower the density or the gap"
            )
    symmetry = Symmetry.HALF_TURN if symmetric else None
    return Generated(validate(Table, {"size": size, "symmetry": symmetry, "pieces": layout.pieces}), name)


def _dealt(mix: Mix, count: int) -> list[PieceKind]:
    """In the mix's order, and as near to its shares as whole pieces come. Dice would give a forest no woods."""
    dealt: Counter[PieceKind] = Counter()
    for _ in range(count):
        dealt[max(mix, key=lambda kind: mix[kind] / (dealt[kind] + 0.5))] += 1
    return [kind for kind in mix for _ in range(dealt[kind])]


def check_room(size: Point, gap: float) -> None:
    if not all(SMALLEST <= side <= MAX_LENGTH for side in size):
        raise ScenarioError(f"each side of a generated table is {inches(SMALLEST)} to {inches(MAX_LENGTH)}")
    if not 0 <= gap <= MAX_LENGTH:
        raise ScenarioError(f"the gap cannot be {inches(gap)}; use 0 to {inches(MAX_LENGTH)}")


def _check_mix(mix: Mix) -> None:
    if stranger := next((kind for kind in mix if kind not in SCATTERED), None):
        raise ScenarioError(f"a mix cannot have {stranger.in_words}; use {', '.join(SCATTERED)}")
    if not (all(0 <= share < math.inf for share in mix.values()) and any(mix.values())):
        raise ScenarioError("a mix needs at least one share above 0, and none below")
