"""The designs are made up, and their values are worked out by hand."""

import pytest

from defilade.scenarios.designs.blk import read_blk
from defilade.scenarios.designs.equipment_table import all_equipment, spelling_key
from defilade.scenarios.designs.mtf import read_mtf
from defilade.scenarios.designs.weapon_table import weapon_types
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.model.reason import total
from unit_samples import blk, mtf


def mech(engine="250 Fusion Engine", **slots):
    return read_mtf(mtf(more=f"Engine:{engine}\nHeat Sinks:10 Single\nCT Armor:40", **slots))


# A bare one has a defence of (100 + 124.5 + 25) x 1.3 = 324.35, and an offence of 50 x 1.37 = 68.5.
@pytest.mark.parametrize(
    ("changes", "bv"),
    [
        ({}, 393),
        ({"RA": ["Medium Laser"] * 2}, 519),  # + 92 x 1.37
        ({"CT": ["Medium Laser", "Medium Laser (R)"]}, 487),  # + 69 x 1.37
        ({"RA": ["PPC"] * 9}, 996),  # the budget is 14, so + (176 + 176 + 88) x 1.37
        ({"RA": ["ISAC20"] * 8, "RT": ["ISAC20"] * 2}, 637),  # one gun, + 178 x 1.37
        ({"LT": ["IS Ammo AC/20"]}, 373),  # - 15 x 1.3, and no gun fires it
        ({"LT": ["IS Ammo AC/20", "ISCASE"]}, 393),
        ({"engine": "250 XL Engine"}, 312),  # - 62.25 x 1.3
        ({"LT": ["Jump Jet"] * 5}, 412),  # 324.35 + 50 x 1.76
        ({"RA": ["Hatchet"] * 4}, 413),  # + 15 x 1.37
    ],
)
def test_a_mechs_value(changes, bv):
    design = mech(**changes)
    assert design.machine.bv == bv
    assert sum(map(total, design.value.reasons().values())) == bv


@pytest.mark.parametrize(
    ("armour", "bv"),
    [
        ("Armor:Patchwork\nCT Armor:Reactive(Inner Sphere):40", 458),  # + 50 x 1.3
        ("Armor:Hardened\nCT Armor:40", 516),  # 349.5 x 1.3 + 50 x 1.24, since it runs 7
    ],
)
def test_the_type_of_armour_counts(armour, bv):
    assert read_mtf(mtf(more=f"Engine:250 Fusion Engine\nHeat Sinks:10 Single\n{armour}")).machine.bv == bv


def test_a_vehicles_value():
    # (100 + 24) x 0.8 x 1.2 + (46 + 23 + 17.75) x 1.12
    text = blk(armor="10\n10\n10\n10", Front_Equipment="Medium Laser", Rear_Equipment="Medium Laser")
    assert read_blk(text).machine.bv == 216


def test_a_squads_value():
    # (26 x 1.3 + 2 x 9 x 0.77) x 5.2
    blocks = {"UnitType": "BattleArmor", "Trooper Count": 4, "weightclass": 2, "armor": 10, "cruiseMP": 1}
    gear = "CLBASmall Laser:RA\nBABattleClaw:LA"
    design = read_blk(blk(**blocks, motion_type="Jump", jumpingMP=3, Squad_Equipment=gear))
    assert (design.machine.bv, design.machine.can_swarm) == (248, True)


@pytest.mark.parametrize(("motion", "bv", "as_veterans"), [("Leg", 90, 119), ("Tracked", 72, 86)])
def test_a_platoons_value(motion, bv, as_veterans):
    # 42 + 44.52 x 2 x 0.54 on foot, and (46.2 + 44.52 x 0.77) x 0.9 on tracks, where it cannot swarm
    text = blk(
        UnitType="Infantry", motion_type=motion, squad_size=7, squadn=4, Primary="InfantryAssaultRifle"
    )
    unit = BattleTechUnit.of(read_blk(text).machine)
    assert (unit.battle_value, unit.replace(gunnery=3, piloting=4).battle_value) == (bv, as_veterans)


@pytest.mark.parametrize(
    ("design", "why"),
    [
        (lambda: mech(LT=["Moon Drive"]), "the value of 'Moon Drive' is not known"),
        (lambda: mech(mass=52), "no structure for a 'Mech of 52 tons"),
        (lambda: read_mtf(mtf()), "no 'engine:' line"),
        (lambda: read_blk(blk()), "<armor> is missing"),
    ],
)
def test_a_value_is_never_guessed(design, why):
    assert design().machine.bv is None
    assert why in design().value.why_none


@pytest.mark.parametrize(("gunnery", "piloting", "value"), [(4, 5, 1897), (3, 4, 2504), (12, 12, 1214)])
def test_skills_adjust_a_saved_value(gunnery, piloting, value):
    unit = BattleTechUnit.model_validate({"name": "A", "bv": 1897, "gunnery": gunnery, "piloting": piloting})
    assert BattleTechUnit.model_validate(unit.model_dump(exclude_defaults=True)).battle_value == value


def test_the_table_has_each_spelling_once_and_every_weapon():
    keys = [spelling_key(spelling) for each in all_equipment() for spelling in each.spellings]
    assert len(keys) == len(set(keys))
    assert {each.weapon for each in all_equipment()} - {""} == {weapon.name for weapon in weapon_types()}
