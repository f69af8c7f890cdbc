"""Makes the manual's pictures: `.venv/bin/python docs/screenshots.py`."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from defilade.editor.analysis.runner import AnalysisRunner
from defilade.editor.drawing.renderer import render
from defilade.editor.drawing.scene import INCH
from defilade.editor.export.booklet.book import plan as plan_booklet
from defilade.editor.export.booklet.event import Event, Round
from defilade.editor.games.battletech.analyses import ThreatAnalysis
from defilade.editor.games.battletech.live import LivePreview
from defilade.editor.games.warpath.library.build_forces import BuildForcesDialog
from defilade.editor.games.warpath.library.store import ProfileLibrary
from defilade.editor.maps.hex.composer.dialog import ComposerDialog
from defilade.editor.plan.mission_dialogs import ConditionDialog
from defilade.editor.plan.start_from import StartFromDialog
from defilade.editor.playtest.panel import PlayPanel
from defilade.editor.registry import ui_of
from defilade.editor.window.app import open_window
from defilade.editor.window.file_actions import example
from defilade.editor.window.main_window import MainWindow
from defilade.editor.window.startup import start_qt
from defilade.editor.workbench.palette import Page
from defilade.editor.workbench.view import Pointer
from defilade.editor.workbench.workbench import Dock
from defilade.geometry.hex.plane import centre
from defilade.resources import FOLDER
from defilade.scenarios import load, save
from defilade.scenarios.games.battletech.playtest.prompts import Moving
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.hex.places import read_hex
from defilade.scenarios.playtest.referee import Phase
from defilade.scenarios.registry import game_of, scenario_on

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from browser import Phone, chromium, export_page

IMAGES = Path(__file__).parent / "images"


def wait(milliseconds: int) -> None:
    """`QTest.qWait` would keep Python's lock from the background threads."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def shoot(window: QWidget, name: str) -> None:
    wait(1500)  # for the tiles and the fine shading
    IMAGES.mkdir(exist_ok=True)
    window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888).save(
        str(IMAGES / f"{name}.png"), quality=0
    )


def plan(window: MainWindow) -> None:
    window.resize(1400, 800)
    window.resizeDocks([window.docks.by_name[Dock.VERDICT]], [400], Qt.Orientation.Horizontal)
    window.bench.selection.select(None)
    window.bench.parts.show_page(Page.PLAN)
    dialog = ConditionDialog(window, window.bench.scenario, window.bench.scenario.victory[1])
    dialog.setParent(window, Qt.WindowType.Widget)  # so that one picture holds both
    dialog.setAutoFillBackground(True)
    dialog.setGeometry(window.width() - 830, 330, 400, 420)  # beside the page
    dialog.show()
    shoot(window, "plan")
    dialog.hide()
    window.docks.reset()


def start_from(window: MainWindow) -> None:
    scenario = scenario_on(*generate_map((16, 17), 4, "town"))
    dialog = StartFromDialog(window, scenario, game_of(scenario).ground, ui_of(scenario).renderer)
    dialog.show()
    shoot(dialog, "start-from")
    dialog.hide()


def composer(window: MainWindow, folder: Path) -> None:
    """With generated boards, since real ones are other people's."""
    for seed in range(1, 3):
        for style in ("grassland", "forest", "hills", "river-valley", "badlands", "town"):
            save(
                scenario_on(*generate_map((16, 17), seed, style)),
                folder / f"{style.capitalize()} {seed}.board",
            )
    QSettings().setValue("megamek/folder", str(folder))
    dialog = ComposerDialog(window)
    dialog.resize(1280, 700)
    dialog.show()
    wait(1500)
    boards, names = dialog.browser.list, [board.name for board in dialog.browser.model.shown]
    for name in ("Hills 1", "River-valley 1", "Forest 2", "Town 1"):
        boards.scrollTo(index := dialog.browser.model.index(names.index(name)))
        QTest.mouseClick(boards.viewport(), Qt.MouseButton.LeftButton, pos=boards.visualRect(index).center())
    shoot(dialog, "composer")
    dialog.reject()


def threat(window: MainWindow) -> None:
    analyses = window.bench.parts.find(AnalysisRunner)
    analyses.start(ThreatAnalysis)
    while analyses.job.busy:
        wait(50)
    window.bench.view.moved.emit(Pointer(*centre(read_hex("0907"))))
    shoot(window, "threat")
    analyses.start(None)


