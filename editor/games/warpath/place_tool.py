"""Put new units, and units that are not deployed, on the table in formation."""

import shapely

from ....geometry.table.shapes import tidy
from ....scenarios.games.warpath.deployment import facing_inward, zone_of
from ....scenarios.games.warpath.formations import formed, garrisoned
from ....scenarios.games.warpath.rules.battlefield import battlefield
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.maps.table.marching import Formation
from ...drawing.canvas import Canvas
from ...drawing.livery import Livery
from ...drawing.sprites import Placed
from ...forces.deploying import DeployingTool
from ...maps.table.tools.formation import FormationTool
from ...workbench.palette import Page
from ...workbench.view import Pointer
from ...workbench.workbench import Workbench
from .bases import placed_bases
from .library.store import ProfileLibrary
from .library.units_page import UnitsPage


class PuttingTool(FormationTool[WarpathScenario, WarpathUnit]):
    @property
    def _unit(self) -> WarpathUnit | None:
        """The one to put down."""
        raise NotImplementedError

    @property
    def _formation(self) -> Formation:
        return Formation.RANKS

    def _livery(self, unit: WarpathUnit) -> Livery:
        return Livery.of(self.document.committed, unit.name)

    def _standing_at(self, spot: complex) -> WarpathUnit | None:
        scenario, point = self.document.committed, shapely.Point(tidy(spot))
        if (unit := self._unit) is None:
            return None
        unit = formed(unit, unit.base_count, self._formation, spot, self._facing, scenario.rules)
        building = battlefield(scenario).building_for(unit, point)
        return garrisoned(unit, building, scenario.rules) if building else unit

    def _ghost(self, canvas: Canvas, unit: WarpathUnit) -> list[Placed]:
        return placed_bases(canvas, self.document.scenario, unit, self._livery(unit), {}, is_away=True)


class PlaceTool(PuttingTool):
    name, glyph, key = "Place units", "account-group", "U"
    page = Page.UNITS

    def __init__(self, bench: Workbench[WarpathScenario], library: ProfileLibrary) -> None:
        super().__init__(bench)
        self.roster = UnitsPage(self, library)

    @property
    def _unit(self) -> WarpathUnit:
        return self.roster.unit

    @property
    def _formation(self) -> Formation:
        return self.roster.formation

    def _livery(self, unit: WarpathUnit) -> Livery:
        """A new unit has no side yet."""
        return Livery(self.bench.selection.colour, self.bench.selection.side)

    def hint(self) -> str:
        return f"Click to place {self.roster.design}  ·  Drag, Q and E or Shift + wheel turn them"

    def _draft(self, unit: WarpathUnit) -> None:
        self.roster.draft(unit)

    def release(self, pointer: Pointer) -> None:
        self.document.edit(f"Place {self.roster.design}", self.document.scenario)


class DeployTool(DeployingTool[WarpathScenario, WarpathUnit], PuttingTool):
    def activate(self) -> None:
        """A unit starts out facing away from its own zone."""
        scenario = self.document.committed
        if self._unit and (side := scenario.side_of(self._unit.name)) is not None:
            zone = zone_of(scenario, scenario.sides[side].name)
            self._facing = self._facing if zone.is_empty else facing_inward(scenario, zone)

    def _draft(self, unit: WarpathUnit) -> None:
        self.document.draft(self.document.committed.with_unit(unit.name, unit))
