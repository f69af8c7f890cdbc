"""One open scenario: its value, its history and its file."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ...scenarios.formats import FORMATS, format_for, losses, read, save
from ...scenarios.model.errors import Notice
from ...scenarios.model.order import Order
from ...scenarios.model.plan import Label
from ...scenarios.model.scenario import MAX_ITEMS, AnyScenario
from ...scenarios.model.view import Audience, ScenarioView, Viewer, view
from ..widgets.controls import menu_text

S = TypeVar("S", bound=AnyScenario)
T = TypeVar("T")
Labels = tuple[Label, ...]
Stamp = tuple[int, int] | None  # a file's time and size; None if there is no file


class Document(QObject, Generic[S]):
    """`committed` is the scenario as the history has it. `scenario` also holds the gesture under way."""

    changed = Signal()  # `scenario` is another value
    settled = Signal()  # `committed` is another value, and any draft has been dropped
    renamed = Signal()  # the title, or whether there is anything to save

    viewer: Viewer = Audience.GAME_MASTER  # whose knowledge it holds
    is_editable = True

    def __init__(self, scenario: S, path: Path | None = None, notices: Sequence[Notice] = ()) -> None:
        super().__init__()
        self.scenario = self.committed = scenario
        self.path, self.notices = path, tuple(notices)
        self.stamp = file_stamp(path)  # of the file as it was opened or saved here
        self.noticed_stamp = self.stamp  # of the file as it was last seen
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.renamed)

    @property
    def title(self) -> str:
        return self.path.name if self.path else " ".join(self.committed.name.split()) or "Untitled"

    @property
    def side(self) -> str:
        """The name of the side whose view it is, if it is one's."""
        return self.viewer if isinstance(self.viewer, str) else ""

    @property
    def confirmed(self) -> S:
        """What a move that is being planned is measured from."""
        return self.committed

    @property
    def source(self) -> Path | None:
        """The file that holds all of what it shows."""
        return self.path

    @property
    def has_edits(self) -> bool:
        return not self.history.isClean()

    @property
    def is_modified(self) -> bool:
        """Whether it holds anything that its file does not."""
        return self.has_edits or self.noticed_stamp != self.stamp

    def for_saving(self) -> "Document[S]":
        return self

    @property
    def file_kinds(self) -> dict[str, tuple[str, ...]]:
        """The endings of each kind of file that it can be saved as, by title."""
        return {format.title: format.endings for format in FORMATS if format.holds(self.committed)}

    def losses(self, path: Path) -> tuple[Notice, ...]:
        """What a file of that name could not hold."""
        return losses(self.committed, format_for(path), path)

    def write(self, path: Path) -> bool:
        """Says whether the file holds all of it. A board takes its name from its file."""
        scenario = self.committed
        if not save(scenario, path):
            return True
        saved = read(path).scenario
        return not scenario.comments and saved == scenario.replace(name=scenario.name or saved.name)

    def draft(self, scenario: S) -> None:
        """Shows a stroke or a drag so far, without adding to the history."""
        if scenario is not self.scenario:
            self.scenario = scenario
            self.changed.emit()

    def edit(self, text: str, scenario: S) -> None:
        """One step of the history, unless it changes nothing."""
        if scenario == self.committed:
            self.draft(self.committed)
        else:
            self.history.push(_Swap(self, text, scenario))

    def give_orders(self, text: str, orders: Mapping[str, Order | None]) -> None:
        """By the unit's name. None clears an order."""
        self.edit(text, self.committed.with_orders(orders))

    def changed_on_disk(self) -> bool:
        """Since it was opened or saved here. A file that has gone has nothing to lose."""
        return file_stamp(self.path) not in (None, self.stamp)

    def has_vanished(self) -> bool:
        return self.stamp is not None and file_stamp(self.path) is None

    def notice_file(self, stamp: Stamp) -> None:
        self.noticed_stamp = stamp
        self.renamed.emit()

    def saved_as(self, path: Path, is_whole: bool = True) -> None:
        """A file that holds only part of it leaves it unsaved."""
        self.path, self.notices = path, ()
        self.stamp = file_stamp(path)
        if is_whole:
            self.history.setClean()
        else:
            self.history.resetClean()
        self.notice_file(self.stamp)

    def reload(self, scenario: S, notices: Sequence[Notice], stamp: Stamp) -> None:
        """As a step of the history, so that nothing is lost by it."""
        self.notices, self.stamp = tuple(notices), stamp
        self.history.push(_Swap(self, "Reload", scenario))
        self.history.setClean()
        self.notice_file(stamp)

    def _settle(self, scenario: S) -> None:
        self.scenario = self.committed = scenario
        self.settled.emit()
        self.changed.emit()
        self.renamed.emit()


