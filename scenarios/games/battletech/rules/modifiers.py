"""What adds up to the number that a shot needs. A verdict lists each term, so one that applies nowhere is left out."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import reduce
from operator import add
from typing import cast

import numpy as np

from .....geometry.arrays import Flags, Ints
from ....designs.machine import MoveMode
from ....designs.unit_types import Stealth
from ....designs.weapon_table import WeaponTrait
from ....model.reason import Reason, capital
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .arcs import FORWARD
from .attacks import BANDS, Attacks, Firing, Term, Units, hexes_in_words
from .conditions import fog_of, is_lit, light_of, weather_of, wind_of
from .heat import heat_modifier
from .stance import is_aloft

CANNOT_MISS = 2  # on 2D6
SUPERHEAVY = 100  # a 'Mech of more tons than this is
_MOVED = {
    MoveMode.STAND: "stood still",
    MoveMode.WALK: "walked",
    MoveMode.RUN: "ran",
    MoveMode.JUMP: "jumped",
}
_DRIVEN = _MOVED | {MoveMode.WALK: "cruised", MoveMode.RUN: "moved at flank speed"}


class Modifier(Enum):
    GUNNERY = auto()
    ATTACKER_MOVED = auto()
    ATTACKER_PRONE = auto()
    ATTACKER_HEAT = auto()
    ATTACKER_SPOTS = auto()
    TARGET_MOVED = auto()
    TARGET_JUMPED = auto()
    TARGET_AIRBORNE = auto()
    AMBUSH = auto()
    TARGET_PRONE = auto()
    TARGET_KIND = auto()
    TARGET_HEAT = auto()
    DUG_IN = auto()
    STEALTH = auto()
    TERRAIN = auto()
    LIGHT = auto()
    WEATHER = auto()
    WIND = auto()
    FOG = auto()
    RANGE = auto()
    MINIMUM_RANGE = auto()
    WEAPON = auto()
    TARGETING_COMPUTER = auto()


Terms = Iterator[Term[Modifier, Ints]]


def _always(code: Modifier, value: int, text: str, about: Units | None = None) -> Terms:
    """For every attack alike, unless it is 0."""
    if value:
        yield Term(code, cast(Ints, np.int64(value)), lambda _: text, about)


def _of_each(code: Modifier, units: Units, figure: Callable[[BattleTechUnit], int], text: str) -> Terms:
    if units.any(figure):
        yield Term(code, units.each(figure), lambda _: text, units)


def _unless_zero(code: Modifier, values: Ints, text: str, about: Units | None = None) -> Terms:
    if np.count_nonzero(values):
        yield Term(code, values, lambda _: text, about)


def own_move(scenario: BattleTechScenario, unit: BattleTechUnit) -> tuple[str, int]:
    """What a unit's move adds to its shots and to those that it spots for, after words that follow its name."""
    by_mode = scenario.rules.shots.attacker_moved
    if unit.type.is_fixed:
        return _MOVED[MoveMode.STAND], by_mode[MoveMode.STAND]
    if unit.type.is_infantry:
        return _MOVED[unit.moved] + ", free for infantry" * (unit.moved is not MoveMode.STAND), 0
    if unit.moved is MoveMode.STAND and is_aloft(scenario.map, unit):
        return "hovered", by_mode[MoveMode.WALK]
    return (_DRIVEN if unit.motive else _MOVED)[unit.moved], by_mode[unit.moved]


def spotter_parts(scenario: BattleTechScenario, spotter: BattleTechUnit) -> list[Reason]:
    """What indirect fire adds, besides the spotter's line."""
    rules, where, (moved, value) = scenario.rules.shots, (spotter.at,), own_move(scenario, spotter)
    parts = [
        Reason(f"Indirect, spotted by {spotter.name}", rules.indirect, where),
        Reason(f"Spotter {moved}", value, where),
    ]
    return [*parts, Reason("Spotter also fires", rules.spotter_fired, where)] if spotter.fired else parts


def _attacker(attacks: Attacks) -> Terms:
    scenario, attackers, attacker = attacks.scenario, attacks.attackers, attacks.attacker
    rules = scenario.rules.shots
    yield Term(Modifier.GUNNERY, attackers.each(lambda unit: unit.gunnery), lambda _: "Gunnery", attackers)
    moved = attackers.each(lambda unit: own_move(scenario, unit)[1])
    yield Term(
        Modifier.ATTACKER_MOVED,
        moved,
        lambda row: f"Attacker {own_move(scenario, attackers.unit(row))[0]}",
        attackers,
    )
    yield from _of_each(
        Modifier.ATTACKER_PRONE,
        attackers,
        lambda unit: unit.is_prone * rules.attacker_prone,
        "Attacker prone",
    )
    hot = heat_modifier(scenario.rules.heat, attacker.heat) if attacker.type.is_mech else 0
    yield from _always(Modifier.ATTACKER_HEAT, hot, f"Attacker at heat {attacker.heat}", attackers)
    yield from _always(
        Modifier.ATTACKER_SPOTS, attacker.fired * rules.spotter_fired, "Attacker also spots", attackers
    )


