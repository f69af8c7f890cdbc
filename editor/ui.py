"""What a kind of map, and a game on it, give the window and the exports."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..scenarios.model.scenario import AnyScenario
from ..scenarios.model.unit import Unit
from .analysis.analysis import Analysis
from .drawing.canvas import Canvas
from .drawing.renderer import Renderer
from .forces.units import UnitHandler
from .plan.mark_tools import ZoneTool
from .playtest.document import PlayDocument
from .playtest.panel import PlayPanel
from .workbench.document import S
from .workbench.layers import Height
from .workbench.workbench import Parts, Workbench

if TYPE_CHECKING:
    from .workbench.tour import Step


class NewMapAction(NamedTuple):
    """A way to start a document, in the File menu."""

    text: str
    keys: str
    ask: Callable[..., AnyScenario | None]  # given the window
    is_blank: bool = False  # then closing it untouched loses nothing
    follows_current: bool = False  # then it is also given the scenario that is in front


class MapUi(Protocol):
    new_map_actions: Sequence[NewMapAction]
    zone_tool: type[ZoneTool]
    unit_handler: type[UnitHandler]  # for a game that has none of its own

    def install(self, bench: Workbench, renderer: type[Renderer]) -> None:
        """Shows the map; and if the document is editable, adds what edits it."""


class GameUi(Protocol[S]):
    """A game derives its own from this, and need give only `scenario`, `map_ui` and `renderer`."""

    scenario: type[S]
    map_ui: MapUi
    renderer: type[Renderer[S]]
    analyses: Sequence[type[Analysis]] = ()
    later_modules: Sequence[str] = ()  # slow to import, so the window does that soon after it has started

    def edit_unit(self, bench: Workbench[S], unit: Unit) -> Unit | None:
        """The unit as the user edits it in a dialog."""
        bench.say("This game has no form for its units.")
        return None

    def tour(self, bench: Workbench[S]) -> "Sequence[Step]":
        """The steps of the tour, in the game of the first example."""
        return ()

    def install(self, bench: Workbench[S]) -> None:
        """Adds a layer of units and a `UnitHandler`; and for a `PlayDocument`, a `PlayPanel`."""

        def paint(canvas: Canvas) -> None:
            self.renderer(bench.scenario).paint_play(canvas, True, bench.view.tag_room.placer(canvas))

        units = self.map_ui.unit_handler(bench, self.edit_unit)
        bench.add(Parts(handlers=[units], layers={Height.UNITS: paint}))
        if isinstance(bench.document, PlayDocument):
            bench.add(PlayPanel(bench, self.renderer.paint_regions).parts())
