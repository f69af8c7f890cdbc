"""The first pages: the diagram and the terms of the game."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QPainter

from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.lengths import coordinates, inches
from ....scenarios.model.reason import capital, counted
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.victory import sentence
from ....scenarios.model.view import HIDDEN_UNITS_COUNT, Audience, names_units
from ...drawing.canvas import disc
from .briefings import markdown
from .corners import corners_on
from .flow import Flow, gap
from .forces import totals
from .maps import diagram, paint_set_up
from .pen import GREY, NOTE, STRONG, draw
from .scoring import scoring
from .terrain_set_up import terrain_set_up

_MOST_LISTED = 12  # hexes or areas of a zone


def _changes(data: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key != "based_on":
                yield from _changes(value, f"{path}, {key}" if path else key)
    elif path:
        values = data if isinstance(data, list) else [data]
        words = [("yes" if value else "no") if isinstance(value, bool) else str(value) for value in values]
        yield capital(path.replace("_", " ")), ", ".join(words) or "none"


def _extent(scenario: AnyScenario, zone: Any) -> str:
    if isinstance(scenario, BattleTechScenario):
        hexes = scenario.map.hexes_of(zone)
        if zone.edge:
            return f"Within {counted(zone.depth, 'hex', 'hexes')} of the {zone.edge} edge"
        return (
            ", ".join(map(scenario.map.label, hexes))
            if len(hexes) <= _MOST_LISTED
            else f"{len(hexes)} hexes, as drawn"
        )
    if zone.edge:
        return f"Within {inches(zone.depth)} of the {zone.edge} edge"
    assert isinstance(scenario, WarpathScenario)
    parts = [part for outline in zone.outlines for part in corners_on(scenario.map.area, outline)]
    if len(parts) > _MOST_LISTED:
        return f"{len(parts)} areas, as drawn"
    return ". ".join(parts) or "Off the table"


def _place(scenario: AnyScenario, objective: Any) -> str:
    if isinstance(scenario, BattleTechScenario):
        around = f", and within {objective.radius} of it" if objective.radius else ""
        return f"Hex {scenario.map.label(objective.at)}{around}"
    return f"Within {inches(objective.radius)} of {coordinates(objective.at)}"


def _dot(colour: str, painter: QPainter) -> None:
    draw(painter, disc(1.6), colour)


def set_up(flow: Flow) -> None:
    job, scenario = flow.job, flow.job.scenario
    flow.start("Set-up", job.title)
    if isinstance(scenario, WarpathScenario):
        size = f"{' × '.join(map(inches, scenario.map.size))} table"
    else:
        size = "{} × {} hexes".format(*scenario.map.size)  # pyright: ignore[reportAttributeAccessIssue]
    turns = counted(scenario.turns, "turn") if scenario.turns else "No turn limit"
    rules = scenario.rules.based_on.replace("-", " ").title()
    flow.add(flow.text(f"{rules} rules  ·  {size}  ·  {turns}", STRONG._replace(colour=GREY)))
    if scenario.description.strip():
        flow.add(markdown(scenario.description, flow.width), gap(1.5))
    tallest = flow.height * (0.64 if scenario.sides else 0.85)
    flow.add(
        diagram(
            flow,
            min(tallest, flow.room) if flow.room > 80 else tallest,
            lambda canvas: paint_set_up(canvas, job),
        )
    )
    if isinstance(scenario, WarpathScenario):
        flow.add(
            flow.text("A place is given in inches from the west edge, and then from the north edge.", NOTE)
        )

    columns = {"": 1, "Side": 8, "Force": 6, "Home edge": 3, "Team": 2}
    cells = (["", s.name, totals(s), capital(s.home or "–"), str(s.team or "–")] for s in scenario.sides)
    shares = list(columns.values())
    flow.table(
        "Sides",
        columns,
        [flow.row(shares, row, icon=partial(_dot, scenario.colour(n))) for n, row in enumerate(cells)],
    )
    for number, condition in enumerate(scenario.victory):
        flow.add(
            *[flow.heading("Victory conditions")] * (not number),
            flow.text(f"{sentence(scenario, condition)}.", after=0.6),
        )
    if job.view.viewer is not Audience.GAME_MASTER and names_units(scenario):
        flow.add(flow.text(HIDDEN_UNITS_COUNT, NOTE))
    flow.table(
        "Objectives",
        {"Marker": 2, "Name": 7, "Where": 9, "Points": 2},
        ((o.letter, o.name or "–", _place(scenario, o), str(o.points)) for o in scenario.objectives),
    )
    flow.table("Scoring and winning", {"": 1, " ": 6}, scoring(scenario))
    flow.table(
        "Zones",
        {"Zone": 5, "For": 4, "Use": 3, "Where": 8},
        ((z.name, z.side or "Every side", capital(z.kind), _extent(scenario, z)) for z in scenario.zones),
    )
    flow.table(
        "Reinforcements and hidden units",
        {"Unit": 9, "Side": 6, "Enters": 5},
        (
            (u.name, side.name, capital(u.entrance))
            for side in scenario.sides
            for u in side.units
            if u.entrance
        ),
    )
    flow.table(
        "House rules", {"Rule": 3, "In this scenario": 2}, _changes(scenario.rules.model_dump(mode="json"))
    )
    if isinstance(scenario, WarpathScenario) and scenario.map.pieces:
        terrain_set_up(flow, scenario)
