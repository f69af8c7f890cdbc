"""Fill and Balance from profiles."""

import pytest

from defilade.scenarios import api
from defilade.scenarios.forces.balance import Aim, proposals
from defilade.scenarios.games.warpath.library.profiles import with_built_in
from defilade.scenarios.games.warpath.library.recruiting import ProfileRecruiter
from defilade.scenarios.games.warpath.unit import from_roster
from defilade.scenarios.model.errors import ScenarioError
from support import rank, squad, table_scenario


@pytest.mark.parametrize("limit", [500, 1000, 3000])
def test_fill_comes_close_to_the_limit_and_never_takes_a_unit_without_points(limit):
    free = from_roster("Scuttlers").replace(name="Free", points=None)
    drawn = ProfileRecruiter(with_built_in([free])).fill(
        table_scenario(Blue=[]).with_side(0, limit=limit), 0, None, 1
    )
    assert 0.99 * limit <= sum(unit.points for unit in drawn) <= limit


def test_fill_says_why_it_cannot():
    recruiter = ProfileRecruiter(with_built_in([]))
    with pytest.raises(ScenarioError, match="no profile with points that fit the 50 left to Blue"):
        recruiter.fill(table_scenario(Blue=[]).with_side(0, limit=50), 0, None, 1)
    with pytest.raises(ScenarioError, match="A has no points"):
        recruiter.fill(table_scenario(Blue=[squad("A", (2, 2))]).with_side(0, limit=500), 0, None, 1)


def test_balance_swaps_within_a_faction_and_type_and_the_new_unit_takes_the_place():
    scenario = table_scenario(
        Blue=[squad("A", *rank(10, 10, 2), points=60)],
        Red=[{"name": "B", "bases": 1, "type": "bike", "points": 90}],
    )
    stranger = from_roster("Line Rifles").replace(name="Aliens", faction="Other")
    (only,) = proposals(scenario, (0, 1), Aim(margin=0), ProfileRecruiter(with_built_in([stranger])))
    assert list(map(str, only.changes)) == ["Swap A for Line Rifles (+30 points)"]
    assert len(only.scenario.unit("Line Rifles").bases) == 6 and api.problems(only.scenario) == []
