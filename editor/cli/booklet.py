"""The command that makes the booklet for an event."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.files.export_files import is_there, other_work, write_and_log
from ...scenarios.model.errors import ScenarioError, about, placed
from ...scenarios.model.lengths import LengthUnit
from ..export.booklet.event import MAX_TABLES, Event, Round, check_count
from ..export.request import PAPERS
from .exporting import percentage, print_report, read_paper, refuse_to_destroy, renderer_of
from .shared import Force, read_aloud

_FILES = "A scenario on a table for each round, in order."


def _read_rounds(files: Sequence[Path]) -> list[Round]:
    """It tells of the errors in every file before it gives up."""
    rounds, errors = [], []
    for file in files:
        try:
            source = read_aloud(file, None)
            with about(file, source.line_of([source.scenario.map.KEY])):
                rounds.append(made := Round.of(source.scenario, file))
            errors += [
                placed(each.text, file, source.line_of(each.keys)) for each in made.errors(source.scenario)
            ]
        except ScenarioError as error:
            errors.append(str(error))
    if errors:
        print(*dict.fromkeys(errors), sep="\n", file=sys.stderr)
        raise typer.Exit(1)
    return rounds


def booklet(
    out: Annotated[Path, typer.Argument(metavar="OUT.pdf", help="The file to write.", readable=False)],
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=_FILES, readable=False)],
    title: Annotated[str, typer.Option(help="The event's name.")] = "",
    subtitle: Annotated[str, typer.Option(help="A line under the title, such as the date and place.")] = "",
    tables: Annotated[int, typer.Option(min=1, max=MAX_TABLES, help="How many are set up at once.")] = 1,
    paper: Annotated[str, typer.Option(help=f"{', '.join(PAPERS)}.")] = Event.paper,
    centimetres: Annotated[bool, typer.Option("--centimetres", "--cm", help="In place of inches.")] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Lines on white.")] = False,
    force: Force = False,
) -> None:
    """Make one PDF for an event: missions, terrain sheets, a list of pieces and score sheets.

    It is for everyone, so it holds no secrets.
    """
    if out.suffix.lower() != ".pdf":
        raise typer.BadParameter(
            f"name the booklet first, and end it with .pdf, unlike '{out}'", param_hint="OUT.pdf"
        )
    try:
        paper = read_paper(paper)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--paper") from None
    check_count(len(files))
    rounds = _read_rounds(files)
    unit = LengthUnit.CENTIMETRES if centimetres else LengthUnit.INCHES
    event = Event(rounds, title, subtitle, tables, paper, unit, low_ink)
    event.check_path(out)

    from ..export.booklet.book import plan
    from ..window.startup import start_qt

    start_qt(with_display=False)
    with about(out), percentage() as progress:
        output = plan(event, out, renderer_of, progress).output
        made = output.make()
    replaced = [out] if is_there(out) else []
    if not force:
        refuse_to_destroy(other_work(made, event.origin(out)))
    write_and_log(made, event.origin(out))
    print_report(output, out, replaced)
