"""Hex maps in the window and in exports."""

from collections.abc import Sequence

from ...ui import NewMapAction
from .composer.dialog import ComposerDialog
from .new_map import GenerateMapDialog, NewMapDialog


class HexUi:
    new_map_actions: Sequence[NewMapAction] = (
        NewMapAction("&New Hex Map…", "Ctrl+N", NewMapDialog.ask),
        NewMapAction("Compose &Mapsheets…", "", ComposerDialog.ask),
        NewMapAction("&Generate Hex Map…", "", GenerateMapDialog.ask),
    )
