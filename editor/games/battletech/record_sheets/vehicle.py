"""The record sheets of vehicles, VTOLs and gun emplacements."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from .....scenarios.designs.unit_types import ROTOR, HitSide
from .....scenarios.designs.weapons import Mount
from .....scenarios.games.battletech.rules.building_damage import Strength
from .....scenarios.games.battletech.rules.emplacements import Critical
from .....scenarios.games.battletech.rules.starting_damage import Layer, Track
from .....scenarios.model.reason import capital
from ..armour_diagram import diagram_of, paint_circles, paint_diagram, place_code
from .armament import ammunition_panel, equipment_panel, rolls_panel, weapons_panel
from .heading import heading
from .panels import (
    FIGURES,
    NOTHING,
    Panel,
    Strong,
    Subject,
    Ticks,
    beside,
    note,
    stack,
    systems_table,
    table,
    titled,
)

_PITCH = 3.1  # of the tables' rows
_FIRST_CRITICAL = 6


def vehicle_sheet(subject: Subject, width: float) -> Panel:
    diagram = diagram_of(subject.unit, subject.tracks)
    column = width - diagram.size[0] - 3
    figure = Panel(
        diagram.size[1], lambda painter: paint_diagram(painter, diagram, subject.tracks, subject.low_ink)
    )
    is_known = any(layer is Layer.STRUCTURE for layer, _ in subject.tracks)
    blanks = note(
        "Fill in the blanks. Structure is known only with armour, and up to 100 tons.", diagram.size[0]
    )
    figures = (panel(subject, column) for panel in (weapons_panel, ammunition_panel, equipment_panel, _rolls))
    middle = beside((0, stack(*figures)), (column + 3, stack(figure, NOTHING if is_known else blanks, gap=0)))
    return stack(heading(subject, width), middle, _damage(subject, width, column))


def _has_turret(subject: Subject) -> bool:
    is_armed = any(weapon.mount is Mount.TURRET for weapon in subject.unit.all_weapons)
    return is_armed or (Layer.ARMOUR, Mount.TURRET) in subject.tracks


def _rolls(subject: Subject, width: float) -> Panel:
    unit, locations = subject.unit, {}
    for side in HitSide:
        places = unit.type.vtol_hit_table[side] if unit.flies else FIGURES["vehicle_hits"][side]
        cells = locations[capital(side)] = list[str]()
        for roll, place in enumerate(places, 2):
            if place == Mount.TURRET and not _has_turret(subject):
                place = ROTOR if unit.flies else places[0]
            cells.append(place_code(unit, place) + "*" * (roll in FIGURES["critical_rolls"][side]))
    if unit.flies:
        return rolls_panel(subject, width, locations, "* critical hit")
    return rolls_panel(subject, width, locations, "* critical hit, † motive damage", FIGURES["motive_rolls"])


def _damage(subject: Subject, width: float, column: float) -> Panel:
    unit, kind = subject.unit, "vtol" if subject.unit.flies else "vehicle"
    effects = FIGURES[f"{kind}_criticals"]
    heads = [head for head in effects if head != "Turret" or _has_turret(subject)]
    results = zip(*(effects[head] for head in heads), strict=True)
    rows = [[Strong(str(roll)), *cells] for roll, cells in enumerate(results, _FIRST_CRITICAL)]
    criticals = titled(
        subject,
        "Critical hits",
        column,
        table(subject, column, [("2D6", 0.35), *((head, 1) for head in heads)], rows, 5, _PITCH),
        note(
            "With a fusion engine, Fuel tank is Engine. With none aboard, Ammunition is Weapon lost.", column
        ),
        aside="also when structure is damaged",
    )
    rest = width - column - 3
    half = rest if unit.flies else (rest - 2.5) / 2
    stabilizers = note(
        "A stabilizer hit doubles the movement modifier for the weapons of its location.", half
    )
    systems = titled(
        subject,
        "Systems",
        half,
        systems_table(subject, half, FIGURES[f"{kind}_systems"], _PITCH),
        stabilizers,
    )
    if unit.flies:
        rotor = note(
            "The rotor takes a tenth of the damage, rounded up, and each hit on it costs 1 cruising MP.", rest
        )
        return beside((0, criticals), (column + 3, stack(systems, rotor, gap=0)))
    return beside((0, criticals), (column + 3, _motive(subject, half)), (width - half, systems))


def _motive(subject: Subject, width: float) -> Panel:
    motive = subject.unit.motive
    rows = [(Strong(roll), effect) for roll, effect in FIGURES["motive_damage"]]
    sides = " and ".join(f"{more} from the {side}" for side, more in FIGURES["motive_sides"].items())
    own = f", and always {more} as it is {motive}" if (more := FIGURES["motive_types"].get(motive)) else ""
    rolls = table(subject, width, [("", 1), ("", 4)], rows, 2, _PITCH)
    taken = table(subject, width, [("", 1), ("", 1)], [("Cruising MP lost", Ticks([False] * 7))], 2)
    return titled(subject, "Motive damage", width, rolls, note(f"Roll 2D6. Add {sides}{own}.", width), taken)


def emplacement_sheet(subject: Subject, width: float) -> Panel:
    column, rest = width - 87, 84
    figures = [panel(subject, column) for panel in (weapons_panel, ammunition_panel, equipment_panel)]
    rows = [(Strong(str(roll)), capital(Critical.rolled(roll))) for roll in range(_FIRST_CRITICAL, 13)]
    rolls = table(subject, rest, [("", 1), ("", 9)], rows, 2, _PITCH)
    criticals = titled(
        subject, "Critical hits", rest, rolls, aside="2D6, when one hit takes over a tenth of the CF"
    )
    left = stack(*figures, rolls_panel(subject, column, {}))
    return stack(
        heading(subject, width), beside((0, left), (column + 3, stack(_building(subject, rest), criticals)))
    )


def _building(subject: Subject, width: float) -> Panel:
    terrain = subject.scenario.map.get(subject.unit.at)
    if terrain is None or not terrain.building_height:
        return titled(
            subject, "Building", width, note("It is in no building yet, so its CF is not known.", width)
        )
    strength = Strength.of(terrain)

    def layer(title: str, points: int) -> Panel:
        room = QRectF(0, 0.5, width, 2.8 * min(8, -(-points // 30)))

        def paint(painter: QPainter) -> None:
            paint_circles(painter, Track(points, points), room)

        return titled(subject, f"{title} {points}", width, Panel(room.bottom(), paint)) if points else NOTHING

    return stack(layer("Building's armour", strength.armour), layer("Building's CF", strength.cf))
