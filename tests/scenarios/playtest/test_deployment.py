"""Deployment in a playtest of Warpath."""

import re

import pytest
from games import RIFLES, go_to, play, staged

from defilade.scenarios import ScenarioError
from defilade.scenarios.api import problems, start_playtest
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.warpath.playtest.deploying import Deploy, DeployAll, Deploying, Wait
from defilade.scenarios.games.warpath.playtest.prompts import Assigning, GoFirst
from defilade.scenarios.maps.table.bases import Place
from defilade.scenarios.playtest.playtest import Playtest
from defilade.scenarios.playtest.prompts import Continue, Pass, PickUp, Throw
from defilade.scenarios.playtest.referee import Phase
from defilade.scenarios.playtest.resume import resumed
from support import box, squad, table_scenario

NORTH = {"name": "North", "side": "Blue", "edge": "north", "depth": 6}
SOUTH = {"name": "South", "side": "Red", "edge": "south", "depth": 6}


def waiting(name, bases=2, **keys):
    return {"name": name, "bases": bases, "weapons": [RIFLES], **keys}


def armies(blue=(), red=(), **keys):
    blue = [waiting("Bikes", type="bike"), waiting("Rifles"), waiting("Scouts", hidden=True), *blue]
    scenario = table_scenario(box("marsh", 0, 0, 6, 6), size=(30, 24), Blue=blue, Red=[waiting("Mob"), *red])
    return staged(scenario, **{"turns": 3, "zones": [NORTH, SOUTH], **keys})


def begun(scenario, first="Blue"):
    game = start_playtest(scenario, 1, typed_rolls=True)
    game.do(Continue())
    for face in (4, 4, 2, 7):
        game.do(Throw((face,)))
    game.typed_rolls = False
    assert game.prompt.text == "Red: choose who deploys first."
    game.do(GoFirst(first))
    return game


def deploy(name, *places):
    return Deploy(name, tuple(Place(*each) for each in places))


def pair(name, x, y):
    return deploy(name, (x, y), (x + 1.2, y))


def finish(game):
    game.do(game.prompt.all_of(game.prompt.waiting))
    return game


def test_the_sides_alternate_and_the_larger_finishes():
    game = begun(armies(), first="Red")
    assert game.prompt.refusal(pair("Rifles", 10, 3)) == "It is the turn of Red."
    for action in (pair("Mob", 10, 21), pair("Rifles", 10, 3), pair("Scouts", 14, 3), pair("Bikes", 18, 3)):
        assert game.referee.phase is Phase.DEPLOYMENT
        game.do(action)
    assert isinstance(game.prompt, Assigning) and game.referee.position.unit("Scouts").hidden
    assert 'Scouts deploys, hidden, at 14.6", 3".' in game.log_text


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (pair("Rifles", 10, 5.6), "Rifles is not wholly within North."),
        (pair("Rifles", 10, 21), "Rifles is not wholly within North."),
        (pair("Bikes", 2, 3), "Bikes stands in the marsh, which is closed to bikes."),
        (deploy("Rifles", (10, 3), (13, 3)), "Rifles is out of coherency"),
        (deploy("Rifles", (10, 3), (10.5, 3)), "Rifles has bases that overlap."),
        (pair("Rifles", 19.5, 3), "Rifles overlaps Guard."),
        (pair("Rifles", 26, 5), 'Rifles is within 1" of Spy.'),
        (deploy("Rifles", (10, 3)), "Rifles has 2 bases, and each needs a place."),
        (pair("Guard", 10, 3), "Guard is on the table already."),
        (Wait("Rifles"), "Rifles has room, and must deploy."),
        (Pass(), "Each unit that has room must deploy."),
        (DeployAll((pair("Rifles", 10, 3), pair("Bikes", 10, 3))), "Bikes overlaps Rifles."),
        (DeployAll((pair("Rifles", 10, 3), pair("Rifles", 14, 3))), "Rifles is not waiting to be deployed."),
        (DeployAll((pair("Nobody", 10, 3),)), "Nobody is not waiting to be deployed."),
    ],
)
def test_what_is_refused_and_why(action, why):
    game = begun(armies([squad("Guard", (20, 3))], [squad("Spy", (26, 6.8))]))
    assert game.prompt.refusal(action).startswith(why)
    assert not game.prompt.refusal(pair("Rifles", 10, 5.5))


def test_the_rest_deploy_legally_in_one_step_of_undo():
    game = finish(begun(armies()))
    assert isinstance(game.prompt, Assigning) and problems(game.referee.position) == []
    game.undo()
    assert game.prompt.waiting == ("Bikes", "Mob", "Rifles", "Scouts")


def deployed(game):
    return re.findall(r"(\w+) deploys[ ,](?!first)", game.log_text)


@pytest.mark.parametrize(
    ("first", "order"),
    [("Blue", "Bikes Mob Rifles Horde Scouts"), ("Red", "Mob Bikes Horde Rifles Scouts")],
)
def test_sides_that_are_deployed_for_their_players_still_alternate(first, order):
    assert deployed(finish(begun(armies(red=[waiting("Horde")]), first))) == order.split()


def test_a_game_and_a_position_are_saved_in_the_middle():
    game = begun(armies())
    game.do(pair("Rifles", 10, 3))
    game.do(game.prompt.all_of(["Mob", "Bikes"]))
    again = Playtest(read_game(write_game(game.record)))
    assert (again.warning, again.prompt.waiting, again.referee.position) == (
        "",
        ("Scouts",),
        game.referee.position,
    )
    prompt = start_playtest(staged(resumed(game.referee)), 2).prompt
    assert prompt.waiting == ("Scouts",) and prompt.position.unit("Rifles").place == (10, 3)


def test_a_late_unit_is_deployed_in_its_round():
    game = finish(begun(armies(red=[waiting("Relief", arrives=2)])))
    assert (go_to(game, Deploying).referee.round, game.prompt.units) == (2, ("Relief",))
    game = Playtest(read_game(write_game(game.record)))
    game.do(pair("Relief", 3, 21))
    assert "Relief" in [unit.name for unit in game.referee.in_play()]


def test_a_unit_with_no_room_waits_for_the_next_round():
    zones = [NORTH, {"name": "Nook", "side": "Red", "outlines": [[[0, 22], [1.5, 22], [1.5, 24], [0, 24]]]}]
    game = finish(begun(armies(zones=zones)))
    assert list(game.prompt.options()) == [Wait("Mob")]
    game.do(Wait("Mob"))
    assert isinstance(game.prompt, Assigning)
    assert (go_to(game, Deploying).referee.round, game.prompt.units) == (2, ("Mob",))


def test_a_side_with_no_zone_cannot_start():
    with pytest.raises(ScenarioError, match="Red has no deployment zone on the table in which to deploy Mob"):
        start_playtest(armies(zones=[NORTH]), 1)


def test_an_objective_can_be_picked_up_once_the_units_are_down():
    zones = [NORTH, SOUTH, {"name": "Out", "kind": "exit", "edge": "south"}]
    goals = {
        "objectives": [{"letter": "A", "at": [15, 3]}],
        "victory": [{"side": "Blue", "goal": "carry", "zone": "Out"}],
    }
    assert PickUp("Bikes") in finish(begun(armies(zones=zones, **goals))).prompt.labels


def test_a_whole_game_is_played_from_lists():
    game = start_playtest(armies(red=[waiting("Relief", arrives=2)]), 3)
    play(game, 3)
    assert game.log_text.count(" deploys") == 4 and "Relief arrives at" in game.log_text
    assert Playtest(read_game(write_game(game.record))).log == game.log
