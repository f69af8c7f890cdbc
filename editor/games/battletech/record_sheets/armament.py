"""The panels of weapons, ammunition and equipment, and the table of rolls that goes with them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from PySide6.QtGui import QPainter

from .....scenarios.designs.equipment_table import all_equipment, ammunition_name
from .....scenarios.designs.slots import Fitting, weapon_fittings
from .....scenarios.designs.weapon_table import WeaponTrait
from .....scenarios.designs.weapons import Weapon
from .....scenarios.games.battletech.losses import is_broken
from .....scenarios.games.battletech.rules.hits import CLUSTERS, cluster_rows
from .....scenarios.games.battletech.rules.starting_damage import shots_in
from .....scenarios.games.battletech.unit import BattleTechUnit
from ....drawing.paper import RULE, dotted, rule, write
from ..armour_diagram import place_code
from .panels import (
    FAINT,
    FIGURES,
    NOTHING,
    ROW,
    TEXT,
    TICK,
    Cell,
    Panel,
    Strong,
    Struck,
    Subject,
    Ticks,
    note,
    paint_name,
    paint_ticks,
    table,
    titled,
)

_COLUMNS = {"Place": 9, "Heat": 6, "Damage": 11, "Min.": 5.5, "Short": 7, "Med.": 8, "Long": 8, "To hit": 7.5}
_MOST_TICKS = 6  # in one row of weapons
_MOST_SHOTS = 50  # that get a box each
_BIN_NAME = 36
_LONG_NAME = 28  # characters
NO_SLOTS = "Its design is built in or typed, and only a unit file gives them."


def _banded(figures: tuple[int, ...], form: str = "{}") -> str:
    return "/".join(map(form.format, figures if len(set(figures)) > 1 else figures[:1]))


def weapon_cells(weapon: Weapon) -> list[str]:
    """From its heat on."""
    if (known := weapon.figures) is None:
        return list("???????")
    damage = f"{_banded(known.damage)} × {known.cluster}" if known.cluster else _banded(known.damage)
    starts = (1, known.range[0] + 1, known.range[1] + 1)
    bands = [
        "–" if a > b else str(b) if a == b else f"{a}–{b}" for a, b in zip(starts, known.range, strict=True)
    ]
    return [
        str(known.heat),
        damage,
        str(known.min_range or "–"),
        *(bands if known.is_aimed or known.kind == "utility" else "–––"),
        _banded(known.to_hit, "{:+}") if any(known.to_hit) else "–",
    ]


def short_name(unit: BattleTechUnit, name: str) -> str:
    """On a Clan 'Mech, "Clan" goes without saying. A long name that ends in its initials gives way to them."""
    if len(name) > _LONG_NAME and (initials := re.search(r"\(([^()]*[A-Z]{3}[^()]*)\)$", name)):
        return initials[1]
    return name.removeprefix("Clan ") if unit.clan_case else name


def _weapon_name(unit: BattleTechUnit, weapon: Weapon) -> str:
    known = weapon.figures
    return short_name(
        unit, weapon.title if known is None or known.is_aimed else f"{weapon.name} ({known.kind})"
    )


def weapons_panel(subject: Subject, width: float) -> Panel:
    """Like weapons in one place share a row, with a box for each. A platoon's own weapon is not among them."""
    unit, alike = subject.unit, defaultdict[tuple[Weapon, str], list[bool]](list)
    weapons, lost = unit.all_weapons, unit.lost_numbers
    for number, (weapon, items) in enumerate(zip(weapons, weapon_fittings(unit.slots, weapons), strict=True)):
        if not (weapon.figures and weapon.figures.is_for_platoons and unit.type.is_platoon):
            place = place_code(unit, items[0].place if items and unit.type.is_mech else weapon.mount)
            place = place if weapon.mount in unit.type.mounts else "–"
            alike[weapon, place + " (R)" * weapon.rear].append(number in lost)
    if not alike:
        return NOTHING if unit.type.is_platoon else titled(subject, "Weapons", width, note("None.", width))
    left_out = ("Place", "Heat") if unit.type.is_infantry else () if unit.type.is_mech else ("Heat",)
    columns = {head: share for head, share in _COLUMNS.items() if head not in left_out}
    rows = list[list[Cell]]()
    for (weapon, place), marks in alike.items():
        cells = dict(zip(_COLUMNS, (place, *weapon_cells(weapon)), strict=True))
        for start in range(0, len(marks), _MOST_TICKS):
            own = marks[start : start + _MOST_TICKS]
            name = _weapon_name(unit, weapon) + (f" × {len(own)}" if len(own) > 1 else "")
            rows.append(
                [Ticks(own), Struck(name) if all(own) else Strong(name), *map(cells.__getitem__, columns)]
            )
    boxes = 1.9 * min(_MOST_TICKS, max(map(len, alike.values()))) + 1.4
    heads = [("", boxes), ("", width - boxes - sum(columns.values())), *columns.items()]
    return titled(
        subject,
        "Weapons",
        width,
        table(subject, width, heads, rows, left=2),
        aside="tick a weapon that is lost",
    )


