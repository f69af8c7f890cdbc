"""A profile's figures, as rows beside a list."""

from collections.abc import Iterator

from .....scenarios.games.warpath.rule_set import WarpathRules
from .....scenarios.games.warpath.rules.battlefield import assault_of, strength_of
from .....scenarios.games.warpath.scenario import height_of, speed_of
from .....scenarios.games.warpath.unit import WarpathUnit, roll_in_words
from .....scenarios.games.warpath.unplayed import not_played_in_brief
from .....scenarios.model.lengths import Inches, Phrase
from .....scenarios.model.reason import capital, counted
from ....widgets.rows import Row, RowStyle, heading, note, reason_rows


def speed_in_words(unit: WarpathUnit, rules: WarpathRules) -> Phrase:
    advance, sprint = map(Inches, speed_of(unit, rules))
    return Phrase(advance, " / ", sprint)


def type_in_words(unit: WarpathUnit) -> str:
    return capital(unit.type.replace("heavy-", "heavy "))


def profile_rows(unit: WarpathUnit, rules: WarpathRules) -> Iterator[Row]:
    yield Row(unit.name, style=RowStyle.TITLE)
    yield note(
        " · ".join(filter(None, (unit.faction, type_in_words(unit), counted(unit.base_count, "base"))))
    )
    yield Row(capital(unit.points_in_words), style=RowStyle.VERDICT)
    yield Row("Speed", speed_in_words(unit, rules))
    yield Row("Shoot, assault", f"{roll_in_words(unit.shown_shoot)}, {assault_of(unit)}+")
    yield Row("Armour, save", f"{unit.armour}+, {f'{unit.save}+' if unit.save else 'none'}")
    yield Row("Strength, height", f"{strength_of(unit)}, {height_of(unit, rules):g}")
    if unit.keywords:
        yield note(", ".join(unit.keywords))
    yield from reason_rows(not_played_in_brief(unit, unit.weapons), RowStyle.WARNING)
    if unit.weapons:
        yield heading("Weapons")
    for weapon in unit.weapons:
        least = Phrase(Inches(weapon.min_range), " to ") if weapon.min_range else ""
        yield Row(
            weapon.name, Phrase(least, Inches(weapon.range), f", {counted(weapon.dice, 'die', 'dice')}")
        )
        if weapon.keywords:
            yield note(", ".join(weapon.keywords))
