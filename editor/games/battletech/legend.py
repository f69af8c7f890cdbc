"""The printed legend: what the map's terrain does under the scenario's rules, and the numbers to hit."""

from collections.abc import Iterator

from ....geometry.hex.lattice import Facing
from ....scenarios.games.battletech.conditions import Conditions
from ....scenarios.games.battletech.minefield import DENSITIES, Minefield
from ....scenarios.games.battletech.rule_set import BattleTechRules, on_scale
from ....scenarios.games.battletech.rules.buildings import not_covered
from ....scenarios.games.battletech.rules.conditions import effects
from ....scenarios.games.battletech.rules.hits import through_walls
from ....scenarios.games.battletech.rules.mines import goes_off_on
from ....scenarios.games.battletech.rules.piloting import Pilot
from ....scenarios.games.battletech.rules.sight_table import obstacles, sheltering
from ....scenarios.games.battletech.rules.spotters import fires_indirectly
from ....scenarios.games.battletech.rules.steps import ground, motive_rules, step_pricer
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.maps.hex.terrain import Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import with_usual_figures
from ....scenarios.model.reason import capital, counted
from ...drawing.handouts import Section, Text, TextTable, terms_section
from ...drawing.paper import NOTE
from ...maps.hex.handouts import HexHandouts, in_play, name_of

_WAYS = ("road", "bridge", "pavement")
_ALWAYS_LISTED = {
    "'Mech": {},
    "Tracked": {"motive": "tracked"},
    "Wheeled": {"motive": "wheeled"},
    "Hover": {"motive": "hover"},
}
_SWATCH, _NAME, _COSTS, _WHOLE = 16, 27, 18, 180  # shares of the table's width
Movers = dict[str, BattleTechUnit]  # by the title of their column


def legend(handouts: HexHandouts[BattleTechScenario]) -> list[Section]:
    scenario, movers = handouts.scenario, _movers(handouts.scenario)
    note = "The cost to enter a hex by day. “Roll” is a piloting roll; “no rule” leaves it to the players."
    rows = [[handouts.swatch(terrain), *cells] for terrain, cells in _terrain_rows(scenario, movers)]
    columns = {"": _SWATCH, "Terrain": _NAME, **dict.fromkeys(movers, _COSTS)}
    columns["Sight, and more"] = max(50, _WHOLE - sum(columns.values()))
    return [
        Section("", [Text(note, NOTE), TextTable(columns, rows)]),
        terms_section("Conditions", effects(scenario), 4),
        terms_section("Buildings", list(_buildings(scenario)), 4),
        terms_section("Moving", list(_moving(scenario)), 4),
        terms_section("To hit: gunnery, plus", list(_to_hit(scenario)), 4),
    ]


def _movers(scenario: BattleTechScenario) -> Movers:
    """Machines, and the infantry that is in the scenario."""
    movers = {title: BattleTechUnit.model_validate(keys) for title, keys in _ALWAYS_LISTED.items()}
    for unit in sorted(scenario.units(), key=lambda unit: unit.is_mechanized):
        if unit.type.is_infantry and motive_rules(unit, scenario.rules.movement):
            movers.setdefault(
                f"{capital(unit.motive or '')} platoon" if unit.is_mechanized else "Infantry", unit
            )
    return movers


def _cost(scenario: BattleTechScenario, terrain: Terrain, feature: Feature, unit: BattleTechUnit) -> str:
    """Of a move into it from clear ground at its own height."""
    motive = motive_rules(unit, scenario.rules.movement)
    assert motive
    if feature.name == "cliff_top":
        return "Roll" if motive.climbs_cliffs else "Down only, roll" if motive.descends_cliffs else "Closed"
    if not_covered(terrain) or feature.name not in (*motive.costs, *_WAYS, "building"):
        return "No rule"
    by_day, through = scenario.replace(conditions=Conditions()), exits_mask((Facing.N, Facing.S))
    into = ground(terrain, motive, 0 if terrain.building_height else None)
    start = ground(
        Terrain(into.height, (Feature("road", 1, through),) if feature.name in _WAYS else ()), motive
    )
    walking, running = (step_pricer(by_day, unit, motive, runs, enters=True) for runs in (False, True))
    move = walking.move(start, into, Facing.N, False)
    if move.refusal:
        return "Closed"
    if Pilot(scenario, walking, start, Facing.N).move(move, Facing.N):
        return f"{move.mp} MP, roll"
    return f"{move.mp} MP, roll at a run" if running.rolled_for(move) else f"{move.mp} MP"


