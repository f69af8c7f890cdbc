import gc
import weakref

from defilade.scenarios import shot
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.maps.table.bases import Place
from support import box, squad, table_scenario


def duel():
    blue = squad("Blue", (10, 10), weapons=[{"name": "Gun", "range": 30}])
    return table_scenario(box("woods", 14, 8, 15, 12), Blue=[blue], Red=[squad("Red", (20, 10))])


def test_a_scenario_is_freed_with_its_table_and_units_after_a_question():
    scenario = duel()
    assert shot(scenario, "Blue", "Red", "Gun").allowed
    watched = [weakref.ref(each) for each in (scenario, scenario.map, *scenario.units())]
    del scenario
    gc.collect()
    assert [each() for each in watched] == [None] * 4


def test_a_move_keeps_the_bases_of_the_units_that_stay():
    before = duel()
    stayed = battlefield(before).bases(before.unit("Red"))
    after = before.with_unit("Blue", before.unit("Blue").replace(bases=(Place(11, 10),)))
    del before
    assert battlefield(after).bases(after.unit("Red")) is stayed
    assert battlefield(after).scenario.unit("Blue").bases == ((11, 10, 0),)
