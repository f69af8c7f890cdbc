"""What a player does on a hex map, and whether it is legal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Annotated

from .....geometry.hex.lattice import Facing, Hex
from ....designs.machine import MOVING, MoveMode
from ....maps.hex.places import Direction, Place
from ....model.value import AtMost
from ....model.view import known_to_side_of
from ....playtest.prompts import Acting, Action, Prompt
from ..rules.buildings import building_around
from ..rules.conditions import light_of
from ..rules.movement import reach
from ..rules.mover import Height
from ..rules.reach import Reach
from ..rules.route import Route
from ..rules.searchlights import lit_by
from ..rules.shots import Engagement, Shot
from ..rules.spotters import spotters_for
from ..rules.volleys import weapon_choices
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .declarations import Declare, at_buildings, at_units, lightings, marked_as_firing, why_not


@dataclass(frozen=True)
class Deploy(Action):
    at: Place
    facing: Direction


@dataclass(frozen=True)
class Move(Action):
    unit: str
    mode: MoveMode = MoveMode.STAND
    to: Place | None = None
    facing: Direction | None = None
    via: Annotated[tuple[Place, ...], AtMost(1000)] = ()
    height: Height = None  # at which it ends; by default wherever is cheapest
    enters: bool | None = None  # it goes through buildings; by default only if it starts in one

    def reach(self, position: BattleTechScenario) -> Reach:
        """On what the unit's side knows."""
        known = known_to_side_of(position, self.unit)
        return reach(
            known, known.unit(self.unit), self.mode, self.via, height=self.height, enters=self.enters
        )

    def route(self, position: BattleTechScenario) -> Route | None:
        within = self.reach(position)
        return within.route(self.to or within.unit.at, self.facing)


@dataclass(frozen=True)
class Switch(Action):
    """A unit's searchlight goes on or off, which does not use up its side's turn."""

    unit: str


@dataclass(frozen=True)
class Deploying(Prompt):
    unit: str
    hexes: frozenset[Hex]

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Deploy):
            return super().refusal(action)
        return "" if action.at in self.hexes else f"{self.unit} must come on in one of the marked hexes."

    def options(self) -> Iterator[Action]:
        return (Deploy(at, facing) for at, facing in product(sorted(self.hexes), Facing))


class Ordering(Acting[BattleTechScenario]):
    """A side gives one unit its move or its attack, and may first switch its searchlight."""

    def _may_switch(self, unit: BattleTechUnit) -> bool:
        return True

    def can_switch(self, name: str) -> bool:
        unit = self.position.unit(name)
        return bool(light_of(self.position).to_hit or unit.searchlight) and self._may_switch(unit)

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Switch):
            return super().refusal(action)
        if (refusal := self.unit_refusal(action.unit)) or self.can_switch(action.unit):
            return refusal
        return "A searchlight is switched after dark, and before its unit moves."

    def options(self) -> Iterator[Action]:
        yield from super().options()
        yield from map(Switch, filter(self.can_switch, self.units))


class Moving(Ordering):
    def refusal(self, action: Action) -> str:
        if not isinstance(action, Move):
            return super().refusal(action)
        if refusal := self.unit_refusal(action.unit):
            return refusal
        within = action.reach(self.position)
        goal = action.to or within.unit.at, action.facing
        return "" if within.route(*goal) else f"{within.why_not(*goal)[0].text}."

    def options_of(self, name: str) -> Iterator[Action]:
        """Each hex, height and facing, by the cheapest way there; last, those that need a way through buildings."""
        unit, hexmap = self.position.unit(name), self.position.map
        goes_in_anyway = unit.type.is_infantry or unit.flies or building_around(hexmap, unit)
        may_enter = not goes_in_anyway and any(terrain.building_height for terrain in hexmap.palette)
        listed = {mode: set[tuple[Hex, int, Facing]]() for mode in MOVING}
        through = [(MoveMode.WALK, True), (MoveMode.RUN, True)] if may_enter else []
        yield Move(name)
        for mode, enters in [*product(MOVING, [None]), *through]:
            within = Move(name, mode, enters=enters).reach(self.position)
            ends = {(end.at, end.elevation, end.facing) for end in within.ends()}
            has_choice = {at: len(within.stops_in(at)) > 1 for at in within.costs}
            for at, elevation, facing in sorted(ends - listed[mode]):
                yield Move(name, mode, at, facing, (), elevation if has_choice[at] else None, enters)
            listed[mode] |= ends


