"""MegaMek's scenarios, both ways, and the export of boards and unit lists that it will load."""

from .bundles import export_board, export_mms
from .reader import read_mms
from .unit_lists import export_mul

__all__ = ["export_board", "export_mms", "export_mul", "read_mms"]
