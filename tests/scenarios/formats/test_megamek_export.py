import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from defilade.resources import FOLDER
from defilade.scenarios.api import problems
from defilade.scenarios.designs.files import read_design
from defilade.scenarios.designs.machine import roster
from defilade.scenarios.files.disk import write_together
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.formats import load, read
from defilade.scenarios.formats.megamek import export_board, export_mms, export_mul
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.maps.hex.board.faults import LEVELS, board_faults, repaired
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.sentences import sentence
from support import SHARED, at, hex_scenario, needs_shared, unit

EXAMPLES = [
    s for path in sorted(FOLDER.glob("examples/*.yaml")) if isinstance(s := load(path), BattleTechScenario)
]
TEXTS = [
    "No",
    "007",
    "# a",
    "a: 'b' \"c\" <d> & {e}",
    "a\nMMSVersion=1\n",
    " Ωμέγα 龍 ",
    "a\x01\x85\u2028b\\",
    "*a",
    "null",
]
FORD = yaml.safe_load("""
name: Ford
turns: 8
briefing: Cross.
game_master: The bridge is mined.
map: {size: [16, 17], hexes: {"0505": "medium building height 3"}}
sides:
- name: Blue
  colour: teal
  briefing: Hurry.
  units:
  - {name: Ada, design: wolverine wvr-6r, at: "0715", facing: SE, pilot: Ada Voss, gunnery: 3, piloting: 9}
  - {name: Home brew, walk: 7, tons: 33, at: "0505", kind: prone, hidden: true, weapons: [{name: PPC, mount: RA}]}
- name: Red
  units:
  - {name: Late, design: Locust LCT-1V, at: "0101", arrives: 3}
  - {name: Tank, design: Odd Tank Mk 2, walk: 3, motive: hover}
zones:
- {name: South, side: Blue, edge: south, depth: 2}
- {name: Farm, side: Red, hexes: 0102 0304}
- {name: Away, kind: exit, edge: north, depth: 1}
objectives: [{letter: A, name: Mill, at: "0304", radius: 3, points: 2}, {letter: B, at: "0909"}]
victory:
- {side: Blue, goal: hold, count: 1}
- {side: Blue, goal: exit, zone: Away, count: 1, turn: 2}
- {side: Red, goal: destroy, units: [Ada]}
- {side: Red, goal: survive, count: 1, turn: 6}
labels: [{text: Here, at: "0202"}]
""")


@pytest.fixture
def ford():
    return BattleTechScenario.model_validate(FORD)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "out.mms"


def exported(scenario, path):
    bundle = export_mms(scenario, Companions(path))
    write_together(bundle.make())
    return bundle, yaml.safe_load(path.read_bytes())


def edited(path, data):
    path.write_text(yaml.safe_dump(data))
    return load(path)


def test_megameks_own_keys(ford, path):
    bundle, data = exported(ford, path)
    blue, red = data["factions"]
    assert list(bundle.files) == [path, path.with_name("out.board")]
    assert path.read_bytes().startswith(b"MMSVersion: 2\n")
    assert (data["map"], data["description"], data["singleplayer"]) == ("out.board", "", False)
    assert data["options"] == {"off": ["check_victory"], "on": ["hidden_units"]}
    crew = {"name": "Ada Voss", "gunnery": 3, "piloting": 8}
    assert blue["units"][0] == {
        "fullname": "Wolverine WVR-6R",
        "id": 101,
        "at": [7, 15],
        "facing": 2,
        "crew": crew,
    }
    assert (blue["units"][1]["status"], blue["units"][1]["elevation"]) == (["prone", "hidden"], 3)
    assert (red["units"][0]["deploymentround"], "at" in red["units"][0]) == (3, False)
    assert (blue["deploy"], red["deploy"]) == (
        {"edge": "S", "width": 2},
        {"area": {"list": [[1, 2], [3, 4]]}},
    )
    assert blue["fleefrom"] == red["fleefrom"] == {"rectangle": [[1, 1], [16, 1]]}
    mill = {"name": "A (Mill)", "at": [2, 3], "controlRadius": 2, "vp": 2, "destructible": False}
    assert blue["objectives"][0] == mill
    assert data["end"][0] == {"trigger": {"type": "roundend", "round": 8}}
    assert not any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(path.read_text()))
    assert "mined" not in str({key: value for key, value in data.items() if key != "defilade"})


