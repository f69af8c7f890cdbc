"""Platoons, battle armour and gun emplacements from .blk files, and the fittings of other units."""

import pytest

from defilade.scenarios.designs.blk import read_blk
from defilade.scenarios.designs.library import Library
from defilade.scenarios.designs.mtf import read_mtf
from defilade.scenarios.model.errors import ScenarioError


def text_of(blocks):
    """A double underscore in a name stands for a blank."""
    tagged = ((name.replace("__", " "), value) for name, value in blocks.items() if value is not None)
    return "".join(f"<{name}>\n{value}\n</{name}>\n" for name, value in tagged)


PLATOON = {"UnitType": "Infantry", "Name": "Guards", "type": "IS Level 2", "motion_type": "Leg"}
PLATOON |= {"squad_size": 7, "squadn": 4, "Primary": "Auto-Rifle"}
SQUAD = {"UnitType": "BattleArmor", "Name": "Crab", "type": "IS Level 2", "motion_type": "Jump"}
SQUAD |= {"cruiseMP": 1, "jumpingMP": 3, "armor": 9, "Trooper__Count": 4, "weightclass": 2}
GUNS = {"UnitType": "GunEmplacement", "Name": "Tower", "Guns__Equipment": "ISAC5\nIS Ammo AC/5\nISAC5"}
MORTARS = {"Secondary": "Mortar (Heavy)", "secondn": 2}


def read(blocks, **changes):
    return read_blk(text_of(blocks | changes))


@pytest.mark.parametrize(
    ("changes", "speeds"),
    [
        ({}, (1, 0)),
        (MORTARS, (0, 0)),
        (MORTARS | {"secondn": 1}, (1, 0)),
        (MORTARS | {"motion_type": "Jump"}, (1, 2)),
        (MORTARS | {"motion_type": "Tracked"}, (3, 0)),
        (MORTARS | {"motion_type": "Hover", "encumberingarmor": ""}, (3, 0)),
        ({"armorKit": "ISBallisticPlateStandard"}, (1, 0)),
        ({"motion_type": "Wheeled", "Troopers__Equipment": "Ballistic Plate, Standard"}, (3, 0)),
        ({"motion_type": "Tracked", "Field__Guns__Equipment": "ISThumper"}, (1, 0)),
        ({"motion_type": "Beast:Horse"}, (0, 0)),
    ],
)
def test_a_platoons_load_slows_it(changes, speeds):
    platoon = read(PLATOON, **changes).machine
    assert (platoon.walk, platoon.jump) == speeds


@pytest.mark.parametrize(
    ("changes", "name", "damage", "own_hex", "bursts"),
    [
        ({}, "Auto-Rifle", 0.52, 0, False),
        (MORTARS, "Mortar (Heavy)", (5 * 0.52 + 2 * 0.57) / 7, 1, False),
        (MORTARS | {"secondn": 1}, "Auto-Rifle", (6 * 0.52 + 0.57) / 7, 1, False),
        ({"Secondary": "Support Laser", "secondn": 2}, "Support Laser", (2.6 + 2 * 0.84) / 7, 1, False),
        (MORTARS | {"Primary": "InfantryMauser960"}, "Mortar (Heavy)", (5 * 0.6 + 2 * 0.57) / 7, 1, True),
    ],
)
def test_a_platoon_has_one_attack(changes, name, damage, own_hex, bursts):
    (weapon,) = read(PLATOON, **changes).machine.weapons
    assert (weapon.name, weapon.figures.own_hex, "heavy_burst" in weapon.figures.traits) == (
        name,
        own_hex,
        bursts,
    )
    assert weapon.figures.per_trooper == pytest.approx(damage, abs=2e-5)


def test_an_unknown_secondary_gives_no_figures():
    (weapon,) = read(PLATOON, Secondary="Sling", secondn=1).machine.weapons
    assert (weapon.name, weapon.figures) == ("Sling", None)


@pytest.mark.parametrize(
    ("changes", "divisor"),
    [
        ({"InfantryArmor": 2}, 2),
        ({"InfantryArmor": 2, "armorKit": "GenericKit"}, 1),
        ({"armorKit": "ClanKit"}, 2),
        ({"armorKit": "ClanKit", "armordivisor": "3.0"}, 3),
        ({"augmentation": "tsm_implant\ndermal_armor"}, 1.5),
    ],
)
def test_a_platoons_armour(changes, divisor):
    assert read(PLATOON, **changes).machine.armour_divisor == divisor


def test_field_guns_fire_forward_and_add_their_weight():
    design = read(PLATOON, motion_type="Tracked", Field__Guns__Equipment="ISAC10\nIS Ammo AC/10\nISAC10")
    assert [(gun.name, gun.mount) for gun in design.machine.weapons[1:]] == [("AC/10", "front")] * 2
    assert (design.machine.troopers, design.machine.squads, design.machine.weight) == (28, 4, 52)


