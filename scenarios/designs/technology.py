"""When a design was built, whose technology it uses, and how advanced the rules for it are."""

import re
from enum import StrEnum

from .equipment import letters


class TechBase(StrEnum):
    INNER_SPHERE = "IS"
    CLAN = "Clan"
    MIXED_INNER_SPHERE = "mixed-IS"
    MIXED_CLAN = "mixed-Clan"

    @property
    def is_clan(self) -> bool:
        """Of the chassis."""
        return self in (TechBase.CLAN, TechBase.MIXED_CLAN)


class RulesLevel(StrEnum):
    """In the order of their numbers, from 1."""

    INTRODUCTORY = "introductory"
    STANDARD = "standard"
    ADVANCED = "advanced"
    EXPERIMENTAL = "experimental"
    UNOFFICIAL = "unofficial"


_TECH_BASES = {
    "innersphere": TechBase.INNER_SPHERE,
    "is": TechBase.INNER_SPHERE,
    "clan": TechBase.CLAN,
    "mixedis": TechBase.MIXED_INNER_SPHERE,
    "mixedclan": TechBase.MIXED_CLAN,
}


def read_tech_base(text: str) -> TechBase | None:
    """From `Inner Sphere`, `Clan Level 2` or `Mixed (IS Chassis) Advanced`."""
    return next((base for start, base in _TECH_BASES.items() if letters(text).startswith(start)), None)


def read_rules_level(text: str) -> RulesLevel | None:
    """From the number or the word at the end of the text."""
    for number, level in enumerate(RulesLevel, 1):
        if re.search(rf"(?i)\b({number}|{level})$", text):
            return level
    return None


def read_year(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,5}", text) else None
