from collections import Counter
from functools import partial
from itertools import combinations

import pytest

from defilade.scenarios import ScenarioError, fairness
from defilade.scenarios.maps.table.generate.collection import table_from
from defilade.scenarios.maps.table.terrain import Piece
from defilade.scenarios.registry import generated_scenario


def owned(name, kind, count, **shape):
    return [Piece.model_validate({"kind": kind, "name": name, **shape})] * count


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
    table = table_from(PAIRS + ODD, (72, 48), seed).map

    def stock(pieces):
        return Counter((piece.name, round(piece.area.area, 1)) for piece in pieces)

    assert stock(table.pieces) == stock(PAIRS + ODD)
    assert all(table.area.contains(piece.area) for piece in table.pieces)
    assert min(a.area.distance(b.area) for a, b in combinations(table.pieces, 2)) >= 2
    corners = [piece.area.exterior.is_ccw for piece in table.pieces if piece.name == "Corner"]
    assert corners == [PAIRS[0].area.exterior.is_ccw] * 4  # a real piece cannot be mirrored
    for name in "Knoll", "Barn", "Pond":
        assert next(p for p in table.pieces if p.name == name).area.centroid.y == pytest.approx(24, abs=0.01)
    assert table == table_from(PAIRS + ODD, (72, 48), seed).map


def test_pairs_make_a_symmetric_table_and_odd_pieces_a_fair_one():
    assert table_from(PAIRS, (60, 44), 1).map.symmetry == "half-turn"
    scenario = generated_scenario(partial(table_from, PAIRS + ODD, (72, 48)), 1)
    assert scenario.map.symmetry is None
    assert fairness(scenario).edge is None


def test_too_many_pieces_are_refused():
    with pytest.raises(ScenarioError, match=r"only \d+ of 10 pieces fit 2\" apart"):
        table_from(PAIRS, (18, 18), 1)
