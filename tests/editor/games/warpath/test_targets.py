"""Whom the window takes as the target on a table."""

import pytest

from defilade.editor.widgets.rows import RowStyle
from support import squad, table_scenario

CANNON = {"name": "Cannon", "range": 24, "min_range": 6, "dice": 2}
SHELL = CANNON | {"name": "Shell", "keywords": ["blast"]}


def offered(user):
    return {line.row.text: line.row.style for line in user.play_panel.rows.lines}


def play_until_gun_shoots(user, weapons, *enemies):
    gun = squad("Gun", (4, 8), token="advance", weapons=weapons)
    user.open(table_scenario(size=(24, 16), Blue=[gun], Red=list(enemies)))
    user.key("F5")
    for _ in range(12):
        if "Hold fire" in offered(user):
            return
        user.key("Return")
    raise AssertionError("Gun never came to shoot")


@pytest.mark.parametrize(
    ("weapons", "row"),
    [
        ([CANNON], "☑  Cannon at Far"),
        ([SHELL], "☑  Shell"),
        ([SHELL | {"name": "Grenade", "range": 2, "min_range": 0}, SHELL], "☑  Shell"),
    ],
)
def test_a_playtest_offers_a_target_that_can_be_shot(user, weapons, row):
    play_until_gun_shoots(user, weapons, squad("Near", (8, 5)), squad("Far", (18, 10)))
    assert user.live.preview.target.name == "Far"
    assert row in offered(user) and offered(user)["Fire"] is RowStyle.MAIN


def test_a_primary_template_takes_the_enemy_that_the_guns_cannot(user):
    weapons = [{"name": "Pistol", "range": 6}, SHELL | {"keywords": ["blast", "primary"]}]
    play_until_gun_shoots(user, weapons, squad("Near", (8, 5)), squad("Far", (18, 10)))
    assert {"☑  Pistol at Near", "☑  Shell"} <= offered(user).keys()
    assert user.live.focus.value.aim == (18, 10) and offered(user)["Fire"] is RowStyle.MAIN


def test_the_verdict_passes_over_a_hidden_enemy_and_gives_it_no_odds(user):
    enemies = [squad("Lurker", (12, 5), hidden=True), squad("Far", (18, 10))]
    user.open(table_scenario(size=(24, 16), Blue=[squad("Gun", (4, 8), weapons=[CANNON])], Red=enemies))
    user.bench.selection.select("Gun")
    assert user.live.preview.target.name == "Far"
    user.click_row("Lurker")
    verdict = user.verdict()
    assert "Cannon: hidden" in verdict and "No assault: hidden" in verdict
    assert not any(text.startswith("Removes") for text in verdict)
