"""A unit in the keys of a MegaMek scenario, and what becomes of it there."""

from ...designs.machine import MoveMode
from ...games.battletech.rules.stance import elevation_of
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...model.value import Data
from .damage_writer import damage_keys, tell_of_damage
from .lances import force_of
from .nodes import given
from .report import ExportReport, about, full_name, round_of_arrival, skills


def unit_entry(scenario: BattleTechScenario, unit: BattleTechUnit, number: int) -> Data:
    is_set = unit.at in scenario.map and unit.arrives == 1
    statuses = {"prone": unit.is_prone, "hidden": unit.hidden}
    return given(
        fullname=full_name(unit),
        id=number,
        at=[unit.at.x + 1, unit.at.y + 1] if is_set else None,
        facing=int(unit.facing),
        elevation=_elevation(scenario, unit) if is_set else None,
        deploymentround=round_of_arrival(unit) if unit.arrives > 1 else None,
        status=[word for word, applies in statuses.items() if applies],
        crew=given(name=unit.pilot, **skills(unit)),
        force=force_of(scenario, unit),
        **damage_keys(unit),
    )


def _elevation(scenario: BattleTechScenario, unit: BattleTechUnit) -> int | None:
    """Without one, a unit here is on the deck, roof or riverbed, and in MegaMek at the hex's level."""
    usual = elevation_of(scenario.map, unit) or None
    return usual if unit.elevation is None else unit.elevation


def tell_of_units(scenario: BattleTechScenario, report: ExportReport) -> None:
    units = list(scenario.units())
    report.of_designs(units, "one unknown name stops the scenario from loading")
    tell_of_damage(units, report, in_a_list=False)
    report.of_limits(scenario.sides)
    report.kept += about("the lances of {}", (unit for unit in units if unit.lance))
    unset = (u for u in units if u.is_placed and (u.arrives > 1 or u.at not in scenario.map))
    report.approximated += about("the player deploys what arrives late or is off the map: {}", unset)
    renamed = (unit for unit in units if unit.name != full_name(unit))
    report.lost += about("the names {}; MegaMek shows designs", renamed)
    moved = (u for u in units if u.moved is not MoveMode.STAND or u.hexes_moved or u.jumped)
    report.lost += about("this turn's movement of {}", moved)
    report.lost += about("the orders of {}", (unit for unit in units if unit.order))
    report.lost += about("the heat of {}", (unit for unit in units if unit.heat))
    lit = (unit for unit in units if unit.searchlight or unit.lit)
    report.lost += about("the searchlights that are on, and what they light: {}", lit)
    if any(unit.hidden for unit in units):
        report.approximated.append("MegaMek hides the hidden units, but a reader of the file sees them")
