import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from defilade.editor.window.file_actions import recent_files
from defilade.editor.workbench.workbench import Dock
from defilade.scenarios import load, save
from support import at, hex_scenario, unit
from user import LEFT, PLAIN, press_button

RIDGE = hex_scenario({"0506": "level 3"}, Blue=[unit("0503", "S", name="Scout")]).replace(name='A <b> & "c"')


def paint(user, label):
    user.key("B")
    user.click(label)


def test_a_new_map_is_painted_saved_and_reopened(user):
    with user.answering(lambda dialog: (dialog.columns.setValue(9), press_button(dialog, "Create"))):
        user.key("Ctrl+N")
    paint(user, "0303")
    path, made = user.will_save_as("new map"), user.scenario
    user.key("Ctrl+S")
    assert (user.window.isWindowModified(), user.bench.document.title) == (False, "new map.yaml")
    user.key("Ctrl+W")
    user.open_file(path.with_suffix(".yaml"))
    assert user.scenario == made
    assert (made.map.size, "woods" in made.map[at("0303")]) == ((9, 17), True)
    assert recent_files() == [path.with_suffix(".yaml")]


def test_each_document_has_its_own_history_and_keys(user):
    user.open(hex_scenario(), "one.yaml")
    paint(user, "0101")
    user.open(hex_scenario(), "two.yaml")
    paint(user, "0202")
    user.key("Ctrl+Z", "Ctrl+Z")
    assert [user.window.tabs.tabText(index) for index in range(user.window.tabs.count())] == [
        "one.yaml •",
        "two.yaml",
    ]
    user.open_file(user.folder / "one.yaml")
    assert (len(user.window.benches), user.bench.document.title) == (2, "one.yaml")


@pytest.mark.parametrize(
    ("answer", "closed", "saved"), [("Cancel", False, False), ("Discard", True, False), ("Save", True, True)]
)
def test_closing_asks_about_unsaved_changes(user, answer, closed, saved):
    user.open(hex_scenario())
    paint(user, "0101")
    with user.answering(answer):
        user.key("Ctrl+Q")
    assert user.window.isVisible() != closed
    assert ("woods" in load(user.folder / "scenario.yaml").map[at("0101")]) == saved


def test_a_bad_file_is_named_with_its_line_and_leaves_open_documents_alone(user):
    user.open(RIDGE)
    (bad := user.folder / "bad.yaml").write_text("defilade: 1\nmap:\n  sise: [4, 4]\n")
    said = []
    with user.answering(lambda box: (said.append(box.text()), box.accept())):
        user.open_file(bad)
    assert f"{bad}:3: unknown key 'sise'; did you mean 'size'?" in said[0]
    assert [bench.scenario for bench in user.window.benches] == [RIDGE]


def test_a_failed_save_leaves_the_document_unsaved(user):
    user.open(RIDGE)
    paint(user, "0101")
    user.will_save_as("no such folder/ridge.yaml")
    with user.answering("OK"):
        user.key("Ctrl+Shift+S")
    assert (user.window.isWindowModified(), user.bench.document.title) == (True, "scenario.yaml")


def test_saving_units_to_a_board_asks_first(user):
    user.open(hex_scenario(), "sheet.board")
    user.key("U")
    user.click("0303")
    scenario = user.will_save_as("sheet.yaml")
    with user.answering("Save As…"):
        user.key("Ctrl+S")
    assert [u.at for u in load(scenario).units()] == [at("0303")]


def test_a_dropped_file_opens(user):
    save(RIDGE, path := user.folder / "ridge.yaml")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    assert user.scenario == RIDGE


def test_saving_takes_a_value_that_is_still_being_typed(user):
    user.open(hex_scenario())
    user.click("0303")
    level = user.editor.inspector.level
    level.setFocus()
    level.selectAll()
    user.key("7", "Ctrl+S")
    assert load(user.folder / "scenario.yaml").map[at("0303")].level == 7


def test_another_programs_change_is_not_saved_over_unasked(user):
    user.open(hex_scenario())
    paint(user, "0101")
    save(RIDGE, user.folder / "scenario.yaml")
    with user.answering("Cancel"):
        user.key("Ctrl+S")
    assert load(user.folder / "scenario.yaml") == RIDGE


def test_a_new_theme_reaches_the_icons_of_every_document(user):
    def lightest():
        image = user.window.benches[0].parts.tools[0].action.icon().pixmap(24).toImage()
        return max(image.pixelColor(x, y).lightness() for x in range(24) for y in range(24))

    user.open(hex_scenario(), "one.yaml")
    user.open(hex_scenario(), "two.yaml")
    user.choose("View", "Theme", "Light")
    assert lightest() < 80
    user.choose("View", "Theme", "Dark")
    assert lightest() > 200


def test_docks_keep_their_heights_through_a_playtest(user):
    def heights():
        for _ in range(4):  # the docks share out their room once the events in hand are over
            QApplication.processEvents()
        return {name: dock.height() for name, dock in user.window.docks.by_name.items() if dock.isVisible()}

    user.choose("File", "Open Example", "Mill road")
    before = heights()
    user.key("F5")
    user.choose("File", "Open Example", "Mill road")
    assert heights()[Dock.VERDICT] == pytest.approx(before[Dock.VERDICT], abs=5)


def test_a_message_from_before_the_window_is_shown_has_the_status_bar_to_itself(user):
    window = user.window
    window.hide()
    window.say("a.mms opened with 1 warning; see Problems.")
    window.show()
    assert "1 warning" in window.statusBar().currentMessage()
    assert not window.place.isVisible() and not window.hint.isVisible()
    window.statusBar().clearMessage()
    assert window.place.isVisible() and window.hint.isVisible()
