"""View > As: a document as one side, or everyone, may know it."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from ..scenarios.model.view import Audience, ScenarioView, Viewer, view
from .document import Document, S


class ViewDocument(Document[S]):
    """It holds only what the viewer may know, so nothing in the window can show more. It cannot be edited."""

    refused = Signal(str)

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

    def for_saving(self) -> Document[Any]:
        return self._whole.for_saving()

    def edit(self, text: str, scenario: S) -> None:
        if scenario != self.committed:
            self.refused.emit("This view cannot be changed. Choose View > As > Game Master to edit.")
        self.draft(self.committed)

    def _follow(self) -> None:
        if isinstance(self.viewer, str) and all(
            side.name != self.viewer for side in self._whole.committed.sides
        ):
            self.viewer = Audience.EVERYONE
        self._settle(self.view.scenario)
