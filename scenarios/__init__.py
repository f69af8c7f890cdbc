"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from ..geometry.hex.lattice import Facing, Hex
from .errors import ScenarioError
from .formats import load, save
from .questions.hexes import arcs, line, los, path, reach, shot, viewshed
from .questions.query import ask, with_rules

__all__ = [
    "Facing",
    "Hex",
    "ScenarioError",
    "arcs",
    "ask",
    "line",
    "load",
    "los",
    "path",
    "reach",
    "save",
    "shot",
    "viewshed",
    "with_rules",
]
