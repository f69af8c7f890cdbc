"""The moves of one turn that are worth weighing."""

from collections.abc import Iterator

from ..rules.reach import Reach
from ..rules.route import End
from ..rules.sight_table import sight_table


def distinct_ends(within: Reach) -> Iterator[End]:
    """Its ends, but for those of a VTOL that is higher than makes any difference to sight."""
    hexmap, above = within.scenario.map, set()
    ceiling = sight_table(hexmap, within.scenario.rules.sight).ceiling
    for end in sorted(within.ends(), key=lambda end: end.mp) if within.unit.flies else within.ends():
        if within.unit.flies and hexmap[end.at].level + end.elevation >= ceiling:
            if (end.at, end.facing) in above:
                continue
            above.add((end.at, end.facing))
        yield end
