"""Unit files: alone, under a folder, or inside a `.zip`."""

import os
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..files.disk import read_bytes
from ..files.text import check_bytes, decode
from ..model.errors import ScenarioError, about
from .blk import read_blk
from .design import DESIGN_MB, Design, lines_of
from .mtf import read_mtf

T = TypeVar("T")
Wanted = Callable[[Path], bool]
NameChanges = list[tuple[str, str]]  # the old name, and the new

NAME_CHANGES_MB = 4
_CLOCK_TICK = 2  # seconds, on the coarsest disks
_READERS = {".mtf": read_mtf, ".blk": read_blk}
DESIGN_ENDINGS = tuple(_READERS)
NAME_CHANGES = "name_changes.txt"
_TWIN = "._"  # starts the name of what macOS leaves beside each file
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


class Place(NamedTuple):
    """Where a file is. It holds plain text, since making ten thousand `Path`s takes long."""

    file: str
    member: str = ""  # its name inside, if `file` is an archive

    def __str__(self) -> str:
        return f"{self.file}/{self.member}" if self.member else self.file

    @property
    def name(self) -> str:
        return self.member.rpartition("/")[2] or os.path.basename(self.file)  # noqa: PTH119

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0]


class Disk:
    """Finds and reads files. Archives stay open for as long as it lives, since a large one opens slowly."""

    def __init__(self) -> None:
        self._archives: dict[str, zipfile.ZipFile] = {}

    def places_in(self, folder: Path | str, progress: Callable[[], None]) -> Iterator[Place | ScenarioError]:
        """Of every file under a folder or in an archive. `progress` is called at each folder, and may raise."""
        if os.path.isdir(folder):  # noqa: PTH112, since Path.is_dir can raise
            yield from self._in_folder(str(folder), progress)
        elif is_archive(Path(folder)):
            yield from self._in_archive(str(folder))
        else:
            yield ScenarioError("there is no such folder", folder)

    def _in_folder(self, folder: str, progress: Callable[[], None]) -> Iterator[Place | ScenarioError]:
        closed: list[OSError] = []
        for parent, folders, names in os.walk(folder, onerror=closed.append):
            progress()
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            start = os.path.join(parent, "")  # noqa: PTH118
            for name in sorted(names):
                if name.startswith(_TWIN):
                    continue
                if name.lower().endswith(".zip"):
                    yield from self._in_archive(start + name)
                else:
                    yield Place(start + name)
        yield from (ScenarioError("the folder cannot be opened", error.filename) for error in closed)

    def _in_archive(self, file: str) -> Iterator[Place | ScenarioError]:
        try:
            members = self._archive(file).namelist()
        except ScenarioError as error:
            yield error.with_traceback(None)
            return
        places = (Place(file, member) for member in members if member and not member.endswith("/"))
        yield from (place for place in places if not place.name.startswith(_TWIN))

    def _archive(self, file: str) -> zipfile.ZipFile:
        if file not in self._archives:
            if not os.path.isfile(file):  # noqa: PTH113, since Path.is_file can raise
                raise ScenarioError("there is no such file; check its name and folder", Path(file))
            try:
                self._archives[file] = zipfile.ZipFile(file)
            except _ZIP_FAULTS:
                raise ScenarioError("the archive is damaged, or cannot be opened", Path(file)) from None
        return self._archives[file]

    def file(self, place: Place) -> FoundFile:
        if not place.member:
            return FoundFile.on_disk(place.file)
        path = Path(str(place))  # under the archive, whatever the name starts with
        return FoundFile(path, lambda limit: _unpacked(self._archive(place.file), place.member, path, limit))

    def stamp(self, place: Place) -> str:
        """It changes whenever the file does. Empty if that cannot be promised."""
        if place.member:
            member = self._archive(place.file).getinfo(place.member)
            return f"{member.file_size} {member.CRC}"
        try:
            status = os.stat(place.file)  # noqa: PTH116
        except (OSError, ValueError):
            return ""
        if abs(time.time() - status.st_mtime) < _CLOCK_TICK:  # another change now might leave the same time
            return ""
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def files_in(folder: Path | str, wanted: Wanted) -> Iterator[FoundFile | ScenarioError]:
    """Those of a folder or an archive."""
    disk = Disk()
    for place in disk.places_in(folder, lambda: None):
        if isinstance(place, ScenarioError):
            yield place
        elif wanted((file := disk.file(place)).path):
            yield file


def _unpacked(archive: zipfile.ZipFile, name: str, place: Path, megabytes: int) -> bytes:
    try:
        member = archive.getinfo(name)
    except KeyError:
        raise ScenarioError("the file is no longer in its archive", place) from None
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


def name_changes_in(folder: Path | str) -> NameChanges:
    files = files_in(folder, lambda path: path.name.lower() == NAME_CHANGES)
    return [change for file in files if isinstance(file, FoundFile) for change in name_changes_from(file)]


def name_changes_from(file: FoundFile) -> NameChanges:
    """From the list of renamed designs that MegaMek keeps beside its unit files."""
    with suppress(ScenarioError):  # a name that needed the list is then reported as not found
        data = file.read(NAME_CHANGES_MB)
        return parse_file(_name_changes, data, file.path, NAME_CHANGES_MB, "a list of names")
    return []


def _name_changes(text: str) -> NameChanges:
    lines = (line.text.partition("|") for line in lines_of(text))
    return [(old.strip(), new.strip()) for old, _, new in lines if old and new]


def parse_design(data: bytes, path: Path) -> Design:
    if not is_design(path):
        raise ScenarioError("a unit's file ends in .mtf or .blk", path)
    design = parse_file(_READERS[path.suffix.lower()], data, path, DESIGN_MB, "a unit's")
    return replace(design, file=path.name)


def parse_file(read: Callable[[str], T], data: bytes, path: Path, megabytes: int, whose: str) -> T:
    with about(path):
        check_bytes(len(data), megabytes, whose)
        return read(decode(data))
