"""A Foundry VTT scene: its data, the map's picture and the tokens' art."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ....scenarios.files.export_files import ExportFiles
from ....scenarios.files.reading import Source
from ....scenarios.files.text import encode
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Layer
from ...drawing.render import picture_size
from ...drawing.scene import outline_of
from ..pictures import png_bytes
from ..report import phrases_if
from ..request import Export, ExportRequest
from ..tabletops import count_phrase, ground_picture, picture_phrase, plan_words, whole_scale
from ..walls import WALL_KINDS, Wall, count_pieces, is_sight_barrier, walls_of, with_walls
from .scene import FOLDER, GRIDLESS, HEX_GRID, Grid, Scene, Token, base_tokens, counter_tokens

_SMALLEST_CELL = 20  # pixels


class _Terrain(NamedTuple):
    """What becomes of it."""

    grid: Grid
    lost: str
    walls: Sequence[Wall] = ()
    kept: Sequence[str] = ()
    approximated: Sequence[str] = ()


def plan_hexes(request: ExportRequest[HexScenario]) -> Export:
    tokens = list(counter_tokens(request.scenario, request.renderer(request.scenario)))
    terrain = _Terrain(HEX_GRID, "terrain as data, and line of sight: Foundry's walls have no levels")
    return Export(_files(request, tokens, terrain), [request.picture(request.options)])


def plan_table(request: ExportRequest[TableScenario]) -> Export:
    scenario = request.scenario
    screens = [piece for piece in scenario.map.pieces if is_sight_barrier(scenario, piece)]
    solid = [piece for piece in screens if piece.kind in WALL_KINDS]
    limited = [piece for piece in screens if piece.kind not in WALL_KINDS]
    barred = [piece for piece in scenario.map.pieces if scenario.blocks_movement(piece)]
    walled = [p for p in scenario.map.pieces if is_sight_barrier(scenario, p) or scenario.blocks_movement(p)]
    kept = phrases_if((solid, f"as walls, which block sight but for windows: {count_pieces(solid)}"))
    approximated = phrases_if(
        (limited, f"as terrain walls, seen into but not through: {count_pieces(limited)}"),
        (walled, "walls have no height: they give infantry's sight, and no cover"),
        (barred, f"movement is barred only by {count_pieces(barred)}"),
        (walled and not barred, "no wall bars movement, since some unit may cross each"),
    )
    terrain = _Terrain(GRIDLESS, "terrain as data", walls_of(scenario, walled), kept, approximated)
    output = _files(request, list(base_tokens(scenario, request.renderer(scenario))), terrain)
    preview = request.picture(replace(request.options, markings=False))
    return Export(output, [with_walls(preview, terrain.walls)])


def _files(request: ExportRequest[AnyScenario], tokens: list[Token], terrain: _Terrain) -> ExportFiles:
    scenario, companions = request.scenario, request.companions()
    arrows = tuple(label.replace(text="") for label in scenario.labels if label.to is not None)
    renderer = request.renderer(scenario.replace(labels=arrows))
    picture = ground_picture(renderer, request.options.markings, [Layer.LABELS])
    pixels = whole_scale(picture, request.options.scale, _SMALLEST_CELL)
    image, size = companions.named(".png"), picture_size(picture, pixels)
    samples = {token.art: token for token in tokens}
    art = {each: companions.named(".png", each.name) for each in samples}
    name = scenario.name.strip() or Source(request.path).stem
    scene = Scene(scenario, name, terrain.grid, pixels, size, image, tokens, art, terrain.walls)
    files = {
        request.path: lambda: encode(json.dumps(scene.data(), ensure_ascii=False, indent=2) + "\n"),
        image: partial(png_bytes, picture, pixels, progress=request.progress),
        **{art[each]: token.png for each, token in samples.items()},
    }
    shown = f"{picture_phrase(picture, pixels)}, {terrain.grid.in_words}"
    kept = [shown, *_kept(scenario, tokens), *terrain.kept]
    teams = {scenario.team(token.side) for token in tokens}
    approximated = phrases_if(
        (any(token.unit.arrives > 1 for token in tokens), "units that arrive later are hidden tokens"),
        (len(teams) > 2, "the first side's team is friendly, and all others are hostile"),
        (arrows, "arrows are part of the picture"),
    )
    waiting = count_phrase(unit=len(list(scenario.units())) - len({token.unit.name for token in tokens}))
    lost = phrases_if(
        (waiting, f"{waiting} not on the map; Scenario > Put Waiting Units in Their Zones places them"),
        (tokens, "units' figures and weapons: tokens have no actors"),
    )
    lost += [terrain.lost, ", ".join(plan_words(scenario))]
    advice = phrases_if(
        (True, f"put the PNG {'files' if art else 'file'} in a folder '{FOLDER}' in Foundry's Data folder"),
        (True, "in Foundry 12 or later, create a scene, right-click it and choose Import Data"),
        (scenario.objectives or scenario.labels, "turn on Toggle Notes Display to see the notes"),
        (terrain.walls, "turn on the scene's Token Vision for the walls to hide things"),
    )
    return ExportFiles(files, kept, [*terrain.approximated, *approximated], lost, advice)


def _kept(scenario: AnyScenario, tokens: list[Token]) -> list[str]:
    units = count_phrase(unit=len({token.unit.name for token in tokens}))
    areas = sum(not outline_of(scenario.map, each).is_empty for each in scenario.objectives)
    regions = count_phrase(zone=len(scenario.zones), objective=areas)
    texts = sum(bool(each.text.strip()) for each in scenario.labels)
    notes = count_phrase(objective=len(scenario.objectives), label=texts)
    return phrases_if(
        (tokens, f"{units} as {counted(len(tokens), 'token')}, with place, facing and side's colour"),
        (any(token.unit.hidden for token in tokens), "hidden units as hidden tokens"),
        (regions, f"as regions: {regions}"),
        (notes, f"as notes: {notes}"),
    )
