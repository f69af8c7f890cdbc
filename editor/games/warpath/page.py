"""Warpath on the players' page: each unit's sight and reach from where the scenario puts it."""

from ....scenarios.games.warpath.rules.sight import Sights
from ....scenarios.games.warpath.scenario import WarpathScenario, speed_of
from ....scenarios.games.warpath.unit import UnitType
from ....scenarios.model.lengths import inches
from ....scenarios.model.value import Data
from ...maps.table.overlays import BLOCKED, COVER
from ...maps.table.page import TablePage, shade_data
from .overlays import REACH
from .preview import Focus, Preview


class WarpathPage(TablePage[WarpathScenario]):
    def abilities(self) -> list[str]:
        return [*super().abilities(), "each unit's sight and reach, from where it starts"]

    def unknowns(self) -> list[str]:
        return [
            "Sight and reach are from where the scenario puts each unit, and do not follow the game.",
            "The shading is for an infantry target, and leaves out the insides of buildings. "
            "The list of enemies is for each one as it is.",
            *super().unknowns(),
        ]

    def unit_view(self, name: str) -> Data:
        scenario = self.scenario
        preview = Preview(scenario, Focus(name, height=scenario.rules.types[UnitType.INFANTRY].height))
        sight = list(zip((BLOCKED, COVER), preview.sweep.view, strict=True)) if preview.sweep else []
        reach = [(shade, preview.areas[token]) for token, shade in REACH.items() if token in preview.areas]
        advance, sprint = map(inches, speed_of(scenario.unit(name), scenario.rules))
        rows = [("Advance and sprint", f"{advance}, {sprint}")]
        field = preview.field
        sights = (
            (Sights(field, preview.eyes, field.bases(each)).verdict, each)
            for each in scenario.enemies_of(name)
        )
        for verdict, enemy in sorted(sights, key=lambda pair: pair[0].distance):
            rows.append((enemy.name, f"{inches(round(verdict.distance, 1))} · {verdict.sight}"))
        return {
            "sight": [shade_data(*each) for each in sight],
            "reach": [shade_data(*each) for each in reach],
            "rows": rows,
        }
