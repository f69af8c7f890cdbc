"""BattleTech on paper: a card for each unit, and what the briefing says of conditions and minefields."""

import math
from collections.abc import Iterable, Iterator

from PySide6.QtGui import QPainter, QPainterPath

from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Posture
from ....scenarios.designs.weapons import Weapon
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital, counted
from ...drawing.handouts import Graphic, Section, Statistics, Text, TextTable, entrance_notes
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, write
from ...maps.hex.handouts import HexHandouts
from .counters import callsign
from .legend import legend

_PIP, _MOST_PIPS = 2.3, 120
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


class BattleTechHandouts(HexHandouts[BattleTechScenario]):
    ROSTER_LIMITS = "rosters are not full record sheets: no structure, critical slots or ammunition"

    def counter_text(self, name: str) -> tuple[str, str, str]:
        unit = self.scenario.unit(name)
        speeds = "" if unit.placeholder else f"MP {unit.speeds}"
        return callsign(self.scenario, unit), speeds, f"G {unit.gunnery}  ·  P {unit.piloting}"

    def totals(self, side: int) -> str:
        totals, unknown = super().totals(side), _unweighed(self.scenario.sides[side].units)
        return f"{totals} ({counted(unknown, 'placeholder')} not weighed)" if unknown else totals

    def totals_limits(self) -> str:
        unknown = _unweighed(self.scenario.units())
        return f"tonnage leaves out {counted(unknown, 'placeholder')} of unknown weight" if unknown else ""

    def card(self, name: str, colour: str) -> Section:
        unit = self.scenario.unit(name)
        words = unit.type.words
        figures = {"Counter": callsign(self.scenario, unit)}
        for word, mode in ((words.walk, MoveMode.WALK), (words.run, MoveMode.RUN), ("Jump", MoveMode.JUMP)):
            figures[word] = "?" if unit.placeholder else str(unit.mp(mode))
        figures |= {"Gunnery": str(unit.gunnery), words.piloting: str(unit.piloting)}
        figures["Hex"] = self.scenario.map.label(unit.at) if unit.is_placed else "Deploy"
        figures["Facing"] = unit.facing.name if unit.is_placed else "–"
        weapons = TextTable(_WEAPON_COLUMNS, [_weapon(weapon) for weapon in unit.weapons])
        items = [Statistics(figures), Text(dotted(*_notes(unit)), NOTE), weapons]
        if points := unit.armour.model_dump(exclude_none=True):
            items.append(_armour(self.width, points))
        about = dotted(
            unit.design if unit.design != name else "",
            f"{unit.tons:g} tons" if unit.tons else "",
            capital(f"{unit.motive or ''} {unit.type.title}".strip()),
        )
        return Section(name, items, colour, about)

    def legend(self) -> list[Section]:
        return legend(self)


def _unweighed(units: Iterable[BattleTechUnit]) -> int:
    return sum(unit.placeholder and not unit.tons for unit in units)


def _notes(unit: BattleTechUnit) -> Iterator[str]:
    if unit.pilot:
        yield f"{unit.type.words.pilot}: {unit.pilot}"
    yield from entrance_notes(unit)
    if unit.posture is Posture.PRONE:
        yield "Starts prone"
    if unit.elevation is not None:
        yield f"Elevation {unit.elevation}"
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
