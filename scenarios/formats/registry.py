"""The table of formats, and opening and saving in any of them."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from ..files.board_names import SIZE_FIRST, sheet_name
from ..files.disk import read_bytes, write_atomically
from ..files.json_file import parse_json
from ..files.reading import Source, StandIn
from ..files.text import decode, encode
from ..files.tree import line_of
from ..files.yaml_reader import parse_yaml
from ..maps.hex.board.reader import read_board
from ..maps.hex.board.writer import write_board
from ..maps.hex.editing.mapsheets import as_mapsheet
from ..maps.hex.scenario import HexScenario
from ..maps.table.scenario import TableScenario
from ..model.errors import Notice, ScenarioError, about, suggestion
from ..model.reason import counted
from ..model.scenario import AnyScenario, Scenario
from ..registry import scenario_on
from .document import read_json, read_yaml, write_json, write_yaml
from .uvtt import read_uvtt

SAVED_GAME_ENDING = ".playtest"

S = TypeVar("S", bound=AnyScenario)


@dataclass(frozen=True)
class Format(Generic[S]):
    """A format works on text. Its errors and notices give lines, and the caller adds the file.

    `losses` is also given the file's name without its ending.
    """

    name: str
    title: str
    endings: tuple[str, ...]
    read: Callable[[str, Source], tuple[AnyScenario, Sequence[Notice]]]
    write: Callable[[S], str] | None = None  # without it, a scenario is exported and not saved
    losses: Callable[[S, str], Sequence[Notice]] = lambda scenario, stem: ()
    parse: Callable[[str], object] | None = None  # to data that knows its lines
    kind: type[Scenario] = Scenario  # the scenarios that it can hold

    def holds(self, scenario: AnyScenario) -> bool:
        return self.write is not None and isinstance(scenario, self.kind)

    @property
    def writer(self) -> Callable[[S], str]:
        if self.write is None:
            raise ScenarioError(f"a {self.title} is written by exporting; save the scenario as .yaml")
        return self.write


def _read_board(text: str, source: Source) -> tuple[AnyScenario, list[Notice]]:
    hexmap, notices = read_board(text)
    if SIZE_FIRST.match(source.stem):
        hexmap = as_mapsheet(hexmap, sheet_name(source.stem))
    return scenario_on(hexmap, source.stem), notices


def _write_board(scenario: HexScenario) -> str:
    return write_board(scenario.map)


def _board_losses(scenario: HexScenario, stem: str) -> Sequence[Notice]:
    from .megamek.exports import board_losses  # slow to import, as is the reader below

    return board_losses(scenario, stem)


def _read_mms(text: str, source: Source) -> tuple[AnyScenario, list[Notice]]:
    from .megamek import read_mms

    return read_mms(text, source)


_YAML = Format("yaml", "Defilade scenario", (".yaml", ".yml"), read_yaml, write_yaml, parse=parse_yaml)
FORMATS: tuple[Format, ...] = (
    _YAML,
    Format("json", "Defilade scenario as JSON", (".json",), read_json, write_json, parse=parse_json),
    Format("board", "MegaMek board", (".board",), _read_board, _write_board, _board_losses, kind=HexScenario),
    Format("mms", "MegaMek scenario", (".mms",), _read_mms, kind=HexScenario),
    Format("uvtt", "Universal VTT map", (".uvtt", ".dd2vtt", ".df2vtt"), read_uvtt, kind=TableScenario),
)


def format_named(name: str) -> Format:
    for format in FORMATS:
        if format.name == name.strip().lower():
            return format
    raise ScenarioError(f"there is no format '{name}'; {suggestion(name, (f.name for f in FORMATS))}")


def format_for(path: Path | str, name: str | None = None) -> Format:
    """The format of that name, or else the one that the file's ending stands for."""
    if name is not None:
        return format_named(name)
    ending = Path(path).suffix.lower()
    for format in FORMATS:
        if ending in format.endings:
            return format
    if ending == SAVED_GAME_ENDING:
        advice = "open the game in the editor, where Save Position makes a scenario of it"
        raise ScenarioError(f"a {ending} file is a saved game, not a scenario; {advice}", path)
    cause = f"the ending '{ending}' is not that of a known format" if ending else "the name has no ending"
    endings = ", ".join(ending for format in FORMATS for ending in format.endings)
    raise ScenarioError(f"{cause}; use one of {endings}", path)


@dataclass(frozen=True)
class Opened:
    scenario: AnyScenario
    notices: tuple[Notice, ...]  # what was odd in the file
    format: Format
    text: str = field(repr=False)

    @cached_property
    def _data(self) -> object:
        return self.format.parse(self.text) if self.format.parse else None

    def line_of(self, keys: Sequence[str | int]) -> int | None:
        """Where the file has the value at a path of keys, if its format can tell."""
        return line_of(self._data, keys) if keys else None


def read(
    path: Path | str, library: Path | str | None = None, stand_ins: Mapping[str, StandIn] | None = None
) -> Opened:
    source = Source(Path(path), Path(library) if library else None, stand_ins or {})
    with about(path):
        data = read_bytes(path)
        format = format_for(path)
        text = decode(data)
        scenario, notices = format.read(text, source)
    notices = tuple(replace(notice, file=notice.file or path) for notice in notices)
    return Opened(scenario, notices, format, text)


def load(path: Path | str, library: Path | str | None = None) -> AnyScenario:
    """The scenario in a file of any format that can be read. `library` is a MegaMek folder, for a `.mms`.

    What was odd in the file, or was left out, is given to `warnings.warn`.
    """
    opened = read(path, library)
    for notice in opened.notices:
        warnings.warn(str(notice), stacklevel=2)
    return opened.scenario


def save(scenario: AnyScenario, path: Path | str, format: str | None = None) -> tuple[Notice, ...]:
    """Writes the whole file or nothing, and says what the format could not hold."""
    with about(path):
        chosen = format_for(path, format)
        write, lost = chosen.writer, losses(scenario, chosen, path)
        write_atomically(path, encode(write(scenario)))
    return lost


def losses(scenario: AnyScenario, format: Format | str, path: Path | str | None = None) -> tuple[Notice, ...]:
    """What `save` would say. The path matters to a format that takes its name from the file."""
    chosen = format_named(format) if isinstance(format, str) else format
    if not isinstance(scenario, chosen.kind):
        raise ScenarioError(f"a {chosen.title} cannot hold this kind of scenario; save it as .yaml", path)
    lost = list(chosen.losses(scenario, Source(Path(path or "")).stem))
    if scenario.comments and chosen is not _YAML:
        comments = counted(scenario.comments.total(), "line")
        lost.append(Notice(f"only a YAML file holds comments, so this leaves out {comments} of them"))
    return tuple(replace(notice, file=path) for notice in lost)