def target_movement(scenario: BattleTechScenario, targets: Units) -> Terms:
    """What their moves add to shots at some units."""
    rules, target = scenario.rules.shots, targets.machine
    if target.type.is_fixed or (target.legs_lost == 2 and rules.legless_is_immobile):
        yield from _always(Modifier.TARGET_MOVED, rules.immobile, "Target immobile", targets)
        return
    hexes = targets.each(lambda unit: unit.hexes_moved)
    earned = np.array(sorted(rules.target_moved)).searchsorted(hexes, "right")
    yield Term(
        Modifier.TARGET_MOVED, earned, lambda row: f"Target moved {hexes_in_words(hexes.item(row))}", targets
    )

    def jumped(unit: BattleTechUnit) -> int:
        return (unit.jumped or unit.moved is MoveMode.JUMP) * rules.target_jumped

    def airborne(unit: BattleTechUnit) -> int:
        return is_aloft(scenario.map, unit) * rules.airborne

    yield from _of_each(Modifier.TARGET_JUMPED, targets, jumped, "Target jumped")
    yield from _of_each(Modifier.TARGET_AIRBORNE, targets, airborne, "Target airborne")


def _target(attacks: Attacks) -> Terms:
    targets, target, rules = attacks.targets, attacks.target, attacks.scenario.rules.shots
    yield from (moved := list(target_movement(attacks.scenario, targets)))
    if attacks.ambush is not None:
        ignored = attacks.ambush + sum(t.values for t in moved if t.code is not Modifier.TARGET_AIRBORNE)
        yield from _unless_zero(Modifier.AMBUSH, -ignored, "Point-blank, past the target's move and terrain")
    if targets.any(lambda unit: unit.is_prone):
        values = targets.each(lambda unit: unit.is_prone) * np.where(
            attacks.range <= 1, rules.prone_adjacent, rules.prone_distant
        )
        yield Term(Modifier.TARGET_PRONE, values, lambda _: "Target prone", targets)
    if target.type.is_mech and target.tons > SUPERHEAVY:
        yield from _always(Modifier.TARGET_KIND, rules.superheavy, "Target superheavy", targets)
    if target.type.is_platoon and target.squads == 1:
        yield from _always(Modifier.TARGET_KIND, rules.single_squad, "Target a single squad", targets)
    if target.type.is_battle_armour:
        if not attacks.attacker.type.is_infantry:
            yield from _always(Modifier.TARGET_KIND, rules.battle_armor, "Target battle armour", targets)
        if target.stealth is Stealth.MIMETIC:
            yield from _of_each(
                Modifier.STEALTH, targets, lambda u: max(0, rules.mimetic - u.hexes_moved), "Mimetic armour"
            )


def _weather(attacks: Attacks) -> Terms:
    scenario, target, by_platoon = attacks.scenario, attacks.target, attacks.attacker.type.is_platoon
    light, weather = light_of(scenario), weather_of(scenario)
    if light.heat and target.type.is_mech and not by_platoon:
        glow = target.heat // light.heat
        yield from _always(
            Modifier.TARGET_HEAT, -glow, f"Target glows at heat {target.heat}", attacks.targets
        )
    value = weather.to_hit + by_platoon * weather.platoon_to_hit
    yield from _always(Modifier.WEATHER, value, capital(scenario.conditions.weather.in_words))


def _light(attacks: Attacks, pointing: Ints | int) -> Terms:
    scenario, light = attacks.scenario, light_of(attacks.scenario)
    if not light.to_hit:
        return
    name, saved = capital(scenario.conditions.light.in_words), light.when_lit - light.to_hit
    yield from _always(Modifier.LIGHT, light.to_hit, name)
    if is_lit(attacks.target):
        cause = "Target lit" if attacks.target.lit else "Target lit by its own searchlight"
        yield from _always(Modifier.LIGHT, saved, cause, attacks.targets)
    elif attacks.attacker.searchlight:
        lit = in_beam(attacks, pointing)
        yield from _unless_zero(
            Modifier.LIGHT, lit * saved, "Target in the attacker's searchlight", attacks.targets
        )


