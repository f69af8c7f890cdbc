"""A table is set up again from what its sheets say, as poppler reads them."""

import cmath
import json
import math
import re
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest
import shapely
from pdf_reader import needs_poppler, pages, poppler, words
from shapely import affinity

from defilade.editor.cli.exporting import renderer_of
from defilade.editor.export.booklet.book import chapters_of
from defilade.editor.export.booklet.event import Event, Round
from defilade.editor.export.booklet.models import models_of
from defilade.editor.export.booklet.terrain import terrain_sheets
from support import SHARED, box, needs_shared, table_scenario

pytestmark = needs_poppler
SIZE = 60, 44
DOT = r"([\d.]+) (west|east) ([\d.]+) (north|south)"
ROW = re.compile(rf"\d+ (\d+′ )?(P\d+)(?: / (P\d+))? (.*?) ((?:{DOT} ?)+)")
OPPOSITE = {"north": "south", "south": "north", "west": "east", "east": "west"}
ELL = [(0, 0), (5, 0), (5, 0.5), (0.5, 0.5), (0.5, 3), (0, 3)]


def named(*pieces, size=SIZE):
    return table_scenario(*({**piece, "name": f"P{n}"} for n, piece in enumerate(pieces)), size=size)


def dots_on(pdf, size=SIZE, per_inch=1):
    """Where the sheets put the dots of each piece, by its name."""
    found = {}
    for page in poppler("pdftotext", "-raw", pdf, "-").decode().split("\f"):
        text, _, rows = " ".join(page.split()).rpartition("Each dot, from these edges")
        swapped = " ".join(re.findall(r"and swap ([a-z, ]+)\.", text))
        for row in ROW.finditer(rows) if text else ():
            for name, swaps in ((row[2], ""), (row[3], swapped))[: 2 if row[1] else 1]:
                found[name] = []
                for x, across, y, down in re.findall(DOT, row[5]):
                    x, y = float(x) / per_inch, float(y) / per_inch
                    assert x <= size[0] / 2 + 0.13 and y <= size[1] / 2 + 0.13  # from the nearest edges
                    across, down = (OPPOSITE[edge] if edge in swaps else edge for edge in (across, down))
                    found[name].append(
                        (x if across == "west" else size[0] - x, y if down == "north" else size[1] - y)
                    )
    return found


def layings(model, dots):
    """Each way to lay a model with two of its corners on the dots. The row's picture tells these apart."""
    first, second = (complex(*dot) for dot in dots)
    corners = np.array([complex(*corner) for corner in model.exterior.coords[:-1]])
    for one, other in permutations(corners, 2):
        if abs(abs(other - one) - abs(second - first)) < 0.4:
            turn = cmath.rect(1, cmath.phase((second - first) / (other - one)))
            laid = (corners - (one + other) / 2) * turn + (first + second) / 2
            yield shapely.Polygon(np.column_stack([laid.real, laid.imag]))


def worst_miss(scenario, dots):
    misses = []
    for piece in scenario.map.pieces:
        from_the_box = affinity.rotate(piece.area, 77, (0, 0))
        misses.append(
            min(laid.hausdorff_distance(piece.area) for laid in layings(from_the_box, dots[piece.name]))
        )
    return max(misses)


def scattered(count, seed=1, width=SIZE[0]):
    dice, pieces = Random(seed), []
    for number in range(count):
        at = dice.uniform(5, width - 5), dice.uniform(5, SIZE[1] - 5)
        shape = (
            shapely.box(0, 0, dice.uniform(3, 6), dice.uniform(1, 3)) if number % 2 else shapely.Polygon(ELL)
        )
        shape = affinity.translate(affinity.rotate(shape, dice.uniform(0, 360), (2, 1)), at[0] - 2, at[1] - 1)
        pieces.append(
            {"kind": "ruins" if number % 2 else "high-wall", "outline": list(shape.exterior.coords[:-1])}
        )
    return pieces


def reflected(pieces, across, down):
    def image(x, y):
        return SIZE[0] - x if across else x, SIZE[1] - y if down else y

    return [{**piece, "outline": [image(*corner) for corner in piece["outline"]]} for piece in pieces]


def real_layouts():
    for layout in json.loads((SHARED / "corpus/tables/layouts-40k.json").read_text()).values():
        kinds = ("ruins" if each["piece_type"] == "area" else "high-wall" for each in layout)
        outlines = ([(corner["x"], corner["y"]) for corner in each["vertices"]] for each in layout)
        yield named(
            *({"kind": kind, "outline": outline} for kind, outline in zip(kinds, outlines, strict=True))
        )


