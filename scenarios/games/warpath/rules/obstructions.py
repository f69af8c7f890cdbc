"""Which of the things that a unit cannot cross are to blame for a move that is refused."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from .....geometry.table.shapes import Shape, polygons_of, union
from ....model.reason import Reason

_MOST_NAMED = 3


class Obstruction(NamedTuple):
    zone: Shape  # where it keeps the centre of a base from going
    reason: Reason


def in_the_way(straight: Shape, obstructions: Sequence[Obstruction]) -> list[Reason]:
    """The first few that a straight line meets. Those that read alike are named once."""
    start, places = shapely.Point(straight.coords[0]), dict[str, tuple[Shape, ...]]()
    met = [each for each in obstructions if each.zone.intersects(straight)]
    for _, reason in sorted(met, key=lambda each: each.zone.intersection(straight).distance(start)):
        places[reason.text] = places.get(reason.text, ()) + reason.where
    return [Reason(text, None, where) for text, where in places.items()][:_MOST_NAMED]


def cutting_off(straight: Shape, obstructions: Sequence[Obstruction], room: Shape) -> list[Obstruction]:
    """Those that belong to a barrier which parts the ends of a line, unlike one that can be walked round."""
    ends = shapely.MultiPoint(list(straight.coords))
    barriers = union(
        barrier
        for barrier in polygons_of(union(each.zone for each in obstructions))
        if barrier.intersects(straight)
        and not any(part.covers(ends) for part in polygons_of(room.difference(barrier)))
    )
    return [each for each in obstructions if each.zone.intersects(barriers)]
