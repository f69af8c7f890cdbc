"""An export: the files that belong together, and what they make of the scenario."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

_LONGEST_PART = 60  # bytes of a user's name in a file's name


@dataclass(frozen=True)
class ExportFiles:
    """The files are made only when they are written, so that the rest can be shown at once."""

    files: Mapping[Path, Callable[[], bytes]]  # the first is the one that was asked for
    kept: Sequence[str] = ()
    approximated: Sequence[str] = ()
    lost: Sequence[str] = ()
    advice: Sequence[str] = ()  # what to do in the other tool

    @property
    def account(self) -> dict[str, Sequence[str]]:
        return {"Kept": self.kept, "Approximated": self.approximated, "Lost": self.lost, "Next": self.advice}

    def make(self) -> dict[Path, bytes]:
        return {path: make() for path, make in self.files.items()}


@dataclass
class Companions:
    """Names the files that go beside `path`. They differ from each other and from the `source`, on any disk."""

    path: Path
    source: Path | None = None
    _taken: set[str] = field(default_factory=set)

    def named(self, ending: str, part: str = "") -> Path:
        """`part` may be any text, such as a side's name."""
        plain = re.sub(r"[\W_]+", "-", part).encode()[:_LONGEST_PART].decode(errors="ignore").strip("-")
        stem, number = "-".join(filter(None, (self.path.stem, plain))), 1
        while not self._is_free(path := self.path.parent / f"{stem}{f'-{number}' * (number > 1)}{ending}"):
            number += 1
        self._taken.add(path.name.casefold())
        return path

    def _is_free(self, path: Path) -> bool:
        taken = path.name.casefold() in {self.path.name.casefold(), *self._taken}
        return not taken and not (self.source and is_same_file(path, self.source))


def is_there(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False  # writing will say what is wrong with the name


def is_same_file(one: Path, other: Path) -> bool:
    return is_there(one) and is_there(other) and one.samefile(other)
