"""A Tiled map: hexes as tiles or a table as a picture, with all the rest as objects."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, indent, tostring

from ....geometry.hex.plane import HEIGHT, RADIUS
from ....scenarios.files.export_files import ExportFiles
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.maps.hex.map import BoardInfo
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Point
from ...drawing.render import picture_size
from ...drawing.scene import INCH
from ..raster import png_bytes
from ..request import Export, ExportRequest
from ..scenery import ground, lost_tracing, picture_phrase, said, tally, whole_scale
from .markup import add_image, add_properties, child, source_of
from .objects import Objects
from .tiles import cell_size, tilesets

_USUAL_HEX = 104  # pixels; 120 across, which is regular to a thousandth
_OF_THE_MAP = ("name", "description", "rules", "turns", "briefing", "game_master", "victory")
_LAYERS = ("layer", "imagelayer", "objectgroup")


class _Ground(NamedTuple):
    """What differs between the two kinds of map."""

    attributes: dict[str, object]
    scale: Point  # pixels to a scene unit
    add_layers: Callable[[Element], None]
    properties: dict[str, Any]
    images: dict[Path, Callable[[], bytes]]
    kept: list[str]
    approximated: list[str]
    lost: list[str]


def plan(order: ExportRequest[Any]) -> Export:
    scenario = order.scenario
    base = _hexes(order) if isinstance(scenario, BattleTechScenario) else _table(order)
    objects = tally(
        piece=len(scenario.map.pieces) if isinstance(scenario, WarpathScenario) else 0,
        unit=len(list(scenario.units())),
        zone=len(scenario.zones),
        objective=len(scenario.objectives),
        label=len(scenario.labels),
    )
    kept = said(
        (objects, f"as objects, with their figures in properties: {objects}"),
        (True, "the rules, and any briefings and victory conditions, as properties"),
    )
    advice = [f"open it in Tiled 1.8 or later, with the PNG file{'s' * (len(base.images) > 1)} beside it"]
    files = {order.path: partial(_tmx, scenario, base), **base.images}
    bundle = ExportFiles(files, [*base.kept, *kept], base.approximated, base.lost, advice)
    return Export(bundle, [order.picture(replace(order.options, units=True, markings=False))])


def _hexes(order: ExportRequest[BattleTechScenario]) -> _Ground:
    scenario, hexmap, companions = order.scenario, order.scenario.map, order.companions()
    cell = cell_size(order.options.scale or _USUAL_HEX)
    sets = tilesets(hexmap, cell)
    paths = [companions.named(".png", each.name.lower()) for each in sets]
    sources, firsts = [source_of(path) for path in paths], (1, 1 + len(sets[0].tiles))

    def add_layers(root: Element) -> None:
        for each, first, source in zip(sets, firsts, sources, strict=False):
            each.add_to(root, first, source)
        for each, first in zip(sets, firsts, strict=False):
            each.add_layer(root, first)

    width, height = cell.width(), cell.height()
    attributes: dict[str, object] = {
        "orientation": "hexagonal",
        "width": hexmap.size[0],
        "height": hexmap.size[1],
    }
    attributes |= {"tilewidth": width, "tileheight": height, "hexsidelength": width // 2}
    waiting = len(list(scenario.units())) - len(scenario.on_map(scenario.units()))
    return _Ground(
        attributes | {"staggeraxis": "x", "staggerindex": "odd"},
        (width / (2 * RADIUS), height / HEIGHT),
        add_layers,
        {"roads_join_pavement": hexmap.roads_join_pavement},
        {path: each.png for path, each in zip(paths, sets, strict=True)},
        said(
            (
                True,
                f"the terrain as {counted(len(sets[0].tiles), 'tile')} of {width} x {height} pixels, each with its data",
            ),
            (sets[1:], "levels, in a layer of their own"),
        ),
        said(
            (True, "each tile is drawn alone, without shores, slopes or cliffs"),
            (waiting, f"{counted(waiting, 'unit')} with no hex put above the map"),
        ),
        said((scenario.tracing, "the tracing"), (hexmap.board != BoardInfo(), "the board's notes and tags")),
    )


def _table(order: ExportRequest[WarpathScenario]) -> _Ground:
    scenario, path, picture = order.scenario, order.companions().named(".png"), ground(order.scenario)
    pixels, source = whole_scale(picture, order.options.scale), source_of(path)
    size = picture_size(picture, pixels)
    cells = {"width": size.width() // pixels, "height": size.height() // pixels}
    return _Ground(
        {"orientation": "orthogonal", **cells, "tilewidth": pixels, "tileheight": pixels},
        (pixels / INCH, pixels / INCH),
        lambda root: add_image(child(root, "imagelayer", name="Table"), source, size),
        {"size": list(scenario.map.size)},
        {path: partial(png_bytes, picture, pixels, progress=order.progress)},
        [picture_phrase(picture, pixels)],
        said(
            (scenario.map.pieces, "pieces are polygons, and moving one leaves the picture as it is"),
            (any(side % 1 for side in scenario.map.size), "the table is padded to whole inches"),
        ),
        lost_tracing(scenario),
    )


def _tmx(scenario: AnyScenario, base: _Ground) -> bytes:
    root = child(Element(""), "map", version="1.8", renderorder="right-down", **base.attributes, infinite=0)
    about = scenario.model_dump(mode="json", include=set(_OF_THE_MAP), exclude_defaults=True)
    add_properties(root, about | base.properties)
    base.add_layers(root)
    Objects(root, scenario, base.scale).add_all()
    layers = [each for each in root if each.tag in _LAYERS]
    for key, elements in (("nextlayerid", layers), ("nextobjectid", list(root.iter("object")))):
        for number, element in enumerate(elements, 1):
            element.attrib = {"id": str(number), **element.attrib}
        root.set(key, str(len(elements) + 1))
    indent(root, " ")
    return tostring(root, "UTF-8", xml_declaration=True) + b"\n"
