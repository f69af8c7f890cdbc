"""Shows lengths in inches or centimetres. Scenarios and rules know only inches."""

import re
from enum import Enum

from ...scenarios.model.lengths import inches, read_length


class Measure(Enum):
    INCHES = "in"
    CENTIMETRES = "cm"

    @property
    def per_inch(self) -> float:
        return 2.54 if self is Measure.CENTIMETRES else 1

    def length(self, length: float) -> str:
        return f"{round(length * 2.54, 1):g} cm" if self is Measure.CENTIMETRES else inches(length)

    def text(self, sentence: str) -> str:
        """A sentence of the rules, with its lengths converted."""
        return re.sub(r'(\d+(?:\.\d+)?)"', lambda found: self.length(float(found[1])), sentence)

    def figure(self, length: float) -> str:
        """For a field."""
        return f"{round(length * self.per_inch, 3):g}"

    def read(self, text: str) -> float:
        return read_length(text, self.value)
