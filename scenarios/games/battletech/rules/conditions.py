"""What light, weather, wind and fog do to a unit's moves and eyes. `attacks` has what they do to its shots."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ....designs.unit_types import Motive
from ....designs.weapon_table import WeaponClass
from ....model.reason import capital, counted, listed
from ..conditions import Fog, Light, Weather, Wind
from ..rule_set import FogRules, LightRules, WeatherRules, WindClass, WindRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit


def light_of(scenario: BattleTechScenario) -> LightRules:
    return scenario.rules.conditions.light[scenario.conditions.light]


def weather_of(scenario: BattleTechScenario) -> WeatherRules:
    return scenario.rules.conditions.weather[scenario.conditions.weather]


def wind_of(scenario: BattleTechScenario) -> WindRules:
    return scenario.rules.conditions.wind[scenario.conditions.wind]


def fog_of(scenario: BattleTechScenario) -> FogRules:
    return scenario.rules.conditions.fog[scenario.conditions.fog]


def wind_class(unit: BattleTechUnit) -> WindClass:
    if unit.type.is_platoon:
        return (
            WindClass.FOOT_PLATOON if unit.motive in (Motive.FOOT, Motive.JUMP) else WindClass.MOUNTED_PLATOON
        )
    if unit.type.is_infantry:
        return WindClass.BATTLE_ARMOUR
    if unit.type.is_mech:
        return WindClass.MECH
    if unit.flies:
        return WindClass.VTOL
    return WindClass.HOVERCRAFT if unit.motive is Motive.HOVER else WindClass.VEHICLE


def is_blown_away(scenario: BattleTechScenario, unit: BattleTechUnit) -> bool:
    """Whether the wind is too strong for it to be in play at all."""
    return not unit.type.is_fixed and wind_class(unit) in wind_of(scenario).bars


def gloom(scenario: BattleTechScenario, unit: BattleTechUnit) -> tuple[tuple[str, int], ...]:
    """The extra MP of each move into a hex on the ground, each with its cause."""
    light, conditions = light_of(scenario), scenario.conditions
    dark = 0 if unit.searchlight and light.lights_the_way else light.mp
    causes = (conditions.light.in_words, dark), (conditions.fog.in_words, fog_of(scenario).mp)
    return tuple((cause, mp) for cause, mp in causes if mp)


def is_lit(unit: BattleTechUnit) -> bool:
    return unit.lit or unit.searchlight


def _weather_range(scenario: BattleTechScenario) -> int:
    weather = weather_of(scenario)
    blown = weather.in_a_gale and scenario.conditions.wind.is_at_least(Wind.MODERATE_GALE)
    return weather.in_a_gale if blown else weather.visual_range


class VisualRange(NamedTuple):
    cause: str
    hexes: int


def visual_range(scenario: BattleTechScenario, viewer: BattleTechUnit, target: BattleTechUnit) -> VisualRange:
    """How far one unit can make out another, before smoke, and what sets that limit."""
    rules, conditions = scenario.rules.conditions, scenario.conditions

    def to_its_eyes(hexes: int) -> int:
        shorter = (seen for usual, seen in sorted(rules.infantry_sees, reverse=True) if usual <= hexes)
        return next(shorter, hexes) if viewer.type.is_infantry else hexes

    by_light = VisualRange(conditions.light.in_words, to_its_eyes(light_of(scenario).visual_range))
    if conditions.light is not Light.DAY and is_lit(target):
        by_light = VisualRange("the target is lit", rules.lit_range)
    elif conditions.light is not Light.DAY and viewer.searchlight:
        small = viewer.type.is_battle_armour
        hexes = rules.battle_armor_searchlight_range if small else rules.searchlight_range
        by_light = VisualRange("by searchlight", hexes)
    limits = [by_light]
    if conditions.weather is not Weather.CLEAR:
        limits.append(VisualRange(conditions.weather.in_words, to_its_eyes(_weather_range(scenario))))
    if conditions.fog is not Fog.NONE:
        limits.append(VisualRange(conditions.fog.in_words, to_its_eyes(fog_of(scenario).visual_range)))
    return min(limits, key=lambda limit: limit.hexes)


def effects(scenario: BattleTechScenario) -> list[tuple[str, str]]:
    """Each condition that is not as on a fine day, and what it does, in sentences."""
    conditions = scenario.conditions
    described = {
        conditions.light.in_words: _light_effects(light_of(scenario)),
        conditions.weather.in_words: _weather_effects(scenario),
        conditions.wind.in_words: _wind_effects(wind_of(scenario)),
        conditions.fog.in_words: _fog_effects(fog_of(scenario)),
    }
    return [(capital(name), " ".join(described[name])) for name in conditions.in_words]


def _sees(hexes: int) -> str:
    return f"Visual range is {counted(hexes, 'hex', 'hexes')}, and less for infantry."


def _by_class(to_hit: Mapping[WeaponClass, int]) -> Iterator[str]:
    if to_hit:
        yield f"{capital(listed([f'{kind} weapons add {value:+}' for kind, value in to_hit.items()]))} to hit."


def _light_effects(light: LightRules) -> Iterator[str]:
    lit = f", or {light.when_lit:+} at a lit target" if light.when_lit != light.to_hit else ""
    yield f"Shots add {light.to_hit:+}{lit}."
    if light.heat:
        yield f"Each full {light.heat} of a target's heat takes 1 off."
    if light.mp:
        saved = ", unless the unit's searchlight is on" if light.lights_the_way else ""
        yield f"Each hex costs {light.mp} MP more{saved}."
    yield _sees(light.visual_range)


def _weather_effects(scenario: BattleTechScenario) -> Iterator[str]:
    weather = weather_of(scenario)
    if weather.to_hit:
        yield f"Shots add {weather.to_hit:+}."
    if weather.platoon_to_hit:
        yield f"A platoon's shots add {weather.platoon_to_hit:+}."
    yield _sees(_weather_range(scenario))


def _fog_effects(fog: FogRules) -> Iterator[str]:
    yield from _by_class(fog.to_hit)
    if fog.mp:
        yield f"Each hex costs {fog.mp} MP more."
    yield _sees(fog.visual_range)


_PLURALS = {
    WindClass.FOOT_PLATOON: "foot and jump platoons",
    WindClass.MOUNTED_PLATOON: "other platoons",
    WindClass.BATTLE_ARMOUR: "battle armour",
    WindClass.HOVERCRAFT: "hovercraft",
    WindClass.VTOL: "VTOLs",
    WindClass.VEHICLE: "other vehicles",
    WindClass.MECH: "'Mechs",
}


def _who(classes: Collection[WindClass]) -> str:
    if len(set(classes)) == len(WindClass):
        return "all units"
    platoons = {WindClass.FOOT_PLATOON, WindClass.MOUNTED_PLATOON}
    if platoons <= set(classes):
        return listed(["platoons", *(_PLURALS[each] for each in classes if each not in platoons)])
    return listed([_PLURALS[each] for each in classes])


def _wind_effects(wind: WindRules) -> Iterator[str]:
    yield from _by_class(wind.to_hit)
    if wind.no_shot:
        yield f"{capital(listed(wind.no_shot))} weapons cannot fire."
    for mode, losses in (("walking", wind.walk), ("jumping", wind.jump)):
        for mp in sorted(set(losses.values()), reverse=True):
            yield f"It takes {mp} {mode} MP from {_who([each for each in losses if losses[each] == mp])}."
    if wind.grounds:
        yield f"{capital(_who(wind.grounds))} cannot jump."
    if wind.no_running:
        yield "No unit can run."
    if wind.bars:
        yield f"{capital(_who(wind.bars))} cannot be in play."
