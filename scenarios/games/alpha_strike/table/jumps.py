"""A jump on a table: a straight line over anything that is low enough."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import shapely

from .....geometry.table.shadows import Rays, Walls, smoothed
from .....geometry.table.shapes import NOTHING, Numbers, Point, Shape, segments, union
from ....model.lengths import Inches, Phrase
from ....model.reason import LazyReasons, Reason, capital
from ..rules.battlefield import Route
from ..unit import Mode, TableUnit
from .courses import patchwork_of
from .reach import SLACK, TableReach
from .terrain import Block


class JumpReach(TableReach):
    @property
    def _ceiling(self) -> float:
        return self.allowance * self._rules.table.moves.jump_height

    @property
    def _is_grounded(self) -> bool:
        return not self.allowance or self.mover.stance.is_wading.item()

    @cached_property
    def _too_high(self) -> list[Block]:
        terrain, ceiling = self.mover.terrain, self.mover.foot + self._ceiling + 1e-9
        closed = [Block(f"the {p.title}", p.area, math.inf, p) for p in terrain.pieces if p.impassable]
        return closed + [block for block in terrain.solids if block.top > ceiling]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([block.shape for block in self._too_high])

    def _in_the_way(self, places: Numbers) -> list[list[int]]:
        """The numbers of the lines, and those of the blocks that they meet."""
        return self._tree.query(
            segments(np.full(len(places), self.mover.centre), places), "intersects"
        ).tolist()

    def route(self, to: Point) -> Route[TableUnit]:
        start, goal = self.mover.centre, complex(*to)
        if self._is_grounded:
            reason = Reason("A jump cannot start in water") if self.allowance else self._too_far(0)
            return self._no_way(to, lambda: [reason])
        if blocks := [self._too_high[number] for number in self._in_the_way(np.array([goal]))[1]]:
            return self._no_way(to, lambda: [self._of_height(max(blocks, key=lambda block: block.top))])
        end, length = self._arrival(goal, start, Mode.JUMP, self.mover.unit.elevation), abs(goal - start)
        if self._misplacement(end):
            return self._no_way(to, list)
        allowed = length <= self.allowance + SLACK

        def reasons() -> Iterator[Reason]:
            yield Reason(Phrase("A jump of ", Inches(length)))
            if not allowed:
                yield self._too_far(length)

        return Route(length, allowed, ((start.real, start.imag), to), length, end, LazyReasons(reasons))

    def _of_height(self, block: Block) -> Reason:
        if math.isinf(block.top):
            return Reason(f"{capital(block.title)} is impassable", where=(block.shape,))
        rise = Inches(block.top - self.mover.foot, limit=self._ceiling)
        text = Phrase(
            f"{capital(block.title)} is ", rise, " above it, and its jump clears ", Inches(self._ceiling)
        )
        return Reason(text, where=(block.shape,))

    def _area(self) -> Shape:
        if self._is_grounded:
            return NOTHING
        terrain, every = self.mover.terrain, np.ones(len(self._too_high), bool)
        rays = Rays(Walls([block.shape for block in self._too_high]), self.mover.centre, self.allowance)
        seen = union(smoothed([rays.star(rays.until(every, ~every))], 0.005))
        patchwork = patchwork_of(terrain, ())
        closed = patchwork.patches[self._cannot_stop(terrain.survey(patchwork.middles))]
        return seen.intersection(shapely.box(0, 0, *terrain.size)).difference(union(closed))

    def _ends_among(self, places: Numbers) -> list[TableUnit]:
        if self._is_grounded:
            return []
        mover = self.mover
        is_open = np.ones(len(places), bool)
        is_open[self._in_the_way(places)[0]] = False
        return [
            self._arrival(at, mover.centre, Mode.JUMP, mover.unit.elevation)
            for at in places[is_open].tolist()
        ]
