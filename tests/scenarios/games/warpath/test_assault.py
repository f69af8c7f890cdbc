"""Where the bases of an assault end up."""

import math
import random

import pytest

from defilade.scenarios.games.warpath.rules.assault import Assault
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.melee import strikers
from defilade.scenarios.games.warpath.rules.placing import faults
from support import box, rank, squad, table_scenario


def charge(attacker, defender, *pieces, friends=()):
    scenario = table_scenario(*pieces, size=(30, 24), Blue=[attacker, *friends], Red=[defender])
    assault = Assault(battlefield(scenario), *(scenario.unit(u["name"]) for u in (attacker, defender)))
    return assault, battlefield(scenario.with_unit(attacker["name"], assault.arrived))


def touching(assault, after):
    enemies = after.bases(assault.target)
    return sum(min(base.gap(enemy) for enemy in enemies) < 0.02 for base in after.bases(assault.arrived))


def file_of(count, x=9):
    return squad("Stormers", *[(x - 1.2 * number, 8) for number in range(count)])


def test_a_file_fans_out_and_every_base_strikes():
    assault, after = charge(file_of(4), squad("Guards", (12, 6.7), (12, 8), (12, 9.3)))
    assert assault.reasons[0].text.startswith("4 bases of 4 can make contact")
    assert touching(assault, after) == len(strikers(after, assault.arrived, assault.target)) == 4
    assert list(faults(after, assault.arrived)) == []


def test_the_verdict_counts_only_the_bases_that_find_room():
    banks = box("marsh", 0, 0, 30, 7.4), box("marsh", 0, 8.6, 30, 24)
    assault, after = charge(file_of(3) | {"type": "bike"}, squad("Guard", (12, 8)), *banks)
    assert assault.reasons[0].text.startswith("1 base of 3 can make contact")
    assert touching(assault, after) == 1 and list(faults(after, assault.arrived)) == []


def test_with_no_room_there_is_no_assault():
    banks = box("marsh", 0, 0, 30, 7.4), box("marsh", 0, 8.6, 30, 24)
    bike = file_of(1, x=7) | {"type": "bike"}
    assault, _ = charge(bike, squad("Guard", (12, 8)), *banks, friends=[squad("Friend", (11, 8))])
    assert not assault.reaches and assault.reasons[0].text == "There is no room to make contact"


def test_a_line_goes_straight_ahead():
    assault, _ = charge(squad("Stormers", *rank(9, 5, 5)), squad("Guards", *rank(14, 5, 5)))
    for place, wanted in zip(assault.arrived.bases, rank(13, 5, 5), strict=True):
        assert math.dist(place[:2], wanted) < 0.06


def test_hulls_touch_with_their_own_outlines():
    tanks = squad("Tanks", (6, 8), (3.5, 8), type="vehicle", hull=[2, 1.2])
    assault, after = charge(tanks, squad("Fort", (12, 8, 30), type="super-heavy", hull=[4, 2.4]))
    assert touching(assault, after) == 2 and list(faults(after, assault.arrived)) == []


def test_a_garrison_is_assaulted_at_its_walls():
    assault, after = charge(file_of(4), squad("Guards", (13, 8)), box("building", 11, 6, 15, 10))
    assert touching(assault, after) == 4
    assert not any(base.building for base in after.bases(assault.arrived))


@pytest.mark.parametrize("seed", range(12))
def test_any_assault_ends_in_good_order_within_a_sprint(seed):
    dice = random.Random(seed)

    def block(name, x, y):
        across = dice.choice((2, 3))
        places = [(x + 1.3 * (n % across), y + 1.3 * (n // across)) for n in range(dice.randint(2, 6))]
        return squad(name, *places)

    attacker = block("Stormers", dice.uniform(8, 10), dice.uniform(8, 12))
    assault, after = charge(attacker, block("Guards", 15, dice.uniform(9, 11)))
    assert assault.reaches and list(faults(after, assault.arrived)) == []
    assert assault.reasons[0].text.startswith(f"{touching(assault, after)} base")
    for was, now in zip(attacker["bases"], assault.arrived.bases, strict=True):
        assert math.dist(was, now[:2]) <= 8.001
