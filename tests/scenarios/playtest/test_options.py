"""What a prompt lists, and how hidden units come to light."""

import random
from itertools import islice, product

import pytest
from games import RIFLES, SHELL, go_to, hex_game, play, staged, table_game

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios.api import start_playtest
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Declaring, Move, Moving
from defilade.scenarios.games.battletech.rules.arcs import Twist
from defilade.scenarios.games.warpath.playtest.prompts import (
    Charge,
    Gun,
    March,
    Marching,
    Shell,
    Shoot,
    Shooting,
)
from defilade.scenarios.games.warpath.unit import Fire
from defilade.scenarios.maps.table.bases import Place
from defilade.scenarios.playtest.prompts import Acting, Over, Pass, Reveal, Throw
from players import legal_action
from support import at, hex_scenario, squad, table_scenario, unit


@pytest.mark.parametrize("make", [hex_game, table_game])
def test_every_option_is_legal_and_listed_once(make):
    game, dice = start_playtest(make(2), 2), random.Random(2)
    while game.referee.round < 4 and not isinstance(game.prompt, Over):
        options = list(islice(game.prompt.options(), 300))
        assert len(set(options)) == len(options) > 0
        assert not any(map(game.prompt.refusal, dice.choices(options, k=10)))
        game.do(legal_action(game.prompt, dice))


def turn_of(game, name, kind):
    while not (isinstance(go_to(game, kind).prompt, Acting) and name in game.prompt.units):
        game.do(Pass())
    return game


def test_every_legal_move_and_attack_on_hexes_is_an_option():
    me = unit(
        "0303", "S", name="Me", walk=2, jump=1, weapons=["Medium Laser", {"name": "SRM 2", "mount": "LA"}]
    )
    scenario = hex_scenario({"0304": "heavy woods"}, (5, 6), Blue=[me], Red=[unit("0306", name="Foe")])
    game = turn_of(start_playtest(scenario, 1), "Me", Moving)
    moves = (Move("Me", *each) for each in product(MoveMode, scenario.map, Facing))
    ends = {move.route(scenario).end for move in moves if not game.prompt.refusal(move)}
    assert {move.route(scenario).end for move in game.prompt.options_of("Me")} == ends

    prompt = turn_of(game, "Me", Declaring).prompt
    attacks = (Declare("Me", "Foe", *each) for each in product([(0,), (1,), (0, 1)], Twist))
    assert set(prompt.options()) == {Pass(), Declare("Me"), *(a for a in attacks if not prompt.refusal(a))}


def test_the_options_on_a_table_include_split_fire():
    weapons = [{"name": "Cannon", "range": 30, "keywords": ["primary"]}, {"name": "Gun", "range": 30}]
    tank = squad("Tank", (5, 15), type="vehicle", hull=[2, 1.2], weapons=weapons, token="overwatch")
    scenario = table_scenario(Blue=[tank], Red=[squad("One", (20, 10)), squad("Two", (20, 22))])
    options = list(turn_of(start_playtest(scenario, 1), "Tank", Shooting).prompt.options_of("Tank"))
    # Each of two weapons fires at one of two targets, or not at all.
    assert len(options) == 3 * 3 and Shoot("Tank", (Gun(0, "Two"), Gun(1, "One"))) in options


def is_hidden(game):
    return game.referee.position.unit("Lurker").hidden


def ambush():
    scout = unit("0502", "S", name="Scout", weapons=["Medium Laser"])
    lurker = unit("0506", name="Lurker", weapons=["Medium Laser"], hidden=True)
    return start_playtest(hex_scenario(Blue=[scout], Red=[lurker]), 1)


@pytest.mark.parametrize(
    ("name", "kind", "action", "why"),
    [
        ("Lurker", Moving, Move("Lurker"), None),
        ("Lurker", Moving, Move("Lurker", MoveMode.WALK, at("0507")), "it moves"),
        ("Lurker", Moving, Move("Lurker", MoveMode.WALK, at("0506"), Facing.NE), "it moves"),
        ("Lurker", Moving, Reveal("Lurker"), "its side chooses to show it"),
        ("Scout", Moving, Move("Scout", MoveMode.WALK, at("0504")), None),
        ("Scout", Moving, Move("Scout", MoveMode.WALK, at("0505")), None),
        ("Lurker", Declaring, Declare("Lurker"), None),
        ("Lurker", Declaring, Declare("Lurker", "Scout", (0,)), "it fires"),
    ],
)
def test_what_reveals_a_unit_on_hexes(name, kind, action, why):
    game = turn_of(ambush(), name, kind)
    game.do(action)
    assert is_hidden(game) == (why is None)
    assert (f"Lurker is revealed: {why}." in game.log_text) == (why is not None)
    game.undo()
    assert is_hidden(game)


