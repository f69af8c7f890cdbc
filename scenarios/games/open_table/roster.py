"""The usual bases, to start a unit from."""

from functools import cache

from ....resources import FOLDER
from ...model.rule_set import read_builtin
from ...model.value import validate
from .scenario import OpenUnit


@cache
def roster() -> dict[str, OpenUnit]:
    """Each has all its models at the table's corner, to be formed up."""
    units = {}
    for name, figures in read_builtin(FOLDER / "open_table/roster.yaml").items():
        bases = [(0, 0)] * figures.pop("models")
        units[name] = validate(OpenUnit, {"name": name, "bases": bases, **figures})
    return units
