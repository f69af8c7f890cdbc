"""The command that converts, draws and prints to a file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from ...scenarios import with_rules
from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.files.export_files import ExportFiles, is_same_file, is_there, other_work, write_and_log
from ...scenarios.model.errors import ScenarioError, about, placed, suggestion
from ...scenarios.model.reason import listed
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import normalise
from ...scenarios.model.view import Audience
from ..export.registry import EXPORTERS, Exporter, Secrets, exporter_for
from ..export.report import errors_in, with_secrets_noted
from ..export.request import LIMITS, ON_REQUEST, PAPERS, ExportRequest, Options, Part, millimetres, read_parts
from .shared import File, Force, Library, Out, Rules, read_aloud

if TYPE_CHECKING:
    from ..drawing.canvas import Picture
    from ..drawing.renderer import Renderer

_PARTS_HELP = (
    f"Some of {', '.join(Part)}, usual and all, with commas. "
    f"The usual ones, and the default, are all but {listed(ON_REQUEST)}."
)
_USUAL = Options()
_FORMATS = ", ".join(each.name for each in EXPORTERS)
_OTHER_COPIES = "add --side NAME for a side's copy, or --game-master for every secret"


def format_of(out: Path, name: str | None) -> Exporter:
    try:
        return exporter_for(out, name)
    except ScenarioError as error:
        raise typer.BadParameter(str(error), param_hint="--format" if name else "OUT") from None


def _option(name: str, does: str) -> OptionInfo:
    least, most = LIMITS[name] if name in LIMITS and name not in _READERS else (None, None)
    formats = ", ".join(each.name for each in EXPORTERS if name in each.options)
    return typer.Option(help=f"{does} ({formats})", min=least, max=most)


def read_paper(text: str) -> str:
    if named := next((name for name in PAPERS if name.casefold() == text.strip().casefold()), None):
        return named
    raise ValueError(f"there is no paper '{text}'; {suggestion(text, PAPERS)}")


_READERS = {
    "hex_size": partial(millimetres, "hex_size"),
    "overlap": partial(millimetres, "overlap"),
    "paper": read_paper,
    "parts": read_parts,
}


def _flag(name: str) -> str:
    if name == "overlays":
        return "--unit or --analysis"
    return ("--no-" if getattr(_USUAL, name) is True else "--") + name.replace("_", "-")


def _given(context: typer.Context) -> dict[str, object]:
    """The fields of `Options` that the user typed. The command has a parameter of the same name for each."""
    defaults = {parameter.name: parameter.default for parameter in context.command.params}
    values = {field.name: context.params[field.name] for field in fields(Options)}
    return {name: value for name, value in values.items() if value != defaults[name]}


def _options(given: dict[str, object]) -> Options:
    read = {}
    for name, value in given.items():
        try:
            read[name] = _READERS[name](str(value)) if name in _READERS else value
        except ValueError as error:
            raise typer.BadParameter(str(error), param_hint=_flag(name)) from None
    return Options(**read)


def renderer_of(scenario: AnyScenario) -> "Renderer[AnyScenario]":
    from ..registry import ui_of

    return ui_of(scenario).renderer(scenario)


def export(
    context: typer.Context,
    file: File,
    out: Out,
    format: Annotated[str | None, typer.Option(help=f"{_FORMATS}. By default, OUT's ending tells.")] = None,
    units: Annotated[bool, _option("units", "Draw the units.")] = True,
    unit: Annotated[str | None, _option("overlays", "Draw this unit's reach, sight and shot.")] = None,
    mode: Annotated[str | None, typer.Option(help="With --unit: how it moves.")] = None,
    to: Annotated[
        str | None, typer.Option(help="With --unit: draw its path to here, and what it would see.")
    ] = None,
    analysis: Annotated[
        str | None, _option("overlays", "Draw threat, positions, exposure, fairness, route, rules or aim.")
    ] = None,
    choices: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="KEY=VALUE", help="With --analysis: one of its choices."),
    ] = None,
    markings: Annotated[bool, _option("markings", "Draw hex numbers, or a table's rulers and grid.")] = True,
    scale: Annotated[int | None, _option("scale", "Pixels a hex, or an inch.")] = None,
    dpi: Annotated[int | None, _option("dpi", "In place of a scale: pixels an inch at true size.")] = None,
    hex_size: Annotated[
        str | None, _option("hex_size", f"Flat to flat, such as 1.5in; by default {_USUAL.hex_size} mm.")
    ] = None,
    paper: Annotated[str | None, _option("paper", f"{', '.join(PAPERS)}; by default {_USUAL.paper}.")] = None,
    overlap: Annotated[
        str | None, _option("overlap", f"Of the map's pages; by default {_USUAL.overlap} mm.")
    ] = None,
    low_ink: Annotated[bool, _option("low_ink", "Lines on white.")] = False,
    orders_page: Annotated[
        bool, _option("orders_page", "The page of a side's orders, in place of the map.")
    ] = False,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="This side's copy, without the others' secrets.")
    ] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Everyone's copy, with no secrets at all.")
    ] = False,
    game_master: Annotated[bool, typer.Option("--game-master", help="The copy with every secret.")] = False,
    parts: Annotated[str | None, _option("parts", _PARTS_HELP)] = None,
    rules: Rules = None,
    library: Library = None,
    force: Force = False,
) -> None:
    """Convert a scenario, draw it or make its print pack, and say what was kept and lost.

    The copy is everyone's unless you ask for another, but YAML and JSON hold the whole scenario.
    """
    exporter = format_of(out, format)
    given, has_overlays = _given(context), bool(unit or analysis)
    copies = (side is not None) + public + game_master
    for fault, message in (
        ((mode or to) and not unit, "--mode and --to need --unit"),
        (choices and not analysis, "--with needs --analysis"),
        (any("=" not in each for each in choices or ()), "--with takes KEY=VALUE, as in side=Raiders"),
        (unit and analysis, "with --analysis, name the unit as --with unit=NAME"),
        (unit and not units, "--unit and --no-units cannot go together"),
        (scale and dpi, "give --scale or --dpi, not both"),
        (copies > 1, "give only one of --side, --public and --game-master"),
    ):
        if fault:
            raise typer.BadParameter(message)
    options, source = _options(given), read_aloud(file, library)
    with about(file):
        scenario = with_rules(source.scenario, rules)
        viewer = Audience.GAME_MASTER if game_master else Audience.EVERYONE if public else side
        copy = exporter.view(scenario, viewer)
    asked = {*given, "overlays"} if has_overlays else set(given)
    if idle := sorted(asked.difference(exporter.options_for(scenario))):
        what = "a table" if idle[0] in exporter.options else exporter.name
        raise typer.BadParameter(f"{_flag(idle[0])} does not apply to {what}")

    def picture(options: Options) -> "Picture":
        from ..analysis.analysis import overlay_of
        from ..registry import ui_of

        pairs = (each.partition("=") for each in choices or ())
        settings, ui = {normalise(key): value.strip() for key, _, value in pairs}, ui_of(scenario)
        with about(file):
            overlay = overlay_of(copy.scenario, ui.analyses, analysis, settings) if analysis else None
            renderer = ui.renderer(copy.scenario)
            if unit:
                renderer = renderer.focused(unit, mode, to)
            return renderer.picture(options.units, options.markings, overlay)

    request = ExportRequest(copy, out, options, renderer_of, picture, file, has_overlays)
    exporter.check_source_is_safe(request)
    if exporter.draws:
        from ..window.startup import start_qt

        start_qt(with_display=False)
    with about(out), percentage() as progress:
        planned = exporter.plan(replace(request, progress=progress))
        output = with_secrets_noted(planned.output, scenario, copy, _OTHER_COPIES)
        files = output.make()
    replaced = [path for path in files if is_there(path)]
    is_unchanged = exporter.secrets is Secrets.KEPT and not (rules or source.notices)
    if not (force or (is_unchanged and is_same_file(out, file))):  # a file may always be tidied
        refuse_to_destroy(other_work(files, file, exporter.name))
    write_and_log(files, file, exporter.name)
    for error in errors_in(scenario, copy):
        print(placed(f"error: {error.text}", file, source.line_of(error.keys)), file=sys.stderr)
    print_report(output, out, replaced)
    if planned.on_request and "parts" not in given:
        print(f"On request: {listed(planned.on_request)}; add --parts usual,map or --parts all")


@contextmanager
def percentage() -> Iterator[Progress]:
    """Shows on a terminal how far the work has got, and then rubs that out."""
    shown = 0

    def show(share: float) -> None:
        nonlocal shown
        if int(100 * share) > shown:
            shown = int(100 * share)
            print(f"{shown:3}%", end="\r", file=sys.stderr, flush=True)

    try:
        yield show if sys.stderr.isatty() else no_progress
    finally:
        if shown:
            print("    ", end="\r", file=sys.stderr, flush=True)


def refuse_to_destroy(others: list[Path]) -> None:
    if others:
        holds, it = ("holds", "it") if len(others) == 1 else ("hold", "them")
        raise ScenarioError(
            f"{listed([str(path) for path in others])} {holds} other work, so nothing was written; "
            f"choose another name, or add --force to replace {it}"
        )


def print_report(output: ExportFiles, out: Path, replaced: list[Path]) -> None:
    for path in output.files:
        print(f"{'Replaced' if path in replaced else 'Wrote'} {path}")
    for line in output.kept:
        print(f"Kept: {line}")
    for word, lines in (("approximated", output.approximated), ("lost", output.lost)):
        for line in lines:
            print(placed(f"{word}: {line}", out, None), file=sys.stderr)
    for line in output.advice:
        print(f"Next: {line}")
