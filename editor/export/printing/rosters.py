"""Each side's units, one card each."""

import math
from collections.abc import Iterator

from PySide6.QtGui import QPainter, QPainterPath

from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Posture
from ....scenarios.designs.weapons import Weapon
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.games.warpath.formations import middle_of
from ....scenarios.games.warpath.rules.battlefield import assault_of, strength_of
from ....scenarios.games.warpath.scenario import WarpathScenario, height_of, hull_of, speed_of, width_of
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.model.lengths import coordinates, inches
from ....scenarios.model.reason import capital
from ...drawing.lettering import PAPER
from ...games.battletech.counters import callsign
from ..request import MM
from .flow import Block, Flow, gap
from .forces import totals
from .pen import GREY, NOTE, STRONG, Style, Text, dotted, draw, legible, plate, rule, write

_PIP, _MOST_PIPS = 2.3, 120
_REAR = {"CTR": "CT rear", "LTR": "LT rear", "RTR": "RT rear"}


def _band(flow: Flow, name: str, more: str, colour: str) -> Block:
    low_ink = flow.job.options.low_ink
    ink = colour if low_ink else PAPER
    text = Text(name, 0.55 * flow.width, Style(3.9, True, ink))
    height = text.height + 1.8

    def paint(painter: QPainter) -> None:
        draw(painter, plate(0, 0.2, flow.width, height - 0.2, 1), colour * (not low_ink), colour, 0.35)
        text.paint(painter, 2, 1)
        write(painter, more, (flow.width - 2, 3.7), Style(3, colour=ink), 1, 0.41 * flow.width)

    return Block(height, paint)


def _figures(flow: Flow, figures: dict[str, str]) -> Block:
    width = flow.width / len(figures)

    def paint(painter: QPainter) -> None:
        for number, (name, figure) in enumerate(figures.items()):
            write(painter, name, ((number + 0.5) * width, 2.6), Style(2.4, colour=GREY), 0.5, width - 1)
            write(painter, figure, ((number + 0.5) * width, 6.7), Style(4, True), 0.5, width - 1.5)
            if number:
                rule(painter, (number * width, 1.5), (number * width, 8.7), width=0.15)

    return Block(9.5, paint)


