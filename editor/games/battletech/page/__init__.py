"""BattleTech on the players' page: sight between any two hexes, and counters with their reach."""

from .....geometry.hex.plane import HEIGHT
from .....scenarios.analysis.progress import Progress
from .....scenarios.games.battletech.analysis.all_sight import sight_limit
from .....scenarios.games.battletech.scenario import BattleTechScenario
from .....scenarios.maps.hex.terrain_words import summary
from .....scenarios.model.reason import capital, counted
from .....scenarios.model.value import Data
from ....drawing.page import PageTools, packed
from .sight import sight_data
from .units import units_data

MOST_HEXES_FOR_REACH = 30_000
_SIGHT_SHARE = 0.8  # of the time


class BattleTechPage(PageTools[BattleTechScenario]):
    CONTROLS = "hexes.html"
    SCRIPTS = ("hexes.js", "reach.js", "counters.js", "sight.js")
    MOVES_UNITS = True

    @property
    def _has_reach(self) -> bool:
        return self.scenario.map.grid.size <= MOST_HEXES_FOR_REACH

    def abilities(self) -> list[str]:
        counters = "counters to move" + ", with their reach" * self._has_reach
        return ["sight between any two hexes, for 'Mechs and vehicles", counters]

    def limits(self) -> list[str]:
        limits = []
        if radius := sight_limit(self.scenario.map.size):
            limits.append(
                f"on a map this large, sight is known only within {counted(radius, 'hex', 'hexes')}"
            )
        return limits if self._has_reach else [*limits, "on a map this large, no unit's reach is known"]

    def unknowns(self) -> list[str]:
        return [
            "Sight is for a standing 'Mech or a vehicle, on the ground or on a roof. It is not for a unit that is "
            "prone, in the air, afloat, inside a building or under a bridge.",
            "A verdict gives the terrain and the range. It leaves out skill, movement, heat, arcs, light and weather.",
            "Reach is for a unit with the damage and heat that it started with. It takes no account "
            "of other units, mines or piloting rolls, and a 'Mech or vehicle does not go into buildings.",
            "The map is as the game began. The page does not know of smoke, fires or buildings that have fallen since.",
        ]

    def data(self, progress: Progress) -> Data:
        scenario, hexmap = self.scenario, self.scenario.map
        sheets = [hexmap.printed(at) for at in hexmap] if hexmap.has_other_numbers else []
        names = list(dict.fromkeys(each.partition(" ")[2] for each in sheets))
        return {
            "columns": hexmap.size[0],
            "rows": hexmap.size[1],
            "hexHeight": HEIGHT,
            "commas": hexmap.needs_commas,
            "terrain": packed(hexmap.grid, "uint32"),
            "terrainNames": [capital(summary(terrain)) for terrain in hexmap.palette],
            "conditions": ", ".join(scenario.conditions.in_words),
            "sheets": names,
            "printed": [(each.partition(" ")[0], names.index(each.partition(" ")[2])) for each in sheets],
            "sight": sight_data(scenario, lambda share: progress(share * _SIGHT_SHARE)),
            **units_data(
                scenario, self._has_reach, lambda share: progress(_SIGHT_SHARE + share * (1 - _SIGHT_SHARE))
            ),
        }
