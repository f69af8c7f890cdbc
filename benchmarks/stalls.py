"""Drives the window through long work, and reports the longest gap between two turns of its event loop.

Words on the command line choose among the cases, as in `stalls.py export pile`. On a busy machine,
--processor counts only the time for which this process ran. With --on-screen it uses a real window.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path
from random import Random

from booklet import tournament_table
from driver import Driver
from invented_units import unit_files
from library import install
from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from tables import crowded_table
from timing import PROCESSOR, machine, report

from defilade.editor.analysis.runner import AnalysisRunner
from defilade.editor.forces.balance import BalanceDialog
from defilade.editor.games.battletech.analyses import RouteAnalysis
from defilade.editor.games.battletech.build_forces import BuildForcesDialog
from defilade.editor.maps.hex.new_map import GenerateMapDialog
from defilade.editor.maps.hex.tools.fill import FillTool
from defilade.editor.plan.start_from import StartFromDialog
from defilade.editor.registry import ui_of
from defilade.editor.widgets.background import BackgroundJob
from defilade.editor.window import exporting
from defilade.editor.window.booklet_dialog import BookletDialog
from defilade.editor.window.export_dialog import ExportDialog
from defilade.editor.window.file_actions import EXAMPLES, example_title
from defilade.editor.window.later_imports import import_later
from defilade.editor.window.recovery import Recovery
from defilade.editor.workbench.document import Document
from defilade.geometry.hex.plane import centre
from defilade.scenarios import Hex, save
from defilade.scenarios.games.battletech.recruiting import LibraryRecruiter
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.games.warpath.scenario import WarpathScenario
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.hex.generate.styles import MapStyle
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.maps.table.terrain import PieceKind
from defilade.scenarios.registry import game_of

BUDGET = 100
_SETTLING_S = 0.4  # longer than any pause after which the window starts more work


def watch(what: str, driver: Driver, act: Callable[[], object]) -> None:
    """From an action until all the work that it started has ended."""
    loop, ticks, busy_at = QEventLoop(), [(time.perf_counter(), time.process_time())], time.perf_counter()

    def tick() -> None:
        nonlocal busy_at
        ticks.append((now := time.perf_counter(), time.process_time()))
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            box.accept()
        is_drawing = driver.window.bench.view.is_unfinished
        if is_drawing or any(job.busy for job in driver.window.findChildren(BackgroundJob)):
            busy_at = now
        elif now - busy_at > _SETTLING_S:
            loop.quit()

    clock = QTimer(interval=5, timeout=tick)
    clock.start()
    act()
    busy_at = time.perf_counter()
    loop.exec()
    clock.stop()
    gaps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(ticks)]
    longest = max(min(gap) if PROCESSOR else gap[0] for gap in gaps)
    report(what[0].upper() + what[1:], [1000 * longest], BUDGET)


def opened(what: str, driver: Driver, make: Callable[[], QWidget]) -> QWidget:
    made = []
    watch(what, driver, lambda: (made.append(make()), made[0].show()))
    return made[0]


def battle(width: int, height: int, style: MapStyle = MapStyle.TOWN) -> BattleTechScenario:
    """With twelve 'Mechs a side, which can all jump."""
    hexmap = generate_map((width, height), 1, style).map
    sides = [
        {
            "name": name,
            "units": [
                {"name": f"{name} {n}", "design": "Wolverine WVR-6R", "at": f"{2 * n + 2:02}{row:02}"}
                for n in range(12)
            ],
        }
        for name, row in (("Blue", 2), ("Red", min(height, 68) - 1))
    ]
    return BattleTechScenario.model_validate({"map": hexmap, "sides": sides})


