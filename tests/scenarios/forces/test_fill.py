from itertools import combinations_with_replacement
from random import Random

import pytest

from defilade.scenarios.forces.fill import drawn, usual_count
from defilade.scenarios.forces.recruiter import Offer


def offers(worths, variants=1):
    return [Offer(f"D{n}", f"F{n // variants}", "mech", 50, worth) for n, worth in enumerate(worths)]


def worth(force):
    return sum(each.worth for each in force)


@pytest.fixture(scope="module")
def library():
    """Half of it is platoons."""
    random = Random(1)
    return offers([random.randint(*random.choice([(20, 200), (400, 3000)])) for _ in range(3000)], variants=5)


@pytest.mark.parametrize("seed", range(60))
def test_it_comes_as_close_as_any_force_of_that_many_units(seed):
    random = Random(seed)
    worths = [random.randint(300, 2000) for _ in range(6)]
    budget, count = random.randint(300, 7000), random.randint(1, 4)
    force = drawn(offers(worths), budget, count, seed)
    if min(worths) > budget:
        assert force == []
        return
    count = min(count, budget // min(worths))
    best = max(total for total in map(sum, combinations_with_replacement(worths, count)) if total <= budget)
    assert min(best, budget * 0.995) <= worth(force) <= budget
    assert abs(len(force) - count) <= 1


@pytest.mark.parametrize(("budget", "count"), [(6000, 4), (6000, 9), (50_000, 40), (1000, 1)])
def test_a_large_library_gives_the_wanted_number_of_different_designs(library, budget, count):
    for seed in range(5):
        force = drawn(library, budget, count, seed, families=["F1"])
        assert budget * 0.995 <= worth(force) <= budget
        assert len({"F1", *(each.family for each in force)}) - 1 == len(force) == count
        assert force[0].worth <= 2 * budget / count


def test_without_a_number_it_draws_neither_a_horde_nor_one_giant(library):
    assert [usual_count(library, budget, 0, 4) for budget in (2500, 6000, 20_000)] == [2, 4, 12]


def test_the_seed_decides_and_the_order_of_the_list_does_not(library):
    assert drawn(library, 6000, 4, 7) == drawn(library[::-1], 6000, 4, 7) != drawn(library, 6000, 4, 8)


def test_designs_that_are_all_too_cheap_fall_short_and_make_no_horde():
    assert [each.worth for each in drawn(offers([50, 60]), 6000, 4, 0)] == [60] * 5
