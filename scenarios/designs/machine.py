"""A 'Mech or a vehicle as it was built, on no map, and the roster of built-in designs."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated

from pydantic import Field

from ...resources import FOLDER
from ..model.rule_set import read_builtin
from ..model.scalars import NUMBER, WHOLE, TextEnum
from ..model.value import AtMost, Data, Value, normalise
from .unit_types import STANDING_MECH, VEHICLE, Armour, Motive, UnitKind, UnitType
from .weapons import Weapon

MAX_WALK = 40
MAX_MP = 60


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


class Machine(Value):
    design: str = ""
    kind: UnitKind = STANDING_MECH
    motive: Motive | None = None
    tons: Annotated[float, Field(ge=0, le=100_000), NUMBER] = 0
    walk: Annotated[int, Field(ge=0, le=MAX_WALK), WHOLE] = 4
    run: _MP | None = None
    jump: _MP = 0
    torso_jets: _MP = 0
    armour: Armour = Armour()  # the points that it has left
    weapons: Annotated[tuple[Weapon, ...], AtMost(200)] = ()

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        motive = data.pop("motive", None)
        if motive is not None:
            data.setdefault("kind", UnitKind.of(VEHICLE))
        with suppress(ValueError):  # the field itself reports an unknown kind, with its line
            data["kind"] = kind = UnitKind.read(data.get("kind", STANDING_MECH))
            if kind.type.motive:
                data["motive"] = motive or kind.type.motive
        return data

    @property
    def type(self) -> UnitType:
        return self.kind.type

    @property
    def speeds(self) -> str:
        """Walking, running and jumping MP, such as `4/6/4`."""
        return "/".join(str(self.mp(mode)) for mode in MOVING)

    def mp(self, mode: MoveMode) -> int:
        run = (self.walk * 3 + 1) // 2 if self.run is None else self.run
        return {MoveMode.WALK: self.walk, MoveMode.RUN: run, MoveMode.JUMP: self.jump}.get(mode, 0)


@cache
def roster() -> Mapping[str, Data]:
    """The built-in designs by name, each as the figures that a unit would write."""
    return read_builtin(FOLDER / "battletech/roster.yaml")


def roster_name(design: str) -> str | None:
    """As the roster spells it, if it is there."""
    return next((name for name in roster() if normalise(name) == normalise(design)), None)
