import zipfile
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios.api import problems
from defilade.scenarios.designs import files as unit_files
from defilade.scenarios.files.reading import BoardNotFound, Missing, Source
from defilade.scenarios.files.yaml_writer import to_yaml
from defilade.scenarios.formats import load, read
from defilade.scenarios.formats.document import read_yaml, write_yaml
from defilade.scenarios.formats.megamek import read_mms
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.sentences import sentence
from support import SHARED, at, needs_shared

CORPUS = SHARED / "corpus/megamek"
HEAD = "MMSVersion: 2\nname: Test\ndescription: A test\n"


def board(path, size=(6, 6), level=0, **hexes):
    """`h0203="woods:1"` gives a hex its terrain."""
    labels = (f"{x + 1:02}{y + 1:02}" for y in range(size[1]) for x in range(size[0]))
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (f'hex {label} {level} "{hexes.get(f"h{label}", "")}" ""\n' for label in labels)
    path.write_text(f"size {size[0]} {size[1]}\n{''.join(lines)}end\n")


@pytest.fixture
def opened(tmp_path):
    board(tmp_path / "a.board", h0101="road:1:2", h0303="woods:2;foliage_elev:2")

    def opened(text="factions: [{name: Blue}]", map="a.board", library=None, head=HEAD):
        (tmp_path / "s.mms").write_text(f"{head}map: {map}\n{text}\n" if head else text)
        return read(tmp_path / "s.mms", library)

    return opened


def labels(scenario, zone=0):
    return " ".join(map(scenario.map.label, sorted(scenario.map.hexes_of(scenario.zones[zone]))))


@needs_shared
def test_only_the_wanted_designs_are_parsed(opened, tmp_path, monkeypatch):
    install = tmp_path / "MegaMek"
    (install / "data/boards").mkdir(parents=True)
    (install / "data/mekfiles").mkdir()
    design = next(CORPUS.glob("units/*/Wraith TR1.mtf"))
    with zipfile.ZipFile(install / "data/mekfiles/meks.zip", "w") as archive:
        archive.write(design, "3055/Wraith TR1.mtf")
        archive.write(design, "3055/Zeus ZEU-6S.mtf")
    parsed, parse = [], unit_files.parse_design
    monkeypatch.setattr(
        unit_files, "parse_design", lambda data, path: parsed.append(path.name) or parse(data, path)
    )
    for library in (install, install / "data", install / "data/boards"):
        result = opened("factions: [{name: B, units: [{fullname: Wraith TR1, at: [2, 3]}]}]", library=library)
        assert [(u.tons, u.walk, u.at) for u in result.scenario.units()] == [(55, 7, at("0203"))]
    assert set(parsed) == {"Wraith TR1.mtf"}


def test_units_and_what_is_left_out(opened):
    result = opened("""factions:
- name: No
  camo: x.png
  objectives: [{name: Depot, at: [0, 1], controlRadius: 2, vp: 3}]
  units:
  - {fullname: Atlas AS7-D, at: [1, 2], facing: 4, status: [prone, hidden], crew: {name: 007, gunnery: 2}}
  - {fullname: Atlas AS7-D, x: 3, y: 4, facing: 9}
  - {fullname: Nonesuch N-1, deploymentround: 3, at: [7, 1]}""")
    first, second, third = result.scenario.units()
    assert (first.at, first.facing.name, first.kind, first.hidden) == (at("0102"), "SW", "prone", True)
    assert (first.pilot, first.gunnery, first.piloting, first.tons) == ("007", 2, 5, 100)
    assert (second.name, second.at) == ("Atlas AS7-D", at("0304"))
    assert (third.placeholder, third.arrives, third.is_placed) == (True, 3, False)
    assert [(o.name, o.at, o.radius, o.points) for o in result.scenario.objectives] == [
        ("Depot", at("0102"), 2, 3)
    ]
    missing, *others = result.notices
    assert isinstance(missing, Missing)
    assert "'Nonesuch N-1'" in missing.message
    assert [(n.line, n.message.split()[0]) for n in others] == [
        (7, "'camo'"),
        (11, "'facing'"),
        (12, "column"),
    ]


