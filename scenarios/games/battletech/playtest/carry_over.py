"""Takes up a round that was saved in the first format, and that today's rules would play differently.

That format's log tells everything that happened. So the round's state is read from it, and no rule is asked.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from .....geometry.hex.lattice import Facing
from ....designs.machine import MoveMode
from ....designs.unit_types import UnitKind
from ....designs.weapons import Mount
from ....maps.hex.scenario import NOWHERE
from ....playtest.prompts import Action, Continue, Leave, Pass, Resume, Stay, Throw
from ....playtest.record import Count, Entry, Round
from ....playtest.referee import Phase
from ..rules.route import stood_still
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .declarations import Declare
from .fire import Progress
from .prompts import Deploy, Move

A = TypeVar("A", bound=Action)


class Stage(StrEnum):
    ARRIVALS = "arrivals"
    MOVEMENT = "movement"
    DECLARING = "declaring"
    ROLLING = "rolling"
    DAMAGE = "damage"
    END = "end"

    @property
    def phase(self) -> Phase:
        others = {
            Stage.ARRIVALS: Phase.INITIATIVE,
            Stage.DECLARING: Phase.WEAPONS,
            Stage.ROLLING: Phase.WEAPONS,
        }
        return others.get(self) or Phase[self.name]


@dataclass(frozen=True)
class CarryOver(Resume):
    stage: Stage
    log: tuple[Entry, ...]
    throws: Count
    units: tuple[BattleTechUnit, ...]  # after their moves, and before this round's damage
    left: tuple[tuple[str, str], ...] = ()  # each unit that has left the map, and the zone
    order: tuple[Count, ...] = ()  # of the sides
    turn: Count = 0  # whose it is, as a place in that order
    acted: tuple[str, ...] = ()  # in this phase
    may_leave: tuple[str, ...] = ()  # those that are still to be asked
    declared: tuple[Declare, ...] = ()
    progress: Progress = field(default_factory=Progress)
    hits: tuple[tuple[str, Mount, Count, bool], ...] = ()  # the unit, where, the damage, and if from behind

    def fault(self, setup: BattleTechScenario, saved: Round) -> str:
        """What a damaged file has that could not be played on."""
        units = {unit.name: unit for unit in self.units}
        on_map = {name for name, unit in units.items() if unit.at in setup.map}
        sides = {setup.side_of(name) for name in on_map if units[name].arrives == 1}
        attacks_fit = all(
            each == Declare(each.unit, each.target, each.weapons, each.twist)
            and on_map - dict(self.left).keys() >= {each.unit, each.target}
            and set(each.weapons) <= set(range(len(units[each.unit].weapons)))
            for each in self.declared
        )
        progress, begun = self.progress, self.declared[: self.progress.attacks]
        rolls_fit = len(begun) == progress.attacks and progress.hit <= progress.shots <= sum(
            len(each.weapons) for each in begun[-1:]
        )
        fits = (
            units.keys() == {unit.name for unit in saved.start.units}
            and all(name in on_map or not unit.is_placed for name, unit in units.items())
            and units.keys() >= {each[0] for each in (*self.left, *self.hits)}
            and (self.stage is Stage.ARRIVALS or sides == set(self.order))
            and all((entry.side or 0) < len(setup.sides) for entry in self.log)
        )
        return (
            ""
            if fits and attacks_fit and rolls_fit
            else "'carry_over' does not fit the units and sides of its round"
        )


_ROLL = re.compile(r".*: (?:rolled|typed) (\d+)(?:, .*)?")
_TO_HIT = re.compile(r".*, needs -?\d+\+: \w+ \d+, (hit|miss)")
_CLUSTER = re.compile(r".*, cluster table: \w+ \d+, (\d+) of \d+ strike")
_LOCATION = re.compile(r"Location of (\d+) damage, from the \w+: \w+ \d+, [a-z ]+")
_MOVE = re.compile(r"(?:stands still|\w+ to \S+, facing (\w+): \d+ MP, (\d+) hex(?:es)?)\.")
_LOSS = re.compile(r"([a-z ]+?)(?: rear)? (?:armour|structure) -(\d+)")


def _spelt(name: str) -> str:
    """As the log has it."""
    return " ".join(name.split())


def _after(name: str, entry: Entry) -> str:
    """What a line says of a unit or side whose name it starts with."""
    start = f"{_spelt(name)} "
    return entry.text.removeprefix(start) if entry.text.startswith(start) else ""


def _cut(saved: Round) -> tuple[Stage, int]:
    """How far the round has got, and how much of its log stands. The rest is initiative, whose dice are used again."""
    log = saved.log
    phases = {entry.text: number for number, entry in enumerate(log) if entry.depth == 1}
    if "End" in phases:
        return Stage.END, phases["End"] + 1
    if "Damage" in phases:
        return Stage.DAMAGE, len(log)
    if "Weapons" in phases:
        if sum(isinstance(action, Continue) for action in saved.actions) < 2:
            return Stage.DECLARING, len(log)
        return Stage.ROLLING, len(log)
    if "Movement" in phases:
        return Stage.MOVEMENT, len(log)
    return Stage.ARRIVALS, next((n for n, entry in enumerate(log) if entry.depth == 3), len(log))


class _Reader:
    def __init__(self, setup: BattleTechScenario, saved: Round) -> None:
        self._setup, self._actions = setup, saved.actions
        self.units: dict[str, BattleTechUnit] = {
            unit.name: stood_still(unit if unit.at in setup.map else unit.replace(at=NOWHERE))
            for unit in saved.start.units
        }
        self._deploys, self._moves, self._declares = self._of(Deploy), self._of(Move), self._of(Declare)
        self.left: dict[str, str] = {}
        self.acted: list[str] = []
        self.latest: list[str] = []  # the units that acted last
        self.declared: list[Declare] = []
        self.hits: list[tuple[str, Mount, int, bool]] = []
        self.initiative: dict[int, list[int]] = {}
        self.progress = Progress()
        self._phase, self._from_behind, self._points = "", False, 0

    def _of(self, kind: type[A]) -> list[A]:
        return [action for action in self._actions if isinstance(action, kind)]

    def _about(self, entry: Entry) -> Iterator[tuple[str, str]]:
        """Each unit of its side that a line may be about, and what it says of it."""
        own = (name for name in self.units if self._setup.side_of(name) == entry.side)
        return ((name, said) for name in own if (said := _after(name, entry)))

    def _change(self, name: str, **changes: object) -> None:
        self.units[name] = self.units[name].replace(**changes)

    def _has_acted(self, *names: str) -> None:
        self.acted += names
        self.latest = list(names)

    def read(self, entry: Entry) -> None:
        if entry.depth == 1:
            self._phase, self.acted, self.latest = entry.text, [], []
        elif entry.depth == 3:
            self._read_initiative(entry) if self._phase == "Initiative" else self._read_damage(entry)
        elif entry.text.startswith("No action by "):
            own = (name for name in self.units if self._setup.side_of(name) == entry.side)
            self._has_acted(
                *(name for name in own if name not in self.acted and self.units[name].arrives == 1)
            )
        else:
            for name, said in self._about(entry):
                self._read_action(name, said)

    def _read_initiative(self, entry: Entry) -> None:
        for number, side in enumerate(self._setup.sides):
            roll = _ROLL.fullmatch(entry.text)
            if roll and entry.text.rpartition(": ")[0] == f"Initiative of {_spelt(side.name)}":
                self.initiative.setdefault(number, []).append(int(roll[1]))

    def _read_action(self, name: str, said: str) -> None:
        label = self._setup.map.label
        if said.startswith("is revealed: "):
            self._change(name, hidden=False)
        elif said.startswith("leaves by "):
            self.left[name] = self._of(Leave)[len(self.left)].zone
        elif said.startswith("arrives in "):
            self._change(name, arrives=1)
            if said != f"arrives in {label(self.units[name].at)}.":
                deploy = self._deploys.pop(0)
                self._change(name, at=deploy.at, facing=deploy.facing, elevation=None)
        elif self._phase == "Movement" and (moved := _MOVE.fullmatch(said)):
            self._read_move(name, self._moves.pop(0), moved)
        elif re.match(r"(twists \w+ and )?declares |holds its fire\.$", said):
            declare = self._declares.pop(0)
            self.declared += [declare] if declare.weapons else []
            self._has_acted(name)
        elif side := re.match(r"fires at the (\w+) of ", said):
            self.progress, self._from_behind = Progress(self.progress.attacks + 1), side[1] == "rear"

    def _read_move(self, name: str, move: Move, line: re.Match[str]) -> None:
        self._has_acted(name)
        if line[1]:
            unit = self.units[name]
            at = move.to or unit.at
            elevation = unit.elevation if at == unit.at else None
            self._change(
                name, at=at, facing=Facing[line[1]], elevation=elevation, kind=UnitKind.of(unit.type)
            )
            self._change(name, moved=move.mode, hexes_moved=int(line[2]), jumped=move.mode is MoveMode.JUMP)

    def _read_damage(self, entry: Entry) -> None:
        progress, (name, _, report) = self.progress, entry.text.rpartition(": ")
        target = self.declared[progress.attacks - 1].target
        if shot := _TO_HIT.fullmatch(entry.text):
            self.progress = Progress(progress.attacks, progress.shots + 1, shot[1] == "hit")
        elif row := _CLUSTER.fullmatch(entry.text):
            self.progress = replace(progress, rows=progress.rows + 1, struck=progress.struck + int(row[1]))
        elif location := _LOCATION.fullmatch(entry.text):
            self._points = int(location[1])
        else:
            if name == _spelt(target):  # or else the cover took it
                losses = _LOSS.findall(report) or [
                    (Mount.TURRET, report.removesuffix(" damage"))
                ]  # to no location
                points = self._points or sum(int(points) for _, points in losses)
                self.hits.append((target, Mount.read(losses[0][0]), points, self._from_behind))
            self.progress, self._points = replace(progress, located=progress.located + 1), 0


def carried_over(setup: BattleTechScenario, saved: Round) -> Round:
    """The round as it is, if its log does not fit its actions. It then replays as far as it can, with a warning."""
    try:
        actions = _as_actions(setup, saved)
    except (LookupError, ValueError):
        return saved
    return saved if actions[0].fault(setup, saved) else saved._replace(actions=actions)


def _as_actions(setup: BattleTechScenario, saved: Round) -> tuple[CarryOver, *tuple[Action, ...]]:
    (stage, cut), reader = _cut(saved), _Reader(setup, saved)
    kept, rest = saved.log[:cut], saved.log[cut:]
    for entry in kept:
        reader.read(entry)
    throws = [action for action in saved.actions if isinstance(action, Throw)]
    thrown = len(throws) - sum(entry.depth == 3 and bool(_ROLL.fullmatch(entry.text)) for entry in rest)
    again: list[Action] = [*throws[thrown:]]
    if stage is Stage.ARRIVALS and Continue() in saved.actions:
        again.insert(0, Continue())
    order = sorted(reader.initiative, key=reader.initiative.__getitem__)
    present = (name for name, unit in reader.units.items() if unit.arrives == 1 and unit.is_placed)
    order = order or sorted({setup.side_of(name) or 0 for name in present})  # a lone side does not roll
    last_side = setup.side_of(reader.latest[0]) if reader.latest else None
    resume = CarryOver(
        stage=stage,
        log=kept,
        throws=saved.start.throws + thrown,
        units=tuple(reader.units.values()),
        left=tuple(reader.left.items()),
        order=tuple(order),
        turn=order.index(last_side) + 1 if last_side in order else 0,
        acted=tuple(reader.acted),
        may_leave=tuple(reader.latest) if _is_deciding_on_exits(saved, reader.latest) else (),
        declared=tuple(reader.declared),
        progress=reader.progress,
        hits=tuple(reader.hits),
    )
    return resume, *again


def _is_deciding_on_exits(saved: Round, latest: list[str]) -> bool:
    """After a pass by several units, some may have been asked and some not."""
    last = saved.actions[-1] if saved.actions else None
    return isinstance(last, Move | Pass) or (isinstance(last, Leave | Stay) and len(latest) > 1)
