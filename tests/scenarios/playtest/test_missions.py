"""Missions, played: joined conditions, the goals at objectives, scoring, results and events."""

import pytest
from games import go_to, staged

from defilade.scenarios import ScenarioError
from defilade.scenarios.api import problems
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Move
from defilade.scenarios.games.battletech.playtest.referee import BattleTechReferee
from defilade.scenarios.model.sentences import sentence
from defilade.scenarios.playtest.playtest import Playtest, Record
from defilade.scenarios.playtest.prompts import Acting, Choosing, Continue, Leave, Over, Pass, PickUp, Stay
from defilade.scenarios.playtest.referee import Phase
from defilade.scenarios.playtest.resume import resumed
from support import at, hex_scenario, unit

HOME = {"name": "Home", "kind": "exit", "side": "Blue", "edge": "north", "depth": 1}
REAR = {"name": "Rear", "kind": "exit", "side": "Red", "edge": "south", "depth": 1}
DESTROY = object()


def mission(blue=(), red=(), **keys):
    """A is at 0303 and B at 0305, in the open. C is on a hut, at 0603."""
    scenario = hex_scenario(
        {"0603": "light building height 1 cf 1"},
        (8, 9),
        Blue=[
            unit("0302", "S", name="Ann", walk=8),
            unit("0602", "S", name="Bob", design="Awesome AWS-9Q"),
            *blue,
        ],
        Red=[unit("0809", name="Rex"), unit("0108", name="Roy"), *red],
    )
    places = {"A": "0303", "B": "0305", "C": "0603"}
    objectives = [{"letter": letter, "at": place, "points": 0} for letter, place in places.items()]
    return staged(scenario, **{"turns": 6, "zones": [HOME, REAR], "objectives": objectives, **keys})


def start(scenario):
    return Playtest(Record(BattleTechReferee, scenario, 1))


def play(game, leave=(), carriers=("Ann",), shoots=None, **orders):
    """One round. Each order is the hex that a unit walks to, or DESTROY."""
    referee = game.referee
    for name in (name for name, order in orders.items() if order is DESTROY):
        referee._remove(name)
    while game.referee is referee and not referee.result:
        prompt, action = game.prompt, Pass()
        if isinstance(prompt, Choosing):
            wanted = [PickUp(name) for name in carriers]
            wanted += [Leave("Home"), Leave("Rear")] if prompt.text.split()[0] in leave else []
            action = next(
                each for each in (*wanted, Stay(), *reversed(prompt.labels)) if each in prompt.labels
            )
        elif isinstance(prompt, Acting) and referee.phase is Phase.MOVEMENT:
            for name in (name for name in prompt.units if name in orders):
                moves = (each for each in prompt.options_of(name) if isinstance(each, Move))
                action = next(each for each in moves if each.to == at(orders[name]))
        elif shoots and "Bob" in prompt.units:
            shots = (each for each in prompt.options_of("Bob") if isinstance(each, Declare))
            action = next(each for each in shots if each.building == at(shoots))
        game.do(action)
    return referee.result


def blue(goal, **keys):
    return {"side": "Blue", "goal": goal, **keys}


def red(goal, **keys):
    return {"side": "Red", "goal": goal, **keys}


def test_a_scan_is_remembered_after_the_scanner_has_gone():
    game = start(mission(victory=[blue("scan", objectives=["A", "B"])]))
    assert play(game, Ann="0303") == ""
    assert list(game.referee.deeds()) == ["Blue has scanned A"]
    assert play(game, Ann="0305") == "Blue wins. (Blue wins if it scans A and B by turn 6.)"


def test_all_of_these_remembers_a_goal_whose_turn_is_past():
    parts = [{"goal": "hold", "objectives": "A", "turn": 1}, {"goal": "exit", "zone": "Home", "count": 1}]
    held, missed = (start(mission(victory=[blue("all", of=parts)])) for _ in range(2))
    assert play(held, Ann="0303") == play(missed) == ""
    assert play(held, Ann="0301", leave=["Ann"]).startswith("Blue wins")
    assert play(missed, Ann="0303") == play(missed, Ann="0301", leave=["Ann"]) == ""


def test_what_is_done_after_its_turn_does_not_count():
    parts = [{"goal": "destroy", "units": "Rex", "turn": 1}, {"goal": "scan", "objectives": "B"}]
    game = start(mission(victory=[blue("any", of=parts)]))
    assert play(game) == play(game, Rex=DESTROY) == ""
    assert play(game, Ann="0305").startswith("Blue wins")


