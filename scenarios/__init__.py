"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from ..geometry.hex.lattice import Facing, Hex
from .analysis.fairness import fairness
from .errors import ScenarioError
from .formats import load, save
from .model.view import Audience, view
from .questions.either import exposure, los, path, positions, shot, threat
from .questions.hexes import arcs, line, reach, viewshed
from .questions.query import ask, with_rules
from .questions.tables import aim, blast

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
