"""The menu bar, the list of its keys, and the toolbar. Parts of them come from the current document's workbench."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from importlib.metadata import version

from PySide6.QtCore import QObject, QSettings, QSize
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QMainWindow,
    QMenu,
    QMessageBox,
    QSizePolicy,
    QTextBrowser,
    QToolBar,
    QToolButton,
    QWidget,
)

from ...scenarios.conversion import can_convert
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.generation import fresh_seed
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, Viewer
from ...scenarios.registry import game_of, rule_sets_on, scenario_on
from ..analysis.runner import AnalysisRunner
from ..drawing.canvas import Layer
from ..forces.force_list import ForceListDialog
from ..forces.panel import add_side
from ..plan.briefings import BriefingsDialog, DetailsDialog
from ..plan.editor import PlanEditor
from ..plan.mark_tools import add_item
from ..plan.start_from import start_from
from ..plan.tracing import trace_picture
from ..playtest.document import PlayDocument
from ..playtest.panel import PlayPanel
from ..registry import MAP_UIS, ui_of
from ..ui import NewMapAction
from ..widgets.controls import action, column, configured, menu_text, spin
from ..widgets.form import FormDialog
from ..widgets.megamek_folder import choose_megamek_folder
from ..widgets.messages import tell
from ..widgets.theme import CHOICES, chosen_theme, set_glyph
from ..workbench.workbench import Command, Dock, Workbench
from .file_actions import EXAMPLES, ask_files, example_title, recent_files
from .guides import Guides
from .main_window import MainWindow

_PLAN_ITEMS = {
    "Add &Zone…": "zones",
    "Add &Victory Condition…": "victory",
    "Add S&coring…": "scoring",
    "Add &Event…": "events",
}
_ABOUT = (
    "A map and scenario editor for tabletop wargames, under the MIT licence.\n\nAn unofficial fan tool. "
    "BattleTech and 'Mech are trademarks of The Topps Company, and Warpath of Mantic Entertainment."
)


class SeedDialog(FormDialog[int]):
    def __init__(self, parent: QWidget, seed: int) -> None:
        super().__init__(parent, "Playtest with a Seed", "Play")
        self.seed = spin(0, 2**31 - 1, seed)
        self.form.addRow("Seed of the dice", self.seed)

    def value(self) -> int:
        self.seed.interpretText()
        return self.seed.value()


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, bar = window, window.menuBar()
        self._beginnings: dict[str, Callable[[], object]] = {}  # for the Start panel
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._map = bar.addMenu("&Map")
        self._scenario_menu = bar.addMenu("&Scenario")
        self._scenario(self._scenario_menu)
        self._edits += self._scenario_menu.actions()
        self._analyse = bar.addMenu("&Analyse")
        self._play = bar.addMenu("&Playtest")
        glyph = "dice-multiple-outline"
        self._playtest = action(window, "&Playtest", self._toggle_playtest, "F5", glyph, checked=False)
        self._seeded = action(window, "Playtest with a &Seed…", self._ask_seed, "Shift+F5")
        self._view(bar.addMenu("&View"))
        about = partial(tell, window, f"Defilade {version('defilade')}", _ABOUT, QMessageBox.Icon.NoIcon)
        help_menu = bar.addMenu("&Help")
        self.guides = guides = Guides(window, self._beginnings)
        self._add(help_menu, "&Manual", lambda _: guides.show_manual(), "Shift+F1")
        self._add(help_menu, "&Find a Command…", lambda _: guides.find_command(), "Ctrl+K")
        self._add(help_menu, "&Keys and Mouse", lambda _: show_shortcuts(window), "F1")
        help_menu.addSeparator()
        self._add(help_menu, "&Start Panel", lambda _: guides.show_start())
        self._add(help_menu, "Take the &Tour", lambda _: guides.start_tour())
        help_menu.addSeparator()
        self._add(help_menu, "&About Defilade", lambda _: about())

        self.toolbar = configured(QToolBar("Tools"), objectName="Tools", movable=False)
        self.toolbar.setIconSize(QSize(20, 20))
        self.toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self.toolbar)
        window.bench_changed.connect(self._show)

    def _add(
        self, menu: QMenu, text: str, run: Callable[[Workbench], object], keys: str | list[str] = ""
    ) -> QAction:
        """A command that acts on the current document."""
        made = action(self._window, text, lambda: run(self._window.bench), keys)
        menu.addAction(made)
        return made

    def _file(self, menu: QMenu) -> None:
        window, file_actions = self._window, self._window.file_actions
        for map_ui in MAP_UIS:
            for each in map_ui.new_map_actions:
                menu.addAction(action(window, each.text, partial(self._new, each), each.keys))
            blank = next(each for each in map_ui.new_map_actions if each.is_blank)
            self._beginnings[blank.text] = partial(self._new, blank)
            menu.addSeparator()
        opening = self._add(menu, "&Open…", lambda _: window.open_files(ask_files(window)), "Ctrl+O")
        self._beginnings[opening.text()] = opening.trigger
        recent = menu.addMenu("Open &Recent")
        menu.aboutToShow.connect(lambda: self._list_recent(recent))
        examples = menu.addMenu("Open &Example")
        for path in EXAMPLES:
            examples.addAction(example_title(path), lambda p=path: window.open_example(p))
        reload = window.watcher.reload
        self._add(menu, "Re&load", lambda bench: reload(window.whole(bench).document), "Ctrl+Shift+R")
        menu.addAction(action(window, "Choose Mega&Mek Folder…", partial(choose_megamek_folder, window)))
        menu.addSeparator()
        self._add(menu, "&Save", lambda bench: file_actions.save(bench.document), "Ctrl+S")
        self._add(menu, "Save &As…", lambda bench: file_actions.save_as(bench.document), "Ctrl+Shift+S")
        menu.addSeparator()
        self._add(menu, "E&xport…", window.export, "Ctrl+Shift+E")
        file_actions.export_wanted.connect(lambda: window.export(window.bench, "yaml"))
        self._add(menu, "&Print…", window.print_out, "Ctrl+P")
        self._add(menu, "Event &Booklet…", lambda _: window.make_booklet())
        menu.addSeparator()
        self._add(menu, "&Close", window.close_bench, "Ctrl+W")
        self._add(menu, "&Quit", lambda _: window.close(), "Ctrl+Q")

    def _new(self, new_map: NewMapAction) -> None:
        current = [self._window.bench.document.committed] if new_map.follows_current else []
        if scenario := new_map.ask(self._window, *current):
            bench = self._window.start(scenario)
            if not new_map.is_blank:
                bench.document.history.resetClean()

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            menu.addAction(menu_text(str(path)), partial(self._window.open_files, [path]))
        menu.setEnabled(not menu.isEmpty())

    def _edit(self, menu: QMenu) -> None:
        undo = self._window.history.createUndoAction(self._window, "&Undo")
        redo = self._window.history.createRedoAction(self._window, "&Redo")
        self._history = [undo, redo]
        for step, glyph, keys in ((undo, "undo", ["Ctrl+Z"]), (redo, "redo", ["Ctrl+Shift+Z", "Ctrl+Y"])):
            step.setShortcuts([QKeySequence(key) for key in keys])
            set_glyph(step, glyph)
        menu.addActions(self._history)
        menu.addSeparator()
        cut = self._command(menu, "Cu&t", Command.CUT, "Ctrl+X")
        self._command(menu, "&Copy", Command.COPY, "Ctrl+C")
        paste = self._command(menu, "&Paste", Command.PASTE, "Ctrl+V")
        delete = self._command(menu, "&Delete", Command.DELETE, "Del")
        menu.addSeparator()
        edit = self._command(menu, "&Edit Unit…", Command.EDIT, "Ctrl+E")
        self._edits = [cut, paste, edit]  # which a playtest or a side's view does not allow
        self._delete = delete
        self._command(menu, "Turn &Left", Command.TURN_LEFT, "Q")
        self._command(menu, "Turn R&ight", Command.TURN_RIGHT, "E")
        self._command(menu, "Cancel or Deselect", Command.ESCAPE, "Esc")

    def _command(self, menu: QMenu, text: str, command: Command, keys: str) -> QAction:
        return self._add(menu, text, lambda bench: bench.perform(command), keys)

    def _scenario(self, menu: QMenu) -> None:
        self._add(menu, "&Name and Description…", partial(self._ask, DetailsDialog, "Name and description"))
        self._add(menu, "&Briefings…", partial(self._ask, BriefingsDialog, "Briefings"), "Ctrl+B")
        menu.addSeparator()
        self._add(menu, "Add &Side…", add_side)
        self._add(menu, "&Force List…", partial(self._ask, ForceListDialog, "Force list"), "Ctrl+F")
        self._after_game_actions = menu.addSeparator()
        self._add(
            menu,
            "Start Fro&m…",
            lambda bench: start_from(bench, ui_of(bench.scenario).renderer),
            "Ctrl+Shift+M",
        )
        for text, listed in _PLAN_ITEMS.items():
            self._add(menu, text, lambda bench, listed=listed: add_item(bench.parts.find(PlanEditor), listed))
        self._add(menu, "&Trace a Picture…", trace_picture)
        menu.addSeparator()
        self._conversion = self._add(menu, "Convert to Alpha Stri&ke…", self._convert)
        self.rules = menu.addMenu("&Rules")
        self.rules.aboutToShow.connect(self._list_rules)

    def _convert(self, bench: Workbench) -> None:
        from .convert_dialog import ConvertDialog  # the start does not need it

        if converted := ConvertDialog.ask(self._window, bench.document.committed):
            self._window.start(*converted).document.history.resetClean()
            self._window.docks.bring_forward(Dock.PROBLEMS)

    def _toggle_playtest(self) -> None:
        window = self._window
        if isinstance(window.whole(window.bench).document, PlayDocument):
            window.close_bench(window.bench)
        else:
            window.start_playtest(fresh_seed())
        self._playtest.setChecked(isinstance(window.bench.document, PlayDocument))

    def _ask_seed(self) -> None:
        if (seed := SeedDialog.ask(self._window, self._window.last_seed)) is not None:
            self._window.start_playtest(seed)

    def _ask(self, dialog: type[FormDialog[AnyScenario]], text: str, bench: Workbench) -> None:
        if changed := dialog.ask(self._window, bench.document.committed):
            bench.document.edit(text, changed)

    def _list_rules(self) -> None:
        document = self._window.bench.document
        rules = document.committed.rules
        self.rules.clear()
        for name in rules.BUILT_IN:
            use = partial(self._use_rules, name)
            self.rules.addAction(action(self.rules, name, use, checked=name == rules.based_on))
        self.rules.addSeparator()
        for name, kind in rule_sets_on(type(document.committed.map)).items():
            if name == kind.RULES.BUILT_IN[0] and name not in rules.BUILT_IN:
                start = partial(self._start_on_this_map, name)
                self.rules.addAction(action(self.rules, f"This Terrain for {name}", start))

    def _start_on_this_map(self, rules: str) -> None:
        """Units cannot change their game, so it is a new scenario."""
        scenario = self._window.bench.document.committed
        self._window.start(scenario_on(scenario.map, scenario.name, rules)).document.history.resetClean()

    def _use_rules(self, name: str) -> None:
        document = self._window.bench.document
        try:
            rules = document.committed.rules.rebased(name)
            document.edit(f"Use {name} rules", document.committed.under(rules))
        except ScenarioError as error:
            tell(self._window, f"The house rules do not fit {name}.", str(error))

    def _view(self, menu: QMenu) -> None:
        window = self._window
        viewers = menu.addMenu("&As")
        viewers.aboutToShow.connect(lambda: self._list_viewers(viewers))
        menu.addSeparator()
        self._add(menu, "Zoom &In", lambda bench: bench.view.zoom_by(1.25), ["Ctrl++", "Ctrl+=", "+"])
        self._add(menu, "Zoom &Out", lambda bench: bench.view.zoom_by(0.8), ["Ctrl+-", "-"])
        self._add(menu, "&Fit to Window", lambda bench: bench.view.fit(), ["Ctrl+0", "0"])
        self._add(menu, "Turn View &Clockwise", partial(_turn_view, 1), "Ctrl+R")
        self._add(menu, "Turn View Anticloc&kwise", partial(_turn_view, -1), "Ctrl+Alt+R")
        self._add(menu, "&North at the Top", lambda bench: bench.view.turn_to(0))
        menu.addSeparator()
        show = self._show_layer
        self._layers = {name: action(window, name.value, partial(show, name), checked=True) for name in Layer}
        menu.addMenu("&Layers").addActions(list(self._layers.values()))
        menu.aboutToShow.connect(self._tick_layers)
        menu.addSeparator()
        menu.addActions(
            [dock.toggleViewAction() for dock in window.docks.by_name.values() if dock.name is not Dock.START]
        )
        both = action(window, "Panels on &Both Sides", lambda: self._lay_out(both.isChecked()), checked=False)
        menu.aboutToShow.connect(lambda: both.setChecked(window.docks.on_both_sides))
        menu.addAction(both)
        self._add(menu, "&Reset Layout", lambda _: self._lay_out(on_both_sides=False))
        menu.addSeparator()
        themes = QActionGroup(window)
        for name in CHOICES:
            use = partial(_use_theme, window, name)
            action(themes, name.capitalize(), use, checked=name == chosen_theme())
        menu.addMenu("&Theme").addActions(themes.actions())

    def _lay_out(self, on_both_sides: bool) -> None:
        self._window.docks.reset(on_both_sides)
        self._window.show_panels()

    def _list_viewers(self, menu: QMenu) -> None:
        window, document = self._window, self._window.bench.document
        titles: dict[Viewer, str] = {Audience.GAME_MASTER: "&Game Master", Audience.EVERYONE: "&Everyone"}
        titles |= {side.name: menu_text(side.name) for side in document.committed.sides}
        menu.clear()
        for viewer, title in titles.items():
            show = partial(window.view_as, viewer)
            menu.addAction(action(menu, title, show, checked=viewer == document.viewer))

    def _tick_layers(self) -> None:
        for layer, switch in self._layers.items():
            switch.setChecked(layer not in self._window.bench.view.hidden)

    def _show_layer(self, layer: Layer) -> None:
        self._window.bench.view.show_layer(layer, self._layers[layer].isChecked())

    def _show(self) -> None:
        """Only the current workbench's actions are in any widget, so only its keys are live."""
        bench, parts = self._window.bench, self._window.bench.parts
        tools, analyses = [tool.action for tool in parts.tools if tool.in_toolbar], parts.find(AnalysisRunner)
        for edit in self._edits:
            edit.setEnabled(bench.document.is_editable)
        self._conversion.setEnabled(bench.document.is_editable and can_convert(bench.scenario))
        self._delete.setEnabled(bench.document.is_editable or bool(bench.document.side))  # for its labels
        for old in set(self._scenario_menu.actions()).difference(self._edits):
            self._scenario_menu.removeAction(old)
        self._scenario_menu.insertActions(self._after_game_actions, parts.scenario_actions)
        is_playtest = isinstance(bench.document, PlayDocument)
        self._playtest.setChecked(is_playtest)
        for start in (self._playtest, self._seeded):
            start.setEnabled(game_of(bench.scenario).referee is not None)
        in_play = parts.find(PlayPanel).actions if is_playtest else []
        _fill(self._play, [self._playtest, self._seeded, None, *in_play])
        self._tick_layers()
        _fill(self._map, [*tools, None, *parts.map_actions])
        _fill(self._analyse, [*analyses.actions.values(), None, *parts.switches])
        _fill(self.toolbar, [*tools, None, *self._history])
        self._add_stretch()
        for switch in parts.switches:
            self.toolbar.addAction(switch) if switch else self.toolbar.addSeparator()
            if switch and isinstance(chip := self.toolbar.widgetForAction(switch), QToolButton):
                chip.setProperty("chip", True)
                chip.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
                chip.style().polish(chip)
        self._add_stretch()
        self.toolbar.addAction(analyses.menu.menuAction())
        if isinstance(button := self.toolbar.widgetForAction(analyses.menu.menuAction()), QToolButton):
            button.setEnabled(bool(analyses.actions))
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.toolbar.addAction(self._playtest)

    def _add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.toolbar.addWidget(stretch)


