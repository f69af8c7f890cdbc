"""The main window: a tab for each document, and the docks and menus that follow the current one."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
    QUndoGroup,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget

from ...scenarios.api import start_playtest
from ...scenarios.formats import load
from ...scenarios.model.errors import Notice, ScenarioError
from ...scenarios.model.generation import fresh_seed
from ...scenarios.model.reason import capital, counted
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, Viewer
from ...scenarios.playtest.resume import resumed
from ..analysis.runner import AnalysisRunner
from ..forces.orders import OrdersPanel
from ..plan.problems import ProblemsPanel
from ..playtest.document import PlayDocument
from ..playtest.panel import PlayPanel
from ..widgets.controls import label, menu_text, scrolling
from ..widgets.messages import tell
from ..widgets.status_text import StatusText
from ..widgets.theme import apply_theme
from ..widgets.waiting import take_turn, wait_for
from ..workbench.document import Document, ReadOnlyDocument, ViewDocument
from ..workbench.palette import Page, Palette
from ..workbench.select_tool import SelectTool
from ..workbench.workbench import Command, Dock, Parts, Workbench
from .assembly import assemble
from .docks import Docks
from .file_actions import FIRST_EXAMPLE, FileActions, example, finish_typing
from .file_watcher import FileWatcher

_MESSAGE_MS, _STATUS_MS = 5000, 80
_STEP = 24  # pixels


class MainWindow(QMainWindow):
    """It always has a document: when the last is closed, an example takes its place."""

    documents_changed = Signal()  # one has come or gone, or been edited or saved
    bench_changed = Signal()  # another tab is the current one
    start_wanted = Signal()  # the Start panel, for the current document
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - QSize(10, 40)).boundedTo(QSize(1600, 1000)))
        self.benches: list[Workbench] = []
        self.last_seed = fresh_seed()  # of a playtest, for playing it again
        self._sources: dict[Workbench, Workbench] = {}  # the tab that each playtest was started from
        self._views: dict[Workbench, Workbench] = {}  # of those that are shown as a side knows them
        self._welcome: Workbench | None = None  # an example that nobody asked for
        self._problems: dict[Workbench, ProblemsPanel] = {}
        self.history, self.file_actions, self.docks = QUndoGroup(self), FileActions(self), Docks(self)
        self.tabs = QTabWidget(documentMode=True, tabsClosable=True, movable=True, tabBarAutoHide=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.currentChanged.connect(self._show_current)
        self.tabs.tabCloseRequested.connect(lambda index: self.close_bench(self._bench_at(index)))
        self.setCentralWidget(self.tabs)
        self.watcher = FileWatcher(
            self, lambda: (bench.document for bench in self.benches), self.file_actions
        )
        self.watcher.message.connect(self.say)
        self.watcher.replaced.connect(self._replace)
        self.place, self.hint = StatusText(), StatusText(faint=True)
        self.statusBar().addWidget(self.place, 1)
        self.statusBar().addWidget(self.hint, 3)
        self._rules = label(style="faint")
        self._rules.setContentsMargins(8, 1, 10, 1)
        self.statusBar().addPermanentWidget(self._rules)
        self.statusBar().setSizeGripEnabled(False)
        self._status_due = QTimer(self, singleShot=True, interval=_STATUS_MS)
        self._status_due.timeout.connect(self._show_status)
        settings = QSettings()
        if isinstance(saved := settings.value("geometry"), QByteArray):
            self.restoreGeometry(saved)
        self.docks.load(settings)

    @property
    def bench(self) -> Workbench:
        return self._current

    def _bench_at(self, index: int) -> Workbench:
        return next(bench for bench in self.benches if bench.view is self.tabs.widget(index))

    def bench_of(self, path: Path) -> Workbench | None:
        filed = ((bench, bench.document.path) for bench in self.benches)
        return next((bench for bench, own in filed if own and own.resolve() == path.resolve()), None)

    def welcome(self) -> None:
        self._welcome = self.add(example(FIRST_EXAMPLE), select=True)
        self.start_wanted.emit()

    def open_example(self, path: Path) -> Workbench:
        scenario = wait_for(self, "Reading the example…", lambda progress: load(path), can_cancel=False)
        return self._open(Document(scenario), select=True)

    def start(self, scenario: AnyScenario, notices: Sequence[Notice] = ()) -> Workbench:
        return self._open(Document(scenario, notices=notices))

    def open_files(self, paths: Iterable[Path]) -> None:
        for path in (path.absolute() for path in paths):
            if known := self.bench_of(path):
                self.tabs.setCurrentWidget(known.view)
                self.watcher.check(known.document)
            elif document := self.file_actions.open(path):
                self._open(document, select=True)
                if document.notices and not isinstance(document, PlayDocument):  # its Play panel tells
                    self.docks.bring_forward(Dock.PROBLEMS)
                    warnings = counted(len(document.notices), "warning")
                    self.say(f"{path.name} opened with {warnings}; see Problems.")

    def add(
        self, document: Document, select: bool = False, pause: Callable[[], None] = lambda: None
    ) -> Workbench:
        """`select` starts it with its first unit selected. `pause` is called between the steps."""
        pause()
        bench = assemble(document, self.say, pause)
        pause()
        with bench.view.held():
            self._add_tab(bench)
            pause()
            self._begin(bench, select)
            pause()
        return bench

    def _open(self, document: Document, select: bool = False) -> Workbench:
        """The event loop turns between the steps."""
        return self.add(document, select, lambda: take_turn(self))

    def _add_tab(self, bench: Workbench) -> None:
        document = bench.document
        analyses = bench.parts.find(AnalysisRunner)
        analyses.switched.connect(self._show_analysis)
        if Dock.ORDERS in bench.parts.panels:
            bench.parts.find(OrdersPanel).wanted.connect(self._show_orders)
        analyses.panel.picture_wanted.connect(lambda: self.export(bench, "png"))
        if isinstance(document, PlayDocument):
            self._connect_playtest(bench.parts.find(PlayPanel))
        if isinstance(document, ReadOnlyDocument):
            document.refused.connect(self.say)
            if not document.path:
                self._welcome = None  # it may be what is being played or viewed
        else:
            problems = ProblemsPanel(bench)
            problems.counted.connect(self._count_problems)
            self._problems[bench] = problems
            bench.add(Parts(panels={Dock.PROBLEMS: scrolling(problems)}))
        if isinstance(palette := bench.parts.panels.get(Dock.PALETTE), Palette):
            palette.wanted.connect(lambda: self.docks.prefer(Dock.PALETTE))
            palette.currentChanged.connect(self._size_palette)
            bench.changed.connect(self._size_palette)
            bench.selection.unit_changed.connect(self._put_terrain_away)
        document.renamed.connect(self.docks.fit_soon)  # Forces may have more rows
        bench.changed.connect(self._follow_status)
        document.renamed.connect(self._show_titles)
        self.benches.append(bench)
        self.history.addStack(document.history)
        self.tabs.setCurrentIndex(self.tabs.addTab(bench.view, ""))
        bench.parts.empty.changed.connect(self.show_panels)

    def _begin(self, bench: Workbench, select: bool) -> None:
        document = bench.document
        first = next((unit for unit in document.committed.present() if unit.is_placed), None)
        if isinstance(document, PlayDocument):
            bench.parts.find(PlayPanel).follow_game()
        elif select and first:
            bench.selection.select(first.name)
        if Dock.BRIEFING in bench.parts.panels:
            self.docks.prefer(Dock.BRIEFING)
        else:
            self.docks.prefer(Dock.FORCES if select and first else Dock.PALETTE)
        welcome, self._welcome = self._welcome, None
        if welcome and not welcome.document.history.count() and not welcome.document.path:
            self.close_bench(welcome)

    def follow_theme(self) -> None:
        """Qt restyles every widget in the window at once, so the other tabs' panels leave it first."""
        for bench in list(self.benches):
            if bench is not self.bench:
                self.docks.take_out(bench.parts.panels)
                take_turn(self)
        if isinstance(application := QApplication.instance(), QApplication):
            apply_theme(application)

    def export(self, bench: Workbench, format: str = "") -> None:
        from .exporting import export  # the start does not need it

        export(self, bench, format)

    def print_out(self, bench: Workbench) -> None:
        from .exporting import print_out

        print_out(self, bench)

    def make_booklet(self) -> None:
        from .booklet_dialog import BookletDialog

        if path := BookletDialog.ask(self, self.file_actions, self.documents(), self.bench.document):
            self.say(f"{path.name} is written.")

    def documents(self) -> list[Document]:
        """In the order of their tabs."""
        return [self._bench_at(index).document for index in range(self.tabs.count())]

    def start_playtest(self, seed: int) -> None:
        """In a tab of its own. From a game that is under way, it starts another from the same set-up."""
        source, document = self.bench, self.bench.document
        setup = document.game.setup if isinstance(document, PlayDocument) else document.committed
        try:
            game = start_playtest(setup, seed)
        except ScenarioError as error:
            tell(self, f"{capital(str(error))}.")
            return
        self._sources[self._open(PlayDocument(game))] = self._sources.get(source, source)
        self.bench.view.turn_to(source.view.quarters)
        self.last_seed = seed

    def _connect_playtest(self, panel: PlayPanel) -> None:
        files = self.file_actions
        panel.leave_wanted.connect(lambda: self.close_bench(panel.bench))
        panel.save_wanted.connect(lambda: files.save(panel.document))
        panel.position_wanted.connect(lambda: files.save_as(Document(resumed(panel.game.referee))))
        panel.log_wanted.connect(lambda: files.save_log(panel.document))

    def whole(self, bench: Workbench) -> Workbench:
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
                shown.selection.select(own[0].name)
            self.tabs.tabBar().moveTab(self.tabs.indexOf(shown.view), self.tabs.indexOf(whole.view))
            self.tabs.setTabVisible(self.tabs.indexOf(whole.view), False)
        self.bench.view.turn_to(before.view.quarters)
        if before is not whole:
            self._remove(before)

    def _replace(self, old: Document, new: Document) -> None:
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

    def close_bench(self, bench: Workbench) -> None:
        bench = self.whole(bench)
        if not self._may_close(bench):
            return
        shown = self._views.pop(bench, None)
        if shown and len(self.benches) == 2:
            self.welcome()
        self._remove(bench)
        if shown:
            self._remove(shown)

    def _remove(self, bench: Workbench) -> None:
        if bench is self._welcome:
            self._welcome = None
        if len(self.benches) == 1:
            self.welcome()
        if (source := self._sources.pop(bench, None)) and source in self.benches:
            self.tabs.setCurrentWidget(source.view)
        self.tabs.removeTab(self.tabs.indexOf(bench.view))
        self.benches.remove(bench)
        self._problems.pop(bench, None)
        self._sources = {played: source for played, source in self._sources.items() if source is not bench}
        self.history.removeStack(bench.document.history)
        self.docks.remove(bench.parts.panels)
        bench.close()
        for part in (bench.view, bench.document, bench):
            part.deleteLater()
        self.documents_changed.emit()

    def _may_close(self, bench: Workbench) -> bool:
        finish_typing()
        if bench.document.is_modified:
            self.tabs.setCurrentWidget(bench.view)
        return self.file_actions.may_close(bench.document)

    def _show_current(self) -> None:
        for bench in self.benches:
            bench.tool.abort()
        self._current = bench = self._bench_at(self.tabs.currentIndex())
        if bench in self._views:
            self.tabs.setCurrentWidget(self._views[bench].view)
            return
        self.history.setActiveStack(bench.document.history)
        self._show_analysis()
        self._count_problems()
        self._size_palette()
        self.bench_changed.emit()
        bench.view.setFocus()
        self._show_titles()
        self._show_status()

    def show_panels(self) -> None:
        bench = self.bench
        self.docks.add(bench.parts.panels)
        panels = {
            name: panel for name, panel in bench.parts.panels.items() if name not in bench.parts.empty.names
        }
        if not bench.document.committed.orders():
            panels.pop(Dock.ORDERS, None)
        if not bench.parts.find(AnalysisRunner).kind:
            panels.pop(Dock.ANALYSIS, None)
        self.docks.show(panels)

    def _show_analysis(self) -> None:
        self.show_panels()
        if self.bench.parts.find(AnalysisRunner).kind:
            self.docks.bring_forward(Dock.ANALYSIS)
        self._size_palette()

    def _show_orders(self) -> None:
        self.show_panels()
        self.docks.prefer(Dock.ORDERS)

    def _count_problems(self) -> None:
        if problems := self._problems.get(self.bench):
            self.docks.by_name[Dock.PROBLEMS].show_count(problems.count)

    def _size_palette(self, *_: object) -> None:
        """It takes the Verdict's room while nothing is being judged, and for the long Plan page."""
        bench = self.bench
        if plan := bench.parts.pages.get(Page.PLAN):
            is_measuring = bench.tool.page is None and not isinstance(bench.tool, SelectTool)
            is_judging = is_measuring or bench.selection.unit is not None
            is_analysing = not self.docks.by_name[Dock.ANALYSIS].isHidden()
            self.docks.let_palette_lead(not is_analysing and (not is_judging or not plan.isHidden()))

    def _put_terrain_away(self) -> None:
        """Someone who selects a unit has done with painting, and the Verdict needs the room."""
        bench, palette = self.bench, self.docks.by_name[Dock.PALETTE]
        terrain = bench.parts.pages.get(Page.TERRAIN)
        is_idle = (
            palette.is_in_front and terrain and terrain.isVisible() and isinstance(bench.tool, SelectTool)
        )
        if is_idle and bench.selection.unit:
            self.docks.prefer(Dock.FORCES)

    def _show_titles(self) -> None:
        for bench in self.benches:
            document, index = bench.document, self.tabs.indexOf(bench.view)
            title = menu_text(document.title)
            self.tabs.setTabText(index, f"{title} •" if document.is_modified else title)
        self.setWindowTitle(f"{self.bench.document.title.replace('[*]', '[*][*]')}[*] – Defilade")
        status = [capital(words()) for words in self.bench.parts.status]
        status.append(f"Rules: {self.bench.document.committed.rules.title}")
        self._rules.setText("  ·  ".join(filter(None, status)))
        self.setWindowModified(self.bench.document.is_modified)
        self.documents_changed.emit()

    def _follow_status(self) -> None:
        """In a drag, no more often than it can be read."""
        if not self.bench.tool.is_pressed:
            self._show_status()
        elif not self._status_due.isActive():
            self._status_due.start()

    def _show_status(self) -> None:
        texts = (handler.describe(self.bench.pointer) for handler in self.bench.parts.from_top())
        self.place.setText(" ".join(next(filter(None, texts), "").splitlines()))
        # A hex full of units borrows room from the hint: in steps, so that the bar is seldom laid out afresh.
        shared = self.statusBar().width() - self._rules.width()
        width = len(self.place.text()) * self.fontMetrics().averageCharWidth()  # measuring it would be slow
        needed = (width // _STEP + 2) * _STEP
        self.place.setMinimumWidth(min(needed, shared // 2) if needed > shared // 4 else 0)
        self.hint.setText(self.bench.tool.hint())

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def showEvent(self, event: QShowEvent) -> None:
        """Qt hides the bar's labels for a message only if they were already on screen."""
        super().showEvent(event)
        if message := self.statusBar().currentMessage():
            self.statusBar().clearMessage()
            self.say(message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.docks.fit_soon()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(self._may_close(bench) for bench in self.benches):
            event.ignore()
            return
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        self.docks.save(settings)
        for bench in self.benches:
            bench.close()
        self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # Reading runs the event loop, which could delete a closed dialog that Qt has yet to tell of this change.
            QTimer.singleShot(0, self.watcher, self.watcher.check_all)
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that a Mac calls delete does so, wherever nothing else has a use for it."""
        if event.key() == Qt.Key.Key_Backspace and not event.isAutoRepeat():
            if self.bench.document.is_editable or self.bench.document.side:
                self.bench.perform(Command.DELETE)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        for handler in self.bench.parts.handlers:
            taken = handler.take_files(paths)
            paths = [path for path in paths if path not in taken]
        self.open_files(paths)
