import cmath
import json
import random

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from defilade.geometry.table.shapes import Body, rectangle
from defilade.geometry.table.sight import Grade, Look, Screen
from defilade.scenarios import los, path
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.movement import Mover
from defilade.scenarios.games.warpath.rules.sight import Sights
from defilade.scenarios.games.warpath.rules.view import sweep
from defilade.scenarios.games.warpath.unit import Token
from defilade.scenarios.maps.table.asking import unit_for
from support import SHARED, box, needs_shared, squad, table_scenario


def base(x, y, **figures):
    return {"at": [x, y], "base": 1, **figures}


WEST, EAST = base(5, 10), base(25, 10)


def sight(*pieces, eye=WEST, target=EAST, **sides):
    return los(table_scenario(*pieces, **sides), eye, target).sight


def test_distance_and_the_line_run_from_edge_to_edge():
    found = los(table_scenario(), WEST, EAST)
    assert (found.sight, found.distance, found.line) == ("clear", 19, ((5.5, 10), (24.5, 10)))


@pytest.mark.parametrize(
    ("obstacle", "eye", "expected"),
    [
        (2, 2, "blocked"),
        (1, 2, "cover"),
        (0, 2, "clear"),
        (3, 6, "clear"),
        (4, 6, "cover"),
        (6, 6, "blocked"),
    ],
)
def test_an_obstacle_counts_against_the_higher_end(obstacle, eye, expected):
    assert sight(box("ruins", 14, 0, 15, 20, height=obstacle), eye=base(5, 10, height=eye)) == expected


def test_an_edge_sees_where_the_centre_does_not():
    scenario = table_scenario(box("building", 14, 0, 15, 10.46))
    found = los(scenario, WEST, EAST)
    assert found.sight == "cover"
    assert not shapely.LineString(found.line).intersects(scenario.map.pieces[0].area)
    assert found.reasons[0].where == (scenario.map.pieces[0].area,)
    assert sight(box("building", 14, 0, 15, 10.53)) == "blocked"


def test_a_slit_lets_sight_through_but_pieces_that_touch_do_not():
    assert sight(box("building", 14, 0, 15, 10.2), box("building", 14, 10.25, 15, 20)) == "cover"
    assert sight(box("building", 14, 0, 15, 10), box("building", 14, 10, 15, 20)) == "blocked"


def test_woods_stop_a_line_after_two_inches_in_all_and_overlaps_count_once():
    assert sight(box("woods", 10, 0, 11.9, 20)) == "cover"
    assert sight(box("woods", 10, 0, 11.1, 20), box("woods", 15, 0, 16, 20)) == "blocked"
    assert sight(box("woods", 10, 0, 11.5, 20), box("woods", 10.2, 0, 11.9, 20)) == "cover"


def test_another_unit_blocks_with_the_gaps_between_its_bases():
    screen = squad("Screen", (15, 8.8), (15, 11.2))
    assert sight(Blue=[screen]) == "blocked"
    assert sight(Blue=[screen], eye=base(5, 10, height=3)) == "cover"
    assert sight(Blue=[screen], eye="Screen") == "clear"


def test_a_hill_adds_its_height_and_is_no_obstacle_to_whoever_stands_on_it():
    hill, wall = box("hill", 2, 5, 9, 15), box("high-wall", 14, 0, 15, 20)
    assert sight(hill, wall) == "clear"
    assert sight(hill, eye=base(1, 10)) == "blocked"


def test_cover_from_a_piece_needs_the_whole_base_inside_and_the_right_type():
    assert sight(box("crater", 24.4, 5, 30, 15)) == "cover"
    assert sight(box("crater", 24.6, 5, 30, 15)) == "clear"
    assert sight(box("crater", 20, 5, 30, 15), target=base(25, 10, type="vehicle")) == "clear"
    assert sight(box("woods", 25.3, 5, 30, 15)) == "cover"


