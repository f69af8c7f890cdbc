"""The part of the referee that ends a round: objectives, points, events, and who has won."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Generic

from ..model.mission import Condition, Event, Goal, Scoring, When
from ..model.plan import ON_EVENT
from ..model.reason import counted, listed
from ..model.scenario import MAX_POINTS, O, U, Z
from ..model.sentences import achievement, achievement_by_worth, effects, sentence, worth_in_words
from ..model.victory import (
    DESTROYED,
    Situation,
    achieved,
    counting,
    has_errand,
    has_points,
    is_met,
    points_for,
    result_name,
    simple_conditions,
    subjects,
    team_of_side,
    timed,
    worth_of,
)
from .bookkeeper import Bookkeeper
from .prompts import Action, Choosing, Continue, PickUp, S, Script
from .record import MissionState, RoundState


class Judge(Bookkeeper[S, U], ABC, Generic[S, U, Z, O]):
    def __init__(self, setup: S, round: int, start: RoundState[U]) -> None:
        super().__init__(setup, round, start)
        self._goals = simple_conditions(setup)
        self._scanners, self.happened = dict(start.mission.scanners), dict(start.mission.happened)
        self._settled = {self._goals[number]: count for number, count in start.mission.settled.items()}
        self.holders: dict[str, int] = {}  # by objective, once the round has been scored
        self._occupants: dict[str, list[str]] = {}  # by zone, likewise
        self._controllers: dict[str, int] = {}
        self.result = ""

    @abstractmethod
    def _strength(self, unit: U, objective: O) -> int:
        """0 outside its radius."""

    @abstractmethod
    def _is_in(self, unit: U, zone: Z) -> bool: ...

    def _own_strength(self, unit: U) -> int:
        """Towards the control of a zone that it is in."""
        return 1

    def _can_pick_up(self, unit: U) -> bool:
        return True

    @property
    def has_score(self) -> bool:
        return has_points(self.setup)

    @property
    def situation(self) -> Situation:
        setup, position = self.setup, self.position
        fallen = {
            o.letter for o in setup.objectives if setup.has_building(o) and not position.has_building(o)
        }
        return Situation(
            self.round,
            self.fates,
            self.holders,
            self._scanners,
            self.carriers,
            fallen,
            self._settled,
            self._occupants,
            self._controllers,
        )

    def mission_state(self) -> MissionState:
        moved = (each for each in self.position.objectives if each not in self.setup.objectives)
        return MissionState(
            scanners=self._scanners,
            carriers=self.carriers,
            moved={each.letter: self.setup.map.point(each.at) for each in moved},
            settled={self._goals.index(goal): count for goal, count in self._settled.items() if count},
            happened=self.happened,
        )

    def last_round_of(self, side: int) -> int | None:
        """The round by whose end a side must have withdrawn, if it must."""
        events = ((self.setup.events[number], round) for number, round in self.happened.items())
        return min(
            (round + each.within for each, round in events if self._name(side) in each.withdraw), default=None
        )

    def deeds(self) -> Iterator[str]:
        """What has been done at the objectives, where the map does not show it."""
        now = self.situation
        for objective in self.setup.objectives:
            letter, title = objective.letter, objective.title
            if letter in now.demolished:
                yield f"The building at {title} is destroyed"
            yield from (f"{self._name(side)} has scanned {title}" for side in now.scanners.get(letter, ()))
            if (carrier := now.carriers.get(letter)) in now.fates:
                yield f"{carrier} has carried {title} off"

    def earned(self) -> Iterator[str]:
        """The points that are certain to be scored at the game's end, for what cannot be undone."""
        for scoring in () if self.result else self.setup.scoring:
            is_certain = scoring.when is When.END and not scoring.has(lambda goal: goal.can_be_undone)
            if is_certain and (points := points_for(self.setup, scoring, self.situation)):
                deed = self._deed(scoring, points, self.situation, so_far=True)
                yield f"{scoring.side} {deed}, for {counted(points, 'point')} at the end"

    def _end_round(self) -> Script[None]:
        self._lose_stragglers()
        self._score_objectives()
        self._survey_zones()
        self._scan()
        yield from self._offer_pick_ups()
        self._score(When.EACH_TURN, self.situation)
        self._start_events()
        self.result = self._judged()
        if self.result:
            self._say(self.result, depth=0)
        now = self.situation
        self._settled |= {
            each: achieved(self.setup, each, now) for each in self._goals if each.turn == self.round
        }

    # Objectives

    def _units_at(self, objective: O, side: int) -> list[U]:
        """Those that can do anything there."""
        if self.last_round_of(side):
            return []
        return [unit for unit in self._in_play_for(side) if self._strength(unit, objective)]

    def _leaders(self, by_side: Sequence[int]) -> tuple[list[int], int, int]:
        """The sides of the team with the highest total; that total; and the next highest."""
        teams = Counter[int]()
        for side, figure in enumerate(by_side):
            teams[self.setup.team(side)] += figure
        (team, first), (_, second) = teams.most_common(2)
        return [side for side in range(len(by_side)) if self.setup.team(side) == team], first, second

    def _strongest(self, strengths: Sequence[int]) -> int | None:
        """The strongest side of the team with the greater strength."""
        leaders, first, second = self._leaders(strengths)
        return None if first == second else max(leaders, key=strengths.__getitem__)

    def _holder(self, objective: O) -> int | None:
        there = (self._units_at(objective, side) for side in range(len(self.setup.sides)))
        return self._strongest([sum(self._strength(unit, objective) for unit in units) for units in there])

    def _wants(self, side: int | None, goal: Goal, objective: O) -> bool:
        """Whether a side's team, or with None any team, has such a goal there."""
        return any(
            each.goal is goal
            and (side is None or team_of_side(self.setup, each.side) == self.setup.team(side))
            and objective.letter in subjects(self.setup, each)
            for each in self._goals
        )

    def _score_objectives(self) -> None:
        for objective in self.position.objectives:
            holder = self._holder(objective)
            if holder is not None:
                self.holders[objective.letter] = holder
            if not (objective.points or self._wants(None, Goal.HOLD, objective)):
                continue
            if holder is None:
                self._say(f"No one holds objective {objective.title}.")
            else:
                self._add_points(holder, objective.points)
                points = f", for {counted(objective.points, 'point')}" if objective.points else ""
                self._say(f"{self._name(holder)} holds objective {objective.title}{points}.")

    def _survey_zones(self) -> None:
        for zone in self.setup.zones:
            goals = {each.goal for each in self._goals if each.goal.is_in_a_zone and each.zone == zone.name}
            if not goals:
                continue
            there = [
                [
                    unit
                    for unit in self._in_play_for(side)
                    if self._is_in(unit, zone) and not self.last_round_of(side)
                ]
                for side in range(len(self.setup.sides))
            ]
            self._occupants[zone.name] = [unit.name for units in there for unit in units]
            if Goal.CONTROL in goals:
                self._settle_control(zone.name, [sum(map(self._own_strength, units)) for units in there])

    def _settle_control(self, zone: str, strengths: Sequence[int]) -> None:
        if (side := self._strongest(strengths)) is None:
            self._say(f"No one controls {zone}.")
        else:
            self._controllers[zone], (_, first, second) = side, self._leaders(strengths)
            self._say(f"{self._name(side)} controls {zone}, with a strength of {first} to {second}.")

    def _scan(self) -> None:
        for objective in self.position.objectives:
            for side in range(len(self.setup.sides)):
                done = self._scanners.get(objective.letter, ())
                is_new = self.setup.team(side) not in map(self.setup.team, done)
                if (
                    is_new
                    and self._wants(side, Goal.SCAN, objective)
                    and (there := self._units_at(objective, side))
                ):
                    self._scanners[objective.letter] = (*done, side)
                    self._say(f"{there[0].name} scans objective {objective.title}.", there[0].name)

    def _offer_pick_ups(self) -> Script[None]:
        for objective in self.position.objectives:
            if objective.letter in self.carriers or not self._wants(None, Goal.CARRY, objective):
                continue
            holder = self._holder(objective)
            if holder is None or not self._wants(holder, Goal.CARRY, objective):
                continue
            team = (side for side in range(len(self.setup.sides)) if side not in self.setup.opponents(holder))
            there = (unit for side in team for unit in self._units_at(objective, side))
            if free := [u.name for u in there if self._can_pick_up(u) and not self.carried_by(u.name)]:
                labels: dict[Action, str] = {PickUp(name): f"{name} picks it up" for name in free}
                labels[Continue()] = "Leave it"
                text = f"{self._name(holder)} can pick up objective {objective.title}."
                if isinstance(action := (yield Choosing(holder, text, labels)), PickUp):
                    self.carriers = self.carriers | {objective.letter: action.unit}
                    self._say(f"{action.unit} picks up objective {objective.title}.", action.unit)
                    self._put(self.position.unit(action.unit))

    # Points and events

    def _add_points(self, side: int, points: int) -> None:
        self.position = self.position.with_side(side, points=min(MAX_POINTS, self.points[side] + points))

    def _deed(self, scoring: Scoring, points: int, now: Situation, so_far: bool) -> str:
        if scoring.per_worth:
            worth = worth_of(self.setup, counting(self.setup, scoring, now))
            return achievement_by_worth(self.setup, scoring, worth)
        is_counted = scoring.each and scoring.goal.takes_count
        return achievement(scoring.replace(count=points // scoring.points) if is_counted else scoring, so_far)

    def _score(self, when: When, now: Situation) -> None:
        for scoring in (each for each in self.setup.scoring if each.when is when):
            points = points_for(self.setup, scoring, now)
            # These are listed even if they come to too little to score.
            valued = counting(self.setup, scoring, now) if scoring.per_worth else []
            if points or valued:
                self._add_points(self.setup.side_named(scoring.side), points)
                deed = self._deed(scoring, points, now, so_far=when is When.EACH_TURN)
                self._say(f"{scoring.side} {deed}, for {counted(points, 'point')}.")
            for unit in map(self.setup.unit, dict.fromkeys(valued)):
                worth = (
                    "has no value"
                    if unit.worth is None
                    else f"is worth {worth_in_words(self.setup, unit.worth)}"
                )
                self._say(f"{unit.name} {worth}.", depth=3)

    def _start_events(self) -> None:
        now = self.situation
        for number, event in enumerate(self.setup.events):
            if number not in self.happened and is_met(self.setup, event, now):
                self.happened[number] = self.round
                self._say(f"{event.side} {achievement(event)}, so {effects(event)}.")
                self._reschedule(event)

    def _reschedule(self, event: Event) -> None:
        for number, side in enumerate(self.position.sides):
            for unit in side.units:
                is_to_come = unit.arrives > 1 or not unit.is_placed
                if is_to_come and self.last_round_of(number):
                    self._put(unit.replace(arrives=ON_EVENT))  # which no longer brings it on
                elif is_to_come and unit.name in event.arrive:
                    self._put(unit.replace(arrives=min(unit.arrives, self.round + 1)))

    def _lose_stragglers(self) -> None:
        for side in range(len(self.setup.sides)):
            for unit in self._in_play_for(side) if self.last_round_of(side) == self.round else ():
                self._say(f"{unit.name} has not withdrawn in time.", unit.name)
                self._remove(unit.name)

    # The end

    def _judged(self) -> str:
        """Empty while the game goes on."""
        setup, now = self.setup, self.situation
        left = [
            n for n, side in enumerate(self.position.sides) if any(u.arrives != ON_EVENT for u in side.units)
        ]
        exited = {setup.side_of(name) or 0 for name, fate in self.fates.items() if fate != DESTROYED}
        teams, has_withdrawn = {setup.team(side) for side in left}, not exited <= set(left)
        is_last = self.round == setup.turns
        is_busy = has_withdrawn and not is_last and any(has_errand(setup, team, now) for team in teams)
        is_over = is_last or (len(teams) < 2 and not is_busy)
        survivors = teams | {setup.team(side) for side in exited}

        def is_won(condition: Condition) -> bool:
            # With no one left to fight, nothing can change before a condition's own turn.
            is_final = len(teams) < 2 and is_over and team_of_side(setup, condition.side) in survivors
            return is_met(setup, timed(setup, condition), replace(now, is_over=is_final))

        met = list(filter(is_won, setup.victory))
        if not (met or is_over):
            return ""
        self._score(When.END, replace(now, is_over=True))
        if len({team_of_side(setup, each.side) for each in met}) > 1:
            return f"A draw: {listed(list(dict.fromkeys(each.side for each in met)))} each meet a victory condition."
        if met:
            return f"{met[0].side} wins. ({sentence(setup, met[0])}.)"
        if len(teams) < 2 and not has_withdrawn:
            return f"{self._win(left)}: no enemy is left." if left else "A draw: no unit is left."
        return self._on_points("a side has withdrawn" if len(teams) < 2 else "the last round is over")

    def _win(self, sides: Sequence[int]) -> str:
        return f"{listed([self._name(side) for side in sides])} {'wins' if len(sides) == 1 else 'win'}"

    def _on_points(self, why: str) -> str:
        leaders, first, second = self._leaders(self.points)
        score, name = (
            f"{why}, and the points are {first} to {second}",
            result_name(self.setup, first - second),
        )
        if name is None:
            return f"A draw: {score}, which is too small a lead." if first > second else f"A draw: {why}."
        return f"{self._win(leaders)}{f' ({name})' if name else ''}: {score}."