def test_the_account_is_of_this_scenario(ford, path):
    bundle, _ = exported(ford, path)
    for phrases, words in (
        (bundle.kept, ["16 x 17", "2 sides and 4 units", "Red wins if it destroys Ada"]),
        (
            bundle.approximated,
            ["unlikely to know 'Home brew'", "become 8, for 'Ada'", "'Late'", "briefing of 'Blue'"],
        ),
        (bundle.lost, ["game master's text", "1 label", "colours"]),
        (bundle.advice, ["out.board", "'Odd Tank Mk 2'"]),
    ):
        assert [word for word in words if word not in "\n".join(phrases)] == []
    plain = export_mms(hex_scenario(Blue=[unit("0101", design="Atlas AS7-D")]), Companions(path))
    assert (plain.approximated, plain.lost) == ([], [])


@pytest.mark.parametrize(
    "scenario", [*EXAMPLES, BattleTechScenario.model_validate(FORD), hex_scenario()], ids=lambda s: s.name
)
def test_round_trip(scenario, path):
    exported(scenario, path)
    result = read(path)
    assert (result.scenario.to_data(), result.notices) == (scenario.to_data(), ())


@pytest.mark.parametrize("scenario", EXAMPLES, ids=lambda s: s.name)
def test_megameks_keys_alone_keep_an_examples_map_units_and_zones(scenario, path):
    def units(side):
        return [
            (u.design, u.at if u.arrives == 1 else None, u.facing, u.arrives, u.hidden, u.gunnery, u.piloting)
            for u in side.units
        ]

    def zones(scenario):
        return {
            (side.name, zone.kind, place)
            for side in scenario.sides
            for zone in scenario.zones
            if zone.side in ("", side.name)
            for place in scenario.map.hexes_of(zone)
        }

    _, data = exported(scenario, path)
    del data["defilade"]
    back = edited(path, data)
    assert back.map == scenario.map
    assert list(map(units, back.sides)) == list(map(units, scenario.sides))
    assert zones(back) == zones(scenario) != set()


def test_a_mech_in_water_stands_on_the_bed(path):
    units = [unit("0101", name="Mech"), unit("0102", name="Hover", motive="hover")]
    _, data = exported(hex_scenario({"0101": "water:2", "0102": "water:2"}, Blue=units), path)
    assert [each.get("elevation") for each in data["factions"][0]["units"]] == [-2, None]


@pytest.mark.parametrize(
    ("name", "written"),
    [("# <b>*A*\n&lt;", r"\# \<b\>\*A\* \&lt;"), ("1. Lance", r"1\. Lance"), ("- A", r"\- A")],
)
def test_a_name_is_no_markdown_in_the_message_on_victory(name, written, ford, path):
    scenario = ford.with_side(1, name=name).replace(victory=(ford.victory[2].replace(side=name),))
    _, data = exported(scenario, path)
    assert f"\n- {written} wins if" in {each["header"]: each["text"] for each in data["messages"]}["Victory"]


def test_megameks_keys_alone_say_the_same(ford, path):
    _, data = exported(ford, path)
    del data["defilade"]
    back = edited(path, data)
    assert [sentence(back, each) for each in back.victory] == [
        "Blue wins if it holds objective A at the end of turn 8",
        "Blue wins if it holds objective B at the end of turn 8",
        "Blue wins if it gets 1 of its units off by Blue exit by turn 2",
        "Red wins if it destroys Wolverine WVR-6R by turn 8",
        "Red wins if it still has 1 of its units at the end of turn 6",
    ]
    assert (back.map, back.objectives, back.sides[0].briefing) == (ford.map, ford.objectives, "Hurry.")


def test_edits_to_megameks_keys_win_and_the_rest_stays(ford, path):
    _, data = exported(ford, path)
    blue, red = data["factions"]
    blue["units"][1]["at"], blue["deploy"], blue["objectives"][1]["vp"] = [2, 2], "W", 5
    red["units"] = [red["units"][0] | {"fullname": "Atlas AS7-D"}, {"fullname": "Griffin GRF-1N"}]
    red["victory"], data["messages"][0]["text"] = [{"trigger": {"type": "killedunit", "unit": 102}}], "Wade."
    back = edited(path, data)
    assert back.unit("Home brew") == ford.unit("Home brew").replace(at=at("0202"))
    assert back.unit("Ada") == ford.unit("Ada")
    assert [(u.name, u.tons) for u in back.sides[1].units] == [("Late", 100), ("Griffin GRF-1N", 55)]
    assert [(z.name, z.edge) for z in back.zones] == [
        ("Farm", None),
        ("Away", "north"),
        ("Blue deployment", "west"),
    ]
    assert (back.victory[:2], back.victory[2].units, len(back.victory)) == (
        ford.victory[:2],
        ("Home brew",),
        3,
    )
    assert (back.briefing, back.labels, [o.points for o in back.objectives]) == ("Wade.", ford.labels, [2, 5])