def test_keys_beside_an_include_fill_in_what_its_unit_lacks(opened, tmp_path):
    (tmp_path / "scout.mmu").write_text("fullname: Locust LCT-1V\nfacing: 3")
    result = opened("""factions:
- {name: Blue, units: [{include: scout.mmu, at: [3, 3], id: 5, facing: 1}, {fullname: Atlas AS7-D}]}
- {name: Red, victory: [{trigger: {type: killedunit, unit: 5}}]}""")
    scout, _ = result.scenario.units()
    assert (scout.at, scout.facing.name) == (at("0303"), "S")
    assert [notice.message for notice in result.notices] == ["'facing' is left out"]
    assert [sentence(result.scenario, each) for each in result.scenario.victory] == [
        "Red wins if it destroys Locust LCT-1V"
    ]


def test_a_joined_map_is_not_rotated(opened):
    result = opened(map="{cols: 2, modify: rotate, boards: [{file: a.board}, {file: a.board}]}")
    assert "woods" in result.scenario.map[at("0303")]
    assert [(n.line, "ignores 'modify'" in n.message) for n in result.notices] == [(4, True)]


@pytest.mark.parametrize("setting", ["AutoEject=false", "Commander=true", "Damage=5"])
def test_a_setting_without_its_units_number_is_no_unit(opened, tmp_path, setting):
    board(tmp_path / "data/boards/b.board")
    text = f"MMSVersion=1\nMaps=b\nFactions=Red\nUnit_Red_Boss=Atlas AS7-D,Ada,3,4\nUnit_Red_{setting}"
    result = opened(text, head="")
    assert [unit.design for unit in result.scenario.units()] == ["Atlas AS7-D"]
    assert [(n.line, "without the number" in n.message) for n in result.notices] == [(5, True)]


def test_the_advice_on_a_missing_design_fits_its_cause(opened, tmp_path):
    install = tmp_path / "MegaMek"
    (install / "data/boards").mkdir(parents=True)
    (install / "data/mekfiles").mkdir()
    (install / "data/mekfiles/Toad.blk").write_text(
        "<UnitType>\nProtoMech\n</UnitType>\n<Name>\nToad\n</Name>"
    )
    text = "factions: [{name: B, units: [{fullname: Toad}, {fullname: Nonesuch}]}]"
    assert [notice.message for notice in opened(text, library=install).notices] == [
        "placeholders stand in for 1 design not found: 'Nonesuch';"
        f" no design in {install} has such a name; correct the name, or import the unit's file",
        "ProtoMechs are not covered, so placeholders stand in for 'Toad'",
    ]
    assert "give your MegaMek folder" in opened(text).notices[0].message


def test_version_1_fills_down_and_version_2_across(opened, tmp_path):
    for level in range(4):
        board(tmp_path / f"data/boards/Set/B{level}.board", (2, 2), level)
    old = opened(
        "MMSVersion=1\nBoardWidth=2\nboardheight = 2\nMaps=set\\b0,Set/B1\nMaps=Set/B2,Set/B3,\nFactions=A,A_1\n"
        "Unit_A_1=Atlas AS7-D,Ada,3,4,1,false,SE,01,04\nUnit_A_1_1=Atlas AS7-D,Bo,2,2,N,2,2\n"
        "Unit_A_1_1_DeploymentRound=4\nLocation_A=w",
        head="",
    ).scenario
    new = opened(map=f"{{cols: 2, boards: {[{'file': f'Set/B{n}.board'} for n in range(4)]}}}").scenario
    corners = [at(label) for label in ("0101", "0301", "0103", "0303")]
    assert [[each.map[c].level for c in corners] for each in (old, new)] == [[0, 2, 1, 3], [0, 1, 2, 3]]
    (ada,), (bo,) = (side.units for side in old.sides)
    assert (ada.at, ada.facing.name, ada.gunnery, bo.is_placed, bo.arrives) == (at("0104"), "SE", 3, False, 4)
    assert (old.zones[0].edge, old.sides[0].home) == ("west", "west")


@pytest.mark.parametrize("width", [6, 5])
def test_a_rotated_board_is_turned_cell_by_cell(opened, tmp_path, width):
    board(tmp_path / "b.board", (width, 3), h0101="road:1:2", h0201="rough:1")
    hexmap = opened(map="{cols: 2, boards: [{file: b.board}, {file: b.board, modify: rotate}]}").scenario.map
    assert [hexmap[at([c, r])].get("road").exits for c, r in ((1, 1), (2 * width, 3))] == [2, 16]
    assert "rough" in hexmap[at([2 * width - 1, 3])]


