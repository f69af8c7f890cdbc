"""Units from MegaMek's files. Whatever goes wrong with one, the only exception raised is `ScenarioError`."""

from ..formats.megamek.force import Force, ForceUnit, ImportedUnit, filled
from .design import Design, movement, unknown_weapons
from .files import designs_in, is_force, name_changes_in, read_design, read_force
from .library import Library, find_design

__all__ = [
    "Design",
    "Force",
    "ForceUnit",
    "ImportedUnit",
    "Library",
    "designs_in",
    "filled",
    "find_design",
    "is_force",
    "movement",
    "name_changes_in",
    "read_design",
    "read_force",
    "unknown_weapons",
]
