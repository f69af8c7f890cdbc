"""What the analyses of the games of bases share."""

import math
from contextlib import suppress

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape
from ....scenarios.analysis.table_survey import Exposure
from ....scenarios.maps.table.scenario import U
from ....scenarios.model.lengths import Inches, Phrase, coordinates, read_length
from ...analysis.analysis import Analysis, AnalysisResult, R, remark
from ...analysis.ramps import area_where, closely, openness
from ...drawing.overlay import Overlay, Pattern, Shade, Tag
from ...drawing.scene import INCH
from ...widgets.rows import Row, note
from .overlays import scene_point
from .tools.table_tool import S


class TableAnalysis(Analysis[S, U, R]):
    def pointed(self, result: R, point: Point) -> AnalysisResult | None:
        (x, y), (width, depth) = (point[0] / INCH, point[1] / INCH), self.scenario.map.size
        return self._at(result, (x, y)) if 0 <= x <= width and 0 <= y <= depth else None

    def _at(self, result: R, at: Point) -> AnalysisResult | None: ...


class TableExposure(TableAnalysis[S, U, Exposure]):
    name, title = "exposure", "Exposure"
    question = "How much of the table sees each place? Open places are also the ones that see most."

    def _ask_watchers(self) -> tuple[Shape | None, float]:
        """Where they stand, if not all over the table, and how far they look."""
        zone = self._ask_zone("table")
        ranges = {"Any range": math.inf} | {Phrase(Inches(far)): far for far in (12, 18, 24, 36)}
        with suppress(ValueError):
            typed = abs(read_length(self.settings.get("range", "")))
            ranges[Phrase(Inches(typed))] = typed
        return zone and self.scenario.map.region(zone), self._ask("range", "Within", ranges)

    def present(self, result: Exposure) -> AnalysisResult:
        grid, share = result.grid, result.share
        shades = openness(share, closely(grid))
        shades.append((Shade("Dead ground", "#30000000", Pattern.FALLING), area_where(grid, share == 0)))
        peak = grid.points.ravel()[np.argmax(share)]
        at, most = (peak.real, peak.imag), f"{share.max():.0%}"
        method = f", from {len(result.watchers)} points, without the units."
        rows = [
            Row("Dead ground, seen from nowhere", f"{(share == 0).mean():.1%}"),
            Row("Mean exposure", f"{share.mean():.0%}"),
            Row(Phrase("Best perch: ", coordinates(at)), most, where=(shapely.Point(at).buffer(1),)),
            note(Phrase("Judged every ", Inches(grid.step), method)),
        ]
        perch = Tag(scene_point(at), f"Best perch: {most}")
        return AnalysisResult(Overlay(self._exposure_title("place"), shades, tags=[perch]), rows)

    def _at(self, result: Exposure, at: Point) -> AnalysisResult:
        return remark(scene_point(at), f"Seen from {result.share[result.grid.nearest(at)]:.0%}")
