"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from ..geometry.hex.lattice import Facing, Hex
from .api import (
    aim,
    arcs,
    ask,
    blast,
    building_load,
    exposure,
    fairness,
    line,
    los,
    path,
    positions,
    reach,
    shot,
    threat,
    viewshed,
    with_rules,
)
from .formats import load, save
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
    "building_load",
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
