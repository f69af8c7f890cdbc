from dataclasses import replace

import pytest

from defilade.scenarios.formats import load, losses, read, save
from defilade.scenarios.maps.hex.map import BoardInfo, BoardNote
from defilade.scenarios.maps.hex.terrain import CLEAR, Feature, Terrain
from defilade.scenarios.model.errors import ScenarioError
from support import at, hex_scenario, unit

EVERYTHING = r"""# Drawn by somebody, who keeps all rights.
#

size 3 2
option exit_roads_to_pavement false
tag "Forêt #1 / north"
background "ford.jpg"
description "Two\nlines, \"quoted\""
note 0201 "Ambush"
hex 0101 0 "" ""
hex 0201 1 "foliage_elev:2;woods:2" "Plaine 4"
hex 0301 0 "road:1" "desert"
hex 0102 -1 "moss:7;water:2:64" ""
hex 0202 0 "bldg_cf:40:8;bldg_elev:3;building:2:0" ""
hex 0302 0 "deployment_zone:1:1073741824;industrial_elevator:-2:778" "null"
end
"""
WOODS = Terrain(0, (Feature("woods", 1),))


@pytest.fixture
def opened(tmp_path):
    def opened(text, encoding="utf-8"):
        (tmp_path / "Old ford.board").write_bytes(text.encode(encoding))
        return read(tmp_path / "Old ford.board")

    return opened


def test_every_statement_is_read(opened):
    scenario = opened(EVERYTHING).scenario
    assert (scenario.name, scenario.map.size, scenario.map.roads_join_pavement) == ("Old ford", (3, 2), False)
    assert scenario.map[at("0102")] == Terrain(-1, (Feature("moss", 7), Feature("water", 2, 64)))
    assert scenario.map[at("0301")] == Terrain(0, (Feature("road", 1, None),), "desert")
    assert scenario.map[at("0202")].get("building") == ("building", 2, 0)
    assert scenario.map.board == BoardInfo(
        header="# Drawn by somebody, who keeps all rights.\n#",
        tags=("Forêt #1 / north",),
        descriptions=('Two\nlines, "quoted"',),
        notes=(BoardNote(label="0201", text="Ambush"),),
        backgrounds=("ford.jpg",),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_board_comes_back_from_yaml_byte_for_byte(opened, tmp_path, encoding):
    save(opened(EVERYTHING, encoding).scenario, tmp_path / "between.yaml")
    assert save(load(tmp_path / "between.yaml"), tmp_path / "Old ford.board") == ()
    assert (tmp_path / "Old ford.board").read_bytes() == EVERYTHING.replace("\n", "\r\n").encode()


@pytest.mark.parametrize(
    "text",
    [
        'SIZE  1\t1\r  Hex 101   0  "woods:1;"  ""  \rEND',
        'size 1 1\n\nhex 0101 0 "woods:1"',
        'size 1 1\nhex 0101 0.0 "woods:1',
        "size 1x1\nhex 0101 +0 woods:1\n",
        "size 1 1\nhex 0101 0 ' woods : 1 ' ''\n",
    ],
)
def test_loose_typing_needs_no_warning(opened, text):
    board = opened(text)
    assert (board.scenario.map[at("0101")], board.notices) == (WOODS, ())


ODDITIES = [
    ('hex 0101 0 "Woods:1"', WOODS, 2, "'Woods' is read as 'woods'"),
    ('hex 0101 0 "woods"', WOODS, 2, "'woods' is read as 'woods:1'"),
    ('hex 0101 0 "woods:1:x"', WOODS, 2, "'woods:1:x' is read as 'woods:1'"),
    ('hex 0101 0 "woods:1;rough:"', WOODS, 2, "'rough:' is left out"),
    ('hex 0101 0 "woods:2;woods:1"', WOODS, 2, "the last one holds"),
    ('hex 0101 0 "river:1"', Terrain(0, (Feature("river"),)), 2, "unknown terrain 'river' is kept"),
    ('hex 0101 0 "woods:7"', Terrain(0, (Feature("woods", 7),)), 2, "MegaMek would reject hex 0101"),
    ("hex 0101 2.5", Terrain(2), 2, "'2.5' is read as 2"),
    ("hex 0101 5000", Terrain(999), 2, "'5000' is read as 999"),
    ('hex 0909 0 "woods:1"', WOODS, 2, "by its order this is hex 0101"),
    ('hex 0101 0 "woods:1" "" "more"', WOODS, 2, "what follows the theme"),
    ('hex 0101 0 "woods:1" // mine', WOODS, 2, "comment is left out"),
    ('oops hex 0101 0 "woods:1"', WOODS, 2, "before 'hex'"),
    ('the end of it\nhex 0101 0 "woods:1"', WOODS, 2, "'the end of it' is not understood"),
    ('hex 0101 0 "woods:1"\nhex 0102 3', WOODS, 3, "there are 2; those from here on are left out"),
    ('hex 0101 0 "woods:1"\nend\nhex 0102 3', WOODS, 4, "what follows 'end'"),
    ('size 5 5\nhex 0101 0 "woods:1"', WOODS, 2, "the first one holds"),
    ("end", CLEAR, None, "there are 0; the rest are clear"),
]


@pytest.mark.parametrize(("text", "terrain", "line", "cause"), ODDITIES, ids=[row[0] for row in ODDITIES])
def test_an_odd_board_opens_with_a_warning(opened, text, terrain, line, cause):
    board = opened(f"size 1 1\n{text}\n")
    (notice,) = board.notices
    assert (board.scenario.map[at("0101")], notice.file.name, notice.line) == (
        terrain,
        "Old ford.board",
        line,
    )
    assert cause in notice.message


def test_warnings_stay_few(opened):
    (notice,) = opened("size 9 9\n" + "hex 0 0\n" * 81).notices
    assert (notice.line, notice.message[-22:]) == (2, " (and 80 more like it)")
    assert len(opened("size 9 9\n" + "".join(f'hex 0 0 "moss{n}:1"\n' for n in range(81))).notices) == 20


def test_labels_stand_in_for_a_missing_size(opened):
    board = opened("".join(f"hex 0{x}0{y} {x * y}\n" for y in (1, 2) for x in (1, 2, 3)))
    assert (board.scenario.map.size, board.scenario.map[at("0302")].level) == ((3, 2), 6)
    assert "its labels make it 3 x 2" in board.notices[0].message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('size 1 1\nhex "grass_0" PLAINS "grass_0.gif" 0\n', 2, "format of 2002"),
        ("hex 0101 0\nhex 0201 0\nhex 0102 0\n", 1, "no size"),
        ("size 0 0\nend\n", 1, "no size"),
        ("Dear diary\n", 1, "no size"),
        ("# vast\nsize 100000 100000\n", 2, "at most 250,000 hexes"),
        ("size -3 4\n", 1, "cannot be -3 x 4"),
    ],
)
def test_a_board_that_cannot_be_understood_is_refused(opened, text, line, cause):
    with pytest.raises(ScenarioError, match=f"Old ford.board:{line}: .*{cause}"):
        opened(text)


