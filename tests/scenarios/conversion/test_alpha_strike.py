import math
from dataclasses import replace

import pytest
import shapely
from games import staged

from defilade.resources import FOLDER
from defilade.scenarios import ScenarioError, ask, load, save
from defilade.scenarios.conversion.alpha_strike import to_alpha_strike
from defilade.scenarios.designs.card import Card
from defilade.scenarios.designs.conversion.estimate import estimated_card
from defilade.scenarios.designs.library import Library
from defilade.scenarios.games.alpha_strike.battlefields import battlefield
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.hex.generate.styles import MapStyle
from defilade.scenarios.registry import game_of, scenario_on
from support import hex_scenario, table_scenario, unit

EXAMPLES = [FOLDER / f"examples/{name}.yaml" for name in ("river-crossing", "dust-town", "night-raid")]


def locust(place, name="Scout", **keys):
    return unit(place, name=name, design="Locust LCT-1V", **keys)


def said(converted):
    return "\n".join(map(str, converted.notices))


@pytest.mark.parametrize(
    ("design", "figures"),
    [
        ("Locust LCT-1V", ('16"', 2, 2, "1/1/0", 0, 18)),
        ("Griffin GRF-1N", ('10"j', 5, 5, "1/2/2", 0, 31)),
        ("Archer ARC-2R", ('8"', 7, 6, "2/3/3", 1, 39)),
        ("Atlas AS7-D", ('6"', 10, 8, "5/5/2", 0, 52)),
        ("Vedette Medium Tank", ('10"t', 3, 3, "1/1/1", 0, 16)),
        ("Foot Platoon (Rifle)", ('2"f', 2, 1, "1/0/0", 0, 7)),
    ],
)
def test_an_estimate_for_a_plain_design_is_the_card_of_its_file(design, figures):
    card = estimated_card(Library().design(design).machine)
    assert (card.move, card.armour, card.structure, card.damage, card.ov, card.pv) == figures


@pytest.mark.parametrize("table", [False, True])
def test_a_vtol_is_landed_or_in_the_air_as_it_was(table):
    ferret = next(each for each in load(EXAMPLES[2]).units() if each.name == "Ferret")
    for elevation, expected in (None, 0), (2, 2):
        source = hex_scenario(Blue=[locust("0101")])
        source = source.plus_unit(0, ferret.replace(at=source.map.place_at((4, 4)), elevation=elevation))
        assert to_alpha_strike(source, table=table).scenario.unit("Ferret").elevation == expected


def test_a_file_gives_the_card_and_the_crew_gives_the_skill():
    card = Card(type="BM", size=1, move='18"', armour=1, structure=1, damage="1/1/1", pv=20)
    library = Library([replace(Library().design("Locust LCT-1V"), card=card)])
    converted = to_alpha_strike(hex_scenario(Blue=[locust("0303", gunnery=2, piloting=5)]), library=library)
    assert (converted.scenario.unit("Scout").card, converted.scenario.unit("Scout").skill) == (card, 3)
    assert converted.notices == []


def test_a_unit_keeps_its_place_facing_and_secrets_on_a_table():
    source = hex_scenario(Blue=[locust("0203", facing="SE", hidden=True, arrives=2)])
    scout = to_alpha_strike(source, table=True).scenario.unit("Scout")
    assert scout.at == pytest.approx((5 / math.sqrt(3), 6), abs=0.01)
    assert (scout.facing, scout.hidden, scout.arrives) == (120, True, 2)


@pytest.mark.parametrize("style", list(MapStyle))
def test_the_middle_of_each_hex_has_its_terrain_on_the_table(style):
    hexmap = generate_map((16, 17), 3, style).map
    pieces = to_alpha_strike(scenario_on(hexmap), table=True).scenario.map.pieces
    floor = sorted(hexmap[at].level for at in hexmap)[2]
    for at in hexmap:
        terrain, point = hexmap[at], shapely.Point([2 * figure for figure in hexmap.point(at)])
        here = [piece for piece in pieces if piece.area.contains(point)]
        tops = {kind: max((p.height for p in here if p.kind == kind), default=0) for kind in KINDS}
        wanted = max(0, terrain.level - floor), terrain.foliage_height, terrain.depth, terrain.building_height
        assert tuple(tops.values()) == wanted, hexmap.label(at)
        if hexmap.exits(at, "road"):
            assert any(piece.kind == "road" for piece in here), hexmap.label(at)


