"""The files of each export: a board, a scenario with its board, and unit lists."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import yaml

from ...designs.unit_types import Motive
from ...files.export_files import Companions, ExportFiles
from ...files.reading import NoticeLog, Source
from ...files.text import encode, excerpt
from ...files.tree import readable
from ...files.yaml_writer import to_yaml
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.board.faults import board_faults, repaired
from ...maps.hex.board.writer import unfit_text, write_board
from ...maps.hex.map import HexMap, write_sheets
from ...maps.hex.scenario import HexScenario
from ...model.errors import Notice, ScenarioError
from ...model.plan import Edge, ZoneKind
from ...model.reason import counted
from ...model.scenario import Side
from ...registry import scenario_on
from .areas import strip_of, zone_mask
from .damage_writer import location_elements, tell_of_damage
from .endings import OWN_KEY
from .lances import force_of
from .report import ExportReport, about, full_name, round_of_arrival, skills
from .writer import Writer

_PLAN_KEYS = ("turns", "briefing", "game_master", "zones", "objectives", "victory", "labels", "tracing")


def export_board(scenario: HexScenario, path: Path) -> ExportFiles:
    report = ExportReport(lost=list(beyond_the_map(scenario, Source(path).stem)))
    board = _board(scenario, report)
    report.advice.append(f"copy {path.name} into MegaMek's data/boards, and choose it in the lobby's map tab")
    return report.with_files({path: lambda: encode(write_board(board))})


def export_mms(scenario: BattleTechScenario, companions: Companions) -> ExportFiles:
    path, board_path = companions.path, companions.named(".board")
    writer = Writer(scenario, board_path.name, Source(path).stem)
    board = _board(scenario, writer.report)
    advice = f"keep {board_path.name} beside {path.name}, and open that with MegaMek's Start a Scenario"
    writer.report.advice.insert(0, advice)

    def text() -> bytes:
        # The map is in the board, all but its sheets.
        own = scenario.replace(tracing=None, map=HexMap.blank(*scenario.map.size)).to_data()
        del own["map"]
        if sheets := write_sheets(scenario.map):
            own["map"] = {"size": list(scenario.map.size), **sheets}
        return _in_ascii(encode(to_yaml(readable({**writer.document, OWN_KEY: own}))))

    return writer.report.with_files({path: text, board_path: lambda: encode(write_board(board))})


def _in_ascii(data: bytes) -> bytes:
    """With escapes. MegaMek looks for the version in the system's code page, and gives up at a strange byte."""
    if data.isascii():
        return data
    events = list(yaml.parse(data))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and not event.value.isascii():
            event.style, event.implicit = '"', (True, True)
    return yaml.emit(events, allow_unicode=False, width=len(data)).encode("ascii")


def _board(scenario: HexScenario, report: ExportReport) -> HexMap:
    hexmap, repairs = repaired(scenario.map)
    report.kept.insert(0, f"the {hexmap.size[0]} x {hexmap.size[1]} map, with its levels, terrain and themes")
    report.approximated += [*repairs, *unfit_text(hexmap)]
    return hexmap


def board_losses(scenario: HexScenario, stem: str) -> list[Notice]:
    log, hexmap = NoticeLog(), scenario.map
    for message in (*beyond_the_map(scenario, stem), *unfit_text(hexmap)):
        log.add(message)
    for at, fault in board_faults(hexmap):
        log.add(f"MegaMek would reject hex {hexmap.label(at)}: {fault}", kind=fault)
    return log.notices()


def beyond_the_map(scenario: HexScenario, stem: str) -> Iterator[str]:
    if scenario.sides:
        units = sum(len(side.units) for side in scenario.sides)
        counts = {"side": len(scenario.sides), "unit": units}
        lost = " and ".join(counted(n, word) for word, n in counts.items() if n)
        yield f"a board holds no sides or units, so it leaves out {lost}"
    rules = scenario.rules
    if rules != scenario_on(scenario.map).rules:
        lost = "the house rules" if rules.house_rules() else f"the choice of '{rules.based_on}'"
        yield f"a board holds no rules, so it leaves out {lost}"
    if scenario.name not in ("", stem):
        yield f"a board takes its name from its file, so it leaves out the name {excerpt(scenario.name)}"
    if scenario.map.has_other_numbers:
        yield "a board is one sheet, so it leaves out the mapsheets and their printed numbers"
    if scenario.description:
        yield "a board holds only the map, so it leaves out the scenario's description"
    planned = [key for key in _PLAN_KEYS if getattr(scenario, key)]
    if planned:
        yield f"a board holds only the map, so it leaves out: {', '.join(planned)}"
    yield from (
        f"a board holds only the map, so it leaves out {lost}" for lost in _conditions_and_mines(scenario)
    )


