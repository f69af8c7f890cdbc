"""Slots, and damage that is given before the game: what it takes, and that a repair gives it back."""

from pathlib import Path

import pytest

from defilade.scenarios import load, path, save, shot
from defilade.scenarios.designs.equipment_table import ammunition_name
from defilade.scenarios.designs.files import parse_design
from defilade.scenarios.games.battletech.rules.record_sheet import sheet_of
from defilade.scenarios.games.battletech.rules.starting_damage import (
    Layer,
    not_played,
    repaired,
    tracks,
    with_hits,
    with_points,
    with_weapon_lost,
)
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.value import validate
from support import hex_scenario, unit
from unit_samples import LEG, fitted_mtf

ARMOUR, STRUCTURE = Layer


def heron(**changes):
    return BattleTechUnit.of(parse_design(fitted_mtf(**changes).encode(), Path("a.mtf")).machine)


def typed(**keys):
    return validate(BattleTechUnit, {"name": "Typed", **keys})


def lost(damaged):
    return sorted(weapon.name for weapon in damaged.lost_weapons)


def test_slots_are_a_line_for_each_location():
    slots = heron().slots
    assert slots.HD == "Life Support, Sensors, Cockpit, -, Sensors, Life Support"
    assert slots.RT == "AC/5 x4, IS Ammo AC/5 (20 shots) x2"
    assert slots.LA == "Shoulder, Upper Arm, Medium Laser, Medium Laser"
    assert ammunition_name(slots.fitting("LT 4").name) == "SRM 6 inferno"


@pytest.mark.parametrize(
    ("keys", "message"),
    [({"slots": {"RT": "AC/20 x13"}}, "room for 12 slots"), ({"critical_hits": ["XX 1"]}, "as in RT 3")],
)
def test_bad_slots_are_refused(keys, message):
    with pytest.raises(ScenarioError, match=message):
        typed(**keys)


def test_a_lost_leg_comes_back_with_its_mp_and_weapons_after_a_save(tmp_path):
    whole = heron()
    lame = with_points(whole, {(STRUCTURE, "LL"): 0})
    assert (lame.speeds, lost(lame), lame.is_damaged, whole.is_damaged) == (
        "1/0/1",
        ["Small Laser"],
        True,
        False,
    )
    save(hex_scenario(Blue=[unit("0101")]).with_side(0, units=(lame,)), tmp_path / "a.yaml")
    (back,) = load(tmp_path / "a.yaml").units()
    assert back == lame
    mended = with_points(back, {(STRUCTURE, "LL"): 1})
    assert (mended.speeds, mended.weapons) == ("5/8/2", whole.weapons)
    assert repaired(back) == whole


@pytest.mark.parametrize(
    ("hits", "speeds", "cooling", "weapons"),
    [
        (["RT 3"], "5/8/2", 11, ["AC/5"]),
        (["LA 4", "LT 1"], "5/8/2", 10, ["Medium Laser"]),
        (["LL 4", "RL 2", "CT 11"], "3/5/1", 11, []),
        (["LL 1", "LL 4"], "3/5/2", 11, []),
        (["LL 1", "RL 1"], "0/0/2", 11, []),
    ],
)
def test_critical_hits_take_weapons_mp_and_heat_sinks(hits, speeds, cooling, weapons):
    struck = with_hits(heron(), hits)
    assert (struck.speeds, struck.cooling, lost(struck), not_played(struck)) == (speeds, cooling, weapons, [])
    assert with_hits(struck, []) == heron()


def test_other_hits_are_said_not_to_be_played_and_fatal_ones_are_refused():
    assert not_played(with_hits(heron(), ["CT 1", "CT 4", "RT 5"])) == ["hits on Engine, Gyro, ammunition"]
    with pytest.raises(ValueError, match="engine would destroy it"):
        with_hits(heron(), ["CT 1", "CT 2", "CT 9"])


def test_a_ticked_weapon_stays_lost_when_a_location_is_repaired():
    ticked = with_weapon_lost(typed(design="Atlas AS7-D"), 0, True)
    maimed = with_points(ticked, {(STRUCTURE, "LT"): 0})
    assert lost(maimed) == ["AC/20", "LRM 20", "Medium Laser", "SRM 6"]
    assert lost(with_points(maimed, {(STRUCTURE, "LT"): 1, (STRUCTURE, "LA"): 1})) == ["AC/20"]


def test_a_weapon_that_is_split_goes_with_either_location():
    gun = ["Autocannon/20"]
    split = heron(RA=["Shoulder", "Upper Arm Actuator", *gun * 8], RT=gun * 2)
    assert lost(with_points(split, {(STRUCTURE, "RA"): 0})) == lost(with_hits(split, ["RT 2"])) == ["AC/20"]


def test_a_quad_has_four_legs():
    quad = heron(config="Quad", LA=[*LEG, "Medium Laser"], RA=LEG)
    assert tracks(quad)[STRUCTURE, "LA"].whole == 12
    three = with_points(quad, {(STRUCTURE, "LA"): 0})
    assert (three.speeds, lost(three), three.legs_lost) == ("4/6/2", ["Medium Laser"], 0)
    assert with_points(three, {(STRUCTURE, "RL"): 0}).walk == 1


def test_a_lost_turret_stays_lost_through_further_hits():
    whole = typed(design="Vedette Medium Tank")
    bare = with_points(whole, {(ARMOUR, "turret"): 0, (STRUCTURE, "turret"): 0})
    struck = sheet_of(bare).struck("front", 5)[0].applied_to(bare)
    assert (lost(struck), struck.structure.turret, repaired(struck)) == (["AC/5"], 0, whole)


def test_what_is_vital_keeps_a_point():
    assert with_points(heron(), {(STRUCTURE, "CT"): 0}).structure.CT == 1
    assert with_points(typed(kind="infantry"), {(STRUCTURE, "troopers"): 0}).troopers == 1


def test_infantry_gets_its_troopers_back():
    squad = typed(kind="battle_armor", armour={"trooper": 9})
    hurt = with_points(squad, {(ARMOUR, "trooper 1"): 2, (STRUCTURE, "trooper 2"): 0})
    assert (hurt.troopers, hurt.suits, repaired(hurt)) == (3, (2, 9, 9), squad)
    platoon = typed(kind="infantry")
    assert repaired(sheet_of(platoon).struck(9)[0].applied_to(platoon)) == platoon


def test_previews_and_the_playtests_sheet_use_what_is_left():
    scenario = hex_scenario(
        Blue=[unit("0505", name="Big", design="Atlas AS7-D")], Red=[unit("0503", name="Foe")]
    )
    hurt = with_points(
        with_weapon_lost(scenario.unit("Big"), 0, True), {(STRUCTURE, "RL"): 0, (ARMOUR, "CT"): 3}
    )
    damaged = scenario.with_unit("Big", hurt)
    assert path(scenario, "Big", "0504").mp == path(damaged, "Big", "0504").mp == 1
    assert path(scenario, "Big", "0507") is not None
    assert path(damaged, "Big", "0507") is None
    assert "AC/20" not in [weapon.name for weapon in hurt.weapons]
    assert shot(damaged, "Big", "Foe", "SRM 6").to_hit == 4
    assert sheet_of(hurt).struck("CT", 5)[1] == "centre torso armour -3; centre torso structure -2"
