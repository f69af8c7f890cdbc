"""What is said of the keywords that a unit has and that no rule here plays."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...model.reason import Reason, listed
from ...model.value import normalise
from .unit import UNIT_KEYWORDS, WEAPON_KEYWORDS, Ability, Keyword, WarpathUnit, WarpathWeapon

_ALIKE = 0.75  # by difflib's ratio, at which 'blsat' is near 'blast' and 'anti-air' is not near 'anti-grav'


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", normalise(text))


def _meant(ability: Ability) -> Keyword | None:
    """The played keyword that it nearly spells, or else starts with."""
    words, played = _words(ability), {"".join(_words(keyword)): keyword for keyword in Keyword}
    near = difflib.get_close_matches("".join(words), played, 1, _ALIKE)
    starts = ("".join(words[:count]) for count in (2, 1))
    return next((played[each] for each in (*near, *starts) if each in played), None)


def _advice(ability: Ability, fitting: Sequence[Keyword]) -> str:
    if (meant := _meant(ability)) is None:
        return ""
    if meant in fitting:
        return f"did you mean '{meant}'?"
    return f"did you mean '{meant}' as a {'unit' if meant in UNIT_KEYWORDS else 'weapon'}'s keyword?"


class _Unplayed(NamedTuple):
    weapon: str  # empty for a keyword of the unit itself
    keyword: str
    advice: str  # empty unless it is a near miss


def _unplayed(unit: WarpathUnit, weapons: Iterable[WarpathWeapon]) -> Iterator[_Unplayed]:
    owners = [("", unit.keywords, UNIT_KEYWORDS)]
    owners += [(weapon.name, weapon.keywords, WEAPON_KEYWORDS) for weapon in weapons]
    for name, abilities, fitting in owners:
        yield from (_Unplayed(name, each, _advice(each, fitting)) for each in abilities if not each.keyword)


def _sentence(unit: WarpathUnit, alike: Sequence[_Unplayed]) -> str:
    weapon, _, advice = alike[0]
    owner, words = f"{unit.name}, {weapon}" if weapon else unit.name, [f"'{each.keyword}'" for each in alike]
    subject = f"keyword {words[0]} is" if len(words) == 1 else f"keywords {listed(words)} are"
    return f"{owner}: the {subject} not played" + (f" ({advice})" if advice else "")


def near_misses(unit: WarpathUnit, weapons: Iterable[WarpathWeapon]) -> list[str]:
    return [_sentence(unit, [each]) for each in _unplayed(unit, weapons) if each.advice]


def not_played(unit: WarpathUnit, weapons: Iterable[WarpathWeapon] = ()) -> list[Reason]:
    """Of a unit, and of those of its weapons that a verdict is about."""
    runs = groupby(_unplayed(unit, weapons), key=lambda each: (each.weapon, each.advice))
    return [Reason(_sentence(unit, list(alike))) for _, alike in runs]


def not_played_of_all(units: Iterable[WarpathUnit]) -> list[Reason]:
    """Of some units and all their weapons."""
    return [reason for unit in units for reason in not_played(unit, unit.weapons)]


def not_played_in_brief(unit: WarpathUnit, weapons: Iterable[WarpathWeapon] = ()) -> list[Reason]:
    """One at most, to stand under the unit's name."""
    words = [
        f"{keyword} ({remarks})" if (remarks := "; ".join(filter(None, (weapon, advice)))) else keyword
        for weapon, keyword, advice in _unplayed(unit, weapons)
    ]
    return [Reason(f"Not played: {', '.join(words)}")] if words else []
