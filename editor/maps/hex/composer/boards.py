"""The boards on offer: those in a folder, and the built-in ones."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from .....resources import FOLDER
from .....scenarios.files.disk import read_bytes
from .....scenarios.files.text import decode
from .....scenarios.formats import load
from .....scenarios.maps.hex.board.reader import read_board
from .....scenarios.maps.hex.editing.mapsheets import USUAL_SIZE
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.model.errors import ScenarioError

_BUILT_IN = "Built in"
_BLANK_THEMES = ("grass", "desert", "snow", "lunar")
_FIRST_HEX = re.compile(r"^hex ", re.MULTILINE)
_SIZE_IN_NAME = re.compile(r"^\d+x\d+ +(?=\S)", re.IGNORECASE)


@dataclass(eq=False)
class Board:
    name: str
    folder: str
    read: Callable[[], HexMap]
    size: tuple[int, int] | None = None
    tags: tuple[str, ...] = ()
    fault: str = ""  # why it cannot be read, once that is known

    @property
    def is_built_in(self) -> bool:
        return self.folder == _BUILT_IN

    @cached_property
    def map(self) -> HexMap | None:
        try:
            return self.read()
        except ScenarioError as error:
            self.fault = error.message + (f" (line {error.line})" if error.line else "")
            return None

    @cached_property
    def _words(self) -> str:
        size = "x".join(map(str, self.size or ()))
        return "\n".join((self.name, self.folder, size, *self.tags)).casefold()

    def matches(self, search: str) -> bool:
        return all(word in self._words for word in search.casefold().split())


def _built_in(name: str, hexmap: HexMap) -> Board:
    return Board(name, _BUILT_IN, lambda: hexmap, hexmap.size)


def built_in_boards() -> Iterator[Board]:
    for path in sorted((FOLDER / "examples").glob("*.yaml")):
        if isinstance((example := load(path)).map, HexMap):
            yield _built_in(example.name, example.map)
    for theme in _BLANK_THEMES:
        yield _built_in(f"Blank {theme}", HexMap.blank(*USUAL_SIZE, Terrain(theme=theme)))


def boards_in(root: Path) -> Iterator[Board | None]:
    """By folder, then by name. None marks each folder, so that a caller can give up on a tree without boards."""
    seen: set[str] = set()
    for folder, folders, files in os.walk(root, followlinks=True):
        yield None
        if (real := os.path.realpath(folder)) in seen:  # links may run in a circle
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=_natural)
        for name in sorted(files, key=_natural):
            if name.lower().endswith(".board") and not name.startswith("."):
                yield _glance(Path(folder, name), root)


def _natural(name: str) -> str:
    """Puts 'Hills 2' before '16x17 Hills 10'."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), _SIZE_IN_NAME.sub("", name).casefold())


def _glance(path: Path, root: Path) -> Board:
    """Reads only as far as the first hex, since the size and tags come before it."""
    name, folder = _legible(path.stem), _legible("/".join(path.parent.relative_to(root).parts))
    board = Board(_SIZE_IN_NAME.sub("", name), folder, partial(_read, path))
    try:
        head = read_board(_FIRST_HEX.split(decode(read_bytes(path)), maxsplit=1)[0])[0]
    except ScenarioError:
        head = board.map  # the hexes may yet give the size, or the true cause
    return replace(board, size=head.size, tags=head.board.tags) if head else board


def _legible(name: str) -> str:
    return name.encode(errors="replace").decode()


def _read(path: Path) -> HexMap:
    hexmap = load(path).map
    assert isinstance(hexmap, HexMap)
    return hexmap
