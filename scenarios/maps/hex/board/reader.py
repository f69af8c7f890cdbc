"""Reads MegaMek's `.board`. Whatever can be understood is opened, with warnings for what is odd."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from .....geometry.hex.lattice import Hex
from ....files.reading import NoticeLog
from ....files.text import MAX_TEXT, excerpt
from ....files.tree import MAX_ENTRIES, MAX_HEXES, uncollected
from ....model.errors import Notice, ScenarioError, about
from ..map import BoardInfo, BoardNote, HexMap, check_size
from ..terrain import CLEAR, MAX_LEVEL, Feature, Terrain
from ..terrain_words import KNOWN_NAMES
from .faults import board_faults
from .syntax import COMMENT_MARKS, Comment, Quoted, board_label, read_item, tokens

# Nearly every line is like this, and needs no tokens.
_USUAL_HEX = re.compile(r'hex ([0-9]{1,6}) (-?[0-9]+) "([^"\\]*)" "([^"\\]*)" *')
_NUMBER = re.compile(r"([+-]?[0-9]{1,10})(?:\.[0-9]*)?")
_SIZE = re.compile(r"(-?[0-9]{1,10})[ xX,]+(-?[0-9]{1,10})")
_KEYWORDS = ("size", "option", "hex", "note", "end", "tag", "description", "background")

Oddity = tuple[str, str]  # a message and its kind


class _HexLine(NamedTuple):
    line: int
    label: int | None
    terrain: Terrain


@uncollected()
def read_board(text: str) -> tuple[HexMap, list[Notice]]:
    reader = _Reader()
    reader.read(text.split("\n"))
    return reader.hexmap(), reader.log.notices()


class _Reader:
    def __init__(self) -> None:
        self.log = NoticeLog()
        self.line = 0
        self.ended = False
        self.header = ""
        self.size: tuple[int, int] | None = None
        self.roads_join_pavement = True
        self.hexes: list[_HexLine] = []
        self.notes: list[BoardNote] = []
        self.texts: dict[str, list[str]] = {"tag": [], "description": [], "background": []}
        self.terrains: dict[tuple[str, str, str], tuple[Terrain, list[Oddity]]] = {}

    def warn(self, message: str, kind: str | None = None) -> None:
        self.log.add(message, self.line, kind)

    def read(self, lines: list[str]) -> None:
        start = next((i for i, text in enumerate(lines) if not _says_nothing(text)), len(lines))
        self.header = "\n".join(text.strip() and text for text in lines[:start]).strip("\n")
        others = 0
        for self.line, text in enumerate(lines[start:], start + 1):
            if len(text) > MAX_TEXT:
                message = f"the line is too long; the limit is {MAX_TEXT:,} characters"
                raise ScenarioError(message, line=self.line)
            if self.ended and text.strip():
                self.warn("what follows 'end' is left out; move 'end' to the last line to keep it")
                break
            if usual := _USUAL_HEX.fullmatch(text):
                self._add_hex(int(usual[1]), usual[2], usual[3], usual[4])
            elif text:
                hexes = len(self.hexes)
                self._statement(text)
                others += len(self.hexes) == hexes and not text.isspace()
                if others > MAX_ENTRIES:
                    message = f"too many lines are not hexes; the limit is {MAX_ENTRIES:,}"
                    raise ScenarioError(message, line=self.line)

    def _statement(self, text: str) -> None:
        words = list(islice(tokens(text), 100))
        if words and isinstance(words[-1], Comment):
            words.pop()
            self.warn("this comment is left out; only those at the top of the file are kept")
        if not words:
            return
        keywords = ["" if isinstance(word, Quoted) else word.lower() for word in words]
        # MegaMek finds a hex behind stray words too, and missing one would shift all the rest.
        if keywords[0] not in _KEYWORDS and "hex" in keywords[:-1]:
            first = keywords.index("hex")
            if _whole(words[first + 1]) is not None:
                self.warn("the text before 'hex' is left out")
                words, keywords = words[first:], keywords[first:]
        self.ended = keywords[0] == "end"
        match keywords[0], words[1:]:
            case "hex", parts:
                self._hex(parts)
            case "size", parts if size := _SIZE.fullmatch(" ".join(parts)):
                self._size(int(size[1]), int(size[2]))
            case "option", [name, value] if name.lower() == "exit_roads_to_pavement":
                if value.lower() not in ("true", "false"):
                    self.warn(f"{excerpt(value)} counts as true; write true or false", "option")
                self.roads_join_pavement = value.lower() != "false"
            case "note", [label, *parts] if parts and _whole(label) is not None:
                self.notes.append(BoardNote(label=str(label), text=" ".join(parts)))
            case keyword, parts if keyword in self.texts and parts:
                self.texts[keyword].append(" ".join(parts))
            case keyword, parts if keyword != "end" or parts:
                self.warn(f"{excerpt(text)} is not understood, and is left out", "stray")

    def _size(self, width: int, height: int) -> None:
        if width == height == 0:  # what MegaMek saves for a board that it failed to load
            return
        if self.size is not None:
            self.warn("the size is given again; the first one holds")
            return
        if self.hexes:
            self.warn("the size comes after hexes; MegaMek needs it first, where saving puts it")
        with about(line=self.line):
            check_size(width, height)
        self.size = width, height

    def _hex(self, words: list[str]) -> None:
        label, level, items, theme = [*map(str, words), "", "", "", ""][:4]
        if words and isinstance(words[0], Quoted) and _whole(label) is None and level.isupper():
            raise ScenarioError(
                "this board is in the format of 2002, which names a picture for each hex and which MegaMek "
                'no longer reads; a hex should look like: hex 0101 0 "woods:1" ""',
                line=self.line,
            )
        if len(words) > 4:
            self.warn("what follows the theme is left out; a hex has a label, a level, terrain and a theme")
        self._add_hex(_whole(label), level or "0", items, theme)

    def _add_hex(self, label: int | None, level: str, items: str, theme: str) -> None:
        if len(self.hexes) == MAX_HEXES:
            raise ScenarioError(f"the board has too many hexes; the limit is {MAX_HEXES:,}", line=self.line)
        key = level, items, theme
        if key not in self.terrains:
            oddities: list[Oddity] = []
            features = tuple(_features(items, oddities))
            self.terrains[key] = Terrain(_level(level, oddities), features, theme), oddities
        terrain, oddities = self.terrains[key]
        for oddity in oddities:
            self.warn(*oddity)
        self.hexes.append(_HexLine(self.line, label, terrain))

    def hexmap(self) -> HexMap:
        width, height = self.size or self._size_from_labels()
        count, hexes = width * height, self.hexes
        if len(hexes) != count:
            fate = "the rest are clear" if len(hexes) < count else "those from here on are left out"
            line = hexes[min(count, len(hexes) - 1)].line if hexes else None
            message = f"{width} x {height} makes {count:,} hexes, but there are {len(hexes):,}"
            self.log.add(f"{message}; {fate}", line)
        hexes = hexes[:count]
        for found, label in _mislabelled(hexes, width):
            self.log.add(f"by its order this is hex {label}, whatever its label says", found.line, "label")
        terrains = [found.terrain for found in hexes] + [CLEAR] * (count - len(hexes))
        hexmap = HexMap.from_rows(width, height, terrains)
        for at, fault in board_faults(hexmap):
            line = hexes[at.y * width + at.x].line
            self.log.add(f"MegaMek would reject hex {hexmap.label(at)}: {fault}", line, fault)
        board = BoardInfo(
            header=self.header,
            tags=tuple(self.texts["tag"]),
            descriptions=tuple(self.texts["description"]),
            notes=tuple(self.notes),
            backgrounds=tuple(self.texts["background"]),
        )
        return replace(hexmap, roads_join_pavement=self.roads_join_pavement, board=board)

    def _size_from_labels(self) -> tuple[int, int]:
        """Only where the labels run without a fault through whole rows."""
        hexes = self.hexes
        self.line = hexes[0].line if hexes else 1
        width = next((i for i, found in enumerate(hexes) if found.label == 102), len(hexes))
        if not width or len(hexes) % width or any(_mislabelled(hexes, width)):
            message = "the board has no size; it should start with its columns and rows, as in 'size 16 17'"
            raise ScenarioError(message, line=self.line)
        height = len(hexes) // width
        with about(line=self.line):
            check_size(width, height)
        self.warn(f"the board has no size; its labels make it {width} x {height}")
        return width, height


def _says_nothing(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith(COMMENT_MARKS)


def _whole(word: str) -> int | None:
    match = _NUMBER.fullmatch(word)
    return int(match[1]) if match else None


def _mislabelled(hexes: list[_HexLine], width: int) -> Iterator[tuple[_HexLine, str]]:
    """Each hex whose label is not that of its place in the order, with the right label."""
    for i, found in enumerate(hexes):
        label = board_label(Hex(i % width, i // width))
        if found.label != int(label):
            yield found, label


def _level(word: str, oddities: list[Oddity]) -> int:
    level = max(-MAX_LEVEL, min(MAX_LEVEL, _whole(word) or 0))
    if not (_NUMBER.fullmatch(word) and float(word) == level):
        message = f"level {excerpt(word)} is read as {level}; use a whole number, -{MAX_LEVEL} to {MAX_LEVEL}"
        oddities.append((message, "level"))
    return level


def _features(items: str, oddities: list[Oddity]) -> Iterator[Feature]:
    names = set()
    for item in filter(str.strip, items.split(";")):
        feature = read_item(item)
        if feature is None:
            # The name and level may be sound, or there may be only a name.
            feature = read_item(":".join([*item.split(":"), "1"][:2]))
            fate = f"is read as {excerpt(f'{feature.name}:{feature.level}')}" if feature else "is left out"
            oddities.append((f"{excerpt(item)} {fate}; write name:level or name:level:exits", "item"))
            if feature is None:
                continue
        name = feature.name
        if name not in KNOWN_NAMES:
            message = f"unknown terrain {excerpt(name)} is kept, but has no effect"
            oddities.append((message, f"unknown {name}"))
        elif (typed := item.partition(":")[0].strip()) != name:
            message = f"{excerpt(typed)} is read as '{name}', the only spelling MegaMek knows"
            oddities.append((message, "case"))
        if name in names:
            oddities.append((f"{excerpt(name)} is given twice in a hex; the last one holds", "repeat"))
        names.add(name)
        yield feature
