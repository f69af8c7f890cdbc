"""A Tiled map: hexes as tiles or a table as a picture, with all the rest as objects."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, indent, tostring

from ....geometry.hex.plane import HEIGHT, RADIUS
from ....scenarios.files.export_files import ExportFiles
from ....scenarios.maps.hex.map import BoardInfo
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Point
from ...drawing.render import picture_size
from ...drawing.scene import INCH
from ..pictures import png_bytes
from ..request import Export, ExportRequest
from ..tabletops import count_phrase, ground_picture, lost_tracing, phrases_if, picture_phrase, whole_scale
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
    add_objects: Callable[[Objects], None]
    properties: dict[str, object]
    images: dict[Path, Callable[[], bytes]]
    kept: list[str]
    approximated: list[str]
    lost: list[str]
    pieces: int = 0


def _plan(request: ExportRequest[AnyScenario], base: _Ground) -> Export:
    scenario = request.scenario
    objects = count_phrase(
        piece=base.pieces,
        unit=len(list(scenario.units())),
        zone=len(scenario.zones),
        objective=len(scenario.objectives),
        label=len(scenario.labels),
    )
    kept = phrases_if(
        (objects, f"as objects, with their figures in properties: {objects}"),
        (True, "the rules, and any briefings and victory conditions, as properties"),
    )
    advice = [
        f"open it in Tiled 1.8 or later, with the PNG {'files' if len(base.images) > 1 else 'file'} beside it"
    ]
    files = {request.path: partial(_tmx, scenario, base), **base.images}
    output = ExportFiles(files, [*base.kept, *kept], base.approximated, base.lost, advice)
    return Export(output, [request.picture(replace(request.options, units=True, markings=False))])


def plan_hexes(request: ExportRequest[HexScenario]) -> Export:
    scenario, hexmap, companions = request.scenario, request.scenario.map, request.companions()
    cell = cell_size(request.options.scale or _USUAL_HEX)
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
    base = _Ground(
        attributes | {"staggeraxis": "x", "staggerindex": "odd"},
        (width / (2 * RADIUS), height / HEIGHT),
        add_layers,
        lambda objects: objects.add_for_hexes(scenario),
        {"roads_join_pavement": hexmap.roads_join_pavement},
        {path: each.png for path, each in zip(paths, sets, strict=True)},
        phrases_if(
            (
                True,
                f"the terrain as {counted(len(sets[0].tiles), 'tile')} of {width} x {height} pixels, each with its data",
            ),
            (sets[1:], "levels, in a layer of their own"),
        ),
        phrases_if(
            (True, "each tile is drawn alone, without shores, slopes or cliffs"),
            (waiting, f"{counted(waiting, 'unit')} with no hex put above the map"),
        ),
        phrases_if(
            (scenario.tracing, "the tracing"), (hexmap.board != BoardInfo(), "the board's notes and tags")
        ),
    )
    return _plan(request, base)


def plan_table(request: ExportRequest[TableScenario]) -> Export:
    scenario, path = request.scenario, request.companions().named(".png")
    picture = ground_picture(request.renderer(scenario))
    pixels, source = whole_scale(picture, request.options.scale), source_of(path)
    size = picture_size(picture, pixels)
    cells = {"width": size.width() // pixels, "height": size.height() // pixels}
    base = _Ground(
        {"orientation": "orthogonal", **cells, "tilewidth": pixels, "tileheight": pixels},
        (pixels / INCH, pixels / INCH),
        lambda root: add_image(child(root, "imagelayer", name="Table"), source, size),
        lambda objects: objects.add_for_table(scenario),
        {"size": list(scenario.map.size)},
        {path: partial(png_bytes, picture, pixels, progress=request.progress)},
        [picture_phrase(picture, pixels)],
        phrases_if(
            (scenario.map.pieces, "pieces are polygons, and moving one leaves the picture as it is"),
            (any(side % 1 for side in scenario.map.size), "the table is padded to whole inches"),
        ),
        lost_tracing(scenario),
        len(scenario.map.pieces),
    )
    return _plan(request, base)


def _tmx(scenario: AnyScenario, base: _Ground) -> bytes:
    root = child(Element(""), "map", version="1.8", renderorder="right-down", **base.attributes, infinite=0)
    about = scenario.model_dump(mode="json", include=set(_OF_THE_MAP), exclude_defaults=True)
    add_properties(root, about | base.properties)
    base.add_layers(root)
    base.add_objects(Objects(root, scenario, base.scale))
    layers = [each for each in root if each.tag in _LAYERS]
    for key, elements in (("nextlayerid", layers), ("nextobjectid", list(root.iter("object")))):
        for number, element in enumerate(elements, 1):
            element.attrib = {"id": str(number), **element.attrib}
        root.set(key, str(len(elements) + 1))
    indent(root, " ")
    return tostring(root, "UTF-8", xml_declaration=True) + b"\n"
