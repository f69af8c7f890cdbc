import math
from importlib.resources import files
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.scene import INCH, path_of
from defilade.editor.drawing.sprites import blank_image
from defilade.editor.maps.table.art.painting import TableArt, art_of, piece_picture, table_area
from defilade.editor.maps.table.art.plot import Plot
from defilade.editor.maps.table.ui import TableLayer
from defilade.scenarios.formats import load
from defilade.scenarios.games.warpath.unit import UnitType
from defilade.scenarios.maps.table.map import Table
from defilade.scenarios.maps.table.terrain import Piece, PieceKind

pytestmark = pytest.mark.usefixtures("qapp")

EXAMPLES = [
    load(files("defilade.resources") / "examples" / f"{name}.yaml") for name in ("mill-road", "last-redoubt")
]
MILL_ROAD, YARD = EXAMPLES[0], load(files("defilade.resources") / "examples" / "cargo-yard.yaml")
ROUNDING = 4  # of 255: Qt smooths an edge a little differently when the image it falls on starts elsewhere
SHAPES = [
    {"at": (8, 6), "size": (6, 4), "angle": 25},
    {"at": (8, 6), "size": (7, 5), "shape": "ellipse"},
    {"at": (8, 6), "size": (9, 0.01)},
    {"at": (8, 6), "size": (0.05, 0.05)},
    {"outline": [(3, 2), (12, 2), (12, 5), (6, 5), (6, 10), (3, 10)]},
    {"outline": [(3, 2), (12, 9), (12, 2), (3, 9)]},
    {"line": [(2, 2), (9, 4), (9, 4), (5, 9)]},
    {"line": [(3, 3), (12, 3), (12, 9), (3, 9), (3, 2)], "width": 1},
]


def table_of(*pieces, size=(16, 12)):
    return MILL_ROAD.replace(map=Table(size=size, pieces=pieces), sides=())


def pixels(image):
    return np.array(image.constBits(), np.int16).reshape(image.height(), image.width(), 4)


def frame(paint, scale, ratio=1.0, margin=0):
    image = blank_image(600, 420)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        paint(painter)
    return pixels(image)


def painted(scenario, scale=0.5, ratio=1.0, margin=0, grid=0, raster=False):
    art, area = TableArt(scenario), table_area(scenario.map.size)
    return frame(lambda painter: art.paint(Canvas(painter, area, scale, raster), grid), scale, ratio, margin)


def shown(layer, *view):
    layer.finish()
    return frame(lambda painter: layer.paint(painter, QStyleOptionGraphicsItem()), *view)


def layer_of(scenario, grid=0):
    layer = TableLayer()
    layer.show_table(scenario, grid)
    return layer


def test_a_path_keeps_holes_parts_and_lines():
    ring = shapely.Polygon([(0, 0), (4, 0), (4, 4), (0, 4)], [[(1, 1), (3, 1), (3, 3), (1, 3)]])
    parts = shapely.MultiPolygon([ring, shapely.box(5, 0, 6, 1)])
    path = path_of(
        shapely.GeometryCollection([parts, shapely.LineString([(0, 7), (2, 7)]), shapely.Point(9, 9)])
    )
    assert [path.contains(QPointF(x, y) * INCH) for x, y in ((0.5, 2), (2, 2), (5.5, 0.5))] == [
        True,
        False,
        True,
    ]
    assert path.boundingRect() == QRectF(0, 0, 6 * INCH, 7 * INCH)
    assert path_of(shapely.Polygon()).isEmpty()


@pytest.mark.parametrize("kind", PieceKind)
def test_art_fills_the_footprint_and_only_shadow_falls_outside(kind):
    bare = painted(table_of())
    ys, xs = (np.mgrid[:420, :600] + 0.5) / (0.5 * INCH)
    for shape in SHAPES:
        piece = Piece(kind=kind, height=0, **shape)
        changed = abs(painted(table_of(piece)) - bare).max(axis=2) > 3
        assert changed.any()
        assert not changed[~shapely.contains_xy(piece.area.buffer(0.25), xs, ys)].any()
        inside = changed[shapely.contains_xy(piece.area, xs, ys)]
        assert inside.sum() >= 0.95 * len(inside)


def test_kinds_differ_in_grey():
    def grey(kind):
        return painted(table_of(Piece(kind=kind, **SHAPES[0])))[120:180, 150:250, :3] @ (0.11, 0.59, 0.3)

    greys = {kind: grey(kind) for kind in PieceKind}
    assert [(a, b) for a, b in combinations(greys, 2) if abs(greys[a] - greys[b]).mean() < 4] == []


def test_a_taller_building_casts_a_longer_shadow():
    bare = painted(table_of())
    buildings = (Piece(kind="building", height=height, **SHAPES[0]) for height in (4, 6, 8))
    low, middle, high = ((painted(table_of(each)) != bare).any(axis=2).sum() for each in buildings)
    assert low < middle < high