def piled_table() -> WarpathScenario:
    """140 overlapping buildings, with a unit among them."""
    dice = Random(1)
    pieces = [
        {
            "kind": "building",
            "shape": "rectangle",
            "at": (dice.uniform(14, 34), dice.uniform(10, 26)),
            "size": (dice.uniform(4, 9), dice.uniform(4, 9)),
            "angle": dice.uniform(0, 180),
        }
        for _ in range(140)
    ]

    def side(name: str, *spots: tuple[float, float]) -> dict[str, object]:
        weapons = [{"name": "Rifle", "range": 30, "dice": 2}]
        units = [
            {"name": f"{name} {n}", "bases": [(x + 1.2 * i, y) for i in range(4)], "weapons": weapons}
            for n, (x, y) in enumerate(spots)
        ]
        return {"name": name, "units": units}

    sides = [side("West", (1, 1), (20, 18)), side("East", (40, 33), (30, 24))]
    return WarpathScenario.model_validate({"table": {"size": (48, 36), "pieces": pieces}, "sides": sides})


def piled_village() -> WarpathScenario:
    """The same pile, of every kind of piece, so that sight must be searched for through woods and ruins."""
    pile = piled_table()
    kinds = cycle(PieceKind(kind) for kind in ("woods", "ruins", "building", "high-wall", "hill", "crater"))
    return pile.with_pieces(piece.replace(kind=next(kinds)) for piece in pile.map.pieces)


def generate(driver: Driver, _: Path) -> None:
    dialog = opened("opening Generate Hex Map", driver, partial(GenerateMapDialog, driver.window))
    dialog.seed.setValue(1)
    watch(
        "previewing 10,000 hexes", driver, lambda: (dialog.columns.setValue(100), dialog.rows.setValue(100))
    )
    dialog.columns.setValue(500)
    dialog.rows.setValue(500)
    made = []
    watch("generating 250,000 hexes", driver, lambda: made.append(dialog.value()))
    dialog.reject()
    watch("showing those hexes", driver, partial(driver.window.start, made[0]))


def export(driver: Driver, folder: Path) -> None:
    for name, scenario in (("a 32x34 town", battle(32, 34)), ("the table", crowded_table())):
        driver.show(scenario)
        watch_export(driver, folder, name)


def watch_export(driver: Driver, folder: Path, name: str) -> None:
    window, bench = driver.window, driver.bench
    for format, title in (("pdf", "the pack"), ("html", "the page")):
        make = partial(ExportDialog, window, bench, folder / name, format)
        dialog = opened(f"previewing {title} of {name}", driver, make)
        watch(f"accepting {title} of {name}", driver, dialog.accept)
        exporter, request = dialog.value()
        write = partial(exporting.export_to, window, bench, exporter, replace(request, source=None))
        watch(f"exporting {title} of {name}", driver, write)
        if format == "pdf":
            printer = QPrinter(QPrinter.PrinterMode.HighResolution)
            printer.setOutputFileName(str(folder / "printed.pdf"))
            watch(f"printing {name}", driver, partial(exporting.print_to, window, request, printer))


def booklet(driver: Driver, folder: Path) -> None:
    window, documents = driver.window, [Document(tournament_table(seed)) for seed in range(3)]
    make = partial(BookletDialog, window, window.file_actions, documents, documents[0])
    dialog = opened("previewing a booklet of three rounds", driver, make)
    for page, title in ((1, "a mission"), (3, "a terrain sheet"), (10, "the list of pieces")):
        watch(f"turning to {title}", driver, partial(dialog.show_page, page))
    watch("writing that booklet", driver, partial(dialog.write, folder / "booklet.pdf"))
    dialog.reject()


def route(driver: Driver, _: Path) -> None:
    driver.show(battle(32, 34))
    analyses = driver.bench.parts.find(AnalysisRunner)
    watch(
        "a covered route with jumps",
        driver,
        lambda: (analyses.start(RouteAnalysis), analyses.choose("goal", "3030")),
    )
    analyses.start(None)


