"""An attack as it is declared, and those that a unit could declare."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from ....maps.hex.places import Place
from ....playtest.prompts import Action
from ..rules.arcs import Twist, can_twist
from ..rules.buildings import building_target
from ..rules.conditions import light_of
from ..rules.searchlights import lit_by
from ..rules.shots import Engagement, Shot
from ..rules.sightlines import BLOCKED, Sightlines
from ..rules.spotters import spotters_for, spotting
from ..rules.volleys import longest_range, weapon_choices
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit

_BATCH = 16  # building hexes


def why_not(shot: Shot) -> str:
    """Empty for a shot that can hit."""
    return shot.refusal or (f"needs {shot.to_hit}+" if not shot.chance else "")


def _twists(position: BattleTechScenario, unit: BattleTechUnit) -> list[Twist]:
    return list(Twist) if can_twist(unit, position.rules.shots) else [Twist.NONE]


@dataclass(frozen=True)
class Declare(Action):
    """With no weapons, the unit holds its fire. Its searchlight, if that is on, lights the target all the same."""

    unit: str
    target: str = ""
    weapons: tuple[int, ...] = ()
    twist: Twist = Twist.NONE
    building: Place | None = None  # the hex that it fires at, in place of a unit
    spotter: str = ""

    def aim(self, position: BattleTechScenario) -> BattleTechUnit:
        return building_target(position, self.building) if self.building else position.unit(self.target)

    def engagement(self, position: BattleTechScenario, ambush: bool = False) -> Engagement:
        spotters = [position.unit(self.spotter)] if self.spotter else []
        return Engagement(position, position.unit(self.unit), self.aim(position), spotters, ambush=ambush)

    def shots(self, engagement: Engagement) -> list[Shot]:
        return [engagement.shot(engagement.attacker.weapons[number], self.twist) for number in self.weapons]

    def spotters(self, position: BattleTechScenario) -> list[str]:
        """The friends that see the target, from the best. There are none if the unit sees it too."""
        friends = spotters_for(position, position.unit(self.unit))
        if not friends or self.engagement(position).sight.visible:
            return []
        adds = {each.name: spotting(position, [each], [self.aim(position)]).adds.item() for each in friends}
        return sorted((name for name in adds if adds[name] != BLOCKED), key=adds.__getitem__)

    def volleys(self, position: BattleTechScenario, ambush: bool = False) -> Iterator["Declare"]:
        """At the same target: all the weapons that can hit together, for each twist that has any."""
        unit, spotters = position.unit(self.unit), [] if ambush else self.spotters(position)
        aimed = replace(self, spotter=next(iter(spotters), ""))
        engagement = aimed.engagement(position, ambush)
        for twist in _twists(position, unit):
            able = [n for n, weapon in enumerate(unit.weapons) if not why_not(engagement.shot(weapon, twist))]
            for choice in weapon_choices(unit):
                if weapons := tuple(number for number in able if unit.weapons[number] in choice):
                    yield replace(aimed, weapons=weapons, twist=twist)


def marked_as_firing(position: BattleTechScenario, names: Iterable[str]) -> BattleTechScenario:
    for name in names:
        position = position.with_unit(name, position.unit(name).replace(fired=True))
    return position


def with_spotting(position: BattleTechScenario, declared: Sequence[Declare]) -> BattleTechScenario:
    """With the units marked that both spot and fire."""
    return marked_as_firing(position, {each.unit for each in declared} & {each.spotter for each in declared})


def _enemies(position: BattleTechScenario, unit: BattleTechUnit) -> Iterable[BattleTechUnit]:
    return position.on_map(position.enemies_of(unit.name))


def at_units(position: BattleTechScenario, unit: BattleTechUnit) -> Iterator[Declare]:
    for enemy in _enemies(position, unit):
        yield from Declare(unit.name, enemy.name).volleys(position)


def at_buildings(position: BattleTechScenario, unit: BattleTechUnit) -> Iterator[Declare]:
    """From the nearest."""
    hexmap, longest = position.map, longest_range(unit)
    built = hexmap.where(terrain for terrain in hexmap.palette if terrain.building_height)
    near = sorted((at for at in built if unit.at.distance(at) <= longest), key=unit.at.distance)
    viewers = [unit, *spotters_for(position, unit)]
    for first in range(0, len(near), _BATCH):  # most of a town is out of sight, which a batch finds quickly
        targets = [building_target(position, at) for at in near[first : first + _BATCH]]
        lines = Sightlines(position, [(each, target) for target in targets for each in viewers]).seen.terrain
        for target in compress(targets, (lines != BLOCKED).reshape(len(targets), -1).any(axis=1)):
            yield from Declare(unit.name, building=target.at).volleys(position)


def lightings(position: BattleTechScenario, unit: BattleTechUnit) -> Iterator[Declare]:
    """The enemies that it could light without firing."""
    if unit.searchlight and light_of(position).to_hit:
        for enemy in _enemies(position, unit):
            twists = (twist for twist in _twists(position, unit) if lit_by(position, unit, enemy, twist))
            yield from (Declare(unit.name, enemy.name, (), twist) for twist in twists)
