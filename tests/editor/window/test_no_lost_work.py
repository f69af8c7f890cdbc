import errno
import os
import shutil
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from defilade.editor.maps.hex.tools.brush import BrushTool
from defilade.editor.widgets.messages import Answer
from defilade.editor.window.app import CrashReporter
from defilade.editor.window.recovery import Recovery
from defilade.scenarios import load, save
from support import hex_scenario, unit
from user import press_button

OLD = hex_scenario({"0303": "rough"}).replace(name="Old")
# An editor that makes an edit, and then waits to be killed: at once, or half way through writing the file.
DOOMED = """
import os, sys, time
from pathlib import Path
from PySide6.QtCore import QSettings
from defilade.editor.window.startup import start_qt
application = start_qt(with_display=False)
from defilade.editor.window.app import open_window
from defilade.editor.window.recovery import Recovery
folder, when = Path(sys.argv[1]), sys.argv[2]
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "doomed"))
window = open_window(application, [folder / "work.yaml"])
Recovery(window, folder / "recovery")
document = window.bench.document
document.edit("Name", document.committed.replace(name="Edited"))
def stall(descriptor, sync=os.fsync):
    if list(folder.glob(".*.tmp")):
        os.ftruncate(descriptor, 10)
        (folder / "saving").touch()
        time.sleep(60)
    sync(descriptor)
if when == "saving":
    os.fsync = stall
    window.file_actions.save(document)
application.exec()
"""


def paint(user, label="0101"):
    user.key("B")
    user.click(label)


def heard(said, button):
    return lambda box: (said.append(box.text()), press_button(box, button))


@pytest.mark.parametrize(("when", "sign"), [("editing", "recovery/*/*.yaml"), ("saving", "saving")])
def test_after_a_kill_the_old_file_is_whole_and_the_edits_are_offered(user, tmp_path, when, sign):
    save(OLD, work := tmp_path / "work.yaml")
    recovery, said = Recovery(user.window, tmp_path / "recovery"), []
    with subprocess.Popen([sys.executable, "-c", DOOMED, tmp_path, when]) as editor:
        try:
            while not list(tmp_path.glob(sign)):
                assert editor.poll() is None
                time.sleep(0.02)
            recovery.offer()  # asks nothing, since that editor is alive
        finally:
            editor.kill()
    assert load(work) == OLD

    with user.answering(heard(said, "Cancel"), "Recover"):
        recovery.offer()
        recovery.offer()
    assert "work.yaml" in said[0]
    assert (user.scenario, user.bench.document.is_modified) == (OLD.replace(name="Edited"), True)
    assert len(list(tmp_path.glob("recovery/*/*.yaml"))) == 1
    user.key("Ctrl+S")
    recovery.flush()
    assert (load(work).name, list(tmp_path.glob("recovery/*/*.yaml"))) == ("Edited", [])


def crashed(user, root):
    """Leaves copies of the window's unsaved work, as an editor that has died does, and drops the work."""
    recovery = Recovery(user.window, root / "live")
    recovery.flush()
    shutil.copytree(next(root.glob("live/*")), root / "recovery/dead", ignore=shutil.ignore_patterns("lock"))
    with user.answering("Discard"):
        user.window.close_bench(user.bench)
    return Recovery(user.window, root / "recovery")


