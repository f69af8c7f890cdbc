"""A design's figures in words, for lists of designs."""

from ..model.reason import counted
from .machine import Machine
from .unit_types import Probe, Stealth
from .weapons import Mount, Weapon


def movement(machine: Machine) -> str:
    """Only a 'Mech shows a jump of 0. Empty for a unit that never moves."""
    return machine.speeds if machine.type.is_mech else machine.speeds.removesuffix("/0")


def in_tons(weight: float) -> str:
    """To a hundredth, since a platoon's 1.445 would be read as thousands."""
    return f"{round(weight, 2):g}"


def value_in_figures(bv: int | None) -> str:
    return "none" if bv is None else f"{bv:,}"


def size_and_speed(machine: Machine, tons: float) -> list[str]:
    facts = [counted(machine.troopers, "trooper")] if machine.type.is_infantry else []
    if tons:
        facts.append(f"{in_tons(tons)} ton{'' if tons == 1 else 's'}")
    if not machine.modes:
        return [*facts, "does not move"]
    if machine.type.is_infantry and machine.jump:
        return [*facts, f"moves {machine.walk}", f"jumps {machine.jump}"]
    return [*facts, f"moves {movement(machine)}"]


def fittings(machine: Machine) -> list[str]:
    sink = "double heat sink" if machine.double_heat_sinks else "heat sink"
    probe = machine.probe if machine.probe is Probe.LIGHT else machine.probe.title()
    facts = {
        counted(machine.heat_sinks or 0, sink): machine.heat_sinks is not None,
        "targeting computer": machine.targeting_computer,
        f"{probe} active probe": machine.probe is not Probe.NONE,
        f"{machine.stealth} stealth armour": machine.stealth is not Stealth.NONE,
        f"armour divisor {machine.armour_divisor:g}": machine.armour_divisor != 1,
    }
    return [fact for fact, applies in facts.items() if applies]


def weapon_in_words(machine: Machine, weapon: Weapon) -> str:
    if weapon.figures and weapon.figures.is_for_platoons and machine.type.is_platoon:
        return f"{weapon.name}, {weapon.figures.per_trooper:.2f} damage a trooper"
    if machine.type.is_platoon:
        return f"{weapon.name} (field gun)" if weapon.mount is Mount.FRONT else weapon.name
    return f"{weapon.name} ({'each trooper' if machine.type.is_infantry else weapon.placing})"


def unknown_weapons(machine: Machine) -> list[str]:
    return list(dict.fromkeys(weapon.name for weapon in machine.weapons if weapon.figures is None))
