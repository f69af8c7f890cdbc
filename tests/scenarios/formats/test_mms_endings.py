"""An export ends as the playtest does: in the same round, with the same winner."""

import os
from pathlib import Path
from random import Random

import pytest
import yaml
from megamek_judge import DESTROYED, DRAW, FLED, ON_BOARD, WAITING, Judge, Piece, distance

from defilade.resources import FOLDER
from defilade.scenarios.api import start_playtest
from defilade.scenarios.files.disk import write_together
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.formats import load
from defilade.scenarios.formats.megamek import export_mms
from defilade.scenarios.games.battletech.playtest.prompts import Move
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.maps.hex.scenario import NOWHERE
from defilade.scenarios.model import victory
from players import legal_action

HERE = Path(__file__).parent / "endings"
EXAMPLES = [
    s for path in sorted(FOLDER.glob("examples/*.yaml")) if isinstance(s := load(path), BattleTechScenario)
]
POINTS = "a game that the points decide is a draw in MegaMek"
GAMES = int(os.environ.get("GAMES", "3"))  # at least, of each scenario
MOST_GAMES, MOST_ROUNDS = max(GAMES, 150), 40


def purposeful_action(prompt, dice, aims):
    """Left to chance, few units would reach an objective or an exit."""
    action = legal_action(prompt, dice)
    if isinstance(action, Move) and action.unit in aims:
        moves = [move for move in prompt.options_of(action.unit) if move.to] or [action]
        return min(
            dice.sample(moves, len(moves)), key=lambda move: aims[action.unit].distance(move.to or NOWHERE)
        )
    return action


def battered(scenario, side):
    """Left to chance, few games would see a side lose most of its units."""
    for unit in scenario.sides[side].units:
        vital = [place for place, location in unit.type.locations.items() if location.vital]
        bare = dict.fromkeys(unit.type.armour_keys, 0)
        frail = unit.replace(
            armour=unit.armour.replace(**bare), structure=unit.structure.replace(**dict.fromkeys(vital, 1))
        )
        scenario = scenario.with_unit(unit.name, frail)
    return scenario


def rounds_of(scenario, seed):
    """Plays at random. After each round: its number, each unit by its name, and the result if there is one."""
    played = battered(scenario, seed % 3 - 1) if seed % 3 else scenario
    game, dice, places = start_playtest(played, seed), Random(seed), {}
    goals = [o.at for o in scenario.objectives] + [
        at for zone in scenario.zones if zone.kind == "exit" for at in scenario.map.hexes_of(zone)[:1]
    ]
    zeal = dice.choice([0.3, 0.7, 1])
    aims = {unit.name: dice.choice(goals) for unit in scenario.units() if goals and dice.random() < zeal}
    while True:
        referee = game.referee
        while game.referee is referee and not referee.result:
            game.do(purposeful_action(game.prompt, dice, aims))
            places |= {unit.name: (unit.at.x + 1, unit.at.y + 1) for unit in referee.in_play()}
        states = {unit.name: ON_BOARD if unit.name in places else WAITING for unit in scenario.units()}
        for name, fate in referee.fates.items():
            states[name] = DESTROYED if fate == victory.DESTROYED else FLED
        pieces = {name: Piece(state, places.get(name)) for name, state in states.items()}
        yield referee.round, pieces, referee.result
        if referee.result or referee.round == MOST_ROUNDS:
            return


class Exported:
    def __init__(self, scenario):
        self.bundle = export_mms(scenario, Companions(path := Path("game.mms")))
        self.data = yaml.safe_load(self.bundle.files[path]())
        del self.data["defilade"]
        self.judge = Judge(self.data)
        self.ids = dict(zip((unit.name for unit in scenario.units()), self.judge.owners, strict=True))

    def result(self, round, pieces):
        return self.judge.result(round, {self.ids[name]: piece for name, piece in pieces.items()})

    def says(self, words):
        return any(words in phrase for phrase in (*self.bundle.approximated, *self.bundle.lost))


def kind_of(result):
    kinds = {
        "each meet": "both meet a condition",
        "it holds": "hold",
        "it destroys": "destroy",
        "it gets": "exit",
        "it still has": "survive",
        "no enemy is left": "last team",
        "no unit is left": "no one left",
        "the points are": "points",
        "withdrawn": "draw by withdrawal",
        "last round": "draw at the limit",
    }
    return next(kind for words, kind in kinds.items() if words in result) if result else ""


