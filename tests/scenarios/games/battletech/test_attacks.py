"""One more term, and nothing else, changes every answer that reads the rule of a shot."""

from enum import Enum

import pytest
from games import go_to

from defilade.scenarios import positions, shot, threat
from defilade.scenarios.api import start_playtest
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Declaring
from defilade.scenarios.games.battletech.rules import modifiers, refusals
from defilade.scenarios.games.battletech.rules.attacks import Term
from defilade.scenarios.games.battletech.rules.refusals import Refusal
from defilade.scenarios.playtest.prompts import Continue
from support import at, hex_scenario, unit

NIGHT = Enum("Condition", "NIGHT").NIGHT
# Neither can move, and they are three hexes apart: gunnery 4 at short range.
SCENARIO = hex_scenario(
    Blue=[unit("0502", "S", name="Me", walk=0, weapons=["Medium Laser"])],
    Red=[unit("0505", "N", name="Foe", walk=0, weapons=["Small Laser"])],
).replace(turns=1)


def playtest_log():
    game = go_to(start_playtest(SCENARIO, 1), Declaring)
    while isinstance(game.prompt, Declaring):
        game.do(Declare("Me", "Foe", (0,)) if "Me" in game.prompt.units else Declare("Foe"))
    game.do(Continue())
    return game.log_text


@pytest.mark.parametrize(("added", "needs", "ways", "ways_back"), [(0, 4, 33, 15), (2, 6, 26, 6)])
def test_a_modifier_shows_in_the_shot_threat_positions_and_the_playtest(
    monkeypatch, added, needs, ways, ways_back
):
    usual = modifiers._weather

    def at_night(batch):
        yield from usual(batch)
        yield Term(NIGHT, batch.attackers.each(lambda _: added), lambda _: "Night")

    monkeypatch.setattr(modifiers, "_weather", at_night)
    fired, danger = shot(SCENARIO, "Me", "Foe", "Medium Laser"), threat(SCENARIO, "Blue")
    assert fired.to_hit == danger.to_hit[at("0505")] == needs
    assert f"Night: +{added}" in map(str, fired.parts)
    assert danger.damage[at("0505")] == pytest.approx(5 * ways / 36)
    (stay,) = positions(SCENARIO, "Me", "Foe")
    assert (stay.dealt, stay.taken) == pytest.approx((5 * ways / 36, 3 * ways_back / 36))
    assert f"Medium Laser at Foe, needs {needs}+" in playtest_log()


def test_a_refusal_stops_the_shot_threat_positions_and_the_playtest(monkeypatch):
    usual = refusals._of_the_range

    def in_fog(firing):
        yield from usual(firing)
        yield Term(Refusal.OUT_OF_RANGE, firing.attacks.distance > 2, lambda _: "Fog")

    monkeypatch.setattr(refusals, "_of_the_range", in_fog)
    assert [part.text for part in shot(SCENARIO, "Me", "Foe", "Medium Laser").parts] == ["Fog"]
    assert max(map(at("0502").distance, threat(SCENARIO, "Blue").to_hit)) == 2
    assert [(stay.dealt, stay.taken) for stay in positions(SCENARIO, "Me", "Foe")] == [(0, 0)]
    assert not isinstance(go_to(start_playtest(SCENARIO, 1), Declaring).prompt, Declaring)
