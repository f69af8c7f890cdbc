"""The printed key: what the terrain of this map costs, and what it does to sight."""

import numpy as np

from ....geometry.hex.lattice import Facing
from ....scenarios.designs.card import Card, CardType
from ....scenarios.games.alpha_strike.hex_rules import Going
from ....scenarios.games.alpha_strike.hexes.frame import Frame, frame_of, goings
from ....scenarios.games.alpha_strike.hexes.placement import unplayed
from ....scenarios.games.alpha_strike.hexes.steps import Spot, step
from ....scenarios.games.alpha_strike.rule_set import AlphaStrikeRules
from ....scenarios.games.alpha_strike.scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable
from ....scenarios.games.alpha_strike.table.going import going
from ....scenarios.games.alpha_strike.table.terrain import SOLID, terrain_of
from ....scenarios.games.alpha_strike.unit import HexUnit
from ....scenarios.maps.hex.terrain import Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import with_usual_figures
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.terrain import Piece, PieceKind
from ....scenarios.model.lengths import inches
from ....scenarios.model.reason import capital
from ...drawing.handouts import Section, Text, TextTable
from ...drawing.paper import NOTE
from ...maps.hex.handouts import HexHandouts, in_play, name_of
from ...maps.table.handouts import TableHandouts, sample_piece
from .looks import usual_card

_MOVERS = {
    "'Mech": (CardType.MECH, '8"'),
    "Tracked": (CardType.VEHICLE, '8"t'),
    "Wheeled": (CardType.VEHICLE, '8"w'),
    "Hover": (CardType.VEHICLE, '8"h'),
    "Infantry": (CardType.INFANTRY, '2"f'),
}
_COLUMNS = {"": 15, "Terrain": 25, **dict.fromkeys(_MOVERS, 16), "Sight, and more": 62}
_WAYS = ("road", "bridge")
_STEP = "The greatest single step is in brackets."
_MIDDLE = 3 + 2j  # of a sample piece


def _cards() -> list[Card]:
    return [usual_card(*each) for each in _MOVERS.values()]


def hex_key(handouts: HexHandouts[AlphaStrikeOnHexes]) -> list[Section]:
    rules, hexmap = handouts.scenario.rules, handouts.scenario.map
    frames, used = [frame_of(HexUnit(card=card), rules.hexes) for card in _cards()], hexmap.census()
    rows = []
    if levels := sorted({terrain.level for terrain in used} - {0}):
        climbs = [f"+{frame.climb.cost} ({frame.climb.most})" for frame in frames]
        sight = "Higher ground blocks sight, or gives a 'Mech just behind it partial cover."
        swatch = handouts.swatch(Terrain(levels[-1], theme=hexmap.usual_theme))
        rows.append([swatch, "Each level up or down", *climbs, sight])
    through = exits_mask((Facing.N, Facing.S))
    for name, level in sorted({feature[:2] for terrain in used for feature in in_play(terrain)}):
        feature = Feature(name, level, through if name in _WAYS else None)
        terrain = Terrain(0, tuple(with_usual_figures(feature)), hexmap.usual_theme)
        if unplayed(terrain, rules.hexes, True):
            cells = [*["–"] * len(frames), "Not played."]
        else:
            cells = [*(_hex_cost(frame, terrain) for frame in frames), _hex_effect(terrain, rules)]
        title = f"Water, depth {level}" if name == "water" else name_of(feature)
        rows.append([handouts.swatch(terrain), title, *cells])
    note = "The MP to enter a hex, where clear ground costs 1. A change of level is extra, to the bed of water too."
    return [Section("", [Text(f"{note} {_STEP}", NOTE), TextTable(_COLUMNS, rows)] if rows else [])]


def _hex_cost(frame: Frame, terrain: Terrain) -> str:
    """From a hex like it, and so at one height."""
    spot = Spot(terrain, 0 if terrain.building_height else frame.usual(terrain))
    found = step(frame, spot, spot, Facing.N, False)
    return "Closed" if found.refusal else str(found.mp)


def _hex_effect(terrain: Terrain, rules: AlphaStrikeRules) -> str:
    if Going.WOODS in goings(terrain, rules.hexes):
        return f"{rules.shots.woods:+} in or through them; {rules.hexes.woods_block} hexes block sight."
    if terrain.building_height:
        return "Blocks sight to its roof. A 'Mech may not stop inside."
    if terrain.depth:
        return (
            "Partial cover for a 'Mech." if terrain.depth < rules.hexes.mech_height else "Submerges a 'Mech."
        )
    if any(name in terrain for name in (*_WAYS, "pavement")) and rules.hexes.road_bonus:
        return f"Tracks and wheels gain {rules.hexes.road_bonus} MP if they keep to it."
    return "–"


def table_key(handouts: TableHandouts[AlphaStrikeOnTable]) -> list[Section]:
    rules, pieces = handouts.scenario.rules, handouts.scenario.map.pieces
    rows, used = [], {piece.kind for piece in pieces}
    for name, (sample, *over) in handouts.samples().items():
        if over or sample.kind in SOLID:
            continue
        costs = [_table_cost(card, sample, rules) for card in _cards()]
        rows.append([handouts.swatch((sample,)), capital(name), *costs, _table_effect(sample, rules)])
    if solid := [kind for kind in SOLID if kind in used]:
        goings = [going(card, rules.table) for card in _cards()]
        climbs = [f"+{inches(each.climb)} ({inches(each.step)})" for each in goings]
        blocked, cover = (
            f"{share:.0%}" for share in (rules.table.sight.blocked_under, rules.table.sight.cover_up_to)
        )
        sight = f"Hills, buildings and walls are solid. Under {blocked} in view is no sight, and up to {cover} is cover."
        rows.append([handouts.swatch((sample_piece(solid[0]),)), 'Each 1" up or down', *climbs, sight])
    note = "What an inch costs. A step down into water or up out of it is extra. Measure between the edges of bases."
    if any(piece.impassable for piece in pieces):
        note += " No unit enters a piece that the set-up lists as impassable."
    return [Section("", [Text(f"{note} {_STEP}", NOTE), TextTable(_COLUMNS, rows)] if rows else [])]


def _table_cost(card: Card, sample: Piece, rules: AlphaStrikeRules) -> str:
    survey = terrain_of(Table(size=(6, 4), pieces=(sample,)), rules.table).survey(np.array([_MIDDLE]))
    mover = going(card, rules.table)
    if mover.closed(survey).item():
        return "Closed"
    return inches(1 + sum(extra.item() for extra in mover.extras(survey).values()))


def _table_effect(sample: Piece, rules: AlphaStrikeRules) -> str:
    sight, moves = rules.table.sight, rules.table.moves
    if sample.kind is PieceKind.WOODS:
        where = f"for a target in them, or for any more than {inches(sight.woods_near)} from the attacker"
        return f"{rules.shots.woods:+} {where}; {inches(sight.woods_block)} block sight."
    if sample.kind is PieceKind.RIVER:
        deep = f"Deeper than {inches(moves.shallow)}, an inch costs it {inches(1 + moves.deep_water)}"
        return (
            f"At {inches(rules.table.depth_of(sample))} deep. A 'Mech that wades has partial cover. {deep}."
        )
    if sample.kind is PieceKind.FORD:
        return "The river under it does not count as water."
    if sample.kind is PieceKind.ROAD:
        return f"Tracks and wheels gain {inches(moves.road_bonus)} if they keep to it."
    return "–"
