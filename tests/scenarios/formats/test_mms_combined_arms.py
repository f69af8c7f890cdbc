"""Infantry, VTOLs, conditions and minefields, to and from MegaMek's scenarios and unit lists."""

import pytest
import yaml

from defilade.scenarios.designs.library import Library
from defilade.scenarios.formats import load, read
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.formats.megamek.planetary import write_conditions
from defilade.scenarios.games.battletech.conditions import Conditions, Fog, Light, Weather, Wind

RIFLES, SUITS = "Foot Platoon (Rifle)", "Elemental Battle Armor [Laser](Sqd5)"
RAID = f"""
map: {{size: [6, 6], hexes: {{"0606": medium building}}}}
conditions: {{light: pitch_black, weather: ice_storm, wind: calm, fog: light}}
minefields:
  - {{side: Red, hexes: ["0303", "0304"]}}
sides:
  - name: Blue
    units:
      - {{design: "{RIFLES}", at: "0101", troopers: 19}}
      - {{design: "{SUITS}", at: "0102", troopers: 3, armour: {{trooper: 6}}}}
      - {{design: Warrior Attack Helicopter H-7, at: "0103", elevation: 4}}
  - name: Red
    units:
      - {{design: AC/10 Turret (Dual), at: "0606"}}
      - {{design: Atlas AS7-D, at: "0605", heat: 6, heat_sinks: unknown}}
"""


@pytest.fixture
def export(tmp_path, run):
    def export(name, *options, text=RAID):
        (tmp_path / "raid.yaml").write_text(text)
        finished = run("export", tmp_path / "raid.yaml", tmp_path / name, "--force", *options)
        assert finished.status == 0, finished.error
        return " ".join((finished.out + finished.error).split()).replace("Replaced", "Wrote")

    return export


@pytest.fixture
def opened(tmp_path):
    def opened(text, library=None):
        (tmp_path / "town.board").write_text(
            'size 1 2\nhex 0101 0 "building:2;bldg_elev:3;bldg_cf:40" ""\nhex 0102 0 "" ""\nend\n'
        )
        (tmp_path / "town.mms").write_text(text)
        result = read(tmp_path / "town.mms", library)
        return result.scenario, {notice.message: notice.line for notice in result.notices}

    return opened


VERSION_1 = "MMSVersion=1\nMaps=town\nFactions=A\n"
VERSION_2 = "MMSVersion: 2\nmap: town.board\nfactions:\n  - name: A\n"


def test_a_scenario_holds_conditions_and_losses_in_megameks_keys(export, tmp_path):
    report = export("raid.mms", "--game-master")
    data = yaml.safe_load((tmp_path / "raid.mms").read_text())
    conditions = {"light": "pitchblack", "weather": "ice storm", "wind": {"strength": "none"}, "fog": "light"}
    assert data["planetaryconditions"] == conditions
    rifles, suits, helicopter = data["factions"][0]["units"]
    assert rifles["remaining"] == {"internal": {"MEN": 19, "TPRS": 19}}
    assert suits["remaining"]["internal"] == {"Trooper 4": 0, "Trooper 5": 0}
    assert list(suits["remaining"]["armor"].values()) == [6, 6, 6, 0, 0]
    assert helicopter["elevation"] == 4
    assert "the mines of 'Red' in 2 hexes" in report
    assert "the heat of 'Atlas AS7-D'" in report
    assert "changed figures" not in report

    original, back = load(tmp_path / "raid.yaml"), read(tmp_path / "raid.mms")
    assert (back.scenario.sides, back.scenario.minefields, back.notices) == (
        original.sides,
        original.minefields,
        (),
    )
    del data["defilade"]
    (tmp_path / "raid.mms").write_text(yaml.safe_dump(data))
    bare = load(tmp_path / "raid.mms")
    assert bare.conditions == original.conditions
    assert [(unit.troopers, unit.suits) for unit in bare.sides[0].units[:2]] == [(19, ()), (3, (6, 6, 6))]


def test_edits_to_an_export_win_and_mines_follow_their_side(export, tmp_path):
    export("raid.mms", "--game-master")
    data = yaml.safe_load((tmp_path / "raid.mms").read_text())
    data["planetaryconditions"]["light"], data["factions"][1]["name"] = "dusk", "Green"
    (tmp_path / "raid.mms").write_text(yaml.safe_dump(data))
    edited = load(tmp_path / "raid.mms")
    assert (edited.conditions.light, edited.minefields[0].side) == ("dusk", "Green")


