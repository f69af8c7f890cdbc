"""Text, however an editor saved it."""

import codecs
import re

from ..model.errors import ScenarioError

MAX_LINES = 2_000_000
MAX_TEXT = 50_000  # characters of one value, other than prose or a picture

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BEYOND_ASCII = re.compile(rb"[\x80-\xff][^\r\n]*")  # to the end of its line
_NOT_TEXT = "this is not a text file, or it is damaged; it should be plain text in UTF-8"


def decode(data: bytes) -> str:
    """Every line of the result ends in a line feed alone."""
    # Tidied as bytes, since one emoji makes every copy of the text four times as large.
    data = _narrowed(data).removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")  # DOS ends a file with Ctrl-Z
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data.count(b"\n") > MAX_LINES:
        raise ScenarioError(f"the file is too long; the limit is {MAX_LINES:,} lines")
    text = _characters(data).lstrip("\ufeff")
    if "\0" in text:
        raise ScenarioError(_NOT_TEXT)
    if not text or text.isspace():
        raise ScenarioError("the file is empty")
    if text.startswith("```"):
        raise ScenarioError("the text was copied with its code fence; delete the lines of ```", line=1)
    return text


def check_bytes(size: int, megabytes: int, what: str) -> None:
    """For the kinds of file that have a lower limit than the rest."""
    if size > megabytes << 20:
        raise ScenarioError(f"the file is too large to be {what}; the limit is {megabytes} MB")


def _narrowed(data: bytes) -> bytes:
    """UTF-16 and UTF-32 become UTF-8."""
    encoding = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    # Without a mark, UTF-16 shows in the zero that goes with each ASCII character.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if encoding is None and max(even, odd) > len(data[:400]) // 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        return data.decode(encoding).encode() if encoding else data
    except UnicodeDecodeError:
        raise ScenarioError(_NOT_TEXT) from None


def _characters(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, because a file that two programs have edited may hold both encodings.
        return _BEYOND_ASCII.sub(_as_utf8, data).decode()


def _as_utf8(run: re.Match[bytes]) -> bytes:
    try:
        return run[0].decode().encode()
    except UnicodeDecodeError:
        return run[0].decode("cp1252", errors="replace").encode()


def encode(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        near = text[max(0, error.start - 20) : error.start].rpartition("\n")[2]
        raise ScenarioError(f"the text after '{near}' holds half of a character; type it again") from None


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def excerpt(text: str) -> str:
    """Part of a file, short and harmless enough to quote in a message."""
    start = text.lstrip()[:1000].rstrip()
    shown = "".join(char if char.isprintable() else " " for char in start[:60])
    return f"'{shown}...'" if len(start) > 60 else f"'{shown}'"
