"""A 'Mech's Battle Value."""

from ..design import from_lines
from ..machine import Machine
from ..sheet import Sheet
from .mech_build import Build
from .mech_defence import mech_defence
from .mech_offence import mech_offence
from .tally import Sums


def mech_sums(sheet: Sheet, stated: Machine) -> Sums:
    """`stated` has the tons, the armour and the MP that the file states."""
    build = Build(sheet, stated.tons, stated.walk, stated.jump)
    armour = {place: points for place, points in stated.armour if points}
    if centre_leg := sheet.armour_points("CL"):  # a machine has no place for it, so it is read as another leg
        armour["CL"] = from_lines(Machine, {"armour": {"LL": centre_leg}}).armour.LL or 0
    return Sums(mech_defence(build, armour), mech_offence(build), _factors(build))


def _factors(build: Build) -> dict[str, float]:
    if build.cockpit in ("small", "smallcommandconsole", "torsomounted"):
        return {"Cramped cockpit": 0.95}
    if "drone" in build.tags:
        return {"Drone": 0.95}
    return {"Interface cockpit": 1.3} if build.cockpit == "interface" else {}
