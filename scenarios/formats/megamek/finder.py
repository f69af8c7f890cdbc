"""The boards, unit lists and designs that a scenario names, on the disk."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PureWindowsPath
from random import Random
from typing import TypeVar

from ...designs.design import Design
from ...designs.index import Index
from ...designs.library import Library
from ...files.board_names import (
    SIZE_FIRST,
    Size,
    in_its_folder,
    letters,
    respellings,
    sheet_name,
    size_in_name,
)
from ...files.disk import read_bytes
from ...files.megamek_folder import UNIT_FOLDERS, install_around
from ...files.reading import BoardNotFound, Source
from ...files.text import decode, excerpt
from ...files.yaml_reader import parse_yaml
from ...maps.hex.board.reader import read_board
from ...maps.hex.editing.mapsheets import as_mapsheet
from ...maps.hex.map import HexMap
from ...model.errors import ScenarioError, about
from ...model.value import normalise
from .nodes import Node

T = TypeVar("T")

MAX_INCLUDES = 200
MAX_NESTING = 8
_SIZE = re.compile(rb"(?im)^[^\w\n]*size\s+(\d{1,4})\s+(\d{1,4})")


class Finder:
    def __init__(self, source: Source) -> None:
        self.folder = source.path.parent
        self.library = source.library and install_around(source.library)
        self._stand_ins = source.stand_ins
        self.random = Random(1)  # so that a file always opens the same
        self._boards: dict[Path, HexMap] = {}
        self._drawn: dict[tuple[tuple[str, ...], Size], list[Path]] = {}
        self._includes = 0

    @property
    def advice(self) -> str:
        """For something that is not found."""
        if self.library:
            return f"check the name, and that {self.library} is your MegaMek folder"
        return "give your MegaMek folder (on the command line, --library DIR)"

    @property
    def advice_on_designs(self) -> str:
        """A folder that holds designs is the right one, and need not be asked for again."""
        for index in self._indexes:
            if len(index):
                return f"no design in {index.folder} has such a name; correct the name, or import the unit's file"
        return self.advice

    @cached_property
    def _board_folders(self) -> list[Path]:
        """The library's, then that of an install which holds the scenario."""
        given = [_under(self.library, name) for name in ("data/boards", "boards", "")] if self.library else []
        here = _real(self.folder)
        around = [_under(folder, "data/boards") for folder in (here, *here.parents)]
        return [*list(filter(None, given))[:1], *filter(None, around)]

    @cached_property
    def _all_boards(self) -> list[Path]:
        """Those beside the scenario, and those under the folders of boards. Two installs hold the same ones."""
        by_name = {Path(path.name): path for path in _listing(self.folder) if _is_board(path.name)}
        for root in self._board_folders:
            for parent, folders, names in os.walk(root):
                folders[:] = sorted(name for name in folders if not name.startswith("."))
                for path in (Path(parent, name) for name in sorted(names) if _is_board(name)):
                    by_name.setdefault(path.relative_to(root), path)
        return list({_real(path): path for path in by_name.values()}.values())

    @property
    def has_only_own_boards(self) -> bool:
        """Whether all that were read came with the scenario, and are not named as bought mapsheets are."""
        here = _real(self.folder)
        return all(_real(path.parent) == here and not SIZE_FIRST.match(path.stem) for path in self._boards)

    def board(self, node: Node, size: Size | None = None) -> HexMap:
        """`size` is what the scenario expects. It only helps to find a board that is not where it should be."""
        name = _checked(node, ".board")
        for folder in (self.folder, *self._board_folders):
            if path := _under(folder, name):
                return self._board_at(path, node)
        wanted, size = f"the board {_shown(name)}", size_in_name(name) or size
        if wanted in self._stand_ins:
            return self._stand_in(wanted, node)
        node.spend(100 * len(self._all_boards))
        alike = self._respellings(name, size)
        if len(alike) == 1:
            node.warn(
                f"{wanted} was not found, so {self._named(alike[0])} is used, which has nearly that name"
            )
            return self._board_at(alike[0], node)
        where = " or in ".join(["beside the scenario", *map(str, self._board_folders[:1])])
        advice = f"it could be {' or '.join(map(self._named, alike[:3]))}" if alike else self.advice
        raise self._not_found(node, f"{wanted} is not {where}; {advice}", wanted, size, name)

    def _respellings(self, name: str, size: Size | None) -> list[Path]:
        """From the folder that it names if there are any. Otherwise it may have been moved, but not resized."""
        alike = respellings(name, self._all_boards)
        near = [path for path in alike if in_its_folder(name, path)]
        if len(near) == 1:
            return near
        return [path for path in near or alike if size in (None, _size_of(path))]

    def _named(self, board: Path) -> str:
        """As a scenario would name it."""
        root = next((each for each in self._board_folders if board.is_relative_to(each)), board.parent)
        return _shown(board.relative_to(root).as_posix())

    def _not_found(
        self, node: Node, message: str, wanted: str, size: Size | None, name: str = ""
    ) -> BoardNotFound:
        error = BoardNotFound(message, node.file, node.line)
        error.wanted, error.name, error.size, error.others = wanted, name, size, self._all_boards
        return error

    def _stand_in(self, wanted: str, node: Node) -> HexMap:
        chosen = self._stand_ins[wanted]
        if isinstance(chosen, Path):
            node.warn(f"{wanted} was not found, so {self._named(chosen)} stands in for it")
            return self._board_at(chosen, node)
        node.warn(f"{wanted} was not found, so a blank sheet stands in for it")
        return HexMap.blank(*chosen)

    def _board_at(self, path: Path, node: Node) -> HexMap:
        if path not in self._boards:
            hexmap, notices = _read(path, ".board", node, read_board)
            self._boards[path] = as_mapsheet(hexmap, sheet_name(path.stem))
            node.spend(50 * hexmap.grid.size)
            for notice in notices:
                replace(node, file=path, line=notice.line).warn(notice.message)
        return self._boards[path]

    def random_board(self, node: Node, folders: tuple[str, ...], size: Size) -> HexMap:
        if (folders, size) not in self._drawn:
            found = (_under(root, name) for root in self._board_folders for name in folders or ("",))
            paths = dict.fromkeys(path for folder in found if folder for path in _listing(folder))
            node.spend(1000 * len(paths))
            choices = [path for path in paths if _size_of(path) == size]
            if not choices and not folders:  # older releases kept their boards at the top, and not in sets
                node.spend(1000 * len(self._all_boards))
                choices = [path for path in self._all_boards if _size_of(path) == size]
            self._drawn[folders, size] = choices
        if not (choices := self._drawn[folders, size]):
            among = f" in {_shown(', '.join(folders))}" if folders else ""
            wanted = f"a random {size[0]} x {size[1]} board{among}"
            if wanted in self._stand_ins:
                return self._stand_in(wanted, node)
            message = f"the scenario asks for {wanted}, and none was found; {self.advice}"
            raise self._not_found(node, message, wanted, size)
        path = self.random.choice(choices)
        node.warn(f"a random board is asked for; {_shown(path.stem)} was chosen, and always will be")
        return self._board_at(path, node)

    def included(self, node: Node, inside: tuple[Path, ...] = ()) -> Iterator[Node]:
        """The items of a list of units, with each `include` replaced by those of its file."""
        for item in node.items():
            if "include" not in item:
                yield item
                continue
            name = _checked(named := item["include"], ".mmu")
            path = _under(self.folder, name) or (_under(inside[-1].parent, name) if inside else None)
            if not path:
                raise named.error(f"the unit file {_shown(name)} is not beside the scenario; put it there")
            self._includes += 1
            if (real := _real(path)) in inside:
                raise named.error(f"{_shown(name)} includes itself; break the loop")
            if len(inside) >= MAX_NESTING or self._includes > MAX_INCLUDES:
                limits = f"{MAX_INCLUDES} files, {MAX_NESTING} deep"
                raise named.error(f"too many files are included; the limit is {limits}")
            data = _read(path, ".mmu", named, parse_yaml)
            named.spend(20 * path.stat().st_size)
            contents = Node(data, node.log, "a unit", 1, path)
            if contents.is_mapping and "include" not in contents:
                yield replace(contents, under=item)
            else:
                yield from self.included(contents, (*inside, real))

    def designs(self, names: Collection[str]) -> tuple[dict[str, Design], dict[str, str]]:
        """Those that can be found, and the cause for each whose file is there but cannot be used.

        Of the files that are not in the index yet, only those with a likely name are read.
        """
        if not names:
            return {}, {}
        indexes = self._indexes
        library = Library.indexed(*indexes)
        wanted = {name: library.spellings(name) for name in names}

        def is_certain(name: str) -> bool:
            design = library.design(name)
            return design is not None and normalise(design.name) == normalise(name)

        def search(is_likely: Callable[[str], bool]) -> None:
            for index in indexes:
                index.read(
                    [place for place in index.unread() if is_likely(letters(place.stem))],
                    library.add_entries,
                )

        stems = {letters(spelling) for spellings in wanted.values() for spelling in spellings}
        search(stems.__contains__)
        # A file's name may differ from its design's, but starts with one of the chassis's names.
        missing = (spelling for name in names if not is_certain(name) for spelling in wanted[name])
        starts = {letters(word) for each in missing for word in each.split()[:1]} - {""}
        if prefixes := tuple(starts):
            search(lambda stem: stem.startswith(prefixes))
        faults = {
            letters(Path(fault.file or "").stem): f"a unit file cannot be read ({fault})"
            for fault in library.faults
        }
        found, causes = {}, {}
        for name in names:
            if design := library.design(name):
                found[name] = design
            elif plural := library.other_type(name):
                causes[name] = f"{plural} are not covered"
            elif library.lacks_squad_size(name):
                causes[name] = "the name of battle armour must end with its squad's size, such as (Sqd5)"
            elif keys := [key for key in map(letters, wanted[name]) if key in faults]:
                causes[name] = faults[keys[0]]
        return found, causes

    @cached_property
    def _indexes(self) -> list[Index]:
        """The library's, then those of an install which holds the scenario."""
        beside = (_under(boards.parent, name) for boards in self._board_folders for name in UNIT_FOLDERS)
        folders = [self.library] if self.library else []
        for folder in filter(None, beside):
            if not any(_real(folder).is_relative_to(_real(each)) for each in folders):
                folders.append(folder)
        return [Index(folder) for folder in folders]


