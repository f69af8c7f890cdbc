import random
from itertools import combinations

import pytest
from lanes import TANK, fire, lane, mp, row

from defilade.scenarios import positions, threat
from defilade.scenarios.games.battletech.rules.heat import heat_to_spare
from support import at, unit

# Damage and heat. All are at short range, and outside any minimum, three hexes away.
GUNS = {"Medium Laser": (5, 3), "Large Laser": (8, 8), "ER PPC": (10, 15), "AC/10": (10, 3), "AC/20": (20, 7)}


def penalty(heat):
    return heat // 5, sum(heat >= least for least in (8, 13, 17, 24))


@pytest.mark.parametrize(
    ("keys", "spare"),
    [
        ({}, 14),
        ({"double_heat_sinks": True}, 24),
        ({"moved": "walk"}, 13),
        ({"moved": "run"}, 12),
        ({"moved": "jump", "hexes_moved": 1}, 11),
        ({"moved": "jump", "hexes_moved": 6}, 8),
        ({"heat": 5}, 12),
        ({"heat": 9}, 10),
        ({"heat": 4, "heat_sinks": 1, "moved": "run"}, 0),
        ({"heat_sinks": None}, None),
        (TANK, None),
    ],
)
def test_the_heat_to_spare_stops_short_of_the_next_penalty(keys, spare):
    assert heat_to_spare(lane().rules.heat, unit("0101", **{"heat_sinks": 10, **keys})) == spare


def test_heat_slows_and_spoils_the_aim_of_mechs_alone():
    assert [fire(by={"heat": heat}).to_hit for heat in (7, 8, 13, 17, 24)] == [4, 5, 6, 7, 8]
    assert fire(by=TANK | {"heat": 24}).to_hit == 4
    assert [mp(*["clear"] * 4, unit={"walk": 4, "heat": heat}) for heat in (9, 10)] == [3, None]


@pytest.mark.parametrize("seed", range(12))
def test_the_best_volley_is_the_best_of_every_subset(seed):
    dice = random.Random(seed)
    weapons, sinks, heat = dice.choices(list(GUNS), k=6), dice.randint(3, 16), dice.randint(0, 7)
    me = row(1, name="Me", walk=0, gunnery=2, weapons=weapons, heat_sinks=sinks, heat=heat)
    scenario = lane(rows=4, Blue=[me], Red=[row(4, name="Foe")])
    subsets = (subset for size in range(7) for subset in combinations(map(GUNS.get, weapons), size))
    volleys = {(sum(gun[0] for gun in subset), sum(gun[1] for gun in subset)) for subset in subsets}
    cool = {volley for volley in volleys if penalty(heat + volley[1] - sinks) <= penalty(heat)}
    (stay,) = positions(scenario, "Me", "Foe")
    assert stay.dealt == threat(scenario, "Blue").damage.get(at("0104"), 0) == max(cool)[0]
    assert (stay.dealt, stay.heat) in cool
    assert positions(scenario, "Me", "Foe", ignore_heat=True)[0].dealt == max(volleys)[0]
    assert threat(scenario, "Blue", ignore_heat=True).damage[at("0104")] == max(volleys)[0]
