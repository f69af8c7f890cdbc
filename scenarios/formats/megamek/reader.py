"""Reads a MegaMek scenario, of version 1 or 2, and reads back our own export with any edits to it."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter

from ...files.reading import Missing, Source
from ...files.text import excerpt, line_at
from ...files.yaml_reader import parse_yaml
from ...files.yaml_writer import to_yaml
from ...games.battletech.conditions import Conditions
from ...games.battletech.minefield import Minefield
from ...games.battletech.rules.starting_damage import not_played
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.map import HexMap, WrittenMap
from ...maps.hex.places import HexObjective, HexZone
from ...model.errors import Notice, ScenarioError
from ...model.mission import C, Condition
from ...model.plan import ZoneKind
from ...model.reason import counted
from ...model.scenario import Side
from ...model.value import V, validate
from ...model.victory import subjects, timed
from .damage import damaged, filled
from .damage_reader import read_damage, with_random_damage
from .endings import OWN_KEY, has_triggers
from .finder import Finder
from .maps import read_map
from .nodes import Log, Node
from .plan import PlanReader
from .version1 import STARTUP_KEYS, VERSION_1_MB, read_version1
from .writer import Writer, with_markers, without_markers

_VERSION = re.compile(r"""(?im)^([^\S\n]*)["']?MMSVersion["']?[^\S\n]*([:=])[^\S\n]*["']?(\d{1,9})""")
_USUAL_OPTIONS = ({"off": ["check_victory"]}, {"off": ["check_victory"], "on": ["hidden_units"]})
_ORDERS = ("at", "facing", "elevation", "arrives", "hidden", "pilot", "gunnery", "piloting", "lance")
_MOST_NAMED = 60  # missing designs


def read_mms(text: str, source: Source) -> tuple[BattleTechScenario, list[Notice]]:
    root, finder = _root(text), Finder(source)
    if source.library and not os.path.isdir(source.library):  # noqa: PTH112, since Path.is_dir can raise
        root.warn(f"the MegaMek folder {source.library} is not there")
    _settings(root)
    hexmap, board = read_map(root["map"] or root["maps"], finder)
    if root[OWN_KEY].is_mapping and isinstance(root["map"].value, str):
        hexmap = _on_own_sheets(root[OWN_KEY], hexmap)
    own = _own(root[OWN_KEY], hexmap)
    reader = PlanReader(hexmap, board, finder, own)
    scenario, known = reader.read(root), set[str]()
    if own:
        written = _root(to_yaml(Writer(own, "", source.stem).document))
        echo = PlanReader(hexmap, 0, finder, own).read(written)
        scenario = _Merger(own, echo, scenario).merged()
        if len(scenario.minefields) < len(own.minefields):
            root["factions"].warn(
                "the minefields of a side that is no longer among the factions are left out"
            )
        known = {message for _, message, _ in written.log.warnings}
    else:
        scenario = scenario.replace(name=scenario.name or source.stem)
    scenario, missing = _filled(scenario, finder, reader.unit_nodes)
    validate(BattleTechScenario, dict(scenario))  # the limits, which edits to an export can pass
    return scenario, [*missing, *root.log.notices(known)]


def _root(text: str) -> Node:
    # The least indented, since a description may hold a line that looks the same.
    found = min(_VERSION.finditer(text, 0, VERSION_1_MB << 20), key=lambda match: len(match[1]), default=None)
    if found is None:
        raise ScenarioError("this is not a MegaMek scenario; it should have the line 'MMSVersion: 2'", line=1)
    version, line = int(found[3]), line_at(text, found.end())
    if version not in (1, 2):
        raise ScenarioError(f"this scenario is of version {version}; only 1 and 2 can be read", line=line)
    if (version == 1) != (found[2] == "="):
        message = "write 'MMSVersion=1' for key=value lines, or 'MMSVersion: 2' for YAML"
        raise ScenarioError(message, line=line)
    return read_version1(text, Log()) if version == 1 else Node(parse_yaml(text), Log(), line=1)


def _settings(root: Node) -> None:
    root.pass_over(*STARTUP_KEYS)
    if root["gametype"].text("TW").upper() != "TW":
        root["gametype"].warn("the scenario is for another of MegaMek's games, and is read as BattleTech")
    options = root["options"]
    if options and options.value not in _USUAL_OPTIONS:
        options.warn("the game options are left out")


def _on_own_sheets(node: Node, hexmap: HexMap) -> HexMap:
    """An export's board is no bought sheet, but the export tells of those that it was joined from."""
    try:
        written = validate(WrittenMap, node.value.get("map", {"size": hexmap.size}))
        if written.size != hexmap.size:
            raise ValueError("the board has been resized")
        return written.laid_under(hexmap)
    except ValueError as error:
        node.warn(f"the mapsheets are left out, because {error}")
        return hexmap.on_sheets(())


