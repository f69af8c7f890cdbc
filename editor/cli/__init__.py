"""The `defilade` command. Only the commands that draw import Qt."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer.core import TyperGroup

from ...scenarios.model.errors import ScenarioError
from . import exporting, files, generate, questions


def edit(files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE]...")] = None) -> None:
    """Open the editor. The word 'edit' may be left out."""
    from ..window.startup import start_qt

    application = start_qt(with_display=True)
    from ..window.app import run

    raise typer.Exit(run(application, files or []))


COMMANDS = (
    edit,
    questions.los,
    questions.move,
    questions.shot,
    questions.query,
    files.check,
    questions.analyse,
    exporting.export,
    generate.generate,
    files.units,
    files.schema,
)


def _is_file(word: str) -> bool:
    """A misspelt command should get the usage message, and not a window."""
    if word.startswith("-") or any(word == command.__name__ for command in COMMANDS):
        return False
    return Path(word).exists() or bool(Path(word).suffix)


class _Commands(TyperGroup):
    def parse_args(self, ctx: typer.Context, args: list[str]) -> list[str]:  # pyright: ignore[reportIncompatibleMethodOverride]
        if not args or _is_file(args[0]):
            args = ["edit", *args]
        return super().parse_args(ctx, args)


app = typer.Typer(
    cls=_Commands,
    help="A map and scenario editor for tabletop wargames. With files, or with nothing, it opens the editor.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in COMMANDS:
    app.command()(command)


def _say_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Defilade {version('defilade')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_say_version, help="Show the version.")] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Without `arguments`, typer reads the command line itself. Only then does it expand * and ~ on Windows."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show
    try:
        app(arguments, prog_name="defilade")
    except ScenarioError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
