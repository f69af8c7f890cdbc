"""What every rule set shares: a built-in one is named, and house rules are written as differences from it."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import ClassVar, Self

import yaml
from pydantic import GetJsonSchemaHandler, SerializerFunctionWrapHandler, model_serializer
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from .errors import InvalidAt, suggestion
from .value import Data, Value, as_data, normalise, validate

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_builtin(path: Path) -> Data:
    """One of the product's own data files."""
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


def merged(base: Mapping[str, object], changes: Mapping[str, object]) -> Data:
    """Mappings merge at every depth; anything else replaces."""
    result, proper = dict(base), {normalise(key): key for key in base}
    seen = set()
    for key, value in changes.items():
        name = proper.get(normalise(key), key)
        if name in seen:
            raise InvalidAt(f"'{name}' is given twice in the rules; keep one")
        seen.add(name)
        if isinstance(value, Mapping) and isinstance(old := result.get(name), Mapping):
            result[name] = merged(old, value)
        elif value is not None:
            result[name] = value
    return result


def differences(base: Data, data: Data) -> Data:
    return {
        key: differences(base[key], value) if isinstance(value, dict) and key in base else value
        for key, value in data.items()
        if value != base.get(key)
    }


@cache
def _builtin_data(folder: Path, name: str) -> Data:
    data = read_builtin(folder / f"{name}.yaml")
    return merged(_builtin_data(folder, data["based_on"]), data) if "based_on" in data else data


class RuleSet(Value):
    BUILT_IN: ClassVar[tuple[str, ...]]  # the default first
    FOLDER: ClassVar[Path]  # where their files are

    based_on: str

    @classmethod
    @cache
    def named(cls, name: str) -> Self:
        return validate(cls, name)

    @classmethod
    def from_shorthand(cls, data: object) -> object:
        return {"based_on": data} if isinstance(data, str) else data

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        typed = data.get("based_on", cls.BUILT_IN[0])
        name = normalise(typed).replace(" ", "-")
        if name not in cls.BUILT_IN:
            message = f"'{typed}' is not a rule set for this kind of map; {suggestion(name, cls.BUILT_IN)}"
            raise InvalidAt(message, "based_on")
        return merged(cls.built_in_data(name), data) | {"based_on": name}

    @classmethod
    def built_in_data(cls, name: str) -> Data:
        return _builtin_data(cls.FOLDER, name)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        house_rules = handler(core)
        handler.resolve_ref_schema(house_rules).pop("required", None)
        return {"anyOf": [{"enum": list(cls.BUILT_IN)}, house_rules]}

    @model_serializer(mode="wrap")
    def _write(self, _: SerializerFunctionWrapHandler) -> Data | str:
        house_rules = self.house_rules()
        return {"based_on": self.based_on, **house_rules} if house_rules else self.based_on

    def house_rules(self) -> Data:
        """What differs from the built-in rule set."""
        return differences(self.named(self.based_on)._figures(), self._figures())

    @property
    def title(self) -> str:
        return self.based_on if self == self.named(self.based_on) else f"{self.based_on}, with house rules"

    def amended(self, changes: Mapping[str, object]) -> Self:
        """With more house rules."""
        return validate(type(self), {**merged(self.house_rules(), changes), "based_on": self.based_on})

    def rebased(self, name: str) -> Self:
        """The same house rules on top of another built-in rule set."""
        return validate(type(self), {**self.house_rules(), "based_on": name})

    def _figures(self) -> Data:
        return {key: as_data(value) for key, value in self if key != "based_on"}


class RulePart(Value):
    """One chapter of a rule set. Results are cached against it, so it is quick to hash and to compare."""

    __slots__ = ("_hash", "_text")  # unlike a cached property, a slot is not handed on to a copy

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            object.__setattr__(self, "_text", json.dumps(as_data(self), sort_keys=True))
            object.__setattr__(self, "_hash", hash(self._text))
            return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and hash(self) == hash(other) and self._text == other._text

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        # House rules give only what they change.
        schema = handler(core)
        handler.resolve_ref_schema(schema).pop("required", None)
        return schema
