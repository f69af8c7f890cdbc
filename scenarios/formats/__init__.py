"""Scenarios in files. Whatever goes wrong with a file, the only exception raised is `ScenarioError`."""

from ..files.disk import write_atomically
from ..maps.hex.board.faults import board_faults
from .document import SCENARIO_KINDS, json_schema
from .files import Opened, load, losses, read, save
from .registry import FORMATS, Format, format_for

__all__ = [
    "FORMATS",
    "SCENARIO_KINDS",
    "Format",
    "Opened",
    "board_faults",
    "format_for",
    "json_schema",
    "load",
    "losses",
    "read",
    "save",
    "write_atomically",
]
