"""Makes the manual's pictures: `.venv/bin/python docs/screenshots.py`."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from defilade.editor.app import open_window
from defilade.editor.drawing.table.scene import INCH
from defilade.editor.filing import example
from defilade.editor.startup import start_qt
from defilade.editor.tools.tool import Pointer
from defilade.editor.window import MainWindow
from defilade.geometry.hex.plane import centre
from defilade.resources import FOLDER
from defilade.scenarios.model.scalars import read_hex

IMAGES = Path(__file__).parent / "images"


def shoot(window: MainWindow, name: str) -> None:
    QTest.qWait(1500)  # for the tiles and the fine shading
    IMAGES.mkdir(exist_ok=True)
    window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888).save(
        str(IMAGES / f"{name}.png"), quality=0
    )


def main() -> None:
    window = open_window(start_qt(with_display=False))
    window.resize(1600, 1000)
    window.bench.point(Pointer(*centre(read_hex("1007"))))
    shoot(window, "hex")
    window.add(example(FOLDER / "examples" / "mill-road.yaml"), select=True)
    window.bench.point(Pointer(33 * INCH, 25 * INCH))
    shoot(window, "table")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Defilade", "Defilade").setValue(
            "theme", "dark"
        )
        main()