@pytest.mark.parametrize(("options", "per_inch"), [((), 1), (("--centimetres", "--paper", "letter"), 2.54)])
def test_each_piece_is_laid_again_from_its_figures(booklet, options, per_inch):
    scenario = named(*scattered(24))
    pdf, _ = booklet(scenario, options=options)
    assert worst_miss(scenario, dots_on(pdf, per_inch=per_inch)) < 0.3
    assert "twin" not in words(pdf)


@pytest.mark.parametrize(
    ("across", "down", "said"),
    [
        (1, 1, "the same from both sides"),
        (1, 0, "mirrored from west to east"),
        (0, 1, "mirrored from north to south"),
    ],
)
def test_twins_share_their_figures(booklet, across, down, said):
    half = scattered(6)
    scenario = named(*half, *reflected(half, across, down), box("building", 1, 1, 9, 8))
    pdf, _ = booklet(scenario)
    assert f"The layout is {said}, apart from 1." in words(pdf)
    assert worst_miss(scenario, dots_on(pdf)) < 0.3


def test_a_piece_that_is_not_quite_a_twin_has_its_own_figures(booklet):
    half = scattered(4)
    odd = [box("hill", 2, 2, 8, 6), box("hill", 52.25, 38, 58.25, 42)]
    unlike = [box("building", 20, 1, 24, 3, height=2), box("building", 36, 41, 40, 43, height=5)]
    assert "apart from 1, 2, " in words(booklet(named(*half, *reflected(half, 1, 1), *odd, *unlike))[0])
    (sheet,) = sheets_of(named(*half, *reflected(half, 1, 1), *odd, *unlike))
    assert sorted(each.piece.name for each in sheet.measured if len(each.step.pieces) == 1) == [
        "P10",
        "P11",
        "P8",
        "P9",
    ]


@needs_shared
@pytest.mark.parametrize("start", range(0, 33, 11))
def test_real_layouts_are_laid_again_from_their_figures(booklet, start):
    for scenario in list(real_layouts())[start : start + 11 : 5]:
        pdf, _ = booklet(scenario, options=["--low-ink"])
        assert worst_miss(scenario, dots_on(pdf)) < 0.35
        assert sum("Terrain:" in page for page in pages(pdf)[1:]) == 2


def test_round_pieces_lines_and_overhangs(booklet):
    pdf, _ = booklet(
        named(
            {"kind": "crater", "shape": "circle", "at": (50.1, 10.2), "size": (4, 4)},
            {"kind": "woods", "shape": "ellipse", "at": (10, 30), "size": (4, 10), "angle": 90},
            {"kind": "river", "line": [(20, -3), (20, 15), (26, 30), (26, 50)]},
            box("building", 55, 30, 63, 36),
            {"kind": "hill", "shape": "circle", "at": (-3, 12), "size": (10, 10)},
            {"kind": "road", "line": [(-1, 20), (61, 20)]},
        )
    )
    dots = dots_on(pdf)
    assert dots["P0"] == [(50, 10.25)]
    assert sorted(dots["P1"]) == [(5, 30), (15, 30)]
    assert dots["P2"] == [(20, 0), (20, 15), (26, 30), (26, 44)]
    assert sorted(dots["P3"]) == [(55, 30), (55, 36)]
    assert sorted(dots["P4"]) == [(0, 8), (0, 16)]  # where it crosses the edge
    text = words(pdf)
    assert all(
        each in text for each in ("to its centre", "to its far ends", "along its middle", "Put a bridge")
    )
    assert text.count("overhangs") == 2


def test_a_piece_comes_after_the_one_that_it_stands_on(booklet):
    wall, floor, hill = (
        box("high-wall", 10, 10, 17, 12),
        box("ruins", 10, 10, 16, 12),
        box("hill", 5, 5, 25, 25),
    )
    assert list(dots_on(booklet(named(wall, floor, hill, box("woods", 40, 30, 42, 32)))[0])) == [
        "P2",
        "P3",
        "P1",
        "P0",
    ]


