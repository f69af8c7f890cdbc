"""Everything that lies over an open table's terrain: shading, reach, rings, ways, a line of sight, a template and units."""

import shapely

from ....geometry.table.shapes import Shape
from ....geometry.table.sight import Grade
from ....scenarios.games.open_table.movement import Route
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.reason import counted
from ...drawing.canvas import Canvas, disc
from ...drawing.colours import OPEN, SELECTED, SHUT
from ...drawing.lettering import INK, LabelPlacer
from ...drawing.overlay import Shade
from ...drawing.scene import INCH, path_of
from ...drawing.sprites import Placed
from ...maps.table.kept import kept_height_tags, paint_cached
from ...maps.table.overlays import BLOCKED, COVER, GHOST, RANGE, TEMPLATE, TableOverlays, scene_point
from ...workbench.layers import CachedLayer
from .bases import paint_units
from .findings import Findings
from .preview import Preview

PARTLY = COVER._replace(meaning="Partly hidden")
REACH = Shade("Move", "#403d9bff", edge="#1670c8")
SEEN = {Grade.CLEAR: Shade("Seen whole", edge="#0fae5e"), Grade.COVER: Shade("Seen in part", edge="#ff9d00")}
UNDER = Shade("Under it", edge="#ff2d55")
WORDS = {"clear": "in full view", "cover": "partly hidden", "blocked": "out of sight"}


def worst(routes: list[Route]) -> Route:
    return max(routes, key=lambda route: (not route.allowed, route.length is None, route.length or 0))


def shaded_areas(preview: Preview, findings: Findings) -> dict[Shade, Shape]:
    """From the bottom up."""
    view, reach = findings.view_for(preview), findings.reach_for(preview)
    areas = {BLOCKED: view.blocked, PARTLY: view.cover} if view else {}
    return areas | {REACH: reach.area} if reach else areas


def legend(preview: Preview, findings: Findings) -> list[Shade]:
    shades = [*shaded_areas(preview, findings), *([RANGE] if preview.rings else [])]
    if preview.laid:
        return [*shades, TEMPLATE, UNDER]
    return [*shades, *SEEN.values()] if preview.target and not preview.focus.bare else shades


class Overlays(TableOverlays):
    def __init__(
        self, canvas: Canvas, preview: Preview, findings: Findings, length_unit: LengthUnit, room: LabelPlacer
    ) -> None:
        super().__init__(canvas, length_unit, room)
        self._preview, self._findings = preview, findings
        is_looking = preview.target and not (preview.focus.bare or preview.laid)
        self._sights = (
            findings.sights_for(preview).get(preview.target.name) if preview.target and is_looking else None
        )

    def paint(
        self, routes: list[Route], heights: bool = True, layer: CachedLayer | None = None
    ) -> list[Placed]:
        """Gives its labels, which go over the scenario's own. A `layer` keeps the pixels of the areas."""
        canvas, preview, scenario = self._canvas, self._preview, self._preview.scenario
        if layer and (areas := shaded_areas(preview, self._findings)):
            paint_cached(canvas, layer, list(areas.values()), scenario.map.area, self._areas)
        else:
            self._areas(canvas)
        if heights:
            canvas.place(kept_height_tags(canvas, scenario, preview.before, self._near_units))
        self._paint_rings(preview.rings, scenario.map.area)
        self._ways(routes)
        self._sight()
        paint_units(canvas, scenario, self._marks())
        self._template()
        self._paint_faults(preview.faults)
        self._paint_tape(preview.tape)
        return self._tags

    def _areas(self, canvas: Canvas) -> None:
        for shade, area in shaded_areas(self._preview, self._findings).items():
            canvas.shape(path_of(area), shade.fill, shade.edge, 1.6)

    def _near_units(self, spots: list[Shape]) -> set[int]:
        before = self._preview.before
        bases = shapely.STRtree([body.shape for unit in before.units() for body in before.bodies_of(unit)])
        return set(bases.query(spots, "dwithin", 0.8)[0].tolist()) if spots else set()

    def _marks(self) -> dict[str, dict[int, str]]:
        preview, marks = self._preview, dict[str, dict[int, str]]()
        if preview.unit:
            marks[preview.unit.name] = {eye.number: SELECTED for eye in preview.eyes}
        for sight in self._sights.by_target if self._sights else ():
            if sight.line:
                marks.setdefault(sight.target.unit.name, {})[sight.target.number] = (
                    SEEN[sight.grade].edge or INK
                )
        for name, covered in preview.covered.items():
            marks.setdefault(name, {}).update({stand.number: UNDER.edge or INK for stand in covered.touched})
        return marks

    def _ways(self, routes: list[Route]) -> None:
        preview, reach = self._preview, self._findings.reach_for(self._preview)
        if not (routes and reach and preview.unit):
            return
        last, mover = worst(routes), reach.mover
        colour = (REACH.edge if last.allowed else TEMPLATE.edge) or INK
        self._trails((route.points for route in routes), colour, dashed=not last.allowed)
        goal = preview.focus.goal or preview.unit.bases[preview.eyes[0].number][:2]
        if preview.focus.marching:
            self._paint_ghosts((stand.body for stand in mover.stands), colour)
        else:
            self._canvas.shape(disc(mover.radius * INCH, *scene_point(goal)), GHOST, colour, 1.4)
        words = [] if last.length is None else [self._length_unit.length(last.length)]
        self._label(
            " · ".join(words if last.allowed else [*words, "out of reach"]), goal, colour, gap=mover.radius
        )

    def _sight(self) -> None:
        if not (self._sights and self._preview.target):
            return
        best, verdict = self._sights.best, self._sights.verdict
        gap = self._length_unit.length(self._preview.gaps[self._preview.target.name])
        ends = best.line or best.eye.body.tape(best.target.body)
        self._line(ends, best.line is not None, f"{gap} · {WORDS[verdict.sight]}")
        for shape in (shape for reason in verdict.reasons for shape in reason.where):
            self._canvas.shape(path_of(shape), edge=OPEN if best.line else SHUT, pixels=2.2)

    def _template(self) -> None:
        if laid := self._preview.laid:
            self._canvas.shape(path_of(laid), TEMPLATE.fill, TEMPLATE.edge, 2.4)
            count = sum(len(each.touched) for each in self._preview.covered.values())
            left, top, right, bottom = laid.bounds
            middle, gap = ((left + right) / 2, (top + bottom) / 2), max(right - left, bottom - top) / 2
            self._label(counted(count, "model"), middle, TEMPLATE.edge or INK, gap=gap)
