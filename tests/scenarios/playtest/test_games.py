"""Whole games, and dice against the previews' odds."""

import math
import os
from collections import Counter

import pytest
from games import RIFLES, SHELL, go_to, hex_game, play, staged, table_game

from defilade.scenarios import ScenarioError, blast, load, save, shot
from defilade.scenarios.api import problems, start_playtest
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.designs.unit_types import MECH
from defilade.scenarios.designs.weapons import Mount
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Declaring, Deploy, Move, Moving
from defilade.scenarios.games.battletech.rules.record_sheet import RecordSheet
from defilade.scenarios.games.warpath.playtest.prompts import (
    Charge,
    Gun,
    March,
    Marching,
    Remove,
    Removing,
    Shell,
    Shoot,
    Shooting,
)
from defilade.scenarios.games.warpath.unit import Fire
from defilade.scenarios.maps.table.bases import Place
from defilade.scenarios.playtest.prompts import Choosing, Continue, Leave, Over, Pass, Rolling, Stay, Throw
from defilade.scenarios.playtest.resume import resumed
from support import at, box, hex_scenario, rank, squad, table_scenario, unit

GAMES = int(os.environ.get("GAMES", "10"))


@pytest.mark.parametrize("make", [hex_game, table_game])
@pytest.mark.parametrize("seed", range(GAMES))
def test_random_legal_play_ends_the_game_and_leaves_the_scenario_as_it_was(make, seed, tmp_path):
    game = start_playtest(scenario := make(seed), seed, typed_rolls=seed % 5 == 4)
    play(game, seed)
    assert game.referee.result and game.referee.round <= scenario.turns
    assert scenario == make(seed)
    save(position := resumed(game.referee), tmp_path / "end.yaml")
    assert [each.name for each in load(tmp_path / "end.yaml").units()] == [
        each.name for each in position.units()
    ]


@pytest.mark.parametrize("make", [hex_game, table_game])
def test_the_same_seed_and_actions_give_the_same_log_and_all_can_be_undone(make):
    first, second = start_playtest(make(1), 7), start_playtest(make(1), 7)
    logs = [second.log_text]
    for action in play(first, 1):
        second.do(action)
        logs.append(second.log_text)
    assert second.log_text == first.log_text and "needs" in first.log_text
    for log in reversed(logs[:-1]):
        second.undo()
        assert second.log_text == log
    for _ in logs[1:]:
        second.redo()
    assert (second.log_text, second.referee.position) == (first.log_text, first.referee.position)
    play(other := start_playtest(make(1), 8), 1)
    assert other.log_text.splitlines()[1:] != first.log_text.splitlines()[1:]


def agrees(count, trials, chance):
    return abs(count - trials * chance) <= 3.5 * math.sqrt(trials * chance * (1 - chance)) + 0.5


def test_hits_and_missiles_agree_with_the_preview():
    blue, red = unit("0502", "S", name="Me", weapons=["LRM 10"]), unit("0510", name="Foe")
    scenario, trials, taken = hex_scenario({"0506": "light woods"}, Blue=[blue], Red=[red]), 500, Counter()
    for seed in range(trials):
        game = go_to(start_playtest(scenario, seed), Declaring)
        game.do(Declare("Me", "Foe", (0,)))
        game.do(Continue())
        taken[game.referee.sheets["Foe"].taken] += 1
    chance = shot(scenario, "Me", "Foe", "LRM 10").chance
    assert chance == 21 / 36
    ways = {0: 36 * (1 - chance) / chance, 3: 3, 4: 3, 6: 20, 8: 7, 10: 3}
    assert taken.keys() == ways.keys()
    assert all(agrees(taken[damage], trials, chance * ways[damage] / 36) for damage in ways)


def fired(scenario, order, trials):
    for seed in range(trials):
        game = go_to(start_playtest(scenario, seed), Shooting)
        game.do(order)
        if isinstance(game.prompt, Removing):
            game.do(Remove(game.prompt.usual))
        yield game


def bases_lost(game, name):
    left = game.referee.position.find(name)
    return len(game.referee.setup.unit(name).bases) - (len(left.bases) if left else 0)


@pytest.mark.parametrize(
    ("keywords", "target"),
    [
        ([], {}),
        (["sustained", "vicious", "reroll hits"], {"save": 6, "keywords": ["heavy-armour"]}),
        (["pinning"], {"armour": 8, "keywords": ["stealthy"]}),
        (["ap 1", "reroll damage"], {"keywords": ["resilience 1"]}),
    ],
)
def test_casualties_agree_with_the_preview(keywords, target):
    blue = squad("Me", *rank(5, 10, 3), token="overwatch", weapons=[RIFLES | {"keywords": keywords}])
    scenario, trials = table_scenario(Blue=[blue], Red=[squad("Foe", *rank(15, 10, 4), **target)]), 400
    odds = shot(scenario, "Me", "Foe", "Rifles")
    games = list(fired(scenario, Shoot("Me", (Gun(0, "Foe"),)), trials))
    lost = Counter(bases_lost(game, "Foe") for game in games)
    assert all(agrees(lost[number], trials, chance) for number, chance in enumerate(odds.removed))
    assert agrees(
        sum("Foe is pinned" in game.log_text or "destroyed" in game.log_text for game in games),
        trials,
        odds.pin,
    )


