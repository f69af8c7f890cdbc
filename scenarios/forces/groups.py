"""The parts of a side, such as lances."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from ..model.scenario import AnyScenario, U
from ..model.unit import Unit
from ..model.view import K


class Formation(NamedTuple):
    """What new groups are called, and how many units fill one."""

    title: str
    size: int


def usual_formation(kind: type[Unit]) -> Formation:
    return Formation(kind.GROUP.capitalize(), kind.GROUP_SIZE)


def grouped(units: Iterable[U]) -> dict[str, list[U]]:
    """In the order in which the groups first appear. The units of no group come first, under ""."""
    groups: dict[str, list[U]] = {"": []}
    for unit in units:
        groups.setdefault(unit.group, []).append(unit)
    return {name: members for name, members in groups.items() if members}


def new_group(units: Sequence[Unit], title: str) -> str:
    taken = {unit.group for unit in units}
    return next(name for number in count(1) if (name := f"{title} {number}") not in taken)


def joining(units: Sequence[Unit], unit: U, formation: Formation | None = None) -> U:
    """A new unit in the first group that has room, or in a new one. A group that has been renamed is left alone."""
    if unit.group or not unit.GROUP:
        return unit
    title, size = formation or usual_formation(type(unit))
    sizes = Counter(each.group for each in units)
    numbered = (
        name for name in sizes if name.removeprefix(f"{title} ").isdecimal() and name.startswith(title)
    )
    return unit.in_group(next((name for name in numbered if sizes[name] < size), new_group(units, title)))


def with_group_renamed(scenario: K, side: int, old: str, new: str) -> K:
    """The name of another group merges the two."""
    units = (unit.in_group(new) if unit.group == old else unit for unit in scenario.sides[side].units)
    return scenario.with_side(side, units=tuple(units))


def group_names(scenario: AnyScenario, side: int) -> list[str]:
    return [name for name in grouped(scenario.sides[side].units) if name]


def moved_to_side(scenario: K, name: str, side: int) -> K:
    """A unit leaves its group for one of its new side's."""
    unit = scenario.unit(name).with_order(None)  # which was its old side's secret
    if unit.group:
        unit = joining(scenario.sides[side].units, unit.in_group(""))
    return scenario.with_unit(name, None).plus_unit(side, unit)
