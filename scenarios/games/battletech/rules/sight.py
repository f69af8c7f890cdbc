"""Line of sight between two units, with its reasons, and what can be seen from one place."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Flags, Ints
from .....geometry.hex.lattice import Hex
from .....geometry.hex.lines import Fan, between, crossed, fan, fan_of_one
from ....designs.unit_types import STANDING_MECH, UnitKind
from ....maps.hex.map import hexes_where
from ....model.reason import Reason, capital
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .sight_table import Judgement, Medium, Passed, Stances, field_of, sheltering, sight_table
from .stance import Water, stance_of
from .unsupported import unsupported

BLOCKED, UNKNOWN = -1, -2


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
        table, line = sight_table(hexmap, rules), fan_of_one(*attacker.at.offset_to(target.at))
        self._shelter = sheltering(hexmap[target.at], rules, far)
        self.target_terrain = sum(obstacle.points for obstacle in self._shelter)
        ends = Stances(*np.array([(*far, self.target_terrain)] * len(line.long)).T)
        terrain = field_of(hexmap).read(attacker.at, line.lines.between)
        effects = table.effects([near.sight_level, far.sight_level])
        self._judged = judged = Judgement(table, effects, line, terrain, near, ends)

        self.distance = attacker.at.distance(target.at)
        self.divided = len(judged.blocked) == 2
        self.taken = judged.taken(line.left, line.right).item() if self.divided else 0  # which of `sides`
        self.visible = not judged.blocked[self.taken]
        self.modifier = int(judged.modifier[self.taken])
        self.partial_cover = bool(judged.cover[self.taken])
        # All that the terrain adds to a shot.
        self.terrain = self.modifier + self.target_terrain if self.visible else BLOCKED

    @property
    def verdict(self) -> str:
        return f"visible, {self.terrain:+}" if self.visible else "blocked"

    @property
    def hexes(self) -> list[Hex]:
        """Every hex of the map that the line touches, ends included."""
        return [at for at in crossed(self.attacker.at, self.target.at) if at in self._scenario.map]

    @cached_property
    def sides(self) -> tuple[LineSide, ...]:
        judged, passed = self._judged, self._judged.passed()
        names = _side_names(self.attacker.at, self.target.at) if self.divided else ("",)
        sides = []
        for number, hexes in enumerate(between(self.attacker.at, self.target.at)):
            along = {at: each for at, each in zip(hexes, passed, strict=False) if at in self._scenario.map}
            blocked, modifier = bool(judged.blocked[number]), int(judged.modifier[number])
            reasons = self._blocks(number, along) if blocked else self._hindrances(along)
            if not blocked and judged.cover[number]:
                reasons.append(self._cover(hexes))
            sides.append(LineSide(names[number], tuple(along), blocked, modifier, tuple(reasons)))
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
        return [hidden_target(self.target), *self.line_notes] if self.target.hidden else self.line_notes

    @cached_property
    def line_notes(self) -> list[Reason]:
        notes = unsupported(self._scenario, self.hexes, self.attacker, self.target)
        if self.divided:
            both = ", ".join(f"{v.name} {'blocked' if v.blocked else f'{v.modifier:+}'}" for v in self.sides)
            taken = self.sides[self.taken]
            choice = f"; the defender takes the {taken.name}" if self.sides_differ else ""
            notes.insert(0, Reason(f"Divided line: {both}{choice}", None, taken.hexes))
        return notes

    @property
    def reasons(self) -> list[Reason]:
        return [*self.parts, *self.notes]

    def _hindrances(self, along: dict[Hex, Passed]) -> list[Reason]:
        hindrances = self._scenario.rules.sight.hindrances
        reasons, points = [], [0] * len(hindrances)
        for at, o in ((at, o) for at, passed in along.items() for o in passed.obstacles):
            per, before = hindrances[o.hindrance].points_per_modifier, points[o.hindrance]
            points[o.hindrance] += o.points
            added = points[o.hindrance] // per - before // per
            reasons.append(Reason(f"{capital(o.name)} in {self._scenario.map.label(at)}", added, (at,)))
        return reasons

    def _blocks(self, side: int, along: dict[Hex, Passed]) -> list[Reason]:
        hexmap, judged = self._scenario.map, self._judged
        if judged.by_surface[side]:
            under = self.attacker.at if self.stances[0].water is Water.SUBMERGED else self.target.at
            text = f"The unit in {hexmap.label(under)} is submerged and the other is dry"
            return [Reason(text, None, (under,))]
        reasons = [self._solid(at, top) for at, (top, _) in along.items() if top is not None]
        for number, hindrance in enumerate(self._scenario.rules.sight.hindrances):
            if judged.too_dense[number][side]:
                found = [(at, o) for at in along for o in along[at].obstacles if o.hindrance == number]
                named = ", ".join(f"{o.name} in {hexmap.label(at)}" for at, o in found[:3])
                named += " and more" if len(found) > 3 else ""
                points = f"{judged.points[number][side]} points, and {hindrance.blocks_at} block"
                reasons.append(Reason(f"{capital(named)}: {points}", None, tuple(at for at, _ in found)))
        return reasons

    def _solid(self, at: Hex, top: int) -> Reason:
        terrain, label = self._scenario.map[at], self._scenario.map.label(at)
        if self._judged.medium[0] == Medium.WATER and not terrain.depth:
            return Reason(f"Dry land in {label} blocks sight under water", None, (at,))
        what = "A building" if terrain.building_height else "The ground"
        return Reason(f"{what} in {label} rises to level {top} and blocks", None, (at,))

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
    modifier: NDArray[np.int16]  # BLOCKED where blocked; UNKNOWN at the origin and out of range
    partial_cover: Flags
    target_terrain: NDArray[np.int16]

    @property
    def terrain(self) -> Ints:
        """All that the terrain adds to a shot; or BLOCKED, or UNKNOWN."""
        modifier = self.modifier.astype(np.int64)
        return np.where(modifier >= 0, modifier + self.target_terrain, modifier)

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
    table, field = sight_table(hexmap, rules), field_of(hexmap)
    by_terrain = table.stances(kind, np.arange(len(table.palette)), afloat)
    effects = table.effects([near.sight_level, *by_terrain.sight_level.tolist()])
    modifier, cover = np.full(hexmap.size, UNKNOWN, np.int16), np.zeros(hexmap.size, bool)
    for lines in fan(unit.at, hexmap.size, radius):
        far = table.stances(kind, np.repeat(field.read(unit.at, lines.ends), lines.sides), afloat)
        sides = Fan(lines)
        judged = Judgement(table, effects, sides, field.read(unit.at, lines.between), near, far, inward)
        places, taken = field.hexes(unit.at, lines.ends), judged.taken(sides.left, sides.right)
        modifier[places] = np.where(judged.blocked, BLOCKED, judged.modifier)[taken]
        cover[places] = (judged.cover & ~judged.blocked)[taken]
    modifier[unit.at], cover[unit.at] = UNKNOWN, False
    if inward:
        shelter = np.full(hexmap.size, sum(o.points for o in sheltering(hexmap[unit.at], rules, near)))
    else:
        shelter = by_terrain.shelter[hexmap.grid]
    return Viewshed(unit.at, modifier, cover, shelter.astype(np.int16))
