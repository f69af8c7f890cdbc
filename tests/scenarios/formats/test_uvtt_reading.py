import base64
import copy
import json
import math
import struct
from contextlib import suppress
from pathlib import Path

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios import load, save
from defilade.scenarios.files.reading import Source
from defilade.scenarios.formats.registry import read
from defilade.scenarios.formats.uvtt import read_uvtt
from defilade.scenarios.model.errors import ScenarioError
from support import SHARED, needs_shared

CORPUS = sorted((SHARED / "corpus").rglob("*.*vtt"))


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def png_header(width, height):
    return base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)).decode()


HALL = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 10},
    "line_of_sight": [line((3, 2), (7, 2), (7, 5.5))],
    "objects_line_of_sight": [],
    "portals": [{"bounds": line((4, 4), (5, 4)), "closed": True}],
    "environment": {"ambient_light": "ffffffff"},
    "lights": [],
    "image": png_header(100, 80),
}


def opened(text=None, **keys):
    scenario, notices = read_uvtt(
        json.dumps(HALL | keys, indent=1) if text is None else text, Source(Path("hall.uvtt"))
    )
    return scenario, "\n".join(map(str, notices))


def test_walls_are_measured_from_the_origin_and_the_picture_fills_the_table():
    hall, said = opened()
    assert (hall.name, hall.map.size) == ("hall", (10, 8))
    assert [(each.name, each.line) for each in hall.map.pieces] == [
        ("", ((1, 1), (5, 1), (5, 4.5))),
        ("door", ((2, 3), (3, 3))),
    ]
    assert (hall.tracing.at, hall.tracing.width, hall.tracing.backdrop) == ((5, 4), 10, True)
    assert "left out" not in said and "picture" not in said


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ({"lights": [{}, {}]}, "left out: 2 lights"),
        ({"environment": {"ambient_light": "ff202040"}}, "left out: the ambient light"),
        ({"weather": "rain"}, "not understood: 'weather'"),
        ({"format": 1}, "format 1,"),
        ({"line_of_sight": [line((50, 50), (60, 50))]}, "1 wall beyond the map's edges"),
        ({"line_of_sight": [line((5, 5)), [], line((5, 5), (5, 5))]}, "3 walls of no length"),
        ({"image": None}, "no picture: the file holds none"),
        ({"image": "../secret.png"}, "no picture: the picture is not base64"),
        ({"image": "PHN2Zy8+"}, "no picture: the picture is not PNG, JPEG or WebP"),
        ({"image": png_header(100, 100)}, "100 x 100 pixels, is not the shape of the 10 x 8 map"),
    ],
)
def test_what_is_odd_or_left_out_is_said(keys, remark):
    assert remark in opened(**keys)[1]


def test_a_picture_may_be_a_data_url():
    assert opened(image=f"data:image/png;base64,{HALL['image']}")[0] == opened()[0]


@pytest.mark.parametrize(
    ("text", "message", "number"),
    [
        ("[]", "not a Universal VTT map", None),
        ("{}", "'resolution' is missing", None),
        ('{"resolution":\n{"map_size": {"x": 0, "y": 5}}}', "in 'resolution', 'x'", 2),
        ('{"resolution": {"map_size": {"x": 5, "y": 5}},\n\n"portals": [{}]}', "'bounds' is missing", 3),
        ('{"resolution":\n{', "ends too soon", 2),
    ],
)
def test_a_fault_is_named_with_its_line(text, message, number):
    with pytest.raises(ScenarioError, match=message) as raised:
        opened(text)
    assert raised.value.line == number


def test_a_wall_written_stretch_by_stretch_is_joined():
    ring = [
        (7 + 3 * math.cos(n * math.tau / 3000), 5 + 3 * math.sin(n * math.tau / 3000)) for n in range(3000)
    ]
    hall, said = opened(line_of_sight=[line(ring[n - 1], ring[n]) for n in range(3000)], portals=[])
    assert sum(shapely.LineString(each.line).length for each in hall.map.pieces) == pytest.approx(
        6 * math.pi, 0.01
    )
    assert len(hall.map.pieces) == 1 and "left out" not in said


@needs_shared
@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.name)
def test_a_real_map_is_a_table_with_its_walls_and_picture(path, tmp_path):
    raw, scenario = json.loads(path.read_bytes()), read(path).scenario
    origin, size = raw["resolution"]["map_origin"], raw["resolution"]["map_size"]
    assert scenario.map.size == (size["x"], size["y"])
    assert (scenario.tracing.picture if scenario.tracing else b"") == base64.b64decode(raw["image"])
    lines = [
        *raw["line_of_sight"],
        *raw.get("objects_line_of_sight", ()),
        *(each["bounds"] for each in raw["portals"]),
    ]
    theirs = shapely.MultiLineString(
        [[(p["x"] - origin["x"], p["y"] - origin["y"]) for p in each] for each in lines if len(each) > 1]
    )
    ours = shapely.MultiLineString([piece.line for piece in scenario.map.pieces])
    assert theirs.intersection(scenario.map.area).difference(ours.buffer(0.03)).length < 0.01
    assert ours.difference(theirs.buffer(0.03)).length < 0.01
    save(scenario, tmp_path / "kept.yaml")
    assert load(tmp_path / "kept.yaml") == scenario


def places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(data[key], (*path, key))


_ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.floats(-20, 20) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "bounds", ""]), inner)
    ),
    max_leaves=6,
)
_FIGURE = st.integers(0, 13) | st.floats(-1e6, 1e6) | st.floats(1.9, 2.1)


@settings(max_examples=150)
@given(st.sampled_from(list(places(HALL))), _ANYTHING)
def test_any_value_anywhere_is_read_or_refused(path, value):
    inner = data = copy.deepcopy(HALL)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with suppress(ScenarioError):
        assert min(opened(json.dumps(data))[0].map.size) >= 1


@settings(max_examples=150)
@given(st.integers(0, 500), st.integers(0, 20), st.text('{}[]",:\\u0d8-.e\n', max_size=4))
def test_damaged_text_is_read_or_refused(start, length, scrap):
    text = json.dumps(HALL)
    with suppress(ScenarioError):
        assert min(opened(text[:start] + scrap + text[start + length :])[0].map.size) >= 1


@settings(max_examples=100)
@given(st.lists(st.lists(st.tuples(_FIGURE, _FIGURE), max_size=6), max_size=4))
def test_any_walls_end_up_on_the_table(walls):
    hall, _ = opened(line_of_sight=[line(*wall) for wall in walls])
    assert all(-0.1 < x < 10.1 and -0.1 < y < 8.1 for piece in hall.map.pieces for x, y in piece.line)
