import random

import pytest

from defilade.scenarios.designs.unit_types import PLATOON, VEHICLE, UnitKind
from defilade.scenarios.games.battletech.analysis.least_height import least_height
from defilade.scenarios.games.battletech.rules.sight import Sight
from defilade.scenarios.games.battletech.rules.sightlines import BLOCKED, UNKNOWN
from defilade.scenarios.games.battletech.rules.stance import Figure
from support import at, hex_scenario, unit

VTOL = Figure(UnitKind.of(VEHICLE), afloat=True, elevation=3, flies=True)
TERRAINS = (
    *["clear"] * 6,
    *("level 1", "level 3", "level -1", "heavy woods", "light woods", "heavy smoke", "water 1", "water 2"),
    *("medium building height 2", "level 1, heavy building height 4"),
)


def test_a_wall_hides_what_is_no_higher_than_itself_and_all_if_it_is_beside_the_eye():
    scenario = hex_scenario({"0506": "level 4", "0603": "level 2"})
    least = least_height(scenario, unit("0503"), radius=8)
    # A 'Mech looks from 2 levels above its feet, and must look from above the wall.
    assert [least[at(h)] for h in ("0505", "0507", "0510", "0804")] == [0, 3, 3, BLOCKED]
    assert least[at("0503")] == least[at("0512")] == UNKNOWN
    assert least_height(scenario, unit("0503"), VTOL)[at("0510")] == 4


def by_trying_each(scenario, viewer, figure, place):
    terrain = scenario.map[place]
    lowest = figure._replace(elevation=0).elevation_in(terrain)
    target = unit(place, kind=figure.kind)
    for elevation in (lowest, *range(max(lowest, 0) + 1, 9)):
        if Sight(scenario, viewer, target.replace(elevation=elevation)).visible:
            return 0 if elevation == lowest else elevation
    return BLOCKED


@pytest.mark.parametrize("figure", [Figure(), VTOL, Figure(UnitKind.of(PLATOON))])
@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_the_line_of_sight_at_each_elevation(figure, seed):
    dice = random.Random(seed)
    hexes = {f"{x:02}{y:02}": dice.choice(TERRAINS) for x in range(1, 9) for y in range(1, 9)}
    hexes["0404"] = ("clear", "water 2", "level 2")[seed]
    scenario, viewer = hex_scenario(hexes, (8, 8)), unit("0404")
    least = least_height(scenario, viewer, figure)
    others = [place for place in scenario.map if place != viewer.at]
    assert {p: least[p] for p in others} == {p: by_trying_each(scenario, viewer, figure, p) for p in others}


def test_inside_a_building_the_lowest_floor_that_is_seen_counts():
    block = "medium building height 6 exits N S"
    scenario = hex_scenario(dict.fromkeys(("0503", "0504", "0505"), block))
    viewer, figure = unit("0503", kind="infantry", elevation=4), Figure(UnitKind.of(PLATOON))
    least = least_height(scenario, viewer, figure)
    # Indoors, three floors or hexes between block.
    assert (least[at("0504")], least[at("0505")]) == (2, 3)
