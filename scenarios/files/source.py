"""Where a file that is being read stands, for formats whose files name other files."""

from dataclasses import dataclass
from pathlib import Path

from ..model.errors import Notice, ScenarioError


@dataclass(frozen=True)
class Source:
    path: Path
    library: Path | None = None  # the user's MegaMek folder

    @property
    def stem(self) -> str:
        # A file's name may hold bytes that are no characters, which a scenario's name may not.
        return self.path.stem.encode(errors="replace").decode()


class NotFound(ScenarioError):
    """A file cannot be opened without something that a MegaMek folder might hold."""


class Missing(Notice):
    """A file was opened without something that a MegaMek folder might hold."""
