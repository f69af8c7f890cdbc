"""Where the Core Rules differ. Each pair of figures is for Total Warfare, and then for the Core Rules."""

import pytest
from lanes import TANK, along, fire, mean_hit, mp, on_two_dice, rolls

LAME = {"tons": 50, "structure": {"LL": 0}}
LEGLESS = {"tons": 50, "kind": "prone", "structure": {"LL": 0, "RL": 0}}
LAKE = ["water 2"] * 9


def both(question, *terrains, **options):
    return [question(*terrains, rules=rules, **options) for rules in ("total-warfare", "core")]


def needs(*terrains, **options):
    return fire(*terrains, **options).to_hit


def test_only_a_mech_changes_level_going_backward():
    # Otherwise it turns about, for 3 MP.
    assert both(mp, "clear", "level 1", unit={"facing": "N"}) == [5, 2]
    assert both(mp, "clear", "level 1", unit=TANK | {"facing": "N"}) == [6, 6]


def test_a_paved_climb_is_cheaper_but_for_a_vehicle_with_no_road():
    assert both(mp, "pavement", "level 2, pavement") == [3, 2]
    assert both(mp, "road", "level 3, road") == [None, None]
    assert both(mp, "pavement", "level 1, pavement", unit=TANK) == [3, 3]
    assert both(mp, "road", "level 1, road", unit=TANK) == [3, 2]


def test_a_mech_on_one_leg_may_run_with_a_roll_but_climbs_less():
    assert both(mp, "clear", "clear", "clear", unit=LAME, mode="run") == [None, 2]
    assert len(along("clear", "clear", "clear", unit=LAME, mode="run", rules="core").rolls) == 1
    assert both(mp, "clear", "level 2", unit=LAME, mode="run") == [3, None]
    assert mp("road", "level 1, road", unit=LAME | {"facing": "N"}, rules="core") is None


def test_a_mech_with_no_legs_is_immobile():
    assert both(needs, on=LEGLESS, by={"gunnery": 6}) == [7, 3]
    assert both(mp, "clear", "clear", unit=LEGLESS, mode="run") == [None, None]


def test_depth_adds_nothing_to_a_roll_and_standing_is_easier():
    assert rolls(along("water 2", "water 3", mode="run", rules="core")) == [("water", 0)]
    assert list(map(rolls, both(along, "clear", "clear", unit={"kind": "prone"}))) == [
        [("stand", 0)],
        [("stand", -1)],
    ]


def test_an_mrm_trades_its_modifier_for_fewer_missiles():
    assert both(needs, weapon="MRM 20") == [5, 4]
    assert both(mean_hit, weapon="MRM 20") == pytest.approx([12.69, 11.44], abs=0.005)


@pytest.mark.parametrize(
    ("distance", "numbers"), [(2, [4, 6]), (3, [6, 6]), (4, [6, 8]), (6, [8, 8]), (7, [None, None])]
)
def test_a_laser_under_water(distance, numbers):
    assert both(needs, *LAKE, distance=distance) == numbers


@pytest.mark.parametrize(
    ("weapon", "numbers"), [("Plasma Rifle", [None, 6]), ("Flamer", [None, 6]), ("AC/20", [None, None])]
)
def test_which_weapons_fire_under_water(weapon, numbers):
    assert both(needs, *LAKE, weapon=weapon, distance=1) == numbers


def test_a_prone_mech_with_one_arm():
    assert both(needs, by={"kind": "prone", "tons": 50, "structure": {"LA": 0}}) == [None, 6]


def test_inside_minimum_range_thunderbolts_and_extended_lrms_are_no_longer_halved():
    five, ten = on_two_dice(1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5), on_two_dice(3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10)
    assert both(mean_hit, weapon="Thunderbolt 10", distance=5) == pytest.approx([5, 10])
    assert both(mean_hit, weapon="Thunderbolt 10", distance=6) == pytest.approx([10, 10])
    assert both(mean_hit, weapon="Extended LRM 10", distance=10) == pytest.approx([five, ten])
    assert both(mean_hit, weapon="Extended LRM 10", distance=11) == pytest.approx([ten, ten])


def test_atm_damage_is_located_in_sixes():
    groups = [[strike.points for strike in each.hit.strikes(6)] for each in both(fire, weapon="ATM 6")]
    assert groups == [[5, 5, 2], [6, 6]]


@pytest.mark.parametrize(
    ("weapon", "short", "figure"), [("ISLightPlasmaRifle", 6, 4), ("ISHeavyPlasmaRifle", 4, 12)]
)
def test_the_new_plasma_rifles(weapon, short, figure):
    numbers = [needs(weapon=weapon, distance=n) for n in (1, short, short + 1, 3 * short, 3 * short + 1)]
    assert numbers == [4, 4, 6, 8, None]
    assert (mean_hit(weapon=weapon), fire(weapon=weapon).figures.heat) == (pytest.approx(figure), figure)


@pytest.mark.parametrize(("damage", "number", "heat"), [(8, 4, 6), (12, 5, 9), (16, 6, 12)])
def test_a_bombast_lasers_charges(damage, number, heat):
    fired = fire(
        weapon="Bombast Laser", by={"weapons": [{"name": "Bombast Laser", "damage": damage}]}, rules="core"
    )
    assert (fired.to_hit, fired.figures.heat) == (number, heat)


@pytest.mark.parametrize(
    ("distance", "missiles"),
    [
        (8, (9, 12, 12, 12, 12, 16, 16, 20, 20, 20, 20)),
        (9, (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20)),
        (17, (6, 6, 6, 6, 9, 12, 12, 12, 12, 16, 16)),
    ],
)
def test_a_hags_cluster_roll_goes_by_range_in_both(distance, missiles):
    assert both(mean_hit, weapon="HAG/20", distance=distance) == pytest.approx([on_two_dice(*missiles)] * 2)


def test_a_superheavy_mech_is_easier_to_hit_in_both():
    assert (both(needs, on={"tons": 105}), both(needs, on={"tons": 100})) == ([3, 3], [4, 4])
