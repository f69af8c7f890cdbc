"""The printed legend: what the map's terrain does under the scenario's rules, and the numbers to hit."""

from collections.abc import Iterator

from ....geometry.hex.lattice import Facing
from ....scenarios.games.battletech.rule_set import BattleTechRules, MotiveRules
from ....scenarios.games.battletech.rules.sight_table import obstacles
from ....scenarios.games.battletech.rules.steps import hex_cost, rolls_for
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.maps.hex.terrain import Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import with_usual_figures
from ....scenarios.model.reason import counted
from ...drawing.handouts import Section, Text, TextTable, terms_section
from ...drawing.paper import NOTE
from ...maps.hex.handouts import HexHandouts, in_play, name_of

_WAYS = ("road", "bridge", "pavement")
_TERRAIN_COLUMNS = {
    "": 16,
    "Terrain": 29,
    "'Mech": 19,
    "Tracked": 18,
    "Wheeled": 18,
    "Hover": 18,
    "Sight, and more": 62,
}


def legend(handouts: HexHandouts[BattleTechScenario]) -> list[Section]:
    note = "The cost to enter a hex. “Roll” is a piloting roll; “no rule” leaves it to the players."
    rows = [[handouts.swatch(terrain), *cells] for terrain, cells in _terrain_rows(handouts.scenario)]
    shots = handouts.scenario.rules.shots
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
