"""Times Alpha Strike's reach, sight, analyses and whole frames. With --on-screen it uses a real window."""

import random
import sys
from collections import defaultdict

import tables
from boards import board
from driver import Driver
from hexes import hover_and_brush, with_lances
from tables import crowded_table as warpath_table
from tables import drag
from timing import figure, machine, milliseconds, paces, report, warm

from defilade.editor.drawing.scene import INCH
from defilade.editor.games.alpha_strike.live import LivePreview
from defilade.editor.maps.table.editor import TableEditor
from defilade.scenarios import api
from defilade.scenarios.analysis.missions import missions_for, started_from
from defilade.scenarios.games.alpha_strike.battlefields import table_battlefield
from defilade.scenarios.games.alpha_strike.scenario import (
    AlphaStrikeOnHexes,
    AlphaStrikeOnTable,
    AlphaStrikeScenario,
)
from defilade.scenarios.games.alpha_strike.table.reach import TableReach
from defilade.scenarios.games.alpha_strike.unit import Mode
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.table.terrain import Piece
from defilade.scenarios.model.plan import Edge
from defilade.scenarios.registry import game_of

CARD = {"type": "BM", "size": 2, "move": '16"/8"j', "armour": 5, "structure": 4, "damage": "3/3/1"}
MOVER, TARGET = "Unit 11", "Unit 17"
RIVER = {"kind": "river", "line": [(27, -1), (32, 10), (29, 22), (35, 35), (31, 49)]}
ROAD = {"kind": "road", "line": [(-1, 22), (18, 19), (36, 20), (54, 27), (73, 25)]}


