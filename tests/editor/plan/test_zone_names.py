from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from defilade.editor.drawing.canvas import Canvas
from defilade.editor.drawing.lettering import tag
from defilade.editor.games.battletech.renderer import BattleTechRenderer
from defilade.geometry.hex.plane import centre
from support import hex_scenario, unit


def zoned(*names):
    scenario = hex_scenario(Blue=[unit(f"{n:02}01", "S", name=f"U{n}") for n in range(1, 9)])
    zones = [{"name": name, "side": "Blue", "edge": "north", "depth": 2} for name in names]
    return type(scenario).model_validate(scenario.to_data() | {"zones": zones})


def boxes(scenario, scale, view=(0, 0, 2000, 2000)):
    names = BattleTechRenderer(scenario).lettering(Canvas(None, QRectF(*view), scale, False)).zones
    return [name.bounds.translated(x, y) for name, x, y in names]


@pytest.mark.parametrize("scale", [0.2, 0.5, 1.5])
def test_zone_names_keep_off_units_and_each_other_whatever_is_in_view(qapp, scale):
    scenario = zoned("Militia deployment", "Militia positions", "Militia exit")
    names = boxes(scenario, scale)
    units = [QRectF(x - 32, y - 32, 64, 64) for each in scenario.units() for x, y in [centre(each.at)]]
    assert len(names) == 3
    assert not any(a.intersects(b) for a, b in combinations(names + units, 2))
    assert names == boxes(zoned(*(zone.name for zone in scenario.zones)), scale, (900, 900, 50, 50))


def test_a_long_name_ends_in_an_ellipsis(qapp):
    (box,) = boxes(zoned("x" * 50), 1)
    assert box.width() == pytest.approx(tag("x" * 35 + "…", 9.5).bounds.width())
