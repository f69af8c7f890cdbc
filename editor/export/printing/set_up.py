"""The set-up page of the pack: the map, the sides, and how the game is won."""

from collections.abc import Iterator, Mapping
from functools import partial

from ....scenarios.model.lengths import LengthUnit, read_length
from ....scenarios.model.plan import ZoneKind
from ....scenarios.model.reason import capital, counted
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.sentences import mission_in_words, mission_rules
from ....scenarios.model.value import Data
from ....scenarios.model.victory import has_points
from ....scenarios.model.view import HIDDEN_UNITS_COUNT, Audience, ScenarioView, names_units
from ....scenarios.registry import game_of
from ...drawing.canvas import disc
from ...drawing.handouts import Graphic, Handouts, Section, Text, table_section, terms_section
from ...drawing.livery import Livery
from ...drawing.paper import NOTE, SUMMARY, dotted, draw
from ...drawing.renderer import Renderer
from .flow import Flow
from .maps import diagram, paint_set_up
from .stack import gap
from .typesetting import typeset_markdown

_SMALL_PRINT = 0.85  # for the list of a table's pieces, which is long


def add_set_up(flow: Flow) -> None:
    job, scenario, handouts = flow.job, flow.job.scenario, flow.job.handouts
    flow.start("Set-up", job.title)
    flow.add(flow.text(summary(job.renderer, handouts), SUMMARY))
    if scenario.description.strip():
        flow.add(typeset_markdown(scenario.description, flow.width), gap(1.5))
    laying_out = [section for section in handouts.laying_out() if section.items]
    tallest = flow.height * (0.64 if scenario.sides or laying_out else 0.85)
    tallest = min(tallest, flow.room) if flow.room > 80 else tallest
    flow.add(diagram(flow, tallest, partial(paint_set_up, job)))
    if handouts.PLACES_NOTE:
        flow.add(flow.text(handouts.PLACES_NOTE, NOTE))
    flow.add_sections(*laying_out, *terms(job.view, handouts))
    if terrain := handouts.terrain_set_up():
        plan = diagram(flow, flow.height / 2, terrain.paint)
        flow.start("Terrain set-up", needs=plan.height)
        flow.add(plan)
        flow.add(flow.typeset(terrain.section, _SMALL_PRINT))


def summary(renderer: Renderer[AnyScenario], handouts: Handouts, unit: LengthUnit = LengthUnit.INCHES) -> str:
    scenario = renderer.scenario
    turns = counted(scenario.turns, "turn") if scenario.turns else "No turn limit"
    rules = scenario.rules.based_on.replace("-", " ").title()
    return dotted(f"{rules} rules", unit.show(handouts.size_in_words()), turns, capital(renderer.conditions))


def terms(view: ScenarioView[AnyScenario], handouts: Handouts) -> Iterator[Section]:
    """The sides, the mission and all else that the players must agree on."""
    scenario, sides = view.scenario, []
    for n, side in enumerate(scenario.sides):
        dot = Graphic((3.2, 3.2), partial(draw, path=disc(1.6), fill=Livery(scenario.colour(n), n).fill))
        sides.append((dot, side.name, handouts.totals(n), capital(side.home or "–"), str(side.team or "–")))
    yield table_section("Sides", {"": 1, "Side": 8, "Force": 6, "Home edge": 3, "Team": 2}, sides)
    yield from mission_sections(view)
    objectives = [(o.letter, o.name or "–", handouts.where(o), str(o.points)) for o in scenario.objectives]
    yield table_section("Objectives", {"Marker": 2, "Name": 7, "Where": 9, "Points": 2}, objectives)
    yield terms_section("How it is judged", list(judging(scenario, handouts.STRENGTH)))
    zones = [(z.name, z.side or "Every side", capital(z.kind), handouts.where(z)) for z in scenario.zones]
    yield table_section("Zones", {"Zone": 5, "For": 4, "Use": 3, "Where": 8}, zones)
    units = ((side, unit) for side in scenario.sides for unit in side.units)
    late = [(unit.name, side.name, capital(unit.entrance)) for side, unit in units if unit.entrance]
    yield table_section("Reinforcements and hidden units", {"Unit": 9, "Side": 6, "Enters": 5}, late)
    yield house_rules(scenario)


