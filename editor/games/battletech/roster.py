"""The roster of 'Mechs and vehicles."""

from typing import TYPE_CHECKING

from ....geometry.hex.lattice import Hex
from ....scenarios.games.battletech.unit import BattleTechUnit, roster
from ....scenarios.model.value import validate
from ...forces.roster import Entry, RosterPage
from .place_tool import PlaceTool

if TYPE_CHECKING:
    from .bench import HexBench


def _entry(name: str) -> Entry:
    unit = validate(BattleTechUnit, {"design": name, "at": Hex(0, 0)})
    details = [
        f"{name}, {unit.tons:g} tons",
        *(f"{weapon.name} ({weapon.placing})" for weapon in unit.weapons),
    ]
    return Entry(name, unit.speeds, details)


def roster_page(bench: "HexBench") -> RosterPage:
    return RosterPage(bench, map(_entry, roster()), PlaceTool)
