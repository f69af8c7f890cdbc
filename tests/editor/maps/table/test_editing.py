import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from alpha_strike_samples import on_table
from defilade.editor.drawing.scene import INCH
from defilade.editor.maps.table.tools.drags import TURN
from defilade.editor.workbench.palette import Page
from defilade.scenarios import load, save
from defilade.scenarios.api import problems
from support import box, rank, squad, table_scenario
from user import CTRL, LEFT, SHIFT, press_button

HOUSE = {"kind": "building", "at": (20, 20), "size": (6, 4)}
RIFLES = squad(
    "Rifles", *rank(10, 10, 6), token="advance", weapons=[{"name": "Rifle", "range": 15, "dice": 2}]
)
HORDE = squad("Horde", *rank(22, 10, 6))


def on(x, y):
    return x * INCH, y * INCH


def pieces(user):
    return user.scenario.to_data()["table"].get("pieces", [])


def choose(user, kind):
    user.bench.parts.show_page(Page.TERRAIN)
    QTest.mouseClick(user.page(Page.TERRAIN).swatches[kind], LEFT)


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_a_new_table_gets_a_piece_of_every_form_and_is_saved_and_undone(user):
    with user.answering(
        lambda dialog: (dialog.table_size.setCurrentText("48 x 36"), press_button(dialog, "Create"))
    ):
        user.key("Ctrl+Shift+N")
    choose(user, "ruins")
    user.drag(on(4, 4), on(10, 8))
    choose(user, "crater")
    user.click(on(20, 6))
    choose(user, "road")
    user.drag(on(0.1, 18), on(40, 18))
    choose(user, "hill")
    user.key("P")
    for corner in ((30, 4), (36, 4), (33, 9)):
        user.click(on(*corner))
    user.key("Return", "F")
    user.drag(on(5, 25), on(10, 24), on(12, 30), on(6, 31))
    assert pieces(user)[:4] == [
        {"kind": "ruins", "shape": "rectangle", "at": [7, 6], "size": [6, 4]},
        {"kind": "crater", "shape": "ellipse", "at": [20, 6], "size": [4, 4]},
        {"kind": "road", "line": [[0, 18], [40, 18]]},
        {"kind": "hill", "outline": [[30, 4], [36, 4], [33, 9]]},
    ]
    assert user.scenario.map.pieces[4].area.area == pytest.approx(34.5, abs=1)
    path = user.will_save_as("table.yaml")
    user.key("Ctrl+S")
    assert load(path) == user.scenario
    user.key(*["Ctrl+Z"] * 5)
    assert pieces(user) == []


def test_a_piece_is_moved_turned_and_resized_by_its_handles(user):
    user.open(table_scenario(HOUSE))
    user.drag(on(20, 20), on(25.1, 19.9))
    user.drag(on(28, 22), on(30, 24))
    assert pieces(user) == [HOUSE | {"shape": "rectangle", "at": [26, 21], "size": [8, 6]}]
    knob = user.editor.grips()[TURN]
    user.drag(on(knob.real, knob.imag), on(36, 11.2))
    user.key("E", "Right", "Shift+Down")
    assert (pieces(user)[0]["angle"], pieces(user)[0]["at"]) == (60, [26.1, 22])
    user.key(*["Ctrl+Z"] * 6)
    assert user.scenario == table_scenario(HOUSE)


def test_corners_are_dragged_added_and_removed(user):
    user.open(table_scenario(HOUSE))
    user.key("C")
    user.click(on(20, 20))
    user.drag(on(17, 18), on(15, 16))
    user.drag(on(23, 20), on(26, 20))
    QTest.mouseDClick(user.bench.view.viewport(), LEFT, pos=user.spot(on(17, 22)))
    assert pieces(user)[0]["outline"] == [[15, 16], [23, 18], [26, 20], [23, 22]]


def test_a_river_shows_its_depth_in_a_game_that_has_one(user):
    user.open(on_table({"kind": "river", "at": (20, 20), "size": (6, 4)}))
    user.click(on(20, 20))
    field = user.editor.inspector.fields["height"]
    title = field.parentWidget().layout().labelForField(field)
    assert (title.text(), field.placeholderText()) == ("Depth", "1")
    type_into(field, "2")
    user.hover(on(21, 20))
    assert any("river, depth 2" in each.describe(user.bench.pointer) for each in user.bench.parts.from_top())


def test_exact_figures_are_typed_and_impossible_ones_refused(user):
    user.open(table_scenario(HOUSE))
    user.click(on(20, 20))
    inspector = user.editor.inspector
    for key, text in (("x", "12,25"), ("width", "254mm"), ("angle", "30"), ("height", "8"), ("y", "500")):
        type_into(inspector.fields[key], text)
    assert pieces(user) == [
        {
            "kind": "building",
            "height": 8,
            "shape": "rectangle",
            "at": [12.25, 20],
            "size": [10, 4],
            "angle": 30,
        }
    ]
    assert inspector.error.text() == "The building would be wholly off the table"


