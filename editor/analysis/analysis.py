"""What every analysis shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ...scenarios.model.errors import ScenarioError, suggestion
from ...scenarios.model.scenario import AnyScenario, U, Unit
from ...scenarios.model.value import normalise
from ..drawing.canvas import Point
from ..drawing.overlay import Overlay, Tag
from ..widgets.rows import Row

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
        return True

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
        sides = self._ask("side", "Threat from", forces, enemies)
        present = (unit for number in sides for unit in scenario.sides[number].units if unit.arrives == 1)
        units = list(filter(self._is_on_map, present))
        if not units:
            raise ScenarioError(f"{self._chosen('side')} has no unit on the map.")
        return units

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
