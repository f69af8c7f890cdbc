"""A playtest of Warpath: what is offered and marked, and what the mouse does."""

from collections.abc import Iterator, Sequence
from functools import partial

import shapely
from PySide6.QtWidgets import QMenu

from ....geometry.table.shapes import Shape, tidy, union
from ....scenarios.analysis.orders import JudgedOrder
from ....scenarios.games.warpath.playtest.deploying import Deploying
from ....scenarios.games.warpath.playtest.prompts import (
    Assigning,
    Charge,
    Fight,
    Give,
    Gun,
    March,
    Marching,
    Remove,
    Removing,
    Shell,
    Shoot,
    Shooting,
)
from ....scenarios.games.warpath.playtest.referee import WarpathReferee
from ....scenarios.games.warpath.rules.assault import Assault
from ....scenarios.games.warpath.rules.battlefield import battlefield, footprint
from ....scenarios.games.warpath.rules.blast import blast_at
from ....scenarios.games.warpath.rules.shooting import Attack
from ....scenarios.games.warpath.scenario import WarpathScenario, bodies_of
from ....scenarios.games.warpath.staff import WarpathStaff, wanted
from ....scenarios.games.warpath.unit import Keyword, Token, WarpathOrder, WarpathUnit, WarpathWeapon
from ....scenarios.model.lengths import Phrase
from ....scenarios.model.reason import counted
from ....scenarios.playtest.prompts import Acting, Pass, Prompt
from ....scenarios.registry import judged_orders
from ...drawing.canvas import Canvas
from ...drawing.overlay import Overlay, Shade, Tag, Trail
from ...forces.units import AskUnit
from ...maps.table.overlays import scene_point
from ...maps.table.renderer import TableRenderer
from ...maps.table.tools.table_tool import spot_of
from ...playtest.panel import CAN_ACT, PlayPanel
from ...widgets.rows import Row, RowStyle, note, warning
from ...workbench.select_tool import SelectTool, ToolDrag
from ...workbench.view import Pointer
from ...workbench.workbench import Drag
from .assault_rows import brief_rows
from .blast_tool import BlastTool
from .live import LivePreview, base_under
from .overlays import SCATTER
from .play_deploying import Deployer
from .preview import NO_PLAN
from .units import UnitDrag, WarpathUnitHandler
from .working import WORKING

_ELIGIBLE, _CASUALTY = Shade("", edge="#ff2d55"), Shade("", "#d01b1f27", edge="#ff2d55")
_LANDED, _LOST = Shade("", "#60ff8c1a", edge="#b45200"), Shade("", "#301b1f27", edge="#5b6575")


