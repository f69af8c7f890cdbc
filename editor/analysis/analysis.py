"""What every analysis shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from ...scenarios.analysis.orders import JudgedOrder, is_in_play
from ...scenarios.model.errors import ScenarioError, suggestion
from ...scenarios.model.order import Order
from ...scenarios.model.scenario import AnyScenario, U
from ...scenarios.model.unit import Unit
from ...scenarios.model.value import normalise
from ...scenarios.registry import judged_orders
from ..drawing.canvas import Point
from ..drawing.overlay import Overlay, Tag
from ..widgets.rows import Row, warning

S = TypeVar("S", bound=AnyScenario)
R = TypeVar("R")  # what a job gives
T = TypeVar("T")


class Choice(NamedTuple):
    key: str
    title: str  # empty for one that is made by clicking a row
    options: tuple[str, ...]
    chosen: str


class AnalysisResult(NamedTuple):
    overlay: Overlay
    rows: Sequence[Row] = ()


class Controls:
    """What a row can do when it is clicked. On the command line, that is nothing."""

    def choose(self, key: str, option: str) -> None: ...

    def show_move(self, position: str, unit: str, **focus: object) -> None:
        """Marks a row's position, or with none closes the analysis; and has the game preview the move."""

    def make_move(self, unit: Unit) -> None: ...

    def give_order(self, name: str, order: Order) -> None: ...


def remark(point: Point, text: str) -> AnalysisResult:
    """A few words beside the place that is pointed at."""
    return AnalysisResult(Overlay(tags=[Tag(point, text, beside=True)]))


def _match(wanted: str | None, options: Collection[str]) -> str | None:
    """The very option; or else the one that starts with those words, however they are typed."""
    if wanted is None or wanted in options:
        return wanted
    alike = [each for each in options if normalise(each) == normalise(wanted)]
    words, length = f"{normalise(wanted)} ", f'{wanted}"'
    alike = alike or [e for e in options if normalise(e).rstrip('"').startswith(words) or e == length]
    return alike[0] if len(alike) == 1 else None


class Analysis(ABC, Generic[S, U, R]):
    """One analysis of one scenario. `settings` holds the text of each choice that the user has made."""

    name: ClassVar[str]  # on the command line
    title: ClassVar[str]
    question: ClassVar[str]
    picks: ClassVar[str] = ""  # the choice that a click on the map can make

    def __init__(self, scenario: S, settings: Mapping[str, str], controls: Controls) -> None:
        self.scenario, self.settings, self.controls = scenario, dict(settings), controls
        self.choices: list[Choice] = []

    @abstractmethod
    def job(self) -> partial[R]:
        """Makes its choices, and gives the work. Raises ScenarioError if the scenario lacks something."""

    @abstractmethod
    def present(self, result: R) -> AnalysisResult: ...

    def pointed(self, result: R, point: Point) -> AnalysisResult | None:
        """What to add for a point of the scene. Any rows take the place of those that `present` gave."""
        return None

    def picked(self, point: Point) -> str | None:
        return None

    def _ask(self, key: str, title: str, options: Mapping[str, T], usual: T | None = None) -> T:
        """A setting that no longer fits gives way to the usual option, or the first."""
        by_default = next((text for text, option in options.items() if option == usual), next(iter(options)))
        chosen = _match(self.settings.get(key), options) or by_default
        self.choices.append(Choice(key, title, tuple(options), chosen))
        return options[chosen]

    def _chosen(self, key: str) -> str:
        return next(choice.chosen for choice in self.choices if choice.key == key)

    def _is_on_map(self, unit: U) -> bool:
        return unit.is_placed

    def _ask_unit(self, fits: Callable[[U], object] = bool, lack: str = "Place a unit first.") -> U:
        units = {unit.name: unit for unit in self.scenario.units() if self._is_on_map(unit) and fits(unit)}
        if not units:
            raise ScenarioError(lack)
        return self._ask("unit", "Unit", units)

    def _ask_force(self) -> list[U]:
        """By default the enemies of the selected unit, or of the first side."""
        scenario = self.scenario
        forces = {side.name: [number] for number, side in enumerate(scenario.sides)}
        against = {f"Enemies of {side.name}": scenario.opponents(n) for n, side in enumerate(scenario.sides)}
        forces |= {name: sides for name, sides in against.items() if len(sides) > 1}
        if not any(self._is_on_map(unit) for unit in scenario.present()):
            raise ScenarioError("Place some units first.")
        enemies = scenario.opponents(scenario.side_of(self.settings.get("unit", "")) or 0)
        self._force = sides = self._ask("side", "Threat from", forces, enemies)
        present = (unit for number in sides for unit in scenario.sides[number].units if unit.arrives == 1)
        units = list(filter(self._is_on_map, present))
        if not units:
            raise ScenarioError(f"{self._chosen('side')} has no unit on the map.")
        return units

    def _threatened(self) -> list[JudgedOrder]:
        """The orders of the enemies of the force that was asked for."""
        sides = set(self.scenario.opponents(self._force[0])) - set(self._force)
        judged = (each for side in sorted(sides) for each in judged_orders(self.scenario)[side])
        return [each for each in judged if is_in_play(each.unit)]

    def _ask_zone(self, whole: str) -> Any | None:
        """`whole` is the word for all of the map."""
        zones = {f"The whole {whole}": None} | {zone.name: zone for zone in self.scenario.zones}
        zone = self._ask("from", "Seen from", zones)
        self._watchers = zone.name if zone else f"the {whole}"
        return zone

    def _exposure_title(self, place: str) -> str:
        return f"Exposure: per cent of {self._watchers} that sees each {place}"


