"""Where MegaMek is installed."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

UNIT_FOLDERS = ("mekfiles", "mechfiles")  # under `data`; the second is that of older releases
_PROGRAMS = ("megamek", "mekhq")  # MekHQ comes with all of MegaMek's data
_is_folder = os.path.isdir  # which, unlike Path's, never raises


def install_around(folder: Path) -> Path:
    """The installation of MegaMek that a folder is part of, or else the folder itself."""
    whole = Path(os.path.abspath(folder))  # noqa: PTH100, since a link inside an installation is part of it
    for each in (whole, *whole.parents):
        has_boards, has_units = _has_boards(each), _has_units(each)
        if each.name == "userdata" or not (has_boards or has_units):
            continue
        if each == whole:
            break
        # A home folder with a stray data/boards must not be taken for one, and searched.
        if (has_boards and has_units) or whole.is_relative_to(each / "data"):
            return each
    return folder


def find_install() -> Path | None:
    """The newest release in the usual places. Only folders with MegaMek's name are looked into."""
    named = [folder for place in usual_places() for folder in _named_in(place)]
    # Unpacking an archive often makes one folder inside another.
    named += [inner for folder in named for inner in _named_in(folder)]
    return max((each for each in named if _has_boards(each) and _has_units(each)), key=_release, default=None)


def usual_places() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111, since Path.home can raise
    own = ("", "Games", "games", "Applications", "Documents", "Desktop", "Downloads", ".local/share")
    shared = ("C:/", "C:/Games", "C:/Program Files") if os.name == "nt" else ("/Applications", "/opt")
    return [*(home / name for name in own), *map(Path, shared)]


def _named_in(place: Path) -> Iterator[Path]:
    try:
        yield from sorted(each for each in place.iterdir() if each.name.casefold().startswith(_PROGRAMS))
    except OSError:
        return


def _has_boards(folder: Path) -> bool:
    return _is_folder(folder / "data" / "boards")


def _has_units(folder: Path) -> bool:
    return any(_is_folder(folder / "data" / name) for name in UNIT_FOLDERS)


def _release(folder: Path) -> list[int]:
    number = re.search(r"\d+(\.\d+)+", f"{folder.name} {folder.parent.name}")
    return [int(part) for part in number[0].split(".")] if number else []
