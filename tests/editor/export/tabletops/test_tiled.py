import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from support import hex_scenario, unit
from tabletop_samples import AWKWARD, FARM, changed, named_throughout

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tmxrasterizer") and shutil.which("tiled")),
    reason="Tiled and its tmxrasterizer are not installed",
)
POND = hex_scenario(
    {
        "0101": "water 1",
        "0403": "water 1",
        "0202": "heavy woods",
        "0501": "level 2",
        "0302": "level 2, heavy woods",
    },
    size=(5, 4),
    Blue=[unit("0204", "SE", name="Scout")],
)


def centre(column, row):
    """By Tiled's formula for tiles of 120 x 104, from column and row 1."""
    return 60 + 90 * (column - 1), 52 + 104 * (row - 1) + 52 * (column % 2 == 0)


def rendered(path):
    picture = path.parent.parent / "rendered.png"
    subprocess.run(["tmxrasterizer", path, picture], check=True, capture_output=True)
    return QImage(str(picture))


def looks(image, x, y):
    colour = image.pixelColor(x, y)
    if colour.alpha() < 255:
        return "empty"
    return "blue" if colour.blue() > colour.red() + 25 else "other"


def properties(element):
    return {each.get("name"): each.get("value") for each in element.findall("properties/property")}


def objects(path, kind):
    return ElementTree.parse(path).findall(f".//object[@type='{kind}']")


def figures(element, *keys):
    return [float(element.get(key, 0)) for key in keys]


@needs_tiled
def test_tiled_draws_each_hex_in_its_place(export):
    image = rendered(export(POND, "pond.tmx")[0])
    assert (image.width(), image.height()) == (90 * 5 + 30, 104 * 4 + 52)
    seen = {(x, y): looks(image, *centre(x, y)) for x in range(1, 6) for y in range(1, 5)}
    assert "empty" not in seen.values()
    assert {at for at, look in seen.items() if look == "blue"} == {(1, 1), (4, 3)}
    clear, woods, hill = (image.pixelColor(*centre(*at)) for at in ((3, 1), (2, 2), (5, 1)))
    assert woods.green() > woods.red() + 15 and woods.lightness() < clear.lightness() - 30
    assert hill.lightness() < clear.lightness() - 15
    assert looks(image, 150, 20) == "empty"  # above 0201, which lies half a hex lower


@needs_tiled
def test_tiles_meet_without_a_seam(export):
    image = rendered(export(POND, "pond.tmx")[0])
    assert all(image.pixelColor(x, y).alpha() == 255 for x in range(35, 445) for y in range(55, 165))


@needs_tiled
def test_tiled_draws_a_table_with_its_pieces_and_units(export):
    image = rendered(export(FARM, "farm.tmx", "--scale", 20)[0])
    assert (image.width(), image.height()) == (480, 360)
    woods, ground = image.pixelColor(17 * 20, 4 * 20), image.pixelColor(10 * 20, 16 * 20)
    assert (
        ground.alpha() == 255
        and woods.green() > woods.red() + 15
        and woods.lightness() < ground.lightness() - 30
    )
    # The tank is turned a quarter, so it reaches further down than across.
    assert image.pixelColor(400, 255).blue() < ground.blue() - 15
    assert abs(image.pixelColor(417, 240).blue() - ground.blue()) < 15


@needs_tiled
@pytest.mark.parametrize("name", ["a #1 & 100%.tmx", "http:b.tmx", "карта 地图.tmx"])
def test_tiled_finds_the_pictures_whatever_the_file_is_called(export, name):
    assert looks(rendered(export(POND, name)[0]), *centre(1, 1)) == "blue"
    assert rendered(export(FARM, name, "--scale", 10)[0]).pixelColor(100, 160).alpha() == 255


