import json

from defilade.scenarios.api import problems
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.warpath.playtest.prompts import March, Marching
from defilade.scenarios.games.warpath.playtest.referee import WarpathReferee
from defilade.scenarios.maps.table.bases import Place
from defilade.scenarios.model.lengths import LengthUnit
from defilade.scenarios.playtest.playtest import Playtest, Record
from support import squad, table_scenario

CM = LengthUnit.CENTIMETRES
MORTAR = squad('6" Mortar', (10, 10), token="advance", weapons=[{"name": '3" Gun', "range": 10}])
HORDE = squad("Horde", (40, 10))


def test_the_verdict_converts_lengths_and_leaves_names_alone(user):
    user.open(table_scenario(Blue=[MORTAR], Red=[HORDE]))
    user.choose("Map", "Show Centimetres")
    user.bench.selection.select('6" Mortar')
    rows = user.verdict()
    assert {'6" Mortar', '3" Gun: out of range'} <= set(rows)
    assert any(text.endswith("cm away, and the range is 25.4 cm") for text in rows)


def test_a_problem_converts_lengths_and_leaves_names_alone():
    (problem,) = problems(table_scenario(Blue=[squad('6" Mortar', (10, 10), (20, 10))]))
    assert problem.text == '6" Mortar is out of coherency: 1 base more than 1" from the rest'
    assert CM.show(problem.text) == '6" Mortar is out of coherency: 1 base more than 2.5 cm from the rest'


def marched():
    game = Playtest(Record(WarpathReferee, table_scenario(Blue=[MORTAR], Red=[HORDE]), seed=1))
    while not (isinstance(game.prompt, Marching) and '6" Mortar' in game.prompt.units):
        game.do(next(game.prompt.options()))
    assert CM.show(game.prompt.refusal(March('6" Mortar', (Place(10, 30),)))).startswith("It is 50.8 cm away")
    game.do(March('6" Mortar', (Place(12, 10),)))
    while game.referee.round == 1:
        game.do(next(game.prompt.options()))
    return game


def test_a_saved_log_is_shown_in_either_unit():
    log = Playtest(read_game(write_game(marched().record))).log
    assert '6" Mortar advances 5.1 cm.' in [CM.show(entry.phrase) for entry in log]
    assert '6" Mortar advances 2".' in [LengthUnit.INCHES.show(entry.phrase) for entry in log]


def test_a_log_that_was_saved_as_text_alone_is_shown_as_it_was_written():
    data = json.loads(write_game(marched().record))
    for entry in (entry for each in data["rounds"] for entry in each["log"]):
        entry.pop("parts", None)
    game = Playtest(read_game(json.dumps(data)))
    assert '6" Mortar advances 2".' in [CM.show(entry.phrase) for entry in game.log]
    game.undo()
    assert not game.warning
