"""The questions about a table as JSON data."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ....geometry.table.grid import Grid
from ...game import Answer, Question
from ...model.reason import sentences
from . import questions as tables
from .questions import Who
from .scenario import WarpathScenario


def _fields(question: Callable[..., Any], *names: str) -> Callable[..., Answer]:
    def answer(*arguments: Any, **options: Any) -> Answer:
        result = question(*arguments, **options)
        return {**{name: getattr(result, name) for name in names}, "reasons": sentences(result.reasons)}

    return answer


def _sampled(grid: Grid, **fields: Any) -> Answer:
    """Each field is a list of rows, from the top."""
    first = grid.points[0, 0]
    rows = {name: np.round(values.T, 4).tolist() for name, values in fields.items()}
    return {"origin": [round(first.real, 6), round(first.imag, 6)], "step": grid.step, **rows}


def _exposure(scenario: WarpathScenario, **options: Any) -> Answer:
    found = tables.exposure(scenario, **options)
    return _sampled(found.grid, share=found.share)


def _threat(scenario: WarpathScenario, side: str) -> Answer:
    found = tables.threat(scenario, side)
    answer = _sampled(found.grid, hits=found.hits, overwatch=found.overwatch)
    return answer | {"assault": found.grid.inside(found.assault).T.tolist()}


def _positions(scenario: WarpathScenario, unit: Who, target: Who, **options: Any) -> Answer:
    found = tables.positions(scenario, unit, target, **options)
    fields = "at", "token", "dealt", "taken"
    return {
        "positions": [{name: getattr(p, name) for name in fields} | {"bases": p.unit.bases} for p in found]
    }


def _aim(scenario: WarpathScenario, unit: Who, weapon: Any, **options: Any) -> Answer:
    found = tables.aim(scenario, unit, weapon, **options)
    answer = _sampled(found.grid, enemies=found.enemies, friends=found.friends)
    return {"best": found.best and found.best._asdict(), **answer}


_SHOT = [name for name in tables.Shot._fields if name != "reasons"]
_BLAST = (
    "allowed",
    "fire",
    "covered",
    "expected_covered",
    "removed",
    "friendly_fire",
    "templates",
    "samples",
)
QUESTIONS = {
    "los": Question(_fields(tables.los, "sight", "distance", "line"), ("from", "to")),
    "path": Question(_fields(tables.path, "length", "points", "tokens"), ("from", "to")),
    "shot": Question(_fields(tables.shot, *_SHOT), ("from", "to", "weapon")),
    "blast": Question(_fields(tables.blast, *_BLAST), ("from", "weapon", "at"), ("fire",)),
    "exposure": Question(_exposure, (), ("range", "zone", "type")),
    "threat": Question(_threat, ("side",)),
    "positions": Question(_positions, ("from", "to"), ("all_enemies",)),
    "aim": Question(_aim, ("from", "weapon"), ("fire",)),
}
