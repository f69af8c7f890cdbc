from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QStyleOptionGraphicsItem

from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.sprites import blank_image
from defilade.editor.maps.hex.art.layout import Layout
from defilade.editor.maps.hex.art.painting import map_area, paint_terrain
from defilade.editor.maps.hex.art.stamps import Grain
from defilade.editor.maps.hex.ui import TerrainLayer
from defilade.editor.workbench import tiles
from defilade.geometry.hex.lattice import Hex
from defilade.geometry.hex.plane import centre
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.maps.hex.terrain_words import read_terrain

pytestmark = pytest.mark.usefixtures("qapp")

PAINTS = [
    read_terrain(text)
    for text in (
        *("clear", "level 1", "level 5, cliff N SE S", "level -3", "water 1", "water 3", "heavy woods"),
        *("ultra-heavy jungle", "road", "dirt road", "pavement", "water 1, bridge height 4", "heavy smoke"),
        *("heavy building height 9 N SE S", "fuel tank S", "rubble", "swamp"),
        *("hardened building height 30 N NE SE S SW NW", "light building height 1 N NW", "level 9"),
        *("pavement, thin snow", "thin snow", "rough"),
    )
]


def jumble(width=12, height=9, seed=1):
    return HexMap.from_rows(width, height, Random(seed).choices(PAINTS, k=width * height))


def layer_of(hexmap, numbers=True):
    layer = TerrainLayer()
    layer.show_map(hexmap, numbers)
    return layer


def frame(paint, scale, ratio=1.0, left=0):
    image = blank_image(600, 420)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.translate(-left, 0)
        painter.scale(scale, scale)
        paint(painter)
    return np.array(image.constBits(), np.int16).reshape(420, 600, 4)


def shown(layer, *view, final=False, **more):
    if final:
        layer.finish()
    return frame(lambda painter: layer.paint(painter, QStyleOptionGraphicsItem()), *view, **more)


def fresh(hexmap, *view, numbers=True, **more):
    return shown(layer_of(hexmap, numbers), *view, final=True, **more)


@pytest.mark.parametrize(("scale", "ratio"), [(0.05, 1), (0.13, 1), (0.47, 1), (0.31, 1.25), (0.45, 2)])
def test_tiles_fit_together_into_the_picture_painted_whole(scale, ratio):
    hexmap = jumble()
    whole = frame(lambda p: paint_terrain(Canvas(p, map_area(hexmap), scale, True), hexmap), scale, ratio)
    assert np.array_equal(fresh(hexmap, scale, ratio), whole)


@pytest.mark.parametrize(("scale", "ratio"), [(0.05, 1), (0.13, 1), (0.47, 1), (0.31, 1.5), (0.9, 1)])
def test_repainting_after_edits_equals_a_fresh_paint(scale, ratio):
    dice, hexmap = Random(2), jumble()
    layer = layer_of(hexmap)
    shown(layer, scale, ratio, final=True)
    for radius in (0, 0, 1, 0, 0, 0, 1, 9):
        brush = Hex(dice.randrange(8), dice.randrange(5)).within(radius)
        hexmap = hexmap.painted({at: dice.choice(PAINTS) for at in brush if at in hexmap})
        layer.show_map(hexmap)
        assert np.array_equal(shown(layer, scale, ratio), fresh(hexmap, scale, ratio))


@pytest.mark.parametrize("scale", [0.2, 0.5])
def test_a_tower_that_is_built_and_razed_shades_and_clears_far_roofs(scale):
    town = HexMap.blank(10, 8, read_terrain("medium building height 1 N NE SE S SW NW"))
    layer = layer_of(town)
    shown(layer, scale, final=True)
    for place in (Hex(2, 1), Hex(3, 1), Hex(9, 0)):
        for hexmap in (town.painted({place: read_terrain("heavy building height 40")}), town):
            layer.show_map(hexmap)
            assert np.array_equal(shown(layer, scale), fresh(hexmap, scale))


def test_any_terrain_painted_over_any_other_changes_only_the_areas_that_the_layout_gives():
    hexmap, middle, whole = jumble(5, 5, seed=3), Hex(2, 2), QRectF(-50, -50, 700, 700)
    hexmap = hexmap.painted(
        {Hex(2, 1): read_terrain("road"), Hex(1, 2): read_terrain("light building height 3 NE SE")}
    )

    def drawings(layout):
        return {placed for layer in layout.layers(whole) for placed in layer}

    for old, new in combinations(PAINTS, 2):
        layout, edited = Layout(hexmap.painted({middle: old}), Grain.FAR, True), hexmap.painted({middle: new})
        before, areas = drawings(layout), layout.edit(edited, [middle])
        after = drawings(Layout(edited, Grain.FAR, True))
        assert drawings(layout) == after
        for art, x, y in before ^ after:
            assert any(area.adjusted(-1, -1, 1, 1).contains(art.bounds.translated(x, y)) for area in areas)


def test_planting_one_hex_repaints_little_more_than_that_hex():
    hexmap, middle = HexMap.blank(9, 9), Hex(4, 4)
    planted = hexmap.painted({middle: read_terrain("heavy woods")})
    [area] = Layout(hexmap, Grain.FAR, numbers=True).edit(planted, [middle])
    assert area.contains(*centre(middle))
    assert max(area.width(), area.height()) < 150


