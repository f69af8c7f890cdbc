"""MegaMek's triggers, as the data that says each."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from ...maps.hex.places import HexObjective
from ...model.value import Data

OWN_KEY = "defilade"  # MegaMek ignores keys that it does not know

Trigger = Data
Ids = Sequence[int]  # never empty, since an empty list would count every unit


class Role(StrEnum):
    """What a part of an export is for, so that it is read back as that. It is written under `OWN_KEY`."""

    HOLD = "hold"  # a team has the most units at one objective
    TURN = "turn"  # the round of its first part is over, or no one is left to fight before then
    DRAW = "draw"  # makes it a draw when enemies meet conditions together
    USUAL = "usual"  # says what goes without saying here


def marked(role: Role, data: Data) -> Data:
    return {OWN_KEY: role.value, **data}


def all_of(triggers: Iterable[Trigger]) -> Trigger:
    return _joined("and", list(triggers))


def any_of(triggers: Iterable[Trigger]) -> Trigger:
    return _joined("or", list(triggers))


def none_of(triggers: Iterable[Trigger]) -> Trigger:
    return {"type": "not", "triggers": any_of(triggers)}


def _joined(kind: str, triggers: list[Trigger]) -> Trigger:
    return triggers[0] if len(triggers) == 1 else {"type": kind, "triggers": triggers}


def round_end(turn: int) -> Trigger:
    return {"type": "roundend", "round": turn}


def by_round(turn: int) -> Trigger:
    return any_of(map(round_end, range(1, turn + 1)))


def at_least(number: int, kind: str, units: Ids) -> Trigger:
    # MegaMek's guide spells it one way and its reader the other, and without it a trigger is met at once.
    return {"type": kind, "units": list(units), "atleast": number, "atLeast": number}


def at_most(number: int, kind: str, units: Ids) -> Trigger:
    return {"type": kind, "units": list(units), "atmost": number}


def alive_at(objective: HexObjective, units: Ids) -> Trigger:
    """All of them. A wreck keeps its hex, so their places alone would not tell."""
    circle = {"center": [objective.at.x + 1, objective.at.y + 1], "radius": objective.radius}
    everyone = {"units": list(units), "count": len(units)}
    return all_of(
        [{"type": "positions", **everyone, "area": {"circle": circle}}, {"type": "activeunits", **everyone}]
    )


def fits(triggers: Iterable[Trigger], limit: int) -> bool:
    """Whether they are no more than `limit` with all their parts. It stops counting there."""
    waiting = list(triggers)
    for _ in range(limit):
        if not waiting:
            break
        parts = waiting.pop().get("triggers", [])
        waiting += parts if isinstance(parts, list) else [parts]
    return not waiting
