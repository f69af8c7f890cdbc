"""A Foundry VTT scene: its data, the map's picture and the tokens' art."""

import json
from dataclasses import replace
from functools import partial
from typing import Any

from ....scenarios.files.export_files import ExportFiles
from ....scenarios.files.reading import Source
from ....scenarios.files.text import encode
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.maps.table.map import Piece
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Layer
from ...drawing.render import picture_size
from ...drawing.scene import outline_of
from ..raster import png_bytes
from ..request import Export, ExportRequest
from ..scenery import ground, picture_phrase, plan_words, said, tally, whole_scale
from ..walls import WALL_KINDS, census, is_screen, walls_of, with_walls
from .scene import FOLDER, Scene
from .tokens import Token, tokens_of

_SMALLEST_CELL = 20  # pixels


def plan(order: ExportRequest[Any]) -> Export:
    scenario, companions = order.scenario, order.companions()
    arrows = tuple(label.replace(text="") for label in scenario.labels if label.to is not None)
    picture = ground(scenario.replace(labels=arrows), order.options.markings, (Layer.LABELS,))
    pixels = whole_scale(picture, order.options.scale, _SMALLEST_CELL)
    image, tokens = companions.named(".png"), tokens_of(scenario)
    samples = {token.art: token for token in tokens}
    art = {each: companions.named(".png", each.name) for each in samples}
    is_table = isinstance(scenario, WarpathScenario)
    pieces = _walled(scenario) if is_table else []
    walls = walls_of(scenario, pieces) if is_table else []
    name = scenario.name.strip() or Source(order.path).stem
    scene = Scene(scenario, name, pixels, picture_size(picture, pixels), image, tokens, art, walls)
    files = {
        order.path: lambda: encode(json.dumps(scene.data(), ensure_ascii=False, indent=2) + "\n"),
        image: partial(png_bytes, picture, pixels, progress=order.progress),
        **{art[each]: token.png for each, token in samples.items()},
    }
    grid = "gridless and measured in inches" if is_table else "with Foundry's hex grid lined up on it"
    kept = [f"{picture_phrase(picture, pixels)}, {grid}", *_kept(scenario, tokens, pieces)]
    advice = said(
        (
            True,
            f"put the PNG file{'s' * bool(art)} in a folder '{FOLDER}' in Foundry's Data folder",
        ),
        (True, "in Foundry 12 or later, create a scene, right-click it and choose Import Data"),
        (scenario.objectives or scenario.labels, "turn on Toggle Notes Display to see the notes"),
        (walls, "turn on the scene's Token Vision for the walls to hide things"),
    )
    bundle = ExportFiles(
        files, kept, _approximated(scenario, tokens, pieces), _lost(scenario, tokens), advice
    )
    whole = order.picture(
        replace(order.options, units=True, markings=order.options.markings and not is_table)
    )
    return Export(bundle, [with_walls(whole, walls)])


def _walled(scenario: WarpathScenario) -> list[Piece]:
    return [p for p in scenario.map.pieces if is_screen(scenario, p) or scenario.blocks_movement(p)]


def _kept(scenario: WarpathScenario, tokens: list[Token], pieces: list[Piece]) -> list[str]:
    units = tally(unit=len({token.unit.name for token in tokens}))
    regions = tally(
        zone=len(scenario.zones),
        objective=sum(not outline_of(scenario.map, each).is_empty for each in scenario.objectives),
    )
    notes = tally(
        objective=len(scenario.objectives), label=sum(bool(each.text.strip()) for each in scenario.labels)
    )
    solid = [piece for piece in pieces if piece.kind in WALL_KINDS and is_screen(scenario, piece)]
    return said(
        (tokens, f"{units} as {counted(len(tokens), 'token')}, with place, facing and side's colour"),
        (any(token.unit.hidden for token in tokens), "hidden units as hidden tokens"),
        (regions, f"as regions: {regions}"),
        (notes, f"as notes: {notes}"),
        (solid, f"as walls, which block sight but for windows: {census(solid)}"),
    )


def _approximated(scenario: WarpathScenario, tokens: list[Token], pieces: list[Piece]) -> list[str]:
    limited = [piece for piece in pieces if piece.kind not in WALL_KINDS and is_screen(scenario, piece)]
    barred = [piece for piece in pieces if scenario.blocks_movement(piece)]
    teams = {scenario.team(token.side) for token in tokens}
    return said(
        (limited, f"as terrain walls, seen into but not through: {census(limited)}"),
        (pieces, "walls have no height: they give infantry's sight, and no cover"),
        (
            pieces,
            f"movement is barred only by {census(barred)}"
            if barred
            else "no wall bars movement, since some unit may cross each",
        ),
        (any(token.unit.arrives > 1 for token in tokens), "units that arrive later are hidden tokens"),
        (len(teams) > 2, "the first side's team is friendly, and all others are hostile"),
        (any(label.to is not None for label in scenario.labels), "arrows are part of the picture"),
    )


def _lost(scenario: AnyScenario, tokens: list[Token]) -> list[str]:
    waiting = len(list(scenario.units())) - len({token.unit.name for token in tokens})
    is_table = isinstance(scenario, WarpathScenario)
    return said(
        (
            waiting,
            f"{counted(waiting, 'unit')} not on the map; Scenario > Put Waiting Units in Their Zones places them",
        ),
        (tokens, "units' figures and weapons: tokens have no actors"),
        (
            True,
            "terrain as data"
            if is_table
            else "terrain as data, and line of sight: Foundry's walls have no levels",
        ),
        (True, ", ".join(plan_words(scenario))),
    )
