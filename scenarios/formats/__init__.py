"""Scenarios in files. Whatever goes wrong with a file, the only exception raised is `ScenarioError`."""

from .document import json_schema
from .registry import FORMATS, Opened, format_for, load, losses, read, save

__all__ = ["FORMATS", "Opened", "format_for", "json_schema", "load", "losses", "read", "save"]
