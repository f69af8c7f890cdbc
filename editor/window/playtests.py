"""Starts and leaves playtests in the window."""

from typing import TYPE_CHECKING, Any

from ...scenarios.api import start_playtest
from ...scenarios.files.disk import write_atomically
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.generation import fresh_seed
from ...scenarios.model.reason import capital
from ...scenarios.playtest.resume import resumed
from ..playtest.document import PlayDocument
from ..playtest.panel import Desk
from ..widgets.controls import action, spin
from ..widgets.form import FormDialog
from ..widgets.messages import tell
from ..workbench.document import Document
from ..workbench.workbench import Workbench
from .file_dialogs import ask_path

if TYPE_CHECKING:
    from .main_window import MainWindow

Bench = Workbench[Any]


class SeedDialog(FormDialog[int]):
    def __init__(self, window: "MainWindow", seed: int) -> None:
        super().__init__(window, "Playtest with a Seed", "Play")
        self.seed = spin(0, 2**31 - 1, seed)
        self.form.addRow("Seed of the dice", self.seed)

    def value(self) -> int:
        self.seed.interpretText()
        return self.seed.value()


class Playtests:
    """The scenario's own tab is never touched, so there is nothing to restore."""

    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.desks: dict[Bench, Desk[Any]] = {}
        self._sources: dict[Bench, Bench] = {}
        self._seed = fresh_seed()  # of the last game, for playing it again
        self.switch = action(window, "&Playtest", self._toggle, "F5", "dice-multiple-outline", checked=False)
        self.seeded = action(window, "Playtest with a &Seed…", self._ask_seed, "Shift+F5")

    def _toggle(self) -> None:
        bench = self._window.bench
        if self._window.whole(bench) in self.desks:
            self._window.close_bench(bench)
        else:
            self.start(bench, fresh_seed())
        self.switch.setChecked(self._window.bench in self.desks)

    def _ask_seed(self) -> None:
        if (seed := SeedDialog.ask(self._window, self._seed)) is not None:
            self.start(self._window.bench, seed)

    def start(self, source: Bench, seed: int) -> None:
        """From a game that is under way, it starts another from the same set-up."""
        window, again = self._window, self.desks.get(source)
        try:
            game = start_playtest(again.game.setup if again else source.document.committed, seed)
        except ScenarioError as error:
            tell(window, f"{capital(str(error))}.")
            return
        bench = window.add(PlayDocument(game))
        self._seed, self._sources[bench] = seed, self._sources.get(source, source)

    def attach(self, bench: Bench, desk: Desk[Any]) -> None:
        """Of a game that has been started, opened or recovered."""
        window, self.desks[bench] = self._window, desk
        desk.leave_wanted.connect(lambda: window.close_bench(bench))
        desk.save_wanted.connect(lambda: window.filing.save(desk.document))
        desk.position_wanted.connect(lambda: window.filing.save_as(Document(resumed(desk.game.referee))))
        desk.log_wanted.connect(lambda: self._save_log(desk))

    def _save_log(self, desk: Desk[Any]) -> None:
        if path := ask_path(self._window, "Save Log", desk.document, {"Text": (".txt",)}):
            try:
                write_atomically(path, desk.game.log_text.encode(errors="replace"))
            except ScenarioError as error:
                tell(self._window, f"{path.name} could not be written.", str(error))

    def forget(self, bench: Bench) -> Bench | None:
        """Gives the tab to go back to."""
        self.desks.pop(bench, None)
        return self._sources.pop(bench, None)
