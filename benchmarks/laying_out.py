"""Times frames with live symmetry, and an open table. With --on-screen it uses a real window."""

import random
import sys
from functools import partial

from driver import Driver
from PySide6.QtCore import QEventLoop, QTimer
from tables import crowded_table, drag_steps
from timing import machine, milliseconds, report, warm

from defilade.editor.drawing.scene import INCH
from defilade.editor.games.open_table.live import LivePreview
from defilade.editor.maps.table.editor import TableEditor
from defilade.scenarios import fairness, los
from defilade.scenarios.api import table_from
from defilade.scenarios.games.open_table.battlefield import battlefield
from defilade.scenarios.games.open_table.scenario import OpenScenario
from defilade.scenarios.games.open_table.view import view
from defilade.scenarios.maps.table.map import Symmetry
from defilade.scenarios.maps.table.scenario import TableScenario
from defilade.scenarios.maps.table.symmetry import missing_twins


def symmetric(scenario: TableScenario) -> TableScenario:
    """Its first 15 pieces, and their twins."""
    half = scenario.map.replace(symmetry=Symmetry.HALF_TURN, pieces=scenario.map.pieces[:15])
    return scenario.replace(map=half.replace(pieces=(*half.pieces, *missing_twins(half))))


def as_open_table(scenario: TableScenario) -> OpenScenario:
    """Its units are of three heights."""
    sides = [
        {
            "name": side.name,
            "units": [
                {
                    "name": unit.name,
                    "height": (1.5, 2, 3.5)[number % 3],
                    "ranges": [12, 24],
                    "bases": unit.bases,
                }
                for number, unit in enumerate(side.units)
            ],
        }
        for side in scenario.sides
    ]
    return OpenScenario.model_validate({"table": scenario.map, "sides": sides})


def settle(driver: Driver) -> None:
    loop, live = QEventLoop(), driver.bench.parts.find(LivePreview)
    while not live.is_settled:
        QTimer.singleShot(20, loop.quit)
        loop.exec()


def piece_drag(driver: Driver, scenario: TableScenario, game: str) -> None:
    driver.show(scenario)
    driver.bench.parts.find(TableEditor).settings.update(snap=False)
    driver.bench.selection.select("Unit 12")
    steps = drag_steps(driver, *scenario.map.pieces[14].at)
    report(f"Drag step of a piece and its twin to finished frame, {game}", steps, 33)


def frames(driver: Driver, scenario: OpenScenario) -> None:
    piece_drag(driver, scenario, "open table")
    driver.bench.selection.select("Unit 12")
    x, y = scenario.unit("Unit 12").place
    report("Drag step of a unit to finished frame, open table", drag_steps(driver, x, y), 33)
    settle(driver)
    spots = [((x + 2 + 0.06 * step) * INCH, (y - 0.05 * step) * INCH) for step in range(60)]
    report("Hover to finished frame, open table", warm(driver.move, spots), 33)


def rules(scenario: OpenScenario) -> None:
    west, east = ([unit.name for unit in side.units] for side in scenario.sides)
    pairs = random.Random(1).sample([(one, other) for one in west for other in east], 60)
    report("True sight of six models against six", warm(lambda pair: los(scenario, *pair), pairs))
    field = battlefield(scenario)
    eyes = [field.stands(unit) for unit in scenario.sides[0].units[:6]]
    for name, rough in (("Rough", True), ("Fine", False)):
        report(f"{name} shading of an open table", warm(partial(view, field, height=2, rough=rough), eyes))
    report("Fairness of an open table", milliseconds(fairness, [scenario] * 3), 2000)
    owned = partial(table_from, scenario.map.pieces, scenario.rules, (72, 48))
    report("A table from 30 owned pieces", milliseconds(owned, range(5)))


if __name__ == "__main__":
    print(machine())
    table, driver = symmetric(crowded_table()), Driver("--on-screen" in sys.argv)
    piece_drag(driver, table, "Warpath")
    frames(driver, as_open_table(table))
    rules(as_open_table(table))