@pytest.mark.parametrize(
    ("changes", "speeds"),
    [
        ({}, (1, 3)),
        ({"Squad__Equipment": "CLBAMyomerBooster:Body"}, (3, 3)),
        ({"Squad__Equipment": "CLBAMyomerBooster:Body", "weightclass": 3}, (2, 3)),
        ({"Squad__Equipment": "BAMechanicalJumpBooster", "jumpingMP": None}, (2, 1)),
        ({"Squad__Equipment": "BAJumpBooster\nBAPartialWing:Body"}, (1, 5)),
        ({"Squad__Equipment": "ISBASmallLaser:DWP", "cruiseMP": 3, "weightclass": 3}, (1, 0)),
        ({"Squad__Equipment": "ISBASRM2:Body"}, (1, 0)),
        ({"Squad__Equipment": "ISBASRM2:LA"}, (1, 3)),
        ({"Point__Equipment": "CLBASRM2:Body", "type": "Clan Level 2"}, (1, 3)),
        ({"motion_type": "VTOL"}, (1, 0)),
    ],
)
def test_a_suits_equipment_changes_its_mp(changes, speeds):
    squad = read(SQUAD, **changes).machine
    assert (squad.walk, squad.jump) == speeds


def test_only_the_weapons_of_every_trooper_are_kept():
    each = {f"Trooper__{number}__Equipment": "ISBATaser:LA" for number in range(1, 5)}
    each["Trooper__1__Equipment"] += "\nISBAMediumLaser:RA"
    shared = (
        "ISBAMG:RA\nInfantryAssaultRifle:LA:APM\nCLBAFlamer:SSWM:LA\nSwarmWeaponMek\nBA-SRM2 Ammo:Shots2#"
    )
    design = read(SQUAD, Squad__Equipment=shared, armor_type=34, **each)
    assert [weapon.name for weapon in design.machine.weapons] == ["BA Machine Gun (Medium)", "BA Taser"]
    assert (design.machine.stealth, design.machine.armour.trooper) == ("basic", 9)
    assert design.not_kept == (
        "the hand weapon Auto-Rifle",
        "the squad support weapon BA Flamer",
        "the BA Medium Laser of single troopers",
    )


@pytest.mark.parametrize(
    ("turret", "mount"), [(None, "turret"), (1, "turret"), (0, "front"), ("no", "front")]
)
def test_a_gun_emplacement(turret, mount):
    design = read(GUNS, Turret=turret)
    assert (design.kind, design.machine.modes) == ("gun-emplacement", ())
    assert [(weapon.name, weapon.mount) for weapon in design.machine.weapons] == [("AC/5", mount)] * 2


@pytest.mark.parametrize(
    ("blocks", "changes"),
    [
        (PLATOON, {"squad_size": "seven"}),
        (PLATOON, {"squadn": 99}),
        (PLATOON, {"secondn": 8}),
        (PLATOON, {"motion_type": "Skates"}),
        (PLATOON, {"armordivisor": -1}),
        (PLATOON, {"Primary": "ISGaussRifle"}),
        (SQUAD, {"Trooper__Count": 0}),
        (SQUAD, {"armor": "thick"}),
        (SQUAD, {"motion_type": "Hover"}),
        (SQUAD, {"weightclass": 7}),
    ],
)
def test_a_bad_figure_is_blamed_on_its_line(blocks, changes):
    with pytest.raises(ScenarioError) as raised:
        read(blocks, **changes)
    assert text_of(blocks | changes).split("\n")[raised.value.line - 1] == str(*changes.values())


def test_a_platoons_brackets_are_no_second_name():
    library = Library([read(PLATOON, Name="Guards (Royal)", Model="(Rifle)")])
    assert library.design("Guards (Rifle)") is None
    assert library.design("Foot Platoon (Taurian 3047+) (Rifle)") is None


def test_battle_armour_is_not_found_without_its_size():
    library = Library([read(SQUAD, Model="(Standard)(Sqd5)")])
    assert (library.design("Crab (Standard)"), library.lacks_squad_size("Crab (Standard)")) == (None, True)
    assert not library.lacks_squad_size("Lobster")


def test_an_ejected_crew_is_not_covered():
    assert Library().other_type("MechWarrior Unnamed") == "ejected crews"


def mech(sinks, *slots):
    others = ("Head", "Center Torso", "Right Torso", "Left Arm", "Right Arm", "Left Leg", "Right Leg")
    lists = "".join(f"{place}:\n" for place in others) + "Left Torso:\n" + "\n".join(slots)
    return read_mtf(f"chassis:Heron\nmass:50\nwalk mp:5\nheat sinks:{sinks}\n{lists}").machine


@pytest.mark.parametrize(
    ("sinks", "slots", "figures"),
    [
        ("13 Single", ["Heat Sink"] * 3, (13, False)),
        ("12 IS Double", ["ISDoubleHeatSink"] * 6, (12, True)),
        ("10 Laser", [], (10, True)),
        ("14 Compact", ["2 Compact Heat Sinks"], (14, False)),
        ("12 Single", ["ISDoubleHeatSinkPrototype"] * 6, (14, False)),
        ("10 Double", ["CLPartialWing"] * 3, (23, False)),
        ("", [], (None, False)),
    ],
)
def test_heat_sinks(sinks, slots, figures):
    machine = mech(sinks, *slots)
    assert (machine.heat_sinks, machine.double_heat_sinks) == figures


@pytest.mark.parametrize("sinks", ["Double", "-3 Single", "400 Single"])
def test_bad_heat_sinks_are_blamed_on_their_line(sinks):
    with pytest.raises(ScenarioError) as raised:
        mech(sinks)
    assert raised.value.line == 4


def test_a_sword_is_no_unknown_weapon():
    assert mech("10 Single", "Sword", "Sword", "ISSword").weapons == ()


def test_the_best_probe_is_kept():
    machine = mech("10 Single", "CLLightActiveProbe", "CLActiveProbe (omnipod)", "ISTargeting Computer")
    assert (machine.probe, machine.targeting_computer) == ("clan", True)
