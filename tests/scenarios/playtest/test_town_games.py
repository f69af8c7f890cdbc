"""Random games of mixed forces in a town at night, and dice against the previews' expected damage."""

import os
import random
import statistics

import pytest
from games import go_to, town_game

from defilade.scenarios import load, save, shot
from defilade.scenarios.api import start_playtest
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Ambushing, Declaring, Moving
from defilade.scenarios.games.battletech.rules.buildings import construction_factor
from defilade.scenarios.games.battletech.rules.placement import impossible_place, overloads
from defilade.scenarios.games.battletech.rules.record_sheet import sheet_of
from defilade.scenarios.games.battletech.rules.stacking import crowding
from defilade.scenarios.playtest.playtest import Playtest
from defilade.scenarios.playtest.prompts import Continue, Over, Pass
from defilade.scenarios.playtest.resume import resumed
from players import legal_action
from support import hex_scenario, unit

GAMES = int(os.environ.get("GAMES", "3"))


def check(before, position):
    """Nothing mends or hides again, and every unit is where one can be."""
    for each in position.on_map(position.present()):
        was = before.unit(each.name)
        assert not (impossible_place(position, each) or crowding(position, each) or overloads(position, each))
        assert each.troopers <= was.troopers and each.damage_taken >= was.damage_taken
        assert each.hidden <= was.hidden and (not each.hidden or each.at == was.at)
        assert position.map[each.at].building_height or not each.type.is_fixed
    for at in position.map.changed_from(before.map):
        terrain = position.map[at]
        assert "rubble" in terrain or 0 < construction_factor(terrain) <= construction_factor(before.map[at])
    for field in before.minefields:
        for (after,) in map(position.minefields_in, field.hexes):
            assert 5 <= after.density <= field.density and after.known >= field.known


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_in_a_town(seed, tmp_path):
    game, dice = start_playtest(town_game(seed), seed, typed_rolls=seed % 3 == 2), random.Random(seed)
    before, steps = game.referee.position, 0
    while not isinstance(game.prompt, Over):
        game.do(legal_action(game.prompt, dice, wrecks=0.5))
        if isinstance(game.prompt, Moving | Declaring) and not isinstance(game.prompt, Ambushing):
            check(before, game.referee.position)
            before = game.referee.position
        if (steps := steps + 1) % 37 == 0:
            again = Playtest(read_game(write_game(game.record)))
            assert (again.log_text, again.referee.position) == (game.log_text, game.referee.position)
            assert (again.referee.sheets, again.prompt, again.warning) == (
                game.referee.sheets,
                game.prompt,
                "",
            )
    save(position := resumed(game.referee), tmp_path / "end.yaml")
    saved = load(tmp_path / "end.yaml")
    assert (saved.map, saved.minefields, saved.sides) == (position.map, position.minefields, position.sides)
    assert all(sheet_of(each) == game.referee.sheets[each.name] for each in saved.units())
    assert game.setup == town_game(seed)


@pytest.mark.parametrize(
    ("attacker", "target"),
    [
        ({"design": "Foot Platoon (Rifle)"}, {}),
        ({"design": "Jump Platoon (MG)"}, {"kind": "infantry", "troopers": 200}),
        ({"kind": "battle_armor", "weapons": ["BA SRM 2"]}, {}),
        ({"weapons": ["Flamer"]}, {"kind": "infantry", "motive": "tracked", "troopers": 200}),
    ],
)
def test_damage_agrees_with_the_preview(attacker, target):
    me = unit("0502", "S", name="Me", **attacker)
    scenario, taken = hex_scenario(Blue=[me], Red=[unit("0503", name="Foe", **target)]), []
    for seed in range(200):
        game = go_to(start_playtest(scenario, seed), Declaring)
        while isinstance(game.prompt, Declaring):
            game.do(Declare("Me", "Foe", (0,)) if "Me" in game.prompt.units else Pass())
        game.do(Continue())
        taken.append(game.referee.sheets["Foe"].taken)
    expected, error = (
        shot(scenario, "Me", "Foe", me.weapons[0].name).damage,
        statistics.stdev(taken) / 200**0.5,
    )
    assert expected > 1 and abs(statistics.mean(taken) - expected) < 3.5 * error