def in_beam(attacks: Attacks, pointing: Ints | int) -> Flags:
    """Whether the attacker's searchlight could light the target."""
    near = attacks.distance <= attacks.scenario.rules.conditions.searchlight_range
    ahead = attacks.attacker.type.is_infantry or FORWARD.covers(pointing, attacks.sector)
    return near & ahead & (attacks.seen.terrain >= 0)


def _range(firing: Firing) -> Terms:
    attacks, figures, rules = firing.attacks, firing.figures, firing.attacks.scenario.rules.shots
    targets, bands, distance = attacks.targets, firing.bands, attacks.range
    if figures.is_for_platoons:
        values = np.array(rules.platoon_range[figures.range[0]]).take(distance, mode="clip")
        values = attacks.unless_in_one_room(values + (distance == 0) * figures.own_hex)
        yield Term(Modifier.RANGE, values, lambda row: f"Range {distance.item(row)}", targets)
        return

    def in_words(row: int) -> str:
        wet = firing.under_water is not None and firing.under_water.item(row)
        return f"{capital(BANDS[bands.item(row)])} range{' under water' * wet}"

    yield Term(Modifier.RANGE, np.array(rules.range)[bands], in_words, targets)
    if least := figures.min_range:
        inside = attacks.unless_in_one_room(np.maximum(least + 1 - distance, 0))
        yield from _unless_zero(Modifier.MINIMUM_RANGE, inside, f"Inside minimum range {least}", targets)


def _weapon(firing: Firing) -> Terms:
    attacks, figures, scenario = firing.attacks, firing.figures, firing.attacks.scenario
    rules, conditions = scenario.rules.shots, scenario.conditions
    if any(figures.to_hit):
        yield from _unless_zero(Modifier.WEAPON, np.array(figures.to_hit)[firing.bands], firing.weapon.title)
    if flak := firing.ruled.airborne:
        yield from _of_each(
            Modifier.WEAPON, attacks.targets, lambda u: is_aloft(scenario.map, u) * flak, "Flak"
        )
    if (
        attacks.attacker.targeting_computer
        and figures.kind == "direct"
        and WeaponTrait.UNAIDED not in figures.traits
    ):
        yield from _always(Modifier.TARGETING_COMPUTER, rules.targeting_computer, "Targeting computer")
    if kind := figures.weapon_class:
        if gusts := wind_of(scenario).to_hit.get(kind):
            yield from _always(Modifier.WIND, gusts, f"{capital(conditions.wind.in_words)}, {kind} weapon")
        if haze := fog_of(scenario).to_hit.get(kind):
            yield from _always(Modifier.FOG, haze, f"{capital(conditions.fog.in_words)}, {kind} weapon")


def _against_infantry(firing: Firing) -> Terms:
    attacks, hexmap, rules = firing.attacks, firing.attacks.scenario.map, firing.attacks.scenario.rules.shots
    targets, target = attacks.targets, attacks.target
    if not (target.type.is_platoon or attacks.attacker.type.is_platoon) and target.stealth in rules.stealth:
        values = np.array(rules.stealth[target.stealth])[firing.bands]
        yield from _unless_zero(
            Modifier.STEALTH, values, f"{capital(target.stealth)} stealth armour", targets
        )
    for name, value in rules.dug_in.items():
        if name != "fortified" or WeaponTrait.FLAMER not in firing.figures.traits:
            dug_in = targets.each(lambda unit, name=name: name in hexmap[unit.at]) * value
            yield from _unless_zero(
                Modifier.DUG_IN, dug_in, f"Infantry dug in, {name.replace('_', ' ')}", targets
            )


def modifiers(firing: Firing, pointing: Ints | int) -> Terms:
    """Several ways of `pointing` the weapon may give a term a row of values for each."""
    attacks = firing.attacks
    if attacks.shared is None:
        attacks.shared = [*_attacker(attacks), *_target(attacks), *_weather(attacks)]
    yield from attacks.shared
    yield from _light(attacks, pointing)
    yield from _range(firing)
    yield from _weapon(firing)
    if attacks.target.type.is_infantry:
        yield from _against_infantry(firing)
    terrain = attacks.seen.terrain
    spotted = terrain if firing.indirect is None else np.where(firing.indirect, attacks.spotted, terrain)
    yield Term(Modifier.TERRAIN, spotted, lambda _: "Terrain")


def to_hit(firing: Firing, pointing: Ints | int) -> Ints:
    """Whether or not the shot is refused."""
    needs, automatic = (
        reduce(add, (term.values for term in modifiers(firing, pointing))),
        firing.attacks.automatic,
    )
    return needs if automatic is None else np.where(automatic, CANNOT_MISS, needs)
