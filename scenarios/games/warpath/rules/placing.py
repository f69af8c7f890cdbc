"""What is wrong with where a unit stands."""

from collections.abc import Iterator
from itertools import combinations

from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted
from ..scenario import bodies_of
from ..unit import WarpathUnit
from .battlefield import TOUCHING, Base, Battlefield, footprint, shapes_of
from .movement import capacity


def faults(field: Battlefield, unit: WarpathUnit) -> Iterator[Reason]:
    """Each text follows the unit's name."""
    bases, table = field.bases(unit), field.scenario.map.area.buffer(TOUCHING, join_style="mitre")
    area = footprint(bodies_of(unit, field.rules))
    if off := [base for base in bases if not table.covers(base.body.shape)]:
        yield Reason(f"has {counted(len(off), 'base')} not wholly on the table", None, shapes_of(off))
    for ground in field.grounds_at(area):
        stuck = (
            [b for b in bases if b.body.overlaps(ground.body, TOUCHING)]
            if unit.type in ground.rules.closed
            else []
        )
        if stuck:
            yield Reason(
                f"stands in the {ground.piece.title}, which is closed to {unit.type}", None, shapes_of(stuck)
            )
    for other in field.units_near(area) if unit.arrives == 1 else [unit]:
        pairs = (
            combinations(bases, 2)
            if other.name == unit.name
            else ((a, b) for a in bases for b in field.bases(other))
        )
        if crowded := [
            a for a, b in pairs if not (a.building and b.building) and a.body.overlaps(b.body, TOUCHING)
        ]:
            yield Reason(
                "has bases that overlap" if other.name == unit.name else f"overlaps {other.name}",
                None,
                shapes_of(crowded),
            )
    yield from _in_buildings(field, unit)
    yield from _incoherence(field, bases)


def _in_buildings(field: Battlefield, unit: WarpathUnit) -> Iterator[Reason]:
    bases = field.bases(unit)
    for building in dict.fromkeys(base.building for base in bases if base.building):
        name, where = building.piece.title, (building.area,)
        if any(base.building is not building for base in bases):
            yield Reason(f"is partly in the {name}; a unit enters whole", None, where)
        elif len(bases) > (room := capacity(field, building)):
            yield Reason(f"has {counted(len(bases), 'base')} in the {name}, which holds {room}", None, where)
        for other in field.units_near(building.area):
            if other.name != unit.name and any(base.building is building for base in field.bases(other)):
                yield Reason(f"shares the {name} with {other.name}; a building holds one unit", None, where)


def _incoherence(field: Battlefield, bases: tuple[Base, ...]) -> Iterator[Reason]:
    rules = field.rules.movement
    gaps = {pair: pair[0].gap(pair[1]) for pair in combinations(bases, 2)}
    group = {base: {base} for base in bases}
    for (one, other), gap in gaps.items():
        if gap <= rules.link + 1e-3 and group[one] is not group[other]:
            joined = group[one] | group[other]
            group |= dict.fromkeys(joined, joined)
    largest = max(group.values(), key=len)
    if strays := [base for base in bases if base not in largest]:
        text = Phrase(
            f"is out of coherency: {counted(len(strays), 'base')} more than ",
            Inches(rules.link),
            " from the rest",
        )
        yield Reason(text, None, shapes_of(strays))
    elif gaps and gaps[widest := max(gaps, key=gaps.__getitem__)] > rules.spread + 1e-3:
        text = Phrase(
            "is out of coherency: two bases are ",
            Inches(gaps[widest]),
            " apart, and the most is ",
            Inches(rules.spread),
        )
        yield Reason(text, None, shapes_of(widest))
