"""What the player is offered at each point of any game."""

from collections.abc import Iterator
from enum import Enum
from functools import partial
from itertools import chain, islice
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.plan import ON_EVENT
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import U
from ...scenarios.model.sentences import mission_in_words
from ...scenarios.model.victory import DESTROYED
from ...scenarios.playtest.prompts import Acting, Action, Choosing, Over, Pass, Prompt, Reveal, Rolling, Throw
from ...scenarios.playtest.referee import Phase
from ..drawing.canvas import Canvas
from ..drawing.overlay import Overlay, Shade, paint_marks
from ..drawing.renderer import RegionPainter
from ..widgets.controls import action, column, configured, holding, label, scrolling
from ..widgets.report import RowsView
from ..widgets.rows import Row, RowStyle, heading, note, warning
from ..workbench.document import S
from ..workbench.layers import Height
from ..workbench.select_tool import SelectTool
from ..workbench.workbench import Dock, Handler, Parts, Workbench
from .document import PlayDocument
from .widgets import LogPanel, TurnBar

_MOST_OPTIONS = 60
CAN_ACT = Shade("", edge="#ffd84d")  # for a game to mark units with


class PlayTool(SelectTool):
    name = "Play"


class _DiceField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """While it is empty, Ctrl+Z belongs to the game."""
        undoing = isinstance(event, QKeyEvent) and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.type() == QEvent.Type.ShortcutOverride and undoing and not self.text():
            return False
        return super().event(event)


