"""Sight on a table: the share of the target that solids leave in view, and the length of woods on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from .....geometry.arrays import Flags, Floats
from .....geometry.table.shapes import Numbers
from .....geometry.table.silhouettes import Hiding, Prisms, Sightlines
from ....maps.table.terrain import PieceKind
from ....model.lengths import Inches, Phrase
from ....model.reason import LazyReasons, Reason, capital, listed
from ..rules.battlefield import TOUCHING, Grade, Sight
from ..unit import TableUnit
from .going import going
from .profile import Span, profile
from .standing import Standing, radius_of
from .terrain import Block

COLUMNS = 64  # across the target. An upright edge then costs at most 1/128 of the share.
_SLACK = 1e-6


class Judgement:
    """Of the lines between a unit and another that is imagined at many places. A verdict is a batch of one."""

    def __init__(
        self,
        hub: Standing,
        other: TableUnit,
        places: Numbers,
        inward: bool,
        solids: Prisms,
        columns: int = COLUMNS,
    ) -> None:
        rules, count = hub.going.rules, len(places)
        others, self.rules, self.columns = going(other.card, rules), rules.sight, columns
        ends = [
            (hub.going, hub.radius, hub.stance._make(each.repeat(count) for each in hub.stance)),
            (
                others,
                radius_of(other, rules),
                others.stance(hub.terrain.survey(places), others.elevation(other)),
            ),
        ]
        (_, near, self.eye), (target, self.radius, self.target) = ends[::-1] if inward else ends
        self.takes_cover = target.card.type.is_mech
        # Two units under water see each other as they would on its surface.
        self.is_parted = self.eye.is_submerged != self.target.is_submerged
        both = self.eye.is_submerged & self.target.is_submerged
        eyes = self.eye.top + both * (self.eye.floor - self.eye.foot)
        lift = both * (self.target.floor - self.target.foot)
        self.lines = lines = Sightlines(
            hub.centre, places, inward, eyes, self.target.foot + lift, self.target.top + lift
        )

        self.distance: Floats = np.maximum(0, lines.lengths - near - self.radius).round(9)
        are_level = (self.eye.foot <= self.target.top) & (self.target.foot <= self.eye.top)
        self.touches: Flags = (self.distance < TOUCHING) & are_level
        self.hiding: Hiding = lines.hiding(solids, self.radius, columns)
        self.hidden = lines.hidden(self.hiding, self.target.floor, columns)
        self.share = lines.shares(self.hidden)

        woods = hub.terrain.woods_prisms
        self.passages = lines.passages(woods)
        self.in_woods = lines.within(woods, self.passages, near, self.radius)
        far_off = lines.within(woods, self.passages, near + self.rules.woods_near, self.radius)
        self.woods_length = np.bincount(self.passages.line, self.in_woods, count)
        self.far_woods = np.bincount(self.passages.line, far_off, count)

    @property
    def is_hidden(self) -> Flags:
        return self.share < self.rules.blocked_under - _SLACK

    @property
    def is_screened(self) -> Flags:
        return self.woods_length > self.rules.woods_block - _SLACK

    @cached_property
    def seen(self) -> Flags:
        return self.touches | ~(self.is_hidden | self.is_screened | self.is_parted)

    @property
    def cover(self) -> Flags:
        is_low = (self.share <= self.rules.cover_up_to + _SLACK) | self.target.is_wading
        return self.seen & is_low & self.takes_cover

    @property
    def woods(self) -> Flags:
        return self.seen & (self.target.is_in_woods | (self.far_woods > _SLACK))


@dataclass(frozen=True)
class TableSight(Sight):
    """With all that a side view needs. Heights are above the table, and `along` runs from the attacker's centre."""

    attacker: Standing
    target: Standing
    share: float  # of the target that solids leave in view
    hidden: tuple[float, ...]  # the height up to which each column of the target is, from the attacker's left
    woods_length: float
    large_units: Sequence[Block]

    @property
    def eye(self) -> float:
        return self.attacker.top

    @property
    def along(self) -> float:
        """To the target's centre."""
        return abs(self.target.centre - self.attacker.centre)

    @cached_property
    def profile(self) -> list[Span]:
        """What stands on the line between the centres, and a little beyond each."""
        return profile(self.attacker, self.target, self.large_units)


