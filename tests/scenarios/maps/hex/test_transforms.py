import base64
import math
import random
from functools import reduce
from itertools import pairwise

import pytest

from defilade.geometry.hex.lattice import FACINGS, Facing, Hex
from defilade.geometry.hex.lines import stroke
from defilade.geometry.hex.plane import centre
from defilade.geometry.hex.transforms import STILL, Motion, Symmetry, centred, fitted, resized, turning
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.games.battletech.rules.movement import reach
from defilade.scenarios.games.battletech.rules.viewshed import viewshed
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.maps.hex.editing.paints import Copy, Lift, River, Smooth
from defilade.scenarios.maps.hex.editing.patches import Patch
from defilade.scenarios.maps.hex.editing.reshaping import Reshaping
from defilade.scenarios.maps.hex.editing.roads import lay
from defilade.scenarios.maps.hex.terrain import Feature
from defilade.scenarios.maps.hex.terrain_words import read_terrain, write_terrain
from support import at, hex_scenario, unit

TURNS = [Motion(turns, mirrored) for turns in range(6) for mirrored in (False, True)]
WORDS = (
    *("clear", "clear", "light woods", "heavy woods", "rough", "water 1", "pavement", "road", "road N SE"),
    *("water 2, bridge NE SW", "building N NE", "cliff S SW"),
)


def random_scenario(seed, size, **sides):
    dice = random.Random(seed)
    hexes = {
        f"{x + 1},{y + 1}": f"level {dice.choice((0, 0, 0, 1, 2))}, {dice.choice(WORDS)}"
        for x in range(size[0])
        for y in range(size[1])
    }
    return hex_scenario(hexes, size, **sides)


def painted(hexmap):
    return {hexmap.label(h): words for h in hexmap if (words := write_terrain(hexmap[h])) != "clear"}


def places(labels):
    return [at(label) for label in labels.split()]


def staged(**more):
    return BattleTechScenario.model_validate({"map": {"size": (16, 17)}, **more})


@pytest.mark.parametrize("turn", TURNS)
def test_a_motion_moves_hexes_sides_and_points_alike(turn):
    motion = turn.taking(at("0403"), at("0908"))
    assert motion(at("0403")) == at("0908")
    for place in at("0403").within(2):
        assert math.dist(motion.point(centre(place)), centre(motion(place))) < 1e-6
        assert all(motion(place.neighbour(s)) == motion(place).neighbour(motion.side(s)) for s in FACINGS)
        assert all(motion.then(other)(place) == other(motion(place)) for other in TURNS)


@pytest.mark.parametrize("size", [(16, 17), (15, 17), (8, 8), (1, 3)])
@pytest.mark.parametrize("symmetry", Symmetry)
def test_a_symmetry_pairs_off_all_but_the_last_row_and_column(symmetry, size):
    twin, hexmap = symmetry.of_map(size), hex_scenario(size=size).map
    assert all(twin(twin(place)) == place for place in hexmap)
    assert all(twin(place) in hexmap or place.x == size[0] - 1 or place.y == size[1] - 1 for place in hexmap)


@pytest.mark.parametrize("seed", range(8))
def test_six_turns_or_two_mirrors_give_back_the_same_selection(seed):
    hexmap = random_scenario(seed, (9, 8)).map
    patch = Patch.of(hexmap, set(random.Random(seed).sample(list(hexmap), 25)))
    for turn, times in ((turning(1), 6), (turning(-1), 6), *((each.value, 2) for each in Symmetry)):
        motion = turn.taking(patch.middle, patch.middle)
        assert patch.moved(motion) != patch
        assert reduce(Patch.moved, [motion] * times, patch) == patch


def test_a_pasted_triangle_is_still_a_triangle():
    hexmap = hex_scenario({"0303": "rough", "0403": "swamp", "0402": "rubble"}).map
    patch = Patch.of(hexmap, places("0303 0403 0402")).moved(STILL.taking(at("0303"), at("0603")))
    assert painted(patch.on(hex_scenario().map)) == {"0603": "rough", "0704": "swamp", "0703": "rubble"}


def test_a_column_added_on_the_west_keeps_a_road_joined():
    before = hex_scenario({"0103": "road SE", "0203": "road SE NW", "0304": "road NW", "1617": "rough"})
    reshaping = Reshaping(before, *resized((16, 17), 0, 0, 0, 1))
    assert painted(reshaping.after.map) == {
        "0203": "road SE",
        "0304": "road SE NW",
        "0404": "road NW",
        "1718": "rough",
    }
    assert (reshaping.after.map.size, list(reshaping.losses())) == ((17, 18), [])