@dataclass(frozen=True)
class Declaring(Ordering):
    declared: tuple[Declare, ...] = ()  # so far in this round

    def _may_switch(self, unit: BattleTechUnit) -> bool:
        return unit.type.is_fixed  # which has no move to do it before

    def position_for(self, name: str) -> BattleTechScenario:
        """With what spotting would add to a unit's shots: its friends that fire are marked, and so is it if it spots."""
        firing = {each.unit for each in self.declared} & {
            each.name for each in self.position.friends_of(name)
        }
        return marked_as_firing(self.position, firing | ({each.spotter for each in self.declared} & {name}))

    def engagement(self, action: Declare) -> Engagement:
        """As it would be rolled, if nothing more were declared. The target must be one that can be named."""
        return action.engagement(self.position_for(action.unit))

    def shots(self, action: Declare) -> list[Shot]:
        return action.shots(self.engagement(action)) if action.weapons else []

    def refusal(self, action: Action) -> str:
        if not isinstance(action, Declare):
            return super().refusal(action)
        if (refusal := self.unit_refusal(action.unit)) or action == Declare(action.unit, twist=action.twist):
            return refusal
        return self._of_the_target(action) or self._of_the_weapons(action)

    def _of_the_target(self, action: Declare) -> str:
        position, unit = self.position, self.position.unit(action.unit)
        if action.building is None:
            if action.target not in (enemy.name for enemy in position.on_map(position.enemies_of(unit.name))):
                return f"{action.target} is not an enemy on the map."
        elif action.target:
            return "An attack has one target: a unit or a building."
        elif action.building not in position.map or not position.map[action.building].building_height:
            return f"There is no building in {position.map.label(action.building)}."
        if action.spotter and action.spotter not in (each.name for each in spotters_for(position, unit)):
            return f"{action.spotter} cannot spot for {unit.name}."
        return ""

    def _of_the_weapons(self, action: Declare) -> str:
        unit, numbers = self.position.unit(action.unit), set(action.weapons)
        if len(numbers) < len(action.weapons) or not numbers.issubset(range(len(unit.weapons))):
            return "Each of its own weapons can fire once."
        shots = self.shots(action)
        if refusal := next((f"{s.weapon.name}: {why}." for s in shots if (why := why_not(s))), ""):
            return refusal
        if not any(choice.issuperset(shot.weapon for shot in shots) for choice in weapon_choices(unit)):
            if unit.type.is_platoon:
                return "A platoon fires its field guns or its own weapon, not both."
            return "A prone 'Mech fires the weapons of one arm only."
        if action.spotter and not any(shot.is_indirect for shot in shots):
            return "None of these shots needs a spotter."
        if (
            not shots
            and unit.searchlight
            and not lit_by(self.position, unit, action.aim(self.position), action.twist)
        ):
            return "Its searchlight does not reach that target."
        return ""

    def _volleys(self, unit: BattleTechUnit) -> Iterator[Declare]:
        position = self.position_for(unit.name)
        yield from at_units(position, unit)
        yield from at_buildings(position, unit)

    def options_of(self, name: str) -> Iterator[Action]:
        """Buildings come last. An indirect shot has the best spotter."""
        unit, listed = self.position.unit(name), set[Declare]()
        yield Declare(name)
        yield from self._lightings(unit)
        for volley in self._volleys(unit):
            for count in range(len(volley.weapons), 0, -1):
                for weapons in combinations(volley.weapons, count):
                    if (option := replace(volley, weapons=weapons)) not in listed:
                        listed.add(option)
                        yield option

    def _lightings(self, unit: BattleTechUnit) -> Iterator[Declare]:
        return lightings(self.position, unit)


@dataclass(frozen=True)
class Ambushing(Declaring):
    """A hidden unit may take a point-blank shot at the enemy that has just come next to it."""

    target: str = ""

    def _may_switch(self, unit: BattleTechUnit) -> bool:
        return False

    @property
    def hidden(self) -> list[str]:
        return []

    def engagement(self, action: Declare) -> Engagement:
        return action.engagement(self.position, ambush=True)

    def _of_the_target(self, action: Declare) -> str:
        is_plain = action == Declare(action.unit, self.target, action.weapons, action.twist)
        return (
            "" if is_plain and action.weapons else f"A point-blank shot is fired straight at {self.target}."
        )

    def _volleys(self, unit: BattleTechUnit) -> Iterator[Declare]:
        return Declare(unit.name, self.target).volleys(self.position, ambush=True)

    def _lightings(self, unit: BattleTechUnit) -> Iterator[Declare]:
        return iter(())
