"""The copy of an index that is kept in the user's cache folder. Whatever is wrong with it, it counts as empty."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from ...resources import FOLDER
from ..files.disk import read_bytes, write_atomically
from ..model.errors import ScenarioError
from .card import CardType
from .design import DesignKind
from .files import Place
from .listing import ListedCard, Listing, OtherType
from .technology import RulesLevel, TechBase

Kept = Mapping[Place, tuple[str, Listing | OtherType]]  # each with the stamp that its file had

_MOST_FOLDERS = 8


def cache_folder() -> Path:
    return user_cache_path("Defilade", appauthor=False) / "library"


def path_for(folder: Path) -> Path:
    return cache_folder() / f"{hashlib.sha256(bytes(folder)).hexdigest()[:16]}.index"


def load(path: Path) -> Kept:
    try:
        seal, _, body = read_bytes(path).partition(b"\n")
    except ScenarioError:
        return {}
    if seal != _seal(body):
        return {}
    rows = map(json.loads, body.splitlines())
    return {Place(file, member): (stamp, _found(row)) for file, member, stamp, row in rows}


def save(path: Path, kept: Kept) -> None:
    """Without a cache folder that can be written, the files are simply read again next time."""
    # A line for each, since one call for all of them would hold Python's lock, and so stall the window.
    body = "\n".join(json.dumps([*place, stamp, found]) for place, (stamp, found) in kept.items()).encode()
    with suppress(OSError, ScenarioError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(body) + b"\n" + body)
        by_age = sorted(path.parent.glob("*.index"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MOST_FOLDERS]:
            old.unlink()


def _found(row: list[Any]) -> Listing | OtherType:
    if len(row) == len(OtherType._fields):
        return OtherType(*row)
    listing = Listing(*row)
    return listing._replace(
        kind=DesignKind(listing.kind),
        tech_base=listing.tech_base and TechBase(listing.tech_base),
        rules_level=listing.rules_level and RulesLevel(listing.rules_level),
        card=listing.card and ListedCard(CardType(listing.card[0]), *listing.card[1:]),
    )


def _seal(body: bytes) -> bytes:
    """It fits only if the rows are undamaged, and were made by this very program."""
    return hashlib.sha256(PROGRAM + body).hexdigest().encode()


def _program_digest() -> bytes:
    """Of the code and the tables that make a row. A version number would miss a change between releases."""
    scenarios = Path(__file__).parents[1]
    code = (path for name in ("designs", "files", "model") for path in (scenarios / name).rglob("*.py"))
    tables = (path for path in (FOLDER / "battletech").rglob("*") if path.is_file())
    digest = hashlib.sha256()
    for path in sorted([*code, *tables]):
        digest.update(path.read_bytes())
    return digest.digest()


PROGRAM = _program_digest()  # at once, since an upgrade may change the files under a program that is running
