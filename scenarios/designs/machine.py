"""A 'Mech, a vehicle or a body of infantry as it was built, on no map, and the roster of built-in designs."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from ...resources import FOLDER
from ..model.errors import InvalidAt
from ..model.rule_set import read_builtin
from ..model.scalars import NUMBER, WHOLE, Flag, TextEnum
from ..model.value import AtMost, Data, Value, normalise
from .slots import Slots
from .unit_types import (
    MECHANIZED,
    PLATOON,
    PLATOONS_ONLY,
    STANDING_MECH,
    VEHICLE,
    Armour,
    Motive,
    Probe,
    Stealth,
    UnitKind,
    UnitType,
)
from .valuation import MAX_BV
from .weapons import Weapon

MAX_WALK = 40
MAX_MP = 60
MAX_TROOPERS = 200
UNKNOWN = "unknown"  # of heat sinks, where leaving the key out would give those of the design


class MoveMode(TextEnum):
    STAND = "stand"
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        of_vehicles = {"cruise": "walk", "flank": "run"}
        return of_vehicles | {"stood": "stand", "walked": "walk", "ran": "run", "jumped": "jump"}


MOVING = (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP)

_MP = Annotated[int, Field(ge=0, le=MAX_MP), WHOLE]
_HeatSinks = Annotated[
    Annotated[int, Field(ge=0, le=99), WHOLE] | None,
    BeforeValidator(lambda value: None if normalise(value) == UNKNOWN else value),
]


class Machine(Value):
    design: str = ""
    kind: UnitKind = STANDING_MECH
    motive: Motive | None = None
    tons: Annotated[float, Field(ge=0, le=100_000), NUMBER] = 0
    bv: Annotated[int, Field(ge=0, le=MAX_BV), WHOLE] | None = None  # when whole, with a regular crew
    walk: Annotated[int, Field(ge=0, le=MAX_WALK), WHOLE] = 4
    run: _MP | None = None
    jump: _MP = 0
    torso_jets: _MP = 0
    troopers: Annotated[int, Field(ge=0, le=MAX_TROOPERS), WHOLE] = 0  # those that are left
    squads: Annotated[int, Field(ge=1, le=MAX_TROOPERS), WHOLE] | None = None  # of a platoon
    can_swarm: Flag = True  # if not, infantry's anti-'Mech skill does not change its Battle Value
    heat_sinks: _HeatSinks = None  # None where they are not known
    double_heat_sinks: Flag = False
    targeting_computer: Flag = False
    probe: Probe = Probe.NONE
    stealth: Stealth = Stealth.NONE
    six_sided: Flag = False  # a large vehicle; its forward flanks stand for its sides
    armour: Armour = Armour()  # the points that it has left
    armour_divisor: Annotated[float, Field(ge=0.1, le=99), NUMBER] = 1  # a platoon's losses are divided by it
    weapons: Annotated[tuple[Weapon, ...], AtMost(200)] = ()
    slots: Slots = Slots()  # empty where they are not known
    clan_case: Flag = False  # a Clan 'Mech has CASE everywhere, in no slot

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        typed = data.pop("motive", None)
        try:
            motive = None if typed is None else Motive.read(typed)
        except ValueError as error:
            raise InvalidAt(f"motive: {error}", "motive") from None
        if motive:
            data.setdefault("kind", UnitKind.of(PLATOON if motive in PLATOONS_ONLY else VEHICLE))
        try:
            data["kind"] = kind = UnitKind.read(data.get("kind", STANDING_MECH))
        except ValueError:
            return data  # the field itself reports an unknown kind, with its line
        if kind.type.motive:
            data["motive"] = motive or kind.type.motive
            if motive in PLATOONS_ONLY and not kind.type.is_platoon:
                raise InvalidAt(
                    f"only a platoon can have the motive '{motive}'; write 'kind: infantry'", "motive"
                )
        if usual := kind.type.speeds.get(data.get("motive", Motive.FOOT)):
            data = {"walk": usual[0], "jump": usual[1], **data}
        return {"troopers": kind.type.troopers, **data} if kind.type.troopers else data

    @model_validator(mode="after")
    def _has_troopers(self) -> Self:
        if self.type.is_infantry and not self.troopers:
            raise InvalidAt(f"a {self.type.title} needs at least 1 trooper", "troopers")
        return self

    @property
    def type(self) -> UnitType:
        return self.kind.type

    @property
    def flies(self) -> bool:
        return self.motive is Motive.VTOL and not self.type.is_infantry

    @property
    def is_mechanized(self) -> bool:
        return self.type.is_platoon and self.motive in MECHANIZED

    @property
    def weight(self) -> float:
        """In tons. Infantry that gives none weighs what its troopers do."""
        return self.tons or round(
            self.troopers * self.type.trooper_tons.get(self.motive or Motive.FOOT, 0), 3
        )

    @property
    def cooling(self) -> int | None:
        """The heat that it sheds in a turn, where that is known."""
        if self.heat_sinks is None or not self.type.is_mech:
            return None
        return self.heat_sinks * (2 if self.double_heat_sinks else 1)

    @property
    def modes(self) -> tuple[MoveMode, ...]:
        """The ways in which its type moves."""
        if self.type.is_fixed:
            return ()
        return (MoveMode.WALK, MoveMode.JUMP) if self.type.is_infantry else MOVING

    @property
    def speeds(self) -> str:
        """Walking, running and jumping MP, such as `4/6/4`. Infantry has no run."""
        return "/".join(str(self.mp(mode)) for mode in self.modes)

    def mp(self, mode: MoveMode) -> int:
        """Before heat and wind."""
        if mode not in self.modes:
            return 0
        run = usual_run(self.walk) if self.run is None else self.run
        return {MoveMode.WALK: self.walk, MoveMode.RUN: run, MoveMode.JUMP: self.jump}[mode]


def usual_run(walk: int) -> int:
    return (walk * 3 + 1) // 2


@cache
def roster() -> Mapping[str, Data]:
    """The built-in designs by name, each as the figures that a unit would write."""
    return read_builtin(FOLDER / "battletech/roster.yaml")


def roster_name(design: str) -> str | None:
    """As the roster spells it, if it is there."""
    return next((name for name in roster() if normalise(name) == normalise(design)), None)
