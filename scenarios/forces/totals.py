"""What some units add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..model.errors import ScenarioError
from ..model.reason import counted, listed
from ..model.scenario import AnyScenario, Side
from ..model.unit import Unit


@dataclass(frozen=True)
class Total:
    count: int
    size: str  # such as "230 tons"; empty where that is not known
    word: str  # such as "BV"; empty in a game that gives units no worth
    worth: int  # of the units that have one
    limit: int | None
    unvalued: tuple[str, ...]  # the names of those that `worth` leaves out
    damaged: int  # of the others, how many count as whole though they are not

    @classmethod
    def of(cls, kind: type[Unit], units: Sequence[Unit], limit: int | None = None) -> Self:
        size = round(sum(unit.cost[0] for unit in units), 1) if kind.COSTS_ADD_UP else 0
        word = units[0].cost[1] if units else ""
        worths = [(unit, unit.worth) for unit in units if kind.WORTH]
        return cls(
            count=len(units),
            size=f"{size:,.10g} {word.removesuffix('s') if size == 1 else word}" if size else "",
            word=kind.WORTH,
            worth=sum(worth or 0 for _, worth in worths),
            limit=limit if kind.WORTH else None,
            unvalued=tuple(unit.name for unit, worth in worths if worth is None),
            damaged=sum(unit.is_damaged for unit, worth in worths if worth is not None),
        )

    @property
    def excess(self) -> int:
        """By how much it is over its limit."""
        return max(0, self.worth - self.limit) if self.limit else 0

    def budget(self, side: str) -> int:
        """What is left to spend. It is an error, which names the side, if that is nothing or is not known."""
        if not self.limit:
            raise ScenarioError(f"{side} needs a limit to be filled up to")
        if self.unvalued:
            raise ScenarioError(f"what {side} has left is not known, because {self.lacking}")
        if self.worth >= self.limit:
            raise ScenarioError(f"{side} has reached its limit")
        return self.limit - self.worth

    @property
    def lacking(self) -> str:
        """Such as "Locust and Atlas have no BV"."""
        names = self.unvalued
        some = [*names[:4], counted(len(names) - 4, "other unit")] if len(names) > 5 else names
        return f"{listed(some)} {'has' if len(names) == 1 else 'have'} no {self.word}"

    @property
    def is_valued(self) -> bool:
        """Whether any of its units has a worth."""
        return bool(self.word) and len(self.unvalued) < self.count

    @property
    def value(self) -> str:
        """Such as "5,980 of 6,000 BV". Empty where there is neither a worth nor a limit."""
        limit = f"{self.limit:,} {self.word}" if self.limit else ""
        if self.unvalued and not self.is_valued:
            return limit and f"limit {limit}"
        if limit:
            return f"{self.worth:,} of {limit}"
        return f"{self.worth:,} {self.word}" if self.is_valued else ""

    @property
    def caveats(self) -> list[str]:
        """What must be said wherever `value` is."""
        caveats = []
        if self.unvalued and self.value:
            caveats.append(f"leaves out {counted(len(self.unvalued), 'unit')} with no {self.word}")
        if self.damaged:
            caveats.append(f"counts {counted(self.damaged, 'damaged unit')} as whole")
        return caveats

    @property
    def brief(self) -> str:
        """For a narrow column. A plus sign stands for the units that are left out."""
        if (self.unvalued and not self.is_valued) or not self.value:
            return self.size or counted(self.count, "unit")
        limit = f" / {self.limit:,}" if self.limit else ""
        return f"{self.worth:,}{'+' if self.unvalued else ''}{limit} {self.word}"

    @property
    def with_room(self) -> str:
        """In words, with how far it is from its limit, for a form in which it is being built."""
        if self.excess:
            return self._in_words(f"which is {self.excess:,} over")
        if self.limit and self.count and not self.unvalued:
            return self._in_words(f"with {self.limit - self.worth:,} left")
        return str(self)

    def _in_words(self, *more: str) -> str:
        figures = ", ".join(filter(None, (counted(self.count, "unit"), self.size, self.value, *more)))
        return f"{figures} ({'; '.join(self.caveats)})" if self.caveats else figures

    def __str__(self) -> str:
        return self._in_words()


def side_total(scenario: AnyScenario, number: int) -> Total:
    side = scenario.sides[number]
    return Total.of(scenario.UNIT, side.units, side.limit)


def team_of(scenario: AnyScenario, side: int) -> tuple[int, ...]:
    """The numbers of a side and its friends."""
    return tuple(n for n in range(len(scenario.sides)) if scenario.team(n) == scenario.team(side))


def teams(scenario: AnyScenario) -> list[tuple[int, ...]]:
    """A side with no team is one of its own."""
    return list(dict.fromkeys(team_of(scenario, number) for number in range(len(scenario.sides))))


def team_name(sides: Sequence[Side]) -> str:
    return " + ".join(side.name for side in sides)


def team_total(scenario: AnyScenario, team: Sequence[int]) -> Total:
    """Without a limit, since each side has its own."""
    return Total.of(scenario.UNIT, [unit for number in team for unit in scenario.sides[number].units])