def _own(node: Node, hexmap: HexMap) -> BattleTechScenario | None:
    if not node.is_mapping:
        return None
    try:
        return validate(BattleTechScenario, {**node.value, "map": hexmap})
    except ScenarioError as error:
        node.warn(f"what Defilade added to the file is left out, because {error}")
        return None


def _filled(
    scenario: BattleTechScenario, finder: Finder, nodes: Mapping[str, Node]
) -> tuple[BattleTechScenario, list[Notice]]:
    wanted = dict.fromkeys(unit.design for unit in scenario.units() if unit.placeholder and unit.design)
    designs, causes = finder.designs(wanted)

    def with_figures(unit: BattleTechUnit) -> BattleTechUnit:
        if not (unit.placeholder and (design := designs.get(unit.design))):
            return unit
        node = nodes.get(unit.name)
        damage = read_damage(node, design) if node else None
        new, not_kept = (
            damaged(unit, design, damage, design.locations) if damage else (filled(unit, design), [])
        )
        if node and (not_kept := [*design.not_kept, *not_kept]):
            node.warn(f"not kept for {excerpt(design.name)}: {', '.join(not_kept)}")
        if node and damage and damage.blocks:
            new = with_random_damage(new, damage.blocks, node)
        if node and (idle := not_played(new)):
            node.warn(f"only the record sheet of {excerpt(unit.name)} shows its {' and '.join(idle)}")
        return new.replace(name=unit.name)

    sides = tuple(side.replace(units=tuple(map(with_figures, side.units))) for side in scenario.sides)
    by_cause: dict[str, list[str]] = {}
    for name, cause in causes.items():
        by_cause.setdefault(cause, []).append(name)
    notices = [
        Notice(f"{cause}, so placeholders stand in for {_named(names)}") for cause, names in by_cause.items()
    ]
    if missing := [name for name in wanted if name not in designs and name not in causes]:
        message = f"placeholders stand in for {counted(len(missing), 'design')} not found"
        notices.insert(0, Missing(f"{message}: {_named(missing)}; {finder.advice_on_designs}"))
    return scenario.replace(sides=sides), notices


def _named(designs: list[str]) -> str:
    shown = ", ".join(map(excerpt, designs[:_MOST_NAMED]))
    return f"{shown}, ..." if len(designs) > _MOST_NAMED else shown


