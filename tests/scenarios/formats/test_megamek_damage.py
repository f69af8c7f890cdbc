"""Starting damage and lances, to and from MegaMek's scenarios and unit lists."""

from xml.etree import ElementTree

import pytest
import yaml

from defilade.scenarios.designs.files import parse_design
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.formats import read
from defilade.scenarios.formats.megamek.exports import export_mms, export_mul
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.games.battletech.rules.starting_damage import (
    Layer,
    with_hits,
    with_points,
    with_shots,
    with_weapon_lost,
)
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from support import hex_scenario, unit
from unit_samples import blk, entity, fitted_mtf, location

ARMOUR, STRUCTURE = Layer
TANK = blk(armor="9\n" * 5, Turret_Equipment="Medium Laser\nAutocannon/5", Body_Equipment="IS Ammo AC/5")
SQUAD = blk(UnitType="BattleArmor", motion_type="Leg", armor=7, weightclass=2, **{"Trooper Count": 4})
DAMAGE = ("armour", "full_armour", "structure", "weapons", "lost_weapons", "when_whole", "walk", "shots_left")


@pytest.fixture
def design(tmp_path):
    def design(text, name):
        (tmp_path / name).write_text(text)
        return parse_design(text.encode(), tmp_path / name)

    return design


@pytest.fixture
def heron(design):
    return design(fitted_mtf(), "Heron HRN-1.mtf")


@pytest.fixture
def hurt(heron):
    worn = {
        (ARMOUR, "CT"): 4,
        (ARMOUR, "CTR"): 0,
        (STRUCTURE, "RT"): 7,
        (ARMOUR, "LA"): 0,
        (STRUCTURE, "LA"): 0,
    }
    struck = with_hits(with_points(BattleTechUnit.of(heron.machine), worn), ["RT 2", "CT 1"])
    return with_shots(struck, struck.slots.fitting("RT 6"), 3).replace(lance="Fire Lance")


def exported(export, damaged, path, *more):
    scenario = hex_scenario(Blue=[unit("0101")]).with_side(0, units=(damaged,), limit=5000)
    bundle = export(scenario, Companions(path), *more)
    for file, content in bundle.files.items():
        file.write_bytes(content())
    return bundle


def test_a_unit_list_holds_all_of_a_mechs_damage(hurt, heron, tmp_path):
    hurt = with_hits(hurt, [*hurt.critical_hits, "LL 4"])
    bundle = exported(export_mul, hurt, tmp_path / "a.mul", None)
    listed = ElementTree.parse(tmp_path / "a.mul").find("entity")
    assert listed.find("location[@index='5']").attrib == {"index": "5", "isDestroyed": "true"}
    assert listed.find("location[@index='1']/armor[@type='Rear']").get("points") == "0"
    assert listed.find("location[@index='7']/slot").attrib == {
        "index": "4",
        "type": "System",
        "isHit": "true",
        "isDestroyed": "true",
    }
    assert listed.find("location[@index='2']/slot[@index='6']").get("shots") == "3"
    assert listed.find("Force").get("force") == "Fire Lance|1"
    assert "the limit of Battle Value of 'Blue'" in bundle.lost
    back, not_kept = read_force(tmp_path / "a.mul").units[0].imported(heron)
    assert (back.replace(critical_hits=hurt.critical_hits), not_kept) == (hurt, [])
    assert set(back.critical_hits) == {"RT 2", "CT 1", "LL 4"}


def test_a_unit_list_holds_a_vehicles_weapons_and_each_suit(design, tmp_path):
    tank, squad = design(TANK, "a.blk"), design(SQUAD, "b.blk")
    hurt = with_weapon_lost(with_points(BattleTechUnit.of(tank.machine), {(ARMOUR, "back"): 2}), 1, True)
    hurt = with_shots(hurt, hurt.slots.fitting("body 1"), 5)
    suits = with_points(
        BattleTechUnit.of(squad.machine), {(ARMOUR, "trooper 2"): 1, (STRUCTURE, "trooper 3"): 0}
    )
    for damaged, whole in ((hurt, tank), (suits, squad)):
        exported(export_mul, damaged, tmp_path / "a.mul", None)
        assert read_force(tmp_path / "a.mul").units[0].imported(whole) == (damaged, [])
    assert ([weapon.name for weapon in hurt.weapons], suits.suits) == (["Medium Laser"], (7, 1, 7))


def test_a_list_finds_items_that_have_moved_in_the_unit_file(heron, tmp_path):
    slots = '<slot index="1" type="IS Ammo AC/5" shots="6"/><slot index="5" type="ISAC5" isHit="true"/>'
    (tmp_path / "a.mul").write_text(f"<unit>{entity(location(2, slots))}</unit>")
    back, not_kept = read_force(tmp_path / "a.mul").units[0].imported(heron)
    assert ([(each.slot, each.shots) for each in back.shots_left], not_kept) == ([("RT 5", 6)], [])
    assert back.critical_hits == ("RT 1",)


