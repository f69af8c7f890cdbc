"""The odds of an assault, for the Verdict and for the Play panel."""

from collections.abc import Iterator
from functools import partial

from ....scenarios.games.warpath.rules.assault import Assault
from ....scenarios.games.warpath.rules.assault_odds import AssaultOdds, Fighter
from ....scenarios.games.warpath.rules.dice import needed
from ....scenarios.games.warpath.unit import Keyword, WarpathUnit
from ....scenarios.model.reason import counted, percent
from ...widgets.rows import Row, RowStyle, note, reason_rows


def _draw_and_lose(odds: AssaultOdds) -> str:
    return f"draws {percent(odds.draw)}, loses {percent(odds.lose)}"


def _dice(fighter: Fighter) -> str:
    return (
        f"{counted(fighter.dice, 'die', 'dice')}, {needed(fighter.rolls.hit)}, {needed(fighter.rolls.damage)}"
    )


def _losses(verb: str, unit: WarpathUnit, fighter: Fighter) -> Iterator[Row]:
    yield Row(f"{verb} {fighter.mean:.2f}", f"destroyed {percent(fighter.destroyed)}", RowStyle.VERDICT)
    yield Row(f"Bases that {unit.name} loses", chart=fighter.removed)


def _other_harm(whose: str, unit: WarpathUnit, fighter: Fighter) -> Iterator[Row]:
    yield Row(f"{whose} chance to end pinned", percent(fighter.pin))
    if unit.has(Keyword.RESILIENCE):
        yield Row(f"{whose} tokens stripped", f"{fighter.stripped:.2f}")


def odds_rows(assault: Assault) -> Iterator[Row]:
    """The outcome comes before the workings, to be seen without scrolling."""
    if (odds := assault.odds) is None:
        yield from reason_rows(assault.odds_reasons, RowStyle.WARNING)
        return
    yield Row(f"Wins {percent(odds.win)}", _draw_and_lose(odds), RowStyle.VERDICT)
    yield from _losses("It loses", assault.target, odds.target)
    yield from _losses("You lose", assault.unit, odds.attacker)
    if odds.stopped >= 0.0005:
        yield Row("Stopped by its fire", percent(odds.stopped))
    # Overwatch fire may remove bases that would have struck, and those that its own would have touched.
    most = "up to " if assault.reaction and assault.reaction.allowed else ""
    yield Row("You strike", most + _dice(odds.attacker))
    yield Row("It strikes back", most + _dice(odds.target))
    yield from _other_harm("Its", assault.target, odds.target)
    yield from _other_harm("Your", assault.unit, odds.attacker)
    yield Row("How it is fought", opens=partial(reason_rows, odds.reasons, RowStyle.NOTE))


def brief_rows(assault: Assault) -> Iterator[Row]:
    """To stand under a button."""
    if (odds := assault.odds) is None:
        yield from reason_rows(assault.odds_reasons, RowStyle.WARNING)
        return
    yield Row(f"Wins {percent(odds.win)}", _draw_and_lose(odds))
    reaction = assault.reaction
    first = f" Overwatch fire takes {reaction.mean:.1f} of those." if reaction and reaction.allowed else ""
    yield note(f"Removes {odds.target.mean:.1f} bases, and loses {odds.attacker.mean:.1f}.{first}")
