"""Saving, resuming and recovering a game in the window."""

import json
import os
import random
import shutil
import subprocess
import sys
import time

import pytest
from games import go_to, hex_game, table_game
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from defilade.editor.window.file_actions import recent_files
from defilade.editor.window.recovery import Recovery
from defilade.scenarios import load, save
from defilade.scenarios.api import start_playtest
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.formats.saved_game import load_game, save_game
from defilade.scenarios.games.battletech.playtest.prompts import Move, Moving
from defilade.scenarios.playtest.prompts import Pass
from players import legal_action
from support import at, hex_scenario, unit
from user import press_button

PAIR = hex_scenario(Blue=[unit("0502", "S", name="A", hidden=True)], Red=[unit("0509", name="B")])
# An editor that resumes a game, takes an action, and then waits to be killed.
DOOMED = """
import sys
from pathlib import Path
from PySide6.QtCore import QSettings
from defilade.editor.window.startup import start_qt
application = start_qt(with_display=False)
from defilade.editor.window.app import open_window
from defilade.editor.window.recovery import Recovery
folder = Path(sys.argv[1])
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "doomed"))
window = open_window(application, [folder / "game.playtest"])
Recovery(window, folder / "recovery")
document = window.bench.document
document.do("Go on", next(document.game.prompt.options()))
application.exec()
"""


def game_of(user):
    return user.bench.document.game


def tab(user):
    return user.window.tabs.tabText(user.window.tabs.currentIndex())


def rows(user):
    return {line.row.text: line.row for line in user.play_panel.rows.lines}


def played(make, steps=30):
    game, dice = start_playtest(make(1), 1), random.Random(1)
    for _ in range(steps):
        game.do(legal_action(game.prompt, dice))
    return game


def press_enter(box):
    QTest.keyClick(box, Qt.Key.Key_Return)


@pytest.mark.parametrize("make", [hex_game, table_game])
def test_a_game_is_saved_resumed_and_undone(user, make):
    user.open(make(1))
    user.window.start_playtest(1)
    assert tab(user) == "Playtest of Untitled"
    dice, logs = random.Random(1), []
    for _ in range(30):
        logs.append(game_of(user).log_text)
        user.bench.document.do("Play", legal_action(game_of(user).prompt, dice))
    press_button(user.play_panel.bar, "Type Rolls")
    before, path = game_of(user), user.will_save_as("game.playtest")
    assert tab(user) == "Playtest of Untitled •" and before.referee.round > 1
    user.key("Ctrl+S")
    assert (tab(user), recent_files()[0]) == ("game.playtest", path)
    user.key("F5")  # asks nothing

    user.open_file(path)
    panel = user.play_panel
    assert (tab(user), user.scenario, panel.typed.isChecked()) == (
        "game.playtest",
        before.referee.position,
        True,
    )
    assert (panel.asked.text(), panel.log.count()) == (before.prompt.text, len(before.log))
    for log in reversed(logs):
        user.key("Ctrl+Z")
        assert game_of(user).log_text == log
    assert tab(user) == "game.playtest •" and not user.bench.document.history.canUndo()
    user.key("Ctrl+Y")
    press_button(panel.bar, "Save Game")
    assert (tab(user), load_game(path).log_text) == ("game.playtest", logs[1])


def test_enter_on_leaving_saves_the_game_and_cancelling_keeps_it(user):
    user.open(PAIR)
    setup = user.bench
    user.key("F5", "Return")
    log = game_of(user).log_text
    user.will_save_as("no such folder/game.playtest")
    with user.answering("Cancel", press_enter, "OK"):
        user.key("F5", "F5")
    assert game_of(user).log_text == log
    path = user.will_save_as("game.playtest")
    with user.answering(press_enter):
        user.key("F5")
    assert user.bench is setup and load_game(path).log_text == log


def test_saving_the_position_does_not_count_as_saving_the_game(user):
    user.open(PAIR.with_side(1, points=4))
    user.key("F5", "Return")
    assert user.play_panel.bar.points.text() == "Points 0 : 4"
    path = user.will_save_as("position.yaml")
    press_button(user.play_panel.bar, "Save Position")
    assert load(path).sides[1].points == 4 and user.bench.document.is_modified


def test_a_dropped_game_resumes(user, tmp_path):
    save_game((game := played(table_game)).record, path := tmp_path / "Game.PLAYTEST")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *buttons))
    assert (game_of(user).log_text, len(user.window.benches)) == (game.log_text, 1)


def test_a_damaged_game_is_told_and_opens_nothing(user, tmp_path):
    (path := tmp_path / "game.playtest").write_text('{"playtest": 1,\n "seed": "x"}')
    said, before = [], user.bench
    with user.answering(lambda box: (said.append(box.text()), box.accept())):
        user.open_file(path)
    assert "game.playtest:2: the saved game is damaged" in said[0] and user.bench is before


