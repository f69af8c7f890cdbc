"""The main window: a tab for each document, and the docks and menus that follow the current one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QTabWidget

from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, Viewer
from ..analysis.runner import Studies
from ..forces.panel import ForcesPanel
from ..plan.briefing_panel import BriefingPanel
from ..plan.plan import Staging
from ..plan.problems import ProblemsPanel
from ..playtest.document import PlayDocument
from ..registry import ui_of
from ..ui import GameUi
from ..widgets.controls import label, menu_text, scrolling
from ..workbench.document import Document
from ..workbench.workbench import Workbench
from .docks import Docks
from .exporting import export
from .file_actions import FIRST_EXAMPLE, FileActions, example, finish_typing
from .file_watcher import FileWatcher
from .menus import Menus
from .playtests import Playtests
from .view_as import ViewDocument

Bench = Workbench[Any]
_MESSAGE_MS = 5000


class MainWindow(QMainWindow):
    """It always has a document: when the last is closed, an example takes its place."""

    documents_changed = Signal()  # one has come or gone, or been edited or saved
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - QSize(10, 40)).boundedTo(QSize(1600, 1000)))
        self.benches: list[Bench] = []
        self.forces: dict[Bench, ForcesPanel] = {}
        self.staging: dict[Bench, Staging] = {}
        self.analyses: dict[Bench, Studies] = {}
        self._views: dict[Bench, Bench] = {}  # of those that are shown as a side knows them
        self._welcome: Bench | None = None  # an example that nobody asked for
        self.history, self.filing, self.docks = QUndoGroup(self), FileActions(self), Docks(self)
        self.tabs = QTabWidget(documentMode=True, tabsClosable=True, movable=True, tabBarAutoHide=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.currentChanged.connect(self._show_current)
        self.tabs.tabCloseRequested.connect(lambda index: self.close_bench(self._bench_at(index)))
        self.setCentralWidget(self.tabs)
        self.watcher = FileWatcher(self, lambda: (bench.document for bench in self.benches))
        self.watcher.message.connect(self.say)
        self.watcher.replaced.connect(self._replace)
        self.playtests = Playtests(self)
        self.menus = Menus(self)
        self.place, self.hint = label(), label(style="faint")
        for text, stretch in ((self.place, 1), (self.hint, 3)):
            # Their text must not set the window's width, nor lay it out afresh for each hex.
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            text.setContentsMargins(8, 1, 0, 1)
            self.statusBar().addWidget(text, stretch)
        self._rules = label(style="faint")
        self._rules.setContentsMargins(8, 1, 10, 1)
        self.statusBar().addPermanentWidget(self._rules)
        self.statusBar().setSizeGripEnabled(False)
        settings = QSettings()
        for restore, key in ((self.restoreGeometry, "geometry"), (self.restoreState, "layout")):
            if isinstance(saved := settings.value(key), QByteArray):
                restore(saved)

    @property
    def bench(self) -> Bench:
        return self._current

    def _bench_at(self, index: int) -> Bench:
        return next(bench for bench in self.benches if bench.view is self.tabs.widget(index))

    def bench_of(self, path: Path) -> Bench | None:
        filed = ((bench, bench.document.path) for bench in self.benches)
        return next((bench for bench, own in filed if own and own.resolve() == path.resolve()), None)

    def welcome(self) -> None:
        self._welcome = self.add(example(FIRST_EXAMPLE), select=True)

    def start(self, scenario: AnyScenario) -> Bench:
        return self.add(Document(scenario))

    def open_files(self, paths: Iterable[Path]) -> None:
        for path in (path.absolute() for path in paths):
            if known := self.bench_of(path):
                self.tabs.setCurrentWidget(known.view)
                self.watcher.check(known.document)
            elif document := self.filing.open(path):
                self.add(document, select=True)
                if document.notices and not isinstance(document, PlayDocument):  # its Play panel tells
                    self.docks.by_name["Problems"].show()
                    self.say(
                        f"{path.name} opened with {counted(len(document.notices), 'warning')}; see Problems."
                    )

    def add(self, document: Document[Any], select: bool = False) -> Bench:
        """`select` starts it with its first unit selected."""
        game = ui_of(document.committed)
        if isinstance(document, PlayDocument):
            bench: Any = game.play_bench(document)
            self.playtests.attach(bench, bench.desk)
            if not document.path:
                self._welcome = None  # it may be what is being played
        elif isinstance(document, ViewDocument):
            bench = game.workbench(document)
            bench.make_read_only()
            bench.panels |= {
                "Briefing": BriefingPanel(document),
                "Forces": ForcesPanel(bench, editable=False),
            }
            document.refused.connect(self.say)
            self._welcome = None
        else:
            self._equip(bench := game.workbench(document), game)
        self.analyses[bench] = analyses = Studies(bench, game.analyses)
        analyses.switched.connect(self.show_panels)
        analyses.panel.picture_wanted.connect(lambda: export(self, self.bench, "png"))
        bench.panels["Analysis"] = analyses.panel
        bench.status_changed.connect(self._show_status)
        bench.message.connect(self.say)
        document.renamed.connect(self._show_titles)
        self.benches.append(bench)
        self.docks.add(bench.panels)
        self.history.addStack(document.history)
        self.tabs.setCurrentIndex(self.tabs.addTab(bench.view, ""))
        if isinstance(document, PlayDocument):
            self.playtests.desks[bench].follow_game()
        elif select and (
            first := next((unit for unit in document.committed.present() if unit.is_placed), None)
        ):
            bench.select(first.name)
        welcome, self._welcome = self._welcome, None
        if welcome and not welcome.document.history.count() and not welcome.document.path:
            self.close_bench(welcome)
        return bench

    def _equip(self, bench: Bench, game: GameUi) -> None:
        """With what a scenario's author needs."""
        self.staging[bench], self.forces[bench] = Staging(bench, game.staging_tools), ForcesPanel(bench)
        problems = ProblemsPanel(bench)
        problems.counted.connect(self.docks.by_name["Problems"].show_count)
        bench.panels |= {"Forces": self.forces[bench], "Problems": scrolling(problems)}

    def whole(self, bench: Bench) -> Bench:
        """The workbench behind a side's view; any other is its own."""
        return next((whole for whole, shown in self._views.items() if shown is bench), bench)

    def view_as(self, viewer: Viewer) -> None:
        """A side's view takes the place of the current tab, which waits out of sight."""
        before, whole = self.bench, self.whole(self.bench)
        if viewer == before.document.viewer:
            return
        finish_typing()
        self._views.pop(whole, None)
        if viewer is Audience.GAME_MASTER:
            self.tabs.setTabVisible(self.tabs.indexOf(whole.view), True)
            self.tabs.setCurrentWidget(whole.view)
        else:
            self._views[whole] = shown = self.add(ViewDocument(whole.document, viewer))
            if own := [unit for side in shown.scenario.sides if side.name == viewer for unit in side.units]:
                shown.select(own[0].name)
            self.tabs.tabBar().moveTab(self.tabs.indexOf(shown.view), self.tabs.indexOf(whole.view))
            self.tabs.setTabVisible(self.tabs.indexOf(whole.view), False)
        if before is not whole:
            self._remove(before)

    def _replace(self, old: Document[Any], new: Document[Any]) -> None:
        """Edits that would go with the old tab stay in it, as a document without a file."""
        bench = next(bench for bench in self.benches if bench.document is old)
        viewer = self._views.get(bench, bench).document.viewer
        added = self.add(new)
        if viewer is not Audience.GAME_MASTER:
            self.view_as(Audience.EVERYONE)
        old.path = old.stamp = None
        old.notice_file(None)
        if not old.has_edits:
            self.close_bench(bench)
            self.tabs.setCurrentWidget(added.view)

    def close_bench(self, bench: Bench) -> None:
        bench = self.whole(bench)
        if not self._may_close(bench):
            return
        shown = self._views.pop(bench, None)
        if shown and len(self.benches) == 2:
            self.welcome()
        self._remove(bench)
        if shown:
            self._remove(shown)

    def _remove(self, bench: Bench) -> None:
        if bench is self._welcome:
            self._welcome = None
        if len(self.benches) == 1:
            self.welcome()
        if (source := self.playtests.forget(bench)) and source in self.benches:
            self.tabs.setCurrentWidget(source.view)
        self.tabs.removeTab(self.tabs.indexOf(bench.view))
        self.benches.remove(bench)
        for parts in (self.forces, self.staging, self.analyses):
            parts.pop(bench, None)
        self.history.removeStack(bench.document.history)
        self.docks.remove(bench.panels)
        bench.close()
        self.documents_changed.emit()

    def _may_close(self, bench: Bench) -> bool:
        finish_typing()
        if bench.document.is_modified:
            self.tabs.setCurrentWidget(bench.view)
        return self.filing.may_close(bench.document)

    def _show_current(self) -> None:
        for bench in self.benches:
            bench.abort()
        self._current = bench = self._bench_at(self.tabs.currentIndex())
        if bench in self._views:
            self.tabs.setCurrentWidget(self._views[bench].view)
            return
        self.history.setActiveStack(bench.document.history)
        self.show_panels()
        self.menus.show(bench)
        bench.view.setFocus()
        self._show_titles()
        self._show_status()

    def show_panels(self) -> None:
        studying = self.analyses[self.bench].kind is not None
        self.docks.show(
            {name: panel for name, panel in self.bench.panels.items() if studying or name != "Analysis"}
        )
        if studying:
            self.docks.bring_forward("Analysis")

    def _show_titles(self) -> None:
        for bench in self.benches:
            document, index = bench.document, self.tabs.indexOf(bench.view)
            self.tabs.setTabText(index, menu_text(document.title) + " •" * document.is_modified)
        self.setWindowTitle(f"{self.bench.document.title.replace('[*]', '[*][*]')}[*] – Defilade")
        self._rules.setText(f"Rules: {self.bench.document.committed.rules.title}")
        self.setWindowModified(self.bench.document.is_modified)
        self.documents_changed.emit()

    def _show_status(self) -> None:
        self.place.setText(" ".join(self.bench.place_text().splitlines()))
        self.hint.setText(self.bench.tool.hint())

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(self._may_close(bench) for bench in self.benches):
            event.ignore()
            return
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        self.docks.restore()
        settings.setValue("layout", self.saveState())
        for bench in self.benches:
            bench.closing.emit()
            bench.document.blockSignals(True)  # a history reports a change as it is destroyed
        self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.watcher.check_all()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that a Mac calls delete does so, wherever nothing else has a use for it."""
        if event.key() == Qt.Key.Key_Backspace and not event.isAutoRepeat():
            self.menus.delete.trigger()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