def test_tiles_carry_every_hexs_terrain_and_level(export):
    root = ElementTree.parse(export(POND, "pond.tmx")[0]).getroot()
    tiles = {
        int(each.get("firstgid")) + int(tile.get("id")): properties(tile)
        for each in root.iter("tileset")
        for tile in each.iter("tile")
    }
    terrain, levels = ([tiles.get(int(n)) for n in data.text.split(",")] for data in root.iter("data"))
    assert len(terrain) == len(levels) == 20
    assert terrain[0] == terrain[13] == {"terrain": "water 1"}
    assert terrain[6] == terrain[7] == {"terrain": "heavy woods"}
    assert {n: each for n, each in enumerate(levels) if each} == {4: {"level": "2"}, 7: {"level": "2"}}


def test_units_zones_and_objectives_are_objects_on_tileds_own_grid(export):
    zones, objectives = [{"name": "Camp", "side": "Blue", "hexes": "0201"}], [{"letter": "A", "at": "0504"}]
    path, _ = export(changed(POND, zones=zones, objectives=objectives), "pond.tmx")
    (scout,), (camp,), (objective,) = (objects(path, kind) for kind in ("unit", "zone", "objective"))
    assert figures(scout, "x", "y", "rotation") == [*centre(2, 4), 120]
    assert figures(objective, "x", "y") == [*centre(5, 4)]
    x, y = figures(camp, "x", "y")
    points = (point.split(",") for point in camp.find("polygon").get("points").split())
    corners = {(x + float(dx), y + float(dy)) for dx, dy in points}
    assert corners == {(120, 52), (180, 52), (210, 104), (180, 156), (120, 156), (90, 104)}
    colours = {each.get("name"): each.get("color") for each in ElementTree.parse(path).iter("objectgroup")}
    assert colours["Zones: Blue"] == colours["Blue"]


def test_a_squad_is_named_once(export):
    path, _ = export(FARM, "farm.tmx", "--scale", 20)
    (rifles, _), (second,) = objects(path, "unit"), objects(path, "base")
    assert (rifles.get("name"), figures(rifles, "x", "y", "width")) == ("Rifles", [230, 110, 20])
    assert (second.get("name"), properties(second)) == (None, {"unit": "Rifles"})


@needs_tiled
@pytest.mark.parametrize("name", AWKWARD)
def test_tiled_reads_names_as_they_were_typed(export, tmp_path, monkeypatch, name):
    for folder in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(folder, str(tmp_path))
    path, _ = export(named_throughout(POND, name), "pond.tmx")
    subprocess.run(
        ["tiled", "--export-map", "json", path, tmp_path / "pond.tmj"], check=True, capture_output=True
    )
    read = json.loads((tmp_path / "pond.tmj").read_bytes())
    assert {"name": "briefing", "type": "string", "value": name} in read["properties"]
    names = {
        each["type"] if "type" in each else each["class"]: each["name"]
        for layer in read["layers"]
        for each in layer.get("objects", ())
    }
    assert names["unit"] == names["zone"] == names["objective"] == read["layers"][-1]["name"] == name


@pytest.mark.parametrize("name", AWKWARD)
def test_names_are_neither_markup_nor_paths(export, name):
    path, _ = export(named_throughout(FARM, name), "farm.tmx", "--scale", 4)
    assert [objects(path, kind)[0].get("name") for kind in ("unit", "zone", "objective")] == [name] * 3
    assert properties(objects(path, "label")[0])["text"] == name
    assert {each.name for each in path.parent.parent.rglob("*.*")} == {"source.yaml", "farm.tmx", "farm.png"}


def test_a_character_that_xml_forbids_is_replaced(export):
    path, _ = export(named_throughout(POND, "a\x07b"), "pond.tmx")
    assert objects(path, "unit")[0].get("name") == "a\ufffdb"


def test_a_replaced_tileset_is_named(export):
    path, _ = export(POND, "pond.tmx")
    assert f"Replaced {path.with_name('pond-terrain.png')}" in export(POND, "pond.tmx")[1]