def test_any_two_of_these():
    parts = [{"goal": "scan", "objectives": letter} for letter in "AB"] + [
        {"goal": "destroy", "count": "half"}
    ]
    game = start(mission(victory=[blue("any", count=2, of=parts)]))
    assert play(game, Ann="0303") == ""
    assert play(game, Rex=DESTROY).startswith("Blue wins")


def test_a_building_that_is_shot_down_is_destroyed_and_not_protected():
    scenario = mission(turns=1, victory=[blue("destroy", objectives="C"), red("protect")])
    assert (
        play(start(scenario), shoots="0603")
        == "Blue wins. (Blue wins if it destroys the building at C by turn 1.)"
    )
    assert play(start(scenario)).startswith("Red wins. (Red wins if it keeps all of the marked buildings")


def test_a_side_that_is_wiped_out_has_protected_nothing():
    game = start(mission(victory=[red("protect")]))
    assert play(game, Rex=DESTROY, Roy=DESTROY) == "Blue wins: no enemy is left."


def test_what_is_carried_moves_with_its_carrier_and_leaves_with_it():
    game = start(mission(victory=[blue("carry", objectives="A", zone="Home")]))
    assert play(game, Ann="0303") == play(game, Ann="0402") == ""
    assert game.referee.position.objectives[0].at == at("0402")
    assert play(game, Ann="0401", leave=["Ann"]).startswith("Blue wins")
    assert [each.letter for each in game.referee.position.objectives] == ["B", "C"]


def test_what_is_left_lying_is_not_carried_out():
    game = start(mission(victory=[blue("carry", objectives="A", zone="Home")]))
    assert play(game, Ann="0303", carriers=()) == play(game, Ann="0301", leave=["Ann"]) == ""


def test_a_carrier_that_falls_drops_its_load_for_another():
    game = start(mission(victory=[blue("carry", objectives="A", zone="Home")]))
    play(game, Ann="0303")
    play(game, Ann="0502")
    play(game, Ann=DESTROY, Bob="0502", carriers=["Bob"])
    assert game.referee.carriers == {"A": "Bob"}


def test_a_unit_that_starts_on_its_load_can_take_it_at_once():
    objectives = [{"letter": "A", "at": "0302"}]
    game = start(mission(objectives=objectives, victory=[blue("carry", zone="Home")]))
    assert list(game.prompt.options()) == [PickUp("Ann"), Continue()]


SCORING = [
    blue("hold", points=2, each=True, when="each turn"),
    blue("destroy", points=3, each=True),
    red("survive", count=1, points=4),
]
RESULTS = [{"name": "Narrow", "lead": 2}, {"name": "Decisive", "lead": 3}]


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (
            {"Ann": "0303"},
            {"Rex": DESTROY},
            "Blue wins (Decisive): the last round is over, and the points are 7 to 4.",
        ),
        ({}, {"Ann": "0303"}, "Red wins (Narrow): the last round is over, and the points are 4 to 2."),
        (
            {},
            {"Rex": DESTROY},
            "A draw: the last round is over, and the points are 4 to 3, which is too small a lead.",
        ),
        ({"Ann": "0303"}, {}, "A draw: the last round is over."),
    ],
)
def test_points_each_turn_and_at_the_end_give_a_graded_result(first, second, result):
    game = start(mission(turns=2, scoring=SCORING, results=RESULTS))
    assert (play(game, **first), play(game, **second)) == ("", result)


def test_reinforcements_come_in_the_turn_after_their_event():
    relief = unit("0509", name="Relief", arrives="event")
    game = start(mission(red=[relief], events=[blue("scan", objectives="A", arrive="Relief")]))
    play(game)
    play(game, Ann="0303")
    assert "Relief arrives in 0509." in [entry.text for entry in game.referee.log]
    assert game.referee.round == 3


def test_a_reserve_that_nothing_called_does_not_keep_its_side_in_the_game():
    relief = unit("0509", name="Relief", arrives="event")
    game = start(mission(red=[relief], events=[blue("scan", objectives="A", arrive="Relief")]))
    assert play(game, Rex=DESTROY, Roy=DESTROY) == "Blue wins: no enemy is left."


