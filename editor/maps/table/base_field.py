"""A field for the size of a base."""

from collections.abc import Sequence

from ....scenarios.maps.table.bases import is_oval
from ....scenarios.model.lengths import LengthUnit
from ...widgets.fields import LengthField


class BaseField(LengthField):
    def __init__(
        self, base: float | Sequence[float] | None, length_unit: LengthUnit, usual: float | Sequence[float]
    ) -> None:
        super().__init__(base, length_unit, usual)
        self.setMinimumWidth(120)
        self.setToolTip("A diameter such as 32mm, or an oval such as 60 x 35mm")

    def value(self) -> float | Sequence[float] | None:
        self._several = is_oval(self.text())
        return super().value()
