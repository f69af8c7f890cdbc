"""The odds of an assault, against figures worked out on paper and against the playtest's own dice."""

import math
from collections import Counter

import pytest
from games import go_to

from defilade.scenarios import ScenarioError, ask, assault, orders
from defilade.scenarios.api import start_playtest
from defilade.scenarios.games.warpath.playtest.prompts import Charge, Fight, Marching, Remove, Removing
from defilade.scenarios.games.warpath.playtest.referee import WarpathReferee
from defilade.scenarios.games.warpath.questions import move_command
from defilade.scenarios.games.warpath.rules import assault_odds
from defilade.scenarios.playtest.prompts import Throw
from support import box, hex_scenario, rank, squad, table_scenario

GUN = {"name": "Gun", "range": 12}
TOUCH = 25 / 25.4  # between the centres of two bases in contact


def duel(attacker=None, defender=None, *pieces):
    blue = squad("Stormers", (8, 8), token="sprint") | (attacker or {})
    return table_scenario(
        *pieces, size=(30, 24), Blue=[blue], Red=[squad("Guards", (12, 8)) | (defender or {})]
    )


def odds(*parts):
    return assault(duel(*parts), "Stormers", "Guards")


def test_one_base_against_one():
    # A blow kills with 6/8 x 4/8 = 3/8, and the blow back with 4/8 x 4/8 = 1/4.
    found = odds({"assault": 3})
    assert (found.win, found.lose) == pytest.approx((3 / 8 * 3 / 4, 5 / 8 * 1 / 4))
    assert found.draw == pytest.approx(3 / 8 * 1 / 4 + 5 / 8 * 3 / 4)
    assert found.target.removed == pytest.approx([5 / 8, 3 / 8])
    assert (found.attacker.destroyed, found.attacker.pin, found.stopped) == pytest.approx((1 / 4, 0, 0))


@pytest.mark.parametrize(
    ("defender", "kills"),
    [
        ({"save": 7}, 1 / 4 * 3 / 4),
        ({"armour": 8}, 1 / 16),
        ({"armour": 9}, 0),
        ({"keywords": ["resilience"]}, 0),
    ],
)
def test_what_protects_the_target(defender, kills):
    assert odds({}, defender).target.destroyed == pytest.approx(kills)


def test_a_building_adds_armour_and_heavy_armour_halves_the_dice():
    assert odds({}, {}, box("building", 11, 7, 13, 9)).target.destroyed == pytest.approx(4 / 8 * 3 / 8)
    # One hit or two gives one die to damage.
    pair = {"bases": [(8, 7.4), (8, 8.6)]}
    assert odds(pair, {"keywords": ["heavy-armour"]}).target.destroyed == pytest.approx(3 / 4 * 1 / 2)


@pytest.mark.parametrize(("keywords", "pin"), [([], 1 / 8), (["unflinching"], 0)])
def test_the_loser_is_pinned_and_tests_its_nerve(keywords, pin):
    # The attacker cannot be hurt. It wins by one base with 1/4, and half of those tests cost the other base.
    found = odds({"armour": 9}, {"bases": [(12, 8), (13.2, 8)], "keywords": keywords})
    assert found.target.removed == pytest.approx([3 / 4, 1 / 8, 1 / 8])
    assert (found.win, found.target.pin, found.target.dice) == pytest.approx((1 / 4, pin, 2))


def test_only_bases_within_an_inch_of_one_in_contact_strike():
    file = {"bases": [(12, 8), (13.9, 8), (15.8, 8)]}
    assert odds({}, file).target.dice == 2


def test_overwatch_fire_comes_first():
    found = odds({}, {"token": "overwatch", "weapons": [GUN]})
    assert (found.stopped, found.win) == pytest.approx((1 / 4, 3 / 4 * 3 / 16))
    assert (found.lose, found.attacker.destroyed) == pytest.approx((1 / 4 + 3 / 4 * 3 / 16, 1 / 4 + 3 / 16))


def test_a_pinning_reaction_spoils_the_attackers_blows():
    # The gun misses with 1/2, and hits without killing with 1/4. A pinned base hits on 6+.
    found = odds({}, {"token": "overwatch", "weapons": [GUN | {"keywords": ["pinning"]}]})
    assert found.target.destroyed == pytest.approx(1 / 2 * 1 / 4 + 1 / 4 * 3 / 16)
    assert found.attacker.pin == pytest.approx(1 / 4 * 3 / 4)


def test_a_token_that_the_reaction_strips_is_gone_in_the_fight():
    found = odds({"keywords": ["resilience 1"]}, {"token": "overwatch", "weapons": [GUN]})
    assert (found.attacker.destroyed, found.attacker.stripped) == pytest.approx((1 / 16, 1 / 4 + 3 / 16))


def test_units_in_contact_fight_where_they_stand_with_no_reaction():
    found = odds({"bases": [(12 - TOUCH, 8)], "pinned": True}, {"token": "overwatch", "weapons": [GUN]})
    assert found.allowed and (found.target.destroyed, found.stopped) == pytest.approx((3 / 16, 0))


