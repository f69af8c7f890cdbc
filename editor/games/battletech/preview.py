"""The live view of a hex scenario: one unit's plan, the sight from one hex, or a ruler."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ....geometry.arrays import Ints
from ....geometry.hex.lattice import Facing, Hex
from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import STANDING_MECH, UnitKind
from ....scenarios.games.battletech.rules.arcs import Twist, can_twist
from ....scenarios.games.battletech.rules.attacks import ANY_MECH
from ....scenarios.games.battletech.rules.movement import reach
from ....scenarios.games.battletech.rules.mover import Height
from ....scenarios.games.battletech.rules.reach import Reach
from ....scenarios.games.battletech.rules.route import Route
from ....scenarios.games.battletech.rules.shots import Engagement, Shot, best, engagements
from ....scenarios.games.battletech.rules.sight import Sight
from ....scenarios.games.battletech.rules.stance import Figure
from ....scenarios.games.battletech.rules.viewshed import Viewshed, viewshed
from ....scenarios.games.battletech.rules.volleys import field_of_fire
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import Reason

# In hexes. No weapon reaches the lesser range, which keeps frames quick on a large map.
_SHADED, _SHADED_ON_LARGE, _LARGE = 100, 60, 10_000


class Shading(Enum):
    OFF = "off"
    SEES = "sees"
    SEEN_BY = "seen by"


@dataclass(frozen=True)
class Focus:
    """What the user has asked to see. A ruler comes before an eye, and an eye before the unit."""

    unit: str | None = None
    mode: MoveMode = MoveMode.WALK
    goal: Hex | None = None  # where the ghost stands
    facing: Facing | None = None  # the ghost's; by default the cheapest
    via: tuple[Hex, ...] = ()
    height: Height = None  # at which the move ends; by default wherever is cheapest
    enters: bool | None = None  # it goes through buildings; by default only if it starts in one
    pinned: bool = False  # the ghost stays put when the pointer moves on
    target: str | None = None  # by default the enemy that is easiest to hit
    pointed: str | None = None  # an enemy under the pointer is the target for the moment
    weapon: int | None = None  # by default the likeliest
    twist: bool = False
    arcs: bool = False
    shading: Shading = Shading.SEES
    kind: UnitKind = STANDING_MECH  # of the unit imagined in each shaded hex
    eye: Hex | None = None
    ruler: tuple[Hex, Hex] | None = None
    bare: bool = False  # an analysis has the map, so only a pinned ghost is drawn

    @property
    def search(self) -> tuple[object, ...]:
        """All of it that the unit's reach depends on."""
        return self.mode, self.via, self.height, self.enters


NO_PLAN = {"goal": None, "facing": None, "via": (), "pinned": False}  # clears the move from a Focus


class Exchange(NamedTuple):
    """The shots each way between the unit and one enemy."""

    engagement: Engagement
    shots: list[Shot]
    returned: list[Shot]

    @property
    def enemy(self) -> BattleTechUnit:
        return self.engagement.target

    def ease(self) -> float:
        """Of hitting the enemy. A hopeless shot still beats none."""
        return max((shot.chance + bool(shot.to_hit) for shot in self.shots), default=0)


