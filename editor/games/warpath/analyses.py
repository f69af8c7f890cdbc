"""The analyses of a table."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
import shapely

from ....geometry.table.shapes import Point, union
from ....scenarios.analysis.table_survey import Exposure
from ....scenarios.games.warpath.analysis.aim import Aims, best_aim
from ....scenarios.games.warpath.analysis.exposure import exposure
from ....scenarios.games.warpath.analysis.positions import Position, positions, step_for
from ....scenarios.games.warpath.analysis.threat import Threat, threat
from ....scenarios.games.warpath.rules.battlefield import battlefield
from ....scenarios.games.warpath.rules.shooting import fire_modes
from ....scenarios.games.warpath.rules.sight import hidden_reason
from ....scenarios.games.warpath.scenario import WarpathScenario, bodies_of
from ....scenarios.games.warpath.staff import order_to
from ....scenarios.games.warpath.unit import Fire, Keyword, Token, UnitType, WarpathUnit, WarpathWeapon
from ....scenarios.maps.table.marching import middle_of
from ....scenarios.model.lengths import Phrase, coordinates
from ....scenarios.model.reason import capital
from ...analysis.analysis import RANK_COLOUR, AnalysisResult, Ranking, hiding_note, remark
from ...analysis.fairness import FairnessAnalysis
from ...analysis.ramps import (
    DANGER,
    GAIN,
    LOSS,
    area_where,
    in_spots,
    rising,
    smoothly,
)
from ...drawing.lettering import INK
from ...drawing.overlay import Overlay, Pattern, Shade, Tag, Trail
from ...drawing.scene import INCH
from ...maps.table.analyses import TableAnalysis, TableExposure
from ...maps.table.overlays import scene_point
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, warning

_ASSAULT = Shade("Assault reach", pattern=Pattern.FALLING, edge="#101318")
_OVERWATCH = Shade("Overwatch", pattern=Pattern.RISING, edge="#4b2bd6")
_RESILIENT = "The target has resilience, and only removed bases count here. The Verdict gives the damage."


def _in_scene(place: complex) -> Point:
    return place.real * INCH, place.imag * INCH


def _blast_weapons(unit: WarpathUnit) -> dict[str, WarpathWeapon]:
    return {weapon.name: weapon for weapon in unit.weapons if weapon.has(Keyword.BLAST)}


class ThreatAnalysis(TableAnalysis[WarpathScenario, WarpathUnit, Threat]):
    name, title = "threat", "Threat"
    question = (
        "Where can they shoot or assault infantry next round? Point at a place to see who, and from where."
    )

    def job(self) -> partial[Threat]:
        return partial(threat, self.scenario, self._ask_force())

    def _ordered_rows(self, result: Threat) -> Iterator[Row]:
        ordered = [each.move.end for each in self._threatened()]
        yield from [heading("At the ordered positions")] if ordered else []
        for unit in ordered:
            hits = max(result.hits[result.grid.nearest(place[:2])] for place in unit.bases)
            bases = union(body.shape for body in bodies_of(unit, self.scenario.rules))
            charge = ", assault" if result.assault.intersects(bases) else ""
            yield Row(unit.name, f"{hits:.1f} hits{charge}", where=(bases,))

    def present(self, result: Threat) -> AnalysisResult:
        grid, table = result.grid, self.scenario.map.area
        watched = area_where(grid, result.overwatch > 0)
        shades = rising(result.hits, DANGER, "{} hits", cut=smoothly(grid))
        shades += [(_OVERWATCH, watched), (_ASSAULT, result.assault)]
        rows = [
            *self._ordered_rows(result),
            note("Colour is the hits to expect from them all, after an advance."),
            heading("Share of the table"),
            Row("Move and shoot", f"{(result.hits > 0).mean():.0%}"),
            Row("Assault reach", f"{result.assault.area / table.area:.0%}"),
            Row("Overwatch", f"{watched.area / table.area:.0%}" if watched.area else "no unit has the token"),
            *reason_rows(result.reasons, RowStyle.WARNING),
        ]
        title = f"Threat from {self._chosen('side')}: hits to expect after an advance"
        return AnalysisResult(Overlay(title, shades), rows)

    def _at(self, result: Threat, at: Point) -> AnalysisResult:
        index, here = result.grid.nearest(at), scene_point(at)
        shooting, watching, charging, trails, tags = [], [], [], [], []
        worst_first = sorted(result.units, key=lambda each: -each.advancing.hits[index])
        for unit, advancing, overwatch, assault in worst_first:
            colour, start = self.scenario.colour_of(unit.name), _in_scene(middle_of(unit))
            if hits := advancing.hits[index]:
                shooting.append(Row(unit.name, f"{hits:.1f} hits"))
                stand = _in_scene(advancing.source[index])
                trails.append(Trail([start, stand], colour, dashed=True))
                trails.append(Trail([stand, here], INK, stops=[stand]))
                tags.append(Tag(stand, f"{unit.name} {hits:.1f}", colour, beside=True))
            if overwatch and (hits := overwatch.hits[index]):
                watching.append(Row(unit.name, f"{hits:.1f} hits"))
                trails.insert(0, Trail([_in_scene(overwatch.source[index]), here], _OVERWATCH.edge or INK))
            if shapely.intersects_xy(assault, *at):
                charging.append(Row(unit.name))
                trails.insert(0, Trail([start, here], _ASSAULT.edge or INK, dashed=True))
        rows = [Row(coordinates(at), style=RowStyle.TITLE)]
        for title, listed in {
            "Advance and shoot": shooting,
            "Overwatch": watching,
            "Assault": charging,
        }.items():
            if listed:
                rows += [heading(title), *listed]
        if len(rows) == 1:
            rows.append(Row("No one threatens it next round.", style=RowStyle.PART))
        return AnalysisResult(Overlay(trails=trails, tags=tags), rows)


class ExposureAnalysis(TableExposure[WarpathScenario, WarpathUnit]):
    def job(self) -> partial[Exposure]:
        region, radius = self._ask_watchers()
        kinds = (UnitType.INFANTRY, UnitType.VEHICLE, UnitType.SUPER_HEAVY)
        kind = self._ask("type", "Between", {capital(kind): kind for kind in kinds})
        return partial(exposure, self.scenario.replace(sides=()), radius, region, kind)


class PositionsAnalysis(
    TableAnalysis[WarpathScenario, WarpathUnit, list[Position]],
    Ranking[WarpathScenario, WarpathUnit, Position],
):
    question = "Where should it go, in its present formation? Click a row to see the move."

    def job(self) -> partial[list[Position]]:
        job = self._ask_job(positions, self._remoteness)
        self._step = step_for(self._unit, self.scenario.rules)
        return job

    def _remoteness(self, unit: WarpathUnit, enemy: WarpathUnit) -> float:
        """A hidden enemy is the last choice of target."""
        return math.inf if enemy.hidden else battlefield(self.scenario).gap(unit, enemy)

    def _text(self, position: Position) -> str:
        if not position.ways:
            return f"Stay, {position.token}"
        return Phrase(capital(position.token or ""), " ", coordinates(position.at))

    def present(self, result: list[Position]) -> AnalysisResult:
        gain = np.array([self._gain(p) for p in result])
        spots = np.array([shapely.Point(p.at).buffer(0.42 * self._step) for p in result])
        cut = in_spots(spots)
        shades = rising(gain, GAIN, "Removes {} more", 4, cut) + rising(-gain, LOSS, "Loses {} more", 4, cut)
        shades.append((Shade("Even", "#70ffffff", edge="#7a8290"), union(spots[np.abs(gain) < 1e-3])))
        shown = self._marked(result) or result[0]
        colour = self.scenario.colour_of(self._unit.name)
        outline = union(body.shape for body in bodies_of(shown.unit, self.scenario.rules))
        shades.append((Shade("After the move", "#d0ffffff", edge=colour), outline))
        rows = [
            *reason_rows(shown.reasons, RowStyle.WARNING),
            *hiding_note(result),
            Row("MOVE", "REMOVES   LOSES", RowStyle.HEADING),
        ]
        if self._target.hidden:
            rows.insert(0, warning(f"{hidden_reason(self._target)}."))
        elif self._target.has(Keyword.RESILIENCE):
            rows.insert(0, note(_RESILIENT))
        for number, (p, spot) in enumerate(zip(result, spots, strict=True), 1):
            text, figures = Phrase(f"{number}.  ", self._text(p)), f"{p.dealt:.1f}   {p.taken:6.1f}"
            show = partial(self.controls.show_move, self._text(p), self._unit.name)
            rows.append(Row(text, figures, where=(spot,), choose=show, chosen=p is shown))
            if p is shown:
                make = partial(self.controls.make_move, p.unit)
                order = order_to(self.scenario, self._unit, p.unit).replace(token=p.token)
                aimed = order.replace(target=self._target.name) if p.dealt else order
                keep = partial(self.controls.give_order, self._unit.name, aimed)
                rows.append(Row("      Keep as its order", style=RowStyle.LINK, choose=keep))
                rows.append(Row("      Make this move", style=RowStyle.LINK, choose=make))
        ranks = [] if "position" in self.settings else enumerate(result[:3], 1)
        tags = [Tag(scene_point(p.at), f"#{number}", RANK_COLOUR, beside=p is shown) for number, p in ranks]
        tags.append(Tag(_in_scene(middle_of(self._target)), "Target"))
        trails = [Trail([scene_point(point) for point in way.points], colour) for way in shown.ways]
        return AnalysisResult(Overlay(self._title("bases"), shades, None, trails, tags), rows)

    def _at(self, result: list[Position], at: Point) -> AnalysisResult | None:
        p = min(result, key=lambda position: math.dist(position.at, at))
        text = f"{capital(p.token or '')}: removes {p.dealt:.1f}, loses {p.taken:.1f}"
        near = math.dist(p.at, at) < 0.6 * self._step
        return remark(scene_point(p.at), text) if near else None


class AimAnalysis(TableAnalysis[WarpathScenario, WarpathUnit, Aims]):
    name, title = "aim", "Best aim"
    question = "Where should the template go? Scatter and friends under it are counted."

    def job(self) -> partial[Aims]:
        lack = "No unit has a weapon with the blast keyword."
        self._unit = unit = self._ask_unit(_blast_weapons, lack)
        self._weapon = weapon = self._ask("weapon", "Weapon", _blast_weapons(unit))
        usual = Fire.INDIRECT if unit.token is Token.OVERWATCH else None
        self._fire = self._ask("fire", "Fire", {capital(fire): fire for fire in fire_modes(weapon)}, usual)
        return partial(best_aim, self.scenario, unit, weapon, self._fire)

    def present(self, result: Aims) -> AnalysisResult:
        cut, gain, best = smoothly(result.grid), result.enemies - result.friends, result.best
        costly = result.grid.area(-gain, max(0.01, 0.05 * gain.max()))
        shades = [
            (Shade("Cannot be aimed at", "#58161b2c"), area_where(result.grid, ~result.allowed)),
            *rising(gain, DANGER, "{} bases", cut=cut),
            (Shade("Costs more friends than enemies", "#402b62c9", Pattern.FALLING), costly),
        ]
        rows = [note("Colour is the bases that the enemy can expect to lose. Own losses are taken off.")]
        tags = []
        if best:
            radius = self.scenario.rules.blast[self._fire].template / 2
            template, rim = shapely.Point(best.at).buffer(radius), (best.at[0], best.at[1] - radius)
            shades.append((Shade("Best aim", "#50ffffff", edge="#3d0650"), template))
            tags.append(Tag(scene_point(rim), f"Best aim: {best.gain:.2f}", "#5c0a3c", beside=True))
            aiming = {"weapon": self._unit.weapons.index(self._weapon), "fire": self._fire, "aim": best.at}
            show = partial(self.controls.show_move, "", self._unit.name, placed=(), **aiming)
            rows += [
                Row(Phrase("Aim at ", coordinates(best.at)), style=RowStyle.TITLE, where=(template,)),
                Row("Enemy bases removed", f"{best.enemies:.2f}"),
                Row("Own bases removed", f"{best.friends:.2f}"),
                Row("Put the template there", style=RowStyle.LINK, choose=show),
            ]
        else:
            rows.append(Row("No aim point costs the enemy more than its own side.", style=RowStyle.BAD))
        if self._fire is Fire.INDIRECT and self._unit.token is not Token.OVERWATCH:
            rows.append(warning("This is as if it had the overwatch token, which the Verdict will offer."))
        rows += reason_rows(result.reasons, RowStyle.WARNING)
        title = f"Best aim of {self._unit.name}: {self._weapon.name}, {self._fire}"
        return AnalysisResult(Overlay(title, shades, tags=tags), rows)

    def _at(self, result: Aims, at: Point) -> AnalysisResult | None:
        enemies, friends = (values[result.grid.nearest(at)] for values in (result.enemies, result.friends))
        if enemies + friends < 0.005:
            return None
        own = f", {friends:.2f} own" if friends >= 0.005 else ""
        return remark(scene_point(at), f"{enemies:.2f} enemy{own}")


ANALYSES = ThreatAnalysis, PositionsAnalysis, ExposureAnalysis, AimAnalysis, FairnessAnalysis
