"""Line of sight between two units, with its reasons, and what can be seen from one place."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....geometry.hex.lattice import Hex
from .....geometry.hex.lines import between, crossed, fan, trace_one
from ....designs.unit_types import STANDING_MECH, UnitKind
from ....maps.hex.map import hexes_where
from ....model.reason import Reason, capital
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .sight_table import Medium, Obstacle, obstacles, prepared, sheltering, solid_top
from .stance import Water, stance_of
from .unsupported import unsupported

HIDDEN, UNKNOWN = -1, -2


def hidden_target(target: BattleTechUnit) -> Reason:
    return Reason(f"{target.name} is hidden, and cannot be shot at until it is revealed", None, (target.at,))


class LineSide(NamedTuple):
    """A line, or one side of a divided line."""

    name: str  # such as "north side"; empty where the line is not divided
    hexes: tuple[Hex, ...]
    blocked: bool
    modifier: int
    reasons: tuple[Reason, ...]


class Sight:
    """What an attacker can see of a target. The figures are worked out at once, the words when asked for."""

    def __init__(
        self, scenario: BattleTechScenario, attacker: BattleTechUnit, target: BattleTechUnit
    ) -> None:
        hexmap, rules = scenario.map, scenario.rules.sight
        self._scenario, self.attacker, self.target = scenario, attacker, target
        self.stances = near, far = stance_of(hexmap, rules, attacker), stance_of(hexmap, rules, target)
        table, field = prepared(hexmap, rules)
        lines = trace_one(*attacker.at.offset_to(target.at))
        self._judged = judged = table.judge(field, attacker.at, near, lines, np.array(far)[:, None], False)
        self._shelter = sheltering(hexmap[target.at], rules, far)

        self.taken = int(judged.taken[0])  # which of `sides` the defender takes
        self.distance = attacker.at.distance(target.at)
        self.divided = len(judged.blocked) == 2
        self.visible = not judged.blocked[self.taken]
        self.modifier = int(judged.modifier[self.taken])
        self.partial_cover = bool(judged.cover[self.taken])
        self.target_terrain = sum(obstacle.points for obstacle in self._shelter)

    @property
    def verdict(self) -> str:
        """With all that the terrain adds to a shot."""
        return f"visible, {self.modifier + self.target_terrain:+}" if self.visible else "blocked"

    @property
    def hexes(self) -> list[Hex]:
        """Every hex of the map that the line touches, ends included."""
        return [at for at in crossed(self.attacker.at, self.target.at) if at in self._scenario.map]

    @cached_property
    def sides(self) -> tuple[LineSide, ...]:
        judged, needed = self._judged, iter(self._judged.needed().tolist())
        names = _side_names(self.attacker.at, self.target.at) if self.divided else ("",)
        sides = []
        for number, hexes in enumerate(between(self.attacker.at, self.target.at)):
            levels = {at: level for at, level in zip(hexes, needed, strict=False) if at in self._scenario.map}
            blocked = bool(judged.blocked[number])
            reasons = self._blocks(levels) if blocked else self._hindrances(levels)
            if not blocked and judged.cover[number]:
                reasons.append(self._cover(hexes))
            sides.append(
                LineSide(names[number], tuple(levels), blocked, int(judged.modifier[number]), tuple(reasons))
            )
        return tuple(sides)

    @property
    def sides_differ(self) -> bool:
        return len({None if side.blocked else side.modifier for side in self.sides}) > 1

    @property
    def parts(self) -> list[Reason]:
        """What blocks the line; or else what makes up `modifier` and `target_terrain`."""
        shelter = [Reason(f"Target in {o.name}", o.points, (self.target.at,)) for o in self._shelter]
        return [*self.sides[self.taken].reasons, *(shelter if self.visible else ())]

    @property
    def notes(self) -> list[Reason]:
        if self.target.hidden:
            return [hidden_target(self.target), *self.line_notes]
        return self.line_notes

    @property
    def line_notes(self) -> list[Reason]:
        notes = unsupported(self._scenario, self.hexes, self.attacker, self.target)
        if self.divided:
            both = ", ".join(f"{v.name} {'blocked' if v.blocked else f'{v.modifier:+}'}" for v in self.sides)
            taken = self.sides[self.taken]
            choice = f"; the defender takes the {taken.name}" * self.sides_differ
            notes.insert(0, Reason(f"Divided line: {both}{choice}", None, taken.hexes))
        return notes

    @property
    def reasons(self) -> list[Reason]:
        return [*self.parts, *self.notes]

    def _intervening(self, levels: dict[Hex, int]) -> list[tuple[Hex, Obstacle]]:
        hexmap, rules = self._scenario.map, self._scenario.rules.sight
        if self._judged.medium[0] == Medium.WATER:
            return []
        return [
            (at, o) for at, level in levels.items() for o in obstacles(hexmap[at], rules) if o.top >= level
        ]

    def _hindrances(self, levels: dict[Hex, int]) -> list[Reason]:
        hindrances = self._scenario.rules.sight.hindrances
        reasons, points = [], [0] * len(hindrances)
        for at, o in self._intervening(levels):
            per, before = hindrances[o.hindrance].points_per_modifier, points[o.hindrance]
            points[o.hindrance] += o.points
            added = points[o.hindrance] // per - before // per
            reasons.append(Reason(f"{capital(o.name)} in {self._scenario.map.label(at)}", added, (at,)))
        return reasons

    def _blocks(self, levels: dict[Hex, int]) -> list[Reason]:
        hexmap, rules, medium = self._scenario.map, self._scenario.rules.sight, self._judged.medium[0]
        if medium == Medium.SURFACE and rules.surface_blocks:
            under = self.attacker.at if self.stances[0].water is Water.SUBMERGED else self.target.at
            return [
                Reason(f"The unit in {hexmap.label(under)} is submerged and the other is dry", None, (under,))
            ]
        reasons = []
        for at, level in levels.items():
            terrain, label = hexmap[at], hexmap.label(at)
            if medium == Medium.WATER and not terrain.depth:
                reasons.append(Reason(f"Dry land in {label} blocks sight under water", None, (at,)))
            elif (top := solid_top(terrain, medium)) >= level:
                what = "A building" if terrain.building_height else "The ground"
                reasons.append(Reason(f"{what} in {label} rises to level {top} and blocks", None, (at,)))
        for number, hindrance in enumerate(rules.hindrances):
            found = [(at, o) for at, o in self._intervening(levels) if o.hindrance == number]
            if (points := sum(o.points for _, o in found)) >= hindrance.blocks_at:
                named = ", ".join(f"{o.name} in {hexmap.label(at)}" for at, o in found[:3])
                text = f"{capital(named)}{' and more' * (len(found) > 3)}: {points} points, and {hindrance.blocks_at} block"
                reasons.append(Reason(text, None, tuple(at for at, _ in found)))
        return reasons

    def _cover(self, hexes: list[Hex]) -> Reason:
        value = self._scenario.rules.sight.partial_cover
        if self.stances[1].water is Water.WADING:
            return Reason("Partial cover in water", value, (self.target.at,))
        return Reason(f"Partial cover behind {self._scenario.map.label(hexes[-1])}", value, (hexes[-1],))


def _side_names(start: Hex, end: Hex) -> tuple[str, str]:
    """Left, then right."""
    dq, dr = start.offset_to(end)
    if 2 * dr + dq == 0:
        return ("north side", "south side") if dq > 0 else ("south side", "north side")
    return ("east side", "west side") if 2 * dr + dq > 0 else ("west side", "east side")


@dataclass(frozen=True, eq=False)
class Viewshed:
    """Sight between one place and every hex, as arrays indexed [x, y]."""

    origin: Hex
    modifier: NDArray[np.int16]  # HIDDEN where blocked; UNKNOWN at the origin and out of range
    partial_cover: NDArray[np.bool_]
    target_terrain: NDArray[np.int16]

    @property
    def modifiers(self) -> dict[Hex, int]:
        """For each other hex seen."""
        return {at: int(self.modifier[at]) for at in hexes_where(self.modifier >= 0)}


def viewshed(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    kind: UnitKind = STANDING_MECH,
    radius: int = 60,
    inward: bool = False,
    afloat: bool = False,
) -> Viewshed:
    """What `unit` sees of a `kind` of target in each hex; or, `inward`, what one in each hex sees of `unit`."""
    hexmap, rules = scenario.map, scenario.rules.sight
    near = stance_of(hexmap, rules, unit)
    table, field = prepared(hexmap, rules)
    stances = table.stances(kind, afloat)
    modifier, cover = np.full(hexmap.size, UNKNOWN, np.int16), np.zeros(hexmap.size, bool)
    for lines in fan(unit.at, hexmap.size, radius):
        far = stances.take(field.read(unit.at, lines.ends), axis=1)
        judged = table.judge(field, unit.at, near, lines, far, inward)
        places = field.hexes(unit.at, lines.ends)
        modifier[places] = np.where(judged.blocked, HIDDEN, judged.modifier)[judged.taken]
        cover[places] = (judged.cover & ~judged.blocked)[judged.taken]
    modifier[unit.at], cover[unit.at] = UNKNOWN, False
    if inward:
        shelter = np.full(hexmap.size, sum(o.points for o in sheltering(hexmap[unit.at], rules, near)))
    else:
        shelter = stances[4][hexmap.grid]
    return Viewshed(unit.at, modifier, cover, shelter.astype(np.int16))
