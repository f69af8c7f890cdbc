"""From the data of a scenario file, YAML or JSON, to a scenario of the right kind."""

import re
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from ..files.text import line_at
from ..files.tree import LocatedDict, line_of, typed_key, uncollected
from ..model.errors import ScenarioError
from ..model.scenario import FORMAT_VERSION, AnyScenario
from ..model.value import explain, file_keys, known_keys
from ..registry import GAMES

SCENARIO_KINDS: tuple[type[AnyScenario], ...] = tuple(game.scenario for game in GAMES)

_VERSION = re.compile(r"""^(?:\{? *"defilade"|defilade) *: *["']?(\d+)""", re.IGNORECASE | re.MULTILINE)


@uncollected()
def read_document(text: str, parse: Callable[[str], Any]) -> tuple[AnyScenario, LocatedDict]:
    """The scenario, and the data that it was read from."""
    try:
        data = parse(text)
    except ScenarioError:
        # A newer format may allow what this one does not, and then its version is the real cause.
        if match := _VERSION.search(text, 0, 10_000):
            _refuse_newer(match[1], line_at(text, match.end()))
        raise
    if not isinstance(data, LocatedDict):
        raise _no_scenario()
    if version := typed_key(data, "defilade"):
        _refuse_newer(data[version], data.lines[version])
    try:
        return _kind_of(data).model_validate(data), data
    except ValidationError as error:
        path, message = explain(error)
        if re.match(r"unknown key '\d+'", message):
            message += '; between { and }, a value with a comma needs quotes, as in at: "3,4"'
        raise ScenarioError(message, line=line_of(data, path) or 1) from None


def _refuse_newer(version: object, line: int) -> None:
    match = re.fullmatch(r"\d{1,9}(?:\.\d{1,9})?", str(version).strip())
    if match and float(match[0]) > FORMAT_VERSION:
        raise ScenarioError(
            f"this file is in format {match[0]}, and this Defilade reads up to format {FORMAT_VERSION}; "
            "install a newer Defilade to open it",
            line=line,
        )


def _map_keys() -> str:
    return " or ".join(f"a '{kind.MAP.KEY}'" for kind in SCENARIO_KINDS)


def _no_scenario() -> ScenarioError:
    return ScenarioError(f"this is not a scenario; it should hold 'defilade: 1' and {_map_keys()}", line=1)


def _kind_of(data: LocatedDict) -> type[AnyScenario]:
    for kind in SCENARIO_KINDS:
        if typed_key(data, kind.MAP.KEY):
            return kind
    if not any(typed_key(data, key) for key in ("defilade", "rules", "sides")):
        raise _no_scenario()
    # The map may be there, but misspelt.
    for key in data:
        try:
            known_keys({key: None}, (key for kind in SCENARIO_KINDS for key in file_keys(kind)))
        except ValueError as error:
            raise ScenarioError(str(error), line=data.lines[key]) from None
    raise ScenarioError(f"the scenario has nowhere to be played; add {_map_keys()} with a 'size'", line=1)


def json_schema() -> dict[str, Any]:
    """The file format in its proper spelling. The reader also takes the looser forms that people type."""
    kinds, definitions = models_json_schema([(kind, "validation") for kind in SCENARIO_KINDS])
    for kind in SCENARIO_KINDS:
        # Each kind has a default rule set.
        definitions["$defs"][kind.__name__]["required"].remove("rules")
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": f"Defilade scenario, format {FORMAT_VERSION}",
        "oneOf": list(kinds.values()),
        **definitions,
    }
