from functools import partial
from itertools import pairwise

import networkx as nx
import pytest

from defilade.scenarios import Facing, Hex, ScenarioError, load, path, save
from defilade.scenarios.api import problems
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.hex.generate.styles import MapStyle
from defilade.scenarios.registry import generated_scenario, scenario_on
from support import unit

each_style = pytest.mark.parametrize("style", MapStyle)


def pairs(hexmap):
    return [(at, beside) for at in hexmap for beside in at.neighbours() if beside in hexmap]


def count(hexmap, name):
    return sum(name in hexmap[at] for at in hexmap)


def ways_out(hexmap, at):
    return hexmap.exits(at, "road") + hexmap.exits(at, "bridge")


@each_style
@pytest.mark.parametrize("size", [(4, 4), (5, 9), (16, 17), (40, 4)])
def test_a_map_of_any_shape_has_no_problems(style, size):
    scenario = generated_scenario(partial(generate_map, size, style=style), 3)
    assert (scenario.map.size, problems(scenario)) == (size, [])
    assert scenario.name
    assert [(side.name, side.units) for side in scenario.sides] == [("Attacker", ()), ("Defender", ())]


@each_style
def test_a_map_is_saved_whole_and_depends_on_its_seed(style, tmp_path):
    scenario = scenario_on(*generate_map((16, 17), 1, style))
    save(scenario, tmp_path / "map.yaml")
    assert load(tmp_path / "map.yaml") == scenario_on(*generate_map((16, 17), 1, style))
    assert load(tmp_path / "map.yaml").map != generate_map((16, 17), 2, style).map


@pytest.mark.parametrize(("style", "steepest"), [(MapStyle.HILLS, 1), (MapStyle.BADLANDS, 2)])
@pytest.mark.parametrize("seed", range(4))
def test_hills_have_slopes(style, steepest, seed):
    hexmap = generate_map((32, 34), seed, style).map
    assert {hexmap[at].level for at in hexmap} >= {0, 1, 2, 3}
    assert max(hexmap[one].level - hexmap[other].level for one, other in pairs(hexmap)) == steepest


@pytest.mark.parametrize("seed", range(6))
def test_a_river_runs_downhill_from_edge_to_edge_between_its_banks_and_is_bridged(seed):
    hexmap = generate_map((24, 26), seed, MapStyle.RIVER_VALLEY).map
    flow = nx.DiGraph()
    for one, other in pairs(hexmap):
        if hexmap[one].depth and not hexmap[other].depth:
            assert hexmap[other].level >= hexmap[one].level
        elif hexmap[one].depth and hexmap[one].level >= hexmap[other].level:
            flow.add_edge(one, other)
    source = max((at for at in flow if at.x in (0, 23)), key=lambda at: hexmap[at].level)
    mouths = [at for at in nx.descendants(flow, source) if at.x == 23 - source.x]
    assert mouths and all(hexmap[at].level < hexmap[source].level for at in mouths)
    assert count(hexmap, "bridge") and count(hexmap, "rapids")
    assert not any(hexmap[at].depth and "road" in hexmap[at] for at in hexmap)


@each_style
@pytest.mark.parametrize("symmetric", [False, True])
def test_a_wheeled_vehicle_drives_the_road_from_edge_to_edge(style, symmetric):
    scenario = scenario_on(*generate_map((16, 17), 5, style, symmetric))
    hexmap = scenario.map
    roads = nx.Graph((at, at.neighbour(side)) for at in hexmap for side in ways_out(hexmap, at))
    start = next(Hex(x, 0) for x in range(16) if Facing.N in ways_out(hexmap, Hex(x, 0)))
    way = min((way for end, way in nx.shortest_path(roads, start).items() if end.y == 17), key=len)[:-1]
    for one, other in pairwise(way):
        truck = unit(one, one.side_toward(other), name="Truck", motive="wheeled", walk=3)
        assert path(scenario, truck, other), f"from {one} to {other}"


@each_style
@pytest.mark.parametrize("size", [(4, 4), (16, 17), (18, 12), (32, 34)])
def test_a_symmetric_map_is_the_same_after_a_half_turn(style, size):
    hexmap = generate_map(size, 2, style, symmetric=True).map
    for at in hexmap:
        here, there = hexmap[at], hexmap[Hex(size[0] - 1 - at.x, size[1] - 1 - at.y)]
        assert here.level == there.level
        assert [(f.name, f.level, {side.opposite for side in f.sides}) for f in here.features] == [
            (f.name, f.level, set(f.sides)) for f in there.features
        ]


def test_styles_and_density_set_the_cover():
    def share(name, style, density=1):
        return count(generate_map((20, 20), 1, style, density=density).map, name) / 400

    assert share("woods", MapStyle.FOREST) > 0.3 > share("woods", MapStyle.GRASSLAND) > 0.05
    assert share("woods", MapStyle.FOREST, 2) > 0.6
    assert share("woods", MapStyle.FOREST, 0) == share("building", MapStyle.TOWN, 0) == 0
    assert share("building", MapStyle.TOWN) > 0.1


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((3, 17), {}, "at least 4 columns"),
        ((999, 999), {}, "at most 250,000 hexes"),
        ((15, 17), {"symmetric": True}, "use an even number"),
        ((16, 17), {"density": float("nan")}, "density"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(size, options, cause):
    with pytest.raises(ScenarioError, match=cause):
        generate_map(size, 1, **options)
