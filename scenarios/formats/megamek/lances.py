"""Lances as MegaMek's forces, which are written `Company|1||Lance|2`, with a number of its own for each."""

from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit


def lance_from(force: str) -> str:
    """The innermost force."""
    names = [level.split("|")[0].strip() for level in force.split("||")]
    return next(filter(None, reversed(names)), "")


def force_of(scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
    if not unit.lance.strip():
        return ""
    sides = enumerate(scenario.sides)
    lances: list[tuple[int | None, str]] = list(
        dict.fromkeys((n, each.lance) for n, side in sides for each in side.units if each.lance)
    )
    return f"{unit.lance.replace('|', '/')}|{lances.index((scenario.side_of(unit.name), unit.lance)) + 1}"
