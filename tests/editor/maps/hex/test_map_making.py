from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from defilade.editor.maps.hex.tools.area import AreaTool
from defilade.editor.workbench.palette import Page
from defilade.scenarios import Facing
from defilade.scenarios.maps.hex.terrain_words import write_terrain
from defilade.scenarios.model.plan import Edge
from support import at, hex_scenario, unit
from user import CTRL, LEFT, SHIFT, press_button

ROAD = {"0303": "road S", "0304": "road N SE", "0404": "road NW"}


def painted(user):
    hexmap = user.scenario.map
    return {hexmap.label(h): words for h in hexmap if (words := write_terrain(hexmap[h])) != "clear"}


def selected(user):
    return " ".join(map(user.scenario.map.label, sorted(user.part(AreaTool).selection.hexes)))


def test_a_rectangle_is_added_to_and_taken_from(user):
    user.open(hex_scenario())
    user.key("H")
    user.drag("0404", "0303")
    user.click("0808", SHIFT)
    user.click("0304", CTRL)
    assert selected(user) == "0303 0403 0404 0808"
    user.key("Ctrl+A")
    assert len(user.part(AreaTool).selection.hexes) == 16 * 17
    user.key("Esc")
    assert (selected(user), user.window.isWindowModified()) == ("", False)


def test_lasso_and_same_terrain(user):
    user.open(hex_scenario({**ROAD, "0909": "road"}))
    user.choose("Map", "Selection", "Same Terrain, Joined")
    user.click("0303")
    assert selected(user) == "0303 0304 0404"
    user.choose("Map", "Selection", "Same Terrain, Everywhere")
    user.click("0909")
    assert selected(user) == "0303 0304 0404 0909"
    user.choose("Map", "Selection", "Lasso")
    user.drag((20, 20), (180, 20), (180, 130), (20, 190))
    assert selected(user) == "0101 0102 0201"


def test_moved_hexes_uncover_what_they_passed_over_and_follow_undo(user):
    start = {**ROAD, "0603": "swamp"}
    user.open(hex_scenario(start))
    user.choose("Map", "Selection", "Same Terrain, Joined")
    user.click("0303")
    user.drag("0303", "0603")
    assert painted(user) == {"0603": "road S", "0604": "road N SE", "0705": "road NW"}
    user.drag("0603", "0903")
    assert painted(user) == {"0603": "swamp", "0903": "road S", "0904": "road N SE", "1004": "road NW"}
    user.key("Ctrl+Z", "Ctrl+Z")
    assert (painted(user), selected(user)) == (start, "0303 0304 0404")
    user.key("Shift+Down")
    assert selected(user) == "0304 0305 0405"
    user.key("Del")
    assert painted(user) == {"0603": "swamp"}


def test_six_turns_or_two_mirrors_give_back_the_map(user):
    start = {**ROAD, "0403": "rough"}
    user.open(hex_scenario(start))
    user.choose("Map", "Selection", "Same Terrain, Joined")
    user.click("0303")
    user.key("E")
    assert painted(user) == {"0403": "road SW", "0304": "road NE S", "0305": "road N"}
    user.key(*"EEEEE")
    assert painted(user) == start
    user.key("Shift+Q")
    assert painted(user) == {"0303": "road S", "0304": "road N SW", "0204": "road NE", "0403": "rough"}
    user.key("Shift+Q", "Shift+E", "Shift+E")
    assert painted(user) == start


def test_cut_hexes_float_over_another_document_with_sight_live(user):
    user.open(hex_scenario({"0303": "heavy woods", "0304": "heavy woods"}))
    user.key("H")
    user.drag("0303", "0304")
    user.key("Ctrl+X")
    assert painted(user) == {}
    user.open(hex_scenario(Blue=[unit("0802", name="Scout")]), "other.yaml")
    user.click("0802")
    user.key("Ctrl+V")
    user.hover("0806")
    assert at("0812") not in user.live.preview.viewshed.modifiers
    user.key("Esc")
    assert (painted(user), user.window.isWindowModified()) == ({}, False)
    user.key("Ctrl+V")
    user.click("1210")
    assert list(painted(user).values()) == ["heavy woods"] * 2
    assert "1210" in selected(user)
    user.key("Ctrl+Z")
    assert painted(user) == {}