def compared(scenario, exported, seed):
    """Checks every round of a game. Gives its kind of ending, and what else it came across."""
    seen = set()
    for round, pieces, result in rounds_of(scenario, seed):
        expected = None
        if result.startswith("A draw"):
            expected = DRAW
        elif kind_of(result) == "points":
            assert exported.says(POINTS)
            expected = DRAW
        elif result:
            expected = next(team for side, team in exported.judge.teams.items() if result.startswith(side))
        assert exported.result(round, pieces) == expected, (seed, round, result, pieces)
        seen.update(sights(scenario, exported, pieces, result))
    return seen


def sights(scenario, exported, pieces, result):
    judge = exported.judge
    teams = {name: judge.teams[judge.owners[number]] for name, number in exported.ids.items()}
    if not result:
        if len({teams[name] for name, piece in pieces.items() if piece.state == ON_BOARD}) < 2:
            yield "waits for reinforcements"
        return
    yield kind_of(result)
    for name, piece in pieces.items():
        if piece.state == FLED:
            assert judge.may_flee(exported.ids[name], piece.at)
            yield f"{kind_of(result)}, and a unit has left"
    for objective in scenario.objectives if kind_of(result) == "hold" else ():
        centre = objective.at.x + 1, objective.at.y + 1
        there = [name for name, p in pieces.items() if p.at and distance(p.at, centre) <= objective.radius]
        if any(pieces[name].state == DESTROYED for name in there):
            yield "hold among wrecks"
        if len({teams[name] for name in there if pieces[name].state == ON_BOARD}) > 1:
            yield "hold by numbers"


REACHED = {
    "Dust town": {"hold", "destroy", "survive"},
    "First patrol": {"hold by numbers", "points"},
    "Night raid": {"points"},
    "River crossing": {"hold", "exit"},
    "Duel": {"last team"},
    "Late side": {"waits for reinforcements", "survive"},
    "Allies": {"hold", "survive, and a unit has left"},
    "Exits": {"exit", "destroy", "both meet a condition", "draw by withdrawal"},
    "Wrecks": {"hold among wrecks", "hold by numbers", "draw at the limit", "last team"},
}


@pytest.mark.parametrize(
    "scenario", [*EXAMPLES, *map(load, sorted(HERE.glob("*.yaml")))], ids=lambda s: s.name
)
def test_an_export_ends_as_its_playtest_does(scenario):
    """It plays on until it has seen the endings that the scenario is here for."""
    exported, seen, wanted = Exported(scenario), set(), REACHED[scenario.name]
    for seed in range(MOST_GAMES):
        if seed >= GAMES and wanted <= seen:
            break
        seen |= compared(scenario, exported, seed)
    assert wanted <= seen


def field(turns=4, radius=1, victory=(), zones=(), points=0, **sides):
    """`Blue=2` gives Blue the units Blue1 and Blue2. Green is Blue's ally."""
    return BattleTechScenario.model_validate(
        {
            "turns": turns,
            "map": {"size": [9, 9]},
            "sides": [
                {
                    "name": side,
                    "team": 1 if side in ("Blue", "Green") else None,
                    "units": [{"name": f"{side}{n + 1}", "design": "Atlas AS7-D"} for n in range(number)],
                }
                for side, number in sides.items()
            ],
            "zones": zones,
            "objectives": [{"letter": "A", "at": "0505", "radius": radius, "points": points}],
            "victory": victory,
        }
    )


HERE_ALIVE, WRECK, GONE = Piece(ON_BOARD, (5, 5)), Piece(DESTROYED, (5, 5)), Piece(FLED, (1, 1))
LATE = Piece(WAITING, None)
HOLD, SURVIVE = ({"side": "Blue", "goal": goal} for goal in ("hold", "survive"))
NORTH = {"name": "North", "kind": "exit", "edge": "north", "depth": 1}
KILL = {"side": "Red", "goal": "destroy", "units": ["Blue1"]}


