"""The one gate for secrets: a scenario as the game master, a side or everyone may know it."""

from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeVar

from .mission import C, Condition, Event
from .scenario import CONDITION_LISTS, AnyScenario
from .victory import candidates

S = TypeVar("S", bound=AnyScenario, covariant=True)
K = TypeVar("K", bound=AnyScenario)

# Every player's copy says this, since one that said it only where it was true would give that away.
HIDDEN_UNITS_COUNT = "If any units are hidden from you, the conditions may count those too."


class Audience(Enum):
    GAME_MASTER = "the game master"
    EVERYONE = "everyone"


Viewer = Audience | str  # a side is given by its name


@dataclass(frozen=True)
class ScenarioView(Generic[S]):
    """`scenario` holds only what the viewer may know, so nothing that is made from it can give a secret away."""

    scenario: S
    viewer: Viewer

    @property
    def side(self) -> int | None:
        return self.scenario.side_named(self.viewer) if isinstance(self.viewer, str) else None

    @property
    def viewer_name(self) -> str:
        return self.viewer if isinstance(self.viewer, str) else self.viewer.value


def view(scenario: K, viewer: Viewer, keep_hidden_units: bool = False) -> ScenarioView[K]:
    """The same value whether or not the other sides have secrets.

    `keep_hidden_units` is for a program that itself hides them from its players.
    """
    if viewer is Audience.GAME_MASTER:
        return ScenarioView(scenario, viewer)
    if isinstance(viewer, str):
        viewer = scenario.sides[scenario.side_named(viewer)].name
    sides = []
    for side in scenario.sides:
        if side.name != viewer:
            units = tuple(unit.with_order(None) for unit in side.units)
            if not keep_hidden_units:  # a short lance would tell of the unit that it lacks
                units = tuple(unit.in_group("") for unit in units if not unit.hidden)
            # Beside the units that are seen, a limit would tell what the hidden ones are worth.
            side = side.replace(briefing="", units=units, limit=None if units else side.limit)
        sides.append(side)
    labels = tuple(label for label in scenario.labels if label.side in ("", viewer))
    # A comment, or a sketch that was traced, may show anything, so both are the game master's.
    backdrop = scenario.tracing if scenario.tracing and scenario.tracing.backdrop else None
    known = scenario.without_comments().replace(
        game_master="", sides=tuple(sides), labels=labels, tracing=backdrop
    )
    known = known.known_to(viewer if isinstance(viewer, str) else None)
    # The name of a target that is hidden would give it away, so it goes as that of a deleted one does.
    blind = {
        name: order for name, order in known.orders().items() if order.target and not known.find(order.target)
    }
    known = known.with_orders({name: order.without_target() for name, order in blind.items()})
    lists = {key: (as_known(known, each) for each in getattr(scenario, key)) for key in CONDITION_LISTS}
    return ScenarioView(
        known.replace(**{key: tuple(filter(None, each)) for key, each in lists.items()}), viewer
    )


def known_to_side_of(scenario: K, unit: str) -> K:
    """What the side of a unit, given by its name, knows."""
    return view(scenario, scenario.sides[scenario.side_of(unit) or 0].name).scenario


def names_units(scenario: AnyScenario) -> bool:
    """Whether it has a condition that a hidden unit could change."""
    return any(each.has(lambda goal: goal.counts_units) for each in scenario.all_conditions())


def as_known(known: AnyScenario, condition: C) -> C | None:
    """The condition for the known units alone, or None. A name or a count beyond them would show that there are more."""
    if isinstance(condition, Event):
        arriving = tuple(name for name in condition.arrive if known.find(name))
        if not (arriving or condition.withdraw):
            return None
        condition = condition.replace(arrive=arriving)
    if condition.goal.joins:
        parts = (as_known(known, Condition.of_side(condition.side, each)) for each in condition.of)
        condition = condition.replace(of=tuple(part.task for part in parts if part))
        if not condition.of:
            return None
        available = len(condition.of)
    elif condition.goal.counts_units:
        named = tuple(name for name in condition.units if known.find(name))
        if condition.units and not named:
            return None
        condition = condition.replace(units=named)
        available = len(named or candidates(known, condition.side, condition.goal))
    else:
        return condition
    # With no unit in sight, the armies may be still to come, and a count tells nothing.
    if condition.count and condition.needed(available) > available > 0:
        return condition.replace(count=available if condition.goal.joins else None)
    return condition
