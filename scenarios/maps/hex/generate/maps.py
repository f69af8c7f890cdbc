"""A whole hex map from a seed."""

from collections.abc import Callable
from random import Random

from ....model.errors import ScenarioError
from ....model.generation import Generated, check_density, place_name
from ..editing.roads import lay
from ..map import HexMap, check_size
from ..terrain_words import read_terrain
from .land import Land
from .landscape import shape_land, spread_cover
from .settlement import plan_roads, settle
from .styles import MapStyle, recipe_of

SMALLEST = 4


def generate_map(
    size: tuple[int, int],
    seed: int,
    style: MapStyle = MapStyle.GRASSLAND,
    symmetric: bool = False,
    density: float = 1,
    progress: Callable[[float], None] = lambda share: None,
) -> Generated[HexMap]:
    """`density` multiplies the style's cover and buildings. Raises ScenarioError if no such map can be made."""
    _check(size, symmetric, density)
    recipe, dice = recipe_of(style), Random(f"{style} {seed}")
    name, has_river = place_name(dice, recipe.landmarks), dice.random() < recipe.river
    land = Land(size, dice, symmetric)
    lie = shape_land(land, recipe, has_river)
    progress(0.2)
    spread_cover(land, lie, recipe.cover, density)
    progress(0.4)
    roads = plan_roads(land, recipe, has_river)
    progress(0.6)
    settle(land, roads, recipe, density)
    hexmap, (way,) = land.to_map(recipe.theme), read_terrain(recipe.road).features
    for number, road in enumerate(roads):
        progress(0.8 + 0.2 * number / len(roads))
        hexmap = lay(hexmap, road, way)
    return Generated(hexmap, name)


def _check(size: tuple[int, int], symmetric: bool, density: float) -> None:
    check_size(*size)
    if min(size) < SMALLEST:
        raise ScenarioError(f"a generated map needs at least {SMALLEST} columns and {SMALLEST} rows")
    if symmetric and size[0] % 2:
        raise ScenarioError(
            f"a half turn does not fit {size[0]} columns, since every second one is half a hex lower; "
            "use an even number"
        )
    check_density(density)
