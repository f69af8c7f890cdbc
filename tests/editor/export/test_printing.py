"""The print pack, as poppler reads it."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest
from pdf_reader import needs_poppler, pages, poppler, words
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from defilade.editor.export.printing import print_pack
from defilade.editor.export.request import ExportRequest, Options, Part
from defilade.editor.games.battletech.renderer import BattleTechRenderer
from defilade.editor.widgets.worker_process import Cancelled
from defilade.editor.window.file_actions import EXAMPLES
from defilade.scenarios import load, save
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.view import Audience, view
from support import box, hex_scenario, squad, table_scenario, unit

pytestmark = needs_poppler

DOTS = 10  # to a millimetre
WRITTEN = "set-up,briefings,rosters,legend,counters,templates"


def ink(pdf, page=1):
    """From 0 for white to 255 for black."""
    data = poppler("pdftoppm", "-gray", "-r", 25.4 * DOTS, "-f", page, "-l", page, pdf)
    width, height = map(int, data.split(maxsplit=3)[1:3])
    return 255 - np.frombuffer(data[-width * height :], np.uint8).reshape(height, width).astype(int)


def strokes(profile, darker=60):
    """Where each run of ink starts and ends, in millimetres."""
    return np.flatnonzero(np.diff(np.r_[0, profile > darker, 0])).reshape(-1, 2) / DOTS


def hex_pitch(page, size):
    """Down the first column, to the right of its hexes' numbers."""
    x = round((10 + size * (1 / math.sqrt(3) + 0.24)) * DOTS)
    lines = strokes(page[9 * DOTS : -11 * DOTS, x - 3 : x + 3].min(axis=1), darker=100).mean(axis=1)
    assert len(lines) >= 4
    return np.diff(lines)


def ruler_length(page):
    """The longest line in the bottom margin."""
    return max(np.diff(strokes(row)).max(initial=0) for row in page[-12 * DOTS : -4 * DOTS, : 150 * DOTS])


def changed(scenario, **keys):
    return type(scenario).model_validate(scenario.to_data() | keys)


@pytest.fixture
def export(run, qapp, tmp_path):
    def export(scenario, *options):
        save(scenario, tmp_path / "in.yaml")
        pdf = tmp_path / f"pack{len(list(tmp_path.iterdir()))}.pdf"
        done = run("export", tmp_path / "in.yaml", pdf, *options)
        assert done.status == 0, done.error
        export.report = done.out + done.error
        return pdf

    return export


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ([], 32.87),
        (["--low-ink", "--paper", "Letter"], 32.87),
        (["--hex-size", "1.5in", "--paper", "A3"], 38.1),
    ],
)
def test_hexes_and_the_ruler_are_true_to_a_tenth_of_a_millimetre(export, options, size):
    page = ink(export(hex_scenario(size=(4, 7)), "--parts", "map", *options))
    pitches = hex_pitch(page, size)
    assert pitches == pytest.approx([size] * 7, abs=0.1)
    assert pitches.sum() == pytest.approx(7 * size, abs=0.15)  # the error does not add up
    assert ruler_length(page) == pytest.approx(100.2, abs=0.15)  # with half of each end's tick


@pytest.mark.parametrize(("paper", "count"), [("A4", 6), ("Letter", 6), ("A3", 4), ("A1", 1)])
def test_a_mapsheet_takes_as_few_pages_as_its_size_allows(export, paper, count):
    sheets = pages(export(hex_scenario(), "--parts", "map", "--paper", paper, "--low-ink"))
    assert len(sheets) == count + (count > 1)
    assert ("Putting the map together" in sheets[0]) == (count > 1)
    assert all("Print at 100%" in sheet for sheet in sheets)
    numbers = {f"{column:02}{row:02}" for column in range(1, 17) for row in range(1, 18)}
    assert len(numbers - set(re.findall(r"\b\d{4}\b", " ".join(sheets)))) <= 2 * 17  # some are cut in two


