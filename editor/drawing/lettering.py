"""Text on the map. It is drawn as outlines, so that a picture looks the same without the font."""

from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTransform

from .sprites import Drawing

INK, PAPER = "#1b1f27", "#ffffff"
_DESIGN_SIZE = 64


def letters(text: str, size: float, widest: float = float("inf")) -> QPainterPath:
    """One line, centred on the origin, and shrunk if it would be too wide."""
    font = QFont()
    font.setPixelSize(_DESIGN_SIZE)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, " ".join(text.split()))
    box = path.boundingRect()
    scale = min(size / _DESIGN_SIZE, widest / max(1.0, box.width()))
    return QTransform.fromScale(scale, scale).map(
        path.translated(-box.center().x(), QFontMetricsF(font).capHeight() / 2)
    )


@lru_cache(maxsize=1024)
def figure(text: str, size: float, colour: str = INK, halo: str = "#e6ffffff") -> Drawing:
    path = letters(text, size)
    return Drawing().stroke(path, halo, size * 0.3).fill(path, colour)


@lru_cache(maxsize=512)
def tag(text: str, size: float, fill: str = INK, colour: str = PAPER) -> Drawing:
    """Text on a rounded plate."""
    path = letters(text, size)
    half_height = size * 0.8
    half_width = max(half_height, path.boundingRect().width() / 2 + size * 0.55)
    plate = QPainterPath()
    plate.addRoundedRect(-half_width, -half_height, 2 * half_width, 2 * half_height, half_height, half_height)
    return Drawing().shape(plate, fill, "#b0ffffff", size * 0.08).fill(path, colour)