def test_several_are_selected_mirrored_duplicated_locked_and_deleted(user):
    user.open(table_scenario(box("ruins", 2, 2, 6, 5), box("woods", 8, 2, 12, 5), HOUSE))
    user.drag(on(1, 8), on(9, 4))
    user.key("Ctrl+M")
    assert [piece.area.bounds for piece in user.scenario.map.pieces[3:]] == [
        (42, 31, 46, 34),
        (36, 31, 40, 34),
    ]
    user.click(on(20, 20))
    user.key("Ctrl+L", "Del", "Right")
    user.drag(on(20, 20), on(21, 21))
    user.key("Ctrl+A", "Del")
    assert pieces(user) == [HOUSE | {"shape": "rectangle", "at": [20, 20], "size": [6, 4], "locked": True}]
    user.click(on(20, 20))
    user.key("Ctrl+D", "Ctrl+C")
    user.hover(on(30, 8))
    user.key("Ctrl+V")
    assert [piece["at"] for piece in pieces(user)] == [[20, 20], [21, 21], pytest.approx([30, 8], abs=0.1)]


def test_a_piece_is_kept_and_placed_on_another_table(user):
    user.open(table_scenario(HOUSE | {"height": 8}), "one.yaml")
    user.click(on(20, 20))
    with user.answering(
        lambda dialog: (QTest.keyClicks(dialog.focusWidget(), "Chapel"), press_button(dialog, "OK"))
    ):
        user.choose("Map", "Keep in My Pieces")
    user.open(table_scenario(), "two.yaml")
    press_button(user.page(Page.TERRAIN), "Chapel")
    user.click(on(10, 30))
    assert pieces(user) == [
        {
            "kind": "building",
            "name": "Chapel",
            "height": 8,
            "shape": "rectangle",
            "at": [10, 30],
            "size": [6, 4],
        }
    ]


def test_units_are_placed_in_formation_dragged_and_put_in_a_building(user):
    user.open(table_scenario(HOUSE, Blue=[]))
    user.key("U")
    user.drag(on(10, 10), on(15, 10))
    unit = user.scenario.unit("Line Rifles")
    assert (
        len({x for x, _, _ in unit.bases}),
        len({y for _, y, _ in unit.bases}),
        problems(user.scenario),
    ) == (2, 3, [])
    user.key("V")
    x, y, _ = unit.bases[0]
    user.press(on(x, y), SHIFT)
    user.hover(on(x + 4, y))
    assert any("out of coherency" in text for text in user.verdict())
    user.key("Esc")
    user.release(on(x + 4, y))
    user.drag(on(x, y), on(20, 20))
    assert 'Infantry, 6 bases, 5" / 8", in the building' in user.verdict()
    assert problems(user.scenario) == []


def test_sight_and_odds_follow_a_dragged_piece_before_it_is_dropped(user):
    user.open(
        table_scenario({"kind": "building", "at": (16, 28), "size": (2, 10)}, Blue=[RIFLES], Red=[HORDE])
    )
    assert (user.verdict()["Rifle"], user.verdict()["Removes 2.98"]) == ("6 x 2 = 12 dice", "pins 61%")
    lit = user.colour(on(19, 12))
    user.press(on(16, 28))
    user.hover(on(16, 13))
    assert (user.verdict()["Sight"], "Rifle: no sight" in user.verdict()) == ('11" blocked', True)
    assert user.colour(on(19, 12)).lightness() < lit.lightness() - 40
    user.release(on(16, 13))


def test_a_drag_is_measured_from_where_the_unit_stood_and_can_stick_at_the_limit(user):
    user.open(table_scenario(Blue=[RIFLES]))
    user.press(on(10, 10))
    user.hover(on(17, 10))
    assert user.verdict()["Move"].endswith('" sprint')
    user.key("T")
    user.hover(on(30, 10))
    user.release(on(30, 10))
    assert user.scenario.unit("Rifles").bases[0].x == pytest.approx(15, abs=0.01)


def test_an_assault_on_overwatch_shows_the_losses_to_expect(user, qtbot):
    guards = RIFLES | {"name": "Guards", "token": "overwatch", "bases": rank(17, 10, 6)}
    user.open(table_scenario(Blue=[RIFLES], Red=[guards]))
    assert (user.verdict()["A sprint reaches it"], "It removes 2.98" in user.verdict()) == ("yes", True)
    qtbot.waitUntil(lambda: "Stopped by its fire" in user.verdict())


def test_a_primary_weapon_takes_a_second_target(user):
    weapons = [
        {"name": "Cannon", "range": 30, "keywords": ["primary"]},
        {"name": "Gun", "range": 15, "dice": 4},
    ]
    user.open(
        table_scenario(
            Blue=[squad("Tank", (10, 10), type="vehicle", weapons=weapons)],
            Red=[HORDE, squad("Far", (10, 30))],
        )
    )
    user.click(on(10, 30), CTRL | SHIFT)
    user.hover(on(40, 30))
    assert [(a.target.name, a.dice) for a in user.live.preview.attacks] == [("Horde", 4), ("Far", 1)]
    assert {"AT HORDE", "AND AT FAR"} <= set(user.verdict())


