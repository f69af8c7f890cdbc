"""A game that is under way: it takes actions, and can take them back."""

from typing import NamedTuple

from ..model.errors import ScenarioError
from ..model.scenario import AnyScenario
from .prompts import Action, Over, Prompt, Resume, Rolling, Throw
from .record import Entry, Round, RoundState
from .referee import Referee


class Record(NamedTuple):
    referee_type: type[Referee]
    setup: AnyScenario
    seed: int
    rounds: tuple[Round, ...] = ()  # the last is under way, or has ended the game
    typed_rolls: bool = False


class Playtest:
    """The turn sequence is a generator, which cannot be copied. So undo and loading replay one round."""

    referee: Referee  # of the round under way
    prompt: Prompt

    def __init__(self, record: Record) -> None:
        self._referee_type, self.setup, self.seed, rounds, _ = record
        if len({self.setup.team(number) for number, side in enumerate(self.setup.sides) if side.units}) < 2:
            raise ScenarioError("a playtest needs units on two opposed sides")
        if why := self._referee_type.why_unplayable(self.setup):
            raise ScenarioError(why)
        self.typed_rolls = record.typed_rolls  # it stops at each roll, rather than throw the dice itself
        self.warning = ""  # how the last replay differed from its record, as it may under other rules
        self._undone: list[tuple[Round, ...]] = []
        self._replay(rounds or (Round(self._referee_type.first_state(self.setup)),))

    @property
    def record(self) -> Record:
        return Record(self._referee_type, self.setup, self.seed, self.rounds, self.typed_rolls)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self._earlier, Round(self._start, tuple(self._actions), tuple(self.referee.log)))

    @property
    def log(self) -> list[Entry]:
        return [entry for each in self.rounds for entry in each.log]

    @property
    def log_text(self) -> str:
        lines = [f"{self.setup.name or 'Untitled'}: a playtest with seed {self.seed}"]
        for entry in self.log:
            if entry.depth == 0:
                lines.append("")
            lines.append("  " * entry.depth + entry.text)
        return "\n".join([*lines, ""])

    def do(self, action: Action) -> None:
        if refusal := self.prompt.refusal(action):
            raise ScenarioError(refusal)
        self._undone, self.warning = [], ""
        self._answer(action)
        while isinstance(self.prompt, Rolling) and not self.typed_rolls:
            self._answer(Throw(automatic=True))

    @property
    def can_undo(self) -> bool:
        return any(each.chosen for each in self.rounds)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Takes back the last action that a player took, with the throws that followed from it."""
        *earlier, last = now = self.rounds
        while not last.chosen:
            last = earlier.pop()
        self._undone.append(now)
        self._replay((*earlier, last._replace(actions=last.actions[: last.chosen[-1]])))

    def redo(self) -> None:
        self._replay(self._undone.pop())

    def _begin_round(
        self, earlier: tuple[Round, ...], start: RoundState, resume: Resume | None = None
    ) -> None:
        self._earlier, self._start, self._actions = earlier, start, list[Action]()
        self.referee = self._referee_type(self.setup, self.seed, len(earlier) + 1, start)
        self._script = self.referee.play_round(resume)
        self._actions += [resume] if resume else []
        self._send(None)

    def _answer(self, action: Action) -> None:
        self._actions.append(action)
        self._send(action)

    def _send(self, action: Action | None) -> None:
        try:
            self.prompt = self._script.send(action)
        except StopIteration:
            if self.referee.result:
                self.prompt = Over(None, self.referee.result)
            else:
                self._begin_round(self.rounds, self.referee.next_state())

    def _replay(self, rounds: tuple[Round, ...]) -> None:
        """Plays the last round again, up to any action that today's rules refuse."""
        number, recorded = len(rounds), rounds[-1]
        resume = next((first for first in recorded.actions[:1] if isinstance(first, Resume)), None)
        self._begin_round(rounds[:-1], recorded.start, resume)
        self.warning = ""
        for index, action in enumerate(recorded.actions):
            if action is resume:
                continue
            refusal = self.prompt.refusal(action) if self.referee.round == number else "The round is over."
            if refusal:
                kept = f"Round {number} is kept up to action {index + 1} of {len(recorded.actions)}"
                self.warning = f"{kept}, which the rules no longer allow. {refusal}"
                return
            self._answer(action)
        for before, now in zip(recorded.log, self.rounds[number - 1].log, strict=False):
            if before != now:
                difference = f"where its log had '{before.text}', it has '{now.text}'"
                self.warning = f"Round {number} now plays differently: {difference}"
                return