@pytest.mark.parametrize("kind", PieceKind)
def test_an_svg_is_all_vectors_stays_on_the_table_and_looks_like_the_screen(kind):
    pieces = (Piece(kind=kind, at=at, size=(7, 6), angle=20) for at in ((1, 1), (15, 11), (8, 6)))
    scenario, buffer, svg = table_of(*pieces), QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setSize(QSize(600, 420))
    svg.setViewBox(QRectF(0, 0, 600, 420))
    with QPainter(svg) as painter:
        painter.translate(40, 40)
        painter.scale(0.5, 0.5)
        TableArt(scenario).paint(Canvas(painter, table_area((16, 12)), 0.5, raster=False), grid=1)
    assert b"<image" not in buffer.data().data()
    drawn = frame(QSvgRenderer(buffer.data()).render, 1)
    assert abs(drawn - painted(scenario, margin=40, grid=1, raster=True)).mean() < 3
    drawn[38:342, 38:442] = 0  # the table, and half the width of an outline
    assert not drawn.any()


def test_trees_travel_and_turn_with_their_woods():
    def trees(shift, turn):
        corners = [shift + turn * corner for corner in (0, 7, 8 + 4j, 3 + 6j, -1 + 3j)]
        plot, origin = Plot.of(Piece(kind="woods", outline=[(z.real, z.imag) for z in corners]), 4)
        return [(origin + at - shift) / turn for _, at in art_of(PieceKind.WOODS, plot).ornaments]

    assert len(trees(0, 1)) > 20
    assert trees(11.3 + 7.7j, 0.6 + 0.8j) == pytest.approx(trees(0, 1), abs=1e-3)


def test_a_piece_that_is_only_moved_keeps_its_art():
    here, there = (
        Plot.of(Piece(kind="ruins", at=at, size=(6, 6), angle=10), 4)[0] for at in ((3, 4), (17.31, 9.7))
    )
    assert art_of(PieceKind.RUINS, here) is art_of(PieceKind.RUINS, there)


@pytest.mark.parametrize("kind", PieceKind)
def test_vast_and_intricate_pieces_have_a_bounded_amount_of_art(kind):
    turns = np.exp(2j * math.pi * np.arange(2000) / 2000) * np.tile([5, 20], 1000)
    for shape in ({"at": (600, 600), "size": (1200, 1200)}, {"outline": [(z.real, z.imag) for z in turns]}):
        art = art_of(kind, Plot.of(Piece(kind=kind, **shape), 4)[0])
        assert len(art.ornaments) < 4000
        assert 0 < sum(shapely.count_coordinates(coat.shape) for coat in art.coats) < 100_000


@pytest.mark.parametrize("kind", PieceKind)
def test_a_palette_picture_is_fitted_on_a_clear_ground(kind):
    picture = piece_picture(Piece(kind=kind, at=(30, 9), size=(6, 5), shape="ellipse"), 40, 2)
    alpha = pixels(picture.toImage())[..., 3]
    assert (alpha.shape, picture.devicePixelRatio()) == ((80, 96), 2)
    assert (alpha[0, 0], alpha[40, 48], alpha[6, 48]) == (0, 255, 255)


@pytest.mark.parametrize(("scale", "ratio"), [(0.04, 1), (0.16, 1), (0.28, 1), (0.21, 1.5), (0.7, 2)])
def test_repainting_after_edits_equals_a_fresh_paint(scale, ratio):
    dice, scenario = Random(4), MILL_ROAD
    layer = layer_of(scenario, 6)
    shown(layer, scale, ratio)
    for kind in PieceKind:
        at = dice.uniform(0, min(72, 12 / scale / ratio)), dice.uniform(0, min(48, 8 / scale / ratio))
        pieces = [*scenario.map.pieces, Piece(kind=kind, at=at, size=(6, 4), angle=dice.uniform(0, 90))]
        dice.shuffle(pieces)
        scenario = scenario.with_pieces(pieces[1:])
        layer.show_table(scenario, 6)
        difference = abs(shown(layer, scale, ratio) - shown(layer_of(scenario, 6), scale, ratio))
        assert difference.max() <= ROUNDING


def test_only_the_surroundings_of_a_changed_piece_are_repainted(monkeypatch):
    layer, areas = layer_of(MILL_ROAD), []
    shown(layer, 0.16)
    monkeypatch.setattr(TableArt, "paint", lambda _self, canvas, _grid: areas.append(canvas.area))
    layer.show_table(MILL_ROAD.replace(name="Another", sides=()))
    shown(layer, 0.16)
    assert areas == []
    layer.show_table(MILL_ROAD.with_pieces([*MILL_ROAD.map.pieces, Piece(kind="woods", **SHAPES[1])]))
    shown(layer, 0.16)
    assert [area.width() < 10 * INCH for area in areas] == [True]


def test_the_grid_the_size_and_house_rules_for_heights_all_show():
    scenario = table_of(Piece(kind="building", **SHAPES[0]))
    rules = type(scenario.rules).model_validate(
        {"based_on": "warpath", "terrain": {"building": {"height": 8}}}
    )
    taller = scenario.replace(rules=rules)
    layer = layer_of(scenario)
    before = shown(layer, 0.5)
    for changed in (scenario, taller, taller.replace(map=taller.map.replace(size=(20, 12)))):
        layer.show_table(changed, 1)
        after = shown(layer, 0.5)
        assert abs(after - shown(layer_of(changed, 1), 0.5)).max() <= ROUNDING
        assert abs(after - before).max() > ROUNDING
        before = after


def test_the_examples_show_every_kind_of_piece_and_type_of_unit():
    assert {piece.kind for each in (*EXAMPLES, YARD) for piece in each.map.pieces} == set(PieceKind)
    assert {unit.type for each in EXAMPLES for unit in each.units()} == set(UnitType)
    assert [each.rules.based_on for each in EXAMPLES] == ["warpath", "warpath-preview"]