class PlayPanel(Handler[S], Generic[S, U]):
    """It offers each of a prompt's `options()`. A game may derive its own, with better rows and with marks."""

    height = Height.PLAYTEST
    HINTS: ClassVar[dict[type[Prompt], str]] = {}
    document: PlayDocument[S]

    save_wanted = Signal()
    position_wanted = Signal()
    log_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self, bench: Workbench[S], paint_regions: RegionPainter) -> None:
        super().__init__(bench)
        self.game, self._paint_regions = self.document.game, paint_regions
        self._refusals: dict[Action, str] = {}
        self._offered: list[Row] = []
        self.held: set[int] = set()  # the weapons of the selected unit that are not to fire
        tip = "Type in the dice of a real table"
        self.typed = action(self, "Type Rolls", self._switch_dice, checked=self.game.typed_rolls, tip=tip)
        tip = "Save a new scenario that starts from here"
        buttons = [
            self.typed,
            action(self, "Save Game", self.save_wanted.emit, tip="Save the whole game, to resume it later"),
            action(self, "Save Position…", self.position_wanted.emit, tip=tip),
        ]
        self.actions = [*buttons, action(self, "Save Log…", self.log_wanted.emit)]  # for the Playtest menu
        self.bar = TurnBar(self.game, [*buttons, action(self, "Leave", self.leave_wanted.emit)])
        self.log = LogPanel(self.game.setup.colour)
        self.rows = RowsView(bench.highlight)
        self.asked, self.dice = label(style="prompt", wrap=True), configured(_DiceField(), maxLength=4000)
        self.dice.returnPressed.connect(self._throw)
        (top := column(self.asked, self.dice)).setContentsMargins(14, 0, 14, 0)
        self._layout = column(top, scrolling(self.rows))
        self._layout.setStretch(1, 1)
        self.panel = holding(self._layout)
        self._overlay = Overlay()
        self.document.played.connect(self.follow_game)
        bench.selection.unit_changed.connect(self._follow_selection)
        bench.changed.connect(self.show_again)

    def parts(self) -> Parts:
        panels = {Dock.TURN: self.bar, Dock.PLAY: self.panel, Dock.LOG: self.log}
        return Parts(handlers=[self], layers={Height.PLAYTEST: self._paint}, panels=panels)

    @property
    def prompt(self) -> Prompt:
        return self.game.prompt

    @property
    def position(self) -> S:
        return self.document.confirmed

    @property
    def actor(self) -> U | None:
        """The selected unit, if it can act now."""
        name, prompt = self.bench.selection.unit, self.prompt
        return self.position.find(name) if isinstance(prompt, Acting) and name in prompt.units else None

    def order_of(self, name: str) -> Any:
        """What the set-up ordered a unit to do, in its game's own class. Orders are for the first round."""
        unit = self.game.setup.find(name) if self.game.referee.round == 1 else None
        return unit and unit.given_order

    # What each game brings

    def _prepare(self) -> None:
        """Sets the workbench up for the prompt and the selected unit."""

    def _actions(self) -> Iterator[Row]:
        prompt = self.prompt
        if isinstance(prompt, Choosing | Rolling):
            return
        options = prompt.options()
        if isinstance(prompt, Acting):
            options = chain([Pass()], prompt.options_of(self.actor.name) if self.actor else ())
        for number, option in enumerate(islice(options, _MOST_OPTIONS)):
            yield from self.offer(self._words(option), option, main=number == 0)

    def _words(self, part: object) -> str:
        """For an action: its name and its fields, with the map's label for a place."""
        board, (width, height) = self.position.map, self.position.map.extent
        a_place = board.place_at((width / 2, height / 2))
        match part:
            case Action():
                return self._words((type(part).__name__, *vars(part).values()))
            case (int() | float(), int() | float()) if type(part) is type(a_place):
                return board.label(part)
            case tuple():
                return " ".join(filter(None, map(self._words, part)))
            case Enum():
                return part.name.lower()
        return "" if part is None else str(part)

    def _state(self, unit: U) -> str:
        return ""

    def _marks(self) -> Overlay:
        return Overlay()

    def _where(self, unit: U) -> tuple[object, ...]:
        return ()

    # Keeping up

    def follow_game(self) -> None:
        prompt, bench = self.prompt, self.bench
        self._refusals.clear()
        if isinstance(prompt, Acting) and bench.selection.unit not in prompt.units:
            bench.selection.select(prompt.units[0])
        else:
            self._follow_selection()
        bench.highlight(())
        bench.say("")
        self.bar.show_turn()
        self.log.show_entries(self.game.log, bench.length_unit)
        self.asked.setText(bench.length_unit.show(prompt.text))
        self.dice.clear()
        self.dice.setVisible(isinstance(prompt, Rolling))
        if isinstance(prompt, Rolling):
            or_total = ", or the total" if prompt.summed and prompt.count > 1 else ""
            self.dice.setPlaceholderText(f"Type {prompt.count}D{prompt.sides}{or_total}")
        (self.dice if isinstance(prompt, Rolling) else bench.view).setFocus()

    def _follow_selection(self) -> None:
        self.held.clear()
        self._prepare()
        self.show_again()

    def show_again(self) -> None:
        self._offered = [*self._common(), *self._actions()]
        for name in self.prompt.hidden if isinstance(self.prompt, Acting) else ():
            self._offered += self.offer(f"Reveal {name}", Reveal(name))
        self._overlay = self._marks()
        self.rows.show_rows([*self._offered, *self._forces(), *self._aims()], self.bench.length_unit)
        self.bench.view.viewport().update()

    def _paint(self, canvas: Canvas) -> None:
        self._paint_regions(canvas, self._overlay)
        tags = self.bench.view.tag_room
        tags.show(paint_marks(canvas, self._overlay, tags.placer(canvas)))

    # Offering

    def refusal(self, action: Action) -> str:
        """Remembered, since the rows are made afresh whenever the pointer moves."""
        if action not in self._refusals:
            self._refusals[action] = self.prompt.refusal(action)
        return self._refusals[action]

    def offer(self, text: str, action: Action, main: bool = False, refusal: str = "") -> Iterator[Row]:
        """A button; or, for what is not legal, the reason."""
        if refusal := refusal or self.refusal(action):
            yield Row(text, style=RowStyle.BARRED)
            yield Row(refusal, style=RowStyle.NOTE)
        else:
            key, style = ("⏎", RowStyle.MAIN) if main else ("", RowStyle.BUTTON)
            yield Row(text, key, style, choose=partial(self.document.do, text, action))

    def offer_pass(self, text: str) -> Iterator[Row]:
        if isinstance(self.prompt, Acting) and len(self.prompt.units) > 1:
            yield from self.offer(f"All {len(self.prompt.units)} {text}", Pass())

    def weapon_row(self, number: int, name: str, odds: str, refusal: str | None) -> Row:
        def switch() -> None:
            self.held ^= {number}
            self.show_again()

        if refusal:
            return Row(f"☐  {name}", refusal, RowStyle.PART)
        box = "☐" if number in self.held else "☑"
        return Row(f"{box}  {name}", odds, choose=switch)

    def hint(self) -> str:
        return "" if isinstance(self.prompt, Over) else self.HINTS.get(type(self.prompt), "Enter goes on")

    def enter(self) -> bool:
        if main := next((row.choose for row in self._offered if row.style is RowStyle.MAIN), None):
            main()
        return True

    def _common(self) -> Iterator[Row]:
        prompt, selected = self.prompt, self.bench.selection.unit
        if self.game.warning:
            yield warning(self.game.warning)
        if isinstance(prompt, Choosing):
            for number, (choice, text) in enumerate(prompt.labels.items()):
                yield from self.offer(text, choice, main=number == 0)
        elif isinstance(prompt, Rolling):
            yield from self.offer("Roll for me", Throw(), main=True)
        elif isinstance(prompt, Over):
            yield Row("Save the log", style=RowStyle.BUTTON, choose=self.log_wanted.emit)
            yield note("Undo to try another way.")
        elif isinstance(prompt, Acting) and self.actor is None:
            yield warning(prompt.unit_refusal(selected) if selected else "Select a unit.")

    def _forces(self) -> Iterator[Row]:
        referee = self.game.referee
        for side, points in zip(referee.setup.sides, referee.points, strict=True):
            score = counted(points, "point") if referee.has_score else ""
            yield Row(side.name.upper(), score, RowStyle.HEADING)
            if last := referee.last_round_of(referee.setup.side_named(side.name)):
                yield warning(f"It must withdraw by the end of round {last}.")
            yield from (self._unit_row(unit.name) for unit in side.units)

    def _unit_row(self, name: str) -> Row:
        referee, selection = self.game.referee, self.bench.selection
        if (unit := self.position.find(name)) is None:
            fate = "destroyed" if referee.fates[name] == DESTROYED else "has left"
            return Row(name, fate, RowStyle.PART)
        hidden, select = "hidden, " if unit.hidden else "", partial(selection.select, name)
        if isinstance(self.prompt, Acting) and name in self.prompt.units and not unit.is_placed:
            return Row(name, f"{hidden}to deploy", choose=select, chosen=name == selection.unit)
        if unit.arrives > 1 or not unit.is_placed:
            due = "in reserve" if unit.arrives == ON_EVENT else f"round {max(unit.arrives, referee.round)}"
            is_deploying = referee.phase is Phase.DEPLOYMENT and unit.arrives == 1
            return Row(name, hidden + ("to deploy" if is_deploying else due), RowStyle.PART)
        waits = isinstance(self.prompt, Acting) and name not in self.prompt.units
        carried = [f"carries {letter}" for letter in referee.carried_by(name)]
        state = ", ".join(filter(None, ("hidden" if unit.hidden else "", *carried, self._state(unit))))
        style = RowStyle.PART if waits else RowStyle.PLAIN
        return Row(name, state, style, self._where(unit), choose=select, chosen=name == selection.unit)

    def _aims(self) -> Iterator[Row]:
        setup, referee = self.game.setup, self.game.referee
        for title, lines in mission_in_words(setup).items():
            yield heading(title)
            yield from (note(f"{line}.") for line in lines)
        if deeds := [*referee.deeds(), *referee.earned()]:
            yield heading("So far")
            yield from (note(f"{deed}.") for deed in deeds)
        if setup.turns:
            yield heading("The end")
            yield note(f"After {counted(setup.turns, 'round')}, the most points win.")
        yield note(f"The dice have seed {self.game.seed}.")

    def _switch_dice(self) -> None:
        self.game.typed_rolls = self.typed.isChecked()

    def _throw(self) -> None:
        if isinstance(prompt := self.prompt, Rolling):
            try:
                typed = self.dice.text()
                self.document.do("Roll", prompt.read(typed) if typed.strip() else Throw())
            except ScenarioError as error:
                self.bench.say(str(error))
