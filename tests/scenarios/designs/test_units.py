import random
import zipfile
from contextlib import suppress

import pytest

from defilade.scenarios.designs.description import unknown_weapons
from defilade.scenarios.designs.files import read_design
from defilade.scenarios.designs.library import Library
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.formats import load, save
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.model.errors import ScenarioError
from support import hex_scenario
from unit_samples import MUL, blk, mtf


@pytest.fixture
def read(tmp_path):
    def read(text, name="unit.mtf", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        return (
            read_force(path).units if name.endswith(".mul") else BattleTechUnit.of(read_design(path).machine)
        )

    return read


def weapons(unit):
    return sorted(f"{weapon.name} {weapon.placing}" for weapon in unit.weapons)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ({"RA": ["ISLargeLaser"] * 4}, ["Large Laser RA"] * 2),
        (
            {"CT": ["Medium Laser (R) (omnipod)", "ISMediumLaser(ARMORED)"]},
            ["Medium Laser CT", "Medium Laser CT, rear"],
        ),
        ({"LA": ["ISAC20"] * 8, "LT": ["ISAC20 (Split)"] * 2}, ["AC/20 LT"]),
        ({"LT": ["ISAC20"] * 9, "RT": ["ISAC20"] * 9, "CT": ["ISAC20"] * 2}, ["AC/20 LT", "AC/20 RT"]),
        ({"LA": ["ISSniper"] * 8, "LT": ["ISSniper"] * 10, "CT": ["ISSniper"] * 2}, ["Sniper LT"]),
        ({"LT": ["ISThumper"] * 7, "RT": ["ISThumper"] * 7, "CT": ["ISThumper"]}, ["Thumper LT"]),
        ({"mass": 150, "RT": ["PPC"] * 4 + ["SRM 2|SRM 2"]}, ["PPC RT"] * 2 + ["SRM 2 RT"] * 2),
        ({"config": "Quad", "LA": ["Small Laser"], "RL": ["Flamer"]}, ["Flamer RL", "Small Laser LL"]),
        ({"config": "Tripod", "more": "Center Leg:\nFlamer"}, ["Flamer LL"]),
        (
            {"tech": "Clan", "RA": ["ER PPC"] * 4, "LA": ["LRM 10"] * 2},
            ["Clan ER PPC RA"] * 2 + ["LRM 10 LA"],
        ),
        ({"tech": "Mixed (Clan Chassis)", "RA": ["ISERPPC"] * 3}, ["ER PPC RA"]),
        ({"LT": ["Cargo:SIZE:1.0", "Flamer"], "more": "overview:It has a\nPPC"}, ["Flamer LT"]),
    ],
)
def test_weapons_are_counted_from_the_slots(read, sheet, expected):
    assert weapons(read(mtf(**sheet))) == expected


def test_an_unknown_weapon_is_kept_and_counted_from_the_summary(read):
    summary = "Weapons:3\n2 Prototype ER Large Laser, Right Arm\nZapper, Head"
    unit = read(mtf(more=summary, RA=["ISERLargeLaserPrototype"] * 4, HD=["Zapper"], LT=["ISLRT15"] * 3))
    assert weapons(unit) == ["ISERLargeLaserPrototype RA"] * 2 + ["ISLRT15 LT", "Zapper HD"]
    assert len(unknown_weapons(unit)) == 3


def test_ammunition_and_equipment_are_not_weapons(read):
    stores = ["ISLRM15 Ammo", "ISNarc Pods", "ISPPCCapacitor", "Laser Heat Sink", "ISGuardianECM", "Hatchet"]
    assert read(mtf(LT=stores, more="Weapons:1\n1 ISGuardianECM, Left Torso")).weapons == ()
    assert read(blk(Body_Equipment="\n".join(stores)), "a.blk").weapons == ()


