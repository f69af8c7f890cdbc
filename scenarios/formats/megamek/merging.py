"""Reads back our own export, whose `defilade` key holds all that MegaMek's keys cannot say."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.places import HexObjective, HexZone
from ...model.plan import Condition, ZoneKind
from ...model.scenario import Side
from ...model.value import V
from ...model.victory import subjects
from .writer import with_markers, without_markers

ORDERS = ("at", "facing", "elevation", "arrives", "hidden", "pilot", "gunnery", "piloting")


@dataclass
class Merger:
    """Where `echo` and `found` differ, someone has edited the file, and the edit wins."""

    own: BattleTechScenario  # from that key
    echo: BattleTechScenario  # what MegaMek's keys said when they were written
    found: BattleTechScenario  # what they say now

    def merged(self) -> BattleTechScenario:
        scenario = _edited(self.own, self.echo, self.found, ("name", "description", "turns", "briefing"))
        if self.found.sides != self.echo.sides:
            scenario = scenario.replace(sides=tuple(map(self._side, range(len(self.found.sides)))))
        if self.found.objectives != self.echo.objectives:
            scenario = scenario.replace(objectives=self._objectives())
        scenario = scenario.replace(zones=self._zones())
        return scenario.replace(victory=self._victory(scenario))

    def _side(self, number: int) -> Side[BattleTechUnit]:
        own, echo, found = self.own.sides, self.echo.sides, self.found.sides
        side, names = found[number], [each.name for each in own]
        units = tuple(map(self._unit, side.units))
        is_renamed = number < len(names) and all(each.name != names[number] for each in found)
        if side.name not in names and not is_renamed:
            return side.replace(units=units)
        was = names.index(side.name) if side.name in names else number
        kept = _edited(own[was], echo[was], side, ("name", "home", "briefing")).replace(units=units)
        # Teams mean something only together.
        return kept if [s.team for s in found] == [s.team for s in echo] else kept.replace(team=side.team)

    def _unit(self, found: BattleTechUnit) -> BattleTechUnit:
        own, echo = self.own.find(found.name), self.echo.find(found.name)
        if own is None or echo is None or found.design != echo.design:
            return found
        return _edited(own, echo, found, (*ORDERS, "kind") if own.type.can_go_prone else ORDERS)

    def _objectives(self) -> tuple[HexObjective, ...]:
        written = [*with_markers(self.own), *without_markers(self.own)]
        echoes = {ours.letter: then for ours, then in zip(written, self.echo.objectives, strict=False)}
        now = {objective.letter: objective for objective in self.found.objectives}
        kept = []
        for ours in self.own.objectives:
            then = echoes.get(ours.letter)
            if then is None:  # off the map
                kept.append(ours)
            elif then.letter in now:
                kept.append(_edited(ours, then, now.pop(then.letter), ("name", "at", "radius", "points")))
        letters = {objective.letter for objective in kept}
        return (*kept, *(new for new in now.values() if new.letter not in letters))

    def _zones(self) -> tuple[HexZone, ...]:
        zones, sides = list(self.own.zones), [side.name for side in (*self.found.sides, *self.echo.sides)]
        for kind in ZoneKind:
            then, now = ([z for z in each.zones if z.kind is kind] for each in (self.echo, self.found))
            changed = {side for side in sides if _of(side, then) != _of(side, now)}
            if changed and any(zone.kind is kind for zone in _of("", zones)):
                changed = {"", *sides}  # a zone for every side no longer is
            zones = [zone for zone in zones if zone.kind is not kind or zone.side not in changed]
            for zone in (zone for zone in now if zone.side in changed):
                zones.append(zone.replace(name=self.own.replace(zones=tuple(zones)).free_name(zone.name)))
        return tuple(zones)

    def _victory(self, scenario: BattleTechScenario) -> tuple[Condition, ...]:
        echo, found = self.echo, self.found
        # An earlier release wrote some conditions that this one leaves out, and those are no edit.
        ours = [_meaning(scenario, each) for each in scenario.victory]
        added = (each for each in found.victory if each not in echo.victory)
        changed = {each.side for each in added if not _is_among(_meaning(found, each), ours)}
        changed |= {each.side for each in echo.victory if each not in found.victory}
        kept = [each for each in scenario.victory if each.side not in changed]
        if found.zones != echo.zones:
            kept = [_with_exit(scenario, each) for each in kept]
        return *kept, *(_with_exit(scenario, each) for each in found.victory if each.side in changed)


def _edited(own: V, echo: V, found: V, keys: Iterable[str]) -> V:
    edits = {key: getattr(found, key) for key in keys if getattr(found, key) != getattr(echo, key)}
    return own.replace(**edits)


def _of(side: str, zones: Iterable[HexZone]) -> list[HexZone]:
    return [zone for zone in zones if zone.side == side]


def _with_exit(scenario: BattleTechScenario, condition: Condition) -> Condition:
    exits = [z.name for z in scenario.zones if z.kind is ZoneKind.EXIT and z.side in ("", condition.side)]
    return condition.replace(zone=exits[0]) if exits and condition.zone not in ("", *exits) else condition


def _meaning(scenario: BattleTechScenario, condition: Condition) -> Condition:
    """With nothing left to its default."""
    named = tuple(dict.fromkeys(subjects(scenario, condition)))
    turn = condition.turn or scenario.turns
    return condition.replace(units=named, count=condition.count or len(named), turn=turn)


def _is_among(meaning: Condition, others: list[Condition]) -> bool:
    """It may be one of several ways to meet another."""
    terms = attrgetter("side", "goal", "count", "turn")
    return any(terms(other) == terms(meaning) and set(meaning.units) <= set(other.units) for other in others)
