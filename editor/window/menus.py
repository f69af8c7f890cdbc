"""The menu bar and the toolbar. Parts of both come from the current document's workbench."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSettings, QSize
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QSizePolicy, QToolBar, QToolButton, QWidget

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.view import Audience, Viewer
from ..drawing.canvas import Layer
from ..forces.force_list import ForceListDialog
from ..plan.briefings_dialog import BriefingsDialog
from ..plan.details_dialog import DetailsDialog
from ..registry import GAME_UIS
from ..ui import NewMapAction
from ..widgets.controls import action, configured, menu_text
from ..widgets.messages import tell
from ..widgets.theme import CHOICES, apply_theme, chosen_theme, set_glyph
from ..workbench.workbench import Workbench
from .exporting import export, print_out
from .file_actions import EXAMPLES, example
from .file_dialogs import ask_files, recent_files
from .shortcuts import show_shortcuts

if TYPE_CHECKING:
    from .main_window import MainWindow

Bench = Workbench[Any]
_ABOUT = (
    "A map and scenario editor for tabletop wargames, under the MIT licence.\n\nAn unofficial fan tool. "
    "BattleTech and 'Mech are trademarks of The Topps Company, and Warpath of Mantic Entertainment."
)


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, bar = window, window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._map = bar.addMenu("&Map")
        self._scenario(scenario := bar.addMenu("&Scenario"))
        self._edits += scenario.actions()
        self._analyse = bar.addMenu("&Analyse")
        self._play = bar.addMenu("&Playtest")
        self._view(bar.addMenu("&View"))
        about = partial(tell, window, f"Defilade {version('defilade')}", _ABOUT, QMessageBox.Icon.NoIcon)
        bar.addMenu("&Help").addActions(
            [
                action(window, "&Keys and Mouse", partial(show_shortcuts, window), "F1"),
                action(window, "&About Defilade", about),
            ]
        )
        self.toolbar = configured(
            QToolBar("Tools"), objectName="Tools", movable=False, iconSize=QSize(20, 20)
        )
        self.toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self.toolbar)

    def _add(
        self, menu: QMenu, text: str, run: Callable[[Bench], object], keys: str | list[str] = ""
    ) -> QAction:
        """A command that acts on the current document."""
        made = action(self._window, text, lambda: run(self._window.bench), keys)
        menu.addAction(made)
        return made

    def _file(self, menu: QMenu) -> None:
        window, filing = self._window, self._window.filing
        for game in GAME_UIS:
            menu.addActions(
                [
                    action(window, each.text, partial(self._new, each), each.keys)
                    for each in game.map_ui.new_map_actions
                ]
            )
            menu.addSeparator()
        self._add(menu, "&Open…", lambda _: window.open_files(ask_files(window)), "Ctrl+O")
        recent = menu.addMenu("Open &Recent")
        menu.aboutToShow.connect(lambda: self._list_recent(recent))
        examples = menu.addMenu("Open &Example")
        for path in EXAMPLES:
            examples.addAction(
                path.stem.replace("-", " ").capitalize(), lambda p=path: window.add(example(p), select=True)
            )
        self._add(
            menu, "Re&load", lambda bench: window.watcher.reload(window.whole(bench).document), "Ctrl+Shift+R"
        )
        menu.addSeparator()
        self._add(menu, "&Save", lambda bench: filing.save(bench.document), "Ctrl+S")
        self._add(menu, "Save &As…", lambda bench: filing.save_as(bench.document), "Ctrl+Shift+S")
        menu.addSeparator()
        self._add(menu, "E&xport…", partial(export, window), "Ctrl+Shift+E")
        filing.export_wanted.connect(lambda: export(window, window.bench, "yaml"))
        self._add(menu, "&Print…", partial(print_out, window), "Ctrl+P")
        menu.addSeparator()
        self._add(menu, "&Close", window.close_bench, "Ctrl+W")
        self._add(menu, "&Quit", lambda _: window.close(), "Ctrl+Q")

    def _new(self, starter: NewMapAction) -> None:
        if scenario := starter.ask(self._window):
            self._window.start(scenario)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            menu.addAction(menu_text(str(path)), partial(self._window.open_files, [path]))
        menu.setEnabled(not menu.isEmpty())

    def _edit(self, menu: QMenu) -> None:
        history = self._window.history
        self._history = [
            history.createUndoAction(self._window, "&Undo"),
            history.createRedoAction(self._window, "&Redo"),
        ]
        for step, glyph, keys in zip(
            self._history, ("undo", "redo"), (["Ctrl+Z"], ["Ctrl+Shift+Z", "Ctrl+Y"]), strict=True
        ):
            step.setShortcuts([QKeySequence(key) for key in keys])
            set_glyph(step, glyph)
        menu.addActions(self._history)
        menu.addSeparator()
        cut = self._add(menu, "Cu&t", lambda bench: bench.cut(), "Ctrl+X")
        self._add(menu, "&Copy", lambda bench: bench.copy(), "Ctrl+C")
        paste = self._add(menu, "&Paste", lambda bench: bench.paste(), "Ctrl+V")
        self.delete = self._add(menu, "&Delete", self._delete, "Del")
        menu.addSeparator()
        unit = self._add(
            menu, "&Edit Unit…", lambda bench: bench.selected and bench.edit_unit(bench.selected), "Ctrl+E"
        )
        self._edits = [cut, paste, self.delete, unit]  # which a playtest or a side's view does not allow
        self._add(menu, "Turn &Left", lambda bench: bench.turn(-1), "Q")
        self._add(menu, "Turn R&ight", lambda bench: bench.turn(1), "E")
        self._add(menu, "Cancel or Deselect", lambda bench: bench.escape(), "Esc")

    def _delete(self, bench: Bench) -> None:
        if not bench.tool.delete() and not self._window.staging[bench].delete_chosen():
            bench.delete()

    def _scenario(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&Name and Description…", partial(self._ask, DetailsDialog, "Name and description"))
        self._add(menu, "&Briefings…", partial(self._ask, BriefingsDialog, "Briefings"), "Ctrl+B")
        menu.addSeparator()
        self._add(menu, "Add &Side…", lambda bench: window.forces[bench].add_side())
        self._add(menu, "&Force List…", partial(self._ask, ForceListDialog, "Force list"), "Ctrl+F")
        self._by_game = {
            self._add(menu, text, run): game for game in GAME_UIS for text, run in game.commands.items()
        }
        menu.addSeparator()
        self._add(menu, "Add &Zone…", lambda bench: window.staging[bench].add("zones"))
        self._add(menu, "Add &Victory Condition…", lambda bench: window.staging[bench].add("victory"))
        self._add(menu, "&Trace a Picture…", lambda bench: window.staging[bench].trace_picture())
        menu.addSeparator()
        self.rules = menu.addMenu("&Rules")
        self.rules.aboutToShow.connect(self._list_rules)

    def _ask(self, dialog: Any, text: str, bench: Bench) -> None:
        if changed := dialog.ask(self._window, bench.document.committed):
            bench.document.edit(text, changed)

    def _list_rules(self) -> None:
        document = self._window.bench.document
        rules = document.committed.rules
        self.rules.clear()
        for name in rules.BUILT_IN:
            self.rules.addAction(
                action(self.rules, name, partial(self._use_rules, name), checked=name == rules.based_on)
            )

    def _use_rules(self, name: str) -> None:
        document = self._window.bench.document
        try:
            document.edit(
                f"Use {name} rules", document.committed.replace(rules=document.committed.rules.rebased(name))
            )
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
        menu.addSeparator()
        self._layers = {
            name: action(window, name.value, partial(self._show_layer, name), checked=True) for name in Layer
        }
        menu.addMenu("&Layers").addActions(list(self._layers.values()))
        menu.aboutToShow.connect(lambda: self._tick_layers(window.bench))
        menu.addSeparator()
        menu.addActions([dock.toggleViewAction() for dock in window.docks.by_name.values()])
        self._add(menu, "&Reset Layout", lambda _: (window.docks.reset(), window.show_panels()))
        menu.addSeparator()
        themes = QActionGroup(window)
        for name in CHOICES:
            action(themes, name.capitalize(), partial(_use_theme, name), checked=name == chosen_theme())
        menu.addMenu("&Theme").addActions(themes.actions())

    def _list_viewers(self, menu: QMenu) -> None:
        window, document = self._window, self._window.bench.document
        titles: dict[Viewer, str] = {Audience.GAME_MASTER: "&Game Master", Audience.EVERYONE: "&Everyone"}
        titles |= {side.name: menu_text(side.name) for side in document.committed.sides}
        menu.clear()
        for viewer, title in titles.items():
            menu.addAction(
                action(menu, title, partial(window.view_as, viewer), checked=viewer == document.viewer)
            )

    def _tick_layers(self, bench: Bench) -> None:
        for name, layer in self._layers.items():
            layer.setChecked(name not in bench.hidden)

    def _show_layer(self, name: str) -> None:
        self._window.bench.show_layer(name, self._layers[name].isChecked())

    def show(self, bench: Bench) -> None:
        """Only the current workbench's actions are in any widget, so only its keys are live."""
        tools = [use for tool, use in bench.tools.items() if tool.in_toolbar]
        for command, game in self._by_game.items():
            command.setVisible(isinstance(bench.scenario, game.scenario))
        playtests = self._window.playtests
        desk = playtests.desks.get(bench)
        for edit in self._edits:
            edit.setEnabled(bench in self._window.staging)
        playtests.switch.setChecked(desk is not None)
        _fill(self._play, [playtests.switch, playtests.seeded, None, *(desk.actions if desk else ())])
        self._tick_layers(bench)
        _fill(self._map, [*tools, None, *bench.commands])
        analyses = self._window.analyses[bench]
        _fill(self._analyse, [*analyses.actions.values(), None, *bench.switches])
        _fill(self.toolbar, [*tools, None, *self._history])
        self._add_stretch()
        for switch in bench.switches:
            self.toolbar.addAction(switch) if switch else self.toolbar.addSeparator()
            if switch and isinstance(chip := self.toolbar.widgetForAction(switch), QToolButton):
                chip.setProperty("chip", True)
                chip.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
                chip.style().polish(chip)
        self._add_stretch()
        self.toolbar.addAction(analyses.menu.menuAction())
        if isinstance(analyses := self.toolbar.widgetForAction(analyses.menu.menuAction()), QToolButton):
            analyses.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.toolbar.addAction(playtests.switch)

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


def _use_theme(name: str) -> None:
    QSettings().setValue("theme", name)
    if isinstance(application := QApplication.instance(), QApplication):
        apply_theme(application)