def test_a_condition_about_nobody_is_lost_rather_than_met_at_once(ford, path):
    bundle, data = exported(ford.replace(victory=(ford.victory[2].replace(units=("Gone",)),)), path)
    assert not any("victory" in faction for faction in data["factions"])
    assert any("destroys Gone" in phrase for phrase in bundle.lost)


@pytest.mark.parametrize("text", TEXTS)
def test_text_stays_text(text, path):
    scenario = hex_scenario(**{text: [unit("0101", name=text, pilot=text)]})
    scenario = scenario.replace(name=text, description=text, briefing=text)
    _, data = exported(scenario, path)
    (side,) = data["factions"]
    found = (
        data["name"],
        data["description"],
        data["messages"][0]["text"],
        side["name"],
        side["units"][0]["crew"]["name"],
    )
    assert set(found) == {text}
    assert re.search(r"(?m)^\s*MMSVersion\s*[:=]\s*(\d)", path.read_text())[1] == "2"
    assert path.read_bytes().isascii()  # or Java 17 on Windows may find no version
    assert load(path) == scenario
    write_together(export_mul(scenario, Companions(mul := path.with_suffix(".mul")), None).make())
    assert ElementTree.parse(mul).find("entity/pilot").get("name") == text.replace("\x01", "\ufffd")


def test_a_hex_with_two_objectives_gets_one_marker_and_a_warning(ford, path):
    mill, other = ford.objectives
    scenario = ford.replace(objectives=(mill, other.replace(at=mill.at)))
    bundle, data = exported(scenario, path)
    assert [each["name"] for each in data["factions"][0]["objectives"]] == ["A (Mill)"]
    assert "a hex takes one marker, so there is none for 'B'" in bundle.approximated
    assert load(path) == scenario
    warned = [any("B shares its hex with A" in p.text for p in problems(s)) for s in (scenario, ford)]
    assert warned == [True, False]


def test_a_scenario_and_a_unit_list_carry_damage(path):
    whole = hex_scenario(Blue=[unit("0101", name="Hurt", design="Locust LCT-1V")])
    locust = whole.unit("Hurt")
    hurt = locust.replace(
        armour=locust.armour.replace(CT=3, CTR=0),
        full_armour=locust.full_armour.replace(CT=10, CTR=2),
        structure=locust.structure.replace(CT=4),
    )
    scenario = whole.with_side(0, units=(hurt,))
    bundle, data = exported(scenario, path)
    assert data["factions"][0]["units"][0]["remaining"] == {
        "armor": {"CT": 3, "CTR": 0},
        "internal": {"CT": 4},
    }
    assert not any("figures" in phrase or "damage" in phrase for phrase in bundle.lost)
    assert (read(path).scenario, read(path).notices) == (scenario, ())
    listed = export_mul(scenario, Companions(path.with_suffix(".mul")), None)
    assert "the armour and structure that is left to 'Hurt'" in listed.kept


def test_the_report_names_points_labels_and_comments(tmp_path, path):
    (typed := tmp_path / "typed.yaml").write_text(
        "map: {size: [4, 4]}  # small\nsides: [{name: Blue, points: 3}]\nlabels: [{text: Here, at: 0202, side: Blue}]"
    )
    assert export_mms(load(typed), Companions(path)).lost == [
        "1 label",
        "which side sees a label",
        "the comments of the scenario's file",
        "the sides' starting points",
    ]


def has_changed_figures(piece):
    scenario = hex_scenario(Blue=[]).with_side(0, units=(piece,))
    return any("changed figures" in phrase for phrase in export_mms(scenario, Companions(Path("a.mms"))).lost)


