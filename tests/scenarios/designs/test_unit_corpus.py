from collections import Counter

import pytest

from defilade.scenarios.designs.description import unknown_weapons
from defilade.scenarios.designs.files import is_design, read_design
from defilade.scenarios.designs.library import Library
from defilade.scenarios.designs.machine import MoveMode, roster
from defilade.scenarios.formats.megamek.mul import read_force
from support import SHARED, needs_shared

pytestmark = needs_shared
UNITS = SHARED / "corpus" / "megamek" / "units"


def all_designs():
    return [read_design(path) for path in sorted(UNITS.glob("*/*")) if is_design(path)]


def test_every_design_loads_and_all_its_weapons_are_known():
    found = all_designs()
    assert len(found) == 45
    assert all(each.machine.weapons for each in found)
    assert [name for each in found for name in unknown_weapons(each.machine)] == []


@pytest.mark.parametrize(
    ("file", "moves", "weapons"),
    [
        (
            "mtf-old/Centurion CN9-A.mtf",
            (4, 6, 0),
            "AC/10 RA; LRM 10 LT; Medium Laser CT; Medium Laser CT, rear",
        ),
        ("mtf-old/King Crab KGC-000.mtf", (3, 5, 0), "AC/20 LT; AC/20 RT; LRM 15 LT; Large Laser RT"),
        ("mtf-new/King Crab KGC-000.mtf", (3, 5, 0), "AC/20 LT; AC/20 RT; LRM 15 LT; Large Laser RT"),
        ("mtf-old/Wraith TR1.mtf", (7, 11, 7), "Large Pulse Laser RA" + "; Medium Pulse Laser LA" * 2),
        ("mtf-new/Baboon (Howler).mtf", (7, 11, 0), "Clan LRM 5 RT; Clan LRM 5 RT; Clan LRM 5 RT"),
        (
            "mtf-new/Omega SHP-5R.mtf",
            (2, 3, 0),
            "Heavy PPC CT; Heavy PPC LT; Heavy PPC RT; LB 10-X AC LA; LB 10-X AC RA",
        ),
        ("blk/Warrior H-7 Attack Helicopter.blk", (9, 14, 0), "AC/2 front; SRM 4 front"),
        (
            "blk/Epona Pursuit Tank Prime.blk",
            (9, 14, 0),
            "Clan Medium Pulse Laser turret; " * 4 + "Clan Streak SRM 4 turret",
        ),
    ],
)
def test_movement_and_weapons_are_those_of_the_file(file, moves, weapons):
    unit = read_design(UNITS / file).machine
    assert tuple(unit.mp(mode) for mode in (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP)) == moves
    assert "; ".join(sorted(f"{weapon.name} {weapon.placing}" for weapon in unit.weapons)) == weapons


def test_the_roster_agrees_with_the_files():
    imported = [design.machine for design in all_designs() if design.name in roster()]
    assert len({unit.design for unit in imported}) == 18
    for unit in imported:
        built_in = Library().design(unit.design).machine
        assert Counter(built_in.weapons) == Counter(unit.weapons), unit.design
        assert built_in.replace(weapons=()) == unit.replace(weapons=(), bv=None, slots=built_in.slots)


def test_every_force_loads():
    forces = {path.stem: read_force(path).units for path in UNITS.glob("mul/*.mul")}
    assert sorted(map(len, forces.values())) == [1, 1, 1, 2, 24]
    ace = forces["aceMAD3D"][0].placeholder
    assert (ace.design, ace.pilot, ace.gunnery, ace.piloting) == ("Marauder MAD-3D", "Maria Dunn", 3, 3)
    library = Library.of(UNITS)
    clan = [
        each.imported(library.design(each.placeholder.design)).unit for each in forces["Clan Boxset RS all"]
    ]
    assert [(unit.name, unit.tons) for unit in clan if not unit.placeholder] == [
        ("Mad Cat (Timber Wolf) Prime", 75)
    ]