def test_saving_says_what_was_lost(tmp_path):
    scenario = hex_scenario({"0203": "rapids"}, rules="primer", Blue=[unit("0101")], Red=[])
    scenario = scenario.replace(name="Ford", description="Hold it.")
    expected = ["2 sides and 1 unit", "'primer'", "'Ford'", "description", "reject hex 0203"]
    notices = save(scenario, tmp_path / "other.board")
    assert all(part in notice.message for part, notice in zip(expected, notices, strict=True))
    assert [notice.message for notice in losses(scenario, "board")] == [notice.message for notice in notices]
    assert len(losses(scenario, "board", "Ford.board")) == 4
    assert losses(scenario, "yaml") == ()


def test_text_never_becomes_a_statement(tmp_path):
    scenario = hex_scenario({"0101": r'"a;b":1, rough, theme "x\"\nend"'}, size=(2, 1))
    board = BoardInfo(
        header="Mine\rsize 9 9\nend", tags=('"\rend',), notes=({"label": "1\nend", "text": "a"},)
    )
    notices = save(scenario.replace(map=replace(scenario.map, board=board)), tmp_path / "a.board")
    assert len(notices) == 5
    assert (tmp_path / "a.board").read_text().split("\n") == [
        "# Mine",
        "# size 9 9",
        "# end",
        "",
        "size 2 1",
        r'tag "\"\015end"',
        r'hex 0101 0 "rough:1" "x\"\nend"',
        'hex 0201 0 "" ""',
        "end",
        "",
    ]
