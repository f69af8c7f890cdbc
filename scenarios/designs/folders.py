"""The files under a folder and inside its `.zip` files."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..files.disk import read_bytes
from ..model.errors import ScenarioError

# zipfile has no one exception for damage or a password.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)
# MegaMek reads no others, and zipfile cannot stop unpacking the others at a limit.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


@dataclass(frozen=True)
class FoundFile:
    path: Path  # an archive counts as a folder
    read: Callable[[int], bytes]  # takes a limit in MB; more bytes than that show that the file is past it

    @classmethod
    def on_disk(cls, path: Path | str) -> "FoundFile":
        return cls(Path(path), lambda _: read_bytes(path))


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def files_in(place: Path | str, wanted: Callable[[Path], bool]) -> Iterator[FoundFile | ScenarioError]:
    """Those of a folder or an archive. Each must be read before the next is asked for."""
    if os.path.isdir(place):  # noqa: PTH112, since Path.is_dir can raise
        yield from _files_in_folder(place, wanted)
    elif is_archive(Path(place)):
        yield from _files_in_archive(Path(place), wanted)
    else:
        yield ScenarioError("there is no such folder", place)


def _files_in_folder(
    folder: Path | str, wanted: Callable[[Path], bool]
) -> Iterator[FoundFile | ScenarioError]:
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names)):
            if _is_twin(path):
                continue
            if is_archive(path):
                yield from _files_in_archive(path, wanted)
            elif wanted(path):
                yield FoundFile.on_disk(path)
    yield from (ScenarioError("the folder cannot be opened", error.filename) for error in closed)


def _is_twin(path: Path) -> bool:
    """macOS leaves one beside each file."""
    return path.name.startswith("._")


def _files_in_archive(path: Path, wanted: Callable[[Path], bool]) -> Iterator[FoundFile | ScenarioError]:
    if not os.path.isfile(path):  # noqa: PTH113, since Path.is_file can raise
        yield ScenarioError("there is no such file; check its name and folder", path)
        return
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                place = Path(f"{path}/{member.filename}")  # under the archive, whatever the name starts with
                if not member.is_dir() and not _is_twin(place) and wanted(place):
                    yield FoundFile(place, partial(_unpacked, archive, member, place))
    except _ZIP_FAULTS:
        yield ScenarioError("the archive is damaged, or cannot be opened", path)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, place: Path, megabytes: int) -> bytes:
    if member.compress_type not in _ZIP_METHODS:
        raise ScenarioError("the file is packed by a method other than Deflate; unpack it first", place)
    try:
        with archive.open(member) as file:
            return file.read((megabytes << 20) + 1)
    except _ZIP_FAULTS:
        message = "the file cannot be unpacked; it is damaged, or needs a password"
        raise ScenarioError(message, place) from None
