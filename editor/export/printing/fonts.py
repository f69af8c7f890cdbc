"""The letters that this computer cannot print."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QFontMetrics

from ....scenarios.model.value import Value
from ...drawing.paper import FINE, font

_SHOWN = 12


def without_font(printed: Iterable[object]) -> list[str]:
    """A line for the report, if any text in those values has such letters. A PDF would leave them blank."""
    metrics = QFontMetrics(font(FINE))
    letters = dict.fromkeys(letter for text in _texts(tuple(printed)) for letter in text)
    missing = [each for each in letters if each.isprintable() and not metrics.inFontUcs4(ord(each))]
    shown = "".join(missing[:_SHOWN]) + ("…" if missing[_SHOWN:] else "")
    return (
        [f"letters that no font here has, which are left blank: {shown}; install a font for them"]
        if missing
        else []
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, Value):
        yield from _texts(tuple(getattr(value, name) for name in type(value).model_fields))
