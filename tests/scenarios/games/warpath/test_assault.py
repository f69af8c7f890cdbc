"""Where the bases of an assault end up."""

import math
import random

import pytest

from defilade.scenarios import assault as ask_assault
from defilade.scenarios.games.warpath.questions import move_command
from defilade.scenarios.games.warpath.rules.assault import Assault
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.marching import charge_refusal
from defilade.scenarios.games.warpath.rules.melee import strikers
from defilade.scenarios.games.warpath.rules.placing import faults
from defilade.scenarios.model.lengths import LengthUnit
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


def block_at(x, y, across, down):
    return [(x + 1.284 * i, y + 1.284 * j) for i in range(across) for j in range(down)]


@pytest.mark.parametrize("seed", range(12))
def test_a_second_unit_joins_a_melee_round_its_friend(seed):
    dice = random.Random(seed)
    across, down = dice.choice([(2, 2), (2, 3), (2, 5), (3, 3), (1, 4)])
    attacker = squad("Stormers", *block_at(8 - 1.284 * (across - 1), 8, across, down))
    x, y = 9 + dice.uniform(3.5, 6), 8 + dice.uniform(-2, 3)
    guards, friend = squad("Guards", *block_at(x, y, 2, 3)), squad("Friend", *block_at(x - 2.269, y, 2, 3))
    assault, after = charge(attacker, guards, friends=[friend])
    assert assault.reaches and touching(assault, after) and list(faults(after, assault.arrived)) == []
    for was, now in zip(attacker["bases"], assault.arrived.bases, strict=True):
        assert math.dist(was, now[:2]) <= 8.001


def test_a_unit_that_losses_have_scattered_goes_in_as_it_stands():
    # The rear base is too far behind to close up, and a friend takes every place on its own way to the target.
    scattered = squad("Stormers", (9, 8), (6, 12), speed=[3, 4.1])
    friend = squad("Friend", (7.2, 11.4), (8.2, 10.9), (9.2, 10.4), (10.2, 9.9))
    assault, after = charge(scattered, squad("Guard", (14, 8)), friends=[friend])
    assert assault.reaches and touching(assault, after) == 1
    assert math.dist(assault.arrived.bases[1][:2], (10, 12)) < 0.06


def answers(scenario):
    """Of the Verdict, the Play panel and orders, the question, and the command."""
    unit, target = scenario.unit("Stormers"), scenario.unit("Guard")
    planned, asked = Assault(battlefield(scenario), unit, target), ask_assault(scenario, "Stormers", "Guard")
    answer, lines = move_command(scenario, "Stormers", "Guard")
    allowed = planned.reaches, not charge_refusal(scenario, unit, "Guard"), asked.allowed, answer["assault"]
    has_odds = planned.odds is not None, asked.win is not None, any("to win" in line for line in lines)
    return {*allowed, *has_odds}, lines


def test_every_asker_gets_the_same_answer_and_a_refusal_has_no_odds():
    def table(*pieces, others=()):
        stormers = squad("Stormers", (9, 8), (7.2, 8), token="sprint", speed=[1, 4], type="walker", base=1)
        return table_scenario(
            *pieces, size=(30, 24), Blue=[stormers], Red=[squad("Guard", (13.5, 8)), *others]
        )

    assert answers(table())[0] == {True}
    # The rear base starts in woods, and so goes 1" while the other goes 3.5".
    said, lines = answers(table(box("woods", 5, 5, 7.5, 11)))
    assert said == {False} and lines[0] == "No assault." and "out of coherency" in lines[1]
    said, lines = answers(table(others=[squad("Pest", (7.2, 8.99))]))
    assert said == {False} and "Stormers is in contact with Pest, and cannot move" in lines[1]


@pytest.mark.parametrize(
    ("gap", "inches", "centimetres"),
    [
        (8.003, 'just over 8"', "just over 20.3 cm"),
        (8.01, '8.01"', "just over 20.3 cm"),
        (8.5, '8.5"', "21.6 cm"),
    ],
)
def test_a_near_miss_is_not_rounded_to_the_sprint(gap, inches, centimetres):
    assault, _ = charge(squad("Stormers", (4, 8), base=1), squad("Guard", (5 + gap, 8), base=1))
    text = assault.reasons[0].text
    assert text == f'It is {inches} away, and a sprint is 8"'
    assert LengthUnit.CENTIMETRES.show(text) == f"It is {centimetres} away, and a sprint is 20.3 cm"
