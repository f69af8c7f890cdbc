"""Ready-made missions, which fit themselves to a scenario's map and forces."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cache
from statistics import median
from string import ascii_uppercase
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

from ...geometry.table.shapes import Point
from ...resources import FOLDER
from ..forces.totals import side_total
from ..model.mission import MAX_PER_WORTH, MAX_WITHIN, Condition, Event, Result, Scoring
from ..model.plan import MAX_TURN, Edge, Zone, ZoneKind
from ..model.rule_set import read_builtin
from ..model.scenario import CONDITION_LISTS, AnyScenario, U
from ..model.value import Value, validate
from ..model.view import Audience, view

S = TypeVar("S", bound=AnyScenario)
Role = Literal["attacker", "defender"]
_USUAL_ARMY = 1000


class Ground(ABC, Generic[S, U]):
    """What a mission asks of a game, to fit itself."""

    USUAL_PACE: ClassVar[float]
    HAS_BUILDINGS: ClassVar[bool] = False  # that can be destroyed

    @abstractmethod
    def pace(self, scenario: S, unit: U) -> float:
        """How far it gets in a turn, across country."""

    @abstractmethod
    def open_place(self, scenario: S, near: Point) -> Any:
        """One that units can get to, apart from the scenario's objectives."""

    def building(self, scenario: S, near: Point) -> tuple[S, Any]:
        """The place of one that is no objective yet, and the scenario, which gains one if none is near."""
        raise NotImplementedError

    def deployment_depth(self, scenario: S) -> float:
        return 3 * scenario.map.STEP

    def can_be_moved(self, unit: U) -> bool:
        """An ambush and a reinforcement stay where they were put."""
        return not unit.hidden and unit.arrives == 1

    def redeployed(self, scenario: S, posts: Mapping[str, Any]) -> S:
        """With its units in their new zones. `posts` has the places for some of them, by name."""
        return scenario


class Site(Value):
    name: str
    along: float
    across: float
    radius: int = 0
    building: bool = False