def test_a_scenario_holds_damage_in_megameks_keys(hurt, tmp_path):
    exported(export_mms, hurt, tmp_path / "a.mms")
    own = read(tmp_path / "a.mms")
    assert (own.scenario.sides[0].units, own.notices) == ((hurt,), ())
    data = yaml.safe_load((tmp_path / "a.mms").read_text())
    entry = data["factions"][0]["units"][0]
    assert entry["crits"] == {"RT": [2], "CT": [1], "LA": [3, 4], "FLL": [3, 4]}
    assert (entry["ammo"], entry["force"]) == ({"RT": [{"slot": 6, "shots": 3}]}, "Fire Lance|1")
    del data["defilade"]
    (tmp_path / "a.mms").write_text(yaml.safe_dump(data))
    (back,) = read(tmp_path / "a.mms", library=tmp_path).scenario.units()
    assert [getattr(back, key) for key in (*DAMAGE, "lance")] == [
        getattr(hurt, key) for key in (*DAMAGE, "lance")
    ]


def test_what_a_scenario_cannot_hold_is_reported(hurt, tmp_path):
    lost = exported(export_mms, with_hits(hurt, ["CT 4"]), tmp_path / "a.mms").lost
    assert any("hits on the gyro" in phrase for phrase in lost)
    assert "CT" not in yaml.safe_load((tmp_path / "a.mms").read_text())["factions"][0]["units"][0]["crits"]
    atlas = hex_scenario(Blue=[unit("0101", name="Big", design="Atlas AS7-D")]).unit("Big")
    lost = exported(export_mms, with_weapon_lost(atlas, 0, True), tmp_path / "a.mms").lost
    assert any(phrase.startswith("lost weapons") for phrase in lost)
    assert not any("changed figures" in phrase for phrase in lost)


def version_1(tmp_path, settings):
    lines = "".join(f"Unit_A_1_{setting}\n" for setting in settings)
    (tmp_path / "a.mms").write_text(
        f"MMSVersion=1\nMaps=a\nFactions=A\nUnit_A_1=Heron HRN-1,Ito,4,5\n{lines}"
    )
    (tmp_path / "a.board").write_text("size 2 2\nend\n")
    found = read(tmp_path / "a.mms", library=tmp_path)
    return found.scenario.sides[0].units[0], " ".join(notice.message for notice in found.notices)


def test_version_1_numbers_locations_from_0_and_slots_from_1(heron, tmp_path):
    back, said = version_1(tmp_path, ["CritHit=2:1,1:5,0:3,x", "SetAmmoTo=2:5-1"])
    assert (back.critical_hits, [weapon.name for weapon in back.lost_weapons]) == (("RT 1", "CT 5"), ["AC/5"])
    assert [(each.slot, each.shots) for each in back.shots_left] == [("RT 5", 1)]
    for phrase in (
        "that it is destroyed",
        "'x' should be written as in 2:10",
        "spent ammunition and hits on Gyro",
    ):
        assert phrase in said


def test_random_damage_is_rolled_once_and_never_destroys(heron, tmp_path):
    back, said = version_1(tmp_path, ["Damage=3"])
    assert (back.damage_taken, "rolled once" in said) == (15, True)
    assert version_1(tmp_path, ["Damage=3"])[0] == back
    assert version_1(tmp_path, ["Damage=200"])[0].structure.CT > 0


def test_a_unit_list_holds_a_six_sided_vehicles_damage(design, tmp_path):
    tank = design(blk(tonnage=140, armor="9\n" * 7, Turret_Equipment="Medium Laser"), "a.blk")
    worn = with_points(BattleTechUnit.of(tank.machine), {(ARMOUR, "left"): 1, (ARMOUR, "back"): 2})
    hurt = with_weapon_lost(worn, 0, True)
    exported(export_mul, hurt, tmp_path / "a.mul", None)
    locations = ElementTree.parse(tmp_path / "a.mul").iter("location")
    assert [each.get("index") for each in locations] == ["3", "6", "7"]
    assert read_force(tmp_path / "a.mul").units[0].imported(tank).unit == hurt


def test_a_scenario_says_that_only_a_list_holds_a_vehicles_lost_weapon(design, tmp_path):
    hurt = with_weapon_lost(BattleTechUnit.of(design(TANK, "a.blk").machine), 1, True)
    scenario = hex_scenario(Blue=[unit("0101")]).with_side(0, units=(hurt,))
    lost = export_mms(scenario, Companions(tmp_path / "a.mms")).lost
    assert any("of 'Badger'" in line and "add it from a .mul" in line for line in lost)


def test_a_platoon_with_losses_is_damaged_and_one_of_another_size_has_no_value(design, tmp_path):
    figures = {"motion_type": "Leg", "squad_size": 7, "squadn": 4, "Primary": "InfantryAssaultRifle"}
    platoon = design(blk(UnitType="Infantry", **figures), "a.blk")

    def imported(inside, squads):
        listed = entity(inside, "Badger", "", "Leg").replace("<entity", f'<entity squadNum="{squads}"')
        (tmp_path / "a.mul").write_text(listed)
        found = read_force(tmp_path / "a.mul").units[0].imported(platoon).unit
        return found.troopers, found.is_damaged, found.bv

    assert platoon.machine.bv
    assert imported(location(0, Internal=20), 4) == (20, True, platoon.machine.bv)
    assert imported("", 3) == (21, False, None)
