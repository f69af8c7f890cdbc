"""Turns a version 1 scenario, of `key=value` lines, into the data of a version 2 one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....geometry.hex.lattice import Facing
from ...files.text import check_bytes, excerpt
from ...files.tree import LocatedDict, LocatedList
from ...games.battletech.conditions import Conditions
from ...maps.hex.places import MAX_SIDE
from .nodes import Log, Node
from .planetary import KEY, numbered_condition

# They only say how MegaMek starts the game, in either version.
STARTUP_KEYS = ("MMSVersion", "singleplayer", "FixedGameOptions", "fixedplanetaryconditions")
MAX_SHEETS = 1000
VERSION_1_MB = 1
_UNIT = re.compile(r"(?i)unit_(.+)_([^_]+)")
_UNIT_SETTING = re.compile(
    "advantages|altitude|autoeject|camo|commander|crithit|damage|damagespecific|deploymentround|externalid"
    "|pilothits|setammoto|setammotype"
)
_DAMAGE_SETTINGS = ("Damage", "DamageSpecific", "CritHit", "SetAmmoTo")
_FAMILIES = re.compile(r"(?i)(camo_).*|unit_.*_([a-z]+)")


def read_version1(text: str, log: Log) -> Node:
    check_bytes(len(text), VERSION_1_MB, "a scenario of version 1")
    lines = _Lines(text, log)
    for key in STARTUP_KEYS:
        lines.take(key)
    data = _keyed(1, name=lines.take("Name"), description=lines.take("Description"))
    data |= {"map": _map(lines), "factions": _factions(lines)}
    data[KEY] = _conditions(lines)
    data.lines |= {"map": 1, "factions": 1, KEY: 1}
    for node in lines.values.values():
        family = _FAMILIES.fullmatch(node.key[1:-1])
        node.warn(f"{node.key} is left out", family and (family[1] or family[2]).lower())
    return Node(data, log, line=1)


class _Lines:
    def __init__(self, text: str, log: Log) -> None:
        self.log = log
        self.values: dict[str, Node] = {}  # those not yet taken, by their keys in lower case
        repeats: dict[str, list[str]] = {}
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            key, equals, value = map(str.strip, line.partition("="))
            if line.startswith("#") or not line:
                continue
            shown = f"'{key}'" if len(key) < 200 and key.isprintable() else excerpt(key)
            node = Node(value, log, shown, number)
            if equals:
                self.values.setdefault(key.casefold(), node)
                repeats.setdefault(key.casefold(), []).append(value)
            else:
                node.warn(f"{excerpt(line)} has no '=', and is left out", "stray")
        for key, node in self.values.items():
            self.values[key] = Node(",".join(repeats[key]) or None, log, node.key, node.line)

    def take(self, key: str) -> Node:
        return self.values.pop(key.casefold(), Node(None, self.log, f"'{key}'"))


def _keyed(line: int | None, **values: object) -> LocatedDict:
    keyed = LocatedDict()
    for key, value in values.items():
        value, at = (value.value, value.line) if isinstance(value, Node) else (value, line)
        if value is not None:
            keyed[key], keyed.lines[key] = value, at or line or 1
    return keyed


def _listed(items: Sequence[object], line: int | None) -> LocatedList:
    listed = LocatedList()
    listed += items
    listed.lines += [
        min(item.lines.values()) if isinstance(item, LocatedDict) else line or 1 for item in items
    ]
    return listed


def _parts(node: Node) -> list[str]:
    return [part.strip() for part in node.text("").rstrip(", \t").split(",")] if node else []


def _map(lines: _Lines) -> LocatedDict:
    counts = lines.take("BoardWidth"), lines.take("BoardHeight")
    across, down = (node.whole(1, MAX_SIDE) if node else 1 for node in counts)
    maps = lines.take("Maps")
    names = [name for name in _parts(maps) if name]
    if across * down > MAX_SHEETS:
        raise maps.error(f"{across} x {down} boards are too many; the limit is {MAX_SHEETS:,}")
    if len(names) > across * down:
        maps.warn(f"there is room for {across} x {down} boards, so the rest are left out")
    random = {"width": lines.take("MapWidth"), "height": lines.take("MapHeight")}
    folders = lines.take("RandomDirs").text("")

    def board(number: int) -> LocatedDict:
        name = names[number] if number < len(names) else "RANDOM"
        modify = "rotate" if name.lower().startswith("rotate:") else None
        name = name[len("rotate:") :].strip() if modify else name
        if name.upper() == "RANDOM":
            return _keyed(maps.line, randomdirs=folders, modify=modify, **random)
        file = name if name.lower().endswith(".board") else f"{name}.board"
        return _keyed(
            maps.line, file=file, modify=modify, MapWidth=random["width"], MapHeight=random["height"]
        )

    # Version 1 fills column by column, and version 2 row by row.
    boards = [board(column * down + row) for row in range(down) for column in range(across)]
    return _keyed(maps.line, cols=str(across), boards=_listed(boards, maps.line))


def _conditions(lines: _Lines) -> LocatedDict:
    nodes = {key: lines.take(f"PlanetaryConditions{key}") for key in Conditions.model_fields}
    return _keyed(
        1, **{key: replace(node, value=numbered_condition(node, key)) for key, node in nodes.items()}
    )


def _minefields(node: Node) -> LocatedDict | None:
    counts = dict(zip(("conventional", "command", "vibra"), _parts(node), strict=False))
    return _keyed(node.line, **counts) if counts else None


def _factions(lines: _Lines) -> LocatedList:
    named = lines.take("Factions")
    named.text()
    units: dict[str, list[LocatedDict]] = {name.casefold(): [] for name in _parts(named) if name}
    for key in list(lines.values):
        match = _UNIT.fullmatch(key)
        if not match or match[1] not in units or key not in lines.values:
            continue
        node = lines.take(key)
        if _UNIT_SETTING.fullmatch(match[2]):
            node.warn(f"{node.key} is a setting without the number of its unit, and is left out")
        else:
            damage = {setting: lines.take(f"{key}_{setting}") for setting in _DAMAGE_SETTINGS}
            units[match[1]].append(_unit(node, lines.take(f"{key}_DeploymentRound"), damage))
    factions = []
    for name in filter(None, _parts(named)):
        team, deploy = lines.take(f"Team_{name}"), lines.take(f"Location_{name}")
        force = _listed(units[name.casefold()], named.line)
        mines = lines.take(f"Minefields_{name}")
        mines = replace(mines, value=_minefields(mines))
        factions.append(
            _keyed(named.line, name=name, team=team, deploy=deploy, units=force, minefields=mines)
        )
    return _listed(factions, named.line)


def _unit(node: Node, arrives: Node, damage: dict[str, Node]) -> LocatedDict:
    parts = _parts(node)
    name, pilot, gunnery, piloting = (part or None for part in [*parts, "", "", "", ""][:4])
    at = facing = None
    # Fields for the pilot's gender and Clan may come between, so the place is counted from the end.
    if len(parts) >= 7 and parts[-3].upper() in Facing.__members__:
        if not arrives.whole(default=0) > 0:
            facing, at = str(int(Facing[parts[-3].upper()])), _listed(parts[-2:], node.line)
    elif not re.fullmatch(r"(?i)(-?\d+(,(true|false))?)?", ",".join(parts[4:])):
        node.warn("a unit's place should be a facing, a column and a row, as in NE,01,15; it is left out")
    crew = _keyed(node.line, name=pilot, gunnery=gunnery, piloting=piloting)
    orders = {"at": at, "facing": facing, "deploymentround": arrives, **damage}
    return _keyed(node.line, fullname=name or "", crew=crew, **orders)
