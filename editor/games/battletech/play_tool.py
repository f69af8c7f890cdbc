"""What the mouse does in a game on a hex map."""

from typing import TYPE_CHECKING

from ....geometry.hex.plane import extent, facing_toward
from ....scenarios.games.battletech.playtest.prompts import Declaring, Deploy, Deploying, Moving
from ...workbench.tool import Pointer
from .select_tool import SelectTool

if TYPE_CHECKING:
    from .play_bench import HexPlayBench


class PlayTool(SelectTool):
    """Units are not dragged: they move by their ghosts."""

    name = "Play"
    bench: "HexPlayBench"

    def hint(self) -> str:
        prompt = self.bench.desk.prompt
        if isinstance(prompt, Deploying):
            return "Press on a marked hex, and drag to choose the facing"
        if isinstance(prompt, Moving):
            return "Click a hex, and again to move there  ·  Q and E turn  ·  2, 3 and 4 walk, run and jump"
        return (
            "Click an enemy to target it  ·  Enter declares"
            if isinstance(prompt, Declaring)
            else "Enter goes on"
        )

    def hover(self, pointer: Pointer | None) -> None:
        """Enter must never declare at whatever the pointer happens to be on."""
        if not isinstance(self.bench.document.game.prompt, Declaring):
            super().hover(pointer)

    def press(self, pointer: Pointer) -> None:
        desk, unit = self.bench.desk, self.bench.scenario.unit_at(self.at)
        if isinstance(desk.prompt, Deploying):
            self._held, self._pressed = None, self.at
        elif (
            isinstance(desk.prompt, Declaring)
            and desk.actor
            and unit
            and unit in desk.position.enemies_of(desk.actor.name)
        ):
            self._held, self._pressed, self._confirming = None, None, False
            self.bench.look(target=unit.name)
        else:
            super().press(pointer)
            self._held = None

    def release(self, pointer: Pointer) -> None:
        desk, (width, height) = self.bench.desk, extent(self.bench.scenario.map.size)
        if not isinstance(desk.prompt, Deploying):
            super().release(pointer)
        elif at := self._pressed:
            toward = (width / 2, height / 2) if self.at == at else (pointer.x, pointer.y)
            self._pressed, self._confirming = None, False
            desk.document.do(f"Deploy {desk.prompt.unit}", Deploy(at, facing_toward(at, toward)))

    def double_click(self, pointer: Pointer) -> bool:
        return False

    def enter(self, pointer: Pointer | None) -> None:
        self.bench.desk.do_main()
