"""Small scenarios of each game, and ways to play them on."""

import random

from defilade.scenarios.games.warpath.playtest.prompts import Remove, Removing
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.maps.table.generate.tables import generate_table
from defilade.scenarios.playtest.prompts import Choosing, Over, Pass
from players import legal_action
from support import at, hex_scenario, rank, squad, table_scenario, unit

RIFLES = {"name": "Rifles", "range": 15, "dice": 2}
SHELL = {"name": "Shell", "range": 30, "keywords": ["blast", "indirect"]}


def staged(scenario, **keys):
    return type(scenario).model_validate(scenario.to_data() | keys)


def hex_game(seed):
    blue = [
        unit("0302", "S", design="Hunchback HBK-4G"),
        {"design": "Commando COM-2D"},
        unit("0602", name="Bare", kind="prone"),
    ]
    red = [unit("0508", design="Vedette Medium Tank"), unit("0708", design="Griffin GRF-1N", arrives=2)]
    scenario = hex_scenario(None, (8, 9), ("total-warfare", "core", "primer")[seed % 3], Blue=blue, Red=red)
    return staged(
        scenario.replace(map=generate_map((8, 9), seed).map),
        turns=6,
        zones=[
            {"name": "Top", "side": "Blue", "edge": "north"},
            {"name": "Out", "kind": "exit", "edge": "east", "depth": 1},
        ],
        objectives=[{"letter": "A", "at": "0405", "radius": 1}],
        victory=[{"side": "Blue", "goal": "destroy"}, {"side": "Red", "goal": "exit", "zone": "Out"}],
    )


def town_game(seed):
    """Mixed forces at night, with mines and hidden units."""
    dice = random.Random(seed)
    blue = [
        unit("0302", "S", design="Griffin GRF-1N", searchlight=True, probe="light"),
        unit("0502", "S", design="Vedette Medium Tank"),
        unit("0701", "S", design="Warrior Attack Helicopter H-7", elevation=3),
        unit("0402", design="Elemental Battle Armor [Laser](Sqd5)"),
        unit("0402", design="Jump Platoon (MG)", arrives=2),
    ]
    red = [
        unit("0405", design="Foot Platoon (Rifle)", elevation=1, hidden=True),
        unit("0607", design="LRM/10 Turret (Dual)"),
        unit("0504", design="Hunchback HBK-4G", hidden=True),
        unit("0208", design="Mechanized Hover Platoon (Laser)"),
    ]
    rules = ("total-warfare", "core", "primer")[seed % 3]
    mines = [{"side": "Red", "density": 20, "hexes": ["0303", "0403", "0503", "0603", "0204"]}]
    scenario = hex_scenario({"0805": "water 1"}, (8, 8), rules, Blue=blue, Red=red)
    town = {}
    for label in ("0405", "0406", "0305", "0607", "0605", "0704"):
        figures = {
            "building": dice.randint(1, 3),
            "bldg_elev": dice.randint(1, 3),
            "bldg_cf": dice.choice((8, 15, 40)),
        }
        town[at(label)] = Terrain(features=tuple(Feature(*each) for each in figures.items()))
    scenario = scenario.replace(map=scenario.map.painted(town))
    return staged(scenario, turns=5, conditions={"light": "full_moon"}, minefields=mines)


def table_game(seed):
    cannon = {"name": "Cannon", "range": 24, "keywords": ["ap 2", "primary", "blast 2"]}
    tank = squad(
        "Tank",
        (16, 2.5, 90),
        type="vehicle",
        hull=[2, 1.2],
        weapons=[cannon, RIFLES],
        keywords=["resilience 2"],
    )
    blue = [squad("Rifles", *rank(6, 2, 3), weapons=[RIFLES]), tank]
    red = [
        squad("Mob", *rank(8, 14, 4), assault=3, save=6),
        squad("Mortar", *rank(18, 15, 2), weapons=[SHELL], arrives=2),
    ]
    scenario = table_scenario(
        size=(24, 20), rules=("warpath", "warpath-preview")[seed % 2], Blue=blue, Red=red
    )
    goals = {"objectives": [{"letter": "A", "at": [12, 10]}], "victory": [{"side": "Red", "goal": "hold"}]}
    return staged(scenario.replace(map=generate_table((24, 20), seed).map), turns=4, **goals)


def play(game, seed):
    dice, actions = random.Random(seed), []
    while not isinstance(game.prompt, Over):
        game.do(action := legal_action(game.prompt, dice))
        actions.append(action)
    return actions


def go_to(game, kind):
    """Everyone does nothing, until there is such a prompt or the game ends."""
    while not isinstance(prompt := game.prompt, kind | Over):
        usual = next(prompt.options()) if isinstance(prompt, Choosing) else Pass()
        game.do(Remove(prompt.usual) if isinstance(prompt, Removing) else usual)
    return game