def mission_sections(view: ScenarioView[AnyScenario]) -> list[Section]:
    scenario = view.scenario
    mission = [
        Section(title, [Text(f"{line}.") for line in lines])
        for title, lines in mission_in_words(scenario).items()
    ]
    if view.viewer is not Audience.GAME_MASTER and any(scenario.units()) and names_units(scenario):
        mission[-1] = mission[-1]._replace(items=[*mission[-1].items, Text(HIDDEN_UNITS_COUNT, NOTE)])
    return mission


def house_rules(scenario: AnyScenario, unit: LengthUnit = LengthUnit.INCHES) -> Section:
    data = scenario.rules.house_rules()
    changes = [*_terrain_changes(data.pop("terrain", {}), unit), *_changes(data)]
    return table_section("House rules", {"Rule": 3, "In this scenario": 2}, changes)


_NOT_RULES = ("based_on", "colour", "motif")


def _terrain_changes(kinds: Mapping[str, Data], unit: LengthUnit) -> Iterator[tuple[str, str]]:
    """One row for each kind."""
    for kind, rules in kinds.items():
        words = [f"plays like {rules.pop('like')}".replace("-", " ")] if "like" in rules else []
        if "height" in rules:
            words.append(f"{unit.length(read_length(rules.pop('height')))} high")
        words += [f"{key.lower()}: {value}" for key, value in _changes(rules)]
        if words:
            yield capital(kind), capital("; ".join(words))


def _changes(data: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key not in _NOT_RULES:
                yield from _changes(value, f"{path}, {key}" if path else key)
    elif isinstance(data, list) and data and isinstance(data[0], Mapping):
        for item in data:
            yield (
                capital(path),
                ", ".join(f"{key} {value}" for key, value in item.items() if value is not None),
            )
    elif path:
        values = data if isinstance(data, list) else [data]
        words = [("yes" if value else "no") if isinstance(value, bool) else str(value) for value in values]
        yield capital(path.replace("_", " ")), ", ".join(words) or "none"


def judging(scenario: AnyScenario, strength: str) -> Iterator[tuple[str, str]]:
    """Each rule with its heading. A game that has no playtest leaves holding, and wiping a side out, to its players."""
    if not scenario.sides:
        return
    is_refereed = game_of(scenario).referee is not None
    teams = {scenario.team(number) for number in range(len(scenario.sides))}
    who = "side" if len(teams) == len(scenario.sides) else "team"
    if scenario.objectives and is_refereed:
        held = f"An objective is held by the {who} with the greatest strength there, and by no one in a tie."
        yield "Holding", f"{held} {strength}"
    elif scenario.objectives:
        yield "Holding", "Your game's own rules say who holds an objective."
    yield from ((title, f"{rule}.") for title, rule in mission_rules(scenario).items())
    if is_refereed:
        yield "Winning", " ".join(_endings(scenario, who))
    elif scenario.turns and has_points(scenario):
        yield "Winning", f"After turn {scenario.turns} {_on_points(scenario)}."


def _on_points(scenario: AnyScenario) -> str:
    lead = min((result.lead for result in scenario.results), default=1)
    draw = f"a lead of less than {lead} is a draw" if lead > 1 else "equal points are a draw"
    return f"the most points win, and {draw}"


def _endings(scenario: AnyScenario, who: str) -> Iterator[str]:
    if scenario.victory:
        yield "Victory conditions are judged first, at the end of every turn."
        yield "If opposed sides both meet one, the game is a draw."
    yield f"A {who} wins when no enemy unit is left."
    if any(zone.kind is ZoneKind.EXIT for zone in scenario.zones):
        outcome = "the most points win" if has_points(scenario) else "the game is a draw"
        yield f"But if any of the enemy left by an exit zone, it first finishes what it still can, and then {outcome}."
    if scenario.turns and has_points(scenario):
        yield f"Otherwise, after turn {scenario.turns} {_on_points(scenario)}."
    elif scenario.turns:
        yield f"Otherwise, after turn {scenario.turns} the game is a draw."
