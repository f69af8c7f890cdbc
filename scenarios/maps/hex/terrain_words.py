"""A hex's terrain in the game's own words, both ways: `level 2, light woods, road N S`."""

import json
import re
from functools import lru_cache

from ....geometry.hex.lattice import Facing
from ...model.errors import suggestion
from ...model.value import normalise
from .terrain import FIGURES, MAX_LEVEL, MAX_ZONE, SIDED, TERRAIN_DATA, Feature, Terrain, exits_mask

GRADES: dict[str, tuple[str, ...]] = {name: tuple(words) for name, words in TERRAIN_DATA["grades"].items()}
MEASURED: tuple[str, ...] = tuple(TERRAIN_DATA["measured"])
ARTWORK: tuple[str, ...] = tuple(TERRAIN_DATA["artwork"])
FEATURE_NAMES: tuple[str, ...] = (*GRADES, *MEASURED, *TERRAIN_DATA["plain"], *ARTWORK)
KNOWN_NAMES = frozenset(FEATURE_NAMES).union(*(figures.values() for figures in FIGURES.values()))

_SPELT = {normalise(name): name for name in KNOWN_NAMES}
_WORDS = {normalise(name): (name, 1) for name in FEATURE_NAMES}
_WORDS |= {word: (name, level) for word, (name, level) in TERRAIN_DATA["synonyms"].items()}
_WORDS |= {normalise(word): (name, n) for name, words in GRADES.items() for n, word in enumerate(words, 1)}
_USUAL_CF = {1: 15, 2: 40, 3: 90, 4: 120, 5: 120}

_LONGEST_PHRASE = 500  # a building with every figure and side takes under half of it
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_NUMBER = r"[+-]?\d{1,10}"
_ITEM = re.compile(rf"(?:{_QUOTED}?|[^,;])++")  # a quote that is never closed runs to the end
_RAW = re.compile(rf'({_QUOTED}|[^\s:"]+)\s*:\s*({_NUMBER})(?:\s*:\s*({_NUMBER}))?')

# A lone number after "deployment zone" is a level, as after any terrain, so one zone needs the word "number".
_ZONES = re.compile(r"deployment (?:zones? numbers?|zones|zone(?= \d+ (?:and )?\d)) (.+)")


def known_name(typed: str) -> str | None:
    """MegaMek's spelling of a terrain's name, however it was typed."""
    return typed if typed in KNOWN_NAMES else _SPELT.get(normalise(typed))


def feature_name(feature: Feature) -> str:
    """As a rulebook would say it: `heavy woods`, `water 2`."""
    if feature.name == "deployment_zone":
        return _zones_name(feature.zones)
    grades = GRADES.get(feature.name, ())
    if 1 <= feature.level <= len(grades):
        return grades[feature.level - 1]
    name = normalise(feature.name)
    return name if feature.level == 1 and feature.name not in MEASURED else f"{name} {feature.level}"


def _zones_name(zones: list[int]) -> str:
    if not zones:
        return "deployment zone"
    if len(zones) == 1:
        return f"deployment zone number {zones[0]}"
    return f"deployment zones {' '.join(map(str, zones[:-1]))} and {zones[-1]}"


def read_zones(text: str) -> int:
    """The mask for zone numbers such as `1 3`, `1, 3` or `1 and 3`."""
    words = [word for word in text.casefold().replace(",", " ").split() if word != "and"]
    for word in words:
        if not (re.fullmatch(_NUMBER, word) and 1 <= int(word) <= MAX_ZONE):
            raise ValueError(f"'{word[:40]}' is not the number of a deployment zone; use 1 to {MAX_ZONE}")
    return sum({1 << (int(word) - 1) for word in words})


def with_usual_figures(feature: Feature) -> list[Feature]:
    """A feature with the figures that it cannot do without."""
    cf = _USUAL_CF.get(feature.level, 40)
    usual = {
        "building": {"height": 1, "cf": cf},
        "bridge": {"height": 0, "cf": cf},
        "fuel_tank": {"height": 1, "cf": cf, "explosion": 100},
    }.get(feature.name, {})
    return [feature, *(Feature(FIGURES[feature.name][word], level) for word, level in usual.items())]


def summary(terrain: Terrain) -> str:
    """For the status bar: what matters in play, without exits and construction figures."""
    shown = [f for f in terrain.features if f.name in FEATURE_NAMES or f.name not in KNOWN_NAMES]
    words = [feature_name(f) for f in shown if f.name not in ARTWORK] or ["clear"]
    if terrain.building_height:
        words.append(f"{terrain.building_height} high")
    return ", ".join([*words, f"level {terrain.level}"])


@lru_cache(maxsize=4096)
def write_terrain(terrain: Terrain, usual_theme: str = "") -> str:
    items = [f"level {terrain.level}"] if terrain.level else []
    left = {feature.name: feature for feature in terrain.features}
    # Owners go first, so that they can take their figures along.
    for feature in sorted(terrain.features, key=lambda f: f.name not in FIGURES):
        if left.pop(feature.name, None):
            items.append(_write_feature(feature, left))
    if terrain.theme != usual_theme:
        items.append(f"theme {_quoted(terrain.theme)}")
    return ", ".join(items) or "clear"


