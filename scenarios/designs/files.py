"""Unit files: alone, under a folder, or inside a `.zip`."""

import hashlib
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from ..files.disk import read_bytes
from ..files.text import check_bytes, decode
from ..model.errors import ScenarioError, about
from .blk import read_blk
from .design import DESIGN_MB, Design, OtherUnitType, lines_of
from .mtf import read_mtf

T = TypeVar("T")
Wanted = Callable[[Path], bool]
NameChanges = list[tuple[str, str]]  # the old name, and the new

NAME_CHANGES_MB = 4
_READERS = {".mtf": read_mtf, ".blk": read_blk}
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


def files_in(place: Path | str, wanted: Wanted) -> Iterator[FoundFile | ScenarioError]:
    """Those of a folder or an archive. Each must be read before the next is asked for."""
    if os.path.isdir(place):  # noqa: PTH112, since Path.is_dir can raise
        yield from _files_in_folder(Path(place), wanted)
    elif is_archive(Path(place)):
        yield from _files_in_archive(Path(place), wanted)
    else:
        yield ScenarioError("there is no such folder", place)


def _files_in_folder(folder: Path, wanted: Wanted) -> Iterator[FoundFile | ScenarioError]:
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


def _files_in_archive(path: Path, wanted: Wanted) -> Iterator[FoundFile | ScenarioError]:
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


def is_design(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def read_design(path: Path | str) -> Design:
    """The design in a `.mtf` or `.blk` file."""
    return design_from(FoundFile.on_disk(path))


def design_from(file: FoundFile) -> Design:
    return parse_design(file.read(DESIGN_MB), file.path)


def designs_in(
    folder: Path | str,
    wanted: Wanted = lambda _: True,
    on_other_type: Callable[[OtherUnitType], None] = lambda _: None,
) -> Iterator[Design | ScenarioError]:
    """Every design under a folder and in its .zip files, or why a file cannot be read.

    A file that is not `wanted` is never opened.
    """
    for file in files_in(folder, lambda path: wanted(path) and is_design(path)):
        try:
            yield file if isinstance(file, ScenarioError) else design_from(file)
        except OtherUnitType as other:
            on_other_type(other.with_traceback(None))
        except ScenarioError as error:
            yield error.with_traceback(None)


def name_changes_in(folder: Path | str, wanted: Wanted = lambda _: True) -> NameChanges:
    """From the list of renamed designs that MegaMek keeps beside its unit files."""
    changes: NameChanges = []
    for file in files_in(folder, lambda path: wanted(path) and path.name.lower() == "name_changes.txt"):
        if isinstance(file, FoundFile):
            with suppress(ScenarioError):  # a name that needed the list is then reported as not found
                data = file.read(NAME_CHANGES_MB)
                changes += parse_file(_name_changes, data, file.path, NAME_CHANGES_MB, "a list of names")
    return changes


def _name_changes(text: str) -> NameChanges:
    lines = (line.text.partition("|") for line in lines_of(text))
    return [(old.strip(), new.strip()) for old, _, new in lines if old and new]


# By file name and content, so that reading a library again takes a fraction of the time and is never stale.
@cached(LRUCache(20_000), key=lambda data, path: (path.name, hashlib.sha256(data).digest()), lock=Lock())
def parse_design(data: bytes, path: Path) -> Design:
    if not is_design(path):
        raise ScenarioError("a unit's file ends in .mtf or .blk", path)
    design = parse_file(_READERS[path.suffix.lower()], data, path, DESIGN_MB, "a unit's")
    return replace(design, file=path.name)


def parse_file(read: Callable[[str], T], data: bytes, path: Path, megabytes: int, whose: str) -> T:
    with about(path):
        check_bytes(len(data), megabytes, whose)
        return read(decode(data))
