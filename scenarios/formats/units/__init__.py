"""Units from MegaMek's files. Whatever goes wrong with one, the only exception raised is `ScenarioError`."""

from .design import Design, unknown_weapons
from .files import designs_in, is_force, read_design, read_force
from .library import Library

__all__ = ["Design", "Library", "designs_in", "is_force", "read_design", "read_force", "unknown_weapons"]
