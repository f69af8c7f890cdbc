"""The exact odds of an assault: the target's reaction, one round of the fight, and the loser's nerve tests."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats
from ....analysis.progress import checkpoint
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted
from ..unit import Keyword, WarpathUnit
from . import dice
from .battlefield import Battlefield, shapes_of
from .casualties import Casualties, Damage, Toll, after_spending
from .dice import FACES, Die, Rolls
from .melee import Contact, beaten_by, is_pinned_by_defeat, melee_rolls, nerve_die, strikers
from .shooting import Attack, Volley, absorbed_by, is_pinned, resilience_reasons, tokens_stripped

MOST_CASES = 4000  # of a reaction; it takes a very large unit under guns of many ranges to have more
TOO_MANY_CASES = Reason("There are no odds: the overwatch fire can fall in too many ways to count")
_NEGLIGIBLE = 1e-15


class Fighter(NamedTuple):
    """What one of the two units does, and what becomes of it."""

    dice: int  # before any casualties
    rolls: Rolls
    removed: list[float]  # the chance that it loses 0, 1, 2... bases in all
    pin: float  # the chance that it is left pinned, with at least one base
    stripped: float  # the mean of the resilience tokens that it spends

    @property
    def mean(self) -> float:
        return dice.mean(np.array(self.removed))

    @property
    def destroyed(self) -> float:
        return self.removed[-1]


class AssaultOdds(NamedTuple):
    win: float
    draw: float
    lose: float
    stopped: float  # the part of `lose` in which the reaction leaves no base in contact
    attacker: Fighter
    target: Fighter
    reasons: list[Reason]


class _Survivors(NamedTuple):
    """Of a reaction."""

    standing: tuple[int, ...]  # the numbers of their bases
    spent: int = 0  # resilience tokens
    pinned: bool = False


class _Fate(NamedTuple):
    """Of one unit in a fight. Each part has the chances of losing 0, 1, 2... bases, and the two add up to 1."""

    beaten: Floats
    unbeaten: Floats


def _damages(volley: Volley) -> Iterator[tuple[Damage, float]]:
    """Each thing that one weapon may do, with its chance."""
    removable, pins = frozenset(base.number for base in volley.removable), volley.weapon.has(Keyword.PINNING)
    chances, no_hit = dice.damage(volley.dice, volley.rolls).tolist(), dice.hits(volley.dice, volley.rolls)[0]
    yield Damage(0, removable, False), float(no_hit)
    for points, chance in enumerate([chances[0] - float(no_hit), *chances[1:]]):
        if chance > _NEGLIGIBLE:
            yield Damage(points, removable, bool(pins)), chance


def _tolls(reaction: Attack) -> dict[Toll, float] | None:
    tolls, absorbed = {Toll(): 1.0}, absorbed_by(reaction.target, reaction.sights.field.rules)
    for volley in sorted(reaction.fired, key=lambda volley: len(volley.removable)):
        before, tolls, damages = tolls, defaultdict[Toll, float](float), list(_damages(volley))
        for toll, chance in before.items():
            checkpoint()
            for damage, likelihood in damages:
                tolls[toll.plus(damage, absorbed)] += chance * likelihood
            if len(tolls) > MOST_CASES:
                return None
    return tolls


def _survivors(field: Battlefield, unit: WarpathUnit, tolls: dict[Toll, float]) -> dict[_Survivors, float]:
    casualties, found = Casualties(field, unit), defaultdict[_Survivors, float](float)
    for toll, chance in tolls.items():
        checkpoint()
        standing = tuple(range(len(unit.bases)))
        for eligible, count in toll.owed:
            gone = casualties.chosen(count, eligible, standing) if count and standing else ()
            standing = tuple(number for number in standing if number not in gone)
        pinned = unit.pinned or is_pinned(unit, len(unit.bases) - len(standing), toll.pins)
        found[_Survivors(standing, toll.tokens_spent(unit, field.rules), pinned)] += chance
    return found


class _Blows(NamedTuple):
    """Those that one unit suffers."""

    dice: int
    rolls: Rolls
    bases: int  # that it has
    absorbed: int

    @property
    def damage(self) -> Floats:
        return dice.damage(self.dice, self.rolls)

    @property
    def removed(self) -> Floats:
        return dice.removed([(self.damage, self.bases)], self.absorbed)


@lru_cache(maxsize=1024)
def _fate(suffered: _Blows, dealt: _Blows, nerve: Die) -> _Fate:
    most, enemy_losses = suffered.bases, dealt.removed
    fate, failures = _Fate(np.zeros(most + 1), np.zeros(most + 1)), dice.failures(most, nerve)
    for lost, chance in enumerate(suffered.removed.tolist()):
        margins = [beaten_by(lost, enemy_lost) for enemy_lost in range(len(enemy_losses))]
        tests = chance * np.bincount(margins, enemy_losses, most + 1)
        fate.unbeaten[lost] = tests[0]
        np.add.at(fate.beaten, np.minimum(lost + np.arange(most + 1), most), tests[1:] @ failures[1:])
    return fate


class _Tally:
    """Adds up what becomes of one unit, over all the ways in which the reaction may fall."""

    def __init__(self, field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> None:
        self._field, self._unit, self._enemy = field, unit, enemy
        self._removed, self._pin, self._stripped = np.zeros(len(unit.bases) + 1), 0.0, 0.0
        self.beaten = 0.0

    def add(self, chance: float, start: _Survivors, suffered: _Blows, dealt: _Blows) -> None:
        unit, rules = after_spending(self._unit, start.spent), self._field.rules
        beaten, unbeaten = _fate(suffered, dealt, nerve_die(rules))
        self.beaten += chance * float(beaten.sum())
        self._removed[len(unit.bases) - len(start.standing) :] += chance * (beaten + unbeaten)
        pinned = beaten + unbeaten if start.pinned else beaten * is_pinned_by_defeat(unit)
        self._pin += chance * float(pinned[:-1].sum())
        self._stripped += chance * (start.spent + tokens_stripped(unit, rules, suffered.damage))

    def fighter(self) -> Fighter:
        sides = self._field, self._unit, self._enemy
        figures = self._removed.tolist(), self._pin, self._stripped
        return Fighter(len(strikers(*sides)), melee_rolls(*sides), *figures)


def assault_odds(
    field: Battlefield, unit: WarpathUnit, target: WarpathUnit, reaction: Attack | None = None
) -> AssaultOdds | None:
    """For units that stand in contact on this field. None if the reaction has too many cases."""
    if (tolls := _tolls(reaction) if reaction else {Toll(): 1.0}) is None:
        return None
    rules, defenders = field.rules, _Survivors(tuple(range(len(target.bases))), pinned=target.pinned)
    attack, defence = Contact(field, unit, target), Contact(field, target, unit)
    attacking = {pinned: melee_rolls(field, unit.replace(pinned=pinned), target) for pinned in (False, True)}
    defending = melee_rolls(field, target, unit)
    own, enemy, stopped = _Tally(field, unit, target), _Tally(field, target, unit), 0.0
    for left, chance in _survivors(field, unit, tolls).items():
        checkpoint()
        blows = len(attack.strikers(left.standing, defenders.standing))
        dealt = _Blows(blows, attacking[left.pinned], len(target.bases), absorbed_by(target, rules))
        blows_back = len(defence.strikers(defenders.standing, left.standing))
        absorbed = absorbed_by(after_spending(unit, left.spent), rules)
        suffered = _Blows(blows_back, defending, len(left.standing), absorbed)
        own.add(chance, left, suffered, dealt)
        enemy.add(chance, defenders, dealt, suffered)
        stopped += 0 if blows else chance
    win, lose = enemy.beaten, own.beaten + stopped
    reasons = list(_reasons(field, unit, target, reaction))
    return AssaultOdds(win, max(0.0, 1 - win - lose), lose, stopped, own.fighter(), enemy.fighter(), reasons)


def _blows_reasons(field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> Iterator[Reason]:
    striking, rolls = strikers(field, unit, enemy), melee_rolls(field, unit, enemy)
    assert rolls.hit is not None
    bases = f"{unit.name} strikes with {len(striking)} of {counted(len(unit.bases), 'base')}"
    hits = f"hits on {rolls.hit.needs}+{', since it is pinned' if unit.pinned else ''}"
    damages = f"damages on {rolls.damage.needs}+" if rolls.damage.succeeds(FACES) else "cannot damage"
    yield Reason(f"{bases}: it {hits}, and {damages}", None, shapes_of(striking))
    if rolls.damage.needs > max(2, enemy.armour):
        yield Reason(f"The building adds to the armour of {enemy.name}")
    if rolls.halved:
        yield Reason(f"The heavy armour of {enemy.name} halves the dice to damage")
    if rolls.save:
        yield Reason(f"{enemy.name} saves on {rolls.save.needs}+")
    yield from resilience_reasons(enemy, field.rules)


def _reasons(
    field: Battlefield, unit: WarpathUnit, target: WarpathUnit, reaction: Attack | None
) -> Iterator[Reason]:
    if reaction and reaction.allowed:
        yield Reason(f"Overwatch fire first removes {reaction.mean:.2f} bases on average")
        yield Reason("Overwatch fire takes the outermost bases first, and those in contact last")
    link = Inches(field.rules.movement.link)
    yield Reason(Phrase("Each base in contact, or within ", link, " of a friend that is, rolls one die"))
    yield from _blows_reasons(field, unit, target)
    yield from _blows_reasons(field, target, unit)
    tests = f"tests its nerve on {field.rules.nerve}+ for each base of the difference"
    yield Reason(f"The unit that loses more bases in the fight is pinned, and {tests}")
    yield from (
        Reason(f"{each.name} is never pinned") for each in (unit, target) if not is_pinned_by_defeat(each)
    )
    if any(len(field.in_contact(each)) > 1 for each in (unit, target)):
        yield Reason("Other units in contact fight separately, and are left out")