def sight_between(
    attacker: Standing, target: Standing, large_units: Sequence[Block], solids: Prisms
) -> TableSight:
    """`solids` are the terrain's, and then the large units."""
    judged = Judgement(attacker, target.unit, np.array([target.centre]), False, solids)
    grade = Grade.COVER if judged.cover.item() else Grade.CLEAR if judged.seen.item() else Grade.BLOCKED

    def reasons() -> Iterator[Reason]:
        if judged.touches.item():
            yield Reason("Bases in contact always see each other")
        elif judged.is_parted.item():
            under = attacker if attacker.stance.is_submerged.item() else target
            rivers = [piece.area for piece in under.terrain.at(under.centre) if piece.kind is PieceKind.RIVER]
            yield Reason(f"{under.unit.name} is under water, and the other unit is not", where=tuple(rivers))
            return
        of_solids = list(_of_solids(judged, target, [*attacker.terrain.solids, *large_units], solids))
        if judged.seen.item() or judged.is_hidden.item():
            yield from of_solids
        if judged.seen.item() or judged.is_screened.item():
            yield from _of_woods(judged, target)

    figures = judged.share.item(), tuple(judged.hidden[0].tolist()), float(judged.woods_length.item())
    verdict = grade, judged.distance.item(), judged.woods.item(), LazyReasons(reasons)
    return TableSight(*verdict, attacker, target, *figures, large_units)


def _named(blocks: Sequence[Block]) -> str:
    return listed(list(dict.fromkeys(block.title for block in blocks)))


def _outlines(blocks: Sequence[Block]) -> tuple[shapely.Geometry, ...]:
    return tuple(dict.fromkeys(block.piece.area if block.piece else block.shape for block in blocks))


def _of_solids(
    judged: Judgement, target: Standing, blocks: Sequence[Block], solids: Prisms
) -> Iterator[Reason]:
    name, share = target.unit.name, judged.share.item()
    if share >= 1:
        yield Reason(f"Nothing solid hides any of {name}")
        return
    cell, height, edge = judged.hiding
    counts = (height >= judged.hidden[0][cell] - _SLACK) & (height > target.stance.floor.item() + _SLACK)
    hiding = [blocks[number] for number in np.unique(solids.owners[edge[counts]]).tolist()]
    causes = [f"behind {_named(hiding)}"] if hiding else []
    if judged.target.is_wading.item():
        rivers = [piece for piece in target.terrain.at(target.centre) if piece.kind is PieceKind.RIVER]
        hiding.append(Block(f"the {rivers[0].title}", rivers[0].area, 0))
        causes.insert(0, f"in {hiding[-1].title}")
    if judged.cover.item():
        outcome = ": partial cover"
    elif not judged.seen.item():
        outcome = ": too little to shoot at" if share else ""
    else:
        outcome = (
            ", but only a 'Mech has partial cover" if share <= judged.rules.cover_up_to else ": no cover"
        )
    seen = f"{min(share, 0.99):.0%}" if share else "none"
    yield Reason(capital(f"{', '.join(causes)}, {seen} of {name} is seen{outcome}"), where=_outlines(hiding))


def _of_woods(judged: Judgement, target: Standing) -> Iterator[Reason]:
    terrain, rules, length = target.terrain, judged.rules, Inches(float(judged.woods_length.item()))
    lengths = np.bincount(terrain.woods_prisms.owners[judged.passages.edge], judged.in_woods)
    crossed = [terrain.woods[number] for number in (lengths > _SLACK).nonzero()[0].tolist()]
    is_in_woods = judged.target.is_in_woods.item() and judged.seen.item()
    if is_in_woods:
        around = [piece for piece in terrain.at(target.centre) if piece.kind is PieceKind.WOODS]
        yield Reason(f"{target.unit.name} is in the {around[0].title}", where=tuple(p.area for p in around))
    if not crossed:
        return
    if not judged.seen.item():
        outcome = Phrase(", and ", Inches(rules.woods_block), " blocks sight")
    elif judged.woods.item():
        outcome = ""
    else:
        outcome = Phrase(", all within ", Inches(rules.woods_near), " of the attacker: no modifier")
    yield Reason(
        Phrase("The line crosses ", length, f" of {_named(crossed)}", outcome), where=_outlines(crossed)
    )
