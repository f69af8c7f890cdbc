"""Warnings about what is valid as typed, but is probably not what was meant."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from ..files.reading import NoticeLog
from ..files.text import excerpt, line_at
from ..files.tree import Located, LocatedDict, line_of, typed_key
from ..files.yaml_reader import Comment
from ..maps.table.bases import OnBases
from ..maps.table.scenario import TableScenario
from ..model.comments import name_of, part_of
from ..model.errors import Notice, ScenarioError
from ..model.lengths import names_unit, split_lengths
from ..model.scenario import AnyScenario
from ..model.value import normalise

# Which is a sound place and angle for a base, though not the one that was meant.
_DECIMAL_COMMA = re.compile(r"\[ *(?:\d+,\d+, +[\d.]+|[\d.]+, +\d+,\d+) *\]")
# As in #2 and #B, which is not how a comment starts.
_NUMBER_SIGN = re.compile(r"#(?:\d|(?![AI] \w|I')[A-Z]\d*\b)")
_CUT_TEXT = re.compile(rf"[^\"'#]*\w +({_NUMBER_SIGN.pattern}\w*)")
_PROSE_KEY = re.compile(r"(?i)[ -]*(briefing|game[ _-]master|description) *:\s*")

# In inches. Past these, a bare figure is more likely in another unit.
_NARROWEST_TABLE, _LONGEST_TABLE, _WIDEST_BASE, _LONGEST_HULL = 9, 400, 15, 40


def decimal_commas(scenario: AnyScenario, text: str) -> Iterator[Notice]:
    if isinstance(scenario, TableScenario):
        for found in _DECIMAL_COMMA.finditer(text):
            if "#" not in text[text.rfind("\n", 0, found.start()) + 1 : found.start()]:
                advice = "between [ ], write a decimal with a point"
                message = f"{excerpt(found[0])} is read as three numbers; {advice}"
                yield Notice(message, line=line_at(text, found.start()))
                return


def cut_texts(
    scenario: AnyScenario, data: LocatedDict, found: Sequence[Comment], lines: Sequence[str]
) -> list[Notice]:
    """Where a # that belongs to a name or a briefing has started a comment."""
    log = NoticeLog()
    signs = [comment for comment in found if not comment.is_alone and _NUMBER_SIGN.match(comment.text)]
    texts = sorted(_free_texts(scenario, data), key=itemgetter(0)) if signs else []
    for comment in signs:
        number = bisect_right(texts, comment.line, key=itemgetter(0)) - 1
        if number >= 0 and _follows(comment, lines, *texts[number]):
            message = f"{excerpt(comment.text)} is read as a comment, and not as part of the text"
            log.add(f"{message}; put the whole text in quotes, or a space after the #", comment.line)
    for comment in found:
        if comment.is_alone and _opens_prose(comment, lines):
            message = f"{excerpt(comment.text)} is read as a comment; to make it a heading, end the line above with |"
            log.add(message, comment.line)
    return log.notices()


def _free_texts(value: object, data: object) -> Iterator[tuple[int, str]]:
    """Each name, briefing and the like as it was typed, with the line of its key."""
    if not isinstance(data, Located):
        return
    for key, typed in data.items() if isinstance(data, LocatedDict) else enumerate(data):
        part = part_of(value, key if isinstance(key, int) else normalise(key))
        if type(part) is str or (isinstance(typed, str) and (name_of(part) or part == (typed,))):
            yield data.lines[key], typed or ""
        elif part is not None:
            yield from _free_texts(part, typed)


def _follows(comment: Comment, lines: Sequence[str], line: int, text: str) -> bool:
    """Whether a comment comes straight after some text that has no quotes."""
    before = lines[comment.line - 1][: comment.column].strip()
    if line == comment.line:
        return before.endswith(text or ":")
    return text.endswith(before)


def _opens_prose(comment: Comment, lines: Sequence[str]) -> bool:
    """Whether it is indented under a briefing's key, as a Markdown heading would be."""
    key = _PROSE_KEY.fullmatch(lines[comment.line - 2]) if comment.line > 1 else None
    return key is not None and comment.column > key.start(1)


def with_cut_text(error: ScenarioError, text: str) -> ScenarioError:
    """Names a # as the likely cause of an error on its line."""
    lines = text.splitlines()
    if error.line and error.line <= len(lines) and (cut := _CUT_TEXT.match(lines[error.line - 1][:1000])):
        cause = f"{excerpt(cut[1])} starts a comment here, so put text that holds it in quotes"
        return ScenarioError(f"{error.message}; {cause}", error.file, error.line)
    return error


def unlikely_lengths(scenario: AnyScenario, data: LocatedDict) -> list[Notice]:
    """Bare figures are inches, but tables are often given in feet, and bases in millimetres."""
    if not isinstance(scenario, TableScenario):
        return []
    log = NoticeLog()

    def check(path: tuple[str | int, ...], what: str, inches: Sequence[float], unit: str, meant: str) -> None:
        if _is_bare(data, path):
            size = " x ".join(f"{length:g}" for length in inches)
            message = f"{what} is {size} inches; if you mean {meant}, write {unit} after each figure"
            log.add(message, line_of(data, path), kind=str(path[-1]))

    size = scenario.map.size
    if min(size) < _NARROWEST_TABLE:
        check(("table", "size"), "the table", size, "ft", "feet")
    elif min(size) > _LONGEST_TABLE:
        check(("table", "size"), "the table", size, "mm", "millimetres")
    for i, side in enumerate(scenario.sides):
        for j, unit in enumerate(side.units):
            path = "sides", i, "units", j
            sides = unit.base if isinstance(unit.base, tuple) else [unit.base or 0]
            if max(sides) >= _WIDEST_BASE:
                check((*path, "base"), f"the base of {excerpt(unit.name)}", sides, "mm", "millimetres")
            if isinstance(unit, OnBases) and unit.hull and max(unit.hull) >= _LONGEST_HULL:
                check((*path, "hull"), f"the hull of {excerpt(unit.name)}", unit.hull, "mm", "millimetres")
    return log.notices()


def _is_bare(data: Any, path: Sequence[str | int]) -> bool:
    """Whether any of the lengths at a path was typed without a unit."""
    for step in path:
        data = data[step if isinstance(step, int) else typed_key(data, step)]
    return not all(map(names_unit, split_lengths(data) if isinstance(data, str) else data))
