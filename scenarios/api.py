"""The questions that can be asked of either kind of map."""

from typing import Any

from .games.battletech import questions as hexes
from .games.warpath import questions as tables
from .maps.table.scenario import WarpathScenario
from .model.scenario import AnyScenario


def _game(scenario: AnyScenario) -> Any:
    return tables if isinstance(scenario, WarpathScenario) else hexes


def los(scenario: AnyScenario, attacker: Any, target: Any) -> Any:
    """What one unit sees of another."""
    return _game(scenario).los(scenario, attacker, target)


def path(scenario: AnyScenario, unit: Any, to: Any, **options: Any) -> Any:
    """A unit's cheapest way to a place."""
    return _game(scenario).path(scenario, unit, to, **options)


def shot(scenario: AnyScenario, attacker: Any, target: Any, weapon: Any, **options: Any) -> Any:
    """One weapon's odds."""
    return _game(scenario).shot(scenario, attacker, target, weapon, **options)


def exposure(scenario: AnyScenario, **options: Any) -> Any:
    """How much of the map, or of a zone, sees each place."""
    return _game(scenario).exposure(scenario, **options)


def threat(scenario: AnyScenario, side: str) -> Any:
    """Where a side can shoot after its next move, and how hard."""
    return _game(scenario).threat(scenario, side)


def positions(scenario: AnyScenario, unit: Any, target: Any, **options: Any) -> Any:
    """The places that a unit can reach, the best against a target first."""
    return _game(scenario).positions(scenario, unit, target, **options)