def test_only_exits_that_are_sides_turn():
    hexmap = hex_scenario({"0303": "road:1:65, cliff NE, fluff:2:1, elevator:1:3"}).map
    (terrain,) = Patch.of(hexmap, [at("0303")]).moved(turning(1)).terrains.values()
    assert terrain == read_terrain("road:1:66, cliff SE, fluff:2:1, elevator:1:3")


def test_a_patch_meets_roads_and_walls_off_buildings():
    source = hex_scenario({"0303": "road N S", "0403": "building S", "0404": "building N"}).map
    under = hex_scenario({"0302": "road N", "0402": "building S", "0403": "building N"}).map
    result = Patch.of(source, places("0303 0403")).on(under)
    assert result.exits(at("0302"), "road") == [Facing.N, Facing.S]
    assert result.exits(at("0402"), "building") == result.exits(at("0403"), "building") == []


@pytest.mark.parametrize("turn", TURNS)
def test_a_transformed_map_gives_the_transformed_sight_and_reach(turn):
    seed, size = TURNS.index(turn), (12 + turn.turns % 2, 12)
    units = {"Blue": [unit("0707", "NE", name="A", walk=3, jump=3)], "Red": [unit("0808", name="B")]}
    before = random_scenario(seed, size, **units)
    motion, new_size = fitted(turn, size)
    after = Reshaping(before, motion, new_size).after
    old, new = before.unit("A"), after.unit("A")

    # A line along the map's edge may now pass through new hexes, so the rim is left out.
    inner = [Hex(x, y) for x in range(1, size[0] - 1) for y in range(1, size[1] - 1)]
    seen, seen_after = viewshed(before, old).modifier, viewshed(after, new).modifier
    assert [seen[place] for place in inner] == [seen_after[motion(place)] for place in inner]
    for mode in (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP):
        costs, costs_after = reach(before, old, mode).costs, reach(after, new, mode).costs
        assert {motion(place) for place in costs} == set(costs_after)
        for place, by_facing in costs.items():
            assert list(by_facing) == [costs_after[motion(place)][motion.side(f)] for f in FACINGS]


def test_a_half_turn_carries_everything_and_a_second_brings_it_back():
    picture = base64.b64encode(b"\x89PNG").decode()
    before = staged(
        sides=[{"name": "Blue", "home": "north", "units": [unit("0102", "NE", name="A"), {"name": "Late"}]}],
        zones=[{"name": "Strip", "edge": "west"}, {"name": "Patch", "hexes": "0101 0201"}],
        objectives=[{"letter": "A", "at": "0304"}],
        labels=[{"at": "0101", "to": "0202"}],
        tracing={"at": (2, 3), "width": 5, "angle": 10, "picture": picture},
    )
    after = Reshaping(before, *fitted(turning(3), (16, 17))).after
    assert (after.unit("A").at, after.unit("A").facing) == (at("1616"), Facing.SW)
    assert not after.unit("Late").is_placed
    assert (after.sides[0].home, after.zones[0].edge) == ("south", "east")
    assert list(after.zones[1].hexes) == places("1617 1517")
    assert [after.objectives[0].at, after.labels[0].at, after.labels[0].to] == places("1414 1617 1516")
    assert (after.tracing.at[1], after.tracing.angle) == (17.5 - 3, 190)
    assert Reshaping(after, *fitted(turning(3), (16, 17))).after == before


def test_a_strip_that_would_slant_keeps_its_hexes():
    before = staged(zones=[{"name": "Strip", "edge": "north", "depth": 2}])
    (zone,) = Reshaping(before, *fitted(turning(1), (16, 17))).after.zones
    assert (zone.edge, len(zone.hexes)) == (None, 32)


def test_a_mirror_that_keeps_the_size_loses_half_a_row():
    before = hex_scenario({f"{x},{y}": "rough" for x in range(1, 17) for y in range(1, 18)})
    reshaping = Reshaping(before, centred(Symmetry.TOP_BOTTOM.value, (16, 17)), (16, 17))
    assert list(reshaping.losses()) == ["8 hexes with terrain would fall off."]


