"""Rolls out shots, blasts and assaults, and takes off the casualties."""

import math
from abc import ABC
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from pydantic import FiniteFloat

from ....maps.table.map import TableObjective, TableZone
from ....model.lengths import Inches, Phrase
from ....model.reason import counted
from ....playtest.prompts import Script
from ....playtest.referee import Referee
from ..rules.battlefield import battlefield
from ..rules.blast import Blast
from ..rules.casualties import Casualties, Damage, Toll, after_spending
from ..rules.dice import FACES, Die, Rolls
from ..rules.melee import beaten_by, is_pinned_by_defeat, melee_rolls, nerve_die, strikers
from ..rules.shooting import Attack, is_pinned
from ..scenario import WarpathScenario
from ..unit import Keyword, WarpathUnit
from .prompts import Removing

_DEGREES = 360
_Point = tuple[FiniteFloat, FiniteFloat]


class Landing(NamedTuple):
    aim: _Point
    radius: FiniteFloat
    centres: tuple[_Point, ...]
    lost: tuple[bool, ...]  # over the table's edge


class FireReferee(Referee[WarpathScenario, WarpathUnit, TableZone, TableObjective], ABC):
    landings: tuple[Landing, ...] = ()  # of the last attack

    def _successes(self, by: str, what: str, count: int, die: Die) -> Script[int]:
        def tell(faces: Sequence[int]) -> str:
            return f"for {counted(sum(map(die.succeeds, faces)), 'success', 'successes')}"

        side, total, text = self.setup.side_of(by), 0, f"{what}, needs {die.needs}+"
        while count and die.succeeds(FACES):
            faces = yield from self._roll(side, text, count, FACES, tell)
            if again := sum(map(die.is_rerolled, faces)):
                faces += yield from self._roll(side, f"{what} again, needs {die.needs}+", again, FACES, tell)
            total += sum(map(die.succeeds, faces))
            count, text = sum(map(die.adds_a_die, faces)), f"{what}, extra dice, needs {die.needs}+"
        if count:
            self._say(f"{text}: no D8 can", depth=3)
        return total

    def _test_nerve(self, name: str, count: int) -> Script[int]:
        return self._successes(name, f"Nerve of {name}", count, nerve_die(self.setup.rules))

    def _wound(self, by: str, weapon: str, target: str, dice: int, rolls: Rolls) -> Script[tuple[int, int]]:
        """The hits, and the damage that is not saved."""
        hits = dice
        if rolls.hit:
            hits = yield from self._successes(by, f"{weapon} to hit {target}", dice, rolls.hit)
        what = f"To damage {target}{' (heavy armour halves the dice)' if rolls.halved else ''}"
        damage = yield from self._successes(by, what, rolls.damage_dice(hits), rolls.damage)
        if rolls.save:
            damage -= yield from self._successes(target, f"Saves of {target}", damage, rolls.save)
        return hits, damage

    def _volleys(self, attack: Attack, by: str) -> Script[list[Damage]]:
        damages, target = [], attack.target.name
        for volley in attack.fired:
            hits, damage = yield from self._wound(by, volley.weapon.name, target, volley.dice, volley.rolls)
            pins = bool(hits and volley.weapon.has(Keyword.PINNING))
            damages.append(Damage(damage, [base.number for base in volley.removable], pins))
        return damages

    def _direction(self, by: str, what: str) -> Script[complex]:
        text = f"Direction of {what}, in degrees clockwise from the top"
        (degrees,) = yield from self._roll(self.setup.side_of(by), text, 1, _DEGREES, None)
        return complex(np.exp(1j * math.radians(degrees - 90)))

    def _scatter(self, by: str, what: str, faces: Sequence[float], first: bool = True) -> Script[float]:
        def tell(rolled: Sequence[int]) -> str:
            miss = faces[rolled[0] - 1]
            return "on target" if not miss else Phrase("off by ", Inches(miss)) if first else "off target"

        text = f"Scatter of {what}, on target on {' '.join(str(n) for n, far in enumerate(faces, 1) if not far) or 'none'}"
        (face,) = yield from self._roll(self.setup.side_of(by), text, 1, len(faces), tell)
        return faces[face - 1]

    def _land(self, blast: Blast) -> Script[np.ndarray]:
        """Which of the blast's bases lie under its templates."""
        by, rules = blast.unit.name, blast.field.rules.blast[blast.fire]
        first, placed = blast.aim, dict(blast.placed)
        if rules.first_scatters:
            miss = yield from self._scatter(by, "the template", rules.scatter)
            if miss and blast.weapon.has(Keyword.TARGETING):
                miss = yield from self._scatter(by, "the template again, by targeting", rules.scatter)
            first += miss * (yield from self._direction(by, "the scatter")) if miss else 0
        wasted = first != blast.aim and bool(blast.pattern.on_edge(np.array(first)))
        count = 1 if wasted else blast.count
        for number in range(1, count):
            if (yield from self._scatter(by, f"template {number + 1}", rules.scatter, first=False)):
                placed[number] = float(np.angle((yield from self._direction(by, f"template {number + 1}"))))
        spots, covered = zip(*blast.pattern.land(np.array([first]), count, None, placed), strict=True)
        centres = np.concatenate(spots)
        lost = (wasted, *blast.pattern.on_edge(centres[1:]).tolist())
        points = tuple((at.real, at.imag) for at in centres.tolist())
        self.landings += (Landing((blast.aim.real, blast.aim.imag), blast.radius, points, lost),)
        if wasted:
            self._say("It lands on the table's edge, and the attack is lost.", depth=3)
        return covered[-1][0] & (not wasted)

    def _shell(self, blast: Blast) -> Script[dict[str, Damage]]:
        covered, under, damages = (yield from self._land(blast)), dict[str, list[int]](), {}
        for base in (base for base, is_under in zip(blast.bases, covered.tolist(), strict=True) if is_under):
            under.setdefault(base.unit.name if base.unit else "", []).append(base.number)
        covers = ", ".join(f"{len(numbers)} of {name}" for name, numbers in under.items())
        self._say(f"It covers {covers or 'no one'}", depth=3)
        for name, numbers in under.items():
            self._reveal(name, "a template covers it")
            _, rolls, _ = blast.rolls_against(blast.field.scenario.unit(name))
            dice = len(numbers) * blast.weapon.dice
            hits, damage = yield from self._wound(blast.unit.name, blast.weapon.name, name, dice, rolls)
            damages[name] = Damage(damage, numbers, bool(hits and blast.weapon.has(Keyword.PINNING)))
        return damages

    def _melee(self, one: str, other: str) -> Script[None]:
        """Both strike at once. The one that loses more bases is pinned, and may lose more."""
        field, damages = battlefield(self.position), {}
        pair = field.scenario.unit(one), field.scenario.unit(other)
        for unit, enemy in (pair, pair[::-1]):
            dice, rolls = len(strikers(field, unit, enemy)), melee_rolls(field, unit, enemy)
            _, damage = yield from self._wound(unit.name, unit.name, enemy.name, dice, rolls)
            damages[enemy.name] = Damage(damage, range(len(enemy.bases)), False)
        lost = {}
        for name, damage in damages.items():
            lost[name] = yield from self._take_damage(name, [damage], by_shooting=False)
        for name, enemy in ((one, other), (other, one)):
            if (tests := beaten_by(lost[name], lost[enemy])) and (unit := self.position.find(name)):
                self._say(f"{name} loses the assault.", name)
                if is_pinned_by_defeat(unit):
                    self._pin(unit)
                failed = tests - (yield from self._test_nerve(name, tests))
                yield from self._remove_bases(name, min(failed, len(unit.bases)), range(len(unit.bases)))

    def _pin(self, unit: WarpathUnit) -> None:
        if not unit.pinned:
            self._put(unit.replace(pinned=True))
            self._say(f"{unit.name} is pinned.", unit.name)

    def _take_damage(self, name: str, damages: Sequence[Damage], by_shooting: bool = True) -> Script[int]:
        """One attack's damage. Gives the bases lost."""
        unit, rules = self.position.unit(name), self.position.rules
        toll = Toll.of(damages, unit, rules)
        if spent := toll.tokens_spent(unit, rules):
            self._put(after_spending(unit, spent))
            left = unit.has(Keyword.RESILIENCE) - spent
            self._say(f"{name} spends {counted(spent, 'resilience token')}, and has {left} left.", name)
        standing = list(range(len(unit.bases)))
        # Each weapon's casualties come from the bases that it could reach.
        for eligible, count in toll.owed:
            places = [place for place, number in enumerate(standing) if number in eligible]
            gone = yield from self._remove_bases(name, min(count, len(places)), places)
            standing = [number for place, number in enumerate(standing) if place not in gone]
        lost = len(unit.bases) - len(standing)
        pinned = by_shooting and is_pinned(unit, lost, toll.pins)
        if pinned and (survivor := self.position.find(name)):
            self._pin(survivor)
        return lost

    def _remove_bases(self, name: str, count: int, eligible: Collection[int]) -> Script[Collection[int]]:
        if not count:
            return ()
        unit, side = self.position.unit(name), self.setup.side_of(name)
        gone = Casualties(battlefield(self.position), unit).chosen(count, eligible, range(len(unit.bases)))
        if count < len(eligible):
            text = f"{self._name(side or 0)}: remove {counted(count, 'base')} of {name}."
            gone = (yield Removing(side, text, name, tuple(sorted(eligible)), gone)).bases
        self._say(f"{name} loses {counted(count, 'base')}.", name)
        if left := tuple(place for number, place in enumerate(unit.bases) if number not in gone):
            self._put(unit.replace(bases=left))
        else:
            self._remove(name)
        return gone
