"""Text, however an editor saved it."""

from contextlib import suppress

from ..model.errors import ScenarioError

MAX_LINES = 2_000_000
MAX_TEXT = 50_000  # characters of one value, other than prose or a picture


def decode(data: bytes) -> str:
    """Every line of the result ends in a line feed alone."""
    # Line endings are changed in bytes, since one emoji makes each copy of a text four times as large.
    data = _in_utf8(data)
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text = data.decode().lstrip("\ufeff").rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    if text.count("\n") > MAX_LINES:
        raise ScenarioError(f"the file is too long; the limit is {MAX_LINES:,} lines")
    if "\0" in text:
        raise ScenarioError("this is not a text file, or it is damaged; it should be plain text in UTF-8")
    if not text or text.isspace():
        raise ScenarioError("the file is empty")
    if text.startswith("```"):
        raise ScenarioError("the text was copied with its code fence; delete the lines of ```", line=1)
    return text


def _in_utf8(data: bytes) -> bytes:
    with suppress(UnicodeDecodeError):
        data.decode()
        return data
    from bs4 import UnicodeDammit  # slow to import, and few files need it

    return (UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or "").encode()


def check_bytes(size: int, megabytes: int, what: str) -> None:
    """For the kinds of file that have a lower limit than the rest."""
    if size > megabytes << 20:
        raise ScenarioError(f"the file is too large to be {what}; the limit is {megabytes} MB")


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
