"""Opening and saving, in any format."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ..files.disk import read_bytes, write_atomically
from ..files.source import Source
from ..files.text import decode, encode
from ..files.tree import line_of
from ..model.errors import Notice, ScenarioError
from ..model.reason import counted
from .document import AnyScenario
from .registry import Format, format_for, format_named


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


def read(path: Path | str, library: Path | str | None = None) -> Opened:
    try:
        data = read_bytes(path)
        format = format_for(path)
        text = decode(data)
        scenario, notices = format.read(text, Source(Path(path), Path(library) if library else None))
    except ScenarioError as error:
        raise type(error)(error.message, error.file or path, error.line) from None
    return Opened(
        scenario, tuple(replace(notice, file=notice.file or path) for notice in notices), format, text
    )


def load(path: Path | str, library: Path | str | None = None) -> AnyScenario:
    """The scenario in a file of any format that can be read. `library` is a MegaMek folder, for a `.mms`."""
    return read(path, library).scenario


def save(scenario: AnyScenario, path: Path | str, format: str | None = None) -> tuple[Notice, ...]:
    """Writes the whole file or nothing, and says what the format could not hold."""
    try:
        chosen = format_for(path, format)
        write, lost = chosen.writer, losses(scenario, chosen, path)
        write_atomically(path, encode(write(scenario)))
    except ScenarioError as error:
        raise ScenarioError(error.message, path) from None
    return lost


def losses(scenario: AnyScenario, format: Format | str, path: Path | str | None = None) -> tuple[Notice, ...]:
    """What `save` would say. The path matters to a format that takes its name from the file."""
    chosen = format_named(format) if isinstance(format, str) else format
    if not isinstance(scenario, chosen.kinds):
        raise ScenarioError(f"a {chosen.title} cannot hold this kind of scenario; save it as .yaml", path)
    lost = list(chosen.losses(scenario, Source(Path(path or "")).stem))
    if scenario.comments and not chosen.keeps_comments:
        comments = counted(scenario.comments.total(), "line")
        lost.append(Notice(f"only a YAML file holds comments, so this leaves out {comments} of them"))
    return tuple(replace(notice, file=path) for notice in lost)
