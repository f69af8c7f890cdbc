import pytest

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios.formats import load, read
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.model.errors import ScenarioError
from support import SHARED, at, needs_shared

MAP = "map:\n  size: [4, 4]\n"
HEXES = MAP + "  hexes:\n"
UNITS = MAP + "sides:\n  - name: Blue\n    units:\n"
LIGHT_WOODS = Terrain(0, (Feature("woods", 1),))


@pytest.fixture
def typed(tmp_path):
    def typed(text):
        path = tmp_path / "Łąka typed.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(path)

    return typed


@needs_shared
def test_the_example_loads_as_it_stands():
    opened = read(SHARED / "examples" / "hex.yaml")
    scenario = opened.scenario
    assert (opened.format.name, opened.notices) == ("yaml", ())
    assert (scenario.name, scenario.rules.based_on, scenario.map.size) == (
        "Into the woods",
        "primer",
        (16, 17),
    )
    assert scenario.map[at("0304")] == LIGHT_WOODS
    assert scenario.map[at("0808")] == Terrain(2, (Feature("woods", 1),))
    assert scenario.map[at("1210")] == Terrain(0, (Feature("road", 1, 9),))
    wolverine, sentry = scenario.units()
    assert (wolverine.at, wolverine.facing, wolverine.walk) == ((4, 2), Facing.S, 5)
    assert [(w.name, w.mount, w.rear) for w in sentry.weapons] == [
        ("PPC", "RA", False),
        ("Medium Laser", "CT", True),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "0304: light woods",
        '"0304": Light Woods',
        "3,4: light_woods",
        "'3, 4':   LIGHT   WOODS  # a comment",
        "[3, 4]: light-woods",
        "304: [light woods]",
        "0304:\twoods",
    ],
)
def test_ways_to_type_a_hex(typed, line):
    assert typed(f"{HEXES}    {line}\n").map[at("0304")] == LIGHT_WOODS


def test_ways_to_type_a_unit(typed):
    unit = typed(
        UNITS
        + "      - {Name: No, AT: [3, 4], facing: north-east, gunnery: 5+, tons: '37,5', Armor: {ct: 9}}"
    ).unit("No")
    assert (unit.at, unit.facing, unit.gunnery, unit.tons, unit.armour.CT) == ((2, 3), Facing.NE, 5, 37.5, 9)


@pytest.mark.parametrize(
    ("value", "name"),
    [("0304", "0304"), ("No", "No"), ("1.50", "1.50"), ("", ""), ("~", ""), ("null", ""), ("'null'", "null")],
)
def test_scalars_are_text_unless_they_are_null(typed, value, name):
    assert typed(f"name: {value}\n{MAP}").name == name


def test_a_colour_needs_no_quotes(typed):
    assert typed(MAP + "sides:\n  - name: Blue\n    Color: #12AB34\n").sides[0].colour == "#12ab34"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(typed, encoding, ending):
    text = f"name: Forêt – “nord”\ndescription: |\n  a\n  b\n{MAP}"
    scenario = typed(text.replace("\n", ending).encode(encoding))
    assert (scenario.name, scenario.description) == ("Forêt – “nord”", "a\nb\n")


def test_aliases_and_merges(typed):
    scenario = typed(
        UNITS + "      - &scout {name: One, at: 0101, walk: 8}\n      - {<<: *scout, Name: Two, at: 0202}\n"
    )
    assert [(u.name, u.at, u.walk) for u in scenario.units()] == [("One", (0, 0), 8), ("Two", (1, 1), 8)]


def test_house_rules_change_only_what_they_name(typed):
    rules = typed("rules:\n  Based On: Core\n  movement: {mech: {costs: {Woods: [2, 3]}}}\n" + MAP).rules
    assert rules.movement.mech.costs["woods"] == (2, 3)
    assert rules.movement.mech.costs["water"] == (1, 2)


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)
FAULTS = [
    (HEXES + "    0101: rough\n    0102: ligt woods\n", 5, "did you mean 'light woods'?"),
    (HEXES + "    [1, 2]: lava lamp\n", 4, "hex 1,2: unknown terrain 'lava lamp'"),
    (HEXES + "    0509: rough\n", 4, "off the 4 x 4 map"),
    (HEXES + "    0101: rough\n    0102: mud\n    0101: mud\n", 6, "given twice, here and on line 4"),
    (HEXES + "    0101: rough\n    1,1: mud\n", 5, "given twice"),
    ("name: a\nName: b\n" + MAP, 2, "'name' is given twice"),
    (UNITS + "      - at: 0101\n        gunery: 3\n", 7, "unknown key 'gunery'; did you mean 'gunnery'?"),
    (UNITS + "      - at: 0101\n        Armor:\n          ct: lots\n", 8, "expected a whole number"),
    (UNITS + "      - at: 0101\n  - units: []\n", 7, "'name' is missing"),
    (UNITS + "      - {at: 3,4}\n", 6, 'as in at: "3,4"'),
    (UNITS + "      - {at: 0101, tons: .nan}\n", 6, "expected a number"),
    (UNITS + "      - {at: 0101, walk: -1}\n", 6, "at least 0"),
    (MAP + "rules: primmer\n", 3, "did you mean 'primer'?"),
    (MAP + "rules:\n  movement:\n    mech:\n      max climb: high\n", 6, "expected a whole number"),
    ("map:\n  size: [600, 600]\n", 2, "at most 250,000 hexes"),
    ("defilade: 1\nmapp:\n  size: [4, 4]\n", 2, "did you mean 'map'?"),
    ("defilade: 1\nname: Nowhere\n", 1, "add a 'map'"),
    ("- a shopping\n- list\n", 1, "not a scenario"),
    ("services:\n  web: {}\n", 1, "not a scenario"),
    ("# only a comment\n", 1, "not a scenario"),
    ("novelty: 1\ndefilade: 2\n", 2, "format 2"),
    ("defilade: 3\nmap: !new {}\n", 1, "format 3"),
    (HEXES + "\t0101: rough\n", 4, "a tab"),
    ("name:\xa0Pasted\n" + MAP, 1, "no-break space"),
    (HEXES + "    0101: rough\n    0102:mud\n    0103: ice\n", 5, "a colon and a space"),
    ("name: Act 1: the river\n" + MAP, 1, "put text that holds a colon in quotes"),
    ("map:\n  size: [4, 4\n  hexes: {}\n", 2, "end with ]"),
    ('name: "Open\n' + MAP, 1, "never closed"),
    ("map:\n    size: [4, 4]\n  hexes: {}\n", 3, "does not line up"),
    (MAP + "name: \x07\n", 3, "control character"),
    (MAP + "---\n" + MAP, 4, "second document"),
    (MAP + "name: !!python/object/apply:os.getcwd []\n", 3, "no use for YAML tags"),
    (MAP + "sides: &loop [*loop]\n", 3, "no '&loop' is complete"),
    (MAP + "{a: b}: c\n", 3, "cannot be a key"),
    (MAP + "<<: text\n", 3, "alias of a mapping"),
    (MAP + "sides: " + "[" * 100_000, 3, "nested too deeply"),
    (MAP + "sides:\n" + "- " * 40, 4, "the limit is 32 levels"),
    (LAUGHS, 6, "aliases repeat too much"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_fault_is_given_with_its_file_and_line(typed, text, line, cause):
    with pytest.raises(ScenarioError) as caught:
        typed(text)
    assert f"typed.yaml:{line}: " in str(caught.value)
    assert cause in caught.value.message
