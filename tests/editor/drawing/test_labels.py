"""Lettering keeps clear of other lettering, of units, and of small pieces."""

import math
from itertools import combinations, product

import pytest
import shapely
from PySide6.QtCore import QRectF

from defilade.editor.drawing.canvas import Canvas, Layer
from defilade.editor.drawing.lettering import LabelPlacer, tag
from defilade.editor.drawing.scene import INCH
from defilade.editor.drawing.sprites import blank_image, smooth_painter
from defilade.editor.maps.table.name_tags import initials
from defilade.editor.maps.table.renderer import height_tags
from defilade.editor.registry import ui_of
from defilade.geometry.hex.plane import centre, hex_at
from defilade.resources import FOLDER
from defilade.scenarios import load
from defilade.scenarios.games.warpath.staff import order_to
from defilade.scenarios.maps.table.bases import Place
from support import at, box, hex_scenario, squad, table_scenario, unit


def having(scenario, **keys):
    return type(scenario).model_validate(scenario.to_data() | keys)


def lettering(scenario, pixels, raster=True, hidden=()):
    canvas = Canvas(None, QRectF(), pixels / scenario.map.SCALE, raster, hidden)
    return ui_of(scenario).renderer(scenario).lettering(canvas)


def boxes(placed):
    return [drawing.bounds.translated(x, y) for drawing, x, y in placed if drawing.marks]


def square(x, y, half):
    return QRectF(x - half, y - half, 2 * half, 2 * half)


def overlap(some, others=None):
    return [
        (a, b) for a, b in (product(some, others) if others else combinations(some, 2)) if a.intersects(b)
    ]


@pytest.mark.parametrize("pixels", [9, 14, 40])
def test_labels_keep_off_each_other_a_marker_the_bases_and_a_low_wall(qapp, pixels):
    wall, rifles = (
        {"kind": "low-wall", "line": [[18, 22], [24, 22]]},
        squad("First Rifles", (20.4, 24), (21.6, 24)),
    )
    texts = {"Hold at all costs": [36, 24.5], "Rally point": [20, 28], "Minefield": [23, 28.5]}
    scenario = having(
        table_scenario(wall, box("building", 33, 22, 39, 26), size=(72, 48), Blue=[rifles]),
        objectives=[{"letter": "A", "at": [36, 24]}],
        labels=[{"text": text, "at": place} for text, place in texts.items()],
    )
    found = lettering(scenario, pixels, raster=False)
    things = [QRectF(18 * INCH, 21.9 * INCH, 6 * INCH, 0.2 * INCH), square(21 * INCH, 24 * INCH, 0.5 * INCH)]
    assert len(found.placed) == 5
    assert not overlap(boxes(found.placed) + things)
    assert found.markers[0][1:] == (36 * INCH, 24 * INCH)
    assert found.labels[1][1:] == (20 * INCH, 28 * INCH)  # which is in nothing's way


@pytest.mark.parametrize("path", sorted((FOLDER / "examples").glob("*.yaml")), ids=lambda path: path.stem)
def test_no_lettering_overlaps_in_an_example(qapp, path):
    scenario = load(path)
    on_table = scenario.map.UNIT != "hex"
    found = lettering(scenario, 12 if on_table else 36)
    assert not overlap(boxes(found.placed))
    if on_table:
        assert len(found.units) == len(list(scenario.units()))
        bases = [
            square(base.x * INCH, base.y * INCH, 0.45 * INCH)
            for each in scenario.units()
            for base in each.bases
        ]
        assert not overlap(boxes(found.units + found.labels + found.zones), bases)


@pytest.mark.parametrize("pixels", [30, 100])
def test_a_marker_leaves_a_counter_readable_and_moves_only_for_one(qapp, pixels):
    marks = [{"letter": "A", "at": "0505"}, {"letter": "B", "at": "0605"}]
    scenario = having(hex_scenario(Blue=[unit("0505")]), objectives=marks)
    held, beside = lettering(scenario, pixels).markers
    assert not overlap(boxes([held]), [square(*centre(at("0505")), 26)])
    assert at("0505").distance(hex_at(*held[1:])) <= 1
    assert beside[1:] == pytest.approx(centre(at("0605")))
    bare = lettering(scenario, pixels, hidden={Layer.UNITS}).markers[0]
    assert bare[1:] == pytest.approx(centre(at("0505")))


def test_the_tag_of_a_line_with_no_length_stands_clear_of_the_bases_in_contact(qapp):
    room = LabelPlacer(Canvas(None, QRectF(0, 0, 900, 900), 1, True))
    room.avoid([(400, 380), (400, 420)], 20)
    placed = room.beside(tag("clear", 12), (400, 400), (400, 400), 7)
    assert not overlap(boxes([placed]), [QRectF(380, 360, 40, 80)])


def test_initials():
    assert list(map(initials, ["First Rifles 2", "Scuttlers", "Tanks 12", "7"])) == [
        "FR2",
        "Scu",
        "Tan12",
        "7",
    ]


def test_the_layout_outlasts_a_brush_stroke_but_not_a_move(qapp):
    scenario = having(hex_scenario(Blue=[unit("0303", name="Me")]), labels=[{"text": "Ford", "at": "0505"}])
    before = lettering(scenario, 40)
    assert lettering(scenario.replace(map=hex_scenario({"0101": "level 1"}).map), 40) is before
    moved = scenario.with_unit("Me", scenario.unit("Me").replace(at=at("0505")))
    assert before.labels[0][1:] == pytest.approx(centre(at("0505")))
    assert not overlap(boxes(lettering(moved, 40).labels), [square(*centre(at("0505")), 39)])


