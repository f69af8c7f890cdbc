"""A game goes to its file and back, and a saved position keeps damage and points."""

import json
import random
import re
from pathlib import Path

import pytest
from games import go_to, hex_game, play, staged, table_game

from defilade.scenarios import ScenarioError, load, save, shot
from defilade.scenarios.api import start_playtest
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.formats import saved_game
from defilade.scenarios.formats.saved_game import load_game, save_game
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Declaring, Move, Moving
from defilade.scenarios.games.battletech.rules.record_sheet import RecordSheet
from defilade.scenarios.games.warpath.playtest.prompts import Gun, Shoot, Shooting
from defilade.scenarios.playtest.playtest import Playtest
from defilade.scenarios.playtest.prompts import Action, Continue, Over, Pass, Rolling, Throw
from defilade.scenarios.playtest.resume import resumed
from defilade.scenarios.registry import all_games
from players import legal_action
from support import at, hex_scenario, rank, squad, table_scenario, unit

SAMPLES = Path(__file__).with_name("format-1")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.playtest"


def seen(game):
    """All that the players can see of a game."""
    referee = game.referee
    extras = getattr(referee, "sheets", None), getattr(referee, "landings", None)
    return game.log_text, game.prompt, referee.position, referee.points, referee.phase, extras


@pytest.mark.parametrize("make", [hex_game, table_game])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_that_is_saved_and_resumed_all_along_is_the_same_game(make, seed, path):
    unbroken, broken = (start_playtest(make(seed), seed, typed_rolls=seed == 2) for _ in range(2))
    dice, steps = random.Random(seed), 0
    while not isinstance(unbroken.prompt, Over):
        action = legal_action(unbroken.prompt, dice)
        unbroken.do(action)
        broken.do(action)
        steps += 1
        if steps % 19 == 0 or isinstance(broken.prompt, Over):
            save_game(broken.record, path)
            broken = load_game(path)
            assert (seen(broken), broken.record, broken.warning) == (seen(unbroken), unbroken.record, "")
    for _ in range(steps):
        unbroken.undo()
        broken.undo()
        assert seen(broken) == seen(unbroken)
    assert not broken.can_undo


@pytest.mark.parametrize("make", [hex_game, table_game])
def test_a_fork_leaves_the_original_alone(make):
    game, dice = start_playtest(make(1), 5), random.Random(1)
    for _ in range(15):
        game.do(legal_action(game.prompt, dice))
    before, fork = seen(game), Playtest(game.record)
    assert seen(fork) == before
    actions = play(fork, 2)
    assert seen(game) == before
    for action in actions:
        game.do(action)
    assert seen(game) == seen(fork)


def leaves(kind):
    return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}


def referees():
    return [game.referee for game in all_games() if game.referee]


def test_every_action_can_be_saved():
    named = {kind for referee in referees() for kind in referee.ACTIONS.values()}
    kinds = leaves(Action)
    assert named == {kind for kind in kinds if kind.__module__.startswith("defilade")}


def test_actions_keep_their_saved_names():
    shared = "continue pass leave stay reveal pick_up throw"
    own = (
        "deploy move declare switch carry_over",
        "deploy deploy_all wait give go_first march charge shoot fight remove",
    )
    own += ("fire deploy move",) * 2
    assert [" ".join(referee.ACTIONS) for referee in referees()] == [f"{shared} {names}" for names in own]


@pytest.mark.parametrize("name", ["hex", "table"])
def test_games_in_the_first_format_resume(name):
    game = load_game(SAMPLES / f"{name}.playtest")
    data = json.loads((SAMPLES / f"{name}.playtest").read_bytes())
    first, second = game.rounds
    assert [entry.text for entry in first.log] == [entry["text"] for entry in data["rounds"][0]["log"]]
    assert second.actions and list(game.referee.points) == data["rounds"][1]["start"]["points"]


@pytest.mark.parametrize("stage", ["movement", "declaring", "rolling", "damage", "end"])
def test_a_game_that_was_played_by_other_rules_opens_as_it_stood(stage, path):
    """`as-saved.json` holds what the release that saved each game showed of it."""
    sample = SAMPLES / "other-rules" / f"{stage}.playtest"
    game, expected = load_game(sample), json.loads(sample.with_name("as-saved.json").read_bytes())[stage]
    log = [entry["text"] for each in json.loads(sample.read_bytes())["rounds"] for entry in each["log"]]
    assert ([entry.text for entry in game.log], game.prompt.text, game.warning) == (
        log,
        expected["asked"],
        "",
    )
    assert game.rounds[-1].actions[0].stage == stage
    units = {}
    for each in game.referee.position.units():
        data, sheet = each.model_dump(mode="json"), game.referee.sheets[each.name]
        place = [data[key] for key in ("at", "facing", "kind", "moved", "hexes_moved", "hidden")]
        units[each.name] = [*place, len(each.weapons), sheet.taken, *(sum(n.values()) for n in sheet.left)]
    assert units == expected["units"]

    opened = seen(game)
    save_game(game.record, path)
    game = load_game(path)
    assert seen(game) == opened
    game.undo()
    game.redo()
    assert seen(game) == opened
    play(game, 1)
    assert [entry.text for entry in game.log][: len(log)] == log


