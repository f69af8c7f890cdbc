import math

import pytest
from PySide6.QtCore import QSettings

from defilade.editor.games.warpath import working
from defilade.editor.games.warpath.library import store
from defilade.editor.library.filter_bar import FilterBar
from defilade.editor.maps.table import my_pieces
from defilade.editor.window import thumbnails
from defilade.editor.window.app import open_window
from defilade.editor.window.file_actions import FileActions
from defilade.editor.workbench import tiles
from defilade.scenarios.designs.filter import Filter
from user import User


@pytest.fixture(autouse=True)
def whole_frames(monkeypatch):
    """So that no picture depends on the machine's speed."""
    for limit in ("FIRST_FRAME", "_LARGEST_PATCH"):
        monkeypatch.setattr(tiles, limit, math.inf)


@pytest.fixture(autouse=True)
def own_profiles(monkeypatch, tmp_path):
    monkeypatch.setattr(store, "library_path", lambda: tmp_path / "box" / "warpath-profiles.json")


@pytest.fixture
def user(qapp, qtbot, tmp_path, tmp_path_factory, monkeypatch):
    """Someone at the real window, with settings of their own."""
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(my_pieces, "library_folder", lambda: tmp_path / "box")
    monkeypatch.setattr(thumbnails, "cache_folder", lambda: tmp_path_factory.getbasetemp() / "pictures")
    monkeypatch.setattr(FilterBar, "last", Filter())
    monkeypatch.setattr(working, "PATIENCE", 600)  # what is shown must not depend on how busy the machine is
    window = open_window(qapp)
    window.resize(1400, 900)
    with qtbot.waitActive(window):
        window.activateWindow()
    yield User(window, tmp_path, monkeypatch)
    monkeypatch.setattr(FileActions, "may_close", lambda *_: True)  # or a question would hang a failed test
    window.close()
    window.deleteLater()
