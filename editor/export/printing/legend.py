"""The terrain that is on this map, and what it does under this scenario's rules."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import HEIGHT, RADIUS
from ....scenarios.games.battletech.rule_set import BattleTechRules, MotiveRules
from ....scenarios.games.battletech.rules.sight_table import obstacles
from ....scenarios.games.battletech.rules.steps import hex_cost, rolls_for
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import UnitType
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.terrain import Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import with_usual_figures
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.map import USUAL_WIDTHS, Piece, PieceKind
from ....scenarios.model.lengths import inches
from ....scenarios.model.reason import capital, counted
from ...drawing.scene import INCH
from ...maps.hex.art.stamps import hexagon
from .flow import Block, Flow, gap
from .hex_art import LINE, in_play, name_of, paint_hexes
from .maps import paint_ground, scene
from .pen import NOTE, draw

_SWATCH = 10  # millimetres high
_WAYS = ("road", "bridge", "pavement")


def _hex_swatch(terrain: Terrain, low_ink: bool, high: float, painter: QPainter) -> None:
    scale = high / HEIGHT
    painter.translate(-RADIUS * scale, -high / 2)
    with scene(painter, QRectF(0, 0, 2 * RADIUS, HEIGHT), scale, 0.12) as canvas:
        outline = hexagon().translated(RADIUS, HEIGHT / 2)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        paint_hexes(canvas, HexMap.blank(1, 1, terrain), low_ink)
        draw(painter, outline, edge=LINE, width=3)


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
    roll = (
        ", roll"
        if rolls_for(cost, motive.rolls_walking)
        else ", roll at a run" * bool(rolls_for(cost, motive.rolls_running))
    )
    return f"{1 + sum(mp for _, _, mp in cost.costs)} MP{roll}"


def _effect(terrain: Terrain, feature: Feature, rules: BattleTechRules) -> Iterator[str]:
    for obstacle in obstacles(terrain, rules.sight):
        hindrance = rules.sight.hindrances[obstacle.hindrance]
        per = "" if hindrance.points_per_modifier == 1 else f" for every {hindrance.points_per_modifier}"
        yield (
            f"{counted(obstacle.points, 'point')} against sight: {hindrance.blocks_at} block it, and fewer add 1 to hit"
            f"{per or ' each'}.{' Shelters a target in it.' * hindrance.protects_target}"
        )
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
        yield "A 'Mech cannot run into it." * (not rules.movement.mech.runs_into_water)


def _hex_legend(flow: Flow, scenario: BattleTechScenario) -> None:
    rules, used, theme = scenario.rules, scenario.map.census(), scenario.map.usual_theme
    motives = {name: getattr(rules.movement, name) for name in ("mech", "tracked", "wheeled", "hover")}
    columns = {
        "": 16,
        "Terrain": 29,
        "'Mech": 19,
        "Tracked": 18,
        "Wheeled": 18,
        "Hover": 18,
        "Sight, and more": 62,
    }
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
        title = (
            f"Water, depth {level}"
            if name == "water"
            else name_of(feature) + ", at depth 1" * (name == "rapids")
        )
        costs = [_cost(judged, feature, motive) for motive in motives.values()]
        rows.append((judged, [title, *costs, " ".join(_effect(judged, feature, rules)) or "–"]))
    shares, low_ink = list(columns.values()), flow.job.options.low_ink
    flow.add(
        flow.text(
            "The cost to enter a hex. “Roll” is a piloting roll; “no rule” leaves it to the players.", NOTE
        )
    )
    shots = rules.shots
    moved = ", ".join(f"{hexes} or more +{n}" for n, hexes in enumerate(shots.target_moved, 1))
    to_hit = [
        flow.row((1, 4), row)
        for row in [
            ("Attacker", ", ".join(f"{mode} {figure:+}" for mode, figure in shots.attacker_moved.items())),
            ("Target's hexes", f"{moved}; jumped {shots.target_jumped:+}"),
            (
                "Range",
                "short {:+}, medium {:+}, long {:+}; +1 at minimum range, and +1 for each hex closer".format(
                    *shots.range
                ),
            ),
            ("Prone target", f"adjacent {shots.prone_adjacent:+}, further off {shots.prone_distant:+}"),
        ]
    ]
    title = "To hit: gunnery, plus"

    def terrain_rows(high: float) -> list[Block]:
        return [
            flow.row(shares, ["", *row], icon=partial(_hex_swatch, terrain, low_ink, high), tall=high + 1.5)
            for terrain, row in rows
        ]

    # Smaller swatches, if that saves the last table a page of its own.
    rest = [gap(2), flow.row(shares, list(columns), head=True), flow.heading(title), *to_hit]
    tried = map(terrain_rows, (_SWATCH, 9, 8, 7))
    fitting = (made for made in tried if sum(block.height for block in made + rest) <= flow.room)
    flow.table("", columns, next(fitting, None) or terrain_rows(_SWATCH))
    flow.table(title, {"": 1, " ": 4}, to_hit)


def _sample(kind: PieceKind) -> Piece:
    if kind in USUAL_WIDTHS:
        return Piece(kind=kind, line=((-1, 2), (7, 2)), width=min(2.4, 1.5 * USUAL_WIDTHS[kind]))
    square = kind in (PieceKind.BUILDING, PieceKind.RUINS)
    shape = {"shape": "rectangle" if square else "ellipse", "at": (3, 2), "size": (4.6, 3.1)}
    return Piece.model_validate({"kind": kind, **shape})


def _swatch(scenario: WarpathScenario, pieces: tuple[Piece, ...], low_ink: bool, painter: QPainter) -> None:
    painter.translate(-0.75 * _SWATCH, -_SWATCH / 2)
    with scene(painter, QRectF(0, 0, 6 * INCH, 4 * INCH), _SWATCH / 4 / INCH) as canvas:
        paint_ground(canvas, scenario.replace(map=scenario.map.replace(size=(6, 4), pieces=pieces)), low_ink)


def _types(types: tuple[UnitType, ...]) -> str:
    return (
        "All" if set(types) == set(UnitType) else capital(", ".join(types).replace("heavy-", "heavy ")) or "–"
    )


def _table_legend(flow: Flow, scenario: WarpathScenario) -> None:
    rules, used = scenario.rules, {piece.kind for piece in scenario.map.pieces}
    columns = {
        "": 20,
        "Terrain": 20,
        "Usual height": 14,
        "Difficult for": 38,
        "Closed to": 32,
        "Cover for": 38,
        "Armour": 15,
    }
    rows = []
    entries: list[tuple[str, PieceKind, tuple[Piece, ...]]]
    entries = [(kind.in_words, kind, (_sample(kind),)) for kind in PieceKind if kind in used]
    if bridged := bridges_among(scenario.map.pieces):
        river = Piece(kind=PieceKind.RIVER, line=((3, -1), (3, 5)))
        entries.append(("bridge", PieceKind.ROAD, (river, _sample(PieceKind.ROAD))))
    for name, kind, sample in entries:
        own = rules.terrain[kind]
        cells = [
            "",
            capital(name),
            inches(own.height),
            *map(_types, (own.difficult, own.closed, own.covers)),
        ]
        icon = partial(_swatch, scenario, sample, flow.job.options.low_ink)
        cells.append(f"{own.armour:+}" if own.armour else "–")
        rows.append(flow.row(list(columns.values()), cells, icon=icon, tall=_SWATCH + 2.5))
    flow.table("", columns, rows)
    sight, move, shoot = rules.sight, rules.movement, rules.shooting
    facts = [
        ("Sight", f"An obstacle {inches(sight.overlook)} lower than the higher end of a line has no effect."),
        (
            "To hit",
            f"Target in cover {shoot.cover:+}, stealthy {shoot.stealthy:+}; shooter pinned {shoot.pinned:+}.",
        ),
        (
            "Coherency",
            f"Bases link within {inches(move.link)}, and no two are more than {inches(move.spread)} apart.",
        ),
        ("Enemy", f"A move keeps {inches(move.enemy_gap)} from the enemy."),
    ]
    if PieceKind.WOODS in used:
        facts.append(("Woods", f"More than {inches(sight.woods_depth)} of woods stops a line of sight."))
    if PieceKind.ROAD in used and move.road_users:
        advance, sprint = map(inches, move.road_bonus)
        facts.append(
            ("Roads", f"{_types(move.road_users)}: {advance} more on an advance, and {sprint} on a sprint.")
        )
    if bridged:
        facts.append(("Bridges", "Where a road crosses a river it counts as road, and not as river."))
    if any(piece.impassable for piece in scenario.map.pieces):
        facts.append(("Impassable", "No unit enters or crosses a piece that the set-up lists as impassable."))
    flow.table("At the table", {"": 1, " ": 6}, facts)


def legend(flow: Flow) -> None:
    scenario = flow.job.scenario
    flow.start("Legend")
    if isinstance(scenario, BattleTechScenario):
        _hex_legend(flow, scenario)
    elif isinstance(scenario, WarpathScenario):
        _table_legend(flow, scenario)
