from math import comb

import pytest

from defilade.scenarios import ask, shot
from support import squad, table_scenario


def siege(dice, *keywords, tokens=3):
    cannon = {"name": "Cannon", "range": 24, "dice": dice, "keywords": ["ap 3", *keywords]}
    fortress = squad("Fortress", (17, 8), type="super-heavy", armour=6, keywords=[f"resilience {tokens}"])
    return table_scenario(Blue=[squad("Gun", (4, 8), shoot=3, weapons=[cannon])], Red=[fortress])


@pytest.mark.parametrize(("tokens", "spent"), [(3, [0, 1, 1, 2, 2]), (1, [0, 1, 1, 1, 1])])
def test_a_shot_gives_the_damage_and_the_tokens_that_it_strips(tokens, spent):
    each = 6 / 8 * 6 / 8  # to hit on 3+, and to damage on 3+
    chances = [comb(4, count) * each**count * (1 - each) ** (4 - count) for count in range(5)]
    answer = ask(
        siege(4, tokens=tokens), {"ask": "shot", "from": "Gun", "to": "Fortress", "weapon": "Cannon"}
    )
    assert answer["damage"] == pytest.approx(2.25)
    assert answer["stripped"] == pytest.approx(sum(c * n for c, n in zip(chances, spent, strict=True)))
    assert "resilience token" in answer["reasons"][-1]


def test_so_does_a_blast():
    fired = shot(siege(2, "blast"), "Gun", "Fortress", "Cannon")
    # Each 8 to hit adds a die, which makes 8/7 as many hits.
    assert fired.damage == pytest.approx(2 * (6 / 8 * 8 / 7) * 6 / 8)
    assert 0.5 < fired.stripped < fired.damage
    assert fired.reasons[-1].text.startswith("Fortress has 3 resilience tokens")
