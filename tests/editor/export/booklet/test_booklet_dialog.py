"""Making a booklet in the window."""

import time

import pytest
from pdf_reader import needs_poppler, pages
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from defilade.editor.export.booklet import book
from defilade.editor.window.booklet_dialog import BookletDialog
from defilade.scenarios import ScenarioError, save
from defilade.scenarios.maps.table.map import TableObjective
from support import box, hex_scenario, table_scenario
from user import press_button

pytestmark = needs_poppler


def table(name):
    return table_scenario(box("woods", 4, 4, 10, 8), Blue=[], Red=[]).replace(name=name)


def dialog_of(user):
    window = user.window
    dialog = BookletDialog(window, window.file_actions, window.documents(), user.bench.document)
    dialog.show()
    return dialog


def titles(dialog):
    return [dialog.rounds.item(row).text() for row in range(dialog.rounds.count())]


def test_rounds_from_tabs_and_files_are_ordered_previewed_and_written(user, monkeypatch):
    user.open(table("Dawn"), "dawn.yaml")
    user.open(hex_scenario(), "hexes.yaml")
    user.open(table("Noon"), "noon.yaml")
    user.bench.document.edit("Rename", user.scenario.replace(name="High noon"))
    save(table("Dusk"), dusk := user.folder / "dusk.yaml")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(dusk)], ""))
    pdf = user.will_save_as("event.pdf")

    def fill_in(dialog):
        assert titles(dialog) == ["Round 1: Dawn", "Round 2: High noon"]
        press_button(dialog, "Add Files…")
        dialog.earlier.trigger()
        dialog.add_tab.menu().actions()[0].trigger()
        dialog.rounds.setCurrentRow(0)
        assert not dialog.earlier.isEnabled()
        dialog.remove.trigger()
        assert titles(dialog) == ["Round 1: Dusk", "Round 2: High noon", "Round 3: Dawn"]
        dialog.title.setText("Club day")
        dialog.tables.setValue(6)
        dialog.plan()
        dialog.job.wait()
        dialog.show_page(1)
        assert dialog.caption.text() == "2 of 9: Round 1: mission"
        press_button(dialog, "Save…")

    with user.answering(fill_in):
        user.choose("File", "Event Booklet")
    written = pages(pdf)
    assert "Club day 3 rounds · 6 tables" in written[0]
    assert "Round 1 Dusk" in written[1] and "Round 2 High noon" in written[3] and "Round 3 Dawn" in written[5]
    again = dialog_of(user)
    assert (again.title.text(), again.tables.value()) == ("Club day", 6)
    again.reject()


def test_a_hex_map_or_a_bad_file_is_told_of_and_the_rest_are_added(user):
    save(hex_scenario(), hexes := user.folder / "hexes.yaml")
    save(table("Dusk"), good := user.folder / "dusk.yaml")
    (bad := user.folder / "bad.yaml").write_text("table:\n  size: wide\n")
    dialog, said = dialog_of(user), []
    with user.answering(lambda box: (said.append(box.text()), box.accept())):
        dialog.add_files([hexes, bad, good])
    assert "hexes.yaml: a booklet is for tables" in said[0] and "bad.yaml:2: " in said[0]
    assert titles(dialog) == ["Round 1: Dusk"]
    dialog.reject()


def test_it_stays_open_while_nothing_can_be_written(user):
    dialog = dialog_of(user)
    dialog.accept()
    assert dialog.isVisible() and "from 1 to 12 rounds" in dialog.error.text()
    save(table("Dusk"), good := user.folder / "dusk.yaml")
    dialog.add_files([good])
    user.will_save_as("dusk.yaml/event.pdf")
    dialog.accept()
    assert dialog.isVisible() and "event.pdf" in dialog.error.text()
    dialog.reject()


def test_cancelling_writes_nothing_and_keeps_the_rounds(user, monkeypatch):
    user.open(table("Dawn"), "dawn.yaml")
    dialog, pdf = dialog_of(user), user.will_save_as("event.pdf")

    def press_cancel():
        if isinstance(bar := QApplication.activeModalWidget(), QProgressDialog):
            press_button(bar, "Cancel")

    def endless(pages, title, progress):
        while True:
            progress(0.5)
            time.sleep(0.01)

    monkeypatch.setattr(book, "pdf_bytes", endless)
    timer = QTimer(interval=5, timeout=press_cancel)
    timer.start()
    dialog.accept()
    timer.stop()
    assert dialog.isVisible() and titles(dialog) == ["Round 1: Dawn"] and not pdf.exists()
    dialog.reject()


def test_a_round_with_an_error_is_not_written(user):
    user.open(table_scenario(Blue=[]).replace(objectives=(TableObjective(letter="A", at=(500, 5)),)))
    dialog = dialog_of(user)
    with pytest.raises(ScenarioError, match=r"round 1 has 1 error.*Objective A is off the map"):
        dialog.write(user.folder / "event.pdf")
    assert not (user.folder / "event.pdf").exists()
    dialog.reject()
