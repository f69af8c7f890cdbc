"""What is wrong with where a unit stands, and what is to blame for a move that is refused."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations, product
from typing import NamedTuple

import shapely

from .....geometry.table.shapes import Shape, polygons_of, union
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted
from ..scenario import bodies_of
from ..unit import WarpathUnit
from .battlefield import TOUCHING, Base, Battlefield, footprint, shapes_of


class Fault(Enum):
    OFF_THE_TABLE = auto()
    CLOSED_TERRAIN = auto()
    OVERLAP = auto()
    PARTLY_INSIDE = auto()
    OVER_CAPACITY = auto()
    SHARED_BUILDING = auto()
    INCOHERENT = auto()


@dataclass(frozen=True)
class Misplacement(Reason):
    """Its text follows the unit's name. Two with the same `code` and `subject` are the same fault."""

    subject: object = None


def _fault(code: Fault, text: str, where: tuple[Shape, ...], *subject: object) -> Misplacement:
    return Misplacement(text, None, where, code, subject)


def faults(field: Battlefield, unit: WarpathUnit) -> Iterator[Misplacement]:
    bases, (width, depth) = field.bases(unit), field.scenario.map.size
    table = shapely.box(-TOUCHING, -TOUCHING, width + TOUCHING, depth + TOUCHING)
    area = footprint(bodies_of(unit, field.rules))
    if not table.covers(area):
        off = [base for base in bases if not table.covers(base.body.shape)]
        text = f"has {counted(len(off), 'base')} not wholly on the table"
        yield _fault(Fault.OFF_THE_TABLE, text, shapes_of(off), len(off))
    for ground in (ground for ground in field.grounds_at(area) if unit.type in ground.rules.closed):
        if stuck := [base for base in bases if base.body.overlaps(ground.body, TOUCHING)]:
            text = f"stands in the {ground.piece.title}, which is closed to {unit.type.plural}"
            yield _fault(Fault.CLOSED_TERRAIN, text, shapes_of(stuck), ground.piece)
    for other in field.units_near(area) if unit.arrives == 1 else [unit]:
        itself = other.name == unit.name
        pairs = combinations(bases, 2) if itself else product(bases, field.bases(other))
        outdoors = ((a, b) for a, b in pairs if not (a.building and b.building))
        if crowded := [a for a, b in outdoors if a.body.overlaps(b.body, TOUCHING)]:
            text = "has bases that overlap" if itself else f"overlaps {other.name}"
            yield _fault(Fault.OVERLAP, text, shapes_of(crowded), other.name)
    yield from _in_buildings(field, unit)
    yield from _incoherence(field, bases)


def _spread(unit: WarpathUnit) -> float:
    return max(math.dist(one[:2], other[:2]) for one in unit.bases for other in unit.bases)


def new_fault(
    before: Battlefield, unit: WarpathUnit, after: Battlefield, moved: WarpathUnit
) -> Misplacement | None:
    """A unit that casualties have left out of coherency may stay so, but not spread further."""
    found = list(faults(after, moved))
    excused = faults(before, unit) if found and _spread(moved) <= _spread(unit) + 0.01 else ()
    known = [(fault.code, fault.subject) for fault in excused]
    return next((fault for fault in found if (fault.code, fault.subject) not in known), None)


def enemy_too_near(field: Battlefield, unit: WarpathUnit) -> WarpathUnit | None:
    """For a unit to come on where it stands."""
    least = field.rules.movement.enemy_gap - TOUCHING
    return next(
        (enemy for enemy in field.scenario.enemies_of(unit.name) if field.gap(unit, enemy) < least), None
    )


def _in_buildings(field: Battlefield, unit: WarpathUnit) -> Iterator[Misplacement]:
    bases = field.bases(unit)
    for building in dict.fromkeys(base.building for base in bases if base.building):
        piece, where = building.piece, (building.area,)
        if any(base.building is not building for base in bases):
            text = f"is partly in the {piece.title}; a unit enters whole"
            yield _fault(Fault.PARTLY_INSIDE, text, where, piece)
        elif len(bases) > (room := field.capacity(building)):
            text = f"has {counted(len(bases), 'base')} in the {piece.title}, which holds {room}"
            yield _fault(Fault.OVER_CAPACITY, text, where, piece)
        for other in field.units_near(building.area):
            if other.name != unit.name and any(base.building is building for base in field.bases(other)):
                text = f"shares the {piece.title} with {other.name}; a building holds one unit"
                yield _fault(Fault.SHARED_BUILDING, text, where, piece, other.name)


def _incoherence(field: Battlefield, bases: tuple[Base, ...]) -> Iterator[Misplacement]:
    rules = field.rules.movement
    gaps = {pair: pair[0].gap(pair[1]) for pair in combinations(bases, 2)}
    group = {base: {base} for base in bases}
    for (one, other), gap in gaps.items():
        if gap <= rules.link + 1e-3 and group[one] is not group[other]:
            joined = group[one] | group[other]
            group |= dict.fromkeys(joined, joined)
    largest = max(group.values(), key=len)
    if strays := [base for base in bases if base not in largest]:
        why = Phrase(f"{counted(len(strays), 'base')} more than ", Inches(rules.link), " from the rest")
        yield _fault(Fault.INCOHERENT, Phrase("is out of coherency: ", why), shapes_of(strays))
    elif gaps and gaps[widest := max(gaps, key=gaps.__getitem__)] > rules.spread + 1e-3:
        apart = Inches(gaps[widest], limit=rules.spread)
        why = Phrase("two bases are ", apart, " apart, and the most is ", Inches(rules.spread))
        yield _fault(Fault.INCOHERENT, Phrase("is out of coherency: ", why), shapes_of(widest))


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
    met = (part for part in polygons_of(union(o.zone for o in obstructions)) if part.intersects(straight))
    barriers = union(b for b in met if not any(side.covers(ends) for side in polygons_of(room.difference(b))))
    return [each for each in obstructions if each.zone.intersects(barriers)]
