"""BattleTech on paper: a card for each unit, and what the map's terrain does under the scenario's rules."""

import math
from collections.abc import Iterable, Iterator

from PySide6.QtGui import QPainter, QPainterPath

from ....geometry.hex.lattice import Facing
from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Posture
from ....scenarios.designs.weapons import Weapon
from ....scenarios.games.battletech.rule_set import BattleTechRules, MotiveRules
from ....scenarios.games.battletech.rules.sight_table import obstacles
from ....scenarios.games.battletech.rules.steps import hex_cost, rolls_for
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.maps.hex.terrain import Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import with_usual_figures
from ....scenarios.model.reason import capital, counted
from ...drawing.handouts import Graphic, Section, Statistics, Text, TextTable, entrance_notes, terms_section
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, write
from ...maps.hex.handouts import HexHandouts, in_play, name_of
from .counters import callsign

_PIP, _MOST_PIPS = 2.3, 120
_REAR = {"CTR": "CT rear", "LTR": "LT rear", "RTR": "RT rear"}
_WAYS = ("road", "bridge", "pavement")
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
_TERRAIN_COLUMNS = {
    "": 16,
    "Terrain": 29,
    "'Mech": 19,
    "Tracked": 18,
    "Wheeled": 18,
    "Hover": 18,
    "Sight, and more": 62,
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
        note = "The cost to enter a hex. “Roll” is a piloting roll; “no rule” leaves it to the players."
        rows = [[self.swatch(terrain), *cells] for terrain, cells in _terrain_rows(self.scenario)]
        shots = self.scenario.rules.shots
        moved = ", ".join(f"{hexes} or more +{n}" for n, hexes in enumerate(shots.target_moved, 1))
        ranges = "short {:+}, medium {:+}, long {:+}".format(*shots.range)
        to_hit = [
            ("Attacker", ", ".join(f"{mode} {figure:+}" for mode, figure in shots.attacker_moved.items())),
            ("Target's hexes", f"{moved}; jumped {shots.target_jumped:+}"),
            ("Range", f"{ranges}; +1 at minimum range, and +1 for each hex closer"),
            ("Prone target", f"adjacent {shots.prone_adjacent:+}, further off {shots.prone_distant:+}"),
        ]
        return [
            Section("", [Text(note, NOTE), TextTable(_TERRAIN_COLUMNS, rows)]),
            terms_section("To hit: gunnery, plus", to_hit, 4),
        ]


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


def _cost(terrain: Terrain, feature: Feature, motive: MotiveRules) -> str:
    cost = hex_cost(terrain, motive)
    if cost.barred or cost.closed:
        return "Closed"
    if feature.name == "cliff_top":
        return "Climbs" if motive.climbs_cliffs else "No way up"
    if terrain.building_height:
        return "By its roof"
    if feature.name not in (*motive.costs, *_WAYS):
        return "No rule"
    points = f"{1 + sum(mp for _, _, mp in cost.costs)} MP"
    if rolls_for(cost, motive.rolls_walking):
        return f"{points}, roll"
    return f"{points}, roll at a run" if rolls_for(cost, motive.rolls_running) else points


def _effect(terrain: Terrain, feature: Feature, rules: BattleTechRules) -> Iterator[str]:
    for obstacle in obstacles(terrain, rules.sight):
        hindrance = rules.sight.hindrances[obstacle.hindrance]
        per = "" if hindrance.points_per_modifier == 1 else f" for every {hindrance.points_per_modifier}"
        yield (
            f"{counted(obstacle.points, 'point')} against sight: {hindrance.blocks_at} block it, and fewer add 1 to hit"
            f"{per or ' each'}."
        )
        if hindrance.protects_target:
            yield "Shelters a target in it."
    if terrain.building_height:
        yield "Blocks sight up to its height."
    if feature.name in _WAYS:
        yield "A move along it pays nothing for other terrain."
    if terrain.depth:
        yield (
            f"Partial cover (+{rules.sight.partial_cover}) for a standing 'Mech."
            if terrain.depth == 1
            else "Submerges a 'Mech."
        )
        if not rules.movement.mech.runs_into_water:
            yield "A 'Mech cannot run into it."


def _terrain_rows(scenario: BattleTechScenario) -> list[tuple[Terrain, list[str]]]:
    rules, used, theme = scenario.rules, scenario.map.census(), scenario.map.usual_theme
    motives = {name: getattr(rules.movement, name) for name in ("mech", "tracked", "wheeled", "hover")}
    rows = [(Terrain(theme=theme), ["Clear", *["1 MP"] * 4, "–"])]
    if levels := sorted({terrain.level for terrain in used} - {0}):
        climbs = [f"+{motive.climb_cost} a level, {motive.max_climb} at most" for motive in motives.values()]
        cover = f"Higher ground blocks sight, or gives a 'Mech partial cover (+{rules.sight.partial_cover})."
        span = f"Level {levels[0]}" if len(levels) == 1 else f"Levels {levels[0]} to {levels[-1]}"
        rows.append((Terrain(levels[-1], theme=theme), [span, *climbs, cover]))
    through = exits_mask((Facing.N, Facing.S))
    for name, level in sorted({f[:2] for terrain in used for f in in_play(terrain)}):
        feature = Feature(name, level, through if name in ("road", "bridge") else None)
        terrain = Terrain(0, tuple(with_usual_figures(feature)), theme)
        # Rapids act only in water.
        judged = terrain.plus(Feature("water")) if name == "rapids" else terrain
        titles = {"water": f"Water, depth {level}", "rapids": f"{name_of(feature)}, at depth 1"}
        title = titles.get(name, name_of(feature))
        costs = [_cost(judged, feature, motive) for motive in motives.values()]
        rows.append((judged, [title, *costs, " ".join(_effect(judged, feature, rules)) or "–"]))
    return rows
