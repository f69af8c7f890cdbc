"""What the tests of Foundry, Universal VTT and Tiled share."""

from PySide6.QtGui import QColor, QImage

from defilade.editor.export.pictures import encode_png
from support import box, squad, table_scenario

AWKWARD = [
    'The "Old" Guard\'s',
    "<b>R&D</b> &amp; ]]>",
    "# two\nlines",
    "../../up/C:\\x",
    "第二 Отряд كتيبة",
]

FARM = table_scenario(
    box("building", 4, 4, 8, 8),
    box("woods", 14, 2, 20, 6),
    box("marsh", 2, 12, 6, 16),
    {"kind": "high-wall", "line": [(10, 10), (16, 10), (16, 14)]},
    {"kind": "low-wall", "line": [(18, 16), (22, 16)]},
    size=(24, 18),
    Blue=[squad("Rifles", (12, 6), (12, 7.5))],
    Red=[squad("Tank", (20, 12, 90), type="vehicle", hull=(2, 1))],
)


def changed(scenario, **keys):
    return type(scenario).model_validate({**scenario.to_data(), **keys})


def named_throughout(scenario, name):
    """With that name for itself, its first side and unit, a zone, an objective and a label."""
    data = scenario.to_data()
    side = data["sides"][0]
    place = side["units"][0].get("at") or side["units"][0]["bases"][0]
    return changed(
        scenario,
        name=name,
        briefing=name,
        sides=[{"name": name, "units": [{**side["units"][0], "name": name}]}],
        zones=[{"name": name, "side": name, "edge": "west"}],
        objectives=[{"letter": "A", "name": name, "at": place}],
        labels=[{"text": name, "at": place}],
    )


def plain_picture(colour, width=24, height=18):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encode_png(image)
