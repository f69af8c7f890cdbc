"""The one table of exports."""

from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module
from pathlib import Path
from typing import Any

from ...scenarios.files.export_files import is_same_file
from ...scenarios.formats import format_for
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.games.warpath.scenario import WarpathScenario
from ...scenarios.model.errors import ScenarioError, suggestion
from ...scenarios.model.scenario import AnyScenario, Scenario
from ...scenarios.model.view import Audience, ScenarioView, Viewer, view
from .request import Export, ExportRequest, S

_HEXES, _PICTURE = (BattleTechScenario,), ("units", "overlays", "markings", "hex_size", "scale")


class Secrets(Enum):
    """What a format does with them when no one says whose copy it is."""

    LEFT_OUT = auto()
    HIDES_UNITS = auto()  # its own program hides units from the players, so those stay
    KEPT = auto()  # it is the scenario itself


@dataclass(frozen=True)
class Exporter:
    name: str
    title: str
    endings: tuple[str, ...]
    planner: str  # module:function, imported when it is used, so that only those that draw need Qt
    options: tuple[str, ...] = ()  # the fields of `Options` that it heeds, and `overlays`
    kinds: tuple[type[AnyScenario], ...] = (Scenario,)
    secrets: Secrets = Secrets.LEFT_OUT

    @property
    def draws(self) -> bool:
        return not self.planner.startswith("plain:")

    def holds(self, scenario: AnyScenario) -> bool:
        return isinstance(scenario, self.kinds)

    def options_for(self, scenario: AnyScenario) -> tuple[str, ...]:
        return tuple(name for name in self.options if name != "hex_size" or isinstance(scenario, _HEXES))

    def view(self, scenario: S, viewer: Viewer | None) -> ScenarioView[S]:
        """With no viewer, the format's usual copy."""
        if viewer is not None:
            return view(scenario, viewer)
        if self.secrets is Secrets.KEPT:
            return view(scenario, Audience.GAME_MASTER)
        return view(scenario, Audience.EVERYONE, keep_hidden_units=self.secrets is Secrets.HIDES_UNITS)

    def spare(self, order: ExportRequest[Any]) -> None:
        """Nothing, not even `--force`, replaces the scenario's own file with less than it holds."""
        if not (order.source and is_same_file(order.path, order.source)):
            return
        own = format_for(order.source)
        if own.name != self.name or not own.write:
            harm = f"an export as a {self.title} would not keep all of it"
        elif self.secrets is Secrets.KEPT and order.view.viewer is not Audience.GAME_MASTER:
            harm = f"the copy for {order.view.viewer_name} would lose its secrets"
        else:
            return
        raise ScenarioError(f"this is the scenario's own file, and {harm}; choose another name", order.path)

    def plan(self, order: ExportRequest[Any]) -> Export:
        if not self.holds(order.scenario):
            others = ", ".join(each.name for each in EXPORTERS if each.holds(order.scenario))
            raise ScenarioError(f"a {self.title} cannot hold this kind of map; use one of {others}")
        module, function = self.planner.split(":")
        return getattr(import_module(f".{module}", __package__), function)(order)


EXPORTERS = (
    Exporter(
        "pdf", "Print pack", (".pdf",), "printing:plan", ("paper", "hex_size", "overlap", "low_ink", "parts")
    ),
    Exporter("png", "PNG picture", (".png",), "pictures:png", (*_PICTURE, "dpi")),
    Exporter("svg", "SVG drawing", (".svg",), "pictures:svg", _PICTURE),
    Exporter("mms", "MegaMek scenario", (".mms",), "plain:mms", (), _HEXES, Secrets.HIDES_UNITS),
    Exporter("board", "MegaMek board", (".board",), "plain:board", kinds=_HEXES),
    Exporter("mul", "MegaMek unit list", (".mul",), "plain:mul", (), _HEXES, Secrets.HIDES_UNITS),
    Exporter(
        "foundry",
        "Foundry VTT scene",
        (".json",),
        "foundry:plan",
        ("scale", "markings"),
        secrets=Secrets.HIDES_UNITS,
    ),
    Exporter(
        "uvtt",
        "Universal VTT map",
        (".uvtt", ".dd2vtt", ".df2vtt"),
        "uvtt:plan",
        ("scale",),
        (WarpathScenario,),
    ),
    Exporter("tmx", "Tiled map", (".tmx",), "tiled:plan", ("scale",)),
    Exporter("yaml", "Defilade scenario", (".yaml", ".yml"), "plain:yaml", secrets=Secrets.KEPT),
    Exporter("json", "Scenario as JSON", (".json",), "plain:json", secrets=Secrets.KEPT),
)


_BY_ENDING = {ending[1:]: each for each in EXPORTERS for ending in each.endings}  # of two, the later
_BY_NAME = _BY_ENDING | {each.name: each for each in EXPORTERS} | {"tiled": _BY_ENDING["tmx"]}


def exporter_for(path: Path, name: str | None = None) -> Exporter:
    """The one of that name, or else the one that the file's ending stands for."""
    ending = path.suffix[1:].strip().lower()
    wanted, known = (name.strip().lower(), _BY_NAME) if name else (ending, _BY_ENDING)
    if wanted in known:
        exporter = known[wanted]
        if ending in _BY_ENDING and f".{ending}" not in exporter.endings:
            raise ScenarioError(
                f"a {exporter.title} is no .{ending} file; end its name with {exporter.endings[0]}"
            )
        return exporter
    if meant := _BY_NAME.get(wanted):
        raise ScenarioError(
            f"'.{wanted}' is no ending; end the name with {meant.endings[0]}, and give --format {meant.name}"
        )
    problem = f"there is no format '{wanted}'" if wanted else "it has no ending to tell the format by"
    raise ScenarioError(f"{problem}; {suggestion(wanted, known)}")
