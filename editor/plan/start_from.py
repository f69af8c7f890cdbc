"""Scenario > Start From: a ready-made mission, shown on the map while it is chosen."""

from collections.abc import Callable, Iterator
from html import escape

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QListWidget, QTextBrowser, QWidget

from ...scenarios.analysis.missions import Ground, missions_for, started_from, usual_edge
from ...scenarios.model.plan import Edge
from ...scenarios.model.reason import capital, counted, listed
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.sentences import mission_in_words
from ...scenarios.registry import game_of
from ..drawing.renderer import Renderer
from ..widgets.background import BackgroundJob
from ..widgets.controls import colour_dot, column, label, row
from ..widgets.fields import titled_choice
from ..widgets.form import FormDialog, PicturePreview
from ..widgets.waiting import wait_for
from ..workbench.palette import Page
from ..workbench.workbench import Workbench


class StartFromDialog(FormDialog[AnyScenario]):
    def __init__(
        self, parent: QWidget, scenario: AnyScenario, ground: Ground, renderer: type[Renderer]
    ) -> None:
        super().__init__(parent, "Start From a Mission", "Use Mission")
        self._scenario, self._ground, self._renderer = scenario.with_two_sides(), ground, renderer
        self._missions = missions_for(ground)
        self.missions, self.attacker = QListWidget(), QComboBox()
        self.missions.addItems([each.title for each in self._missions])
        self.missions.setCurrentRow(0)
        self.missions.setFixedWidth(170)
        for number, side in enumerate(self._scenario.sides):
            self.attacker.addItem(colour_dot(self._scenario.colour(number)), side.name)
        edges = {str(edge): f"from the {edge}" for edge in Edge}
        self.edge = titled_choice(edges, usual_edge(self._scenario, 0))
        self.preview, self.text, self.changes = (
            PicturePreview(480, 480),
            QTextBrowser(),
            label(style="faint", wrap=True),
        )
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setStyleSheet("background: transparent")
        choices = column(self.missions, label("Attacker", "heading"), self.attacker, self.edge)
        self.body.addLayout(row(choices, self.preview, self.text, spacing=16))
        self.body.addWidget(self.changes)
        self.missions.currentRowChanged.connect(self._show)
        self.missions.itemDoubleClicked.connect(self.accept)
        self.attacker.currentIndexChanged.connect(self._follow_attacker)
        self.edge.currentIndexChanged.connect(self._show)
        self.resize(1100, 580)
        self.job = BackgroundJob(self, draws=True)  # in turn with the preview, which reads the same map
        self.job.finished.connect(self._show_fitted)
        self.job.failed.connect(self.preview.say)
        self.finished.connect(self.job.close)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.missions.setFocus()

    def _fitting(self) -> Callable[..., AnyScenario]:
        mission, edge = self._missions[self.missions.currentRow()], Edge(self.edge.currentData())
        attacker = self.attacker.currentIndex()
        return lambda progress: started_from(self._scenario, self._ground, mission, attacker, edge)

    def value(self) -> AnyScenario:
        self.job.cancel()
        self.preview.stop()
        return wait_for(self, "Fitting the mission to the map…", self._fitting())

    def _follow_attacker(self, side: int) -> None:
        self.edge.setCurrentIndex(self.edge.findData(str(usual_edge(self._scenario, side))))
        self._show()

    def _show(self) -> None:
        self.preview.stop()
        self.job.start(self._fitting())

    def _show_fitted(self, fitted: AnyScenario) -> None:
        mission = self._missions[self.missions.currentRow()]
        self.preview.show_picture(self._renderer(fitted).picture())
        turns = counted(fitted.turns or 0, "turn")
        parts = [f"<h2>{escape(mission.title)}</h2><p>{escape(mission.summary)} It lasts {turns}.</p>"]
        for title, lines in mission_in_words(fitted).items():
            parts.append(f'<p style="margin: 12px 0 0"><b>{title}</b></p>')
            parts += [f'<p style="margin: 4px 0 0">{escape(line)}.</p>' for line in lines]
        self.text.setHtml("".join(parts))
        self.changes.setText(" ".join(f"{capital(change)}." for change in self._changes(fitted)))

    def _changes(self, fitted: AnyScenario) -> Iterator[str]:
        before = self._scenario
        if before.zones or before.objectives or any(before.all_conditions()):
            yield "it replaces the zones, objectives, conditions and turn limit that the scenario has"
        if built := [
            each.letter for each in fitted.objectives if fitted.has_building(each) > before.has_building(each)
        ]:
            yield f"the map has no building to suit, so it gains one at {listed(built)}"
        if any(unit.is_placed and unit.place != fitted.unit(unit.name).place for unit in before.units()):
            yield "units move to their new zones"


def start_from(bench: Workbench, renderer: type[Renderer]) -> None:
    scenario = bench.document.committed
    if (ground := game_of(scenario).ground) is None:
        bench.say("This game has no ready-made missions.")
    elif fitted := StartFromDialog.ask(bench.view, scenario, ground, renderer):
        bench.document.edit("Start from a mission", fitted)
        bench.parts.show_page(Page.PLAN)
        bench.say("The Plan page has the mission's parts, to change as you like.")
