"""Tables in the window and in exports."""

from collections.abc import Sequence

from ...ui import NewMapAction
from .new_table import GenerateTableDialog, NewTableDialog


class TableUi:
    new_map_actions: Sequence[NewMapAction] = (
        NewMapAction("New &Table…", "Ctrl+Shift+N", NewTableDialog.ask),
        NewMapAction("Ge&nerate Table…", "", GenerateTableDialog.ask),
    )
