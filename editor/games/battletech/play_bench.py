"""The workbench for playing on a hex map."""

from typing import Any

from PySide6.QtWidgets import QMenu

from ....scenarios.games.battletech.playtest.prompts import Declaring
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import MoveMode
from ...playtest.document import PlayDocument
from ...workbench.tool import Pointer
from .bench import HexBench
from .eye_tool import EyeTool
from .play_panel import BattleTechPlayPanel
from .play_tool import PlayTool
from .ruler_tool import RulerTool


class HexPlayBench(HexBench):
    TOOLS = (PlayTool, RulerTool, EyeTool)
    document: PlayDocument[BattleTechScenario]

    def __init__(self, document: PlayDocument[BattleTechScenario]) -> None:
        super().__init__(document)
        self.commands = self.commands[-3:]
        self.desk = BattleTechPlayPanel(self, document)

    def look(self, **changes: Any) -> None:
        """Attacks are declared from where a unit stands, so there is no ghost then."""
        if isinstance(self.document.game.prompt, Declaring):
            changes |= {"mode": MoveMode.STAND}
        super().look(**changes)
        self._switches.show(self.preview)

    def move_to_ghost(self) -> None:
        if move := self.desk.planned_move():
            self.desk.document.do(f"Move {move.unit}", move)

    def turn_selection(self, steps: int) -> None:
        """With no ghost, it plans a turn on the spot."""
        if (unit := self.preview.unit) and not self.preview.goal and self.focus.mode is not MoveMode.STAND:
            self.look(goal=unit.at, facing=unit.facing, pinned=True)
        super().turn_selection(steps)

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        if at := self.hex_under(pointer):
            self.fill_sight_menu(menu, at, pointer)