def test_on_a_full_disk_the_old_copy_stays_until_a_new_one_is_written(user, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    user.open(OLD)
    paint(user)
    painted, recovery = user.scenario, crashed(user, tmp_path)
    with monkeypatch.context() as disk, user.answering("Recover"):
        disk.setattr("os.fsync", refuse)
        recovery.offer()
        QApplication.processEvents()
    assert "scenario.yaml has no recovery copy" in user.window.statusBar().currentMessage()
    (old,) = tmp_path.glob("recovery/*/*.yaml")
    assert (old.parent.name, load(old)) == ("dead", painted)
    recovery.flush()
    (new,) = tmp_path.glob("recovery/*/*.yaml")
    assert new != old and load(new) == painted


def test_recovered_work_takes_its_files_tab_and_still_warns_of_what_saving_loses(user, tmp_path):
    (path := user.folder / "typed.board").write_text('size 2 2\nhex 0101 0 "" ""\n# Mine\nend\n')
    user.open_file(path)
    notices = [(notice.message, notice.line) for notice in user.bench.document.notices]
    paint(user)
    recovery = crashed(user, tmp_path)
    user.open_file(path)
    with user.answering(heard(said := [], "Recover")):
        recovery.offer()
    assert str(path) in said[0]
    (document,) = [bench.document for bench in user.window.benches if bench.document.path == path]
    assert document.is_modified and [(n.message, n.line) for n in document.notices] == notices != []


def test_a_briefing_has_a_copy_while_it_is_typed(user, tmp_path, monkeypatch):
    monkeypatch.setattr("defilade.editor.plan.briefings.choose", lambda *_: Answer.UNSAFE)
    user.open(OLD)
    recovery, copies = Recovery(user.window, tmp_path / "recovery"), []

    def write(dialog):
        dialog.editor.setPlainText("At dawn")
        recovery.flush()
        copies.extend(map(load, tmp_path.glob("recovery/*/*.yaml")))
        dialog.reject()

    with user.answering(write):
        user.key("Ctrl+B")
    recovery.flush()
    assert (copies, list(tmp_path.glob("recovery/*/*.yaml"))) == ([OLD.replace(briefing="At dawn")], [])


def test_units_left_out_of_a_board_are_still_unsaved(user):
    save(OLD, path := user.folder / "Old.board")
    user.open_file(path)
    paint(user)
    user.key("Ctrl+S")
    assert not user.window.isWindowModified()
    user.bench.document.edit("Place", user.scenario.plus_side("Blue").plus_unit(0, unit("0202")))
    with user.answering("Save Anyway"):
        user.key("Ctrl+S")
    assert user.window.isWindowModified()


def test_closing_leaves_no_recovery_copy(user, tmp_path):
    recovery = Recovery(user.window, tmp_path / "recovery")
    paint(user)
    recovery.flush()
    assert load(next(tmp_path.glob("recovery/*/*.yaml"))) == user.scenario
    with user.answering("Discard"):
        user.key("Ctrl+Q")
    assert list(tmp_path.glob("recovery/*")) == []


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ("os.fsync", errno.ENOSPC, "the disk is full"),
        ("pathlib.Path.replace", errno.EACCES, "do not have permission"),
    ],
)
def test_a_save_that_fails_says_why_and_loses_nothing(user, monkeypatch, call, code, words):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    user.open(OLD)
    paint(user)
    monkeypatch.setattr(call, refuse)
    with user.answering(heard(said := [], "OK")):
        user.key("Ctrl+S")
    assert words in said[0] and user.window.isWindowModified()
    assert (load(user.folder / "scenario.yaml"), list(user.folder.glob(".*.tmp"))) == (OLD, [])


def test_a_vanished_file_leaves_its_document_unsaved(user):
    user.open(OLD)
    (path := user.folder / "scenario.yaml").unlink()
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.ActivationChange))
    QApplication.processEvents()
    assert user.window.isWindowModified() and "moved or deleted" in user.window.statusBar().currentMessage()
    with user.answering(heard(said := [], "Save It There Again")):
        user.key("Ctrl+S")
    assert "no longer where it was" in said[0] and load(path) == OLD


@pytest.mark.qt_no_exception_capture
def test_an_exception_in_a_tool_is_told_with_its_details_and_keeps_the_document(user, monkeypatch, qtbot):
    user.open(OLD)
    paint(user)
    painted = user.scenario
    monkeypatch.setattr(sys, "excepthook", CrashReporter(user.window).report)
    monkeypatch.setattr(BrushTool, "release", lambda *_: 1 / 0)
    with user.answering(heard(said := [], "Copy Details")):
        user.click("0505")
        qtbot.waitUntil(lambda: bool(said))
    assert "Something went wrong" in said[0] and "ZeroDivisionError" in QGuiApplication.clipboard().text()
    assert user.scenario is painted
    user.key("Ctrl+S")
    assert load(user.folder / "scenario.yaml") == painted


@pytest.mark.parametrize(
    ("command", "is_work"), [("New Hex Map", False), ("Generate Hex Map", True), ("Generate Table", True)]
)
def test_a_new_map_is_unsaved_unless_it_is_blank(user, command, is_work):
    with user.answering(lambda dialog: dialog.accept()):
        user.choose("File", command)
    assert user.bench.document.is_modified is is_work