def duel(**keys):
    gun = unit("0402", "S", name="Gun", design="Hunchback HBK-4G", gunnery=0)
    target = unit("0405", name="Target", design="Thunderbolt TDR-5S")
    hill = {"letter": "A", "at": "0405", "points": 3}
    return staged(hex_scenario(None, (8, 8), Blue=[gun], Red=[target]), turns=4, objectives=[hill], **keys)


def shoot_until(game, round):
    """All stand, and only Gun fires."""
    while game.referee.round < round:
        if isinstance(game.prompt, Declaring) and "Gun" in game.prompt.units:
            game.do(Declare("Gun", "Target", (0, 1, 2, 3)))
        else:
            game.do(next(game.prompt.options()))
    return game


def test_a_saved_position_keeps_the_score_and_the_damage(tmp_path):
    game = shoot_until(start_playtest(duel(), 1), 4)
    save(resumed(game.referee), tmp_path / "position.yaml")
    again = start_playtest(load(tmp_path / "position.yaml"), 1)
    sheet = again.referee.sheets["Target"]
    assert again.referee.points == (0, 9)
    assert (sheet.left.structure["CT"], sheet.whole.structure["CT"], sheet.lost) == (4, 21, ["LT", "LA"])
    assert (sheet.left.armour["CT"], sheet.whole.armour["CT"]) == (0, 30)
    assert again.referee.sheets == game.referee.sheets
    assert go_to(again, Over).prompt.text == "Red wins: the last round is over, and the points are 12 to 0."


@pytest.mark.parametrize("seed", range(6))
def test_a_saved_position_has_every_record_sheet_as_it_was(seed, tmp_path):
    game = start_playtest(hex_game(seed), seed)
    play(game, seed)
    save(resumed(game.referee), tmp_path / "end.yaml")
    units = list(load(tmp_path / "end.yaml").units())
    assert [RecordSheet.of(each) for each in units] == [game.referee.sheets[each.name] for each in units]
    assert any(sheet.taken for sheet in game.referee.sheets.values())


@pytest.mark.parametrize(("location", "armour"), [(7, 10), (12, None)])
def test_a_position_saved_between_two_rolls_keeps_the_hits_so_far(location, armour):
    game = go_to(start_playtest(duel(), 1), Declaring)
    while "Gun" not in game.prompt.units:
        game.do(Pass())
    game.do(Declare("Gun", "Target", (0, 1, 2, 3)))
    while isinstance(game.prompt, Declaring):
        game.do(Pass())
    game.typed_rolls = True
    game.do(Continue())
    while "AC/20" not in game.prompt.text:
        game.do(Throw((2,)) if "needs" in game.prompt.text else Throw((4,)))
    game.do(Throw((12,)))
    game.do(Throw((location,)))  # 20 points on the centre torso's 30, or on the head
    assert isinstance(game.prompt, Rolling)
    target = resumed(game.referee).find("Target")
    assert (target and target.armour.CT) == armour


def test_a_saved_position_on_a_table_keeps_spent_resilience_and_points(tmp_path):
    me = squad("Me", (5, 10), token="overwatch", weapons=[{"name": "Gun", "range": 30}])
    scenario = table_scenario(Blue=[me], Red=[squad("Foe", *rank(15, 10, 2), keywords=["resilience 3"])])
    scenario = staged(scenario, objectives=[{"letter": "A", "at": [5, 10], "points": 2}]).with_side(
        1, points=5
    )
    game = go_to(start_playtest(scenario, 1), Shooting)
    game.typed_rolls = True
    for action in (Shoot("Me", (Gun(0, "Foe"),)), Throw((7,)), Throw((7,))):
        game.do(action)
    save(resumed(game.referee), tmp_path / "position.yaml")
    again = start_playtest(load(tmp_path / "position.yaml"), 1)
    assert (again.referee.points, again.referee.position.unit("Foe").keywords) == ((2, 5), ("resilience 2",))


def test_typed_structure_costs_weapons_and_speed():
    hurt = unit("0402", "S", name="Me", design="Hunchback HBK-4G", structure={"rt": "0", "LL": 0, "ct": 5})
    assert [weapon.name for weapon in hurt.weapons] == ["Medium Laser", "Small Laser"]
    assert (hurt.mp(MoveMode.WALK), hurt.mp(MoveMode.RUN)) == (1, 0)
    sheet = RecordSheet.of(hurt)
    assert (sheet.lost, sheet.left.armour["RA"], sheet.left.structure["CT"]) == (["RT", "RA", "LL"], 0, 5)
    assert (
        shot(hex_scenario(Blue=[hurt], Red=[unit("0405", name="Foe")]), "Me", "Foe", "Small Laser").to_hit
        == 8
    )
    with pytest.raises(ValueError, match="no structure left in 'HD' is destroyed"):
        unit("0402", structure={"HD": 0})


