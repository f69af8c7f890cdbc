import shutil
import subprocess

import pytest
from PySide6.QtGui import QImage

from defilade.editor.export.registry import EXPORTERS
from defilade.editor.registry import ui_of
from defilade.scenarios import load, save
from support import hex_scenario, rank, squad, table_scenario, unit

RIFLES = [{"name": "Rifles", "range": 15}]


def hexes(ordered, count=1):
    def mech(name, place, facing, order):
        return unit(place, facing, name=name, design="Wolverine WVR-6R", order=order if ordered else None)

    blue = [mech(f"Me {n}", [n, 3], "S", {"to": [n, 6], "target": "Foe"}) for n in range(1, count + 1)]
    return hex_scenario(size=(13, 12), Blue=blue, Red=[mech("Foe", "0711", "N", None)])


def table(ordered):
    order = {"to": [8, 5], "target": "Foe"} if ordered else None
    me = squad("Me 1", *rank(4, 5, 2), weapons=RIFLES, order=order)
    return table_scenario(size=(24, 12), Blue=[me], Red=[squad("Foe", *rank(20, 5, 2), weapons=RIFLES)])


@pytest.fixture
def export(run, tmp_path, qapp):
    def export(scenario, name, *options):
        """The files that it writes."""
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        (folder / "out").mkdir(parents=True)
        save(scenario, folder / "s.yaml")
        export.said = str(run("export", folder / "s.yaml", folder / "out" / name, *options))
        export.path = folder / "out" / name
        return {path.name: path.read_bytes() for path in (folder / "out").rglob("*") if path.is_file()}

    return export


def pages(path):
    if not shutil.which("pdftotext"):
        pytest.skip("needs poppler's pdftotext")
    text = subprocess.check_output(["pdftotext", "-raw", path, "-"]).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize("copy", [["--side", "Red"], ["--public"]])
@pytest.mark.parametrize(
    ("make", "exporter"),
    [(make, each) for make in (hexes, table) for each in EXPORTERS if each.holds(make(False))],
    ids=lambda each: getattr(each, "name", None),
)
def test_no_other_copy_changes_by_a_byte(export, make, exporter, copy):
    name, options = f"x{exporter.endings[0]}", ["--format", exporter.name, *copy]
    assert export(make(True), name, *options) == export(make(False), name, *options) != {}


@pytest.mark.parametrize("make", [hexes, table])
@pytest.mark.parametrize("name", ["x.png", "x.svg"])
def test_a_sides_picture_shows_its_orders(export, make, name):
    assert export(make(True), name, "--side", "Blue") != export(make(False), name, "--side", "Blue")


@pytest.mark.parametrize("options", [["x.mms"], ["x.mul"], ["x.tmx"], ["x.json", "--format", "foundry"]])
def test_a_format_that_has_no_orders_says_so(export, options):
    export(hexes(True), *options, "--side", "Blue")
    assert export.said.replace("briefings, orders, labels", "").count("orders") == 1


def test_a_sides_mms_brings_its_orders_back(export):
    export(hexes(True), "x.mms", "--side", "Blue")
    assert load(export.path).orders() == hexes(True).orders()


def test_twelve_units_have_one_page(export):
    export(hexes(True, 12), "x.pdf", "--side", "Blue", "--parts", "orders")
    (text,) = pages(export.path)
    assert all(f"Walks to {n:02}06" in text for n in range(1, 13))
    assert text.count("earns +1") == text.count("At Foe") == 12


def test_the_page_is_also_an_upright_picture(export):
    image = QImage.fromData(export(hexes(True), "x.png", "--side", "Blue", "--orders-page")["x.png"])
    assert (image.width(), image.height()) == (1489, 2105)  # A4 at 180 dpi
    assert export(hexes(True), "x.png", "--orders-page") == {} and "has no orders" in export.said


def test_the_game_master_has_a_page_for_each_side(export):
    both = hexes(True).with_orders({"Foe": hexes(True).unit("Me 1").order.replace(to=None, target="Me 1")})
    export(both, "x.pdf", "--game-master", "--parts", "orders")
    blue, red = pages(export.path)
    assert "Orders for Blue" in blue and "Orders for Red" in red and "Walks" not in red


def test_a_sides_page_shows_no_secret_even_in_the_game_masters_copy(export):
    ambush = hexes(True).plus_unit(1, unit("0308", name="Lurker", hidden=True))
    options = "x.png", "--game-master", "--orders-page"
    assert export(ambush, *options) == export(hexes(True), *options)


def test_handouts_give_each_order_as_plain_text(qapp):
    handouts = ui_of(hexes(True)).renderer.HANDOUTS(hexes(True), False, 30, 180)
    (section,) = handouts.orders(0)
    assert (section.title, [term for term, _ in section.items[0].rows]) == (
        "Me 1",
        ["Move", "Shots", "Return fire"],
    )
    assert handouts.orders(1) == []


def test_the_page_keeps_a_weapons_number_apart_from_its_roll(export):
    export(hexes(True, 6), "x.pdf", "--side", "Blue", "--parts", "orders")
    assert "SRM 6 (7+)" in pages(export.path)[0]  # gunnery 4, +1 for walking, +2 at medium range


def test_orders_leave_the_set_up_diagram_alone(export):
    def diagram(ordered):
        scenario = hexes(ordered)
        marked = scenario.replace(objectives=(scenario.map.OBJECTIVE(letter="A", at="0106"),))
        export(marked, "x.pdf", "--side", "Blue", "--parts", "set-up")
        pages(export.path)  # skips without poppler
        return subprocess.check_output(["pdftoppm", "-r", "30", "-l", "1", export.path])

    assert diagram(True) == diagram(False)
