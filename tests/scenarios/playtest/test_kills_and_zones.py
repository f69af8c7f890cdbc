"""Kills by their value, and zones, scored in a playtest on a table."""

import pytest
from games import go_to, staged

from defilade.scenarios import load
from defilade.scenarios.analysis.missions import missions_for, started_from
from defilade.scenarios.api import problems, start_playtest
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.formats.megamek.exports import export_mms
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.warpath.playtest.prompts import Assigning
from defilade.scenarios.model.plan import Edge
from defilade.scenarios.model.sentences import SCORING, mission_in_words
from defilade.scenarios.playtest.playtest import Playtest
from defilade.scenarios.playtest.prompts import Over
from defilade.scenarios.playtest.resume import resumed
from defilade.scenarios.registry import game_of
from support import hex_scenario, rank, squad, table_scenario, unit

MIDDLE = {"name": "Middle", "kind": "scoring", "outlines": [[[10, 0], [20, 0], [20, 24], [10, 24]]]}
KILLS = {"side": "Blue", "goal": "destroy"}


def battle(*scoring, zones=(MIDDLE,), **keys):
    """Three blue bases and two red ones stand in the middle."""
    blue = [squad("Rifles", *rank(12, 4, 3), points=120), squad("Guns", (3, 12), points=200)]
    red = [
        squad("Mob", *rank(18, 16, 2), points=80),
        squad("Tank", (27, 4), points=170),
        squad("Scouts", (27, 12), points=60),
        squad("Cook", (27, 20)),
    ]
    scenario = table_scenario(size=(30, 24), Blue=blue, Red=red)
    return staged(scenario, **{"turns": 2, "scoring": scoring, "zones": zones, **keys})


def after_losing(scenario, *names):
    game = go_to(start_playtest(scenario, 1), Assigning)
    for name in names:
        game.referee._remove(name)
    return game


def score(scenario, *lost):
    return go_to(after_losing(scenario, *lost), Over).referee.points


@pytest.mark.parametrize(
    ("keys", "points", "words"),
    [
        ({"per_worth": 1}, 230, "the value of each enemy unit that it destroys"),
        ({"per_worth": 1, "points": 2}, 460, "2 times the value of each enemy unit that it destroys"),
        (
            {"per_worth": 100, "points": 3},
            6,
            "3 points for every full 100 points of the enemy's units that it destroys",
        ),
        ({"each": True, "points": 2}, 6, "2 points for each enemy unit that it destroys"),
        ({"per_worth": 1, "goal": "survive"}, 320, "the value of each unit that it still has"),
        (
            {"per_worth": 1, "goal": "occupy", "zone": "Middle"},
            120,
            "the value of each unit that it has in Middle",
        ),
        ({"goal": "occupy", "zone": "Middle"}, 0, "1 point if it has all of its units in Middle"),
        ({"goal": "control", "zone": "Middle", "points": 4}, 4, "4 points if it controls Middle"),
    ],
)
def test_what_is_scored_once_at_the_end(keys, points, words):
    scenario = battle(KILLS | keys)
    assert score(scenario, "Tank", "Scouts", "Cook") == (points, 0)
    assert mission_in_words(scenario)[SCORING] == [f"At the end, Blue scores {words}"]
    assert staged(scenario) == scenario


def test_the_log_gives_each_kill_and_a_saved_game_keeps_it():
    game = after_losing(battle(KILLS | {"per_worth": 100}), "Tank", "Cook")
    assert list(game.referee.earned()) == [
        "Blue has destroyed units worth 170 points, for 1 point at the end"
    ]
    log = go_to(game, Over).log
    assert [entry.text for entry in log[-4:]] == [
        "Blue has destroyed units worth 170 points, for 1 point.",
        "Tank is worth 170 points.",
        "Cook has no value.",
        "Blue wins: the last round is over, and the points are 1 to 0.",
    ]
    assert Playtest(read_game(write_game(game.record))).log == log


def test_an_objective_that_scores_only_by_a_rule_is_not_held_for_0_points():
    rule = {"side": "Blue", "goal": "hold", "each": True, "when": "each turn"}
    game = after_losing(battle(rule, objectives=[{"letter": "A", "at": [3, 12], "points": 0}]))
    log = go_to(game, Over).log_text
    assert "Blue holds objective A." in log and "for 0 points" not in log


def test_a_zone_goes_to_the_greater_strength_each_turn():
    rules = [
        {"side": side, "goal": "control", "zone": "Middle", "when": "each turn"} for side in ("Blue", "Red")
    ]
    scenario = battle(*rules)
    assert mission_in_words(scenario)[SCORING] == [
        "Each turn, each side scores 1 point if it controls Middle"
    ]
    assert (score(scenario), score(scenario.with_unit("Rifles", None))) == ((2, 0), (0, 2))
    assert score(scenario.with_unit("Rifles", scenario.unit("Rifles").replace(strength=2))) == (0, 0)
    assert "Blue controls Middle, with a strength of 3 to 2." in go_to(after_losing(scenario), Over).log_text