def _conditions_and_mines(scenario: HexScenario) -> Iterator[str]:
    if not isinstance(scenario, BattleTechScenario):
        return
    if scenario.conditions.in_words:
        yield f"the conditions ({', '.join(scenario.conditions.in_words)})"
    if scenario.minefields:
        yield "the minefields"


_ZONES = {Edge.NORTH: 2, Edge.EAST: 4, Edge.SOUTH: 6, Edge.WEST: 8}
_MOTIVES = {Motive.FOOT: "Leg", Motive.VTOL: "VTOL", Motive.WIGE: "WiGE"}  # where MegaMek's word is not ours
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export_mul(scenario: BattleTechScenario, companions: Companions, side: int | None) -> ExportFiles:
    asked = scenario.sides if side is None else [scenario.sides[side]]
    if not (sides := [each for each in asked if each.units]):
        whose = "the scenario" if side is None else excerpt(asked[0].name)
        raise ScenarioError(f"{whose} has no units to list; add some first")
    report, files, units = ExportReport(), {}, [unit for each in sides for unit in each.units]
    for each in sides:
        path = companions.named(".mul", each.name) if files else companions.path
        starts = zone_mask(scenario, each.name, ZoneKind.DEPLOYMENT)
        strip = strip_of(starts, scenario.map)
        files[path] = partial(_written, scenario, each, strip)
        crews = f"{counted(len(each.units), 'unit')} with crews{' and their edge' if strip else ''}"
        report.kept.append(f"{excerpt(each.name)} in {path.name}: {crews}")
        if starts.any() and not strip:
            zone = f"the deployment zone of {excerpt(each.name)}"
            report.lost.append(f"{zone}, which is no strip along an edge")
    report.of_designs(units, "it skips a unit that it does not know")
    tell_of_damage(units, report, in_a_list=True)
    report.of_limits(sides)
    report.kept += about("the lances of {}", (unit for unit in units if unit.lance))
    unfit = (unit for unit in units if _NOT_XML.search(full_name(unit) + unit.pilot + unit.lance))
    report.approximated += about("characters that XML cannot hold are replaced, for {}", unfit)
    report.lost += [f"{excerpt(each.name)}, which has no units" for each in asked if not each.units]
    report.lost += about("the names {}; MegaMek shows designs", (u for u in units if u.name != full_name(u)))
    report.lost += about("the orders of {}", (unit for unit in units if unit.order))
    report.lost += [f"{lost}, which a unit list cannot hold" for lost in _conditions_and_mines(scenario)]
    report.lost.append("the map, places, facings and all else of the scenario, which a .mms keeps")
    report.advice.insert(0, "in MegaMek's lobby, select a player and choose Load Unit List")
    return report.with_files(files)


def _written(
    scenario: BattleTechScenario, side: Side[BattleTechUnit], strip: tuple[Edge, int] | None
) -> bytes:
    root = ElementTree.Element("unit", version="0.49.16")
    for unit in side.units:
        # MegaMek joins the two with a blank to look them up, so a wrong guess at the split does no harm.
        parts = re.fullmatch(r"(?s)(.*\S) (\S*\d\S*|[A-Z]|Prime)", full_name(unit))
        chassis, model = parts.groups() if parts else (full_name(unit), "")
        values: dict[str, object] = {"chassis": chassis, "model": model}
        values |= {"type": _MOTIVES.get(unit.motive, unit.motive.capitalize())} if unit.motive else {}
        values |= {"elevation": unit.elevation} if unit.flies and unit.elevation is not None else {}
        values |= {"hidden": "true"} if unit.hidden else {}
        values |= {"deployment": round_of_arrival(unit)} if unit.arrives > 1 else {}
        values |= {"deploymentZone": _ZONES[strip[0]], "deploymentZoneWidth": strip[1]} if strip else {}
        entity = ElementTree.SubElement(root, "entity", _attributes(values))
        ElementTree.SubElement(entity, "pilot", _attributes({"name": unit.pilot, **skills(unit)}))
        entity.extend(location_elements(unit))
        if force := force_of(scenario, unit):
            ElementTree.SubElement(entity, "Force", _attributes({"force": force}))
    for slot in root.iter("slot"):
        slot.attrib = _attributes(dict(slot.attrib))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n"


def _attributes(values: dict[str, object]) -> dict[str, str]:
    return {key: _NOT_XML.sub("\ufffd", str(value)) for key, value in values.items()}
