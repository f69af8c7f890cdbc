import base64
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from defilade.scenarios import load
from support import SHARED, hex_scenario, needs_shared, table_scenario
from tabletop_samples import AWKWARD, FARM, named_throughout


def image_of(written):
    return QImage.fromData(base64.b64decode(written["image"], validate=True), "PNG")


def points(line):
    return [(point["x"], point["y"]) for point in line]


def test_a_table_is_written_in_cells_with_its_picture(export):
    path, said = export(FARM, "farm.uvtt", "--scale", 20)
    written = json.loads(path.read_bytes())
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 24, "y": 18}, "pixels_per_grid": 20}
    assert (written["format"], written["resolution"]) == (0.3, resolution)
    assert written["portals"] == written["lights"] == []
    wall, building = map(points, written["line_of_sight"])
    assert wall == [(10, 10), (16, 10), (16, 14)]
    assert building[0] == building[-1] and sorted(building[1:]) == [(4, 4), (4, 8), (8, 4), (8, 8)]
    image = image_of(written)
    woods, ground = image.pixelColor(340, 80), image.pixelColor(200, 320)
    assert (image.width(), image.height()) == (480, 360) and woods.lightness() < ground.lightness() - 30
    assert "with no walls: 1 woods, 1 marsh, 1 low wall" in said and "lost: 2 units" in said


def test_a_table_is_padded_to_whole_cells(export):
    path, said = export(table_scenario(size=(10.5, 7.2)), "odd.dd2vtt", "--scale", 10)
    written = json.loads(path.read_bytes())
    assert written["resolution"]["map_size"] == {"x": 11, "y": 8}
    assert image_of(written).size().toTuple() == (110, 80) and "padded" in said


def test_walls_doors_windows_and_objects_come_back(export):
    pieces = [
        {"kind": "high-wall", "name": "", "line": ((0, 0), (10, 0), (10, 4.25))},
        {"kind": "high-wall", "name": "object", "line": ((5, 5), (6, 6))},
        {"kind": "high-wall", "name": "door", "line": ((1, 2), (1, 3))},
        {"kind": "low-wall", "name": "window", "line": ((3, 1), (4, 1))},
    ]
    path, _ = export(table_scenario(*pieces, size=(10, 8)), "hall.df2vtt", "--scale", 10)
    written, back = json.loads(path.read_bytes()), load(path)
    door, window = written["portals"]
    assert (door["position"], door["closed"], window["closed"]) == ({"x": 1, "y": 2.5}, True, False)
    assert door["rotation"] == pytest.approx(1.570796)
    assert [{"kind": each.kind, "name": each.name, "line": each.line} for each in back.map.pieces] == pieces
    assert back.map.size == (10, 8) and back.tracing.picture == base64.b64decode(written["image"])


def test_a_hex_map_is_refused(export):
    assert "cannot hold this kind of map" in export(hex_scenario(), "map.uvtt", status=1)[1]


@pytest.mark.parametrize("name", AWKWARD)
def test_names_are_only_drawn(export, name):
    path, _ = export(named_throughout(FARM, name), "farm.uvtt", "--scale", 4)
    assert len(load(path).map.pieces) == 2
    assert {each.name for each in path.parent.parent.rglob("*.*")} == {"source.yaml", "farm.uvtt"}


@needs_shared
@pytest.mark.parametrize("name", ["Chamber-of-Echoing-Grief", "azheim-meeting", "sampleMap-shrunk"])
def test_a_real_maps_picture_covers_the_table(export, name):
    source = SHARED / "corpus" / "uvtt" / f"{name}.dd2vtt"
    theirs = QImage.fromData(base64.b64decode(json.loads(source.read_bytes())["image"]))
    table = load(source)
    path, _ = export(table.with_pieces([]), "again.uvtt", "--scale", 32)
    ours = image_of(json.loads(path.read_bytes()))
    theirs, ours = (
        each.scaled(16, 16, mode=Qt.TransformationMode.SmoothTransformation) for each in (theirs, ours)
    )
    apart = [
        abs(ours.pixelColor(x, y).red() - theirs.pixelColor(x, y).red()) for x in range(16) for y in range(16)
    ]
    assert max(apart) < 10
