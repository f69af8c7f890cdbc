"""The figures are those of Foundry's documented grid: hexes 100 high are 115.47 wide and 86.6 apart."""

import json
import re
from urllib.parse import unquote

import pytest
from PySide6.QtGui import QImage

from support import box, hex_scenario, table_scenario, unit
from tabletop_samples import AWKWARD, FARM, changed, named_throughout, plain_picture

FORD = hex_scenario(
    {"0101": "water 1", "1617": "water 1"},
    Blue=[unit("0201", "S", name="Locust"), unit("0303", "NE", name="Lurker", hidden=True)],
    Red=[unit("1617", "N", name="Atlas", arrives=3), {"name": "Reserve"}],
)


@pytest.fixture
def scene(export):
    def scene(scenario, scale=100, name="ford.json"):
        path, said = export(scenario, name, "--format", "foundry", "--scale", scale)
        return {**json.loads(path.read_bytes()), "folder": path.parent, "said": said}

    return scene


def picture(scene, texture):
    folder, name = texture["src"].split("/")
    assert folder == "defilade"
    image = QImage(str(scene["folder"] / unquote(name)))
    assert not image.isNull()
    return image


def corners(shape):
    return set(zip(shape["points"][::2], shape["points"][1::2], strict=True))


def test_the_hex_grid_lies_on_the_picture(scene):
    ford = scene(FORD)
    assert (ford["width"], ford["height"], ford["padding"]) == (1415, 1750, 0)
    assert ford["grid"] == {"type": 5, "size": 100, "distance": 1, "units": "hex", "alpha": 0.2}
    image = picture(ford, ford["background"])
    assert (image.width(), image.height()) == (1415, 1750)
    colours = [image.pixelColor(*at) for at in ((58, 50), (1357, 1700), (144, 100), (1357, 1600))]
    assert [each.blue() > each.red() + 25 for each in colours] == [True, True, False, False]
    assert ford["walls"] == []


def test_tokens_have_place_facing_and_side(scene):
    ford = scene(FORD)
    keys = ("name", "x", "y", "width", "rotation", "disposition", "hidden")
    assert [[token[key] for key in keys] for token in ford["tokens"]] == [
        ["Locust", 87, 50, 1, 0, 1, False],
        ["Lurker", 173, 200, 1, 240, 1, True],
        ["Atlas", 1299, 1650, 1, 180, -1, True],
    ]
    assert "1 unit not on the map" in ford["said"]
    blue, _, other = (picture(ford, token["texture"]).pixelColor(200, 128) for token in ford["tokens"])
    assert blue.blue() > blue.red() and other.red() > other.blue()


def test_zones_are_regions_and_objectives_and_labels_are_notes(scene):
    ring = "0302 0402 0403 0304 0203 0202"
    ford = scene(
        changed(
            FORD,
            zones=[{"name": "Camp", "side": "Blue", "hexes": "0101"}, {"name": "Ring", "hexes": ring}],
            objectives=[{"letter": "A", "name": "Ford", "at": "0201", "points": 2}],
            labels=[{"text": "Mill", "at": "0303"}],
        )
    )
    camp, ring = ford["regions"][:2]
    assert (camp["name"], camp["visibility"]) == ("Camp (Blue deployment)", 2)
    assert corners(camp["shapes"][0]) == {(29, 0), (87, 0), (115, 50), (87, 100), (29, 100), (0, 50)}
    assert [(shape["hole"], len(corners(shape))) for shape in ring["shapes"]] == [(False, 18), (True, 6)]
    notes = [(note["x"], note["y"], note["text"]) for note in ford["notes"]]
    assert notes == [(144, 100, "Objective A (Ford): 2 points"), (231, 250, "Mill")]
    ids = [each["_id"] for key in ("tokens", "regions", "notes") for each in ford[key]]
    assert len(set(ids)) == len(ids) and all(re.fullmatch("[a-zA-Z0-9]{16}", each) for each in ids)


