"""What "Best positions" shares on either kind of map."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.scenario import U
from ..widgets.rows import Row, warning
from .analysis import Analysis, S

RANK_COLOUR = "#005a5e"  # of the tags on the best few
_CAUTIONS = {"Dealt less taken": 1, "Dealt less half taken": 0.5, "Dealt alone": 0}
_HIDING = "No place wins the exchange, so the first rows only hide. Rank by damage dealt to attack."


class Ranked(Protocol):
    @property
    def dealt(self) -> float: ...

    @property
    def taken(self) -> float: ...


P = TypeVar("P", bound=Ranked)


def hiding_note(positions: Sequence[Ranked]) -> list[Row]:
    """For a ranking whose best place gives next to no shot."""
    hides = positions[0].dealt < 0.1 * max(position.dealt for position in positions)
    return [warning(_HIDING)] if hides else []


class Ranking(Analysis[S, U, list[P]]):
    name, title = "positions", "Best positions"

    @abstractmethod
    def _text(self, position: P) -> str:
        """What a position is known by, in its row and in the settings."""

    def _ask_job(
        self, positions: Callable[..., list[P]], distance: Callable[[U, U], float]
    ) -> partial[list[P]]:
        """The target is by default the nearest enemy that is not hidden."""
        self._unit = unit = self._ask_unit()
        enemies = {e.name: e for e in self.scenario.enemies_of(unit.name) if self._is_on_map(e)}
        if not enemies:
            raise ScenarioError(f"{unit.name} has no enemy on the map.")
        nearest = min(enemies.values(), key=lambda enemy: (enemy.hidden, distance(unit, enemy)))
        self._target = self._ask("target", "Target", enemies, nearest)
        everyone = self._ask("return", "Return fire", {"Target only": False, "Every enemy": True})
        self._caution = self._ask("rank", "Rank by", _CAUTIONS)
        return partial(positions, self.scenario, unit, self._target, everyone, self._caution)

    def _gain(self, position: P) -> float:
        return position.dealt - self._caution * position.taken

    def _marked(self, positions: Sequence[P]) -> P | None:
        """The one whose row was clicked."""
        return next((each for each in positions if self._text(each) == self.settings.get("position")), None)

    def _title(self, measure: str) -> str:
        rank = self._chosen("rank").lower()
        return f"Best positions of {self._unit.name} against {self._target.name}: {measure} {rank}"
