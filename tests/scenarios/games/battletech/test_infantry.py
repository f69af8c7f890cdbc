import pytest
from lanes import PLATOON, SUITS, TANK, along, fire, lane, mp, row, texts

from defilade.scenarios import path, reach
from support import at

MOTIVES = ("foot", "jump", "motorized", "tracked", "wheeled", "hover")


@pytest.mark.parametrize(
    ("terrain", "on_foot", "tracked", "wheeled", "hover"),
    [
        ("light woods", 1, 2, None, None),
        ("ultra-heavy woods", 3, None, None, None),
        ("magma crust", None, None, None, None),
        ("liquid magma", None, None, None, None),
        ("level 1", 3, 3, 3, 3),
        ("level 1, cliff N", None, None, None, None),
        ("light jungle", 3, None, None, None),
        ("heavy jungle", 4, None, None, None),
        ("ultra-heavy jungle", None, None, None, None),
        ("water 1", None, None, None, 1),
        ("medium building height 2", 1, 2, 2, 2),
    ],
)
def test_the_cost_of_one_step(terrain, on_foot, tracked, wheeled, hover):
    costs = [mp("clear", terrain, unit=PLATOON | {"motive": motive}) for motive in MOTIVES]
    assert costs == [on_foot] * 3 + [tracked, wheeled, hover]
    assert mp("clear", terrain, unit=SUITS) == on_foot


@pytest.mark.parametrize("terrain", ["sand", "thin snow"])
def test_platoons_that_are_not_mechanized_pay_for_sand_and_thin_snow(terrain):
    costs = {motive: mp("clear", terrain, unit=PLATOON | {"motive": motive}) for motive in MOTIVES}
    assert costs.items() >= {"foot": 2, "jump": 2, "motorized": 2, "tracked": 1, "hover": 1}.items()


def test_a_cliff_is_closed_downward_too_unless_a_road_crosses_it():
    assert mp("level 1, cliff S", "clear", unit=PLATOON) is None
    assert mp("level 1, cliff S, road S", "road N", unit=PLATOON) == 3


def test_ice_over_water_bears_infantry_with_no_roll():
    route = along("clear", "water 2, ice", unit=PLATOON)
    assert ([step.elevation for step in route.steps], route.rolls) == ([0], [])


def test_a_platoon_with_no_mp_still_moves_one_hex_but_then_cannot_fire():
    slow = PLATOON | {"walk": 0}
    assert mp("clear", "heavy woods", unit=slow) == 2
    assert mp("clear", "clear", "clear", unit=slow) is None
    assert fire(weapon="Auto-Rifle", by=slow | {"moved": "walk"}).to_hit is None
    assert fire(weapon="Auto-Rifle", by=slow).to_hit == 8


def test_infantry_has_no_run():
    found = reach(lane(), row(1, PLATOON), mode="run")
    assert texts(found.why_not("0102")) == ["Infantry cannot run"]


def test_no_move_ends_among_four_units():
    sides = {name: [row(2, TANK, name=f"{name} {n}") for n in (1, 2)] for name in ("Red", "Green")}
    scenario = lane(Blue=[row(1, PLATOON, name="Me")], **sides)
    assert at("0102") not in reach(scenario, "Me").costs
    assert "only four units" in reach(scenario, "Me").why_not("0102")[0].text
    sides["Green"].pop()
    assert path(lane(Blue=[row(1, PLATOON, name="Me")], **sides), "Me", "0102").mp == 1


def test_a_single_squad_is_harder_to_hit_for_anyone():
    assert [fire(on=PLATOON | {"squads": squads}).to_hit for squads in (1, 4)] == [5, 4]
    assert fire(weapon="Auto-Rifle", by=PLATOON, on=PLATOON | {"squads": 1}, distance=1).to_hit == 5


@pytest.mark.parametrize(
    ("terrain", "weapon", "added"),
    [("planted fields", "Medium Laser", 1), ("fortified", "Medium Laser", 2), ("fortified", "Flamer", 0)],
)
def test_fields_and_fortifications_shelter_only_infantry(terrain, weapon, added):
    numbers = [
        fire("clear", terrain, weapon=weapon, on=on, distance=1).to_hit for on in (PLATOON, SUITS, TANK)
    ]
    assert numbers == [4 + added, 5 + added, 4]


def test_a_fortification_that_is_counted_is_not_also_said_to_have_no_rule():
    assert not [
        text
        for text in texts(fire("clear", "fortified", on=PLATOON, distance=1).reasons)
        if "No rule" in text
    ]
    assert "No rule for fortified in 0102, so it is not counted" in texts(fire("clear", "fortified").reasons)


def test_a_field_gun_fires_forward_and_only_at_a_halt():
    gunners = PLATOON | {"weapons": ["Auto-Rifle", {"name": "AC/10", "mount": "front"}]}
    assert fire(weapon="AC/10", by=gunners).to_hit == 4
    assert fire(weapon="AC/10", by=gunners | {"moved": "walk"}).to_hit is None
    assert fire(weapon="AC/10", by=gunners | {"facing": "N"}).to_hit is None
