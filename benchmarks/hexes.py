"""Times sight, reach and whole frames on the timing boards. With --on-screen it uses a real window."""

import random
import sys
from itertools import pairwise

from driver import Driver
from timing import SHARED, machine, milliseconds, report, warm

from defilade.editor.games.battletech.live import LivePreview
from defilade.editor.maps.hex.editor import HexEditor
from defilade.editor.maps.hex.tools.brush import BrushTool
from defilade.geometry.hex.lines import stroke
from defilade.geometry.hex.plane import centre
from defilade.scenarios import Facing, Hex, load, reach, viewshed
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.games.battletech.unit import BattleTechUnit

LANCES = (
    ("Wolverine WVR-6R", "Griffin GRF-1N", "Shadow Hawk SHD-2H", "Locust LCT-1V"),
    ("Thunderbolt TDR-5S", "Marauder MAD-3R", "Catapult CPLT-C1", "Hunchback HBK-4G"),
)


def board(size: str) -> BattleTechScenario:
    return load(SHARED / "corpus" / "timing" / f"bench_{size}.board")


def units_anywhere(scenario: BattleTechScenario, count: int, **figures: int) -> list[BattleTechUnit]:
    dice = random.Random(1)
    dry = [at for at in scenario.map if not scenario.map[at].depth]
    return [
        BattleTechUnit(at=at, facing=dice.choice(list(Facing)), **figures) for at in dice.sample(dry, count)
    ]


def rules() -> None:
    big = board("64x68")
    report(
        "Sight to every hex of 64x68, from anywhere",
        warm(lambda u: viewshed(big, u, range=100), units_anywhere(big, 300)),
        3,
    )
    for mp, budget in ((8, 3.5), (15, 20)):
        units = units_anywhere(big, 300, walk=mp)
        report(
            f"Reach for {mp} MP on 64x68, backward steps included",
            warm(lambda u: reach(big, u), units),
            budget,
        )


def with_lances(scenario: BattleTechScenario) -> BattleTechScenario:
    """Four 'Mechs a side, some ten hexes apart in the middle of the map."""
    width, height = scenario.map.size
    for side, (lance, row, facing) in enumerate(zip(LANCES, (5, -5), ("N", "S"), strict=True)):
        scenario = scenario.plus_side("Side")
        for number, design in enumerate(lance):
            wanted = Hex(width // 2 + (0, -3, 3, 6)[number], height // 2 + row)
            at = next(
                at for at in wanted.within(5) if not scenario.map[at].features and not scenario.unit_at(at)
            )
            scenario = scenario.plus_unit(
                side, BattleTechUnit.model_validate({"design": design, "at": at, "facing": facing})
            )
    return scenario


def frames(driver: Driver, size: str, budget: float) -> None:
    driver.show(with_lances(board(size)))
    bench, dice = driver.bench, random.Random(2)
    live = bench.parts.find(LivePreview)
    live.focus.update(mode=MoveMode.RUN, arcs=True)
    start, goals = live.preview.unit.at, sorted(live.preview.reach.costs)
    hovers = [b for a, b in pairwise(dice.choices(goals, k=200)) if a != b]
    report(f"Hover to finished frame, {size}", warm(driver.move, [centre(at) for at in hovers]), budget)

    driver.move(centre(max(goals, key=start.distance)))
    bench.use(BrushTool)
    for radius, name in ((0, "one hex"), (1, "seven hexes")):
        bench.parts.find(HexEditor).settings.update(radius=radius)
        times = []
        for row in (-8, -5, -2, 1, 4):
            hexes = stroke(Hex(start.x - 10, start.y + row), Hex(start.x + 10, start.y + row))
            driver.press(centre(hexes[0]))
            times += milliseconds(driver.move, [centre(at) for at in hexes[1:]])
            driver.release(centre(hexes[-1]))
        report(f"Brush step of {name} to finished frame, {size}", times[20:], budget)
        bench.document.history.setIndex(0)


if __name__ == "__main__":
    print(machine())
    rules()
    window = Driver("--on-screen" in sys.argv)
    frames(window, "32x34", 16)
    frames(window, "64x68", 33)