def crowded_table() -> AlphaStrikeOnTable:
    """72 x 48, with 30 pieces, of which two are a river and a road that cross by the mover, and twelve units a side."""
    table = warpath_table().map
    table = table.replace(pieces=(*table.pieces[:28], *map(Piece.model_validate, (RIVER, ROAD))))
    units = [
        {
            "name": f"Unit {n}",
            "at": (12 + 12 * (n // 5), 8 + 9.2 * (n % 5)),
            "facing": 90 if n < 12 else 270,
            "card": CARD,
        }
        for n in range(24)
    ]
    sides = [{"name": "West", "units": units[:12]}, {"name": "East", "units": units[12:]}]
    return AlphaStrikeOnTable.model_validate({"rules": "alpha-strike", "table": table, "sides": sides})


def rules(scenario: AlphaStrikeOnTable) -> None:
    dice, mover, target = random.Random(2), scenario.unit(MOVER), scenario.unit(TARGET)
    field, (x, y) = table_battlefield(scenario), mover.place

    def anywhere(count: int) -> list[tuple[float, float]]:
        return [(dice.uniform(0, 72), dice.uniform(0, 48)) for _ in range(count)]

    def reach(case: AlphaStrikeOnTable) -> TableReach:
        return table_battlefield(case).reach(case.unit(MOVER), Mode.GROUND)

    def with_piece_at(place: tuple[float, float]) -> AlphaStrikeOnTable:
        pieces = scenario.map.pieces
        return scenario.with_pieces([*pieces[:14], pieces[14].replace(at=place), *pieces[15:]])

    near = [(x + dice.uniform(-8, 8), y + dice.uniform(-8, 8)) for _ in range(40)]
    moved = [scenario.with_unit(MOVER, field.put(mover, place)) for place in near]
    report('Reach for 16", with its area', warm(lambda case: reach(case).area, moved), 50)
    report(
        "The same after a piece has moved",
        warm(lambda case: reach(case).area, [*map(with_piece_at, near)]),
        50,
    )
    report("Search of the whole table", milliseconds(lambda case: reach(case).prepare(), moved[:4]))
    found = reach(scenario)
    found.prepare()
    within = [place for place in anywhere(1000) if abs(complex(*place) - complex(x, y)) < 16]
    report('Route to a place within 16"', warm(found.route, within), 1)
    report("Route to anywhere on the table", warm(found.route, anywhere(200)))

    units = [field.put(mover, place) for place in near]
    report("Sight between two units", warm(lambda unit: field.sight(unit, target), units))
    places = anywhere(3000)
    report("Sight to 3,000 places", warm(lambda unit: field.sights(unit, target, places), units))
    report("Rough shading of 72x48", warm(lambda unit: field.view(unit, target, rough=True), units))
    report("Fine shading of 72x48", warm(lambda unit: field.view(unit, target), units[:5]))


def crowded_hexes() -> AlphaStrikeOnHexes:
    """The map and the places of BattleTech's benchmark."""
    scenario = with_lances(board("32x34"))
    sides = [
        {
            "name": side.name,
            "units": [{"name": u.name, "at": u.at, "facing": u.facing, "card": CARD} for u in side.units],
        }
        for side in scenario.sides
    ]
    return AlphaStrikeOnHexes.model_validate({"rules": "alpha-strike", "map": scenario.map, "sides": sides})


def settled(driver: Driver) -> LivePreview:
    live = driver.bench.parts.find(LivePreview)
    while not live.is_settled:
        driver.frame()
    return live


def table_frames(driver: Driver, scenario: AlphaStrikeOnTable) -> None:
    driver.show(scenario)
    driver.bench.parts.find(TableEditor).settings.update(snap=False)
    driver.bench.selection.select("Unit 12")
    x, y = scenario.unit("Unit 12").place
    settled(driver)
    spots = [((x + 1 + 0.11 * step) * INCH, (y + 0.07 * step) * INCH) for step in range(60)]
    report("Hover to finished frame, on the table", milliseconds(driver.move, spots)[10:], 33)
    for what, place in (("a unit", (x, y)), ("a piece beside the unit", scenario.map.pieces[14].at)):
        settled(driver)
        drag(driver, what, *place)


def beside_warpath(driver: Driver) -> None:
    """In turn, and along another way each time."""
    times: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for turn in range(4):
        for is_warpath, scenario in ((False, crowded_table()), (True, tables.crowded_table())):
            driver.show(scenario)
            driver.bench.parts.find(TableEditor).settings.update(snap=False)
            driver.bench.selection.select("Unit 12")
            for what, (x, y) in (
                ("unit", scenario.unit("Unit 12").place),
                ("piece", scenario.map.pieces[14].at),
            ):
                while not is_warpath and not driver.bench.parts.find(LivePreview).is_settled:
                    driver.frame()
                times[what, is_warpath] += tables.drag_steps(driver, x + 0.03 * turn, y)
    for what in ("unit", "piece"):
        figure(
            f"Drag step of a {what}, against Warpath's",
            paces(times[what, False]) / paces(times[what, True]),
            "times",
            1,
        )


def hex_frames(driver: Driver, scenario: AlphaStrikeOnHexes) -> None:
    driver.show(scenario)
    live = settled(driver)
    live.focus.update(arcs=True)
    hover_and_brush(driver, live.preview.unit.at, sorted(live.preview.reach.costs), "32x34", 16)


def generated_map() -> AlphaStrikeOnHexes:
    """32 x 34 and generated, with twelve units a side."""
    hexmap = generate_map((32, 34), 3).map
    units = [{"name": f"Unit {n}", "card": CARD} for n in range(24)]
    sides = [{"name": "West", "units": units[:12]}, {"name": "East", "units": units[12:]}]
    return AlphaStrikeOnHexes.model_validate({"rules": "alpha-strike", "map": hexmap, "sides": sides})


def with_a_mission(scenario: AlphaStrikeScenario) -> AlphaStrikeScenario:
    """Its units are deployed, and it has three objectives."""
    ground = game_of(scenario).ground
    assert ground
    mission = next(each for each in missions_for(ground) if each.title == "Hold the line")
    return started_from(scenario, ground, mission, 0, Edge.WEST)


def analyses(scenario: AlphaStrikeScenario, title: str) -> None:
    runs = {
        "Threat of twelve units": lambda case: api.threat(case, "East"),
        "Best positions among twelve enemies": lambda case: api.positions(
            case, MOVER, TARGET, all_enemies=True
        ),
        "Exposure": api.exposure,
        "Fairness, with three objectives": api.fairness,
        "Problems": lambda case: list(game_of(case).problems(case)),
    }
    for name, run in runs.items():
        report(f"{name}, {title}", milliseconds(run, [scenario.model_copy() for _ in range(3)]), 2000)


if __name__ == "__main__":
    print(machine())
    rules(crowded_table())
    analyses(with_a_mission(crowded_table()), "72x48")
    analyses(with_a_mission(generated_map()), "32x34")
    window = Driver("--on-screen" in sys.argv)
    table_frames(window, crowded_table())
    beside_warpath(window)
    hex_frames(window, crowded_hexes())
