"""The workbench for playing on a table."""

from dataclasses import replace

from PySide6.QtWidgets import QMenu

from ....scenarios.games.warpath.playtest.prompts import Assigning, Give, March, Marching
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import WarpathUnit
from ...maps.table.tools.tape import TapeTool
from ...playtest.document import PlayDocument
from ...workbench.tool import Pointer
from .bench import TableBench
from .play_panel import WarpathPlayPanel, following
from .play_tool import PlayTool


class TablePlayBench(TableBench):
    TOOLS = (PlayTool, TapeTool)
    document: PlayDocument[WarpathScenario]

    def __init__(self, document: PlayDocument[WarpathScenario]) -> None:
        super().__init__(document)
        self.commands = [self.editing.grid, self.editing.metric]
        self.focus = replace(self.focus, stick=True)
        self.desk = WarpathPlayPanel(self, document)

    @property
    def move_start(self) -> WarpathScenario:
        return self.document.game.referee.position

    @property
    def is_planning(self) -> bool:
        return (
            isinstance(self.document.game.prompt, Assigning | Marching) and self.scenario is self.move_start
        )

    def aim(self, weapon: int) -> None:
        if target := self.preview.target:
            self.look(weapon=weapon, aim=target.bases[0][:2], fire=None, placed=())

    def change_unit(self, text: str, unit: WarpathUnit) -> None:
        """A new token is given, and a nudge or a turn is a move that is still to be confirmed."""
        desk, now = self.desk, self.scenario.unit(unit.name)
        if unit.token is not now.token:
            self.document.do(f"{text} {unit.name}", Give(unit.name, unit.token or following(now.token)))
        elif isinstance(desk.prompt, Marching) and desk.actor:
            self.focus = replace(self.focus, marching=True, goal=None)
            self.document.stage(self.scenario.with_unit(unit.name, unit))
        else:
            self.message.emit(desk.prompt.refusal(March(unit.name)))

    def make_move(self, unit: WarpathUnit) -> None:
        self.document.do(f"Move {unit.name}", March(unit.name, unit.bases))

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        """Everything in the usual one is an edit."""
