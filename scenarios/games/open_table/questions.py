"""The questions that an open table answers, with typed results, as JSON data, and in the words of the commands."""

import cmath
import math
from collections.abc import Mapping

from ...analysis.table_survey import Exposure
from ...game import Answer, Question, Reply, argument, indented_reasons
from ...maps.table.asking import Where, Who, length_of, place_text, point_on, sight_lines, spot_of, unit_for
from ...maps.table.grid_json import grid_json
from ...model.errors import ScenarioError, suggestion
from ...model.lengths import inches
from ...model.reason import sentences
from ...model.value import normalise, validate
from . import view
from .battlefield import battlefield
from .movement import ANYWHERE, Mover, Route
from .rule_set import Template
from .scenario import OpenScenario
from .sight import Sight, Sights
from .templates import Covered, under


def los(scenario: OpenScenario, attacker: Who, target: Who) -> Sight:
    field = battlefield(scenario)
    return Sights(field, *(field.stands(unit_for(scenario, who)) for who in (attacker, target))).verdict


def path(scenario: OpenScenario, unit: Who, to: Where, *, move: float | str | None = None) -> Route:
    """For the unit's first base. `move` takes the place of its own."""
    length = None if move is None else length_of("move", move)
    mover = Mover(battlefield(scenario), unit_for(scenario, unit), length, ANYWHERE)
    return mover.route(mover.stands[0], spot_of(to))


def _template(scenario: OpenScenario, which: str | Mapping[str, object]) -> Template:
    if isinstance(which, Mapping):
        return argument("template", lambda keys: validate(Template, keys), {"name": "Template", **which})
    for each in scenario.rules.templates:
        if normalise(each.name) == normalise(which):
            return each
    advice = suggestion(str(which), (each.name for each in scenario.rules.templates))
    raise ScenarioError(f"there is no template '{which}'; {advice}")


def template(
    scenario: OpenScenario, template: str | Mapping[str, object], at: Where, *, toward: Where | None = None
) -> dict[str, Covered]:
    """A circle lies round `at`. Any other starts there, and points `toward` a place."""
    laid, start = _template(scenario, template), point_on(scenario, at)
    if laid.length and toward is None:
        raise ScenarioError(f"{laid.name} points somewhere; give 'toward'")
    heading = complex(*spot_of(toward)) - complex(*start) if toward else 1
    return under(battlefield(scenario), laid.outline(start, math.degrees(cmath.phase(heading))))


def exposure(
    scenario: OpenScenario,
    *,
    range: float | str | None = None,
    zone: str | None = None,
    height: float | str | None = None,
) -> Exposure:
    radius = math.inf if range is None else length_of("range", range)
    watching = scenario.map.region(scenario.zone_named(zone)) if zone else None
    return view.exposure(scenario, radius, watching, None if height is None else length_of("height", height))


def _as_json(_: OpenScenario, found: Sight | Route) -> Answer:
    return found._asdict() | {"reasons": sentences(found.reasons)}


def _covered_json(_: OpenScenario, found: dict[str, Covered]) -> Answer:
    return {
        "touched": {name: len(each.touched) for name, each in found.items()},
        "wholly": {name: len(each.wholly) for name, each in found.items()},
    }


QUESTIONS: dict[str, Question] = {
    "los": Question(los, _as_json),
    "path": Question(path, _as_json),
    "template": Question(template, _covered_json),
    "exposure": Question(exposure, lambda _, found: grid_json(found.grid, share=found.share)),
}


def los_command(scenario: OpenScenario, start: Who, end: Who) -> Reply:
    answer, count = QUESTIONS["los"].ask(scenario, start, end), len(unit_for(scenario, end).bases)
    models = (
        [f"  It sees {answer['seen']} of {count} models, and {answer['whole']} whole."] if count > 1 else []
    )
    return answer, [*sight_lines(answer), *models]


def move_command(scenario: OpenScenario, unit: Who, to: Where | None) -> Reply:
    if to is None:
        mover = Mover(battlefield(scenario), unit_for(scenario, unit))
        area = round(mover.area(mover.stands).area, 1)
        return {"move": mover.move, "area": area}, [
            f"Move {inches(mover.move)}: {area:g} square inches in reach."
        ]
    answer = QUESTIONS["path"].ask(scenario, unit, to)
    if answer["length"] is None:
        return answer, ["No way there.", *indented_reasons(answer)]
    verdict = f"{inches(answer['length'])}: {'in' if answer['allowed'] else 'out of'} reach."
    return answer, [verdict, f"  {' '.join(map(place_text, answer['points']))}", *indented_reasons(answer)]


def shot_command(*_: object, **__: object) -> Reply:
    raise ScenarioError("an open table has no dice, and so no odds; 'los' gives sight and distance")


COMMANDS = {"los": los_command, "move": move_command, "shot": shot_command}
