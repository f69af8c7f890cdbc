"""Proposes the few changes of skill or of unit that bring two forces to a wanted ratio."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.errors import ScenarioError
from ..model.reason import listed
from ..model.scenario import AnyScenario, U
from ..model.unit import Unit
from ..model.view import K
from .plans import CHANGE, MOST_HARSHNESS, Ints, Pick, Plans
from .recruiter import Offer, Recruiter
from .strength import EVEN
from .totals import side_total, team_of, team_total

_EACH = 3  # proposals of skills alone, and as many again that swap units
_MOST_TRIED = 400  # of the cheapest plans, among which different ones are looked for
_MORE_CHANGES = 1  # than the best proposal of its sort has

# How harsh a change is: the share by which the unit's worth changes, and these on top. All are in thousandths.
_SKILL_STEP, _SWAP, _OTHER_FAMILY, _WHOLE = 50, 200, 200, 1000


class Aim(NamedTuple):
    ratio: tuple[int, int] = 1, 1
    margin: float = EVEN  # the share by which either force may fall short of what the ratio gives it

    def is_met(self, first: int | Ints, second: int | Ints) -> NDArray[np.bool_]:
        first, second = first * self.ratio[1], second * self.ratio[0]
        return np.minimum(first, second) >= np.maximum(first, second) * (1 - self.margin) - 1e-6


class Change(NamedTuple):
    old: Unit
    new: Unit
    offer: Offer | None = None  # if it is a swap

    def __str__(self) -> str:
        amount = f"({(self.new.worth or 0) - (self.old.worth or 0):+,} {self.old.WORTH})"
        if self.offer:
            return f"Swap {self.old.name} for {self.offer.name} {amount}"
        skills = ((key, getattr(self.old, key), getattr(self.new, key)) for key in self.old.SKILLS)
        words = listed([f"{key} {new} instead of {old}" for key, old, new in skills if new != old])
        return f"Give {self.old.name} {words} {amount}"


@dataclass(frozen=True)
class Proposal(Generic[K]):
    changes: tuple[Change, ...]
    scenario: K  # with them made
    worths: tuple[int, int]
    cost: int


def proposals(scenario: K, sides: tuple[int, int], aim: Aim, recruiter: Recruiter) -> list[Proposal[K]]:
    """For the teams of two sides, the fewest and mildest changes first. Every side ends within its limit.

    Forces that need no change give one proposal, which has none. Forces that cannot be compared are an error.
    """
    teams = team_of(scenario, sides[0]), team_of(scenario, sides[1])
    _check(scenario, teams)
    search = _Search(scenario, teams, aim, recruiter)
    if search.works(()):
        return [Proposal((), scenario, search.worths, 0)]
    found = [*islice(search.proposals(with_swaps=False), _EACH)]
    found += islice(search.proposals(with_swaps=True), _EACH)
    return sorted(found, key=lambda proposal: proposal.cost)


def _check(scenario: AnyScenario, teams: Sequence[tuple[int, ...]]) -> None:
    if teams[0] == teams[1]:
        raise ScenarioError("these sides are on one team, so there is nothing to balance")
    for team in teams:
        if not team_total(scenario, team).count:
            raise ScenarioError(f"{scenario.sides[team[0]].name} has no units yet")
    if (both := team_total(scenario, (*teams[0], *teams[1]))).unvalued:
        raise ScenarioError(f"the forces cannot be balanced, because {both.lacking}")


class _Shelf:
    """The offers of one kind, as arrays."""

    def __init__(self, offers: list[Offer]) -> None:
        self.offers = offers
        self.worths, self.which = np.unique([each.worth for each in offers], return_inverse=True)
        self.sizes = np.array([each.size for each in offers], float)
        self._families: dict[str, list[int]] = {}
        for number, offer in enumerate(offers):
            self._families.setdefault(offer.family, []).append(number)

    def unlikeness(self, own: Offer) -> NDArray[np.float64]:
        """A design of half the worth is most like it at half the size. One of its own size would be a bad design."""
        fitting = own.size * self.worths[self.which] / max(own.worth, 1)
        harshness = _SWAP + _OTHER_FAMILY + _WHOLE * abs(self.sizes - fitting) / np.maximum(fitting, 1)
        harshness[self._families.get(own.family, [])] -= _OTHER_FAMILY
        return harshness


class _Options(Generic[U]):
    """What can be done with one unit: first its other crews, and then its swaps."""

    def __init__(self, unit: U, side: int, recruiter: Recruiter[U], shelves: dict[str, _Shelf]) -> None:
        self.unit, self.side = unit, side
        self.crews, self.offers = list(recruiter.retrained(unit)), list[Offer]()
        worths = np.array([each.worth for each in self.crews], np.int64)
        steps = [sum(abs(getattr(c, key) - getattr(unit, key)) for key in unit.SKILLS) for c in self.crews]
        harshness = _SKILL_STEP * np.array(steps, float)
        if (own := recruiter.as_offer(unit)) and (shelf := shelves.get(own.kind)):
            self.offers = shelf.offers
            worths = np.append(worths, np.array(recruiter.worths(unit, shelf.worths.tolist()))[shelf.which])
            harshness = np.append(harshness, shelf.unlikeness(own))
        self.amounts = worths - (unit.worth or 0)
        harshness += _WHOLE * abs(self.amounts) / max(unit.worth or 0, 1)
        self.costs = CHANGE + np.minimum(harshness, MOST_HARSHNESS).astype(np.int64)

    def allowed(self, with_swaps: bool) -> slice:
        return slice(None if with_swaps else len(self.crews))


class _Search(Generic[K]):
    def __init__(self, scenario: K, teams: Sequence[tuple[int, ...]], aim: Aim, recruiter: Recruiter) -> None:
        self._scenario, self._teams, self._aim, self._recruiter = scenario, teams, aim, recruiter
        self.worths = team_total(scenario, teams[0]).worth, team_total(scenario, teams[1]).worth
        totals = {side: side_total(scenario, side) for team in teams for side in team}
        self._room = {side: total.limit - total.worth for side, total in totals.items() if total.limit}
        kinds: dict[str, list[Offer]] = {}
        for offer in recruiter.offers:
            kinds.setdefault(offer.kind, []).append(offer)
        shelves = {kind: _Shelf(offers) for kind, offers in kinds.items()}
        self._options = [
            _Options(unit, side, recruiter, shelves) for side in totals for unit in scenario.sides[side].units
        ]

    def works(self, picks: Sequence[Pick]) -> bool:
        return bool(self._work(self._amounts(picks)))

    def _amounts(self, picks: Sequence[Pick]) -> dict[int, int | Ints]:
        amounts: dict[int, int | Ints] = {}
        for unit, option in picks:
            options = self._options[unit]
            amounts[options.side] = amounts.get(options.side, 0) + int(options.amounts[option])
        return amounts

    def _work(self, amounts: dict[int, int | Ints]) -> NDArray[np.bool_]:
        """Whether changes of these amounts, by side, meet the aim and the limits."""
        first, second = (
            worth + sum(amounts.get(side, 0) for side in team)
            for worth, team in zip(self.worths, self._teams, strict=True)
        )
        met = self._aim.is_met(first, second)
        for side, room in self._room.items():
            met = met & (amounts.get(side, 0) <= room)
        return met

    def proposals(self, with_swaps: bool) -> Iterator[Proposal[K]]:
        """The cheapest first. None has a change that it could do without, or changes all that an earlier one does."""
        earlier: list[set[int]] = []
        for cost, picks in self._plans(with_swaps):
            units = {unit for unit, _ in picks}
            if earlier and len(units) > len(earlier[0]) + _MORE_CHANGES:
                return
            swaps = any(option >= len(self._options[unit].crews) for unit, option in picks)
            if swaps != with_swaps or any(each <= units for each in earlier):
                continue
            if any(self.works(picks[:n] + picks[n + 1 :]) for n in range(len(picks))):
                continue
            if proposal := self._made(picks, cost):
                earlier.append(units)
                yield proposal

    def _plans(self, with_swaps: bool) -> Iterator[tuple[int, tuple[Pick, ...]]]:
        if with_swaps and not any(options.offers for options in self._options):
            return
        yield from sorted(self._single_changes(with_swaps))
        first, second = (self._plans_of(team, with_swaps) for team in self._teams)
        met = self._aim.is_met(self.worths[0] + first.amounts[:, None], self.worths[1] + second.amounts)
        own, others = np.nonzero(met)
        costs = first.costs[own] + second.costs[others]
        for each in np.argsort(costs, kind="stable")[:_MOST_TRIED].tolist():
            yield int(costs[each]), first.picks[own[each]] + second.picks[others[each]]

    def _single_changes(self, swaps: bool) -> Iterator[tuple[int, tuple[Pick, ...]]]:
        """The mildest few for each unit. Here every option is tried, however many there are."""
        for unit, options in enumerate(self._options):
            working = np.flatnonzero(self._work({options.side: options.amounts}))
            working = working[(working >= len(options.crews)) == swaps]
            for option in working[np.argsort(options.costs[working], kind="stable")[:_EACH]].tolist():
                yield int(options.costs[option]), ((unit, option),)

    def _plans_of(self, team: Sequence[int], with_swaps: bool) -> Plans:
        of_sides = []
        for side in team:
            plans = Plans.none()
            for unit, options in enumerate(self._options):
                if options.side == side:
                    allowed = options.allowed(with_swaps)
                    plans = plans.combined(
                        Plans.of_unit(unit, options.amounts[allowed], options.costs[allowed])
                    )
            of_sides.append(plans.at_most(self._room[side]) if side in self._room else plans)
        return reduce(Plans.combined, of_sides)

    def _made(self, picks: Sequence[Pick], cost: int) -> Proposal[K] | None:
        scenario, changes = self._scenario, []
        for unit, option in picks:
            options = self._options[unit]
            old, crews = options.unit, options.crews
            offer = options.offers[option - len(crews)] if option >= len(crews) else None
            new = self._recruiter.swapped(scenario, old, offer) if offer else crews[option]
            if new is None or new.worth != old.worth + options.amounts[option]:
                return None
            scenario = scenario.with_unit(old.name, new)
            changes.append(Change(old, new, offer))
        first, second = (team_total(scenario, team).worth for team in self._teams)
        return Proposal(tuple(changes), scenario, (first, second), cost)
