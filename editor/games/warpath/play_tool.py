"""What the mouse does in a game on a table."""

from typing import TYPE_CHECKING

from ....scenarios.games.warpath.playtest.prompts import Assigning, Marching, Removing, Shooting
from ....scenarios.maps.table.pieces import tidy
from ...maps.table.tools.drags import UnitDrag
from ...maps.table.tools.table_tool import spot_of
from ...workbench.tool import Pointer
from .blast_tool import BlastTool
from .select_tool import SelectTool

if TYPE_CHECKING:
    from .play_bench import TablePlayBench


class PlayTool(SelectTool):
    """Pieces stay where they are. A drag moves a unit that may move, or its template."""

    name = "Play"
    bench: "TablePlayBench"

    def __init__(self, bench: "TablePlayBench") -> None:
        super().__init__(bench)
        self._templates, self._aiming = BlastTool(bench), False

    def hint(self) -> str:
        hints = {
            Assigning: "Click a token in the list to change it  ·  Enter gives them",
            Marching: "Drag the unit, or Shift-drag one base  ·  Q and E turn  ·  Enter confirms  ·  Esc takes it back",
            Shooting: "Click an enemy to target it, Shift-click a second  ·  Drag a template  ·  Enter fires",
            Removing: "Click a base to remove it in place of another  ·  Enter confirms",
        }
        return hints.get(type(self.bench.desk.prompt), "Enter goes on")

    def piece_under(self, pointer: Pointer | None) -> int | None:
        return None

    def hover(self, pointer: Pointer | None) -> None:
        """A target that was clicked stays, so that Enter never fires at whatever the pointer happens to be on."""
        bench, self._drag = self.bench, None
        if bench.is_planning and not bench.focus.target:
            super().hover(pointer)
        else:
            free = pointer and bench.is_planning and not self.base_under(pointer)
            bench.look(pointed=None, goal=tidy(spot_of(pointer)) if pointer and free else None)

    def press(self, pointer: Pointer) -> None:
        bench, desk, base, blast = (
            self.bench,
            self.bench.desk,
            self.base_under(pointer),
            self.bench.preview.blast,
        )
        self._drag, self._moved, shooting = None, False, isinstance(desk.prompt, Shooting) and desk.actor
        held = blast and any(abs(spot_of(pointer) - complex(*at)) <= blast.radius for at in blast.templates)
        self._aiming = bool(shooting and blast and (held or base is None))
        if self._aiming:
            self._templates.press(pointer)
        elif base is None or base.unit is None:
            return
        elif isinstance(desk.prompt, Removing):
            desk.mark_casualty(base.unit.name, base.number)
        elif desk.actor and base.unit in bench.preview.enemies and not isinstance(desk.prompt, Assigning):
            bench.look(**{"second" if pointer.shift else "target": base.unit.name})
        else:
            bench.select(base.unit.name, base.number if pointer.shift else None)
            if isinstance(desk.prompt, Marching) and desk.actor:
                self._drag = UnitDrag(self, pointer, base, pointer.shift)

    def drag(self, pointer: Pointer) -> None:
        self._templates.drag(pointer) if self._aiming else super().drag(pointer)

    def commit(self, text: str) -> bool:
        self.bench.desk.document.stage(self.document.scenario)
        return True

    def double_click(self, pointer: Pointer) -> bool:
        return False

    def enter(self, pointer: Pointer | None) -> None:
        self.bench.desk.do_main()

    def escape(self) -> bool:
        staged = self.document.committed is not self.bench.move_start
        self.bench.desk.document.stage()
        return super().escape() or staged
