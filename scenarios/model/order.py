"""What a side means one of its units to do in the first turn. Each game adds how the unit moves."""

from typing import ClassVar, Self

from pydantic import SerializerFunctionWrapHandler, model_serializer

from .value import Value, file_keys


class Order(Value):
    LAST_KEYS: ClassVar = ("target",)

    target: str = ""  # an enemy, by name

    @model_serializer(mode="wrap")
    def _write(self, write: SerializerFunctionWrapHandler) -> dict[str, object]:
        data = write(self)
        return {key: data[key] for key in file_keys(type(self)) if key in data}

    @property
    def moves(self) -> bool:
        """Whether it takes the unit anywhere, or turns it."""
        return False

    def without_target(self) -> Self:
        return self.replace(target="")

    @property
    def is_empty(self) -> bool:
        return self == type(self).model_construct()