@pytest.mark.parametrize("name", ["raid.mms", "raid.mul", "raid.board"])
def test_another_sides_copy_is_the_same_without_the_mines(export, tmp_path, name):
    mined = export(name, "--side", "Blue"), (tmp_path / name).read_bytes()
    unmined = RAID.replace('minefields:\n  - {side: Red, hexes: ["0303", "0304"]}\n', "")
    assert (export(name, "--side", "Blue", text=unmined), (tmp_path / name).read_bytes()) == mined
    export(name, text=unmined)
    public = (tmp_path / name).read_bytes()
    export(name)
    assert (tmp_path / name).read_bytes() == public


@pytest.mark.parametrize("name", ["raid.mul", "raid.board"])
def test_other_exports_say_that_conditions_and_mines_are_lost(export, name):
    report = export(name, "--game-master")
    assert "the conditions (pitch black, ice storm, light fog)" in report
    assert "the minefields" in report


def test_a_unit_list_keeps_troopers_and_elevation(export, tmp_path):
    export("raid.mul")
    entries = read_force(tmp_path / "raid.mul").units
    units = [each.imported(Library().design(each.placeholder.design)).unit for each in entries]
    assert [(unit.troopers, unit.elevation) for unit in units] == [(19, None), (3, None), (0, 4)]


@pytest.mark.parametrize(
    ("key", "kind"), [("light", Light), ("weather", Weather), ("wind", Wind), ("fog", Fog)]
)
def test_every_condition_comes_back(opened, key, kind):
    for conditions in (Conditions(**{key: each}) for each in kind):
        written = yaml.safe_dump({"planetaryconditions": write_conditions(conditions)})
        scenario, notices = opened(VERSION_2 + written)
        assert (scenario.conditions, notices) == (conditions, {})


def test_conditions_without_a_match_are_reported(opened):
    scenario, notices = opened(VERSION_2 + "planetaryconditions:\n  weather: light hail\n  gravity: 0.5\n")
    assert scenario.conditions == Conditions()
    assert notices == {
        "the weather 'light hail' has no match here, and is left out": 6,
        "'gravity' is left out": 7,
    }


def test_version_1_numbers_its_conditions_and_counts_its_mines(opened):
    numbers = {"Light": 2, "Weather": 4, "Fog": 2, "Temperature": -14}
    lines = "".join(f"PlanetaryConditions{key}={number}\n" for key, number in numbers.items())
    scenario, notices = opened(VERSION_1 + lines + "Minefields_A=2,0,1\n")
    assert scenario.conditions.in_words == ["full moon", "gusting rain", "strong gale", "heavy fog"]
    assert sorted(notices.values()) == [7, 8]
    assert "gives 'A' 2 conventional minefields and 1 vibrabomb to lay" in str(list(notices))


def test_version_1_gives_losses_and_the_ground_floor(opened):
    units = f"Unit_A_1={RIFLES},Ann,4,5,N,1,1\nUnit_A_2={SUITS},Bo,4,5\nUnit_A_3=Atlas AS7-D,Cy,4,5\n"
    damage = ("N0:12", "N1:0,N2:3", "R1:2,I2:5")
    units += "".join(f"Unit_A_{number}_DamageSpecific={each}\n" for number, each in enumerate(damage, 1))
    scenario, notices = opened(VERSION_1 + units)
    rifles, suits, atlas = scenario.units()
    assert (rifles.troopers, rifles.elevation) == (12, 0)
    assert suits.suits == (2, 10, 10, 10)
    assert (atlas.armour.CTR, atlas.structure.RT) == (2, 5)
    assert not notices


def test_each_missing_design_gets_its_own_cause(opened, tmp_path):
    folder = tmp_path / "units"
    folder.mkdir()
    (folder / "Hawk.blk").write_text("<UnitType>\nAero\n</UnitType>\n<Name>\nHawk\n</Name>\n")
    (folder / "Wreck.mtf").write_text("chassis:Wreck\n")
    units = "".join(f"Unit_A_{name}={name},Ann,4,5\n" for name in ("Hawk", "Wreck", "Ghost"))
    ghost, hawk, wreck = opened(VERSION_1 + units, folder)[1]
    assert "has such a name" in ghost
    assert hawk == "aerospace units are not covered, so placeholders stand in for 'Hawk'"
    assert "there is no 'mass:' line" in wreck
