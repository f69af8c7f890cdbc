import gc
import weakref

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.plan import paint_tracing
from defilade.editor.drawing.sprites import blank_image
from defilade.editor.export.pictures import encode_png
from defilade.scenarios.model.plan import Tracing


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
