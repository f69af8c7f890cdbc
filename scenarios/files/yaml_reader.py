"""Reads YAML with every scalar as text, so that a bare 0304 is not octal and No is not false."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from ..model.errors import ScenarioError
from .text import excerpt, line_at
from .tree import MERGE, TOO_DEEP, LocatedDict, LocatedList, TreeBuilder, check_count, uncollected

MAX_ALIASED = 250_000  # values that aliases stand for, in all; long text counts as several

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_SPECIAL = _NULLS | {"<<"}
_STARTS = {yaml.MappingStartEvent: LocatedDict, yaml.SequenceStartEvent: LocatedList}
_ENDS = frozenset((yaml.MappingEndEvent, yaml.SequenceEndEvent))
_HARMLESS_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PLAIN = b"\t\n" + bytes(range(32, 127))
_BARE_COLOUR = re.compile(r"(?i)^[ -]*colou?r *: +(#[0-9a-f]{6})\b")
# The parser counts a scalar's anchor, tag and `|` as part of it, and comments may follow each.
_PREAMBLE = re.compile(r"\s*(?:[&!]\S*\s*)*(?P<block>[|>])?")

# What is wrong, by part of the parser's complaint. For the first few, the place to look is where the value began.
_UNFINISHED = {
    "expected ':'": "a key should be followed by a colon and a space, as in '0304: light woods'",
    "expected ',' or ']'": "a list that starts with [ should have commas between items and end with ]",
    "expected ',' or '}'": "a mapping that starts with { should have commas between items and end with }",
    "end of stream": "a quotation mark is never closed; add the second one",
}
_SYNTAX = _UNFINISHED | {
    "mapping values are not allowed": "a colon is out of place; check the indentation and the colon of the line above, "
    "and put text that holds a colon in quotes",
    "escape": "a backslash between double quotes starts an escape; double it, or use single quotes",
    "expected key": "this does not line up with the keys above it, or follows a closing quote; "
    "indent the keys of a mapping alike, and quote text as a whole",
    "expected '-'": "this does not line up with the list above it; start each item with '- '",
    "sequence entries are not allowed": "a list's first '- ' should start a line of its own",
    "nesting depth": TOO_DEEP,
    "cannot start any token": "text that starts with @, ` or % should be in quotes",
}


class Comment(NamedTuple):
    line: int
    column: int
    text: str
    is_alone: bool  # on a line of its own
    before_blank: bool


def parse_yaml(text: str) -> object:
    return YamlReader(text).parse()


class YamlReader:
    """Builds from the parser's events, since its own composer recurses and counts no aliases."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tree = TreeBuilder()
        self.anchors: dict[str, tuple[object, int]] = {}  # each with its value and that value's weight
        self.aliased = 0
        self.characters = 0
        self.hashed: list[Any] = []  # the events of the scalars that hold a #

    @uncollected()
    def parse(self) -> object:
        text = self.text
        check_count(text.count("["))  # quicker than reading as far as the limit
        # The search alone would take half a second over a large picture.
        suspects = text.encode(errors="replace").translate(None, _PLAIN).decode()
        if control := _CONTROL.search(suspects) and _CONTROL.search(text):
            message = f"there is a control character (U+{ord(control[0]):04X}) on this line; delete it"
            raise ScenarioError(message, line=line_at(text, control.start()))
        try:
            documents = self._build()
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(error, text) from None
        filled = [number for number, data in enumerate(documents) if data is not None]
        if len(filled) > 1:
            message = "a second document starts here; keep one scenario in a file"
            raise ScenarioError(message, line=documents.lines[filled[1]])
        return documents[filled[0]] if filled else None

    @cached_property
    def lines(self) -> list[str]:
        """As the parser counts them."""
        return self.text.splitlines()

    def comments(self) -> list[Comment]:
        """After `parse`. The parser skips comments, so a comment is any # that is not in one of the scalars."""
        if "#" not in self.text:
            return []
        lines, bare = self.lines, list(self.lines)
        for event in self.hashed:
            _blot(bare, event.start_mark, event.end_mark)
        comments = []
        for number, line in enumerate(bare, 1):
            if "#" in line:
                column = line.index("#")
                is_alone = not line[:column].strip(" \t-")
                before_blank = is_alone and number < len(lines) and not lines[number].strip()
                comments.append(Comment(number, column, line[column:].rstrip(), is_alone, before_blank))
        return comments

    @property
    def weight(self) -> int:
        """How much the file has held so far, with its aliases written out."""
        return self.tree.count + self.aliased + self.characters // 64

    def _build(self) -> LocatedList:
        opened: list[tuple[str | None, int, bool]] = []
        tree, parser = self.tree, _PARSER(self.text)
        scalar, add = yaml.ScalarEvent, tree.add
        events: Iterator[Any] = iter(parser.get_event, None)
        for event in events:
            kind = type(event)
            if kind is scalar and not (
                event.tag or event.anchor or (value := event.value) in _SPECIAL or "#" in value
            ):
                self.characters += len(value)  # nearly every event takes this short way
                add(value, event.start_mark.line + 1)
            elif kind in _ENDS:
                anchor, before, in_brackets = opened.pop()
                value = tree.close()
                if in_brackets:
                    value.closing_line = event.start_mark.line + 1
                if anchor:
                    self.anchors[anchor] = value, self.weight - before
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor, event.start_mark.line + 1)
            elif kind is scalar or kind in _STARTS:
                line = event.start_mark.line + 1
                if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
                    message = "a scenario has no use for YAML tags; put text that starts with ! in quotes"
                    raise ScenarioError(message, line=line)
                if kind is scalar:
                    add(self._special(event, line), line)
                else:
                    opened.append((event.anchor, self.weight if event.anchor else 0, event.flow_style))
                    # An anchor or a tag may stand on the line before.
                    mark = event.end_mark if event.anchor or event.tag else event.start_mark
                    tree.open(_STARTS[kind](mark.column), line)
        return tree.documents

    def _special(self, event: yaml.ScalarEvent, line: int) -> object:
        value = event.value
        self.characters += len(value)
        if "#" in value:
            self.hashed.append(event)
        if value in _NULLS and event.implicit[0] and not self.tree.wants_key:
            value = None if value else self._bare_colour(line)
        if event.anchor:
            self.anchors[event.anchor] = value, 1 + len(event.value) // 64
        return MERGE if value == "<<" and self.tree.wants_key else value

    def _bare_colour(self, line: int) -> str | None:
        """To YAML `colour: #2478c8` is a key and a comment, which nobody who types it means."""
        match = _BARE_COLOUR.match(self.lines[line - 1]) if line <= len(self.lines) else None
        if match is None:
            return None
        # The colour is no comment, but any words after it are.
        rest = match.string[match.end() :].strip()
        comment = f"# {rest}" if rest and not rest.startswith("#") else rest
        self.lines[line - 1] = f"{match[0].replace('#', ' ')} {comment}"
        return match[1]

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            message = f"no '&{anchor}' is complete before this alias; put text that starts with * in quotes"
            raise ScenarioError(message, line=line)
        value, weight = self.anchors[anchor]
        self.aliased += weight
        if self.aliased > MAX_ALIASED:
            message = f"the aliases repeat too much; the limit is {MAX_ALIASED:,} values"
            raise ScenarioError(message, line=line)
        self.tree.add(value, line)


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> ScenarioError:
    problem, lines = error.problem or "", text.rstrip("\n").split("\n")
    general = f"this is not valid YAML ({problem}); check the indentation, brackets and quotes"
    message = next((advice for part, advice in _SYNTAX.items() if part in problem), general)

    def index(mark: yaml.Mark | None) -> int:
        return min(mark.line, len(lines) - 1) if mark else 0

    found = index(error.problem_mark)
    if re.match(r"[ -]*\t", lines[found]):
        return ScenarioError("this line is indented with a tab; YAML takes only spaces", line=found + 1)
    blamed = index(error.context_mark) if message in _UNFINISHED.values() else found
    for near in (blamed, max(blamed - 1, 0)):
        if re.search(r"^[ -]*\xa0|:\xa0", lines[near][:1000]):
            message = "this line has a no-break space, as pasted text often does; type an ordinary one"
            return ScenarioError(message, line=near + 1)
    return ScenarioError(f"in {excerpt(lines[blamed])}, {message}", line=blamed + 1)


def _blot(lines: list[str], first: yaml.Mark, last: yaml.Mark) -> None:
    """Overwrites a scalar's text."""
    has_begun = False
    for number, line in enumerate(lines[first.line : last.line + 1], first.line):
        start = first.column if number == first.line else 0
        end = last.column if number == last.line else len(line)
        if not has_begun and (preamble := _PREAMBLE.match(line, start)):
            start = preamble.end()
            has_begun = bool(preamble["block"]) or line[start : start + 1] not in ("", "#")
            if preamble["block"] or not has_begun:
                continue
        lines[number] = line[:start] + line[start:end].replace("#", "x") + line[end:]
