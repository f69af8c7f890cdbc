from collections import Counter
from functools import partial
from itertools import combinations

import pytest
import shapely
from shapely.affinity import rotate

from defilade.scenarios import ScenarioError, load, save
from defilade.scenarios.api import problems
from defilade.scenarios.maps.table.bridges import bridges_among
from defilade.scenarios.maps.table.generate.styles import TableStyle
from defilade.scenarios.maps.table.generate.tables import generate_table
from defilade.scenarios.maps.table.terrain import PieceKind
from defilade.scenarios.registry import generated_scenario

each_style = pytest.mark.parametrize("style", TableStyle)


def areas(scenario, kind):
    return shapely.union_all([piece.area for piece in scenario.map.pieces if piece.kind == kind])


@each_style
@pytest.mark.parametrize("size", [(18, 18), (30, 44), (72, 48)])
def test_a_table_has_no_problems_and_is_saved_whole(style, size, tmp_path):
    make = partial(generated_scenario, partial(generate_table, size, style=style))
    scenario = make(1)
    assert problems(scenario) == []
    assert [side.name for side in scenario.sides] == ["Attacker", "Defender"]
    save(scenario, tmp_path / "table.yaml")
    assert load(tmp_path / "table.yaml") == make(1) != make(2)


@each_style
@pytest.mark.parametrize("symmetric", [False, True])
def test_pieces_keep_the_gap_and_stay_off_the_road(style, symmetric):
    scenario = generate_table((72, 48), 4, style, symmetric, density=0.7, gap=3.5)
    loose = [p.area for p in scenario.map.pieces if p.kind not in ("road", "river")]
    assert min(one.distance(other) for one, other in combinations(loose, 2)) >= 3.499
    assert all(shapely.box(0, 0, 72, 48).contains(area) for area in loose)
    assert not any(areas(scenario, "road").intersects(area) for area in loose)


@each_style
def test_a_symmetric_table_is_the_same_after_a_half_turn(style):
    scenario = generate_table((60, 44), 3, style, symmetric=True)
    for kind in {piece.kind for piece in scenario.map.pieces}:
        area = areas(scenario, kind)
        assert area.symmetric_difference(rotate(area, 180, (30, 22))).area < area.area / 100


@pytest.mark.parametrize("seed", range(6))
def test_the_river_divides_the_table_but_for_the_bridge(seed):
    scenario = generate_table((72, 48), seed, TableStyle.RIVER_VALLEY)
    river, road, table = areas(scenario, "river"), areas(scenario, "road"), shapely.box(0, 0, 72, 48)
    assert len(bridges_among(scenario.map.pieces)) == 1
    assert river.intersection(road).area == pytest.approx(3 * 3, abs=0.1)
    assert len(table.difference(road).geoms) >= 2
    assert len(table.difference(river.union(road.buffer(0.3))).geoms) >= 4


def test_density_and_mix_set_the_pieces():
    mix = {PieceKind.WOODS: 3, PieceKind.CRATER: 1}
    # Two pieces in each 24" x 24", as on the rulebook's usual table.
    scenario = generate_table((72, 48), 1, TableStyle.TOWN, density=0.5, mix=mix)
    kinds = Counter(piece.kind for piece in scenario.map.pieces)
    assert (kinds["woods"], kinds["crater"], kinds["building"]) == (9, 3, 0)
    assert kinds["low-wall"] + kinds["high-wall"] == 6


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((6, 48), {}, '18" to 1200"'),
        ((1200, 1200), {}, "a table holds 2,000"),
        ((48, 48), {"gap": 20}, 'fit 20" apart'),
        ((48, 48), {"gap": -1}, "the gap cannot be"),
        ((48, 48), {"mix": {PieceKind.ROAD: 1}}, "cannot have road"),
        ((48, 48), {"mix": {PieceKind.WOODS: 0}}, "at least one share"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(size, options, cause):
    with pytest.raises(ScenarioError, match=cause):
        generate_table(size, 1, **options)
