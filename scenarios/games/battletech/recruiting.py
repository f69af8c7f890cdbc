"""New units for a side, from a library of designs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from ...designs.description import unknown_weapons
from ...designs.design import Design, DesignKind, design_of
from ...designs.listing import Listing
from ...designs.sheet import HEAVIEST_STANDARD
from ...designs.unit_types import UnitKind
from ...designs.valuation import REGULAR_PILOTING, nearest
from ...forces.fill import drawn, usual_count
from ...forces.groups import Formation, usual_formation
from ...forces.recruiter import Offer, Recruiter
from ...forces.totals import side_total
from ...model.errors import ScenarioError
from ...model.scenario import AnyScenario
from .rules.movement import moves_are_covered
from .rules.placement import closed_to, misplaced, put_in
from .scenario import BattleTechScenario
from .unit import BattleTechUnit

STAR = Formation("Star", 5)
_MOST_DRAWS = 12
_STEPS = range(-2, 3)  # by which Balance may change a skill
_SKILLS = range(9)  # as far as the table of skills goes
_USUAL_GAP = range(3)  # by which a crew's piloting is worse than its gunnery


def formation_for(units: Sequence[BattleTechUnit], recruits: Sequence[Design]) -> Formation:
    """A side goes on as it began: in Stars if most of its first designs were the Clans'."""
    if groups := {unit.lance.partition(" ")[0] for unit in units if unit.lance}:
        is_clan = STAR.title in groups
    else:
        is_clan = 2 * sum(bool(each.tech_base and each.tech_base.is_clan) for each in recruits) > len(
            recruits
        )
    return STAR if is_clan else usual_formation(BattleTechUnit)


def _family(name: str) -> str:
    """A unit keeps only its design's whole name, which starts with the chassis."""
    return name.partition(" ")[0].casefold()


def _offer(design: Design | Listing, tons: float, bv: int) -> Offer:
    """Any 'Mech can stand in for another. Other units must also move alike."""
    kind = DesignKind.MECH if design.kind is DesignKind.MECH else design.type
    return Offer(design.name, _family(design.name), kind, tons, bv)


class LibraryRecruiter(Recruiter[BattleTechUnit]):
    def __init__(self, listings: Iterable[Listing], called: Callable[[str], Design | None]) -> None:
        super().__init__(_offer(each, each.tons, each.bv) for each in listings if each.bv)
        self._called = called
        self._worths: dict[tuple[float, tuple[int, ...]], list[int]] = {}

    def retrained(self, unit: BattleTechUnit) -> Iterator[BattleTechUnit]:
        """Its two skills stay as close together as most crews' are, or as its own are now."""
        gaps = {*_USUAL_GAP, unit.piloting - unit.gunnery}
        for better_shot, better_pilot in product(_STEPS, _STEPS):
            gunnery, piloting = unit.gunnery - better_shot, unit.piloting - better_pilot
            # Infantry's second skill is for attacks on 'Mechs, and a gun emplacement never rolls it.
            if unit.type.is_infantry or unit.type.is_fixed:
                is_usual = not better_pilot
            else:
                is_usual = piloting in _SKILLS and min(gaps) <= piloting - gunnery <= max(gaps)
            if is_usual and gunnery in _SKILLS and (better_shot or better_pilot):
                yield unit.replace(gunnery=gunnery, piloting=piloting)

    def as_offer(self, unit: BattleTechUnit) -> Offer | None:
        """A swap would lose damage. Whether infantry's anti-'Mech skill counts differs from design to design."""
        if (
            unit.bv is None
            or unit.is_damaged
            or (unit.type.is_infantry and unit.piloting != REGULAR_PILOTING)
        ):
            return None
        return _offer(design_of(unit), unit.weight, unit.bv)

    def worths(self, unit: BattleTechUnit, usual: Sequence[int]) -> list[int]:
        """Most units share a few crews, so each answer is kept."""
        factor = unit.skill_factor
        if (key := (factor, tuple(usual))) not in self._worths:
            self._worths[key] = [nearest(bv * factor) for bv in usual]
        return self._worths[key]

    def swapped(self, scenario: AnyScenario, unit: BattleTechUnit, offer: Offer) -> BattleTechUnit | None:
        """A name that only told its design follows the design."""
        assert isinstance(scenario, BattleTechScenario)
        if (design := self._called(offer.name)) is None:
            return None
        new = unit.replace(**dict(design.machine) | {"kind": UnitKind.of(design.machine.type, unit.posture)})
        if (
            unit.is_placed
            and misplaced(scenario.with_unit(unit.name, new), new)
            and not misplaced(scenario, unit)
        ):
            return None
        told_design = any(
            f"{unit.design} ".startswith(f"{name} ") for name in (unit.name, unit.stem_and_number[0])
        )
        return new.replace(name=scenario.free_name(design.name)) if told_design else new

    def fill(self, scenario: BattleTechScenario, side: int, count: int | None, seed: int) -> list[Design]:
        """Designs that bring a side up to its limit, and to about `count` units. It is an error if there are none."""
        own, total = scenario.sides[side], side_total(scenario, side)
        budget, families = total.budget(own.name), [_family(unit.design) for unit in own.units]
        if not self.offers:
            raise ScenarioError("the library's list shows no design with a Battle Value to draw from")
        if min(each.worth for each in self.offers) > budget:
            raise ScenarioError(
                f"{own.name} has {budget:,} BV left, and every design in the list is worth more"
            )
        count = count or usual_count(self.offers, budget, total.count, BattleTechUnit.GROUP_SIZE)
        # Only a design's file tells whether it is fit, so those that are drawn and are not are left out of the next draw.
        offers, playable = self.offers, list[Design]()
        for _ in range(_MOST_DRAWS):
            chosen = drawn(offers, budget, max(1, count - total.count), seed, families)
            designs = {offer: design for offer in chosen if (design := self._called(offer.name))}
            unfit = {
                offer.kind for offer, design in designs.items() if not _can_serve(scenario, side, design)
            }
            odd = {each for each in chosen if each not in designs or _is_partly_known(designs[each])}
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


def _is_partly_known(design: Design) -> bool:
    """Then its record sheet has gaps."""
    machine = design.machine
    return bool(unknown_weapons(machine)) or machine.six_sided or machine.tons > HEAVIEST_STANDARD


def _can_serve(scenario: BattleTechScenario, side: int, design: Design) -> bool:
    """So that a desert is not defended by boats."""
    unit, hexmap = BattleTechUnit.of(design.machine), scenario.map
    zones = scenario.deployment_zones(scenario.sides[side].name)
    hexes = [at for zone in zones for at in hexmap.hexes_of(zone)] or hexmap
    return moves_are_covered(scenario, unit) and any(
        not closed_to(scenario, put_in(scenario, unit, at)) for at in hexes
    )
