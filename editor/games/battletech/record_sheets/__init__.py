"""Record sheets that a game can be played from."""

from PySide6.QtGui import QPainter

from ....drawing.handouts import Graphic
from .heading import heading
from .infantry import platoon_sheet, squad_sheet
from .mech import mech_sheet
from .panels import Panel, Subject, fitted
from .vehicle import emplacement_sheet, vehicle_sheet

# They are designed for the text of A4 and Letter, and grow or shrink with other paper.
_WIDTH, _LEAST_HEIGHT, _MOST_HEIGHT = 180, 241, 260


def laid_out(subject: Subject, width: float, height: float) -> Panel:
    """No taller than `height`, which only a 'Mech always fills."""
    unit_type = subject.unit.type
    if subject.unit.placeholder:
        build = heading
    elif unit_type.is_mech:
        return mech_sheet(subject, width, height)
    elif unit_type.is_infantry:
        build = platoon_sheet if unit_type.is_platoon else squad_sheet
    else:
        build = emplacement_sheet if unit_type.is_fixed else vehicle_sheet
    return fitted(lambda wide: build(subject, wide), width, height)


def record_sheet(subject: Subject, width: float, height: float) -> Graphic:
    scale = min(width / _WIDTH, height / _LEAST_HEIGHT)
    panel = laid_out(subject, width / scale, min(_MOST_HEIGHT, height / scale))

    def paint(painter: QPainter) -> None:
        painter.translate(-width / 2, -panel.height * scale / 2)
        painter.scale(scale, scale)
        panel.paint(painter)

    return Graphic((width, panel.height * scale), paint, subject.unit.name)
