"""View > As: a document as one side, or everyone, may know it."""

from pathlib import Path

from ...scenarios.model.view import Audience, ScenarioView, Viewer, view
from ..workbench.document import Document, ReadOnlyDocument, S


class ViewDocument(ReadOnlyDocument[S]):
    """It holds only what the viewer may know, so nothing in the window can show more."""

    edit_refusal = "This view cannot be changed. Choose View > As > Game Master to edit."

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

    def for_saving(self) -> Document:
        return self._whole.for_saving()

    def _follow(self) -> None:
        sides = [side.name for side in self._whole.committed.sides]
        if isinstance(self.viewer, str) and self.viewer not in sides:
            self.viewer = Audience.EVERYONE
        self._settle(self.view.scenario)
