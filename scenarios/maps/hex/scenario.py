"""A scenario on a BattleTech hex map."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from ....geometry.hex.lattice import Hex
from ...games.battletech.rule_set import BattleTechRules
from ...games.battletech.unit import BattleTechUnit
from ...model.errors import InvalidAt
from ...model.plan import Edge, Label, Objective, Zone
from ...model.scalars import MAX_SIDE, WHOLE, Place
from ...model.scenario import Scenario, Side
from ...model.value import AtMost
from .map import MAX_HEXES, HexMap


class HexZone(Zone):
    depth: Annotated[int, Field(ge=1, le=MAX_SIDE), WHOLE] = 3  # of an edge strip, in rows or columns
    hexes: Annotated[
        tuple[Place, ...],
        AtMost(MAX_HEXES),
        BeforeValidator(lambda h: h.split() if isinstance(h, str) else h),
    ] = ()

    @model_validator(mode="after")
    def _is_a_strip_or_hexes(self) -> Self:
        if self.edge and self.hexes:
            raise InvalidAt("a zone has an 'edge' or 'hexes', not both", "hexes")
        return self

    def hexes_on(self, hexmap: HexMap) -> list[Hex]:
        if self.edge is None:
            return [at for at in dict.fromkeys(self.hexes) if at in hexmap]
        columns, rows = (range(side) for side in hexmap.size)
        strips = {
            Edge.NORTH: (columns, rows[: self.depth]),
            Edge.SOUTH: (columns, rows[-self.depth :]),
            Edge.WEST: (columns[: self.depth], rows),
            Edge.EAST: (columns[-self.depth :], rows),
        }
        columns, rows = strips[self.edge]
        return [Hex(x, y) for x in columns for y in rows]


class HexObjective(Objective[Place]):
    radius: Annotated[int, Field(ge=0, le=30), WHOLE] = 0  # hexes around its own


class HexLabel(Label[Place]):
    pass


class BattleTechScenario(Scenario[BattleTechUnit, BattleTechRules, HexZone, HexObjective, HexLabel]):
    MAP_KEY: ClassVar = "map"
    SIDE: ClassVar = Side[BattleTechUnit]
    RULES: ClassVar = BattleTechRules

    map: HexMap

    @classmethod
    def on(cls, hexmap: HexMap, name: str = "") -> "BattleTechScenario":
        """A scenario that is only a map so far."""
        return cls.model_validate({"name": name, "map": hexmap})

    def to_data(self, **context: Any) -> dict[str, Any]:
        return super().to_data(comma=self.map.needs_commas, **context)

    def on_map(self, units: Iterable[BattleTechUnit]) -> list[BattleTechUnit]:
        return [unit for unit in units if unit.at in self.map]

    def unit_at(self, at: Hex | None) -> BattleTechUnit | None:
        return next((unit for unit in self.units() if unit.at == at and unit.is_placed), None)