@pytest.mark.parametrize("bases", [1, 3])
def test_scatter_agrees_with_the_preview(bases):
    blue = [
        squad("Me", *rank(3, 10, bases), token="overwatch", weapons=[SHELL]),
        squad("Pal", *rank(16, 10, 3)),
    ]
    scenario, trials = (
        table_scenario(box("high-wall", 8, 0, 9, 36), Blue=blue, Red=[squad("Foe", *rank(20, 10, 3))]),
        400,
    )
    odds = blast(scenario, "Me", "Shell", (20, 11.2), fire="indirect")
    games = list(fired(scenario, Shoot("Me", shells=(Shell(0, (20, 11.2), Fire.INDIRECT),)), trials))
    assert agrees(
        sum("the template, on target on 1 2 3: rolled 1" in g.log_text for g in games), trials, 1 / 8
    )
    assert agrees(sum(" of Pal" in game.log_text for game in games), trials, odds.friendly_fire)
    assert agrees(sum(not bases_lost(game, "Foe") for game in games), trials, odds.losses[0].chances[0])


def test_damage_goes_through_armour_to_structure_and_inward():
    # A Hunchback has 16 on an arm and 20 on a side torso; 50 tons gives 8, 12 and 16 structure.
    hunchback = unit("0101", design="Hunchback HBK-4G")
    sheet, report = RecordSheet.of(hunchback).struck("RA", 30)
    assert report == "right arm armour -16; right arm structure -8, gone; right torso armour -6"
    sheet, _ = sheet.struck("LT", 20, from_behind=True)
    assert (sheet.lost, sheet.left.armour["CTR"], sheet.left.armour["CT"]) == (["LT", "LA", "RA"], 1, 26)
    assert [weapon.name for weapon in sheet.applied_to(hunchback).weapons] == ["AC/20", "Small Laser"]
    lame = sheet.struck("LL", 32)[0].applied_to(hunchback)
    assert (lame.mp(MoveMode.WALK), lame.mp(MoveMode.RUN), sheet.is_out) == (1, 0, False)
    assert sheet.struck("HD", 12)[0].is_out and not sheet.struck("HD", 11)[0].is_out
    assert [MECH.hit_table[side][7 - 2] for side in ("front", "left", "right")] == [
        Mount.CENTRE_TORSO,
        Mount.LEFT_TORSO,
        Mount.RIGHT_TORSO,
    ]

    tank = RecordSheet.of(unit("0101", design="Vedette Medium Tank"))
    assert (tank.struck("left", 22)[0].is_out, tank.struck("left", 23)[0].is_out) == (False, True)
    assert not RecordSheet.of(unit("0101")).struck("front", 500)[0].is_out


def standoff(**keys):
    sides = {"Blue": [unit("0502", name="B"), unit("0602", name="B2")], "Red": [unit("0515", name="R")]}
    return staged(
        hex_scenario(**sides),
        **({"turns": 3, "objectives": [{"letter": "A", "at": "0502", "points": 2}]} | keys),
    )


@pytest.mark.parametrize(
    ("keys", "rounds", "result"),
    [
        ({}, 3, "Blue wins: the last round is over, and the points are 6 to 0."),
        ({"objectives": []}, 3, "A draw: the last round is over."),
        ({"victory": [{"side": "Red", "goal": "survive", "turn": 2}]}, 2, "Red wins."),
        (
            {"victory": [{"side": "Red", "goal": "hold"}, {"side": "Blue", "goal": "hold", "turn": 1}]},
            1,
            "Blue wins.",
        ),
        (
            {"victory": [{"side": "Red", "goal": "survive"}, {"side": "Blue", "goal": "hold"}]},
            3,
            "A draw: Red and Blue",
        ),
    ],
)
def test_the_conditions_or_the_turn_limit_end_the_game(keys, rounds, result):
    game = go_to(start_playtest(standoff(**keys), 1), Over)
    assert (game.referee.round, game.prompt.text[: len(result)]) == (rounds, result)
    with pytest.raises(ScenarioError, match="over"):
        game.do(Pass())


