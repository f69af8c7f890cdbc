from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from defilade.editor.workbench.palette import Page
from defilade.editor.workbench.workbench import Dock
from defilade.scenarios import Facing
from defilade.scenarios.maps.hex.terrain_words import write_terrain
from support import at, hex_scenario, unit
from user import LEFT, SHIFT, press_button


def painted(user):
    hexmap = user.scenario.map
    return {hexmap.label(h): words for h in hexmap if (words := write_terrain(hexmap[h])) != "clear"}


def swatch(user, name):
    QTest.mouseClick(user.page(Page.TERRAIN).swatches[name], LEFT)


def test_a_stroke_fills_its_gaps_and_is_one_step_of_the_history(user):
    user.open(hex_scenario())
    swatch(user, "Heavy woods")
    user.drag("0303", "0306")
    woods = dict.fromkeys(("0303", "0304", "0305", "0306"), "heavy woods")
    assert painted(user) == woods
    user.key("Ctrl+Z")
    assert (painted(user), user.window.isWindowModified()) == ({}, False)
    user.key("Ctrl+Shift+Z")
    assert (painted(user), user.window.isWindowModified()) == (woods, True)


def test_escape_and_undo_give_up_a_stroke(user):
    user.open(hex_scenario())
    user.key("B")
    user.click("0101")
    for key, left in (("Esc", {"0101": "light woods"}), ("Ctrl+Z", {})):
        user.press("0505")
        user.hover("0507")
        user.key(key)
        user.hover("0509")
        user.release("0509")
        assert painted(user) == left


def test_a_larger_brush_raises_each_hex_once(user):
    user.open(hex_scenario())
    user.key("L", "]")
    user.drag("0505", "0506", "0505")
    assert list(painted(user).values()) == ["level 1"] * 10
    user.key("[")
    user.click("0505", SHIFT)
    assert "0505" not in painted(user)


def test_set_level_fill_eyedropper_and_eraser(user):
    user.open(hex_scenario({"0101": "rough", "0102": "rough", "0909": "level 1, swamp"}))
    user.page(Page.TERRAIN).level.setValue(3)
    user.key("F")
    user.click("0101")
    user.key("I")
    user.click("0909")
    user.click("0303")
    user.key("X")
    user.click("0909")
    assert painted(user) == {"0101": "level 3, rough", "0102": "level 3, rough", "0303": "level 1, swamp"}


def test_rarer_terrain_is_one_click_further(user):
    user.open(hex_scenario())
    press_button(user.panel(Dock.PALETTE), "More terrain ▾")
    swatch(user, "Deep snow")
    user.click("0303")
    assert painted(user) == {"0303": "deep snow"}


def test_a_road_is_drawn_as_a_stroke_and_bridges_the_river(user):
    user.open(hex_scenario({"0304": "water 1"}))
    user.key("R")
    user.drag("0303", "0305")
    assert painted(user) == {
        "0303": "road S",
        "0304": "medium bridge height 0 cf 40 N S, water 1",
        "0305": "road N",
    }


def test_the_inspector_edits_a_hex_and_refuses_nonsense(user):
    user.open(hex_scenario({"0303": "road N"}))
    user.click("0303")
    inspector = user.editor.inspector
    press_button(inspector, "SE")
    QTest.keyClick(inspector.level, Qt.Key.Key_Up)
    assert painted(user) == {"0303": "level 1, road N SE"}
    for words, hexes in (("lite woods", "level 1, road N SE"), ("Light Woods", "light woods")):
        inspector.words.selectAll()
        QTest.keyClicks(inspector.words, words)
        QTest.keyClick(inspector.words, Qt.Key.Key_Return)
        assert painted(user) == {"0303": hexes}
        assert ("did you mean" in inspector.error.text()) == (words == "lite woods")


def test_units_are_placed_dragged_turned_copied_and_deleted(user):
    user.open(hex_scenario(Blue=[], Red=[]))
    user.key("U")
    designs = user.page(Page.UNITS).designs
    (item,) = designs.findItems("Wolverine WVR-6R", Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(designs.viewport(), LEFT, pos=designs.visualItemRect(item).center())
    user.drag("0505", "0507")
    forces = user.panel(Dock.FORCES)
    QTest.mouseClick(forces.viewport(), LEFT, pos=forces.visualItemRect(forces.item_of(1)).center())
    user.click("0909")
    user.click("0909")

    def places():
        return [[(u.name, u.at, u.facing) for u in side.units] for side in user.scenario.sides]

    # The other side's unit was not turned, so it faces the middle of the map.
    assert places() == [[("Wolverine", at("0505"), Facing.S)], [("Wolverine 2", at("0909"), Facing.SW)]]
    user.key("V")
    user.drag("0505", "0707", "0909")
    user.hover("0707")
    user.key("E")
    user.wheel("0707", -1, SHIFT)
    assert places()[0] == [("Wolverine", at("0707"), Facing.NW)]
    user.key("Ctrl+X")
    user.hover("0202")
    user.key("Ctrl+V")
    assert [(u.name, u.at, u.jump) for u in user.scenario.sides[0].units] == [("Wolverine", at("0202"), 5)]
    user.key("Del", *["Ctrl+Z"] * 8)
    assert (places(), user.window.isWindowModified()) == ([[], []], False)


def test_any_figure_of_a_unit_can_be_edited(user):
    user.open(hex_scenario(Blue=[unit("0505", design="Locust LCT-1V"), unit("0101", name="Taken")]))

    def edit(dialog):
        dialog.fields["name"].setText("Taken")
        press_button(dialog, "OK")
        assert dialog.error.text() == "There is already a unit called 'Taken'"
        dialog.fields["name"].setText("Scout")
        dialog.fields["jump"].setValue(4)
        dialog.armour["HD"].setValue(3)
        press_button(dialog, "Add Weapon")
        dialog.weapons.rows[-1].name.setCurrentText("PPC")
        dialog.weapons.rows[-1].figures["range"].setText("2/4/6")
        press_button(dialog, "OK")

    with user.answering(edit):
        user.key("Ctrl+E")
    scout = user.scenario.unit("Scout")
    assert (scout.jump, scout.walk, scout.armour.HD, scout.armour.CT) == (4, 8, 3, 10)
    assert (scout.weapons[-1].figures.range, scout.weapons[-1].figures.damage) == ((2, 4, 6), (10, 10, 10))
    assert user.bench.selection.unit == "Scout"


def test_a_third_side_gets_a_colour_of_its_own(user):
    user.open(hex_scenario(Blue=[], Red=[]))
    with user.answering(lambda dialog: (QTest.keyClicks(dialog.name, "Pirates"), press_button(dialog, "OK"))):
        user.choose("Scenario", "Add Side")
    assert [side.name for side in user.scenario.sides] == ["Blue", "Red", "Pirates"]
    assert len({user.scenario.colour(number) for number in range(3)}) == 3


def test_the_wheel_zooms_at_the_pointer(user):
    user.open(hex_scenario())
    spot, zoom = user.spot("1204"), user.bench.view.zoom
    user.wheel("1204", 3)
    assert user.bench.view.zoom > 1.5 * zoom
    assert (user.spot("1204") - spot).manhattanLength() <= 3
