"""Why there is no shot. A verdict gives the first reason that applies."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from .....geometry.arrays import Flags, Ints
from .....geometry.hex.lattice import Hex
from .....geometry.hex.lines import crossed
from ....designs.machine import MoveMode
from ....designs.unit_types import Motive
from ....designs.weapon_table import WeaponTrait
from ....designs.weapons import ARMS
from ....model.reason import capital
from ..unit import BattleTechUnit
from .allowance import allowance
from .arcs import ALL_ROUND, arc_of, in_legs, is_field_gun
from .attacks import DRY, OUTDOORS, SUBMERGED, WADING, Firing, Term, hexes_in_words
from .buildings import building_around, not_covered
from .conditions import wind_of
from .sight import hidden_target
from .sightlines import BLOCKED

_ALWAYS: Flags = np.ones(1, bool)


class Refusal(StrEnum):
    """In a word or two."""

    UNKNOWN_WEAPON = "unknown weapon"
    NOT_COVERED = "not covered"
    WIND = "too windy"
    PRONE = "prone"
    MOVED = "moved"
    SAME_HEX = "same hex"
    UNDER_WATER = "under water"
    OUT_OF_RANGE = "out of range"
    NOT_INDIRECT = "not indirect"
    NO_SIGHT = "no sight"
    OUT_OF_ARC = "out of arc"
    SURFACE = "water's surface"
    MASKED = "legs masked"
    SHELTERED = "target indoors"
    HIDDEN = "target hidden"


Terms = Iterator[Term[Refusal, Flags]]


def _always(code: Refusal, text: str) -> Term[Refusal, Flags]:
    return Term(code, _ALWAYS, lambda _: text)


def _of_the_weapon(firing: Firing) -> Terms:
    attacks, weapon, figures = firing.attacks, firing.weapon, firing.figures
    if weapon.figures is None:
        yield _always(
            Refusal.UNKNOWN_WEAPON, f"{weapon.name} is not in the weapon table, and has no range of its own"
        )
    if not figures.is_aimed:
        yield _always(
            Refusal.NOT_COVERED, f"{weapon.name} is {figures.kind} equipment, which has no ordinary shot"
        )
    if figures.is_for_platoons and not attacks.attacker.type.is_platoon:
        yield _always(
            Refusal.NOT_COVERED, f"{weapon.name} is a platoon's weapon, and no rule lets another unit fire it"
        )
    if figures.weapon_class in wind_of(attacks.scenario).no_shot:
        wind = attacks.scenario.conditions.wind.in_words
        yield _always(Refusal.WIND, f"{capital(wind)}: no {figures.weapon_class} weapon can fire")
    if attacks.only_indirect and WeaponTrait.INDIRECT not in figures.traits:
        yield _always(Refusal.NOT_INDIRECT, f"{weapon.name} cannot fire indirectly")


def _of_the_attacker(firing: Firing) -> Terms:
    attacks, weapon, scenario = firing.attacks, firing.weapon, firing.attacks.scenario
    attackers, attacker = attacks.attackers, attacks.attacker

    if attackers.any(lambda unit: unit.is_prone):
        prone, needed = (
            attackers.each(lambda unit: unit.is_prone) > 0,
            1 if scenario.rules.shots.one_arm_props else 2,
        )
        if len(set(ARMS) - attacker.lost_parts) < needed:
            arms = "an arm" if needed == 1 else "both arms"
            yield Term(Refusal.PRONE, prone, lambda _: f"A prone 'Mech needs {arms} to fire", attackers)
        if in_legs(weapon):
            yield Term(Refusal.PRONE, prone, lambda _: "A prone 'Mech fires no leg weapon", attackers)
    if attacker.type.is_platoon:
        moved = attackers.each(lambda unit: unit.moved is not MoveMode.STAND) > 0
        if is_field_gun(attacker, weapon):
            yield Term(
                Refusal.MOVED, moved, lambda _: "A field gun fires only if its platoon stood still", attackers
            )
        if attacker.motive is Motive.FOOT and not allowance(scenario, attacker, MoveMode.WALK):
            yield Term(
                Refusal.MOVED,
                moved,
                lambda _: "A foot platoon with 0 MP cannot both move and fire",
                attackers,
            )


def _of_the_range(firing: Firing) -> Terms:
    attacks, name = firing.attacks, firing.weapon.name
    targets, distance, longest = attacks.targets, attacks.range, firing.longest
    if not attacks.attacker.type.is_infantry or is_field_gun(attacks.attacker, firing.weapon):
        same = attacks.unless_in_one_room(attacks.distance == 0)
        yield Term(Refusal.SAME_HEX, same, lambda _: "The target is in the attacker's own hex", targets)
    if firing.under_water is not None and firing.ranges_under_water is None:
        yield Term(
            Refusal.UNDER_WATER, firing.under_water, lambda _: f"{name} cannot fire under water", targets
        )

    def too_far(row: int) -> str:
        wet = " under water" * (firing.under_water is not None and firing.under_water.item(row))
        most = np.broadcast_to(longest, distance.shape).item(row)
        return f"The target is {hexes_in_words(distance.item(row))} away, and long range{wet} ends at {most}"

    yield Term(Refusal.OUT_OF_RANGE, attacks.unless_in_one_room(distance > longest), too_far, targets)


def _of_the_line(firing: Firing) -> Terms:
    attacks = firing.attacks
    blocked = attacks.seen.terrain == BLOCKED
    if attacks.only_indirect:
        yield Term(
            Refusal.NOT_INDIRECT, ~blocked, lambda _: "The attacker sees the target, so it must fire directly"
        )
        yield Term(Refusal.NO_SIGHT, attacks.spotted == BLOCKED, lambda _: "The spotter has no line of sight")
    unseen = blocked if firing.indirect is None else blocked & ~firing.indirect
    yield Term(Refusal.NO_SIGHT, unseen, lambda _: "There is no line of sight")


def _crosses_land(firing: Firing, wading: Flags) -> Flags:
    """For the attacks between two wading units, whose sight is judged above the water."""
    attacks, hexmap = firing.attacks, firing.attacks.scenario.map
    ends = np.broadcast_arrays(attacks.attackers.x, attacks.attackers.y, attacks.targets.x, attacks.targets.y)
    crosses = np.zeros(np.shape(attacks.distance), bool)
    for row in np.flatnonzero(wading & (attacks.range <= firing.longest)).tolist():
        x, y, to_x, to_y = (column.item(row) for column in ends)
        crosses.flat[row] = any(
            at in hexmap and not hexmap[at].depth for at in crossed(Hex(x, y), Hex(to_x, to_y))
        )
    return crosses


def _of_water(firing: Firing) -> Terms:
    attacks, under = firing.attacks, firing.under_water
    targets = attacks.targets
    beyond = targets.water == (SUBMERGED if under is None else np.where(under, DRY, SUBMERGED))
    yield Term(Refusal.SURFACE, beyond, lambda _: "No shot passes through the water's surface", targets)
    if under is not None:
        wading = under & (attacks.attackers.water == WADING) & (targets.water == WADING)
        text = "A weapon under water cannot fire across land"
        yield Term(Refusal.SURFACE, _crosses_land(firing, wading), lambda _: text, targets)


def _of_the_target(firing: Firing) -> Terms:
    attacks, hexmap = firing.attacks, firing.attacks.scenario.map
    targets, target = attacks.targets, attacks.target

    def structure(unit: BattleTechUnit) -> str:
        return not_covered(hexmap[unit.at]) if building_around(hexmap, unit) else ""

    if np.count_nonzero(inside := targets.building != OUTDOORS):
        yield Term(
            Refusal.NOT_COVERED,
            targets.each(lambda unit: bool(structure(unit))) > 0,
            lambda row: f"There is no rule for a shot at a unit inside {structure(targets.unit(row))}",
            targets,
        )
        if target.type.is_infantry:
            text = "Infantry inside a building can be shot at only from indoors; fire at the building"
            yield Term(Refusal.SHELTERED, inside & ~attacks.seen.indoors, lambda _: text, targets)
    if target.hidden:
        yield Term(Refusal.HIDDEN, _ALWAYS, lambda row: hidden_target(targets.unit(row)).text, targets)


def refusals(firing: Firing, pointing: Ints | int) -> Terms:
    """Several ways of `pointing` the weapon give a row of values each."""
    attacks, weapon = firing.attacks, firing.weapon
    yield from _of_the_weapon(firing)
    yield from _of_the_attacker(firing)
    yield from _of_the_range(firing)
    yield from _of_the_line(firing)
    if (arc := arc_of(attacks.attacker, weapon)) is not ALL_ROUND:
        outside = attacks.unless_in_one_room(~arc.covers(pointing, attacks.sector))
        yield Term(
            Refusal.OUT_OF_ARC,
            outside,
            lambda _: f"The target is outside the {arc.name} arc",
            attacks.targets,
        )
    if attacks.is_wet:
        yield from _of_water(firing)
    if in_legs(weapon):
        masked = (
            attacks.seen.masked if firing.under_water is None else attacks.seen.masked & ~firing.under_water
        )
        text = "The ground beside the attacker hides its legs"
        yield Term(Refusal.MASKED, masked, lambda _: text, attacks.attackers)
    yield from _of_the_target(firing)
