"""The command that gives the fairness report."""

import json
from typing import Annotated

import typer

from ...scenarios.analysis.fairness import Fairness
from ...scenarios.api import fairness
from ...scenarios.game import Answer
from .shared import AsSide, File, Library, Rules, about, opened


def _answer(report: Fairness) -> Answer:
    measures = [
        {field: getattr(measure, field) for field in ("name", "title", "values", "edge", "sentence")}
        | ({"units": measure.turns_by_unit} if measure.arrivals else {})
        for measure in report.measures
    ]
    summary = {"edge": report.edge, "verdict": report.verdict, "imbalance": round(report.imbalance, 4)}
    return {**summary, "measures": measures, "reasons": report.notes}


def analyse(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Answer for a program.")] = False,
    rules: Rules = None,
    library: Library = None,
    side: AsSide = None,
) -> None:
    """Say how the ground treats each side, and which has the edge."""
    scenario = opened(file, rules, library, side)
    with about(file):
        report = fairness(scenario)
    if as_json:
        print(json.dumps(_answer(report)))
        return
    print(report.verdict)
    for measure in report.measures:
        print(f"\n{measure.title}\n  {measure.sentence}")
        for side, units in measure.turns_by_unit.items():
            print(
                f"  {side}: "
                + ", ".join(f"{name} {'never' if n is None else n}" for name, n in units.items())
            )
    print("", *report.notes, sep="\n")
