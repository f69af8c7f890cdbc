"""The rows of a report, as plain values."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from ...scenarios.model.reason import Reason
from ...scenarios.model.scenario import AnyScenario


class RowStyle(Enum):
    def __init__(self, pixels: int, bold: bool, ink: str, value_ink: str, above: int) -> None:
        """The inks are names of the theme's colours."""
        self.pixels, self.bold, self.ink, self.value_ink, self.above = pixels, bold, ink, value_ink, above

    TITLE = 17, True, "text", "text", 2
    HEADING = 11, True, "faint", "faint", 11
    VERDICT = 14, True, "figure", "figure", 2
    LINK = 13, True, "accent", "accent", 0
    MAIN = 13, True, "on_accent", "on_accent", 6
    BUTTON = 13, False, "text", "text", 5
    BARRED = 13, False, "faint", "faint", 6
    PLAIN = 13, False, "text", "text", 0
    PART = 13, False, "faint", "text", 0
    NOTE = 12, False, "faint", "faint", 0
    WARNING = 12, False, "warning", "warning", 0
    BAD = 13, False, "bad", "bad", 0
    TOTAL = 19, True, "figure", "figure", 5
    REFUSED = 17, True, "bad", "bad", 5

    @cached_property
    def padding(self) -> int:
        """Round the text of a row that is drawn as a button."""
        return 4 if self in (RowStyle.MAIN, RowStyle.BUTTON, RowStyle.BARRED) else 0


@dataclass(frozen=True)
class Row:
    text: str
    value: str = ""
    style: RowStyle = RowStyle.PLAIN
    where: tuple[Any, ...] = ()  # lit on the map while the row is pointed at
    opens: Callable[[], Iterable["Row"]] | None = None
    key: str = ""  # by which it stays open while its text changes; by default the text
    choose: Callable[[], object] | None = None
    chosen: bool = False
    chart: Sequence[float] = ()  # the chance of 0, 1, 2..., drawn as bars in place of the text


def reason_rows(reasons: Iterable[Reason], style: RowStyle = RowStyle.PART) -> list[Row]:
    return [Row(r.text, "" if r.value is None else f"{r.value:+}", style, r.where) for r in reasons]


def heading(text: str) -> Row:
    return Row(text.upper(), style=RowStyle.HEADING)


def note(text: str, where: tuple[Any, ...] = ()) -> Row:
    return Row(text, "", RowStyle.NOTE, where)


def warning(text: str, where: tuple[Any, ...] = ()) -> Row:
    return Row(text, "", RowStyle.WARNING, where)


def title_rows(scenario: AnyScenario, advice: str) -> list[Row]:
    """What is shown while nothing is selected."""
    title = Row(scenario.name or "Untitled", style=RowStyle.TITLE)
    described = [Row(scenario.description[:2000])] if scenario.description else []
    return [title, *described, heading("To check it"), Row(advice, style=RowStyle.PART)]