@pytest.mark.parametrize("overlap", [5, 12])
def test_neighbouring_pages_share_the_overlap_and_the_marks_show_where(export, overlap):
    pdf = export(hex_scenario(size=(11, 13)), "--parts", "map", "--low-ink", "--overlap", f"{overlap}mm")
    first, right, below = (ink(pdf, number) for number in (2, 3, 4))
    laid_on = [sorted(re.findall(r"lay it on (\w+)", sheet)) for sheet in pages(pdf)[1:]]
    assert laid_on == [[], ["A1"], ["A1"], ["A2", "B1"]]
    m, o = 10 * DOTS, overlap * DOTS
    for one, other, end in ((first, right, 200 * DOTS), (first.T, below.T, 287 * DOTS)):
        shared, again = one[m + 9 : 1900, end - o + 2 : end - 2], other[m + 9 : 1900, m + 2 : m + o - 2]
        assert np.corrcoef(shared.ravel(), again.ravel())[0, 1] > 0.8
        marks = strokes(one[61:65].min(axis=0)).mean(axis=1)
        for place in (10, end / DOTS - overlap):
            assert np.abs(marks - place).min() < 0.15


def test_blast_templates_are_60_mm_across(export):
    page = ink(export(table_scenario(), "--parts", "templates", "--low-ink"))
    top = next(a for a, b in strokes(page.max(axis=1)) if b - a > 50)
    circle = page[round(top * DOTS) - 3 : round((top + 61) * DOTS)]
    for axis in (0, 1):
        assert np.diff(strokes(circle.max(axis=axis))).ravel() == pytest.approx([60], abs=0.15)
    assert ruler_length(page) == pytest.approx(100.2, abs=0.15)


def test_a_table_is_printed_inch_for_inch(export):
    table = table_scenario(box("low-wall", 1, 1, 6, 5), size=(7, 10))
    page = ink(export(table, "--parts", "map", "--low-ink"))
    lines = strokes(page[round((10 + 2 * 25.4) * DOTS)]).mean(axis=1)
    assert lines[1:3] == pytest.approx([10 + 25.4, 10 + 6 * 25.4], abs=0.1)


def test_the_set_up_sheet_measures_each_piece_from_two_edges(export):
    table = table_scenario(
        {
            "kind": "building",
            "name": "Barn",
            "shape": "rectangle",
            "at": (12.5, 30),
            "size": (6, 4),
            "angle": 30,
        },
        box("woods", 20, 4, 28, 10, name="Copse", height=5),
        {"kind": "road", "name": "Lane", "line": [(-4, 18), (48, 18)], "width": 3},
    )
    text = words(export(table, "--parts", "set-up", "--low-ink"))
    assert re.search("Angle From .*?west (From )?north", text)
    assert re.search(r'1 Barn \(building\) 6" × 4" \S+ 30° 12.5" 30" Rectangle', text)
    assert '2 Copse (woods) 8" × 6" 5" – 24" 7"' in text
    assert '3 Lane (road) 48" × 3" 0" – 24" 18" (0, 18) to (48, 18)' in text


def test_terrain_and_levels_are_labelled_in_the_hex(export):
    hexes = {"0101": "level 2, heavy woods", "0201": "water 1", "0302": "level -1"}
    text = words(export(hex_scenario(hexes, size=(3, 3)), "--parts", "map"))
    assert all(label in text for label in ("Heavy woods", "Level 2", "Depth 1", "Sublevel 1", "0303"))


def test_low_ink_saves_ink_and_still_draws_fuel_tanks(export):
    scenario = hex_scenario({"0101": "fuel tank"}, size=(4, 7))
    colour, low = (ink(export(scenario, "--parts", "map", style)) for style in ("--no-low-ink", "--low-ink"))
    assert low.sum() < colour.sum() / 5
    assert len(strokes(low[round((10 + 32.87 / 2) * DOTS), 12 * DOTS : 46 * DOTS])) == 4  # two rings