def test_weapons_in_another_order_are_no_changed_figures():
    (locust,) = hex_scenario(Blue=[unit("0101", design="Locust LCT-1V")]).units()
    assert not has_changed_figures(locust.replace(weapons=locust.weapons[::-1]))
    assert has_changed_figures(locust.replace(weapons=locust.weapons[1:]))
    assert has_changed_figures(locust.replace(armour=locust.armour.replace(CT=11)))


@needs_shared
def test_megameks_own_designs_have_no_changed_figures():
    files = [path for path in SHARED.glob("corpus/megamek/units/*/*") if path.stem in roster()]
    assert len(files) > 10
    assert [path for path in files if has_changed_figures(BattleTechUnit.of(read_design(path).machine))] == []


@pytest.mark.parametrize("name", ["allies", "ford"])
def test_an_export_of_release_0_1_reads_whole(name):
    """Each `.mms` there is as that release wrote it from the `.yaml` beside it."""
    typed = Path(__file__).with_name("exports-0.1") / f"{name}.yaml"
    result = read(typed.with_suffix(".mms"))
    assert (result.scenario.to_data(), result.notices) == (load(typed).replace(game_master="").to_data(), ())


def test_unit_lists(ford, tmp_path):
    scenario = ford.with_side(1, name="../Red").plus_side("Empty")
    bundle = export_mul(scenario, Companions(tmp_path / "f.mul"), None)
    write_together(bundle.make())
    assert sorted(each.name for each in tmp_path.iterdir()) == ["f-Red.mul", "f.mul"]
    assert "'../Red' in f-Red.mul" in bundle.kept[1]
    ada = {"chassis": "Wolverine", "model": "WVR-6R", "deploymentZone": "6", "deploymentZoneWidth": "2"}
    assert ElementTree.parse(tmp_path / "f.mul").find("entity").attrib == ada
    blue = [each.placeholder for each in read_force(tmp_path / "f.mul").units]
    assert [(u.pilot, u.gunnery, u.hidden) for u in blue] == [("Ada Voss", 3, False), ("", 4, True)]
    write_together(export_mul(scenario, Companions(tmp_path / "f.mul"), 1).make())
    red = [each.placeholder for each in read_force(tmp_path / "f.mul").units]
    assert [(u.design, u.arrives, u.motive) for u in red] == [
        ("Locust LCT-1V", 3, None),
        ("Odd Tank Mk 2", 1, "hover"),
    ]
    with pytest.raises(ScenarioError, match="'Empty' has no units"):
        export_mul(scenario, Companions(tmp_path / "f.mul"), 2)


def test_a_board_is_repaired_with_a_warning(tmp_path):
    house = "bldg_cf:15;bldg_elev:1;building"
    hexes = {
        "woods:4": "woods:3",
        "rapids:1;incline_top:1": "",
        "woods:2;jungle:1;foliage_elev:3": "foliage_elev:2;woods:2",
        "bridge:2": "bridge:2;bridge_cf:40;bridge_elev:0",
        "bldg_cf:40;rough:1": "rough:1",
        f"{house}:1:9": f"{house}:1:1",
        f"{house}:2": f"{house}:2",
    }
    path = tmp_path / "b.board"
    path.write_text(
        "size 1 7\n" + "".join(f'hex 010{n} 0 "{items}" ""\n' for n, items in enumerate(hexes, 1))
    )
    bundle = export_board(load(path), path)
    write_together(bundle.make())
    assert re.findall(r'hex \d+ 0 "(.*?)"', path.read_text()) == list(hexes.values())
    assert [phrase[:8] for phrase in bundle.approximated] == [f"hex 010{n}" for n in range(1, 7)]
    assert bundle.approximated[0].endswith("woods 4 becomes 3")


NAMES = st.sampled_from([*LEVELS, "building", "building", "bldg_class", "fuel_tank", "fuel_tank_elev"])
FEATURES = st.builds(Feature, NAMES, st.integers(-1, 5), st.sampled_from([None, 63]))


@given(st.lists(st.lists(FEATURES, max_size=6), min_size=4, max_size=4))
def test_any_map_can_be_repaired(features):
    hexmap = HexMap.from_rows(2, 2, [Terrain(0, tuple(each)) for each in features])
    sound, repairs = repaired(hexmap)
    assert board_faults(sound) == []
    assert bool(repairs) == bool(board_faults(hexmap)) == (sound != hexmap)
