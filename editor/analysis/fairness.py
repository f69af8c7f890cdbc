"""The fairness report, on either kind of map."""

from collections.abc import Iterator
from functools import partial

from ...scenarios.analysis.fairness import Fairness, Measure
from ...scenarios.api import fairness
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.unit import Unit
from ..drawing.overlay import Overlay, Shade, Tag, Trail
from ..drawing.plan import zone_colour
from ..drawing.scene import scene_point
from ..widgets.rows import Row, RowStyle, heading, note
from .analysis import Analysis, AnalysisResult

_MARKED = {
    "seen": Shade("Seen from the enemy's zone", "#70ff8c1a"),
    "view": Shade("Seen from the zone", "#402f8cf0"),
    "shot": Shade("Can be shot on turn one", "#68e0202a"),
    "cover": Shade("Gives cover", "#9912b89a"),
    "high ground": Shade("High ground", "#708a3ffc"),
}


def _turns(turns: float | None) -> str:
    return "never" if turns is None else counted(int(turns), "turn")


class FairnessAnalysis(Analysis[AnyScenario, Unit, Fairness]):
    name, title = "fairness", "Fairness"
    question = "Whom do the ground and the forces favour? Click a measure to see it on the map."

    def job(self) -> partial[Fairness]:
        return partial(fairness, self.scenario)

    def present(self, result: Fairness) -> AnalysisResult:
        telling = (each for each in result.measures if each.edge and result.edge in (None, each.edge))
        shown = self._ask("measure", "", {each.name: each for each in result.measures}, next(telling, None))
        rows = [Row(sentence, style=RowStyle.VERDICT) for sentence in result.conclusions]
        for measure in result.measures:
            rows += self._rows(measure, measure is shown)
        if result.forces and result.forces.totals:
            rows.append(heading("Forces"))
            for name, total in result.forces.totals.items():
                rows.append(Row(f"{name}: {total}", style=RowStyle.PART))
        rows += [heading("Notes"), *map(note, result.notes)]
        return AnalysisResult(self._race(shown) if shown.arrivals else self._shares(shown), rows)

    def _rows(self, measure: Measure, shown: bool) -> Iterator[Row]:
        show = partial(self.controls.choose, "measure", measure.name)
        yield Row(measure.title.upper(), style=RowStyle.HEADING, choose=show)
        style = RowStyle.PLAIN if measure.edge else RowStyle.PART
        yield Row(measure.sentence, style=style, choose=show, chosen=shown)
        for side, units in measure.turns_by_unit.items() if shown else ():
            yield Row(side, _turns(measure.values[side]))
            yield from (Row(f"    {name}", _turns(turns), RowStyle.PART) for name, turns in units.items())

    def _colour(self, side: str) -> str:
        """A team has that of its first side."""
        names = (each.name for each in self.scenario.sides)
        first = next((name for name in names if side == name or side.startswith(f"{name} + ")), "")
        return zone_colour(self.scenario, first)

    def _shares(self, measure: Measure) -> Overlay:
        map, shades, tags = self.scenario.map, [], []
        for side, part in measure.parts.items():
            colour = self._colour(side)
            where = "Near" if measure.name in ("cover", "high ground") else "Zone of"
            shades.append((_MARKED[measure.name], part.marked))
            shades.append((Shade(f"{where} {side}", edge=colour), part.whole))
            x, y = map.middle(part.whole)
            tags.append(Tag((x * map.SCALE, y * map.SCALE), f"{side}: {part.share:.0%}", colour))
        return Overlay(f"{measure.title}. {measure.sentence}", shades, tags=tags)

    def _race(self, measure: Measure) -> Overlay:
        trails, tags, keys = [], [], []
        for side, units in measure.arrivals.items():
            keys.append(Shade(f"Ways of {side}", edge=(colour := self._colour(side))))
            for arrival in filter(None, units.values()):
                points = [scene_point(self.scenario.map, place) for place in arrival.track]
                trails.append(Trail(points, colour, arrival.turns != measure.values[side], points[1:]))
                tags.append(Tag(points[0], _turns(arrival.turns), colour, beside=True))
        return Overlay(f"{measure.title}. {measure.sentence}", trails=trails, tags=tags, keys=keys)
