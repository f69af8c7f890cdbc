"""Deployment in a playtest: a ghost under the pointer, and what the Play panel offers."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from ....geometry.table.shapes import Shape
from ....scenarios.games.warpath.deployment import facing_inward, zone_of
from ....scenarios.games.warpath.playtest.deploying import Deploy, Deploying, Wait
from ....scenarios.games.warpath.rules.battlefield import footprint
from ....scenarios.games.warpath.scenario import WarpathScenario, bodies_of
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.maps.table.marching import Formation
from ...drawing.canvas import Canvas
from ...drawing.lettering import tag
from ...drawing.overlay import Overlay, Shade
from ...drawing.scene import INCH
from ...maps.table.renderer import TableRenderer
from ...maps.table.tools.table_tool import spot_of
from ...playtest.panel import PlayPanel
from ...widgets.rows import Row, RowStyle, note, warning
from ...workbench.view import Pointer
from .place_tool import PuttingTool

_GREEN, _RED = "#1b7f3b", "#c4162d"
_FITS, _REFUSED = Shade("", "#401b7f3b", edge=_GREEN), Shade("", "#40c4162d", edge=_RED)


class Deployer(PuttingTool):
    """It is never the current tool. The playtest's handler gives it the pointer while a unit is to be deployed."""

    def __init__(self, panel: PlayPanel[WarpathScenario, WarpathUnit]) -> None:
        super().__init__(panel.bench)
        self._panel, self._chosen = panel, Formation.RANKS
        self._side: int | None = None  # whose facing it has
        self._facings: dict[int | None, float] = {}
        self._entrusted: set[str] = (
            set()
        )  # the units that are put down for their players, as their turns come

    @property
    def _unit(self) -> WarpathUnit | None:
        return self._panel.actor if isinstance(self._panel.prompt, Deploying) else None

    @property
    def _formation(self) -> Formation:
        return self._chosen

    def _zone(self, prompt: Deploying) -> Shape:
        return zone_of(prompt.position, prompt.position.sides[prompt.side or 0].name)

    def prepare(self, prompt: Deploying) -> None:
        """Each side keeps the facing that it last used. At first that is towards the middle of the table."""
        self._facings[self._side], self._side, self._at = self._facing, prompt.side, None
        self._facing = self._facings.get(prompt.side, facing_inward(prompt.position, self._zone(prompt)))
        if self._entrusted.intersection(prompt.units):  # it is asked after all, as after an undo
            self._entrusted.clear()

    def _draft(self, unit: WarpathUnit) -> None:
        self.document.draft(Deploy(unit.name, unit.bases).done(self.document.committed))

    def release(self, pointer: Pointer) -> None:
        unit, self._at = None if self._at is None else self._new_unit(self._at), None
        self.document.draft(self.document.committed)
        if unit:
            self._deploy(Deploy(unit.name, unit.bases))

    def _deploy(self, deploy: Deploy) -> None:
        prompt = self._panel.prompt
        assert isinstance(prompt, Deploying)
        self._panel.document.do(f"Deploy {deploy.unit}", prompt.followed(deploy, self._entrusted))

    def turn(self, steps: int) -> bool:
        super().turn(steps)
        if self._at is not None:
            self._show(self._at)
        self.bench.view.viewport().update()
        return True

    def _change_formation(self) -> None:
        formations = list(Formation)
        self._chosen = formations[(formations.index(self._chosen) + 1) % len(formations)]
        self._panel.show_again()

    def _deploy_all(self, prompt: Deploying, names: Sequence[str]) -> None:
        self._entrusted |= set(names)
        self._panel.document.do("Deploy the rest", prompt.all_of(self._entrusted))

    def rows(self, prompt: Deploying) -> Iterator[Row]:
        if unit := self._unit:
            yield note(f"Click in the marked zone to put {unit.name} there.")
            if unit.base_count > 1:
                yield Row("Formation", f"{self._chosen} ↻", choose=self._change_formation)
            if usual := prompt.usual(unit.name):
                yield Row("Deploy it for me", "⏎", RowStyle.MAIN, choose=partial(self._deploy, usual))
            else:
                yield warning(f"{unit.name} finds no room in ranks. Try another formation, or leave it off.")
                yield from self._panel.offer("Leave it off this round", Wait(unit.name), main=True)
        rests: dict[str, Sequence[str]] = {}
        if len(prompt.units) > 1:
            rests["Deploy this side for me"] = prompt.units
        if len(prompt.waiting) > len(prompt.units):
            rests["Deploy every side for me"] = prompt.waiting
        for text, names in rests.items():
            yield Row(text, style=RowStyle.BUTTON, choose=partial(self._deploy_all, prompt, names))

    def marks(self, prompt: Deploying) -> Overlay:
        colour = prompt.position.colour(prompt.side or 0)
        return Overlay(shades=[(Shade("", f"#28{colour[1:]}", edge=colour), self._zone(prompt))])

    def paint(self, canvas: Canvas) -> None:
        """With a ring round the ghost, and the reason if it may not stand there."""
        pointer = self.bench.pointer
        spot = self._at if self._at is not None else spot_of(pointer) if pointer else None
        if spot is None or (unit := self._new_unit(spot)) is None:
            return
        refusal = self._panel.prompt.refusal(Deploy(unit.name, unit.bases))
        ring = footprint(bodies_of(unit, self.document.committed.rules)).buffer(0.25, quad_segs=4)
        TableRenderer.paint_regions(canvas, Overlay(shades=[(_REFUSED if refusal else _FITS, ring)]))
        super().paint(canvas)
        if refusal or self._at is None:  # once it is pressed down, it has its own name tag
            text = self.bench.length_unit.show(refusal).removesuffix(".") or unit.name
            left, top, right, bottom = (INCH * side for side in ring.bounds)
            area, tags = QRectF(left, top, right - left, bottom - top), self.bench.view.tag_room
            room = tags.placer(canvas)
            room.avoid_area(area, 50)
            tags.show([room.outside(tag(text, canvas.px(11), _RED if refusal else _GREEN), area)])