class Mission(Value):
    """An entry of `resources/missions.yaml`, which explains it."""

    title: str
    summary: str
    briefings: dict[Role, str]
    trips: float
    spare: int
    depth: float | None = None
    manned: bool = False
    exits: dict[Role, Literal["own", "far"]] = {}
    sites: tuple[Site, ...] = ()
    victory: tuple[Condition, ...] = ()
    scoring: tuple[Scoring, ...] = ()
    results: tuple[Result, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def description(self) -> str:
        return f"{self.title}. {self.summary}"


@cache
def _all_missions() -> tuple[Mission, ...]:
    entries = read_builtin(FOLDER / "missions.yaml")
    return tuple(validate(Mission, {"title": title, **entry}) for title, entry in entries.items())


def missions_for(ground: Ground) -> list[Mission]:
    return [
        each for each in _all_missions() if ground.HAS_BUILDINGS or not any(s.building for s in each.sites)
    ]


def usual_edge(scenario: AnyScenario, attacker: int) -> Edge:
    """Its home edge, or else one that makes it cross the map the long way."""
    if attacker < len(scenario.sides) and (home := scenario.sides[attacker].home):
        return home
    width, height = scenario.map.extent
    return Edge.WEST if width > height else Edge.SOUTH


def _point(scenario: AnyScenario, edge: Edge, site: Site) -> Point:
    """`across` runs from the left to the right of an attacker who looks in from `edge`."""
    along, across, (width, height) = site.along, site.across, scenario.map.extent
    x, y = {
        Edge.SOUTH: (across, 1 - along),
        Edge.NORTH: (1 - across, along),
        Edge.WEST: (along, across),
        Edge.EAST: (1 - along, 1 - across),
    }[edge]
    return x * width, y * height


def _crossing(scenario: AnyScenario, edge: Edge) -> float:
    width, height = scenario.map.extent
    return scenario.map.length(complex(width, 0) if edge in (Edge.WEST, Edge.EAST) else complex(0, height))


def _paces(scenario: AnyScenario, ground: Ground, side: int) -> list[float]:
    paces = (ground.pace(scenario, unit) for unit in scenario.sides[side].units)
    return [pace for pace in paces if pace] or [ground.USUAL_PACE]


def _zones(
    scenario: AnyScenario, ground: Ground, mission: Mission, names: Mapping[Role, str], edge: Edge
) -> Iterator[Zone]:
    kind, step, crossing = scenario.map.ZONE, scenario.map.STEP, _crossing(scenario, edge)
    for role, side in names.items():
        own = edge if role == "attacker" else edge.opposite
        depth = min(ground.deployment_depth(scenario), crossing / 3)
        if role == "defender" and mission.depth:
            depth = mission.depth * crossing
        yield validate(
            kind, {"name": f"{side} deployment", "side": side, "edge": own, "depth": max(1, round(depth))}
        )
        if way := mission.exits.get(role):
            keys = {"kind": ZoneKind.EXIT, "side": side, "edge": own if way == "own" else own.opposite}
            yield validate(kind, {"name": f"{side} exit", "depth": step, **keys})


def _cast(condition: Condition, names: Mapping[Any, str], crossing: int) -> Condition:
    """With the sides and their exits in place of the roles. A withdrawal has `crossing` turns."""
    side = names[condition.side]
    condition = condition.leaving_by(f"{side} exit").replace(side=side)
    if condition.goal.is_in_a_zone:
        condition = condition.replace(zone=f"{names[condition.zone]} deployment")
    if isinstance(condition, Event):
        withdraw = tuple(names[role] for role in condition.withdraw)
        return condition.replace(withdraw=withdraw, within=min(MAX_WITHIN, crossing))
    return condition


def _to_scale(scenario: AnyScenario, scoring: Scoring) -> Scoring:
    """A mission's `per_worth` is for armies of 1,000. Where their size is not known, every unit counts alike."""
    if not scoring.per_worth:
        return scoring
    totals = [side_total(scenario, number) for number in range(len(scenario.sides))]
    size = max(total.limit or total.worth for total in totals)
    if not size or any(total.unvalued for total in totals):
        return scoring.replace(per_worth=None, each=True)
    share = int(float(f"{scoring.per_worth * size / _USUAL_ARMY:.2g}"))  # a round figure
    return scoring.replace(per_worth=min(max(1, share), MAX_PER_WORTH))


def started_from(scenario: S, ground: Ground[S, Any], mission: Mission, attacker: int, edge: Edge) -> S:
    """The mission replaces the objectives, the conditions and two sides' zones. Briefings that were typed stay."""
    scenario = scenario.with_two_sides()
    defender = next(iter(scenario.opponents(attacker)), int(not attacker))
    numbers: dict[Role, int] = {"attacker": attacker, "defender": defender}
    names: dict[Role, str] = {role: scenario.sides[number].name for role, number in numbers.items()}
    zones = list(_zones(scenario, ground, mission, names, edge))
    taken = {zone.name for zone in zones}
    others = [
        zone for zone in scenario.zones if zone.side not in ("", *names.values()) and zone.name not in taken
    ]
    scenario = scenario.replace(zones=(*others, *zones), objectives=())
    if scenario.description.strip() in {"", *(each.description for each in _all_missions())}:
        scenario = scenario.replace(description=mission.description)
    ready_made = {"", *(text for each in _all_missions() for text in each.briefings.values())}
    for role, number in numbers.items():
        typed = scenario.sides[number].briefing
        briefing = mission.briefings[role] if typed.strip() in ready_made else typed
        scenario = scenario.with_side(
            number, briefing=briefing, home=edge if role == "attacker" else edge.opposite
        )
    for letter, site in zip(ascii_uppercase, mission.sites, strict=False):
        near = _point(scenario, edge, site)
        scenario, at = (
            ground.building(scenario, near)
            if site.building
            else (scenario, ground.open_place(scenario, near))
        )
        keys = {
            "letter": letter,
            "name": site.name,
            "at": at,
            "radius": site.radius * scenario.map.STEP,
            "points": 0,
        }
        scenario = scenario.with_item("objectives", None, validate(scenario.map.OBJECTIVE, keys))
    # Every player reads the turn limit and the scoring, so neither may tell of a hidden unit or a secret limit.
    public = view(scenario, Audience.EVERYONE).scenario
    paces, distance = _paces(public, ground, attacker), _crossing(scenario, edge)
    crossing, slowest = math.ceil(distance / median(paces)), math.ceil(distance / min(paces))
    lists = {
        key: tuple(_cast(each, names, slowest) for each in getattr(mission, key)) for key in CONDITION_LISTS
    }
    lists["scoring"] = tuple(_to_scale(public, cast(Scoring, each)) for each in lists["scoring"])
    turns = min(MAX_TURN, math.ceil(mission.trips * crossing) + mission.spare)
    guards = filter(ground.can_be_moved, scenario.sides[defender].units) if mission.manned else ()
    posts = {unit.name: site.at for unit, site in zip(guards, scenario.objectives, strict=False)}
    return ground.redeployed(scenario.replace(turns=turns, results=mission.results, **lists), posts)