def _fill(holder: QMenu | QToolBar, actions: list[QAction | None]) -> None:
    for old in holder.actions():
        holder.removeAction(old)
        if old.parent() is holder:
            old.deleteLater()
    for new in actions:
        holder.addAction(new) if new else holder.addSeparator()


def _turn_view(quarters: int, bench: Workbench) -> None:
    bench.view.turn_to(bench.view.quarters + quarters)


def _use_theme(window: MainWindow, name: str) -> None:
    QSettings().setValue("theme", name)
    window.follow_theme()


_MOUSE = (
    ("Wheel or pinch", "Zoom at the pointer"),
    ("Middle button, or Space and drag", "Pan"),
    ("Two fingers on a trackpad", "Pan"),
    ("Shift + wheel", "Turn"),
    ("Alt + wheel, or Ctrl + Shift + wheel", "Raise or lower, on hexes"),
    ("Right button", "The menu for what is under the pointer"),
    ("Arrow keys", "Move the pointer on hexes; nudge the selection on a table"),
    ("Enter", "Click"),
)


def _keys(menu: QMenu) -> Iterator[tuple[str, str]]:
    for item in menu.actions():
        if key := item.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield key, item.text().replace("&", "").rstrip("…")


def keys_by_menu(window: QMainWindow) -> dict[str, list[tuple[str, str]]]:
    return {menu.title().replace("&", ""): list(_keys(menu)) for menu in window.menuBar().findChildren(QMenu)}


def show_shortcuts(window: QMainWindow) -> None:
    rows = []
    for title, keys in {"Mouse": _MOUSE, **keys_by_menu(window)}.items():
        if keys:
            rows.append(f"<tr><td colspan=2><h3><br>{title}</h3></td></tr>")
        for key, text in keys:
            rows.append(f"<tr><td><b>{escape(key)}</b>&nbsp;&nbsp;&nbsp;</td><td>{escape(text)}</td></tr>")
    page = QTextBrowser()
    page.setHtml(f"<table cellspacing=3>{''.join(rows)}</table>")
    dialog = QDialog(window)
    dialog.setWindowTitle("Keys and Mouse")
    dialog.setLayout(column(page))
    dialog.resize(600, 620)
    dialog.exec()
    dialog.deleteLater()