@pytest.mark.parametrize(
    "item",
    ["Sword", "Hatchet", "Mace", "Retractable Blade", "Chainsaw", "Lift Hoist", "Cargo", "ISSmallShield"],
)
def test_physical_weapons_and_gear_in_the_summary_are_not_weapons(read, item):
    text = mtf(RA=[item] * 3 + ["Flamer"], more=f"Weapons:2\n{item}, Right Arm\nFlamer, Right Arm")
    assert weapons(read(text)) == weapons(read(text.partition("Left Arm:")[0])) == ["Flamer RA"]


@pytest.mark.parametrize(
    ("sheet", "speeds"),
    [
        ({"jump": 5, "mass": 55, "LT": ["ISPartialWing"] * 4}, (5, 8, 7)),
        ({"jump": 5, "mass": 60, "LT": ["CLPartialWing (omnipod)"] * 3}, (5, 8, 6)),
        ({"LT": ["ISPartialWing"] * 4}, (5, 8, 0)),
        ({"jump": 3, "LT": ["UMU"] * 3}, (5, 8, 0)),
        ({"jump": 5, "LA": ["ISMediumShield"] * 5, "RA": ["ISMediumShield"] * 5}, (3, 5, 3)),
        ({"jump": 5, "LA": ["ISLargeShield"] * 7}, (4, 6, 0)),
        ({"jump": 5, "LT": ["ISModularArmor"], "RT": ["ISModularArmor (R)"]}, (4, 6, 4)),
        ({"more": "Armor:Hardened(Clan)"}, (5, 7, 0)),
        ({"more": "Armor:Patchwork\nLL Armor:Hardened(Clan):9"}, (5, 7, 0)),
        ({"more": "Armor:Patchwork\nLA Armor:Hardened(Clan):9", "LT": ["ISMASC"]}, (5, 8, 0)),
    ],
)
def test_equipment_that_always_changes_a_mechs_speed(read, sheet, speeds):
    unit = read(mtf(**sheet))
    assert tuple(unit.mp(mode) for mode in (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP)) == speeds


def test_a_vehicle_jumps_one_hex_for_each_jet(read):
    assert read(blk(Body_Equipment="VehicleJumpJet\nVehicleJumpJet\nJump Jet"), "a.blk").jump == 3


def test_the_summary_serves_a_file_without_slots(read):
    text = mtf(tech="Clan", more="Weapons:2\n2 LRM 20, Left Torso, Ammo:12\nFlamer (R), Head")
    assert weapons(read(text.partition("Left Arm:")[0])) == ["Clan Flamer HD, rear"] + ["Clan LRM 20 LT"] * 2


def test_only_jets_in_the_torso_count_and_improved_ones_fill_two_slots(read):
    assert read(mtf(jump=3, CT=["Jump Jet"], LL=["Jump Jet"], RL=["Jump Jet"])).torso_jets == 1
    assert read(mtf(jump=6, LT=["ISImprovedJump Jet"] * 4)).torso_jets == 2


def test_armour_by_location(read):
    unit = read(mtf(more="FLL Armor:7\nRRL armor:8\nRTC Armor:Reactive(Inner Sphere):3"))
    assert unit.armour.model_dump(exclude_none=True) == {"LA": 7, "RL": 8, "CTR": 3}


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Version:1.0\n# note\nGenerator:Lab\nHeron\nHRN-1\n", "Heron HRN-1"),
        ("Version:1.0\nHeron\n\n", "Heron"),
        ("chassis:Heron\nclanname:Egret\nmodel:2\n", "Heron (Egret) 2"),
        ("chassis:Omni-Wader\nmodel:Omni-2\n", "Omni-Wader Omni-2"),
        ("chassis:Omni\nclanname:Shots\nmodel:Omni\n", "Omni (Shots) Omni"),
        ("chassis:Heron # ours\nmodel:HRN-1\t#the first\n", "Heron HRN-1"),
        ("Version:1.0\nHeron  # ours\nTrainer #2\n", "Heron Trainer #2"),
    ],
)
def test_headers(read, header, name):
    unit = read(header + mtf().split("\n", 2)[2])
    assert (unit.name, unit.design, unit.is_placed) == (name, name, False)


