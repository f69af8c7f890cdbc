"""Notices by kind, so that a file with the same oddity on a thousand lines gets one."""

from collections import Counter

from ..model.errors import Notice

MAX_NOTICES = 20


class NoticeLog:
    def __init__(self) -> None:
        self._first: dict[str, Notice] = {}
        self._counts: Counter[str] = Counter()

    def add(self, message: str, line: int | None = None, kind: str | None = None) -> None:
        """Remarks of one kind are told by the first of them. By default, each message is a kind."""
        kind = kind or message
        self._counts[kind] += 1
        if kind not in self._first:
            self._first[kind] = Notice(message, line=line)

    def notices(self) -> list[Notice]:
        """Those about the whole file first, then in the order of the lines."""
        notices = [
            Notice(f"{first.message} (and {more:,} more like it)", line=first.line)
            if (more := self._counts[kind] - 1)
            else first
            for kind, first in self._first.items()
        ]
        notices.sort(key=lambda notice: notice.line or 0)
        if len(notices) > MAX_NOTICES:
            rest = notices[MAX_NOTICES - 1 :]
            notices[MAX_NOTICES - 1 :] = [Notice(f"there are {len(rest):,} more warnings", line=rest[0].line)]
        return notices
