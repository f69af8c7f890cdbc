"""What several commands have in common."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios import with_rules
from ...scenarios.formats import Opened, read
from ...scenarios.model.errors import about
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import view

_FILE = "A scenario, or a file of MegaMek or Universal VTT."
_LIBRARY = "A MegaMek folder, with the boards and units that a .mms or .mul names."

File = Annotated[Path, typer.Argument(metavar="FILE", help=_FILE, readable=False)]
Out = Annotated[Path, typer.Argument(metavar="OUT", help="The file to write.", readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Answer as 'query' would, for a program.")]
Rules = Annotated[str | None, typer.Option(help="A rule set to use in place of the file's.")]
Library = Annotated[Path | None, typer.Option(metavar="DIR", help=_LIBRARY, exists=True, file_okay=False)]
AsSide = Annotated[str | None, typer.Option(metavar="NAME", help="Answer from what this side knows.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that hold other work.")]


def read_aloud(file: Path, library: Path | None) -> Opened:
    """What is odd in the file goes to stderr."""
    result = read(file, library)
    for notice in result.notices:
        print(f"{notice} (warning)", file=sys.stderr)
    return result


def opened(file: Path, rules: str | None, library: Path | None, side: str | None) -> AnyScenario:
    # A side gets no warnings, since one could quote another side's secret.
    scenario = (read_aloud if side is None else read)(file, library).scenario
    with about(file):
        if side is not None:
            scenario = view(scenario, side).scenario
        return with_rules(scenario, rules)