def ambush(kind, with_secrets=True):
    def one(name, at, **more):
        return unit(f"0{at}0{at}", name=name, **more) if kind == "hexes" else squad(name, (at, at), **more)

    sides = {
        "Blue": [one("Scout", 1), one("Sapper", 2, hidden=True)],
        "Red": [one("Picket", 3), *[one("Lurker", 4, hidden=True)] * with_secrets],
    }
    scenario = hex_scenario(size=(5, 5), **sides) if kind == "hexes" else table_scenario(size=(7, 9), **sides)
    scenario = scenario.with_side(0, briefing="Take the ford.").replace(briefing="It is dawn.")
    if with_secrets:
        scenario = scenario.with_side(1, briefing="Spring the trap.").replace(
            game_master="The ford is mined."
        )
    return scenario


@pytest.mark.parametrize("kind", ["hexes", "table"])
def test_a_sides_copy_leaves_out_the_others_secrets(export, kind):
    scenario = changed(ambush(kind), victory=[{"side": "Blue", "goal": "destroy", "units": ["Lurker"]}])
    whole, blue = words(export(scenario, "--game-master")), words(export(scenario, "--side", "Blue"))
    for secret in ("Lurker", "Spring the trap.", "The ford is mined."):
        assert secret in whole and secret not in blue
    for known in (
        "Sapper",
        "Picket",
        "Take the ford.",
        "It is dawn.",
        "Copy for Blue",
    ):
        assert known in blue
    assert whole.count("Cut here") == 3 and "Cut here" not in blue


@pytest.mark.parametrize("kind", ["hexes", "table"])
def test_a_sides_diagram_is_the_same_with_or_without_hidden_enemies(export, kind):
    def diagram(secrets, side):
        return ink(export(ambush(kind, secrets), "--parts", "set-up", "--low-ink", "--side", side))

    assert np.array_equal(diagram(True, "Blue"), diagram(False, "Blue"))
    assert not np.array_equal(diagram(True, "Red"), diagram(False, "Red"))


@pytest.mark.parametrize(
    "name", ['Say "hi" (it\'s \\ fine', "<b>R&D</b> &amp;", "#1 *Lance*", "Two\nlines", "Волк Λύκος"]
)
def test_names_stay_text(export, name):
    scenario = hex_scenario(size=(3, 3), **{f"{name} side": [unit("0101", name=f"{name} unit")]})
    scenario = changed(
        scenario, name=f"{name} title", objectives=[{"letter": "A", "name": f"{name} aim", "at": "0202"}]
    )
    pdf, flat = (
        export(scenario.with_side(0, briefing="Go."), "--parts", WRITTEN, "--game-master"),
        " ".join(name.split()),
    )
    text = words(pdf)
    assert all(f"{flat} {what}" in text for what in ("title", "side", "unit", "aim"))
    assert f"For {flat} side" in text
    assert f"{flat} title" in poppler("pdfinfo", pdf).decode()


