"""A weapon's figures, with what the rule set makes of its traits."""

from dataclasses import replace
from typing import NamedTuple

from ....designs.weapon_table import Bands, WeaponType
from ....model.cache import cached
from ..rule_set import ShotRules


class Figures(NamedTuple):
    weapon: WeaponType  # with its modifier and heat under these rules
    airborne: int  # what it adds against an airborne target
    cluster_roll: Bands
    halved_inside_minimum: bool
    group_damage: int  # 0 for the usual


@cached(2048)
def under_rules(weapon: WeaponType, rules: ShotRules) -> Figures:
    traits = [rules.traits[trait] for trait in weapon.traits if trait in rules.traits]
    added = sum(trait.to_hit for trait in traits)
    for damage, to_hit, heat in (charge for trait in traits for charge in trait.charges):
        if damage == weapon.damage[0]:
            weapon, added = replace(weapon, heat=heat), added + to_hit
    short, medium, long = (sum(trait.cluster_roll[band] for trait in traits) for band in range(3))
    return Figures(
        replace(weapon, to_hit=tuple(modifier + added for modifier in weapon.to_hit)),
        sum(trait.airborne for trait in traits),
        (short, medium, long),
        any(trait.halved_inside_minimum for trait in traits),
        max((trait.group_damage for trait in traits), default=0),
    )
