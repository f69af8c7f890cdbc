"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from ..geometry.hex.lattice import Facing, Hex
from .api import ask, exposure, fairness, los, path, positions, shot, threat, with_rules
from .formats import load, save
from .games.battletech.questions import arcs, line, reach, viewshed
from .games.warpath.questions import aim, blast
from .model.errors import ScenarioError
from .model.view import Audience, view

__all__ = [
    "Audience",
    "Facing",
    "Hex",
    "ScenarioError",
    "aim",
    "arcs",
    "ask",
    "blast",
    "exposure",
    "fairness",
    "line",
    "load",
    "los",
    "path",
    "positions",
    "reach",
    "save",
    "shot",
    "threat",
    "view",
    "viewshed",
    "with_rules",
]
