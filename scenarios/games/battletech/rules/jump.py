"""Jumping."""

from .....geometry.hex.lattice import Facing, Hex
from .....geometry.hex.lines import stroke
from .....geometry.hex.paths import direct_routes
from .....geometry.hex.plane import centre, facing_toward
from ....model.reason import Reason, capital, total
from ..rule_set import MotiveRules
from .reach import Mover, Reach
from .route import Step
from .steps import HexCost, footing, rolls_for


class JumpReach(Reach):
    def __init__(self, mover: Mover, going: MotiveRules, wading: bool) -> None:
        super().__init__(mover)
        unit, self._going = self.unit, going
        if wading and unit.torso_jets < self.mp:
            self.mp = unit.torso_jets
            self.notes.append(Reason(f"Only torso jets work in depth 1 water, which leaves {self.mp} MP"))
        self._ceiling = footing(self.scenario.map[unit.at], going, unit.elevation).height + self.mp
        self._before = direct_routes(unit.at, self.mp, self._clears)
        occupied = self._friends | self._enemies
        self.costs = {
            at: [mp] * 6
            for at in self._before
            if at not in occupied and not self._closed(at) and (mp := self._cost(at)) <= self.mp
        }

    def _footing(self, at: Hex) -> HexCost:
        return footing(self.scenario.map[at], self._going)

    def _top(self, at: Hex) -> int:
        found = self._footing(at)
        roof = found.terrain.building_height
        return max(found.height, found.terrain.level + roof) if roof else found.height

    def _clears(self, at: Hex) -> bool:
        return at in self.scenario.map and self._top(at) <= self._ceiling

    def _closed(self, at: Hex) -> str:
        return self._footing(at).barred or self._footing(at).closed

    def _landing(self, at: Hex) -> list[Reason]:
        paid = self.scenario.rules.movement.jump_pays_for
        return [
            Reason(capital(name), mp, (at,))
            for feature, name, mp in self._footing(at).costs
            if feature in paid
        ]

    def _cost(self, at: Hex) -> int:
        return max(1, self.unit.at.distance(at)) + total(self._landing(at))

    def _natural_facing(self, to: Hex) -> Facing:
        return self.unit.facing if to == self.unit.at else facing_toward(self.unit.at, centre(to))

    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]:
        over = stroke(self.unit.at, to)[1:-1]
        if not all(map(self._clears, over)):
            over, at = [], to
            while (at := self._before[at]) != self.unit.at:
                over.insert(0, at)
        steps = [Step("jump", at, facing, (Reason("One hex", 1, (at,)),)) for at in over]
        parts = (Reason("On the spot" if to == self.unit.at else "One hex", 1, (to,)), *self._landing(to))
        return [
            *steps,
            Step("jump", to, facing, parts, rolls_for(self._footing(to), self._going.rolls_running)),
        ], []

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        label, distance = self.scenario.map.label(to), self.unit.at.distance(to)
        if distance > self.mp:
            return [self._too_far(to, distance), *self.notes]
        if closed := self._closed(to):
            return [Reason(f"There is no landing in {label}: {closed}", None, (to,))]
        if not self._clears(to):
            return [
                Reason(
                    f"{label} is at level {self._top(to)}, and the jump clears level {self._ceiling}",
                    None,
                    (to,),
                )
            ]
        if to in self._before:
            return [
                Reason(f"{label} needs {self._cost(to)} MP, and the unit has {self.mp}", None, (to,)),
                *self._landing(to),
            ]
        direct = [
            at
            for at in self.unit.at.within(distance)
            if self.unit.at.distance(at) + at.distance(to) == distance
        ]
        high = tuple(at for at in direct if at in self.scenario.map and not self._clears(at))
        return [
            Reason(
                f"Every shortest way to {label} rises above level {self._ceiling} or leaves the map",
                None,
                high,
            )
        ]
