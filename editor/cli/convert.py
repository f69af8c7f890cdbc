"""The command that turns a BattleTech scenario into one of Alpha Strike."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.api import problems
from ...scenarios.conversion.alpha_strike import to_alpha_strike
from ...scenarios.designs.library import Library as Designs
from ...scenarios.files.export_files import is_same_file, other_work, write_and_log
from ...scenarios.files.text import encode
from ...scenarios.formats import format_for
from ...scenarios.model.errors import about
from .shared import File, Force, Out, read_aloud

_FORMAT = "conversion"  # in the log of exports, so that a plain copy does not replace one

_LIBRARY = "A MegaMek folder, with the units' files. Without it, their cards are estimated."


def convert(
    file: File,
    out: Out,
    table: Annotated[
        bool, typer.Option("--table", help="On a table of smooth pieces, at 2 inches a hex.")
    ] = False,
    library: Annotated[
        Path | None, typer.Option(metavar="DIR", help=_LIBRARY, exists=True, file_okay=False)
    ] = None,
    force: Force = False,
) -> None:
    """Make an Alpha Strike scenario from a BattleTech one, and say what could not be carried over."""
    if out.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise typer.BadParameter("write a .yaml or .json file, and then use 'export'", param_hint="OUT")
    if is_same_file(file, out):
        raise typer.BadParameter("it is the file to convert; give another name", param_hint="OUT")
    source = read_aloud(file, library).scenario
    with about(file):
        scenario, notices = to_alpha_strike(
            source, table=table, library=Designs.of(library) if library else None
        )
    files = {out: encode(format_for(out).writer(scenario))}
    if not force and other_work(files, file, _FORMAT):
        raise typer.BadParameter(f"{out} holds other work; add --force to replace it", param_hint="OUT")
    write_and_log(files, file, _FORMAT)
    print(f"Wrote {out}")
    for notice in notices:
        print(notice, file=sys.stderr)
    for problem in problems(scenario):
        print(f"{out}: {'error' if problem.is_error else 'warning'}: {problem.text}", file=sys.stderr)
