"""Scenarios and what the rules say about them, without Qt. These names are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..geometry.hex.lattice import Facing, Hex
    from .api import (
        aim,
        arcs,
        ask,
        assault,
        blast,
        building_load,
        exposure,
        fairness,
        line,
        los,
        orders,
        path,
        positions,
        reach,
        shot,
        template,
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
    "assault",
    "blast",
    "building_load",
    "exposure",
    "fairness",
    "line",
    "load",
    "los",
    "orders",
    "path",
    "positions",
    "reach",
    "save",
    "shot",
    "template",
    "threat",
    "view",
    "viewshed",
    "with_rules",
]

_MODULES = ("..geometry.hex.lattice", ".model.errors", ".model.view", ".formats", ".api")


def __getattr__(name: str) -> object:
    """Imports a name when it is first used, so that a process which only reads unit files stays small."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(module, __name__) for module in _MODULES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def __dir__() -> list[str]:
    return __all__
