"""Code that the first frame does not need. It is imported soon after, or its first use would stall the window."""

import gc
import threading
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QTimer

from ...scenarios.registry import GAMES, all_games
from ..registry import GAME_UIS, ui_at

_LIBRARIES = ("networkx", "icepool", "markdown_it")
_STEP_MS = 100


def import_later() -> None:
    steps = _steps()

    def take_step() -> None:
        if next(steps, False):
            QTimer.singleShot(_STEP_MS, take_step)

    QTimer.singleShot(3 * _STEP_MS, take_step)


def _steps() -> Iterator[bool]:
    """A thread imports what takes too long for the window's. What uses Qt follows, a little at a time."""
    (thread := threading.Thread(target=_import_rules)).start()
    while thread.is_alive():
        yield True
    for module in ("..export.printing", "..export.registry", ".exporting", ".booklet_dialog"):
        import_module(module, __package__)
        yield True
    for name in list(GAME_UIS.values()):
        for module in ui_at(name).later_modules:
            yield True
            import_module(module)
        yield True
    for kind in GAMES:
        kind.RULES.named(
            kind.RULES.BUILT_IN[0]
        ).house_rules()  # pydantic builds its readers and writers on first use
        yield True
    gc.freeze()  # or each full collection would spend 80 ms on what these imports have made


def _import_rules() -> None:
    all_games()
    for name in _LIBRARIES:
        import_module(name)
