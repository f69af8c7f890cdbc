"""A design as one line of a list: enough to find it, sort it and filter it by."""

from typing import NamedTuple, Self

from .description import fittings, movement
from .design import Design, DesignKind
from .technology import RulesLevel, TechBase


class Listing(NamedTuple):
    name: str
    chassis: str
    model: str
    type: str  # in words, such as "Quad 'Mech"
    kind: DesignKind
    tons: float
    bv: int | None
    walk: int
    jump: int
    movement: str  # such as "4/6/4"
    year: int | None
    tech_base: TechBase | None
    rules_level: RulesLevel | None
    equipment: str  # its weapons and fittings, to be searched

    @classmethod
    def of(cls, design: Design) -> Self:
        machine = design.machine
        weapons = dict.fromkeys(weapon.name for weapon in machine.weapons)
        return cls(
            name=design.name,
            chassis=design.chassis,
            model=design.model,
            type=design.type,
            kind=design.kind,
            tons=machine.weight,
            bv=machine.bv,
            walk=machine.walk if machine.modes else 0,
            jump=machine.jump,
            movement=movement(machine),
            year=design.year,
            tech_base=design.tech_base,
            rules_level=design.rules_level,
            equipment=", ".join([*weapons, *fittings(machine)]),
        )


class OtherType(NamedTuple):
    """A unit of a type that is not covered."""

    name: str
    plural: str  # such as "ProtoMechs"
