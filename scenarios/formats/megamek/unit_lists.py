"""Writes each side as a `.mul`: designs and crews, with no map and no places."""

import re
from functools import partial
from xml.etree import ElementTree

from ...files.export_files import Companions, ExportFiles
from ...files.text import excerpt
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...model.errors import ScenarioError
from ...model.plan import Edge, ZoneKind
from ...model.reason import counted
from ...model.scenario import Side
from .areas import strip_of, zone_mask
from .report import ExportReport, about, full_name, skills

_ZONES = {Edge.NORTH: 2, Edge.EAST: 4, Edge.SOUTH: 6, Edge.WEST: 8}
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
        files[path] = partial(_written, each, strip)
        crews = f"{counted(len(each.units), 'unit')} with crews{' and their edge' if strip else ''}"
        report.kept.append(f"{excerpt(each.name)} in {path.name}: {crews}")
        if starts.any() and not strip:
            report.lost.append(
                f"the deployment zone of {excerpt(each.name)}, which is no strip along an edge"
            )
    report.of_designs(units, "it skips a unit that it does not know", keeps_damage=False)
    unfit = (unit for unit in units if _NOT_XML.search(full_name(unit) + unit.pilot))
    report.approximated += about("characters that XML cannot hold are replaced, for {}", unfit)
    report.lost += [f"{excerpt(each.name)}, which has no units" for each in asked if not each.units]
    report.lost += about("the names {}; MegaMek shows designs", (u for u in units if u.name != full_name(u)))
    report.lost.append("the map, places, facings and all else of the scenario, which a .mms keeps")
    report.advice.insert(0, "in MegaMek's lobby, select a player and choose Load Unit List")
    return report.with_files(files)


def _written(side: Side[BattleTechUnit], strip: tuple[Edge, int] | None) -> bytes:
    root = ElementTree.Element("unit", version="0.49.16")
    for unit in side.units:
        # MegaMek joins the two with a blank to look them up, so a wrong guess at the split does no harm.
        parts = re.fullmatch(r"(?s)(.*\S) (\S*\d\S*|[A-Z]|Prime)", full_name(unit))
        chassis, model = parts.groups() if parts else (full_name(unit), "")
        values: dict[str, object] = {"chassis": chassis, "model": model}
        values |= {"type": unit.motive.capitalize()} if unit.motive else {}
        values |= {"hidden": "true"} if unit.hidden else {}
        values |= {"deployment": unit.arrives} if unit.arrives > 1 else {}
        values |= {"deploymentZone": _ZONES[strip[0]], "deploymentZoneWidth": strip[1]} if strip else {}
        entity = ElementTree.SubElement(root, "entity", _attributes(values))
        ElementTree.SubElement(entity, "pilot", _attributes({"name": unit.pilot, **skills(unit)}))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n"


def _attributes(values: dict[str, object]) -> dict[str, str]:
    return {key: _NOT_XML.sub("\ufffd", str(value)) for key, value in values.items()}