@pytest.mark.parametrize(
    ("attacker", "defender", "why"),
    [
        ({}, {"bases": [(28, 8)]}, "sprint"),
        ({"pinned": True, "token": "advance"}, {}, "A pinned unit cannot sprint"),
        ({}, {"hidden": True}, "hidden"),
    ],
)
def test_an_assault_that_cannot_be_made_has_no_figures(attacker, defender, why):
    found = odds(attacker, defender)
    assert (found.allowed, found.win, found.target) == (False, None, None)
    assert why in found.reasons[0].text


def test_a_reaction_with_too_many_cases_gives_no_figures(monkeypatch):
    monkeypatch.setattr(assault_odds, "MOST_CASES", 1)
    found = odds({}, {"token": "overwatch", "weapons": [GUN]})
    assert found.allowed and found.win is None and "no odds" in found.reasons[-1].text


def test_the_question_and_the_command():
    answer = ask(duel(), {"ask": "assault", "from": "Stormers", "to": {"at": [8, 12], "assault": "3+"}})
    assert (answer["lose"], answer["attacker"]["mean"]) == pytest.approx((3 / 8 * 3 / 4, 3 / 8))
    assert "19% to win, 62% to draw, 19% to lose." in move_command(duel(), "Stormers", "Guards")[1]
    with pytest.raises(ScenarioError, match="cannot assault itself"):
        assault(duel(), "Guards", "Guards")
    with pytest.raises(ScenarioError, match="only of a table"):
        assault(hex_scenario(), "0101", "0102")


def test_an_ordered_assault_has_its_odds():
    scenario = duel(
        {"order": {"assault": True, "target": "Guards"}}, {"token": "overwatch", "weapons": [GUN]}
    )
    (order,) = orders(scenario, "Blue")
    assert (order.shots.odds, order.shots.harm) == ("14% to win", pytest.approx(3 / 16)) and not order.faults


def played(scenario, seed):
    """The two units after the referee has rolled one assault out, and who lost it."""
    referee = WarpathReferee(scenario, seed, 1, WarpathReferee.first_state(scenario))

    def script():
        yield from referee._move(Charge("Stormers", "Guards"))
        unit = referee.position.find("Stormers")
        if not (unit and referee._unfought(unit)):
            return "lose"
        before = len(referee.log)
        yield from referee._act(Fight("Stormers", "Guards"))
        lost = Counter()
        for entry in referee.log[before:]:
            name, _, rest = entry.text.partition(" loses ")
            if rest == "the assault.":
                break
            lost[name] += int(rest.split()[0]) if rest else 0
        margin = lost["Guards"] - lost["Stormers"]
        return "win" if margin > 0 else "lose" if margin else "draw"

    steps, answer = script(), None
    try:
        while prompt := steps.send(answer):
            answer = Remove(prompt.usual) if isinstance(prompt, Removing) else Throw()
    except StopIteration as end:
        return end.value, referee.position.find("Stormers"), referee.position.find("Guards")


SHORT_AND_LONG = [
    {"name": "Flamer", "range": 0.5, "dice": 2, "keywords": ["sustained"]},
    {"name": "Rifles", "range": 12, "keywords": ["pinning"]},
]
FIGHTS = [
    (
        {"bases": [(8 - 1.2 * number, 8) for number in range(5)], "assault": 3, "speed": [3, 4]},
        {"bases": rank(12, 6.7, 3), "token": "overwatch", "weapons": SHORT_AND_LONG, "save": 6},
    ),
    (
        {"bases": rank(8, 6, 4), "keywords": ["resilience 1"], "assault": 2, "armour": 4},
        {"bases": rank(12, 6, 4), "token": "overwatch", "weapons": [GUN], "keywords": ["heavy-armour"]},
    ),
]


@pytest.mark.parametrize(("attacker", "defender"), FIGHTS)
def test_the_playtests_dice_agree_with_the_odds(attacker, defender, monkeypatch):
    scenario, games = duel(attacker, defender), 1500
    charge = Charge("Stormers", "Guards")
    assert not go_to(start_playtest(scenario, 1), Marching).prompt.refusal(charge)
    planned = charge.assault(scenario)
    monkeypatch.setattr(Charge, "assault", lambda *_: planned)  # the move is the same each time, and slow
    found, seen = assault(scenario, "Stormers", "Guards"), Counter()
    for seed in range(games):
        result, *units = played(scenario, seed)
        seen[result] += 1
        for key, start, unit in zip(("attacker", "target"), (attacker, defender), units, strict=True):
            seen[key, len(start["bases"]) - (len(unit.bases) if unit else 0)] += 1
            seen[key, "pin"] += bool(unit and unit.pinned)
    chances = {"win": found.win, "draw": found.draw, "lose": found.lose}
    for key, losses in (("attacker", found.attacker), ("target", found.target)):
        chances |= {(key, "pin"): losses.pin} | {(key, n): each for n, each in enumerate(losses.removed)}
        assert sum(losses.removed) == pytest.approx(1)
    for key, chance in chances.items():
        assert (
            abs(seen[key] / games - chance) <= 3.5 * math.sqrt(chance * (1 - chance) / games) + 1 / games
        ), key
