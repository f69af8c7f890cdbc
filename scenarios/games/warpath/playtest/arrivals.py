"""Brings units on: deployment before the first round, and reinforcements."""

from abc import ABC
from collections.abc import Sequence
from functools import partial
from itertools import product, zip_longest

from .....geometry.table.shapes import tidy
from ....maps.table.marching import middle_of
from ....model.lengths import Phrase, coordinates
from ....playtest.prompts import Action, Choosing, Continue, Script
from ....playtest.referee import Phase
from ..deployment import zone_of
from ..rules.battlefield import TOUCHING, battlefield
from ..rules.placing import enemy_too_near
from ..scenario import WarpathScenario
from .deploying import Deploy, DeployAll, Deploying, Wait
from .fire import FireReferee
from .prompts import GoFirst


class ArrivalReferee(FireReferee, ABC):
    @classmethod
    def why_unplayable(cls, setup: WarpathScenario) -> str:
        for side in setup.sides:
            waiting = next((unit for unit in side.units if not unit.is_placed), None)
            if waiting and zone_of(setup, side.name).is_empty:
                lack = f"{side.name} has no deployment zone on the table in which to deploy {waiting.name}"
                return f"{lack}; add a zone for it on the Plan page, or place its units"
        return ""

    def _to_deploy(self) -> list[str]:
        return [unit.name for unit in self.position.units() if self._is_due(unit) and not unit.is_placed]

    def _sides_of(self, names: Sequence[str]) -> list[int]:
        return sorted({self.setup.side_of(name) or 0 for name in names})

    def _first_chosen(self, order: list[int], sides: Sequence[int], what: str) -> Script[list[int]]:
        """The side at the head of `order` chooses which of some sides goes first, if there is a choice."""
        names = [self._name(side) for side in order if side in sides]
        if len(names) < 2:
            return order
        winner = self._name(order[0])
        labels: dict[Action, str] = {GoFirst(name): f"{name} first" for name in names}
        chosen: GoFirst = yield Choosing(order[0], f"{winner}: choose who {what}.", labels)
        self._say(f"{winner} chooses {chosen.side} first.")
        first = order.index(self.setup.side_named(chosen.side))
        return [*order[first:], *order[:first]]

    def _deployment(self) -> Script[None]:
        if not (sides := self._sides_of(self._to_deploy())):
            return
        self._begin(Phase.DEPLOYMENT)
        if len(sides) > 1:
            yield Choosing(None, "The armies are to be deployed.", {Continue(): "Roll off"})
        order = (yield from self._initiative(sides, "Roll-off"))[::-1]
        if len(order) > 1:
            self._say(f"{self._name(order[0])} wins the roll-off.")
        yield from self._deploy_in_turn((yield from self._first_chosen(order, sides, "deploys first")))

    def _in_turn(self, names: Sequence[str], order: Sequence[int]) -> tuple[str, ...]:
        """One unit of each side, and then another."""
        lists = ([name for name in names if self.setup.side_of(name) == side] for side in order)
        return tuple(name for turn in zip_longest(*lists) for name in turn if name is not None)

    def _deploy_in_turn(self, order: Sequence[int]) -> Script[None]:
        waiting = self._to_deploy()
        while queue := self._in_turn(waiting, order):
            side = self.setup.side_of(queue[0]) or 0
            own = tuple(name for name in queue if self.setup.side_of(name) == side)
            reasons = {unit.name: f"{unit.name} is on the table already." for unit in self.in_play()}
            reasons |= dict.fromkeys(waiting, f"It is the turn of {self._name(side)}.")
            kind, text = partial(Deploying, waiting=queue), f"{self._name(side)}: deploy a unit."
            action: Deploy | DeployAll | Wait = yield from self._ask(kind, side, text, own, reasons)
            for each in action.units if isinstance(action, DeployAll) else [action]:
                waiting.remove(each.unit)
                self._bring_on(each)
                following = order.index(self.setup.side_of(each.unit) or 0) + 1
                order = [*order[following:], *order[:following]]

    def _bring_on(self, action: Deploy | Wait) -> None:
        if isinstance(action, Wait):
            self._say(f"{action.unit} has no room to come on, and waits.", action.unit)
            return
        self._put(unit := action.done(self.position).unit(action.unit))
        x, y = tidy(middle_of(unit))
        verb = f"{'deploys' if self.round == 1 else 'arrives'}{', hidden,' if unit.hidden else ''}"
        self._say(Phrase(f"{unit.name} {verb} at ", coordinates((round(x, 1), round(y, 1))), "."), unit.name)

    def _reinforce(self) -> Script[None]:
        """Those that have places of their own come first. The rest are deployed in turn, with no roll-off."""
        for unit in [unit for unit in self.position.units() if self._is_due(unit) and unit.is_placed]:
            field = battlefield(self.position)
            others = [base for other in self.in_play() for base in field.bases(other)]
            crowded = any(
                a.body.overlaps(b.body, TOUCHING) or (a.building and a.building is b.building)
                for a, b in product(field.bases(unit), others)
            )
            if crowded or enemy_too_near(field, unit):
                self._bring_on(Wait(unit.name))
            else:
                self._put(unit.replace(arrives=1))
                self._say(f"{unit.name} arrives.", unit.name)
        if self.round > 1:  # the first has had its deployment
            yield from self._deploy_in_turn(self._sides_of(self._to_deploy()))