def test_a_table_is_gridless_in_inches_with_a_token_for_each_base(scene):
    farm = scene(FARM, 20)
    assert (farm["width"], farm["height"]) == (480, 360)
    assert [farm["grid"][key] for key in ("type", "size", "distance", "units")] == [0, 20, 1, "in"]
    boxes = [[token[key] for key in ("x", "y", "width")] for token in farm["tokens"]]
    assert boxes == [[230, 110, 1], [230, 140, 1], [380, 220, 2]]
    tank = farm["tokens"][2]
    art = picture(farm, tank["texture"])  # it heads south, as does the tank
    assert (tank["rotation"], art.pixelColor(128, 15).alpha(), art.pixelColor(15, 128).alpha()) == (0, 255, 0)


def test_walls_block_sight_and_area_terrain_limits_it(scene):
    walls = scene(FARM, 20)["walls"]
    assert all(type(figure) is int for wall in walls for figure in wall["c"])
    assert [wall["c"] for wall in walls if wall["sight"] == 20] == [
        [200, 200, 320, 200],
        [320, 200, 320, 280],
    ]
    limited = [tuple(wall["c"][:2]) for wall in walls if wall["sight"] == 10]
    building, woods = (
        [(80, 80), (160, 80), (160, 160), (80, 160)],
        [(280, 40), (400, 40), (400, 120), (280, 120)],
    )
    assert sorted(limited) == sorted(building + woods)
    assert len(walls) == 10  # none for the marsh or the low wall


def test_doors_windows_and_a_raised_low_wall(scene):
    pieces = [
        {"kind": "high-wall", "name": "door", "line": [(1, 1), (2, 1)]},
        {"kind": "low-wall", "name": "window", "line": [(3, 1), (4, 1)]},
        {"kind": "low-wall", "height": 3, "line": [(5, 1), (16, 1)]},
    ]
    hall = scene(table_scenario(*pieces, size=(10, 10)), 20)
    assert [(wall["c"], wall["sight"], wall["door"]) for wall in hall["walls"]] == [
        ([20, 20, 40, 20], 20, 1),
        ([60, 20, 80, 20], 0, 0),
        ([100, 20, 200, 20], 20, 0),
    ]
    assert "1 door, 1 window, 1 low wall" in hall["said"]


def test_no_wall_runs_between_woods_that_overlap(scene):
    woods = table_scenario(box("woods", 1, 1, 4, 3), box("woods", 3, 1, 6, 3), size=(10, 10))
    assert sorted(wall["c"][:2] for wall in scene(woods, 20)["walls"]) == [
        [20, 20],
        [20, 60],
        [120, 20],
        [120, 60],
    ]


@pytest.mark.parametrize("backdrop", [True, False])
def test_a_backdrop_is_drawn_but_not_a_photo_to_trace_over(scene, backdrop):
    tracing = {
        "at": (12, 9),
        "width": 24,
        "opacity": 1,
        "backdrop": backdrop,
        "picture": plain_picture("magenta"),
    }
    farm = scene(changed(FARM, tracing=tracing), 20)
    assert (picture(farm, farm["background"]).pixelColor(210, 330).green() < 30) == backdrop
    assert ("the tracing" in farm["said"]) != backdrop


def test_a_grid_smaller_than_foundry_takes_is_refused(export):
    path, said = export(FORD, "ford.json", "--format", "foundry", "--scale", 19, status=1)
    assert "at least 20 pixels per hex" in said and not list(path.parent.iterdir())


@pytest.mark.parametrize("name", AWKWARD)
def test_names_stay_as_typed_and_make_no_paths(scene, name):
    ford = scene(named_throughout(FORD, name), 20, "a #1?.json")
    assert ford["name"] == ford["tokens"][0]["name"] == name.replace("\n", " ")
    assert ford["notes"][1]["text"] == name
    for texture in (ford["background"], ford["tokens"][0]["texture"]):
        assert re.fullmatch(r"defilade/a%20%231%3F[\w%-]*\.png", texture["src"])
        picture(ford, texture)
    assert len(list(ford["folder"].parent.rglob("*.*"))) == 4