def test_a_zone_can_win_the_game_on_its_turn():
    scenario = battle(victory=[{"side": "Blue", "goal": "control", "zone": "Middle", "turn": 1}])
    result = go_to(after_losing(scenario), Over).referee.result
    assert result == "Blue wins. (Blue wins if it controls Middle at the end of turn 1.)"


def test_a_saved_position_banks_the_kills_and_keeps_a_zone_that_scores():
    home = {"name": "Home", "side": "Red", "edge": "east", "depth": 14}
    rules = KILLS | {"per_worth": 100}, {"side": "Red", "goal": "control", "zone": "Home", "points": 5}
    position = resumed(after_losing(battle(*rules, zones=[home]), "Tank").referee)
    assert position.sides[0].points == 1 and "Blue also has 70 points to count" in position.game_master
    assert [zone.kind for zone in position.zones] == ["scoring"]
    assert score(position, "Mob", "Scouts") == (2, 5)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"per_worth": 1, "goal": "hold"}, "needs a goal that counts units"),
        ({"per_worth": 1, "each": True}, "does not go with 'each'"),
        ({"per_worth": 1, "turn": 2}, "does not go with 'turn'"),
        ({"goal": "control"}, "needs a 'zone'"),
        ({"goal": "control", "zone": "Middle", "count": 2}, "'count' does not go"),
    ],
)
def test_rules_that_mean_nothing_are_refused(keys, message):
    with pytest.raises(ValueError, match=message):
        battle(KILLS | keys)


def test_problems_name_a_unit_with_no_value_and_a_zone_that_is_gone():
    scenario = battle(KILLS | {"per_worth": 1}, {"side": "Red", "goal": "control", "zone": "Hill"})
    assert [each.text for each in problems(scenario)] == [
        "A scoring rule of Red names Hill, which is not a zone of the scenario",
        "A scoring rule of Blue counts units by their value, and Cook has none",
    ]


def test_a_ready_made_mission_scales_its_kills_to_the_armies():
    def kills(scenario):
        ground = game_of(scenario).ground
        mission = next(each for each in missions_for(ground) if each.title == "Pitched battle")
        fitted = started_from(scenario, ground, mission, 0, Edge.WEST)
        assert not [each.text for each in problems(fitted)]
        return fitted.scoring[1].per_worth, fitted.scoring[1].each

    valued = battle().with_unit("Cook", None)
    assert (kills(valued), kills(battle())) == ((32, False), (None, True))
    no_armies = valued.with_side(0, units=(), limit=1500).with_side(1, units=(), limit=1500)
    assert kills(no_armies) == (150, False)


@pytest.mark.parametrize("title", ["Pitched battle", "Seize ground"])
@pytest.mark.parametrize(("points", "limit"), [(1100, None), (None, None), (100, 2000)])
def test_a_ready_made_mission_tells_nothing_of_hidden_units(title, points, limit):
    def public(scenario):
        ground = game_of(scenario).ground
        mission = next(each for each in missions_for(ground) if each.title == title)
        fitted = started_from(scenario, ground, mission, 0, Edge.WEST)
        return fitted.scoring, fitted.turns

    plain = secret = battle().with_unit("Cook", None)
    for name in "XYZ":
        lurker = plain.unit("Guns").undeployed().replace(name=name, hidden=True, points=points, speed=(1, 2))
        secret = secret.plus_unit(0, lurker)
    assert public(secret.with_side(0, limit=limit)) == public(plain)


def test_goals_in_zones_come_back_from_megamek(tmp_path):
    armies = {
        side: [unit(place, design="Locust LCT-1V", name=side * 2)]
        for side, place in (("A", "0202"), ("B", "0707"))
    }
    scenario = staged(
        hex_scenario(None, (8, 9), **armies),
        turns=4,
        zones=[{"name": "Ridge", "kind": "scoring", "hexes": "0404 0405"}],
        victory=[{"side": "A", "goal": "control", "zone": "Ridge"}],
        scoring=[{"side": "B", "goal": "occupy", "zone": "Ridge", "per_worth": 100}],
    )
    for file, content in export_mms(scenario, Companions(tmp_path / "game.mms")).files.items():
        file.write_bytes(content())
    again = load(tmp_path / "game.mms")
    assert (again.zones, again.victory, again.scoring) == (scenario.zones, scenario.victory, scenario.scoring)
