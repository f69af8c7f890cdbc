"""What a kind of map, and a game on it, give the window and the exports."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from ..scenarios.model.scenario import AnyScenario
from .analysis.analysis import Analysis
from .drawing.renderer import Renderer
from .plan.mark_tools import PlanTool
from .playtest.document import PlayDocument
from .workbench.document import Document, S
from .workbench.workbench import Workbench


class NewMapAction(NamedTuple):
    """A way to start a document, in the File menu."""

    text: str
    keys: str
    ask: Callable[[QWidget], AnyScenario | None]


class MapUi(Protocol):
    new_map_actions: Sequence[NewMapAction]


class GameUi(Protocol[S]):
    scenario: type[S]
    map_ui: MapUi
    analyses: Sequence[type[Analysis]]
    staging_tools: Sequence[type[PlanTool]]
    commands: Mapping[str, Callable[[Workbench[S]], None]]  # for the Scenario menu

    @property
    def renderer(self) -> type[Renderer[S]]: ...

    def workbench(self, document: Document[S]) -> Workbench[S]: ...

    def play_bench(self, document: PlayDocument[S]) -> Workbench[S]: ...
