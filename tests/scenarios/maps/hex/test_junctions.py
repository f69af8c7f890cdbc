import pytest

from defilade.scenarios.maps.hex.editing.roads import lay
from defilade.scenarios.maps.hex.terrain_words import read_terrain
from support import at, hex_scenario

ACROSS = "0102 0202 0303 0403 0504"


def highway(surface="road", **others):
    hexes = {f"030{row}": f"{surface} N S" for row in range(1, 6)}
    return hex_scenario(hexes | {label[1:]: words for label, words in others.items()}, (5, 5)).map


def drawn(hexmap, way, labels):
    terrain = read_terrain(way)
    return lay(hexmap, [at(label) for label in labels.split()], terrain.get("road") or terrain.get("bridge"))


def check(hexmap, **expected):
    assert {label: hexmap[at(label[1:])] for label in expected} == {
        label: read_terrain(words) for label, words in expected.items()
    }


@pytest.mark.parametrize(
    ("old", "new", "junction"),
    [
        ("road", "dirt road", "road"),
        ("dirt road", "road", "road"),
        ("road", "alley", "road"),
        ("alley", "gravel road", "alley"),
        ("gravel road", "dirt road", "gravel road"),
        ("dirt road", "gravel road", "gravel road"),
    ],
)
def test_a_crossing_has_the_better_surface(old, new, junction):
    crossed = drawn(highway(old), new, ACROSS)
    check(crossed, h0303=f"{junction} N SE S NW", h0202=f"{new} SE NW", h0302=f"{old} N S")


def test_a_track_that_branches_off_or_crosses_by_a_dogleg_leaves_the_highway_paved():
    check(drawn(highway(), "dirt road", "0303 0403"), h0303="road N SE S", h0403="dirt road NW")
    check(drawn(highway(), "dirt road", "0202 0303 0304 0404"), h0303="road N S NW", h0304="road N SE S")


def test_a_road_is_resurfaced_along_its_length_or_by_a_click():
    along = drawn(highway(), "dirt road", "0302 0303 0304")
    check(along, h0301="road N S", h0302="dirt road N S", h0303="dirt road N S", h0304="dirt road N S")
    check(drawn(highway(), "dirt road", "0303"), h0303="dirt road N S")


def test_a_junction_stays_paved_until_no_paved_road_runs_through_it():
    crossed = drawn(highway(), "dirt road", ACROSS)
    check(drawn(crossed, "gravel road", ACROSS), h0303="road N SE S NW", h0202="gravel road SE NW")
    check(drawn(crossed, "dirt road", "0301 0302 0303 0304 0305"), h0303="dirt road N SE S NW")


def test_a_new_bridge_does_not_pave_the_track_on_its_banks():
    bridged = drawn(highway("dirt road", h0303="water 1"), "bridge", "0302 0303 0304")
    check(bridged, h0302="dirt road N S", h0303="water 1, bridge N S")


def test_a_light_bridge_does_not_weaken_the_bridge_that_it_joins():
    hexmap = highway(h0303="water 1, heavy bridge N S", h0202="water 1")
    check(drawn(hexmap, "light bridge", "0102 0202 0303"), h0303="water 1, heavy bridge N S NW")
    check(drawn(hexmap, "light bridge", "0302 0303 0304"), h0303="water 1, light bridge N S")


def test_an_overpass_and_the_road_beneath_it_stay_apart():
    over = drawn(highway(h0202="level 2", h0403="level 2"), "bridge", "0202 0303 0403")
    check(over, h0303="road N S, bridge height 2 SE NW", h0302="road N S")
    check(drawn(over, "dirt road", "0302 0303 0304"), h0303="dirt road N S, bridge height 2 SE NW")