def test_a_shooter_looks_past_a_low_wall_that_it_touches_and_from_the_edge_of_its_woods():
    assert sight(box("low-wall", 5.5, 0, 5.75, 20)) == "clear"
    assert sight(box("low-wall", 5.6, 0, 5.85, 20)) == "cover"
    assert sight(box("low-wall", 24.25, 0, 24.5, 20)) == "cover"
    assert sight(box("woods", 0, 0, 5.51, 20)) == "clear"
    assert sight(box("woods", 0, 0, 5.8, 20)) == "cover"


def test_a_unit_in_a_building_has_its_height_and_measures_from_its_outline():
    house, wall = box("building", 2, 4, 8, 12, height=6), box("high-wall", 14, 0, 15, 20)
    out, back = (los(table_scenario(house, wall), *ends) for ends in ((WEST, EAST), (EAST, WEST)))
    assert (out.sight, out.distance, back.sight) == ("clear", 16.5, "cover")


def test_a_hull_is_seen_by_its_outline():
    wall = box("building", 23, 0, 23.5, 10.7)
    assert sight(wall, target={"at": [25, 10], "hull": [2, 1], "type": "vehicle"}) == "blocked"
    assert sight(wall, target={"at": [25, 10, 90], "hull": [2, 1], "type": "vehicle"}) == "cover"


KINDS = ["building", "woods", "woods", "ruins", "hill", "low-wall", "high-wall", "crater"]


def random_table(seed, motion=lambda point: point):
    """Anything may overlap anything. All of it lies within 20 inches of the table's centre."""
    dice = random.Random(seed)

    def spot(point):
        return (motion(point).real, motion(point).imag)

    def somewhere():
        return 30 + 30j + cmath.rect(14 * dice.random() ** 0.5, dice.uniform(0, 7))

    pieces = []
    for _ in range(9):
        middle, count = somewhere(), dice.randint(3, 7)
        corners = [
            middle + cmath.rect(dice.uniform(1, 3.5), 6.283 * (n + dice.random() / 2) / count)
            for n in range(count)
        ]
        pieces.append({"kind": dice.choice(KINDS), "outline": list(map(spot, corners))})
    units = []
    for number in range(6):
        middle, along = somewhere(), cmath.rect(1, dice.uniform(0, 7))
        angle = cmath.phase(motion(middle + along) - motion(middle)) * 57.29577951308232
        outline = dice.choice([{"base": 1}, {"base": 1.6}, {"hull": [2, 1.2]}])
        units.append(
            {
                "name": f"U{number}",
                "height": dice.choice([2, 3, 6]),
                "bases": [(*spot(middle), angle)],
                **outline,
            }
        )
    return table_scenario(*pieces, size=(60, 60), Blue=units)


def verdicts(scenario):
    names = [unit.name for unit in scenario.units()]
    return {(a, b): los(scenario, a, b).sight for a in names for b in names if a != b}


@given(st.integers(0, 10**6))
def test_blocked_is_mutual(seed):
    found = verdicts(random_table(seed))
    assert all((sight == "blocked") == (found[b, a] == "blocked") for (a, b), sight in found.items())


@given(st.integers(0, 10**6), st.floats(0, 6.283), st.complex_numbers(max_magnitude=8), st.booleans())
def test_shifting_turning_or_mirroring_the_table_changes_no_verdict(seed, angle, shift, mirrored):
    def motion(point):
        local = point - (30 + 30j)
        return 30 + 30j + shift + (local.conjugate() if mirrored else local) * cmath.rect(1, angle)

    assert verdicts(random_table(seed, motion)) == verdicts(random_table(seed))