def test_postprocess(opened):
    changes = """
  file: a.board
  postprocess:
  - {type: convertterrain, terrain: woods, level: 2, newterrain: rough, newlevel: 1}
  - {type: removeterrain, terrain: road}
  - {type: addterrain, terrain: water, level: 2, area: {list: [[2, 1]]}}
  - {type: hexlevel, level: 3, area: {border: south}}
  - {type: settheme, theme: snow}"""
    hexmap = opened(map=changes).scenario.map
    found = {hexmap.label(h): [f[:2] for f in hexmap[h].features] for h in hexmap if hexmap[h].features}
    assert found == {"0201": [("water", 2)], "0303": [("rough", 1)]}
    assert (hexmap[at("0106")].level, hexmap[at("0105")].level, hexmap.usual_theme) == (3, 0, "snow")


def test_random_boards_are_the_same_each_time_and_of_the_right_size(opened, tmp_path):
    text = "MMSVersion=1\nMapWidth=2\nMapHeight=2\nRandomDirs=Set\nMaps=RANDOM\nFactions=A"
    with pytest.raises(BoardNotFound, match="random 2 x 2 board"):
        opened(text, head="")
    for level in range(9):
        board(tmp_path / f"lib/Set/{level}.board", (2, 2 + level % 2), level)
    (result,) = {
        (r.scenario.map, r.notices) for r in (opened(text, head="", library=tmp_path / "lib") for _ in "abc")
    }
    assert result[0].size == (2, 2)
    assert f"'{result[0][at('0101')].level}' was chosen" in result[1][0].message


@pytest.mark.parametrize(
    ("area", "hexes"),
    [
        ("list: [[2, 3], [9, 9]]", "0203"),
        ("rectangle: [[3, 2], [2, 3]]", "0202 0203 0302 0303"),
        ("circle: {center: [2, 2], radius: 1}", "0102 0103 0201 0202 0203 0302 0303"),
        ("border: {edges: [west], mindistance: 1, maxdistance: 1}", "0201 0202 0203 0204 0205 0206"),
        ("line: {point: [3, 3], direction: 1}", "0104 0203 0303 0402 0502 0601"),
        ("ray: {point: [3, 3], direction: 2}", "0303 0403 0504 0604"),
        ("ray: {point: [3, 3], direction: 0}", "0301 0302 0303"),
        ("halfplane: {coordinate: 1, extends: above}", "0101 0201 0301 0401 0501 0601"),
        ("halfplane: {point: [1, 2], direction: 1, extends: left}", "0101 0102 0201 0301"),
        ("halfplane: {point: [5, 1], direction: 2, extends: right}", "0501 0601"),
        ("area: {list: [[2, 3]]}", "0203"),
        ("terrain: {type: woods, minlevel: 2}", "0303"),
        ("terrain: {type: woods, level: 1}", "0303"),
        ("terrain: {type: woods, mindistance: 1, maxdistance: 1}", "0202 0203 0302 0304 0402 0403"),
        ("intersection: {first: {border: [east]}, second: {border: south}}", "0606"),
        ("union: {first: {empty: }, second: {list: [[1, 1]]}}", "0101"),
        (
            "difference: {first: {hexlevel: 0}, second: {rectangle: [[1, 2], [6, 6]]}}",
            "0101 0201 0301 0401 0501 0601",
        ),
    ],
)
def test_areas(opened, area, hexes):
    result = opened(f"factions: [{{name: B, fleefrom: {{{area}}}}}]")
    assert (labels(result.scenario), result.notices) == (hexes, ())


@pytest.mark.parametrize(
    ("deploy", "hexes"),
    [
        ("{edge: S, width: 1, offset: 1}", "0105 0205 0305 0405 0505 0605"),
        ("{edge: ne, width: 1}", "0501 0601 0602 0603"),
        ("{edge: SE, width: 1}", "0506 0605 0606"),
        ("{edge: SW, width: 1}", "0105 0106 0206 0306"),
        ("{edge: NW, width: 1}", "0101 0102 0103 0201 0301"),
        ("{edge: EDG, width: 1, offset: 2}", "0303 0304 0403 0404"),
        ("CTR", "0303 0304 0305 0403 0404 0405 0503 0504 0505"),
    ],
)
def test_deployments(opened, deploy, hexes):
    assert labels(opened(f"factions: [{{name: B, deploy: {deploy}}}]").scenario) == hexes


