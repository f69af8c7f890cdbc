"""The expected damage of a hit, by and to infantry and through buildings."""

import math

import pytest
from lanes import PLATOON, SUITS, TANK, lane, mean_hit, on_two_dice, row

from defilade.scenarios import positions, shot

ROUGH = ("clear", "rough")
MECHANIZED = PLATOON | {"motive": "tracked"}
OF_28 = (9, 9, 11, 17, 17, 17, 17, 23, 23, 28, 28)
OF_4 = (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4)
RIFLES = (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15)  # 0.52 for each of those 28, to the nearest


def next_door(*terrains, **options):
    return pytest.approx(mean_hit(*terrains, distance=1, **options))


def indoors(kind, weapon, target, floor, attacker=None):
    hall = lane(*[f"{kind} building height 3 N S"] * 2)
    fired = shot(hall, row(1, attacker, elevation=0, gunnery=0), row(2, target, elevation=floor), weapon)
    return pytest.approx(fired.damage / fired.chance)


@pytest.mark.parametrize(
    ("weapon", "ammo", "troopers"),
    [
        ("Medium Laser", None, 1),
        ("AC/20", None, 2),
        ("Gauss Rifle", None, 2),
        ("LB 10-X AC", "cluster", 2),
        ("HAG/20", None, 3),
        ("Medium Pulse Laser", None, 3),
        ("LRM 20", None, 4),
        ("SRM 6", None, 3),
        ("Light Machine Gun", None, 3.5),
        ("Machine Gun", None, 7),
        ("Small Pulse Laser", None, 7),
        ("Heavy Machine Gun", None, 10.5),
        ("Flamer", None, 14),
        ("Heavy Flamer", None, 21),
    ],
)
def test_a_platoon_loses_troopers_by_the_kind_of_weapon_and_double_in_the_open(weapon, ammo, troopers):
    assert next_door(*ROUGH, weapon=weapon, ammo=ammo, on=PLATOON) == troopers
    assert next_door(weapon=weapon, ammo=ammo, on=PLATOON) == 2 * troopers


def test_a_mechanized_platoon_loses_double_but_half_to_burst_fire():
    assert next_door(*ROUGH, weapon="AC/20", on=MECHANIZED) == 4
    assert next_door(*ROUGH, weapon="Light Machine Gun", on=MECHANIZED) == (1 + 1 + 2 + 2 + 3 + 3) / 6


def test_a_platoons_armour_divides_last():
    assert next_door(*ROUGH, weapon="SRM 6", on=PLATOON | {"armour_divisor": 2}) == 2
    assert next_door(weapon="SRM 6", on=PLATOON | {"armour_divisor": 2}) == 3


def test_a_platoon_rolls_for_its_troopers():
    assert next_door(weapon="Auto-Rifle", by=PLATOON) == on_two_dice(*RIFLES)
    assert next_door(weapon="Auto-Rifle", by=PLATOON | {"troopers": 1}) == 1
    assert next_door(*ROUGH, weapon="Auto-Rifle", by=PLATOON, on=PLATOON) == on_two_dice(*RIFLES)
    halved = on_two_dice(*(points // 2 for points in RIFLES))
    assert next_door(*ROUGH, weapon="Auto-Rifle", by=PLATOON, on=MECHANIZED) == halved


def test_more_than_30_troopers_roll_twice():
    armed = PLATOON | {"troopers": 34, "weapons": [{"name": "Auto-Rifle", "per_trooper": 1}]}
    of_30 = (10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30)
    assert next_door(weapon="Auto-Rifle", by=armed) == on_two_dice(*of_30) + on_two_dice(*OF_4)


def test_a_heavy_burst_adds_a_die_only_against_a_platoon():
    gun = "Machine Gun (Support)"
    armed = PLATOON | {"weapons": [{"name": gun, "per_trooper": 1}]}
    assert next_door(*ROUGH, weapon=gun, by=armed, on=TANK) == on_two_dice(*OF_28)
    assert next_door(*ROUGH, weapon=gun, by=armed, on=PLATOON) == on_two_dice(*OF_28) + 3.5


def test_battle_armour_rolls_for_its_troopers_or_for_all_their_missiles():
    assert next_door(weapon="BA Small Laser", by=SUITS) == 3 * on_two_dice(*OF_4)
    assert next_door(weapon="BA SRM 2", by=SUITS) == 2 * on_two_dice(2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8)
    assert next_door(*ROUGH, weapon="BA Machine Gun", by=SUITS, on=PLATOON) == 3.5 * on_two_dice(*OF_4)


def test_what_is_left_over_when_a_suit_dies_is_lost():
    suits = SUITS | {"armour": {"trooper": 6}}
    assert next_door(weapon="Medium Laser", on=suits) == 5
    assert next_door(weapon="AC/20", on=suits) == 7


@pytest.mark.parametrize(("kind", "absorbed"), [("light", 2), ("medium", 4), ("heavy", 9), ("hardened", 12)])
def test_a_building_takes_a_tenth_of_its_cf_from_each_group(kind, absorbed):
    town, target = ("clear", f"{kind} building height 2"), {"elevation": 0}
    assert next_door(*town, weapon="AC/10", on=target) == max(0, 10 - absorbed)
    assert next_door(*town, weapon="SRM 6", on=target) == 0
    assert next_door(*town, weapon="AC/10") == 10  # on the roof
    assert indoors(kind, "AC/10", TANK, 0) == 10


@pytest.mark.parametrize(("kind", "points"), [("light", 15), ("medium", 10), ("heavy", 5), ("hardened", 0)])
def test_infantry_inside_is_hurt_by_fire_at_its_building(kind, points):
    def dealt(target):
        me, foe = row(1, name="Me", walk=0, weapons=["AC/20"]), row(2, target, name="Foe", elevation=0)
        return positions(lane("clear", f"{kind} building height 2", Blue=[me], Red=[foe]), "Me", "Foe")[
            0
        ].dealt

    assert (dealt(SUITS), dealt(PLATOON)) == (points, math.ceil(points / 10))


@pytest.mark.parametrize(("kind", "points"), [("medium", 20), ("heavy", 10), ("hardened", 5)])
def test_a_floor_between_spares_infantry(kind, points):
    assert (indoors(kind, "AC/20", SUITS, 0), indoors(kind, "AC/20", SUITS, 1)) == (20, points)


def test_burst_fire_indoors_is_halved():
    assert indoors("light", "Light Machine Gun", PLATOON, 0) == (1 + 1 + 2 + 2 + 3 + 3) / 6


def test_a_volley_at_a_building_is_rounded_once_for_the_platoon_inside():
    """At most 12 damage, of which half passes the wall: always one trooper, however many missiles strike."""
    me, foe = row(1, name="Me", walk=0, weapons=["SRM 6"]), row(2, PLATOON, name="Foe", elevation=0)
    best, *_ = positions(lane("clear", "medium building height 2", Blue=[me], Red=[foe]), "Me", "Foe")
    assert best.dealt == pytest.approx(1)
