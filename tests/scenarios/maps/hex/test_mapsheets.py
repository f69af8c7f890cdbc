from dataclasses import replace

import pytest

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios.maps.hex.board.reader import read_board
from defilade.scenarios.maps.hex.editing.mapsheets import Layout, Sheet
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.model.errors import ScenarioError
from support import at


def sheet(hexes=None, size=(4, 5), head="", name="Plain", turned=False):
    """`hexes` gives a label its level and terrain, as a board has them."""
    labels = [f"{x + 1:02}{y + 1:02}" for y in range(size[1]) for x in range(size[0])]
    found = ((label, *(hexes or {}).get(label, (0, ""))) for label in labels)
    lines = [head, f"size {size[0]} {size[1]}", *('hex {} {} "{}" ""'.format(*each) for each in found)]
    return Sheet(name, read_board("\n".join(lines))[0], turned)


def across(*sheets):
    return Layout(len(sheets), 1, {(x, 0): each for x, each in enumerate(sheets) if each})


def down(*sheets):
    return Layout(1, len(sheets), {(0, y): each for y, each in enumerate(sheets) if each})


def faults(layout):
    return [(found.text, *map(layout.map.label, found.hexes)) for found in layout.mismatches]


def test_each_sheet_lands_in_its_slot_and_an_empty_one_is_clear():
    wood, hill = sheet({"0203": (0, "woods:1")}), sheet({"0101": (2, "")})
    joined = Layout(2, 2, {(1, 0): wood, (0, 1): hill, (1, 1): wood}).map
    assert joined.size == (8, 10)
    assert [joined.label(h) for h in joined if "woods" in joined[h]] == ["0603", "0608"]
    assert [joined.label(h) for h in joined if joined[h].level] == ["0106"]


def test_a_turned_sheet_turns_its_exits_and_cliffs_but_not_its_artwork():
    printed = {"0102": (1, "road:1:3;cliff_top:1:4;fluff:5:1;deployment_zone:1:1")}
    terrain = across(sheet(printed, turned=True)).map[at("0404")]
    assert terrain.get("road").sides == [Facing.S, Facing.SW]
    assert terrain.get("cliff_top").sides == [Facing.NW]
    assert (terrain.get("fluff").exits, terrain.get("deployment_zone").exits) == (1, 1)


def test_one_sheet_parts_roads_from_pavement_for_all():
    parted = sheet(head="option exit_roads_to_pavement false")
    assert across(sheet(), sheet()).map.roads_join_pavement
    assert not across(sheet(), parted).map.roads_join_pavement


def test_each_licence_is_kept_once_and_notes_follow_their_hexes():
    first = sheet(head='# By Ann\ntag "Hills"\ntag "Flat (Auto)"\nnote 0001 "Well"')
    board = across(first, sheet(head="# By Bo"), replace(first, turned=True)).map.board
    assert board.header == "# By Ann\n\n# By Bo"
    assert board.tags == ("Hills",)
    assert [note.label for note in board.notes] == ["0001", "1103"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: down(sheet(), sheet(size=(4, 6), name="Long")), "'Long' is 4 x 6, but 'Plain' is 4 x 5"),
        (lambda: across(sheet(size=(3, 3)), None), "3 hexes wide.*use one column"),
        (lambda: down(sheet(size=(3, 3), turned=True)), "a turned board"),
        (lambda: across(*[Sheet("Vast", HexMap.blank(400, 400))] * 2), "800 x 400.*fewer sheets"),
        (lambda: Layout(1, 1, {(1, 0): sheet()}), "outside the 1 x 1 grid"),
    ],
)
def test_it_says_why_sheets_cannot_be_joined(make, cause):
    with pytest.raises(ScenarioError, match=cause):
        make()


def test_odd_widths_join_end_to_end():
    assert down(sheet(size=(3, 3)), sheet(size=(3, 3))).map.size == (3, 6)


# On the west sheet, 0403 is a low column: its south-east side faces 0104 of the east sheet.
ROAD_EAST = {"0403": (0, "road:1:36")}


@pytest.mark.parametrize(
    ("east", "expected"),
    [
        ({}, [("A road stops short", "0403")]),
        ({"0104": (0, "road:1:36")}, []),
        ({"0104": (0, "road:1")}, []),
        ({"0104": (0, "pavement:1")}, []),
        ({"0104": (0, "bridge:1:36;bridge_cf:40;bridge_elev:0")}, []),
        ({"0104": (0, "road:1:9")}, [("A road stops short", "0403")]),
        ({"0103": (0, "road:1:36")}, [("A road stops short", "0403"), ("A road stops short", "0503")]),
    ],
)
def test_a_road_must_be_taken_up(east, expected):
    assert faults(across(sheet(ROAD_EAST), sheet(east))) == expected


def test_a_road_without_written_exits_runs_straight_on():
    toward = sheet({"0204": (0, "road:1"), "0205": (0, "road:1")})
    along = sheet(dict.fromkeys(("0401", "0402", "0403"), (0, "road:1")))
    assert faults(down(toward, sheet())) == [("A road stops short", "0205")]
    assert faults(across(along, sheet())) == []


def test_a_river_meets_its_own_turned_copy_only_if_it_is_central():
    def river(*labels):
        one = sheet(dict.fromkeys(labels, (0, "water:1")), size=(8, 5))
        return faults(down(one, replace(one, turned=True)))

    assert river("0405") == []
    assert river("0305", "0405") == []
    assert river("0105", "0205") == [
        ("Water runs into dry land", "0105", "0205"),
        ("Water runs into dry land", "0706", "0806"),
    ]


def test_a_hill_cut_by_a_seam_is_one_mismatch_unless_it_is_a_cliff():
    hill = sheet({"0402": (1, ""), "0403": (3, "")})
    assert faults(across(hill, sheet())) == [("A drop of 1 to 3 levels", "0402", "0403")]
    assert faults(across(sheet({"0403": (2, "cliff_top:1:6")}), sheet())) == []


def test_nothing_is_said_of_the_rim_or_of_an_empty_slot():
    assert faults(across(sheet(), sheet(ROAD_EAST))) == []
    assert faults(across(sheet(ROAD_EAST), None)) == []
