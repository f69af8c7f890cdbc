"""Alpha Strike cards from other tools: MekBay's CSV, and the JSON of Jeff's BattleTech Tools."""

from dataclasses import replace
from pathlib import Path

from ..files.disk import read_bytes
from ..model.errors import Notice, ScenarioError
from .card_sources.entry import CardEntry
from .card_sources.jeffs_tools import cards_in_json
from .card_sources.mekbay import cards_in_csv
from .files import parse_file

CARDS_MB = 16
_READERS = {".csv": cards_in_csv, ".tsv": cards_in_csv, ".json": cards_in_json}


def is_card_file(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def read_cards(path: Path | str) -> tuple[list[CardEntry], list[Notice]]:
    """A notice names each unit that is left out. A file that holds no list of cards is a `ScenarioError`."""
    path = Path(path)
    if not is_card_file(path):
        raise ScenarioError("a list of cards is a .csv or .json file; save a spreadsheet as CSV", path)
    read = _READERS[path.suffix.lower()]
    found = parse_file(read, read_bytes(path), path, CARDS_MB, "a list of cards")
    if not found:
        raise ScenarioError("the file lists no units", path)
    entries = [each for each in found if isinstance(each, CardEntry)]
    return entries, [replace(each, file=path) for each in found if isinstance(each, Notice)]
