"""Waiting for long work."""

import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from defilade.editor.widgets import waiting
from defilade.editor.widgets.waiting import wait_for
from defilade.editor.widgets.worker_process import Cancelled
from defilade.scenarios.model.errors import ScenarioError


def test_the_window_turns_while_it_waits(qapp):
    turned = threading.Event()
    QTimer.singleShot(0, turned.set)
    assert wait_for(None, "Working…", lambda progress: turned.wait(60)) is True


def test_the_works_error_reaches_whoever_waits(qapp):
    def work(progress):
        raise ScenarioError("no paper")

    with pytest.raises(ScenarioError, match="no paper"):
        wait_for(None, "Working…", work)


@pytest.mark.parametrize("can_cancel", [True, False])
def test_escape_cancels_only_what_can_be_cancelled(qapp, qtbot, monkeypatch, can_cancel):
    started, pressed, stopped = threading.Event(), threading.Event(), threading.Event()

    def work(progress):
        started.set()
        pressed.wait(60)
        try:
            while can_cancel:
                progress(0.5)
        finally:
            stopped.set()
        return "written"

    def escape():
        if started.is_set() and (dialog := QApplication.activeModalWidget()):
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
            pressed.set()

    monkeypatch.setattr(waiting, "QUIET_MS", 0)
    timer = QTimer(interval=5, timeout=escape)
    timer.start()
    if can_cancel:
        with pytest.raises(Cancelled):
            wait_for(None, "Working…", work)
    else:
        assert wait_for(None, "Working…", work, can_cancel=False) == "written"
    timer.stop()
    assert stopped.wait(60)
