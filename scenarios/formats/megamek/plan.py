"""What MegaMek's own keys say of sides, units, zones, briefings and victory. Every unit is a placeholder."""

import re
from collections import Counter
from itertools import islice

from ....geometry.hex.lattice import FACINGS, Hex
from ...designs.unit_types import MECH, Posture, UnitKind
from ...files.text import excerpt
from ...files.yaml_reader import parse_yaml
from ...files.yaml_writer import to_yaml
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.map import HexMap, Mask, mask_of
from ...maps.hex.places import HexObjective
from ...maps.hex.scenario import NOWHERE
from ...maps.hex.terrain import MAX_LEVEL
from ...model.mission import Condition, Goal
from ...model.plan import MAX_TURN, ZoneKind
from ...model.reason import counted, listed
from ...model.scenario import MAX_ITEMS, MAX_SIDES, MAX_UNITS, Side
from ...model.value import Value
from .areas import read_area, read_deployment, rim, zone_of
from .conditions import Conditions, free_letter, is_at_start, kind_of, role_of, round_of
from .damage_reader import DAMAGE_KEYS
from .damage_writer import damage_keys
from .endings import unit_ids
from .finder import Finder
from .lances import lance_from
from .nodes import Node
from .planetary import KEY, read_conditions
from .writer import BRIEFING, MAX_TEAM, orders, public_orders, without_markers

_LARGEST_ID = 2**31 - 1
_MINES = {"conventional": "conventional minefield", "command": "command minefield", "vibra": "vibrabomb"}