def test_a_side_that_must_withdraw_holds_nothing_and_loses_its_stragglers():
    late = unit("0509", name="Late", arrives=2)
    objectives = [{"letter": "A", "at": "0108"}]
    events = [blue("survive", turn=1, withdraw="Red", within=2)]
    game = start(
        mission(
            red=[late], objectives=objectives, events=events, scoring=[blue("destroy", each=True, points=5)]
        )
    )
    assert play(game) == play(game, leave=["Rex"]) == ""
    assert play(game) == "Blue wins: a side has withdrawn, and the points are 5 to 1."
    assert game.referee.fates == {"Rex": "Rear", "Roy": ""}


def test_the_side_that_is_left_finishes_its_errand():
    game = start(mission(scoring=[blue("scan", objectives="A")]))
    assert play(game, Roy=DESTROY, leave=["Rex"]) == ""
    assert play(game, Ann="0303") == "Blue wins: a side has withdrawn, and the points are 1 to 0."


def test_the_game_ends_when_nothing_is_left_to_carry():
    crates = [
        blue("carry", objectives="A", zone="Home"),
        {"side": "Red", "goal": "carry", "objectives": "A", "zone": "Rear"},
    ]
    game = start(mission(scoring=crates, turns=None))
    assert play(game, Ann="0303", Bob=DESTROY) == ""
    assert (
        play(game, Ann="0301", leave=["Ann"]) == "Blue wins: a side has withdrawn, and the points are 1 to 0."
    )


@pytest.mark.parametrize(
    ("keys", "gone"),
    [
        ({}, []),
        ({"scoring": [{"side": "Red", "goal": "exit", "zone": "Rear", "units": "Rex"}]}, ["Rex"]),
        ({"events": [blue("survive", turn=1, withdraw="Red")]}, ["Rex"]),
    ],
)
def test_the_first_choice_is_to_leave_only_for_a_unit_that_has_cause(keys, gone):
    assert go_to(start(mission(**keys | {"turns": 1})), Over).referee.fates == {}
    assert list(go_to(start(mission(**keys | {"turns": 2})), Over).referee.fates) == gone


def test_a_side_that_leads_cannot_end_the_scoring_by_leaving():
    game = start(
        mission(turns=3, scoring=[blue("survive", when="each turn"), red("survive", count=1, points=2)])
    )
    assert play(game, Roy=DESTROY, leave=["Rex"]) == play(game) == ""
    assert play(game).startswith("Blue wins")


def under_way():
    parts = [{"goal": "scan", "objectives": ["A", "B"]}, {"goal": "hold", "objectives": "A", "turn": 1}]
    scenario = mission(
        victory=[blue("all", of=parts)],
        scoring=[blue("destroy", each=True, points=3), blue("carry", objectives="A", zone="Home")],
        events=[blue("destroy", count=1, withdraw="Red")],
    )
    game = start(scenario)
    play(game, Ann="0303", Rex=DESTROY)
    play(game, Ann="0403")
    return game


def test_a_saved_game_keeps_what_has_been_done():
    game = under_way()
    again = Playtest(read_game(write_game(game.record)))
    assert (again.referee.situation, again.referee.position) == (
        game.referee.situation,
        game.referee.position,
    )
    assert again.referee.last_round_of(1) == 5
    assert play(again, Ann="0305").startswith("Blue wins")


@pytest.mark.parametrize(
    ("old", "new", "what"), [('"A": "Ann"', '"A": "Zed"', "a unit"), ('"0": 1', '"9": 1', "an event")]
)
def test_a_saved_mission_must_fit_its_set_up(old, new, what):
    with pytest.raises(ScenarioError, match=f"'mission' names {what} that the set-up lacks"):
        read_game(write_game(under_way().record).replace(old, new))


def test_a_saved_position_keeps_what_is_left_to_do():
    scenario = resumed(under_way().referee)
    assert [sentence(scenario, each) for each in scenario.all_conditions()] == [
        "Blue wins if it scans objective B by turn 4",
        "At the end, Blue scores 3 points for each enemy unit that it destroys",
        "At the end, Blue scores 1 point if it carries objective A off by Home",
        "When Red still has 1 of its units at the end of turn 1, Red must withdraw within 2 turns",
    ]
    assert ([side.points for side in scenario.sides], scenario.objectives[0].at) == ([3, 0], at("0403"))
    assert [each for each in problems(scenario) if each.is_error] == []
    assert not isinstance(start(scenario).prompt, Over)
