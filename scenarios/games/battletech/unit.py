"""A 'Mech or a vehicle on a hex map, and the roster of designs to start one from."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from ....resources import FOLDER
from ...designs.unit_types import (
    STANDING_MECH,
    VEHICLE,
    Armour,
    Motive,
    Posture,
    Structure,
    UnitKind,
    UnitType,
)
from ...designs.weapons import LEGS, Weapon
from ...maps.hex.scenario import OnHex
from ...model.errors import InvalidAt, suggestion
from ...model.rule_set import read_builtin
from ...model.scalars import NUMBER, WHOLE, Flag, TextEnum
from ...model.scenario import Unit
from ...model.value import AtMost, file_keys, normalise

MAX_WALK = 40
MAX_MP = 60
MAX_DAMAGE = 999_999_999


class MoveMode(TextEnum):
    STAND = "stand"
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {
            "cruise": "walk",
            "flank": "run",
            "stood": "stand",
            "walked": "walk",
            "ran": "run",
            "jumped": "jump",
        }


MOVING = (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP)
_MP = Annotated[int, Field(ge=0, le=MAX_MP), WHOLE]
# A unit with a design writes even these, or the roster's figures would take their place.
_BLANK_FIGURES = {
    "kind": "mech",
    "tons": 0,
    "walk": 4,
    "jump": 0,
    "torso_jets": 0,
    "armour": {},
    "weapons": [],
}


class BattleTechUnit(OnHex):
    """A unit with all its figures. `design` fills in those that are left out, from the roster."""

    FIRST_KEYS: ClassVar = (*Unit.model_fields, "design")

    design: str = ""
    gunnery: Annotated[int, Field(ge=0, le=12), WHOLE] = 4
    piloting: Annotated[int, Field(ge=0, le=12), WHOLE] = 5
    pilot: str = ""
    moved: MoveMode = MoveMode.STAND
    hexes_moved: Annotated[int, Field(ge=0, le=999), WHOLE] = 0
    jumped: Flag = False
    placeholder: Flag = False  # its figures are not known
    kind: UnitKind = STANDING_MECH
    motive: Motive | None = None
    tons: Annotated[float, Field(ge=0, le=100_000), NUMBER] = 0
    walk: Annotated[int, Field(ge=0, le=MAX_WALK), WHOLE] = 4
    run: _MP | None = None
    jump: _MP = 0
    torso_jets: _MP = 0
    armour: Armour = Armour()  # the points that it has left
    full_armour: Armour = Armour()  # what each damaged location had when it was whole
    structure: Structure = Structure()
    damage_taken: Annotated[int, Field(ge=0, le=MAX_DAMAGE), WHOLE] = 0  # in all
    weapons: Annotated[tuple[Weapon, ...], AtMost(200)] = ()

    @classmethod
    def with_defaults(cls, data: dict[str, Any]) -> dict[str, Any]:
        if design := str(data.get("design", "")):
            known = next((name for name in roster() if normalise(name) == normalise(design)), None)
            if known:
                data = _with_design(data, roster()[known])
            elif not {"walk", "placeholder"} & data.keys():
                message = f"'{design}' is not in the roster, and the unit gives no 'walk' of its own"
                raise InvalidAt(f"{message}; {suggestion(design, roster())}", "design")
            data.setdefault("name", design)
        motive = data.pop("motive", None)
        if motive is not None:
            data.setdefault("kind", UnitKind.of(VEHICLE))
        with suppress(ValueError):  # the field itself reports an unknown kind, with its line
            data["kind"] = kind = UnitKind.read(data.get("kind", STANDING_MECH))
            if kind.type.motive:
                data["motive"] = motive or kind.type.motive
        return data

    @model_validator(mode="after")
    def _has_lost_what_is_gone(self) -> Self:
        return self.without_lost_parts()

    def without_lost_parts(self) -> Self:
        """Weapons go with their location, and a lost leg slows a 'Mech."""
        lost = {
            part for place, points in self.structure if points == 0 for part in self.type.lost_with(place)
        }
        if not lost:
            return self
        unit = self.replace(weapons=tuple(weapon for weapon in self.weapons if weapon.mount not in lost))
        legs = sum(leg not in lost for leg in LEGS)
        return unit if legs == 2 else unit.replace(walk=min(unit.walk, legs), run=0, jump=unit.jump * legs)

    @model_serializer(mode="wrap")
    def _write(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        data = {"name": self.name, **(_BLANK_FIGURES if self.design else {}), **write(self)}
        return {key: data[key] for key in file_keys(type(self)) if key in data}

    @property
    def type(self) -> UnitType:
        return self.kind.type

    @property
    def posture(self) -> Posture:
        return self.kind.posture

    def with_posture(self, posture: Posture) -> Self:
        return self.replace(kind=UnitKind.of(self.type, posture))

    @property
    def summary(self) -> str:
        if self.placeholder:
            return f"{self.design}, a placeholder".lstrip(", ")
        tons, placed = f"{self.tons:g} tons" if self.tons else "", "" if self.is_placed else "not placed"
        return ", ".join(filter(None, (self.design, tons, self.speeds, placed)))

    @property
    def speeds(self) -> str:
        """Walking, running and jumping MP, such as `4/6/4`."""
        return "/".join(str(self.mp(mode)) for mode in MOVING)

    @property
    def cost(self) -> tuple[float, str]:
        return self.tons, "tons"

    def mp(self, mode: MoveMode) -> int:
        run = (self.walk * 3 + 1) // 2 if self.run is None else self.run
        return {MoveMode.STAND: 0, MoveMode.WALK: self.walk, MoveMode.RUN: run, MoveMode.JUMP: self.jump}[
            mode
        ]

    @property
    def callsign(self) -> str:
        """Up to three letters for a counter: the model code of a design, or the start of the name."""
        model = self.design.split()[-1] if self.design.strip() else ""
        code = model.split("-")[0] if "-" in model else ""
        return (code if len(code) >= 3 else self.name.strip())[:3].upper()


def _with_design(data: dict[str, Any], design: Mapping[str, Any]) -> dict[str, Any]:
    """The design gives what is left out, each location's armour too. A saved unit leaves out nothing."""
    filled, armour = {**design, **data}, data.get("armour")
    if armour and isinstance(armour, Mapping) and not data.keys() >= _BLANK_FIGURES.keys():
        typed = {normalise(place) for place in armour}
        others = {place: n for place, n in design["armour"].items() if normalise(place) not in typed}
        filled["armour"] = {**others, **armour}
    return filled


@cache
def roster() -> Mapping[str, Mapping[str, Any]]:
    """The built-in designs by name, each as the figures that a unit would write."""
    return read_builtin(FOLDER / "battletech/roster.yaml")
