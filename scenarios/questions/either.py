"""The questions that can be asked of either kind of map."""

from typing import Any

from ..model.scenario import AnyScenario
from ..model.table_scenario import TableScenario
from . import hexes, tables


def _game(scenario: AnyScenario) -> Any:
    return tables if isinstance(scenario, TableScenario) else hexes


def los(scenario: AnyScenario, attacker: Any, target: Any) -> Any:
    """What one unit sees of another."""
    return _game(scenario).los(scenario, attacker, target)


def path(scenario: AnyScenario, unit: Any, to: Any, **options: Any) -> Any:
    """A unit's cheapest way to a place."""
    return _game(scenario).path(scenario, unit, to, **options)


def shot(scenario: AnyScenario, attacker: Any, target: Any, weapon: Any, **options: Any) -> Any:
    """One weapon's odds."""
    return _game(scenario).shot(scenario, attacker, target, weapon, **options)
