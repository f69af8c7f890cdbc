import pytest
from lanes import PLATOON, TANK, along, rolls, row

from defilade.scenarios import path
from support import hex_scenario


def swerve(straight, terrain="pavement", unit=None, mode="run", rules="total-warfare"):
    """Some hexes straight on, a turn, and one more."""
    hexes = {f"{x},{y}": terrain for x in (1, 2) for y in range(1, straight + 2)}
    scenario, mover = hex_scenario(hexes, (2, straight + 1), rules), row(1, unit, walk=straight + 9)
    return rolls(path(scenario, mover, f"2,{straight + 1}", mode=mode, via=[f"1,{straight + 1}"]))


@pytest.mark.parametrize(
    ("hexes", "modifier"),
    [(2, -1), (3, 0), (5, 1), (7, 1), (8, 2), (10, 2), (11, 4), (17, 4), (18, 5), (24, 5), (25, 6)],
)
def test_a_skid_goes_by_the_hexes_moved_before_it(hexes, modifier):
    assert swerve(hexes) == [("skid", modifier)]


def test_who_skids_and_when():
    assert swerve(2, mode="walk") == swerve(2, "ice", PLATOON, "walk") == []
    assert swerve(2, "ice", mode="walk") == [("skid", 3)]
    assert swerve(2, unit={"motive": "hover"}) == [("sideslip", 0)]


def test_under_core_only_vehicles_skid():
    assert swerve(2, rules="core") == swerve(2, "ice", rules="core") == []
    assert swerve(2, unit=TANK, rules="core") == [("skid", -1)]


@pytest.mark.parametrize(
    ("terrain", "modifier"),
    [("water 1", -1), ("water 1, rapids", 1), ("water 1, torrent", 2), ("water 2, torrent", 3)],
)
def test_a_current_adds_to_the_roll_for_water(terrain, modifier):
    assert rolls(along("clear", terrain)) == [("water", modifier)]


@pytest.mark.parametrize(("motive", "modifier"), [("wheeled", 1), ("tracked", 0), (None, 0)])
def test_thin_snow_is_bad_footing_only_for_wheels(motive, modifier):
    assert rolls(along("clear", "tundra, thin snow", unit={"motive": motive})) == [("bog", modifier)]


def test_a_roll_gives_its_number_and_its_chance():
    (roll,) = along("clear", "ultra rubble", unit={"piloting": 6}).rolls
    assert (roll.needs, roll.chance) == (7, pytest.approx(21 / 36))
