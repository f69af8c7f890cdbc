"""A game with no drawing of its own exports through its map's renderer."""

import pytest
from PySide6.QtGui import QImage

from defilade.editor.export.registry import exporter_for
from defilade.editor.export.request import ExportRequest, Options
from defilade.editor.maps.hex.renderer import HexRenderer
from defilade.editor.maps.table.renderer import TableRenderer
from defilade.scenarios.maps.table.scenario import TableScenario
from defilade.scenarios.model.view import Audience, view
from support import hex_scenario, squad, table_scenario, unit

HEXES = hex_scenario(size=(3, 3), Blue=[unit("0101", name="Scout")]).with_side(0, colour="#0000ff")
TABLE = table_scenario(size=(6, 6), Blue=[squad("Scout", (2, 2))]).with_side(0, colour="#0000ff")


def exported(renderer, scenario, path, format=None):
    def picture(options):
        return renderer(scenario).picture(options.units, markings=False)

    request = ExportRequest(view(scenario, Audience.EVERYONE), path, Options(scale=100), renderer, picture)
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
    assert TableScenario.footprint_of(scenario, scenario.unit("Tank")) == ((4, 2), False)
