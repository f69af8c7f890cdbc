import json
import zipfile

import pytest

from defilade.scenarios.games.battletech.unit import BattleTechUnit
from unit_samples import MUL, blk, embedded, entity, location, mtf

HERON = mtf(tech="Mixed (Clan Chassis)", more="Era:3061\nRules Level:3\nHD Armor:9", RA=["Small Laser"] * 2)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "designs/birds").mkdir(parents=True)
    (tmp_path / "designs/birds/heron.mtf").write_text(HERON)
    (tmp_path / "force.mul").write_text(MUL, encoding="utf-8")
    return tmp_path


def rows(finished, *keys):
    return [tuple(json.loads(line)[key] for key in keys) for line in finished.out.splitlines()]


def test_one_design_is_shown_in_full(run, folder):
    assert run("units", "designs/birds/heron.mtf") == (
        0,
        "heron.mtf: Heron HRN-1, 'Mech, 50 tons, moves 5/8/0, 3061, mixed-Clan, advanced, no BV\n"
        "  armour: HD 9\n"
        "  2 x Small Laser (RA)\n"
        "  no Battle Value: there is no 'engine:' line, which a 'Mech's file must have\n"
        "  no Alpha Strike card: there is no 'engine:' line, which a 'Mech's file must have\n",
        "",
    )


def test_a_value_is_shown_in_its_parts(run, folder):
    (folder / "plain.mtf").write_text(mtf(more="Engine:250 Fusion Engine\nHeat Sinks:10 Single\nCT Armor:40"))
    assert run("units", "plain.mtf").out.splitlines()[3:] == [
        "  Battle Value: 393",
        "    Defence: +324",
        "      Armour, 40 points: +100",
        "      Structure, 83 points: +125",
        "      Gyro: +25",
        "      Hard to hit (x 1.3): +74",
        "    Offence: +69",
        "      Weight: +50",
        "      Speed of 8 MP (x 1.37): +19",
        '  Alpha Strike card: BM, size 2, move 10", TMM 2, armour 1, structure 4, damage 0/0/0, OV 0',
        "  specials: ENE",
        "  Point Value: 9",
        "    Attack: +1",
        "      Size 2: +1",
        "    Defence: +8",
        '      Move 10": +1',
        "      Armour 1 and structure 4: +6",
        "      Hard to hit (x 1.2): +1",
    ]


def test_a_program_gets_a_line_for_each_unit_in_folders_and_archives(run, folder):
    with zipfile.ZipFile(folder / "designs/more.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("tanks/badger.blk", blk(UnitType="SupportTank", type="IS Level 1", year=2900))
        archive.writestr("own.mul", entity(embedded(blk(UnitType="VTOL", motion_type="VTOL"), "a.blk")))
    finished = run("units", "designs", "--json")
    assert rows(finished, "file", "name", "kind", "tons", "year", "tech_base", "rules_level") == [
        ("more.zip/tanks/badger.blk", "Badger", "support-vehicle", 35.5, 2900, "IS", "introductory"),
        ("birds/heron.mtf", "Heron HRN-1", "mech", 50, 3061, "mixed-Clan", "advanced"),
        ("more.zip/own.mul", "Badger", "vtol", 35.5, None, None, None),
    ]
    heron = BattleTechUnit.model_validate(rows(finished, "unit")[1][0])
    assert (heron.walk, heron.armour.HD, len(heron.weapons)) == (5, 9, 2)
    assert rows(run("units", "designs/more.zip", "--json"), "file") == [("tanks/badger.blk",), ("own.mul",)]


@pytest.mark.parametrize("source", [["--library", "designs"], ["designs"]])
def test_a_force_takes_its_designs_from_the_other_paths_or_the_library(run, folder, source):
    finished = run("units", "force.mul", *source, "--json")
    units = [unit for file, unit in rows(finished, "file", "unit") if file == "force.mul"]
    assert [(unit["design"], unit.get("gunnery", 4)) for unit in units] == [
        ("Heron HRN-1", 2),
        ("Locust LCT-1V", 4),
    ]
    assert finished.error.startswith("force.mul:7: the design 'Skimmer' was not found")


def test_what_a_force_loses_is_said(run, folder):
    (folder / "hit.mul").write_text(entity(location(1, '<slot isHit="true"/>', Internal=3)))
    finished = run("units", "hit.mul", "--library", "designs")
    assert "  structure left: CT 3\n" in finished.out
    assert finished.error == "hit.mul:1: not kept for 'Heron HRN-1': critical hits (warning)\n"


def test_bad_files_are_named_and_the_rest_go_on(run, folder):
    with zipfile.ZipFile(folder / "bad.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("huge.mtf", mtf().ljust(2**20 + 1))
        archive.writestr("huge.mul", MUL.ljust(4 * 2**20 + 1))
        archive.writestr("dense.mtf", mtf(), zipfile.ZIP_BZIP2)
        archive.writestr("../outside.mtf", mtf(mass="heavy"))
    (folder / "cut.zip").write_bytes(b"PK")
    (folder / "notes.txt").write_text("Heron")
    (folder / "empty").mkdir()
    finished = run(
        "units", "bad.zip", "cut.zip", "notes.txt", "gone.mtf", "gone.zip", "empty", "designs", "--json"
    )
    assert (finished.status, rows(finished, "name")) == (1, [("Heron HRN-1",)])
    assert finished.error.replace("\\", "/").splitlines() == [
        "bad.zip/huge.mtf: the file is too large to be a unit's; the limit is 1 MB",
        "bad.zip/huge.mul: the file is too large to be a force's; the limit is 4 MB",
        "bad.zip/dense.mtf: the file is packed by a method other than Deflate; unpack it first",
        "bad.zip/../outside.mtf:5: tons: expected a number, but found 'heavy'",
        "cut.zip: the archive is damaged, or cannot be opened",
        "notes.txt: give a .mtf, .blk, .mul, .zip, .csv or .json file, or a folder",
        "gone.mtf: there is no such file; check its name and folder",
        "gone.zip: there is no such file; check its name and folder",
        "empty: this holds no .mtf, .blk or .mul file",
    ]


def test_another_kind_of_unit_is_named_and_fails_only_if_nothing_is_listed(run, folder):
    (folder / "designs/wing.blk").write_text(blk(UnitType="Aero"))
    finished = run("units", "designs")
    assert finished.status == 0
    assert "wing.blk:2: aerospace units are not covered" in finished.error
    assert run("units", "designs/wing.blk").status == 1


def test_a_warpath_list_is_sent_to_my_profiles(run, folder):
    (folder / "army.csv").write_text("Unit;Type;Models;SH;AR\nGuard;infantry;6;4+;5+")
    finished = run("units", "army.csv")
    assert finished.status == 1 and "for a Warpath list, use Scenario > My Profiles" in finished.error
