"""A game of BattleTech on a hex map."""

from typing import ClassVar

from ...maps.hex.scenario import HexScenario
from .rule_set import BattleTechRules
from .unit import BattleTechUnit


class BattleTechScenario(HexScenario[BattleTechUnit, BattleTechRules]):
    UNIT: ClassVar = BattleTechUnit
    RULES: ClassVar = BattleTechRules
