"""Force lists: whose units they give, their own designs, their damage, and designs that were renamed."""

import pytest

from defilade.scenarios.designs.library import Library
from defilade.scenarios.formats import load, read, save
from defilade.scenarios.formats.megamek.damage import filled
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.model.errors import ScenarioError
from support import hex_scenario
from unit_samples import blk, embedded, entity, location, mtf

PLATES = "HD Armor:9\nCT Armor:20\nRTC Armor:6\nLA Armor:12\nLT Armor:14\nRTL Armor:4\nRL Armor:16"
HERON = mtf(more=PLATES, LA=["Flamer"], RA=["Small Laser"])


@pytest.fixture
def force(tmp_path):
    def force(text, root="unit"):
        (tmp_path / "force.mul").write_text(f"<{root}>\n{text}</{root}>")
        return read_force(tmp_path / "force.mul")

    return force


@pytest.fixture
def imported(force):
    """One unit, whose design the list holds."""

    def imported(inside, design=HERON, name="design.mtf"):
        return force(entity(inside + embedded(design, name))).units[0].imported(None)

    return imported


def given(points):
    return points.model_dump(exclude_none=True)


def test_a_battles_record_gives_only_the_forces_own_units(force):
    wreck = entity('<pilot name="Theirs" gunnery="1"/>' + location(0, Front=1), "Wreck")
    survivors = entity(chassis="Ours") + entity(chassis="MekWarrior", type="Leg")
    others = "".join(f"<{part}>{wreck}</{part}>" for part in ("salvage", "retreated", "allies", "devastated"))
    record = force(f"<survivors>{survivors}</survivors>{others}", "record")
    ((unit, not_kept),) = [each.imported(None) for each in record.units]
    assert (unit.design, unit.pilot, unit.gunnery, given(unit.armour), not_kept) == (
        "Ours HRN-1",
        "",
        4,
        {},
        [],
    )
    (notice,) = record.notices
    assert "1 of ejected crew, 1 under 'salvage', 1 under 'retreated', 1 under 'allies'" in notice.message
    with pytest.raises(ScenarioError, match=r"holds no units; .* leaves out 1 under 'salvage'"):
        force(f"<salvage>{wreck}</salvage>", "record")


def test_a_lists_own_design_comes_before_the_rosters(force):
    own = entity('<pilot gunnery="2"/>' + embedded(mtf("Locust", "LCT-1V", mass=55)), "Locust", "LCT-1V")
    units = force(own + entity(embedded(blk(), "Badger.BLK"))).units
    locust, badger = (each.imported(Library().design("Locust LCT-1V")).unit for each in units)
    assert (locust.tons, locust.walk, locust.gunnery, locust.placeholder) == (55, 5, 2, False)
    assert (badger.design, badger.motive) == ("Badger", "wheeled")


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        (embedded(mtf().ljust(2**20 + 1)), "the limit is 1 MB"),
        (embedded(mtf(mass="heavy")), "found 'heavy' (its line 5)"),
        (embedded(blk(UnitType="Aero"), "a.blk"), "aerospace units are not covered"),
        (embedded(mtf(), "a.txt"), "ends in .mtf or .blk"),
        (embedded(mtf()).replace("H4sI", "AAAA"), "it is damaged"),
        ('<construction_data filename="a.mtf">é</construction_data>', "it is damaged"),
    ],
    ids=range(6),
)
def test_a_design_that_cannot_be_read_is_named_and_the_rest_go_on(force, inside, cause):
    listed = force(entity(inside) + entity(embedded(mtf())))
    assert [each.imported(None).unit.placeholder for each in listed.units] == [True, False]
    (notice,) = listed.notices
    assert (notice.file.name, notice.line) == ("force.mul", 3)
    assert cause in notice.message


def test_a_small_list_cannot_unpack_into_a_flood(force):
    with pytest.raises(ScenarioError, match="the limit is 16 MB in all"):
        force(entity(embedded("\n" * 2**20)) * 17)


def test_damage_is_kept_beside_the_full_figures(imported):
    arm = location(5, Front="Destroyed", Internal=5)
    unit, not_kept = imported(
        '<location index="0"><armor points="2"/></location>' + location(1, Rear=1) + arm
    )
    assert given(unit.armour) == {"HD": 2, "CT": 20, "CTR": 1, "LA": 0, "LT": 14, "LTR": 4, "RL": 16}
    assert given(unit.full_armour) == {"HD": 9, "CTR": 6, "LA": 12}
    assert (given(unit.structure), not_kept) == ({"LA": 5}, [])


def test_damage_never_adds_armour(imported):
    unit, _ = imported(location(0, Front=50, Rear=3) + location(1, Front="N/A") + location(2, Front=5))
    assert unit == imported("").unit


