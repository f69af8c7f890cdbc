"""Commands that check and convert files."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.analysis.problems import problems
from ...scenarios.errors import ScenarioError, placed, suggestion
from ...scenarios.formats import FORMATS, json_schema, read, save
from ..export import PICTURE_FORMATS
from .shared import File, Rules, about, opened


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)]) -> None:
    """List what is wrong with scenarios. Fails on an error, but not on a warning."""
    failed = False
    for file in files:
        try:
            result = read(file)
        except ScenarioError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        found = problems(result.scenario)
        lines = [placed(f"warning: {notice.message}", file, notice.line) for notice in result.notices]
        lines += [
            placed(f"{'error' if p.is_error else 'warning'}: {p.text}", file, result.line_of(p.keys))
            for p in found
        ]
        print("\n".join(lines) or f"{file}: no problems")
        failed |= any(problem.is_error for problem in found)
    raise typer.Exit(int(failed))


def format_of(out: Path, name: str | None) -> str:
    endings = {ending[1:]: format.name for format in FORMATS for ending in format.endings}
    endings |= {picture: picture for picture in PICTURE_FORMATS}
    wanted = (name or out.suffix[1:]).strip().lower()
    if wanted not in endings:
        problem = f"there is no format '{wanted}'" if wanted else "it has no ending to tell the format by"
        raise typer.BadParameter(
            f"{problem}; {suggestion(wanted, endings)}", param_hint="--format" if name else "OUT"
        )
    return endings[wanted]


def export(
    file: File,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The file to write.", readable=False)],
    format: Annotated[
        str | None, typer.Option(help="By default, the one that OUT's ending stands for.")
    ] = None,
    unit: Annotated[
        str | None, typer.Option(help="In a picture: draw this unit's reach, sight and shot.")
    ] = None,
    mode: Annotated[str | None, typer.Option(help="With --unit: how it moves.")] = None,
    to: Annotated[
        str | None, typer.Option(help="With --unit: draw its path to here, and what it would see.")
    ] = None,
    units: Annotated[bool, typer.Option(help="In a picture: draw the units.")] = True,
    scale: Annotated[
        int | None, typer.Option(min=4, max=1000, help="In a picture: pixels a hex, or an inch.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Convert a scenario or draw it, and say what was lost."""
    name = format_of(out, format)
    if (mode or to) and not unit:
        raise typer.BadParameter("--mode and --to need --unit")
    if unit and not units:
        raise typer.BadParameter("--unit and --no-units cannot go together")
    if name not in PICTURE_FORMATS and (unit or scale or not units):
        raise typer.BadParameter("--unit, --no-units and --scale are for pictures")
    scenario = opened(file, rules)
    if name not in PICTURE_FORMATS:
        for notice in save(scenario, out, name):
            print(notice, file=sys.stderr)
        return
    from ..startup import start_qt

    start_qt(with_display=False)
    from ..export.pictures import save_picture
    from ..games.registry import game_of

    with about(file):
        picture = game_of(scenario).picture(scenario, unit, mode, to, units)
    save_picture(picture, out, name, scale)


def schema() -> None:
    """Print the file format as JSON Schema."""
    print(json.dumps(json_schema(), indent=2))
