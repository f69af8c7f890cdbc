"""Sight between bases, and between units."""

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cached_property
from typing import NamedTuple

import shapely

from .....geometry.table.shapes import Body, Point, Shape
from .....geometry.table.sight import Grade, Look, Screen, corridor
from ....analysis.progress import checkpoint
from ....maps.table.terrain import PieceKind
from ....model.cache import by_identity, cached
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, capital
from ..rule_set import SightRules
from ..unit import WarpathUnit
from .battlefield import TOUCHING, Base, Battlefield, Ground, footprint

# Bodies and shapes are kept from one frame of a drag to the next, so pairs that did not change cost nothing.
_look, _corridor = cached(8192)(Look), cached(8192)(corridor)
Pair = tuple[Base, Base]  # one that looks, and one that is looked at


class Effect(IntEnum):
    NONE = auto()
    OBSCURES = auto()
    DEEP = auto()  # obscures, and stops a line that runs far enough through it
    STOPS = auto()


class Obstacle(NamedTuple):
    name: str
    area: Shape
    height: float
    ground: Ground | None = None
    unit: WarpathUnit | None = None

    @property
    def kind(self) -> PieceKind | None:
        return self.ground.piece.kind if self.ground else None

    def effect(self, higher_end: float, rules: SightRules) -> Effect:
        if not self.height or self.height <= higher_end - rules.overlook:
            return Effect.NONE
        if self.height < higher_end:
            return Effect.OBSCURES
        return Effect.DEEP if self.kind is PieceKind.WOODS else Effect.STOPS

    def is_own(self, end: Base) -> bool:
        """An end's own unit, and the piece that it stands in, are no obstacle to it."""
        if self.ground:
            return self.ground in end.within and self.ground.can_be_stood_in
        if end.unit is None:
            return self.area.intersects(end.body.core)
        return self.unit is not None and self.unit.name == end.unit.name

    def obscuring(self, eye: Base) -> Shape | None:
        """The part that obscures a shooter's lines. One that touches a low wall or the edge of its woods looks past."""
        kind, body = self.kind, eye.body
        if kind is PieceKind.LOW_WALL and body.gap(Body(self.area)) < TOUCHING:
            return None
        in_woods = kind is PieceKind.WOODS and self.ground in eye.within
        if in_woods and body.gap(Body(self.area.boundary)) < TOUCHING:
            return self.area.difference(body.grown(4 * TOUCHING))
        return self.area


class Obstacles:
    def __init__(self, field: Battlefield) -> None:
        raised = (ground for ground in field.grounds if ground.height)
        self.all = [Obstacle(f"the {g.piece.title}", g.area, g.height, ground=g) for g in raised]
        for unit in field.scenario.present():
            if (standing := field.standing(unit)).outdoors:
                self.all.append(Obstacle(unit.name, standing.footprint, standing.height, unit=unit))
        self._tree = shapely.STRtree([obstacle.area for obstacle in self.all])

    def near(self, shape: Shape) -> list[Obstacle]:
        """With room to spare, since a round base's outline is drawn just inside it."""
        return [self.all[number] for number in sorted(self._tree.query(shape, "dwithin", 0.25).tolist())]


obstacles = by_identity(Obstacles)


