"""A playtest in a file, as JSON."""

import json
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from ..files.disk import read_bytes, write_atomically
from ..files.json_file import parse_json
from ..files.text import decode, encode
from ..files.tree import MAX_HEXES, LocatedDict, line_of, readable, typed_key
from ..model.errors import InvalidAt, ScenarioError, about, suggestion
from ..model.scalars import WHOLE, Flag, shown
from ..model.scenario import AnyScenario
from ..model.value import AtMost, Data, Value, explain
from ..playtest.playtest import Playtest, Record
from ..playtest.prompts import Action
from ..playtest.record import Entry, Round
from ..registry import referee_of
from .document import read_document, refuse_newer

T = TypeVar("T")
Keys = tuple[str | int, ...]  # the way to a value in the file

SAVED_GAME_KEY = "playtest"
VERSION = 2
MAX_ROUNDS = 10_000
MAX_ACTIONS = 20_000  # of a round, with its throws
_TOO_LONG = "the game is too long to be opened again; use Save Position, and play on from there"


class _SavedRound(Value):
    start: Data
    actions: Annotated[tuple[Data, ...], AtMost(MAX_ACTIONS)] = ()
    log: Annotated[tuple[Entry, ...], Field(fail_fast=True)] = ()


class _SavedGame(Value):
    playtest: Annotated[int, Field(ge=1), WHOLE]
    seed: int
    typed_rolls: Flag = False
    setup: Data
    rounds: Annotated[tuple[_SavedRound, ...], AtMost(MAX_ROUNDS, least=1)]


def save_game(record: Record, path: Path | str) -> None:
    """Writes the whole file or nothing."""
    with about(path):
        write_atomically(path, encode(write_game(record)))


def load_game(path: Path | str) -> Playtest:
    """Only the last round is played again. The game's `warning` says if that came out differently."""
    with about(path):
        return Playtest(read_game(decode(read_bytes(path))))


def write_game(record: Record) -> str:
    if len(record.rounds) > MAX_ROUNDS or any(len(each.actions) > MAX_ACTIONS for each in record.rounds):
        raise ScenarioError(_TOO_LONG)
    names = {kind: name for name, kind in record.referee_type.ACTIONS.items()}
    rounds = []
    for each in record.rounds:
        actions = [{"do": names[type(action)], **_dumped(action)} for action in each.actions]
        rounds.append({"start": _dumped(each.start), "actions": actions, "log": list(map(_dumped, each.log))})
    data = {
        SAVED_GAME_KEY: VERSION,
        "seed": record.seed,
        "typed_rolls": record.typed_rolls,
        "setup": record.setup.to_data(),
        "rounds": rounds,
    }
    try:
        readable(data)
    except ScenarioError:
        raise ScenarioError(_TOO_LONG) from None
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def read_game(text: str) -> Record:
    data = parse_json(text, most_entries=MAX_HEXES)  # a round's log can be longer than a scenario's lists
    if not isinstance(data, LocatedDict) or SAVED_GAME_KEY not in data:
        raise ScenarioError(f'this is not a saved game; it should hold "{SAVED_GAME_KEY}": {VERSION}', line=1)
    refuse_newer(data[SAVED_GAME_KEY], data.lines[SAVED_GAME_KEY], VERSION, "this game was saved")
    try:
        saved = _checked(_SavedGame, data, ())
        setup, _ = read_document(data[typed_key(data, "setup")])
        if setup.turns and len(saved.rounds) > setup.turns:
            message = f"it has {len(saved.rounds)} rounds, and the turn limit is {setup.turns}"
            raise InvalidAt(message, "rounds")
        rounds = tuple(_round(setup, each, ("rounds", number)) for number, each in enumerate(saved.rounds))
    except InvalidAt as error:
        line = line_of(data, error.path) or 1
        raise ScenarioError(f"the saved game is damaged: {error}", line=line) from None
    record = Record(referee_of(setup), setup, saved.seed, rounds, saved.typed_rolls)
    return _carried_over(record) if saved.playtest == 1 else record


def _carried_over(record: Record) -> Record:
    """Format 1 was played by other rules. Its last round is replayed only if they make no difference to it."""
    *earlier, last = record.rounds
    replayed = Playtest(record).rounds[-1]
    if replayed == last:
        return record
    return record._replace(rounds=(*earlier, record.referee_type.carried_over(record.setup, last)))


def _round(setup: AnyScenario, saved: _SavedRound, keys: Keys) -> Round:
    start = _checked(referee_of(setup).STATE, saved.start, (*keys, "start"))
    if sorted([*(unit.name for unit in start.units), *start.fates]) != sorted(u.name for u in setup.units()):
        raise InvalidAt("'units' and 'fates' should name each unit of the set-up once", *keys, "start")
    if len(start.points) != len(setup.sides):
        raise InvalidAt("'points' should have one figure for each side", *keys, "start", "points")
    if stray := start.mission.fault(setup):
        raise InvalidAt(f"'mission' names {stray} that the set-up lacks", *keys, "start", "mission")
    for number, entry in enumerate(saved.log):
        if entry.side is not None and entry.side >= len(setup.sides):
            raise InvalidAt(f"there is no side number {entry.side}", *keys, "log", number)
    actions = (_action(setup, each, (*keys, "actions", number)) for number, each in enumerate(saved.actions))
    played = Round(start, tuple(actions), saved.log)
    if fault := referee_of(setup).fault_in(setup, played):
        raise InvalidAt(fault, *keys)
    return played


def _action(setup: AnyScenario, data: Data, keys: Keys) -> Action:
    known, fields = referee_of(setup).ACTIONS, dict(data)
    name = str(fields.pop("do", ""))
    if name not in known:
        raise InvalidAt(f"'do' should name an action, not {shown(name)}; {suggestion(name, known)}", *keys)
    return _checked(known[name], fields, keys)


@cache
def _adapter(kind: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(kind)


def _dumped(value: object) -> Data:
    return _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)


def _checked(kind: type[T], data: object, keys: Keys) -> T:
    try:
        return _adapter(kind).validate_python(data)
    except ValidationError as error:
        path, message = explain(error)
        raise InvalidAt(message, *keys, *path) from None
