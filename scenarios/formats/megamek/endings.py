"""How a game ends and who wins it, in MegaMek's triggers, as a playtest would judge it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from math import comb

from ...games.battletech.scenario import BattleTechScenario
from ...maps.hex.map import Mask
from ...maps.hex.places import HexObjective
from ...model.mission import Condition, Goal
from ...model.plan import ZoneKind
from ...model.reason import counted
from ...model.sentences import sentence
from ...model.value import Data
from ...model.victory import NO_LAST_TURN, candidates, errands, has_points, subjects, timed
from ...model.view import Audience, as_known, view
from .areas import zone_mask
from .report import ExportReport, listed

OWN_KEY = "defilade"  # MegaMek ignores keys that it does not know
MAX_CHOICES = 70  # ways to hold some of the objectives, which are written one by one
MAX_GROUPS = 200  # of units that may stand at an objective together, likewise
MAX_IN_CONDITION = 4_000  # triggers
MAX_TRIGGERS = 12_000  # in all, which keeps a file under the 3 MB that Java's YAML reader takes
_WITHOUT_TRIGGERS = (Goal.DEMOLISH, Goal.PROTECT, Goal.SCAN, Goal.CARRY, Goal.OCCUPY, Goal.CONTROL)

Trigger = Data
Entry = Data  # of `victory` or `end`
Ids = Sequence[int]  # never empty, since an empty list would count every unit


class Role(StrEnum):
    """What a part of an export is for, so that it is read back as that. It is written under `OWN_KEY`."""

    HOLD = "hold"  # a team has the most units at one objective
    TURN = "turn"  # the round of its first part is over, or no one is left to fight before then
    DRAW = "draw"  # makes it a draw when enemies meet conditions together
    USUAL = "usual"  # says what goes without saying here


def marked(role: Role, data: Data) -> Data:
    return {OWN_KEY: role.value, **data}


def all_of(triggers: Iterable[Trigger]) -> Trigger:
    return _joined("and", list(triggers))


def any_of(triggers: Iterable[Trigger]) -> Trigger:
    return _joined("or", list(triggers))


def none_of(triggers: Iterable[Trigger]) -> Trigger:
    return {"type": "not", "triggers": any_of(triggers)}


def _joined(kind: str, triggers: list[Trigger]) -> Trigger:
    return triggers[0] if len(triggers) == 1 else {"type": kind, "triggers": triggers}


def round_end(turn: int) -> Trigger:
    return {"type": "roundend", "round": turn}


def by_round(turn: int) -> Trigger:
    return any_of(map(round_end, range(1, turn + 1)))


def at_least(number: int, kind: str, units: Ids) -> Trigger:
    # MegaMek's guide spells it one way and its reader the other, and without it a trigger is met at once.
    return {"type": kind, "units": list(units), "atleast": number, "atLeast": number}


def at_most(number: int, kind: str, units: Ids) -> Trigger:
    return {"type": kind, "units": list(units), "atmost": number}


def alive_at(objective: HexObjective, units: Ids) -> Trigger:
    """All of them. A wreck keeps its hex, so their places alone would not tell."""
    circle = {"center": [objective.at.x + 1, objective.at.y + 1], "radius": objective.radius}
    everyone = {"units": list(units), "count": len(units)}
    there = {"type": "positions", **everyone, "area": {"circle": circle}}
    return all_of([there, {"type": "activeunits", **everyone}])


def fits(triggers: Iterable[Trigger], limit: int) -> bool:
    """Whether they are no more than `limit` with all their parts. It stops counting there."""
    waiting = list(triggers)
    for _ in range(limit):
        if not waiting:
            break
        parts = waiting.pop().get("triggers", [])
        waiting += parts if isinstance(parts, list) else [parts]
    return not waiting


def has_triggers(condition: Condition) -> bool:
    """MegaMek has none for some goals, and its triggers do not remember what was true in an earlier round."""
    turns = {part.turn for part in condition.simple_parts()}
    if len(turns) > 1 and condition.needed(len(condition.of)) > 1:
        return False
    return condition.goal not in _WITHOUT_TRIGGERS and all(map(has_triggers, condition.parts))


class _Unmeetable(Exception): ...


class _TooLong(Exception): ...


@dataclass(frozen=True, eq=False)
class _Win:
    """A condition that can be written."""

    condition: Condition
    team: int
    subjects: frozenset[str]
    needed: int
    trigger: Trigger

    def can_tie_with(self, other: "_Win") -> bool:
        goals = {self.condition.goal, other.condition.goal}
        # No objective has two holders, and no unit is both destroyed and saved.
        compete = goals in ({Goal.HOLD}, {Goal.DESTROY, Goal.SURVIVE}, {Goal.DESTROY, Goal.EXIT})
        too_few = len(self.subjects | other.subjects) < self.needed + other.needed
        return self.team != other.team and not (compete and too_few)


def unit_ids(scenario: BattleTechScenario) -> dict[str, int]:
    return {unit.name: number for number, unit in enumerate(scenario.units(), 101)}


def endings(scenario: BattleTechScenario) -> "Endings":
    """Those that keep the most conditions, and then count the most units at an objective."""
    fitting = []
    for most in range(_most_counted(scenario), 0, -1):
        tried = Endings(scenario, most, MAX_IN_CONDITION)
        if tried.fits:
            if not tried.too_long:
                return tried
            fitting.append(tried)
    if fitting:
        return min(fitting, key=lambda each: len(each.too_long))
    room = MAX_IN_CONDITION
    while True:
        room //= 2  # the longest conditions go first
        tried = Endings(scenario, 1, room)
        if tried.fits or not room:
            return tried


def _most_counted(scenario: BattleTechScenario) -> int:
    """MegaMek cannot count living units in an area, so each group of up to this many is asked about."""
    sizes = [len(units) for units in _forces(scenario).values()]
    most, groups = 1, sum(sizes)
    while most < max(sizes, default=0):
        groups += sum(comb(size, most + 1) for size in sizes)
        if groups > MAX_GROUPS:
            break
        most += 1
    return most


def _forces(scenario: BattleTechScenario) -> dict[int, list[int]]:
    """The ids of the units of each team that has any."""
    forces, ids = dict[int, list[int]](), unit_ids(scenario)
    for number, side in enumerate(scenario.sides):
        for unit in side.units:
            forces.setdefault(scenario.team(number), []).append(ids[unit.name])
    return forces


class Endings:
    """MegaMek gives the game to the first victory that is true, and calls any other end a draw."""

    def __init__(self, scenario: BattleTechScenario, most_counted: int, room: int) -> None:
        self.scenario, self.ids = scenario, unit_ids(scenario)
        self.most_counted = most_counted  # of a team's units at an objective
        self.room = room  # for one condition, in triggers
        self.forces = _forces(scenario)
        self.is_contested = len(self.forces) > 1
        self.teams = {side.name: scenario.team(number) for number, side in enumerate(scenario.sides)}
        self.exits = {side: zone_mask(scenario, side, ZoneKind.EXIT) for side in self.teams}
        self.unmeetable: list[Condition] = []
        self.too_long: list[Condition] = []
        self.left_to_players: list[Condition] = []
        self._holds: dict[tuple[str, int], Trigger] = {}
        self.wins = [win for each in scenario.victory if each.side in self.teams and (win := self._win(each))]
        self.victories = {side: list(self._victories(side)) for side in self.teams}
        self.last_standing = list(self._last_standing())
        self.ends = list(self._ends())

    @property
    def fits(self) -> bool:
        entries = [*self.ends, *self.last_standing, *(e for own in self.victories.values() for e in own)]
        return fits((entry["trigger"] for entry in entries), MAX_TRIGGERS)

    @property
    def points_can_decide(self) -> bool:
        """They do at the turn limit and when a side withdraws, and no trigger can add them up."""
        scenario = self.scenario
        return self.is_contested and has_points(scenario) and bool(scenario.turns or self._leavers())

    def _leavers(self) -> dict[str, list[int]]:
        """The units of each side that has a way off the map."""
        sides = (side for side in self.scenario.sides if side.units and self.exits[side.name].any())
        return {side.name: [self.ids[unit.name] for unit in side.units] for side in sides}

    def _enemies(self, team: int) -> list[int]:
        return [unit for other, units in self.forces.items() if other != team for unit in units]

    def _withdrawals(self) -> list[Trigger]:
        leavers = self._leavers().values()
        return [
            all_of([at_least(1, "fledunits", units), at_most(0, "activeunits", units)]) for units in leavers
        ]

    def _unopposed(self) -> Trigger:
        # Unlike `battlefieldcontrol`, this waits for the units that are still to arrive.
        alone = any_of(at_most(0, "activeunits", self._enemies(team)) for team in self.forces)
        busy = [
            all_of([at_least(1, "activeunits", units), *self._unfinished(errand)])
            for team, units in self.forces.items()
            if any(ids[0] not in units for ids in self._leavers().values())
            for errand in errands(self.scenario, team)
            if errand.turn != 1
        ]
        return (
            all_of([alone, none_of([all_of([any_of(self._withdrawals()), any_of(busy)])])]) if busy else alone
        )

    def _unfinished(self, errand: Condition) -> Iterator[Trigger]:
        """What has no trigger may be unfinished until its turn."""
        if errand.turn and errand.turn < NO_LAST_TURN:
            yield by_round(errand.turn - 1)
        named = subjects(self.scenario, errand)
        if errand.goal is Goal.EXIT and (units := [self.ids[name] for name in named if name in self.ids]):
            yield at_most(errand.needed(len(named)) - 1, "fledunits", units)

    def _win(self, condition: Condition) -> _Win | None:
        if not has_triggers(timed(self.scenario, condition)):
            self.left_to_players.append(condition)
            return None
        try:
            trigger = self._trigger(condition)
        except (_Unmeetable, _TooLong) as error:
            (self.too_long if isinstance(error, _TooLong) else self.unmeetable).append(condition)
            return None
        known, needed = ([], 0) if condition.goal.joins else self._counted(condition)
        return _Win(condition, self.teams[condition.side], frozenset(known), needed, trigger)

    def _counted(self, condition: Condition) -> tuple[list[str], int]:
        """Those of a single goal's subjects that can count, and how many it needs."""
        named = list(dict.fromkeys(subjects(self.scenario, condition)))
        allowed = set(candidates(self.scenario, condition.side, condition.goal))
        return [name for name in named if name in allowed], condition.needed(len(named))

    def _trigger(self, condition: Condition) -> Trigger:
        if condition.goal.joins:
            return self._joined(condition)
        known, needed = self._counted(condition)
        if not 1 <= needed <= len(known) or not self._can_be_met(condition):
            raise _Unmeetable
        met = self._met(condition, known, needed)
        if met is None or not fits([met], self.room):
            raise _TooLong
        return all_of([*self._in_time(condition), met])

    def _joined(self, condition: Condition) -> Trigger:
        parts, needed = [], condition.needed(len(condition.of))
        for part in condition.parts:
            with suppress(_Unmeetable):
                parts.append(self._trigger(part))
        if needed > len(parts):
            raise _Unmeetable
        if comb(len(parts), needed) > MAX_CHOICES:
            raise _TooLong
        trigger = any_of(map(all_of, combinations(parts, needed)))
        if not fits([trigger], self.room):
            raise _TooLong
        return trigger

    def _can_be_met(self, condition: Condition) -> bool:
        if condition.goal is Goal.EXIT:
            return self._exit_of(condition).any().item()
        if condition.goal is Goal.HOLD and self.teams[condition.side] not in self.forces:
            return False
        return condition.goal is Goal.DESTROY or bool(condition.turn or self.scenario.turns)

    def _exit_of(self, condition: Condition) -> Mask:
        zones = tuple(each for each in self.scenario.zones if each.name == condition.zone)
        return zone_mask(self.scenario.replace(zones=zones), condition.side, ZoneKind.EXIT)

    def _in_time(self, condition: Condition) -> list[Trigger]:
        last = self.scenario.turns
        turn = condition.turn or last
        if turn is None:
            return []
        deadline = [] if turn == last else [by_round(turn)]
        if not condition.goal.can_be_undone:
            return deadline
        if not self.is_contested:
            return [round_end(turn)]
        return [marked(Role.TURN, any_of([round_end(turn), all_of([*deadline, self._unopposed()])]))]

    def _met(self, condition: Condition, names: list[str], needed: int) -> Trigger | None:
        if condition.goal is Goal.HOLD:
            if comb(len(names), needed) > MAX_CHOICES:
                return None
            team = self.teams[condition.side]
            held = [self._held(each, team) for each in self.scenario.objectives if each.letter in names]
            return any_of(map(all_of, combinations(held, needed)))
        units = [self.ids[name] for name in names]
        if condition.goal is Goal.SURVIVE:  # a unit that has left is not active, but survives
            return at_most(len(units) - needed, "killedunits", units)
        return at_least(needed, "killedunits" if condition.goal is Goal.DESTROY else "fledunits", units)

    def _held(self, objective: HexObjective, team: int) -> Trigger:
        """For some number, the team has that many units there and no other team has."""

        def there(units: list[int], number: int) -> list[Trigger]:
            return [alive_at(objective, group) for group in combinations(units, number)]

        if (objective.letter, team) not in self._holds:
            ways = []
            for number in range(1, min(self.most_counted, self._most_needed(objective, team)) + 1):
                parts = [any_of(there(self.forces[team], number))]
                others = (units for other, units in self.forces.items() if other != team)
                if rivals := [group for units in others for group in there(units, number)]:
                    parts.append(none_of(rivals))
                ways.append(all_of(parts))
            self._holds[objective.letter, team] = marked(Role.HOLD, any_of(ways))
        return self._holds[objective.letter, team]

    def _most_needed(self, objective: HexObjective, team: int) -> int:
        """The most units that it can take to hold an objective, with one unit to a hex."""
        enemies = max((len(units) for other, units in self.forces.items() if other != team), default=0)
        hexes = 1 + 3 * objective.radius * (objective.radius + 1)
        return min(len(self.forces[team]), enemies + 1, (hexes + 1) // 2)

    def _rivals(self, win: _Win) -> list[Trigger]:
        return [other.trigger for other in self.wins if win.can_tie_with(other)]

    def _victories(self, side: str) -> Iterator[Entry]:
        for win in (win for win in self.wins if win.condition.side == side):
            parts = [win.trigger]
            if rivals := self._rivals(win):
                parts.append(marked(Role.DRAW, none_of(rivals)))
            yield {"trigger": all_of(parts)}

    def _last_standing(self) -> Iterator[Entry]:
        """The last team wins, unless a side has withdrawn or an enemy has met a condition as it fell."""
        if not self.is_contested:
            return
        withdrawals = self._withdrawals()
        for team, units in self.forces.items():
            parts = [at_most(0, "activeunits", self._enemies(team)), at_least(1, "activeunits", units)]
            revenges = [
                w.trigger
                for w in self.wins
                if w.team != team and w.condition.has(lambda goal: goal is Goal.DESTROY)
            ]
            if withdrawals or revenges:
                parts.append(none_of([*withdrawals, *revenges]))
            player = next(side for side, its_team in self.teams.items() if its_team == team)
            yield marked(Role.USUAL, {"player": player, "trigger": all_of(parts)})

    def _ends(self) -> Iterator[Entry]:
        last = self.scenario.turns
        if last:
            yield {"trigger": round_end(last)}
        if self.is_contested:
            yield marked(Role.USUAL, {"trigger": self._unopposed()})
        for win in self.wins:
            ends_anyway = win.condition.goal.can_be_undone and win.condition.turn in (None, last)
            if self._rivals(win) and not ends_anyway:
                yield marked(Role.DRAW, {"trigger": win.trigger})

    def tell(self, report: ExportReport) -> None:
        scenario = self.scenario
        report.kept += [sentence(scenario, win.condition) for win in self.wins]
        if self.is_contested:
            report.kept.append("the last team left wins")
        if scenario.turns:
            report.kept.append(f"the end after turn {scenario.turns}")
        if self.points_can_decide:
            report.approximated.append(
                "a game that the points decide is a draw in MegaMek; a message asks the players to count them"
            )
        for win in self.wins:
            for part in win.condition.simple_parts():
                report.approximated += self._differences(part, win.team)
        public = view(scenario, Audience.EVERYONE).scenario
        for each in (*self.left_to_players, *scenario.scoring):
            is_told = as_known(public, each) == each
            told = (
                "so a message gives it to the players"
                if is_told
                else "and the messages leave its hidden units out"
            )
            report.lost.append(f"MegaMek cannot judge this, {told}: {sentence(scenario, each)}")
        report.lost += [f"MegaMek has no such event: {sentence(scenario, each)}" for each in scenario.events]
        if scenario.results:
            report.lost.append("the graded results, which a message gives to the players")
        report.lost += [f"nothing can meet: {sentence(scenario, each)}" for each in self.unmeetable]
        report.lost += [f"too long for triggers: {sentence(scenario, each)}" for each in self.too_long]

    def _differences(self, condition: Condition, team: int) -> Iterator[str]:
        side, zone = condition.side, condition.zone
        if zone and (self._exit_of(condition) != self.exits[side]).any():
            yield f"a unit of {listed([side])} that leaves by another exit counts as leaving by {listed([zone])}"
        if condition.goal is Goal.HOLD and team in self.forces:
            named = (
                each for each in self.scenario.objectives if each.letter in subjects(self.scenario, condition)
            )
            if crowded := [o.letter for o in named if self._most_needed(o, team) > self.most_counted]:
                crowd = f"an enemy team has {counted(self.most_counted, 'unit')} there"
                yield f"{listed([side])} cannot hold {listed(crowded)} while {crowd}, even with more of its own"