class BaseSight:
    """From one base to another. `near` holds at least all that may stand between them."""

    def __init__(self, field: Battlefield, eye: Base, target: Base, near: Sequence[Obstacle]) -> None:
        self.eye, self.target, self._rules = eye, target, field.rules.sight
        higher = max(eye.height, target.height)
        self._between = [
            (obstacle, effect)
            for obstacle in near
            if (effect := obstacle.effect(higher, self._rules)) is not Effect.NONE
            and not (obstacle.is_own(eye) or obstacle.is_own(target))
            and obstacle.area.intersects(_corridor(eye.outline, target.outline))
        ]
        solid = tuple(o.area for o, effect in self._between if effect is Effect.STOPS)
        deep = tuple(o.area for o, effect in self._between if effect is Effect.DEEP)
        obscuring = (o.obscuring(eye) for o, effect in self._between if effect is not Effect.STOPS)
        screen = Screen(solid, deep, tuple(filter(None, obscuring)), self._rules.woods_depth)
        self._look = _look(eye.outline, target.outline, screen)

    @property
    def is_seen(self) -> bool:
        return self._look.is_seen

    @property
    def is_clear(self) -> bool:
        return not self.target.cover and self._look.is_clear

    @property
    def grade(self) -> Grade:
        return Grade.BLOCKED if not self.is_seen else Grade.CLEAR if self.is_clear else Grade.COVER

    @property
    def line(self) -> tuple[Point, Point] | None:
        """One that sees."""
        return self._look.line

    @property
    def reasons(self) -> list[Reason]:
        reasons = []
        if self._look.grade is not Grade.CLEAR:
            for obstacle, effect in self._in_the_way():
                does = "obscures" if effect is not Effect.STOPS else "hides part of the target"
                if self.grade is Grade.BLOCKED:
                    depth = Inches(self._rules.woods_depth)
                    deep = Phrase("stops lines that run over ", depth, " through woods")
                    does = deep if effect is Effect.DEEP else "blocks"
                text = Phrase(f"{capital(obstacle.name)}, height {obstacle.height:g}, ", does)
                reasons.append(Reason(text, None, (obstacle.area,)))
        if self.grade is Grade.COVER and (cover := self.target.cover):
            reasons.append(Reason(f"The target is in the {cover.piece.title}", None, (cover.area,)))
        return reasons

    def _in_the_way(self) -> list[tuple[Obstacle, Effect]]:
        if self.line is None:
            return [(obstacle, effect) for obstacle, effect in self._between if effect is not Effect.OBSCURES]
        cone = corridor(Body.disc(self.line[0], 0), self.target.outline)
        met = [(o, e) for o, e in self._between if (part := o.obscuring(self.eye)) and part.intersects(cone)]
        return met or self._between


def hidden_reason(target: WarpathUnit) -> Reason:
    return Reason(f"{target.name} is hidden, and cannot be shot at or assaulted until it is revealed")


class Sight(NamedTuple):
    """The best that any base of one unit has of any base of another."""

    sight: str  # clear, cover or blocked
    distance: float
    line: tuple[Point, Point] | None
    reasons: list[Reason]


class Sights:
    """Between the bases of two units, each pair worked out when it is first asked for."""

    def __init__(self, field: Battlefield, eyes: tuple[Base, ...], targets: tuple[Base, ...]) -> None:
        self.field, self.eyes, self.targets = field, eyes, targets
        self._known: dict[Pair, BaseSight] = {}

    @classmethod
    def between(cls, field: Battlefield, unit: WarpathUnit, target: WarpathUnit) -> "Sights":
        return cls(field, field.bases(unit), field.bases(target))

    @cached_property
    def _near(self) -> list[Obstacle]:
        ends = (footprint(tuple(base.outline for base in bases)) for bases in (self.eyes, self.targets))
        near = obstacles(self.field).near(shapely.convex_hull(shapely.geometrycollections(list(ends))))
        return [
            each
            for each in near
            if not any(all(map(each.is_own, bases)) for bases in (self.eyes, self.targets))
        ]

    def __getitem__(self, pair: Pair) -> BaseSight:
        checkpoint()
        if pair not in self._known:
            self._known[pair] = BaseSight(self.field, *pair, self._near)
        return self._known[pair]

    @cached_property
    def gaps(self) -> dict[Pair, float]:
        return {(eye, target): eye.gap(target) for eye in self.eyes for target in self.targets}

    @property
    def any_seen(self) -> bool:
        return any(self[pair].is_seen for pair in self.gaps)

    @cached_property
    def best(self) -> BaseSight:
        """Of the best, the nearest."""
        pairs = sorted(self.gaps, key=self.gaps.__getitem__)
        clear = (pair for pair in pairs if not pair[1].cover and self[pair].is_clear)
        seen = (pair for pair in pairs if self[pair].is_seen)
        return self[next(clear, None) or next(seen, pairs[0])]

    @cached_property
    def verdict(self) -> Sight:
        reasons, target = self.best.reasons, self.targets[0].unit
        if target and target.hidden:
            reasons = [hidden_reason(target), *reasons]
        return Sight(self.best.grade.name.lower(), min(self.gaps.values()), self.best.line, reasons)
