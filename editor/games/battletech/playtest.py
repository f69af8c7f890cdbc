"""A playtest of BattleTech: what is offered and marked, and what the mouse does."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre, extent, facing_toward
from ....scenarios.designs.machine import MoveMode
from ....scenarios.games.battletech.order import BattleTechOrder
from ....scenarios.games.battletech.playtest.declarations import Declare, why_not
from ....scenarios.games.battletech.playtest.prompts import (
    Ambushing,
    Declaring,
    Deploy,
    Deploying,
    Move,
    Moving,
    Ordering,
    Switch,
)
from ....scenarios.games.battletech.playtest.referee import BattleTechReferee
from ....scenarios.games.battletech.rules.arcs import Twist
from ....scenarios.games.battletech.rules.building_damage import Strength
from ....scenarios.games.battletech.rules.record_sheet import RecordSheet
from ....scenarios.games.battletech.rules.stance import elevation_of, is_aloft
from ....scenarios.games.battletech.rules.targets import aim_at
from ....scenarios.games.battletech.rules.whereabouts import height_in_words
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.maps.hex.map import mask_of
from ....scenarios.model.reason import capital, counted
from ....scenarios.playtest.prompts import Acting
from ...drawing.colours import faint
from ...drawing.overlay import Overlay, Shade, Trail
from ...forces.units import AskUnit
from ...maps.hex.renderer import HexRenderer
from ...maps.hex.tools.hex_tool import hex_under
from ...playtest.panel import CAN_ACT, PlayPanel
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, warning
from ...workbench.view import Pointer
from ...workbench.workbench import Drag
from .focus import NO_PLAN, plan_of
from .live import LivePreview
from .play_attack import PlannedAttack, Target, targets_of
from .sheet_diagrams import BuildingSheet, DamageDiagrams, Shown
from .units import BattleTechUnitHandler


class BattleTechPlayPanel(PlayPanel[BattleTechScenario, BattleTechUnit]):
    HINTS = {
        Deploying: "Press on a marked hex, and drag to choose the facing",
        Moving: "Click a hex, and again to move there  ·  Q and E turn  ·  PgUp and PgDown change the height",
        Declaring: "Click an enemy or a building to target it  ·  Enter declares",
        Ambushing: "Enter fires",
    }

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench, HexRenderer.paint_regions)
        self.live, self._focus, self.diagrams = live, live.focus, DamageDiagrams()
        self._attack: PlannedAttack | None = None
        self._targets: dict[Target, PlannedAttack] = {}  # those that are worth listing
        self._order_rows: list[Row] = []
        self._layout.addWidget(self.diagrams)
        live.focus.changed.connect(self._stand_to_fire)

    def _stand_to_fire(self) -> None:
        """Attacks are declared from where a unit stands, so there is no ghost then."""
        if isinstance(self.prompt, Declaring):
            self._focus.update(mode=MoveMode.STAND)

    @property
    def _referee(self) -> BattleTechReferee:
        assert isinstance(self.game.referee, BattleTechReferee)
        return self.game.referee

    def _prepare(self) -> None:
        if isinstance(self.prompt, Deploying):
            self.bench.selection.select(None)
        mode = self._focus.value.mode
        if not isinstance(self.prompt, Moving):
            mode = MoveMode.STAND
        elif mode is MoveMode.STAND or (self.actor and not self.actor.mp(mode)):
            mode = MoveMode.WALK
        self._attack, self._targets, aim = None, {}, {}
        if isinstance(prompt := self.prompt, Declaring) and (unit := self.actor):
            self.document.stage(prompt.position_for(unit.name))  # so that the Verdict agrees
            self._targets = targets_of(prompt, unit)
            if self._targets:
                aim = {"target": max(self._targets, key=lambda target: self._targets[target].appeal)}
        elif self.document.committed is not self.position:
            self.document.stage()
        ambush = isinstance(self.prompt, Ambushing)
        self._focus.update(mode=mode, twist=True, pointed=None, ambush=ambush, **NO_PLAN, **aim)
        self._order_rows = list(self._follow_order(self.actor)) if self.actor and not ambush else []

    def _follow_order(self, unit: BattleTechUnit) -> Iterator[Row]:
        """Sets the preview to the unit's order, if it has one that is still legal, and says which is so."""
        order: BattleTechOrder | None = self.order_of(unit.name)
        if order and isinstance(self.prompt, Moving) and not order.moves:
            yield note("Its order is to stand still.")
        elif order and isinstance(self.prompt, Moving):
            to = order.to or unit.at
            move = Move(unit.name, order.mode, to, order.facing, order.via, order.end_elevation, order.enters)
            ordered = f"Its order is to {unit.mode_name(order.mode)} to {self.position.map.label(to)}"
            if refusal := self.refusal(move):
                yield warning(f"{ordered}, which is no longer legal. {refusal}")
            else:
                self._focus.update(target=order.aim, **plan_of(unit, order))
                yield note(f"{ordered}.")
        elif order and order.aim and isinstance(prompt := self.prompt, Declaring):
            yield self._follow_aim(prompt, unit, order.aim)

    def _follow_aim(self, prompt: Declaring, unit: BattleTechUnit, aim: Target) -> Row:
        position, target = self.position, None
        if isinstance(aim, Hex):
            title = f"building {position.map.label(aim)}"
            target = aim if aim in position.map and position.map[aim].building_height else None
        else:
            title, enemies = aim, position.on_map(position.enemies_of(unit.name))
            target = next(
                (aim_at(position, unit, e) for e in enemies if e.name == aim and not e.hidden), None
            )
        attack = target and PlannedAttack(prompt, unit, target)
        if not (attack and any(shot.chance for shot in attack.shots)):
            why = attack.odds if attack else "it is not in view"
            return warning(f"Its order is to fire at {title}, which it no longer can: {why}.")
        self._focus.update(target=target)
        return note(f"Its order is to fire at {title}.")

    def planned_move(self) -> Move | None:
        preview = self.live.preview
        if preview.unit is None or preview.goal is None:
            return None
        focus = preview.focus
        return Move(
            preview.unit.name, focus.mode, preview.goal, focus.facing, focus.via, focus.height, focus.enters
        )

    def _actions(self) -> Iterator[Row]:
        prompt, unit = self.prompt, self.actor
        yield from self._order_rows
        if isinstance(prompt, Deploying):
            yield note("Press on a marked hex, and drag to choose the facing.")
        elif isinstance(prompt, Moving):
            yield from self._moves(unit) if unit else ()
            yield from self.offer_pass("stand still")
        elif isinstance(prompt, Declaring):
            yield from self._declaration(prompt, unit) if unit else ()
            yield from self.offer_pass("hold their fire")
        if isinstance(prompt, Ordering) and unit and prompt.can_switch(unit.name):
            yield from self.offer(f"Searchlight {'off' if unit.searchlight else 'on'}", Switch(unit.name))
        if isinstance(prompt, Declaring) and len(self._targets) > 1:
            yield from self._target_rows()

    def _moves(self, unit: BattleTechUnit) -> Iterator[Row]:
        move, hexmap = self.planned_move(), self.position.map
        text = (
            f"{capital(unit.mode_name(move.mode))} to {hexmap.label(move.to)}" if move and move.to else "Move"
        )
        if move and (route := self.live.preview.route):
            height = height_in_words(hexmap[route.end_at], unit, elevation_of(hexmap, route.end))
            text += f", {height}" if height else ""
        lack = "" if move else "Click a hex within reach."
        yield from self.offer(text, move or Move(unit.name), main=True, refusal=lack)
        yield from self.offer(
            "Hover" if is_aloft(hexmap, unit) else "Stand still", Move(unit.name), main=move is None
        )

    def _plan_attack(self, prompt: Declaring, unit: BattleTechUnit) -> PlannedAttack | None:
        """A new target starts with the weapons ticked that do the most with no new heat penalty."""
        if isinstance(prompt, Ambushing):
            target = prompt.target
        elif exchange := self.live.preview.exchange:
            target = exchange.enemy.at if exchange.enemy.type.is_building else exchange.enemy.name
        else:
            return None
        attack = self._attack
        if not (
            attack and attack.prompt is prompt and (attack.unit.name, attack.target) == (unit.name, target)
        ):
            self._use(PlannedAttack(prompt, unit, target))
        return self._attack

    def _use(self, attack: PlannedAttack) -> None:
        self._attack, self.held = attack, set(range(len(attack.shots))) - set(attack.usual)

    def _declaration(self, prompt: Declaring, unit: BattleTechUnit) -> Iterator[Row]:
        if attack := self._plan_attack(prompt, unit):
            for number, shot in enumerate(attack.shots):
                odds = "automatic" if shot.automatic else f"{shot.to_hit}+  {shot.chance:.0%}"
                yield self.weapon_row(number, shot.weapon.title, odds, why_not(shot))
            declaration = attack.declaration(self.held)
            yield from self._spotter_rows(attack) if declaration.spotter else ()
            yield from self._heat_rows(attack, declaration) if unit.type.is_mech else ()
            count, lack = len(declaration.weapons), "Tick a weapon that can hit, or click another target."
            verb = "Fire" if isinstance(prompt, Ambushing) else "Declare"
            yield from self.offer(
                f"{verb} {count} at {attack.title}" if count else f"{verb} at {attack.title}",
                declaration,
                True,
                "" if count else lack,
            )
            if attack.twist is not Twist.NONE:
                yield note(f"With the torso twisted {attack.twist}.")
            lighting = replace(declaration, weapons=(), spotter="")
            if unit.searchlight and lighting.target and not self.refusal(lighting):
                yield from self.offer(f"Only light {attack.title}", lighting)
        text = "Stay hidden" if isinstance(prompt, Ambushing) else "Hold fire"
        has_nothing = not (self._targets or (attack and attack.usual))  # but buildings that it has not chosen
        yield from self.offer(text, Declare(unit.name), main=has_nothing)

    def _spotter_rows(self, attack: PlannedAttack) -> Iterator[Row]:
        def choose(spotter: str) -> None:
            self._attack = PlannedAttack(attack.prompt, attack.unit, attack.target, spotter)
            self.show_again()

        for name in attack.spotters:
            mark, where = "◉" if name == attack.spotter else "○", (self.position.unit(name).at,)
            yield Row(f"{mark}  Spotted by {name}", where=where, choose=partial(choose, name))

    def _heat_rows(self, attack: PlannedAttack, declaration: Declare) -> Iterator[Row]:
        account = attack.engagement.heat(attack.shots[number] for number in declaration.weapons)
        if account.after is None:
            yield note("Its heat sinks are not known, so its heat is not tracked.")
            return
        value, parts = f"{account.built_up:+}, ends at {account.after}", partial(reason_rows, account.parts)
        yield Row("Heat", value, RowStyle.PART, opens=parts)
        if account.penalty:
            yield warning(f"Next round, that costs {account.penalty}.")

    def _target_rows(self) -> Iterator[Row]:
        yield heading("Targets")
        for target, attack in self._targets.items():
            aim, chosen = (
                partial(self._focus.update, target=target),
                self._attack and self._attack.target == target,
            )
            where = (attack.engagement.target.at,)
            yield Row(
                capital(attack.title) if isinstance(target, Hex) else attack.title,
                attack.odds,
                where=where,
                choose=aim,
                chosen=bool(chosen),
            )

    def _state(self, unit: BattleTechUnit) -> str:
        parts = [] if unit.moved is MoveMode.STAND else [f"{unit.mode_name(unit.moved)} {unit.hexes_moved}"]
        if unit.type.is_infantry:
            parts.append(counted(unit.troopers, "trooper"))
        elif isinstance(sheet := self._referee.sheets[unit.name], RecordSheet) and sheet.taken:
            parts.append(f"{sheet.taken} damage")
        if unit.type.is_mech and unit.heat:
            parts.append(f"heat {unit.heat}")
        return ", ".join([*parts, *["stunned"] * unit.stunned])

    def _where(self, unit: BattleTechUnit) -> tuple[Hex, ...]:
        return (unit.at,)

    def show_again(self) -> None:
        super().show_again()
        preview = self.live.preview
        enemy = preview.exchange and preview.exchange.enemy
        shown = (unit for unit in (preview.unit, enemy) if unit and not (unit is enemy and unit.hidden))
        self.diagrams.show_sheets([self._sheet(unit) for unit in shown])

    def _sheet(self, unit: BattleTechUnit) -> Shown:
        setup, hexmap = self._referee.setup, self.position.map
        building = BuildingSheet(Strength.of(setup.map[unit.at]), Strength.of(hexmap[unit.at]))
        if unit.type.is_building:
            return Shown(f"Building {hexmap.label(unit.at)}", None, None, building)
        return Shown(unit.name, self._referee.sheets[unit.name], setup.unit(unit.name), building)

    def _marks(self) -> Overlay:
        prompt, position, shades, trails = self.prompt, self.position, [], []
        colour, size = position.colour(prompt.side or 0), position.map.size
        if isinstance(prompt, Deploying):
            shades.append((Shade("", faint(colour, 0.3), edge=colour), mask_of(prompt.hexes, size)))
        elif isinstance(prompt, Acting):
            shades.append((CAN_ACT, mask_of((position.unit(name).at for name in prompt.units), size)))
        for declared in self._referee.declared:
            attacker, target = position.find(declared.unit), position.find(declared.target)
            aim = target.at if target else declared.building
            if attacker and aim and aim != attacker.at:
                start, end = complex(*centre(attacker.at)), complex(*centre(aim))
                step = (end - start) / abs(end - start)
                # From rim to rim, and a little to one side, so that return fire has a line of its own.
                rims = start + step * (36 + 12j), end + step * (-42 + 12j)
                tail, head = ((at.real, at.imag) for at in rims)
                trails.append(Trail([tail, head], position.colour_of(attacker.name), stops=[head]))
        return Overlay(shades=shades, trails=trails)


