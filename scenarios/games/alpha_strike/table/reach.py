"""What every kind of move on a table shares: where it may end, and how the unit arrives."""

import cmath
import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

import numpy as np

from .....geometry.arrays import Flags
from .....geometry.table.cheapest import TooIntricate
from .....geometry.table.shapes import NOTHING, Numbers, Point, Shape, area_of, tidy, tidy_angle, union
from ....maps.table.terrain import WALL_KINDS, Piece
from ....model.errors import ScenarioError
from ....model.lengths import Inches, Phrase
from ....model.reason import LazyReasons, Reason
from ..rule_set import AlphaStrikeRules
from ..rules.battlefield import TOUCHING, Reach, Route
from ..rules.condition import condition
from ..unit import Mode, TableUnit
from .standing import Standing, disc
from .terrain import Survey

SLACK = 0.005  # inches by which a move may be too long
_SAMPLES = 10  # from the start to the end of a straight move


def heading_of(step: complex) -> float:
    """In degrees clockwise from north."""
    return math.degrees(cmath.phase(step * 1j)) % 360


def misplacement(standing: Standing, others: Iterable[Standing]) -> Reason | None:
    """Why a unit cannot be where it stands."""
    (x, y), (width, depth) = tidy(standing.centre), standing.terrain.size
    if not (0 <= x <= width and 0 <= y <= depth):
        return Reason("That is off the table")
    if other := next((other for other in others if standing.gap(other) < -TOUCHING), None):
        return Reason(f"Its base overlaps that of {other.unit.name}", where=(other.shape,))
    if standing.going.closed(standing.survey, standing.foot).item():
        text, pieces = standing.going.refusal(standing.terrain.at(standing.centre))
        return Reason(text, where=tuple(piece.area for piece in pieces))
    if standing.going.is_too_high(standing.elevation):
        return Reason(Phrase("A WiGE flies no higher than ", Inches(standing.going.usual_elevation)))
    if standing.going.cannot_stop(standing.survey, standing.elevation).item():
        walls = [piece for piece in standing.terrain.at(standing.centre) if piece.kind in WALL_KINDS]
        return Reason(f"The {walls[0].title} is too narrow to stand on", where=(walls[0].area,))
    return None


class TableReach(Reach[TableUnit, Point]):
    def __init__(
        self, mover: Standing, mode: Mode, others: Sequence[Standing], rules: AlphaStrikeRules
    ) -> None:
        self.mover, self.mode, self._others, self._rules = mover, mode, others, rules
        self._condition = condition(mover.unit, rules)
        self.allowance = self._condition.allowance(mode)
        self._centres = np.array([other.centre for other in others], complex)
        self._apart = np.array([other.radius + mover.radius for other in others])

    @property
    def furthest(self) -> float:
        """That the centre could get from where it is."""
        return self.allowance

    def is_changed_by(self, piece: Piece) -> bool:
        """Whether a piece that is added or taken away can change the area, or any route that is allowed."""
        # A piece under an enemy changes its height, and so whom it blocks.
        return piece.area.distance(self.mover.shape) <= self.furthest + self._apart.max(initial=0)

    def prepare(self) -> None:
        """Searches the whole table now, so that no later route has to."""

    @cached_property
    def area(self) -> Shape:
        """Where the centre can end."""
        if not self.furthest:
            return NOTHING
        near = np.abs(self._centres - self.mover.centre) < self.furthest + self._apart
        bases = map(disc, self._centres[near].tolist(), self._apart[near].tolist())
        with self._within_limits():
            return area_of(self._area().difference(union(bases)))

    @abstractmethod
    def _area(self) -> Shape:
        """Before the bases of other units are taken out."""

    @abstractmethod
    def _ends_among(self, places: Numbers) -> list[TableUnit]: ...

    def ends(self, step: float = 0) -> Sequence[TableUnit]:
        """The first is the unit where it stands, unless it cannot reach a chosen elevation there."""
        step = step or max(1.0, self.furthest / _SAMPLES)
        side = np.arange(-(count := math.ceil(self.furthest / step)), count + 1)
        offsets = (step * (side + 1j * side[:, None])).ravel()
        places = (
            self.mover.centre + offsets[(offsets != 0) & (np.abs(offsets) <= self.furthest + SLACK)]
        ).round(3)
        width, depth = self.mover.terrain.size
        on_table = (places.real >= 0) & (places.real <= width) & (places.imag >= 0) & (places.imag <= depth)
        places = places[on_table & self._are_free(places)]
        stay = self._in_place()
        with self._within_limits():
            return [*[stay.end] * stay.allowed, *(self._ends_among(places) if len(places) else ())]

    @contextmanager
    def _within_limits(self) -> Iterator[None]:
        try:
            yield
        except TooIntricate:
            where = f"the terrain round {self.mover.unit.name}"
            raise ScenarioError(
                f"{where} has too many edges to work out its reach; use fewer or simpler pieces"
            ) from None

    def _in_place(self) -> Route[TableUnit]:
        here = self.mover.centre.real, self.mover.centre.imag
        return Route(0, True, (here, here), 0, self.mover.unit.replace(moved=self._still), ())

    def _cannot_stop(self, survey: Survey) -> Flags:
        return self.mover.going.cannot_stop(survey, self.mover.elevation)

    @property
    def _still(self) -> Mode:
        return self._condition.mode(Mode.STANDSTILL)

    def _are_free(self, places: Numbers) -> Flags:
        """Whether it may stop there. A way can end on the very edge of what is closed."""
        is_closed = self._cannot_stop(self.mover.terrain.survey(places))
        return ~is_closed & (np.abs(places[:, None] - self._centres) >= self._apart - TOUCHING).all(axis=1)

    def _arrival(self, place: complex, last: complex, moved: Mode, elevation: float | None) -> TableUnit:
        unit = self.mover.unit
        facing = tidy_angle(heading_of(place - last)) if abs(place - last) > SLACK else unit.facing
        if abs(place - self.mover.centre) < self._rules.modes.standstill - 1e-9 and moved is not Mode.JUMP:
            moved = self._still
        return unit.replace(at=(place.real, place.imag), facing=facing, moved=moved, elevation=elevation)

    def _misplacement(self, end: TableUnit) -> Reason | None:
        return misplacement(Standing.of(end, self.mover.terrain, self._rules.table), self._others)

    @property
    def _end_elevation(self) -> float | None:
        """As a unit gives it, where the way there does not decide it."""
        return self.mover.unit.elevation

    def _no_way(self, to: Point, explain: Callable[[], Iterable[Reason]]) -> Route[TableUnit]:
        """Its points are the straight line."""
        start, goal = self.mover.centre, complex(*to)
        end = self._arrival(goal, start, self.mode, self._end_elevation)

        def reasons() -> Iterable[Reason]:
            return [fault] if (fault := self._misplacement(end)) else explain()

        return Route(
            None, False, ((start.real, start.imag), to), abs(goal - start), end, LazyReasons(reasons)
        )

    def _too_far(self, cost: float) -> Reason:
        if not self.allowance:
            cause = "It cannot move" if self._condition.is_immobile else f"It has no {self.mode} move"
            return Reason("A standstill is too short for that" if self.mode is Mode.STANDSTILL else cause)
        excess = Inches(cost - self.allowance, limit=0)
        return Reason(Phrase("That is ", excess, " more than its ", Inches(self.allowance)))
