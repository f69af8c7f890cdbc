"""True sight between models, and between units."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ....geometry.table.shapes import Point, Shape
from ....geometry.table.sight import Grade, corridor
from ....geometry.table.true_sight import TrueLook
from ...analysis.progress import checkpoint
from ...model.reason import Reason, capital
from .battlefield import Battlefield, Stand


class ModelSight:
    def __init__(self, field: Battlefield, eye: Stand, target: Stand) -> None:
        self.eye, self.target = eye, target
        near = field.obstacles_in(corridor(eye.body, target.body))
        self._between = [each for each in near if not (each.is_own(eye) or each.is_own(target))]
        self._look = TrueLook(eye.model, target.model, [each.prism for each in self._between])

    @property
    def line(self) -> tuple[Point, Point] | None:
        return self._look.line

    @property
    def grade(self) -> Grade:
        """A model that stands in an area, such as woods, is partly hidden by it."""
        return Grade.COVER if self.target.within and self.line else self._look.grade

    @property
    def reasons(self) -> list[Reason]:
        if self.grade is Grade.CLEAR:
            return []
        places, does = dict[str, tuple[Shape, ...]](), "hides part of the target" if self.line else "blocks"
        for each in (each for each in self._between if each.prism in self._look.causes):
            floor = round(each.prism.top - each.height, 2)
            standing = f", standing {floor:g} above the table" if floor else ""
            text = f"{capital(each.title)}, height {round(each.height, 2):g}{standing}, {does}"
            places[text] = (*places.get(text, ()), each.prism.area)
        for ground in self.target.within if self.line else ():
            places[f"The target is in the {ground.piece.title}"] = (ground.area,)
        return [Reason(text, None, where) for text, where in places.items()]


class Sight(NamedTuple):
    """The best that any model of one unit has of any model of another."""

    sight: str  # clear, cover or blocked
    distance: float
    line: tuple[Point, Point] | None
    reasons: list[Reason]
    seen: int  # of the target's models, in part or whole
    whole: int
    seeing: int  # of the unit's own models


class Sights:
    """Each pair is worked out when it is first asked for."""

    def __init__(self, field: Battlefield, eyes: Sequence[Stand], targets: Sequence[Stand]) -> None:
        self._field, self.eyes, self.targets = field, eyes, targets
        self._known: dict[tuple[Stand, Stand], ModelSight] = {}

    def _between(self, eye: Stand, target: Stand) -> ModelSight:
        checkpoint()
        if (eye, target) not in self._known:
            self._known[eye, target] = ModelSight(self._field, eye, target)
        return self._known[eye, target]

    def _best_of(self, target: Stand) -> ModelSight:
        """Of the best, the nearest."""
        eyes = sorted(self.eyes, key=lambda eye: eye.body.gap(target.body))
        most, best = Grade.COVER if target.within else Grade.CLEAR, self._between(eyes[0], target)
        for eye in eyes[1:]:
            if best.grade >= most:
                break
            best = max(best, self._between(eye, target), key=lambda sight: sight.grade)
        return best

    @cached_property
    def by_target(self) -> list[ModelSight]:
        return list(map(self._best_of, self.targets))

    @cached_property
    def best(self) -> ModelSight:
        return min(self.by_target, key=lambda sight: (-sight.grade, sight.eye.body.gap(sight.target.body)))

    @cached_property
    def verdict(self) -> Sight:
        seen = [sight.target for sight in self.by_target if sight.line]
        whole = sum(sight.grade is Grade.CLEAR for sight in self.by_target)
        seeing = sum(any(self._between(eye, target).line for target in seen) for eye in self.eyes)
        distance = min(eye.body.gap(target.body) for eye in self.eyes for target in self.targets)
        best = self.best
        return Sight(best.grade.name.lower(), distance, best.line, best.reasons, len(seen), whole, seeing)
