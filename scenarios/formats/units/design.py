"""What the readers of unit files share: a design, and the lines that it is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...errors import ScenarioError
from ...model.hex_unit import HexUnit
from ...model.value import explain


class Line(NamedTuple):
    text: str
    number: int


@dataclass(frozen=True)
class Design:
    chassis: str  # with the Clan name in brackets, where there is one
    model: str
    type: str  # in words, such as "Quad 'Mech"
    unit: HexUnit
    file: str = ""  # its name, without the folder

    @property
    def name(self) -> str:
        return self.unit.design


class OtherUnitType(ScenarioError):
    """A sound file, of a unit that is neither a 'Mech nor a vehicle."""


def full_name(chassis: str, model: str) -> str:
    return " ".join(f"{chassis} {model}".split())


def lines_of(text: str) -> list[Line]:
    """Trimmed and without comments. Blank lines stay, since one can stand for an empty model."""
    lines = (Line(line.strip(), number) for number, line in enumerate(text.split("\n"), 1))
    return [line for line in lines if not line.text.startswith("#")]


def unit_from(figures: Mapping[str, Any]) -> HexUnit:
    """A figure that is given as a `Line` is blamed on that line if it is wrong."""

    def bare(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: bare(each) for key, each in value.items()}
        return value.text if isinstance(value, Line) else value

    try:
        return HexUnit.model_validate(bare(figures))
    except ValidationError as error:
        path, message = explain(error)
        blamed: Any = figures
        for key in path:
            blamed = blamed.get(key) if isinstance(blamed, Mapping) else blamed
        raise ScenarioError(message, line=blamed.number if isinstance(blamed, Line) else None) from None


def unknown_weapons(unit: HexUnit) -> list[str]:
    return list(dict.fromkeys(weapon.name for weapon in unit.weapons if weapon.figures is None))
