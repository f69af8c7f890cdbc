"""What stops every unit here stops them on a virtual tabletop too."""

import json

from defilade.scenarios import load, path, save
from defilade.scenarios.games.open_table.scenario import OpenScenario
from support import box, table_scenario


def exported(run, source, name, *options):
    assert run("export", source, source.with_name(name), *options).status == 0
    return source.with_name(name)


def foundry_walls(run, source):
    return json.loads(exported(run, source, "scene.json", "--format", "foundry").read_text())["walls"]


def test_walls_and_doors_from_universal_vtt_stay_solid(run, qapp, tmp_path):
    wall, door, window = ([{"x": 6, "y": top}, {"x": 6, "y": end}] for top, end in ((0, 5), (5, 7), (7, 10)))
    crypt = {
        "resolution": {"map_size": {"x": 12, "y": 10}},
        "line_of_sight": [wall],
        "portals": [{"bounds": door, "closed": True}, {"bounds": window, "closed": False}],
    }
    (source := tmp_path / "crypt.dd2vtt").write_text(json.dumps(crypt))
    senses = [(each["move"], each["sight"], each["door"]) for each in foundry_walls(run, source)]
    assert senses == [(20, 20, 0), (20, 20, 1), (0, 0, 0)]
    assert 12.7 < path(load(exported(run, source, "again.dd2vtt")), (3, 2), (9, 2)).length < 12.9


def test_an_impassable_river_bars_movement_but_not_sight_nor_its_bridge(run, qapp, tmp_path):
    pieces = box("river", 10, 0, 14, 16, impassable=True), box("road", 0, 6, 24, 10)
    save(table_scenario(*pieces, size=(24, 16)), tmp_path / "gorge.yaml")
    walls = foundry_walls(run, tmp_path / "gorge.yaml")
    assert {(each["move"], each["sight"]) for each in walls} == {(20, 0)}
    middle = max(each["c"][1] for each in walls) / 2
    assert not any(min(each["c"][1::2]) < middle < max(each["c"][1::2]) for each in walls)


def test_only_impassable_ruins_get_a_wall_in_universal_vtt(run, qapp, tmp_path):
    pieces = box("ruins", 2, 2, 6, 6, impassable=True), box("ruins", 12, 2, 16, 6)
    save(table_scenario(*pieces, size=(24, 16)), tmp_path / "town.yaml")
    (wall,) = json.loads(exported(run, tmp_path / "town.yaml", "town.dd2vtt").read_text())["line_of_sight"]
    assert {point["x"] for point in wall} == {2, 6}


def test_on_an_open_table_solid_decides_what_can_be_seen_into(run, qapp, tmp_path):
    kinds = {"bunker": {"like": "ruins", "solid": True}, "hedge": {"like": "high-wall", "solid": False}}
    names = "bunker", "building", "ruins", "hedge", "hill"
    pieces = [box(kind, 10 * n + 1, 2, 10 * n + 5, 6) for n, kind in enumerate(names)]
    data = {"rules": {"terrain": kinds}, "table": {"size": (50, 20), "pieces": pieces}}
    save(OpenScenario.model_validate(data), source := tmp_path / "open.yaml")
    walls = foundry_walls(run, source)
    inch = max(wall["c"][1] for wall in walls) / 6
    sight = {names[int(wall["c"][0] / inch // 10)]: wall["sight"] for wall in walls}
    assert sight == {
        "bunker": 20,
        "building": 20,
        "ruins": 10,
        "hedge": 10,
        "hill": 10,
    }  # 10 is Foundry's "limited"
    lines = json.loads(exported(run, source, "open.dd2vtt").read_text())["line_of_sight"]
    assert {names[int(line[0]["x"] // 10)] for line in lines} == {"bunker", "building", "hedge"}
