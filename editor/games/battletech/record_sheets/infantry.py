"""The record sheets of platoons and battle armour."""

from itertools import groupby

from PySide6.QtGui import QPainter

from .....scenarios.designs.valuation import nearest
from .....scenarios.designs.weapon_table import WeaponTrait, WeaponType
from .....scenarios.games.battletech.rules.hits import CLUSTERS, PLATOON_GROUP
from .....scenarios.games.battletech.rules.starting_damage import TROOPERS, Layer
from .....scenarios.games.battletech.scenario import BattleTechScenario
from ....drawing.canvas import disc
from ....drawing.lettering import INK, PAPER
from ....drawing.paper import GREY, draw, write
from ..armour_diagram import diagram_of, paint_diagram
from .armament import ammunition_panel, equipment_panel, rolls_panel, weapons_panel
from .heading import heading
from .panels import FAINT, STRONG, Panel, Strong, Subject, beside, note, stack, table, titled

_ACROSS = 30  # troopers in a row, and in the cluster table
_LABEL = 2.4  # the width of the first column, in troopers


def squad_sheet(subject: Subject, width: float) -> Panel:
    diagram, rest = diagram_of(subject.unit, subject.tracks), 84
    column = width - rest - 3
    tracks = subject.tracks if subject.unit.armour.trooper is not None else {}
    figure = Panel(diagram.size[1], lambda painter: paint_diagram(painter, diagram, tracks, subject.low_ink))
    advice = note(
        "Each hit strikes a living trooper at random, who dies of the first point past the armour.", rest
    )
    figures = stack(
        weapons_panel(subject, column),
        ammunition_panel(subject, column),
        rolls_panel(subject, column, {}, "by living troopers, times the missiles of each"),
    )
    suits = stack(stack(figure, advice, gap=0), equipment_panel(subject, rest))
    return stack(heading(subject, width), beside((0, figures), (column + 3, suits)))


def platoon_sheet(subject: Subject, width: float) -> Panel:
    carried = [each.figures for each in subject.unit.weapons if each.figures and each.figures.is_for_platoons]
    troopers = titled(subject, "Troopers", width, _troopers(subject, width), aside="cross off from the left")
    return stack(
        heading(subject, width),
        troopers,
        *(_fire(subject, weapon, width) for weapon in carried),
        weapons_panel(subject, width),
        rolls_panel(subject, width, {}),
    )


def _troopers(subject: Subject, width: float) -> Panel:
    """The last row stands over the columns of its fire."""
    left, whole, _ = subject.tracks[Layer.STRUCTURE, TROOPERS]
    across = min(_ACROSS, whole)
    step, rows = width / (_LABEL + max(across, _ACROSS // 2)), -(-whole // across)

    def paint(painter: QPainter) -> None:
        write(painter, "Left", (0.5, 3), FAINT)
        for count in range(1, whole + 1):
            row, column = divmod(count - 1, across)
            x, y = (_LABEL + across - column - 0.5) * step, 3 + 5.2 * (rows - 1 - row)
            draw(painter, disc(2.3, x, y), PAPER if count <= left else GREY, INK, 0.2)
            write(
                painter, str(count), (x, y), STRONG._replace(colour=INK if count <= left else PAPER), 0.5, 4.2
            )

    return Panel(5.2 * rows + 0.4, paint)


def platoon_ranges(scenario: BattleTechScenario, weapon: WeaponType) -> str:
    in_its_hex, *further = scenario.rules.shots.platoon_range[weapon.range[0]]
    bands, start = [], 0
    for modifier, run in groupby([in_its_hex + weapon.own_hex, *further]):
        end = start + len(list(run)) - 1
        bands.append(f"{start}: {modifier:+}" if start == end else f"{start}–{end}: {modifier:+}")
        start = end + 1
    return ",  ".join(bands)


def _fire(subject: Subject, weapon: WeaponType, width: float) -> Panel:
    """The cluster table and the damage of a trooper in one. A larger platoon rolls twice, so it gets the table alone."""
    whole = subject.tracks[Layer.STRUCTURE, TROOPERS].whole
    counts, each = range(min(_ACROSS, whole), 0, -1), f"{round(weapon.per_trooper, 2):g}"
    factor = weapon.per_trooper if whole <= _ACROSS else 1
    spare = max(0, _ACROSS // 2 - len(counts))

    def cells(roll: int) -> list[str]:
        return [*(str(nearest(CLUSTERS[count][roll - 2] * factor)) for count in counts), *[""] * spare]

    rows = []
    for same, run in groupby(range(2, 13), cells):
        first, *rest = run
        rows.append([Strong(f"{first}–{rest[-1]}" if rest else str(first)), *same])
    columns = [("2D6", _LABEL), *((str(count), 1) for count in counts), *[("", 1)] * spare]
    advice = f"The damage of a hit, by troopers left, at {each} for each that strikes."
    if whole > _ACROSS:
        advice = f"The troopers that strike, who do {each} damage each. Roll for {_ACROSS}, and again for the rest."
    advice += f" It is located in groups of {PLATOON_GROUP}."
    if WeaponTrait.HEAVY_BURST in weapon.traits:
        advice += " Add 1D6 against a platoon."
    ranges = note(f"To hit, by distance in hexes: {platoon_ranges(subject.scenario, weapon)}", width, STRONG)
    return titled(
        subject,
        weapon.name,
        width,
        ranges,
        table(subject, width, columns, rows, pitch=3),
        note(advice, width),
    )
