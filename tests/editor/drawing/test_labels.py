"""Lettering keeps clear of other lettering, of units, and of small pieces."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from defilade.editor.drawing.canvas import Canvas, Layer
from defilade.editor.drawing.lettering import LabelPlacer, tag
from defilade.editor.drawing.scene import INCH
from defilade.editor.games.warpath.bases import initials
from defilade.editor.registry import ui_of
from defilade.geometry.hex.plane import centre, hex_at
from defilade.resources import FOLDER
from defilade.scenarios import load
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