def test_a_hidden_unit_is_no_target_until_it_fires():
    game = go_to(ambush(), Declaring)
    assert game.prompt.units == ("Lurker",)
    assert game.prompt.unit_refusal("Scout") == "Scout has no shot that can hit."
    game.do(Declare("Lurker", "Scout", (0,)))
    assert game.prompt.refusal(Declare("Scout", "Lurker", (0,))) == ""


def test_only_its_own_side_reveals_a_unit_which_costs_no_turn():
    assert "no hidden unit of this side" in turn_of(ambush(), "Scout", Moving).prompt.refusal(
        Reveal("Lurker")
    )
    game = turn_of(ambush(), "Lurker", Moving)
    assert Reveal("Lurker") in game.prompt.options()
    game.do(Reveal("Lurker"))
    assert isinstance(game.prompt, Moving) and game.prompt.units == ("Lurker",)


def table_ambush():
    scout = squad("Scout", (10, 10), weapons=[RIFLES], token="sprint")
    mortar = squad("Mortar", (10, 20), weapons=[SHELL | {"keywords": ["blast"]}], token="overwatch")
    lurker = squad("Lurker", (17, 10), weapons=[RIFLES], hidden=True)
    return start_playtest(table_scenario(Blue=[scout, mortar], Red=[lurker, squad("Bait", (30, 30))]), 1)


@pytest.mark.parametrize(
    ("name", "kind", "action", "why"),
    [
        ("Lurker", Marching, March("Lurker"), None),
        ("Lurker", Marching, March("Lurker", (Place(18, 10),)), "it moves"),
        ("Scout", Marching, March("Scout", (Place(12.5, 10),)), None),
        ("Scout", Marching, March("Scout", (Place(13.5, 10),)), "Scout is next to it"),
        ("Lurker", Shooting, Shoot("Lurker"), None),
        ("Lurker", Shooting, Shoot("Lurker", (Gun(0, "Scout"),)), "it fires"),
    ],
)
def test_what_reveals_a_unit_on_a_table(name, kind, action, why):
    game = turn_of(table_ambush(), name, kind)
    game.do(action)
    assert is_hidden(game) == (why is None)
    assert (f"Lurker is revealed: {why}." in game.log_text) == (why is not None)


def test_a_hidden_unit_cannot_be_assaulted_but_a_template_finds_it():
    game = turn_of(table_ambush(), "Scout", Marching)
    assert "Lurker is hidden" in game.prompt.refusal(Charge("Scout", "Lurker"))
    turn_of(game, "Mortar", Shooting).typed_rolls = True
    game.do(Shoot("Mortar", shells=(Shell(0, (17, 10), Fire.DIRECT),)))
    while "Scatter" in game.prompt.text:
        game.do(Throw((1,)))
    assert "Lurker is revealed: a template covers it." in game.log_text


@pytest.mark.parametrize("make", [hex_game, table_game])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_in_which_all_start_hidden_ends(make, seed):
    scenario = make(seed)
    for each in scenario.units():
        scenario = scenario.with_unit(each.name, each.replace(hidden=True))
    game = start_playtest(scenario, seed)
    play(game, seed)
    assert game.referee.result and "is revealed" in game.log_text


def test_hunting_down_a_unit_that_never_shows_itself_ends_a_game_without_a_turn_limit():
    hunter = unit("0502", "S", name="Scout", design="Hunchback HBK-4G")
    prey = unit("0506", name="Lurker", design="Locust LCT-1V", hidden=True)
    game = turn_of(start_playtest(staged(hex_scenario(Blue=[hunter], Red=[prey])), 1), "Scout", Moving)
    game.do(Move("Scout", MoveMode.WALK, at("0506")))
    game.do(Declare("Lurker"))
    assert not is_hidden(game)
    while not isinstance(go_to(game, Declaring).prompt, Over):
        game.do(Declare("Scout", "Lurker", (0, 1, 2, 3)) if "Scout" in game.prompt.units else Pass())
    assert game.prompt.text == "Blue wins: no enemy is left."
