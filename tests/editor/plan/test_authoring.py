import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from defilade.editor.drawing.scene import (
    INCH,
)
from defilade.editor.maps.hex.ui import HexMapHandler
from defilade.editor.widgets.messages import Answer
from defilade.editor.workbench.palette import Page
from defilade.editor.workbench.workbench import Dock
from defilade.geometry.hex.plane import centre
from defilade.scenarios import load
from defilade.scenarios.api import problems
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.maps.hex.map import HexMap
from defilade.scenarios.model.mission import Condition
from support import at, hex_scenario, unit
from user import LEFT, SHIFT, press_button


def click_row(rows, text):
    line = next(line for line in rows.lines if line.row.text.strip().startswith(text))
    QTest.mouseClick(rows, LEFT, pos=line.box.center().toPoint())


def plan(user):
    user.bench.parts.show_page(Page.PLAN)
    return user.page(Page.PLAN)


def typing(text):
    return lambda dialog: (QTest.keyClicks(dialog.focusWidget(), text), press_button(dialog, "OK"))


def use_deployment(user, number):
    menu = plan(user).deployments
    menu.aboutToShow.emit()
    menu.actions()[number].trigger()


HEXES = ("Ctrl+N", ("0517", "0901", "0809", "1105", "0305", "0308", "1601", "1603"))
TABLE = (
    "Ctrl+Shift+N",
    [
        (x * INCH, y * INCH)
        for x, y in ((20, 44), (50, 4), (36, 24), (50, 20), (10, 20), (10, 30), (66, 10), (71.9, 16))
    ],
)


@pytest.mark.parametrize(("new", "places"), [HEXES, TABLE], ids=["hexes", "table"])
def test_a_whole_scenario_is_built_saved_reopened_and_undone(user, new, places):
    south, north, middle, wood, tail, head, *corner = places
    with user.answering("Create"):
        user.key(new)
    empty, forces = user.scenario, user.panel(Dock.FORCES)
    user.key("B" if new == "Ctrl+N" else "O")
    user.click(wood)
    use_deployment(user, 0)
    for side, place in enumerate((south, north)):
        QTest.mouseClick(forces.viewport(), LEFT, pos=forces.visualItemRect(forces.item_of(side)).center())
        user.key("U")
        user.click(place)

    def exit_zone(dialog):
        QTest.keyClicks(dialog.focusWidget(), "The pass")
        dialog.fields["kind"].setCurrentText("exit")
        dialog.side.setCurrentText("Attacker")
        press_button(dialog, "OK")

    def condition(dialog):
        dialog.goal.setCurrentText("Hold objectives")
        dialog.names.item(0).setCheckState(Qt.CheckState.Checked)
        assert dialog.sentence.text() == "Attacker wins if it holds objective A at the end of turn 6."
        press_button(dialog, "OK")

    def briefings(dialog):
        dialog.editor.setPlainText("# Dawn\n\nHold **it**. <img src='x'>")
        assert dialog.preview.toPlainText() == "Dawn\nHold it. <img src='x'>"
        for reader, text in ((2, "Secret"), (3, "For the umpire")):
            dialog.readers.setCurrentIndex(reader)
            QTest.keyClicks(dialog.editor, text)
        press_button(dialog, "OK")

    def force_list(dialog):
        _, defender = dialog.fields.values()
        defender["arrives"].setValue(2)
        defender["hidden"].click()
        press_button(dialog, "OK")

    with user.answering(exit_zone, typing("The hill"), condition, typing("Ambush"), briefings, force_list):
        click_row(plan(user).rows, "ZONES")
        user.drag(*corner)
        user.key("J")
        user.click(middle)
        QTest.mouseDClick(user.bench.view.viewport(), LEFT, pos=user.spot(middle))
        plan(user).turns.setValue(6)
        user.choose("Scenario", "Add Victory Condition")
        user.key("Y")
        user.click(wood)
        user.drag(tail, head)
        user.key("Ctrl+B", "Ctrl+F")

    built = user.scenario
    assert [(zone.name, zone.edge) for zone in built.zones] == [
        ("Attacker deployment", "south"),
        ("Defender deployment", "north"),
        ("The pass", None),
    ]
    assert [(o.letter, o.name) for o in built.objectives] == [("A", "The hill")]
    assert [(label.text, label.to is not None) for label in built.labels] == [("Ambush", False), ("", True)]
    assert (built.sides[1].briefing, built.game_master, built.sides[0].home) == (
        "Secret",
        "For the umpire",
        "south",
    )
    assert (built.sides[1].units[0].entrance, problems(built)) == ("turn 2, hidden", [])

    path = user.will_save_as("built.yaml")
    user.key("Ctrl+S")
    assert load(path) == built
    first = user.bench
    user.key(*["Ctrl+Z"] * first.document.history.count())
    assert user.scenario == empty
    with user.answering("Discard"):
        user.key("Ctrl+W")
    user.open_file(path)
    assert user.scenario == built


def test_a_problem_appears_as_you_edit_and_a_click_shows_its_place(user, qtbot):
    user.open(hex_scenario(Blue=[unit("0517", name="Scout")], Red=[]))
    use_deployment(user, 0)
    user.drag("0517", "0510")
    rows = user.panel(Dock.PROBLEMS).widget()
    qtbot.waitUntil(lambda: bool(rows.lines))
    assert rows.lines[0].row.text == "Scout is outside its zone, Blue deployment"
    user.window.docks.bring_forward(Dock.PROBLEMS)
    user.key("Esc")
    click_row(rows, "Scout")
    assert (user.bench.selection.unit, user.part(HexMapHandler).highlighted) == ("Scout", [at("0510")])