class ReadOnlyDocument(Document[S]):
    """A gesture can be previewed on it, but an edit is refused."""

    refused = Signal(str)  # why something was not done

    is_editable = False
    edit_refusal: str

    def edit(self, text: str, scenario: S) -> None:
        changed = scenario != self.committed
        self.draft(self.committed)
        if changed:
            self.refused.emit(self.edit_refusal)


def file_stamp(path: Path | None) -> Stamp:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size)


class _Swap(QUndoCommand):
    """Scenarios are values, so this one command undoes everything."""

    def __init__(self, document: Document[S], text: str, after: S) -> None:
        super().__init__(menu_text(text))
        self._document, self._before, self._after = document, document.committed, after

    def redo(self) -> None:
        self._document._settle(self._after)

    def undo(self) -> None:
        self._document._settle(self._before)


class _SideEdit(QUndoCommand, Generic[T]):
    """A side's change to what is its own. Undoing it must not undo, or name, the game master's edits."""

    def __init__(self, text: str, apply: Callable[[str, T], None], before: T, after: T) -> None:
        super().__init__(menu_text(text))
        self._text, self._apply, self._before, self._after = text, apply, before, after

    def redo(self) -> None:
        self._apply(self._text, self._after)

    def undo(self) -> None:
        self._apply(f"Take back: {self._text}", self._before)


class ViewDocument(ReadOnlyDocument[S]):
    """It holds only what the viewer may know, so nothing in the window can show more."""

    edit_refusal = (
        "This view cannot be changed, except for a side's own orders and labels. "
        "Choose View > As > Game Master to edit."
    )

    def __init__(self, whole: Document[S], viewer: Viewer) -> None:
        self._whole, self.viewer = whole, viewer
        super().__init__(self.view.scenario)
        whole.settled.connect(self._follow)
        whole.renamed.connect(self.renamed)

    @property
    def view(self) -> ScenarioView[S]:
        return view(self._whole.committed, self.viewer)

    @property
    def title(self) -> str:
        return f"{self._whole.title}, as {' '.join(self.view.viewer_name.split())} knows it"

    @property
    def source(self) -> Path | None:
        return self._whole.source

    @property
    def is_modified(self) -> bool:
        return self._whole.is_modified

    def for_saving(self) -> Document:
        return self._whole.for_saving()

    def give_orders(self, text: str, orders: Mapping[str, Order | None]) -> None:
        """A side may change its own. They go into the whole scenario, and this view's history holds only them."""
        whole, side = self._whole.committed, self.view.side
        self.draft(self.committed)
        if side is None or any(whole.side_of(name) != side for name in orders):
            self.refused.emit("Only a unit's own side, or the game master, can give it an order.")
        elif whole.with_orders(orders) != whole:
            before = {name: whole.unit(name).given_order for name in orders}
            self.history.push(_SideEdit(text, self._whole.give_orders, before, orders))

    def edit(self, text: str, scenario: S) -> None:
        """A side may change its own labels."""
        known = self.committed
        (before, public), (after, rest) = self._split(known.labels), self._split(scenario.labels)
        if before == after or rest != public or scenario.replace(labels=known.labels) != known:
            super().edit(text, scenario)
            return
        self.draft(known)
        if len(self._whole.committed.labels) + len(after) - len(before) > MAX_ITEMS["labels"]:
            self.refused.emit("The scenario has no room for more labels.")
        else:
            self.history.push(_SideEdit(text, self._set_labels, before, after))

    def _split(self, labels: Labels) -> tuple[Labels, Labels]:
        """The viewer's own, and the others."""
        own = tuple(label for label in labels if label.side == self.viewer)
        return own, tuple(label for label in labels if label.side != self.viewer)

    def _set_labels(self, text: str, own: Labels) -> None:
        whole = self._whole.committed
        self._whole.edit(text, whole.replace(labels=(*self._split(whole.labels)[1], *own)))

    def _follow(self) -> None:
        sides = [side.name for side in self._whole.committed.sides]
        if isinstance(self.viewer, str) and self.viewer not in sides:
            self.viewer = Audience.EVERYONE
        self._settle(self.view.scenario)