def _write_feature(feature: Feature, left: dict[str, Feature]) -> str:
    figures = {
        word: left[name]
        for word, name in FIGURES.get(feature.name, {}).items()
        if name in left and left[name].exits is None
    }
    words = [feature_name(feature), *(f"{word} {figure.level}" for word, figure in figures.items())]
    if feature.exits is not None and not feature.zones:
        plain = feature.name in SIDED and 0 < feature.exits < 64
        words += [side.name for side in feature.sides] if plain else [f"exits {feature.exits}"]
    phrase = " ".join(words)
    # Words would add what an incomplete building lacks, and a lone figure or an unknown name has none.
    if feature.name in FEATURE_NAMES and set(_read_feature(phrase)) == {feature, *figures.values()}:
        for figure in figures.values():
            del left[figure.name]
        return phrase
    name = feature.name
    # Bare, these names would be taken for something else.
    mistakable = known_name(name) not in (None, name) or normalise(name).startswith(("level", "theme"))
    spelt = json.dumps(name, ensure_ascii=False) if mistakable else _quoted(name)
    return f"{spelt}:{feature.level}" + ("" if feature.exits is None else f":{feature.exits}")


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"\w+", text) else json.dumps(text, ensure_ascii=False)


def _unquoted(text: str) -> str:
    try:
        return json.loads(text, strict=False) if text.startswith('"') else text
    except ValueError:
        raise ValueError(f"the quotes in {text} do not pair up") from None


@lru_cache(maxsize=4096)
def read_terrain(text: str, usual_theme: str = "") -> Terrain:
    parts: dict[str, Feature] = {}
    level, theme = None, usual_theme
    for item in (item.strip() for item in _ITEM.findall(text)):
        if match := re.fullmatch(rf"(?i)level[\s_:]*({_NUMBER})", item):
            if level is not None:
                raise ValueError("the level is given twice; keep one")
            level = int(match[1])
        elif match := re.fullmatch(r"(?is)theme(?:\s*:\s*|\s+)(.+)", item):
            theme = _unquoted(match[1])
        elif normalise(item) not in ("clear", ""):
            for feature in _read_feature(item):
                if feature.name in parts:
                    raise ValueError(f"{normalise(feature.name)} is given twice; keep one")
                parts[feature.name] = feature
    if abs(level or 0) > MAX_LEVEL:
        raise ValueError(f"level {level} is out of range; use -{MAX_LEVEL} to {MAX_LEVEL}")
    return Terrain(level or 0, tuple(parts.values()), theme)


def _read_feature(item: str) -> list[Feature]:
    if raw := _RAW.fullmatch(item):
        name = known_name(raw[1]) or _unquoted(raw[1])
        return [Feature(name, int(raw[2]), None if raw[3] is None else int(raw[3]))]
    if len(item) > _LONGEST_PHRASE:
        raise ValueError(f"'{item[:40]}...' is too long for one terrain; put a comma between terrains")
    if zones := _ZONES.fullmatch(normalise(item)):
        return [Feature("deployment_zone", 1, read_zones(zones[1]))]
    parts = re.findall(r"[+-]?\d+|[^\s\d_-]+", item)
    words = [part if re.fullmatch(_NUMBER, part) else normalise(part) for part in parts]
    known = next((n for n in range(min(len(words), 4), 0, -1) if " ".join(words[:n]) in _WORDS), 0)
    if not known:
        typed = " ".join(word for word in words if word.isalpha() and word.upper() not in Facing.__members__)
        if typed == "level":
            raise ValueError(f"'{item}' needs a whole number, as in 'level 2'")
        advice = suggestion(typed, ["level", "clear", *sorted(_WORDS)])
        raise ValueError(f"unknown terrain '{item}'; {advice}")
    phrase, rest = " ".join(words[:known]), words[known:]
    name, level = _WORDS[phrase]
    if rest and re.fullmatch(_NUMBER, rest[0]):
        if name in GRADES and phrase != normalise(name) and int(rest[0]) != level:
            meant = f"'{phrase} height {rest[0]}' or " if name in FIGURES else ""
            raise ValueError(f"the number in '{item}' is unclear; write {meant}'level {rest[0]}, {phrase}'")
        level = int(rest.pop(0))
    numbers, sides = _read_details(item, rest, ["exits", *FIGURES.get(name, {})])
    feature = Feature(name, level, numbers.pop("exits", exits_mask(sides) if sides else None))
    given = [Feature(FIGURES[name][word], number) for word, number in numbers.items()]
    return list({f.name: f for f in (*with_usual_figures(feature), *given)}.values())


def _read_details(item: str, words: list[str], figures: list[str]) -> tuple[dict[str, int], list[Facing]]:
    numbers, sides = {}, []
    while words:
        word = words.pop(0)
        if word.upper() in Facing.__members__:
            sides.append(Facing[word.upper()])
        elif word in figures and words and re.fullmatch(_NUMBER, words[0]):
            numbers[word] = int(words.pop(0))
        elif word != "exits":
            allowed = ", ".join(f"'{figure} 2'" for figure in figures[1:])
            raise ValueError(
                f"'{word}' makes no sense in '{item}'; put a comma between terrains, and follow one only "
                f"with sides (N, NE, SE, S, SW, NW){' or figures such as ' + allowed if allowed else ''}"
            )
    return numbers, sides
