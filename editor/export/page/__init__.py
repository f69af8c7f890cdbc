"""The page for players: one HTML file that works on a phone, with no network."""

import json
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from html import escape
from string import Template

from ....resources import FOLDER
from ....scenarios.analysis.progress import Progress
from ....scenarios.files.export_files import ExportFiles
from ....scenarios.files.text import encode
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.sentences import mission_in_words
from ....scenarios.model.view import ScenarioView
from ...drawing.handouts import Handouts, Section, Text
from ...drawing.page import PageTools
from ...drawing.paper import dotted, plain
from ...drawing.renderer import Renderer
from ...drawing.scene import scene_point
from ..printing.set_up import summary, terms
from ..request import Export, ExportRequest
from .images import address, map_image, map_picture, orders_image
from .markup import heading, markdown, paragraph, sections

_FIRST_SCRIPTS = ("common.js", "panels.js", "view.js")
_TEXT_WIDTH = 180  # millimetres, for what handouts would draw


def plan(request: ExportRequest[AnyScenario]) -> Export:
    backdrop = request.scenario.backdrop
    renderer = request.renderer(request.scenario.replace(tracing=backdrop))
    tools = renderer.PAGE(renderer.scenario)
    handouts = renderer.HANDOUTS(
        renderer.scenario, False, request.options.unit_size(request.scenario.map), _TEXT_WIDTH
    )
    kept = ["the map, the briefings, the mission, the rosters and orders, and a turn and score counter"]
    lost = ["the tracing picture"] if request.scenario.tracing and not backdrop else []
    advice = ["send the file to the players, who open it in a web browser; it needs no network"]
    files = {request.path: partial(_page, request.view, renderer, handouts, tools, request.progress)}
    return Export(ExportFiles(files, [*kept, *tools.abilities()], tools.limits(), lost, advice))


def _source(name: str) -> str:
    return (FOLDER / "page" / name).read_text(encoding="utf-8")


def _page(
    view: ScenarioView, renderer: Renderer, handouts: Handouts, tools: PageTools, progress: Progress
) -> bytes:
    scenario, picture = view.scenario, map_picture(renderer, not tools.MOVES_UNITS)
    orders = _orders(scenario, handouts)
    images = [map_image(picture, progress), *([orders_image(renderer, progress)] if orders else [])]
    with ThreadPoolExecutor(1) as encoder:  # which works while the answers are found
        addresses = encoder.map(address, images)
        answers = tools.data(progress)
        image, *others = addresses
    orders = "".join(f'<img src="{each}" alt="The orders on the map">' for each in others) + orders
    data = {
        "size": [picture.bounds.width(), picture.bounds.height()],
        "turns": scenario.turns,
        "objectives": [(each.letter, scene_point(scenario.map, each.at)) for each in scenario.objectives],
        **answers,
    }
    parts = {
        "title": escape(plain(scenario.name) or "Untitled"),
        "copy": escape(f"For {plain(view.viewer_name)}"),
        "image": image,
        "controls": _source(tools.CONTROLS) if tools.CONTROLS else "",
        "briefing": "".join(_briefing(view, renderer, handouts, tools)),
        "orders": orders,
        "forces": "".join(_forces(view, handouts)),
        "score": "".join(_score(scenario)),
        # No "<" is left to end the element that holds it.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    script = "\n".join(map(_source, (*_FIRST_SCRIPTS, *tools.SCRIPTS, "start.js")))
    own = {
        "style": _source("page.css"),
        "script": script,
        "script_hash": b64encode(sha256(encode(script)).digest()).decode(),
        "key": sha256(json.dumps(parts).encode()).hexdigest()[
            :16
        ],  # under which the browser keeps what was moved
    }
    return encode(Template(_source("page.html")).substitute(parts | own))


def _briefing(view: ScenarioView, renderer: Renderer, handouts: Handouts, tools: PageTools) -> Iterator[str]:
    scenario = view.scenario
    yield paragraph(summary(renderer, handouts), "faint") + markdown(scenario.description)
    texts = [("For everyone", "", markdown(scenario.briefing) + sections(handouts.briefing(None)))]
    for number, side in enumerate(scenario.sides):
        body = markdown(side.briefing) + sections(handouts.briefing(side.name))
        texts.append((f"For {side.name}", scenario.colour(number), body))
    texts.append(("For the game master alone", "", markdown(scenario.game_master)))
    texts.append(
        (
            "The game",
            "",
            paragraph(handouts.PLACES_NOTE, "faint")
            + sections([*handouts.laying_out(), *terms(view, handouts)]),
        )
    )
    unknowns = [*(f"{capital(limit)}." for limit in tools.limits()), *tools.unknowns()]
    texts.append(("What this page does not know", "", "".join(map(paragraph, unknowns))))
    yield from (heading(title, colour) + body for title, colour, body in texts if body)


def _orders(scenario: AnyScenario, handouts: Handouts) -> str:
    by_side = ((number, sections(handouts.orders(number))) for number in range(len(scenario.sides)))
    return "".join(heading(scenario.sides[n].name, scenario.colour(n)) + body for n, body in by_side if body)


def _forces(view: ScenarioView, handouts: Handouts) -> Iterator[str]:
    """The reader's own side comes first."""
    scenario = view.scenario
    for number in sorted(range(len(scenario.sides)), key=lambda number: number != view.side):
        side, colour = scenario.sides[number], scenario.colour(number)
        yield heading(side.name, colour)
        yield paragraph(dotted(handouts.totals(number), side.home and f"Home edge: {side.home}"), "faint")
        yield sections(handouts.card(unit.name, colour) for unit in side.units)


def _score(scenario: AnyScenario) -> Iterator[str]:
    counter = Template(_source("counter.html"))
    yield counter.substitute(dot="", name="Turn", least=1, value=1)
    for number, side in enumerate(scenario.sides):
        dot = f'<span class="dot" style="background: {scenario.colour(number)}"></span>'
        yield counter.substitute(dot=dot, name=escape(side.name), least=0, value=side.points)
    mission = mission_in_words(scenario).items()
    yield sections(Section(title, [Text(f"{line}.") for line in lines]) for title, lines in mission)