def test_a_briefing_gives_no_html_picture_or_link(export, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    assert image.save(str(tmp_path / "dot.png"))
    briefing = f"**Hold** <i>fast</i> ![a dot]({tmp_path / 'dot.png'}) [orders](orders.txt)"
    pdf = export(hex_scenario().replace(briefing=briefing), "--parts", "briefings")
    assert "Hold <i>fast</i> [a dot] orders" in words(pdf)
    assert not re.search(rb"/Subtype /(Image|Link)", pdf.read_bytes())


def test_a_long_briefing_runs_on_without_losing_a_line(export):
    briefing = "\n\n".join(f"Order {number}." for number in range(120))
    sheets = pages(export(hex_scenario().replace(briefing=briefing), "--parts", "briefings"))
    assert len(sheets) > 2
    assert set(re.findall(r"Order (\d+)\.", " ".join(sheets))) == set(map(str, range(120)))


@pytest.mark.parametrize("example", ["first-patrol", "last-redoubt"])
def test_an_example_has_every_part_and_is_all_vectors(export, example):
    scenario = load(next(path for path in EXAMPLES if path.stem == example))
    pdf = export(scenario, "--paper", "A0", "--parts", "all")
    text = words(pdf)
    assert all(part in text for part in ("Set-up", "Briefings", "Roster", "Legend", "Counters"))
    assert all(each.name in text for each in scenario.units())
    assert poppler("pdfimages", "-list", pdf).splitlines()[2:] == []


def test_a_tracing_is_left_out_and_a_backdrop_is_printed(export):
    image, buffer = QImage(8, 8, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0x336699)
    image.save(buffer, "PNG")
    tracing = {"at": (3, 3), "width": 4, "picture": bytes(buffer.data().data())}
    for backdrop in (False, True):
        pdf = export(changed(table_scenario(size=(7, 9)), tracing=tracing | {"backdrop": backdrop}))
        assert bool(poppler("pdfimages", "-list", pdf).splitlines()[2:]) == backdrop
        assert ("the tracing picture" in export.report) != backdrop


def test_a_bare_map_has_no_empty_parts_and_no_game_master(export):
    sheets = pages(export(hex_scenario(size=(4, 4))))
    assert len(sheets) == 2
    assert "the set-up (page 1), the legend (page 2)\n" in export.report
    assert not re.search("Game master|Sides|Roster|Briefing|Counters", " ".join(sheets))


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((4, 4), ["--parts", "rosters"], "nothing for those parts"),
        ((99, 99), ["--hex-size", "150mm", "--parts", "map"], "over 500 pages"),
    ],
)
def test_a_pack_that_cannot_be_made_says_why_and_leaves_no_file(run, qapp, tmp_path, size, options, cause):
    save(hex_scenario(size=size), tmp_path / "in.yaml")
    done = run("export", tmp_path / "in.yaml", tmp_path / "out.pdf", *options)
    assert done.status == 1 and cause in done.error
    assert [path.name for path in tmp_path.iterdir()] == ["in.yaml"]


