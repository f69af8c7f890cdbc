"""Deploying through the window, and the odds under an assault's button."""

import pytest
from player import Player

from defilade.editor.drawing.scene import INCH
from support import squad, table_scenario

ZONES = [
    {"name": "North", "side": "Blue", "edge": "north", "depth": 6},
    {"name": "South", "side": "Red", "edge": "south", "depth": 6},
]


@pytest.fixture
def player(user):
    return Player(user)


def test_units_are_put_down_by_pointing(user, player):
    blue = [{"name": "Rifles", "bases": 3}, {"name": "Scouts", "bases": 2}]
    player.start(table_scenario(size=(30, 24), Blue=blue, Red=[{"name": "Mob", "bases": 2}]), zones=ZONES)
    player.click("Roll off")
    player.roll(("Roll-off of Blue", 7), 2)
    player.click("Blue first")
    assert player.bar == ("Round 1", "Deployment", "Blue to act")

    user.click((15 * INCH, 12 * INCH))
    assert player.said == "Rifles is not wholly within North." and not player.unit("Rifles").is_placed

    # It faces the middle of the table, so its rank runs across. Six steps turn it by a right angle.
    user.click((10 * INCH, 3 * INCH))
    assert [base.y for base in player.unit("Rifles").bases] == pytest.approx([3] * 3, abs=0.1)
    user.key("Ctrl+Z", *"EEEEEE")
    user.click((10 * INCH, 3 * INCH))
    assert [base.x for base in player.unit("Rifles").bases] == pytest.approx([10] * 3, abs=0.1)

    assert (player.bar[2], player.rows()["Mob"]) == ("Red to act", "to deploy")
    player.click("Deploy every side")
    assert player.bar[1] == "Command" and all(unit.is_placed for unit in user.scenario.units())


def test_a_side_that_is_deployed_for_its_player_waits_for_its_turns(user, player):
    blue, red = (
        [{"name": name, "bases": 2, "hidden": name == "Z"} for name in each] for each in ("ABC", "XYZ")
    )
    player.start(table_scenario(size=(30, 24), Blue=blue, Red=red), zones=ZONES)
    player.click("Roll off")
    player.roll(7, 2)
    player.click("Blue first")

    def placed():
        return "".join(unit.name for unit in user.scenario.units() if unit.is_placed)

    player.click("Deploy this side")
    assert (placed(), player.bar[2], player.rows()["Z"]) == ("A", "Red to act", "hidden, to deploy")
    user.click((5 * INCH, 21 * INCH))
    assert (placed(), player.bar[2]) == ("ABX", "Red to act")
    user.key("Return")
    assert placed() == "ABCXY"
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Return", "Return")
    assert (placed(), player.bar[2]) == ("AX", "Blue to act")


def test_an_assault_has_its_odds_in_the_verdict_and_under_its_button(user, player, qtbot):
    blue, red = (
        squad("Stormers", (8, 8), token="sprint", assault=3),
        squad("Guards", (12, 8), token="overwatch"),
    )
    player.start(table_scenario(size=(30, 24), Blue=[blue], Red=[red]))
    user.key("Return", "Return")
    player.roll(7, 2)
    # 3/8 x 3/4 to win, and 5/8 x 1/4 to lose.
    assert player.rows()["Wins 28%"] == "draws 56%, loses 16%"
    qtbot.waitUntil(lambda: user.verdict().get("Wins 28%") == "draws 56%, loses 16%")
