"""The file that holds the user's own pieces."""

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
from ....scenarios.registry import scenario_on

_WIDTH, _GAP = 72, 1  # inches


def library_path() -> Path:
    """The user's own pieces are kept as an ordinary table scenario, which a club can open and share."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return Path(folder, "my-pieces.yaml")


def library_pieces() -> list[Piece]:
    return pieces_in(library_path()) if library_path().exists() else []


def store(pieces: Sequence[Piece], path: Path | None = None) -> None:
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
    table = validate(Table, {"size": [round(widest), round(floor) + _GAP], "pieces": laid})
    path = path or library_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ScenarioError(f"its folder cannot be made: {error.strerror}", path) from None
    save(scenario_on(table, "My pieces"), path)
