"""An export: the files that belong together, what they make of the scenario, and a log of those written.

The log tells Defilade's files from other work. It holds a digest for each: of its name, contents, origin and format. It is
kept apart from the files, because not every format has room for a mark, and a mark would not show a later edit.
"""

import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_state_path

from .disk import write_together

_LONGEST_PART = 60  # bytes of a user's name in a file's name


@dataclass(frozen=True)
class ExportFiles:
    """The files are made only when they are written, so that the rest can be shown at once."""

    files: Mapping[Path, Callable[[], bytes]]  # the first is the one that was asked for
    kept: Sequence[str] = ()
    approximated: Sequence[str] = ()
    lost: Sequence[str] = ()
    advice: Sequence[str] = ()  # what to do in the other tool

    def make(self) -> dict[Path, bytes]:
        return {path: make() for path, make in self.files.items()}


@dataclass
class Companions:
    """Names the files that go beside `path`. They differ from each other and from the `source`, on any disk."""

    path: Path
    source: Path | None = None
    _taken: set[str] = field(default_factory=set)

    def named(self, ending: str, part: str = "") -> Path:
        """`part` may be any text, such as a side's name."""
        plain = re.sub(r"[\W_]+", "-", part).encode()[:_LONGEST_PART].decode(errors="ignore").strip("-")
        stem, number = "-".join(filter(None, (self.path.stem, plain))), 1
        path = self.path.parent / f"{stem}{ending}"
        while not self._is_free(path):
            number += 1
            path = self.path.parent / f"{stem}-{number}{ending}"
        self._taken.add(path.name.casefold())
        return path

    def _is_free(self, path: Path) -> bool:
        taken = path.name.casefold() in {self.path.name.casefold(), *self._taken}
        return not taken and not (self.source and is_same_file(path, self.source))


def is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110, since Path.exists can raise, and writing says what is wrong


def is_same_file(one: Path, other: Path) -> bool:
    return is_there(one) and is_there(other) and one.samefile(other)


# The scenario file that was exported, or a word for files that have none behind them.
Origin = Path | str


def log_path() -> Path:
    return user_state_path("Defilade", appauthor=False) / "exports.log"


def other_work(files: Mapping[Path, bytes], origin: Origin | None, format: str = "") -> list[Path]:
    """The files that writing would destroy: all that exist, but for untouched ones of the same origin and format."""
    logged: set[bytes] = set()
    with suppress(OSError):  # without a log, nothing is known to be ours
        logged = set(log_path().read_bytes().split())

    def is_expendable(path: Path) -> bool:
        try:
            with path.open("rb") as file:
                contents = hashlib.file_digest(file, "sha256").digest()
        except OSError:
            return False
        is_harmless = contents in (_digest(b""), _digest(files[path]))
        return is_harmless or (origin is not None and _entry(path, contents, origin, format) in logged)

    return [path for path in files if is_there(path) and path.is_file() and not is_expendable(path)]


def write_and_log(files: Mapping[Path, bytes], origin: Origin | None, format: str = "") -> None:
    """All of the files or none."""
    write_together(files)
    if origin is None:
        return
    entries = [_entry(path, _digest(data), origin, format) + b"\n" for path, data in files.items()]
    with suppress(OSError):  # then the next export asks before it replaces them
        log_path().parent.mkdir(parents=True, exist_ok=True)
        with log_path().open("ab") as log:
            log.write(b"".join(entries))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _entry(path: Path, contents: bytes, origin: Origin, format: str) -> bytes:
    """The origin is given from the file's own folder, so that the two can be moved together."""
    path = path.resolve()
    if isinstance(origin, Path):
        origin = origin.resolve()
        if origin.anchor == path.anchor:
            origin = os.path.relpath(origin, path.parent)
    parts = contents, os.fsencode(path.name), os.fsencode(origin), format.encode()
    return _digest(b"\0".join(parts)).hex()[:32].encode()
