"""Makes an Alpha Strike scenario from a BattleTech one, and says what it could not carry over."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...geometry.hex.lattice import Hex
from ..designs.card import Card
from ..designs.conversion.estimate import estimated_card
from ..designs.library import Library
from ..designs.point_value import card_skill
from ..games.alpha_strike.battlefields import battlefield
from ..games.alpha_strike.hexes.placement import unplayed
from ..games.alpha_strike.rule_set import AlphaStrikeRules
from ..games.alpha_strike.scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable, AlphaStrikeScenario
from ..games.alpha_strike.unit import AlphaStrikeUnit
from ..games.battletech.rules.starting_damage import repaired
from ..games.battletech.scenario import BattleTechScenario
from ..games.battletech.unit import BattleTechUnit, MoveMode
from ..maps.hex.stance import is_airborne, is_inside, usual_elevation
from ..model.errors import Notice, ScenarioError
from ..model.reason import capital, counted, listed
from ..model.scenario import CONDITION_LISTS, AnyScenario
from ..model.value import Data, validate
from .plan import plan_on_table, spot
from .terrain import landscape

_AS_THEY_ARE = ("name", "description", "turns", "briefing", "game_master", "results")
_OF_THE_PLAN = ("zones", "objectives", "labels", "tracing")
_FURTHEST = 3  # hexes that a unit is shifted, to a place where it may stand


class Converted(NamedTuple):
    scenario: AlphaStrikeScenario
    notices: list[Notice]  # what was not carried over, or not exactly


def to_alpha_strike(
    scenario: AnyScenario, *, table: bool = False, library: Library | None = None
) -> Converted:
    """`library` has the units' files. The card of a unit that it lacks is estimated."""
    if not isinstance(scenario, BattleTechScenario):
        raise ScenarioError("only a BattleTech scenario can be converted to Alpha Strike")
    return _Conversion(scenario, table, library or Library()).result()


