"""What the readers of unit files share: a design, and the lines that it is made from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pydantic import ValidationError

from ..files.text import excerpt
from ..model.errors import ScenarioError
from ..model.value import V, explain
from .machine import Machine
from .technology import RulesLevel, TechBase

DESIGN_MB = 1
# After a blank, so that the "#" of a shot count stays, and not before a digit, as in "Trainer #2".
_COMMENT = re.compile(r"(?<=\s)#(?!\d).*")


class DesignKind(StrEnum):
    MECH = "mech"
    VEHICLE = "vehicle"
    VTOL = "vtol"
    SUPPORT_VEHICLE = "support-vehicle"


class Line(NamedTuple):
    text: str
    number: int


@dataclass(frozen=True)
class Design:
    chassis: str  # with the Clan name in brackets, where there is one
    model: str
    type: str  # in words, such as "Quad 'Mech"
    machine: Machine
    kind: DesignKind
    locations: tuple[str, ...]  # in the order of their numbers in a force list
    year: int | None = None
    tech_base: TechBase | None = None
    rules_level: RulesLevel | None = None
    not_kept: tuple[str, ...] = ()  # in words, such as "the armour of the centre leg"
    file: str = ""  # its name, without the folder

    @property
    def name(self) -> str:
        return self.machine.design


class OtherUnitType(ScenarioError):
    """A sound file, of a unit that is neither a 'Mech nor a vehicle."""

    def __init__(self, name: str, unit_type: Line) -> None:
        message = f"this unit's type is {excerpt(unit_type.text)}; only 'Mechs and vehicles can be imported"
        super().__init__(message, line=unit_type.number)
        self.name, self.unit_type = name, unit_type


def full_name(chassis: str, model: str) -> str:
    return " ".join(f"{chassis} {model}".split())


def lines_of(text: str) -> list[Line]:
    """Trimmed and without comments. Blank lines stay, since one can stand for an empty model."""
    return [
        Line((_COMMENT.sub("", line) if "#" in line else line).strip(), number)
        for number, line in enumerate(text.split("\n"), 1)
        if not line.lstrip().startswith("#")
    ]


def from_lines(kind: type[V], figures: Mapping[str, object]) -> V:
    """A figure that is given as a `Line` is blamed on that line if it is wrong."""

    def bare(value: object) -> object:
        if isinstance(value, Mapping):
            return {key: bare(each) for key, each in value.items()}
        return value.text if isinstance(value, Line) else value

    try:
        return kind.model_validate(bare(figures))
    except ValidationError as error:
        path, message = explain(error)
        blamed: object = figures
        for key in path:
            blamed = blamed.get(str(key)) if isinstance(blamed, Mapping) else blamed
        raise ScenarioError(message, line=blamed.number if isinstance(blamed, Line) else None) from None


def movement(machine: Machine) -> str:
    """A list of designs leaves out the jump of a vehicle that has none."""
    return machine.speeds.removesuffix("/0") if machine.motive else machine.speeds


def unknown_weapons(machine: Machine) -> list[str]:
    return list(dict.fromkeys(weapon.name for weapon in machine.weapons if weapon.figures is None))
