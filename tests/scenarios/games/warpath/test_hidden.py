"""A hidden unit on a table cannot be shot at, aimed at or assaulted."""

import pytest

from defilade.scenarios import aim, ask, blast, positions, shot
from defilade.scenarios.games.warpath.rules.assault import Assault
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from support import box, rank, squad, table_scenario

RIFLE = {"name": "Rifle", "range": 15, "dice": 2}
MORTAR = {"name": "Mortar", "range": 30, "keywords": ["blast"]}
HIDDEN = "Lurker is hidden, and cannot be shot at or assaulted until it is revealed."


def ambush(*pieces, x=16, hidden=True, **scout):
    return table_scenario(
        *pieces,
        size=(36, 24),
        Blue=[squad("Scout", (10, 10), **{"weapons": [RIFLE, MORTAR], **scout})],
        Red=[squad("Lurker", *rank(x, 10, 2), hidden=hidden, armour=6, weapons=[RIFLE], token="overwatch")],
    )


def fire(scenario, weapon):
    return ask(scenario, {"ask": "shot", "from": "Scout", "to": "Lurker", "weapon": weapon})


@pytest.mark.parametrize("weapon", ["Rifle", "Mortar"])
def test_a_shot_has_no_odds_and_says_what_it_would_need(weapon):
    answer = fire(ambush(box("crater", 14, 8, 19, 14)), weapon)
    assert (answer["allowed"], answer["dice"], answer["mean"], answer["pin"]) == (False, 0, 0, 0)
    assert answer["reasons"][:2] == [
        HIDDEN,
        "Once it is revealed, the shot needs 6+ to hit and 6+ to damage.",
    ]
    assert "Cover: -1." in answer["reasons"]
    assert fire(ambush(hidden=False), weapon)["allowed"]


def test_a_shot_that_is_out_of_range_too_says_both():
    assert fire(ambush(x=30), "Rifle")["reasons"] == [
        HIDDEN,
        "There would be no shot even if it were revealed.",
        'The target is 19" away, and the range is 15".',
    ]


def test_sight_says_that_it_is_hidden():
    answer = ask(ambush(), {"ask": "los", "from": "Scout", "to": "Lurker"})
    assert (answer["sight"], answer["reasons"]) == ("clear", [HIDDEN])
    assert ask(ambush(), {"ask": "los", "from": "Lurker", "to": "Scout"})["reasons"] == []


def test_a_hidden_unit_can_shoot():
    assert shot(ambush(), "Lurker", "Scout", "Rifle").dice == 4


def assault(scenario):
    return Assault(battlefield(scenario), scenario.unit("Scout"), scenario.unit("Lurker"))


def test_it_cannot_be_assaulted():
    refused = assault(ambush())
    assert not refused.reaches and refused.reaction is None
    assert [f"{reason}." for reason in refused.reasons[:2]] == [
        HIDDEN,
        "Once it is revealed, a sprint reaches it.",
    ]
    assert assault(ambush(hidden=False)).reaches


def test_a_hidden_unit_that_assaults_draws_overwatch_fire():
    scenario = ambush(hidden=False)
    scenario = scenario.with_unit("Scout", scenario.unit("Scout").replace(hidden=True))
    assert assault(scenario).reaction.dice == 4


def test_a_template_aimed_at_a_point_still_hits_it():
    assert blast(ambush(), "Scout", "Mortar", (16, 10.6)).covered == {"Lurker": 2}


def test_further_templates_do_not_seek_it_out():
    def covered(hidden):
        scenario = ambush(hidden=hidden, weapons=[MORTAR | {"keywords": ["blast 2"]}])
        return blast(scenario, "Scout", "Mortar", (16, 14)).covered

    assert (covered(False), covered(True)) == ({"Lurker": 2}, {})


def test_best_aim_does_not_find_it():
    found = aim(ambush(), "Scout", "Mortar")
    assert found.best is None and not found.enemies.any()
    assert aim(ambush(hidden=False), "Scout", "Mortar").best.enemies > 0


def test_no_position_deals_it_anything_and_a_hidden_mover_still_takes_return_fire():
    scenario = ambush(speed=[1, 1])
    assert {place.dealt for place in positions(scenario, "Scout", "Lurker")} == {0}
    scenario = scenario.with_unit("Lurker", scenario.unit("Lurker").replace(speed=(1, 1)))
    assert all(place.taken > 0 for place in positions(scenario, "Lurker", "Scout"))
