"""Times odds, reach and whole frames on a crowded table. With --on-screen it uses a real window."""

import random
import sys

from driver import Driver
from timing import machine, milliseconds, report, warm

from defilade.editor.drawing.scene import INCH
from defilade.editor.games.warpath.blast_tool import BlastTool
from defilade.editor.games.warpath.live import LivePreview
from defilade.editor.maps.table.editor import TableEditor
from defilade.scenarios import shot
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.movement import MOVING, Mover
from defilade.scenarios.games.warpath.scenario import WarpathScenario
from defilade.scenarios.maps.table.bases import Place

KINDS = (
    "building",
    "woods",
    "ruins",
    "low-wall",
    "hill",
    "high-wall",
    "crater",
    "building",
    "woods",
    "ruins",
)
WEAPONS = [
    {"name": "Rifle", "range": 30, "dice": 2},
    {"name": "Shell", "range": 36, "keywords": ["blast", "indirect"]},
]


def crowded_table() -> WarpathScenario:
    """72 x 48, with 30 pieces, and 25 units of six bases between them."""
    dice, pieces, units = random.Random(1), [], []
    for number in range(30):
        kind, at = KINDS[number % len(KINDS)], (6 + 12 * (number % 6), 5 + 9.5 * (number // 6))
        size = (6, 0.4) if "wall" in kind else (dice.uniform(3.5, 6), dice.uniform(3, 5))
        shape = "ellipse" if kind in ("woods", "hill", "crater") else "rectangle"
        pieces.append({"kind": kind, "shape": shape, "at": at, "size": size, "angle": dice.uniform(0, 180)})
    for number in range(25):
        x, y = 12 + 12 * (number // 5), 8 + 9.2 * (number % 5)
        bases = [(x + dx, y + dy) for dx in (-0.6, 0.6) for dy in (-1.2, 0, 1.2)]
        kind = "bike" if number % 3 == 2 else "infantry"
        units.append(
            {"name": f"Unit {number}", "type": kind, "token": "overwatch", "bases": bases, "weapons": WEAPONS}
        )
    sides = [{"name": "West", "units": units[:13]}, {"name": "East", "units": units[13:]}]
    return WarpathScenario.model_validate({"table": {"size": (72, 48), "pieces": pieces}, "sides": sides})


def shifted(scenario: WarpathScenario, name: str, by: float) -> WarpathScenario:
    """So that nothing about the unit is remembered from an earlier case."""
    unit = scenario.unit(name)
    return scenario.with_unit(
        name, unit.replace(bases=tuple(Place(x + by, y + by) for x, y, _ in unit.bases))
    )


def rules(scenario: WarpathScenario) -> None:
    dice, field, (west, east) = (
        random.Random(2),
        battlefield(scenario),
        (side.units for side in scenario.sides),
    )
    pairs = [(a.name, b.name) for a in west for b in east if field.gap(a, b) < 28]
    cases = [(shifted(scenario, a, dice.random()), a, b) for a, b in dice.choices(pairs, k=100)]
    report(
        "Six bases against six within 28 inches, with odds",
        warm(lambda case: shot(*case, "Rifle"), cases),
        30,
    )

    def both_areas(case: tuple[WarpathScenario, str]) -> None:
        mover = Mover(battlefield(case[0]), case[0].unit(case[1]))
        for token in MOVING:
            mover.area(token)

    for kind in ("infantry", "bike"):
        names = dice.choices([unit.name for unit in scenario.units() if unit.type == kind], k=50)
        cases = [(shifted(scenario, name, dice.random() / 2), name) for name in names]
        report(f"Advance and sprint areas of six {kind} bases", warm(both_areas, cases), 50)


def drag_steps(driver: Driver, x: float, y: float) -> list[float]:
    spots = [((x + 0.11 * step) * INCH, (y + 0.07 * step) * INCH) for step in range(61)]
    driver.press(spots[0])
    times = milliseconds(driver.move, spots[3:])[10:]
    driver.release(spots[-1])
    driver.bench.document.history.setIndex(0)
    return times


def drag(driver: Driver, what: str, x: float, y: float) -> None:
    report(f"Drag step of {what} to finished frame", drag_steps(driver, x, y), 33)


def frames(driver: Driver, scenario: WarpathScenario) -> None:
    driver.show(scenario)
    bench = driver.bench
    bench.parts.find(TableEditor).settings.update(snap=False)
    bench.selection.select("Unit 12")
    drag(driver, "a unit", *scenario.unit("Unit 12").bases[0][:2])
    drag(driver, "a piece beside the unit", *scenario.map.pieces[14].at)
    bench.selection.select_pieces(())
    bench.parts.find(LivePreview).focus.update(aim=(44, 24))
    bench.use(BlastTool)
    drag(driver, "six templates", 44, 24)


if __name__ == "__main__":
    print(machine())
    table = crowded_table()
    rules(table)
    frames(Driver("--on-screen" in sys.argv), table)
