"""Remembers which files Defilade made from what, so that it can tell them from other work.

The log holds a digest for each file: of its name, its contents and its origin. It is kept apart from the files, because
not every format has room for a mark, and a mark would not show that someone has since edited the file.
"""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from .disk import write_together
from .export_files import is_there

# The scenario file that was exported, or a word for files that have none behind them.
Origin = Path | str


def log_path() -> Path:
    return user_state_path("Defilade", appauthor=False) / "exports.log"


def other_work(files: Mapping[Path, bytes], origin: Origin | None) -> list[Path]:
    """The files that writing would destroy: all that exist, but for untouched ones from the same origin."""
    logged: set[bytes] = set()
    with suppress(OSError):  # without a log, nothing is known to be ours
        logged = set(log_path().read_bytes().split())
    found = []
    for path, data in files.items():
        if not (is_there(path) and path.is_file()):
            continue
        try:
            with path.open("rb") as file:
                contents = hashlib.file_digest(file, "sha256").digest()
        except OSError:
            found.append(path)
            continue
        is_harmless = contents in (_digest(b""), _digest(data))
        if not is_harmless and (origin is None or _entry(path, contents, origin) not in logged):
            found.append(path)
    return found


def write_and_log(files: Mapping[Path, bytes], origin: Origin | None) -> None:
    """All of the files or none."""
    write_together(files)
    if origin is None:
        return
    entries = [_entry(path, _digest(data), origin) + b"\n" for path, data in files.items()]
    with suppress(OSError):  # then the next export asks before it replaces them
        log_path().parent.mkdir(parents=True, exist_ok=True)
        with log_path().open("ab") as log:
            log.write(b"".join(entries))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _entry(path: Path, contents: bytes, origin: Origin) -> bytes:
    """The origin is given from the file's own folder, so that the two can be moved together."""
    path = path.resolve()
    if isinstance(origin, Path):
        origin = origin.resolve()
        if origin.anchor == path.anchor:
            origin = os.path.relpath(origin, path.parent)
    return _digest(b"\0".join((contents, os.fsencode(path.name), os.fsencode(origin)))).hex()[:32].encode()