def live_tags(scenario, unit_name, to, pixels):
    image = blank_image(10, 10)
    renderer = ui_of(scenario).renderer(scenario).focused(unit_name, None, to)
    with smooth_painter(image) as painter:
        canvas = Canvas(painter, renderer.bounds(), pixels / scenario.map.SCALE, False)
        room = renderer.room(canvas)
        return renderer.paint_play(canvas, True, room), room, renderer.lettering(canvas)


def test_the_tag_of_a_move_keeps_off_the_line_of_fire(qapp):
    tags, _, _ = live_tags(load(FOLDER / "examples/river-crossing.yaml"), "Wolverine", "1007", 48)
    line = shapely.LineString([centre(at("1007")), centre(at("1508"))])
    assert len(tags) == 4  # two steps, the move and the shot
    assert not [each for each in boxes(tags) if line.intersects(shapely.box(*each.getCoords()))]
    assert not overlap(boxes(tags))


@pytest.mark.parametrize(("place", "gives_way"), [("0204", True), ("0909", False)])
def test_a_zones_name_gives_way_to_the_figures_of_reach(qapp, place, gives_way):
    zone = {"name": "The long northern approach", "edge": "north", "depth": 2}
    scenario = having(hex_scenario(Blue=[unit(place, name="Me")]), zones=[zone])
    _, room, found = live_tags(scenario, "Me", None, 48)
    assert room.hides_figure(found.zones[0]) is gives_way


def test_a_marker_on_a_table_hides_no_base(qapp):
    rifles = squad("Rifles", (20.7, 24), (19.3, 24))
    scenario = having(
        table_scenario(size=(72, 48), Blue=[rifles]), objectives=[{"letter": "A", "at": [20, 24]}]
    )
    [(_, x, y)] = lettering(scenario, 14).markers
    assert 0 < math.dist((x, y), (20 * INCH, 24 * INCH)) < 3 * INCH
    assert all(math.dist((x, y), (base * INCH, 24 * INCH)) > 0.9 * INCH for base in (19.3, 20.7))


def test_an_orders_tag_leaves_the_ghosts_bare(qapp):
    places = [(20 + 1.2 * x, 24 + 1.2 * y) for x in (0, 1) for y in (0, 1, 2)]
    scenario = table_scenario(size=(72, 48), Blue=[squad("Rifles", *places)])
    rifles = scenario.unit("Rifles")
    moved = rifles.replace(bases=tuple(base._replace(x=base.x + 4) for base in rifles.bases))
    scenario = scenario.with_unit("Rifles", rifles.replace(order=order_to(scenario, rifles, moved)))
    renderer, image = ui_of(scenario).renderer(scenario), blank_image(10, 10)
    for numbered in (False, True):
        with smooth_painter(image) as painter:
            canvas = Canvas(painter, renderer.bounds(), 14 / INCH, False)
            tags = renderer.paint_orders(canvas, renderer.room(canvas), numbered)
        assert len(tags) == 1
        assert not overlap(boxes(tags), [square((x + 4) * INCH, y * INCH, 0.45 * INCH) for x, y in places])


@pytest.mark.parametrize(
    ("xs", "taken"),
    [((100, 300, 500), 3), ((100, 300, 105, 500), 2), ((100, 700, 300), 1), ((2, 100), 0)],
    ids=["all clear", "on another", "on a base", "out of view"],
)
def test_labels_are_taken_together_until_one_is_not_clear(qapp, xs, taken):
    image = blank_image(1, 1)
    with smooth_painter(image) as painter:
        room = LabelPlacer(Canvas(painter, QRectF(0, 0, 1000, 100), 1, raster=True))
    room.avoid([(700, 50)], 10)
    wishes = [(tag("Name", 10), x, 50) for x in xs]
    assert room.take_while_clear(wishes) == wishes[:taken]
    assert bool(room.best(tag("Name", 10), [(100, 50)])[1]) == bool(taken)


def test_in_a_drag_the_other_names_hold_still_and_the_dragged_one_follows(qapp):
    before = table_scenario(Blue=[squad("Rifles", (10, 10))], Red=[squad("Guards", (30, 10))])
    canvas = Canvas(None, QRectF(), 14 / INCH, True)

    def places(x, y):
        dragged = before.with_unit("Rifles", before.unit("Rifles").replace(bases=(Place(x, y),)))
        names = ui_of(before).renderer(dragged, committed=before).lettering(canvas).units
        assert not overlap(boxes(names))
        return [(round(x / INCH), round(y / INCH)) for _, x, y in names]

    assert places(20, 20) == [(30, 9), (20, 19)]
    assert places(31, 10)[0] == (30, 9)


def test_a_pieces_height_moves_off_the_unit_that_stands_on_it(qapp):
    scenario, canvas = table_scenario(box("hill", 10, 10, 20, 20)), Canvas(None, QRectF(), 14 / INCH, True)

    def under_unit(spots):
        return {number for number, spot in enumerate(spots) if spot.distance(shapely.Point(15, 15)) < 2}

    assert [(x / INCH, y / INCH) for _, x, y in height_tags(canvas, scenario, under_unit)] == [(15, 11.5)]


def test_each_step_of_a_hill_has_its_height_on_its_own_ground(qapp):
    steps = box("hill", 10, 10, 30, 30, height=1), box("hill", 12, 12, 28, 24, height=2)
    tags = height_tags(Canvas(None, QRectF(), 14 / INCH, True), table_scenario(*steps))
    assert [round(y / INCH) for _, _, y in tags] == [27, 18]