def overlay_of(
    scenario: AnyScenario, kinds: Sequence[type[Analysis]], name: str, settings: Mapping[str, str]
) -> Overlay:
    """At once, for the command line, where a setting that does not fit is an error."""
    by_name = {kind.name: kind for kind in kinds}
    if normalise(name) not in by_name:
        raise ScenarioError(f"this kind of map has no analysis '{name}'; {suggestion(name, by_name)}")
    analysis = by_name[normalise(name)](scenario, settings, Controls())
    overlay = analysis.present(analysis.job()()).overlay
    choices = {choice.key: choice for choice in analysis.choices}
    for key, wanted in settings.items():
        if key not in choices:
            raise ScenarioError(f"'{name}' has no choice '{key}'; {suggestion(key, choices)}")
        if _match(wanted, choices[key].options) is None:
            raise ScenarioError(f"{key} cannot be '{wanted}'; {suggestion(wanted, choices[key].options)}")
    return overlay


RANK_COLOUR = "#0a3c9c"  # of the tags on the best few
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
        self, positions: Callable[..., list[P]], distance: Callable[[U, U], float], everyone: bool = False
    ) -> partial[list[P]]:
        """The target is by default the nearest enemy that is not hidden. `everyone` fires back by default."""
        self._unit = unit = self._ask_unit()
        enemies = {e.name: e for e in self.scenario.enemies_of(unit.name) if self._is_on_map(e)}
        if not enemies:
            raise ScenarioError(f"{unit.name} has no enemy on the map.")
        nearest = min(enemies.values(), key=lambda enemy: (enemy.hidden, distance(unit, enemy)))
        self._target = self._ask("target", "Target", enemies, nearest)
        returning = {"Target only": False, "Every enemy": True}
        self._everyone = self._ask("return", "Return fire", returning, everyone)
        self._caution = self._ask("rank", "Rank by", _CAUTIONS)
        return partial(positions, self.scenario, unit, self._target, self._everyone, self._caution)

    def _gain(self, position: P) -> float:
        return position.dealt - self._caution * position.taken

    def _marked(self, positions: Sequence[P]) -> P | None:
        """The one whose row was clicked."""
        return next((each for each in positions if self._text(each) == self.settings.get("position")), None)

    def _title(self, measure: str) -> str:
        rank = self._chosen("rank").lower()
        return f"Best positions of {self._unit.name} against {self._target.name}: {measure} {rank}"
