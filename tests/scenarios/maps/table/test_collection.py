from collections import Counter
from itertools import combinations

import pytest
from shapely import LinearRing, affinity

from defilade.scenarios import ScenarioError, fairness
from defilade.scenarios.api import table_from
from defilade.scenarios.games.open_table.rule_set import OpenRules
from defilade.scenarios.games.warpath.rule_set import WarpathRules
from defilade.scenarios.maps.table.generate.collection import arrangements
from defilade.scenarios.maps.table.terrain import Piece


def owned(name, kind, count, **shape):
    return [Piece.model_validate({"kind": kind, "name": name, **shape})] * count


WARPATH, OPEN = WarpathRules.named("warpath"), OpenRules.named("open-table")
L_SHAPE = [(0, 0), (6, 0), (6, 2), (2, 2), (2, 5), (0, 5)]
PAIRS = [
    *owned("Corner", "ruins", 4, outline=L_SHAPE),
    *owned("Copse", "woods", 2, shape="ellipse", at=(0, 0), size=(7, 5)),
    *owned("Fence", "low-wall", 4, line=[(0, 0), (6, 0)]),
]
ODD = [
    *owned("Knoll", "hill", 1, shape="ellipse", at=(0, 0), size=(10, 7)),
    *owned("Barn", "building", 1, at=(0, 0), size=(6, 4)),
    *owned("Pond", "marsh", 1, shape="ellipse", at=(0, 0), size=(5, 5)),
    *owned("Big crater", "crater", 1, shape="ellipse", at=(0, 0), size=(5, 5)),
    *owned("Crater", "crater", 1, shape="ellipse", at=(0, 0), size=(4.5, 4.5)),
]


@pytest.mark.parametrize("seed", range(3))
def test_each_piece_is_used_once_as_it_is(seed):
    table = next(arrangements(PAIRS + ODD, (72, 48), seed)).map

    def stock(pieces):
        return Counter((piece.name, round(piece.area.area, 1)) for piece in pieces)

    assert stock(table.pieces) == stock(PAIRS + ODD)
    assert all(table.area.contains(piece.area) for piece in table.pieces)
    assert min(a.area.distance(b.area) for a, b in combinations(table.pieces, 2)) >= 2
    corners = [LinearRing(piece.outline).is_ccw for piece in table.pieces if piece.name == "Corner"]
    assert corners == [LinearRing(L_SHAPE).is_ccw] * 4  # a real piece cannot be mirrored
    for name in "Knoll", "Barn", "Pond":
        assert next(p for p in table.pieces if p.name == name).area.centroid.y == pytest.approx(24, abs=0.01)
    assert table == next(arrangements(PAIRS + ODD, (72, 48), seed)).map


def test_pairs_make_a_symmetric_table_and_odd_pieces_a_fair_one():
    assert table_from(PAIRS, WARPATH, (60, 44), 1).map.symmetry == "half-turn"
    scenario = table_from(PAIRS + ODD, WARPATH, (72, 48), 1)
    assert scenario.map.symmetry is None
    assert fairness(scenario).edge is None


def opposite(table, piece):
    image = affinity.rotate(piece.area, 180, origin=(table.size[0] / 2, table.size[1] / 2))
    other = min(table.pieces, key=lambda each: each.area.centroid.distance(image.centroid))
    return other, other.area.hausdorff_distance(image)


@pytest.mark.parametrize("seed", range(3))
def test_doubles_become_twins_however_they_were_drawn_and_a_mirror_image_does_not(seed):
    turned = affinity.rotate(LinearRing(L_SHAPE[2:] + L_SHAPE[:2]), 37).coords[:-1]
    doubles = [
        *owned("L", "ruins", 1, outline=L_SHAPE),
        *owned("L", "ruins", 1, outline=turned),
        *owned("Wall", "high-wall", 1, line=[(10, 10), (22, 10)]),
        *owned("Wall", "high-wall", 1, line=[(40, 22), (40, 10)]),
        *owned("Hut", "building", 1, at=(0, 0), size=(5, 2.5), angle=33),
        *owned("Hut", "building", 1, at=(0, 0), size=(2.5, 5)),
    ]
    assert table_from(doubles, OPEN, (60, 44), seed).map.symmetry == "half-turn"
    mirrored = owned("J", "ruins", 1, outline=[(-x, y) for x, y in L_SHAPE])
    table = next(arrangements([doubles[0], *mirrored, *doubles[1:]], (60, 44), seed)).map
    for piece in table.pieces:
        other, misfit = opposite(table, piece)
        assert other.name == piece.name
        assert misfit < 0.01 or (piece.name == "J" and piece.area.centroid.y == pytest.approx(22, abs=0.01))


@pytest.mark.parametrize("rules", [OPEN, WARPATH], ids=["open", "warpath"])
def test_one_of_each_fills_both_halves_fairly(rules):
    pieces = [
        *owned("Corner", "ruins", 1, outline=L_SHAPE, height=9),
        *owned("Shell", "ruins", 1, at=(0, 0), size=(6, 4)),
        *owned("Barn", "building", 1, at=(0, 0), size=(6, 6)),
        *owned("Copse", "woods", 1, shape="ellipse", at=(0, 0), size=(8, 6)),
        *owned("Knoll", "hill", 1, shape="ellipse", at=(0, 0), size=(12, 8)),
    ]
    scenario = table_from(pieces, rules, (60, 44), 1)
    facing = {piece.name: opposite(scenario.map, piece)[0].name for piece in scenario.map.pieces}
    assert [facing[name] for name in ("Corner", "Barn", "Knoll")] == ["Shell", "Copse", "Knoll"]
    assert fairness(scenario).edge is None


def test_too_many_pieces_are_refused():
    with pytest.raises(ScenarioError, match=r"only \d+ of 10 pieces fit 2\" apart"):
        table_from(PAIRS, WARPATH, (18, 18), 1)