def _building(terrain: Terrain, rules: BattleTechRules) -> Iterator[str]:
    """What sets one type apart. `_buildings` has the rest."""
    if not_covered(terrain):
        yield "Blocks sight to its top."
        return
    roll = on_scale(rules.movement.rolls.wall, terrain.level_of("building"))
    yield f"Usual CF {terrain.level_of('bldg_cf')}. Wall roll {roll:+}."
    yield f"Infantry inside takes {through_walls(100, terrain)}% of the fire at its hex."


def _effect(terrain: Terrain, feature: Feature, rules: BattleTechRules) -> Iterator[str]:
    for obstacle in obstacles(terrain, rules.sight):
        hindrance = rules.sight.hindrances[obstacle.hindrance]
        per = "" if hindrance.points_per_modifier == 1 else f" for every {hindrance.points_per_modifier}"
        yield (
            f"{counted(obstacle.points, 'point')} against sight: {hindrance.blocks_at} block it, and fewer add 1 to hit"
            f"{per or ' each'}."
        )
    for _, points in sheltering(terrain, rules.sight, terrain.level + 1):
        yield f"Shelters a target in it (+{points})."
    if feature.name in rules.shots.dug_in:
        yield f"Shelters infantry (+{rules.shots.dug_in[feature.name]})."
    if terrain.building_height:
        yield from _building(terrain, rules)
    if feature.name == "pavement":
        yield "A paved move pays only for the woods, rough and rubble on it."
    elif feature.name in _WAYS:
        yield "A move along it pays nothing for other terrain."
    if terrain.depth:
        yield (
            f"Partial cover (+{rules.sight.partial_cover}) for a standing 'Mech."
            if terrain.depth == 1
            else "Submerges a 'Mech."
        )
        yield f"It also pays {rules.movement.mech.climb_cost} MP a level to the bed and back."
        if not rules.movement.mech.runs_into_water:
            yield "It cannot run in."


def _terrain_rows(scenario: BattleTechScenario, movers: Movers) -> list[tuple[Terrain, list[str]]]:
    rules, used, theme = scenario.rules, scenario.map.census(), scenario.map.usual_theme
    rows = [(Terrain(theme=theme), ["Clear", *["1 MP"] * len(movers), "–"])]
    if levels := sorted({terrain.level for terrain in used} - {0}):
        motives = filter(None, (motive_rules(unit, rules.movement) for unit in movers.values()))
        climbs = [f"+{motive.climb_cost} a level, {motive.max_climb} at most" for motive in motives]
        cover = f"Higher ground blocks sight, or gives a 'Mech partial cover (+{rules.sight.partial_cover})."
        span = f"Level {levels[0]}" if len(levels) == 1 else f"Levels {levels[0]} to {levels[-1]}"
        rows.append((Terrain(levels[-1], theme=theme), [span, *climbs, cover]))
    through = exits_mask((Facing.N, Facing.S))
    for name, level in sorted({f[:2] for terrain in used for f in in_play(terrain)}):
        feature = Feature(name, level, through if name in ("road", "bridge", "cliff_top") else None)
        terrain = Terrain(0, tuple(with_usual_figures(feature)), theme)
        # Rapids act only in water.
        judged = terrain.plus(Feature("water")) if name == "rapids" else terrain
        titles = {"water": f"Water, depth {level}", "rapids": f"{name_of(feature)}, at depth 1"}
        title = titles.get(name, name_of(feature))
        costs = [_cost(scenario, judged, feature, unit) for unit in movers.values()]
        rows.append((judged, [title, *costs, " ".join(_effect(judged, feature, rules)) or "–"]))
    return rows


def _buildings(scenario: BattleTechScenario) -> Iterator[tuple[str, str]]:
    if not any(terrain.building_height for terrain in scenario.map.census()):
        return
    sight = scenario.rules.sight
    over = "A 'Mech may instead climb onto a roof, as onto a hill."
    yield "Going in", f"The costs are for going in. Each wall needs a roll, with more for speed. {over}"
    yield "Weight", "A roof or an upper floor collapses under more tons than the hex's CF."
    cover = f"One level high, it gives a 'Mech in or behind it partial cover (+{sight.partial_cover})."
    yield "Sight", f"A building blocks sight to its roof. {cover}"
    walls = f"Each hex between and each floor apart adds 1, and {sight.indoors_blocks_at} block sight."
    yield "Within one building", f"{walls} The target has {sight.indoor_shelter:+} as well."
    infantry = "Infantry cannot be shot at from outside; fire at its hex."
    yield "Units inside", f"{infantry} For others, the hex takes a tenth of its CF from each hit."