def test_a_strip_is_repainted_and_an_objective_deleted(user):
    user.open(hex_scenario(size=(4, 8)))
    use_deployment(user, 0)
    click_row(plan(user).rows, "Defender deployment")
    user.key("Z")
    user.click("0101", SHIFT)
    user.click("0205")
    assert (len(user.scenario.zones[1].hexes), at("0205") in user.scenario.zones[1].hexes) == (12, True)
    user.key("J")
    user.click("0304")
    user.click("0104")
    user.drag("0304", "0404")
    user.key("Del")
    assert [(o.letter, o.at) for o in user.scenario.objectives] == [("B", at("0104"))]


def test_waiting_units_are_deployed_one_after_another(user):
    user.open(hex_scenario(Blue=[BattleTechUnit(name="One"), BattleTechUnit(name="Two")]))
    forces = user.panel(Dock.FORCES)
    QTest.mouseClick(forces.viewport(), LEFT, pos=forces.visualItemRect(forces.item_of("One")).center())
    user.click("0303")
    user.drag("0505", "0507")
    assert [(u.at, u.facing.name) for u in user.scenario.units()] == [(at("0303"), "N"), (at("0505"), "S")]
    assert user.bench.tool.name == "Select and plan"


def test_a_picture_is_traced_scaled_by_two_points_locked_hidden_and_kept_in_the_file(user, monkeypatch):
    photo = QImage(200, 100, QImage.Format.Format_RGB32)
    photo.fill(QColor("red"))
    photo.save(str(user.folder / "photo.png"))
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(user.folder / "photo.png"), "")
    )
    user.open(hex_scenario())
    user.choose("Scenario", "Trace a Picture")
    before, spot = user.scenario.tracing.width, (centre(at("0809"))[0] + 20, centre(at("0809"))[1])
    assert user.colour(spot).red() > user.colour(spot).green() + 80
    plan(user)._moving[1].trigger()
    with user.answering(typing("2")):
        user.click("0807")
        user.click("0811")
    assert user.scenario.tracing.width == pytest.approx(before / 2, rel=0.02)
    plan(user).locked.click()
    plan(user).opacity.setValue(100)
    locked = user.scenario.tracing
    user.drag("0808", "0303")
    user.key("Ctrl+S")
    assert load(user.folder / "scenario.yaml").tracing == locked
    assert user.colour(centre(at("0808"))).green() < 20
    user.choose("View", "Layers", "Tracing")
    assert user.colour(centre(at("0808"))).green() > 150


def test_delete_takes_what_was_picked_last(user):
    user.open(hex_scenario(Blue=[unit("0517", name="Scout")], Red=[]))
    use_deployment(user, 0)
    user.click("0517")
    click_row(plan(user).rows, "Red deployment")
    user.key("Del")
    assert ([zone.side for zone in user.scenario.zones], user.bench.selection.unit) == (["Blue"], "Scout")
    click_row(plan(user).rows, "Blue deployment")
    user.click("0517")
    user.key("Del")
    assert (len(user.scenario.zones), list(user.scenario.units())) == (1, [])


def test_an_objective_shows_its_hidden_layer_and_opens_from_the_first_tool(user):
    user.open(hex_scenario())
    user.choose("View", "Layers", "Objectives")
    user.key("J")
    user.click("0304")
    assert user.bench.view.hidden == set()
    user.key("Esc")
    with user.answering(typing("The ford")):
        QTest.mouseDClick(user.bench.view.viewport(), LEFT, pos=user.spot("0304"))
    assert user.scenario.objectives[0].name == "The ford"


def test_a_new_objective_leaves_alone_a_letter_that_a_condition_names(user):
    user.open(hex_scenario(Blue=[]).replace(victory=(Condition(side="Blue", goal="hold", objectives=["A"]),)))
    user.key("J")
    user.click("0304")
    assert user.scenario.objectives[0].letter == "B"


def test_escape_asks_before_it_drops_a_briefing(user, monkeypatch):
    monkeypatch.setattr("defilade.editor.plan.briefings.choose", lambda *_: Answer.SAFE)
    user.open(hex_scenario())
    with user.answering(lambda dialog: (dialog.editor.setPlainText("At dawn"), dialog.reject())):
        user.key("Ctrl+B")
    assert user.scenario.briefing == "At dawn"


@pytest.mark.parametrize(("end", "hexes"), [("0105", 4), ("0501", 4), ("0507", 8)])
def test_a_traced_length_is_counted_as_a_range_is(end, hexes):
    span = (complex(*centre(at(end))) - complex(*centre(at("0101")))) / HexMap.SCALE
    assert HexMap.blank(1, 1).length(span) == pytest.approx(hexes)


def test_the_force_list_has_room_for_every_column_beside_long_names(user):
    design = "Elemental Battle Armor [Laser](Sqd5)"
    user.open(hex_scenario(Blue=[unit("0503", name=design, design=design)]))

    def force_list(dialog):
        pilot, hidden = dialog.fields[design]["pilot"], dialog.fields[design]["hidden"]
        assert pilot.width() > pilot.fontMetrics().horizontalAdvance("Ada Lovelace")
        assert hidden.mapTo(dialog, hidden.rect().topRight()).x() < dialog.width()
        press_button(dialog, "Cancel")

    with user.answering(force_list):
        user.key("Ctrl+F")
