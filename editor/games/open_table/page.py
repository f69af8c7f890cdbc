"""An open table on the players' page: each unit's sight and reach from where the scenario puts it."""

from ....scenarios.games.open_table.scenario import OpenScenario
from ....scenarios.model.lengths import inches
from ....scenarios.model.value import Data
from ...maps.table.page import TablePage, shade_data
from .findings import Findings
from .overlays import REACH, WORDS, shaded_areas
from .preview import Focus, Preview


class OpenPage(TablePage[OpenScenario]):
    def abilities(self) -> list[str]:
        return [*super().abilities(), "each unit's sight and reach, from where it starts"]

    def unknowns(self) -> list[str]:
        return [
            "Sight and reach are from where the scenario puts each unit, and do not follow the game.",
            "The shading is for a target of the usual height. The list of enemies is for each one as it is.",
            *super().unknowns(),
        ]

    def unit_view(self, name: str) -> Data:
        preview = Preview(self.scenario, Focus(name, height=self.scenario.rules.usual.height))
        findings = Findings().renewed(preview, rough=False)
        areas, sights = shaded_areas(preview, findings), findings.sights_for(preview)
        rows = [("Move", inches(preview.move))]
        for enemy in preview.listed:
            rows.append(
                (enemy, f"{inches(round(preview.gaps[enemy], 1))} · {WORDS[sights[enemy].verdict.sight]}")
            )
        return {
            "sight": [shade_data(shade, area) for shade, area in areas.items() if shade is not REACH],
            "reach": [shade_data(REACH, areas[REACH])],
            "rows": rows,
        }
