"""The `map` of a scenario: boards that are chosen, turned, joined and changed."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ....geometry.hex.transforms import turning
from ...files.reading import BoardNotFound
from ...maps.hex.editing.exits import turned
from ...maps.hex.editing.mapsheets import Layout, Sheet
from ...maps.hex.map import HexMap, check_size
from ...maps.hex.places import MAX_SIDE
from ...maps.hex.sheet import MAX_SHEETS, USUAL_SIZE
from ...maps.hex.terrain import MAX_LEVEL, Feature, Terrain
from ...maps.hex.terrain_words import KNOWN_NAMES, with_usual_figures
from ...model.errors import about
from .areas import read_area
from .finder import Finder
from .nodes import Node

_ALOFT = ("sky", "lowaltitude", "atmospheric", "space", "highaltitude")
_CHANGES = ("settheme", "removeterrain", "convertterrain", "addterrain", "hexlevel")
_ODD = "a board of odd width is {} cell by cell, as in MegaMek, so some of its hexes get other neighbours"


def read_map(node: Node, finder: Finder) -> tuple[HexMap, int]:
    """The first map on the ground, and the number by which units know it."""
    if not (maps := node.items()):
        raise node.error("the scenario has no 'map'; name a board, as in 'map: ford.board'")
    ground = [each for each in maps if "type" not in each.as_a_whole]
    chosen = (ground or maps)[0]
    for each in maps:
        if each is not chosen:
            each.warn("a scenario has one map here, so this one is left out")
    number = next(number for number, each in enumerate(maps) if each is chosen)
    hexmap = _read(chosen, finder)
    if len(hexmap.sheets) > MAX_SHEETS or (finder.has_only_own_boards and not hexmap.has_other_numbers):
        hexmap = hexmap.on_sheets(())
    return hexmap, chosen["id"].whole(default=number) if chosen.is_mapping else number


def _read(node: Node, finder: Finder) -> HexMap:
    if not node.is_mapping:
        return finder.board(node)
    hexmap = _unchanged(node, finder)
    modify = node["modify"]
    for word in modify.words():
        if "boards" in node:
            modify.warn("MegaMek ignores 'modify' on joined boards, and so do we; put it on each board")
        elif word == "rotate":
            hexmap = _rotated(hexmap, modify)
        else:
            modify.warn("a board can only be rotated, not flipped or changed otherwise; it is left as it is")
    for change in node["postprocess"].items():
        hexmap = _changed(hexmap, change)
    return hexmap


def _unchanged(node: Node, finder: Finder) -> HexMap:
    if "file" in node:
        return finder.board(node["file"], _expected_size(node))
    if "boards" in node:
        return _joined(node, finder)
    if choices := node["surprise"].items():
        chosen = finder.random.choice(choices)
        surprise = f"one of {len(choices)} boards is to be a surprise"
        chosen.warn(f"{surprise}; this one was chosen, and always will be")
        return _read(chosen, finder)
    if "type" not in node and "randomdirs" not in node:
        raise node.error("a map needs a 'file', 'boards' to join, or a 'surprise' to choose from")
    width = node["width"].whole(1, MAX_SIDE, USUAL_SIZE[0])
    height = node["height"].whole(1, MAX_SIDE, USUAL_SIZE[1])
    if "randomdirs" in node:  # what a version 1 file's RANDOM becomes
        return finder.random_board(node, tuple(node["randomdirs"].words()), (width, height))
    node["type"].warn(f"there are no {node['type'].word(_ALOFT)} maps here, so clear ground stands in for it")
    with about(node.file, node.line):
        return HexMap.blank(width, height)


def _expected_size(node: Node) -> tuple[int, int] | None:
    """Only a version 1 file gives one with a board's name."""
    width, height = (node[key].whole(1, MAX_SIDE, None) for key in ("MapWidth", "MapHeight"))
    return (width, height) if width and height else None