def test_the_shading_agrees_with_single_verdicts_away_from_its_borders():
    dice, tally = random.Random(4), dict.fromkeys(Grade, 0)
    for seed in range(12):
        scenario = random_table(seed)
        scenario = scenario.with_side(0, units=scenario.sides[0].units[:1])
        field = battlefield(scenario)
        shaded = sweep(field, field.bases(scenario.unit("U0")), 2, "infantry").view
        borders = shapely.union(shaded.blocked.boundary, shaded.cover.boundary)
        for _ in range(60):
            point = shapely.Point(dice.uniform(12, 48), dice.uniform(12, 48))
            dot = unit_for(scenario, {"at": [point.x, point.y], "base": 0.01})
            (target,) = (pair := Sights.between(field, scenario.unit("U0"), dot)).targets
            if not target.building and not borders.dwithin(point, 0.6):
                grade = (
                    Grade.BLOCKED
                    if shaded.blocked.contains(point)
                    else Grade.COVER
                    if shaded.cover.contains(point)
                    else Grade.CLEAR
                )
                assert grade is pair.best.grade, (seed, point)
                tally[grade] += 1
    assert min(tally.values()) > 25


@needs_shared
def test_every_tournament_layout_gives_sight_and_reach():
    layouts = json.loads((SHARED / "corpus/tables/layouts-40k.json").read_text(encoding="utf-8"))
    dice, seen = random.Random(5), set()
    assert len(layouts) == 33
    for layout in layouts.values():
        pieces = [
            {
                "kind": "ruins" if p["piece_type"] == "area" else "high-wall",
                "outline": [(v["x"], v["y"]) for v in p["vertices"]],
            }
            for p in layout
        ]
        scenario = table_scenario(*pieces, size=(60, 44))
        field, walls = (
            battlefield(scenario),
            shapely.union_all([p.area for p in scenario.map.pieces if p.kind == "high-wall"]),
        )
        spots = [(dice.uniform(2, 58), dice.uniform(2, 42)) for _ in range(12)]
        start, *others = [spot for spot in spots if not walls.dwithin(shapely.Point(spot), 0.6)]
        bike = unit_for(scenario, base(*start, type="bike"))
        seen |= {los(scenario, bike, other).sight for other in others}
        shaded, area = (
            sweep(field, field.bases(bike), 2, None, points=4).view,
            Mover(field, bike).area(Token.SPRINT),
        )
        assert 0 < shaded.blocked.area < 60 * 44
        assert area.contains(shapely.Point(start)) and area.distance(walls) > 0.45
        way = shapely.LineString(path(scenario, bike, others[0]).points)
        assert way.distance(walls) > 0.48
    assert seen == {"clear", "cover", "blocked"}


def test_sight_passes_a_row_of_slits_that_no_sampled_line_would():
    def wall(x, y):
        return box("building", x, 0, x + 0.01, y - 0.002), box("building", x, y + 0.002, x + 0.01, 20)

    found = los(table_scenario(*wall(10, 9.913), *wall(15, 10.013), *wall(20, 10.113)), WEST, EAST)
    (x, y), (far_x, far_y) = found.line
    assert found.sight == "cover"
    assert y + (15 - x) * (far_y - y) / (far_x - x) == pytest.approx(10.013, abs=0.002)
    assert sight(*wall(10, 9.913), *wall(15, 10.023), *wall(20, 10.113)) == "blocked"


@pytest.mark.parametrize(("past", "expected"), [(-0.001, "cover"), (0.001, "blocked")])
def test_the_last_line_past_a_corner_is_the_common_tangent(past, expected):
    # An L is not convex, so no short cut decides it. Bases of 1" and 2" at 20" share this tangent half way.
    y = 10 + 0.75 / (1 - 1 / 1600) ** 0.5 + past
    outline = [(15, y), (15.01, 5), (18, 5), (18, 4), (14.99, 4)]
    assert sight({"kind": "building", "outline": outline}, target=base(25, 10, base=2)) == expected


@pytest.mark.parametrize(("half", "expected"), [(0.252, "clear"), (0.247, "cover")])
def test_clear_is_found_from_the_one_point_that_has_it(half, expected):
    # From (5.5, 10.013) the target's 1" fills a gap of 0.5" half way there.
    middle = 10.0065
    walls = box("low-wall", 15.24, 0, 15.25, middle - half), box("low-wall", 15.24, middle + half, 15.25, 20)
    assert sight(*walls) == expected


