import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from defilade.editor.games.battletech.tour import WoodsTour
from defilade.editor.window import thumbnails
from defilade.editor.window.command_finder import matching, menu_items
from defilade.editor.window.file_actions import FIRST_EXAMPLE
from defilade.editor.window.manual import Manual, manual_folder, read_page
from defilade.editor.window.manual_window import ManualWindow
from defilade.editor.window.menus import keys_by_menu
from defilade.editor.workbench.palette import Page
from defilade.editor.workbench.tour import Tour
from defilade.editor.workbench.workbench import Dock
from support import hex_scenario
from user import press_button


def test_the_start_panel_opens_examples_and_recent_files(user):
    press_button(user.panel(Dock.START), "Mill road")
    assert user.scenario.name == "Mill road" and user.window.docks.by_name[Dock.START].isHidden()
    user.open(hex_scenario(), "R&D <b>.yaml")
    user.key("Ctrl+W")
    user.choose("Help", "Start Panel")
    press_button(user.panel(Dock.START), "RD <b>.yaml")
    assert user.bench.document.path.name == "R&D <b>.yaml"


def test_the_start_panel_makes_a_new_table(user):
    with user.answering(lambda dialog: dialog.accept()):
        press_button(user.panel(Dock.START), "New Table")
    assert user.scenario.map.pieces == () and len(user.window.benches) == 1


def test_an_example_is_drawn_once_and_then_read_from_disk(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(thumbnails, "cache_folder", lambda: tmp_path)
    *steps, drawn = thumbnails.thumbnail(FIRST_EXAMPLE, QSize(192, 124))
    (kept,) = thumbnails.thumbnail(FIRST_EXAMPLE, QSize(192, 124))
    lake = kept.pixelColor(114, 114)
    assert steps and lake == drawn.pixelColor(114, 114) and lake.blue() > lake.red() + 30


def test_the_guides_are_not_imported_with_the_window():
    code = "import sys, defilade.editor.window.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    names = {name.rpartition(".")[2] for name in modules.split() if name.startswith("defilade")}
    assert "guides" in names and not names & {"tour", "manual", "command_finder", "start_panel", "thumbnails"}


def said(user):
    QApplication.processEvents()
    return user.bench.view.findChild(Tour).text.text()


def test_the_tour_follows_what_the_user_does(user):
    press_button(user.panel(Dock.START), "Take the one-minute tour")
    user.click("0504")
    assert said(user).startswith("Click the Wolverine")
    user.click("0709")
    user.click("1007")
    assert "choose Light woods" in said(user)
    press_button(user.page(Page.TERRAIN), "Light woods")
    assert said(user).startswith("The shot needs 7+")
    user.click("0605")
    assert said(user).startswith("The shot still needs 7+")
    user.click("1108")
    assert said(user).startswith("The shot needed 7+, and now it needs 8+.")
    user.key("Ctrl+Z")
    assert "finds any command" in said(user)
    press_button(user.bench.view, "Done")
    assert user.window.docks.by_name[Dock.START].isVisible()


def test_the_tour_asks_for_no_woods_in_the_river(user):
    user.click("1007")
    ringed = [user.scenario.map.label(at) for at in WoodsTour(user.bench).open_hexes()]
    assert "1207" in [user.scenario.map.label(at) for at in user.live.side_view.hexes]
    assert "1108" in ringed and "1207" not in ringed


def test_the_tour_leaves_the_users_map_alone_and_can_be_ended(user):
    own = user.window.start(hex_scenario())
    for _ in range(2):
        user.choose("Help", "Take the Tour")
        assert user.bench is not own and "Wolverine" in said(user)
    press_button(user.bench.view, "End the tour")
    user.click("1007")
    assert not any(tour.isVisible() for tour in user.window.findChildren(Tour))
    assert not user.window.docks.by_name[Dock.PALETTE].is_in_front


def typing(text, *keys):
    def answer(finder):
        QTest.keyClicks(finder.field, text)
        for key in keys:
            QTest.keyClick(finder.field, key)

    return answer


def test_a_command_is_found_by_name_and_run(user):
    with user.answering(typing("rul", Qt.Key.Key_Return)):
        user.key("Ctrl+K")
    assert user.bench.tool.name == "Ruler"
    with user.answering(typing("open example", Qt.Key.Key_Down, Qt.Key.Key_Return)):
        user.key("Ctrl+K")
    assert user.scenario.name == "Dust town"


def test_every_command_is_listed_with_its_key_and_menu(user):
    items = menu_items(user.window)
    assert matching(items, "SAVE as")[0][:3] == ("Save As", "File", "Ctrl+Shift+S")
    assert matching(items, "garrison")[0].menu == "View > As"
    assert not matching(items, "redo")[0].is_enabled and matching(items, "zzz") == []
    assert {key for keys in keys_by_menu(user.window).values() for key, _ in keys} <= {
        item.key for item in items
    }


@pytest.fixture(scope="module")
def manual():
    return Manual(manual_folder())


def test_every_link_of_the_manual_leads_to_a_heading_that_it_shows(manual):
    for path in manual.titles:
        page = manual.page(path)
        for file, _, anchor in (
            link.partition("#") for link in page.links if "#" in link and "//" not in link
        ):
            assert f'id="{anchor}"' in manual.page((path.parent / file).resolve() if file else path).html


def test_the_manual_is_searched_by_section(manual):
    assert manual.search("finding COMMAND")[0][1:4] == (
        "The window",
        "Finding a command",
        "finding-a-command",
    )
    assert manual.search("command zzzz") == manual.search("  ") == manual.search("(*[") == []


def test_a_wordy_column_of_the_manual_is_wider_than_a_short_one(tmp_path):
    (page := tmp_path / "page.md").write_text(
        f"# Page\n\n| Key | Does |\n|---|---|\n| B | {'word ' * 30} |\n"
    )
    key, does = map(int, re.findall(r'<th width="(\d+)%"', read_page(page).html))
    assert does > 3 * key and key + does == 100


def test_the_manual_shows_pictures_follows_links_and_goes_back(user):
    user.choose("Help", "Manual")
    window = user.window.findChild(ManualWindow)
    reader = window.reader
    picture = QUrl.fromLocalFile(str(manual_folder() / "docs/images/hex.png"))
    assert picture.toString() in reader.toHtml()
    assert not reader.document().resource(QTextDocument.ResourceType.ImageResource, picture).isNull()
    reader.anchorClicked.emit(QUrl("docs/window.md"))
    reader.anchorClicked.emit(QUrl("scenarios.md#problems"))
    QApplication.processEvents()
    assert window.windowTitle() == "Scenarios – Manual" and reader.verticalScrollBar().value() > 0
    reader.backward()
    assert reader.toPlainText().startswith("The window")
    QTest.keyClicks(window.field, "trackpad")
    QTest.keyClick(window.field, Qt.Key.Key_Return)
    QApplication.processEvents()
    assert window.page.name == "shortcuts.md" and reader.extraSelections()