def _armour(flow: Flow, points: dict[str, int]) -> Block:
    """A circle for each point, to cross off."""
    width = flow.width / max(6, len(points))
    across = 10 if width > 10 * _PIP + 2 else 5
    pip = min(_PIP, (width - 1) / across)
    drawn = {place: count for place, count in points.items() if count <= _MOST_PIPS}

    def paint(painter: QPainter) -> None:
        rule(painter, (0, 0), (flow.width, 0), width=0.15)
        pips = QPainterPath()
        for number, (place, count) in enumerate(points.items()):
            x = number * width + 1.2
            write(
                painter,
                f"{_REAR.get(place, capital(place))} {count}",
                (x, 2.8),
                Style(2.6, True),
                widest=width - 1.5,
            )
            for n in range(drawn.get(place, 0)):
                pips.addEllipse(x + n % across * pip, 5 + n // across * pip, 0.8 * pip, 0.8 * pip)
        draw(painter, pips, edge=GREY, width=0.15)

    return Block(6 + pip * math.ceil(max(drawn.values(), default=0) / across), paint)


def _weapon(weapon: Weapon) -> list[str]:
    if (known := weapon.figures) is None:
        return [weapon.name, weapon.placing, *"???????"]

    def banded(figures: tuple[int, ...], form: str = "{}") -> str:
        return "/".join(map(form.format, figures if len(set(figures)) > 1 else figures[:1]))

    damage = banded(known.damage) + f" × {known.cluster}" * bool(known.cluster)
    starts = (1, known.range[0] + 1, known.range[1] + 1)
    bands = [
        "–" if a > b else str(b) if a == b else f"{a}–{b}" for a, b in zip(starts, known.range, strict=True)
    ]
    return [
        weapon.name + f" ({known.kind})" * (not known.is_aimed),
        weapon.placing,
        str(known.heat),
        damage,
        str(known.min_range or "–"),
        *(bands if known.is_aimed else "–––"),
        banded(known.to_hit, "{:+}") if any(known.to_hit) else "–",
    ]


def _weapons(flow: Flow, columns: dict[str, float], rows: list[list[str]]) -> list[Block]:
    shares = list(columns.values())
    return (
        [flow.row(shares, list(columns), head=True), *(flow.row(shares, row) for row in rows)] if rows else []
    )


def _entrance(unit: BattleTechUnit | WarpathUnit) -> list[str]:
    return [f"Arrives on turn {unit.arrives}" * (unit.arrives > 1), "Hidden" * unit.hidden]


def _notes(flow: Flow, *notes: str) -> Block:
    return flow.text(dotted(*notes), NOTE, after=0.8) if any(notes) else gap(0)


def _structure_left(unit: BattleTechUnit) -> str:
    damaged = [f"{place} {points}" for place, points in unit.structure if points is not None]
    return f"Structure left: {', '.join(damaged)}" if damaged else ""


def _hex_card(flow: Flow, scenario: BattleTechScenario, unit: BattleTechUnit, colour: str) -> Iterator[Block]:
    words = unit.type.words
    kind = f"{unit.motive or ''} {unit.type.title}".strip()
    about = (unit.design * (unit.design != unit.name), f"{unit.tons:g} tons" * bool(unit.tons), capital(kind))
    yield _band(flow, unit.name, dotted(*about), colour)
    modes = zip((words.walk, words.run, "Jump"), list(MoveMode)[1:], strict=True)
    figures = {"Counter": callsign(scenario, unit)} | {
        name: "?" if unit.placeholder else str(unit.mp(mode)) for name, mode in modes
    }
    figures |= {"Gunnery": str(unit.gunnery), words.piloting: str(unit.piloting)}
    place = (scenario.map.label(unit.at), unit.facing.name) if unit.is_placed else ("Deploy", "–")
    yield _figures(flow, figures | dict(zip(("Hex", "Facing"), place, strict=True)))
    yield _notes(
        flow,
        f"{words.pilot}: {unit.pilot}" * bool(unit.pilot),
        *_entrance(unit),
        "Starts prone" * (unit.posture is Posture.PRONE),
        f"Elevation {unit.elevation}" * (unit.elevation is not None),
        _structure_left(unit),
        "A placeholder: bring its record sheet" * unit.placeholder,
    )
    columns = {
        "Weapon": 5,
        "Mount": 2,
        "Heat": 1.2,
        "Damage": 2,
        "Min.": 1.2,
        "Short": 1.4,
        "Medium": 1.6,
        "Long": 1.5,
    }
    yield from _weapons(flow, columns | {"To hit": 1.8}, [_weapon(weapon) for weapon in unit.weapons])
    if points := unit.armour.model_dump(exclude_none=True):
        yield _armour(flow, points)


def _table_card(flow: Flow, scenario: WarpathScenario, unit: WarpathUnit, colour: str) -> Iterator[Block]:
    rules = scenario.rules
    size = " × ".join(f"{side * MM:.0f}" for side in hull_of(unit, rules) or [width_of(unit, rules)])
    yield _band(flow, unit.name, f"{capital(unit.type.replace('-', ' '))}  ·  {size} mm", colour)
    rolls = {"Shoot": unit.shoot, "Assault": assault_of(unit), "Armour": unit.armour, "Save": unit.save}
    figures = {"Bases": str(len(unit.bases))}
    figures |= dict(zip(("Advance", "Sprint"), map(inches, speed_of(unit, rules)), strict=True))
    figures |= {name: f"{roll}+" if roll else "–" for name, roll in rolls.items()}
    strength = str(strength_of(unit))
    yield _figures(flow, figures | {"Strength": strength, "Height": inches(height_of(unit, rules))})
    middle = middle_of(unit)
    yield _notes(
        flow,
        capital(", ".join(unit.keywords)),
        "Its strength is 1 for each base left" if unit.strength is None and len(unit.bases) > 1 else "",
        f"Centred on {coordinates((middle.real, middle.imag))}",
        *_entrance(unit),
        f"Has a token: {unit.token}" * bool(unit.token),
        "Pinned" * unit.pinned,
    )
    rows = [
        [
            w.name,
            f"{inches(w.min_range)} to " * bool(w.min_range) + inches(w.range),
            str(w.dice),
            ", ".join(w.keywords) or "–",
        ]
        for w in unit.weapons
    ]
    yield from _weapons(flow, {"Weapon": 6, "Range": 3, "Dice": 2, "Keywords": 7}, rows)


def rosters(flow: Flow) -> None:
    scenario = flow.job.scenario
    for number, side in enumerate(scenario.sides):
        if not side.units:
            continue
        colour = legible(scenario.colour(number))
        flow.start(f"Roster: {side.name}", side.name, colour)
        flow.add(
            flow.text(
                totals(side) + f"  ·  Home edge: {side.home}" * bool(side.home),
                STRONG._replace(colour=GREY),
                2,
            )
        )
        for unit in side.units:
            if isinstance(scenario, BattleTechScenario):
                flow.add(*_hex_card(flow, scenario, unit, colour))
            elif isinstance(scenario, WarpathScenario):
                flow.add(*_table_card(flow, scenario, unit, colour))
            flow.space(2.5)
