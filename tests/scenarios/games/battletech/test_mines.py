import pytest
from lanes import PLATOON, SUITS, TANK, VTOL, lane, row, texts

from defilade.scenarios import ask, path
from defilade.scenarios.games.battletech.minefield import Minefield
from defilade.scenarios.model.view import view
from support import at, hex_scenario


def mined(scenario, *hexes, side="Blue", **keys):
    return scenario.with_mines(Minefield(side=side, hexes=hexes, **keys))


def with_mover(unit=None, *terrains):
    return lane(*terrains, Blue=[row(1, unit, name="Me", walk=5, jump=3)], Red=[])


@pytest.mark.parametrize(
    ("density", "ways", "for_infantry"),
    [(5, 10, 6), (10, 10, 6), (15, 15, 10), (20, 15, 10), (25, 21, 15), (30, 21, 15)],
)
def test_the_chance_goes_by_density_and_by_the_unit(density, ways, for_infantry):
    units = ({}, TANK, PLATOON, SUITS, {"motive": "hover"}, PLATOON | {"motive": "hover"})
    routes = [path(mined(with_mover(unit), "0102", density=density), "Me", "0102") for unit in units]
    assert [36 * r.mine_chance for r in routes] == pytest.approx(
        [ways, ways, for_infantry, for_infantry, 1, 1]
    )
    assert (routes[0].mp, routes[0].mine_damage) == (1, pytest.approx(density * ways / 36))


def test_each_hex_entered_is_rolled_for_but_not_the_one_left():
    answer = ask(mined(with_mover(), "0101", "0102", "0103"), {"ask": "path", "from": "Me", "to": "0104"})
    assert answer["mine_chance"] == pytest.approx(1 - (26 / 36) ** 2)
    assert answer["mine_damage"] == pytest.approx(2 * 10 * 10 / 36)
    assert answer["reasons"][0] == "Mines of Blue in 0102, density 10: they go off on 9+, 28%."


def test_only_a_unit_on_the_ground_sets_them_off():
    def chance(scenario, to, **options):
        return round(36 * path(mined(scenario, "0102"), "Me", to, **options).mine_chance)

    assert [chance(with_mover(), to, mode="jump") for to in ("0102", "0103")] == [10, 0]
    assert chance(with_mover(None, "clear", "heavy building height 1"), "0102") == 0
    assert chance(with_mover(VTOL | {"elevation": 1}), "0102") == 0
    assert chance(with_mover(VTOL | {"elevation": 1}), "0102", end_elevation="landed") == 10


@pytest.mark.parametrize(("known", "risks"), [(False, 0), (True, 1)])
def test_a_side_is_told_only_of_the_mines_that_it_knows(known, risks):
    scenario = mined(with_mover(), "0102", side="Red", known=known)
    assert len(texts(path(view(scenario, "Blue").scenario, "Me", "0103").risks())) == risks


@pytest.mark.parametrize(("laid", "other"), [("0201", "0202"), ("0202", "0201")])
def test_of_two_equal_ways_the_one_with_no_mines_is_taken(laid, other):
    scenario = hex_scenario(size=(3, 3), Blue=[row(2, SUITS, name="Me", walk=2)])
    assert path(mined(scenario, laid), "Me", "0302").steps[0].at == at(other)
