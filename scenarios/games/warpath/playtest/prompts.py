"""What a player does on a table, and whether it is legal."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from pydantic import FiniteFloat

from ....maps.table.bases import Place
from ....model.lengths import Phrase, Spot
from ....playtest.prompts import Acting, Action, Prompt
from ..formations import marched
from ..rules.assault import Assault
from ..rules.battlefield import Battlefield, battlefield
from ..rules.blast import Blast
from ..rules.marching import charge_refusal, is_enemy, march_refusal
from ..rules.shooting import Attack, fire_modes, may_split
from ..rules.sight import Sights
from ..scenario import WarpathScenario, speed_of
from ..unit import Fire, Keyword, Token, WarpathUnit

_BEARINGS = 8  # in which `options` tries a march


@dataclass(frozen=True)
class Give(Action):
    unit: str
    token: Token


@dataclass(frozen=True)
class GoFirst(Action):
    """Chooses the side that acts first in a phase."""

    side: str


@dataclass(frozen=True)
class March(Action):
    unit: str
    bases: tuple[Place, ...] | None = None  # by default it stays


@dataclass(frozen=True)
class Charge(Action):
    unit: str
    target: str

    def assault(self, position: WarpathScenario) -> Assault:
        return Assault(battlefield(position), position.unit(self.unit), position.unit(self.target))


@dataclass(frozen=True)
class Gun:
    weapon: int
    target: str


@dataclass(frozen=True)
class Shell:
    weapon: int
    aim: Spot
    fire: Fire
    placed: tuple[tuple[int, FiniteFloat], ...] = ()  # further templates, and their bearings if on target


@dataclass(frozen=True)
class Shoot(Action):
    """With no weapons, the unit holds its fire."""

    unit: str
    guns: tuple[Gun, ...] = ()
    shells: tuple[Shell, ...] = ()

    @classmethod
    def of(cls, unit: str, orders: Sequence[Gun | Shell | None]) -> "Shoot":
        guns = tuple(order for order in orders if isinstance(order, Gun))
        return cls(unit, guns, tuple(order for order in orders if isinstance(order, Shell)))

    def attacks(self, field: Battlefield) -> list[Attack]:
        unit, found = field.scenario.unit(self.unit), []
        for name in dict.fromkeys(gun.target for gun in self.guns):
            weapons = [unit.weapons[gun.weapon] for gun in self.guns if gun.target == name]
            found.append(Attack(Sights.between(field, unit, field.scenario.unit(name)), weapons))
        return found

    def blasts(self, field: Battlefield) -> list[Blast]:
        unit, shells = field.scenario.unit(self.unit), self.shells
        return [Blast(field, unit, unit.weapons[s.weapon], s.aim, s.fire, dict(s.placed)) for s in shells]


@dataclass(frozen=True)
class Fight(Action):
    unit: str
    target: str


@dataclass(frozen=True)
class Remove(Action):
    bases: tuple[int, ...]


class Assigning(Acting[WarpathScenario]):
    """Tokens are changed one at a time, and `Pass` keeps them as they are."""

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Give):
            return super().refusal(action)
        if refusal := self.unit_refusal(action.unit):
            return refusal
        pinned = self.position.unit(action.unit).pinned and action.token is not Token.ADVANCE
        return f"{action.unit} is pinned, and must take the advance token." if pinned else ""

    def options_of(self, name: str) -> Iterator[Action]:
        return (give for token in Token if not self.refusal(give := Give(name, token)))


class Marching(Acting[WarpathScenario]):
    def refusal(self, action: Action) -> str:
        if not isinstance(action, March | Charge):
            return super().refusal(action)
        if refusal := self.unit_refusal(action.unit):
            return refusal
        unit = self.position.unit(action.unit)
        if isinstance(action, Charge):
            return charge_refusal(self.position, unit, action.target)
        return march_refusal(self.position, unit, action.bases or unit.bases)

    def options_of(self, name: str) -> Iterator[Action]:
        """Staying, each assault, and a sample of marches that keep the unit's formation."""
        unit, rules, enemies = self.position.unit(name), self.position.rules, self.position.enemies_of(name)
        advance, sprint = speed_of(unit, rules)
        speed = sprint if unit.token is Token.SPRINT else advance
        tries: list[Action] = [March(name), *(Charge(name, enemy.name) for enemy in enemies)]
        for bearing, share in product(range(_BEARINGS), (0.95, 0.4)):
            shift = cmath.rect(speed * share, math.tau * bearing / _BEARINGS)
            tries.append(March(name, marched(unit, shift.__add__, rules).bases))
        return (action for action in tries if not self.refusal(action))


