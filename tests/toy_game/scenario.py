"""Tag's units, rule set and scenarios. Its figures are one mixin, joined to each map's unit."""

from pathlib import Path
from typing import ClassVar

from shapely import LineString

from defilade.geometry.hex.lines import crossed
from defilade.geometry.table.shapes import Body
from defilade.scenarios.maps.hex.scenario import HexScenario, OnHex
from defilade.scenarios.maps.table.bases import OnBases, Place
from defilade.scenarios.maps.table.scenario import TableScenario
from defilade.scenarios.maps.table.terrain import PieceKind
from defilade.scenarios.model.rule_set import RuleSet
from defilade.scenarios.model.unit import Unit


class TagRules(RuleSet):
    BUILT_IN: ClassVar = ("tag",)
    FOLDER: ClassVar = Path(__file__).parent

    range: int
    needs: int


class Runner(Unit):
    speed: int = 2

    @property
    def summary(self):
        return f"speed {self.speed}"

    @property
    def cost(self):
        return self.speed, "points"


class HexRunner(Runner, OnHex):
    @property
    def place(self):
        return self.at

    def moved_to(self, place):
        return self.replace(at=place)


class TableRunner(Runner, OnBases):
    @property
    def place(self):
        return self.bases[0][:2]

    def moved_to(self, place):
        return self.replace(bases=(Place(*place),))


class TagOnHexes(HexScenario[HexRunner, TagRules]):
    UNIT: ClassVar = HexRunner
    RULES: ClassVar = TagRules

    def sees(self, start, end):
        between = crossed(start, end)[1:-1]
        return not any("woods" in self.map[at] or self.map[at].building_height for at in between)


class TagOnTables(TableScenario[TableRunner, TagRules]):
    UNIT: ClassVar = TableRunner
    RULES: ClassVar = TagRules

    def sees(self, start, end):
        line = LineString([start, end])
        return not any(self.blocks_sight(piece) and piece.area.intersects(line) for piece in self.map.pieces)

    def height_of(self, piece):
        return 2 if self.blocks_sight(piece) else 0

    def bodies_of(self, unit):
        return (Body.disc(unit.place, 0.5),)

    def blocks_sight(self, piece):
        return piece.kind in (PieceKind.WOODS, PieceKind.BUILDING)

    def blocks_movement(self, piece):
        return False
