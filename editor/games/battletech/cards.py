"""A unit's card in the print pack, with the figures that bear on its type."""

import math
from collections.abc import Iterator
from itertools import groupby

from PySide6.QtGui import QPainter, QPainterPath

from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Probe, Stealth
from ....scenarios.designs.weapon_table import WeaponType
from ....scenarios.designs.weapons import Weapon
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital, counted
from ...drawing.handouts import Graphic, Section, Statistics, Text, TextTable, entrance_notes
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, write
from .counters import callsign

_PIP, _MOST_PIPS, _MOST_SUITS = 2.3, 120, 8
_REAR = {"CTR": "CT rear", "LTR": "LT rear", "RTR": "RT rear"}
_WEAPON_COLUMNS = {
    "Weapon": 5,
    "Mount": 2,
    "Heat": 1.2,
    "Damage": 2,
    "Min.": 1.2,
    "Short": 1.4,
    "Medium": 1.6,
    "Long": 1.5,
    "To hit": 1.8,
}

_PLATOON_COLUMNS = {"Weapon": 5, "Damage a trooper": 3, "Range": 1.5, "To hit, by distance in hexes": 10}


def card(scenario: BattleTechScenario, unit: BattleTechUnit, colour: str, width: float) -> Section:
    items = [
        Statistics(_figures(scenario, unit)),
        Text(dotted(*_notes(unit)), NOTE),
        *_weapon_tables(scenario, unit),
    ]
    if points := _points(unit):
        items.append(_armour(width, points))
    kind = "VTOL" if unit.flies else capital(f"{unit.motive or ''} {unit.type.title}".strip())
    about = dotted(
        unit.design if unit.design != unit.name else "", f"{unit.tons:g} tons" if unit.tons else "", kind
    )
    return Section(unit.name, items, colour, about)


def _figures(scenario: BattleTechScenario, unit: BattleTechUnit) -> dict[str, str]:
    words = unit.type.words
    figures = {"Counter": callsign(scenario, unit)}
    if unit.type.is_infantry:
        figures["Troopers"] = str(unit.troopers)
    titles = {MoveMode.WALK: words.walk, MoveMode.RUN: words.run, MoveMode.JUMP: "Jump"}
    figures |= {titles[mode]: "?" if unit.placeholder else str(unit.mp(mode)) for mode in unit.modes}
    figures["Gunnery"] = str(unit.gunnery)
    if not unit.type.is_fixed:
        figures[words.piloting] = str(unit.piloting)
    if unit.cooling is not None:
        figures["Heat sinks"] = (
            f"{unit.heat_sinks} ({unit.cooling})" if unit.double_heat_sinks else str(unit.cooling)
        )
    figures["Hex"] = scenario.map.label(unit.at) if unit.is_placed else "Deploy"
    if not unit.type.is_infantry:
        figures["Facing"] = unit.facing.name if unit.is_placed else "–"
    return figures


def _points(unit: BattleTechUnit) -> dict[str, int]:
    """What the players cross off: a platoon's troopers, each suit's armour, or each location's."""
    if unit.type.is_platoon:
        return {"troopers": unit.troopers}
    if unit.type.is_infantry and unit.armour.trooper is not None:
        if unit.troopers > _MOST_SUITS:
            return {"each trooper": unit.armour.trooper}
        return {f"trooper {number}:": unit.armour.trooper for number in range(1, unit.troopers + 1)}
    return unit.armour.model_dump(exclude_none=True)


def _weapon_tables(scenario: BattleTechScenario, unit: BattleTechUnit) -> Iterator[TextTable]:
    carried = [each.figures for each in unit.weapons if each.figures and each.figures.is_for_platoons]
    mounted = [each for each in unit.weapons if not (each.figures and each.figures.is_for_platoons)]
    if carried:
        yield TextTable(_PLATOON_COLUMNS, [_platoon_weapon(scenario, each) for each in carried])
    if mounted or not carried:
        left_out = ("Mount", "Heat") if unit.type.is_infantry else ()
        columns = {title: share for title, share in _WEAPON_COLUMNS.items() if title not in left_out}
        rows = (dict(zip(_WEAPON_COLUMNS, _weapon(weapon), strict=True)) for weapon in mounted)
        yield TextTable(columns, [[row[title] for title in columns] for row in rows])


