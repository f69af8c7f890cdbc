"""The rule of a shot, for many attacks at once. Nothing else adds a modifier or refuses a shot.

An overlay sums the values of the terms. A verdict is a batch of one, and asks each term for its reason.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property, reduce
from operator import add
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from .....geometry.arrays import Flags, Ints
from .....geometry.hex.lattice import Hex, lengths, offsets_to
from .....geometry.hex.plane import sectors
from ....designs.unit_types import Posture
from ....designs.weapon_table import WeaponType
from ....designs.weapons import Weapon
from ....model.reason import Reason, capital, counted
from ..rule_set import ShotRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit, MoveMode
from .arcs import arc_of, in_legs
from .sight import BLOCKED, hidden_target
from .stance import Water, stance_of

Code = TypeVar("Code", bound=Enum)
Values = TypeVar("Values", Ints, Flags)

BANDS = ("short", "medium", "long")
_ALWAYS: Flags = np.ones(1, bool)
_DRY, _WADING, _SUBMERGED = map(int, Water)  # numpy is slow to read an enum
_MOVED = {
    MoveMode.STAND: "stood still",
    MoveMode.WALK: "walked",
    MoveMode.RUN: "ran",
    MoveMode.JUMP: "jumped",
}
ANY_MECH = BattleTechUnit.model_construct()  # made once, since its defaults are slow to copy


class Modifier(Enum):
    GUNNERY = auto()
    ATTACKER_MOVED = auto()
    TARGET_MOVED = auto()
    TARGET_JUMPED = auto()
    TARGET_PRONE = auto()
    TERRAIN = auto()
    RANGE = auto()
    MINIMUM_RANGE = auto()
    WEAPON = auto()


class Refusal(StrEnum):
    """Why there is no shot, in a word or two."""

    UNKNOWN_WEAPON = "unknown weapon"
    NOT_COVERED = "not covered"
    SAME_HEX = "same hex"
    OUT_OF_RANGE = "out of range"
    NO_SIGHT = "no sight"
    OUT_OF_ARC = "out of arc"
    SURFACE = "water's surface"
    HIDDEN = "target hidden"


class Units(NamedTuple):
    """The attacker, or the target, of each attack. An array of one item stands for every attack."""

    units: Sequence[BattleTechUnit]
    which: Ints  # of those units
    x: Ints
    y: Ints
    water: Ints

    @classmethod
    def of(cls, scenario: BattleTechScenario, units: Sequence[BattleTechUnit]) -> "Units":
        """Each where it stands."""
        places = {(unit.at, unit.kind, unit.elevation, unit.motive): unit for unit in units}
        hexmap, rules = scenario.map, scenario.rules.sight
        water = {place: stance_of(hexmap, rules, unit).water for place, unit in places.items()}
        rows = [(n, *u.at, water[u.at, u.kind, u.elevation, u.motive]) for n, u in enumerate(units)]
        return cls(units, *np.array(rows, np.int64).T)

    @classmethod
    def one(cls, unit: BattleTechUnit, water: Water = Water.DRY) -> "Units":
        """Its columns are numpy scalars, which are ten times as quick as arrays of one item."""
        return cls([unit], *np.array((0, *unit.at, int(water))))

    @classmethod
    def imagined(cls, x: Ints, y: Ints, water: Ints) -> "Units":
        """A 'Mech that stood still, in each of some hexes."""
        return cls([ANY_MECH], np.zeros_like(x), x, y, water)

    def take(self, rows: Ints) -> "Units":
        return Units(self.units, *(column[rows] for column in self[1:]))

    def each(self, figure: Callable[[BattleTechUnit], int]) -> Ints:
        return np.array([figure(unit) for unit in self.units], np.int64)[self.which]

    def unit(self, row: int) -> BattleTechUnit:
        return self.units[self.which.item(row)]


@dataclass(eq=False)
class Attacks:
    """One row for each attacker and target. What all weapons share is worked out once."""

    scenario: BattleTechScenario
    attackers: Units
    targets: Units
    sight: Callable[[], Ints]  # what terrain adds, or BLOCKED; a shot that is out of range never asks

    def __post_init__(self) -> None:
        self.dq, self.dr = offsets_to(self.attackers.x, self.attackers.y, self.targets.x, self.targets.y)
        self.distance = lengths(self.dq, self.dr)

    @cached_property
    def sector(self) -> Ints:
        return sectors(self.dq, self.dr)

    @cached_property
    def terrain(self) -> Ints:
        return self.sight()

    @cached_property
    def shared(self) -> list["Term[Modifier, Ints]"]:
        return list(modifiers(self))

    @cached_property
    def _shared_total(self) -> Ints:
        return reduce(add, (term.values for term in self.shared))

    def to_hit(self, figures: WeaponType) -> Ints:
        """Whether or not the shot is refused."""
        return sum((term.values for term in weapon_modifiers(self, figures)), self._shared_total)

    def bands(self, figures: WeaponType) -> Ints:
        """0, 1 or 2 for short, medium or long range."""
        return np.array(figures.range[:2]).searchsorted(self.distance)

    def under_water(self, weapon: Weapon) -> Flags:
        return self.attackers.water >= (_WADING if in_legs(weapon) else _SUBMERGED)