def _rotated(hexmap: HexMap, node: Node) -> HexMap:
    node.spend(hexmap.grid.size + 100 * len(hexmap.palette))
    if hexmap.size[0] % 2 == 0:
        return Layout(1, 1, {(0, 0): Sheet("", hexmap, turned=True)}).map
    node.warn(_ODD.format("rotated"))
    palette = tuple(turned(terrain, turning(3)) for terrain in hexmap.palette)
    return replace(hexmap.on_sheets(()), palette=palette, grid=hexmap.grid[::-1, ::-1].copy())


def _sheets(parts: list[Node], finder: Finder) -> list[Sheet]:
    """It reads on past a missing board, since the others tell what size must stand in for it."""
    sheets: list[Sheet] = []
    missing: list[BoardNotFound] = []
    for number, part in enumerate(parts, 1):
        name = part["file"].text("") if part.is_mapping else part.text()
        try:
            sheets.append(Sheet(name or f"board {number}", hexmap := _read(part, finder)))
        except BoardNotFound as error:
            missing.append(error)
        else:
            part.spend(hexmap.grid.size + 100 * len(hexmap.palette))
        if missing and sheets:
            if not missing[0].must_fit:
                missing[0].size, missing[0].must_fit = sheets[0].map.size, True
            break
    if missing:
        raise missing[0]
    return sheets


def _joined(node: Node, finder: Finder) -> HexMap:
    parts, columns = node["boards"].items(), node["cols"].whole(1, MAX_SIDE, 1)
    if not parts or len(parts) % columns:
        raise node.error(f"{len(parts)} boards do not fill rows of {columns}; change 'cols' or 'boards'")
    sheets = _sheets(parts, finder)
    if len(sheets) == 1:
        return sheets[0].map
    # Sheets of odd width do not mesh side by side, so they are stacked and their cells dealt out.
    across = 1 if sheets[0].map.size[0] % 2 else columns
    slots = {(number % across, number // across): sheet for number, sheet in enumerate(sheets)}
    with about(node.file, node.line):
        hexmap = Layout(across, len(sheets) // across, slots).map
        if across == columns:
            return hexmap
        cells = np.hsplit(hexmap.grid, len(sheets))
        grid = np.block([cells[column::columns] for column in range(columns)])
        check_size(*grid.shape)
    node.warn(_ODD.format("joined"))
    return replace(hexmap.on_sheets(()), grid=grid)


def _changed(hexmap: HexMap, node: Node) -> HexMap:
    if (change := _change(node)) is None:
        return hexmap
    node.spend(hexmap.grid.size + 100 * len(hexmap.palette))
    inside = read_area(node["area"], hexmap) if node["area"] else True
    terrains = [*hexmap.palette, *map(change, hexmap.palette)]
    used, grid = np.unique(hexmap.grid + inside * len(hexmap.palette), return_inverse=True)
    return hexmap.with_terrains([terrains[entry] for entry in used], grid.reshape(hexmap.size))


def _change(node: Node) -> Callable[[Terrain], Terrain] | None:
    kind = node["type"].word(_CHANGES, "" if node["type"] else ...)
    if not kind:
        return None
    if kind == "settheme":
        theme = node["theme"].text("")
        return lambda terrain: replace(terrain, theme=theme)
    if kind == "hexlevel":
        ground = node["level"].whole(-MAX_LEVEL, MAX_LEVEL)
        return lambda terrain: terrain.at_level(ground)
    name = node["terrain"].word(KNOWN_NAMES)
    if kind == "addterrain":
        added = Feature(name, node["level"].whole())
        return lambda terrain: _with(terrain, added)
    level = node["level"].whole() if node["level"] else None
    new_name = node["newterrain"].word(KNOWN_NAMES) if node["newterrain"] else name
    new_level = node["newlevel"].whole() if node["newlevel"] else None

    def converted(terrain: Terrain) -> Terrain:
        old = terrain.get(name)
        if old is None or level not in (None, old.level):
            return terrain
        if kind == "removeterrain":
            return terrain.without(name)
        new = Feature(new_name, old.level if new_level is None else new_level, old.exits)
        return _with(terrain if new_name == name else terrain.without(name), new)

    return converted


def _with(terrain: Terrain, feature: Feature) -> Terrain:
    return terrain.plus(*(f for f in with_usual_figures(feature) if f.name not in terrain), feature)
