"""Who is under a template."""

from typing import NamedTuple

from ....geometry.table.shapes import Shape
from .battlefield import Battlefield, Stand


class Covered(NamedTuple):
    """Of one unit's models."""

    touched: list[Stand]  # with any of the base under it
    wholly: list[Stand]


def under(field: Battlefield, outline: Shape) -> dict[str, Covered]:
    """By the unit's name."""
    found = {}
    for unit in field.scenario.present():
        bodies = field.scenario.bodies_of(unit)
        if numbers := [n for n, body in enumerate(bodies) if outline.dwithin(body.core, body.radius)]:
            touched = [field.stands(unit)[number] for number in numbers]
            found[unit.name] = Covered(touched, [each for each in touched if outline.covers(each.body.shape)])
    return found
