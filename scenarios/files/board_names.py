"""The names of MegaMek's boards, which its releases have respelled and moved."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path, PureWindowsPath

Size = tuple[int, int]

_SIZE = re.compile(r"^(\d{1,4})x(\d{1,4})(?!\d)|(?<!\d)(\d{1,4})x(\d{1,4})$", re.IGNORECASE)
SIZE_FIRST = re.compile(r"^\d+x\d+ +(?=\S)", re.IGNORECASE)  # as MegaMek names the mapsheets that are sold
_LONGEST_COMPARED = 100


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _stem(name: Path | str) -> str:
    return (name if isinstance(name, Path) else PureWindowsPath(name.strip())).stem  # with either slash


def size_in_name(name: Path | str) -> Size | None:
    """As in `16x17 Woodland` or `airbase_50x50`."""
    size = _SIZE.search(_stem(name))
    return size and (int(size[1] or size[3]), int(size[2] or size[4]))


def legible(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()


def sheet_name(stem: str) -> str:
    """What players call the board of a file: 'Woodland' for `16x17 Woodland`."""
    return " ".join(SIZE_FIRST.sub("", legible(stem)).split()) or "Board"


def bare_name(name: Path | str) -> str:
    """Without its folder, size, spacing and case."""
    return letters(_SIZE.sub("", _stem(name))) or letters(_stem(name))


def respellings(name: str, boards: Iterable[Path]) -> list[Path]:
    """Those that differ from it only in spacing, case or a size that one of the two leaves out."""
    bare, size = bare_name(name), size_in_name(name)
    alike = (path for path in boards if bare and bare_name(path) == bare)
    return [path for path in alike if size is None or size_in_name(path) in (None, size)]


def in_its_folder(name: str, board: Path) -> bool:
    return letters(PureWindowsPath(name).parent.name) == letters(board.parent.name)


def nearest_first(name: str, boards: Iterable[Path], size: Size | None = None) -> list[Path]:
    """Being in the folder that the name gives, or of the size that is expected, counts for a little."""
    matcher = SequenceMatcher(b=bare_name(name)[:_LONGEST_COMPARED])

    def likeness(board: Path) -> float:
        matcher.set_seq1(bare_name(board)[:_LONGEST_COMPARED])
        is_of_size = size is not None and size_in_name(board) == size
        return matcher.ratio() + 0.2 * in_its_folder(name, board) + 0.2 * is_of_size

    return sorted(boards, key=likeness, reverse=True)
