"""Where counters lie. Those that share a hex are smaller, and fanned out so that each can be seen and picked."""

import math
from collections import defaultdict
from typing import NamedTuple

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import HEIGHT, centre
from ....scenarios.maps.hex.scenario import HexScenario

_SMALLEST = 22  # pixels a hex; below this counters stop shrinking, so that they can still be found


class Spot(NamedTuple):
    x: float
    y: float
    size: float  # 1 fills a hex


_FANS = {
    1: [Spot(0, 0, 1)],
    2: [Spot(-22, -19, 0.66), Spot(22, 19, 0.66)],
    3: [Spot(0, -26, 0.58), Spot(-27, 19, 0.58), Spot(27, 19, 0.58)],
}


def _fan(count: int) -> list[Spot]:
    """About the middle of a hex. More than three lie in rows."""
    if count in _FANS:
        return _FANS[count]
    across = math.ceil(math.sqrt(count))
    rows, step = math.ceil(count / across), 0.98 * HEIGHT / across
    cells = (divmod(number, across) for number in range(count))
    return [Spot((x - (across - 1) / 2) * step, (y - (rows - 1) / 2) * step, step / 90) for y, x in cells]


def counter_size(scale: float) -> float:
    """Of a counter that has its hex to itself, at so many pixels to a scene unit."""
    return max(1.0, _SMALLEST / scale / HEIGHT)


def spots(scenario: HexScenario, scale: float) -> dict[str, Spot]:
    """By name, for the units that are on the map."""
    stacks, found, grown = defaultdict[Hex, list[str]](list), dict[str, Spot](), counter_size(scale)
    for unit in scenario.on_map(scenario.units()):
        stacks[unit.at].append(unit.name)
    for at, names in stacks.items():
        x, y = centre(at)
        for name, spot in zip(names, _fan(len(names)), strict=True):
            found[name] = Spot(x + grown * spot.x, y + grown * spot.y, grown * spot.size)
    return found
