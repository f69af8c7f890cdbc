"""Infantry, conditions and minefields in pictures, on paper and in other programs' files."""

import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from defilade.editor.games.battletech.counters import height_sign
from defilade.geometry.hex.transforms import Motion
from defilade.scenarios import load, save
from defilade.scenarios.games.battletech.minefield import Minefield
from defilade.scenarios.maps.hex.editing.reshaping import Reshaping
from support import at, hex_scenario, unit

RAID = """\
conditions: {light: pitch_black}
map: {size: [6, 6]}
sides:
  - name: Blue
    units:
      - {name: Rifles, kind: infantry, troopers: 21, at: 0202, weapons: [Auto-Rifle]}
      - {name: Suits, kind: battle_armor, armour: {trooper: 7}, at: 0202}
  - name: Red
    units: [{name: Hot, at: 0606, heat_sinks: 12, double_heat_sinks: true}]
minefields:
  - {side: Red, density: 25, hexes: 0601}  # the corner
  - {side: Red, density: 20, hexes: 0404 0605}  # the road
  - {side: Blue, known: true, hexes: 0103}
"""
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")


@pytest.fixture
def raid(tmp_path):
    (tmp_path / "raid.yaml").write_text(RAID)
    return tmp_path / "raid.yaml"


@pytest.fixture
def export(raid, run, qapp):
    def export(name, *options):
        assert run("export", raid, raid.with_name(name), "--force", *options).status == 0
        return raid.with_name(name)

    return export


def text_of(pack):
    return " ".join(subprocess.check_output(["pdftotext", "-layout", pack, "-"], text=True).split())


@needs_poppler
def test_the_briefing_gives_the_conditions_and_the_readers_minefields(export):
    red, blue = (text_of(export("a.pdf", "--parts", "briefings", "--side", side)) for side in ("Red", "Blue"))
    assert "Red 20 0404, 0605" in red and "0404" not in blue
    assert all("Pitch black" in text and "Blue 10 0103" in text for text in (red, blue))
    whole = text_of(export("a.pdf", "--parts", "briefings", "--game-master"))
    assert whole.index("0103") < whole.index("Cut here") < whole.index("0404")


@needs_poppler
def test_record_sheets_suit_their_units(export):
    blue, red = text_of(export("a.pdf", "--parts", "rosters")).split("Roster: Red")
    assert all(
        words in blue for words in ("21 20 19", "at 0.52 for each", "0: -2, 1: +0, 2: +2, 3: +4", "Armour 7")
    )
    assert "Run" not in blue and "Facing" not in blue
    assert "12 double heat sinks shed 24" in red and "Run" in red


@needs_poppler
def test_a_paper_map_shows_neither_night_nor_secret_mines(export, raid):
    by_night = export("a.pdf", "--parts", "map", "--game-master").read_bytes()
    scenario = load(raid)
    save(scenario.replace(conditions=type(scenario.conditions)(), minefields=scenario.minefields[2:]), raid)
    assert export("a.pdf", "--parts", "map", "--game-master").read_bytes() == by_night


def test_night_is_as_dark_in_a_drawing_as_in_a_picture_and_stays_on_the_map(export):
    picture = QImage(str(export("a.png", "--scale", 100)))
    drawn = QImage(picture.size(), QImage.Format.Format_ARGB32)
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(export("a.svg", "--scale", 100))).render(painter)
    for image in (picture, drawn):
        assert 70 < image.pixelColor(404, 60).lightness() < 120  # by day it is about 190
        assert image.pixelColor(144, 20).alpha() == 0  # in the notch above column 02


def test_foundry_keeps_secret_mines_out_of_the_picture_that_players_see(export):
    public = export("a.json", "--format", "foundry", "--public").with_suffix(".png").read_bytes()
    scene = export("a.json", "--format", "foundry", "--game-master")
    assert scene.with_suffix(".png").read_bytes() == public
    regions = {region["name"]: region["visibility"] for region in json.loads(scene.read_text())["regions"]}
    assert regions["Minefield of Red (density 20)"] == 1 and regions["Minefield of Blue (density 10)"] == 2


def test_tiled_has_the_conditions_and_the_minefields(export):
    root = ElementTree.parse(export("a.tmx", "--side", "Blue"))
    assert (
        json.loads(root.find("properties/property[@name='conditions']").get("value"))["light"]
        == "pitch_black"
    )
    assert [each.get("name") for each in root.iterfind(".//object[@type='minefield']")] == [
        "Minefield of Blue (density 10)"
    ]


def line_with(scenario, path, comment):
    save(scenario, path)
    return next(line for line in path.read_text().split("- ") if comment in line)


def test_a_minefields_comment_follows_it_through_edits_that_remove_another(raid):
    scenario = load(raid)
    cropped = Reshaping(scenario, Motion(), (5, 6))
    assert "Minefield of Red (density 20) would lose 1 hex." in cropped.losses()
    assert [field.hexes for field in cropped.after.minefields] == [(at("0404"),), (at("0103"),)]
    lifted = scenario.without_mines("Red", [at("0601"), at("0605")])
    relaid = scenario.with_mines(Minefield(side="Red", density=20, hexes="0601 0404 0605"))
    for edited in (cropped.after, lifted, relaid):
        assert "density: 20" in line_with(edited, raid, "# the road")


@pytest.mark.parametrize(
    ("place", "elevation", "sign"),
    [
        ("0101", 2, "aloft"),
        ("0101", 0, ""),
        ("0202", 0, "inside"),
        ("0202", 2, ""),
        ("0202", 3, "aloft"),
        ("0303", 0, "under"),
        ("0303", 3, ""),
    ],
)
def test_a_counter_shows_its_height_unless_it_stands_in_the_open(place, elevation, sign):
    hexes = {"0202": "building:2;bldg_elev:2;bldg_cf:40", "0303": "bridge:1:9;bridge_elev:3;bridge_cf:40"}
    assert height_sign(hex_scenario(hexes).map, unit(place, elevation=elevation)) == sign