@pytest.mark.parametrize(
    ("conditions", "round", "units", "winner"),
    [
        ([], 1, {"Red1": WRECK, "Red2": WRECK}, 1),
        ([], 1, {"Red1": WRECK, "Red2": LATE}, None),
        ([], 1, dict.fromkeys(["Blue1", "Blue2", "Green1", "Red1", "Red2"], WRECK), DRAW),
        ([], 1, {"Red1": WRECK, "Red2": GONE}, DRAW),
        ([HOLD], 4, {"Green1": HERE_ALIVE}, 1),
        ([HOLD], 3, {"Green1": HERE_ALIVE}, None),
        ([HOLD], 4, {"Blue1": WRECK}, DRAW),
        ([HOLD], 4, {"Blue1": HERE_ALIVE, "Red1": WRECK}, 1),
        ([HOLD], 4, {"Blue1": HERE_ALIVE, "Blue2": WRECK, "Red1": HERE_ALIVE}, DRAW),
        ([HOLD], 4, {"Blue1": HERE_ALIVE, "Green1": HERE_ALIVE, "Red1": HERE_ALIVE}, 1),
        ([SURVIVE], 4, {"Blue1": GONE}, 1),
        ([SURVIVE], 4, {"Blue1": WRECK}, DRAW),
        ([SURVIVE], 2, {"Red1": GONE, "Red2": GONE}, 1),
        ([SURVIVE | {"turn": 1}], 2, {"Red1": GONE, "Red2": GONE}, DRAW),
        ([HOLD, KILL], 4, {"Blue1": WRECK, "Blue2": HERE_ALIVE}, DRAW),
        ([HOLD, KILL], 3, {"Blue1": WRECK, "Blue2": HERE_ALIVE}, 2),
        ([KILL], 2, {"Blue1": WRECK, "Red1": WRECK, "Red2": WRECK}, 2),
        ([KILL | {"turn": 1}], 2, {"Blue1": WRECK}, None),
    ],
)
def test_a_position_that_random_play_seldom_reaches(conditions, round, units, winner):
    scenario = field(victory=conditions, zones=[NORTH], Blue=2, Green=1, Red=2)
    elsewhere = {unit.name: Piece(ON_BOARD, (9, 9)) for unit in scenario.units()}
    assert Exported(scenario).result(round, elsewhere | units) == winner


def test_a_side_with_no_exit_cannot_leave():
    factions = Exported(field(zones=[NORTH | {"side": "Blue"}], Blue=1, Red=1)).data["factions"]
    assert [each["fleefrom"] for each in factions] == [{"rectangle": [[1, 1], [9, 1]]}, {"empty": True}]


SOUTH = {"name": "South", "kind": "exit", "edge": "south", "depth": 1}
EXIT = {"side": "Blue", "goal": "exit", "zone": "North"}


@pytest.mark.parametrize(
    ("words", "when", "unless"),
    [
        (POINTS, {"points": 1}, {"points": 1, "turns": None}),
        (POINTS, {"points": 1, "turns": None, "zones": [NORTH]}, {"zones": [NORTH]}),
        (
            "leaves by another exit",
            {"victory": [EXIT], "zones": [NORTH, SOUTH]},
            {"victory": [EXIT], "zones": [NORTH, SOUTH | {"side": "Red"}]},
        ),
        (
            "nothing can meet: Blue wins if it gets",
            {"victory": [EXIT], "zones": [NORTH | {"side": "Red"}]},
            {"victory": [EXIT], "zones": [NORTH]},
        ),
        ("nothing can meet: Blue wins if it holds", {"victory": [HOLD], "turns": None}, {"victory": [HOLD]}),
        (
            "'Blue' cannot hold 'A' while an enemy team has 2 units there",
            {"victory": [HOLD], "Blue": 12, "Red": 12},
            {"victory": [HOLD], "Blue": 12, "Red": 12, "radius": 0},
        ),
        ("cannot hold", {"victory": [HOLD], "Blue": 9, "Red": 9}, {"victory": [HOLD], "Blue": 6, "Red": 6}),
    ],
)
def test_the_report_tells_of_a_difference_only_where_there_is_one(words, when, unless):
    told = [Exported(field(**{"Blue": 1, "Red": 1} | keys)).says(words) for keys in (when, unless)]
    assert told == [True, False]


def test_a_great_battle_still_makes_a_file_that_megamek_and_we_can_read(tmp_path):
    holds = [HOLD | {"side": side, "turn": turn} for side in ("Blue", "Red") for turn in range(1, 30)]
    scenario = field(turns=30, victory=[*holds, KILL], Blue=100, Red=100)
    bundle = export_mms(scenario, Companions(path := tmp_path / "great.mms"))
    write_together(bundle.make())
    assert path.stat().st_size < 3 << 20
    assert any(phrase.startswith("too long for triggers: Blue wins if it holds") for phrase in bundle.lost)
    assert "Red wins if it destroys Blue1 by turn 30" in bundle.kept
    assert load(path) == scenario
