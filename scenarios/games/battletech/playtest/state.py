"""What one round on hexes hands to the next, besides its units: the buildings and the minefields."""

from typing import Annotated, Self

from ....maps.hex.places import Place
from ....model.scalars import Flag
from ....model.value import AtMost, Value
from ....playtest.record import Count, RoundState
from ..minefield import MAX_MINEFIELDS, Minefield
from ..rules.building_damage import Strength, rubble
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit


class DamagedHex(Value):
    at: Place
    cf: Count = 0
    armour: Count = 0
    collapsed: Flag = False


class BattleTechState(RoundState[BattleTechUnit]):
    buildings: tuple[DamagedHex, ...] = ()
    minefields: Annotated[tuple[Minefield, ...], AtMost(MAX_MINEFIELDS)] | None = None  # None if as set up

    def with_ground(self, setup: BattleTechScenario, position: BattleTechScenario) -> Self:
        buildings = []
        for at in position.map.changed_from(setup.map):
            (cf, armour), stands = Strength.of(position.map[at]), position.map[at].building_height
            buildings.append(DamagedHex(at=at, cf=cf, armour=armour, collapsed=not stands))
        minefields = None if position.minefields == setup.minefields else position.minefields
        return self.replace(buildings=tuple(buildings), minefields=minefields)

    def ground_laid_on(self, position: BattleTechScenario) -> BattleTechScenario:
        """`position` has the map and the minefields of the set-up."""
        hexmap, changes = position.map, {}
        for each in self.buildings:
            terrain, strength = hexmap[each.at], Strength(each.cf, each.armour)
            changes[each.at] = rubble(terrain) if each.collapsed else strength.given_to(terrain)
        minefields = position.minefields if self.minefields is None else self.minefields
        return position.replace(map=hexmap.painted(changes), minefields=minefields)

    def fault(self, setup: BattleTechScenario) -> str:
        for each in self.buildings:
            if each.at not in setup.map or not setup.map[each.at].building_height:
                return f"'buildings' names {setup.map.label(each.at)}, where the set-up has none"
        sides = [side.name for side in setup.sides]
        strays = (field.side for field in self.minefields or () if field.side not in sides)
        return next((f"'minefields' names the side '{side}', which the set-up lacks" for side in strays), "")
