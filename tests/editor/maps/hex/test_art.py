from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.sprites import blank_image
from defilade.editor.maps.hex.art.painting import map_area, paint_terrain, terrain_picture
from defilade.geometry.hex.lattice import FACINGS, Facing
from defilade.geometry.hex.plane import centre, hexes_at
from defilade.scenarios.formats import load
from defilade.scenarios.maps.hex.board.faults import board_faults
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.maps.hex.terrain import CLEAR, Feature, Terrain
from defilade.scenarios.maps.hex.terrain_words import (
    ARTWORK,
    FEATURE_NAMES,
    GRADES,
    KNOWN_NAMES,
    read_terrain,
)
from defilade.scenarios.model.errors import ScenarioError
from support import SHARED, at, hex_scenario, needs_shared

pytestmark = pytest.mark.usefixtures("qapp")

EXAMPLES = files("defilade.resources") / "examples"


def pixels(image):
    """Indexed [y, x, RGBA]."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    return np.array(image.constBits(), np.int16).reshape(image.height(), image.width(), 4)


def drawn(hexmap, scale=1.0, raster=False, numbers=True):
    area = map_area(hexmap)
    image = blank_image(int(area.right() * scale), int(area.bottom() * scale))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_terrain(Canvas(painter, area, scale, raster), hexmap, numbers)
    return pixels(image)


def small_map(hexes):
    return hex_scenario(hexes, size=(5, 5)).map


def colour(picture, place, dx=0, dy=0):
    x, y = centre(at(place))
    return picture[int(y + dy), int(x + dx)].tolist()


def is_blue(pixel):
    return pixel[2] > pixel[0] + 25


def test_every_terrain_differs_from_every_other_in_grey():
    words = ["clear", "level 1", "level 2", "level -1", "water 0", "water 2", "mystery:1"]
    words += [word for grades in GRADES.values() for word in grades]
    words += [name for name in FEATURE_NAMES if name not in GRADES and name not in ARTWORK]
    greys = {w: pixels(terrain_picture(read_terrain(w), 64).toImage()) @ (0.3, 0.59, 0.11, 0) for w in words}
    # With the ground's own shade taken away, only pattern and label are left to tell them apart.
    ground = pixels(terrain_picture(CLEAR, 64).toImage())[..., 3] == 255
    patterns = {word: grey[ground] - np.median(grey[ground]) for word, grey in greys.items()}
    alike = [(a, b) for a, b in combinations(words, 2) if (abs(patterns[a] - patterns[b]) > 8).sum() < 12]
    assert alike == []


def test_a_palette_picture_is_one_sharp_hex():
    picture = terrain_picture(read_terrain("ultra-heavy woods"), 40, 2.0)
    alpha = pixels(picture.toImage())[..., 3]
    assert (picture.height(), picture.devicePixelRatio()) == (80, 2.0)
    assert (alpha[0, 0], alpha[-1, -1], alpha[40, 46]) == (0, 0, 255)


def test_a_palette_road_runs_north_to_south():
    loose, through = (terrain_picture(read_terrain(text), 48).toImage() for text in ("road", "road N S"))
    assert loose == through


def test_artwork_and_unknown_themes_change_nothing():
    dressed = Terrain(features=tuple(Feature(name, 3) for name in ARTWORK), theme="Plaine 4")
    assert np.array_equal(drawn(HexMap.blank(4, 4, dressed)), drawn(HexMap.blank(4, 4)))


@pytest.mark.parametrize("theme", ["", "desert", "snow", "mars", "lunar", "volcano", "tropical"])
def test_each_level_has_another_colour_than_the_next(theme):
    shades = [drawn(HexMap.blank(1, 1, Terrain(level, theme=theme)), 0.1)[5, 5] for level in range(-40, 101)]
    assert abs(np.diff(shades, axis=0)).sum(axis=1).min() >= 8


def test_a_shore_cuts_corners_but_leaves_each_hex_its_own():
    picture = drawn(small_map({"0302": "water 1", "0303": "water 1"}), numbers=False)
    assert is_blue(colour(picture, "0302"))
    assert is_blue(colour(picture, "0302", dy=48))
    assert not is_blue(colour(picture, "0302", dx=55))
    assert not any(is_blue(colour(picture, place)) for place in ("0202", "0402", "0301"))


@pytest.mark.parametrize("raster", [False, True])
@pytest.mark.parametrize("name", ["road", "bridge", "heavy building"])
def test_exits_reach_the_sides_that_they_name_and_no_others(name, raster):
    bare = drawn(small_map({}), numbers=False, raster=raster)
    picture = drawn(small_map({"0303": f"{name} N SE"}), numbers=False, raster=raster)
    near_sides = {side: (47 * np.sin(side * np.pi / 3), -47 * np.cos(side * np.pi / 3)) for side in FACINGS}
    change = abs(picture - bare)
    reached = [side for side, offset in near_sides.items() if sum(colour(change, "0303", *offset)) > 35]
    assert reached == [Facing.N, Facing.SE]


def test_numbers_can_be_left_out_and_drop_out_when_far():
    hexmap = small_map({})
    assert not np.array_equal(drawn(hexmap, 0.6), drawn(hexmap, 0.6, numbers=False))
    assert np.array_equal(drawn(hexmap, 0.2), drawn(hexmap, 0.2, numbers=False))


@pytest.mark.parametrize("scale", [0.05, 0.13, 0.37, 0.71])
def test_the_map_has_no_seams_and_nothing_lies_around_it(scale):
    hexmap = load(EXAMPLES / "river-crossing.yaml").map
    alpha = drawn(hexmap, scale, raster=True)[..., 3]
    down, across = np.indices(alpha.shape) + 0.5
    nearby = [hexes_at(across / scale + dx, down / scale + dy) for dx in (-15, 15) for dy in (-15, 15)]
    on_map = np.array([(x >= 0) & (x < 22) & (y >= 0) & (y < 15) for x, y in nearby])
    assert alpha[on_map.all(axis=0)].min() >= 250
    assert (alpha[~on_map.any(axis=0)] > 0).mean() < 0.02


def test_absurd_figures_still_draw():
    for level in (-2_000_000_000, 0, 2_000_000_000):
        everything = Terrain(-999, tuple(Feature(name, level, level) for name in KNOWN_NAMES))
        assert colour(drawn(HexMap.blank(3, 3, everything)), "0202")[3] == 255


def test_svg_is_small_pure_vector_and_looks_like_the_screen():
    hexmap = load(EXAMPLES / "river-crossing.yaml").map
    screen = drawn(hexmap, 0.5, raster=True)
    size = QSize(screen.shape[1], screen.shape[0])
    buffer, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setViewBox(QRectF(0, 0, 2 * size.width(), 2 * size.height()))
    with QPainter(svg) as painter:
        paint_terrain(Canvas(painter, map_area(hexmap), 0.5, raster=False), hexmap)
    image = blank_image(size.width(), size.height())
    with QPainter(image) as painter:
        QSvgRenderer(buffer.data()).render(painter)
    assert b"<image" not in buffer.data().data()
    assert buffer.size() < 1_500_000
    assert abs(pixels(image) - screen).mean() < 4


@pytest.mark.parametrize("name", ["river-crossing", "first-patrol", "dust-town"])
def test_examples_are_valid_boards_with_two_sides_on_open_ground(name):
    scenario = load(EXAMPLES / f"{name}.yaml")
    assert board_faults(scenario.map) == []
    assert [2 <= len(side.units) <= 4 for side in scenario.sides] == [True, True]
    assert not any(scenario.map[u.at].building_height or scenario.map[u.at].depth for u in scenario.units())


@needs_shared
def test_every_real_board_is_drawn_whole_with_its_open_water_blue():
    count = 0
    for path in sorted((SHARED / "corpus").rglob("*.board")):
        try:
            hexmap = load(path).map
        except ScenarioError:
            continue
        scale = 0.1 if hexmap.grid.size < 1300 else 0.04
        picture = drawn(hexmap, scale, raster=True)
        x, y = (np.array([centre(place) for place in hexmap]) * scale).astype(int).T
        middles = picture[y, x]
        water = [[f.name for f in hexmap[p].features] == ["water"] and hexmap[p].depth > 0 for p in hexmap]
        assert (middles[:, 3] == 255).all(), path.name
        assert is_blue(middles[water].T).all(), path.name
        count += 1
    assert count > 140
