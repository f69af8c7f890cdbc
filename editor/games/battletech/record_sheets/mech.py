"""A 'Mech's record sheet, which fills a page."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from .....scenarios.designs.equipment_table import ammunition_name
from .....scenarios.designs.slots import MAX_SLOTS, slot_name
from .....scenarios.designs.unit_types import HitSide
from .....scenarios.games.battletech.rules.heat import heat_modifier, mp_lost
from ....drawing.canvas import polygon
from ....drawing.lettering import INK
from ....drawing.paper import GREY, RULE, Style, dotted, draw, rule, write
from ....drawing.paths import box
from ....drawing.sprites import local
from ..armour_diagram import diagram_of, paint_diagram, place_code, place_name
from .armament import NO_SLOTS, ammunition_panel, rolls_panel, short_name, weapons_panel
from .heading import heading
from .panels import (
    FAINT,
    FIGURES,
    GAP,
    HEAD,
    NOTHING,
    ROW,
    STRONG,
    TEXT,
    Panel,
    Strong,
    Subject,
    beside,
    fitted,
    note,
    paint_name,
    paint_struck,
    paint_ticks,
    stack,
    systems_table,
    table,
    titled,
)

_DIE = 6
_HOTTEST = 30
_UPPER, _LOWER = ("LA", "LT", "CT", "RT", "RA"), ("LL", "HD", "RL")
_SIDES = {"From left": HitSide.LEFT, "Front, rear": HitSide.FRONT, "From right": HitSide.RIGHT}
_BETWEEN = 2.5  # columns of slots
_SLOT_ROWS, _SLOT_HEADS = MAX_SLOTS + _DIE, 2 * 3.8 + GAP


def mech_sheet(subject: Subject, width: float, height: float) -> Panel:
    diagram, top, heat = (
        diagram_of(subject.unit, subject.tracks),
        heading(subject, width),
        _heat(subject, width),
    )
    room = height - top.height - heat.height - 3 * GAP
    pitch = min(3.6, (room - diagram.size[1] - _SLOT_HEADS) / _SLOT_ROWS)
    slots = _slots(subject, width, pitch)
    column, room = width - diagram.size[0] - 3, room - slots.height

    def paint_figure(painter: QPainter) -> None:
        with local(painter, 0, (room - diagram.size[1]) / 2):
            paint_diagram(painter, diagram, subject.tracks, subject.low_ink)
            with local(painter, *(diagram.key_at or (0, 0))):
                note(_key(subject), 14, Style(1.9, colour=GREY)).paint(painter)

    figures = fitted(lambda wide: _figures(subject, wide), column, room)
    for extra in (_to_hit(subject, column), _physical(subject, column)):
        if figures.height + GAP + extra.height <= room:
            figures = stack(figures, extra)
    spare = _notes(subject, column, room - figures.height - GAP)
    middle = beside((0, stack(figures, spare)), (column + 3, Panel(room, paint_figure)))
    return stack(top, middle, slots, heat)


def _key(subject: Subject) -> str:
    if len(subject.tracks) < 2 * len(subject.unit.type.locations):
        return "Fill in the blanks. Structure is known only with armour, and up to 100 tons."
    return "Damage passes from a limb to its side torso, and from there to the centre."


def _figures(subject: Subject, width: float) -> Panel:
    unit = subject.unit
    locations = {}
    for title, side in _SIDES.items():
        first, *rest = (place_code(unit, place) for place in unit.type.hit_table[side])
        locations[title] = [f"{first}*", *rest]
    return stack(
        weapons_panel(subject, width),
        ammunition_panel(subject, width),
        rolls_panel(subject, width, locations, "* roll for a critical hit too"),
        _pilot(subject, width),
    )


def _to_hit(subject: Subject, width: float) -> Panel:
    shots = subject.scenario.rules.shots
    own = ", ".join(f"{mode} {more:+}" for mode, more in shots.attacker_moved.items() if more)
    moved = ", ".join(f"{hexes}: +{more}" for more, hexes in enumerate(sorted(shots.target_moved), 1))
    rows = [
        (Strong("Own move"), own),
        (Strong("Target's hexes"), f"from {moved}; jumped {shots.target_jumped:+}"),
        (
            Strong("Range"),
            "short {:+}, medium {:+}, long {:+}; +1 a hex from the minimum in".format(*shots.range),
        ),
    ]
    modifiers = table(subject, width, [("", 1), ("", 3.8)], rows, 2, 3.4)
    return titled(
        subject, "To hit", width, modifiers, aside="2D6 against gunnery, with terrain, heat and these"
    )


def _physical(subject: Subject, width: float) -> Panel:
    """Where a punch or a kick lands on it. A quad has other tables."""
    if subject.unit.slots.has_four_legs:
        return NOTHING
    punches, kicks = FIGURES["punches"], FIGURES["kicks"]
    rows = [[Strong(title), *punches[side], kicks[side]] for title, side in _SIDES.items()]
    columns = [("1D6, punched", 2.1), *((str(roll + 1), 1) for roll in range(_DIE)), ("Kicked", 3)]
    return titled(subject, "Punches and kicks", width, table(subject, width, columns, rows, pitch=3.4))


def _notes(subject: Subject, width: float, room: float) -> Panel:
    lines = int((room - 4) / 6)

    def paint(painter: QPainter) -> None:
        for number in range(1, lines + 1):
            rule(painter, (0, 6 * number), (width, 6 * number), RULE, 0.1)

    return titled(subject, "Notes", width, Panel(6 * lines, paint)) if lines > 0 else NOTHING


def _pilot(subject: Subject, width: float) -> Panel:
    rolls = [*(f"{roll}+" for roll in FIGURES["consciousness"]), "Dead"]

    def paint(painter: QPainter) -> None:
        for number, roll in enumerate(rolls):
            x = 0.5 + number * width / len(rolls)
            paint_ticks(painter, x, 2.6, [False], 4.2)
            write(painter, roll, (x + 4.4, 2.6), STRONG)

    return titled(
        subject, "Pilot hits", width, Panel(4.8, paint), aside="with the 2D6 roll to stay conscious"
    )


def _location(subject: Subject, place: str, width: float, pitch: float) -> Panel:
    """With twelve slots, one die picks the half and another the slot."""
    unit = subject.unit
    items = {slot: item for item in unit.slots.fittings if item.place == place for slot in item.slots}
    is_small = place in _LOWER or (unit.slots.has_four_legs and place in ("LA", "RA"))
    count = _DIE if is_small and len(items) <= _DIE else MAX_SLOTS
    count, is_gone, x = (_DIE if place in _LOWER else count), place in unit.lost_parts, 8.9

    def paint(painter: QPainter) -> None:
        if count > _DIE:
            draw(painter, box(0, _DIE * pitch, width, _DIE * pitch), subject.tint)
            rule(painter, (0, _DIE * pitch), (width, _DIE * pitch), RULE)
            for half, dice in enumerate(("1–3", "4–6")):
                with local(painter, 1.4, (half + 0.5) * _DIE * pitch):
                    painter.rotate(-90)
                    write(painter, dice, (0, 0), HEAD, 0.5)
        for number in range(count):
            slot, y = slot_name(place, number + 1), (number + 0.5) * pitch
            write(painter, str(number % _DIE + 1), (3.9, y), HEAD, 0.5)
            if (item := items.get(slot)) and item.can_be_hit:
                is_hit = is_gone or slot in unit.critical_hits
                name = (
                    short_name(unit, item.name)
                    if item.shots is None
                    else f"Ammo: {ammunition_name(item.name)}"
                )
                paint_ticks(painter, 5.2, y, [is_hit], min(2.7, 0.9 * pitch))
                if is_hit:
                    paint_struck(painter, name, x, y, width - x)
                else:
                    paint_name(painter, name, x, y, width - x, TEXT if item.shots is None else STRONG)
                if item.size > 1 and slot == item.slots[0]:  # a bracket joins the slots of one item
                    end = y + (item.size - 1) * pitch
                    corners = [(8.4, y), (7.8, y), (7.8, end), (8.4, end)]
                    draw(painter, polygon(corners, closed=False), edge=GREY, width=0.2)
            elif unit.slots.are_known:
                paint_name(painter, dotted("roll again", item and item.name), x, y, width - x, FAINT)
            else:
                paint_ticks(painter, 5.2, y, [is_gone or slot in unit.critical_hits], min(2.7, 0.9 * pitch))
                rule(painter, (x, y + 0.4 * pitch), (width, y + 0.4 * pitch), RULE, 0.15)

    return titled(
        subject, place_name(unit, place), width, Panel(count * pitch, paint), aside="lost" * is_gone
    )


def _slots(subject: Subject, width: float, pitch: float) -> Panel:
    column = (width - 4 * _BETWEEN) / 5

    def row(*panels: Panel) -> Panel:
        return beside(*((number * (column + _BETWEEN), panel) for number, panel in enumerate(panels)))

    def criticals(wide: float) -> Panel:
        rows = [(Strong(roll), effect) for roll, effect in FIGURES["mech_criticals"]]
        rolls = table(subject, wide, [("", 1), ("", 3.2)], rows, 2, pitch)
        advice = "Roll 2D6 when structure is damaged, then roll for each slot."
        why = advice if subject.unit.slots.are_known else f"Fill in the slots. {NO_SLOTS}"
        return titled(subject, "Critical hits", wide, rolls, note(why, wide))

    def systems(wide: float) -> Panel:
        last = note("A third engine hit, or one on the cockpit, destroys it.", wide)
        return titled(subject, "Systems", wide, systems_table(subject, wide, FIGURES["systems"], pitch), last)

    upper, lower = ([_location(subject, place, column, pitch) for place in each] for each in (_UPPER, _LOWER))
    first, last = (fitted(build, column, lower[0].height) for build in (criticals, systems))
    return stack(row(*upper), row(first, *lower, last))


def _heat(subject: Subject, width: float) -> Panel:
    """A box for each point of heat, over a band for each effect."""
    unit, rules, left = subject.unit, subject.scenario.rules.heat, 21.0
    step = (width - left) / _HOTTEST

    def from_table(key: str) -> Callable[[int], str]:
        return lambda heat: next((roll for at, roll in reversed(FIGURES[key].items()) if heat >= int(at)), "")

    effects: dict[str, Callable[[int], str]] = {
        "Walking MP": lambda heat: f"–{lost}" if (lost := mp_lost(rules, heat)) else "",
        "To hit": lambda heat: f"+{worse}" if (worse := heat_modifier(rules, heat)) else "",
        "Avoid shutdown": from_table("shutdown"),
        "Avoid explosion": from_table("explosion"),
    }

    def paint(painter: QPainter) -> None:
        write(painter, "Heat", (0.5, 3), STRONG)
        for heat in range(1, _HOTTEST + 1):
            x, is_reached = left + (heat - 1) * step, heat == min(unit.heat, _HOTTEST)
            draw(painter, box(x, 0.6, step, 4.8), edge=INK, width=0.7 if is_reached else 0.15)
            write(painter, str(heat), (x + step / 2, 3), TEXT, 0.5)
        for number, (title, effect) in enumerate(effects.items()):
            y = 5.8 + 3.1 * number
            write(painter, title, (0.5, y + 1.4), FAINT, widest=left - 1)
            starts = [
                heat for heat in range(1, _HOTTEST + 1) if effect(heat) and effect(heat) != effect(heat - 1)
            ]
            for start, end in zip(starts, [*starts[1:], _HOTTEST + 1], strict=False):
                x = left + (start - 1) * step
                draw(painter, box(x, y, (end - start) * step - 0.4, 2.8, 0.5), subject.tint, RULE, 0.1)
                write(painter, effect(start), (x + step / 2, y + 1.4), STRONG, 0.5, step)

    moves = ", ".join(f"{mode} +{heat}" for mode, heat in rules.moved.items() if heat)
    return titled(
        subject,
        "Heat",
        width,
        _sinks(subject, width),
        Panel(18.2, paint),
        aside=f"{moves} or 1 a hex if that is more",
    )


def _sinks(subject: Subject, width: float) -> Panel:
    unit = subject.unit
    left, whole = unit.heat_sinks or 0, unit.whole_figures.heat_sinks or 0
    kind = "double heat sinks" if unit.double_heat_sinks else "heat sinks"
    text = "Its heat sinks are not known:" if unit.cooling is None else f"{left} {kind} shed {unit.cooling}"

    def paint(painter: QPainter) -> None:
        write(painter, text, (0.5, ROW / 2), STRONG, widest=41)
        marks = (number < whole - left for number in range(whole))
        paint_ticks(painter, 42, ROW / 2, marks, min(2.7, (width - 42) / max(1, whole)))

    return Panel(ROW - 0.2, paint)