def playtest(window: MainWindow) -> None:
    """Each unit walks as near to the bridge as it can, and fires what the panel offers."""
    window.start_playtest(3)
    bench, bridge = window.bench, read_hex("1306")
    panel, live = bench.parts.find(PlayPanel), bench.parts.find(LivePreview)
    while panel.game.referee.phase is not Phase.DAMAGE:
        if isinstance(panel.prompt, Moving):
            live.focus.update(goal=min(live.preview.reach.costs, key=bridge.distance), pinned=True)
        panel.enter()
    bench.selection.select("Wolverine")
    shoot(window, "playtest")
    bench.document.history.clear()
    window.close_bench(bench)


def night_raid(window: MainWindow) -> None:
    """A VTOL climbs on its way to the town."""
    window.add(example(FOLDER / "examples" / "night-raid.yaml"), select=True)
    bench = window.bench
    live, goal = bench.parts.find(LivePreview), read_hex("0906")
    bench.selection.select("Warrior")
    live.focus.update(height=5)
    live.focus.update(goal=min(live.preview.reach.costs, key=goal.distance), pinned=True)
    shoot(window, "night")


def armies(window: MainWindow) -> None:
    scenario = window.bench.scenario.with_side(0, limit=1000).with_side(1, limit=1000)
    dialog = BuildForcesDialog(window, scenario, 0, window.bench.length_unit, ProfileLibrary())
    dialog.resize(1300, 800)
    dialog.show()
    shoot(dialog, "armies")
    dialog.reject()


def phones(scratch: Path) -> None:
    """Three side by side."""
    for name in ("river-crossing", "mill-road"):
        export_page(load(FOLDER / "examples" / f"{name}.yaml"), scratch / f"{name}.html")
    strip = QImage(3 * 380, 760, QImage.Format.Format_RGB888)
    strip.fill(Qt.GlobalColor.gray)
    with chromium() as browser, QPainter(strip) as painter:
        line = Phone(browser, scratch / "river-crossing.html", "#0709-1307")
        reach = Phone(browser, scratch / "river-crossing.html", "#0409-1009", color_scheme="dark")
        reach.press("Move")
        reach.page.select_option("#unit", "0")
        table = Phone(browser, scratch / "mill-road.html")
        table.page.select_option("#piece", "8")
        for number, phone in enumerate((line, reach, table)):
            phone.settle()
            painter.drawImage(380 * number + 10, 10, QImage.fromData(phone.page.screenshot()))
    strip.save(str(IMAGES / "page.png"), quality=0)


def booklet() -> None:
    """Four of its pages, side by side."""
    rounds = [Round.of(load(FOLDER / "examples" / f"{name}.yaml")) for name in ("kiln-ridge", "mill-road")]
    event = Event(rounds, "Autumn Open", "Saturday 16 October, at the Corn Exchange", tables=20)
    pages = plan_booklet(event, Path(), lambda scenario: ui_of(scenario).renderer(scenario)).pages
    strip = QImage(4 * 490 + 10, 699, QImage.Format.Format_RGB888)
    strip.fill(Qt.GlobalColor.gray)
    with QPainter(strip) as painter:
        for place, number in enumerate((0, 1, 3, -2)):
            page = render(pages[number], 174, raster=False)
            painter.drawImage(
                490 * place + 10, 10, page.scaledToWidth(480, Qt.TransformationMode.SmoothTransformation)
            )
    strip.save(str(IMAGES / "booklet.png"), quality=0)


def main(scratch: Path) -> None:
    window = open_window(start_qt(with_display=False))
    window.resize(1600, 1000)
    wait(8000)  # for the examples' pictures
    window.bench.view.moved.emit(Pointer(*centre(read_hex("1007"))))
    shoot(window, "hex")
    threat(window)
    playtest(window)
    plan(window)
    start_from(window)
    (boards := scratch / "Mapsheets").mkdir()
    composer(window, boards)
    window.resize(1600, 1000)
    night_raid(window)
    window.add(example(FOLDER / "examples" / "mill-road.yaml"), select=True)
    window.bench.view.moved.emit(Pointer(33 * INCH, 25 * INCH))
    shoot(window, "table")
    armies(window)
    window.add(example(FOLDER / "examples" / "kiln-ridge.yaml"), select=True)
    window.bench.view.moved.emit(Pointer(21 * INCH, 17.5 * INCH))
    shoot(window, "alpha-strike")
    window.add(example(FOLDER / "examples" / "cargo-yard.yaml"), select=True)
    window.bench.view.moved.emit(Pointer(18 * INCH, 22 * INCH))
    shoot(window, "open-table")
    phones(scratch)
    booklet()


if __name__ == "__main__":
    QStandardPaths.setTestModeEnabled(
        True
    )  # so that no picture shows the pieces or profiles of whoever runs it
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Defilade", "Defilade").setValue(
            "theme", "dark"
        )
        main(Path(settings))