@pytest.fixture
def printer(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    return printer


def printed(printer, size, *parts):
    print_pack(
        ExportRequest(
            view(hex_scenario(size=size), Audience.EVERYONE),
            None,
            Options(low_ink=True, parts=parts),
            BattleTechRenderer,
            None,
        ),
        printer,
    )
    return printer.outputFileName()


@pytest.mark.parametrize("lie", list(QPageLayout.Orientation))
@pytest.mark.parametrize("size", [(4, 7), (8, 4)])
def test_a_printer_gets_true_size_on_its_own_paper_whichever_way_it_lies(printer, lie, size):
    printer.setPageOrientation(lie)
    page = ink(printed(printer, size, Part.MAP))
    assert sorted(page.shape) == pytest.approx([2159, 2794], abs=1)
    if (page.shape[1] > page.shape[0]) != (size[0] > size[1]):
        page = np.rot90(page)
    assert hex_pitch(page, 32.87) == pytest.approx([32.87] * size[1], abs=0.1)
    assert ruler_length(page) == pytest.approx(100.2, abs=0.15)


def test_a_printer_gets_the_pages_that_were_asked_for(printer):
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    sheets = pages(printed(printer, (4, 4), *Part))
    assert [re.search(r"Page (\d) of 3", sheet)[1] for sheet in sheets] == ["2", "3"]
    printer.setPageRanges(QPageRanges.fromString("9"))
    with pytest.raises(ScenarioError, match="no page 9; the pack ends at page 3"):
        printed(printer, (4, 4), *Part)


def test_a_printer_that_cannot_take_the_pack_says_why(printer, tmp_path):
    printer.setOutputFileName(str(tmp_path / "missing" / "printed.pdf"))
    with pytest.raises(ScenarioError, match="could not be printed"):
        printed(printer, (4, 4), Part.MAP)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    with pytest.raises(ScenarioError, match="148 x 210 mm is too small"):
        printed(printer, (4, 4), Part.MAP)


@pytest.mark.parametrize("kind", ["hexes", "table"])
def test_the_copy_for_everyone_has_no_secret(export, kind):
    text = words(export(ambush(kind), "--public", "--parts", WRITTEN))
    for secret in ("Lurker", "Spring the trap.", "The ford is mined.", "Take the ford.", "Game master"):
        assert secret not in text
    for known in ("Picket", "It is dawn.", "Copy for everyone"):
        assert known in text


def test_placeholders_are_said_to_be_unweighed_and_like_counters_differ(export):
    hawks = [{"name": name, "design": "Phoenix Hawk PXH-1", "placeholder": True} for name in "ABC"]
    hawks[0]["hidden"] = True
    scenario = changed(hex_scenario(), description="*Goal: flee.*", sides=[{"name": "Blue", "units": hawks}])
    set_up, roster, counters = pages(export(scenario, "--parts", "set-up,rosters,counters", "--game-master"))
    assert all("(3 placeholders not weighed)" in page for page in (set_up, roster))
    assert "tonnage leaves out 3 placeholders" in export.report
    assert "Goal: flee." in set_up and "*" not in set_up
    assert "PXH 3 PXH PXH 2" in counters
    assert "PXH PXH 2" in words(export(scenario, "--parts", "counters", "--public"))


def test_a_hex_names_only_what_its_picture_cannot_say(export):
    hexes = {"0202": "road", "0101": "pavement", "0301": "heavy building height 4"}
    scenario = hex_scenario(hexes, size=(3, 3))
    colour, low = (
        words(export(scenario, "--parts", "map", style)) for style in ("--no-low-ink", "--low-ink")
    )
    names = ("Road", "Pavement", "Heavy building", "Height 4")
    assert [name in colour for name in names] == [False, False, True, True]
    assert [name in low for name in names] == [False, True, True, True]


def test_a_zone_leaves_the_ground_of_the_true_size_map_untinted(export):
    bare = hex_scenario({}, size=(5, 7))
    zoned = changed(bare, zones=[{"name": "North", "edge": "north", "depth": 5}])
    inside = np.s_[90 * DOTS : 130 * DOTS, 60 * DOTS : 110 * DOTS]
    with_zone, without = (ink(export(each, "--parts", "map")) for each in (zoned, bare))
    assert np.array_equal(with_zone[inside], without[inside])
    assert not np.array_equal(with_zone, without)


def test_a_legend_with_buildings_keeps_to_one_page(export):
    river = load(next(path for path in EXAMPLES if path.stem == "river-crossing"))
    (legend,) = pages(export(river, "--parts", "legend", "--paper", "Letter"))
    assert all(words in legend for words in ("Heavy woods", "Units inside", "To hit"))


def test_what_is_printed_at_true_size_comes_only_on_request(export):
    scenario = load(next(path for path in EXAMPLES if path.stem == "mill-road"))
    usual = pages(export(scenario, "--low-ink"))
    assert len(usual) <= 7 and "100 mm" not in " ".join(usual)
    assert "the map at true size (50 pages), counters and blast templates; add --parts" in export.report
    more = pages(export(scenario, "--low-ink", "--parts", "Usual, templates"))
    assert len(more) == len(usual) + 1 and "Blast templates" in more[-1]
    assert "On request" not in export.report


def test_two_mapsheets_take_twice_the_pages_of_one(export):
    key, *tiles = pages(export(hex_scenario(size=(16, 34)), "--parts", "map", "--low-ink"))
    assert len(tiles) == 12 and "they share 3.5 mm" in key
    assert "0134" in tiles[-2]


def test_no_map_page_holds_only_a_sliver(export):
    """Eight rows are 2 mm more than a page holds, so the two pages take half each."""
    pdf = export(hex_scenario(size=(6, 8)), "--parts", "map", "--low-ink", "--overlap", "0")
    rows = [set(re.findall(r"\b01(\d\d)\b", page)) for page in pages(pdf)[1:]]
    assert len(rows) == 2 and min(map(len, rows)) >= 3


def test_the_true_size_map_shows_known_mines_and_no_secrets_in_any_copy(export):
    def printed(whose, **keys):
        scenario = changed(hex_scenario(size=(4, 4), Blue=[unit("0101", name="Ace")]), **keys)
        return ink(export(scenario, "--parts", "map", "--low-ink", whose))[12 * DOTS :]

    field = {"side": "Blue", "hexes": ["0202"]}
    bare = printed("--public")
    assert (printed("--public", minefields=[field | {"known": True}]) != bare).any()
    label = {"text": "Ambush", "at": "0303", "side": "Blue"}
    assert (printed("--game-master", minefields=[field], labels=[label]) == bare).all()


def test_the_pack_says_where_things_go_on_bought_mapsheets(export):
    sheets = [{"name": "Hills"}, {"name": "Town", "at": "0118", "turned": True}]
    scenario = changed(
        hex_scenario(Blue=[unit("0929", name="Ace")]),
        map={"size": [16, 34], "sheets": sheets, "paper": {"0118": "rough"}},
        zones=[{"name": "South", "edge": "south"}, {"name": "Yard", "hexes": ["0117", "0118", "0119"]}],
        objectives=[{"letter": "A", "at": "1634"}],
        minefields=[{"side": "Blue", "hexes": ["0220"], "known": True}],
    )
    text = " ".join(poppler("pdftotext", "-raw", export(scenario, "--low-ink"), "-").decode().split())
    for expected in (
        "Town Row 2, column 1 Turned, top to the south 0118 to 1634 1617 to 0101",
        "0118 [1617 on Town] Rough Clear",
        "Ace Blue 0929 0806 on Town",
        "Starts in 0806 on Town",
        "Hex 1634 [0101 on Town]",
        "south edge [0101 to 1603 on Town]",
        "0117 on Hills; 0118, 0119 [1617, 1616 on Town]",
        "0220 [1515 on Town]",
    ):
        assert expected in text


def test_one_upright_mapsheet_is_only_named(export):
    scenario = changed(
        hex_scenario(Blue=[unit("0909", name="Ace")]), map={"size": [16, 17], "sheets": [{"name": "Hills"}]}
    )
    text = words(export(scenario, "--low-ink"))
    assert text.count("Hills") == 1 and "16 × 17 hexes on Hills" in text


def test_a_long_table_repeats_its_head_and_keeps_each_row_whole(export):
    zones = [{"name": f"Zone{n} " + "far " * 9 + f"End{n}", "edge": "north"} for n in range(70)]
    sheets = pages(export(changed(hex_scenario(), zones=zones), "--parts", "set-up", "--low-ink"))
    listing = [sheet for sheet in sheets if "End" in sheet]
    assert len(listing) > 2 and all("Zone For Use Where" in sheet for sheet in listing)
    starts, ends = ([re.findall(rf"{word}(\d+)", sheet) for sheet in listing] for word in ("Zone", "End"))
    assert starts == ends and [n for sheet in starts for n in sheet] == [str(n) for n in range(70)]


def test_cancelled_printing_leaves_no_blank_pages(printer):
    def progress(share):
        if share:
            raise Cancelled

    seen = view(hex_scenario(size=(4, 4)), Audience.EVERYONE)
    request = ExportRequest(seen, None, Options(parts=tuple(Part)), BattleTechRenderer, None)
    with pytest.raises(Cancelled):
        print_pack(replace(request, progress=progress), printer)
    (sheet,) = pages(printer.outputFileName())
    assert "Page 1 of 3" in sheet
