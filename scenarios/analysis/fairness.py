"""How the ground treats each side and which has the better of it, beside the strength of their forces."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

from ...resources import FOLDER
from ..forces.strength import Strength, compare_forces
from ..forces.totals import team_name, teams
from ..model.map import Region
from ..model.plan import ON_EVENT, Objective, Zone
from ..model.reason import counted, listed
from ..model.rule_set import read_builtin
from ..model.scenario import AnyScenario, U
from ..model.unit import Unit
from .progress import Progress, shared_out


class Part(NamedTuple, Generic[Region]):
    whole: Region
    marked: Region
    share: float


class Arrival(NamedTuple):
    turns: int
    track: Sequence  # hexes or points


class Survey(ABC, Generic[U, Region]):
    """A game answers for the `MEASURES` that it has rules for."""

    NOTE: ClassVar[str]  # the distances that it works with
    MEASURES: ClassVar[tuple[str, ...]] = "seen", "shot", "cover", "high ground", "objectives"
    SIGHT: ClassVar[float]  # how far sight is judged
    USUAL_GUN: float  # the range that is assumed of enemies whose places are not known

    @abstractmethod
    def camp(self, zones: Sequence[Zone], units: Sequence[U]) -> Region | None:
        """The zones, and the ground round the units. None if that is nowhere."""

    @abstractmethod
    def seen(self, camp: Region, others: Sequence[Region], radius: float, progress: Progress) -> Part: ...

    def view(self, camp: Region, progress: Progress) -> Part:
        """What it sees of the whole map."""
        raise NotImplementedError

    def shot(self, camp: Region, enemies: Sequence[U], progress: Progress) -> Part:
        """After their first move."""
        raise NotImplementedError

    @abstractmethod
    def cover(self, camp: Region) -> Part: ...

    @abstractmethod
    def high_ground(self, camp: Region) -> Part: ...

    def arrivals(self, unit: U | None, camp: Region, progress: Progress) -> list[Arrival | None]:
        """At each objective. No unit means a usual one, from anywhere in the camp."""
        raise NotImplementedError


MOST_SEEDS = 1000
_SLIGHT, _TELLING = 0.004, 0.007  # the least share that is ever an edge, and the least lead in the verdict
_NEVER = 3  # turns by which a side that cannot arrive counts as later than the last that can


class _Yardstick(NamedTuple):
    """A row of `resources/fairness.yaml`, which explains it."""

    title: str
    weight: float
    least: float
    has: str
    share: str


_SHARES = {name: _Yardstick(**row) for name, row in read_builtin(FOLDER / "fairness.yaml").items()}
_TURN = -0.2  # the weight of one turn, shared among the objectives by their points


@dataclass(frozen=True, eq=False)
class Measure:
    name: str
    title: str
    values: Mapping[str, float | None]  # by side: a share, or turns, or None for never
    edge: str | None  # the side that it favours
    sentence: str
    advantage: str
    worth: dict[str, float]  # to each side, in the verdict
    parts: dict[str, Part] = field(default_factory=dict)
    arrivals: dict[str, dict[str, Arrival | None]] = field(default_factory=dict)  # by side and unit

    @property
    def turns_by_unit(self) -> dict[str, dict[str, int | None]]:
        return {
            side: {name: arrival and arrival.turns for name, arrival in units.items()}
            for side, units in self.arrivals.items()
        }


@dataclass(frozen=True, eq=False)
class Fairness:
    """All but `forces` and `conclusions` is about the ground alone."""

    measures: list[Measure]
    notes: list[str]
    forces: Strength | None = None  # in a game that gives units a worth

    @property
    def imbalance(self) -> float:
        """0 where the sides are equal. The objectives count as one measure, so that mirrored ones cancel."""
        races = _totals([measure for measure in self.measures if measure.arrivals])
        worths = [races, *(measure.worth for measure in self.measures if not measure.arrivals)]
        return round(sum(max(worth.values()) - min(worth.values()) for worth in worths if worth), 9)

    @property
    def edge(self) -> str | None:
        """The side that the differences favour on the whole."""
        totals = _totals([measure for measure in self.measures if measure.edge])
        best, _, ahead = _ranked(totals, _TELLING) if totals else ("", "", False)
        return best if ahead else None

    @property
    def _advantages(self) -> str:
        edge = self.edge
        return listed([each.advantage for each in self.measures if each.edge == edge] or ["on balance"])

    @property
    def _differs(self) -> bool:
        return any(measure.edge and not measure.arrivals for measure in self.measures)

    @property
    def verdict(self) -> str:
        if self.edge:
            return f"{self.edge} has the edge: {self._advantages}."
        return "The sides are even, though not alike." if self._differs else "The sides are equal."

    @property
    def conclusions(self) -> list[str]:
        """A sentence on the ground and one on the forces, each of which says what it is about."""
        if self.edge:
            ground = f"The ground favours {self.edge}: {self._advantages}."
        elif self._differs:
            ground = "The ground favours no side, though it is not alike for all."
        else:
            ground = "The ground favours no side."
        return [ground, self.forces.verdict] if self.forces else [ground]


def _totals(measures: Sequence[Measure]) -> dict[str, float]:
    sides = measures[0].worth if measures else ()
    return {side: sum(each.worth[side] for each in measures) for side in sides}


def _ranked(worth: dict[str, float], least: float) -> tuple[str, list[str], bool]:
    """The best side, the rest in order, and whether the best is clearly ahead of all."""
    order = sorted(worth, key=lambda side: -worth[side])
    return order[0], order[1:], worth[order[0]] - worth[order[1]] >= least - 1e-9


def _share(name: str, parts: dict[str, Part]) -> Measure:
    rule, values = _SHARES[name], {side: round(part.share, 4) for side, part in parts.items()}
    worth = {side: rule.weight * value for side, value in values.items()}
    # Where both have little, having twice as much counts too.
    slight = rule.weight > 0 and sorted(values.values())[-1] >= 2 * sorted(values.values())[-2]
    best, others, ahead = _ranked(worth, abs(rule.weight) * (_SLIGHT if slight else rule.least))
    shares = {side: f"{value:.1%}" if 0 < value < 0.01 else f"{value:.0%}" for side, value in values.items()}
    rest = listed([f"{shares[side]} for {side}" for side in others])
    sentence = f"{best} has {rule.has}: {shares[best]} {rule.share}, against {rest}."
    if not ahead:
        close = f"No side is clearly ahead: {shares[best]} for {best}, against {rest}."
        sentence = f"It is {shares[best]} for each side." if len(set(shares.values())) == 1 else close
    return Measure(name, rule.title, values, best if ahead else None, sentence, rule.has, worth, parts)


def _race(objective: Objective, weight: float, arrivals: dict[str, dict[str, Arrival | None]]) -> Measure:
    values = {s: min((a.turns for a in units.values() if a), default=None) for s, units in arrivals.items()}
    never = max((turns for turns in values.values() if turns is not None), default=0) + _NEVER
    late = {side: -float(never if turns is None else turns) for side, turns in values.items()}
    (best, others, ahead), goal = _ranked(late, 1), f"objective {objective.title}"

    def gets(side: str) -> str:
        turns = values[side]
        if turns is None:
            return "cannot get there"
        return f"needs {counted(turns, 'turn')}" if turns else "starts there"

    rest = listed([f"{side} {gets(side)}" for side in others])
    if ahead:
        sentence = f"{best} is first to {goal}: it {gets(best)}, and {rest}."
    elif len(set(late.values())) == 1:
        sentence = f"Each side {gets(best)}."
    else:
        sentence = f"{best} {gets(best)}; {rest}."
    name, advantage = f"objective {objective.letter}", f"the shorter way to {objective.letter}"
    worth = {side: -_TURN * weight * turns for side, turns in late.items()}
    edge = best if ahead else None
    return Measure(name, f"Turns to {goal}", values, edge, sentence, advantage, worth, arrivals=arrivals)


class _Camp(NamedTuple):
    """A side, or a team of them."""

    name: str
    region: object
    units: list[Unit]


def _camps(scenario: AnyScenario, survey: Survey) -> tuple[list[_Camp], list[str]]:
    """Where each starts, and what had to be assumed."""
    camps, notes = [], []
    for team in teams(scenario):
        sides = [scenario.sides[number] for number in team]
        name, units = team_name(sides), [unit for side in sides for unit in side.units]
        zones = [zone for side in sides for zone in scenario.deployment_zones(side.name)]
        unzoned = (side for side in sides if survey.camp(scenario.deployment_zones(side.name), []) is None)
        loose = [unit for side in unzoned for unit in side.units if unit.is_placed]
        if (region := survey.camp(zones, loose)) is not None:
            camps.append(_Camp(name, region, units))
            if loose:
                notes.append(f"{name} lacks a deployment zone, so the ground round its units stands in.")
    if len(camps) > 1:
        return camps, notes
    usual = next(iter(scenario.deployments().values()))
    note = f"There are no two opposed sides with a place, so the {usual[0].edge} and {usual[1].edge} edges are compared."
    return [_Camp(str(zone.edge).capitalize(), survey.camp([zone], []), []) for zone in usual], [note]


def compare_sides(scenario: AnyScenario, survey: Survey, progress: Progress) -> Fairness:
    goals = scenario.objectives if "objectives" in survey.MEASURES else ()
    camps, notes = _camps(scenario, survey)
    parts = {name: dict[str, Part]() for name in _SHARES if name in survey.MEASURES}
    races = [dict[str, dict[str, Arrival | None]]() for _ in goals]
    for camp, whole in shared_out(camps, progress):
        own, facing = camp.region, [other.region for other in camps if other is not camp]
        enemies = [unit for other in camps if other is not camp for unit in other.units]
        first = [unit for unit in enemies if unit.arrives == 1]
        looking, shooting, racing = (part for _, part in shared_out(range(3), whole))
        found = {"seen": survey.seen(own, facing, survey.SIGHT, looking)}
        found |= {"cover": survey.cover(own), "high ground": survey.high_ground(own)}
        if "view" in parts:
            found["view"] = survey.view(own, shooting)
        if "shot" in parts and enemies and all(unit.is_placed for unit in first):
            found["shot"] = survey.shot(own, first, shooting)
        elif "shot" in parts:
            found["shot"] = survey.seen(own, facing, survey.USUAL_GUN, shooting)
        for name, part in found.items():
            parts[name][camp.name] = part
        racers = [unit for unit in camp.units if unit.arrives != ON_EVENT] or [None]
        for unit, part in shared_out(racers if goals else [], racing):
            for race, arrival in zip(races, survey.arrivals(unit, own, part), strict=True):
                later = arrival and arrival._replace(turns=arrival.turns + (unit.arrives - 1 if unit else 0))
                race.setdefault(camp.name, {})[unit.name if unit else "A usual unit"] = later
    points = sum(goal.points for goal in goals) or 1
    measures = [_share(name, by_side) for name, by_side in parts.items()]
    measures += [_race(goal, goal.points / points, race) for goal, race in zip(goals, races, strict=True)]
    return Fairness(measures, [*notes, survey.NOTE], compare_forces(scenario))
