"""Writes MegaMek's `.board`, and says what it cannot hold."""

import re
from collections.abc import Iterator

from .....geometry.hex.lattice import Hex
from ....files.text import excerpt
from ..map import BoardNote, HexMap
from ..terrain import Feature, Terrain
from .syntax import COMMENT_MARKS, board_label, quoted, read_item, write_item


def write_board(hexmap: HexMap) -> str:
    return "\r\n".join(_lines(hexmap)) + "\r\n"  # as MegaMek ends its lines


def _lines(hexmap: HexMap) -> Iterator[str]:
    board, (width, height) = hexmap.board, hexmap.size
    if header := _header(board.header):
        yield from (*header, "")
    yield f"size {width} {height}"
    if not hexmap.roads_join_pavement:
        yield "option exit_roads_to_pavement false"
    # Tags must come before the hexes, where MegaMek's board chooser stops looking.
    yield from (f"tag {quoted(tag)}" for tag in board.tags)
    yield from (f"background {quoted(picture)}" for picture in board.backgrounds)
    yield from (f"description {quoted(text)}" for text in board.descriptions)
    yield from (f"note {note.label} {quoted(note.text)}" for note in board.notes if _has_label(note))
    written = [_terrain(terrain) for terrain in hexmap.palette]
    for y, row in enumerate(hexmap.grid.T.tolist()):
        yield from (f"hex {board_label(Hex(x, y))} {written[entry]}" for x, entry in enumerate(row))
    yield "end"


def _header(text: str) -> list[str]:
    """Every line is made a comment, or it would be taken for a statement."""
    lines = re.split(r"\r\n?|\n", text.replace("\0", "").strip("\r\n")) if text.strip() else []
    return [
        line if line.lstrip(" \t").startswith(COMMENT_MARKS) else line.strip() and f"# {line}"
        for line in lines
    ]


def _terrain(terrain: Terrain) -> str:
    items = ";".join(write_item(feature) for feature in terrain.features if _fits(feature))
    return f"{terrain.level} {quoted(items)} {quoted(terrain.theme)}"


def _fits(feature: Feature) -> bool:
    return ";" not in feature.name and read_item(write_item(feature)) == feature


def _has_label(note: BoardNote) -> bool:
    return re.fullmatch(r"[+-]?[0-9]{1,10}(\.[0-9]*)?", note.label) is not None


def unfit_text(hexmap: HexMap) -> Iterator[str]:
    board, terrains = hexmap.board, hexmap.census()
    for name in sorted({f.name for terrain in terrains for f in terrain.features if not _fits(f)}):
        yield f"a board cannot spell the terrain {excerpt(name)}, so it leaves it out"
    for note in board.notes:
        if not _has_label(note):
            yield f"a board needs a number for a label, so it leaves out the note at {excerpt(note.label)}"
    if "\n".join(_header(board.header)) != board.header:
        yield "the header is rewritten as comment lines, each starting with #"
    for text in (*board.tags, *sorted({terrain.theme for terrain in terrains})):
        if quoted(text) != f'"{text}"':
            yield f"{excerpt(text)} is written with escapes, which MegaMek reads but spoils when it saves"
