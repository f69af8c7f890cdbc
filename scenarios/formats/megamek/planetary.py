"""Light, weather, wind and fog, which MegaMek calls planetary conditions."""

from ...designs.unit_types import MEGAMEK_WORDS
from ...files.text import excerpt
from ...games.battletech.conditions import USUAL_WIND, Condition, Conditions, Fog, Light, Weather, Wind
from ...model.value import Data, normalise
from .nodes import Node

KEY = "planetaryconditions"
_KINDS: dict[str, type[Condition]] = {"light": Light, "weather": Weather, "wind": Wind, "fog": Fog}


def _word(condition: Condition) -> str:
    return MEGAMEK_WORDS["mms_conditions"].get(condition.value, condition.value.replace("_", " "))


def write_conditions(conditions: Conditions) -> Data:
    """Empty for a fine day."""
    words: Data = {key: _word(value) for key, value in conditions if value is not getattr(Conditions(), key)}
    if "wind" in words or conditions.weather in USUAL_WIND:
        words["wind"] = {"strength": _word(conditions.wind)}
    return words


def read_conditions(node: Node) -> Conditions:
    if not node.is_mapping:
        if node:
            node.warn(f"{node.key} should be a mapping with keys such as 'light'; it is left out")
        return Conditions()
    found = {}
    for key, kind in _KINDS.items():
        given = node[key]["strength"] if key == "wind" and node[key].is_mapping else node[key]
        word = given.text("")
        known = {normalise(spelling): each for each in kind for spelling in (each.value, _word(each))}
        if normalise(word) in known:
            found[key] = known[normalise(word)]
        elif word:
            given.warn(f"the {key} {excerpt(word)} has no match here, and is left out")
    return Conditions.model_validate(found)


def numbered_condition(node: Node, key: str) -> str | None:
    """Version 2's word for a number of version 1."""
    words = MEGAMEK_WORDS["mms_condition_numbers"][key]
    number = node.whole(0, len(words) - 1, None)
    if number is None:
        return None
    if newer := MEGAMEK_WORDS["mms_renumbered"].get(key, {}).get(number):
        reading = f"the {key} {number} is read as '{words[number]}', as MegaMek's example explains it"
        node.warn(f"{reading}; newer versions of MegaMek take it for '{newer}'")
    return words[number]
