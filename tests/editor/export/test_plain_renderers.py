"""A game with no drawing of its own exports through its map's renderer."""

import pytest
from PySide6.QtGui import QImage

from defilade.editor.export.registry import exporter_for
from defilade.editor.export.request import ExportRequest, Options, Part
from defilade.editor.maps.hex.renderer import HexRenderer
from defilade.editor.maps.table.renderer import TableRenderer
from defilade.geometry.hex.lattice import Hex
from defilade.scenarios.maps.hex.sheet import Mapsheet
from defilade.scenarios.maps.table.scenario import TableScenario
from defilade.scenarios.model.view import Audience, view
from support import hex_scenario, squad, table_scenario, unit

HEXES = hex_scenario(size=(3, 3), Blue=[unit("0101", name="Scout")]).with_side(0, colour="#0000ff")
TABLE = table_scenario(size=(6, 6), Blue=[squad("Scout", (2, 2))]).with_side(0, colour="#0000ff")


def exported(renderer, scenario, path, format=None):
    def picture(options):
        return renderer(scenario).picture(options.units, markings=False)

    options = Options(scale=100, parts=tuple(Part))
    request = ExportRequest(view(scenario, Audience.EVERYONE), path, options, renderer, picture)
    return exporter_for(path, format).plan(request).output


@pytest.mark.parametrize(
    ("renderer", "scenario", "pixel"), [(HexRenderer, HEXES, (58, 72)), (TableRenderer, TABLE, (200, 200))]
)
def test_units_are_drawn_printed_and_made_tokens(qapp, tmp_path, renderer, scenario, pixel):
    (png,) = exported(renderer, scenario, tmp_path / "a.png").make().values()
    assert QImage.fromData(png).pixelColor(*pixel).name() == "#0000ff"
    pack = exported(renderer, scenario, tmp_path / "a.pdf")
    assert "the set-up (page 1), rosters (page 2), counters (page 3), the map (page 4)" in pack.kept[0]
    assert pack.make()[tmp_path / "a.pdf"].startswith(b"%PDF")
    assert tmp_path / "a-Blue-unit.png" in exported(renderer, scenario, tmp_path / "a.json", "foundry").make()


def test_a_footprint_is_measured_from_a_turned_hull():
    scenario = table_scenario(Blue=[squad("Tank", (9, 9, 30), hull=(4, 2))])
    assert TableScenario.footprint_of(scenario, scenario.unit("Tank")) == ((4, 2), False, False)


def test_a_picture_shows_the_seam_and_a_virtual_tabletop_does_not(qapp, tmp_path):
    bare = hex_scenario(size=(4, 4))
    sheets = [Mapsheet(name="A", size=(4, 2)), Mapsheet(name="B", at=Hex(0, 2), size=(4, 2))]
    joined = bare.replace(map=bare.map.on_sheets(sheets))
    (png,) = exported(HexRenderer, joined, tmp_path / "a.png").make().values()
    lightness = [
        QImage.fromData(png).pixelColor(231, y).lightness() for y in (200, 300)
    ]  # tops of 0303, 0304
    assert lightness[0] < 60 < 120 < lightness[1]
    scenes = [exported(HexRenderer, each, tmp_path / "a.json", "foundry").make() for each in (bare, joined)]
    assert scenes[0] == scenes[1]