class PlanReader:
    """`own` is the scenario that the file was exported from. It lends its units' names and unmarked objectives."""

    def __init__(self, hexmap: HexMap, board: int, finder: Finder, own: BattleTechScenario | None) -> None:
        self.scenario, self.board, self.finder = BattleTechScenario.on(hexmap), board, finder
        self.lent = {number: name for name, number in unit_ids(own).items()} if own else {}
        self.unmarked = without_markers(own) if own else []
        self.own = own
        self.orders = (public_orders(own), orders(own)) if own else ()  # release 0.1 wrote the second
        self.names: dict[int, str] = {}  # by the file's ids
        self.unit_names: dict[int, str] = {}  # by the identity of each unit's node
        self.unit_nodes: dict[str, Node] = {}  # by name, for their damage, which needs their designs
        self.taken = set(self.lent.values())
        self.copies: Counter[str] = Counter()

    def read(self, root: Node) -> BattleTechScenario:
        factions = root["factions"].items()
        if not 1 <= len(factions) <= MAX_SIDES:
            raise root["factions"].error(f"a scenario should list 1 to {MAX_SIDES} 'factions'")
        self._change(name=root["name"].text(""), description=root["description"].text("").strip())
        self._change(conditions=read_conditions(root[KEY]))
        forces = [self._force(faction) for faction in factions]
        self._name_units([unit for force in forces for unit in force])
        for faction, force, team in zip(factions, forces, _teams(factions), strict=True):
            self._side(faction, force, team)
        for objective in self.unmarked:
            if all(other.letter != objective.letter for other in self.scenario.objectives):
                self._add("objectives", objective, root)
        self._messages(root["messages"])
        self._ends(root["end"])
        for faction, side in zip(factions, self.scenario.sides, strict=True):
            for entry in faction["victory"].items():
                self._victory(entry, side.name)
        for entry in _without_extras(root["victory"]):
            self._victory(entry, entry.as_a_whole["player"].text(""))
        return self.scenario

    def _change(self, **changes: object) -> None:
        self.scenario = self.scenario.replace(**changes)

    def _add(self, key: str, item: Value, node: Node) -> None:
        if len(getattr(self.scenario, key)) < MAX_ITEMS[key]:
            self.scenario = self.scenario.with_item(key, None, item)
        else:
            node.warn(f"'{key}' is full at {MAX_ITEMS[key]}, so this is left out")

    def _force(self, faction: Node) -> list[Node]:
        units = list(islice(self.finder.included(faction["units"]), MAX_UNITS + 1))
        if len(units) > MAX_UNITS:
            raise faction["units"].error(f"a faction has too many units; the limit is {MAX_UNITS:,}")
        return units

    def _name_units(self, units: list[Node]) -> None:
        """Hidden units are numbered last, since a gap in the numbers would give them away."""
        for unit in sorted(units, key=lambda unit: "hidden" in unit["status"].words()):
            lent = self.lent.pop(unit["id"].whole(0, _LARGEST_ID, -1), None)
            self.unit_names[id(unit)] = lent or self._free_name(unit["fullname"].text().strip())

    def _side(self, node: Node, units: list[Node], team: int | None) -> None:
        name, hexmap = node["name"].text(), self.scenario.map
        if any(side.name == name for side in self.scenario.sides):
            raise node["name"].error(f"two factions are called {excerpt(name)}; rename one")
        mask, home = read_deployment(node["deploy"], hexmap)
        side = Side[BattleTechUnit](name=name, team=team, home=home, units=tuple(map(self._unit, units)))
        self._change(sides=(*self.scenario.sides, side))
        if not mask.all():
            self._zone(mask, name, ZoneKind.DEPLOYMENT, node["deploy"])
            if mask.any() and not self.own:
                self._positions(side, mask, node["deploy"])
        if node["fleefrom"]:
            self._exit(node["fleefrom"], name)
        for objective in node["objectives"].items():
            self._objective(objective)
        _tell_of_mines(node["minefields"], name)

    def _exit(self, node: Node, side: str) -> None:
        area = node["area"] or node
        mask = read_area(area, self.scenario.map)
        if mask.any() or "empty" not in area:
            self._zone(mask, side, ZoneKind.EXIT, node)

    def _zone(self, mask: Mask, side: str, kind: ZoneKind, node: Node) -> None:
        node.spend(20 * int(mask.sum()))
        if mask.any():
            self._add("zones", zone_of(mask, self.scenario.map, f"{side} {kind}", side, kind), node)
        else:
            node.warn(f"{node.key} holds no hex of the map, and is left out")

    def _positions(self, side: Side[BattleTechUnit], zone: Mask, node: Node) -> None:
        """MegaMek's zone binds only the units that have no place, and ours binds all that are in plain sight."""
        hexmap = self.scenario.map
        shown = (unit.at for unit in side.units if unit.arrives == 1 and not unit.hidden)
        outside = mask_of(shown, hexmap.size) & ~zone
        if outside.any():
            name = f"{side.name} positions"
            self._add("zones", zone_of(outside, hexmap, name, side.name, ZoneKind.DEPLOYMENT), node)
            node.warn(f"some units start outside this zone, so the zone {excerpt(name)} is added for them")

    def _unit(self, node: Node) -> BattleTechUnit:
        design, crew = node["fullname"].text().strip(), node["crew"]
        number = node["id"].whole(0, _LARGEST_ID, -1)
        if number in self.names:
            node["id"].warn(f"two units have the id {number}; triggers mean the first")
        name = self.unit_names[id(node)]
        if number >= 0:
            self.names.setdefault(number, name)
        if self._has_own_damage(node, name):
            node.pass_over(*DAMAGE_KEYS)
        else:
            self.unit_nodes[name] = node
        at = self._place(node)
        terrain = self.scenario.map.get(at)
        # Without an elevation, MegaMek puts a unit on the ground floor, and we put it on the roof.
        floor = 0 if terrain and terrain.building_height else None
        elevation = node["elevation"].whole(-MAX_LEVEL, MAX_LEVEL, None)
        status = node["status"].words()
        for word in set(status) - {"prone", "hidden"}:
            node["status"].warn(f"the status {excerpt(word)} is left out")
        pilot, callsign = crew["name"].text(""), crew["callsign"].text("")
        return BattleTechUnit(placeholder=True, walk=0).replace(
            name=name,
            design=design,
            lance=lance_from(node["force"].text("")),
            at=at,
            facing=FACINGS[node["facing"].whole(0, 5, 0)],
            elevation=floor if elevation is None else elevation,
            arrives=max(1, node["deploymentround"].whole(0, MAX_TURN, 1)),
            hidden="hidden" in status,
            kind=UnitKind.of(MECH, Posture.PRONE if "prone" in status else Posture.STANDING),
            pilot=f'{pilot} "{callsign}"'.lstrip() if callsign else pilot,
            gunnery=crew["gunnery"].whole(0, 12, 4),
            piloting=crew["piloting"].whole(0, 12, 5),
        )

    def _has_own_damage(self, node: Node, name: str) -> bool:
        """Whether it is still what the export wrote, which `own` holds too."""
        unit = self.own.find(name) if self.own else None
        if unit is None:
            return False
        found = {key: each.value for key in DAMAGE_KEYS if (each := node.as_a_whole[key])}
        return {"unit": found} == parse_yaml(to_yaml({"unit": damage_keys(unit)}))

    def _free_name(self, design: str) -> str:
        while True:
            self.copies[design] += 1
            name = f"{design} {self.copies[design]}" if self.copies[design] > 1 else design
            if name not in self.taken:
                self.taken.add(name)
                return name

    def _place(self, unit: Node) -> Hex:
        if not (unit["at"] or unit["x"] or unit["y"]):
            return NOWHERE
        at, (width, height) = (unit["at"] or unit).hex(), self.scenario.map.size
        if unit["board"].whole(default=0) != self.board:
            unit.warn("this unit stands on a map that is left out, so it is not placed")
        elif at not in self.scenario.map:
            place = f"column {at.x + 1}, row {at.y + 1}"
            unit.warn(f"{place} is off the {width} x {height} map, so the unit is not placed", "off the map")
        else:
            return at
        return NOWHERE

    def _objective(self, node: Node) -> None:
        node.pass_over("destructible")
        title, others = node["name"].text(""), self.scenario.objectives
        if not node["at"] or (at := node["at"].hex(first=0)) not in self.scenario.map:
            node.warn(f"the objective {excerpt(title)} is not on the map, and is left out")
            return
        lettered = re.fullmatch(r"(?s)(\S{1,3})(?: \((.+)\))?", title)
        letter, name = free_letter(others), title
        if lettered and all(other.letter != lettered[1] for other in others):
            letter, name = lettered[1], lettered[2] or ""
        radius, points = node["controlRadius"].whole(0, 30, 0), node["vp"].whole(0, 9999, 1)
        objective = HexObjective(letter=letter, name=name, at=at, radius=radius, points=points)
        self._add("objectives", objective, node)

    def _messages(self, messages: Node) -> None:
        texts: dict[int | None, list[str]] = {}
        sides = {f"{BRIEFING}: {side.name}": number for number, side in enumerate(self.scenario.sides)}
        for message in _without_extras(messages):
            if not is_at_start(message.as_a_whole["trigger"]):
                message.warn("only the messages at the start become the briefing; this one is left out")
                continue
            message.pass_over("trigger")
            header, text = message["header"].text(""), message["text"].text("")
            if text not in self.orders:
                opening = text.strip().partition("\n")[0].strip("#*_ ")  # most repeat their header
                is_repeated = header.strip().casefold() == opening.casefold()
                heading = "" if is_repeated or header in ("", BRIEFING, *sides) else f"## {header}\n\n"
                texts.setdefault(sides.get(header), []).append(heading + text)
        for side, parts in texts.items():
            briefing = "\n\n".join([*(part.rstrip() for part in parts[:-1]), parts[-1]])
            if side is None:
                self._change(briefing=briefing)
            else:
                self.scenario = self.scenario.with_side(side, briefing=briefing)

    def _ends(self, ends: Node) -> None:
        for entry in _without_extras(ends.as_a_whole):
            if turns := round_of(entry["trigger"]):
                self._change(turns=min(turns, self.scenario.turns or turns))
            elif kind_of(entry["trigger"]) != "battlefieldcontrol":  # which goes without saying
                entry.warn("only a last round can end the game here, so this end is left out")

    def _victory(self, entry: Node, side: str) -> None:
        if all(each.name != side for each in self.scenario.sides):
            entry.warn("this victory is a draw, or names no faction, and is left out")
            return
        conditions = Conditions(self.scenario, side, self.names)
        found = conditions.read(entry.as_a_whole["trigger"])
        self.scenario = conditions.scenario
        for condition in found:
            self._add("victory", self._with_exit(condition, entry), entry)

    def _with_exit(self, condition: Condition, node: Node) -> Condition:
        if not condition.has(lambda goal: goal is Goal.EXIT):
            return condition
        name = f"{condition.side} {ZoneKind.EXIT}"
        if all(zone.name != name for zone in self.scenario.zones):
            self._zone(rim(self.scenario.map), condition.side, ZoneKind.EXIT, node)
        return condition.leaving_by(name)


def _tell_of_mines(node: Node, side: str) -> None:
    """MegaMek gives a side only numbers of them, to lay when the game starts."""
    entries = [entry for entry in node.as_a_whole.items() if entry.is_mapping]
    counts = {word: sum(entry[key].whole(0, default=0) for entry in entries) for key, word in _MINES.items()}
    if mines := [counted(count, word) for word, count in counts.items() if count]:
        given = f"the file gives {excerpt(side)} {listed(mines)} to lay, but no hexes for them"
        node.warn(f"{given}, so none is placed; conventional minefields can be painted on the map")
    elif node and not entries:
        node.warn(f"{node.key} is left out")


def _without_extras(entries: Node) -> list[Node]:
    """Without those that an export adds only to make MegaMek play as we do."""
    return [entry for entry in entries.items() if not role_of(entry.as_a_whole)]


def _teams(factions: list[Node]) -> list[int | None]:
    """None for each, if no two are friends."""
    teams: list[int] = []
    for faction in factions:
        teams.append(min(MAX_TEAM, faction["team"].whole(0, default=max([0, *teams[-1:]]) + 1)))
    allied = any(teams.count(team) > 1 for team in teams if team)
    return [team if allied and team else None for team in teams]
