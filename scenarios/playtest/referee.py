"""The parts of the turn sequence that all games share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import cycle
from random import Random
from typing import Any, ClassVar, Generic

from pydantic.alias_generators import to_snake

from ..model.lengths import Phrase
from ..model.mission import Goal
from ..model.reason import listed
from ..model.scenario import O, U, Z
from ..model.victory import subjects
from .judge import Judge
from .prompts import (
    Acting,
    Action,
    Choosing,
    Continue,
    Leave,
    Pass,
    PickUp,
    Resume,
    Reveal,
    Rolling,
    S,
    Script,
    Stay,
    Throw,
)
from .record import Round, RoundState

Tell = Callable[[Sequence[int]], str]  # what a throw of these faces means, for the log


class Phase(Enum):
    DEPLOYMENT = auto()  # before the first round, and so in no game's `PHASES`
    INITIATIVE = auto()
    COMMAND = auto()
    MOVEMENT = auto()
    WEAPONS = auto()
    DAMAGE = auto()
    OVERWATCH = auto()
    COMBAT = auto()
    END = auto()

    @property
    def title(self) -> str:
        return self.name.capitalize()


def by_name(*actions: type[Action]) -> dict[str, type[Action]]:
    """As a saved game names them."""
    return {to_snake(action.__name__): action for action in actions}


class Referee(Judge[S, U, Z, O], Generic[S, U, Z, O]):
    """Plays one round."""

    STATE: ClassVar[type[RoundState]]
    ACTIONS: ClassVar[dict[str, type[Action]]] = by_name(Continue, Pass, Leave, Stay, Reveal, PickUp, Throw)
    PHASES: ClassVar[tuple[Phase, ...]]
    INITIATIVE: ClassVar[tuple[int, int]]  # how many dice, of how many sides

    def __init__(self, setup: S, seed: int, round: int, start: RoundState[U]) -> None:
        super().__init__(setup, round, start)
        self.seed, self.phase, self._throws = seed, self.PHASES[0], start.throws

    @classmethod
    def first_state(cls, setup: S) -> RoundState[U]:
        """Orders stay in the set-up, since they are about where the units start."""
        units = tuple(unit.with_order(None) for unit in setup.units())
        return cls.STATE(points=tuple(side.points for side in setup.sides), units=units)

    def next_state(self) -> RoundState[U]:
        """Once the round is over."""
        units, mission = tuple(self.position.units()), self.mission_state()
        return self.STATE(
            points=self.points, throws=self._throws, fates=self.fates, mission=mission, units=units
        )

    @classmethod
    def why_unplayable(cls, setup: S) -> str:
        """Empty if a game can start from a set-up."""
        return ""

    @classmethod
    def fault_in(cls, setup: S, saved: Round) -> str:
        """What a saved round of this game has that its set-up does not allow. Empty if there is nothing."""
        return ""

    @classmethod
    def carried_over(cls, setup: S, saved: Round) -> Round:
        """A round in the first format that no longer replays, made to start from where its log ends."""
        return saved

    def _resumed(self, resume: Resume) -> Script[None]:
        """What is left of the phases, in a game whose `carried_over` gives such an action."""
        raise NotImplementedError

    def _deployment(self) -> Script[None]:
        """In a game that has such a phase before its first round."""
        yield from ()

    @abstractmethod
    def _phases(self) -> Script[None]:
        """All of a round but its scoring."""

    def _is_next_to(self, unit: U, enemy: U) -> bool:
        """Whether the enemy is near enough to find a hidden unit, in a game where that is enough."""
        return False

    @abstractmethod
    def restarted(self, unit: U) -> U | None:
        """As it would start this round again, with the damage so far. None if that has destroyed it."""

    def play_round(self, resume: Resume | None = None) -> Script[None]:
        self._say(f"Round {self.round}", depth=0)
        if self.round == 1:
            yield from self._deployment()
            yield from self._offer_pick_ups()
        yield from self._resumed(resume) if resume else self._phases()
        yield from self._end_round()

    def _begin(self, phase: Phase) -> None:
        self.phase = phase
        self._say(phase.title, depth=1)

    def _is_due(self, unit: U) -> bool:
        """Whether it is still to come on, and its round has come."""
        return unit.arrives <= self.round and not (unit.arrives == 1 and unit.is_placed)

    def _reveal(self, name: str, why: str) -> None:
        if (unit := self.position.unit(name)).hidden:
            self._put(unit.replace(hidden=False))
            self._say(f"{name} is revealed: {why}.", name)

    def _find_hidden(self) -> None:
        """Reveals the units that an enemy has come next to."""
        for unit in (unit for unit in self.in_play() if unit.hidden):
            enemies = (enemy for enemy in self.position.enemies_of(unit.name) if enemy.is_placed)
            if finder := next((enemy for enemy in enemies if self._is_next_to(unit, enemy)), None):
                self._reveal(unit.name, f"{finder.name} is next to it")

    def _roll(
        self, side: int | None, text: str, count: int, sides: int, tell: Tell | None, summed: bool = False
    ) -> Script[tuple[int, ...]]:
        """Each throw has a seed of its own, so that a typed roll or an undo does not shift the later ones."""
        thrown = yield Rolling(side, text, count, sides, summed)
        self._throws += 1
        dice = Random(f"{self.seed}/{self._throws}")
        faces = thrown.faces or tuple(dice.randint(1, sides) for _ in range(count))
        shown = str(sum(faces)) if summed else " ".join(map(str, faces))
        line = f"{text}: {'rolled' if thrown.faces is None else 'typed'} {shown}"
        outcome = tell and tell(faces)
        self._say(Phrase(f"{line}, ", outcome) if outcome else line, depth=3)
        return faces

    def _initiative(self, sides: Sequence[int] | None = None, title: str = "Initiative") -> Script[list[int]]:
        """The sides from the lowest roll to the highest. Ties are rolled again."""
        if sides is None:
            sides = [side for side in range(len(self.setup.sides)) if self._in_play_for(side)]
        if len(sides) < 2:
            return list(sides)
        totals, order = {}, []
        for side in sides:
            text = f"{title} of {self._name(side)}"
            totals[side] = sum((yield from self._roll(side, text, *self.INITIATIVE, None, summed=True)))
        for total in sorted(set(totals.values())):
            order += yield from self._initiative([side for side in sides if totals[side] == total], title)
        return order

    def _ask(
        self,
        kind: Callable[..., Acting[S]],
        side: int,
        text: str,
        units: tuple[str, ...],
        reasons: dict[str, str],
    ) -> Script[Any]:
        """What a side does with one of its units. It may first take free actions, such as revealing a unit."""
        while self._took_free_action(action := (yield kind(side, text, self.position, units, reasons))):
            pass
        return action

    def _took_free_action(self, action: Action) -> bool:
        """Carries an action out if it does not use up its side's turn."""
        if isinstance(action, Reveal):
            self._reveal(action.unit, "its side chooses to show it")
        return isinstance(action, Reveal)

    def _alternate(
        self,
        order: Sequence[int],
        why_idle: Callable[[U], str],
        kind: Callable[..., Acting[S]],
        verb: str,
        act: Callable[[Any], Script[object]],
        acted: Iterable[str] = (),
    ) -> Script[None]:
        """The sides take turns, a unit at a time. `why_idle` says why a unit has nothing to do."""
        done = set(acted)
        for side in cycle(order):
            reasons = self._reasons(done, why_idle)
            if all(reasons.values()):
                return
            yield from self._take_turn(side, reasons, done, kind, verb, act)

    def _reasons(self, done: set[str], why_idle: Callable[[U], str]) -> dict[str, str]:
        """Why each unit in play cannot act. It is empty for one that can."""
        acted = {name: f"{name} has acted already." for name in done}
        return {unit.name: acted.get(unit.name) or why_idle(unit) for unit in self.in_play()}

    def _take_turn(
        self,
        side: int,
        reasons: dict[str, str],
        done: set[str],
        kind: Callable[..., Acting[S]],
        verb: str,
        act: Callable[[Any], Script[object]],
    ) -> Script[None]:
        """A side acts with one unit, if it has any that can. Those that have acted are added to `done`."""
        waiting = [name for name, why in reasons.items() if not why]
        own = tuple(name for name in waiting if self.setup.side_of(name) == side)
        if not own:
            return
        reasons = reasons | dict.fromkeys(waiting, f"It is the turn of {self._name(side)}.")
        action = yield from self._ask(kind, side, f"{self._name(side)}: {verb}.", own, reasons)
        if isinstance(action, Pass):
            done.update(own)
            self._say(f"No action by {listed(own)}.", own[0])
            if self.phase is Phase.MOVEMENT:
                for name in own:
                    yield from self._offer_exit(name)
        else:
            done.add(action.unit)
            yield from act(action)

    def _offer_exit(self, name: str) -> Script[None]:
        side = self.setup.side_of(name)
        assert side is not None
        unit, zones = self.position.unit(name), self.setup.exit_zones(self._name(side))
        if exits := [zone.name for zone in zones if self._is_in(unit, zone)]:
            leave: dict[Action, str] = {Leave(zone): f"Leave by {zone}" for zone in exits}
            stay: dict[Action, str] = {Stay(): "Stay"}
            labels = leave | stay if self._is_likely_to_leave(name, side) else stay | leave
            action = yield Choosing(side, f"{name} is in an exit zone.", labels)
            if isinstance(action, Leave):
                self._remove(name, action.zone)

    def _is_likely_to_leave(self, name: str, side: int) -> bool:
        """Enter takes the first choice, and should not send a unit off by the edge that it has just come from."""
        if self.last_round_of(side) or self.carried_by(name):
            return True
        exits = (each for each in self._goals if each.goal is Goal.EXIT)
        return self.round > 1 and any(name in subjects(self.setup, each) for each in exits)
