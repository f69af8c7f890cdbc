"""The command that makes a map or a table from a seed."""

import re
import sys
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ...scenarios.analysis.fairness import MOST_SEEDS
from ...scenarios.api import fairest, table_from
from ...scenarios.files.export_files import is_there, other_work, write_and_log
from ...scenarios.files.text import encode
from ...scenarios.formats import FORMATS, format_for, losses
from ...scenarios.formats.pieces import load_table
from ...scenarios.maps.hex.generate.maps import generate_map
from ...scenarios.maps.hex.generate.styles import MapStyle
from ...scenarios.maps.table.generate.styles import TableStyle
from ...scenarios.maps.table.generate.tables import generate_table
from ...scenarios.maps.table.terrain import PieceKind
from ...scenarios.model.errors import ScenarioError, about
from ...scenarios.model.generation import MOST_DENSITY, fresh_seed
from ...scenarios.model.lengths import read_length, split_lengths
from ...scenarios.model.scalars import read_number
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import Data
from ...scenarios.registry import generated_scenario, rules_like
from .exporting import format_of
from .shared import Force, Out

_ORIGIN = "generated"
_SIZE = "In hexes or inches. By default 16x17, or 72x48."
_STYLE = f"Hexes: {', '.join(MapStyle)}. Tables: {', '.join(TableStyle)}."
_MIX = "On a table: the kinds and their shares, as in woods=3,ruins=1."
_PIECES = "A table from just the pieces of this scenario, such as My Pieces saved to share."
_FAIREST = "Try N seeds in a row, and keep the fairest."


class MapKind(StrEnum):
    HEX = "hex"
    TABLE = "table"


def generate(
    out: Out,
    kind: Annotated[MapKind, typer.Option(case_sensitive=False, help="A hex map or a table.")] = MapKind.HEX,
    size: Annotated[str | None, typer.Option(metavar="WxH", help=_SIZE)] = None,
    seed: Annotated[int | None, typer.Option(help="By default a new one, which is printed.")] = None,
    style: Annotated[str | None, typer.Option(help=_STYLE)] = None,
    symmetric: Annotated[bool, typer.Option("--symmetric", help="The same after a half turn.")] = False,
    density: Annotated[float, typer.Option(help=f"How much terrain, from 0 to {MOST_DENSITY}.")] = 1,
    gap: Annotated[str | None, typer.Option(help="On a table: the least distance between pieces.")] = None,
    mix: Annotated[str | None, typer.Option(help=_MIX)] = None,
    pieces: Annotated[Path | None, typer.Option(metavar="FILE", help=_PIECES)] = None,
    tries: Annotated[int, typer.Option("--fairest", metavar="N", min=1, max=MOST_SEEDS, help=_FAIREST)] = 1,
    rules: Annotated[str | None, typer.Option(help="The rule set, such as alpha-strike.")] = None,
    force: Force = False,
) -> None:
    """Make a new map or table. The same seed and options give the same file."""
    format = format_of(out, None).name
    if not any(each.name == format and each.write for each in FORMATS):
        raise typer.BadParameter("write a scenario, and then convert it with 'export'", param_hint="OUT")
    seed = fresh_seed() if seed is None else seed
    options: Data = {"symmetric": symmetric, "density": density}
    make: Callable[..., AnyScenario]
    if pieces:
        if style or symmetric or mix or density != 1:
            raise typer.BadParameter("--style, --symmetric, --density and --mix do not go with --pieces")
        options = _read("size", _inches, "72x48" if size is None else size) | _read("gap", read_length, gap)
        make = partial(_from_pieces(pieces, rules), **options)
    elif kind is MapKind.HEX:
        if gap is not None or mix is not None:
            raise typer.BadParameter("--gap and --mix are for tables")
        options |= _read("size", _hexes, "16x17" if size is None else size)
        options |= _read("style", MapStyle.read, style)
        make = partial(generated_scenario, lambda seed: generate_map(seed=seed, **options), rules=rules)
    else:
        options |= _read("size", _inches, "72x48" if size is None else size)
        options |= _read("style", TableStyle.read, style)
        options |= _read("gap", read_length, gap) | _read("mix", _mix, mix)
        make = partial(generated_scenario, lambda seed: generate_table(seed=seed, **options), rules=rules)
    try:
        if tries > 1:
            seed, _ = fairest(make, range(seed, seed + tries))
        scenario = make(seed=seed)
    except ScenarioError as error:
        raise typer.BadParameter(str(error)) from None
    there, writer = is_there(out), format_for(out).writer
    with about(out):
        lost = losses(scenario, format, out)
        data = encode(writer(scenario))
    # A generated map that no one has touched may be replaced, so that seeds can be tried one after another.
    if not force and other_work({out: data}, _ORIGIN):
        raise typer.BadParameter(f"{out} holds other work; add --force to replace it", param_hint="OUT")
    write_and_log({out: data}, _ORIGIN)
    for notice in lost:
        print(notice, file=sys.stderr)
    print(f"{out}: {scenario.name}, from seed {seed}{', in place of the old file' if there else ''}")


def _from_pieces(path: Path, name: str | None) -> Callable[..., AnyScenario]:
    """Under the file's own rules. Its house rules hold for any rule set of its game."""
    source = load_table(path)
    try:
        rules = rules_like(source, name or source.rules.based_on)
    except ScenarioError as error:
        raise typer.BadParameter(str(error), param_hint="--rules") from None
    pieces = source.map.pieces
    return partial(
        table_from, pieces if isinstance(rules, source.RULES) else list(map(source.portable, pieces)), rules
    )


def _read(option: str, reader: Callable[[str], object], text: str | None) -> dict[str, object]:
    try:
        return {} if text is None else {option: reader(text)}
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=f"--{option}") from None


def _hexes(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(?i)\s*(\d{1,9})\s*[x×,]\s*(\d{1,9})\s*", text):
        return int(found[1]), int(found[2])
    raise ValueError(f"expected columns and rows, as in 16x17, but found '{text}'")


def _inches(text: str) -> tuple[float, ...]:
    if len(sides := split_lengths(text)) != 2:
        raise ValueError(f"expected a width and a depth, as in 72x48 or 180x120cm, but found '{text}'")
    return tuple(map(read_length, sides))


def _mix(text: str) -> dict[PieceKind, float]:
    shares = (item.partition("=") for item in text.split(","))
    return {PieceKind.read(kind): read_number(share) if given else 1 for kind, given, share in shares}
