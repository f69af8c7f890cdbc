"""What a side means one of its units to do in the first turn. Each game adds how the unit moves."""

from typing import ClassVar, Self

from .value import OrderedValue


class Order(OrderedValue):
    LAST_KEYS: ClassVar = ("target",)

    target: str = ""  # an enemy, by name

    @property
    def moves(self) -> bool:
        """Whether it takes the unit anywhere, or turns it."""
        return False

    def without_target(self) -> Self:
        return self.replace(target="")

    @property
    def is_empty(self) -> bool:
        return self == type(self).model_construct()