@dataclass
class _Merger:
    """Where `echo` and `found` differ, someone has edited the file, and the edit wins."""

    own: BattleTechScenario  # from the export's `defilade` key, which holds all that MegaMek's cannot say
    echo: BattleTechScenario  # what MegaMek's keys said when they were written
    found: BattleTechScenario  # what they say now

    def merged(self) -> BattleTechScenario:
        scenario = _edited(self.own, self.echo, self.found, ("name", "description", "turns", "briefing"))
        conditions = (each.conditions for each in (self.own, self.echo, self.found))
        scenario = scenario.replace(conditions=_edited(*conditions, keys=Conditions.model_fields))
        if self.found.sides != self.echo.sides:
            sides = tuple(map(self._side, range(len(self.found.sides))))
            scenario = scenario.replace(sides=sides, minefields=self._minefields())
            for old, new in self._side_names().items():
                scenario = scenario.renamed("side", old, new)
        if self.found.objectives != self.echo.objectives:
            scenario = scenario.replace(objectives=self._objectives())
        scenario = scenario.replace(zones=self._zones())
        if self.found.zones != self.echo.zones:
            scoring, events = (
                tuple(_with_exit(scenario, each) for each in listed)
                for listed in (scenario.scoring, scenario.events)
            )
            scenario = scenario.replace(scoring=scoring, events=events)
        return scenario.replace(victory=self._victory(scenario))

    def _former_number(self, number: int) -> int | None:
        """Of the side that now has this number; None for a new side."""
        name, names = self.found.sides[number].name, [each.name for each in self.own.sides]
        if name in names:
            return names.index(name)
        is_renamed = number < len(names) and all(each.name != names[number] for each in self.found.sides)
        return number if is_renamed else None

    def _side_names(self) -> dict[str, str]:
        """What each side that is still there is called now."""
        pairs = ((self._former_number(number), side.name) for number, side in enumerate(self.found.sides))
        return {self.own.sides[was].name: name for was, name in pairs if was is not None}

    def _minefields(self) -> tuple[Minefield, ...]:
        """They follow a side that is renamed, and go with one that is removed."""
        names = self._side_names()
        return tuple(
            each.replace(side=names[each.side]) for each in self.own.minefields if each.side in names
        )

    def _side(self, number: int) -> Side[BattleTechUnit]:
        own, echo, found = self.own.sides, self.echo.sides, self.found.sides
        side, was = found[number], self._former_number(number)
        units = tuple(map(self._unit, side.units))
        if was is None:
            return side.replace(units=units)
        kept = _edited(own[was], echo[was], side, ("name", "home", "briefing")).replace(units=units)
        # Teams mean something only together.
        return kept if [s.team for s in found] == [s.team for s in echo] else kept.replace(team=side.team)

    def _unit(self, found: BattleTechUnit) -> BattleTechUnit:
        own, echo = self.own.find(found.name), self.echo.find(found.name)
        if own is None or echo is None or found.design != echo.design:
            return found
        return _edited(own, echo, found, (*_ORDERS, "kind") if own.type.can_go_prone else _ORDERS)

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
        kept = [
            each
            for each in scenario.victory
            if each.side not in changed or not has_triggers(timed(scenario, each))
        ]
        if found.zones != echo.zones:
            kept = [_with_exit(scenario, each) for each in kept]
        return *kept, *(_with_exit(scenario, each) for each in found.victory if each.side in changed)


def _edited(own: V, echo: V, found: V, keys: Iterable[str]) -> V:
    edits = {key: getattr(found, key) for key in keys if getattr(found, key) != getattr(echo, key)}
    return own.replace(**edits)


def _of(side: str, zones: Iterable[HexZone]) -> list[HexZone]:
    return [zone for zone in zones if zone.side == side]


def _with_exit(scenario: BattleTechScenario, condition: C) -> C:
    exits = [zone.name for zone in scenario.exit_zones(condition.side)]
    is_gone = any(part.goal.needs_exit and part.zone not in exits for part in condition.simple_parts())
    return condition.leaving_by(exits[0]) if exits and is_gone else condition


def _meaning(scenario: BattleTechScenario, condition: Condition) -> Condition:
    """With nothing left to its default."""
    named = tuple(dict.fromkeys(subjects(scenario, condition)))
    turn = condition.turn or scenario.turns
    return condition.replace(units=named, count=condition.needed(len(named)), turn=turn)


def _is_among(meaning: Condition, others: list[Condition]) -> bool:
    """It may be one of several ways to meet another."""
    terms = attrgetter("side", "goal", "count", "turn")
    return any(terms(other) == terms(meaning) and set(meaning.units) <= set(other.units) for other in others)
