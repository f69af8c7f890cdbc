import gc
import weakref

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from defilade.editor.drawing.arrows import paint_arrow
from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.plan import paint_tracing
from defilade.editor.drawing.renderer import render
from defilade.editor.drawing.scene import scene_point
from defilade.editor.drawing.sprites import blank_image
from defilade.editor.export.pictures import encode_png
from defilade.editor.registry import ui_of
from defilade.scenarios.model.plan import Tracing
from support import at, hex_scenario, unit


def test_a_tracing_is_decoded_once_however_it_is_moved_and_its_image_dies_with_it(qapp, monkeypatch):
    red, decoded, convert = blank_image(8, 8), [], QImage.convertToFormat
    red.fill(QColor("red"))

    def watched(image, form):
        decoded.append(weakref.ref(converted := convert(image, form)))
        return converted

    def paint(tracing):
        image = blank_image(16, 8)
        with QPainter(image) as painter:
            paint_tracing(Canvas(painter, QRectF(0, 0, 16, 8), 1, raster=True), tracing, 1)
        return [image.pixelColor(x, 4).red() for x in (4, 12)]

    monkeypatch.setattr(QImage, "convertToFormat", watched)
    tracing = Tracing(at=(4, 4), width=8, opacity=1, picture=encode_png(red))
    assert paint(tracing) == [255, 0]
    assert paint(tracing.replace(at=(12, 4))) == [0, 255]
    assert [image() is not None for image in decoded] == [True]
    del tracing
    gc.collect()
    assert decoded[0]() is None


@pytest.mark.parametrize("place", ["0303", "0305"], ids=["counter", "ghost"])
def test_an_objectives_marker_stands_aside_for_a_unit(qapp, place):
    bare = hex_scenario(Blue=[unit("0303", "S", name="Me", order={"to": "0305"})], Red=[])
    marked = bare.replace(objectives=(bare.map.OBJECTIVE(letter="A", at=place),))
    image = render(ui_of(marked).renderer(marked).picture(), 40)
    x, y = (round(each * 40 / marked.map.SCALE) for each in scene_point(marked.map, at(place)))

    def has_gold(reach):
        near = range(-reach, reach + 1)
        return any(image.pixelColor(x + dx, y + dy) == QColor("#f2b90c") for dx in near for dy in near)

    assert has_gold(24) and not has_gold(7)


def test_the_head_of_a_short_arrow_does_not_reach_back_over_its_start(qapp):
    image = blank_image(60, 40)
    with QPainter(image) as painter:
        paint_arrow(Canvas(painter, QRectF(0, 0, 60, 40), 1, raster=True), [(30, 20), (34, 20)], "#000000")
    inked = [x for x in range(60) for y in range(40) if image.pixelColor(x, y).alpha()]
    assert 25 <= min(inked) <= 30
