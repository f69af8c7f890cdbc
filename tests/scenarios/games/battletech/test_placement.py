"""Where a unit may start: the problems that `defilade check` finds, and automatic placement."""

import pytest
from lanes import PLATOON, SUITS, TANK, VTOL, lane, row

from defilade.scenarios import fairness, los
from defilade.scenarios.api import problems
from defilade.scenarios.games.battletech.deployment import all_deployed
from defilade.scenarios.games.battletech.minefield import Minefield
from defilade.scenarios.maps.hex.places import HexZone
from support import at, hex_scenario

FILE = """\
conditions: {{light: {light}}}
map:
  size: [3, 3]
  hexes: {{0202: {terrain}}}
sides:
  - name: Blue
    units:
      - {{name: Other, at: 0101}}
      - {{name: Me, at: 0202, {keys}}}
"""


@pytest.fixture
def check(run, tmp_path):
    def check(terrain="clear", keys="walk: 4", light="day"):
        (tmp_path / "s.yaml").write_text(FILE.format(terrain=terrain, keys=keys, light=light))
        finished = run("check", tmp_path / "s.yaml")
        return finished.status, finished.out + finished.error

    return check


def found(scenario):
    return [(problem.is_error, problem.text) for problem in problems(scenario)]


@pytest.mark.parametrize(
    ("terrain", "keys", "words"),
    [
        ("clear", "elevation: 2", "nothing to stand on at elevation 2"),
        ("clear", "elevation: -1", "below the ground"),
        ("heavy building height 2", "kind: infantry, elevation: 3", "it can be at elevations 0 to 2"),
        ("heavy building height 2", "motive: vtol, elevation: 1", "no VTOL can enter"),
        ("heavy building height 2 class 3", "elevation: 0", "only infantry can enter"),
        ("light building height 1", "tons: 20", "20 tons on a CF of 15"),
        ("clear", "motive: vtol, elevation: 51", "the highest is 50"),
        ("light woods", "motive: vtol, elevation: 1", "cannot come down below elevation 3"),
        ("water 1", "motive: vtol", "cannot come down below elevation 1"),
        ("water 2", "motive: hover, elevation: -2", "under water"),
        ("water 1", "kind: infantry", "cannot enter"),
        ("bridge height 1 N S", "elevation: 0", "only 1 level under the bridge"),
        ("clear", "kind: gun emplacement", "needs a building under it"),
    ],
)
def test_an_impossible_place_is_an_error_with_its_line(check, terrain, keys, words):
    status, text = check(terrain, keys)
    assert status and "s.yaml:9" in text and "Me in 0202" in text and words in text, text


@pytest.mark.parametrize(
    ("terrain", "keys"),
    [
        ("heavy building height 2", "motive: tracked, elevation: 0"),
        ("heavy building height 2", "motive: vtol, tons: 20"),
        ("heavy building height 2", "kind: gun emplacement"),
        ("bridge height 2 N S", "elevation: 0"),
    ],
)
def test_a_place_that_is_only_unusual_is_no_problem(check, terrain, keys):
    assert "no problems" in check(terrain, keys)[1]


def test_an_unknown_condition_is_an_error_with_its_line(check):
    status, text = check(light="moonles")
    assert status and "s.yaml:1" in text and "did you mean 'moonless'" in text


def test_a_motive_with_no_rule_is_named():
    assert found(lane("water 2", Blue=[row(1, name="Boat", motive="naval")])) == [
        (False, "Boat cannot move, since there is no rule for the motive 'naval'")
    ]


@pytest.mark.parametrize(
    ("wind", "barred"),
    [
        ("strong_gale", []),
        ("storm", ["Platoon"]),
        ("tornado", ["Platoon", "Hover", "VTOL"]),
        ("tornado_f4", ["Platoon", "Hover", "VTOL", "Suits", "Tank"]),
    ],
)
def test_wind_that_bars_a_unit_is_a_warning(wind, barred):
    kinds = {
        "Platoon": PLATOON,
        "Hover": {"motive": "hover"},
        "VTOL": VTOL,
        "Suits": SUITS,
        "Tank": TANK,
        "Mech": {},
    }
    scenario = lane(Blue=[row(n, kinds[name], name=name) for n, name in enumerate(kinds, 1)])
    windy = scenario.replace(conditions=scenario.conditions.model_validate({"wind": wind}))
    assert [(problem.is_error, problem.unit) for problem in problems(windy)] == [
        (False, name) for name in barred
    ]


@pytest.mark.parametrize(
    ("terrain", "keys", "where"),
    [
        ("road", {}, "on a road or pavement"),
        ("pavement", PLATOON, "on a road or pavement"),
        ("bridge N S", {}, "on a bridge"),
        ("water 1", {"motive": "hover"}, "on the surface of water"),
        ("clear", VTOL | {"elevation": 1}, "in the air"),
        ("pavement, rubble", {}, None),
        ("pavement, heavy building height 1", PLATOON | {"elevation": 0}, None),
        ("water 2", {}, None),
        ("clear", VTOL, None),
    ],
)
def test_where_no_unit_can_start_hidden(terrain, keys, where):
    expected = [(False, f"Me in 0101 cannot start hidden {where}")] if where else []
    assert found(lane(terrain, Blue=[row(1, keys, name="Me", hidden=True)])) == expected


def town(*garrison):
    types = {"0202": "medium", "0602": "medium", "0303": "light"}
    hexes = {label: f"{name} building height 1" for label, name in types.items()}
    hexes |= {"0402": "heavy building height 3", "0503": "hardened building height 2"}
    scenario = hex_scenario(hexes, (7, 8), Garrison=garrison, Raiders=[{"design": "Wolverine WVR-6R"}])
    north = HexZone(name="Town", side="Garrison", edge="north", depth=3)
    return scenario.replace(zones=(north, HexZone(name="Fields", side="Raiders", edge="south", depth=2)))


def test_buildings_are_cover_in_the_fairness_report_and_roofs_are_not_high_ground():
    scenario = town({"design": "Hunchback HBK-4G"})
    measures = {measure.name: measure for measure in fairness(scenario).measures}
    assert los(scenario, "0206", "0201").partial_cover
    assert measures["cover"].edge == "Garrison"
    assert set(measures["high ground"].values.values()) == {0}


def test_automatic_placement_gives_each_kind_its_place():
    kinds = {"Mech": {"tons": 50}, "Tank": TANK, "Rifles": PLATOON, "Suits": SUITS, "VTOL": VTOL}
    kinds["Gun"] = {"kind": "gun_emplacement"}
    placed = all_deployed(town(*({"name": name, **keys} for name, keys in kinds.items())))
    built = {name: placed.map[placed.unit(name).at].building_height for name in kinds}
    assert (built["Mech"], built["Tank"]) == (0, 0)
    assert all(built[name] and placed.unit(name).elevation == 0 for name in ("Rifles", "Suits"))
    assert built["Gun"] and placed.unit("Gun").elevation is None
    assert placed.unit("VTOL").elevation > built["VTOL"]
    assert problems(placed) == []


def test_automatic_placement_shuns_mines_and_hides_off_the_road():
    scenario = lane("clear", "clear", "road", "road", Blue=[{"name": "Me", "hidden": True}])
    scenario = scenario.replace(zones=(HexZone(name="Top", side="Blue", edge="north", depth=4),))
    assert all_deployed(scenario.with_mines(Minefield(side="Blue", hexes=["0102"]))).unit("Me").at == at(
        "0101"
    )
