"""Makes the workbench for a document."""

from collections.abc import Callable

from ...scenarios.registry import game_of
from ..analysis.runner import AnalysisRunner
from ..drawing.renderer import Renderer
from ..forces.orders import OrdersPanel
from ..forces.panel import ForcesPanel
from ..plan.briefings import BriefingPanel
from ..plan.page import label_parts, plan_parts
from ..playtest.document import PlayDocument
from ..playtest.panel import PlayTool
from ..registry import ui_of
from ..workbench.document import Document
from ..workbench.layers import Height
from ..workbench.palette import Palette
from ..workbench.select_tool import SelectTool
from ..workbench.workbench import Dock, Parts, Workbench


def assemble(document: Document, say: Callable[[str], None], pause: Callable[[], None]) -> Workbench:
    """A workbench with the parts of its map, its game and the shared features. `pause` is called between them."""
    bench, game = Workbench(document, say), ui_of(document.committed)
    is_playtest = isinstance(document, PlayDocument)
    bench.add(Parts([PlayTool(bench) if is_playtest else SelectTool(bench)]))
    bench.view.add_layer(Height.ZONES, lambda canvas: game.renderer(bench.scenario).paint_beneath(canvas))
    tags = bench.view.tag_room

    def letterer() -> Renderer:
        return game.renderer(bench.scenario, committed=document.committed)

    tags.lettering = lambda canvas: letterer().lettering(canvas)
    bench.view.add_layer(Height.LABELS, lambda canvas: letterer().paint_above(canvas, tags.placer(canvas)))
    bench.add(Parts(status=[lambda: game.renderer(document.committed).conditions]))
    game.map_ui.install(bench, game.renderer)
    pause()
    bench.add(AnalysisRunner(bench, game.analyses, game.renderer).parts())
    game.install(bench)
    pause()
    if game_of(document.committed).staff and not is_playtest:
        bench.add(OrdersPanel(bench, game.renderer).parts())
    if document.is_editable:
        bench.add(plan_parts(bench, game.map_ui.zone_tool))
        bench.add(Parts(panels={Dock.PALETTE: Palette(bench.parts.pages), Dock.FORCES: ForcesPanel(bench)}))
    elif not is_playtest:
        bench.add(Parts(panels={Dock.BRIEFING: BriefingPanel(document), Dock.FORCES: ForcesPanel(bench)}))
    if document.side:
        bench.add(label_parts(bench))
    bench.use(SelectTool)
    return bench
