"""What "Best positions" shares on either kind of map."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...scenarios.model.errors import ScenarioError
from ..widgets.rows import Row, RowStyle
from .analysis import Analysis, S

RANK_COLOUR = "#005a5e"  # of the tags on the best few
_CAUTIONS = {"Dealt less taken": 1, "Dealt less half taken": 0.5, "Dealt alone": 0}
_HIDING = "No place wins the exchange, so the first rows only hide. Rank by damage dealt to attack."


def hiding_note(positions: Sequence[Any]) -> list[Row]:
    """For a ranking whose best place gives next to no shot."""
    hides = positions[0].dealt < 0.1 * max(position.dealt for position in positions)
    return [Row(_HIDING, style=RowStyle.WARNING)] if hides else []


class Ranking(Analysis[S]):
    name, title = "positions", "Best positions"

    @abstractmethod
    def _text(self, position: Any) -> str:
        """What a position is known by, in its row and in the settings."""

    def _ask_job(self, positions: Callable[..., Any], distance: Callable[[Any, Any], float]) -> partial[Any]:
        """The target is by default the nearest enemy that is not hidden."""
        self._unit = unit = self._ask_unit()
        enemies = {e.name: e for e in self.scenario.enemies_of(unit.name) if self._is_on_map(e)}
        if not enemies:
            raise ScenarioError(f"{unit.name} has no enemy on the map.")
        nearest = min(enemies.values(), key=lambda enemy: (enemy.hidden, distance(unit, enemy)))
        self._target = self._ask("target", "Target", enemies, nearest.name)
        everyone = self._ask("return", "Return fire", {"Target only": False, "Every enemy": True})
        self._caution = self._ask("rank", "Rank by", _CAUTIONS)
        return partial(positions, self.scenario, unit, self._target, everyone, self._caution)

    def _gain(self, position: Any) -> float:
        return position.dealt - self._caution * position.taken

    def _marked(self, positions: Sequence[Any]) -> Any | None:
        """The one whose row was clicked."""
        return next((each for each in positions if self._text(each) == self.settings.get("position")), None)

    def _title(self, measure: str) -> str:
        rank = self._chosen("rank").lower()
        return f"Best positions of {self._unit.name} against {self._target.name}: {measure} {rank}"