def test_a_saved_position_has_what_is_still_to_do():
    out = {"name": "Out", "kind": "exit", "side": "Blue", "edge": "north", "depth": 2}
    game = start_playtest(
        standoff(
            zones=[out], victory=[{"side": "Blue", "goal": "exit", "zone": "Out", "units": ["B", "B2"]}]
        ),
        1,
    )
    while "B" not in go_to(game, Moving).prompt.units:
        game.do(Pass())
    game.do(Move("B"))
    game.do(Leave("Out"))
    while game.referee.round == 1:
        game.do(Stay() if isinstance(game.prompt, Choosing) else Pass())
    position = resumed(game.referee)
    assert (position.turns, position.victory[0].units, position.find("B"), problems(position)) == (
        2,
        ("B2",),
        None,
        [],
    )


def test_a_unit_without_a_hex_comes_on_in_its_zone():
    scenario = hex_scenario(Blue=[{"name": "B"}], Red=[unit("0515", name="R")])
    game = start_playtest(staged(scenario, zones=[{"name": "Top", "edge": "north", "depth": 1}]), 1)
    with pytest.raises(ScenarioError, match="one of the marked hexes"):
        game.do(Deploy(at("0502"), 3))
    assert game.prompt.hexes == {at(f"{x:02}01") for x in range(1, 17)}


def test_a_playtest_needs_two_sides():
    with pytest.raises(ScenarioError, match="two opposed sides"):
        start_playtest(hex_scenario(Blue=[unit("0101")], Red=[]), 1)


@pytest.mark.parametrize(
    ("dice", "text", "outcome"),
    [
        ((2, 6, True), " 3 + 4 ", (3, 4)),
        ((2, 6, True), "11", (11,)),
        ((2, 6, True), "13", "from 2 to 12"),
        ((4, 8, False), "18 25", (1, 8, 2, 5)),
        ((4, 8, False), "1,2,3", "Give 4 dice, not 3"),
        ((1, 8, False), "9", "1 to 8, not 9"),
        ((1, 360, False), "270", (270,)),
    ],
)
def test_typed_dice_are_read_as_people_type_them(dice, text, outcome):
    prompt = Rolling(None, "", *dice)
    thrown = prompt.read(text)
    assert (
        outcome in prompt.refusal(thrown)
        if isinstance(outcome, str)
        else (thrown, prompt.refusal(thrown)) == (Throw(outcome), "")
    )


def test_a_side_that_withdraws_keeps_its_points():
    out = {"name": "Out", "kind": "exit", "side": "Blue", "edge": "north", "depth": 2}
    game = start_playtest(standoff(zones=[out]), 1)
    while not isinstance(prompt := game.prompt, Over):
        wanted = Stay() if game.referee.round == 1 else Leave("Out")
        choices = list(prompt.options()) if isinstance(prompt, Choosing) else [Pass()]
        game.do(wanted if wanted in choices else choices[0])
    assert prompt.text == "Blue wins: a side has withdrawn, and the points are 2 to 0."


def marching(unit, *pieces):
    scenario = table_scenario(*pieces, Blue=[unit], Red=[squad("Foe", (18.5, 10), token="overwatch")])
    return go_to(start_playtest(scenario, 1), Marching)


def test_the_rear_bases_follow_an_assault():
    game = marching(squad("Me", *((10 - 1.2 * n, 10) for n in range(5)), token="sprint"))
    game.do(Charge("Me", "Foe"))
    assert [round(base.x, 1) for base in game.referee.position.unit("Me").bases] == [
        17.5,
        16.5,
        15.5,
        14.4,
        13.2,
    ]


def test_a_march_cannot_end_in_contact_or_scatter_a_unit():
    hull = marching(squad("Me", (12, 10), type="super-heavy", hull=[6, 1]))
    assert "Only an assault" in hull.prompt.refusal(March("Me", (Place(15, 10),)))
    loose = marching(squad("Me", (10, 10), (10, 12.5)))
    assert loose.prompt.refusal(March("Me", (Place(9, 10), Place(9, 12.5)))) == ""
    assert "out of coherency" in loose.prompt.refusal(March("Me", (Place(10, 8), Place(10, 14))))


def test_each_weapon_removes_only_bases_that_it_reaches():
    guns = [{"name": "Short", "range": 3}, {"name": "Long", "range": 30}]
    file = [(8 + 1.2 * n, 10) for n in range(5)]
    game = start_playtest(
        table_scenario(
            Blue=[squad("Me", (5, 10), weapons=guns, token="overwatch")], Red=[squad("Foe", *file)]
        ),
        1,
    )
    go_to(game, Shooting).typed_rolls = True
    game.do(Shoot("Me", (Gun(0, "Foe"), Gun(1, "Foe"))))
    for _ in range(4):
        game.do(Throw((7,)))
    assert game.prompt.eligible == (0, 1, 2, 3)
    assert game.referee.position.unit("Foe").bases[0].x == 9.2
