"""Whether a sprint reaches an assault, the fire that it draws from a unit on overwatch, and its odds."""

import copy
import math
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.table.paths import Way
from .....geometry.table.shapes import Body
from ....maps.table.bases import Place
from ....maps.table.terrain import PieceKind
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted
from ..scenario import bodies_of
from ..unit import Fire, Keyword, Token, WarpathUnit
from .assault_odds import TOO_MANY_CASES, AssaultOdds, assault_odds
from .battlefield import TOUCHING, Base, Battlefield, footprint
from .movement import Mover, Route
from .placing import faults
from .shooting import Attack, fire_modes
from .sight import Sights, hidden_reason

_BACK = 0.2  # inches by which a base that finds its place taken looks further back


class _Arrival(NamedTuple):
    unit: WarpathUnit
    in_contact: int  # bases
    orderly: bool  # no more is wrong with where it stands than before


def _end_of(way: Way, start: Place) -> Place:
    x, y = way.points[-1]
    return Place(round(x, 3), round(y, 3), start.angle)


def _in_contact(field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> list[Base]:
    others = field.bases(enemy)
    return [base for base in field.bases(unit) if any(base.gap(other) < TOUCHING for other in others)]


class Assault:
    def __init__(self, field: Battlefield, unit: WarpathUnit, target: WarpathUnit) -> None:
        self.field, self.unit, self.target = field, unit, target
        self._mover = mover = Mover(field, unit, assaulting=target)
        self.gap = field.gap(unit, target)
        self.is_near = self.gap <= mover.horizon  # enough to think of
        self.is_joined = self.gap < TOUCHING  # the two are in contact already
        self._route = cache(mover.charge)
        first = self._first()
        self.shortest = first and self._route(first).by_token[Token.SPRINT]  # into contact, of any base
        # The first usually finds room, and then the others need not be placed to know that contact is made.
        self._makes_contact = first is not None and (self._finds_room(first) or self._arrival.in_contact > 0)
        self.reaches = self._makes_contact and not target.hidden

    @property
    def _routes(self) -> list[Route]:
        return list(map(self._route, self._mover.bases)) if self.is_near else []

    def _first(self) -> Base | None:
        """The base with the shortest sprint into contact. One that stands further off than that is not tried."""
        enemy, ways = self.field.outlines(self.target), dict[Base, Way]()
        bases = self._mover.bases if self.is_near else ()
        gaps = {base: 0 if base.building else min(map(base.body.gap, enemy)) for base in bases}
        for base in sorted(gaps, key=gaps.__getitem__):
            is_beaten = any(way.length < gaps[base] - TOUCHING for way in ways.values())
            if not is_beaten and (way := self._route(base).by_token.get(Token.SPRINT)):
                ways[base] = way
        return min(ways, key=lambda base: (ways[base].length, base.number), default=None)

    def _finds_room(self, base: Base) -> bool:
        if not (way := self._mover.charge_clear_of(base, self._bystanders)):
            return False
        alone = self.unit.replace(bases=(_end_of(way, self.unit.bases[base.number]),))
        return bool(_in_contact(self.field, alone, self.target))

    def on(self, field: Battlefield) -> "Assault":
        """The same assault, on a field that differs only in pieces that do not bear on its moves."""
        if field is self.field:
            return self
        same = copy.copy(self)
        same.field = field
        for part in ("reaction", "odds"):  # since any piece may bear on sight
            vars(same).pop(part, None)
        return same

    @property
    def reasons(self) -> list[Reason]:
        if self.is_joined:
            return [Reason(f"{self.unit.name} is in contact with {self.target.name} already")]
        if not self.target.hidden:
            return self._reasons_in_the_open()
        would = "a sprint reaches it" if self._makes_contact else "a sprint still does not reach it"
        revealed = Reason(f"Once it is revealed, {would}")
        return [hidden_reason(self.target), revealed, *self._reasons_in_the_open()]

    def _reasons_in_the_open(self) -> list[Reason]:
        if self.unit.pinned:
            return [Reason("A pinned unit cannot sprint")]
        if self.shortest and self._makes_contact:
            shortest = Inches(self.shortest.length)
            bases = f"{counted(self._arrival.in_contact, 'base')} of {len(self.unit.bases)}"
            return [Reason(Phrase(f"{bases} can make contact, the first in ", shortest))]
        if self.shortest:
            return [Reason("There is no room to make contact")]
        if nearest := min(self._routes, key=lambda route: route.length or float("inf"), default=None):
            return nearest.reasons
        return [self._mover.too_far(self.gap)]

    @property
    def arrived(self) -> WarpathUnit:
        """The unit after its sprint: each base in contact, or as near as it gets."""
        return self._arrival.unit

    @cached_property
    def _arrival(self) -> _Arrival:
        """The best of a few orders in which the bases may pick their places."""
        routes = self._routes
        able = [number for number, route in enumerate(routes) if Token.SPRINT in route.by_token]
        able.sort(key=lambda number: routes[number].length or 0)
        tried = []
        # The furthest have least to spare, so they may do better to pick first. Or all may go straight ahead.
        for order in (able, able[::-1], []):
            arrival = self._fan_out(order)
            if arrival.orderly and arrival.in_contact >= len(able):
                return arrival
            tried.append(arrival)
        return max(tried, key=lambda each: (each.in_contact > 0, each.orderly, each.in_contact))

    def _fan_out(self, order: Sequence[int]) -> _Arrival:
        """Each of some bases in turn takes the nearest free place in contact, and the others close up behind."""
        places, taken, placed = list(self.unit.bases), list(self._bystanders), set[int]()
        for number in order:
            if way := self._mover.charge_clear_of(self._mover.bases[number], taken):
                places[number] = _end_of(way, places[number])
                placed.add(number)
                taken.append(self._body(places[number]))
        taken += dict.fromkeys(base.outline for base in self.field.bases(self.target))
        for number, way in self._approaches if len(placed) < len(places) else ():
            if number not in placed:
                places[number] = self._last_free(way, places[number], taken) if way else places[number]
                taken.append(self._body(places[number]))
        moved = self.unit.replace(bases=tuple(places))
        after = self._after(moved)
        known = len(list(faults(self.field, self.unit)))
        orderly = len(list(faults(after, moved))) <= known
        return _Arrival(moved, len(_in_contact(after, moved, self.target)), orderly)

    @cached_property
    def _bystanders(self) -> list[Body]:
        around = footprint(bodies_of(self.unit, self.field.rules))
        near = self.field.units_near(around, self._mover.horizon + 1)
        others = (other for other in near if other.name not in (self.unit.name, self.target.name))
        return [base.body for other in others for base in self.field.bases(other)]

    @cached_property
    def _approaches(self) -> list[tuple[int, Way | None]]:
        """For each base, nearest first: as much of its shortest way to the target as it can go."""
        speed, routes, approaches = self._mover.speed, self._routes, []
        if not all(route.shortest for route in routes):  # the rear bases must follow too
            horizon = 2 * self._mover.horizon + self.field.rules.movement.spread
            far = Mover(self.field, self.unit, self.target, horizon)
            both = zip(routes, far.bases, strict=True)
            routes = [route if route.shortest else far.charge(base) for route, base in both]
        for number, route in sorted(enumerate(routes), key=lambda each: each[1].length or math.inf):
            way = route.by_token.get(Token.SPRINT)
            if way is None and route.shortest:
                capped = route.shortest.length <= speed[1]  # by difficult terrain
                way = route.shortest.cut(speed[not capped])
            approaches.append((number, way))
        return approaches

    def _after(self, moved: WarpathUnit) -> Battlefield:
        scenario = self.field.scenario
        return Battlefield(scenario.with_unit(moved.name, moved)) if scenario.find(moved.name) else self.field

    def _body(self, place: Place) -> Body:
        return bodies_of(self.unit.replace(bases=(place,)), self.field.rules)[0]

    def _last_free(self, way: Way, start: Place, taken: list[Body]) -> Place:
        """As far along a way as a base can stand without overlapping another, or stopping in a building."""

        def place(length: float) -> Place:
            return _end_of(way.cut(length), start)

        def is_free(length: float) -> bool:
            body = self._body(place(length))
            near = (other for other in taken if abs(body.centre - other.centre) < body.extent + other.extent)
            if any(body.overlaps(other, 0.9 * TOUCHING) for other in near):
                return False
            centre = shapely.Point(place(length)[:2])
            return not any(ground.kind is PieceKind.BUILDING for ground in self.field.grounds_at(centre))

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
        after = self._after(self.arrived)
        guns = (weapon for weapon in self.target.weapons if not weapon.has(Keyword.BLAST))
        weapons = [gun for gun in guns if Fire.DIRECT in fire_modes(gun) and not gun.min_range]
        return Attack(Sights.between(after, self.target, self.arrived), weapons, reacting=True)

    @cached_property
    def odds(self) -> AssaultOdds | None:
        """Units that are in contact already fight where they stand."""
        if self.is_joined:
            return assault_odds(self.field, self.unit, self.target)
        if not self.reaches:
            return None
        after = self.reaction.sights.field if self.reaction else self._after(self.arrived)
        return assault_odds(after, self.arrived, self.target, self.reaction)

    @property
    def has_kept_odds(self) -> bool:
        """Whether `odds` costs nothing more."""
        return "odds" in vars(self) or not (self.reaches or self.is_joined)

    @property
    def odds_reasons(self) -> list[Reason]:
        return self.odds.reasons if self.odds else [TOO_MANY_CASES] if self.reaches else []
