"""A map remembers the bought mapsheets that it is joined from."""

import json

import pytest

from defilade.geometry.hex.transforms import Symmetry, fitted, resized, turning
from defilade.scenarios import load, save
from defilade.scenarios.formats import read
from defilade.scenarios.maps.hex.editing.mapsheets import Layout, Sheet, as_mapsheet
from defilade.scenarios.maps.hex.editing.reshaping import Reshaping
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.maps.hex.terrain_words import read_terrain
from defilade.scenarios.model.errors import ScenarioError
from support import at, hex_scenario, unit

WOODS, ROUGH = read_terrain("light woods"), read_terrain("rough")


def bought(name, turned=False):
    """With woods in its 0806."""
    return Sheet(name, as_mapsheet(HexMap.blank(16, 17).painted({at("0806"): WOODS}), name), turned)


JOINED = Layout(1, 2, {(0, 0): bought("Hills"), (0, 1): bought("Town", turned=True)}).map
SCENARIO = hex_scenario(Blue=[unit("0930", name="Ace")], Red=[unit("0927", name="Foe")]).replace(map=JOINED)
PAINTED = SCENARIO.replace(map=JOINED.painted({at("0929"): ROUGH}))


def woods_as_printed(hexmap):
    return sorted(map(hexmap.printed, hexmap.where([WOODS])))


def test_a_hex_has_the_number_that_is_printed_on_its_sheet():
    found = [JOINED.printed(at(label)) for label in ("0117", "0118", "0929", "1634")]
    assert found == ["0117 on Hills", "1617 on Town", "0806 on Town", "0101 on Town"]


def test_one_upright_sheet_and_an_empty_slot_add_nothing():
    assert bought("Hills").laid.full_label(at("0806")) == "0806"
    assert bought("Hills", turned=True).laid.full_label(at("0101")) == "0101 [1617 on Hills]"
    assert Layout(2, 1, {(1, 0): bought("Hills")}).map.printed(at("0806")) == ""


def test_two_sheets_of_one_name_are_told_apart():
    twice = Layout(2, 1, {(0, 0): bought("Hills"), (1, 0): bought("Hills")}).map
    assert woods_as_printed(twice) == ["0806 on Hills (copy 1)", "0806 on Hills (copy 2)"]


def test_a_hex_is_unlike_the_paper_until_it_is_painted_back():
    assert PAINTED.map.unlike_paper == {at("0929"): WOODS}
    assert PAINTED.map.painted({at("0929"): WOODS}) == JOINED
    assert not JOINED.painted({at("0101"): read_terrain("clear", "snow")}).unlike_paper


@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.mms"])
def test_the_sheets_and_their_changes_survive_a_file(run, tmp_path, name):
    save(PAINTED, tmp_path / "in.yaml")
    assert run("export", tmp_path / "in.yaml", tmp_path / name).status == 0
    back = load(tmp_path / name).map
    assert (back.printed(at("0929")), back.unlike_paper) == ("0806 on Town", {at("0929"): WOODS})
    assert back == PAINTED.map


def test_a_board_says_that_it_leaves_the_sheets_out(run, tmp_path):
    save(SCENARIO, tmp_path / "in.yaml")
    assert "leaves out the mapsheets" in run("export", tmp_path / "in.yaml", tmp_path / "a.board").error


def test_megameks_joined_boards_are_sheets(tmp_path):
    for name in ("16x17 Hills", "town"):
        save(hex_scenario().replace(map=bought(name).map), tmp_path / f"{name}.board")
    boards = "[16x17 Hills.board, {file: town.board, modify: rotate}]"
    (tmp_path / "s.mms").write_text(f"MMSVersion: 2\nmap: {{boards: {boards}}}\nfactions: [{{name: Red}}]\n")
    hexmap = read(tmp_path / "s.mms").scenario.map
    assert (hexmap.printed(at("0929")), hexmap.printed(at("0806"))) == ("0806 on town", "0806 on Hills")
    assert [sheet.name for sheet in load(tmp_path / "16x17 Hills.board").map.sheets] == ["Hills"]
    assert not load(tmp_path / "town.board").map.sheets


@pytest.mark.parametrize(
    "change",
    [
        fitted(turning(3), (16, 34)),
        (Symmetry.HALF_TURN.of_map((16, 34)), (16, 34)),
        resized((16, 34), 3, 1, 2, 4),
        resized((16, 34), -3, -1, -2, -4),
    ],
)
def test_the_printed_numbers_follow_their_terrain(tmp_path, change):
    save(Reshaping(SCENARIO, *change).after, tmp_path / "a.yaml")
    assert woods_as_printed(load(tmp_path / "a.yaml").map) == ["0806 on Hills", "0806 on Town"]
    hexmap = Reshaping(PAINTED, *change).after.map
    assert [hexmap.printed(each) for each in hexmap.unlike_paper] == ["0806 on Town"]


def test_hexes_that_are_cut_off_and_added_again_are_on_no_sheet():
    cut = Reshaping(SCENARIO, *resized((16, 34), 0, 0, -2, 0)).after
    grown = Reshaping(cut, *resized((16, 32), 0, 0, 2, 0)).after.map
    assert (grown.printed(at("0132")), grown.printed(at("0133"))) == ("1603 on Town", "")


@pytest.mark.parametrize(
    ("change", "left", "said"),
    [
        (fitted(Symmetry.LEFT_RIGHT.value, (16, 34)), [], "since paper cannot be mirrored"),
        (fitted(turning(1), (16, 34)), [], "printed numbers would be forgotten"),
        (resized((16, 34), 0, 0, 0, 1), [], "printed numbers would be forgotten"),
        (resized((16, 34), 0, 0, -17, 0), ["Hills"], "The mapsheet Town would fall off."),
    ],
)
def test_sheets_that_cannot_follow_are_dropped_with_a_word(change, left, said):
    reshaping = Reshaping(SCENARIO, *change)
    assert [sheet.name for sheet in reshaping.after.map.sheets] == left
    assert said in " ".join(reshaping.losses())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("sheets: [{name: A, at: 0119}]", "'A' reaches to 1635, off the 16 x 34 map"),
        ("sheets: [{name: A}, {name: B, at: 0117}]", "'B' overlaps 'A'"),
        ("sheets: [{name: A, at: 0201, size: 4x4}]", "do not mesh"),
        ("sheets: [{name: A}]\n  paper: {0120: rough}", "on none of the 'sheets'"),
    ],
)
def test_sheets_that_cannot_lie_so_are_refused(tmp_path, keys, cause):
    (tmp_path / "a.yaml").write_text(f"map:\n  size: 16x34\n  {keys}\n")
    with pytest.raises(ScenarioError, match=cause) as raised:
        load(tmp_path / "a.yaml")
    assert raised.value.line == 3 + keys.count("\n")


@pytest.mark.parametrize(
    "question", [("los", "Ace", "Foe"), ("move", "Ace", "0929"), ("shot", "Ace", "Foe", "--weapon", "PPC")]
)
def test_the_commands_give_the_printed_numbers_in_text_alone(run, tmp_path, question):
    save(SCENARIO, tmp_path / "sheets.yaml")
    save(SCENARIO.replace(map=JOINED.on_sheets(())), tmp_path / "plain.yaml")

    def asked(name, *more):
        return run(question[0], tmp_path / name, *question[1:], *more).out

    assert "0930 is 0805 on Town" in asked("sheets.yaml") and "0929 is 0806 on Town" in asked("sheets.yaml")
    assert "mapsheets" not in asked("plain.yaml")
    assert json.loads(asked("sheets.yaml", "--json")) == json.loads(asked("plain.yaml", "--json"))