def test_repainting_close_up_where_vectors_are_drawn_leaves_no_trace():
    hexmap = jumble()
    layer = layer_of(hexmap)
    shown(layer, 2.7, final=True)
    hexmap = hexmap.painted({Hex(2, 2): PAINTS[2]})
    layer.show_map(hexmap)
    assert abs(shown(layer, 2.7) - fresh(hexmap, 2.7)).max() <= 8


def test_an_edit_out_of_view_shows_on_panning_back():
    hexmap = jumble(30, 6)
    layer = layer_of(hexmap)
    shown(layer, 0.6, final=True)
    shown(layer, 0.6, left=900, final=True)
    hexmap = hexmap.painted({Hex(2, 2): read_terrain("fire")})
    layer.show_map(hexmap)
    shown(layer, 0.6, left=900)
    assert np.array_equal(shown(layer, 0.6, final=True), fresh(hexmap, 0.6))


def test_size_numbers_and_the_pavement_option_repaint_everything():
    layer, wider = layer_of(jumble()), jumble(14, 9)
    before = shown(layer, 0.5, final=True)
    for hexmap, numbers in (
        (wider, True),
        (wider, False),
        (replace(wider, roads_join_pavement=False), False),
    ):
        layer.show_map(hexmap, numbers)
        after = shown(layer, 0.5, final=True)
        assert np.array_equal(after, fresh(hexmap, 0.5, numbers=numbers))
        assert not np.array_equal(after, before)
        before = after


@pytest.mark.parametrize("scale", [0.3, 0.9])
def test_a_zoom_shows_a_likeness_at_once(scale):
    hexmap = jumble(30, 20)
    layer = layer_of(hexmap)
    shown(layer, 0.5, final=True)
    likeness, sharp = shown(layer, scale), fresh(hexmap, scale)
    assert layer.pending
    assert likeness[60:, 60:, 3].min() > 200
    assert abs(likeness - sharp).mean() < 16
    assert np.array_equal(shown(layer, scale, final=True), sharp)
    assert not layer.pending


def test_a_view_sharpens_by_itself_after_a_zoom(qtbot):
    scene, layer = QGraphicsScene(), layer_of(jumble())
    scene.addItem(layer)
    view = QGraphicsView(scene)
    qtbot.addWidget(view)
    with qtbot.waitExposed(view):
        view.show()
    view.viewport().repaint()
    view.scale(0.6, 0.6)
    view.viewport().repaint()
    assert layer.pending
    qtbot.waitUntil(lambda: not layer.pending)


def recording_cache():
    areas = []

    def render(painter, area, _scale):
        areas.append(area)
        painter.fillRect(area, QColor("teal"))

    return tiles.TileCache(render, render), areas


def test_only_what_is_stale_is_rendered_again():
    cache, areas = recording_cache()
    view = QRectF(0, 0, 600, 420)
    frame(lambda painter: cache.paint(painter, view, complete=True), 1)
    areas.clear()
    cache.invalidate(QRectF(240, 240, 30, 30))
    cache.invalidate(QRectF(250, 250, 30, 30))
    for _ in range(2):
        frame(lambda painter: cache.paint(painter, view), 1)
    assert [area.size().toTuple() for area in areas] == [(48, 48)]


def test_a_large_edit_shows_the_old_picture_until_there_is_time_for_the_new(monkeypatch):
    colours, view = ["teal"], QRectF(0, 0, 600, 420)
    cache = tiles.TileCache(
        lambda painter, area, _: painter.fillRect(area, QColor(colours[0])), lambda *_: None
    )
    before = frame(lambda painter: cache.paint(painter, view, complete=True), 1)
    for name, value in (("_LARGEST_PATCH", 100**2), ("FIRST_FRAME", 0), ("SHOWING", 0)):
        monkeypatch.setattr(tiles, name, value)
    colours[0] = "white"
    for _ in range(2):
        cache.invalidate(view)
        assert np.array_equal(frame(lambda painter: cache.paint(painter, view), 1), before)
        assert cache.pending
    assert (frame(lambda painter: cache.paint(painter, view, complete=True), 1) == 255).all()


def test_panning_far_keeps_a_bounded_number_of_tiles(monkeypatch):
    monkeypatch.setattr(tiles, "MAX_TILES", 12)
    cache, areas = recording_cache()
    for left in range(0, 6000, 500):
        frame(lambda p, left=left: cache.paint(p, QRectF(left, 0, 600, 420), complete=True), 1, left=left)
    assert len(areas) > 40
    assert len(cache) == 12


def test_a_tile_is_sketched_until_its_art_is_prepared(monkeypatch):
    monkeypatch.setattr(tiles, "SHOWING", 60)
    ready, view = [False], QRectF(0, 0, 600, 420)
    render, sketch = (
        lambda painter, area, _, colour=colour: painter.fillRect(area, QColor(colour))
        for colour in ("white", "teal")
    )
    cache = tiles.TileCache(render, sketch, lambda *_: ready[0])
    for _ in range(2):
        assert (frame(lambda painter: cache.paint(painter, view), 1) != 255).any() and cache.pending
    ready[0] = True
    assert (frame(lambda painter: cache.paint(painter, view), 1) == 255).all() and not cache.pending
