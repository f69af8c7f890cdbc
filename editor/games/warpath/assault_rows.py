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
    fate = f"pinned {percent(fighter.pin)}, destroyed {percent(fighter.destroyed)}"
    yield Row(f"{verb} {fighter.mean:.2f}", style=RowStyle.VERDICT)
    yield note(f"{unit.name}: {fate}")
    if unit.has(Keyword.RESILIENCE):
        yield Row("Tokens stripped", f"{fighter.stripped:.2f}")
    yield Row(f"Bases that {unit.name} loses", chart=fighter.removed)


def odds_rows(assault: Assault) -> Iterator[Row]:
    if (odds := assault.odds) is None:
        yield from reason_rows(assault.odds_reasons, RowStyle.WARNING)
        return
    yield Row(f"Wins {percent(odds.win)}", style=RowStyle.TOTAL)
    yield Row("Draws", percent(odds.draw))
    yield Row("Loses", percent(odds.lose))
    if odds.stopped >= 0.0005:
        yield Row("Of that, stopped by its fire", percent(odds.stopped), RowStyle.PART)
    why = partial(reason_rows, odds.reasons, RowStyle.NOTE)
    yield Row("You strike", _dice(odds.attacker))
    yield Row("It strikes back", _dice(odds.target))
    yield Row("How it is fought", opens=why)
    yield from _losses("It loses", assault.target, odds.target)
    yield from _losses("In all, you lose", assault.unit, odds.attacker)


def brief_rows(assault: Assault) -> Iterator[Row]:
    """To stand under a button."""
    if (odds := assault.odds) is None:
        yield from reason_rows(assault.odds_reasons, RowStyle.WARNING)
        return
    yield Row(f"Wins {percent(odds.win)}", _draw_and_lose(odds))
    reaction = assault.reaction
    first = f" Overwatch fire takes {reaction.mean:.1f} of those." if reaction and reaction.allowed else ""
    yield note(f"Removes {odds.target.mean:.1f} bases, and loses {odds.attacker.mean:.1f}.{first}")
