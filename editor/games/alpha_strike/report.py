"""What the Verdict says about an Alpha Strike scenario, on either map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....scenarios.games.alpha_strike.places import place_in_words, where_of
from ....scenarios.games.alpha_strike.rules.attack import Kind
from ....scenarios.games.alpha_strike.rules.battlefield import Grade, Remark, Route, Sight
from ....scenarios.games.alpha_strike.rules.condition import condition
from ....scenarios.games.alpha_strike.rules.modifiers import Cause
from ....scenarios.games.alpha_strike.rules.refusals import Refusal
from ....scenarios.games.alpha_strike.rules.shots import Shot
from ....scenarios.games.alpha_strike.rules.specials import unplayed
from ....scenarios.games.alpha_strike.unit import Mode
from ....scenarios.model.lengths import Inches, Phrase
from ....scenarios.model.reason import Reason, capital, listed, percent
from ...maps.table.tape import tape_ends
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, title_rows, warning
from .looks import TYPE_NAMES
from .preview import Preview

_LISTED = 12  # enemies
_ADVICE = "Select a unit to see its reach, sight and shots. M measures between any two places."
_RUNS = {Kind.CHARGE: "Show a charge", Kind.FROM_ABOVE: "Show an attack from above"}
_GRADES = {Grade.CLEAR: "clear", Grade.COVER: "partial cover", Grade.BLOCKED: "blocked"}
_REFUSALS: dict[object, str] = {
    Refusal.SIGHT: "no sight",
    Refusal.RANGE: "out of range",
    Refusal.ARC: "out of arc",
    Refusal.NO_DAMAGE: "no damage",
    Refusal.CONTACT: "in contact",
    Refusal.HIDDEN: "hidden",
    Refusal.DESTROYED: "destroyed",
}


def sight_in_words(sight: Sight) -> str:
    if sight.woods:
        return "woods" if sight.sight is Grade.CLEAR else "cover, woods"
    return _GRADES[sight.sight]


def odds_in_words(shot: Shot) -> str:
    """In a few words, for a list."""
    if shot.allowed:
        return f"{shot.to_hit}+ · {shot.expected:.1f} damage" if shot.expected else f"needs {shot.to_hit}"
    return _REFUSALS.get(shot.refusals[0].code, "no attack")


def _attack_in_words(shot: Shot) -> str:
    return f"{shot.kind.caption.lower()}, {shot.to_hit}+" if shot.kind.is_physical else odds_in_words(shot)


def _lit(sight: Sight) -> tuple[Any, ...]:
    return tuple(place for reason in sight.reasons for place in reason.where)


def _modifiers(shot: Shot) -> list[Row]:
    """Woods and cover light what lies along the line."""
    lit = (replace(r, where=_lit(shot.line)) if r.code is Cause.TERRAIN else r for r in shot.modifiers)
    return reason_rows(lit)


def _effects(shot: Shot) -> list[Row]:
    return reason_rows(shot.odds.effects() if shot.odds else (), RowStyle.NOTE)


def _explained(shot: Shot) -> list[Row]:
    if not shot.allowed:
        return reason_rows(shot.refusals, RowStyle.NOTE)
    kill = Row("Destroys it", percent(shot.kill), RowStyle.PART)
    return [*_modifiers(shot), Row("Hits", percent(shot.chance), RowStyle.PART), *_effects(shot), kill]


def _sight_reasons(sight: Sight) -> list[Row]:
    """Their figures are among the modifiers already."""
    return [note(each.text, each.where) for each in sight.reasons or [Reason("Nothing in the way")]]


@dataclass(frozen=True)
class Report:
    preview: Preview
    choose: Callable[..., None]  # changes the focus
    show_run: Callable[[], None]  # puts the ghost in contact with the target
    is_dragging: bool = False  # so all return fire waits too
    is_moving: bool = False  # the pointer is, so the odds of the other enemies wait
    trouble: str = ""  # why an area is not shaded

    def rows(self, orders: Iterable[Row] = ()) -> Iterator[Row]:
        """Each row is worked out as it is taken."""
        preview = self.preview
        yield from self._ruler()
        if preview.unit:
            yield from self._unit(preview.unit)
            if self.trouble:
                yield warning(self.trouble)
            yield from self._move()
            yield from orders
        elif waiting := preview.scenario.find(preview.focus.unit):
            yield Row(waiting.name, style=RowStyle.TITLE)
            yield note(f"It is not on the {preview.scenario.map.NAME}.")
        elif not preview.ruler:
            yield from title_rows(preview.scenario, _ADVICE)
        if tape := preview.focus.tape:
            start, end = tape_ends(preview.scenario, tape, preview.scenario.bodies_of)
            yield heading("Tape")
            yield Row("Edge to edge", Phrase(Inches(start.gap(end))))
        if preview.shot:
            yield from self._shot(preview.shot)
            yield from self._physical()
        yield from self._unplayed()
        if preview.enemies:
            yield from self._return_fire()
            yield from self._targets()

    def _where(self, unit: Any) -> tuple[Any, ...]:
        return where_of(self.preview.scenario, unit)

    def _distance(self, distance: float) -> str:
        return self.preview.field.length(round(distance, 2))

    def _sight(self, text: str, sight: Sight) -> Row:
        value = Phrase(self._distance(sight.distance), f" · {sight_in_words(sight)}")
        return Row(text, value, where=_lit(sight), opens=partial(_sight_reasons, sight))

    def _ruler(self) -> Iterator[Row]:
        if ends := self.preview.ruler:
            label = self.preview.scenario.map.label
            yield Row(f"{label(ends[0].at)} to {label(ends[1].at)}", style=RowStyle.TITLE)
            for one, other in (ends, ends[::-1]):
                sight = self.preview.field.sight(one, other)
                yield replace(self._sight(f"From {one.name}", sight), opens=None)
                yield from _sight_reasons(sight)

    def _unit(self, unit: Any) -> Iterator[Row]:
        card, damage = unit.card, condition(unit, self.preview.scenario.rules).damage
        yield Row(unit.name, style=RowStyle.TITLE, where=self._where(unit))
        facts = [TYPE_NAMES[card.type], f"damage {damage}", f"armour {unit.armour_left}"]
        facts += [f"structure {unit.structure_left}", *[f"heat {unit.heat}"] * bool(unit.heat)]
        yield note(", ".join(facts))
        if fault := self.preview.fault:
            yield Row(fault.text, style=RowStyle.BAD, where=fault.where)

    def _move(self) -> Iterator[Row]:
        """It has two rows wherever the pointer is, so that the rest keep still."""
        preview, route = self.preview, self.preview.route
        if not preview.focus.reach:
            return
        title = "Move" if preview.mode is Mode.GROUND else capital(preview.mode)
        if preview.way and preview.way.cost is not None:
            way = preview.way
            opens = partial(reason_rows, way.reasons)
            yield Row(title, self._spent(way), where=self._where(way.end), opens=opens, key="move")
        elif preview.mode is Mode.STANDSTILL:
            yield Row(title, Phrase("at ", place_in_words(preview.scenario, preview.actor.place)))
        else:
            yield Row(title, "point or drag" if preview.goal is None else "out of reach", RowStyle.PART)
        if refusal := preview.refusal:
            yield Row(refusal.text, style=RowStyle.BAD, where=refusal.where)
            return
        yield Row("Target modifier earned", f"{preview.earned:+}")
        if route and not self.is_moving:
            remarks = (each for each in route.reasons if each.code is Remark.NOT_PLAYED)
            yield from reason_rows(remarks, RowStyle.WARNING)

    def _spent(self, way: Route) -> str:
        preview, cost = self.preview, way.cost or 0
        allowance = preview.allowance(preview.mode)
        if way.allowed and round(cost, 2) > allowance:
            return "a minimum move" if way.end.moved is Mode.MINIMUM else "with the road bonus"
        return Phrase(preview.cost_in_words(cost), " of ", preview.cost_in_words(allowance))

    def _shot(self, shot: Shot) -> Iterator[Row]:
        title = f"{shot.kind.caption}, at" if shot.kind.is_physical else "At"
        yield replace(heading(f"{title} {shot.target.name}"), where=self._where(shot.target))
        yield self._sight("Sight", shot.sight)
        if shot.spotter:
            yield replace(self._sight(f"{shot.spotter.name} spots", shot.line), key="spotter")
        if not shot.allowed:
            yield Row("No shot", style=RowStyle.REFUSED)
            for reason in shot.reasons[: len(shot.reasons) - len(shot.notes)]:
                yield from reason_rows([reason], RowStyle.BAD if reason in shot.refusals else RowStyle.NOTE)
            return
        yield from _modifiers(shot)
        yield Row(f"Needs {shot.to_hit}+", percent(shot.chance), RowStyle.TOTAL)
        text = "Damage, in the rear" if shot.rear else "Damage"
        yield Row(text, f"{round(shot.damage, 2):g}", opens=partial(_effects, shot), key="damage")
        yield Row("Destroys it", percent(shot.kill))
        if most := shot.most_overheat:
            used = shot.attack.overheat
            more = partial(self.choose, overheat=(used + 1) % (most + 1))
            yield Row("Overheat", f"{used} of {most} ↻", choose=more)
        yield Row("Damage to expect", f"{shot.expected:.2f}")

    def _physical(self) -> Iterator[Row]:
        shots, run = self.preview.physical, self.preview.run
        if shots:
            yield heading("Physical attacks")
        for shot in shots:
            yield Row(shot.kind.caption, odds_in_words(shot), opens=partial(_explained, shot))
        if run and all(shot.kind is not run for shot in shots):
            yield Row(_RUNS[run], style=RowStyle.LINK, choose=self.show_run)

    def _unplayed(self) -> Iterator[Row]:
        for unit in filter(None, (self.preview.unit, self.preview.target)):
            if specials := unplayed(unit.card):
                yield warning(f"Not played, of {unit.name}: {listed(specials)}")

    def _return_fire(self) -> Iterator[Row]:
        preview = self.preview
        yield heading("Return fire")
        if preview.target and self.is_dragging:
            yield Row(f"From {preview.target.name}", "…", opens=list, key="return fire")
        elif preview.target:
            yield self._fire_from(preview.reply, "return fire")
        if len(preview.enemies) == 1 and preview.target:
            return
        if self.is_moving:
            yield Row("From all enemies", "…", opens=list)
            return
        shots = [shot for shot in map(preview.shot_from, preview.enemies) if shot.expected]
        shots.sort(key=lambda shot: -shot.expected)
        total = f"{sum(shot.expected for shot in shots):.1f} damage" if shots else "none"
        where = tuple(place for shot in shots for place in self._where(shot.attacker))
        yield Row("From all enemies", total, where=where, opens=lambda: map(self._fire_from, shots))

    def _fire_from(self, shot: Shot, key: str = "") -> Row:
        how = ", indirectly" if shot.spotter else ", in the rear" if shot.allowed and shot.rear else ""
        text, where = f"From {shot.attacker.name}{how}", self._where(shot.attacker)
        return Row(text, _attack_in_words(shot), where=where, opens=partial(_explained, shot), key=key)

    def _targets(self) -> Iterator[Row]:
        preview = self.preview
        if len(preview.enemies) == 1 and preview.target:
            return
        yield heading("Targets")
        for enemy in preview.enemies[:_LISTED]:
            choose = partial(self.choose, target=None if enemy.name == preview.focus.target else enemy.name)
            value = "…" if self.is_moving else _attack_in_words(preview.attack_on(enemy))
            is_chosen = enemy is preview.target
            yield Row(enemy.name, value, where=self._where(enemy), choose=choose, chosen=is_chosen)
