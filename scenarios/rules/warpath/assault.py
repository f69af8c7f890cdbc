"""Whether a sprint reaches an assault, the fire that it draws from a unit on overwatch, and who then strikes."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from ....geometry.table.paths import Way
from ....geometry.table.shapes import Body
from ...model.lengths import inches
from ...model.table_unit import Fire, Place, TableUnit, TableWeapon, Token
from ..reason import Reason, counted
from .battlefield import TOUCHING, Base, Battlefield, battlefield, bodies_of, footprint
from .dice import Rolls
from .movement import Mover, Route
from .shooting import Attack, rolls_against
from .sight import Sights, hidden_reason

_BACK = 0.2  # inches by which a base that finds its place taken looks further back
_BARE_HANDS = TableWeapon.model_construct(name="Assault", range=0)


class Assault:
    def __init__(self, field: Battlefield, unit: TableUnit, target: TableUnit) -> None:
        self.field, self.unit, self.target = field, unit, target
        self._mover = mover = Mover(field, unit, assaulting=target)
        self.gap = field.gap(unit, target)
        self.routes: list[Route] = (
            [mover.charge(base) for base in mover.bases] if self.gap <= mover.horizon else []
        )
        self._sprints = [r.by_token[Token.SPRINT] for r in self.routes if Token.SPRINT in r.by_token]
        self.ways = [] if target.hidden else self._sprints

    @property
    def reaches(self) -> bool:
        return bool(self.ways)

    @property
    def reasons(self) -> list[Reason]:
        if not self.target.hidden:
            return self._reasons_in_the_open()
        would = "a sprint reaches it" if self._sprints else "a sprint still does not reach it"
        revealed = Reason(f"Once it is revealed, {would}")
        return [hidden_reason(self.target), revealed, *self._reasons_in_the_open()]

    def _reasons_in_the_open(self) -> list[Reason]:
        if self.unit.pinned:
            return [Reason("A pinned unit cannot sprint")]
        if self._sprints:
            shortest = inches(min(way.length for way in self._sprints))
            bases = f"{counted(len(self._sprints), 'base')} of {len(self.unit.bases)}"
            return [Reason(f"{bases} can make contact, the first in {shortest}")]
        if nearest := min(self.routes, key=lambda route: route.length or float("inf"), default=None):
            return nearest.reasons
        return [Reason(f"It is {inches(self.gap)} away, and a sprint is {inches(self._mover.speed[1])}")]

    @cached_property
    def arrived(self) -> TableUnit:
        """The unit after its sprint: each base in contact, or as near as it gets."""
        speed, places = self._mover.speed, list(self.unit.bases)
        near = self.field.units_near(
            footprint(bodies_of(self.unit, self.field.rules)), self._mover.horizon + 1
        )
        taken = [b.body for other in near if other.name != self.unit.name for b in self.field.bases(other)]
        taken += dict.fromkeys(base.outline for base in self.field.bases(self.target))
        routes = self.routes
        if not all(route.shortest for route in routes):  # the rear bases must follow too
            further = Mover(
                self.field, self.unit, self.target, 2 * self._mover.horizon + self.field.rules.movement.spread
            )
            routes = [
                r if r.shortest else further.charge(b) for r, b in zip(routes, further.bases, strict=True)
            ]
        for number in sorted(range(len(places)), key=lambda number: routes[number].length or math.inf):
            route = routes[number]
            capped = route.length is not None and route.length <= speed[1]  # by difficult terrain
            if way := route.by_token.get(Token.SPRINT) or (
                route.shortest and route.shortest.cut(speed[not capped])
            ):
                places[number] = self._last_free(way, places[number], taken)
            taken.append(self._body(places[number]))
        return self.unit.but(bases=tuple(places))

    def _body(self, place: Place) -> Body:
        return bodies_of(self.unit.but(bases=(place,)), self.field.rules)[0]

    def _last_free(self, way: Way, start: Place, taken: list[Body]) -> Place:
        """As far along a way as a base can stand without overlapping another, or stopping in a building."""

        def place(length: float) -> Place:
            x, y = way.cut(length).points[-1]
            return Place(round(x, 3), round(y, 3), start.angle)

        def is_free(length: float) -> bool:
            body = self._body(place(length))
            near = (other for other in taken if abs(body.centre - other.centre) < body.extent + other.extent)
            if any(body.overlaps(other, 0.9 * TOUCHING) for other in near):
                return False
            return self.field.point(place(length)[:2]).building is None

        free = next((length for length in np.arange(way.length, 0, -_BACK).tolist() if is_free(length)), None)
        if free is None:
            return start
        finer = np.arange(min(free + _BACK, way.length), free, -TOUCHING / 2).tolist()
        return place(next(filter(is_free, finer), free))

    @cached_property
    def reaction(self) -> Attack | None:
        """The target's fire at the attacker after its move, if it has an overwatch token."""
        if not self.reaches or self.target.token is not Token.OVERWATCH or self.field.fighting(self.target):
            return None
        scenario = self.field.scenario
        after = (
            battlefield(scenario.with_unit(self.unit.name, self.arrived))
            if scenario.find(self.unit.name)
            else self.field
        )
        weapons = [
            w for w in self.target.weapons if not (w.has("blast") or w.min_range or w.has("indirect-only"))
        ]
        return Attack(
            Sights(after, after.bases(self.target), after.bases(self.arrived)), weapons, reacting=True
        )


def strikers(field: Battlefield, unit: TableUnit, enemy: TableUnit) -> list[Base]:
    """The bases in contact, and those within a link of them."""
    bases, link = field.bases(unit), field.rules.movement.link
    touching = [base for base in bases if any(base.gap(other) < TOUCHING for other in field.bases(enemy))]
    return [base for base in bases if any(base.gap(other) <= link + 1e-3 for other in touching)]


def melee_rolls(field: Battlefield, unit: TableUnit, enemy: TableUnit) -> Rolls:
    """It hits on its assault figure, whatever the cover; damage and saves are as in shooting."""
    rolls, *_ = rolls_against(field.rules, unit, _BARE_HANDS, field.bases(enemy), Fire.DIRECT, cover=False)
    needs = (unit.assault or unit.shoot) - field.rules.shooting.pinned * unit.pinned
    return replace(rolls, hit=max(2, min(8, needs)))
