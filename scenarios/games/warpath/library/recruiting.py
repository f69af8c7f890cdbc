"""Fill and Balance, from a list of profiles."""

from collections.abc import Iterable, Sequence

from ....forces.fill import drawn, usual_count
from ....forces.recruiter import Offer, Recruiter
from ....forces.totals import side_total
from ....maps.table.marching import Formation, middle_of
from ....model.errors import ScenarioError
from ....model.scenario import AnyScenario
from ..deployment import is_inside, zone_of
from ..formations import formed
from ..rules.battlefield import battlefield
from ..rules.placing import faults
from ..scenario import WarpathScenario
from ..unit import WarpathUnit
from .profiles import key_of


def _offer(name: str, unit: WarpathUnit) -> Offer:
    """A unit is swapped only within its faction and type."""
    return Offer(name, name, f"{key_of(unit.faction)}: {unit.type}", unit.base_count, unit.points or 0)


class ProfileRecruiter(Recruiter[WarpathUnit]):
    def __init__(self, profiles: Iterable[WarpathUnit]) -> None:
        self._profiles = {profile.name: profile for profile in profiles if profile.points}
        super().__init__(_offer(*each) for each in self._profiles.items())

    def fill(self, scenario: WarpathScenario, side: int, count: int | None, seed: int) -> list[WarpathUnit]:
        """Profiles that bring a side up to its limit, and to about `count` units."""
        own, total = scenario.sides[side], side_total(scenario, side)
        budget = total.budget(own.name)
        if not any(offer.worth <= budget for offer in self.offers):
            raise ScenarioError(
                f"the list shows no profile with points that fit the {budget:,} left to {own.name}"
            )
        count = count or usual_count(self.offers, budget, total.count, 1)
        present = [unit.stem_and_number[0] for unit in own.units]
        offers = drawn(self.offers, budget, max(1, count - total.count), seed, present)
        return [self._profiles[offer.name] for offer in offers]

    def retrained(self, unit: WarpathUnit) -> Iterable[WarpathUnit]:
        return ()

    def as_offer(self, unit: WarpathUnit) -> Offer:
        return _offer(unit.stem_and_number[0], unit)

    def worths(self, unit: WarpathUnit, usual: Sequence[int]) -> list[int]:
        return list(usual)

    def swapped(self, scenario: AnyScenario, unit: WarpathUnit, offer: Offer) -> WarpathUnit | None:
        """It forms up where the old unit stood, if it has the room there."""
        assert isinstance(scenario, WarpathScenario)
        name = scenario.free_name(offer.name)
        new = self._profiles[offer.name].replace(name=name, arrives=unit.arrives, hidden=unit.hidden)
        if not unit.is_placed:
            return new
        zone = zone_of(scenario, scenario.sides[scenario.side_of(unit.name) or 0].name)
        field, is_in_zone = battlefield(scenario.with_unit(unit.name, None)), is_inside(scenario, unit, zone)
        for facing in (unit.bases[0].angle or 270, 0):
            placed = formed(new, new.base_count, Formation.RANKS, middle_of(unit), facing, scenario.rules)
            if not any(faults(field, placed)) and (is_inside(scenario, placed, zone) or not is_in_zone):
                return placed
        return None
