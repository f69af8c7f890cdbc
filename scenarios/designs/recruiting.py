"""New units for a side, from a library of designs, in any game that plays them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from ..forces.fill import drawn, usual_count
from ..forces.groups import Formation, usual_formation
from ..forces.recruiter import Offer, Recruiter
from ..forces.totals import side_total
from ..model.errors import ScenarioError
from ..model.scenario import AnyScenario, U
from ..model.unit import Unit
from .design import Design
from .listing import Listing, Measure

STAR = Formation("Star", 5)
_MOST_DRAWS = 12


def formation_for(kind: type[Unit], units: Sequence[Unit], recruits: Sequence[Design]) -> Formation:
    """A side goes on as it began: in Stars if most of its first designs were the Clans'."""
    if groups := {unit.group.partition(" ")[0] for unit in units if unit.group}:
        is_clan = STAR.title in groups
    else:
        is_clan = 2 * sum(bool(each.tech_base and each.tech_base.is_clan) for each in recruits) > len(
            recruits
        )
    return STAR if is_clan else usual_formation(kind)


def family_of(name: str) -> str:
    """A unit keeps only its design's whole name, which starts with the chassis."""
    return name.partition(" ")[0].casefold()


def named_after(scenario: AnyScenario, unit: Unit, old: str, new: str) -> str:
    """The name of a unit that changes its design. One that only told its design follows the design."""
    told_design = any(f"{old} ".startswith(f"{name} ") for name in (unit.name, unit.stem_and_number[0]))
    return scenario.free_name(new) if told_design else unit.name


class DesignRecruiter(Recruiter[U]):
    MEASURE: ClassVar[Measure]

    def __init__(self, listings: Iterable[Listing], called: Callable[[str], Design | None]) -> None:
        super().__init__(self._offer(each, worth) for each in listings if (worth := self.MEASURE.of(each)))
        self._called = called

    @staticmethod
    @abstractmethod
    def unit_of(design: Design, kind: type[U]) -> U:
        """With a usual crew, and not placed. It is an error if the game cannot play the design."""

    @abstractmethod
    def _offer(self, listing: Listing, worth: int) -> Offer: ...

    @abstractmethod
    def _design_of(self, unit: U) -> str:
        """Its name."""

    @abstractmethod
    def _can_serve(self, scenario: AnyScenario, side: int, design: Design) -> bool:
        """So that a desert is not defended by boats."""

    def _is_partly_known(self, design: Design) -> bool:
        """Fill avoids such designs where it can."""
        return False

    def fill(self, scenario: AnyScenario, side: int, count: int | None, seed: int) -> list[Design]:
        """Designs that bring a side up to its limit, and to about `count` units. It is an error if there are none."""
        own, total = scenario.sides[side], side_total(scenario, side)
        budget, families = total.budget(own.name), [family_of(self._design_of(unit)) for unit in own.units]
        if not self.offers:
            raise ScenarioError(
                f"the library's list shows no design with a {self.MEASURE.title} to draw from"
            )
        if min(each.worth for each in self.offers) > budget:
            raise ScenarioError(
                f"{own.name} has {budget:,} {self.MEASURE.word} left, and every design in the list is worth more"
            )
        count = count or usual_count(self.offers, budget, total.count, scenario.UNIT.GROUP_SIZE)
        # Only a design's file tells whether it is fit, so those that are drawn and are not are left out of the next draw.
        offers, playable = self.offers, list[Design]()
        for _ in range(_MOST_DRAWS):
            chosen = drawn(offers, budget, max(1, count - total.count), seed, families)
            designs = {offer: design for offer in chosen if (design := self._called(offer.name))}
            unfit = {
                offer.kind for offer, design in designs.items() if not self._can_serve(scenario, side, design)
            }
            odd = {each for each in chosen if each not in designs or self._is_partly_known(designs[each])}
            if chosen and not unfit and all(each in designs for each in chosen):
                playable = [designs[each] for each in chosen]
            if not unfit and not odd:
                break
            offers = [each for each in offers if each not in odd and each.kind not in unfit]
        if not playable:
            raise ScenarioError(
                f"no design in the list that {own.name} can afford can stand and move on this map"
            )
        return playable