class Preview:
    """Each part is worked out when it is first asked for."""

    def __init__(self, scenario: BattleTechScenario, focus: Focus, earlier: "Preview | None" = None) -> None:
        self.scenario, self.focus = scenario, focus
        self.eye = focus.eye if focus.eye and focus.eye in scenario.map else None
        self.ends = focus.ruler if focus.ruler and all(at in scenario.map for at in focus.ruler) else None
        selected = scenario.find(focus.unit)
        shown = selected and selected.at in scenario.map and not self.eye and not self.ends
        self.unit = selected if shown else None
        # Hovering moves only the ghost, so the search can be kept.
        kept = earlier and earlier.scenario is scenario and earlier.unit is self.unit
        same = earlier and kept and earlier.focus.search == focus.search
        self._reach = earlier._reach if earlier and same else None

    @property
    def reach(self) -> Reach | None:
        if self.unit and self._reach is None:
            focus = self.focus
            self._reach = reach(
                self.scenario, self.unit, focus.mode, focus.via, height=focus.height, enters=focus.enters
            )
        return self._reach

    @property
    def goal(self) -> Hex | None:
        goal = self.focus.goal if self.focus.pinned or not self.focus.bare else None
        moves = self.unit and self.focus.mode is not MoveMode.STAND
        return goal if moves and goal and goal in self.scenario.map else None

    @cached_property
    def route(self) -> Route | None:
        return self.reach.route(self.goal, self.focus.facing) if self.reach and self.goal else None

    @cached_property
    def refusal(self) -> list[Reason]:
        """Why the ghost cannot stand where it is wanted."""
        if self.reach and self.goal and not self.route:
            return self.reach.why_not(self.goal, self.focus.facing)
        return []

    @cached_property
    def actor(self) -> BattleTechUnit | None:
        """The ghost, or else the unit where it stands."""
        return self.route.end if self.route else self.unit

    def _standing_in(self, at: Hex, kind: UnitKind = STANDING_MECH) -> BattleTechUnit:
        return self.scenario.unit_at(at) or ANY_MECH.replace(
            name=self.scenario.map.label(at), at=at, kind=kind
        )

    @cached_property
    def viewer(self) -> BattleTechUnit | None:
        at = self.ends[0] if self.ends else self.eye
        return self._standing_in(at) if at else self.actor

    @property
    def shading_range(self) -> int:
        return _SHADED_ON_LARGE if self.scenario.map.grid.size > _LARGE else _SHADED

    @cached_property
    def viewshed(self) -> Viewshed | None:
        shading = self.focus.shading
        if self.viewer is None or self.focus.bare or (shading is Shading.OFF and (self.ends or not self.eye)):
            return None
        inward = shading is Shading.SEEN_BY
        return viewshed(self.scenario, self.viewer, Figure(self.focus.kind), self.shading_range, inward)

    @cached_property
    def ruler(self) -> tuple[Sight, Sight] | None:
        """The verdict from each end."""
        if not self.ends or not self.viewer or self.ends[0] == self.ends[1]:
            return None
        other = self._standing_in(self.ends[1], self.focus.kind)
        return Sight(self.scenario, self.viewer, other), Sight(self.scenario, other, self.viewer)

    @cached_property
    def exchanges(self) -> list[Exchange]:
        """Nearest enemy first."""
        actor, scenario, twist = self.actor, self.scenario, self.focus.twist
        if actor is None:
            return []
        enemies = sorted(
            scenario.on_map(scenario.enemies_of(actor.name)), key=lambda e: actor.at.distance(e.at)
        )
        outward = engagements(scenario, [actor], enemies)
        inward = engagements(scenario, enemies, [actor])
        pairs = zip(outward, inward, strict=True)
        return [Exchange(out, out.shots(twist, self.focus.weapon), back.shots(twist)) for out, back in pairs]

    @cached_property
    def exchange(self) -> Exchange | None:
        """The one with the target."""
        by_name = {exchange.enemy.name: exchange for exchange in self.exchanges}
        chosen = by_name.get(self.focus.pointed or "") or by_name.get(self.focus.target or "")
        return chosen or max(self.exchanges, key=Exchange.ease, default=None)

    @cached_property
    def weapon(self) -> int | None:
        """The weapon whose shot is opened up, and whose arc is drawn."""
        count, chosen = len(self.actor.weapons) if self.actor else 0, self.focus.weapon
        if chosen is not None and chosen < count:
            return chosen
        if self.exchange and (likeliest := best(self.exchange.shots)):
            return self.exchange.shots.index(likeliest)
        return 0 if count else None

    @property
    def shot(self) -> Shot | None:
        return self.exchange.shots[self.weapon] if self.exchange and self.weapon is not None else None

    @property
    def sight(self) -> Sight | None:
        """The line for the side view."""
        if self.ruler:
            return self.ruler[0]
        is_drawn = self.route or not self.focus.bare
        return self.exchange.engagement.sight if self.exchange and is_drawn else None

    @cached_property
    def range_bands(self) -> Ints | None:
        """For each hex: 0, 1 or 2 for the weapon's short, medium or long range, and 3 outside its arc or range."""
        if not self.focus.arcs or self.actor is None or self.weapon is None:
            return None
        twisting = self.focus.twist and can_twist(self.actor, self.scenario.rules.shots)
        twists = list(Twist) if twisting else [Twist.NONE]
        return field_of_fire(self.scenario, self.actor, self.actor.weapons[self.weapon], twists)
