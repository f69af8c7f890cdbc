"""The order of a round: arrivals, initiative, movement, combat and the end phase."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any

from ....model.lengths import Phrase
from ....model.plan import Zone
from ....playtest.prompts import Choosing, Continue, Script
from ....playtest.record import RoundState
from ....playtest.referee import Phase, Referee, by_name
from ....playtest.turn_order import moves_in_a_pair
from ..battlefields import battlefield
from ..places import elevation_in_words
from ..rules.attack import SLACK
from ..rules.battlefield import Route
from ..rules.condition import condition, must_withdraw
from ..unit import AlphaStrikeUnit, HexUnit, Mode, TableUnit
from .attacking import Fire, Run
from .combat import CombatReferee
from .ground import area_of, arrival_area, gap_to, holds, is_on_map, way_home
from .moving import Deploying, HexDeploy, HexMove, Move, Moving, TableDeploy, TableMove

_VERBS = {
    Mode.STANDSTILL: "shifts",
    Mode.MINIMUM: "makes a minimum move of",
    Mode.GROUND: "moves",
    Mode.JUMP: "jumps",
    Mode.SPRINT: "sprints",
}


class AlphaStrikeReferee(CombatReferee):
    PHASES = (Phase.INITIATIVE, Phase.MOVEMENT, Phase.COMBAT, Phase.END)
    INITIATIVE = 2, 6

    def __init__(self, setup: Any, seed: int, round: int, start: RoundState) -> None:
        super().__init__(setup, seed, round, start)
        self._moved: set[str] = set()
        self._asked: Moving | None = None
        for unit in start.units:
            if unit.is_placed and not is_on_map(setup, unit.place):
                self._put(unit.replace(at=type(unit).model_fields["at"].default))

    def _strength(self, unit: AlphaStrikeUnit, objective: Any) -> int:
        return self.setup.map.distance(unit.place, objective.at) - self.field.radius(unit) <= objective.radius

    def _can_pick_up(self, unit: AlphaStrikeUnit) -> bool:
        return not self.field.is_airborne(unit)

    def _is_in(self, unit: AlphaStrikeUnit, zone: Zone) -> bool:
        return holds(self.setup, area_of(self.setup, zone).buffer(self.field.radius(unit)), unit.place)

    def _is_next_to(self, unit: AlphaStrikeUnit, enemy: AlphaStrikeUnit) -> bool:
        return (
            self.field.distance(unit, enemy) * self.field.inches <= self.setup.rules.turn.found_within + SLACK
        )

    def _phases(self) -> Script[None]:
        self._begin(Phase.INITIATIVE)
        for unit in list(self.position.units()):
            self._put(unit.replace(moved=Mode.STANDSTILL, fired=False, spotting=False))
        due = [[unit for unit in side.units if self._is_due(unit)] for side in self.position.sides]
        for unit in filter(None, chain.from_iterable(zip_longest(*due))):
            yield from self._arrive(unit)
        self._find_hidden()
        yield Choosing(None, f"Round {self.round} begins.", {Continue(): "Roll initiative"})
        order = yield from self._initiative()
        if len(order) > 1:
            self._say(f"{self._name(order[-1])} wins the initiative, and {self._name(order[0])} goes first.")
        self._begin(Phase.MOVEMENT)
        yield from self._move_units(order)
        self._begin(Phase.COMBAT)
        yield from self._fight(order)
        if self.wounds or self.overheat:
            yield Choosing(None, "Every attack is made.", {Continue(): "End the round"})
        self._begin(Phase.END)
        self._take_effect()

    # Coming on

    def _arrive(self, unit: AlphaStrikeUnit) -> Script[None]:
        """One with no room waits for the next round."""
        name, side, unit = unit.name, self.setup.side_of(unit.name) or 0, unit.replace(arrives=1)
        if not unit.is_placed or self.field.misplaced(unit):
            text = f"{self._name(side)}: put {name} on the {self.setup.map.NAME}."
            prompt = Deploying(side, text, self.position, name, arrival_area(self.field, unit))
            if not any(prompt.options()):
                self._say(f"{name} has no room to come on, and waits.", name)
                return
            unit = prompt.placed((yield prompt))
        self._put(unit)
        self._say(f"{name} arrives at {self._label(unit)}.", name)

    def _label(self, unit: AlphaStrikeUnit) -> str:
        board = self.setup.map
        return board.label(board.place_at(board.point(unit.place)))

    # Moving

    def _has_no_move(self, unit: AlphaStrikeUnit) -> str:
        own = condition(unit, self.setup.rules)
        state = "shut down" if own.is_shut_down else "stunned" if unit.hits.stunned else "immobile"
        return f"{unit.name} is {state}." if own.is_immobile else ""

    def has_yet_to_move(self, name: str) -> bool:
        return name not in self._moved and not self._has_no_move(self.position.unit(name))

    def _to_move(self, side: int) -> list[AlphaStrikeUnit]:
        return [unit for unit in self._in_play_for(side) if self.has_yet_to_move(unit.name)]

    def _move_units(self, order: Sequence[int]) -> Script[None]:
        while any(left := [len(self._to_move(side)) for side in order]):
            turns = moves_in_a_pair(left, self.setup.rules.turn.extra_units_first)
            for side, moves in zip(order, turns, strict=True):
                for _ in range(moves):
                    yield from self._move_one(side)

    def _move_one(self, side: int) -> Script[None]:
        """A move that a hidden unit stops is not made, and the side chooses again."""
        waiting = len(self._to_move(side))
        while waiting and len(self._to_move(side)) == waiting:
            reasons = self._reasons(self._moved, self._has_no_move)
            yield from self._take_turn(side, reasons, self._moved, self._moving, "move a unit", self._move)

    def _moving(self, *asked: Any) -> Moving:
        """It is kept, since it has worked out the move that answers it."""
        self._asked = Moving(*asked)
        return self._asked

    def _move(self, action: Move) -> Script[None]:
        assert self._asked is not None
        name, start = action.unit, self.position.unit(action.unit)
        route, end = self._asked.route(action), self._asked.end(action)
        if route and (blocker := self._hidden_in_the_way(start, action)):
            self._reveal(blocker, f"it is in the way of {name}, which must choose again")
            self._moved.remove(name)
            return
        waiting = {unit.name for side in range(len(self.setup.sides)) for unit in self._to_move(side)}
        self.runs[name] = Run(
            route.length if route else 0, frozenset(u.name for u in self.in_play()) - waiting
        )
        self._put(end)
        height = elevation_in_words(self.setup, action.end_elevation)
        self._say(Phrase(f"{name} ", self._in_words(start, end, route), height, "."), name)
        if end.place != start.place:
            self._reveal(name, "it moves")
        self._find_hidden()
        yield from self._offer_exit(name)

    def _offer_exit(self, name: str) -> Script[None]:
        unit = self.position.unit(name)
        edge, within = way_home(self.setup, unit), self.setup.rules.turn.leaves_within
        yield from super()._offer_exit(name)
        is_home = gap_to(self.setup, edge, unit) * self.field.inches <= within + SLACK
        if is_home and must_withdraw(unit, self.setup.rules) and self.position.find(name):
            self._remove(name, f"the {edge} edge")

    def _hidden_in_the_way(self, unit: AlphaStrikeUnit, action: Move) -> str:
        """The first that makes the move impossible, when they are shown one after another."""
        assert self._asked is not None
        known: Any = self._asked.field.scenario
        for other in (other for other in self.in_play() if not known.find(other.name)):
            known = known.plus_unit(self.setup.side_of(other.name) or 0, other.replace(hidden=False))
            if not battlefield(known).reach(unit, action.mode, action.end_elevation).route(action.to).allowed:
                return other.name
        return ""

    def _in_words(self, start: AlphaStrikeUnit, end: AlphaStrikeUnit, route: Route | None) -> str:
        if route is None or end.place == start.place:
            return "stands still" if end.moved is Mode.STANDSTILL else "jumps on the spot"
        earned = condition(end, self.setup.rules).as_target(end.moved)
        where = f" to {self._label(end)}: {earned:+} as a target"
        return Phrase(f"{_VERBS[end.moved]} ", self.field.length(route.length), where)


class TableState(RoundState[TableUnit]):
    pass


class HexState(RoundState[HexUnit]):
    pass


class AlphaStrikeTableReferee(AlphaStrikeReferee):
    STATE = TableState
    ACTIONS = Referee.ACTIONS | by_name(Fire) | {"deploy": TableDeploy, "move": TableMove}


class AlphaStrikeHexReferee(AlphaStrikeReferee):
    STATE = HexState
    ACTIONS = Referee.ACTIONS | by_name(Fire) | {"deploy": HexDeploy, "move": HexMove}