@pytest.mark.parametrize(
    ("trigger", "meaning"),
    [
        ("type: killedunit, unit: 3", "destroys Z"),
        ("type: killedunits, player: Red, atLeast: 1", "destroys 1 of the enemy's units"),
        ("type: activeunits, units: [2, 3], count: 0", "destroys all of the enemy's units"),
        ("type: fledunits, player: Blue, atleast: 1", "gets all of its units off by Blue exit"),
        ("type: roundend, round: 8", "still has all of its units at the end of turn 8"),
        (
            "type: and, triggers: [{type: roundend, round: 4}, "
            "{type: positions, player: Blue, atleast: 1, area: {circle: {center: [2, 2], radius: 1}}}]",
            "holds objective A at the end of turn 4",
        ),
        ("type: killedunit, unit: 3, modify: not", None),
        ("type: killedunits, player: Red, atmost: 1", None),
        ("type: killedunit, unit: 99", None),
    ],
)
def test_triggers(opened, trigger, meaning):
    result = opened(f"""factions:
- {{name: Blue, units: [{{fullname: X, id: 1}}], victory: [trigger: {{{trigger}}}]}}
- {{name: Red, units: [{{fullname: Y, id: 2}}, {{fullname: Z, id: 3}}]}}""")
    said = [sentence(result.scenario, each) for each in result.scenario.victory]
    assert said == ([f"Blue wins if it {meaning}"] if meaning else [])
    assert [notice.line for notice in result.notices[1:]] == ([] if meaning else [6])


def test_units_set_down_outside_the_zone_are_no_error(opened):
    units = "[{fullname: Atlas AS7-D, at: [2, 1]}, {fullname: Atlas AS7-D, at: [4, 6]}]"
    result = opened(f"factions: [{{name: B, deploy: N, units: {units}}}]")
    assert (result.scenario.zones[0].edge, labels(result.scenario, 1)) == ("north", "0406")
    assert "'B positions' is added" in result.notices[0].message
    assert [each.text for each in problems(result.scenario) if each.is_error] == []


def test_a_description_cannot_change_the_version(opened):
    assert (
        opened(head="description: |\n  MMSVersion=1\nMMSVersion: 2\n").scenario.description == "MMSVersion=1"
    )


def test_files_of_other_types_and_loops_are_refused(opened, tmp_path):
    (tmp_path / "notes.txt").write_text("size 1 1")
    (tmp_path / "link.board").symlink_to("notes.txt")
    (tmp_path / "link.mmu").symlink_to("notes.txt")
    (tmp_path / "one.mmu").write_text("- include: two.mmu")
    (tmp_path / "two.mmu").write_text("- fullname: X\n- include: ./ONE.mmu")
    for level in range(6):
        (tmp_path / f"{level}.mmu").write_text(f"- include: {level + 1}.mmu\n" * 9 if level < 5 else "[]")
    for name, cause in (("notes.txt", "name of a .board"), ("link.board", "is a link")):
        with pytest.raises(ScenarioError, match=cause):
            opened(map=name)
    causes = {
        "notes.txt": "name of a .mmu",
        "link.mmu": "is a link",
        "one.mmu": "two.mmu:2: .* includes itself",
    }
    for name, cause in (causes | {"0.mmu": "too many files", "gone.mmu": "'gone.mmu' is not beside"}).items():
        with pytest.raises(ScenarioError, match=cause):
            opened(f"factions: [{{name: B, units: {{include: {name}}}}}]")


def test_runaway_files_are_refused(opened, tmp_path):
    doubled = "".join(f"a{n + 1}: &a{n + 1} {{union: {{first: *a{n}, second: *a{n}}}}}\n" for n in range(40))
    with pytest.raises(ScenarioError, match="aliases repeat too much"):
        opened(f"a0: &a0 {{all: }}\n{doubled}")
    with pytest.raises(ScenarioError, match="nested too deeply"):
        opened(map="{boards: [" * 50 + "]}" * 50)
    (tmp_path / "bomb.mmu").write_text(f"a0: &a0 {{all: }}\n{doubled}")
    with pytest.raises(ScenarioError, match=r"bomb\.mmu:.*aliases repeat too much"):
        opened("factions: [{name: B, units: {include: bomb.mmu}}]")
    chain = "".join(f"a{n + 1}: &a{n + 1} {{surprise: [*a{n}]}}\n" for n in range(340))
    with pytest.raises(ScenarioError, match="nested too deeply"):
        opened(head=f"{HEAD}a0: &a0 a.board\n{chain}", map="*a340")


