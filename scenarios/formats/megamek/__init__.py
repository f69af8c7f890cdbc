"""MegaMek's scenarios, both ways, and the export of boards and unit lists that it will load."""

from typing import TypeGuard

from ...games.battletech.scenario import BattleTechScenario
from ...model.scenario import AnyScenario
from .exports import export_board, export_mms, export_mul
from .reader import read_mms

__all__ = ["export_board", "export_mms", "export_mul", "is_for_megamek", "read_mms"]


def is_for_megamek(scenario: AnyScenario) -> TypeGuard[BattleTechScenario]:
    return isinstance(scenario, BattleTechScenario)
