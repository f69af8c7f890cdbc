"""Reads a MegaMek scenario, of version 1 or 2."""

import os
import re

from ...designs.unit_types import UnitKind
from ...files.reading import Missing, Source
from ...files.text import excerpt, line_at
from ...files.yaml_reader import parse_yaml
from ...files.yaml_writer import to_yaml
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.map import HexMap
from ...model.errors import Notice, ScenarioError
from ...model.reason import counted
from ...model.value import normalise, validate
from .endings import OWN_KEY
from .finding import Finder
from .maps import read_map
from .merging import ORDERS, Merger
from .nodes import Log, Node
from .plan import PlanReader
from .version1 import STARTUP_KEYS, VERSION_1_MB, read_version1
from .writer import Writer

_VERSION = re.compile(r"""(?im)^([^\S\n]*)["']?MMSVersion["']?[^\S\n]*([:=])[^\S\n]*["']?(\d{1,9})""")
_USUAL_OPTIONS = ({"off": ["check_victory"]}, {"off": ["check_victory"], "on": ["hidden_units"]})
_TYPES_IN_WORDS = {"battlearmor": "battle armour", "infantry": "infantry"}
_MOST_NAMED = 60  # missing designs


def read_mms(text: str, source: Source) -> tuple[BattleTechScenario, list[Notice]]:
    root, finder = _root(text), Finder(source)
    if source.library and not os.path.isdir(source.library):  # noqa: PTH112, since Path.is_dir can raise
        root.warn(f"the MegaMek folder {source.library} is not there")
    _settings(root)
    hexmap, board = read_map(root["map"] or root["maps"], finder)
    own = _own(root[OWN_KEY], hexmap)
    scenario, known = PlanReader(hexmap, board, finder, own).read(root), set[str]()
    if own:
        written = _root(to_yaml(Writer(own, "", source.stem).document))
        echo = PlanReader(hexmap, 0, finder, own).read(written)
        scenario = Merger(own, echo, scenario).merged()
        known = {message for _, message, _ in written.log.remarks}
    else:
        scenario = scenario.replace(name=scenario.name or source.stem)
    scenario, missing = _filled(scenario, finder)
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


def _own(node: Node, hexmap: HexMap) -> BattleTechScenario | None:
    if not node.is_mapping:
        return None
    try:
        return validate(BattleTechScenario, {**node.value, "map": hexmap})
    except ScenarioError as error:
        node.warn(f"what Defilade added to the file is left out, because {error}")
        return None


def _filled(scenario: BattleTechScenario, finder: Finder) -> tuple[BattleTechScenario, list[Notice]]:
    wanted = dict.fromkeys(unit.design for unit in scenario.units() if unit.placeholder and unit.design)
    designs, other_types = finder.designs(wanted)

    def filled(unit: BattleTechUnit) -> BattleTechUnit:
        if not (unit.placeholder and (design := designs.get(unit.design))):
            return unit
        kept = {key: getattr(unit, key) for key in ("name", "moved", "hexes_moved", "jumped", *ORDERS)}
        return design.replace(kind=UnitKind.of(design.type, unit.posture), **kept)

    sides = tuple(side.replace(units=tuple(map(filled, side.units))) for side in scenario.sides)
    by_type: dict[str, list[str]] = {}
    for name, unit_type in other_types.items():
        in_words = _TYPES_IN_WORDS.get(normalise(unit_type), f"MegaMek's type {excerpt(unit_type)}")
        by_type.setdefault(in_words, []).append(name)
    notices = [
        Notice(f"{in_words} is not covered, so placeholders stand in for {_named(names)}")
        for in_words, names in by_type.items()
    ]
    if missing := [name for name in wanted if name not in designs and name not in other_types]:
        message = f"placeholders stand in for {counted(len(missing), 'design')} not found"
        notices.insert(0, Missing(f"{message}: {_named(missing)}; {finder.advice}"))
    return scenario.replace(sides=sides), notices


def _named(designs: list[str]) -> str:
    shown = ", ".join(map(excerpt, designs[:_MOST_NAMED]))
    return f"{shown}, ..." if len(designs) > _MOST_NAMED else shown
