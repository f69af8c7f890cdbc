"""What every reader shares: where its file stands, and the notices that it gives."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..model.errors import Notice, ScenarioError
from .board_names import Size

StandIn = Path | Size  # for a board that is missing: another, or a blank sheet


@dataclass(frozen=True)
class Source:
    """A file that is being read, for formats whose files name other files."""

    path: Path
    library: Path | None = None  # the user's MegaMek folder
    stand_ins: Mapping[str, StandIn] = field(default_factory=dict)  # by `BoardNotFound.wanted`

    @property
    def stem(self) -> str:
        # A file's name may hold bytes that are no characters, which a scenario's name may not.
        return self.path.stem.encode(errors="replace").decode()


class BoardNotFound(ScenarioError):
    """A scenario cannot be opened until a MegaMek folder holds the board, or something stands in for it."""

    wanted = ""  # in words, such as "the board 'ford.board'"
    name = ""  # as the scenario gives it; empty for a random board
    others: Sequence[Path] = ()  # every board that was found
    size: Size | None = None  # as far as the scenario tells
    must_fit = False  # whether it is joined to boards of that size


class Missing(Notice):
    """A file was opened without something that a MegaMek folder might hold."""


MAX_NOTICES = 20


class NoticeLog:
    """Notices by kind, so that a file with the same oddity on a thousand lines gets one."""

    def __init__(self) -> None:
        self._first: dict[str, Notice] = {}
        self._counts: Counter[str] = Counter()

    def add(self, message: str, line: int | None = None, kind: str | None = None) -> None:
        """Notices of one kind are told by the first of them. By default, each message is a kind."""
        kind = kind or message
        self._counts[kind] += 1
        if kind not in self._first:
            self._first[kind] = Notice(message, line=line)

    def notices(self) -> list[Notice]:
        """Those about the whole file first, then in the order of the lines."""
        notices = []
        for kind, first in self._first.items():
            more = self._counts[kind] - 1
            ending = f" (and {more:,} more like it)" if more else ""
            notices.append(Notice(first.message + ending, line=first.line))
        notices.sort(key=lambda notice: notice.line or 0)
        if len(notices) > MAX_NOTICES:
            rest = notices[MAX_NOTICES - 1 :]
            notices[MAX_NOTICES - 1 :] = [Notice(f"there are {len(rest):,} more warnings", line=rest[0].line)]
        return notices
