"""Scenarios in files. Whatever goes wrong with a file, the only exception raised is `ScenarioError`."""

from ..files.disk import write_atomically
from ..maps.hex.board.faults import board_faults
from .document import json_schema
from .registry import FORMATS, Format, Opened, format_for, load, losses, read, save

__all__ = [
    "FORMATS",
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