def rewritten(game, path, change):
    save_game(game.record, path)
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data, indent=1))
    return path


def walked(game):
    """Gun has walked two hexes, and both have then been through the movement phase."""
    while isinstance(go_to(game, Moving | Declaring).prompt, Moving):
        game.do(Move("Gun", MoveMode.WALK, at("0404")) if "Gun" in game.prompt.units else Pass())
    return game


def slowed(number):
    """As if a later release made the move dearer."""
    return lambda data: data["rounds"][number]["start"]["units"][0].update(walk=1)


def test_a_round_that_no_longer_replays_is_kept_up_to_there(path):
    game = walked(shoot_until(start_playtest(duel(), 1), 2))
    again = load_game(rewritten(game, path, slowed(1)))
    assert re.match(r"Round 2 is kept up to action \d of \d, .* 0404 is 2 hexes away", again.warning)
    assert (again.referee.points, again.referee.sheets) == ((0, 3), game.referee.sheets)
    assert isinstance(again.prompt, Moving) and "Gun" in again.prompt.units
    assert game.log_text.startswith(again.log_text) and "Round 2" in again.log_text


def test_earlier_rounds_stand_whatever_the_rules_say_until_they_are_undone(path):
    game = shoot_until(walked(start_playtest(duel(), 1)), 2)
    again = load_game(rewritten(game, path, slowed(0)))
    assert (seen(again), again.warning) == (seen(game), "")
    again.undo()
    assert again.warning.startswith("Round 1 is kept up to") and isinstance(again.prompt, Moving)
    again.redo()
    assert seen(again) == seen(game)


def test_a_round_that_plays_differently_says_so(path):
    game = walked(start_playtest(duel(), 1))
    woods = {"0403": "light woods"}
    again = load_game(rewritten(game, path, lambda data: data["setup"]["map"].update(hexes=woods)))
    assert re.match(r"Round 1 now plays differently.*2 MP.*3 MP", again.warning)


def last(data):
    return data["rounds"][-1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(playtest=3, more=1), "saved in format 3.*install a newer"),
        (lambda data: data.pop("playtest"), "this is not a saved game"),
        (lambda data: data.pop("seed"), "damaged: 'seed' is missing"),
        (lambda data: data.update(rounds=[]), "damaged: 'rounds' should have at least 1"),
        (lambda data: data.update(rounds=data["rounds"] * 3), "6 rounds, and the turn limit is 4"),
        (lambda data: data["setup"].update(turns="many"), r":\d+: turns: expected a whole number"),
        (lambda data: last(data)["start"].update(points=[1]), "one figure for each side"),
        (lambda data: last(data)["start"]["units"].pop(), "each unit of the set-up once"),
        (lambda data: last(data)["start"]["units"][0].update(walk=-1), "'walk' should be at least 0"),
        (
            lambda data: last(data)["start"].update(buildings=[{"at": "0101"}]),
            "0101, where the set-up has none",
        ),
        (lambda data: last(data)["start"].update(minefields=[{"side": "X", "hexes": ["0101"]}]), "side 'X'"),
        (lambda data: last(data)["log"][0].update(side=7), "no side number 7"),
        (lambda data: last(data)["actions"].append({"do": "mvoe"}), "did you mean 'move'"),
        (lambda data: last(data)["actions"].append({"do": "move"}), "'unit' is missing"),
        (lambda data: last(data)["actions"].append({"do": "move", "unit": "Gun", "too": "0101"}), "'too'"),
        (lambda data: last(data).update(actions=[{"do": "pass"}] * 20_001), "at most 20000"),
    ],
)
def test_a_damaged_game_is_refused_with_its_line_and_cause(change, message, path):
    rewritten(shoot_until(start_playtest(duel(), 1), 2), path, change)
    with pytest.raises(ScenarioError, match=message) as error:
        load_game(path)
    assert error.value.file == path and error.value.line


def test_a_game_that_is_cut_short_says_so(path):
    save_game(start_playtest(duel(), 1).record, path)
    path.write_text(path.read_text().rpartition('"log"')[0])
    with pytest.raises(ScenarioError, match="ends too soon"):
        load_game(path)


def test_a_game_that_could_not_be_opened_again_is_not_written(path, monkeypatch):
    monkeypatch.setattr(saved_game, "MAX_ROUNDS", 1)
    with pytest.raises(ScenarioError, match=r"too long.*Save Position"):
        save_game(shoot_until(start_playtest(duel(), 1), 2).record, path)
    assert not path.exists()


@pytest.mark.parametrize("name", ["null", "007", ' "Zoë"\n戦 🙂 \\'])
def test_any_name_survives_saving(name, path):
    scenario = duel().with_side(1, name=name)
    game = start_playtest(scenario.with_unit("Target", scenario.unit("Target").replace(name=name)), 1)
    play(game, 1)
    save_game(game.record, path)
    assert seen(load_game(path)) == seen(game)
