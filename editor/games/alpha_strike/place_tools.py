"""Put new units, and units that wait, on either kind of map."""

from typing import Any, cast

from ....scenarios.games.alpha_strike.battlefields import battlefield
from ....scenarios.games.alpha_strike.deployment import put_facing_middle
from ....scenarios.games.alpha_strike.scenario import AlphaStrikeScenario
from ....scenarios.games.alpha_strike.unit import AlphaStrikeUnit, HexUnit, TableUnit
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Canvas
from ...forces.deploying import DeployingTool
from ...maps.table.tools.table_tool import TURN_STEP
from ...workbench.palette import Page
from ...workbench.view import Pointer
from ...workbench.workbench import Tool, Workbench
from .counters import paint_ghost
from .units_page import UnitsPage

_PULL = 0.8  # inches that a drag must go to turn a unit
_FINEST_TURN = 5  # degrees


def _turned(unit: AlphaStrikeUnit, steps: int) -> AlphaStrikeUnit:
    if isinstance(unit, HexUnit):
        return unit.replace(facing=unit.facing.turned(steps))
    assert isinstance(unit, TableUnit)
    return unit.replace(facing=(round(unit.facing / _FINEST_TURN) * _FINEST_TURN + TURN_STEP * steps) % 360.0)


class _PuttingTool(Tool[AnyScenario]):
    """A press puts a unit down, facing the middle of the map, and a drag turns it."""

    def __init__(self, bench: Workbench[AnyScenario]) -> None:
        super().__init__(bench)
        self._held: AlphaStrikeUnit | None = None
        self._steps = 0  # by which the user has turned the ghost

    @property
    def _unit(self) -> AlphaStrikeUnit | None:
        """The one to put down."""
        raise NotImplementedError

    def _draft(self, unit: AlphaStrikeUnit) -> None:
        raise NotImplementedError

    def _place_under(self, pointer: Pointer | None) -> Any:
        map = self.document.committed.map
        return pointer and map.place_at((pointer.x / map.SCALE, pointer.y / map.SCALE))

    def _ghost(self) -> tuple[AlphaStrikeUnit | None, str]:
        """The unit under the pointer; or else why it cannot be there, if there is a reason."""
        unit, place = self._unit, self._place_under(self.bench.pointer)
        if unit is None or place is None or (self.is_pressed and self._held):
            return None, ""
        field = battlefield(self.document.committed)
        ghost = _turned(put_facing_middle(field, unit, place), self._steps)
        why = field.misplaced(ghost)
        return (None, capital(self.bench.length_unit.show(why.text))) if why else (ghost, "")

    def hover(self, pointer: Pointer | None) -> None:
        self._held = None

    def press(self, pointer: Pointer) -> None:
        self._held = None
        self._held, why = self._ghost()
        if self._held:
            self._draft(self._held)
        elif why:
            self.bench.say(f"{why}.")

    def drag(self, pointer: Pointer) -> None:
        field, toward = battlefield(self.document.committed), self._place_under(pointer)
        if (
            self._held
            and toward
            and field.scenario.map.distance(self._held.place, toward) * field.inches > _PULL
        ):
            self._draft(_turned(field.facing(self._held, toward), 0))

    def turn(self, steps: int) -> bool:
        """Over a unit, it is that one that turns."""
        place = self._place_under(self.bench.pointer)
        if self.is_pressed or (place and self.document.committed.standing_on(place)):
            return False
        self._steps += steps
        return True

    def activate(self) -> None:
        self._steps = 0

    def paint(self, canvas: Canvas) -> None:
        if ghost := self._ghost()[0]:
            scenario, selection = self.document.committed, self.bench.selection
            colour = scenario.colour_of(ghost.name) if scenario.find(ghost.name) else selection.colour
            paint_ghost(canvas, cast(AlphaStrikeScenario, scenario), ghost, colour)


class PlaceTool(_PuttingTool):
    name, glyph, key = "Place units", "robot", "U"
    page = Page.UNITS

    def __init__(self, bench: Workbench[AnyScenario]) -> None:
        super().__init__(bench)
        self.roster = UnitsPage(self)

    @property
    def _unit(self) -> AlphaStrikeUnit:
        unit = self.roster.unit
        return unit.replace(name=self.document.committed.free_name(unit.name))

    def hint(self) -> str:
        usual = f"Click to place the {self.roster.design}  ·  Drag, Q and E or Shift + wheel turn it"
        return self._ghost()[1] or usual

    def _draft(self, unit: AlphaStrikeUnit) -> None:
        self.roster.draft(unit)

    def release(self, pointer: Pointer) -> None:
        if self._held:
            self.document.edit(f"Place {self._held.name}", self.document.scenario)


class DeployTool(DeployingTool[AnyScenario, AlphaStrikeUnit], _PuttingTool):
    def hint(self) -> str:
        return self._ghost()[1] or super().hint()

    def _draft(self, unit: AlphaStrikeUnit) -> None:
        self.document.draft(self.document.committed.with_unit(unit.name, unit))
