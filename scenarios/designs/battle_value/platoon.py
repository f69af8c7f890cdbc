"""The Battle Value of a platoon."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..blocks import Blocks
from ..equipment import read_item
from .items import fit, known
from .tally import NoValue, Speeds, Sums, Tally, times_speed

_DIVERS = 4096
# What special training adds to the factor of its type, by the bits of <specialization>.
_TRAINING = {63: 0.1, 64: 0.3, 128: 0.2, 512: 0.1, 2048: 0.1, _DIVERS: 0.1}
_CONCEALMENT = {"dest": 0.2, "sneak-camo": 0.2, "sneak-ir": 0.2, "sneak-ecm": 0.1}


class Platoon(NamedTuple):
    """As its reader has worked it out."""

    weapons: Sequence[tuple[str, int]]  # each with the number of troopers who carry it
    gear: Sequence[str]
    suit_tags: Collection[str]
    divisor: float
    speeds: Speeds
    type_factor: float | None  # None if the rules do not cover its type
    can_swarm: bool


def platoon_sums(blocks: Blocks, platoon: Platoon) -> Sums:
    if platoon.type_factor is None:
        raise NoValue("the value of mounted infantry is not covered")
    for name in platoon.gear:
        known(name, blocks.is_clan)
    defence, troopers = Tally(), sum(count for _, count in platoon.weapons)
    defence.add(f"Troopers, {troopers}", troopers * 1.5)
    defence.times("Armour", platoon.divisor)
    concealment = sum(each for tag, each in _CONCEALMENT.items() if tag in platoon.suit_tags)
    defence.times("Hard to hit", 1 + platoon.speeds.evasion / 10 + concealment)

    offence, swarming = Tally(), 0.0
    for name, count in platoon.weapons:
        weapon = fit(name, blocks.is_clan)
        offence.add(f"{weapon.name}, {count} carried", weapon.bv * count)
        if platoon.can_swarm and "archaic" not in weapon.tags:
            swarming += weapon.bv * count
    offence.add("Swarm attack", swarming)
    for line in blocks.all("Field Guns Equipment"):
        towed = fit(read_item(line.text).name, blocks.is_clan)
        offence.add(towed.name, towed.bv)
    times_speed(offence, max(platoon.speeds))

    training = blocks.whole("specialization", 0, 1 << 30, default=_DIVERS if platoon.speeds.swim else 0)
    bonus = sum(each for bits, each in _TRAINING.items() if training & bits)
    return Sums(defence, offence, {"Type and training": platoon.type_factor + bonus})
