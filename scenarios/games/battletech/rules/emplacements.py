"""Critical hits on gun emplacements."""

from dataclasses import replace
from enum import StrEnum

from ....designs.weapons import Mount
from .record_sheet import EmplacementSheet


class Critical(StrEnum):
    NOTHING = "no effect"
    JAM = "a weapon jams"
    STUN = "the gunners are stunned"
    WEAPON = "a weapon is destroyed"
    GUNNERS = "the gunners are killed"
    TURRET = "the turret locks"
    AMMUNITION = "the ammunition explodes"
    EQUIPMENT = "other equipment is hit"

    @classmethod
    def rolled(cls, roll: int) -> "Critical":
        """On 2D6. The members are in the order of the table, from 5 or less."""
        return list(cls)[max(0, roll - 5)]

    @property
    def takes_a_weapon(self) -> bool:
        return self in (Critical.JAM, Critical.WEAPON)


def after_critical(sheet: EmplacementSheet, critical: Critical, weapon: int = 0) -> EmplacementSheet:
    """`weapon` is the one that it takes, if it takes one."""
    weapons = sheet.weapons
    if critical.takes_a_weapon:
        weapons = (*weapons[:weapon], *weapons[weapon + 1 :])
    elif critical is Critical.TURRET:
        weapons = tuple(w.replace(mount=Mount.FRONT) if w.mount is Mount.TURRET else w for w in weapons)
    elif critical is Critical.AMMUNITION:
        weapons = tuple(each for each in weapons if not (each.figures and each.figures.needs_ammunition))
    stunned, is_out = sheet.stunned or critical is Critical.STUN, sheet.is_out or critical is Critical.GUNNERS
    return replace(sheet, weapons=weapons, stunned=stunned, is_out=is_out)
