"""Which team has the stronger force."""

from dataclasses import dataclass

from ..model.reason import counted, listed
from ..model.scenario import AnyScenario
from .totals import Total, team_name, team_total, teams

EVEN = 0.02  # the share by which a force may fall short of another, and still count as its equal


@dataclass(frozen=True)
class Strength:
    totals: dict[str, Total]  # by team

    @property
    def values(self) -> dict[str, int | None]:
        """None for a team with a unit whose worth is not known."""
        return {name: None if total.unvalued else total.worth for name, total in self.totals.items()}

    @property
    def _order(self) -> list[str]:
        return sorted(self.totals, key=lambda name: -self.totals[name].worth)

    @property
    def _obstacle(self) -> str:
        """Why they cannot be compared. Empty if they can."""
        totals = list(self.totals.values())
        if sum(total.count > 0 for total in totals) < 2:
            return "there are no two opposed sides with units"
        if unvalued := sum(len(total.unvalued) for total in totals):
            return f"{counted(unvalued, 'unit has', 'units have')} no {totals[0].word}"
        return ""

    @property
    def edge(self) -> str | None:
        """The team that is clearly stronger than every other."""
        if self._obstacle:
            return None
        best, second = (self.totals[name].worth for name in self._order[:2])
        return self._order[0] if second < best * (1 - EVEN) - 1e-9 else None

    @property
    def verdict(self) -> str:
        if self._obstacle:
            return f"The forces are not compared, because {self._obstacle}."
        best, *others = (self.totals[name] for name in self._order)
        figures = f"{best.worth:,} against {listed([f'{each.worth:,}' for each in others])} {best.word}"
        if damaged := sum(total.damaged for total in self.totals.values()):
            figures += f", with {counted(damaged, 'damaged unit')} counted as whole"
        if self.edge:
            return f"The forces favour {self.edge}: {figures}."
        if others[-1].worth < best.worth * (1 - EVEN) - 1e-9:
            return f"No one force is the strongest: {figures}."
        return f"The forces are even: {figures}."


def compare_forces(scenario: AnyScenario) -> Strength | None:
    """None in a game that gives units no worth."""
    if not scenario.UNIT.WORTH:
        return None
    named = {team_name([scenario.sides[number] for number in team]): team for team in teams(scenario)}
    return Strength({name: team_total(scenario, team) for name, team in named.items()})
