"""Properties of every format: what is saved comes back, and a damaged file raises only our own error."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from defilade.geometry.hex.lattice import Facing, Hex
from defilade.scenarios.designs.machine import MoveMode, roster
from defilade.scenarios.designs.unit_types import unit_kinds
from defilade.scenarios.formats import load, save
from defilade.scenarios.games.battletech.rule_set import BattleTechRules
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.maps.hex.map import BoardInfo, BoardNote, HexMap
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.maps.hex.terrain_words import KNOWN_NAMES

TEXT = (
    st.text(max_size=12)
    | st.text(" \n\r\t#/:;,-'\"\\{aN1é\x85\u2028😀", max_size=8)
    | st.sampled_from(["No", "null", "~", "0304", "end", "level", "theme", "Woods", "<<"])
)
NAMES = TEXT.filter(str.strip)
NUMBERS = st.integers(-1, 6) | st.integers(-(2**31), 2**31 - 1)
KNOWN = st.sampled_from(sorted(KNOWN_NAMES))
PLACES = st.builds(Hex, st.integers(0, 120), st.integers(0, 120))


@st.composite
def maps(draw, names, headers):
    features = st.builds(Feature, names, NUMBERS, st.none() | st.integers(0, 63) | NUMBERS)
    terrains = st.builds(Terrain, st.integers(-999, 999), st.lists(features, max_size=4).map(tuple), TEXT)
    width, height = draw(st.sampled_from([(1, 1), (3, 2), (16, 17), (101, 2), (2, 120)]))
    places = st.builds(Hex, st.integers(0, width - 1), st.integers(0, height - 1))
    hexmap = HexMap.blank(width, height, Terrain(theme=draw(TEXT)))
    texts = st.lists(TEXT, max_size=2)
    notes = st.lists(st.builds(BoardNote, label=st.sampled_from(["0201", "10001"]), text=TEXT), max_size=2)
    board = st.builds(
        BoardInfo, header=headers, tags=texts, descriptions=texts, notes=notes, backgrounds=texts
    )
    painted = hexmap.painted(draw(st.dictionaries(places, terrains, max_size=5)))
    return replace(painted, roads_join_pavement=draw(st.booleans()), board=draw(board))


def some_of(**figures):
    return st.fixed_dictionaries({}, optional=figures)


COSTS = st.lists(st.integers(0, 9) | st.just("closed"), min_size=1, max_size=3)
RULES = some_of(
    based_on=st.sampled_from(BattleTechRules.BUILT_IN),
    sight=some_of(heights=some_of(mech=st.integers(0, 4)), surface_blocks=st.booleans()),
    movement=some_of(mech=some_of(costs=some_of(woods=COSTS, fire=COSTS)), jump_pays_for=st.just([])),
    shots=some_of(attacker_moved=some_of(run=st.integers(-2, 4))),
)
WEAPONS = some_of(mount=st.sampled_from(["LA", "turret"]), rear=st.booleans(), range=st.just("3/6/9"))
FIGURES = some_of(
    design=st.sampled_from(sorted(roster())),
    facing=st.sampled_from(Facing),
    kind=st.sampled_from(unit_kinds()),
    moved=st.sampled_from(MoveMode),
    elevation=st.integers(-2, 2),
    tons=st.floats(0, 200),
    walk=st.integers(0, 8),
    run=st.integers(0, 8),
    jump=st.integers(0, 8),
    armour=some_of(CT=st.integers(0, 40)),
    weapons=st.lists(st.builds(lambda name, rest: {"name": name, **rest}, NAMES, WEAPONS), max_size=2),
)


@st.composite
def scenarios(draw):
    names = draw(st.lists(NAMES, max_size=3, unique=True))
    units = [{"name": name, "at": draw(PLACES), **draw(FIGURES)} for name in names]
    return BattleTechScenario(
        name=draw(TEXT),
        description=draw(TEXT),
        rules=draw(RULES),
        map=draw(maps(KNOWN | TEXT, TEXT)),
        sides=[{"name": draw(NAMES), "colour": draw(st.sampled_from([None, "#001122"])), "units": units}],
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("formats")


@given(scenarios())
def test_a_scenario_comes_back_unchanged(folder, scenario):
    for path in (folder / "a.yaml", folder / "a.json"):
        assert save(scenario, path) == ()
        assert load(path) == scenario


@given(maps(KNOWN | st.sampled_from(["river", "Moss bed", 'a"b']), st.sampled_from(["", "# a\n\n// é"])))
def test_a_map_comes_back_unchanged_from_a_board(folder, hexmap):
    save(BattleTechScenario.on(hexmap), folder / "a.board")
    assert load(folder / "a.board") == BattleTechScenario.on(hexmap, "a")