class BattleTechPlayHandler(BattleTechUnitHandler):
    """Units are not dragged: they move by their ghosts."""

    def __init__(self, panel: BattleTechPlayPanel, ask: AskUnit[BattleTechScenario, BattleTechUnit]) -> None:
        super().__init__(panel.live, ask)
        self._panel = panel

    def hover(self, pointer: Pointer | None) -> None:
        """Enter must never declare at whatever the pointer happens to be on."""
        if not isinstance(self._panel.prompt, Declaring):
            super().hover(pointer)

    def grab(self, pointer: Pointer) -> Drag | None:
        panel, unit, actor = self._panel, self.unit_under(pointer), self._panel.actor
        if isinstance(panel.prompt, Deploying):
            at = hex_under(self.bench, pointer)
            return _DeployDrag(panel, panel.prompt.unit, at) if at else None
        if isinstance(panel.prompt, Declaring) and actor:
            at = hex_under(self.bench, pointer)
            if unit and unit in panel.position.enemies_of(actor.name):
                self._target(aim_at(panel.position, actor, unit))
                return Drag()
            if at and not unit and panel.position.map[at].building_height:
                self._target(at)
                return Drag()
        return super().grab(pointer)

    def _target(self, target: Target) -> None:
        if not isinstance(self._panel.prompt, Ambushing):
            self.focus.update(target=target)

    def unit_under(self, pointer: Pointer | None) -> BattleTechUnit | None:
        """A move is planned as if hidden enemies were not there."""
        unit, actor = super().unit_under(pointer), self._panel.actor
        is_secret = unit and unit.hidden and actor and unit in self._panel.position.enemies_of(actor.name)
        return None if is_secret and isinstance(self._panel.prompt, Moving) else unit

    def _hold(self, unit: BattleTechUnit) -> Drag:
        return Drag()

    def confirm_ghost(self) -> None:
        if move := self._panel.planned_move():
            self._panel.document.do(f"Move {move.unit}", move)

    def turn(self, steps: int) -> bool:
        """With no ghost, it plans a turn on the spot."""
        if (unit := self.preview.unit) and not self.preview.goal and self._is_planning:
            self.focus.update(goal=unit.at, facing=unit.facing, pinned=True)
        return super().turn(steps)

    def _fill_move_menu(self, menu: QMenu, at: Hex) -> None:
        """Everything in it is an edit."""


class _DeployDrag(Drag):
    """The unit faces the pointer, or else the middle of the map."""

    def __init__(self, panel: BattleTechPlayPanel, name: str, at: Hex) -> None:
        self._panel, self._name, self._at = panel, name, at

    def drop(self) -> None:
        bench, (width, height) = self._panel.bench, extent(self._panel.position.map.size)
        pointer, toward = bench.pointer, (width / 2, height / 2)
        if pointer and hex_under(bench, pointer) != self._at:
            toward = pointer.x, pointer.y
        self._panel.document.do(f"Deploy {self._name}", Deploy(self._at, facing_toward(self._at, toward)))

    def click(self, pointer: Pointer) -> None:
        self.drop()
