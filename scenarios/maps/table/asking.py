"""How the questions of a game of bases name units and places, and how its commands word sight."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

from ....geometry.table.shapes import Point
from ...model.errors import ScenarioError
from ...model.lengths import MAX_LENGTH, Spot, inches, read_sum
from ...model.reason import capital
from ...model.value import Data, Value, normalise, validate
from .bases import OnBases
from .scenario import TableScenario

# A unit's name, a place (meaning one usual base), or the keys of a unit, with `at` for a single base.
Who = str | Sequence[float] | OnBases | Mapping[str, object]
Where = str | Sequence[float]
U = TypeVar("U", bound=OnBases)


class _Place(Value):
    at: Spot


def spot_of(where: Where) -> Point:
    return validate(_Place, {"at": where}).at


def point_on(scenario: TableScenario, where: Where) -> Point:
    (x, y), (width, depth) = spot_of(where), scenario.map.size
    if not (0 <= x <= width and 0 <= y <= depth):
        raise ScenarioError(f"[{x:g}, {y:g}] is off the table, which is {width:g} x {depth:g}")
    return x, y


def length_of(name: str, typed: object) -> float:
    try:
        length = read_sum(typed)
    except ValueError as error:
        raise ScenarioError(f"{name}: {error}") from None
    if length < 0:
        raise ScenarioError(f"{name}: should be at least 0, not {length:g}")
    return min(length, 4 * MAX_LENGTH)  # which is more than any table


def _on_the_table(unit: U) -> U:
    if not unit.is_placed:
        raise ScenarioError(f"{unit.name} is not on the table; deploy it, or give its places under 'bases'")
    return unit


def unit_for(scenario: TableScenario[U, Any], who: Who) -> U:
    if isinstance(who, OnBases):
        return _on_the_table(cast(U, who))
    if isinstance(who, str) and (scenario.find(who) or not re.match(r"\s*[-\d.]+.*[,;x]", who)):
        return _on_the_table(scenario.unit(who))
    keys: dict[str, object] = dict(who) if isinstance(who, Mapping) else {"at": who}
    if place := next((key for key in keys if normalise(key) == "at"), None):
        keys["bases"] = [keys.pop(place)]
    unit = _on_the_table(cast(U, validate(scenario.UNIT, keys)))
    x, y = point_on(scenario, unit.bases[0][:2])
    return unit.replace(name=scenario.free_name(f"The unit at {x:g}, {y:g}"))


def place_text(point: Sequence[float]) -> str:
    return f"[{point[0]:.2f}, {point[1]:.2f}]"


def sight_lines(answer: Data) -> list[str]:
    line = [f"  The line from {' to '.join(map(place_text, answer['line']))} sees."] if answer["line"] else []
    verdict = f"{capital(answer['sight'])}; {inches(answer['distance'])}."
    return [verdict, *line, *(f"  {reason}" for reason in answer["reasons"])]
