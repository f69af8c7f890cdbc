import pytest
from lanes import VTOL, along, fire, lane, mp, rolls, row, texts

from defilade.scenarios import ScenarioError, path, reach
from support import at, hex_scenario


def flying(elevation, **keys):
    return VTOL | {"elevation": elevation, **keys}


def test_the_greatest_elevation_is_50():
    assert path(lane(), row(1, flying(49)), "0101", end_elevation=50).mp == 1
    assert path(lane(), row(1, flying(49)), "0101", end_elevation=51) is None
    assert texts(reach(lane(), row(1, flying(49)), end_elevation=51).why_not("0101")) == [
        "A VTOL cannot be at elevation 51 in 0101; the highest is 50"
    ]
    with pytest.raises(ScenarioError, match="the highest is 50"):
        reach(lane(), row(1, flying(51)))


@pytest.mark.parametrize("terrain", ["rough", "rubble", "swamp"])
def test_a_landing_on_uneven_ground_has_a_warning(terrain):
    route = along("clear", terrain, unit=flying(1), end_elevation="landed")
    assert (route.mp, texts(route.notes)) == (2, [f"The printed rules may not let a VTOL land in {terrain}"])
    assert not along("clear", terrain, unit=flying(1)).notes


def test_it_cannot_land_in_woods_or_on_water():
    for terrain, lowest in (("light woods", 3), ("water 1", 1)):
        found = reach(lane("clear", terrain), row(1, flying(3)), end_elevation="landed")
        assert texts(found.why_not("0102")) == [f"A VTOL cannot land in 0102; the lowest there is {lowest}"]


def test_it_lands_on_a_deck_and_flies_under_a_high_one():
    bridge = "water 1, bridge height 3 NE SW"
    landing = along("clear", bridge, unit=flying(4), end_elevation="landed")
    assert [(step.step, step.elevation) for step in landing.steps] == [("forward", 4), ("down", 3)]
    assert [step.elevation for step in along("clear", bridge, "clear", unit=flying(2)).steps] == [2, 2]
    assert mp("clear", bridge, "clear", unit=flying(3)) == 3


def test_it_follows_a_road_below_the_treetops():
    assert mp("road S", "heavy woods, road N S", "road N", unit=flying(1)) == 2
    assert mp("clear", "heavy woods, road NE SW", "clear", unit=flying(1)) == 4


def test_hovering_takes_1_mp_and_counts_as_cruising():
    assert reach(lane(), row(1, flying(2))).costs[at("0101")][3] == 0
    hover = path(lane(), row(1, flying(2)), "0101")
    assert (hover.mp, hover.end.moved, hover.target_modifier) == (1, "walk", 1)
    assert [fire(by=flying(elevation)).to_hit for elevation in (0, 2)] == [4, 5]


def test_flanking_risks_a_sideslip_after_a_turn_but_not_into_the_first_hex():
    def sideslips(to, mode, via=()):
        return rolls(path(hex_scenario(size=(3, 4)), row(1, flying(2)), to, mode=mode, via=via))

    assert sideslips("0202", "run", ["0102"]) == [("sideslip", 0)]
    assert sideslips("0202", "walk", ["0102"]) == sideslips("0201", "run") == []


@pytest.mark.parametrize(
    ("weapon", "ammo", "landed", "airborne"),
    [("AC/10", None, 4, 5), ("AC/10", "flak", 4, 3), ("HAG/20", None, 4, 2), ("LB 10-X AC", "cluster", 3, 2)],
)
def test_flak_helps_only_against_an_airborne_target(weapon, ammo, landed, airborne):
    assert [fire(weapon=weapon, ammo=ammo, on=flying(n)).to_hit for n in (0, 3)] == [landed, airborne]
