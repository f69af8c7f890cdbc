"""Everything that lies over a table's terrain: shadows, reach, rings, ways, lines of fire, templates and units."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely
from PySide6.QtGui import QColor, QPen

from ....geometry.table.shapes import Shape
from ....scenarios.games.warpath.rules.battlefield import Base, battlefield
from ....scenarios.games.warpath.rules.blast import Blast
from ....scenarios.games.warpath.unit import Keyword, Token
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.reason import counted
from ...drawing.canvas import Canvas, disc
from ...drawing.colours import OPEN, SELECTED, SHUT, faint
from ...drawing.lettering import INK, PAPER, LabelPlacer, tag
from ...drawing.overlay import Shade
from ...drawing.scene import INCH, path_of
from ...drawing.sprites import Placed
from ...maps.table.kept import kept_height_tags, paint_cached
from ...maps.table.overlays import BLOCKED, COVER, GHOST, RANGE, TEMPLATE, TableOverlays, scene_point
from ...workbench.layers import CachedLayer
from .bases import paint_units, selected_rings
from .preview import Preview
from .shading import paint_sight

REACH = {
    Token.SPRINT: Shade("Sprint", "#2410c8d8", edge="#0b8794"),
    Token.ADVANCE: Shade("Advance", "#403d9bff", edge="#1670c8"),
}
SCATTER = Shade("Scatter", edge="#7a4a10")
FIRING, STRUCK = Shade("Can fire", edge=SELECTED), Shade("Can be removed", edge="#ff2d55")
AT_RISK = Shade("Friend hit", edge="#ff00e6")


class Pixels(NamedTuple):
    """What a view keeps from frame to frame."""

    sight: CachedLayer
    reach: CachedLayer


def _is_shooting(preview: Preview) -> bool:
    return not (preview.blast or preview.focus.bare) and any(attack.allowed for attack in preview.attacks)


def legend(preview: Preview) -> list[Shade]:
    """From the bottom up."""
    shades = [BLOCKED, COVER] if preview.sweep else []
    shades += [shade for token, shade in REACH.items() if token in preview.areas]
    if preview.rings:
        shades.append(RANGE)
    if blast := preview.blast:
        friends = {friendly for _, friendly in blast.covered_bases}
        shades += [SCATTER, TEMPLATE] if max(blast.scatter) > 0 else [TEMPLATE]
        shades += [AT_RISK if friendly else STRUCK for friendly in sorted(friends)]
    elif _is_shooting(preview):
        shades += [STRUCK, FIRING]
    return shades


def shaded_areas(preview: Preview) -> dict[Shade, Shape]:
    """Those that are at hand without more work."""
    sweep = preview.sweep
    areas = {shade: preview.areas[token] for token, shade in REACH.items() if token in preview.areas}
    return (
        areas | dict(zip((BLOCKED, COVER), sweep.view, strict=True))
        if sweep and not sweep.is_coarse
        else areas
    )


class Overlays(TableOverlays):
    def __init__(self, canvas: Canvas, preview: Preview, length_unit: LengthUnit, room: LabelPlacer) -> None:
        super().__init__(canvas, length_unit, room)
        self._preview = preview

    def paint(self, heights: bool = True, pixels: Pixels | None = None) -> list[Placed]:
        """Gives its labels, which go over the scenario's own."""
        canvas, preview, scenario = self._canvas, self._preview, self._preview.scenario
        if preview.sweep:
            paint_sight(canvas, preview.sweep, (BLOCKED.fill, COVER.fill), pixels and pixels.sight)
        if pixels:
            areas = list(preview.areas.values())
            paint_cached(canvas, pixels.reach, areas, shapely.GeometryCollection(areas), self._reach)
        else:
            self._reach(canvas)
        if heights:
            canvas.place(self._heights())
        self._paint_rings(preview.rings, scenario.map.area)
        self._ways()
        if preview.blast is None and not preview.focus.bare:
            self._attacks()
        paint_units(canvas, scenario, self._marks())
        if preview.blast:
            self._blast(preview.blast)
        self._paint_faults(preview.faults)
        self._paint_tape(preview.tape)
        return self._tags

    def _reach(self, canvas: Canvas) -> None:
        for token, shade in REACH.items():
            if token in self._preview.areas:
                area = self._preview.areas[token]
                if canvas.raster:  # each corner costs time, in a drag of a piece
                    area = area.simplify(canvas.px(0.2) / INCH, preserve_topology=False)
                canvas.shape(path := path_of(area), shade.fill)
                canvas.painter.strokePath(path, QPen(QColor(shade.edge or INK), canvas.px(1.6)))  # bevelled

    def _heights(self) -> list[Placed]:
        scenario = self._preview.scenario
        before = self._preview.before or scenario
        return kept_height_tags(
            self._canvas, scenario, before, lambda spots: battlefield(before).which_near_units(spots, 0.8)
        )

    def _marks(self) -> dict[str, dict[int, str]]:
        preview, marks = self._preview, dict[str, dict[int, str]]()

        def mark(bases: Iterable[Base], shade: Shade) -> None:
            for base in bases:
                if base.unit and shade.edge:
                    marks.setdefault(base.unit.name, {})[base.number] = shade.edge

        if preview.unit:
            selected = selected_rings(preview.unit, preview.focus.base)
            marks[preview.unit.name] = dict.fromkeys(selected, PAPER) if _is_shooting(preview) else selected
        if blast := preview.blast:
            for base, friendly in blast.covered_bases:
                mark([base], AT_RISK if friendly else STRUCK)
        elif not preview.focus.bare:
            for volley in (volley for attack in preview.attacks for volley in attack.fired):
                mark(volley.firing, FIRING)
                mark(volley.removable, STRUCK)
        return marks

    def _ways(self) -> None:
        preview, march = self._preview, self._preview.march
        if march is None or preview.mover is None or preview.unit is None:
            assault = None if preview.blast or preview.focus.bare else preview.assault
            if assault and assault.reaches and assault.shortest:
                self._trails([assault.shortest.points], TEMPLATE.edge or INK, dashed=True)
            return
        token = next(iter(march.tokens), None)
        colour = (REACH[token].edge if token else TEMPLATE.edge) or INK
        ways = (route.by_token[token].points if token else route.points for route in march.routes)
        self._trails(ways, colour, dashed=token is None)
        goal = preview.focus.goal or preview.unit.bases[preview.focus.base or 0][:2]
        if preview.focus.marching:
            self._paint_ghosts((base.body for base in preview.mover.bases), colour)
        else:
            self._canvas.shape(disc(preview.mover.radius * INCH, *scene_point(goal)), GHOST, colour, 1.4)
        length = "" if march.length is None else f"{self._length_unit.length(march.length)} · "
        self._label(length + (token or "out of reach"), goal, colour, gap=preview.mover.radius)

    def _attacks(self) -> None:
        for attack in self._preview.attacks:
            best, verdict = attack.sights.best, attack.sights.verdict
            if not attack.allowed:
                odds = ""
            elif attack.target.has(Keyword.RESILIENCE):
                odds = f" · {attack.damage:.1f} damage"
            else:
                odds = f" · {attack.mean:.1f} removed"
            whom = f"{attack.target.name}: " if len(self._preview.attacks) > 1 else ""
            text = f"{whom}{self._length_unit.length(verdict.distance)} · {attack.sight}{odds}"
            self._line(best.line or best.eye.outline.tape(best.target.outline), best.line is not None, text)
            for reason in verdict.reasons:
                for shape in reason.where:
                    self._canvas.shape(path_of(shape), edge=OPEN if best.line else SHUT, pixels=2.2)

    def _blast(self, blast: Blast) -> None:
        canvas, aim = self._canvas, (blast.aim.real, blast.aim.imag)
        x, y = scene_point(aim)
        self._room.avoid([scene_point(centre) for centre in blast.templates], blast.radius * INCH, weight=10)
        for face, chance in blast.scatter.items():
            if radius := face * INCH:
                canvas.shape(disc(radius, x, y), edge=SCATTER.edge, pixels=1.2, dashed=True)
            if radius * canvas.scale >= 36:  # or its figure would hide the template
                spots = [(x, y + radius), (x, y - radius), (x + radius, y), (x - radius, y)]
                label = tag(f"{chance:.0%}", canvas.px(8.5), faint(SCATTER.edge or INK, 0.8))
                self._tags.append(self._room.place(label, spots))
        fill = TEMPLATE.fill if blast.allowed else faint(INK, 0.2)
        for number, centre in enumerate(blast.templates):
            template = disc(blast.radius * INCH, *scene_point(centre))
            canvas.shape(template, fill, TEMPLATE.edge, 1.4 if number else 2.4)
        best = blast.sights.best
        start, _ = best.line or best.eye.outline.tape(best.target.outline)
        covered = counted(sum(not friendly for _, friendly in blast.covered_bases), "enemy base")
        text = f"{self._length_unit.length(blast.distance)} · {blast.fire} · {blast.refusal or covered}"
        self._line((start, aim), blast.allowed, text)
        if blast.friendly_fire >= 0.005:
            text = f"own bases at risk: {blast.friendly_fire:.0%}"
            self._label(text, aim, "#a8009a", gap=blast.radius + 0.3)
