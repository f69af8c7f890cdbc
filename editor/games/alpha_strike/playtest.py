"""A playtest of Alpha Strike, on either map: what is offered and marked."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ....scenarios.games.alpha_strike.places import (
    elevation_in_words,
    facing_in_words,
    place_in_words,
    where_of,
)
from ....scenarios.games.alpha_strike.playtest.attacking import Attacking, Fire
from ....scenarios.games.alpha_strike.playtest.moving import Deploy, Deploying, Move, Moving
from ....scenarios.games.alpha_strike.playtest.referee import AlphaStrikeReferee
from ....scenarios.games.alpha_strike.rules.condition import condition
from ....scenarios.games.alpha_strike.rules.shots import Shot
from ....scenarios.games.alpha_strike.staff import AlphaStrikeStaff
from ....scenarios.games.alpha_strike.unit import Mode
from ....scenarios.model.lengths import Phrase
from ....scenarios.playtest.prompts import Rolling
from ...drawing.overlay import Overlay
from ...drawing.renderer import RegionPainter
from ...playtest.panel import PlayPanel
from ...widgets.rows import Row, RowStyle, heading, note, warning
from .focus import NO_PLAN, plan_of
from .live import LivePreview
from .looks import has_front
from .playtest_attack import PlannedAttack
from .playtest_state import Cards, marks_of, state_of

_VERBS = {Mode.JUMP: "Jump", Mode.SPRINT: "Sprint"}


class AlphaStrikePlayPanel(PlayPanel[Any, Any]):
    HINTS = {
        Deploying: "Press in the marked area, and drag to choose the facing",
        Moving: "Click a place, and again to move there  ·  Q and E turn  ·  1 to 4 choose how it moves",
        Attacking: "Click an enemy to target it  ·  T adds overheat  ·  Enter attacks",
    }

    def __init__(self, live: LivePreview, paint_regions: RegionPainter) -> None:
        super().__init__(live.bench, paint_regions)
        self.live, self._focus, self.cards = live, live.focus, Cards()
        self._attacks: dict[str, PlannedAttack] = {}  # of the selected unit, by target
        self._order_rows: list[Row] = []
        self._deployment: Deploy | None = None  # that is shown, and still to be confirmed
        self._marked = Overlay()
        self._layout.setStretch(1, 6)
        self._layout.addWidget(self.cards, 5)  # in a low window they shrink, and leave the buttons in view
        live.focus.changed.connect(self._declare)

    @property
    def referee(self) -> AlphaStrikeReferee:
        assert isinstance(self.game.referee, AlphaStrikeReferee)
        return self.game.referee

    # Keeping up

    @property
    def _rolled(self) -> Shot | None:
        """The attack whose dice are asked for."""
        return self.referee.shots[-1] if isinstance(self.prompt, Rolling) and self.referee.shots else None

    def follow_game(self) -> None:
        self._marked, self._attacks = marks_of(self.referee, self.prompt), {}
        super().follow_game()
        if isinstance(self.prompt, Deploying):
            self.bench.selection.select(self.prompt.unit)
        elif shot := self._rolled:
            self.bench.selection.select(shot.attacker.name)
            self._focus.update(target=shot.target.name)

    def _prepare(self) -> None:
        prompt, unit = self.prompt, self.actor
        self._attacks, self._order_rows, self._deployment = {}, [], None
        if self.bench.scenario is not self.position:
            self.document.stage()
        moves = isinstance(prompt, Moving) and unit is not None
        self._focus.update(reach=moves, mode=Mode.GROUND, overheat=0, pointed=None, **NO_PLAN)
        if unit and isinstance(prompt, Moving):
            self._order_rows = list(self._follow_order(prompt, unit))
        elif unit and isinstance(prompt, Attacking):
            self._order_rows = list(self._take_aim(prompt, unit))
        self._declare()

    def _declare(self) -> None:
        """So that the Verdict and the line of fire show the very attack that is chosen."""
        attack = self._attack
        declared = attack.shot(self._focus.value.overheat) if attack else self._rolled
        self._focus.update(declared=declared, wounds=tuple(self.referee.wounds.items()))

    def show_again(self) -> None:
        super().show_again()
        unit = self.bench.scenario.find(self.bench.selection.unit)
        self.cards.show_units(self.referee, unit, self.live.preview.target)

    def _actions(self) -> Iterator[Row]:
        prompt, unit = self.prompt, self.actor
        yield from self._order_rows
        if isinstance(prompt, Deploying):
            yield from self._deployments(prompt)
        elif isinstance(prompt, Moving):
            yield from self._moves(prompt, unit) if unit else ()
            yield from self.offer_pass("stand still")
        elif isinstance(prompt, Attacking):
            yield from self._attack_rows(unit) if unit else ()
            yield from self.offer_pass("hold their fire")
            yield from self._target_rows()

    def _state(self, unit: Any) -> str:
        return state_of(self.referee, unit)

    def _where(self, unit: Any) -> tuple[Any, ...]:
        return where_of(self.position, unit)

    def _marks(self) -> Overlay:
        return self._marked

    # Deploying

    def show_deployment(self, prompt: Deploying, action: Deploy | None) -> None:
        """With the live preview of what the unit would see from there."""
        if action and self.bench.selection.unit != prompt.unit:
            self.bench.selection.select(prompt.unit)
        if action != self._deployment:
            self._deployment = action
            shown = action and self.position.with_unit(prompt.unit, prompt.placed(action))
            self.document.draft(shown or self.position)

    def _deployments(self, prompt: Deploying) -> Iterator[Row]:
        if action := self._deployment:
            yield from self.offer(f"Deploy {prompt.unit} here", action, main=True)
        else:
            yield Row("Deploy it for me", "⏎", RowStyle.MAIN, choose=self._deploy_one)
        yield Row("Deploy all for me", style=RowStyle.BUTTON, choose=self._deploy_all)
        yield note(f"{self.HINTS[Deploying]}.")

    def _deploy_one(self) -> None:
        if isinstance(prompt := self.prompt, Deploying):
            self.document.do(f"Deploy {prompt.unit}", next(prompt.options()))

    def _deploy_all(self) -> None:
        while isinstance(self.prompt, Deploying):
            self._deploy_one()

    # Moving

    def _follow_order(self, prompt: Moving, unit: Any) -> Iterator[Row]:
        """Sets the preview to the unit's order, if it has one that is still legal, and says which is so."""
        if (order := self.order_of(unit.name)) is None:
            return
        known: Any = prompt.field.scenario
        move = AlphaStrikeStaff().move(known, unit.with_order(order))
        if move.refusal:
            yield warning(Phrase("Its order is no longer legal. ", move.refusal))
            return
        if move.path:
            self._focus.update(**plan_of(unit, order))
        else:
            self.turn_on_the_spot(move.end.facing)
            self._focus.update(mode=Mode.STANDSTILL, target=order.target or None)
        yield note(Phrase("Its order: ", move.words, "."))

    def turn_on_the_spot(self, facing: Any) -> None:
        """It is shown, and is made when the unit stands still."""
        if unit := self.actor:
            self.document.stage(self.position.with_unit(unit.name, unit.replace(facing=facing)))

    def planned_move(self) -> Move | None:
        prompt, preview = self.prompt, self.live.preview
        if not (isinstance(prompt, Moving) and self.actor and preview.has_ghost):
            return None
        return prompt.move(self.actor.name, preview.mode, preview.goal, preview.actor.facing, preview.height)

    def _moves(self, prompt: Moving, unit: Any) -> Iterator[Row]:
        preview, move = self.live.preview, self.planned_move()
        verb, shown = _VERBS.get(preview.mode, "Move"), self.bench.scenario.unit(unit.name)
        if edge := prompt.withdrawing.get(unit.name):
            yield warning(f"It is crippled, and withdraws to the {edge} edge.")
        is_pinned = preview.focus.pinned and preview.goal is not None  # then Enter must not stand still
        if move:
            yield from self.offer(self._title(verb, move), move, main=True)
        elif is_pinned:
            yield Row(verb, style=RowStyle.BARRED)
            yield note(Phrase(preview.refusal.text, ".") if preview.refusal else "That is out of reach.")
        elif preview.mode is not Mode.STANDSTILL:
            yield Row(verb, "click a place in reach", RowStyle.BARRED)
        text = "Stand still" if shown.facing == unit.facing else f"Turn to face {facing_in_words(shown)}"
        yield from self.offer(text, prompt.move(unit.name, facing=shown.facing), main=not (move or is_pinned))
        if condition(unit, self.position.rules).flies:
            is_up = prompt.field.is_airborne(unit)
            fly = partial(self._end_at, 0 if is_up else 1, unit.place)
            yield Row("Land" if is_up else "Take off", style=RowStyle.BUTTON, choose=fly)
            yield note("PgUp and PgDown choose the height at which it ends.")
        if target := preview.target:
            yield from self._toward(prompt, shown, target)

    def _title(self, verb: str, move: Move) -> str:
        lands = move.end_elevation == 0
        height = ", and land" if lands else elevation_in_words(self.position, move.end_elevation)
        return self.bench.length_unit.show(
            Phrase(f"{verb} to ", place_in_words(self.position, move.to), height)
        )

    def _end_at(self, height: int, here: Any) -> None:
        """At the pinned ghost, or else where the unit is."""
        focus = self._focus.value
        mode = Mode.SPRINT if focus.mode is Mode.SPRINT else Mode.GROUND
        self._focus.update(height=height, mode=mode, goal=focus.goal if focus.pinned else here, pinned=True)

    def _toward(self, prompt: Moving, unit: Any, target: Any) -> Iterator[Row]:
        field, mode = prompt.field, self.live.preview.mode
        if has_front(unit.card) and not field.is_in_arc(unit, target):
            turn = prompt.move(unit.name, facing=field.facing(unit, target.place).facing)
            yield from self.offer(f"Turn to face {target.name}", turn)
        allowance = condition(unit, field.rules).allowance(mode) if mode in (Mode.GROUND, Mode.JUMP) else 0
        if not field.touches(unit, target) and field.distance(unit, target) * field.inches <= allowance:
            show = partial(self._show_contact, prompt, unit.name, target.name, mode)
            yield Row(f"Into contact with {target.name}", style=RowStyle.BUTTON, choose=show)
            if self.live.preview.run and self.referee.has_yet_to_move(target.name):
                yield note(f"{target.name} has yet to move, so it cannot be charged or jumped on.")

    def _show_contact(self, prompt: Moving, name: str, target: str, mode: Mode) -> None:
        if move := prompt.into_contact(name, target, mode):
            self._focus.update(
                goal=move.to, facing=None, height=None, pinned=True, target=target, pointed=None
            )
        else:
            self.bench.say(f"No move of {name} ends in contact with {target}.")

    # Attacking

    def _take_aim(self, prompt: Attacking, unit: Any) -> Iterator[Row]:
        """At the target of its order if it can be attacked, or else at the one that promises most."""
        plans = (PlannedAttack(prompt, unit.name, enemy.name) for enemy in prompt.targets(unit.name))
        best, *_ = ranked = sorted(plans, key=lambda plan: plan.appeal, reverse=True)
        self._attacks = {plan.target: plan for plan in ranked}
        if (order := self.order_of(unit.name)) and order.target:
            if (ordered := self._attacks.get(order.target)) and ordered.choices:
                best = ordered
                yield note(f"Its order is to fire at {order.target}.")
            else:
                yield warning(f"Its order is to fire at {order.target}, which it no longer can.")
        self._focus.update(target=best.target)

    @property
    def _attack(self) -> PlannedAttack | None:
        target = self.live.preview.target
        attack = target and self._attacks.get(target.name)
        return attack if attack and attack.name == self.bench.selection.unit else None

    def _change_attack(self, attack: PlannedAttack, **changes: Any) -> None:
        attack.change(**changes)
        self._declare()
        self.show_again()

    def _attack_rows(self, unit: Any) -> Iterator[Row]:
        attack, target, overheat = self._attack, self.live.preview.target, self._focus.value.overheat
        if attack and attack.choices:
            yield from attack.rows(overheat, partial(self._change_attack, attack), self._focus.update)
            yield from attack.heat_rows(overheat, self.referee)
            yield from self.offer(attack.title, attack.action(overheat), main=True)
        elif target:
            yield from self.offer(f"Fire at {target.name}", Fire(unit.name, target.name))
        yield from self.offer("Hold fire", Fire(unit.name))

    def _target_rows(self) -> Iterator[Row]:
        attacks = [each for each in self._attacks.values() if each.choices]
        if all(each is self._attack for each in attacks):
            return
        yield heading("Targets")
        for attack in attacks:
            aim, where = partial(self._focus.update, target=attack.target), self._where(attack.enemy)
            yield Row(
                attack.target,
                attack.odds(self._focus.value.overheat),
                where=where,
                choose=aim,
                chosen=attack is self._attack,
            )