KINDS = "hill", "woods", "river", "building"


def test_a_ring_of_woods_keeps_its_clearing_and_a_ford_is_open_ground():
    ring = dict.fromkeys(("0504", "0604", "0605", "0506", "0405", "0404"), "light woods")
    source = hex_scenario(ring | {"1010": "water depth 0"}, Blue=[locust("1008")])
    table = to_alpha_strike(source, table=True).scenario
    woods = shapely.union_all([piece.area for piece in table.map.pieces if piece.kind == "woods"])
    assert len(woods.interiors) == 1
    x, y = table.unit("Scout").at
    assert ask(table, {"ask": "path", "from": "Scout", "to": [x, y + 8]})["cost"] == pytest.approx(
        8, abs=0.01
    )


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_saved_whole_with_its_plan_and_nobody_misplaced(path, table, tmp_path):
    source = load(path)
    scenario = to_alpha_strike(source, table=table).scenario
    save(scenario, tmp_path / "new.yaml")
    assert load(tmp_path / "new.yaml") == scenario
    assert [zone.name for zone in scenario.zones] == [zone.name for zone in source.zones]
    assert [side.briefing for side in scenario.sides] == [side.briefing for side in source.sides]
    assert [
        each.name for each in scenario.units() if each.is_placed and battlefield(scenario).misplaced(each)
    ] == []


def test_it_says_what_it_could_not_carry_over():
    text = said(to_alpha_strike(load(EXAMPLES[2]), table=True))
    for words in ("full moon", "1 minefield", "raised bridges", "gun emplacements: Turret", "estimated card"):
        assert words in text


def test_two_units_in_one_hex_are_parted():
    platoon = unit("0303", name="Rifles", design="Foot Platoon (Rifle)")
    converted = to_alpha_strike(hex_scenario(Blue=[locust("0303"), platoon]))
    assert converted.scenario.unit("Scout").at.distance(converted.scenario.unit("Rifles").at) == 1
    assert "beside its hex, which Alpha Strike does not allow it: Rifles" in said(converted)


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize(
    "path", [*EXAMPLES, FOLDER / "examples/first-patrol.yaml"], ids=lambda path: path.stem
)
def test_an_example_gains_no_errors(path, table):
    scenario = to_alpha_strike(load(path), table=table).scenario
    assert [each.text for each in game_of(scenario).problems(scenario) if each.is_error] == []


def test_infantry_in_a_building_is_not_left_on_its_roof():
    on_hexes, on_table = (to_alpha_strike(load(EXAMPLES[2]), table=table) for table in (False, True))
    assert on_hexes.scenario.unit("Lookouts").elevation == 0
    assert "do not change floors: Lookouts and Rifles" in said(on_hexes)
    lookouts = shapely.Point(on_table.scenario.unit("Lookouts").at)
    assert not any(p.area.contains(lookouts) for p in on_table.scenario.map.pieces if p.kind == "building")
    assert "Stands beside its building" in said(on_table)


def test_a_pilot_is_kept_and_what_is_not_played_is_named():
    scout = locust("0303", pilot="Ann Oakes", gunnery=10, piloting=10, moved="run")
    converted = to_alpha_strike(hex_scenario({"0505": "mud"}, Blue=[scout]))
    assert converted.scenario.unit("Scout").pilot == "Ann Oakes"
    for words in ("the effects of mud", "Has skill 8", "how it moved: Scout"):
        assert words in said(converted)


def test_what_cannot_be_converted_is_refused():
    with pytest.raises(ScenarioError, match="only a BattleTech scenario"):
        to_alpha_strike(table_scenario())
    with pytest.raises(ScenarioError, match="crop it"):
        to_alpha_strike(hex_scenario(size=(120, 120)), table=True)


def test_scoring_by_battle_value_is_left_out_and_named():
    rules = [{"side": "Blue", "goal": "destroy", **keys} for keys in ({"per_worth": 500}, {"each": True})]
    converted = to_alpha_strike(staged(hex_scenario(Blue=[locust("0303")]), scoring=rules))
    assert [each.each for each in converted.scenario.scoring] == [True]
    assert "1 scoring rule by Battle Value" in said(converted)