SAMPLE = yaml.safe_load("""
map:
  cols: 1
  boards: [{surprise: [a.board]}]
  modify: rotate
  postprocess: [{type: addterrain, terrain: woods, level: 1, area: {hexlevel: 0}}]
factions:
- name: A
  team: 1
  deploy: {edge: NW, width: 2}
  fleefrom: {union: {first: {terrain: {type: woods, maxdistance: 1}},
    second: {halfplane: {point: [1, 1], direction: 1, extends: left}}}}
  objectives: [{name: O, at: [1, 1], vp: 1}]
  units: [{fullname: X, id: 1, at: [1, 1], status: [prone], crew: {name: P, gunnery: 3}}]
  victory: [trigger: {type: and, triggers: [{type: round, round: 2},
    {type: positions, player: A, atleast: 1, area: {circle: {center: [2, 2], radius: 1}}}]}]
- {name: B, units: [{fullname: Y, id: 2}], victory: [trigger: {type: fledunits, units: [2], count: 1}]}
messages: [{header: H, text: T, trigger: {type: gamestart}}]
end: [trigger: {type: roundend, round: 3}]
defilade: {sides: [{name: A, units: [{name: U}]}], zones: [{name: Z, edge: north}], victory: [{side: A, goal: survive}]}
""")
WORDS = st.sampled_from(
    ["", " ", "0", "-1", "999", "99999999999", "A", "or", "type", "file", "all", "\0.board", "../"]
)
JUNK = st.recursive(
    st.none() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    board(folder / "a.board")
    return Source(folder / "s.mms")


@settings(max_examples=150)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 999), JUNK), min_size=1, max_size=2))
def test_a_damaged_scenario_opens_whole_or_is_refused(source, is_ours, changes):
    data = deepcopy({key: value for key, value in SAMPLE.items() if is_ours or key != "defilade"})
    for number, junk in changes:
        holder, key = (found := list(places(data)))[number % len(found)]
        holder[key] = junk
    opens_or_is_refused(HEAD + to_yaml(data), source)


@settings(max_examples=100)
@given(st.integers(0, 9999), st.integers(0, 12), st.text("-:,[]{}&*!|#'\"\\<=? \t\n0a\x85龍", max_size=4))
def test_damaged_text_too(source, start, length, typed):
    text = HEAD + to_yaml(SAMPLE)
    start %= len(text)
    opens_or_is_refused(text[:start] + typed + text[start + length :], source)


KEYS = [
    "Maps",
    "BoardWidth",
    "MapWidth",
    "RandomDirs",
    "Factions",
    "Team_A",
    "Location_A",
    "Unit_A_1",
    "Unit_A_1_DeploymentRound",
]


@given(
    st.dictionaries(
        st.sampled_from(KEYS), st.lists(WORDS | st.sampled_from(["a", "N", "2"]), max_size=8), max_size=3
    )
)
def test_a_damaged_version_1_scenario_too(source, changes):
    values = {"Maps": ["a"], "Factions": ["A"], "Unit_A_1": ["X"]} | changes
    opens_or_is_refused("MMSVersion=1\n" + "".join(f"{k}={','.join(v)}\n" for k, v in values.items()), source)


def opens_or_is_refused(text, source):
    try:
        scenario, _ = read_mms(text, source)
    except ScenarioError:
        return
    assert read_yaml(write_yaml(scenario))[0].to_data() == scenario.to_data()


AMBUSH = """\
factions:
  - name: Red
    deploy: {edge: S, width: 1}
    units:
      - {fullname: Hunchback HBK-4G, at: [3, 3], status: [hidden]}
      - {fullname: Hunchback HBK-4G, at: [5, 4]}
"""


def test_neither_a_zone_nor_a_number_gives_a_hidden_unit_away(opened):
    scenario = opened(AMBUSH).scenario
    assert [(unit.name, unit.hidden) for unit in scenario.units()] == [
        ("Hunchback HBK-4G 2", True),
        ("Hunchback HBK-4G", False),
    ]
    assert labels(scenario, 1) == "0504"
    assert not [problem for problem in problems(scenario) if problem.is_error]


def test_a_name_that_hints_at_a_hidden_unit_is_a_problem(opened):
    scenario = opened(AMBUSH).scenario
    hint = "The name Hunchback HBK-4G 3 hints at Hunchback HBK-4G 2, which is hidden; rename one"
    assert not [problem for problem in problems(scenario) if "hints" in problem.text]
    shown = scenario.unit("Hunchback HBK-4G")
    assert hint in [
        p.text for p in problems(scenario.with_unit(shown.name, shown.replace(name="Hunchback HBK-4G 3")))
    ]


def test_load_warns_of_what_it_leaves_out(opened, tmp_path):
    opened("factions: [{name: Blue}]\noptions: {on: [double_blind]}")
    with pytest.warns(UserWarning, match=r"s\.mms:6: the game options are left out"):
        load(tmp_path / "s.mms")
