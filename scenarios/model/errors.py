"""What the product says about input that it cannot use, or can use only in part."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


def placed(message: str, file: Path | str | None, line: int | None) -> str:
    """A message in the form `file:line: message`, as far as the place is known."""
    place = ":".join(str(part) for part in (file, line) if part is not None)
    return f"{place}: {message}" if place else message


class ScenarioError(ValueError):
    """A file or a question that cannot be used. The text names the place and the cause."""

    def __init__(self, message: str, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message, self.file, self.line = message, file, line

    def __str__(self) -> str:
        return placed(self.message, self.file, self.line)


@contextmanager
def about(file: Path | str | None = None, line: int | None = None) -> Iterator[None]:
    """Gives a place to the errors that name no file."""
    try:
        yield
    except ScenarioError as error:
        if error.file is None:
            error.file, error.line = file, error.line or line
        raise


class InvalidAt(ValueError):
    """Raised while a value is checked, to blame a key or item inside it rather than the whole."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


@dataclass(frozen=True)
class Notice:
    """Something odd in a file that was read, or something left out of a file that was written."""

    message: str
    file: Path | str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return placed(self.message, self.file, self.line)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: its nearest match, or else the choices."""
    choices = {choice.casefold(): choice for choice in known}
    if near := difflib.get_close_matches(word.casefold(), choices, n=1):
        return f"did you mean '{choices[near[0]]}'?"
    if not choices:
        return "there are none to choose from"
    shown = list(choices.values())
    return f"use one of {', '.join(shown[:20])}{', ...' if len(shown) > 20 else ''}"
