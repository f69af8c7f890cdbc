"""The files that hold the user's own pieces."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from ....scenarios.formats import save
from ....scenarios.formats.pieces import pieces_in
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.pieces import carried
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.value import validate
from ....scenarios.registry import rule_sets_on, scenario_on

_WIDTH, _LEAST_DEPTH, _GAP = 72, 48, 1  # inches


def library_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _library_paths() -> dict[str, Path]:
    """Ordinary table scenarios, by game, since only its own game's rules can hold all that a house kind is.

    The first also holds the pieces of built-in kinds.
    """
    folder = library_folder()
    first, *others = dict.fromkeys(each.RULES.BUILT_IN[0] for each in rule_sets_on(Table).values())
    return {first: folder / "my-pieces.yaml"} | {game: folder / f"my-pieces-{game}.yaml" for game in others}


def library_pieces() -> list[Piece]:
    return [piece for path in _library_paths().values() if path.exists() for piece in pieces_in(path)]


def store(pieces: Sequence[Piece]) -> None:
    paths = _library_paths()
    first = next(iter(paths))
    for game, path in paths.items():
        held = [piece for piece in pieces if (piece.house_kind.game if piece.house_kind else first) == game]
        if held or path.exists():
            save_pieces(held, path, game)


def save_pieces(pieces: Sequence[Piece], path: Path, rules: str) -> None:
    """Laid out in rows, so that each can be seen."""
    laid, corner, floor, widest = [], complex(_GAP, _GAP), _GAP, _WIDTH
    for piece in pieces:
        left, top, right, bottom = piece.area.bounds
        if corner.real + right - left > _WIDTH:
            corner = complex(_GAP, floor + _GAP)
        shift = complex(round(corner.real - left), round(corner.imag - top))
        laid.append(carried(piece, lambda point, shift=shift: point + shift).replace(locked=False))
        corner += right - left + 2 * _GAP
        floor, widest = max(floor, corner.imag + bottom - top + _GAP), max(widest, corner.real)
    table = validate(Table, {"size": [round(widest), max(_LEAST_DEPTH, round(floor) + _GAP)], "pieces": laid})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ScenarioError(f"its folder cannot be made: {error.strerror}", path) from None
    save(scenario_on(table, "My pieces", rules), path)
