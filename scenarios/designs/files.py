"""Unit files, alone or by the folder."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from ..files.text import check_bytes, decode
from ..model.errors import ScenarioError
from .blk import read_blk
from .design import DESIGN_MB, Design, OtherUnitType, lines_of
from .folders import FoundFile, files_in
from .mtf import read_mtf

T = TypeVar("T")
NameChanges = list[tuple[str, str]]  # the old name, and the new

NAME_CHANGES_MB = 4
_READERS = {".mtf": read_mtf, ".blk": read_blk}


def is_design(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def read_design(path: Path | str) -> Design:
    """The design in a `.mtf` or `.blk` file."""
    return design_from(FoundFile.on_disk(path))


def design_from(file: FoundFile) -> Design:
    return parse_design(file.read(DESIGN_MB), file.path)


def designs_in(
    folder: Path | str, wanted: Callable[[Path], bool] = lambda _: True
) -> Iterator[Design | ScenarioError]:
    """Every 'Mech and vehicle under a folder and in its .zip files, or why a file cannot be read.

    A file that is not `wanted` is never opened.
    """
    for file in files_in(folder, lambda path: wanted(path) and is_design(path)):
        try:
            yield file if isinstance(file, ScenarioError) else design_from(file)
        except OtherUnitType:
            continue
        except ScenarioError as error:
            yield error.with_traceback(None)


def name_changes_in(folder: Path | str, wanted: Callable[[Path], bool] = lambda _: True) -> NameChanges:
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
    try:
        check_bytes(len(data), megabytes, whose)
        return read(decode(data))
    except OtherUnitType as other:
        raise OtherUnitType(other.name, other.unit_type, path) from None
    except ScenarioError as error:
        raise type(error)(error.message, path, error.line) from None
