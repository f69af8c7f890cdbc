"""State that tools and panels share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from ...scenarios.model.scalars import SIDE_COLOURS
from .document import Document

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


class Observable(QObject, Generic[T]):
    """A frozen dataclass that tells when it is replaced."""

    changed = Signal()

    def __init__(self, parent: QObject, value: T) -> None:
        super().__init__(parent)
        self.value = value

    def update(self, **changes: object) -> None:
        value = replace(self.value, **changes)
        if value != self.value:
            self.value = value
            self.changed.emit()


class Selection(QObject):
    picked = Signal(object)  # the name given to `select`, even if it was selected already
    unit_changed = Signal()
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._name: str | None = None
        self.base: int | None = None  # one of the unit's bases, in place of all
        self.pieces: tuple[int, ...] = ()  # of terrain; the unit stays selected, so its overlays follow them
        self.units: tuple[str, ...] = ()  # that a box has taken, to be moved as one with the pieces
        self.side = 0  # that a new unit or zone joins

    @property
    def unit(self) -> str | None:
        """None while the scenario has no unit of the name, as after an undo."""
        return self._name if self._document.scenario.find(self._name) else None

    @property
    def colour(self) -> str:
        """Of the side, which may have yet to be made."""
        scenario = self._document.scenario
        return scenario.colour(self.side) if self.side < len(scenario.sides) else SIDE_COLOURS[0]

    def select(self, name: str | None, base: int | None = None) -> None:
        before, self._name, self.base = self._name, name, base
        self.pieces = self.units = ()
        self.picked.emit(name)
        if name != before:
            self.unit_changed.emit()
        self.changed.emit()

    def select_pieces(self, numbers: Iterable[int], units: Iterable[str] = ()) -> None:
        self.pieces, self.units = tuple(dict.fromkeys(numbers)), tuple(dict.fromkeys(units))
        self.changed.emit()

    def select_side(self, side: int) -> None:
        self.side = side
        self.changed.emit()
