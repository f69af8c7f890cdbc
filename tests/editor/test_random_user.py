"""Clicks, drags and keys at random. pytest-qt fails the test on any exception in the event loop."""

import os
import random

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication

from defilade.resources import FOLDER
from defilade.scenarios import load, save
from user import ALT, CTRL, PLAIN, SHIFT

STEPS, SEED = int(os.environ.get("RANDOM_STEPS", 120)), int(os.environ.get("RANDOM_SEED", 1))
KEYS = ["Esc", "Return", "Del", "Left", "Down", "Q", "E", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+X", "Ctrl+V"]


@pytest.mark.parametrize("example", ["river-crossing", "mill-road"])
def test_nothing_breaks_and_undoing_everything_gives_back_the_first_document(user, example):
    dice, first = random.Random(SEED), load(FOLDER / "examples" / f"{example}.yaml")
    user.open(first)
    bench = user.bench
    actions = [each for each in (*bench.tools.values(), *bench.switches, *bench.commands) if each]
    actions += [each for submenu in actions if submenu.menu() for each in submenu.menu().actions()]

    def somewhere():
        size = bench.view.viewport().size()
        return bench.view.mapToScene(
            QPoint(dice.randrange(size.width()), dice.randrange(size.height()))
        ).toTuple()

    def a_unit():
        unit = dice.choice([*bench.scenario.units(), None])
        placed = unit is not None and unit.is_placed
        return (
            user.window.staging[bench].surface.point(getattr(unit, "at", None) or unit.bases[0][:2])
            if placed
            else somewhere()
        )

    def answer():
        if dialog := QApplication.activeModalWidget():
            dialog.accept()
            dialog.reject()

    timer = QTimer(interval=5, timeout=answer)
    timer.start()
    for _ in range(STEPS):
        roll, held = dice.random(), dice.choice([PLAIN, PLAIN, PLAIN, SHIFT, CTRL, ALT])
        if roll < 0.25:
            dice.choice(actions).trigger()
        elif roll < 0.45:
            user.key(dice.choice(KEYS))
        else:
            end = start = dice.choice([somewhere, a_unit])()
            user.press(start, held)
            for _ in range(dice.choice([0, 0, 1, 3])):
                user.hover(end := somewhere())
                if dice.random() < 0.1:
                    user.key(dice.choice(KEYS))
            user.release(end, held)
    timer.stop()

    save(bench.document.committed, user.folder / "after.yaml")
    assert load(user.folder / "after.yaml") == bench.document.committed != first
    bench.document.history.setIndex(0)
    assert bench.scenario == first