class Shooting(Acting[WarpathScenario]):
    """A unit that is in contact fights instead."""

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Shoot | Fight):
            return super().refusal(action)
        if refusal := self.unit_refusal(action.unit):
            return refusal
        unit, field = self.position.unit(action.unit), battlefield(self.position)
        touching = [enemy.name for enemy in field.in_contact(unit)]
        if isinstance(action, Fight):
            return "" if action.target in touching else f"{unit.name} is not in contact with {action.target}."
        if touching:
            return f"{unit.name} is in contact with {touching[0]}, and must fight."
        return self._shot(field, unit, action)

    def options_of(self, name: str) -> Iterator[Action]:
        """A template is tried on the first base of each enemy."""
        unit, field = self.position.unit(name), battlefield(self.position)
        if touching := field.in_contact(unit):
            yield from (Fight(name, enemy.name) for enemy in touching)
            return
        yield Shoot(name)
        targets = list(filter(None, (self._orders(unit, enemy) for enemy in self.position.enemies_of(name))))
        for chosen in (*combinations(targets, 1), *combinations(targets, 2)):
            offered = [order for orders in chosen for order in orders]
            by_weapon = ([*(o for o in offered if o.weapon == n), None] for n in range(len(unit.weapons)))
            for fired in product(*by_weapon):
                uses_each_target = all(set(orders) & set(fired) for orders in chosen)
                if uses_each_target and not self.refusal(shoot := Shoot.of(name, fired)):
                    yield shoot

    def _orders(self, unit: WarpathUnit, enemy: WarpathUnit) -> list[Gun | Shell]:
        """The ways in which one weapon by itself can fire at an enemy."""
        tries: list[Gun | Shell] = []
        for number, weapon in enumerate(unit.weapons):
            if not weapon.has(Keyword.BLAST):
                tries.append(Gun(number, enemy.name))
            elif not enemy.hidden:
                tries += [Shell(number, enemy.bases[0][:2], fire) for fire in fire_modes(weapon)]
        return [order for order in tries if not self.refusal(Shoot.of(unit.name, [order]))]

    def _shot(self, field: Battlefield, unit: WarpathUnit, shoot: Shoot) -> str:
        orders = *shoot.guns, *shoot.shells
        numbers = {order.weapon for order in orders}
        if len(numbers) < len(orders) or not numbers.issubset(range(len(unit.weapons))):
            return "Each of its own weapons can fire once."
        if any(bool(unit.weapons[o.weapon].has(Keyword.BLAST)) != isinstance(o, Shell) for o in orders):
            return "A blast weapon is aimed at a point, and any other at a unit."
        for gun in shoot.guns:
            if not is_enemy(self.position, unit.name, gun.target):
                return f"{gun.target} is not an enemy on the table."
        blasts = shoot.blasts(field)
        for fired in (*(volley for attack in shoot.attacks(field) for volley in attack.volleys), *blasts):
            if fired.refusal:
                return Phrase(f"{fired.weapon.name}: ", fired.why[0].text, ".")

        # A template is fired at the enemy that it would cover; for choice, one that the guns are firing at.
        targets = {gun.weapon: gun.target for gun in shoot.guns}
        for shell, blast in zip(shoot.shells, blasts, strict=True):
            under = [base.unit.name for base, friendly in blast.covered_bases if base.unit and not friendly]
            shared = [name for name in targets.values() if name in under]
            targets[shell.weapon] = next(iter(shared or under), "")
        fixed = {name for n, name in targets.items() if not may_split(unit, unit.weapons[n], field.rules)}
        if len(set(targets.values())) > 2:
            return "A unit can split its fire between two targets at most."
        return "Only a primary weapon can take another target than the rest." if len(fixed) > 1 else ""


@dataclass(frozen=True)
class Removing(Prompt):
    unit: str
    eligible: tuple[int, ...]
    usual: tuple[int, ...]  # as many as must go

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Remove):
            return super().refusal(action)
        chosen, wanted = set(action.bases), len(self.usual)
        if not chosen.issubset(self.eligible):
            return "Only the marked bases can be removed."
        return "" if len(chosen) == wanted else f"Choose {wanted}, not {len(chosen)}."

    def options(self) -> Iterator[Action]:
        return map(Remove, combinations(self.eligible, len(self.usual)))
