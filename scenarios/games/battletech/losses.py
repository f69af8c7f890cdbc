"""What lost locations and critical hits take from a machine: weapons, MP and heat sinks."""

import math
from collections.abc import Collection, Sequence
from typing import Annotated, Self

from pydantic import Field

from ...designs.machine import MAX_MP, MAX_TROOPERS, MAX_WALK, Machine
from ...designs.slots import HIP, LEG_ACTUATORS, Fitting, SlotName, Slots, weapon_fittings
from ...designs.unit_types import ROTOR
from ...designs.weapons import ARMS, LEGS, Weapon
from ...model.scalars import WHOLE
from ...model.value import Value

_SINKS = {"Heat Sink": 1, "Double Heat Sink": 2, "Laser Heat Sink": 2}  # the heat that each sheds
_JET = "Jump Jet"
_MP = Annotated[int, Field(ge=0, le=MAX_MP), WHOLE]


class WholeFigures(Value):
    """The figures that damage lowers, as they were before it."""

    walk: Annotated[int, Field(ge=0, le=MAX_WALK), WHOLE]
    run: _MP | None = None
    jump: _MP = 0
    torso_jets: _MP = 0
    heat_sinks: Annotated[int, Field(ge=0, le=99), WHOLE] | None = None
    troopers: Annotated[int, Field(ge=0, le=MAX_TROOPERS), WHOLE] = 0

    @classmethod
    def of(cls, machine: Machine) -> Self:
        return cls.model_construct(**{key: getattr(machine, key) for key in cls.model_fields})


class LostWeapon(Weapon):
    number: Annotated[int, Field(ge=1, le=999), WHOLE] = 999  # its place in the whole list, from 1

    @classmethod
    def of(cls, weapon: Weapon, number: int) -> Self:
        return cls.model_construct({*weapon.model_fields_set, "number"}, **dict(weapon), number=number)

    @property
    def weapon(self) -> Weapon:
        figures = {key: value for key, value in self if key != "number"}
        return Weapon.model_construct(self.model_fields_set - {"number"}, **figures)


class ShotsLeft(Value):
    slot: SlotName
    shots: Annotated[int, Field(ge=0, le=9999), WHOLE]


def legs_of(slots: Slots) -> tuple[str, ...]:
    """A quad's front legs go by the names of arms."""
    return (*ARMS, *LEGS) if slots.has_four_legs else LEGS


def is_broken(fitting: Fitting, lost: Collection[str], hits: Collection[str]) -> bool:
    return fitting.place in lost or any(slot in hits for slot in fitting.slots)


def broken_weapons(
    slots: Slots, weapons: Sequence[Weapon], lost: Collection[str], hits: Collection[str]
) -> set[int]:
    """Their places in `weapons`, from 0."""
    return {
        number
        for number, (weapon, items) in enumerate(zip(weapons, weapon_fittings(slots, weapons), strict=True))
        if (any(is_broken(each, lost, hits) for each in items) if items else weapon.mount in lost)
    }


def takes_effect(fitting: Fitting) -> bool:
    """Whether a hit on an item that is no weapon changes a 'Mech's figures."""
    return fitting.name in (*_SINKS, HIP, *LEG_ACTUATORS) or _JET in fitting.name


def figures_left(
    machine: Machine, whole: WholeFigures, lost: Collection[str], hits: Collection[str]
) -> WholeFigures:
    if not machine.type.is_mech:
        return whole.replace(walk=0, run=None) if ROTOR in lost else whole
    broken = [each for each in machine.slots.fittings if is_broken(each, lost, hits)]
    jets, legs = [each.place for each in broken if _JET in each.name], legs_of(machine.slots)
    left = whole.replace(
        jump=max(0, whole.jump - len(jets)),
        torso_jets=max(0, whole.torso_jets - sum(place not in (*ARMS, *LEGS) for place in jets)),
    )
    if whole.heat_sinks is not None:
        sinks = [_SINKS[each.name] for each in broken if each.name in _SINKS]
        count = len(sinks) if machine.double_heat_sinks else sum(sinks)
        left = left.replace(heat_sinks=max(0, whole.heat_sinks - count))
    standing = [leg for leg in legs if leg not in lost]
    if len(legs) - len(standing) >= len(legs) // 2:
        limps = int(len(standing) == len(legs) // 2)
        return left.replace(walk=min(whole.walk, limps), run=0, jump=left.jump * limps)
    walk = _walk_left(whole.walk - (len(legs) - len(standing)), len(legs), standing, broken)
    return left if walk == whole.walk else left.replace(walk=walk, run=None)


def _walk_left(walk: int, legs: int, standing: Sequence[str], broken: Sequence[Fitting]) -> int:
    """A hip halves it, and stands for all the other actuators of its leg. Each of those takes 1."""
    hips = {each.place for each in broken if each.name == HIP and each.place in standing}
    others = sum(each.name in LEG_ACTUATORS and each.place in set(standing) - hips for each in broken)
    return 0 if len(hips) == legs else max(0, math.ceil(walk / 2 ** len(hips)) - others)