@pytest.mark.parametrize(("encoding", "end"), [("utf-16", "\r\n"), ("cp1252", "\r"), ("utf-8-sig", " \n\t")])
def test_any_encoding_line_ends_case_and_spacing(read, encoding, end):
    text = mtf("Héron", RA=["Medium  Laser (r)"]).upper().replace(":", " : ").replace("\n", end)
    unit = read(text, "UNIT.MTF", encoding)
    assert (unit.design, unit.walk, weapons(unit)) == ("HÉRON HRN-1", 5, ["Medium Laser RA, rear"])
    assert read(f"\n{MUL}".replace("\n", end), "a.mul", encoding)[0].placeholder.pilot == "Zoë Voss"


def test_a_vehicle(read):
    text = blk(Rear_Equipment="Flamer:OMNI", Front_Turret_Equipment="PPC\nPPC", Left_Equipment="ISLRT5(ST)")
    unit = read(text + "<history>\n<p>\n</history>", "a.blk")
    assert (unit.kind, unit.motive, unit.tons, unit.walk) == ("vehicle", "wheeled", 35.5, 4)
    assert weapons(unit) == ["Flamer back", "ISLRT5 left", "PPC turret", "PPC turret"]


@pytest.mark.parametrize(
    ("unit_type", "points", "last"),
    [
        ("Tank", 5, {"back": 4, "turret": 5}),
        ("VTOL", 6, {"back": 4, "rotor": 5, "turret": 6}),
        ("LargeSupportTank", 7, {"back": 6, "turret": 7}),
    ],
)
def test_a_vehicles_armour(read, unit_type, points, last):
    unit = read(blk(UnitType=unit_type, armor="\n".join("1234567"[:points])), "a.blk")
    assert unit.armour.model_dump(exclude_none=True) == {"front": 1, "right": 2, "left": 3, **last}


@pytest.mark.parametrize(
    ("blocks", "points", "back", "not_kept"),
    [
        ({"Front_Right_Equipment": ""}, 4, 4, []),
        ({"Front_Right_Equipment": "", "UnitType": "SupportTank", "tonnage": 90}, 6, 4, ["second turret"]),
        ({"tonnage": 80}, 6, 4, ["second turret"]),
        ({"tonnage": 85}, 6, 6, ["rear flanks"]),
        ({"tonnage": 85, "motion_type": "Tracked"}, 6, 4, ["second turret"]),
        ({"tonnage": 190}, 8, 6, ["rear flanks", "second turret"]),
    ],
)
def test_a_vehicles_sides_follow_from_its_armour_and_weight(tmp_path, blocks, points, back, not_kept):
    (tmp_path / "a.blk").write_text(blk(armor="\n".join("12345678"[:points]), **blocks))
    design = read_design(tmp_path / "a.blk")
    assert design.machine.armour.back == back
    assert list(design.not_kept) == [f"the armour of the {place}" for place in not_kept]


def test_a_comment_may_end_any_line(read):
    for name, text in (("a.mtf", mtf(RA=["PPC"] * 3)), ("a.blk", blk(Front_Equipment="PPC", armor="1\n2"))):
        assert read(text.replace("\n", "  # checked: yes, twice\n"), name) == read(text, name)


def test_a_force_is_filled_from_the_library_then_the_roster(read, tmp_path):
    read(mtf(RA=["ISLRT5"]))
    library = Library.of(tmp_path)
    units = [each.imported(library.design(each.placeholder.design)).unit for each in read(MUL, "a.mul")]
    heron, locust, skimmer = units
    assert (heron.pilot, heron.gunnery, heron.piloting, heron.hidden, heron.arrives) == (
        "Zoë Voss",
        2,
        3,
        True,
        3,
    )
    assert [(unit.tons, unit.placeholder) for unit in units] == [(50, False), (20, False), (0, True)]
    assert (locust.walk, locust.arrives) == (8, 1)
    assert (skimmer.design, skimmer.motive, skimmer.pilot, skimmer.gunnery) == ("Skimmer", "hover", "Ito", 5)
    save(hex_scenario(Blue=units), tmp_path / "saved.yaml")
    assert list(load(tmp_path / "saved.yaml").units()) == units


