"""What every rule set shares: a built-in one is named, and house rules are written as differences from it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

import yaml
from pydantic import SerializerFunctionWrapHandler, model_serializer

from .errors import InvalidAt, suggestion
from .value import Value, as_data, normalise, validate

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_builtin(path: Path) -> Any:
    """One of the product's own data files."""
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


def _merged(base: Mapping[Any, Any], changes: Mapping[Any, Any]) -> dict[Any, Any]:
    """Mappings merge at every depth; anything else replaces."""
    result, proper = dict(base), {normalise(key): key for key in base}
    seen = set()
    for key, value in changes.items():
        name = proper.get(normalise(key), key)
        if name in seen:
            raise InvalidAt(f"'{name}' is given twice in the rules; keep one")
        seen.add(name)
        if value is not None:
            old = result.get(name)
            both = isinstance(old, Mapping) and isinstance(value, Mapping)
            result[name] = _merged(old, value) if both else value  # pyright: ignore[reportArgumentType]
    return result


def _differences(base: Mapping[Any, Any], data: Mapping[Any, Any]) -> dict[Any, Any]:
    return {
        key: _differences(base[key], value) if isinstance(value, Mapping) and key in base else value
        for key, value in data.items()
        if value != base.get(key)
    }


@cache
def _builtin_data(folder: Path, name: str) -> dict[str, Any]:
    data = read_builtin(folder / f"{name}.yaml")
    return _merged(_builtin_data(folder, data["based_on"]), data) if "based_on" in data else data


class RuleSet(Value):
    BUILT_IN: ClassVar[tuple[str, ...]]  # the default first
    FOLDER: ClassVar[Path]  # where their files are

    based_on: str

    @classmethod
    @cache
    def named(cls, name: str) -> Self:
        return validate(cls, name)

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"based_on": data} if isinstance(data, str) else data

    @classmethod
    def with_defaults(cls, data: dict[str, Any]) -> dict[str, Any]:
        typed = data.get("based_on", cls.BUILT_IN[0])
        name = normalise(typed).replace(" ", "-")
        if name not in cls.BUILT_IN:
            message = f"'{typed}' is not a rule set for this kind of map; {suggestion(name, cls.BUILT_IN)}"
            raise InvalidAt(message, "based_on")
        return _merged(_builtin_data(cls.FOLDER, name), data) | {"based_on": name}

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> dict[str, Any]:
        house_rules = handler(core)
        handler.resolve_ref_schema(house_rules).pop("required", None)
        return {"anyOf": [{"enum": list(cls.BUILT_IN)}, house_rules]}

    @model_serializer(mode="wrap")
    def _write(self, _: SerializerFunctionWrapHandler) -> Any:
        house_rules = self.house_rules()
        return {"based_on": self.based_on, **house_rules} if house_rules else self.based_on

    def house_rules(self) -> dict[str, Any]:
        """What differs from the built-in rule set."""
        return _differences(self.named(self.based_on)._figures(), self._figures())

    @property
    def title(self) -> str:
        return self.based_on if self == self.named(self.based_on) else f"{self.based_on}, with house rules"

    def amended(self, changes: Mapping[str, Any]) -> Self:
        """With more house rules."""
        return validate(type(self), {**_merged(self.house_rules(), changes), "based_on": self.based_on})

    def rebased(self, name: str) -> Self:
        """The same house rules on top of another built-in rule set."""
        return validate(type(self), {**self.house_rules(), "based_on": name})

    def _figures(self) -> dict[str, Any]:
        return {key: as_data(value) for key, value in self if key != "based_on"}


class RulePart(Value):
    """One chapter of a rule set. It is hashed by identity, so that results can be cached against it."""

    def __hash__(self) -> int:
        return id(self)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> dict[str, Any]:
        # House rules give only what they change.
        schema = handler(core)
        handler.resolve_ref_schema(schema).pop("required", None)
        return schema