def _bin_row(unit: BattleTechUnit, bins: Sequence[Fitting], width: float) -> Panel:
    """A box for each shot, in fives; or a line to count on, if they are many."""
    first, full = bins[0], sum(each.shots or 0 for each in bins)
    left = sum(
        shots_in(unit, each) for each in bins if not is_broken(each, unit.lost_parts, unit.critical_hits)
    )
    where = place_code(unit, first.place) if unit.type.is_mech else ""
    five = 5 * TICK + 0.7
    across = 5 * max(1, int((width - _BIN_NAME + 1) / five))
    lines = math.ceil(full / across) if 0 < full <= _MOST_SHOTS else 1

    def paint(painter: QPainter) -> None:
        paint_name(painter, ammunition_name(first.name), 0.5, ROW / 2, _BIN_NAME - (11 if where else 8))
        count = str(full) if left == full else f"{left}/{full}"
        write(painter, dotted(where, count), (_BIN_NAME - 1, ROW / 2), FAINT, 1, 10)
        if full > _MOST_SHOTS:
            write(painter, "Fired:", (_BIN_NAME, ROW / 2), FAINT)
            rule(painter, (_BIN_NAME + 7, ROW - 0.6), (width, ROW - 0.6), RULE)
            return
        for start in range(0, full, 5):
            line, column = divmod(start, across)
            spent = (shot < full - left for shot in range(start, min(full, start + 5)))
            paint_ticks(painter, _BIN_NAME + column // 5 * five, ROW / 2 + line * TICK, spent)

    return Panel(ROW + (lines - 1) * TICK - 0.3, paint)


def ammunition_panel(subject: Subject, width: float) -> Panel:
    """A 'Mech's bins stand apart, since a critical hit finds one. Another unit's are added up."""
    unit, bins = subject.unit, defaultdict[object, list[Fitting]](list)
    if not unit.slots.are_known:
        if not any(each.figures and each.figures.needs_ammunition for each in unit.all_weapons):
            return NOTHING
        blank = table(subject, width, [("", 1)], [[""], [""]])
        return titled(subject, "Ammunition", width, note(f"Fill in its bins. {NO_SLOTS}", width), blank)
    for each in unit.slots.fittings:
        if each.shots is not None:
            bins[each if unit.type.is_mech else ammunition_name(each.name)].append(each)
    rows = [_bin_row(unit, each, width) for each in bins.values()]
    aside = "salvos, which all its troopers fire together" if unit.type.is_infantry else "a box for each shot"
    return titled(subject, "Ammunition", width, *rows, aside=aside) if rows else NOTHING


def equipment_panel(subject: Subject, width: float) -> Panel:
    """For a unit whose sheet shows no slots."""
    unit = subject.unit
    weapons = {item for items in weapon_fittings(unit.slots, unit.all_weapons) for item in items}
    others = Counter(
        each.name + " (lost)" * is_broken(each, unit.lost_parts, unit.critical_hits)
        for each in unit.slots.fittings
        if each.shots is None and each not in weapons and each.name not in FIGURES["not_printed"]
    )
    names = ", ".join(
        name if count == 1 or unit.type.is_infantry else f"{count} × {name}" for name, count in others.items()
    )
    return titled(subject, "Equipment", width, note(names, width, TEXT)) if names else NOTHING


def _salvos(unit: BattleTechUnit) -> Iterator[int]:
    """How many missiles, pellets, shells or troopers may strike in each attack that it can make."""
    squads = range(1, unit.troopers + 1) if unit.type.is_battle_armour else [1]
    for known in filter(None, (weapon.figures for weapon in unit.weapons)):
        if WeaponTrait.STREAK not in known.traits or unit.type.is_infantry:
            yield from (troopers * max(1, known.cluster) for troopers in squads)
        if WeaponTrait.LBX in known.traits:
            yield known.damage[0]
        for key in {each.ammo.partition(":")[0] for each in all_equipment() if each.weapon == known.name}:
            yield from FIGURES["bursts"].get(key.removesuffix("-thb"), ())


def rolls_panel(
    subject: Subject,
    width: float,
    locations: Mapping[str, Sequence[str]],
    aside: str = "",
    marked: Collection[int] = (),
) -> Panel:
    """Where a hit on it lands, and the cluster rows that its own weapons need. `marked` rolls get a dagger."""
    sizes = sorted({row for count in _salvos(subject.unit) for row in cluster_rows(count)} - {1})
    rows: list[list[Cell]] = [[Strong(side), *places] for side, places in locations.items()]
    rows += [[Strong(f"Cluster {size}"), *map(str, CLUSTERS[size])] for size in sizes]
    if not rows:
        return NOTHING
    title = "Cluster hits" if not locations else "Hit location and cluster hits" if sizes else "Hit location"
    columns = [
        ("2D6", 2.1 if subject.unit.type.is_mech else 1.7),
        *((str(roll) + "†" * (roll in marked), 1) for roll in range(2, 13)),
    ]
    return titled(subject, title, width, table(subject, width, columns, rows, pitch=3.4), aside=aside)