def test_a_design_takes_nothing_from_its_namesake_in_the_roster(read):
    unit = read(mtf("Griffin", "GRF-1N"))
    assert (unit.jump, unit.torso_jets, unit.weapons, unit.armour.HD) == (0, 0, (), None)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.mtf", "", "a.mtf: the file is empty$"),
        ("a.mtf", mtf(mass="heavy"), "a.mtf:5: tons: expected a number, but found 'heavy'"),
        ("a.mtf", mtf(more="HD Armor:-1"), "a.mtf:8: 'HD' should be at least 0"),
        ("a.mtf", mtf().replace("Walk", "Wolk"), "no 'walk mp:' line"),
        ("a.mtf", mtf().partition("Head:")[0], "the head has no list of slots"),
        ("a.blk", blk(UnitType="Aero"), "a.blk:2: aerospace units are not covered"),
        ("a.blk", blk(motion_type="Hovr"), "a.blk:8: .*did you mean 'hover'"),
        ("a.blk", blk() + "<Front Equipment>\nPPC", "a.blk:16: <Front Equipment> is never closed"),
        ("a.txt", mtf(), "ends in .mtf or .blk"),
        ("a.mul", MUL.replace('"2"', '"ace"'), "a.mul:4: gunnery: expected a whole number"),
        ("a.mul", MUL.replace("</crew>", ""), "a.mul:9: this is not sound XML"),
        ("a.mul", '<!DOCTYPE unit [<!ENTITY a "Atlas">]><entity chassis="&a;"/>', "a.mul:1: .*XML entity"),
        (
            "a.mul",
            '<entity chassis="A">\n<location index="arm"/></entity>',
            "a.mul:2: 'index' should be a whole",
        ),
        ("a.mul", "<html/>", "starts with <unit>"),
        ("a.mul", "<unit/>", "holds no units"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_name_their_place(read, name, text, message):
    with pytest.raises(ScenarioError, match=message):
        read(text, name)


@pytest.mark.parametrize(
    ("name", "text"), [("a.mtf", mtf(RA=["PPC"])), ("a.blk", blk()), ("a.mul", MUL)], ids="mbu"
)
def test_damage_raises_nothing_but_scenario_errors(read, name, text):
    dice = random.Random(1)
    for _ in range(200):
        start = dice.randrange(len(text))
        with suppress(ScenarioError):
            read(text[:start] + dice.choice(':<>"\n|&9\0 ') + text[start + dice.randrange(12) :], name)


def test_a_library_reads_folders_and_archives_and_finds_by_any_name(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "badger.blk").write_text(blk())
    (tmp_path / "cut.zip").write_bytes(b"PK")
    with zipfile.ZipFile(tmp_path / "data" / "unit_files.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("meks/Bird.MTF", mtf("Heron (Egret)", "Prime"))
        archive.writestr("meks/bad.mtf", "nothing")
        archive.writestr("meks/huge.mtf", " " * 2**21)
        archive.writestr("fighters/wing.blk", blk(UnitType="Aero"))
    library = Library.of(tmp_path)
    assert [each.file.name for each in library.faults] == ["cut.zip", "bad.mtf", "huge.mtf"]
    assert [design.name for design in library.listings] == ["Badger", "Heron (Egret) Prime"]
    for name in (
        "heron  (egret) PRIME",
        "Heron Prime",
        "Egret Prime",
        "Prime Heron (Egret)",
        r"meks\bird.mtf",
    ):
        assert library.find(name).name == "Heron (Egret) Prime"
    assert library.find("Heron") is None
