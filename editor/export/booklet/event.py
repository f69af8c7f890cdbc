"""What the organiser asks for. The dialog and `defilade booklet` fill in the same values, and neither needs Qt for it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ....scenarios.analysis.problems import Problem
from ....scenarios.files.export_files import is_same_file
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.view import Audience, ScenarioView, view
from ..report import changed_conditions, errors_in

MAX_ROUNDS, MAX_TABLES, MAX_PIECES = 12, 999, 300
AnyTable = TableScenario[Any, Any]


@dataclass(frozen=True)
class Round:
    """It holds only everyone's view, so the booklet cannot give a secret away."""

    view: ScenarioView[AnyTable]
    source: Path | None
    changes: Sequence[str]  # that the view made to its conditions, for the organiser's report
    hides_limits: bool

    @classmethod
    def of(cls, scenario: AnyScenario, source: Path | None = None) -> Self:
        if not isinstance(scenario, TableScenario):
            raise ScenarioError(
                "a booklet is for tables, and this is a hex map; export its print pack instead"
            )
        if (count := len(scenario.map.pieces)) > MAX_PIECES:
            raise ScenarioError(f"a round of a booklet has at most {MAX_PIECES} pieces, and this has {count}")
        public = view(scenario, Audience.EVERYONE)
        sides = zip(scenario.sides, public.scenario.sides, strict=True)
        hides_limits = any(side.limit != known.limit for side, known in sides)
        return cls(public, source, list(changed_conditions(scenario, public.scenario)), hides_limits)

    @property
    def scenario(self) -> AnyTable:
        return self.view.scenario

    def errors(self, whole: AnyScenario) -> list[Problem]:
        """Those of its scenario that would spoil the booklet, which shows no units."""
        return [error for error in errors_in(whole, self.view) if error.unit is None]


@dataclass(frozen=True)
class Event:
    rounds: Sequence[Round]
    title: str = ""
    subtitle: str = ""  # such as the date and the place
    tables: int = 1
    paper: str = "A4"
    unit: LengthUnit = LengthUnit.INCHES
    low_ink: bool = False

    def __post_init__(self) -> None:
        check_count(len(self.rounds))

    def check_path(self, path: Path) -> None:
        """Nothing, not even `--force`, replaces a round's own file."""
        if any(each.source and is_same_file(path, each.source) for each in self.rounds):
            raise ScenarioError("this is the file of one of the rounds; choose another name", path)

    def origin(self, path: Path) -> str | None:
        """For the log of exports, by which a booklet may replace an untouched one of the same files."""
        sources = [each.source.resolve() for each in self.rounds if each.source]
        if len(sources) < len(self.rounds):
            return None
        folder = path.resolve().parent
        names = (
            os.path.relpath(each, folder) if each.anchor == folder.anchor else str(each) for each in sources
        )
        return "\0".join(["booklet", *sorted(set(names))])


def check_count(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise ScenarioError(f"a booklet has from 1 to {MAX_ROUNDS} rounds, not {rounds}")