def _is_board(name: str) -> bool:
    return name.lower().endswith(".board") and not name.startswith(".")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _shown(name: str) -> str:
    return f"'{name}'" if len(name) < 300 and name.isprintable() else excerpt(name)


def _checked(node: Node, ending: str) -> str:
    if not (name := node.text()).strip().lower().endswith(ending):
        raise node.error(f"{_shown(name)} should be the name of a {ending} file")
    return name


def _read(path: Path, ending: str, node: Node, parse: Callable[[str], T]) -> T:
    if not os.path.realpath(path).lower().endswith(ending):
        raise node.error(f"{_shown(path.name)} is a link to something other than a {ending} file")
    with about(path):
        return parse(decode(read_bytes(path)))


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def _under(folder: Path, name: str) -> Path | None:
    """With either slash and in any case, as on the Windows where most scenarios are written."""
    exists = os.path.exists  # which, unlike Path's, never raises
    if "/" not in name and not PureWindowsPath(name).anchor and exists(folder / name):
        return folder / name
    for part in filter(None, re.split(r"[/\\]", name.strip())):
        folded = unicodedata.normalize("NFC", part).casefold()
        alike = (p for p in _listing(folder) if unicodedata.normalize("NFC", p.name).casefold() == folded)
        found = folder / part if exists(folder / part) else next(alike, None)
        if found is None:
            return None
        folder = found
    return folder if exists(folder) else None


def _size_of(path: Path) -> Size | None:
    try:
        size = _SIZE.search(read_bytes(path)) if os.path.realpath(path).lower().endswith(".board") else None
    except ScenarioError:
        return None
    return size and (int(size[1]), int(size[2]))