class Term(NamedTuple, Generic[Code, Values]):
    code: Code
    values: Values  # for each attack, what it adds; for a refusal, whether it applies
    text: Callable[[int], str]  # for one attack
    about: Units | None = None  # whose hex it points to

    def reason(self, row: int) -> Reason:
        value = None if isinstance(self.code, Refusal) else self.values.item(row)
        where = (Hex(self.about.x.item(row), self.about.y.item(row)),) if self.about else ()
        return Reason(self.text(row), value, where, self.code)


def _hexes(count: int) -> str:
    return counted(count, "hex", "hexes") if count else "no hexes"


def modifiers(attacks: Attacks) -> Iterator[Term[Modifier, Ints]]:
    """Those that hold for every weapon. A verdict lists each one, so one that applies nowhere is left out."""
    attackers, targets, rules = attacks.attackers, attacks.targets, attacks.scenario.rules.shots
    yield Term(Modifier.GUNNERY, attackers.each(lambda unit: unit.gunnery), lambda _: "Gunnery", attackers)
    moved = attackers.each(lambda unit: rules.attacker_moved[unit.moved])
    yield Term(
        Modifier.ATTACKER_MOVED, moved, lambda row: f"Attacker {_MOVED[attackers.unit(row).moved]}", attackers
    )
    yield from target_movement(targets, rules)
    if np.count_nonzero(prone := targets.each(lambda unit: unit.posture is Posture.PRONE)):
        values = prone * np.where(attacks.distance == 1, rules.prone_adjacent, rules.prone_distant)
        yield Term(Modifier.TARGET_PRONE, values, lambda _: "Target prone", targets)
    yield Term(Modifier.TERRAIN, attacks.terrain, lambda _: "Terrain")


def target_movement(targets: Units, rules: ShotRules) -> Iterator[Term[Modifier, Ints]]:
    """What their moves add to shots at some units."""
    hexes = targets.each(lambda unit: unit.hexes_moved)
    earned = np.array(sorted(rules.target_moved)).searchsorted(hexes, "right")
    yield Term(Modifier.TARGET_MOVED, earned, lambda row: f"Target moved {_hexes(hexes.item(row))}", targets)
    if np.count_nonzero(jumped := targets.each(lambda unit: unit.jumped or unit.moved is MoveMode.JUMP)):
        yield Term(Modifier.TARGET_JUMPED, jumped * rules.target_jumped, lambda _: "Target jumped", targets)


def weapon_modifiers(attacks: Attacks, figures: WeaponType) -> Iterator[Term[Modifier, Ints]]:
    bands, targets, least = attacks.bands(figures), attacks.targets, figures.min_range
    by_band = np.array(attacks.scenario.rules.shots.range)[bands]
    yield Term(Modifier.RANGE, by_band, lambda row: f"{capital(BANDS[bands.item(row)])} range", targets)
    if least and np.count_nonzero(inside := np.maximum(least + 1 - attacks.distance, 0)):
        yield Term(Modifier.MINIMUM_RANGE, inside, lambda _: f"Inside minimum range {least}", targets)
    if any(figures.to_hit) and np.count_nonzero(own := np.array(figures.to_hit)[bands]):
        yield Term(Modifier.WEAPON, own, lambda _: figures.name)


def refusals(attacks: Attacks, weapon: Weapon, pointing: Ints | int) -> Iterator[Term[Refusal, Flags]]:
    """A verdict gives the first that applies. Several ways of `pointing` the weapon give a row of values each."""
    figures, targets, distance = weapon.figures, attacks.targets, attacks.distance
    if figures is None:
        text = f"{weapon.name} is not in the weapon table, and has no range of its own"
        yield Term(Refusal.UNKNOWN_WEAPON, _ALWAYS, lambda _: text, targets)
        return
    if not figures.is_aimed:
        text = f"{weapon.name} is {figures.kind} equipment, which has no ordinary shot"
        yield Term(Refusal.NOT_COVERED, _ALWAYS, lambda _: text, targets)
    yield Term(Refusal.SAME_HEX, distance == 0, lambda _: "The target is in the attacker's own hex", targets)
    longest, arc = figures.range[2], arc_of(weapon)
    yield Term(
        Refusal.OUT_OF_RANGE,
        distance > longest,
        lambda row: f"The target is {_hexes(distance.item(row))} away, and long range ends at {longest}",
        targets,
    )
    yield Term(Refusal.NO_SIGHT, attacks.terrain == BLOCKED, lambda _: "There is no line of sight")
    outside = ~arc.covers(pointing, attacks.sector)
    yield Term(Refusal.OUT_OF_ARC, outside, lambda _: f"The target is outside the {arc.name} arc", targets)
    beyond = targets.water == np.where(attacks.under_water(weapon), _DRY, _SUBMERGED)
    yield Term(Refusal.SURFACE, beyond, lambda _: "No shot passes through the water's surface", targets)
    if any(unit.hidden for unit in targets.units):
        hidden = targets.each(lambda unit: unit.hidden) > 0
        yield Term(Refusal.HIDDEN, hidden, lambda row: hidden_target(targets.unit(row)).text, targets)
