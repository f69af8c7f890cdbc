"""Whether a sprint reaches an assault, and the fire that it draws from a unit on overwatch."""

from functools import cached_property

from ...model.lengths import inches
from ...model.table_unit import Place, TableUnit, Token
from ..reason import Reason, counted
from .battlefield import Battlefield, battlefield
from .movement import Mover, Route
from .shooting import Attack
from .sight import Sights


class Assault:
    def __init__(self, field: Battlefield, unit: TableUnit, target: TableUnit) -> None:
        self.field, self.unit, self.target = field, unit, target
        self._mover = mover = Mover(field, unit, assaulting=target)
        self.gap = field.gap(unit, target)
        self.routes: list[Route] = (
            [mover.charge(base) for base in mover.bases] if self.gap <= mover.horizon else []
        )
        self.ways = [route.by_token[Token.SPRINT] for route in self.routes if Token.SPRINT in route.by_token]

    @property
    def reaches(self) -> bool:
        return bool(self.ways)

    @property
    def reasons(self) -> list[Reason]:
        if self.unit.pinned:
            return [Reason("A pinned unit cannot sprint")]
        if self.ways:
            shortest = inches(min(way.length for way in self.ways))
            return [
                Reason(
                    f"{counted(len(self.ways), 'base')} of {len(self.unit.bases)} can make contact, the first in {shortest}"
                )
            ]
        if nearest := min(self.routes, key=lambda route: route.length or float("inf"), default=None):
            return nearest.reasons
        return [Reason(f"It is {inches(self.gap)} away, and a sprint is {inches(self._mover.speed[1])}")]

    @cached_property
    def arrived(self) -> TableUnit:
        """The unit after its sprint: each base in contact, or as near as it gets."""
        places = []
        for place, route in zip(self.unit.bases, self.routes, strict=True):
            way = route.by_token.get(Token.SPRINT) or (
                route.shortest
                and route.shortest.cut(
                    self._mover.speed[0 if route.length and route.length <= self._mover.speed[1] else 1]
                )
            )
            places.append(Place(*way.points[-1], place.angle) if way else place)
        return self.unit.but(bases=tuple(places))

    @cached_property
    def reaction(self) -> Attack | None:
        """The target's fire at the attacker after its move, if it has an overwatch token."""
        if not self.reaches or self.target.token is not Token.OVERWATCH:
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