class _Conversion:
    def __init__(self, source: BattleTechScenario, table: bool, library: Library) -> None:
        self._source, self._is_table, self._library = source, table, library
        self._rules = AlphaStrikeRules.named(AlphaStrikeRules.BUILT_IN[0])
        self._names = defaultdict[str, list[str]](list)  # of the units that each notice is about

    def result(self) -> Converted:
        source, lost = self._source, list(self._lost())
        data: Data = {key: getattr(source, key) for key in _AS_THEY_ARE}
        data["sides"] = [
            dict(side) | {"limit": None, "units": list(filter(None, map(self._unit, side.units)))}
            for side in source.sides
        ]
        for key, noun in CONDITION_LISTS.items():
            own = getattr(source, key)
            data[key] = [each for each in own if not each.has(lambda goal: goal.concerns_buildings)]
            if dropped := len(own) - len(data[key]):
                lost.append(f"{counted(dropped, noun)} about buildings, which Alpha Strike does not destroy")
        if valued := [each for each in data["scoring"] if each.per_worth]:
            data["scoring"] = [each for each in data["scoring"] if not each.per_worth]
            lost.append(f"{counted(len(valued), 'scoring rule')} by Battle Value")
        if self._is_table:
            table, lost_terrain = landscape(source.map, self._rules)
            lost += lost_terrain
            data |= {"table": table, **plan_on_table(source, self._rules.hexes.hex)}
        else:
            data |= {"map": source.map, **{key: getattr(source, key) for key in _OF_THE_PLAN}}
        scenario = self._settled(validate(AlphaStrikeOnTable if self._is_table else AlphaStrikeOnHexes, data))
        texts = [f"Not carried over: {what}" for what in lost]
        texts += [f"{capital(what)}: {listed(names)}" for what, names in self._names.items()]
        return Converted(scenario, [Notice(text) for text in texts])

    def _lost(self) -> Iterator[str]:
        source = self._source
        if conditions := source.conditions.in_words:
            yield f"the conditions ({listed(conditions)})"
        if source.minefields:
            yield counted(len(source.minefields), "minefield")
        if source.rules.house_rules():
            yield "the house rules"
        if any(side.limit for side in source.sides):
            yield "the limits, which are in Battle Value"
        if not self._is_table:
            census = source.map.census()
            if names := {name for each in census for name in unplayed(each, self._rules.hexes, True)}:
                yield f"the effects of {listed(sorted(names))}, for which Alpha Strike has no rule here"
        if source.comments:
            yield "the comments in its file"
        if self._is_table and (
            source.briefing or source.game_master or any(s.briefing for s in source.sides)
        ):
            yield "any hex numbers in the briefings, whose text is as it was"

    def _unit(self, unit: BattleTechUnit) -> Data | None:
        try:
            card = self._card(repaired(unit))
        except ScenarioError as error:
            self._names[f"left out, since {error.message}"].append(unit.name)
            return None
        state = {
            "starts whole, though it was damaged": unit.is_damaged,
            "starts with no heat": unit.heat,
            "starts on its feet": unit.is_prone,
            "has no order now": unit.order,
            "starts unstunned": unit.stunned,
            "no longer records how it moved": unit.moved is not MoveMode.STAND,
            "is not placed, since it was off the map": unit.is_placed and unit.at not in self._source.map,
        }
        for what in filter(state.get, state):
            self._names[what].append(unit.name)
        skill = card_skill(unit.gunnery, unit.piloting, card.type)
        if skill > (worst := AlphaStrikeUnit.WORST_SKILL):
            skill = worst
            self._names[f"has skill {worst}, though its crew was worse"].append(unit.name)
        keys = {key: getattr(unit, key) for key in ("name", "arrives", "hidden", "lance", "pilot")}
        keys |= {"design": unit.design if unit.design != unit.name else "", "skill": skill, "card": card}
        return keys | self._place(unit) if unit.at in self._source.map else keys

    def _card(self, unit: BattleTechUnit) -> Card:
        design = self._library.find(unit.design) if unit.design else None
        if design and design.card:
            if (design.machine.speeds, len(design.machine.weapons)) != (unit.speeds, len(unit.weapons)):
                self._names["has its file's card, though its own figures differ"].append(unit.name)
            return design.card
        if unit.placeholder:
            raise ScenarioError("it is a placeholder, and the library has no card for it")
        card = estimated_card(unit)
        self._names["has an estimated card, since the library has no file of it"].append(unit.name)
        return card

    def _place(self, unit: BattleTechUnit) -> Data:
        terrain, hexes, elevation = self._source.map[unit.at], self._rules.hexes, None
        if unit.flies:  # in BattleTech, one that gives no elevation has landed
            elevation = unit.elevation if unit.elevation and is_airborne(terrain, unit.elevation) else 0
        elif self._is_indoors(unit):
            if not self._is_table:
                elevation = 0  # it could never come down from another floor
                if unit.elevation:
                    self._names["is on the ground floor, since units do not change floors"].append(unit.name)
        elif unit.elevation not in (None, usual_elevation(terrain)):
            if self._is_table:
                self._names["has lost its elevation"].append(unit.name)
            else:
                elevation = unit.elevation
        if not self._is_table:
            return {"at": unit.at, "facing": unit.facing, "elevation": elevation}
        if elevation:
            elevation = (elevation - terrain.building_height) * hexes.level
        return {
            "at": spot(self._source, unit.at, hexes.hex),
            "facing": 60 * unit.facing,
            "elevation": elevation,
        }

    def _is_indoors(self, unit: BattleTechUnit) -> bool:
        terrain = self._source.map[unit.at]
        return not unit.flies and unit.elevation is not None and is_inside(terrain, unit.elevation)

    def _hexes_near(self, unit: BattleTechUnit) -> list[Hex]:
        """Those in its own zones come first. None has a building, on whose roof it might be stranded."""
        source, hexmap = self._source, self._source.map
        own = [hexes for zone in source.zones if unit.at in (hexes := set(hexmap.hexes_of(zone)))]
        near = (at for at in unit.at.within(_FURTHEST) if at in hexmap and not hexmap[at].building_height)
        return sorted(near, key=lambda at: (not all(at in hexes for hexes in own), unit.at.distance(at)))

    def _settled(self, scenario: AlphaStrikeScenario) -> AlphaStrikeScenario:
        """Units cannot share a place in this game, and it closes other ground to them. The later one gives way."""
        source, settled = self._source, scenario
        for name in reversed([unit.name for unit in scenario.units() if unit.is_placed]):
            field, unit = battlefield(settled), settled.unit(name)
            is_shut_out = self._is_table and self._is_indoors(source.unit(name))
            if not (is_shut_out or field.misplaced(unit)):
                continue
            near = self._hexes_near(source.unit(name))
            places = (spot(source, at, self._rules.hexes.hex) if self._is_table else at for at in near)
            moved = next(
                (each for each in (field.put(unit, at) for at in places) if not field.misplaced(each)), None
            )
            if moved:
                settled = settled.with_unit(name, moved)
            if is_shut_out:
                where = "beside" if moved else "on"
                self._names[f"stands {where} its building, since those on a table are solid"].append(name)
            elif moved:
                self._names["stands beside its hex, which Alpha Strike does not allow it"].append(name)
        return settled