@pytest.mark.parametrize(
    "gone",
    [
        location(5, Internal="Destroyed"),
        location(5, "<blownOff/>"),
        '<location index="3" isDestroyed="true"/>',
    ],
)
def test_a_lost_arm_takes_its_weapons_along(imported, gone):
    assert [weapon.name for weapon in imported(gone).unit.weapons] == ["Small Laser"]


@pytest.mark.parametrize(
    ("blocks", "armour"),
    [
        ({}, {"front": 9, "right": 1, "left": 9, "back": 2, "turret": 3}),
        ({"UnitType": "VTOL"}, {"front": 9, "right": 1, "left": 9, "back": 2, "rotor": 3, "turret": 4}),
        ({"tonnage": 120}, {"front": 9, "right": 1, "left": 9, "back": 4}),
    ],
)
def test_a_vehicles_locations_are_numbered_by_its_design(imported, blocks, armour):
    damage = "".join(location(index, Front=left) for left, index in enumerate((2, 4, 5, 6), 1))
    assert given(imported(damage, blk(armor="9\n" * 6, **blocks), "a.blk").unit.armour) == armour


@pytest.mark.parametrize(
    ("inside", "not_kept"),
    [
        (location(4, '<slot index="1" type="ISSmallLaser" isHit="true"/>'), []),
        (
            location(4, '<slot index="9" type="System" isHit="true"/>'),
            ["critical hits on slots that it lacks"],
        ),
        (
            location(4, '<slot index="1" type="ISAC5 Ammo" shots="20" isHit="false"/>'),
            ["damage to items that its unit file does not have there"],
        ),
        ('<pilot hits="2"/><motive damage="1" penalty="0"/>', ["the crew's wounds", "motive damage"]),
        ('<pilot hits="0"/><motive damage="0" penalty="0"/>', []),
        (location(1, Internal="Destroyed"), ["that it is destroyed"]),
        (location(12, Front=1), ["damage to a location that is not known"]),
    ],
)
def test_what_is_not_kept_is_said(imported, inside, not_kept):
    assert imported(inside).not_kept == not_kept


def test_a_placeholder_keeps_its_damage_until_its_design_is_found(force, tmp_path):
    (waiting,) = force(entity(location(0, Front=2) + location(5, Internal=0))).units
    save(hex_scenario(Blue=[waiting.imported(None).unit]), tmp_path / "saved.yaml")
    (tmp_path / "heron.mtf").write_text(HERON)
    (saved,) = load(tmp_path / "saved.yaml").units()
    unit = filled(saved, Library.of(tmp_path).design(saved.design))
    assert (unit.armour.HD, unit.full_armour.HD, unit.armour.CT, len(unit.weapons)) == (2, 9, 20, 1)


def test_a_new_list_finds_a_standard_model_in_an_old_library(tmp_path):
    (tmp_path / "a.mtf").write_text(mtf("Stork", "(Standard)"))
    assert Library.of(tmp_path).design("Stork").name == "Stork (Standard)"


NAME_CHANGES = """# old name|new name
Dotterel DTR-1|Lapwing LPW-1
Lapwing LPW-1 | Plover PLV-2
Twice T-1|Nowhere N-1
Twice T-1|Plover PLV-2
Heron HRN-1|Plover PLV-2
Stork (Standard)|Plover PLV-2
Round R-1|About A-1
About A-1|Round R-1
"""


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("dotterel dtr-1", "Plover PLV-2"),
        ("Twice T-1", "Plover PLV-2"),
        ("Heron HRN-1", "Heron HRN-1"),
        ("Stork (Standard)", "Plover PLV-2"),
        ("Heron HRN-1 (Standard)", "Heron HRN-1"),
        ("Round R-1", None),
    ],
)
def test_a_renamed_design_is_found_for_a_force_and_for_a_scenario(tmp_path, name, found):
    (designs := tmp_path / "MegaMek/data/mekfiles").mkdir(parents=True)
    (designs / "name_changes.txt").write_text(NAME_CHANGES)
    for file, names in {
        "Plover PLV-2": ("Plover", "PLV-2"),
        "Heron (old)": (),
        "Stork": ("Stork", ""),
    }.items():
        (designs / f"{file}.mtf").write_text(mtf(*names))
    design = Library.of(tmp_path / "MegaMek").design(name)
    assert (design and design.name) == found
    (tmp_path / "flat.board").write_text("size 2 2\nend\n")
    factions = f"factions: [{{name: Blue, units: [{{fullname: {name}}}]}}]"
    (tmp_path / "a.mms").write_text(f"MMSVersion: 2\nname: A\ndescription: A\nmap: flat.board\n{factions}")
    (unit,) = read(tmp_path / "a.mms", tmp_path / "MegaMek").scenario.units()
    assert (None if unit.placeholder else unit.design) == found
