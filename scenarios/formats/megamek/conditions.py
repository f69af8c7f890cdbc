"""Reads MegaMek's triggers as victory conditions, where they say what one of ours can."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, product
from math import prod
from string import ascii_uppercase

from ...games.battletech.scenario import BattleTechScenario
from ...maps.hex.places import HexObjective
from ...model.mission import MAX_PARTS, Condition, Goal
from ...model.plan import MAX_TURN
from ...model.victory import candidates
from .endings import OWN_KEY, Role
from .nodes import FAR, Node
from .writer import MAX_RADIUS

MAX_WAYS = 200  # in which one trigger can be met
_COUNTS = ("killedunit", "killedunits", "activeunits", "fledunits")


def kind_of(trigger: Node) -> str:
    """Empty for one that is turned round, which none of ours can be."""
    is_plain = trigger.is_mapping and "not" not in trigger["modify"].words()
    return trigger["type"].text("").strip().lower() if is_plain else ""


def role_of(node: Node) -> str:
    """Empty for anything that no export of ours has marked."""
    return node[OWN_KEY].text("") if OWN_KEY in node else ""


def _first_part(trigger: Node) -> Node:
    while parts := trigger["triggers"].items():
        trigger = parts[0]
    return trigger


def round_of(trigger: Node) -> int | None:
    if role_of(trigger) == Role.TURN:
        trigger = _first_part(trigger)
    is_timed = kind_of(trigger) in ("roundend", "round")
    return trigger["round"].whole(0, MAX_TURN, None) or None if is_timed else None


def is_at_start(trigger: Node) -> bool:
    kind = kind_of(trigger)
    if kind == "and":
        parts = trigger["triggers"].items()
        others = [part for part in parts if not is_at_start(part)]
        return len(others) < len(parts) and all(kind_of(part) == "phasestart" for part in others)
    return kind == "gamestart" or (kind in ("round", "roundstart") and trigger["round"].value == "0")


def _deadline(trigger: Node) -> int | None:
    """The turn that 'any of the rounds from 1 to that one' stands for."""
    rounds = [round_of(part) for part in trigger["triggers"].items()] if kind_of(trigger) == "or" else []
    return len(rounds) if rounds and rounds == list(range(1, len(rounds) + 1)) else None


def _ways(trigger: Node) -> list[list[Node]]:
    """Each way to meet a trigger, as the simple triggers that must all hold."""
    trigger.spend(0)
    kind, role = kind_of(trigger), role_of(trigger)
    if role == Role.DRAW:
        return [[]]
    if kind not in ("and", "or") or role or _deadline(trigger):
        return [[trigger]]
    parts = [_ways(part) for part in trigger["triggers"].items()]
    if not parts or (sum if kind == "or" else prod)(map(len, parts)) > MAX_WAYS:
        return [[trigger]]
    if kind == "or":
        return [way for ways in parts for way in ways]
    return [[each for way in ways for each in way] for ways in product(*parts)]


@dataclass
class Conditions:
    """For one side. An exit names no zone yet, and a place to hold is added to the scenario's objectives."""

    scenario: BattleTechScenario
    side: str
    names: Mapping[int, str]  # of the units, by their ids

    def read(self, trigger: Node) -> list[Condition]:
        found = [self._condition(way) for way in _ways(trigger)]
        if None in found:
            trigger.warn("this way to win fits none of destroy, hold, exit and survive, and is left out")
        return list(filter(None, found))

    def _condition(self, way: list[Node]) -> Condition | None:
        turns = {turn for part in way if (turn := round_of(part) or _deadline(part))}
        parts = [part for part in way if not (round_of(part) or _deadline(part))]
        if len(turns) > 1:
            return None
        if not parts:  # to last until then
            found = self._about(Goal.SURVIVE, self._own, 1)
        elif len(parts) == 1 and kind_of(parts[0]) == "battlefieldcontrol":
            found = self._about(Goal.DESTROY, self._enemies, len(self._enemies))
        else:
            found = self._joined(parts)
        return found and found.replace(turn=min(turns - {self.scenario.turns}, default=None))

    def _joined(self, parts: list[Node]) -> Condition | None:
        """The places among them are one goal, and each count of units is another."""
        goals = [self._counted(part) for part in parts if kind_of(part) in _COUNTS]
        if None in goals or len(goals) >= MAX_PARTS:
            return None
        if places := [part for part in parts if kind_of(part) not in _COUNTS]:
            goals.append(self._held(places))
        if len(goals) == 1 or None in goals:
            return goals[-1]
        # Unchecked, since an exit has no zone yet.
        return Condition.model_construct(
            side=self.side, goal=Goal.ALL, of=tuple(each.task for each in goals if each)
        )

    @property
    def _own(self) -> list[str]:
        return candidates(self.scenario, self.side, Goal.SURVIVE)

    @property
    def _enemies(self) -> list[str]:
        return candidates(self.scenario, self.side, Goal.DESTROY)

    def _tally(self, trigger: Node) -> tuple[list[str], int, int]:
        """The units that a trigger counts, and the least and most of them that meet it."""
        player = trigger["player"].text("")
        units = [u.name for side in self.scenario.sides if player in ("", side.name) for u in side.units]
        trigger.spend(10 * len(units))
        if ids := (trigger["units"] or trigger["unit"]).items():
            named, allowed = [self.names.get(each.whole(default=FAR), "") for each in ids], {"", *units}
            units = [] if "" in named else [name for name in dict.fromkeys(named) if name in allowed]
        if "unit" in trigger:
            return units, 1, len(units)
        exact = trigger["count"]
        least = (exact or trigger["atLeast"]).whole(0, default=0)
        return units, least, min(len(units), (exact or trigger["atmost"]).whole(0, default=FAR))

    def _counted(self, trigger: Node) -> Condition | None:
        kind, (units, least, most) = kind_of(trigger), self._tally(trigger)
        if kind == "activeunits":  # as many gone
            least, most = len(units) - most, len(units) - least
        friendly = set(units).isdisjoint(self._enemies)
        if kind == "fledunits":
            return self._about(Goal.EXIT, units, least) if friendly and most == len(units) else None
        if friendly:
            return self._about(Goal.SURVIVE, units, len(units) - most) if least <= 0 else None
        fits = most == len(units) and set(units) <= set(self._enemies)
        return self._about(Goal.DESTROY, units, least) if fits else None

    def _about(self, goal: Goal, units: list[str], count: int) -> Condition | None:
        if not 1 <= count <= min(len(units), 9999):
            return None
        named = () if set(units) == set(candidates(self.scenario, self.side, goal)) else tuple(units)
        condition = Condition(side=self.side, goal=Goal.DESTROY, units=named)
        return condition.replace(goal=goal, count=count if count < len(units) else None)

    def _held(self, parts: list[Node]) -> Condition | None:
        before, letters = self.scenario, []
        for part in parts:
            if kind_of(part) == "positions":
                units, least, most = self._tally(part)
                if least == most == 0 and set(units) <= set(self._enemies):
                    continue  # to hold is to have no enemy there
            letters.append(self._objective(part))
        if not letters or not all(letters):
            self.scenario = before
            return None
        return Condition(side=self.side, goal=Goal.HOLD, objectives=tuple(dict.fromkeys(letters)))

    def _objective(self, trigger: Node) -> str:
        objectives = self.scenario.objectives
        if role_of(trigger) == Role.HOLD:
            return self._objective_in(_first_part(trigger)["area"])
        if kind_of(trigger) == "objectivecontrol" and trigger["player"].text("") in ("", self.side):
            name = trigger["objective"].text("")
            return next((o.letter for o in objectives if name in (o.title, o.name, o.letter)), "")
        if kind_of(trigger) != "positions":
            return ""
        units, least, most = self._tally(trigger)
        if least != 1 or most < len(units) or not set(self._own) <= set(units) - set(self._enemies):
            return ""
        return self._objective_in(trigger["area"])

    def _objective_in(self, area: Node) -> str:
        if "circle" not in area:
            return ""
        objectives, circle = self.scenario.objectives, area["circle"]
        at, radius = circle["center"].hex(), circle["radius"].whole(0)
        if at not in self.scenario.map or radius > 30:
            return ""
        # A marker's radius may have been cut short, and the trigger's is what counts.
        for number, objective in enumerate(objectives):
            if objective.at == at and objective.radius in (radius, min(radius, MAX_RADIUS)):
                widened = objective.replace(radius=radius)
                self.scenario = self.scenario.with_item("objectives", number, widened)
                return objective.letter
        new = HexObjective(letter=free_letter(objectives), at=at, radius=radius)
        self.scenario = self.scenario.with_item("objectives", None, new)
        return new.letter


def free_letter(objectives: Sequence[HexObjective]) -> str:
    taken = {objective.letter for objective in objectives}
    return next(letter for letter in chain(ascii_uppercase, map(str, count(1))) if letter not in taken)
