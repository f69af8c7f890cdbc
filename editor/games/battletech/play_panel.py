"""What is offered, and marked, in a game on a hex map."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre
from ....scenarios.designs.machine import MoveMode
from ....scenarios.games.battletech.playtest.prompts import (
    Declare,
    Declaring,
    Deploying,
    Move,
    Moving,
    why_not,
)
from ....scenarios.games.battletech.playtest.referee import BattleTechReferee
from ....scenarios.games.battletech.rules.arcs import Twist
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.maps.hex.map import mask_of
from ....scenarios.model.reason import capital, counted
from ....scenarios.playtest.prompts import Acting
from ...drawing.overlay import Overlay, Trail
from ...drawing.shade import Shade
from ...drawing.tints import faint
from ...playtest.panel import Desk
from ...widgets.rows import Row, RowStyle

if TYPE_CHECKING:
    from .play_bench import HexPlayBench


class BattleTechPlayPanel(Desk[BattleTechScenario]):
    bench: "HexPlayBench"

    @property
    def _referee(self) -> BattleTechReferee:
        assert isinstance(self.game.referee, BattleTechReferee)
        return self.game.referee

    def _prepare(self) -> None:
        bench, moving = self.bench, isinstance(self.prompt, Moving)
        if isinstance(self.prompt, Deploying):
            bench.select(None)
        usable = bench.focus.mode is not MoveMode.STAND and (
            not self.actor or self.actor.mp(bench.focus.mode)
        )
        mode = (bench.focus.mode if usable else MoveMode.WALK) if moving else MoveMode.STAND
        bench.look(mode=mode, twist=True, pointed=None, **bench.NO_PLAN)

    def planned_move(self) -> Move | None:
        preview = self.bench.preview
        if preview.unit is None or preview.goal is None:
            return None
        return Move(
            preview.unit.name, preview.focus.mode, preview.goal, preview.focus.facing, preview.focus.via
        )

    def _actions(self) -> Iterator[Row]:
        prompt, unit = self.prompt, self.actor
        if isinstance(prompt, Deploying):
            yield Row("Press on a marked hex, and drag to choose the facing.", style=RowStyle.NOTE)
        elif isinstance(prompt, Moving):
            if unit:
                move, label = self.planned_move(), self.position.map.label
                text = f"{capital(move.mode)} to {label(move.to)}" if move and move.to else "Move"
                yield from self.offer(
                    text,
                    move or Move(unit.name),
                    main=True,
                    refusal="" if move else "Click a hex within reach.",
                )
                yield from self.offer("Stand still", Move(unit.name), main=move is None)
            yield from self.offer_pass("stand still")
        elif isinstance(prompt, Declaring):
            yield from self._declaration(unit) if unit else ()
            yield from self.offer_pass("hold their fire")

    def _declaration(self, unit: BattleTechUnit) -> Iterator[Row]:
        if exchange := self.bench.preview.exchange:
            shots, target = exchange.shots, exchange.enemy.name
            for number, shot in enumerate(shots):
                yield self.weapon_row(
                    number, shot.weapon.name, f"{shot.to_hit}+  {shot.chance:.0%}", why_not(shot)
                )
            chosen = tuple(n for n, shot in enumerate(shots) if not why_not(shot) and n not in self.held)
            twist = shots[0].twist if shots else Twist.NONE
            lack = "" if chosen else "Tick a weapon that can hit, or click another target."
            yield from self.offer(
                f"Declare {len(chosen)} at {target}", Declare(unit.name, target, chosen, twist), True, lack
            )
            yield from [Row(f"With the torso twisted {twist}.", style=RowStyle.NOTE)] * (
                twist is not Twist.NONE
            )
        yield from self.offer("Hold fire", Declare(unit.name))

    def _state(self, unit: BattleTechUnit) -> str:
        taken, moved = self._referee.sheets[unit.name].taken, unit.moved is not MoveMode.STAND
        parts = f"{unit.moved} {unit.hexes_moved}" * moved, counted(taken, "damage", "damage") * bool(taken)
        return ", ".join(filter(None, parts))

    def _where(self, unit: BattleTechUnit) -> tuple[Hex, ...]:
        return (unit.at,)

    def _show(self) -> None:
        super()._show()
        preview = self.bench.preview
        shown = filter(None, (preview.unit, preview.exchange and preview.exchange.enemy))
        self.diagrams.show_sheets([(unit.name, self._referee.sheets[unit.name]) for unit in shown])

    def _marks(self) -> Overlay:
        prompt, position, shades, trails = self.prompt, self.position, [], []
        colour = position.colour(prompt.side or 0)
        if isinstance(prompt, Deploying):
            shades.append(
                (Shade("", faint(colour, 0.3), edge=colour), mask_of(prompt.hexes, position.map.size))
            )
        elif isinstance(prompt, Acting):
            shades.append(
                (
                    Shade("", edge="#ffd84d"),
                    mask_of((position.unit(name).at for name in prompt.units), position.map.size),
                )
            )
        for declared in self._referee.declared:
            if (attacker := position.find(declared.unit)) and (target := position.find(declared.target)):
                start, end = complex(*centre(attacker.at)), complex(*centre(target.at))
                step = (end - start) / abs(end - start)
                # From rim to rim, and a little to one side, so that return fire has a line of its own.
                tail, head = (
                    (at.real, at.imag) for at in (start + step * (36 + 12j), end + step * (-42 + 12j))
                )
                trails.append(Trail([tail, head], position.colour_of(attacker.name), stops=[head]))
        return Overlay(shades=shades, trails=trails)
