"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from ..geometry.hex.lattice import Facing, Hex
from .errors import ScenarioError
from .formats import load, save
from .questions.either import los, path, shot
from .questions.hexes import arcs, line, reach, viewshed
from .questions.query import ask, with_rules
from .questions.tables import blast

__all__ = [
    "Facing",
    "Hex",
    "ScenarioError",
    "arcs",
    "ask",
    "blast",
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