def test_it_says_what_would_fall_off():
    before = staged(
        sides=[{"name": "Blue", "units": [unit("0101", name="A"), unit("0517", name="B")]}],
        zones=[
            {"name": "Gone", "hexes": "0101"},
            {"name": "Cut", "hexes": "0101 0105"},
            {"name": "Home", "edge": "south"},
        ],
        objectives=[{"letter": "X", "at": "0302"}],
        labels=[{"text": "Ford", "at": "0505", "to": "0501"}, {"text": "Hill", "at": "0401"}],
    )
    reshaping = Reshaping(before, *resized((16, 17), -2, 0, 4, 0))
    assert list(reshaping.losses()) == [
        "A would fall off, and wait to be deployed.",
        "Objective X would fall off.",
        "Zone Gone would fall off.",
        "Zone Cut would lose 1 hex.",
        "B would be left outside zone Home, which keeps to its edge.",
        "The label 'Ford' would lose its arrow.",
        "The label 'Hill' would fall off.",
    ]
    assert BattleTechScenario.model_validate(reshaping.after.to_data()) == reshaping.after


@pytest.mark.parametrize("seed", range(10))
def test_water_never_runs_uphill_nor_stands_above_its_banks(seed):
    dice, hexmap = random.Random(seed), random_scenario(seed, (12, 12)).map
    course = [at("0606")]
    for _ in range(25):
        course.append(dice.choice([place for place in course[-1].neighbours() if place in hexmap]))
    courses = course, list(map(Symmetry.HALF_TURN.of_map((12, 12)), course))
    result = River(2, seed % 3).on(hexmap, *courses)
    assert all(result[a].level >= result[b].level for each in courses for a, b in pairwise(each))
    for place in course:
        assert result[place].depth == 2
        assert result[place].level <= hexmap[place].level
        dry = [result[near] for near in place.neighbours() if near in result and "water" not in result[near]]
        assert all(bank.level >= result[place].level for bank in dry)


def test_a_river_that_cuts_under_a_road_leaves_a_bridge_at_its_height():
    hexmap = hex_scenario({"0304": "level 2, road NE SW"}).map
    crossing = River().on(hexmap, places("0303 0304 0305"))[at("0304")]
    assert (crossing.level, crossing.level_of("bridge_elev")) == (0, 2)
    assert crossing.get("bridge").sides == [Facing.NE, Facing.SW]


def test_smoothing_turns_a_cliff_into_a_slope():
    hexmap = hex_scenario({f"{x},{y}": "level 3" for x in range(1, 5) for y in range(1, 18)}).map
    smoothed = Smooth().on(hexmap, list(hexmap))
    assert [smoothed[place].level for place in places("0308 0408 0508 0608")] == [3, 2, 1, 0]


@pytest.mark.parametrize(("symmetry", "size"), [(Symmetry.HALF_TURN, (10, 9)), (Symmetry.LEFT_RIGHT, (9, 9))])
def test_symmetric_rivers_and_roads_leave_a_symmetric_map(symmetry, size):
    dice, twin, blank = random.Random(0), symmetry.of_map(size), hex_scenario(size=size).map
    for _ in range(100):
        course, *roads = (stroke(*dice.sample(list(blank), 2)) for _ in range(4))
        hexmap = River(2, dice.randrange(2)).on(blank, course, list(map(twin, course)))
        for road in roads:
            hexmap = lay(hexmap, road, Feature("road"), twin)
        assert Reshaping(BattleTechScenario.on(hexmap), twin, size).after.map == hexmap


def test_symmetric_paint_mirrors_exits_and_raises_the_axis_once():
    hexmap, twin = hex_scenario(size=(9, 9)).map, Symmetry.LEFT_RIGHT.of_map((9, 9))
    raised = Lift("Raise", 1).on_both(hexmap, places("0403 0503"), twin)
    assert painted(raised) == dict.fromkeys(("0403", "0503", "0603"), "level 1")
    copied = Copy("Road", read_terrain("road N SE")).on_both(hexmap, places("0203"), twin)
    assert painted(copied) == {"0203": "road N SE", "0803": "road N SW"}


def test_a_boards_notes_follow_their_hexes():
    texts = {"0000": "Corner", "0405": "Ford", "north": "No hex"}
    notes = [{"label": label, "text": text} for label, text in texts.items()]
    before = BattleTechScenario.model_validate({"map": {"size": [16, 17], "board": {"notes": notes}}})
    reshaping = Reshaping(before, *resized((16, 17), -2, 0, 0, 4))
    assert list(reshaping.losses()) == ["The board's note 'Corner' would fall off."]
    # Two rows went from the north, and four columns came in the west.
    assert [(note.label, note.text) for note in reshaping.after.map.board.notes] == [
        ("0803", "Ford"),
        ("north", "No hex"),
    ]