class WarpathPlayPanel(PlayPanel[WarpathScenario, WarpathUnit]):
    HINTS = {
        Deploying: "Click to put the unit down  ·  Drag, Q and E or Shift + wheel turn it  ·  Enter finds it a place",
        Assigning: "Click a token in the list to change it  ·  Enter gives them",
        Marching: "Drag the unit, or Shift-drag one base  ·  Q and E turn  ·  Enter confirms  ·  Esc takes it back",
        Shooting: "Click an enemy to target it, Shift-click a second  ·  Drag a template  ·  Enter fires",
        Removing: "Click a base to remove it in place of another  ·  Enter confirms",
    }

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench, TableRenderer.paint_regions)
        self.live, self._focus = live, live.focus
        self._picked: tuple[Prompt | None, tuple[int, ...]] = None, ()
        self._shells: dict[int, tuple[Shell, str]] = {}  # by weapon: where it is aimed, and any refusal
        self._aim_rows: list[Row] = []
        self.deployer = Deployer(self)
        self._odds: dict[Charge | Fight, list[Row]] = {}

    def _prepare(self) -> None:
        prompt, unit, self._shells = self.prompt, self.actor, {}
        self._odds.clear()
        if self.document.committed is not self.position:
            self.document.stage()
        if isinstance(prompt, Removing):
            self.bench.selection.select(None)
        elif isinstance(prompt, Deploying):
            self.deployer.prepare(prompt)
        self._focus.update(reach=isinstance(prompt, Assigning | Marching), fire=None, pointed=None, **NO_PLAN)
        if unit and isinstance(prompt, Shooting):
            self._take_aim(unit)
        self._aim_rows = list(self._ordered_aim(unit)) if unit and isinstance(prompt, Shooting) else []

    def _ordered_aim(self, unit: WarpathUnit) -> Iterator[Row]:
        order: WarpathOrder | None = self.order_of(unit.name)
        if order and order.target and not order.assault:
            ordered, target = f"Its order is to fire at {order.target}", self.position.find(order.target)
            is_seen = target and not target.hidden and target in self.position.enemies_of(unit.name)
            shots = WarpathStaff().shots(self.position, unit.with_order(order)) if is_seen else None
            if shots and shots.is_possible:
                yield note(f"{ordered}.")
            else:
                yield warning(
                    f"{ordered}, which it no longer can: {shots.odds if shots else 'it is not in view'}."
                )

    def _orders(self, prompt: Assigning) -> list[JudgedOrder]:
        judged = judged_orders(self.game.setup)[prompt.side or 0]
        return [each for each in judged if each.unit.name in prompt.units and self.order_of(each.unit.name)]

    def _ordered_tokens(self, prompt: Assigning) -> list[Give]:
        """Those that the side's orders need, and that are still to be given."""
        legal = (each.move.end for each in self._orders(prompt) if not each.move.refusal)
        gives = (Give(unit.name, unit.token) for unit in legal)
        return [give for give in gives if give.token is not self.position.unit(give.unit).token]

    def _give_all(self, gives: Sequence[Give]) -> None:
        for give in gives:
            self.document.do(f"Token for {give.unit}", give)

    def _ordered_move(self, unit: WarpathUnit) -> March | Charge | None:
        order: WarpathOrder | None = self.order_of(unit.name)
        if order is None or not order.moves:
            return None
        if order.assault:
            return Charge(unit.name, order.target)
        return March(unit.name, wanted(self.position, unit, order).bases)

    def _take_aim(self, unit: WarpathUnit) -> None:
        """At the present target if any weapon can fire at it, or else at the nearest that one can."""
        if (order := self.order_of(unit.name)) and order.target:
            self._focus.update(target=order.target)
        preview = self.live.preview
        for enemy in sorted(preview.enemies, key=lambda enemy: enemy is not preview.target):
            if (
                self._aim_template(unit, unit.weapons, enemy)
                or Attack(preview.sights(enemy), preview.guns).allowed
            ):
                if enemy is not preview.target:
                    self._focus.update(target=enemy.name)
                break
        # A template that may split its fire can take an enemy that the guns cannot.
        for enemy in preview.enemies:
            if self._focus.value.aim is None:
                self._aim_template(unit, preview.splitting, enemy)

    def _aim_template(self, unit: WarpathUnit, weapons: Sequence[WarpathWeapon], enemy: WarpathUnit) -> bool:
        """Aims the first of some weapons that has a template and can fire it at an enemy, if any can."""
        field = battlefield(self.position)
        for weapon in weapons:
            if weapon.has(Keyword.BLAST) and (blast := blast_at(field, unit, weapon, enemy, 200)).allowed:
                self._focus.update(weapon=unit.weapons.index(weapon), aim=tidy(blast.aim))
                return True
        return False

    @property
    def _casualties(self) -> tuple[int, ...]:
        (asked, picked), prompt = self._picked, self.prompt
        return picked if asked is prompt else prompt.usual if isinstance(prompt, Removing) else ()

    def mark_casualty(self, unit: str, base: int) -> None:
        if isinstance(prompt := self.prompt, Removing) and base not in self._casualties:
            if unit == prompt.unit and base in prompt.eligible:
                self._picked = prompt, (*self._casualties[1:], base)
            else:
                self.bench.say("Only the marked bases can be removed.")

    def _actions(self) -> Iterator[Row]:
        prompt, unit = self.prompt, self.actor
        if isinstance(prompt, Deploying):
            yield from self.deployer.rows(prompt)
        elif isinstance(prompt, Assigning):
            yield from self._tokens(prompt)
        elif isinstance(prompt, Marching):
            yield from self._moves(unit) if unit else ()
            yield from self.offer_pass("stay")
        elif isinstance(prompt, Shooting):
            yield from self._shots(unit) if unit else ()
            yield from self.offer_pass("hold their fire")
        elif isinstance(prompt, Removing):
            yield from self.offer("Remove the dark bases", Remove(self._casualties), main=True)
            yield note("Click a ringed base to remove it in place of another.")

    def _tokens(self, prompt: Assigning) -> Iterator[Row]:
        for unit in map(self.position.unit, prompt.units):
            give = Give(unit.name, _following(unit.token))
            if self.refusal(give):
                yield Row(unit.name, f"pinned: {unit.token}", RowStyle.PART, self._where(unit))
            else:
                change = partial(self.document.do, f"Token for {unit.name}", give)
                yield Row(unit.name, f"{unit.token} ↻", where=self._where(unit), choose=change)
        ordered = self._ordered_tokens(prompt)
        for each in self._orders(prompt):
            if each.move.refusal:
                yield warning(
                    Phrase(f"The order of {each.unit.name} is no longer legal. ", each.move.refusal)
                )
        if gives := [give for give in ordered if not self.refusal(give)]:
            yield Row(
                "Take the tokens of the orders", "⏎", RowStyle.MAIN, choose=partial(self._give_all, gives)
            )
        yield from self.offer("Give these tokens", Pass(), main=not gives)

    def _moves(self, unit: WarpathUnit) -> Iterator[Row]:
        bases, target = self.document.committed.unit(unit.name).bases, self.live.shown.target
        staged = bases != unit.bases
        lack, ordered = "" if staged else "Drag the unit first.", self._ordered_move(unit)
        if ordered and (refusal := self.refusal(ordered)):
            yield warning(Phrase("Its order is no longer legal. ", refusal))
            ordered = None
        elif ordered:
            text = (
                f"Assault {ordered.target}" if isinstance(ordered, Charge) else f"{unit.token}".capitalize()
            )
            yield from self.offer(f"{text} as ordered", ordered, main=not staged)
            yield from self._odds_of(ordered) if isinstance(ordered, Charge) else ()
        yield from self.offer(f"Confirm the {unit.token}", March(unit.name, bases), True, lack)
        if target and (charge := Charge(unit.name, target.name)) != ordered:
            yield from self.offer(f"Assault {target.name}", charge)
            yield from self._odds_of(charge)
        yield from self.offer("Stay", March(unit.name), main=not (staged or ordered))

    def _odds_of(self, action: Charge | Fight) -> list[Row]:
        """Kept, since the rows are made afresh whenever the pointer moves."""
        if action not in self._odds:
            units = map(self.position.unit, (action.unit, action.target))
            is_legal = not self.refusal(action)
            self._odds[action] = (
                list(brief_rows(Assault(battlefield(self.position), *units))) if is_legal else []
            )
        return self._odds[action]

    def _shots(self, unit: WarpathUnit) -> Iterator[Row]:
        preview = self.live.shown
        if touching := battlefield(self.position).in_contact(unit):
            for number, enemy in enumerate(touching):
                fight = Fight(unit.name, enemy.name)
                yield from self.offer(f"Fight {enemy.name}", fight, main=number == 0)
                yield from self._odds_of(fight)
            return
        yield from self._aim_rows
        if not preview.is_finished:
            yield WORKING
            return
        if preview.focus.aim is None:
            self._shells = {}
        if blast := preview.blast:
            number = next(n for n, weapon in enumerate(unit.weapons) if weapon is blast.weapon)
            shell = Shell(number, tidy(blast.aim), blast.fire, preview.focus.placed)
            self._shells[number] = shell, blast.refusal or ""
        volleys = {id(each.weapon): (each, attack) for attack in preview.attacks for each in attack.volleys}
        guns, shells = [], []
        for number, weapon in enumerate(unit.weapons):
            if number in self._shells:
                shell, refusal = self._shells[number]
                yield self.weapon_row(number, weapon.name, shell.fire, refusal)
                if not refusal and number not in self.held:
                    shells.append(shell)
            elif weapon.has(Keyword.BLAST):
                aim = partial(self.live.aim_wanted.emit, number)
                yield Row(f"☐  {weapon.name}", "aim it", choose=aim)
            elif id(weapon) in volleys:
                volley, attack = volleys[id(weapon)]
                target, dice = attack.target.name, counted(volley.dice, "die", "dice")
                yield self.weapon_row(number, f"{weapon.name} at {target}", dice, volley.refusal)
                if not volley.refusal and number not in self.held:
                    guns.append(Gun(number, target))
        lack = "" if guns or shells else "Tick a weapon that can fire, or click another target."
        yield from self.offer("Fire", Shoot(unit.name, tuple(guns), tuple(shells)), True, lack)
        yield from self.offer("Hold fire", Shoot(unit.name), main=bool(lack))

    def _state(self, unit: WarpathUnit) -> str:
        return ", ".join(filter(None, (str(len(unit.bases)), unit.token, "pinned" if unit.pinned else "")))

    def _where(self, unit: WarpathUnit) -> tuple[Shape, ...]:
        return (footprint(bodies_of(unit, self.position.rules)),)

    def _paint(self, canvas: Canvas) -> None:
        super()._paint(canvas)
        if isinstance(self.prompt, Deploying) and isinstance(self.bench.tool, SelectTool):
            self.deployer.paint(canvas)

    def _marks(self) -> Overlay:
        if isinstance(self.prompt, Deploying):
            return self.deployer.marks(self.prompt)
        prompt, referee, shades, trails, tags = self.prompt, self.game.referee, [], [], []
        assert isinstance(referee, WarpathReferee)
        for aim, radius, centres, lost in referee.landings:
            for at, gone in zip(centres, lost, strict=True):
                shades.append((_LOST if gone else _LANDED, shapely.Point(at).buffer(radius)))
            if aim != centres[0]:
                start, end = scene_point(aim), scene_point(centres[0])
                trails.append(Trail([start, end], SCATTER.edge or "", True, [start]))
            rim = scene_point((centres[0][0], centres[0][1] + radius))
            tags.append(Tag(rim, "landed here", "#b45200", beside=True))
        if isinstance(prompt, Removing):
            bodies = bodies_of(self.position.unit(prompt.unit), self.position.rules)
            for shade, numbers in ((_ELIGIBLE, prompt.eligible), (_CASUALTY, self._casualties)):
                shades.append((shade, union(bodies[number].grown(0.08) for number in numbers)))
        elif isinstance(prompt, Acting):
            others = (self.position.unit(name) for name in prompt.units if name != self.bench.selection.unit)
            shades += [(CAN_ACT, self._where(unit)[0].buffer(0.3, quad_segs=4)) for unit in others]
        unit = self.actor if isinstance(prompt, Marching) else None
        if unit and isinstance(march := self._ordered_move(unit), March):
            ghost = self._where(unit.replace(bases=march.bases))[0]
            shades.append((Shade("", "#b0ffffff", edge=self.position.colour_of(unit.name)), ghost))
        return Overlay(shades=shades, trails=trails, tags=() if isinstance(prompt, Removing) else tags)