def test_a_notch_in_woods_is_found_however_narrow():
    outline = [(10, 0), (13, 0), (13, 10.11), (11.9, 10.113), (13, 10.116), (13, 20), (10, 20)]
    assert sight({"kind": "woods", "outline": outline}) == "cover"
    outline[3] = (12.1, 10.113)
    assert sight({"kind": "woods", "outline": outline}) == "blocked"


def test_verdicts_agree_with_shapely_on_many_lines():
    """No line of a fine grid sees where none was found, and the line that is given does see."""
    dice, tally = random.Random(7), dict.fromkeys(Grade, 0)
    for _ in range(120):
        eye, target = Body.disc((0, 0), 0.8), Body(rectangle((12, 0), (2, 1.2), dice.uniform(0, 180)))
        solid = tuple(
            rectangle(
                (dice.uniform(2.5, 9), dice.uniform(-2, 2)), (dice.uniform(0.2, 2), 0.5), dice.uniform(0, 180)
            )
            for _ in range(dice.randint(1, 5))
        )
        found, walls = Look(eye, target, Screen(solid, (), (), 2)), shapely.union_all(solid)
        starts, ends = (shapely.get_coordinates(body.shape.segmentize(0.2)) for body in (eye, target))
        stopped = shapely.intersects(walls, shapely.linestrings([[(a, b) for b in ends] for a in starts]))
        assert found.line or stopped.all()
        assert found.grade is Grade.CLEAR or stopped.any(axis=1).all()
        assert not (found.line and walls.buffer(-1e-3).intersects(shapely.LineString(found.line)))
        if found.grade is Grade.CLEAR:
            cone = shapely.GeometryCollection([shapely.Point(found.line[0]), target.core]).convex_hull
            assert not walls.buffer(-1e-3).intersects(cone)
        tally[found.grade] += 1
    assert min(tally.values()) > 5


def hull(x, y, *size):
    return {"at": [x, y], "hull": list(size), "type": "vehicle"}


def test_a_hull_that_touches_one_piece_does_not_see_through_another():
    pieces = box("high-wall", 22.5, 8.5, 24.5, 12, height=4), box("building", 23, 7.5, 26, 9)
    assert sight(*pieces, eye=hull(26, 9.5, 2, 1), target=hull(20, 9.5, 2, 1)) == "blocked"


def test_a_hull_that_fills_its_woods_looks_out_clear():
    assert sight(box("woods", 9, 9, 11, 11), eye=hull(10, 10, 2, 2), target=base(20, 10)) == "clear"


def test_a_shape_does_not_see_its_own_centre_through_a_wall():
    yard = shapely.box(0, 0, 6, 6).difference(shapely.box(1, 1, 5, 5))
    well = shapely.box(2, 2, 4, 4).difference(shapely.box(2.5, 2.5, 3.5, 3.5))
    assert Look(Body(yard), Body.disc((3, 3), 0.2), Screen((well,), (), (), 2)).grade is Grade.BLOCKED


def test_blocked_is_mutual_where_everything_is_snapped_to_the_grid():
    dice, blocked = random.Random(11), 0

    def half(low, high):
        return dice.randint(2 * low, 2 * high) / 2

    for _ in range(250):
        pieces = []
        for _ in range(dice.randint(1, 3)):
            x, y, kind = half(9, 14), half(7, 11), dice.choice(["high-wall", "woods"])
            pieces.append(box(kind, x, y, x + half(1, 3), y + half(1, 4), height=4))
        one, other = (
            dice.choice([base(x, y), base(x, y, base=2), hull(x, y, 2, 1), hull(x, y, 2, 2)])
            for x, y in ((10, half(9, 11)), (16, half(9, 11)))
        )
        there, back = (sight(*pieces, eye=a, target=b) == "blocked" for a, b in ((one, other), (other, one)))
        assert there == back, (pieces, one, other)
        blocked += there
    assert 25 < blocked < 225
