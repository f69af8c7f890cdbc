"""The `defilade` command. Only the commands that draw import Qt."""

import gc
import io
import sys
from importlib import import_module, metadata
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.files.tree import uncollected
from ...scenarios.model.errors import ScenarioError


def edit(files: Annotated[list[Path] | None, typer.Argument(metavar="FILE")] = None) -> None:
    """Open the editor. The word 'edit' may be left out."""
    from ..window.startup import run_editor

    raise typer.Exit(run_editor(files or []))


# Each command's function is in a module of this folder.
COMMANDS = {
    "edit": ".",
    "los": ".questions",
    "move": ".questions",
    "shot": ".questions",
    "query": ".questions",
    "check": ".files",
    "analyse": ".questions",
    "export": ".exporting",
    "booklet": ".booklet",
    "convert": ".convert",
    "generate": ".generate",
    "units": ".units",
    "schema": ".files",
}


def _is_file(word: str) -> bool:
    """A misspelt command should get the usage message, and not a window."""
    if word.startswith("-") or word in COMMANDS:
        return False
    return Path(word).exists() or bool(Path(word).suffix)


def _say_version(wanted: bool) -> None:
    if wanted:
        print(f"Defilade {metadata.version('defilade')}")
        raise typer.Exit


def _options(
    _: Annotated[bool, typer.Option("--version", callback=_say_version, help="Show the version.")] = False,
) -> None:
    """A map and scenario editor for tabletop wargames. With files, or with nothing, it opens the editor."""


def _app(arguments: list[str]) -> typer.Typer:
    """Where the command is known, the others are not imported, so that it starts sooner."""
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, context_settings=settings)
    if not arguments or _is_file(arguments[0]):
        app.command()(edit)  # a lone command is run without its name
        return app
    app.callback()(_options)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command()(getattr(import_module(COMMANDS[name], __name__), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    """Without `arguments`, typer reads the command line itself. Only then does it expand * and ~ on Windows."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show
    try:
        with uncollected():
            app = _app(sys.argv[1:] if arguments is None else arguments)
            if arguments is None:
                gc.freeze()  # what the command has imported lasts as long as the process
        app(arguments, prog_name="defilade")
    except ScenarioError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
