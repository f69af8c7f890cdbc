"""A scenario on a BattleTech hex map."""

from collections.abc import Iterable
from typing import Any, ClassVar

from ...geometry.hex.lattice import Hex
from .hex_rules import HexRules
from .hex_unit import HexUnit
from .hexmap import HexMap
from .scenario import Scenario, Side


class HexScenario(Scenario[HexUnit, HexRules]):
    MAP_KEY: ClassVar = "map"
    SIDE: ClassVar = Side[HexUnit]
    RULES: ClassVar = HexRules

    map: HexMap

    @classmethod
    def on(cls, hexmap: HexMap, name: str = "") -> "HexScenario":
        """A scenario that is only a map so far."""
        return cls.model_validate({"name": name, "map": hexmap})

    def written(self, **context: Any) -> dict[str, Any]:
        return super().written(comma=self.map.needs_commas, **context)

    def on_map(self, units: Iterable[HexUnit]) -> list[HexUnit]:
        return [unit for unit in units if unit.at in self.map]

    def unit_at(self, at: Hex | None) -> HexUnit | None:
        return next((unit for unit in self.units() if unit.at == at), None)