def test_a_template_is_dragged_and_indirect_fire_needs_the_token(user):
    shell = {"name": "Shell", "range": 30, "keywords": ["blast", "indirect"]}
    mortar = squad("Mortar", (5, 30), token="advance", weapons=[shell])
    user.open(table_scenario(Blue=[mortar, squad("Friend", (30, 30))], Red=[HORDE]))
    user.key("B")
    assert user.verdict()["Under the template"] == "2 of 6"
    user.press(on(22, 13))
    user.hover(on(30, 30))
    assert (user.verdict()["Hits own bases"], "Friend hit" in user.legend()) == ("100%", True)
    user.release(on(30, 30))
    user.key("I")
    assert "Needs overwatch" in user.verdict()
    user.click_row("Token")
    user.click_row("Token")
    user.click_row("Token")
    assert (user.verdict()["Lands on target"], "Scatter" in user.legend()) == ("38%", True)


def test_the_tape_runs_edge_to_edge_and_shows_centimetres_on_request(user):
    user.open(table_scenario(Blue=[RIFLES], Red=[HORDE]))
    user.key("M")
    user.drag(on(10, 10), on(22, 10))
    assert user.verdict()["Edge to edge"] == '11"'
    user.choose("Map", "Show Centimetres")
    assert user.verdict()["Edge to edge"] == "27.9 cm"


def test_the_profile_and_the_house_rules_are_edited(user):
    user.open(table_scenario(Blue=[RIFLES], Red=[HORDE]))

    def profile(dialog):
        dialog.fields["bases"].setValue(8)
        dialog.weapons.rows[0].fields["keywords"].setText("AP 1, sustaned")
        assert "did you mean 'sustained'" in dialog.unplayed.text()
        dialog.weapons.rows[0].fields["keywords"].setText("AP 9")
        press_button(dialog, "OK")
        assert "a number from 1 to 8" in dialog.error.text()
        dialog.weapons.rows[0].fields["keywords"].setText("AP 1")
        press_button(dialog, "OK")

    def house_rules(dialog):
        dialog.heights["hill"].setText("2")
        dialog.blasts["indirect"]["scatter"].setText("0, 0, 2, 4")
        press_button(dialog, "OK")

    with user.answering(profile, house_rules):
        user.key("Ctrl+E")
        user.choose("Map", "House Rules")
    assert (user.verdict()["Rifle"], user.verdict()["Damages on"]) == ("8 x 2 = 16 dice", "4+")
    assert user.scenario.rules.house_rules() == {
        "terrain": {"hill": {"height": 2}},
        "blast": {"indirect": {"scatter": [0, 0, 2, 4]}},
    }


def test_the_commands_answer_and_draw(qapp, run, tmp_path):
    save(table_scenario(HOUSE, Blue=[RIFLES], Red=[HORDE]), file := tmp_path / "table.yaml")
    assert run("los", file, "Rifles", "Horde").out.startswith('Clear; 11".')
    assert run("move", file, "Rifles", "10,4").out.startswith('6": sprint.')
    assert run("shot", file, "Rifles", "Horde").out.startswith("Rifle: 12 dice, 2.98 bases removed")
    assert run("move", file, "Rifles", "--mode", "run").status == 2
    for name in ("table.png", "table.svg"):
        assert run("export", file, tmp_path / name, "--unit", "Rifles", "--scale", 20).status == 0
        image = QImage(str(tmp_path / name))
        behind, in_the_open = (
            image.pixelColor(round(20 * (x + 1.44)), round(20 * (y + 1))) for x, y in ((26, 25), (20, 4))
        )
        assert behind.lightness() < in_the_open.lightness() - 40


def test_the_selection_stays_on_its_piece_when_another_comes_back(user):
    user.open(table_scenario(box("woods", 2, 2, 6, 5), box("marsh", 8, 2, 12, 5), HOUSE))
    user.click(on(4, 3))
    user.key("Del")
    user.click(on(20, 20))
    user.key("Ctrl+Z")
    assert [piece.kind for piece in user.editor.pieces.values()] == ["building"]


@pytest.mark.parametrize("angle", [-18, 200])
def test_a_piece_that_is_only_moved_keeps_its_angle(user, angle):
    user.open(table_scenario(HOUSE | {"angle": angle}))
    user.drag(on(20, 20), on(22, 21), on(25, 23))
    assert (pieces(user)[0]["at"], pieces(user)[0]["angle"]) == ([25, 23], angle)


def test_a_dragged_piece_is_seen_where_it_is_and_not_where_it_was(user):
    user.open(table_scenario(HOUSE))
    roof, ground = user.colour(on(19, 19)), user.colour(on(31, 11))
    user.press(on(20, 20))
    user.hover(on(26, 16), on(32, 12))
    seen = user.colour(on(31, 11)), user.colour(on(19, 19))
    user.release(on(32, 12))
    assert abs(roof.lightness() - ground.lightness()) > 20
    assert [each.lightness() for each in seen] == pytest.approx(
        [roof.lightness(), ground.lightness()], abs=12
    )
