from functools import reduce

from defilade.scenarios import path
from defilade.scenarios.maps.hex.board.faults import board_faults
from defilade.scenarios.maps.hex.editing.paints import Cover, Erase, Lift, flood
from defilade.scenarios.maps.hex.editing.roads import extended, lay
from defilade.scenarios.maps.hex.terrain import Feature
from defilade.scenarios.maps.hex.terrain_words import read_terrain
from support import at, hex_scenario, unit

ROAD = Feature("road")


def hexes(*labels):
    return [at(label) for label in labels]


def holds(hexmap, expected):
    return {h: hexmap[h] for h in hexmap if hexmap[h] != read_terrain("")} == {
        at(label): read_terrain(words) for label, words in expected.items()
    }


def test_ground_cover_replaces_its_like_and_keeps_the_level_the_road_and_the_smoke():
    hexmap = hex_scenario({"0303": "level 2, heavy woods height 1, road N S, light smoke"}).map
    painted = Cover.of("Rough", "rough").on(hexmap, hexes("0303"))
    assert holds(painted, {"0303": "level 2, rough, road N S, light smoke"})


def test_water_painted_over_a_road_puts_it_on_a_bridge():
    hexmap = hex_scenario({"0303": "road N S", "0304": "road N S"}).map
    painted = Cover.of("Water", "water 1").on(hexmap, hexes("0303"))
    assert holds(painted, {"0303": "water 1, bridge N S", "0304": "road N S"})


def test_one_stroke_is_one_building_and_painting_over_it_closes_its_exits():
    built = Cover.of("Building", "building height 2").on(hex_scenario().map, hexes("0303", "0304"))
    assert holds(built, {"0303": "building height 2 S", "0304": "building height 2 N"})
    rebuilt = Cover.of("Building", "heavy building").on(built, hexes("0304"))
    assert rebuilt.exits(at("0303"), "building") == []
    assert board_faults(rebuilt) == []


def test_erasing_a_road_trims_its_neighbours():
    hexmap = hex_scenario({"0302": "road N S", "0303": "level 1, road N S", "0304": "road N S"}).map
    assert holds(Erase().on(hexmap, hexes("0303")), {"0302": "road N", "0304": "road S"})


def test_levels_keep_the_terrain():
    hexmap = hex_scenario({"0303": "light woods"}).map
    assert holds(
        Lift("Lower", -1).on(hexmap, hexes("0303", "0304")),
        {"0303": "level -1, light woods", "0304": "level -1"},
    )


def test_a_fill_stops_at_other_terrain_and_other_levels():
    wall = {"0301": "rough", "0302": "level 1", "0303": "rough"}
    assert sorted(flood(hex_scenario(wall, (5, 3)).map, at("0101"))) == hexes(
        "0101", "0102", "0103", "0201", "0202", "0203"
    )


def test_a_road_joins_along_its_stroke_and_makes_a_junction_where_it_crosses():
    hexmap = lay(hex_scenario().map, hexes("0302", "0303", "0304"), ROAD)
    hexmap = lay(hexmap, hexes("0202", "0303", "0403"), ROAD)
    assert holds(
        hexmap,
        {"0302": "road S", "0303": "road N SE S NW", "0304": "road N", "0202": "road SE", "0403": "road NW"},
    )


def test_a_road_carries_on_from_a_dead_end_but_runs_past_a_parallel_one():
    hexmap = lay(hex_scenario().map, hexes("0302", "0303", "0304"), ROAD)
    assert lay(hexmap, hexes("0305", "0306"), ROAD)[at("0304")] == read_terrain("road N S")
    beside = lay(hexmap, hexes("0401", "0402", "0403", "0404"), ROAD)
    assert all(beside[h] == hexmap[h] for h in hexes("0302", "0303", "0304"))


def test_a_road_drawn_off_the_map_keeps_its_exit():
    assert holds(lay(hex_scenario().map, [at("0301"), at("0301").neighbours()[0]], ROAD), {"0301": "road N"})


def test_a_road_bridges_water_level_with_its_banks_and_a_truck_can_cross():
    scenario = hex_scenario({"0303": "level -2, water 1"})
    hexmap = lay(scenario.map, hexes("0302", "0303", "0304"), ROAD)
    assert hexmap[at("0303")] == read_terrain("level -2, water 1, bridge height 2 N S")
    assert path(scenario.replace(map=hexmap), unit("0302", "S", motive="wheeled"), "0304").mp == 2


def test_a_clicked_bridge_joins_the_roads_on_both_banks():
    hexmap = hex_scenario({"0202": "road NW", "0303": "water 1", "0403": "road SE"}).map
    expected = {"0202": "road SE NW", "0303": "water 1, bridge SE NW", "0403": "road SE NW"}
    assert holds(lay(hexmap, hexes("0303"), Feature("bridge", 2)), expected)


def test_a_stroke_drops_wobbles_and_can_be_taken_back():
    assert reduce(extended, hexes("0403", "0304", "0305", "0304"), hexes("0303")) == hexes("0303", "0304")


def test_a_bridge_drawn_from_bank_to_bank_is_a_road_on_land():
    hexmap = lay(hex_scenario({"0303": "water 1"}).map, hexes("0302", "0303", "0304"), Feature("bridge", 2))
    assert holds(hexmap, {"0302": "road N S", "0303": "water 1, bridge N S", "0304": "road N S"})


def test_a_road_clears_a_building_away():
    hexmap = hex_scenario({"0303": "building SE", "0403": "building NW"}).map
    assert holds(
        lay(hexmap, hexes("0302", "0303"), ROAD),
        {"0302": "road S", "0303": "road N", "0403": "building exits 0"},
    )