def _following(token: Token | None) -> Token:
    tokens = list(Token)
    return tokens[(tokens.index(token) + 1) % len(tokens)] if token else tokens[0]


class _DeployDrag(ToolDrag):
    def click(self, pointer: Pointer) -> None:
        self.drop()


class WarpathPlayHandler(WarpathUnitHandler):
    """A drag moves a unit that may move, or its template."""

    def __init__(self, panel: WarpathPlayPanel, ask: AskUnit[WarpathScenario, WarpathUnit]) -> None:
        super().__init__(panel.live, ask)
        self._panel, self._templates = panel, BlastTool(panel.live)

    @property
    def _is_deploying(self) -> bool:
        return isinstance(self._panel.prompt, Deploying) and self._panel.actor is not None

    def turn(self, steps: int) -> bool:
        return self._panel.deployer.turn(steps) if self._is_deploying else super().turn(steps)

    def hover(self, pointer: Pointer | None) -> None:
        """A target that was clicked stays, so that Enter never fires at whatever the pointer happens to be on."""
        if self._is_deploying:
            self._panel.deployer.hover(pointer)
            self.bench.view.viewport().update()
            return
        panel = self._panel
        planning = isinstance(panel.prompt, Assigning | Marching) and self.bench.scenario is panel.position
        if planning and not self.focus.value.target:
            super().hover(pointer)
        else:
            free = planning and not self.unit_under(pointer)
            self.focus.update(pointed=None, goal=tidy(spot_of(pointer)) if pointer and free else None)

    def grab(self, pointer: Pointer) -> Drag:
        if self._is_deploying:
            return _DeployDrag(self._panel.deployer, pointer)
        panel, base, blast = self._panel, base_under(self.bench, pointer), self.shown.blast
        held = blast and any(abs(spot_of(pointer) - complex(*at)) <= blast.radius for at in blast.templates)
        if isinstance(panel.prompt, Shooting) and panel.actor and blast and (held or base is None):
            return ToolDrag(self._templates, pointer)
        if base is None or base.unit is None:
            return Drag()
        if isinstance(panel.prompt, Removing):
            panel.mark_casualty(base.unit.name, base.number)
        elif panel.actor and base.unit in self.shown.enemies and not isinstance(panel.prompt, Assigning):
            self.focus.update(**{"second" if pointer.shift else "target": base.unit.name})
        else:
            self.bench.selection.select(base.unit.name, base.number if pointer.shift else None)
            if isinstance(panel.prompt, Marching) and panel.actor:
                return UnitDrag(self, pointer, base, pointer.shift)
        return Drag()

    def end_drag(self, name: str) -> None:
        self._panel.document.stage(self.document.scenario)

    def escape(self) -> bool:
        if self.document.committed is self._panel.position:
            return super().escape()
        self._panel.document.stage()
        return True

    def aim(self, weapon: int) -> None:
        if target := self.preview.target:
            self.focus.update(weapon=weapon, aim=target.bases[0][:2], fire=None, placed=())

    def change_unit(self, text: str, unit: WarpathUnit) -> None:
        """A new token is given, and a nudge or a turn is a move that is still to be confirmed."""
        panel, now = self._panel, self.bench.scenario.unit(unit.name)
        if unit.token is not now.token:
            panel.document.do(f"{text} {unit.name}", Give(unit.name, unit.token or _following(now.token)))
        elif isinstance(panel.prompt, Marching) and panel.actor:
            panel.document.stage(self.bench.scenario.with_unit(unit.name, unit))
            self.focus.update(marching=True, goal=None)
        else:
            self.bench.say(panel.prompt.refusal(March(unit.name)))

    def make_move(self, unit: WarpathUnit) -> None:
        self._panel.document.do(f"Move {unit.name}", March(unit.name, unit.bases))

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        """Everything in the usual one is an edit."""
        return False