def test_two_sheets_part_neighbours_but_keep_a_pile_in_order(qapp):
    spots = [(x, y) for x in (5, 18, 33) for y in (5, 20, 35)]
    huts = [box("building", x + aside, y, x + aside + 2, y + 2) for x, y in spots for aside in (0, 3)]
    first, second = ({each.piece.name for each in sheet.measured} for sheet in sheets_of(named(*huts)))
    assert all((f"P{n}" in first) == (f"P{n + 1}" in second) for n in range(0, 18, 2))
    tiers = [box("hill", 1 + n, 1 + n, 41 - n, 41 - n) for n in range(16)]
    order = [each.piece.name for sheet in sheets_of(named(*tiers)) for each in sheet.measured]
    assert order == [f"P{n}" for n in range(16)]


def test_a_piece_that_covers_the_table_and_a_closed_wall(booklet):
    pen = {"kind": "low-wall", "line": [(10, 10), (16, 10), (16, 14), (10, 14), (10, 10)]}
    dots = dots_on(booklet(named(box("marsh", -5, -5, 70, 50), pen))[0])
    assert math.dist(*dots["P0"]) == math.hypot(*SIZE)
    assert dots["P1"] == pen["line"][:4]


def test_every_sharp_bend_of_a_line_is_measured(booklet):
    zigzag = [(6 * n, 10 + 5 * (n % 2)) for n in range(11)]
    assert dots_on(booklet(named({"kind": "river", "line": zigzag}))[0])["P0"] == zigzag


def test_a_freehand_outline_is_measured_to_its_far_ends(booklet):
    ends = [(5, 20), (15, 20)]
    blob = [ends[0], (6, 18), (8, 17), (12, 17), (14, 18), ends[1], (14, 22), (12, 23), (8, 23), (6, 22)]
    assert sorted(dots_on(booklet(named({"kind": "woods", "outline": blob}))[0])["P0"]) == ends


def test_a_piece_in_the_middle_does_not_break_the_symmetry(booklet):
    pieces = [box("hill", 25, 18, 35, 26), *(pair := scattered(2, width=25)), *reflected(pair, True, True)]
    assert "The layout is the same from both sides. For" in words(booklet(named(*pieces))[0])
    odd = box("woods", 40, 1, 44, 3)
    assert re.search(r"both sides, apart from \d\. For", words(booklet(named(*pieces, odd))[0]))


def test_like_pieces_have_one_size_and_item_number_on_every_page(booklet):
    walls = [{"kind": "low-wall", "line": [(5, y), (5 + long, y)]} for y, long in ((5, 6.65), (12, 6.6))]
    corner = {"kind": "low-wall", "line": [(30, 10), (34, 10), (34, 12)]}
    pdf, _ = booklet(named(*walls, corner))
    text = " ".join(poppler("pdftotext", "-raw", pdf, "-").decode().split())
    assert text.count('6.75 × 0.25" · 1" high item 1 · Low wall') == 2
    assert '1 Low wall · 6.75 × 0.25"' in text and '2 Low wall · (4 + 2) × 0.25"' in text


def sheets_of(scenario):
    chapters = chapters_of(Event([Round.of(scenario)]), renderer_of)
    return terrain_sheets(chapters[0], models_of(chapters))


def check_plan(sheet):
    """Gives how many figures it has."""
    arrows, scale = [arrow for each in sheet.drawn for arrow in each.arrows], sheet.frame.scale
    plates = [shapely.box(*arrow.figure) for arrow in arrows]
    plates += [shapely.Point(spot).buffer(1.8) for each in sheet.drawn for _, spot, _ in each.badges]
    assert not any(one.intersects(other) for one, other in combinations(plates, 2))
    for each in sheet.drawn:
        for arrow in each.arrows:
            dot = min(
                (mark.at for mark in each.marks if mark.readings), key=lambda at: math.dist(at, arrow.tip)
            )
            assert abs(math.dist(dot, arrow.tail) / scale - float(arrow.text)) <= 0.126
            assert min(arrow.tail) == 0 or max(np.divide(arrow.tail, sheet.frame.size)) == 1
    return len(arrows)


def test_the_plan_has_every_figure_on_an_arrow_of_that_length_and_none_hides_another(qapp):
    sheets = sheets_of(named(*scattered(20)))
    assert [check_plan(sheet) for sheet in sheets] == [40, 40]


@needs_shared
def test_the_plans_of_real_layouts_have_room_for_nearly_every_figure(qapp):
    sheets = [sheet for each in list(real_layouts())[::3] for sheet in sheets_of(each)]
    assert sum(sheet.left_out for sheet in sheets) < 0.01 * sum(map(check_plan, sheets))
