"""What the Verdict panel says about a table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ....geometry.table.shapes import Body
from ....scenarios.games.warpath.rules.battlefield import Base
from ....scenarios.games.warpath.rules.blast import Blast, Losses
from ....scenarios.games.warpath.rules.dice import needed
from ....scenarios.games.warpath.rules.shooting import Attack, Refusal, Volley
from ....scenarios.games.warpath.scenario import speed_of
from ....scenarios.games.warpath.unit import Keyword, Token, WarpathUnit, WarpathWeapon
from ....scenarios.games.warpath.unplayed import not_played_in_brief
from ....scenarios.model.lengths import Inches, Phrase
from ....scenarios.model.reason import Reason, capital, counted, percent
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, title_rows
from .assault_rows import odds_rows
from .preview import LISTED, Preview
from .working import WORKING


def _bodies(bases: Iterable[Base]) -> tuple[Body, ...]:
    return tuple(base.body for base in bases)


def _not_played(unit: WarpathUnit, weapons: Iterable[WarpathWeapon] = ()) -> list[Row]:
    return reason_rows(not_played_in_brief(unit, weapons), RowStyle.WARNING)


def _resilience(damage: float, stripped: float) -> Iterator[Row]:
    """What an attack does to a resilient unit, which may well lose no base."""
    yield Row("Tokens stripped", f"{stripped:.2f}")
    yield Row(f"Damage {damage:.2f}", style=RowStyle.TOTAL)


def _outcome(attack: Attack) -> str:
    """In a word or two. Without a shot, it is the refusal of the gun that reaches furthest."""
    if not attack.allowed:
        return str(max(attack.volleys, key=lambda volley: volley.weapon.range).refusal)
    if attack.target.has(Keyword.RESILIENCE):
        return f"{attack.damage:.1f} damage"
    return f"removes {attack.mean:.1f}"


@dataclass(frozen=True)
class WarpathReport:
    _preview: Preview
    _update_focus: Callable[..., None]
    _aim: Callable[[int], None]  # a weapon's template
    _change_unit: Callable[[str, WarpathUnit], None]

    def rows(self, orders: Iterable[Row] = ()) -> Iterator[Row]:
        preview, unit = self._preview, self._preview.unit
        if unit:
            yield from self._unit(unit)
            yield from orders
        elif waiting := preview.scenario.find(preview.focus.unit):
            yield Row(waiting.name, style=RowStyle.TITLE)
            yield note(
                f"{capital(waiting.type)}, {counted(waiting.base_count, 'base')}, {waiting.points_in_words}"
            )
            yield note("It is not on the table, so it has no reach, sight or odds.")
            yield from _not_played(waiting, waiting.weapons)
        else:
            yield from title_rows(preview.scenario, "Select a unit to see its reach, sight and odds.")
        if ends := preview.tape:
            yield heading("Tape")
            yield Row("Edge to edge", Phrase(Inches(ends[0].gap(ends[1]))))
        if not preview.is_finished:
            yield WORKING
        elif unit:
            yield from self._blast(preview.blast) if preview.blast else ()
            yield from self._shooting(unit)

    def _unit(self, unit: WarpathUnit) -> Iterator[Row]:
        preview, march = self._preview, self._preview.march
        advance, sprint = map(Inches, speed_of(unit, preview.scenario.rules))
        base, count = preview.focus.base, len(unit.bases)
        bases = counted(count, "base") if base is None else f"base {base + 1} of {count}"
        building = next((eye.building for eye in preview.eyes if eye.building), None)
        yield Row(unit.name, style=RowStyle.TITLE, where=_bodies(preview.eyes))
        inside = f", in the {building.piece.title}" if building else ""
        yield note(Phrase(f"{capital(unit.type)}, {bases}, ", advance, " / ", sprint, inside))
        yield from _not_played(unit, unit.weapons)
        tokens = [*Token, None]
        following = tokens[(tokens.index(unit.token) + 1) % len(tokens)]
        give = partial(self._change_unit, "Token for", unit.replace(token=following))
        yield Row("Token, pinned" if unit.pinned else "Token", f"{unit.token or 'none'} ↻", choose=give)
        # The row stays when there is no move, so that the rest do not jump as the pointer crosses the table.
        if march:
            length = "" if march.length is None else Phrase(Inches(march.length), "  ")
            yield Row("Move", Phrase(length, " or ".join(march.tokens) or "out of reach"))
            yield from reason_rows(march.worst.reasons, RowStyle.NOTE if march.tokens else RowStyle.WARNING)
        elif preview.focus.reach and preview.is_finished:
            yield Row("Move", "point or drag", RowStyle.PART)
        for fault in preview.faults:
            yield Row(Phrase("It ", fault.text), style=RowStyle.BAD, where=fault.where)

    def _shooting(self, unit: WarpathUnit) -> Iterator[Row]:
        """A unit that sprints cannot shoot, so its assault comes first."""
        parts = self._fire(unit), self._assault()
        for part in reversed(parts) if unit.token is Token.SPRINT else parts:
            yield from part
        yield from self._targets()

    def _fire(self, unit: WarpathUnit) -> Iterator[Row]:
        preview = self._preview
        for number, attack in enumerate(preview.attacks):
            if preview.blast and not attack.volleys:
                continue
            verdict = attack.sights.verdict
            yield heading(f"{'And at' if number else 'At'} {attack.target.name}")
            if number or not preview.assault:  # which names its target's itself
                yield from _not_played(attack.target)
            plainly = "Most of its bases are in cover or unseen" if attack.cover else "Nothing in the way"
            why = partial(reason_rows, verdict.reasons or [Reason(plainly)])
            where = tuple(shape for reason in verdict.reasons for shape in reason.where)
            sight = Phrase(Inches(verdict.distance), f"  {attack.sight}")
            yield Row("Sight", sight, where=where, opens=why, key=f"sight {number}")
            yield from self._attack(attack, "Removes", str(number))
        for number, weapon in enumerate(unit.weapons):
            if weapon.has(Keyword.BLAST) and not (preview.blast and preview.blast.weapon is weapon):
                yield Row(weapon.name, "aim its template", choose=partial(self._aim, number))

    def _attack(self, attack: Attack, verb: str, key: str) -> Iterator[Row]:
        for number, volley in enumerate(attack.volleys):
            if len(attack.volleys) == 1:
                yield from self._volley(volley, attack)
                continue
            rolls = f"{counted(volley.dice, 'die', 'dice')}, {needed(volley.rolls.hit)}, {needed(volley.rolls.damage)}"
            style = RowStyle.PART if volley.refusal else RowStyle.PLAIN
            where, opens = _bodies(volley.firing), partial(self._volley, volley, attack)
            yield Row(volley.weapon.name, volley.refusal or rolls, style, where, opens, f"{key} {number}")
        if not attack.allowed:
            return
        removes = Row(f"{verb} {attack.mean:.2f}", f"pins {attack.pin:.0%}", RowStyle.TOTAL)
        if attack.target.has(Keyword.RESILIENCE):
            yield from _resilience(attack.damage, attack.stripped)
            yield Row("Damage", chart=attack.damage_chances.tolist())
            yield replace(removes, style=RowStyle.PLAIN)
        else:
            yield removes
            yield Row("Bases removed", chart=attack.removed)

    def _volley(self, volley: Volley, attack: Attack) -> Iterator[Row]:
        if volley.refusal:
            yield Row(f"{volley.weapon.name}: {volley.refusal}", style=RowStyle.BAD)
            yield from reason_rows(volley.why, RowStyle.NOTE)
            return
        dice = f"{len(volley.firing)} x {volley.weapon.dice} = {counted(volley.dice, 'die', 'dice')}"
        yield Row(volley.weapon.name, dice, where=_bodies(volley.firing))
        hits = "Hits on, in cover" if volley.cover else "Hits on"
        yield Row(hits, needed(volley.rolls.hit), opens=partial(reason_rows, volley.to_hit), key="hit")
        yield Row("Damages on", needed(volley.rolls.damage), opens=partial(reason_rows, volley.to_damage))
        if volley.rolls.save:
            yield Row("Saved on", needed(volley.rolls.save))
        if tokens := attack.target.has(Keyword.RESILIENCE):
            yield Row("Resilience tokens", str(tokens))
        removable = f"{len(volley.removable)} of {len(attack.target.bases)}"
        yield Row("Can be removed", removable, where=_bodies(volley.removable))

    def _assault(self) -> Iterator[Row]:
        assault = self._preview.assault
        if assault is None:
            return
        yield heading(f"Assault on {assault.target.name}")
        if assault.target.hidden:
            yield Row("No assault: hidden", style=RowStyle.BAD)
        elif not assault.is_joined:
            yield Row("A sprint reaches it", "yes" if assault.reaches else "no")
        yield from reason_rows(assault.reasons, RowStyle.NOTE)
        # The odds wait for a drag to rest, unless the drag leaves them as they were.
        if self._preview.rough and not assault.has_kept_odds:
            yield WORKING
        else:
            yield from odds_rows(assault)
        yield from _not_played(assault.target, assault.target.weapons)
        if reaction := assault.reaction:
            yield heading("Its overwatch fire, first")
            yield from self._attack(reaction, "It removes", "reaction")
            if not reaction.volleys:
                yield note("None of its weapons can react")

    def _targets(self) -> Iterator[Row]:
        preview = self._preview
        if preview.unit is None or len(preview.enemies) < 2:
            return
        lists = {"target": "Targets of its guns" if preview.blast else "Targets"}
        if preview.splitting:
            lists["second"] = f"Second target, for {', '.join(weapon.name for weapon in preview.splitting)}"
        for key, title in lists.items():
            yield heading(title)
            chosen = preview.focus.second if key == "second" else preview.target and preview.target.name
            for enemy in preview.enemies[:LISTED]:
                is_kept = enemy.name == getattr(preview.focus, key)
                choose = partial(self._update_focus, **{key: None if is_kept else enemy.name})
                gap, where = Phrase(Inches(preview.gaps[enemy.name])), _bodies(preview.field.bases(enemy))
                if enemy.hidden:
                    gap = Phrase("hidden  ", gap)
                elif key == "target" and preview.guns and (attack := preview.attack_on(enemy)):
                    gap = Phrase(f"{_outcome(attack)} · ", gap)
                yield Row(enemy.name, gap, where=where, choose=choose, chosen=enemy.name == chosen)

    def _blast(self, blast: Blast) -> Iterator[Row]:
        yield heading(f"{blast.weapon.name}, {blast.fire}")
        yield Row("To the aim point", Phrase(Inches(blast.distance)))
        if blast.refusal:
            yield Row(capital(blast.refusal), style=RowStyle.REFUSED)
            yield from reason_rows(blast.why, RowStyle.NOTE)
            if blast.refusal is Refusal.NEEDS_OVERWATCH and not blast.unit.pinned:
                give = partial(self._change_unit, "Token for", blast.unit.replace(token=Token.OVERWATCH))
                yield Row("Give it the overwatch token", style=RowStyle.LINK, choose=give)
            return
        faces = [
            Row(Phrase("Scatters ", Inches(face)), f"{chance:.0%}", RowStyle.PART)
            for face, chance in blast.scatter.items()
            if face
        ]
        opens = (lambda: faces) if faces else None
        yield Row("Lands on target", f"{blast.scatter.get(0, 0):.0%}", opens=opens)
        risk = percent(blast.friendly_fire)
        yield Row("Hits own bases", risk, RowStyle.BAD if blast.friendly_fire else RowStyle.PLAIN)
        if len(blast.losses) > 1:
            enemies = sum(each.removed for each in blast.losses if not each.friendly)
            yield Row("Enemy bases removed, in all", f"{enemies:.2f}", RowStyle.VERDICT)
        yield from reason_rows(blast.workings[::2], RowStyle.NOTE)
        for number, losses in enumerate(blast.losses):
            yield from self._losses(losses, charted=number < 2)

    def _losses(self, losses: Losses, charted: bool) -> Iterator[Row]:
        yield heading(f"{losses.unit.name}, a friend" if losses.friendly else losses.unit.name)
        yield from _not_played(losses.unit)
        where = _bodies(self._preview.field.bases(losses.unit))
        yield Row("Under the template", f"{losses.covered} of {len(losses.unit.bases)}", where=where)
        error = f" ±{losses.error:.2f}" if losses.error >= 0.005 else ""
        yield Row("Covered, on average", f"{losses.expected_covered:.2f}{error}", where=where)
        rolls = f"{needed(losses.rolls.hit)}, {needed(losses.rolls.damage)}"
        yield Row("Rolls", rolls, opens=partial(reason_rows, losses.reasons), key=losses.unit.name)
        if losses.unit.has(Keyword.RESILIENCE):
            yield from _resilience(losses.damage, losses.stripped)
            charted = False
        style = RowStyle.TOTAL if charted else RowStyle.PLAIN
        yield Row(f"Removes {losses.removed:.2f}", f"pins {losses.pin:.0%}", style)
        if charted:
            yield Row("Bases removed", chart=losses.chances.tolist())
