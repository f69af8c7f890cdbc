import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog

from defilade.editor.widgets.messages import Answer
from defilade.editor.window import file_actions
from defilade.editor.window.missing_board import MissingBoardDialog
from support import SHARED, at, needs_shared
from user import press_button

CORPUS = SHARED / "corpus/megamek"


@pytest.fixture
def raid(user):
    """It joins a board that is missing to one of 4 x 4."""
    (boards := user.folder / "MegaMek/data/boards").mkdir(parents=True)
    for level, (name, size) in enumerate({"Ford": 4, "City": 4, "High Ridges": 4, "High Ridge 2": 6}.items()):
        (boards / f"{name}.board").write_text(f'size {size} {size}\nhex 0101 {level} "" ""\n')
    QSettings().setValue("megamek/folder", str(boards))
    (path := user.folder / "raid.mms").write_text(
        "MMSVersion=1\nBoardWidth=2\nMaps=High Ridge,Ford\nFactions=Red"
    )
    return path


def test_the_nearest_board_that_fits_is_offered_and_outlasts_a_reload(user, raid, qtbot):
    def take_the_first(dialog):
        qtbot.waitUntil(lambda: not dialog.model.searching)
        assert [board.name for board in dialog.model.shown] == ["High Ridges", "Ford", "City"]
        press_button(dialog, "Open")

    with user.answering(take_the_first):
        user.open_file(raid)
    raid.write_text(raid.read_text() + ",Blue")
    user.window.watcher.reload(user.window.bench.document)
    scenario = user.window.bench.document.committed
    assert (scenario.map.size, scenario.map[at("0101")].level, len(scenario.sides)) == ((8, 4), 2, 2)


def test_cancel_opens_nothing(user, raid):
    with user.answering("Cancel"):
        assert user.window.file_actions.open(raid) is None


def test_the_folder_can_be_changed_from_the_menu(user, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(user.folder))
    user.choose("File", "Choose MegaMek Folder")
    assert QSettings().value("megamek/folder") == str(user.folder)


@needs_shared
def test_every_real_scenario_opens(user, monkeypatch):
    asked = []

    def take_a_blank_sheet(dialog):
        asked.append(dialog.message.text().split()[0])
        dialog.blank.setChecked(True)
        dialog.accept()
        return dialog.result()

    monkeypatch.setattr(MissingBoardDialog, "exec", take_a_blank_sheet)
    monkeypatch.setattr(
        file_actions, "choose", lambda *_: Answer.UNSAFE
    )  # without the units that are missing
    QSettings().setValue("megamek/folder", str(CORPUS))
    sizes = {}
    for path in sorted(CORPUS.glob("data/scenarios/**/*.mms")):
        user.window.open_files([path])
        document = user.window.bench.document
        assert (document.source, any(document.committed.units())) == (path, True)
        sizes[path.stem] = document.committed.map.size
        user.window.bench.view.grab()
    assert len(sizes) >= 24
    assert asked == ["Uninvited_Guests.mms", "Uninvited_Guests.mms", "BlackIceTest.mms", "LockedOptions.mms"]
    assert (sizes["Uninvited_Guests"], sizes["LockedOptions"]) == ((50, 100), (50, 50))