def test_a_damaged_clipboard_is_refused(user):
    user.open(hex_scenario())
    said = []
    user.bench.say = said.append
    for hexes in ("3", "{}", '{"0101": "lava lamp"}', '{"here": "rough"}', '{"0101": []}'):
        QGuiApplication.clipboard().setText(f'{{"hexes": {hexes}}}')
        user.key("Ctrl+V")
    assert (len(said), painted(user)) == (5, {})


def test_a_straight_line_ignores_the_way_that_the_pointer_went(user):
    user.open(hex_scenario())
    user.key("K")
    user.drag("0303", "0909", "0305")
    assert painted(user) == dict.fromkeys(("0303", "0304", "0305"), "light woods")


def test_a_river_with_banks_cuts_through_a_hill(user):
    user.open(hex_scenario({"0502": "level 1", "0504": "level 3"}))
    user.key("W")
    options = user.page(Page.TERRAIN).options
    options.water.setValue(2)
    options.banks.setCurrentText("sand")
    user.drag("0502", "0505")
    river = painted(user)
    assert [river[label] for label in ("0502", "0503", "0504")] == ["level 1, water 2", "water 2", "water 2"]
    assert (river["0501"], river["0604"]) == ("level 1, sand", "sand")
    user.key("Ctrl+Z")
    assert len(painted(user)) == 2


def test_smoothing_wears_down_a_spike(user):
    user.open(hex_scenario({"0505": "level 7"}))
    QTest.mouseClick(user.page(Page.TERRAIN).swatches["Smooth"], LEFT)
    user.click("0505")
    assert painted(user) == {"0505": "level 1"}


def test_every_painting_tool_is_symmetric(user):
    user.open(hex_scenario())
    user.choose("Map", "Symmetric Painting", "Half Turn")
    user.key("R")
    user.drag("0303", "0304")
    assert painted(user) == {"0303": "road S", "0304": "road N", "1414": "road S", "1415": "road N"}
    for key, words in (("B", "light woods"), ("L", "level 1, light woods"), ("X", None), ("W", "water 1")):
        user.key(key)
        user.click("0101")
        assert painted(user).get("1617") == words
    user.key("F")
    user.click("0101")
    assert painted(user)["1617"] == "level 1, water 1"
    user.choose("Map", "Symmetric Painting", "Half Turn")
    user.key("X")
    user.click("0101")
    assert "1617" in painted(user)


def test_the_inspector_lets_go_of_a_hex_that_is_cropped_away(user):
    user.open(hex_scenario())
    user.click("0317")
    inspector = user.editor.inspector
    assert inspector.level.isVisibleTo(inspector)

    def crop(dialog):
        dialog.edges[Edge.SOUTH].setValue(-1)
        press_button(dialog, "Resize")

    with user.answering(crop):
        user.choose("Map", "Resize Map")
    assert not inspector.level.isVisibleTo(inspector)
    user.click("0316")
    QTest.keyClick(inspector.level, Qt.Key.Key_Up)
    assert user.bench.scenario.map[at("0316")].level == 1


def test_resizing_says_first_what_would_fall_off(user):
    before = hex_scenario(ROAD, Blue=[unit("0101", name="Scout"), unit("0505", name="Tank")])
    user.open(before)

    def resize(dialog):
        dialog.edges[Edge.NORTH].setValue(-17)
        press_button(dialog, "Resize")
        assert "cannot be 16 x 0" in dialog.error.text()
        dialog.edges[Edge.NORTH].setValue(-1)
        dialog.edges[Edge.WEST].setValue(2)
        assert dialog.losses.toPlainText() == "Scout would fall off, and wait to be deployed."
        press_button(dialog, "Resize")

    with user.answering(resize):
        user.choose("Map", "Resize Map")
    assert (user.scenario.map.size, user.scenario.unit("Tank").at) == ((18, 16), at("0704"))
    user.choose("Edit", "Undo Resize map")
    assert user.scenario == before


def test_turning_the_map_carries_the_units_and_the_ruler(user):
    user.open(hex_scenario(Blue=[unit("0101", "SE", name="Scout")]))
    user.key("M")
    user.drag("0101", "0105")
    with user.answering("Apply"):
        user.choose("Map", "Turn or Mirror Map")
    scout = user.scenario.unit("Scout")
    assert (scout.at, scout.facing) == (at("1617"), Facing.NW)
    assert user.live.preview.ends == (at("1617"), at("1613"))
