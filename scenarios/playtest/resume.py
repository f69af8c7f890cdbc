"""The position that a game has reached, as a scenario that starts there."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..model.mission import C, Condition, Event, Goal, Scoring, When
from ..model.plan import ON_EVENT, Zone, ZoneKind
from ..model.scenario import AnyScenario
from ..model.sentences import sentence, worth_in_words
from ..model.victory import DESTROYED, Situation, achieved, counting, counts, is_met, subjects, worth_of
from .referee import Referee


@dataclass(frozen=True)
class _Rest:
    """What is left of a mission. `now` is in the first turn that is still to be played."""

    setup: AnyScenario
    position: AnyScenario
    now: Situation

    def of(self, condition: C) -> C | bool:
        """What is still to be done; True if that is nothing, and False if it can no longer be."""
        if condition.goal.joins:
            parts = [self.of(part) for part in condition.parts]
            left = tuple(part.task for part in parts if isinstance(part, Condition))
            needed = condition.needed(len(parts)) - parts.count(True)
            if not 0 < needed <= len(left):
                return needed <= 0
            count = needed if condition.goal is Goal.ANY and needed > 1 else None
            return condition.replace(of=left, count=count, turn=None)
        if self._is_past(condition):
            return is_met(self.setup, condition, self.now)
        done, left = self._split(condition)
        needed = condition.needed(len(subjects(self.setup, condition))) - done
        if not 0 < needed <= len(left):
            return needed <= 0 < done
        return self._about(condition, left).replace(count=None if needed == len(left) else needed)

    def scored(self, scoring: Scoring) -> tuple[int, Scoring | None]:
        """The points that are certain, and what is still to be played for."""
        if scoring.per_worth:
            points, left = (
                scoring.points * (self.banked(scoring) // scoring.per_worth),
                self._split(scoring)[1],
            )
            return points, self._about(scoring, left) if left else None
        if not scoring.each:
            rest = self.of(scoring)
            return (scoring.points * rest, None) if isinstance(rest, bool) else (0, rest)
        if self._is_past(scoring):
            return scoring.points * achieved(self.setup, scoring, self.now), None
        done, left = self._split(scoring)
        return scoring.points * done, self._about(scoring, left) if left else None

    def banked(self, scoring: Scoring) -> int:
        """The worth of the units that count for good."""
        _, left = self._split(scoring)
        return worth_of(self.setup, set(counting(self.setup, scoring, self.now)) - set(left))

    def _is_past(self, condition: Condition) -> bool:
        return condition.turn is not None and condition.turn < self.now.turn

    def _split(self, condition: Condition) -> tuple[int, tuple[str, ...]]:
        """How many of its subjects count for good, and those that are still open."""
        position, goal = self.position, condition.goal
        if goal.counts_units:
            there = {unit.name for unit in position.units()}
        elif goal is Goal.CONTROL:
            there = {zone.name for zone in position.zones}
        else:
            there = {
                o.letter
                for o in position.objectives
                if position.has_building(o) or not goal.concerns_buildings
            }
        done, left = 0, []
        for name in subjects(self.setup, condition):
            is_done = counts(self.setup, condition, self.now, name)
            if name in there and (goal.can_be_undone or not is_done):
                left.append(name)
            else:
                done += is_done
        return done, tuple(left)

    def _about(self, condition: C, left: tuple[str, ...]) -> C:
        condition = condition.replace(turn=condition.turn and condition.turn - self.now.turn + 1)
        if tuple(subjects(self.position, condition)) == left:
            return condition
        return condition.replace(**{"units" if condition.goal.counts_units else "objectives": left})


def _events(referee: Referee, rest: _Rest) -> Iterator[Event]:
    for number, event in enumerate(referee.setup.events):
        arriving = tuple(name for name in event.arrive if rest.position.find(name))
        if number in referee.happened or not (arriving or event.withdraw):
            continue
        event = event.replace(arrive=arriving)
        if left := rest.of(event):
            yield event.with_task(_at_once(event.side)) if left is True else left
    for number, side in enumerate(rest.position.sides):
        if side.units and (last := referee.last_round_of(number)):
            within = max(1, last - rest.now.turn)
            yield Event(**dict(_at_once(side.name)), withdraw=(side.name,), within=within)


def _zones(position: AnyScenario) -> Iterator[Zone]:
    """Once every unit is deployed, a deployment zone is kept only if a goal names it."""
    is_deploying = any(not unit.is_placed for unit in position.units())
    named = {part.zone for each in position.all_conditions() for part in each.simple_parts()}
    for zone in position.zones:
        if is_deploying or zone.kind is not ZoneKind.DEPLOYMENT:
            yield zone
        elif zone.name in named:
            yield zone.replace(kind=ZoneKind.SCORING)


def _at_once(side: str) -> Condition:
    """It is met at the end of the first turn."""
    return Condition(side=side, goal=Goal.SURVIVE, count=1, turn=1)


def resumed(referee: Referee) -> AnyScenario:
    """Turns are counted afresh, with the round under way as the first."""
    setup, position, fates = referee.setup, referee.position, dict(referee.fates)
    played = referee.round if referee.result else referee.round - 1
    for unit in referee.position.units():
        if restarted := referee.restarted(unit):
            arrives = unit.arrives if unit.arrives == ON_EVENT else max(1, unit.arrives - played)
            position = position.with_unit(unit.name, restarted.replace(arrives=arrives))
        else:
            position, fates[unit.name] = position.with_unit(unit.name, None), DESTROYED
    now = replace(referee.situation, turn=played + 1, fates=fates, holders={}, occupants={}, controllers={})
    rest = _Rest(setup, position, now)
    victory = [(each, rest.of(each)) for each in setup.victory]
    notes = [
        f"This has been done already: {sentence(setup, each)}." for each, left in victory if left is True
    ]
    scoring = []
    for each in setup.scoring:
        if each.when is When.END and referee.result:
            continue
        points, left = rest.scored(each)
        scoring += [left] if left else []
        if left and each.per_worth and (odd := rest.banked(each) % each.per_worth):
            notes.append(
                f"{each.side} also has {worth_in_words(setup, odd)} to count towards this: {sentence(setup, each)}."
            )
        if points and each.when is When.END:
            side = setup.side_named(each.side)
            position = position.with_side(side, points=position.sides[side].points + points)
        elif points:
            notes.append(f"From what has been done already, {each.side} also scores {points} each turn.")
    is_finished = position.turns == played
    return position.replace(
        game_master="\n\n".join(filter(None, [setup.game_master.rstrip(), *notes]))
        if notes
        else setup.game_master,
        name=f"{position.name or 'Untitled'}, round {referee.round}",
        turns=position.turns and (position.turns - played or None),
        zones=tuple(_zones(position)),
        victory=() if is_finished else tuple(left for _, left in victory if isinstance(left, Condition)),
        scoring=tuple(scoring),
        events=tuple(_events(referee, rest)),
    )