def forces(driver: Driver, folder: Path) -> None:
    install(folder / "megamek", list(unit_files(10_000)), packed=True)
    QSettings().setValue("megamek/folder", str(folder / "megamek"))
    sides = [{"name": "Blue", "limit": 60_000}, {"name": "Red", "limit": 50_000}]
    scenario = BattleTechScenario.model_validate({"map": {"size": (32, 34)}, "sides": sides})
    make = partial(BuildForcesDialog, driver.window, scenario, 0)
    opened("indexing 10,000 unit files", driver, make).reject()
    dialog = opened("opening that library again", driver, make)
    for pane in dialog.panes:
        pane.count.setValue(40)
    watch("Fill, with 40 units", driver, dialog.panes[0].fill.click)
    dialog.panes[1].fill.click()
    recruiter = LibraryRecruiter(dialog.browser.shown(), dialog.browser.library.called)
    balance = opened(
        "Balance, with 40 units a side",
        driver,
        partial(BalanceDialog, dialog, dialog.draft.scenario, (0, 1), recruiter),
    )
    watch(
        "Balance, with no margin", driver, lambda: (balance.ratio[0].setValue(7), balance.margin.setValue(0))
    )
    balance.reject()
    dialog.reject()


def mission(driver: Driver, _: Path) -> None:
    scenario = battle(160, 170, MapStyle.GRASSLAND)
    make = partial(
        StartFromDialog, driver.window, scenario, game_of(scenario).ground, ui_of(scenario).renderer
    )
    dialog = opened("Start From on 160x170", driver, make)
    watch("another mission there", driver, partial(dialog.missions.setCurrentRow, 2))
    dialog.reject()


def pile(driver: Driver, _: Path) -> None:
    for name, scenario, unit in (
        ("the crowded table", crowded_table(), "Unit 12"),
        ("140 piled buildings", piled_table(), "West 1"),
        ("140 piled pieces of all kinds", piled_village(), "West 1"),
    ):
        driver.show(scenario)
        watch(f"selecting a unit on {name}", driver, partial(driver.bench.selection.select, unit))


def files(driver: Driver, folder: Path) -> None:
    window, scenario = driver.window, battle(160, 170, MapStyle.FOREST)
    recovery = Recovery(window, folder / "recovery")
    for name, saved in (("large.yaml", scenario), ("large.board", scenario.replace(sides=()))):
        save(saved, folder / name)
        watch(f"opening 160x170 as {name}", driver, partial(window.open_files, [folder / name]))
        document = window.bench.document
        renamed = partial(document.edit, "Rename", document.committed.replace(name="large"))
        watch(
            f"an edit of {name}, and its recovery copy",
            driver,
            lambda edit=renamed: (edit(), QTest.qWait(2500)),
        )
        watch(f"saving {name}", driver, partial(window.file_actions.save, document))
    recovery.deleteLater()


def fill(driver: Driver, _: Path) -> None:
    scenario = battle(32, 34)
    driver.show(scenario.replace(map=HexMap.blank(160, 170)))
    driver.bench.use(FillTool)
    spot, history = centre(Hex(80, 80)), driver.bench.document.history
    driver.move(spot)
    watch("filling 160x170 with woods", driver, lambda: (driver.press(spot), driver.release(spot)))
    watch("undoing that", driver, history.undo)


def everyday(driver: Driver, _: Path) -> None:
    window = driver.window
    for path in EXAMPLES:
        watch(f"opening {example_title(path)}", driver, partial(window.open_example, path))
    watch("starting a playtest", driver, partial(window.start_playtest, 1))
    commands = {each.text().replace("&", ""): each for each in window.findChildren(QAction)}
    for what, command in (("the dark theme", "Dark"), ("the light theme", "Light"), ("the manual", "Manual")):
        watch(f"showing {what}", driver, commands[command].trigger)


CASES = (everyday, files, fill, generate, export, booklet, route, forces, mission, pile)


def main() -> None:
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_CACHE_HOME"] = name  # for the library's index
        gc.freeze()  # as the program does once it has imported its code
        driver = Driver("--on-screen" in sys.argv)
        import_later()
        driver.show(battle(32, 34))
        QTest.qWait(3000)  # until the window has done all that it does on starting
        for case in [case for case in CASES if case.__name__ in sys.argv] or CASES:
            case(driver, Path(name))


if __name__ == "__main__":
    main()
