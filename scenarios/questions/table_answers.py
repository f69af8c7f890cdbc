"""The questions about a table as JSON data."""

from collections.abc import Callable
from typing import Any

from ..rules.reason import sentences
from . import tables
from .form import Answer, Question


def _fields(question: Callable[..., Any], *names: str) -> Callable[..., Answer]:
    def answer(*arguments: Any, **options: Any) -> Answer:
        result = question(*arguments, **options)
        return {**{name: getattr(result, name) for name in names}, "reasons": sentences(result.reasons)}

    return answer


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
    "shot": Question(_fields(tables.shot, *tables.Shot._fields[:-1]), ("from", "to", "weapon")),
    "blast": Question(_fields(tables.blast, *_BLAST), ("from", "weapon", "at"), ("fire",)),
}