def _platoon_ranges(scenario: BattleTechScenario) -> Iterator[tuple[str, str]]:
    """They take the place of the range bands."""
    carried = (weapon.figures for unit in scenario.units() for weapon in unit.weapons)
    for figures in {each.name: each for each in carried if each and each.is_for_platoons}.values():
        own_hex, *further = scenario.rules.shots.platoon_range[figures.range[0]]
        bands = {modifier: distance for distance, modifier in enumerate(further, 1)}
        cells = [f"own hex {own_hex + figures.own_hex:+}"]
        cells += [f"up to {distance} {modifier:+}" for modifier, distance in bands.items()]
        yield f"Range, {figures.name}", ", ".join(cells)


def _moving(scenario: BattleTechScenario) -> Iterator[tuple[str, str]]:
    """What the terrain's table leaves out, for the units and the map at hand."""
    rules, units = scenario.rules, list(scenario.units())
    if any(unit.type.is_infantry for unit in units):
        floors = "Unless it is mechanized, it changes floor for 1 MP."
        yield "Infantry", f"Turns freely, never runs, and can always move one hex. {floors}"
    if any(unit.flies for unit in units):
        yield "VTOLs", "1 MP for each hex, turn or level, above roofs and trees. Hovering counts as cruising."
    if (bonus := rules.movement.tracked.road_bonus) and any(
        u.motive and not u.type.is_infantry for u in units
    ):
        yield "Roads", f"A ground vehicle has {bonus} MP more for a path that is paved throughout."
    # On every copy, since a line that showed only where there are mines would give them away.
    needs = {
        density: goes_off_on(rules.mines, Minefield.model_construct(density=density)) for density in DENSITIES
    }
    odds = ", ".join(f"{density} on {roll}+" for density, roll in needs.items())
    others = f"Infantry needs {rules.mines.for_infantry} more, and hovercraft {rules.mines.for_hovercraft}."
    yield "Mines, if any", f"A minefield does its density in damage: {odds}. {others}"


def _to_hit(scenario: BattleTechScenario) -> Iterator[tuple[str, str]]:
    shots, heat, units = scenario.rules.shots, scenario.rules.heat, list(scenario.units())
    own = ", ".join(f"{mode} {figure:+}" for mode, figure in shots.attacker_moved.items())
    on_foot = "; nothing for infantry" * any(unit.type.is_infantry for unit in units)
    yield "Attacker", f"{own}; prone {shots.attacker_prone:+}{on_foot}"
    moved = ", ".join(f"{hexes} or more +{n}" for n, hexes in enumerate(shots.target_moved, 1))
    airborne = f"; airborne {shots.airborne:+}" * any(unit.flies for unit in units)
    yield "Target's hexes", f"{moved}; jumped {shots.target_jumped:+}{airborne}"
    ranges = "short {:+}, medium {:+}, long {:+}".format(*shots.range)
    yield "Range", f"{ranges}; +1 at minimum range, and +1 for each hex closer"
    yield from _platoon_ranges(scenario)
    yield "Prone target", f"adjacent {shots.prone_adjacent:+}, further off {shots.prone_distant:+}"
    if any(unit.type.is_battle_armour for unit in units):
        yield "Battle armour", f"{shots.battle_armor:+} as a target, unless infantry fires"
    if any(terrain.building_height for terrain in scenario.map.census()):
        yield (
            "Building as target",
            f"{shots.immobile:+}, and automatic from the next hex; so too a gun emplacement",
        )
    if any(map(fires_indirectly, units)):
        yield (
            "Indirect fire",
            f"{shots.indirect:+}, the spotter's move and terrain; {shots.spotter_fired:+} if it also fires",
        )
    if any(unit.type.is_mech for unit in units):
        hot = ", ".join(f"from {least} +{n}" for n, least in enumerate(sorted(heat.to_hit), 1))
        yield "Heat", f"{hot}; each full {heat.per_mp_lost} also takes 1 walking MP"