def test_a_game_that_no_longer_replays_says_so_and_asks_before_its_file_is_replaced(user, tmp_path):
    game = go_to(start_playtest(PAIR, 1), Moving)
    while game.referee.round == 1:
        game.do(Move("A", MoveMode.WALK, at("0505")) if "A" in game.prompt.units else Pass())
    go_to(game, Moving)
    while game.referee.position.unit("A").at != at("0507"):
        game.do(Move("A", MoveMode.WALK, at("0507")) if "A" in game.prompt.units else Pass())
    save_game(game.record, path := tmp_path / "game.playtest")
    data = json.loads(path.read_bytes())
    for each in data["rounds"]:
        each["start"]["units"][0]["walk"] = 1
    path.write_text(text := json.dumps(data))
    user.open_file(path)
    assert any("which the rules no longer allow" in row for row in rows(user))
    with user.answering("Cancel"):
        user.key("Ctrl+S")
    assert path.read_text() == text
    resumed = game_of(user).log_text
    user.key(*["Ctrl+Z"] * 9)
    assert not game_of(user).can_undo
    user.key(*["Ctrl+Y"] * 9)
    assert game_of(user).log_text == resumed


def test_a_game_that_another_program_changes_is_reloaded_and_unsaved_play_is_kept(user, tmp_path):
    def replace(game):
        save_game(game.record, path)
        os.utime(path, (len(game.log), len(game.log)))

    path, early, late = tmp_path / "game.playtest", played(hex_game, 5), played(hex_game, 20)
    replace(early)
    user.open_file(path)
    replace(late)
    user.window.watcher.check_all()
    assert (game_of(user).log_text, len(user.window.benches)) == (late.log_text, 1)
    user.key("Ctrl+Z")
    unsaved = user.bench
    replace(early)
    with user.answering("Reload"):
        user.window.watcher.check_all()
    assert game_of(user).log_text == early.log_text
    assert unsaved in user.window.benches and unsaved.document.is_modified


@pytest.mark.parametrize("make", [hex_game, table_game])
def test_after_a_kill_the_game_is_recovered(user, tmp_path, make):
    save_game((game := played(make)).record, path := tmp_path / "game.playtest")
    saved, recovery = game.log_text, Recovery(user.window, tmp_path / "recovery")
    game.do(next(game.prompt.options()))
    with subprocess.Popen([sys.executable, "-c", DOOMED, tmp_path]) as editor:
        try:
            while not list(tmp_path.glob("recovery/*/*.playtest")):
                assert editor.poll() is None
                time.sleep(0.02)
        finally:
            editor.kill()
    with user.answering(press_enter):
        recovery.offer()
    assert (game_of(user).record, tab(user)) == (game.record, "game.playtest •")
    user.key("Ctrl+Z")
    assert game_of(user).log_text == saved == load_game(path).log_text
    user.key("Ctrl+Y", "Ctrl+S")
    recovery.flush()
    assert (load_game(path).record, list(tmp_path.glob("recovery/*/*.playtest"))) == (game.record, [])


def test_a_hidden_unit_is_revealed_by_its_button_and_never_by_enter(user):
    user.open(PAIR)
    user.key("F5", "Return")
    while "Reveal A" not in rows(user):
        user.key("Return")
    user.key("Return")
    assert rows(user)["A"].value == "hidden"
    user.key("Ctrl+Z")
    rows(user)["Reveal A"].choose()
    assert not user.scenario.unit("A").hidden and "A is revealed" in game_of(user).log_text


def test_the_unit_form_keeps_and_sets_damage(user):
    damage = {"armour": {"CT": 0}, "full_armour": {"CT": 26}, "structure": {"CT": 4}, "damage_taken": 38}
    hurt = unit("0502", name="Hurt", design="Hunchback HBK-4G", **damage)
    dialog = BattleTechUnitDialog(user.window, hex_scenario(Blue=[hurt]), hurt)
    assert dialog.value() == hurt
    dialog.structure["RT"].setValue(0)
    assert [weapon.name for weapon in dialog.value().weapons] == ["Medium Laser", "Small Laser"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext")
def test_a_printed_roster_has_the_structure_that_is_left(run, qapp, tmp_path):
    hurt = unit("0502", design="Hunchback HBK-4G", structure={"CT": 4, "LA": 0})
    save(hex_scenario(Blue=[hurt]), tmp_path / "position.yaml")
    run("export", tmp_path / "position.yaml", tmp_path / "pack.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "pack.pdf", "-"]).decode()
    assert "4/16" in text
    assert "Left arm ×" in text
