"""What is said of the keywords that a unit has and that no rule here plays."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence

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


def _keywords(unit: WarpathUnit, weapons: Iterable[WarpathWeapon]) -> Iterator[tuple[str, dict[str, str]]]:
    """The unit and each weapon, with its unplayed keywords and any advice on each."""
    owners = [(unit.name, unit.keywords, UNIT_KEYWORDS)]
    owners += [(f"{unit.name}, {weapon.name}", weapon.keywords, WEAPON_KEYWORDS) for weapon in weapons]
    for owner, abilities, fitting in owners:
        yield owner, {each: _advice(each, fitting) for each in abilities if each.keyword is None}


def near_misses(unit: WarpathUnit, weapons: Iterable[WarpathWeapon]) -> Iterator[str]:
    for owner, keywords in _keywords(unit, weapons):
        yield from (_slip(owner, keyword, advice) for keyword, advice in keywords.items() if advice)


def _slip(owner: str, keyword: str, advice: str) -> str:
    return f"{owner}: the keyword '{keyword}' is not played ({advice})"


def not_played(unit: WarpathUnit, weapons: Iterable[WarpathWeapon] = ()) -> list[Reason]:
    """Of a unit, and of those of its weapons that a verdict is about."""
    texts = []
    for owner, keywords in _keywords(unit, weapons):
        texts += [_slip(owner, keyword, advice) for keyword, advice in keywords.items() if advice]
        if others := [f"'{keyword}'" for keyword, advice in keywords.items() if not advice]:
            subject = f"keyword {others[0]} is" if len(others) == 1 else f"keywords {listed(others)} are"
            texts.append(f"{owner}: the {subject} not played")
    return [Reason(text) for text in texts]


def not_played_of_all(units: Iterable[WarpathUnit]) -> list[Reason]:
    """Of some units and all their weapons."""
    return [reason for unit in units for reason in not_played(unit, unit.weapons)]
