"""Times frames with and without a side's orders, and judging those orders after an edit."""

import sys
from functools import partial

from driver import Driver
from timing import machine, report, warm

from defilade.editor.drawing.scene import scene_point
from defilade.resources import FOLDER
from defilade.scenarios import Hex, load, orders
from defilade.scenarios.games.battletech.order import BattleTechOrder
from defilade.scenarios.games.warpath.unit import WarpathOrder
from defilade.scenarios.model.scenario import AnyScenario


def on_hexes() -> AnyScenario:
    """Dust town, with twelve attackers that each run and fire."""
    scenario = load(FOLDER / "examples" / "dust-town.yaml")
    own, enemies = (side.units for side in scenario.sides)
    units = []
    for number in range(12):
        at, target = Hex(1 + number % 2, 3 + number), enemies[number % len(enemies)].name
        order = BattleTechOrder.model_validate({"to": Hex(at.x + 3, at.y), "mode": "run", "target": target})
        units.append(own[number % len(own)].replace(name=f"Unit {number + 1}", at=at, order=order))
    return scenario.with_side(0, units=tuple(units))


def on_a_table() -> AnyScenario:
    """Mill road, with six units that each advance and fire."""
    scenario = load(FOLDER / "examples" / "mill-road.yaml")
    pairs = zip(*(side.units for side in scenario.sides), strict=True)
    return scenario.with_orders(
        {
            unit.name: WarpathOrder(to=(unit.place[0] + 1, unit.place[1]), target=enemy.name)
            for unit, enemy in pairs
        }
    )


def judge(scenario: AnyScenario, number: int) -> list[list[str]]:
    """A new name makes it another value, as an edit does."""
    return [each.faults for each in orders(scenario.replace(name=str(number)), scenario.sides[0].name)]


def main() -> None:
    print(machine())
    driver = Driver("--on-screen" in sys.argv)
    for title, ordered in (("12 orders on hexes", on_hexes()), ("6 orders on a table", on_a_table())):
        report(f"Judging {title}", warm(partial(judge, ordered), list(range(15))))
        x, y = scene_point(ordered.map, next(ordered.units()).place)
        points = [(x + ordered.map.SCALE * (n % 5), y + ordered.map.SCALE * (n % 3)) for n in range(100)]
        for what, scenario in (
            ("without", ordered.with_orders(dict.fromkeys(ordered.orders()))),
            ("with", ordered),
        ):
            driver.show(scenario)
            report(f"A frame of pointing, {what} {title}", warm(driver.move, points))
            zoom = partial(zoomed, driver)
            report(f"A frame of zooming, {what} {title}", warm(zoom, [1.001, 1 / 1.001] * 20))


def zoomed(driver: Driver, factor: float) -> None:
    driver.bench.view.zoom_by(factor)
    driver.frame()


if __name__ == "__main__":
    main()