def _platoon_weapon(scenario: BattleTechScenario, weapon: WeaponType) -> list[str]:
    in_its_hex, *further = scenario.rules.shots.platoon_range[weapon.range[0]]
    bands, start = [], 0
    for modifier, run in groupby([in_its_hex + weapon.own_hex, *further]):
        end = start + len(list(run)) - 1
        bands.append(f"{start}: {modifier:+}" if start == end else f"{start}–{end}: {modifier:+}")
        start = end + 1
    return [weapon.name, f"{round(weapon.per_trooper, 2):g}", str(len(further)), ",  ".join(bands)]


def _notes(unit: BattleTechUnit) -> Iterator[str]:
    if unit.pilot:
        yield f"{unit.type.words.pilot}: {unit.pilot}"
    yield from entrance_notes(unit)
    if unit.is_prone:
        yield "Starts prone"
    if unit.elevation is not None:
        yield f"Elevation {unit.elevation}"
    if unit.searchlight:
        yield "Searchlight on"
    if unit.heat and unit.type.is_mech:
        yield f"Starts with {unit.heat} heat"
    if unit.squads and unit.type.is_platoon:
        yield counted(unit.squads, "squad")
    if unit.armour_divisor != 1:
        yield f"Armour divisor {unit.armour_divisor:g}"
    if unit.stealth is not Stealth.NONE:
        yield f"{capital(unit.stealth)} stealth"
    if unit.probe is not Probe.NONE:
        yield f"{capital(unit.probe)} probe"
    if unit.targeting_computer:
        yield "Targeting computer"
    if damaged := [f"{place} {points}" for place, points in unit.structure if points is not None]:
        yield f"Structure left: {', '.join(damaged)}"
    if unit.placeholder:
        yield "A placeholder: bring its record sheet"


def _armour(whole_width: float, points: dict[str, int]) -> Graphic:
    """A circle for each point, to cross off."""
    width = whole_width / max(6, len(points))
    across = 10 if width > 10 * _PIP + 2 else 5
    pip = min(_PIP, (width - 1) / across)
    drawn = {place: count for place, count in points.items() if count <= _MOST_PIPS}
    height = 6 + pip * math.ceil(max(drawn.values(), default=0) / across)

    def paint(painter: QPainter) -> None:
        painter.translate(-whole_width / 2, -height / 2)
        pips = QPainterPath()
        for number, (place, count) in enumerate(points.items()):
            x, title = number * width + 1.2, f"{_REAR.get(place, capital(place))} {count}"
            write(painter, title, (x, 2.8), Style(2.6, True), widest=width - 1.5)
            for n in range(drawn.get(place, 0)):
                pips.addEllipse(x + n % across * pip, 5 + n // across * pip, 0.8 * pip, 0.8 * pip)
        draw(painter, pips, edge=GREY, width=0.15)

    return Graphic((whole_width, height), paint)


def _weapon(weapon: Weapon) -> list[str]:
    if (known := weapon.figures) is None:
        return [weapon.name, weapon.placing, *"???????"]

    def banded(figures: tuple[int, ...], form: str = "{}") -> str:
        return "/".join(map(form.format, figures if len(set(figures)) > 1 else figures[:1]))

    damage = f"{banded(known.damage)} × {known.cluster}" if known.cluster else banded(known.damage)
    starts = (1, known.range[0] + 1, known.range[1] + 1)
    bands = [
        "–" if a > b else str(b) if a == b else f"{a}–{b}" for a, b in zip(starts, known.range, strict=True)
    ]
    return [
        weapon.name if known.is_aimed else f"{weapon.name} ({known.kind})",
        weapon.placing,
        str(known.heat),
        damage,
        str(known.min_range or "–"),
        *(bands if known.is_aimed else "–––"),
        banded(known.to_hit, "{:+}") if any(known.to_hit) else "–",
    ]
